#!/usr/bin/env python3
"""Times every feature through the program, the library, Python and the page, on one core.

It builds the program and the library. It times Python if the package is installed, and the page if
it is built and Playwright is installed. docs/performance.md has the method.
"""

import argparse
import importlib
import importlib.util
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from race import ROOT, loosely_typed, titled, with_slips

SEED = "2027"
ROUNDS = 5
# A job that has taken so many seconds in all is not run again.
PATIENCE = 2

# It gives the seconds that one run takes, or None if that build cannot do the job.
Runner = Callable[[], float | None]


@dataclass
class Feature:
    """In `command`, SIZE stands for `small` or `large`, and {a|b} for a word that goes by the size."""

    name: str
    command: str
    job: str | None = None

    def arguments(self, size: str) -> list[str]:
        chosen = re.sub(r"\{(.*?)\|(.*?)\}", r"\1" if size == "small" else r"\2", self.command)
        return chosen.replace("SIZE", size).split()


def in_both_games(name: str, command: str, job: str | None = None) -> list[Feature]:
    games = {"dice": "anglicorum", "jumps": "solitaire"}
    return [
        Feature(f"{name}, {moves}", command.replace("GAME", game), job)
        for moves, game in games.items()
    ]


FEATURES = [
    *in_both_games("check", "check SIZE-GAME.lym", "check"),
    *in_both_games("check with slips", "check SIZE-GAME-slips.lym", "check"),
    *in_both_games("check with a turn left out", "check SIZE-GAME-lost-slips.lym", "check"),
    *in_both_games("check loose spelling", "check SIZE-GAME-loose.lym", "check"),
    Feature("import pastes", "check SIZE-pastes.lym", "check"),
    Feature("import scoresheets", "check SIZE-sheets.lym", "check"),
    *in_both_games("fmt", "fmt SIZE-GAME.lym", "format"),
    *in_both_games("fmt loose spelling", "fmt SIZE-GAME-loose.lym", "format"),
    *in_both_games("to JSON", "convert --to json SIZE-GAME.lym", "to_json"),
    *in_both_games("from JSON", "convert --to lym SIZE-GAME.json", "from_json"),
    *in_both_games("list --turns", "list --turns --csv SIZE-GAME.lym"),
    Feature("list --standings", "list --standings SIZE-sheets.lym"),
    Feature("find --unique", "find --unique SIZE-anglicorum.lym"),
    Feature("readings", "readings {opening|small-anglicorum}.lym"),
    *in_both_games("repair", "repair --all {small|some}-GAME-slips.lym", "repair"),
    Feature("show as SVG", "show --all --format svg {small|some}-anglicorum.lym", "draw"),
    *[
        Feature(f"show as {name}", f"show --format {name.lower()} {{|--every}} small-solitaire.lym")
        for name in ["ASCII", "HTML", "PDF"]
    ],
    Feature("an article", "show --format html SIZE.md"),
    Feature("solve", "solve {croix|french}.lym", "solve"),
    Feature("solve --shortest", "solve --shortest {croix|english}.lym"),
    Feature("solve --shortest, French", "solve --shortest {triolet|french}.lym"),
    Feature("solve --finishes", "solve --finishes {croix|french}.lym"),
    Feature("solve --count", "solve --count {croix|triolet}.lym"),
    Feature("solve --review", "solve --review {croix|small-solitaire}.lym"),
    Feature("exact chances", "solve --for red --by figure --at 2 --within {1|3} lurching.lym"),
    Feature("analyse", "analyse {opening|small-anglicorum}.lym", "analyse"),
    *in_both_games("generate", "generate --game GAME --seed 1 --count {1|2000}"),
    Feature("simulate", "simulate --game anglicorum --seed 1 --count {1|5000}"),
    Feature("perft", "perft --game solitaire --depth {2|9}"),
    Feature("fuzz", "fuzz --seed 1 --cases {10|1000}"),
]


def as_paste(record: str) -> str:
    def pair(square: re.Match[str]) -> str:
        return f"({int(square[2]) - 1}, {ord(square[1]) - ord('a')})"

    turns = re.sub(r"(?m)^\[.*\n", "", record).replace("-", " -> ")
    turns = re.sub(r"(?m)^(\d+)\. ", r"Move \1: ", re.sub(r"([a-g])(\d)", pair, turns))
    return f'[Game "solitaire"]\n{turns}\n'


def as_sheet(record: str) -> str:
    turns = re.findall(r"(?m)^(\d+)\. (\w+) +(\d+): (.*)", record)
    rows = [
        f"{n},{'Owl' if side == 'Red' else 'Wren'},{dice},{play}" for n, side, dice, play in turns
    ]
    return "\n".join(['[Game "anglicorum"]', "Turn,Player,Dice,Moves", *rows, "\n"]).replace(
        "/", "-"
    )


def write_inputs(program: Path) -> None:
    """Into the current folder. Each record has a title of its own, as in a real collection."""

    def output(*arguments: str) -> str:
        return subprocess.check_output([program, *arguments], text=True)

    files = {"lurching": output("example", "lurching-two-and-six")}
    for name, board, start in [("french", "french", "c1"), ("english", "english", "d4")]:
        files[name] = f'[Game "solitaire"]\n[Board "{board}"]\n[Start "all but {start}"]\n'
    for name in ["croix", "triolet"]:
        files[name] = f'[Game "solitaire"]\n[Problem "{name}"]\n'
    for game, many in [("anglicorum", 1500), ("solitaire", 16000)]:
        for size, count in [("small", 1), ("some", 20), ("large", many)]:
            text = titled(output("generate", "--game", game, "--seed", SEED, "--count", str(count)))
            files[f"{size}-{game}"] = text
            files[f"{size}-{game}-slips"] = with_slips(text)
            files[f"{size}-{game}-lost-slips"] = re.sub(r"(?m)^9\. .*\n", "", text)
            files[f"{size}-{game}-loose"] = loosely_typed(text)
            records = text.split("\n\n[Game")[:200]
            name, write = ("sheets", as_sheet) if game == "anglicorum" else ("pastes", as_paste)
            files[f"{size}-{name}"] = "".join(write(f"[{record}") for record in records)
    files["opening"] = re.sub(r"\[Result.*\n", "", files["small-anglicorum"].split("\n7. ")[0])
    for name, text in files.items():
        Path(f"{name}.lym").write_bytes(text.encode())
    for size, count in [("small", 1), ("large", 100)]:
        Path(f"{size}.md").write_text(f"Some words.\n\n```lym\n{files['lurching']}```\n\n" * count)
        for game in ["anglicorum", "solitaire"]:
            json = output("convert", "--to", "json", f"{size}-{game}.lym")
            Path(f"{size}-{game}.json").write_text(json)


def build(tree: Path) -> tuple[Path, Path]:
    """The program of a checkout, and `library.rs` on its library."""
    cargo = ["cargo", "build", "--release", "--quiet", "--target-dir"]
    subprocess.run([*cargo, "target", "--locked"], cwd=tree, check=True)
    package = tree / "target/library"
    (package / "src").mkdir(parents=True, exist_ok=True)
    shutil.copy2(ROOT / "benches/library.rs", package / "src/main.rs")
    shutil.copy(tree / "Cargo.lock", package)
    (package / "Cargo.toml").write_text(
        '[package]\nname = "library"\nedition = "2024"\n[workspace]\n'
        '[dependencies]\nlympold = { path = "../..", default-features = false }\n'
        '[profile.release]\nlto = "fat"\ncodegen-units = 1\n'
    )
    subprocess.run([*cargo, "target"], cwd=package, check=True)
    return tree / "target/release/lympold", package / "target/release/library"


def run_program(program: Path, arguments: list[str]) -> float | None:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([program, *arguments], stdout=quiet, stderr=quiet)
    _, ended, usage = os.wait4(process.pid, 0)
    # Only a record with a slip or a lost game may fail, and no time is given for a job that was not done.
    may_fail = "slips" in arguments[-1] or "--review" in arguments
    is_done = os.waitstatus_to_exitcode(ended) in ([0, 1] if may_fail else [0])
    return usage.ru_utime + usage.ru_stime if is_done else None


def run_library(library: Path, job: str, file: str) -> float | None:
    """The searches have changed their interface, so no one program builds on both libraries."""
    if job in ["solve", "analyse"]:
        return None
    return float(subprocess.check_output([library, job, file]))


def run_python(job: str, file: str) -> float | None:
    methods: dict[str, Callable[[Any], object]] = {
        "check": lambda record: record.check(),
        "format": lambda record: record.canonical(),
        "repair": lambda record: record.repair(),
        "solve": lambda record: record.solve(),
        "analyse": lambda record: record.analyse(),
        "draw": lambda record: record.draw("svg"),
    }
    if job not in methods or not importlib.util.find_spec("lympold"):
        return None
    parse, text = importlib.import_module("lympold").parse, Path(file).read_text()
    started = time.process_time()
    for record in parse(text):
        methods[job](record)
    return time.process_time() - started


def two_figures(number: float) -> str:
    return f"{float(f'{number:.2g}'):g}"


def cell(ours: float | None, theirs: float | None = None) -> str:
    if ours is None:
        return ""
    milliseconds = two_figures(ours * 1000)
    return milliseconds if theirs is None else f"{milliseconds} ({two_figures(theirs / ours)}×)"


def race(runners: list[Runner]) -> str:
    """The builds take turns, so that a busy spell of the machine falls on both alike."""
    times: list[list[float]] = [[] for _ in runners]
    for _ in range(ROUNDS):
        for own, run in zip(times, runners):
            if sum(own) < PATIENCE and (seconds := run()) is not None:
                own.append(seconds)
    return cell(*[min(own, default=None) for own in times])


def time_features(builds: list[tuple[Path, Path]]) -> None:
    print("| Feature | Program, small | Large | Library, small | Large | Python, small | Large |")
    print("| --- " * 7 + "|")
    for feature in FEATURES:
        job, sizes = feature.job, [feature.arguments(size) for size in ["small", "large"]]
        cells = [race([partial(run_program, it, size) for it, _ in builds]) for size in sizes]
        if job:
            files = [size[-1] for size in sizes]
            cells += [race([partial(run_library, it, job, f) for _, it in builds]) for f in files]
            cells += [race([partial(run_python, job, file)]) for file in files]
        print("|", " | ".join([feature.name, *cells, *[""] * (6 - len(cells))]), "|", flush=True)


def time_pages(pages: list[Path]) -> None:
    workbench = importlib.import_module("workbench")
    print("\n| The page | Median | 95% within |\n| --- | --- | --- |")
    ours, *theirs = [workbench.measure(page) for page in pages]
    for name, times in ours.items():
        medians = [statistics.median(own) / 1000 for own in [times, *[it[name] for it in theirs]]]
        high = statistics.quantiles(times, n=20, method="inclusive")[-1] / 1000
        print(f"| {name} | {cell(*medians)} | {cell(high)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout to race")
    against = parser.parse_args().against
    trees = [ROOT, *([against.resolve()] if against else [])]
    builds, cores = [build(tree) for tree in trees], os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_inputs(builds[0][0])
        os.sched_setaffinity(0, {min(cores)})
        time_features(builds)
        os.sched_setaffinity(0, cores)
        os.chdir(ROOT)
    pages = [tree / "web/dist/lympold.html" for tree in trees]
    if pages[0].exists() and importlib.util.find_spec("playwright"):
        time_pages([page for page in pages if page.exists()])


if __name__ == "__main__":
    main()
