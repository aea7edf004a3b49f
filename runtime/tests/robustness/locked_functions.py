#!/usr/bin/env python3
"""Each function whose name ends in _locked says which lock, in an assertion.

locked_functions.py SOURCE-FOLDER
"""

import re
import sys
from pathlib import Path

DEFINITION = re.compile(r"^\w[^\n;={(]*?\b(\w+_locked)\([^;{]*\)\s*\{(.*?)\}$", re.M | re.S)

functions = [
    (path, *match.groups())
    for path in sorted(Path(sys.argv[1]).glob("*/*.[chm]"))
    for match in DEFINITION.finditer(path.read_text())
]
assert functions, "no function ends in _locked"
faults = [f"{path}: {name}" for path, name, start in functions if "lock_assert_held(" not in start]
sys.exit("\n".join(faults) or None)
