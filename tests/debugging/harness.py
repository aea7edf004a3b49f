"""An installed Graft, and sessions of gdb and lldb with its module.

Run with the path of cmake, this makes the installation.
"""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT, PARTS = HERE.parents[1], HERE / "parts"
BUILD = Path(os.environ.get("GRAFT_BUILD", ROOT / "build")).resolve()
WORK = BUILD / "tests/debugging"
PREFIX = WORK / "prefix"
CC, GRAFT = PREFIX / "bin/graft-cc", PREFIX / "bin/graft"
MODULE = PREFIX / "share/graft/graft_debugger.py"
ABORTED = -6


def run(*command, status=0, **variables):
    """All that it wrote. A status of None stands for any."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace",
                          env={**os.environ, **variables})
    assert status in (None, done.returncode), f"{command}: status {done.returncode}\n{done.stdout}"
    return done.stdout


def build(output, *arguments):
    run(CC, "-g", *arguments, "-o", output)
    return f"./{output}"


def line_of(source, mark):
    lines = Path(source).read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if line.endswith(f"// {mark}"))


def place_of(source, mark):
    return f"{Path(source).name}:{line_of(source, mark)}"


def gdb(files, *commands):
    """What each command printed. The module is loaded first, as a .gdbinit does."""
    words = [f"-ex={line}" for command in commands for line in (r"echo (gdb)\n", command)]
    output = run("gdb", "-nx", "-batch", "-iex=set debuginfod enabled off", f"-iex=source {MODULE}",
                 "-iex=set filename-display basename", *words, *files, status=None)
    assert "Python Exception" not in output and "Traceback" not in output, output
    answers = output.split("(gdb)\n")[1:]
    assert len(answers) == len(commands), output
    return [answer.strip() for answer in answers]


def lldb(files, *commands):
    setup = ("settings set target.disable-aslr false", "settings set auto-confirm true",
             "settings set stop-line-count-before 0", "settings set stop-line-count-after 1",
             f"command script import {MODULE}")
    Path("commands.txt").write_text("".join(f"{command}\n" for command in commands))
    session = "command source --stop-on-error false --stop-on-continue false commands.txt"
    output = run("lldb-19", "--no-lldbinit", "--no-use-colors", "--batch", *files,
                 *(word for command in (*setup, session) for word in ("-o", command)), status=None)
    assert "Traceback" not in output, output
    answers = re.split(r"^\(lldb\) .*\n", output.partition(session)[2], flags=re.MULTILINE)[1:]
    assert len(answers) == len(commands), output
    return [answer.strip() for answer in answers]


def matches(pattern, text):
    """In the pattern, ... stands for any text, and ADDRESS for one address."""
    expression = re.escape(pattern).replace(r"\.\.\.", ".*").replace("ADDRESS", "0x[0-9a-f]+")
    return re.fullmatch(expression, text, re.DOTALL)


class Test(unittest.TestCase):
    def assert_matches(self, pattern, text):
        self.assertTrue(matches(pattern, text), f"expected:\n{pattern}\ngot:\n{text}")

    def converse(self, debugger, files, *steps):
        """Each step is a command, or a command and the pattern of its whole answer."""
        steps = [(step, "...") if isinstance(step, str) else step for step in steps]
        answers = debugger(files, *(command for command, _ in steps))
        faults = [f"({debugger.__name__}) {command}\nexpected: {pattern}\ngot: {answer}"
                  for (command, pattern), answer in zip(steps, answers)
                  if not matches(pattern, answer)]
        if faults:
            self.fail("\n" + "\n\n".join(faults))


def main():
    folder = WORK / Path(sys.argv[0]).stem
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    os.chdir(folder)
    os.environ.update(DEBUGINFOD_URLS="", XDG_CACHE_HOME=str(folder / "cache"))
    unittest.main()


if __name__ == "__main__":
    shutil.rmtree(PREFIX, ignore_errors=True)
    for component in [], ["--component", "frameworks"]:
        run(sys.argv[1], "--install", BUILD, "--prefix", PREFIX, *component)
