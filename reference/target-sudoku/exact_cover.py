"""Accepted: Sudoku as exact cover, with a bound from the score identity in editorial.md.

A move puts a digit in a cell, and is numbered 9 * cell + digit - 1. A set of moves is the bits of
one integer. A rule is a set of which exactly one move must be made.
"""
import sys
from collections import defaultdict
from functools import cache

BASE_SCORE = 2745
CENTRE = 40
# Each starts with its corner cell, which counts twice.
CORNER_BLOCKS = [(0, 1, 9, 10), (8, 7, 17, 16), (72, 73, 63, 64), (80, 79, 71, 70)]
BONUS_CELLS = [cell for cells in zip(*CORNER_BLOCKS) for cell in cells] + [CENTRE]
NINE_MOVES = 0b111_111_111


def make_rules() -> list[int]:
    rules: defaultdict[tuple[str, int, int], int] = defaultdict(int)
    for move in range(729):
        row, column, digit = move // 81, move // 9 % 9, move % 9
        box = row // 3 * 3 + column // 3
        for name in (("cell", row, column), ("row", row, digit), ("column", column, digit),
                     ("box", box, digit)):
            rules[name] |= 1 << move
    return list(rules.values())


RULES = make_rules()


@cache
def rivals(move: int) -> int:
    found = 0
    for rule in RULES:
        if rule >> move & 1:
            found |= rule
    return found ^ 1 << move


def digits_of(cell: int, allowed: int) -> int:
    return allowed >> 9 * cell & NINE_MOVES


@cache
def block_bound(cells: tuple[int, ...]) -> int:
    """Takes the digit sets of what is left of a corner block, and gives each a different digit."""
    if not cells:
        return 0
    weight = 2 if len(cells) == 4 else 1
    return max((weight * (bit + 1) + block_bound(tuple(rest & ~(1 << bit) for rest in cells[1:]))
                for bit in range(9) if cells[0] >> bit & 1), default=-BASE_SCORE)


def score_bound(allowed: int) -> int:
    return BASE_SCORE + digits_of(CENTRE, allowed).bit_length() + sum(
        block_bound(tuple(digits_of(cell, allowed) for cell in block)) for block in CORNER_BLOCKS)


def search(allowed: int, rules: list[int], best: int) -> int:
    """A move that has been made stays allowed, and its rules are dropped."""
    bound = score_bound(allowed)
    if bound <= best or not rules:
        return max(best, bound)
    choices = min((rule & allowed for rule in rules), key=int.bit_count)
    if choices.bit_count() > 1:
        # With nothing forced, deciding the cells that count tightens the bound soonest.
        bonus_choices = (allowed & NINE_MOVES << 9 * cell for cell in BONUS_CELLS)
        choices = next((each for each in bonus_choices if each.bit_count() > 1), choices)
    while choices and best < bound:
        move = choices.bit_length() - 1
        made = 1 << move
        choices ^= made
        best = search(allowed & ~rivals(move), [rule for rule in rules if not rule & made], best)
    return best


def main() -> None:
    allowed = (1 << 729) - 1
    for cell, clue in enumerate(map(int, sys.stdin.read().split())):
        if clue != 0:
            allowed &= ~rivals(9 * cell + clue - 1)
    print(search(allowed, RULES, -1))


main()
