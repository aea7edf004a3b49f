"""The commands in gdb."""

import os
from contextlib import contextmanager
from itertools import count
from typing import Iterator

import gdb

from .command import NO_PROCESS, NO_RUNTIME, PO_USAGE, THROW, USAGE, run_command, run_po
from .memory import MAP_SYMBOL, WORD_MASK, Error, Target
from .sends import Value

value_numbers = count()


def open_gdb_target() -> Target:
    inferior = gdb.selected_inferior()

    def read(address: int, size: int) -> bytes:
        try:
            return bytes(inferior.read_memory(address, size))
        except gdb.error:
            raise Error(f"cannot read memory at {address:#x}") from None

    def evaluate(expression: str) -> int:
        try:
            with gdb.with_parameter("may-call-functions", False):
                return int(gdb.parse_and_eval(expression)) & WORD_MASK
        except gdb.error as error:
            raise Error(str(error)) from None

    if not inferior.threads():
        raise Error(NO_PROCESS)
    try:
        with gdb.with_parameter("language", "c"):
            address = evaluate("&" + MAP_SYMBOL)
    except Error:
        raise Error(NO_RUNTIME) from None
    return Target(read, evaluate, address, os.fsencode(inferior.progspace.filename or ""))


def run_expression(expression: str) -> Value:
    try:
        value = gdb.parse_and_eval(expression)
        kind = value.type.strip_typedefs()
        if kind.code == gdb.TYPE_CODE_VOID:
            return Value("", "0", None, False, False, False)
        value.fetch_lazy()
        name = f"_graft{next(value_numbers) % 256}"
        gdb.set_convenience_variable(name, value)
        is_pointer = kind.code == gdb.TYPE_CODE_PTR
        is_whole = is_pointer or kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM,
                                               gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR)
        pointee = kind.target().strip_typedefs().code if is_pointer else None
        return Value(str(value), "$" + name, int(value) if is_whole else None,
                     kind.code == gdb.TYPE_CODE_FLT, is_pointer,
                     pointee in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_VOID))
    except gdb.error as error:
        raise Error(str(error)) from None


@contextmanager
def calls_that_return() -> Iterator[None]:
    """As in lldb, a call passes the user's breakpoints, and a crash in it is undone."""
    enabled = [point for point in gdb.breakpoints() if point.enabled]
    for point in enabled:
        point.enabled = False
    try:
        with gdb.with_parameter("unwindonsignal", True):
            yield
    finally:
        for point in enabled:
            point.enabled = True


def add_gdb_commands() -> None:
    class Command(gdb.Command):
        __doc__ = USAGE

        def invoke(self, argument: str, from_tty: bool) -> None:
            self.dont_repeat()
            if argument.strip() == "catch":
                gdb.Breakpoint(THROW)
                return
            try:
                for text in run_command(argument, open_gdb_target):
                    gdb.write(text + "\n")
            except Error as error:
                raise gdb.GdbError(str(error)) from None

    class PrintObject(gdb.Command):
        __doc__ = PO_USAGE

        def invoke(self, argument: str, from_tty: bool) -> None:
            try:
                with calls_that_return():
                    gdb.write(run_po(argument, open_gdb_target, run_expression) + "\n")
            except Error as error:
                raise gdb.GdbError(str(error)) from None

    Command("graft", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
    for name in "print-object", "po":
        PrintObject(name, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
