"""Running graft, and building the files that it reads.

A test script works in a fresh folder under the build's, which stays for a look afterwards.
"""

import functools
import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = ROOT / "tests/inspector/parts"
BUILD = Path(os.environ.get("GRAFT_BUILD", ROOT / "build")).resolve()
GRAFT = BUILD / "bin/graft"
CC = BUILD / "bin/graft-cc"
APPLE_ABI = ["-fobjc-runtime=macosx-10.15", "-fblocks"]


def run(*command, text=None):
    """The output of a command that must succeed."""
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        raise AssertionError(f"{command}: status {result.returncode}\n{result.stderr[:4000]}")
    return result.stdout


def graft(*arguments, status=0, errors=""):
    result = subprocess.run([GRAFT, *arguments], capture_output=True, encoding="utf-8")
    if (result.returncode, result.stderr) != (status, errors):
        raise AssertionError(f"graft {arguments}: status {result.returncode}\n{result.stderr}")
    return result.stdout


def images(*arguments):
    return json.loads(graft("dump", "--json", *arguments))["images"]


def by_name(items):
    return {item["name"]: item for item in items}


def write(path, contents):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def read(path):
    return Path(path).read_bytes()


@functools.cache
def compile_part(name, target):
    """The object file of parts/NAME.m for any platform."""
    source, output = PARTS / f"{name}.m", f"{name}-{target}.o"
    flags = run(ROOT / "tests/support/run", "--print-flags", source).split()
    flags += [] if "apple" in target else APPLE_ABI
    run("clang", f"--target={target}", "-fPIC", *flags, "-c", source, "-o", output)
    return output


def macho(output, parts, *flags, arch="arm64"):
    """Links parts for a Mac. What the runtime would define is left to be looked up."""
    objects = [compile_part(part, f"{arch}-apple-macos12") for part in parts]
    run("ld64.lld-19", "-arch", arch, "-platform_version", "macos", "12.0", "12.0",
        "-undefined", "dynamic_lookup", *objects, *flags, "-o", output)
    return output


@functools.cache
def macho_base(arch="arm64"):
    return macho(f"libbase-{arch}.dylib", ["base"], "-dylib",
                 "-install_name", "@rpath/libbase.dylib", arch=arch)


def elf(output, parts, *flags):
    """Links parts with Graft's driver, for this machine."""
    objects = [compile_part(part, f"{os.uname().machine}-linux-gnu") for part in parts]
    run(CC, *objects, *flags, "-o", output)
    return output


@functools.cache
def elf_base():
    return "./" + elf("libbase.so", ["base"], "-shared")


class Test(unittest.TestCase):
    maxDiff = None

    def assert_refused(self, cause, *arguments):
        """graft must print nothing but one line that holds the cause, and exit with 2."""
        result = subprocess.run([GRAFT, *arguments], capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        self.assertRegex(result.stderr, r"\Agraft: [^\n]*\n\Z")
        self.assertIn(cause, result.stderr)

    def assert_compiles(self, header, *flags):
        run(CC, "-fsyntax-only", "-Wall", "-Wextra", "-Werror", *flags, "-xobjective-c", "-",
            text=header)


def main():
    if not GRAFT.exists():
        sys.exit(f"{GRAFT} was not built: it needs libelf and Jansson")
    folder = BUILD / "tests/inspector" / Path(sys.argv[0]).stem
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    os.chdir(folder)
    unittest.main()
