#!/usr/bin/env python3
"""Times `graft build` and `graft test` on projects that it writes, and judges each ratio.

The files import one small header, so that the compiler's time hides little of the tool's.
The exit status is 1 if a target is missed. The row for an empty test needs libgtest-dev.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

TOP = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(TOP / "tests/projects"))
from xcode import Project  # noqa: E402

NOISE = 1.03
MANY_TESTS = 10000

Command = list[str | Path]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch, self.missed = options, scratch, False
        self.clock: Callable[[], float] = children_seconds if options.cpu else time.perf_counter

    def seconds(self, command: Command, rounds: int = 1) -> float:
        times = []
        for _ in range(rounds):
            with (self.scratch / "output").open("w+") as output:
                start = self.clock()
                status = subprocess.call(command, stdout=output, stderr=output)
                times.append(self.clock() - start)
                if status != 0:
                    sys.exit((self.scratch / "output").read_text()[-2000:])
        return min(times)

    def graft(self, action: str, folder: Path) -> Command:
        return [self.options.prefix / "bin/graft", action, folder, "--build-dir", f"{folder}.out"]

    def report(self, row: str, ours: float, other: float, what: str, target: float) -> None:
        met = ours / other <= target * NOISE
        self.missed |= not met
        print(f"{row:24} {1000 * ours:11.3f} ms   {what:26} {1000 * other:11.3f} ms   "
              f"ratio {ours / other:5.2f}   target {target:4}{'' if met else '   MISSED'}",
              flush=True)

    def write_library(self, count: int) -> Path:
        folder = self.scratch / f"library{count}"
        names = [f"Part{i // 50}/Class{i}" for i in range(count)]
        for i, name in enumerate(names):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.h").write_text(
                f"#import <{self.options.header}>\n"
                f"@interface Class{i} : NSObject\n@property int value;\n- (int)next;\n@end\n")
            (folder / f"{name}.m").write_text(
                f'#import "Class{i}.h"\n#import "Class{i // 2}.h"\n@implementation Class{i}\n'
                f"- (int)next {{ return [Class{i // 2} new].value + 1; }}\n@end\n")
        settings = {"CLANG_ENABLE_OBJC_ARC": "YES", "GCC_OPTIMIZATION_LEVEL": "0"}
        project = Project(folder / "Library.xcodeproj", settings=settings)
        project.target("Library", "framework", [f"{name}.m" for name in names],
                       public=[f"{name}.h" for name in names])
        project.save()
        return folder

    def builds(self) -> None:
        count = self.options.files
        small, large = self.write_library(count // 10), self.write_library(count)
        full_small = self.seconds(self.graft("build", small))
        full = self.seconds(self.graft("build", large))
        self.report(f"full, {count} files", full, 10 * full_small, f"10 x {count // 10} files", 1)

        out = Path(f"{large}.out/Debug")
        entries = json.loads((out / "compile_commands.json").read_text())
        ten = sum(self.seconds(entry["arguments"][:-1] + [self.scratch / "a.o"], 3)
                  for entry in entries[:10])
        idle = self.seconds(self.graft("build", large), 10)
        self.report("nothing to do", idle, ten, "compiling ten files", 0.1)
        idle_small = self.seconds(self.graft("build", small), 10)
        self.report("nothing to do", idle, 10 * idle_small, f"10 x {count // 10} files", 1)

        self.seconds(["ninja", "-C", out, "-t", "clean"])
        self.report(f"full, {count} files", full, self.seconds(["ninja", "-C", out]),
                    "plain Ninja", 1.1)

    def xctest_seconds(self, count: int) -> float:
        folder = self.scratch / f"tests{count}"
        folder.mkdir()
        classes = (f"@interface Case{i} : XCTestCase\n@end\n@implementation Case{i}\n"
                   + "".join(f"- (void)test{j} {{}}\n" for j in range(100)) + "@end\n"
                   for i in range(count // 100))
        (folder / "Tests.m").write_text("#import <XCTest/XCTest.h>\n" + "".join(classes))
        project = Project(folder / "Tests.xcodeproj", settings={"GCC_OPTIMIZATION_LEVEL": "0"})
        project.target("Tests", "bundle.unit-test", ["Tests.m"])
        project.save()
        return self.seconds(self.graft("test", folder), 6)

    def googletest_seconds(self, count: int) -> float:
        # Registered in a loop, since this many TEST macros would take minutes to compile.
        source, program = self.scratch / "empty.cpp", self.scratch / "empty"
        source.write_text("""#include <gtest/gtest.h>
            struct Empty : testing::Test { void TestBody() override {} };
            int main(int argc, char **argv) {
                testing::InitGoogleTest(&argc, argv);
                for (int i = 0; i < atoi(argv[1]); i++)
                    testing::RegisterTest(("Case" + std::to_string(i / 100)).c_str(),
                        ("test" + std::to_string(i % 100)).c_str(), nullptr, nullptr, __FILE__,
                        __LINE__, []() -> Empty * { return new Empty; });
                return RUN_ALL_TESTS();
            }""")
        if not program.exists():
            self.seconds(["clang++", source, "-lgtest", "-pthread", "-o", program])
        return self.seconds([program, str(count)], 5)

    def tests(self) -> None:
        """The cost of one more test, so that starting the programs cancels out."""
        ours, theirs = ((measure(MANY_TESTS) - measure(100)) / (MANY_TESTS - 100)
                        for measure in (self.xctest_seconds, self.googletest_seconds))
        self.report("an empty test", ours, theirs, "googletest", 5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prefix", type=Path, default=TOP / "build",
                        help="a Graft with its frameworks")
    parser.add_argument("--files", type=int, default=1000, help="in the larger project")
    parser.add_argument("--header", default="objc/NSObject.h",
                        help="what each file imports")
    parser.add_argument("--only", choices=["builds", "tests"])
    parser.add_argument("--cpu", action="store_true",
                        help="count processor time, for a busy machine")
    options = parser.parse_args()
    if not shutil.which("ninja") or options.files < 10:
        parser.error("this needs ninja, and at least 10 files")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for part in [options.only] if options.only else ["builds", "tests"]:
            getattr(bench, part)()
        return bench.missed


if __name__ == "__main__":
    sys.exit(main())
