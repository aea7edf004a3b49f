"""The command in gdb."""

import os

import gdb

from .command import NO_PROCESS, NO_RUNTIME, USAGE, run_command
from .memory import MAP_SYMBOL, WORD_MASK, Error, Target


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


def add_gdb_command() -> None:
    class Command(gdb.Command):
        __doc__ = USAGE

        def invoke(self, argument: str, from_tty: bool) -> None:
            self.dont_repeat()
            try:
                for text in run_command(argument, open_gdb_target):
                    gdb.write(text + "\n")
            except Error as error:
                raise gdb.GdbError(str(error)) from None

    Command("graft", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
