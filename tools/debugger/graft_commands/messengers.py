"""The code that lies between a send and its method, as `step` meets it in either debugger."""

import re

ON_THE_WAY = re.compile(r"(objc|_graft)_msgSend|_objc_msgForward|method_invoke|dispatch_detour")
ENTRY_POINTS = "^(_?objc_|_graft_|_Block_|method_invoke)"

# A block's trampoline has no name, nor has part of a stripped runtime. Nor has a stripped method.
MAX_NAMELESS_STEPS = 100
