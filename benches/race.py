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
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
LYMPOLD = TARGET / "release/lympold"
PEER = TARGET / "peer/release/examples/peer"
MEGABYTES = 15
GAMES = {"anglicorum": 4500, "solitaire": 50000}
ROUNDS = 9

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


def in_french(text: str) -> str:
    for english, french in [
        ("[Game ", "[Jeu "),
        ('[Start "all but', '[Départ "tout sauf'),
        ('[Board "french"', '[Plateau "français"'),
        ('[Result "stuck"', '[Résultat "perdue"'),
        (". Red   ", ". Rouge "),
        (". White ", ". Blanc "),
        ("bar/", "barre/"),
        ("/off", "/sorti"),
        (" pass", " passe"),
        (": ", " : "),
        ("*", "x"),
        ("/", "-"),
    ]:
        text = text.replace(english, french)
    text = re.sub(r"(?<=[a-g]\d)-(?=[a-g]\d)", " à ", text)
    return re.sub(r"\. (?=[a-g]\d)", ". de ", text)


def without_landings(text: str) -> str:
    """A step names only where it starts, where it hits and where it ends."""
    return re.sub(r"/\d+(?=/)", "", text)


def without_colons(text: str) -> str:
    return re.sub(r"(?m)^\d+\. \w+ +(\d)(\d)(\d):", r"\1-\2-\3", text.replace("/", "-"))


def in_one_line(text: str) -> str:
    return re.sub(r"(?<=\S)\n\d+\. ", ", ", text)


def commented(text: str) -> str:
    """One turn in five has a comment."""
    text = re.sub(r"(?m)^(\d*3\. .*)", r"\1 {perhaps the best there is}", text)
    return re.sub(r"(?m)^(\d*8\. .*)", r"\1!? ; a bold stroke", text)


def untagged(text: str) -> str:
    return re.sub(r"(?m)^\[.*\n+", "", text)


def renamed(*option: str) -> Callable[[str], str]:
    return lambda text: subprocess.check_output(
        [LYMPOLD, "fmt", *option, "-"], input=text, text=True
    )


def with_slips(text: str) -> str:
    """Every record gets a step that goes nowhere."""
    choose = random.Random(1)
    records = []
    for record in text.split("\n\n["):
        step = choose.choice(list(re.finditer(r"(?<= )(\d+/|[a-g]\d-)(\w+)", record)))
        records.append(record[: step.start(2)] + step[1][:-1] + record[step.end(2) :])
    return "\n\n[".join(records)


def forms(game: str) -> dict[str, Callable[[str], str]]:
    """The ways in which the same games are written."""
    of_the_game: dict[str, Callable[[str], str]] = (
        {
            "letters": renamed("--points", "letters"),
            "no landings": without_landings,
            "no colons": without_colons,
        }
        if game == "anglicorum"
        else {"letters": renamed("--holes", "letters"), "numbers": renamed("--holes", "numbered")}
    )
    return {
        "canonical": str,
        "titled": titled,
        "CRLF": lambda text: text.replace("\n", "\r\n"),
        "trailing blanks": lambda text: text.replace("\n", " \n"),
        **of_the_game,
        "one line": in_one_line,
        "loose": loosely_typed,
        "French": in_french,
        "commented": commented,
        "untagged": untagged,
        "illegal": with_slips,
    }


def searches(game: str) -> dict[str, list[str]]:
    """Each prints some records, and the last one all."""
    position = "red 13-14(2); white bar" if game == "anglicorum" else "all but d4"
    return {"find --position": ["--position", position], "find --unique": ["--unique"]}


def race(folder: Path, texts: dict[str, str]) -> None:
    chess = folder / "chess.pgn"
    chess.write_bytes(subprocess.check_output([PEER, "generate", str(MEGABYTES * 10**6)]))
    rows = [("chess, the peer", chess, int(subprocess.check_output([PEER, "check", chess])))]
    commands: list[tuple[Command, int]] = [([PEER, "check", chess], 0)]
    for game, text in texts.items():
        for form, write in forms(game).items():
            file = folder / f"{game}-{form}.lym"
            file.write_bytes(write(text).encode())
            rows.append((f"{game}, {form}", file, moves_in(text, game)))
            commands.append(([LYMPOLD, "check", "--jobs", "1", file], int(form == "illegal")))
    for game, text in texts.items():
        for name, options in searches(game).items():
            file = folder / f"{game}-canonical.lym"
            rows.append((f"{game}, {name}", file, moves_in(text, game)))
            commands.append(([LYMPOLD, "find", "--jobs", "1", file, *options], 0))
    timings = best(commands)
    peer_rate = rows[0][2] / timings[0].cpu
    print("\nOne thread                      MB   CPU s   million moves/s   times the peer")
    for (name, file, moves), timing in zip(rows, timings):
        rate = moves / timing.cpu
        size = file.stat().st_size / 1e6
        print(
            f"{name:28} {size:5.1f}  {timing.cpu:6.3f}   {rate / 1e6:15.1f}   {rate / peer_rate:14.2f}"
        )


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
        jobs[f"check {game}, one file"] = [
            LYMPOLD,
            "check",
            repeated(folder / f"{game}.lym", text, 10),
        ]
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
    measure: Command = ["/usr/bin/time", "-f", "%M", LYMPOLD, "check"]
    for times in [2, 20, 200]:
        file = repeated(folder / "scale.lym", text, times)
        size = file.stat().st_size / 1e6
        for name, script in [("file", '"$@" "$0"'), ("pipe", 'cat "$0" | "$@" -')]:
            started = time.perf_counter()
            result = subprocess.run(
                ["sh", "-c", script, file, *measure], capture_output=True, check=True
            )
            wall = time.perf_counter() - started
            print(
                f"{size:6.0f}  {name:5}  {wall:7.2f}  {size / wall:5.0f}   {int(result.stderr) / 1024:8.1f}"
            )


def search_memory(folder: Path) -> None:
    """No two games of a file are alike, so `--unique` has all of them to remember."""
    print("\n    MB  records  game        peak MiB  command")
    for game, count in GAMES.items():
        for times in [2, 20]:
            file = folder / "scale.lym"
            with file.open("wb") as output:
                subprocess.run(
                    [*generate(game)[:-1], str(times * count)], stdout=output, check=True
                )
            commands = [["find", *options] for options in searches(game).values()]
            for command in [*commands, ["list"], ["list", "--turns", "--csv"]]:
                measure: Command = ["/usr/bin/time", "-f", "%M", LYMPOLD, *command, file]
                peak = subprocess.run(
                    measure, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
                )
                size, mebibytes = file.stat().st_size / 1e6, int(peak.stderr) / 1024
                name = " ".join(command[:2])
                print(f"{size:6.0f}  {times * count:7}  {game:10}  {mebibytes:8.1f}  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scale", action="store_true", help="also measure up to 3 GB; needs GNU time"
    )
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
            search_memory(Path(name))


if __name__ == "__main__":
    main()
