#!/usr/bin/env python3
"""Fails if a layer of the runtime uses a later one, by a symbol or by including its header.

layers.py NM SOURCE-FOLDER 'LAYER;...' 'OBJECT-FILE;...'
"""

import re
import subprocess
import sys
from pathlib import Path

nm, source = sys.argv[1], Path(sys.argv[2])
layers = sys.argv[3].split(";")
objects = [Path(name) for name in sys.argv[4].split(";")]


def symbols(path, kind):
    listing = subprocess.check_output([nm, "--extern-only", kind, "-P", path], text=True)
    return [line.split()[0] for line in listing.splitlines()]


home = {name: path.parent.name for path in objects for name in symbols(path, "--defined-only")}

# Each is (the using layer, the file, what it uses, the layer of that).
uses = [
    (path.parent.name, path.stem, name, home[name])
    for path in objects
    for name in symbols(path, "--undefined-only")
    if name in home
]
assert uses, "no object file uses another"
uses += [
    (layer, path.name, header, header.split("/")[0])
    for layer in layers
    for path in (source / layer).iterdir()
    for header in re.findall(r'^# *(?:include|import) *[<"](\w+/.+)[>"]', path.read_text(), re.M)
    if (source / header).exists()
]

faults = [
    f"{user}/{file} uses {what}, which belongs to {owner}"
    for user, file, what, owner in uses
    if owner not in layers[: layers.index(user) + 1]
]
sys.exit("\n".join(faults) or None)
