#!/usr/bin/env python3
"""Races the Python package against python-chess, and prints the ratios.

It needs both installed. python-chess is under the GPL, and nothing that ships depends on it.
docs/performance.md has the method.
"""

from __future__ import annotations

import io
import random
import time
from collections.abc import Callable
from functools import partial

import chess
import chess.pgn
import lympold

ROUNDS = 9
# About the length of a real game.
LONGEST_CHESS_GAME = 80
GAMES = {"chess": 60, "anglicorum": 100, "solitaire": 2000}
# A text is replayed so many times over, to take about as long as that of chess.
COPIES = 10
ROLLS = [f"{a}{b}{c}" for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]


def play_chess(played: list[chess.Board]) -> int:
    """Plays random games into `played`, and counts the moves that it has listed."""
    choose, listed = random.Random(1).choice, 0
    played.clear()
    for _ in range(GAMES["chess"]):
        board = chess.Board()
        while len(board.move_stack) < LONGEST_CHESS_GAME and (moves := list(board.legal_moves)):
            listed += len(moves)
            board.push(choose(moves))
        played.append(board)
    return listed


def play(name: str, played: list[lympold.Game]) -> int:
    choose, listed, has_dice = random.Random(1).choice, 0, name == "anglicorum"
    opening = lympold.Game(name)
    played.clear()
    for _ in range(GAMES[name]):
        game = opening.copy()
        while plays := game.plays(choose(ROLLS) if has_dice else None):
            listed += len(plays)
            game.push(choose(plays))
        played.append(game)
    return listed


def replay_chess(text: str, moves: int) -> int:
    """`BoardBuilder` checks each move and builds no tree, which is python-chess's quickest way."""
    file = io.StringIO(text)
    while chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder) is not None:
        pass
    return moves


def check(text: str, moves: int) -> int:
    if not all(record.check().verdict == "legal" for record in lympold.parse(text)):
        raise SystemExit("a game is not legal")
    return moves


def frames(text: str, moves: int) -> int:
    records = lympold.parse(text)
    while records:
        if records.pop().frames[-1].outcome == "unfinished":
            raise SystemExit("a game is not whole")
    return moves


def moves_in(text: str, name: str) -> int:
    """Dice played, or jumps. A game writes every landing."""
    if name == "solitaire":
        return text.count("-")
    return text.count("/") + text.count("(2)") + 2 * text.count("(3)")


def race(heading: str, runners: dict[str, Callable[[], int]]) -> None:
    """They take turns, so that a busy spell of the machine falls on all alike. The peer is first."""
    rates = dict.fromkeys(runners, 0.0)
    for _ in range(ROUNDS):
        for name, run in runners.items():
            started = time.process_time()
            count = run()
            rates[name] = max(rates[name], count / (time.process_time() - started))
    peer = next(iter(rates.values()))
    print(f"\n{heading:24} million a second   times the peer")
    for name, rate in rates.items():
        print(f"{name:24} {rate / 1e6:16.3f}   {rate / peer:14.1f}")


def main() -> None:
    boards: list[chess.Board] = []
    games: dict[str, list[lympold.Game]] = {"anglicorum": [], "solitaire": []}
    print(f"python-chess {chess.__version__}")
    ours = {name: partial(play, name, played) for name, played in games.items()}
    race("Plays listed", {"python-chess": partial(play_chess, boards), **ours})

    pgn = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)
    moves = sum(len(board.move_stack) for board in boards)
    runners: dict[str, Callable[[], int]] = {"python-chess": partial(replay_chess, pgn, moves)}
    for name, played in games.items():
        text = "".join(f"{game.to_record().canonical()}\n" for game in played) * COPIES
        for replay in check, frames:
            runners[f"{name}, {replay.__name__}"] = partial(replay, text, moves_in(text, name))
    race("Moves replayed", runners)


if __name__ == "__main__":
    main()
