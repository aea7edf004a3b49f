#!/usr/bin/env python3
"""Runs benchmark programs of several runtimes side by side, against targets.tsv.

Each folder is the --build-dir of an earlier `run.py --build-only`, and its name
stands for the runtime. The runtimes take turns, so that they meet the same
machine. The exit status is 1 if a target is missed or a row is missing, and 2
if a program is absent or gives a wrong result.
"""

import argparse
import math
import subprocess
import sys
import time
from pathlib import Path

import big_generator
import figures as fig
import run
import scale_generator
import tables

BIG_PROGRAMS = ["big_shared_0", "big_shared_10000", "big_unique_10000"]

# One round of `scale` can take a peer this long, where its work is quadratic.
SCALE_SECONDS = 10

PROGRAMS = {
    "micro": ["micro"],
    "loaded": ["micro"],
    "big": BIG_PROGRAMS,
    "scale": ["scale"]
    + [f"big_{kind}_{n}" for kind in big_generator.UNIQUE_SELECTORS for n in scale_generator.SIZES],
    "footprint": ["footprint_0", f"footprint_{run.FOOTPRINT_CLASSES}"],
}


def take_turns(
    commands: dict[str, list[str]], rounds: int, seconds_each: float = math.inf
) -> fig.Figures:
    """A program that has had its seconds sits out the remaining rounds."""
    figures: fig.Figures = {name: {} for name in commands}
    spent = dict.fromkeys(commands, 0.0)
    for _ in range(rounds):
        for name, command in commands.items():
            if spent[name] >= seconds_each:
                continue
            start = time.monotonic()
            if status := run.micro_round(command, figures[name]):
                raise subprocess.CalledProcessError(status, command)
            spent[name] += time.monotonic() - start
    return figures


def measure(suite: str, folders: list[Path], rounds: int, prefixes: list[str]) -> fig.Figures:
    figures: fig.Figures = {folder.name: {} for folder in folders}
    if suite in ("micro", "scale"):
        commands = {folder.name: [str(folder / suite), *prefixes] for folder in folders}
        figures = take_turns(commands, rounds, SCALE_SECONDS if suite == "scale" else math.inf)
    if suite == "big":
        for program in BIG_PROGRAMS:
            for folder in folders:
                figures[folder.name].update(run.measure_big(folder / program))
    if suite == "scale" and not prefixes:
        for folder in folders:
            figures[folder.name].update(run.measure_class_scale(folder))
            figures[folder.name].update(run.measure_check_scale(folder))
    if suite == "footprint":
        for folder in folders:
            figures[folder.name].update(run.measure_footprint(folder))
    return figures


def measure_loaded(folder: Path, foundation: Path, rounds: int, prefixes: list[str]) -> fig.Figures:
    """One program with Foundation and without, so that its code lies alike in both."""
    command = [str(folder / "micro"), *prefixes]
    commands = {
        "with Foundation": ["env", f"LD_PRELOAD={foundation}", *command],
        "without": command,
    }
    return take_turns(commands, rounds)


def print_results(suite: str, figures: fig.Figures, is_whole: bool) -> bool:
    """Prints a suite's tables, and returns whether it missed a target."""
    verdicts = fig.judge(suite, figures)
    if not is_whole:
        verdicts = [verdict for verdict in verdicts if not verdict.row.endswith(fig.MEAN_SUFFIX)]
    print(*tables.tables(suite, figures, verdicts).values(), sep="\n")
    missed = [verdict.row for verdict in verdicts if verdict.missed]
    if verdicts:
        print(f"{suite}: {len(missed)} of {len(verdicts)} targets missed", *missed, sep="\n  ")
    print(flush=True)
    return bool(missed)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("suite", choices=[*fig.SUITES, "all"])
    parser.add_argument("folders", type=Path, nargs="+", help="ours first, then the peers'")
    parser.add_argument("--rounds", type=int, default=20, help="how many to take the best of")
    parser.add_argument(
        "--foundation", type=Path, metavar="LIBRARY", help="the shared library, for `loaded`"
    )
    part_or_whole = parser.add_mutually_exclusive_group()
    part_or_whole.add_argument(
        "--only", nargs="+", default=[], metavar="PREFIX", help="cases of micro, loaded or scale"
    )
    part_or_whole.add_argument(
        "--save", type=Path, metavar="TSV", help="keeps the other suites that the file holds"
    )
    arguments = parser.parse_args()

    arguments.folders = [folder.resolve() for folder in arguments.folders]
    every = [suite for suite in fig.SUITES if suite != "loaded" or arguments.foundation]
    arguments.suites = every if arguments.suite == "all" else [arguments.suite]
    if "loaded" in arguments.suites:
        if not (arguments.foundation and arguments.foundation.is_file()):
            parser.error("loaded needs --foundation, with the path of Foundation's library")
        arguments.foundation = arguments.foundation.resolve()
    if len({folder.name for folder in arguments.folders}) != len(arguments.folders):
        parser.error("two folders have the same name")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if arguments.only and arguments.suite not in ("micro", "loaded", "scale"):
        parser.error("--only applies to micro, loaded and scale")
    if arguments.save and not arguments.save.parent.is_dir():
        parser.error(f"there is no folder {arguments.save.parent}")
    needed = [name for suite in arguments.suites for name in PROGRAMS[suite]]
    for program in (folder / name for folder in arguments.folders for name in needed):
        if not program.exists():
            parser.error(f"{program} has not been built; bench/README.md says how")
    return arguments


def compare(arguments: argparse.Namespace) -> bool:
    saved = fig.load(arguments.save) if arguments.save and arguments.save.exists() else {}
    missed = False
    for suite in arguments.suites:
        how = arguments.rounds, arguments.only
        if suite == "loaded":
            saved[suite] = measure_loaded(arguments.folders[0], arguments.foundation, *how)
        else:
            saved[suite] = measure(suite, arguments.folders, *how)
        if not fig.rows(saved[suite]):
            raise ValueError(f"no case of {suite} begins with {' or '.join(arguments.only)}")
        missed |= print_results(suite, saved[suite], is_whole=not arguments.only)
        if arguments.save:
            fig.save(arguments.save, saved)
    return missed


def main() -> int:
    try:
        return compare(parse_arguments())
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
