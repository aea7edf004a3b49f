#!/usr/bin/env python3
"""Fails if a component includes a header of one that it may not use.

The runtime uses no other. A framework uses the runtime and, at any remove, the frameworks that its
manifest needs. The tools use those, and the tools before them in TOOLS.

components.py PROJECT
"""

import functools
import re
import sys
from pathlib import Path

TOOLS = ["driver", "inspector", "debugger", "project", "graft"]

root = Path(sys.argv[1]).resolve()
runtime = root / "runtime"
frameworks = {path.parent.name: path.parent for path in root.glob("frameworks/*/manifest")}
tools = [root / "tools" / name for name in TOOLS]
unlisted = {path for path in (root / "tools").iterdir() if path.is_dir()} - set(tools)
assert not unlisted, f"give these a place in TOOLS: {unlisted}"


@functools.cache
def manifest(folder, key):
    return " ".join(re.findall(f"^{key}:(.*)", (folder / "manifest").read_text(), re.M)).split()


def usable_by(component):
    if component == runtime:
        return {runtime}
    if component in tools:
        return {runtime, *frameworks.values(), *tools[: tools.index(component) + 1]}
    needed = [usable_by(frameworks[name]) for name in manifest(component, "needs")]
    return {runtime, component}.union(*needed)


def component_of(file):
    return next(component for component in components if component in file.parents)


@functools.cache
def owners(header):
    """The components that offer such a header. Adding to the C library's does not count."""
    folders = [runtime / "include", runtime / "src", root / "tools"]
    folders += [folder / part for folder in frameworks.values() for part in ("include", "src")]
    files = [folder / header for folder in folders if (folder / header).is_file()]
    found = {
        component_of(file) for file in files
        if runtime in file.parents or "include_next" not in file.read_text()
    }
    # An upstream's headers are only named, in the manifest.
    return found | {
        folder for folder in frameworks.values()
        if header.startswith(tuple(manifest(folder, "headers")))
    }


components = [runtime, *frameworks.values(), *tools]
faults, crossings = [], 0
for component in components:
    usable = usable_by(component)
    for path in component.rglob("*"):
        if path.suffix not in (".c", ".h", ".m", ".mm", ".S", ".inc"):
            continue
        if {"tests", "fuzz"} & set(path.relative_to(component).parts):
            continue
        text = path.read_text()
        for header in re.findall(r'^# *(?:include|import) *[<"](.+?)[>"]', text, re.M):
            # A public header may offer what is installed above it, if it does without.
            if "include" in path.parts[len(root.parts):] and f"__has_include(<{header}>)" in text:
                continue
            beside = path.parent / header
            found = {component_of(beside.resolve())} if beside.is_file() else owners(header)
            crossings += bool(found - {component})
            if found and not found & usable:
                names = " or ".join(sorted(owner.name for owner in found))
                faults.append(f"{path.relative_to(root)} includes {header}, of {names}")
assert crossings, "no component uses another"
sys.exit("\n".join(faults) or None)
