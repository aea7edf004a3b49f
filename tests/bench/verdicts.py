"""compare.py and report.py judge and present figures rightly. Shell scripts supply the figures."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

BENCH = Path(__file__).resolve().parents[2] / "bench"
HEADING = "suite\trow\truntime\tvalue\n"


def cells(text, row):
    line = re.search(rf"^\| {row} .*", text, re.MULTILINE).group()
    return [cell.strip() for cell in line.split("|")[2:-1]]


class Verdicts(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def runtime(self, name, status=0, **rows):
        program = self.folder / name / "micro"
        program.parent.mkdir()
        lines = [f"echo {row} {value}" for row, value in rows.items()]
        program.write_text("\n".join(["#!/bin/sh", *lines, f"exit {status}", ""]))
        program.chmod(0o755)

    def tool(self, name, *arguments):
        command = [sys.executable, "-B", BENCH / name, *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def compare(self, *arguments):
        return self.tool("compare.py", "micro", *arguments, "--rounds", "1")

    def test_each_row_meets_its_own_best_peer_and_target(self):
        self.runtime("ours", floor_x=9, send_class=9, other=1)
        self.runtime("a", floor_x=1, send_class=10, other=18)
        self.runtime("b", floor_x=1, send_class=20, other=10)
        result = self.compare("ours", "a", "b")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(cells(result.stdout, "send_class")[3:], ["0.90", "0.8", "**missed**"])
        self.assertEqual(cells(result.stdout, "other")[3:], ["0.10", "1", "met"])
        self.assertEqual(cells(result.stdout, "micro_geometric_mean")[3:], ["0.30", "0.5", "met"])

    def test_a_row_that_only_peers_have_is_missed(self):
        self.runtime("ours", first=1)
        self.runtime("peer", first=10, second=10)
        result = self.compare("ours", "peer")
        self.assertEqual(cells(result.stdout, "second")[-1], "**missed**")

    def test_foundation_is_held_against_the_same_program_without_it(self):
        self.runtime("ours", send_class="$((${#LD_PRELOAD} ? 30 : 20))")
        self.assertIn("needs --foundation", self.tool("compare.py", "loaded", "ours").stderr)
        library = self.folder / "empty.so"
        subprocess.check_call(["clang", "-shared", "-xc", "/dev/null", "-o", library])
        result = self.tool("compare.py", "loaded", "ours", "--foundation", library, "--rounds", "1")
        expected = ["30.00", "20.00", "1.50", "1", "**missed**"]
        self.assertEqual(cells(result.stdout, "send_class"), expected)

    def test_a_wrong_result_saves_nothing(self):
        self.runtime("ours", status=1, first=1)
        self.assertEqual(self.compare("ours", "--save", "saved").returncode, 2)
        self.assertFalse((self.folder / "saved").exists())

    def test_another_kind_of_file_is_not_overwritten(self):
        self.runtime("ours", first=1)
        (self.folder / "notes").write_text("mine\n")
        self.assertIn("not a file of benchmark", self.compare("ours", "--save", "notes").stderr)
        self.assertEqual((self.folder / "notes").read_text(), "mine\n")

    def test_saved_figures_reach_the_page_and_the_chart(self):
        scale = "scale\tkeys_1000\tours\t5\nscale\tkeys_10000\tours\t50\n"
        (self.folder / "saved").write_text(HEADING + scale)
        self.runtime("ours", first=1)
        self.runtime("peer", first=4)
        self.assertEqual(self.compare("ours", "peer", "--save", "saved").returncode, 0)

        page = self.folder / "page"
        table = "<!-- table: {} -->\nstale\n<!-- end of table -->\n"
        page.write_text(f"before\n{table.format('micro')}between\n{table.format('scale')}after\n")
        result = self.tool("report.py", "saved", "--page", "page", "--chart", "chart")
        self.assertEqual(result.returncode, 0)
        text = page.read_text()
        self.assertEqual(re.findall(r"^\w+$", text, re.MULTILINE), ["before", "between", "after"])
        self.assertEqual(cells(text, "first"), ["1.00", "4.00", "0.25", "1", "met"])
        self.assertEqual(cells(text, "keys"), ["5.00", "50.00", "10.00", "1", "**missed**"])
        self.assertIn("0.25", ElementTree.parse(self.folder / "chart").getroot().itertext())

    def test_a_page_with_an_open_table_is_left_alone(self):
        (self.folder / "saved").write_text(HEADING + "micro\tfirst\tours\t1\n")
        text = "<!-- table: micro -->\nprose\n<!-- table: micro -->\n<!-- end of table -->\n"
        (self.folder / "page").write_text(text)
        self.assertEqual(self.tool("report.py", "saved", "--page", "page").returncode, 2)
        self.assertEqual((self.folder / "page").read_text(), text)


unittest.main()
