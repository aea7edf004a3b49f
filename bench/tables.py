"""A suite's figures as a Markdown table, padded so that it also reads well in a terminal."""

import math

import figures as fig
import scale_generator

ABSENT = "-"
VERDICT_HEADINGS = ["Ratio", "Target", "Result"]


def number(value: float) -> str:
    if math.isinf(value):
        return ABSENT
    return f"{value:,.0f}" if value >= 1000 else f"{value:.1f}" if value >= 100 else f"{value:.2f}"


def verdict_cells(verdict: fig.Verdict | None) -> list[str]:
    if verdict is None:
        return [""] * len(VERDICT_HEADINGS)
    result = "met" if verdict.ratio <= verdict.target else "within noise"
    ratio = ABSENT if math.isinf(verdict.ratio) else verdict.ratio_text
    return [ratio, f"{verdict.target:g}", "**missed**" if verdict.missed else result]


def markdown(lines: list[list[str]]) -> str:
    """The first line is the heading. Every column but the first is aligned to the right."""
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    rule = ["-" * widths[0]] + [":".rjust(width, "-") for width in widths[1:]]
    text = ""
    for name, *cells in [lines[0], rule, *lines[1:]]:
        padded = [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]
        text += f"| {' | '.join(padded)} |\n"
    return text


def value_cells(figures: fig.Figures, row: str) -> list[str]:
    return [number(values.get(row, math.inf)) for values in figures.values()]


def plain_table(figures: fig.Figures, rows: list[str]) -> str:
    return markdown([["Row", *figures], *([row, *value_cells(figures, row)] for row in rows)])


def peer_table(figures: fig.Figures, verdicts: dict[str, fig.Verdict]) -> str:
    lines = [["Row", *figures, *VERDICT_HEADINGS]]
    measured = [row for row in fig.rows(figures) if not fig.is_floor(row)]
    for row in dict.fromkeys([*measured, *verdicts]):
        values = value_cells(figures, row) if row in measured else [""] * len(figures)
        lines.append([row, *values, *verdict_cells(verdicts.get(row))])
    return markdown(lines)


def scale_table(figures: fig.Figures, verdicts: dict[str, fig.Verdict]) -> str:
    peers = list(figures)[1:]
    sizes = [f"Among {size:,}" for size in scale_generator.SIZES]
    lines = [["Row", *sizes, *VERDICT_HEADINGS, *(f"Ratio of {peer}" for peer in peers)]]
    for case in fig.scale_cases(figures):
        costs = map(number, fig.at_both_sizes(fig.ours(figures), case))
        own, *others = (number(fig.growth(values, case)) for values in figures.values())
        _, target, result = verdict_cells(verdicts.get(case))
        lines.append([case, *costs, own, target, result, *others])
    return markdown(lines)


def tables(suite: str, figures: fig.Figures, verdicts: list[fig.Verdict]) -> dict[str, str]:
    """Maps names to tables: the suite's own, and for `micro` also `floors`."""
    by_row = {verdict.row: verdict for verdict in verdicts}
    if suite == "footprint":
        return {suite: plain_table(figures, fig.rows(figures))}
    if suite == "scale":
        return {suite: scale_table(figures, by_row)}
    named = {suite: peer_table(figures, by_row)}
    floors = [row for row in fig.rows(figures) if fig.is_floor(row)]
    if floors and suite == "micro":
        named["floors"] = plain_table(figures, floors)
    return named
