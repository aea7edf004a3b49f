"""A scratch checkout for each test, and graft run in it."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from xcode import Project

TOP = Path(__file__).resolve().parents[2]
GRAFT = Path(os.environ.get("GRAFT_BUILD", TOP / "build")) / "bin/graft"


def printing(arguments, head=""):
    """A C program that prints these arguments of printf."""
    return f"{head}\nint printf(const char *, ...);\nint main(void) {{ printf({arguments}); }}\n"


class Checkout(unittest.TestCase):
    folder_name = "checkout"

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.folder = self.scratch / self.folder_name
        self.folder.mkdir()
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(self.scratch / "cache")}

    def write(self, files):
        for name, contents in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    def project(self, name="App.xcodeproj", **arguments):
        return Project(self.folder / name, **arguments)

    def graft(self, *arguments, status=0):
        """Returns all that it printed, and keeps its standard output apart."""
        done = subprocess.run([GRAFT, *arguments], cwd=self.folder, env=self.environment,
                              capture_output=True, encoding="utf-8", check=False)
        self.stdout = done.stdout
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr + done.stdout

    def product(self, target):
        return self.folder / re.search(f"^Built {re.escape(target)}: (.*)", self.stdout, re.M)[1]

    def output_of(self, target):
        return subprocess.check_output([self.product(target)], encoding="utf-8")

    def assert_prints(self, expected, *arguments):
        """Builds, and runs the target named tool. Returns what graft printed."""
        printed = self.graft("build", *arguments)
        self.assertEqual(self.output_of("tool"), expected)
        return printed

    def assert_refuses(self, pattern, *arguments):
        self.assertRegex(self.graft("build", *arguments, status=2), pattern)

    def line_of(self, path, text):
        lines = Path(path).read_text("utf-8").splitlines()
        return next(number for number, line in enumerate(lines, 1) if text in line)
