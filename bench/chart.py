"""An SVG chart of ratios to the best peer.

The axis is logarithmic and each bar starts at 1, so that half the cost and
twice the cost are bars of one length, on opposite sides.
"""

import math
from html import escape

import figures as fig

WIDTH, PLOT_LEFT, PLOT_RIGHT = 820, 290, 790
ROW_HEIGHT, BAR_HEIGHT, TOP = 17, 11, 62
MET, MISSED, INK, GRID = "#2b6cb0", "#dd6b20", "#1a202c", "#e2e8f0"

# The axis, in powers of two. A bar that would leave it stops at the edge.
LEAST_EXPONENT, GREATEST_EXPONENT = -5, 2


def position(ratio: float) -> float:
    exponent = min(max(math.log2(ratio), LEAST_EXPONENT), GREATEST_EXPONENT)
    share = (exponent - LEAST_EXPONENT) / (GREATEST_EXPONENT - LEAST_EXPONENT)
    return PLOT_LEFT + share * (PLOT_RIGHT - PLOT_LEFT)


def text(x: float, y: float, content: str, anchor: str = "start", bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{weight}>{escape(content)}</text>'


def box(x: float, middle: float, width: float, height: float, colour: str) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{middle - height / 2:.1f}" {size} fill="{colour}"/>'


def target_mark(x: float, middle: float) -> str:
    return box(x - 1, middle, 2, ROW_HEIGHT - 2, INK)


def legend(name: str) -> list[str]:
    return [
        text(10, 20, f"{name}'s cost over the best peer's; less is better", bold=True),
        box(470, 16, 14, BAR_HEIGHT, MET),
        text(489, 20, "target met"),
        box(580, 16, 14, BAR_HEIGHT, MISSED),
        text(599, 20, "target missed"),
        target_mark(715, 16),
        text(723, 20, "target"),
    ]


def axis(bottom: float) -> list[str]:
    shapes = []
    for exponent in range(LEAST_EXPONENT, GREATEST_EXPONENT + 1):
        x = position(2**exponent)
        label = f"1/{2**-exponent}" if exponent < 0 else f"{2**exponent}"
        shapes.append(box(x - 0.5, (TOP + bottom) / 2, 1, bottom - TOP, GRID))
        shapes += [text(x, y, label, "middle") for y in (TOP - 8, bottom + 16)]
    return shapes


def bar(verdict: fig.Verdict, middle: float) -> list[str]:
    is_mean = verdict.row.endswith(fig.MEAN_SUFFIX)
    shapes = [text(PLOT_LEFT - 62, middle + 4, verdict.row, "end", is_mean)]
    if math.isinf(verdict.ratio):
        return shapes + [text(PLOT_LEFT + 4, middle + 4, "not measured")]
    left, right = sorted([position(1), position(verdict.ratio)])
    return shapes + [
        text(PLOT_LEFT - 10, middle + 4, verdict.ratio_text, "end", is_mean),
        box(left, middle, right - left, BAR_HEIGHT, MISSED if verdict.missed else MET),
        target_mark(position(verdict.target), middle),
    ]


def svg(name: str, groups: list[list[fig.Verdict]]) -> str:
    """Draws one bar for each verdict on the runtime `name`, with a gap between the groups."""
    bars = []
    bottom = TOP - ROW_HEIGHT
    for verdicts in groups:
        bottom += ROW_HEIGHT
        for verdict in verdicts:
            bars += bar(verdict, bottom + ROW_HEIGHT / 2)
            bottom += ROW_HEIGHT
    height = bottom + 28
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="12" fill="{INK}">'
    )
    background = box(0, height / 2, WIDTH, height, "white")
    return "\n".join([opening, background, *legend(name), *axis(bottom), *bars, "</svg>\n"])
