#!/usr/bin/env python3
"""Turns figures saved by compare.py into Markdown tables and a chart.

The tables are named micro, floors, loaded, big, scale and footprint. They are
printed, or with --page each replaces what stands between its two markers there:

  <!-- table: micro -->
  <!-- end of table -->
"""

import argparse
import sys
from pathlib import Path

import chart
import figures as fig
import tables

OPENING, CLOSING = "<!-- table: ", "<!-- end of table -->"


def fill_page(page: str, named_tables: dict[str, str]) -> str:
    head, *sections = page.split(OPENING)
    if not sections:
        raise ValueError(f"the page has no marker such as {OPENING}micro -->")
    for section in sections:
        name = section.partition(" -->")[0]
        _, closing, rest = section.partition(CLOSING)
        if not closing:
            raise ValueError(f"the page's table {name} has no {CLOSING}")
        if name not in named_tables:
            raise ValueError(f"the page has a table {name}, and the figures have none")
        head += f"{OPENING}{name} -->\n\n{named_tables[name]}\n{CLOSING}{rest}"
    return head


def draw(suites: dict[str, fig.Figures]) -> str:
    charted = {suite: suites[suite] for suite in ("micro", "big") if len(suites.get(suite, ())) > 1}
    if not charted:
        raise ValueError("a chart needs figures of micro or big beside a peer")
    name, *_ = next(iter(charted.values()))
    return chart.svg(name, [fig.judge(suite, figures) for suite, figures in charted.items()])


def report(arguments: argparse.Namespace) -> None:
    suites = fig.load(arguments.figures)
    named_tables = {}
    for suite, figures in suites.items():
        named_tables.update(tables.tables(suite, figures, fig.judge(suite, figures)))
    if arguments.page:
        arguments.page.write_text(fill_page(arguments.page.read_text(), named_tables))
    else:
        print(*named_tables.values(), sep="\n", end="")
    if arguments.chart:
        arguments.chart.write_text(draw(suites))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figures", type=Path)
    parser.add_argument("--page", type=Path, help="the Markdown file whose tables to replace")
    parser.add_argument("--chart", type=Path, help="the SVG file to write")
    try:
        report(parser.parse_args())
    except (OSError, ValueError) as error:
        print(f"report.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
