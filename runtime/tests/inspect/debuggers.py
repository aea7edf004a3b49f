"""Drives the debugger commands in a real gdb and a real lldb.

    debuggers.py BUILD LLDB CASE [--update]

`--update` makes the case `manual` rewrite the output in docs/inside.md.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

BUILD, LLDB, CASE = Path(sys.argv[1]).resolve(), sys.argv[2], sys.argv[3]
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
MODULE = BUILD / "share/graft/graft_debugger.py"

# Runs the lines of commands.txt, or else those that the program has put in expected.txt.
SESSION = r"""
import os
def replay(execute):
    name = "commands.txt" if os.path.exists("commands.txt") else "expected.txt"
    with open("actual.txt", "w") as actual:
        for line in open(name):
            if line.startswith("> "):
                actual.write(line + execute(line[2:].strip()))

def in_gdb(command):
    import gdb
    try:
        return gdb.execute(command, to_string=True)
    except gdb.error as error:
        return f"error: {error}\n"

def in_lldb(command):
    import lldb
    result = lldb.SBCommandReturnObject()
    lldb.debugger.GetCommandInterpreter().HandleCommand(command, result)
    return (result.GetOutput() or "") + (result.GetError() or "")
"""


def run(*command):
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True, errors="replace")
    if result.returncode:
        sys.exit(f"{command} ended with status {result.returncode}:\n{result.stdout}")
    return result.stdout


def build(*arguments):
    run(BUILD / "bin/graft-cc", "-g", "-w", "-pthread", *arguments)


def gdb(files, *commands):
    commands = "set debuginfod enabled off", f"source {MODULE}", "source session.py", *commands
    return run("gdb", "-nx", "-batch", *(f"-ex={command}" for command in commands), *files)


def lldb(files, *commands):
    commands = ("settings set target.disable-aslr false", f"command script import {MODULE}",
                "command script import session.py", *commands)
    # Without --batch, a stop on a signal does not end the commands.
    return run(LLDB, "--no-lldbinit", *files,
               *(word for command in (*commands, "quit") for word in ("-o", command)))


REPLAY = {gdb: "python replay(in_gdb)", lldb: "script session.replay(session.in_lldb)"}


def replay(debugger, files, *commands):
    Path("actual.txt").unlink(missing_ok=True)
    log = debugger(files, *commands, REPLAY[debugger])
    if not Path("actual.txt").exists():
        sys.exit(log)
    return Path("actual.txt").read_text()


def compare(what, expected, actual):
    if expected != actual:
        lines = difflib.unified_diff(expected.splitlines(), actual.splitlines(), lineterm="")
        sys.exit("\n".join([what, *list(lines)[:40]]))


def check_scene(debugger, files, *commands):
    actual = replay(debugger, files, *commands)
    assert "waiting category Dreams" in actual and "\033" not in actual, actual
    compare(f"{debugger.__name__} {files}", Path("expected.txt").read_text(), actual)


def use_stripped_runtime():
    for library in BUILD.glob("lib*/**/libgraft*.so.1"):
        if library.parent.name != "tsan":
            run("strip", library, "-o", library.name)
    os.environ["LD_LIBRARY_PATH"] = os.getcwd()


def reports():
    """The commands say what the program says of itself, alive and deadlocked, and in its core."""
    use_stripped_runtime()
    build(HERE / "parts/additions.m", "-shared", "-fPIC", "-o", "additions.so")
    build(HERE / "parts/scene.m", "-rdynamic", "-Wl,--no-as-needed", "./additions.so",
          "-o", "scene")
    check_scene(gdb, ["scene"], "run", "generate-core-file core")
    check_scene(gdb, ["scene", "core"])
    check_scene(lldb, ["scene", "--core", "core"])
    check_scene(lldb, ["scene"], "script lldb.target.LaunchSimple(None, None, '.')")


def link_modes():
    for flags in ["-fno-pic", "-no-pie"], ["-static", "-Wl,--gc-sections"]:
        build(HERE / "parts/scene.m", *flags, "-o", "scene")
        check_scene(gdb, ["scene"], "run")
    os.environ["OBJC_DISABLE_NONPOINTER_ISA"] = "YES"
    check_scene(gdb, ["scene"], "run")


def mistakes():
    """Each gets one line that names it."""
    answers = {
        "graft": "expected 'class'",
        "graft class": "expected 'class'",
        "graft process now": "expected 'class'",
        "graft class Cat": "no class is named Cat",
        "graft class dog": "is not a class",
        "graft object 16": "cannot read memory at 0x10",
        "graft object &dog": "is not an object",
        "graft object (long)getpid()": "call|without running code",
    }
    build(HERE / "parts/scene.m", "-o", "scene")
    gdb(["scene"], "run", "generate-core-file core")
    too_soon = {"graft process": "no process"}
    for debugger, core in (gdb, ["core"]), (lldb, ["--core", "core"]):
        for files, cases in (["scene"] + core, answers), (["scene"], too_soon):
            Path("commands.txt").write_text("".join(f"> {command}\n" for command in cases))
            lines = replay(debugger, files).splitlines()
            assert len(lines) == 2 * len(cases), lines
            for line, pattern in zip(lines[1::2], cases.values()):
                assert re.match(f"error: .*({pattern})", line), (debugger, line, pattern)
    Path("commands.txt").write_text("> graft process\n")
    assert "Graft is not loaded" in replay(gdb, [shutil.which("true")], "starti")


def run_in_gdb(function):
    output = gdb(["sends"], f"source {HERE}/parts/in_debugger.py", f"python {function}")
    assert output.endswith("passed\n"), output


def step():
    build(HERE / "parts/sends.m", "-o", "sends")
    run_in_gdb(f"check_steps('{HERE}/parts/sends.m')")
    use_stripped_runtime()
    run_in_gdb(f"check_steps('{HERE}/parts/sends.m')")


def backtraces():
    build(HERE / "parts/sends.m", "-fomit-frame-pointer", "-o", "sends")
    run_in_gdb("check_gdb_backtraces()")
    output = lldb(["sends"], f"command script import {HERE}/parts/in_debugger.py",
                  "script in_debugger.check_lldb_backtraces()")
    assert "\npassed\n" in output, output


def manual():
    """Runs each console block of docs/inside.md in turn."""
    page = ROOT / "docs/inside.md"
    block = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
    text = page.read_text()
    counts = [found.count("(gdb) ") for found in block.findall(text)]
    commands = re.findall(r"^\(gdb\) (.*)", "".join(block.findall(text)), re.MULTILINE)
    build("-fobjc-arc", ROOT / "examples/inside.m", "-o", "inside")
    echoed = [line for command in commands for line in (f"echo (gdb) {command}\\n", command)]
    output = gdb(["inside"], "set filename-display basename", "break main", "run >/dev/null",
                 *echoed)
    answers = iter(output.split("(gdb) ")[1:])
    blocks = ("".join("(gdb) " + next(answers) for _ in range(count)) for count in counts)
    fresh = block.sub(lambda _: next(blocks).expandtabs(), text)
    if "--update" in sys.argv:
        page.write_text(fresh)
    else:
        address = re.compile(r"0x[0-9a-f]{6,}")
        compare(f"docs/inside.md is out of date; run {' '.join(sys.argv)} --update",
                address.sub("ADDRESS", text), address.sub("ADDRESS", fresh))


work = BUILD / "tests/inspect" / CASE
shutil.rmtree(work, ignore_errors=True)
work.mkdir(parents=True)
os.chdir(work)
os.environ.update(PYTHONDONTWRITEBYTECODE="1", DEBUGINFOD_URLS="")
Path("session.py").write_text(SESSION)
globals()[CASE]()
