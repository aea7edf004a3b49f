#!/usr/bin/env python3
"""Times everyday work through Foundation, beside a peer and Node, and prints Markdown tables.

A compiler is a command that builds a program with Foundation. The exit status is 1 if a target
is missed.
"""

import argparse
import json
import math
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ARCHIVING = "archive_round_trip"
# Ten times the items may cost this much for each, for caches and the logarithm of a sort.
GROWTH_TARGET = 2.0
THREADS_TARGET = 1.5

Rows = dict[str, float]
missed: list[str] = []


def build(compiler: str, folder: Path, source: str, *flags: str) -> str:
    program = str(folder / (source + "".join(flags)))
    command, *rest = shlex.split(compiler)
    subprocess.run([command, "-O2", "-fobjc-arc", "-pthread", *flags, str(HERE / f"{source}.m"),
                    *rest, "-lm", "-o", program], check=True)
    return program


def one_round(command: list[str]) -> Rows:
    """Where several threads print a row, the slowest counts."""
    rows: Rows = {}
    for line in subprocess.check_output(command, text=True).splitlines():
        name, value = line.split("\t")
        rows[name] = max(rows.get(name, 0), float(value))
    return rows


def best_of(rounds: int, *commands: list[str]) -> list[Rows]:
    """The commands take turns, so that they meet the same machine."""
    best: list[Rows] = [{} for _ in commands]
    for _ in range(rounds):
        for rows, command in zip(best, commands):
            for name, value in one_round(command).items():
                rows[name] = min(rows.get(name, math.inf), value)
    return best


def judged(name: str, ratio: float, target: float) -> str:
    text = f"{ratio:.2f}" if ratio >= 0.01 else f"{ratio:.4f}"
    if ratio <= target:
        return text
    missed.append(name)
    return f"**{text}**"


def print_row(*cells: object) -> None:
    texts = [f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("|", " | ".join(texts), "|", flush=True)


def print_head(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---|" + "---:|" * (len(cells) - 1))


def compare_work(ours: str, larger: str, peer: str, rounds: int, only: list[str]) -> None:
    threads = ["--threads", str(len(os.sched_getaffinity(0)))]
    graft, other, large, parallel = best_of(
        rounds, [ours, *only], [peer, *only], [larger, *only], [ours, *threads, *only])
    if not graft:
        return
    print_head("ns", "Graft", "Peer", "Ratio", "Ten times the size", "A thread on each core")
    for row, value in graft.items():
        print_row(f"`{row}`", value, other[row],
                  judged(row, value / other[row], 0.01 if row == ARCHIVING else 0.8),
                  judged(f"{row}, larger", large[row] / value, GROWTH_TARGET),
                  judged(f"{row}, in threads", parallel[row] / value, THREADS_TARGET))
    if not only:
        ratios = [graft[row] / other[row] for row in graft if row != ARCHIVING]
        mean = judged("the mean", statistics.geometric_mean(ratios), 0.25)
        label = "Geometric mean, without archiving" if ARCHIVING in graft else "Geometric mean"
        print_row(label, "", "", mean, "", "")


def write_records(path: Path, count: int) -> Path:
    path.write_text(json.dumps(
        [{"id": i * 1001, "name": f"Zoë {i}", "score": i + 0.25, "tags": ["red", "a longer tag"],
          "active": True} for i in range(count)], ensure_ascii=False, separators=(",", ":")))
    return path


def compare_documents(ours: str, peer: str, records: Path, documents: list[Path]) -> None:
    print_head("", "Graft", "Other", "Ratio", "Target")
    memory = [str(records), "--memory"]
    graft, other = best_of(1, [ours, *memory], [peer, *memory])
    print_row("MiB for 100,000 parsed records; the peer", graft["memory"], other["memory"],
              judged("memory", graft["memory"] / other["memory"], 0.5), "0.5")
    if not shutil.which("node"):
        print("run.py: JSON is not timed, since there is no node", file=sys.stderr)
        return
    for path in [records, *documents]:
        graft, node = best_of(3, [ours, str(path)], ["node", str(HERE / "document.js"), str(path)])
        for row in node:
            name = f"{row} `{path.name}` ({path.stat().st_size / 1e6:.1f} MB)"
            print_row(f"ms to {name}; Node", graft[row], node[row],
                      judged(name, graft[row] / node[row], 1), "1")


def compare_start(ours: str, peer: str) -> None:
    best = {ours: math.inf, peer: math.inf}
    for _ in range(40):
        for program in best:
            start = time.perf_counter()
            subprocess.run([program], stderr=subprocess.DEVNULL, check=True)
            best[program] = min(best[program], 1e3 * (time.perf_counter() - start))
    print_row("ms to call `NSLog` once, from spawn to exit; the peer", best[ours], best[peer],
              judged("start-up", best[ours] / best[peer], 0.4), "0.4")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the peer's compiler, with its flags and libraries")
    parser.add_argument("documents", type=Path, nargs="*", help="more JSON files to time")
    parser.add_argument("--graft", help="Graft's compiler",
                        default=f"{HERE.parents[1]}/build/bin/graft-cc -framework Foundation")
    parser.add_argument("--rounds", type=int, default=3, help="how many to take the best of")
    parser.add_argument("--only", nargs="+", default=[], metavar="PREFIX", help="some rows alone")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        def both(source: str) -> tuple[str, str]:
            return (build(arguments.graft, Path(ours), source),
                    build(arguments.peer, Path(theirs), source))

        for source in "work", "library_work":
            work, peer_work = both(source)
            larger = build(arguments.graft, Path(ours), source, "-DITEMS=10000")
            compare_work(work, larger, peer_work, arguments.rounds, arguments.only)
        if not arguments.only:
            records = write_records(Path(ours) / "records.json", 100_000)
            compare_documents(*both("document"), records, arguments.documents)
            compare_start(*both("log_once"))
    print(f"\n{len(missed)} targets missed", *missed, sep="\n  ")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
