#!/usr/bin/env python3
"""A small engine for both games, to try `lympold fuzz --engine` on, or to start your own from.

    lympold fuzz --engine 'python3 examples/engine.py'

It reads one question a line and writes one answer a line; docs/fuzzing.md has the protocol.
It knows every reading, both boards and any goal.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import TypedDict

Tags = dict[str, str]
Results = list[tuple[str, str]]  # Each position with its outcome.


class Question(TypedDict):
    game: str
    tags: Tags
    position: str
    side: str  # Only Ludus Anglicorum has these two.
    roll: list[int]


# Ludus Anglicorum. Each side counts its own way: 0 is the bar, 1 its start, 25 is off.
# So one side's point p is the other's 25 - p.

Army = tuple[int, ...]
BAR, OFF = 0, 25


def place_name(place: int, side: str) -> str:
    return {BAR: "bar", OFF: "off"}.get(place) or str(place if side == "red" else 25 - place)


def read_army(text: str) -> Army:
    side, *piles = text.split()
    parts = (pile.rstrip(")").partition("(") for pile in piles)
    counts = {name: int(count or 1) for name, _, count in parts}
    return tuple(counts.get(place_name(place, side), 0) for place in range(26))


def write_army(army: Army, side: str) -> str:
    piles = (f"{place_name(place, side)}({men})" for place, men in enumerate(army) if men)
    return " ".join([side, *piles])


def can_go(own: Army, enemy: Army, start: int, die: int, tags: Tags) -> bool:
    end = start + die
    if own[BAR] and start != BAR:
        return False
    if end >= OFF:
        return not any(own[:19]) and (end == OFF or not any(own[:start]))
    if enemy[25 - end] >= 2:
        return False
    if start == BAR:
        return not own[end] or tags.get("Entry") == "own"
    return not own[end] or end > 12


def movers(own: Army, enemy: Army, die: int, tags: Tags) -> list[int]:
    starts = [start for start in range(OFF) if own[start] and can_go(own, enemy, start, die, tags)]
    if any(own[:19]) or tags.get("BearOff") == "free":
        return starts
    if tags.get("BearOff") == "strict":
        return [start for start in starts if not any(own[:start])]
    return starts[:1]


def move(own: Army, enemy: Army, start: int, die: int) -> tuple[Army, Army]:
    end, moved, hit = min(start + die, OFF), list(own), list(enemy)
    moved[start] -= 1
    moved[end] += 1
    if end != OFF and hit[25 - end] == 1:
        hit[25 - end] = 0
        hit[BAR] += 1
    return tuple(moved), tuple(hit)


def is_shut_out(own: Army, enemy: Army, tags: Tags) -> bool:
    return own[BAR] > 0 and not any(can_go(own, enemy, BAR, die, tags) for die in range(1, 7))


def win(own: Army, enemy: Army, tags: Tags) -> str | None:
    if own[OFF] == 15:
        return "bear-off"
    lympolding = tags.get("Lympolding")
    is_figure = min(own[13:18]) >= 2 and enemy[:7] == (1,) * 7 and sum(enemy[13:]) == 8
    if is_figure and lympolding != "off" and tags.get("Entry") != "own":
        return "lurching" if own[18] else "lympolding"
    if lympolding == "shut-out" and is_shut_out(enemy, own, tags):
        return None if is_shut_out(own, enemy, tags) else "lympolding"
    return None


def outcome(red: Army, white: Army, tags: Tags) -> str:
    sides = [("red", red, white), ("white", white, red)]
    for side, own, enemy in sides:
        if how := win(own, enemy, tags):
            return f"{side} by {how}"
    can_move = any(movers(own, enemy, die, tags) for _, own, enemy in sides for die in range(1, 7))
    return "unfinished" if can_move else "draw"


def turn_ends(mover: Army, other: Army, roll: list[int], tags: Tags) -> set[tuple[Army, Army]]:
    """Plays one die after another. A turn ends when it is stuck, and may end when it has won."""
    wins: set[tuple[Army, Army]] = set()
    stuck: set[tuple[Army, Army]] = set()
    states = {(mover, other, tuple(sorted(roll)))}
    while states:
        if tags.get("DiceUse") == "most":
            stuck.clear()  # Some play has used more dice than those.
        later: set[tuple[Army, Army, tuple[int, ...]]] = set()
        for own, enemy, dice in states:
            moves = {
                (*move(own, enemy, start, die), dice[:index] + dice[index + 1 :])
                for index, die in enumerate(dice)
                for start in movers(own, enemy, die, tags)
            }
            later |= moves
            if not moves:
                stuck.add((own, enemy))
            if win(own, enemy, tags):
                wins.add((own, enemy))
        states = later
    return stuck if tags.get("EarlyWin") == "no" else stuck | wins


def anglicorum(question: Question) -> Results:
    red, white = map(read_army, question["position"].split(";"))
    tags, roll = question["tags"], question["roll"]
    if question["side"] == "red":
        ends = turn_ends(red, white, roll, tags)
    else:
        ends = {(enemy, own) for own, enemy in turn_ends(white, red, roll, tags)}
    return [
        (f"{write_army(red, 'red')}; {write_army(white, 'white')}", outcome(red, white, tags))
        for red, white in ends
    ]


# Solitaire. A position is the set of its pegs' names.

Pegs = frozenset[str]


def holes(tags: Tags) -> Pegs:
    cross = {x + y for x in "abcdefg" for y in "1234567" if x in "cde" or y in "345"}
    return frozenset(cross if tags.get("Board") == "english" else cross | {"b2", "f2", "b6", "f6"})


def read_pegs(text: str, board: Pegs) -> Pegs:
    names = frozenset(text.split())
    return board - names if text.startswith("all but") else names


def jump_ends(pegs: Pegs, board: Pegs) -> Iterator[Pegs]:
    for peg in pegs:
        for right, down in (1, 0), (-1, 0), (0, 1), (0, -1):
            over, to = (chr(ord(peg[0]) + n * right) + str(int(peg[1]) + n * down) for n in (1, 2))
            if over in pegs and to in board and to not in pegs:
                yield pegs - {peg, over} | {to}


def solitaire(question: Question) -> Results:
    board, goal = holes(question["tags"]), question["tags"].get("Goal", "one")

    def judge(pegs: Pegs) -> str:
        if len(pegs) == 1 if goal == "one" else pegs == read_pegs(goal, board):
            return "solved"
        return "unfinished" if any(jump_ends(pegs, board)) else "stuck"

    ends = jump_ends(read_pegs(question["position"], board), board)
    return [(" ".join(sorted(end)), judge(end)) for end in ends]


def main() -> None:
    for line in sys.stdin:
        question: Question = json.loads(line)
        results = anglicorum(question) if question["game"] == "anglicorum" else solitaire(question)
        answer = {"positions": [end for end, _ in results], "outcomes": [how for _, how in results]}
        print(json.dumps(answer), flush=True)  # Without the flush, the answer would never arrive.


if __name__ == "__main__":
    main()
