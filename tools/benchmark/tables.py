"""Figures as Markdown."""

import math


def rounded(number: float) -> str:
    """To three digits or the units, without an exponent."""
    return f"{number:.{max(0, 2 - math.floor(math.log10(number)))}f}" if number else "0"


def table(heads: list[str], rows: list[list[str]]) -> str:
    rule = ["---"] + ["--:"] * (len(heads) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, rule, *rows])
