#!/usr/bin/env python3
"""Builds and runs the Objective-C runtime benchmark.

The environment selects the runtime:

  CC         the compiler (default: clang)
  OBJCFLAGS  compiler flags: -fobjc-runtime=..., include paths, -fblocks if the
             runtime has blocks, -DBENCH_HAS_NSOBJECT if it has NSObject
  LIBS       linker flags, including an rpath if one is needed

Every result is a line "name<TAB>value". The value is in nanoseconds per
operation unless the name gives a unit. Cases the runtime has no support for
are left out. A wrong result makes the exit status non-zero.
"""

import argparse
import hashlib
import math
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import big_generator
import scale_generator

HERE = Path(__file__).resolve().parent
CC = shlex.split(os.environ.get("CC", "clang"))
OBJCFLAGS = shlex.split(os.environ.get("OBJCFLAGS", ""))
LIBS = shlex.split(os.environ.get("LIBS", ""))

MICRO_SOURCES = ["root.m", "harness.m", "floors.m", "dispatch.m", "memory.m", "reflection.m"]
MICRO_FLAGS = ["-O2", "-fno-plt"]

# A stride of 101 reaches exactly 1% of the classes, at all positions in a family.
STRIDES = {"none": 0, "1pct": 101, "all": 1}
MIN_LAUNCHES, MAX_LAUNCHES, LAUNCH_SECONDS = 3, 100, 1.5

BIG_CLASSES = [0, *scale_generator.SIZES]
FOOTPRINT_CLASSES = 10000
FOOTPRINT_STAGES = ["unused", "used", "extended"]

RECIPE_SUFFIX = ".link"

Command = Sequence[str | Path]
Rows = Iterator[tuple[str, float]]


class Builder:
    def __init__(self, directory: Path) -> None:
        self.directory = directory.resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.flags = ["-std=gnu11", "-fexceptions", "-fobjc-exceptions"]
        self.flags += [f"-I{HERE}", *OBJCFLAGS]
        self.compiler_version = subprocess.check_output([*CC, "--version"])

    def write(self, name: str, text: str) -> Path:
        path = self.directory / name
        path.write_text(text)
        return path

    def preprocess(self, source: Path, *options: str) -> bytes:
        return subprocess.check_output([*CC, *self.flags, *options, "-E", source])

    def compile(self, source: Path, *options: str) -> Path:
        """Compiles source, unless the same input already went through the same command."""
        command = [*CC, *self.flags, *options, "-c", str(source)]
        digest = hashlib.sha256(repr(command).encode() + self.preprocess(source, *options))
        digest.update(self.compiler_version)
        output = self.directory / f"{source.stem}-{digest.hexdigest()[:12]}.o"
        if not output.exists():
            subprocess.check_call([*command, "-o", output])
        return output

    def link(self, name: str, objects: list[Path], *options: str) -> Path:
        inputs = [*(path.name for path in objects), *options]
        return self.link_recipe(self.write(name + RECIPE_SUFFIX, shlex.join(inputs) + "\n"))

    def link_recipe(self, recipe: Path) -> Path:
        """Links a program from the objects and options that the file beside it names."""
        output = recipe.with_suffix("")
        words = shlex.split(recipe.read_text())
        inputs = [word if word.startswith("-") else str(self.directory / word) for word in words]
        flags = ["-pthread", "-fexceptions", *LIBS, "-lm"]
        subprocess.check_call([*CC, *inputs, "-o", output, *flags])
        return output


def micro_round(command: Command, best: dict[str, float]) -> int:
    """Runs the cases once, and keeps in `best` the least time that each has taken."""
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    for name, ns in map(str.split, result.stdout.splitlines()):
        best[name] = min(best.get(name, math.inf), float(ns))
    return result.returncode


def measure_micro(command: Command, rounds: int) -> int:
    """Each round has a new address-space layout, and meets the machine at another moment."""
    best: dict[str, float] = {}
    exit_status = 0
    for _ in range(rounds):
        exit_status = micro_round(command, best) or exit_status
    for name, ns in best.items():
        if math.isinf(ns):
            print(f"{name}: not measured, two CPUs were never free", file=sys.stderr)
        else:
            print(f"{name}\t{ns:.2f}")
    return exit_status


def run_micro(builder: Builder, arguments: argparse.Namespace) -> int:
    objects = [builder.compile(HERE / name, *MICRO_FLAGS) for name in MICRO_SOURCES]
    if b"#define BENCH_HAS_ARC " in builder.preprocess(HERE / "root.m", "-dM"):
        objects.append(builder.compile(HERE / "arc.m", *MICRO_FLAGS, "-fobjc-arc"))
    program = builder.link("micro", objects)
    if arguments.build_only:
        return 0
    return measure_micro([program, *arguments.cases], arguments.rounds)


def time_launches(command: list[str]) -> float:
    """The least time, in ms, from spawn to exit."""
    times: list[float] = []
    while len(times) < MIN_LAUNCHES or (len(times) < MAX_LAUNCHES and sum(times) < LAUNCH_SECONDS):
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawn(command[0], command, os.environ), 0)
        times.append(time.perf_counter() - start)
        if status != 0:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return min(times) * 1e3


def write_back_files() -> None:
    """A program or runtime that was just linked would otherwise count as dirty memory."""
    os.sync()


def dirty_kib(command: Command) -> int:
    return int(subprocess.check_output([*command, "memory"]))


def measure_big(program: Path) -> Rows:
    """Yields the name and value of each figure of one big program."""
    write_back_files()
    strides = {"none": 0} if program.name.endswith("_0") else STRIDES
    for usage, stride in strides.items():
        command = [str(program), str(stride)]
        prefix = f"{program.name}_{usage}"
        yield f"{prefix}_ms", time_launches(command)
        yield f"{prefix}_dirty_mib", dirty_kib(command) / 1024


def print_rows(rows: Rows) -> int:
    try:
        for name, value in rows:
            print(f"{name}\t{value:.2f}", flush=True)
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def build_with_classes(builder: Builder, name: str, main: str, count: int, kind: str) -> Path:
    """Links the file `main` with `count` generated classes."""
    common = [builder.compile(HERE / source, "-O2") for source in ("root.m", main)]
    sources = big_generator.sources(count, kind).items()
    objects = [builder.compile(builder.write(*source), "-O0") for source in sources]
    return builder.link(name, common + objects)


def build_big(builder: Builder, count: int, kind: str) -> Path:
    return build_with_classes(builder, f"big_{kind}_{count}", "big_main.m", count, kind)


def run_big(builder: Builder, arguments: argparse.Namespace) -> int:
    exit_status = 0
    for kind in arguments.selectors:
        for count in arguments.classes:
            program = build_big(builder, count, kind)
            if not arguments.build_only:
                exit_status = print_rows(measure_big(program)) or exit_status
    return exit_status


def measure_class_scale(folder: Path) -> Rows:
    """The big programs' figures for each of their classes, at both sizes."""
    write_back_files()
    for kind in big_generator.UNIQUE_SELECTORS:
        for usage in ("none", "all"):
            for count in scale_generator.SIZES:
                command = [str(folder / f"big_{kind}_{count}"), str(STRIDES[usage])]
                prefix = f"classes_{kind}_{usage}"
                yield f"{prefix}_{count}", time_launches(command) * 1e6 / count
                yield f"{prefix}_dirty_bytes_{count}", dirty_kib(command) * 1024 / count


def build_hierarchies(builder: Builder) -> None:
    """Only where the compiler has Graft's inspector beside it, which the folder then names."""
    inspector = Path(shutil.which(CC[0]) or CC[0]).resolve().with_name("graft")
    if "-DBENCH_HAS_NSOBJECT" not in OBJCFLAGS or not inspector.exists():
        return
    (builder.directory / "graft").unlink(missing_ok=True)
    (builder.directory / "graft").symlink_to(inspector)
    for count in scale_generator.SIZES:
        sources = scale_generator.hierarchy(count).items()
        objects = [builder.compile(builder.write(*source), "-O0", "-fPIC") for source in sources]
        builder.link(f"hierarchy_{count}.so", objects, "-shared")


def measure_check_scale(folder: Path) -> Rows:
    """What `graft check` takes for each class of a deep hierarchy, at both sizes."""
    for count in scale_generator.SIZES if (folder / "graft").exists() else ():
        command = [str(folder / "graft"), "check", str(folder / f"hierarchy_{count}.so")]
        yield f"check_hierarchy_depth_{count}", time_launches(command) * 1e6 / count


def run_scale(builder: Builder, arguments: argparse.Namespace) -> int:
    for name, text in scale_generator.plugins().items():
        plugin = builder.compile(builder.write(f"{name}.m", text), "-O0", "-fPIC")
        builder.link(f"{name}.so", [plugin], "-shared")
    sources = [HERE / name for name in ("root.m", "harness.m", "scale.m")]
    objects = [builder.compile(source, *MICRO_FLAGS, "-DBENCH_SCALE") for source in sources]
    # The plug-ins refer to the program's classes.
    program = builder.link("scale", objects, "-rdynamic")
    build_hierarchies(builder)
    if arguments.build_only:
        return 0
    exit_status = measure_micro([program, *arguments.cases], arguments.rounds)
    if arguments.cases:
        return exit_status
    return print_rows(measure_check_scale(builder.directory)) or exit_status


def measure_footprint(folder: Path) -> Rows:
    """What each class adds to a program that has none."""
    write_back_files()
    for stage in FOOTPRINT_STAGES:
        empty, full = (
            subprocess.check_output([folder / f"footprint_{count}", stage]).split()
            for count in (0, FOOTPRINT_CLASSES)
        )
        for part, before, after in zip(("dirty", "allocated"), empty, full, strict=True):
            yield f"class_{stage}_{part}_bytes", (int(after) - int(before)) / FOOTPRINT_CLASSES


def run_footprint(builder: Builder, arguments: argparse.Namespace) -> int:
    for count in (0, FOOTPRINT_CLASSES):
        build_with_classes(builder, f"footprint_{count}", "footprint.m", count, "shared")
    return 0 if arguments.build_only else print_rows(measure_footprint(builder.directory))


def relink(builder: Builder, arguments: argparse.Namespace) -> int:
    """Spares the minutes that the big programs take to compile when a header has changed."""
    for prefix in arguments.programs:
        recipes = sorted(builder.directory.glob(f"{prefix}*{RECIPE_SUFFIX}"))
        if not recipes:
            print(f"run.py: {builder.directory} has no program {prefix}*", file=sys.stderr)
            return 2
        for recipe in recipes:
            builder.link_recipe(recipe)
    return 0


def add_case_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", nargs="*", help="name prefixes (default: every case)")
    parser.add_argument("--rounds", type=int, default=30, help="how many to take the best of")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--build-dir", type=Path, default=Path("build/bench"))
    parser.add_argument("--build-only", action="store_true")
    suites = parser.add_subparsers(required=True, dest="suite")

    micro = suites.add_parser("micro", help="the cost of single operations")
    add_case_arguments(micro)
    micro.set_defaults(run=run_micro)

    kinds = list(big_generator.UNIQUE_SELECTORS)
    big = suites.add_parser("big", help="start-up time and memory of a big program")
    big.add_argument("--selectors", nargs="+", choices=kinds, default=kinds)
    big.add_argument(
        "--classes", nargs="+", type=int, default=BIG_CLASSES, help="multiples of 1000"
    )
    big.set_defaults(run=run_big)

    scale = suites.add_parser("scale", help="the cost of one item among 1,000 and among 10,000")
    add_case_arguments(scale)
    scale.set_defaults(run=run_scale)

    footprint = suites.add_parser("footprint", help="the bytes that a class costs")
    footprint.set_defaults(run=run_footprint)

    again = suites.add_parser("relink", help="link the built programs again, compiling nothing")
    again.add_argument("programs", nargs="*", default=[""], help="name prefixes (default: all)")
    again.set_defaults(run=relink)

    arguments = parser.parse_args()
    run_suite: Callable[[Builder, argparse.Namespace], int] = arguments.run
    return run_suite(Builder(arguments.build_dir), arguments)


if __name__ == "__main__":
    sys.exit(main())
