"""Commands that show Graft's runtime in gdb and in lldb.

    (gdb) source graft_debugger.py
    (lldb) command script import graft_debugger.py

They only read memory, so they work on a core file and in a deadlocked process. In gdb, this module
also makes `step` on a send stop in the method.
"""

import os
import sys
from typing import Any

sys.path.append(os.path.dirname(os.path.realpath(__file__)))
# Compiled copies would be files in the installation that no package owns.
writes_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True

if "_gdb" in sys.modules:
    from graft_commands.gdb_step import teach_gdb_to_step
    from graft_commands.in_gdb import add_gdb_command
    add_gdb_command()
    graft_stepper = teach_gdb_to_step()
else:
    from graft_commands.in_lldb import lldb_command

sys.dont_write_bytecode = writes_no_bytecode


def __lldb_init_module(debugger: Any, session: Any) -> None:
    function = f"{__name__}.{lldb_command.__name__}"
    debugger.HandleCommand(f"command script add --overwrite -f {function} graft")
