#!/usr/bin/env python3
"""The runner's lines, selection, JUnit file and exit status, on parts/sample.m.

runner.py BUILD-DIR
"""

import os
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PREFIX = Path(sys.argv.pop(1)).resolve()
WORK = tempfile.TemporaryDirectory(prefix="xctest é ")
BUNDLE = Path(WORK.name, "Sample.xctest")
JUNIT = Path(WORK.name, "new", "junit.xml")
GOOD = ["Good/testKnown", "Good/testOne", "Good/testOneMore", "Good/testSkip"]


def setUpModule():
    (BUNDLE / "Contents/MacOS").mkdir(parents=True)
    info = {"CFBundleExecutable": "Code", "NSPrincipalClass": "Principal"}
    (BUNDLE / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
    source = Path(__file__).resolve().parent / "parts/sample.m"
    subprocess.run([PREFIX / "bin/graft-cc", "-fobjc-arc", "-shared", "-framework", "XCTest",
                    source, "-o", BUNDLE / "Contents/MacOS/Code"], check=True)


def tearDownModule():
    WORK.cleanup()


class Runner(unittest.TestCase):
    def xctest(self, status, *arguments, bundle=BUNDLE, **variables):
        done = subprocess.run(
            [PREFIX / "lib/graft-foundation/libexec/xctest", *arguments, bundle],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", cwd=WORK.name,
            env={**os.environ, **variables})
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def listed(self, *arguments):
        return [name.split("/", 1)[1] for name in self.xctest(0, "--list", *arguments).split()]

    def results(self, status, *arguments, **options):
        self.output = self.xctest(status, "--junit", JUNIT, *arguments, **options)
        self.root = ElementTree.parse(JUNIT).getroot()
        return {f"{case.get('classname').split('.')[1]}/{case.get('name')}": next(iter(case), None)
                for case in self.root.iter("testcase")}

    def test_lines_are_xcodes(self):
        output = self.xctest(0, "--filter", "Good/testOne", "--filter", "Skip", "--skip", "More")
        output = re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3}", "DATE", output)
        output = re.sub(r"(?m)^.*sample\.m:\d+", "PLACE", re.sub(r"\d+\.\d{3}", "T", output))
        executed = ("\t Executed 2 tests, with 1 test skipped and 0 failures (0 unexpected)"
                    " in T (T) seconds")
        self.assertEqual(output.splitlines(), [
            "Test Suite 'Selected tests' started at DATE.",
            "Test Suite 'Sample.xctest' started at DATE.",
            "start of Sample.xctest",
            "Test Suite 'Good' started at DATE.",
            "Test Case '-[Good testOne]' started.",
            "from a test",
            "Test Case '-[Good testOne]' passed (T seconds).",
            "Test Case '-[Good testSkip]' started.",
            "PLACE: -[Good testSkip] : Test skipped - not today",
            "Test Case '-[Good testSkip]' skipped (T seconds).",
            "Test Suite 'Good' passed at DATE.", executed,
            "end of bundle",
            "Test Suite 'Sample.xctest' passed at DATE.", executed,
            "Test Suite 'Selected tests' passed at DATE.", executed,
            "", "1 passed, 0 failed, 1 skipped"])

    def test_selection(self):
        self.assertEqual(self.listed("--filter", "Good"), GOOD + ["GoodToo/testActivity"])
        self.assertEqual(self.listed("--filter", "Sample/Good"), GOOD)
        self.assertEqual(self.listed("--filter", "G*/testOne?"), ["Good/testOneMore"])
        self.assertEqual(self.listed("--only", "Sample/Good/testOne()"), ["Good/testOne"])
        self.assertEqual(self.listed("--only", "Other/Good"), self.listed())
        self.assertEqual(self.listed("--filter", "Good", "--skip", "Sample/Good"),
                         ["GoodToo/testActivity"])

    def test_shards_split_evenly(self):
        shards = [self.listed("--shard", f"{k}/3") for k in (1, 2, 3)]
        self.assertEqual(sorted(sum(shards, [])), sorted(self.listed()))
        self.assertLessEqual(max(map(len, shards)) - min(map(len, shards)), 1)
        self.assertIn("0 passed, 0 failed", self.xctest(0, "--shard", "99/99"))

    def test_junit_keeps_text(self):
        results = self.results(1, "--filter", "Sample/Bad", "--filter", "Sample/Good")
        counts = [self.root.get(name) for name in ("tests", "failures", "errors", "skipped")]
        self.assertEqual(counts, ["6", "1", "1", "1"])
        self.assertIsNone(results["Good/testKnown"])
        self.assertEqual(results["Good/testSkip"].tag, "skipped")
        self.assertEqual(results["Bad/testRaises"].tag, "error")
        text = 'failed - <a b="&amp;">]]> %s é😀\r\n\t\\u0001\\u0000\\uffff'
        self.assertEqual(results["Bad/testText"].tag, "failure")
        self.assertEqual(results["Bad/testText"].get("message"), text)
        self.assertIn(text, results["Bad/testText"].text)
        self.assertRegex(self.output, r"sample\.m:\d+: error: -\[Bad testText\] : failed - <a")
        self.assertIn("Failing tests:\n\tSample/Bad/testRaises\n", self.output)

    def test_the_rest_run_after_a_death(self):
        for mode in ([], ["--parallel=3"]):
            results = self.results(1, "--filter", "Deadly", "--filter", "Good", *mode)
            failed = {name: result.get("message") for name, result in results.items()
                      if result is not None and result.tag == "error"}
            segv = "Test crashed with signal SIGSEGV (Segmentation fault)"
            abort = "Test crashed with signal SIGABRT (Aborted)"
            self.assertEqual(failed, {
                "Deadly/test1Crashes": segv,
                "Deadly/test2Exits": "Test exited unexpectedly with status 0",
                "Deadly/test3Overflows": segv,
                "Deadly/test4IsKilled": "Test crashed with signal SIGKILL (Killed)",
                "DeadlySetUp/+setUp": abort,
                "DeadlySetUp/testNever": "Not run, because its suite's set-up failed",
                "DeadlyTearDown/+tearDown": abort})
            self.assertRegex(results["Deadly/test1Crashes"].text, "(?s)before the.*crash_here")
            self.assertIn("overflow", results["Deadly/test3Overflows"].text)
            self.assertIn("crash_here", self.output)
            self.assertIn("6 passed, 7 failed, 1 skipped", self.output)
            # No test's lines are mixed with another's.
            names = re.findall(r"(?m)^Test Case '(.*)' ", self.output)
            self.assertEqual((len(names), names[::2]), (24, names[1::2]))

    def test_time_limit(self):
        results = self.results(1, "--filter", "Slow", "--timeout", "2")
        self.assertRegex(results["Slow/testHangs"].text, "(?s)allowance of 2 seconds.*hang_here")
        self.assertIsNone(results["Slow/testThen"])

    def test_attachments(self):
        output = self.xctest(1, "--filter", "Activity", "--filter", "Text", "--attachments", "out")
        self.assertRegex(output, r"t = +\d+\.\d\ds a step")
        folder = Path(WORK.name, "out")
        self.assertEqual(
            {str(file.relative_to(folder)): file.read_text()
             for file in folder.rglob("*") if file.is_file()},
            {"Sample/Bad/testText/1-attachment": "evidence",
             "Sample/GoodToo/testActivity/1-.._a_note": "kept"})

    def test_other_ways_to_load(self):
        self.assertIn("4 passed", self.xctest(0, "--in-process", "--filter", "Good"))
        shutil.copy(BUNDLE / "Contents/MacOS/Code", Path(WORK.name, "Plain.so"))
        self.assertIn("8 passed", self.xctest(0, "--filter", "Good", "Plain.so"))

    def test_what_cannot_run(self):
        self.assertIn("no test matches", self.xctest(2, "--filter", "Nothing"))
        self.assertIn("cannot load None.xctest", self.xctest(2, bundle="None.xctest"))
        self.assertEqual(self.results(2, DIE_AT_LOAD="1")["Sample/load"].tag, "error")
        self.assertIn("SIGABRT", self.output)
        self.assertIn("cannot write", self.xctest(2, "--junit", WORK.name))
        for option in ("--shard=0/2", "--shard=3/2", "--shard=1", "--timeout=-1", "--timeout=x",
                       "--parallel=0", "--unknown"):
            self.assertIn(option.split("=")[0], self.xctest(2, option))


if __name__ == "__main__":
    unittest.main()
