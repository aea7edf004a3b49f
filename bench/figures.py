"""Measured figures, their file, and how they are held against targets.tsv.

The file has one line for each value: suite, row, runtime, value. In each suite
the first runtime is the one being judged, and the others are its peers.
"""

import math
import statistics
from dataclasses import dataclass
from pathlib import Path

import scale_generator

SUITES = ["micro", "loaded", "big", "scale", "footprint"]
COLUMNS = "suite\trow\truntime\tvalue"
MEAN_SUFFIX = "_geometric_mean"

# Two builds of the same code differ by about this much.
NOISE = 1.03

# One suite's values, by runtime and then by row.
Figures = dict[str, dict[str, float]]


@dataclass
class Verdict:
    row: str
    ratio: float
    target: float

    @property
    def missed(self) -> bool:
        return self.ratio > self.target * NOISE

    @property
    def ratio_text(self) -> str:
        if self.ratio >= 100:
            return f"{self.ratio:.0f}"
        return f"{self.ratio:.1g}" if self.ratio < 0.01 else f"{self.ratio:.2f}"


def load(path: Path) -> dict[str, Figures]:
    """Maps each suite in a file to its figures. Raises ValueError if it is another kind of file."""
    lines = path.read_text().splitlines()
    if lines[:1] != [COLUMNS]:
        raise ValueError(f"{path}: not a file of benchmark figures")
    suites: dict[str, Figures] = {}
    for number, line in enumerate(lines[1:], start=2):
        try:
            suite, row, runtime, value = line.split("\t")
            suites.setdefault(suite, {}).setdefault(runtime, {})[row] = float(value)
        except ValueError:
            raise ValueError(f"{path}:{number}: expected suite, row, runtime and value") from None
    return suites


def save(path: Path, suites: dict[str, Figures]) -> None:
    lines = [COLUMNS]
    for suite, figures in suites.items():
        for runtime, values in figures.items():
            lines += [f"{suite}\t{row}\t{runtime}\t{value:.6g}" for row, value in values.items()]
    path.write_text("\n".join(lines) + "\n")


def is_floor(row: str) -> bool:
    return row.startswith("floor_")


def rows(figures: Figures) -> list[str]:
    return list(dict.fromkeys(row for values in figures.values() for row in values))


def ours(figures: Figures) -> dict[str, float]:
    return next(iter(figures.values()))


def best_peer(figures: Figures, row: str) -> tuple[float, str]:
    """The least value among the peers, and whose it is. Infinite if none has the row."""
    peers = list(figures)[1:]
    return min(((figures[p].get(row, math.inf), p) for p in peers), default=(math.inf, ""))


def ratios_to_best_peer(suite: str, figures: Figures) -> dict[str, float]:
    ratios = {}
    for row in rows(figures):
        best, _ = best_peer(figures, row)
        if not is_floor(row) and not math.isinf(best):
            ratios[row] = ours(figures).get(row, math.inf) / best
    # The rows with one thread repeat others, and would flatter the mean.
    if counted := [ratio for row, ratio in ratios.items() if not row.endswith("_1_thread")]:
        ratios[suite + MEAN_SUFFIX] = statistics.geometric_mean(counted)
    return ratios


def scale_cases(figures: Figures) -> list[str]:
    """The scale suite's rows, without the size that ends each name."""
    return list(dict.fromkeys(row.rpartition("_")[0] for row in rows(figures)))


def at_both_sizes(values: dict[str, float], case: str) -> list[float]:
    return [values.get(f"{case}_{size}", math.inf) for size in scale_generator.SIZES]


def growth(values: dict[str, float], case: str) -> float:
    """What one item costs among many, over its cost among few. Infinite if either is absent."""
    few, many = at_both_sizes(values, case)
    return math.inf if math.isinf(few) else many / few


def read_targets() -> dict[str, float]:
    lines = (Path(__file__).parent / "targets.tsv").read_text().splitlines()
    return {name: float(ratio) for name, ratio in (x.split() for x in lines if x[0] != "#")}


def judge(suite: str, figures: Figures) -> list[Verdict]:
    """A verdict for each row that has a target. A class's footprint has none."""
    if suite == "footprint":
        return []
    if suite == "scale":
        cases = [case for case in scale_cases(figures) if not is_floor(case)]
        ratios = {case: growth(ours(figures), case) for case in cases}
    else:
        ratios = ratios_to_best_peer(suite, figures)
    targets = {} if suite == "loaded" else read_targets()
    return [Verdict(row, ratio, targets.get(row, 1)) for row, ratio in ratios.items()]
