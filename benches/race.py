#!/usr/bin/env python3
"""Races `lympold check` against pgn-reader with shakmaty, and prints the ratios.

It builds both, and keeps its records in a temporary folder. docs/performance.md has the method.
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
LYMPOLD = TARGET / "release/lympold"
PEER = TARGET / "peer/release/examples/peer"
MEGABYTES = 30
GAMES = {"anglicorum": 9000, "solitaire": 100000}
ROUNDS = 11

Command = list[str | Path]


@dataclass
class Timing:
    cpu: float
    wall: float


def run(command: Command, status: int) -> Timing:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        raise SystemExit(f"{command} did not exit with {status}")
    return Timing(usage.ru_utime + usage.ru_stime, time.perf_counter() - started)


def best(commands: list[tuple[Command, int]]) -> list[Timing]:
    """The commands take turns, so that a busy spell of the machine falls on all alike."""
    rounds = [[run(command, status) for command, status in commands] for _ in range(ROUNDS)]
    return [Timing(min(t.cpu for t in times), min(t.wall for t in times)) for times in zip(*rounds)]


def generate(game: str) -> Command:
    return [LYMPOLD, "generate", "--game", game, "--seed", "1", "--count", str(GAMES[game])]


def moves_in(text: str, game: str) -> int:
    """Dice played, or jumps. `generate` writes every landing."""
    if game == "solitaire":
        return text.count("-")
    return text.count("/") + text.count("(2)") + 2 * text.count("(3)")


def titled(text: str) -> str:
    """No two records have the same tags, so none can reuse what another's meant."""
    return re.sub(r'\[Game "\w+"\]\n', lambda game: f'{game[0]}[Title "{game.start()}"]\n', text)


def loosely_typed(text: str) -> str:
    text = re.sub(r"(?m)^(\d+)\. ", r"\1) ", text)
    text = re.sub(r" (\d)(\d)(\d): ", r" \1-\2-\3 : ", text.replace("/", "–"))
    text = re.sub(r"([a-g]\d)-(?=[a-g])", r"\1 → ", text)
    return text.replace("\n", "\r\n")


def with_slips(text: str) -> str:
    """Every record gets a step that goes nowhere."""
    choose = random.Random(1)
    records = []
    for record in text.split("\n\n["):
        step = choose.choice(list(re.finditer(r"(?<= )(\d+/|[a-g]\d-)(\w+)", record)))
        records.append(record[: step.start(2)] + step[1][:-1] + record[step.end(2) :])
    return "\n\n[".join(records)


def race(folder: Path, texts: dict[str, str]) -> None:
    chess = folder / "chess.pgn"
    chess.write_bytes(subprocess.check_output([PEER, "generate", str(MEGABYTES * 10**6)]))
    rows = [("chess, the peer", chess, int(subprocess.check_output([PEER, "check", chess])))]
    commands: list[tuple[Command, int]] = [([PEER, "check", chess], 0)]
    for game, text in texts.items():
        kinds = [("canonical", text, 0), ("titled", titled(text), 0), ("loose", loosely_typed(text), 0)]
        kinds.append(("illegal", with_slips(text), 1))
        for kind, records, status in kinds:
            file = folder / f"{game}-{kind}.lym"
            file.write_bytes(records.encode())
            rows.append((f"{game}, {kind}", file, moves_in(text, game)))
            commands.append(([LYMPOLD, "check", "--jobs", "1", file], status))
    timings = best(commands)
    peer_rate = rows[0][2] / timings[0].cpu
    print("\nOne thread                MB   CPU s   million moves/s   times the peer")
    for (name, file, moves), timing in zip(rows, timings):
        rate = moves / timing.cpu
        size = file.stat().st_size / 1e6
        print(f"{name:22} {size:5.1f}  {timing.cpu:6.3f}   {rate / 1e6:15.1f}   {rate / peer_rate:14.2f}")


def repeated(file: Path, text: str, times: int) -> Path:
    with file.open("wb") as output:
        output.writelines([(text + "\n").encode()] * times)
    return file


def cores(folder: Path, texts: dict[str, str]) -> None:
    jobs: dict[str, Command] = {}
    for game, text in texts.items():
        small = folder / f"small-{game}"
        small.mkdir()
        for number, record in enumerate(re.split(r"\n(?=\[Game)", text)[:20000]):
            (small / f"{number:05}.lym").write_text(record)
        jobs[f"check {game}, one file"] = [LYMPOLD, "check", repeated(folder / f"{game}.lym", text, 5)]
        jobs[f"check {game}, a file a game"] = [LYMPOLD, "check", small]
    jobs["generate"] = generate("anglicorum")
    jobs["simulate"] = [LYMPOLD, "simulate", *generate("anglicorum")[2:]]
    print("\nWall seconds                      1 job  2 jobs   speed-up")
    for name, command in jobs.items():
        one, two = best([([*command, "--jobs", count], 0) for count in "12"])
        print(f"{name:32} {one.wall:6.3f}  {two.wall:6.3f}   {one.wall / two.wall:8.2f}")


def scale(folder: Path, text: str) -> None:
    """A child inherits this script's own peak memory, so GNU time takes the measure."""
    print("\n    MB  input   wall s   MB/s   peak MiB")
    measure = ["/usr/bin/time", "-f", "%M", LYMPOLD, "check"]
    for times in [1, 10, 100]:
        file = repeated(folder / "scale.lym", text, times)
        size = file.stat().st_size / 1e6
        for name, script in [("file", '"$@" "$0"'), ("pipe", 'cat "$0" | "$@" -')]:
            started = time.perf_counter()
            result = subprocess.run(["sh", "-c", script, file, *measure], capture_output=True, check=True)
            wall = time.perf_counter() - started
            print(f"{size:6.0f}  {name:5}  {wall:7.2f}  {size / wall:5.0f}   {int(result.stderr) / 1024:8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", action="store_true", help="also measure up to 3 GB; needs GNU time")
    options = parser.parse_args()
    build = ["cargo", "build", "--release", "--locked", "--quiet"]
    subprocess.run(build, cwd=ROOT, check=True)
    peer = ["--example", "peer", "--target-dir", str(TARGET.resolve() / "peer")]
    subprocess.run(build + peer, cwd=ROOT / "benches/peer", check=True)
    texts = {game: subprocess.check_output(generate(game), text=True) for game in GAMES}
    with tempfile.TemporaryDirectory() as name:
        race(Path(name), texts)
        cores(Path(name), texts)
        if options.scale:
            scale(Path(name), texts["anglicorum"])


if __name__ == "__main__":
    main()
