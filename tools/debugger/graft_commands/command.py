"""The `graft` command, whichever debugger runs it."""

import os
from typing import Callable, Iterator

from .memory import MAP_SYMBOL, Error, Target
from .reports import report_class, report_object, report_process
from .runtime import Runtime
from .sends import Evaluator, print_object

USAGE = """Show the Objective-C runtime. These commands run no code in the program.

graft class NAME|EXPRESSION      a class, without realizing it
graft metaclass NAME|EXPRESSION  its metaclass
graft object EXPRESSION          an object's isa, count, ivars, weak referrers and associations
graft process                    how many classes are unrealized, realized and extended
graft catch                      stop wherever an Objective-C exception is thrown"""

PO_USAGE = """Print an object's description, or the value of another expression.

The expression may have messages, properties, subscripts, class names, string and number literals,
and @selector. This runs code in the program."""

THROW = "objc_exception_throw"

NO_PROCESS = "there is no process or core file"
NO_RUNTIME = f"Graft is not loaded, or was linked statically and stripped: {MAP_SYMBOL} is missing"


def resolve_class(runtime: Runtime, argument: str) -> int:
    cls = runtime.find_class(os.fsencode(argument))
    if cls:
        return cls
    try:
        cls = runtime.target.evaluate(argument)
    except Error as error:
        raise Error(f"no class is named {argument}, and as an expression: {error}") from None
    if cls and not runtime.is_known(cls):
        raise Error(f"{cls:#x} is not a class; for an instance, use 'graft object'")
    return cls


def run_command(line: str, open_target: Callable[[], Target]) -> Iterator[str]:
    """The lines come one by one, so that those before a fault in the memory are still shown."""
    command, _, argument = line.strip().partition(" ")
    argument = argument.strip()
    if command not in (("class", "metaclass", "object") if argument else ("process",)):
        raise Error("expected 'class', 'metaclass' or 'object' with an argument, "
                    "or 'process' or 'catch'")
    runtime = Runtime(open_target())
    if command == "process":
        return report_process(runtime)
    if command == "object":
        pointer = runtime.target.evaluate(argument)
        return report_object(runtime, pointer) if pointer else iter(["nil"])
    cls = resolve_class(runtime, argument)
    if not cls:
        return iter(["nil"])
    return report_class(runtime, runtime.isa(cls) if command == "metaclass" else cls)


def run_po(line: str, open_target: Callable[[], Target], evaluate: Evaluator) -> str:
    if not line.strip():
        raise Error("expected an expression")
    return print_object(Runtime(open_target()), evaluate, line.strip())
