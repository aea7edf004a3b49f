"""The commands in lldb."""

import os
from typing import Any

import lldb

from .command import NO_PROCESS, NO_RUNTIME, PO_USAGE, THROW, USAGE, run_command, run_po
from .memory import MAP_SYMBOL, Error, Target
from .sends import Value

NO_RESULT = 0x1001  # the error code of an expression whose type is void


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


def run_expression(frame: Any, expression: str) -> Value:
    options = lldb.SBExpressionOptions()
    options.SetLanguage(lldb.eLanguageTypeObjC_plus_plus)
    options.SetIgnoreBreakpoints(True)
    options.SetTimeoutInMicroSeconds(0)
    value = frame.EvaluateExpression(expression, options)
    status = value.GetError()
    if status.GetError() == NO_RESULT:
        return Value("", "0", None, False, False, False)
    if status.Fail():
        raise Error(status.GetCString().removeprefix("error: ").strip())
    kind = value.GetType().GetCanonicalType()
    flags, is_pointer = kind.GetTypeFlags(), kind.IsPointerType()
    bits = None
    if is_pointer or flags & (lldb.eTypeIsInteger | lldb.eTypeIsEnumeration):
        bits = value.GetValueAsUnsigned()
    is_object = is_pointer and (flags & lldb.eTypeIsObjC or kind.GetPointeeType().GetTypeFlags()
                                & lldb.eTypeIsStructUnion or kind.GetName() == "void *")
    return Value(value.GetSummary() or value.GetValue() or str(value).partition(" = ")[2],
                 value.GetName(), bits, bool(flags & lldb.eTypeIsFloat), is_pointer,
                 bool(is_object))


def graft(debugger: Any, line: str, context: Any, result: Any, session: Any) -> None:
    if line.strip() == "catch":
        debugger.GetCommandInterpreter().HandleCommand(f"breakpoint set --name {THROW}", result)
        return
    try:
        for text in run_command(line, lambda: open_lldb_target(context)):
            result.AppendMessage(text)
    except Error as error:
        result.SetError(str(error))


def po(debugger: Any, line: str, context: Any, result: Any, session: Any) -> None:
    try:
        result.AppendMessage(run_po(line, lambda: open_lldb_target(context),
                                    lambda text: run_expression(context.GetFrame(), text)))
    except Error as error:
        result.SetError(str(error))


graft.__doc__, po.__doc__ = USAGE, PO_USAGE
