"""Stacks name methods, and a message to a freed object is reported as that."""

import re
from pathlib import Path

from harness import ABORTED, CC, PARTS, PREFIX, Test, build, main, place_of, run

SOURCE = PARTS / "crashes.m"


def frames(mark):
    return (f"ADDRESS -[Node inner:] + ... ({place_of(SOURCE, mark)})\n"
            f"...ADDRESS +[Node outer:] + ... ({place_of(SOURCE, 'outer')})\n"
            f"...ADDRESS main + ... ({place_of(SOURCE, 'main')})\n")


class Stacks(Test):
    @classmethod
    def setUpClass(cls):
        cls.plain = build("plain", SOURCE)
        cls.full = build("full", SOURCE, "-framework", "Foundation")

    def assert_dies(self, pattern, *command, **variables):
        output = run(*command, status=ABORTED, **variables)
        self.assert_matches(f"...{pattern}...", output)
        return output

    def test_uncaught_object(self):
        for program in self.plain, self.full:
            output = self.assert_dies("uncaught exception of class Node..." + frames("throw"),
                                      program, "throw")
            self.assertEqual(output.count("-[Node inner:]"), 1)

    def test_uncaught_exception_shows_its_first_throw_once(self):
        output = self.assert_dies(
            "*** Terminating app due to uncaught exception 'Trouble', reason: 'number 7'\n"
            "*** First throw call stack:\n(\n\t0   ..." + frames("raise"), self.full)
        self.assertEqual(output.partition("Terminating")[2].count("-[Node inner:]"), 1)

    def test_call_stack_symbols_have_the_columns_of_a_mac(self):
        lines = run(self.full, status=ABORTED).splitlines(keepends=True)[:3]
        self.assert_matches("0   full..." + frames("symbols"), "".join(lines))
        for number, line in enumerate(lines):
            self.assertRegex(line, rf"^{number:<4}{'full':<35} 0x[0-9a-f]{{16}} \S.* \+ \d+ \(")

    def test_fatal_error_and_logged_throw(self):
        self.assert_dies("unrecognized selector..." + frames("unknown"), self.plain, "unknown")
        self.assert_dies("EXCEPTIONS: throwing..." + frames("throw") + "...uncaught", self.plain,
                         "throw", OBJC_PRINT_EXCEPTION_THROW="YES")

    def test_stripped_program_still_names_methods(self):
        run("strip", self.full, "-o", "stripped")
        output = run("./stripped", status=ABORTED).partition("First throw")[2]
        self.assertRegex(output, r"-\[Node inner:\] \+ \d+\n.* \+\[Node outer:\] \+ \d+\n")

    def test_runtime_does_not_depend_on_libdw(self):
        self.assertNotIn("libdw", run("ldd", self.full))

    def test_zombies(self):
        for program in self.plain, self.full:
            self.assert_dies("*** -[Node hash]: message sent to deallocated instance ADDRESS..."
                             + frames("freed"), program, "freed", NSZombieEnabled="YES")
        self.assert_dies("*** -[Node ...]: message sent to deallocated instance..."
                         + frames("in-array"), self.full, "in-array", NSZombieEnabled="YES")

    def test_crashed_test(self):
        source = PARTS / "crashing_test.m"
        Path("Fragile.xctest/Contents/MacOS").mkdir(parents=True)
        run(CC, "-g", "-bundle", "-framework", "XCTest", source,
            "-o", "Fragile.xctest/Contents/MacOS/Fragile")
        runner, = PREFIX.glob("**/xctest")
        output = run(runner, "Fragile.xctest", status=1)
        self.assert_matches(f"... -[Fragile fall:] + ... ({place_of(source, 'fall')})\n...", output)
        self.assert_matches(f"...SIGSEGV... -[Fragile read:] + ... ({place_of(source, 'fault')})\n"
                            f"... -[Fragile testCrash] + ... ({place_of(source, 'test')})\n...",
                            output)


class AddressSanitizer(Test):
    def assert_reports(self, program, way, release):
        report = run(program, way, status=1)
        use, freed = (re.escape(place_of(SOURCE, mark)) for mark in (way, release))
        self.assertRegex(report, rf"(?s)heap-use-after-free.*{use}\b.*"
                                 rf"freed by thread T0 here.*{freed}\b.*previously allocated")

    def test_without_foundation(self):
        program = build("sanitized", "-fsanitize=address", SOURCE)
        self.assert_reports(program, "freed", "release")
        self.assert_reports(program, "over-released", "pool")
        self.assertIn("AddressSanitizer: SEGV", run(program, "wild", status=1))

    def test_send_from_foundation(self):
        program = build("sanitized", "-fsanitize=address", SOURCE, "-framework", "Foundation")
        self.assert_reports(program, "in-array", "last release")


main()
