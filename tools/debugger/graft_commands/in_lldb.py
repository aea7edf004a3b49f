"""The command in lldb."""

import os
from typing import Any

import lldb

from .command import NO_PROCESS, NO_RUNTIME, USAGE, run_command
from .memory import MAP_SYMBOL, Error, Target


def open_lldb_target(context: Any) -> Target:
    target, process = context.GetTarget(), context.GetProcess()

    def read(address: int, size: int) -> bytes:
        status = lldb.SBError()
        data = process.ReadMemory(address, size, status)
        if len(data or b"") != size:
            # A core file leaves out what can be read from the program's own files.
            data = target.ReadMemory(target.ResolveLoadAddress(address), size, status)
        if len(data or b"") != size:
            raise Error(f"cannot read memory at {address:#x}")
        return data

    def evaluate(expression: str) -> int:
        frame = context.GetFrame()
        value = frame.GetValueForVariablePath(expression, lldb.eNoDynamicValues)
        if value.GetError().Fail():
            value = target.FindFirstGlobalVariable(expression)
        if value.GetError().Fail():
            options = lldb.SBExpressionOptions()
            options.SetAllowJIT(False)
            options.SetLanguage(lldb.eLanguageTypeC_plus_plus)
            value = frame.EvaluateExpression(expression, options)
        status = lldb.SBError()
        number = value.GetValueAsUnsigned(status)
        if status.Fail():
            raise Error(f"cannot evaluate '{expression}' as an address without running code")
        return number

    if not process.IsValid():
        raise Error(NO_PROCESS)
    symbols = target.FindSymbols(MAP_SYMBOL)
    if not symbols:
        raise Error(NO_RUNTIME)
    address = symbols[0].GetSymbol().GetStartAddress().GetLoadAddress(target)
    program = os.path.realpath(target.GetExecutable().fullpath)
    return Target(read, evaluate, address, os.fsencode(program))


def lldb_command(debugger: Any, line: str, context: Any, result: Any, session: Any) -> None:
    try:
        for text in run_command(line, lambda: open_lldb_target(context)):
            result.AppendMessage(text)
    except Error as error:
        result.SetError(str(error))


lldb_command.__doc__ = USAGE
