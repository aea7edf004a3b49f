"""Commands that show Graft's runtime in gdb and in lldb.

    (gdb) source graft_debugger.py
    (lldb) command script import graft_debugger.py

It adds `graft` and `po`, makes `step` on a send stop in the method, and corrects ivars.
"""

import os
import sys
from typing import Any

sys.path.append(os.path.dirname(os.path.realpath(__file__)))
# Compiled copies would be files in the installation that no package owns.
writes_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True

if "_gdb" in sys.modules:
    from graft_commands.gdb_ivars import IvarCorrector
    from graft_commands.gdb_step import teach_gdb_to_step
    from graft_commands.in_gdb import add_gdb_commands
    add_gdb_commands()
    graft_stepper = teach_gdb_to_step()
    graft_ivar_corrector = IvarCorrector()
else:
    from graft_commands.in_lldb import graft, po
    from graft_commands.lldb_ivars import Ivars, is_class_type
    from graft_commands.lldb_step import StepPlan, step

sys.dont_write_bytecode = writes_no_bytecode


def __lldb_init_module(debugger: Any, session: Any) -> None:
    interpreter = debugger.GetCommandInterpreter()
    for name, function in ("graft", graft), ("po", po), ("step", step), ("s", step):
        if interpreter.AliasExists(name):
            debugger.HandleCommand(f"command unalias {name}")
        # lldb is to show the stop that ends a step, as it does for its own.
        mode = "current" if function is step else "synchronous"
        debugger.HandleCommand(
            f"command script add --overwrite -s {mode} -f {__name__}.{function.__name__} {name}")
    StepPlan.name = f"{__name__}.{StepPlan.__name__}"
    debugger.HandleCommand(f"type synthetic add --python-class {__name__}.{Ivars.__name__} "
                           f"--recognizer-function {__name__}.{is_class_type.__name__}")
