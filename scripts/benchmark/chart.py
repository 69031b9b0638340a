"""The ratios as an SVG bar chart, on a scale of logarithms."""

import html
import math

from workspace import Figure

LEFT, WIDTH, ROW, TOP = 260, 460, 24, 50
LEAST, MOST = 0.05, 20


def x_of(ratio: float) -> float:
    share = math.log(min(max(ratio, LEAST), MOST) / LEAST) / math.log(MOST / LEAST)
    return round(LEFT + WIDTH * share, 1)


def line(x1: float, y1: float, x2: float, y2: float, colour: str, width: int = 1) -> str:
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}"/>'


def text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{html.escape(words)}</text>'


def draw(figures: list[Figure]) -> str:
    rows = [(each, each.ratio, each.spread) for each in figures if each.ratio and each.spread]
    bottom = TOP + ROW * len(rows)
    parts = [text(10, 14, "The judge's time over its baseline's: left is faster. "
                  "Black: the range of the rounds. Red: the target.", "start")]
    for tick in (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20):
        parts += [line(x_of(tick), TOP - 6, x_of(tick), bottom, "#888" if tick == 1 else "#ddd"),
                  text(x_of(tick), TOP - 14, f"{tick:g}", "middle")]
    for number, (figure, ratio, (least, most)) in enumerate(rows):
        y = TOP + ROW * number + ROW // 2
        parts += [text(LEFT - 8, y, figure.name, "end"),
                  line(x_of(1), y, x_of(ratio), y, "#d98324" if figure.met is False else "#6aa6d8",
                       14),
                  line(x_of(least), y, x_of(most), y, "#000"),
                  text(LEFT + WIDTH + 44, y, f"{ratio:.2f}", "end")]
        if figure.most_allowed:
            x = x_of(figure.most_allowed)
            parts.append(line(x, y - 10, x, y + 10, "#c22", 2))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 54}" '
            f'height="{bottom + 10}" font-family="sans-serif" font-size="13">\n'
            '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n")
