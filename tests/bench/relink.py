"""run.py links kept objects again with the environment's libraries, and compiles nothing."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RUN = Path(__file__).resolve().parents[2] / "bench" / "run.py"

# Stands for the compiler: each output holds the command that made it.
RECORDER = """#!/bin/sh
command="$*"
while [ $# -gt 0 ]; do
    [ "$1" = -o ] && echo "$command" >"$2"
    shift
done
exit 0
"""


class Relink(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.compiler = self.folder / "cc"
        self.compiler.write_text(RECORDER)
        self.compiler.chmod(0o755)

    def run_tool(self, libs, *arguments):
        command = [sys.executable, "-B", RUN, "--build-dir", self.folder, *arguments]
        environment = {**os.environ, "CC": str(self.compiler), "LIBS": libs}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def contents(self):
        return {path.name: path.read_text() for path in self.folder.iterdir()}

    def test_only_the_libraries_change(self):
        self.assertEqual(self.run_tool("-lold", "--build-only", "scale").returncode, 0)
        before = self.contents()
        self.assertRegex(before["methods_1000.so"], "-shared .*-lold")
        self.assertEqual(self.run_tool("-lnew", "relink").returncode, 0)
        expected = {name: text.replace("-lold", "-lnew") for name, text in before.items()}
        self.assertEqual(self.contents(), expected)

    def test_a_program_that_was_never_built_is_named(self):
        result = self.run_tool("", "relink", "micro")
        self.assertEqual(result.returncode, 2)
        self.assertIn("no program micro", result.stderr)


unittest.main()
