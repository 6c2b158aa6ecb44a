from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pytest
from conftest import objects

import lympold

Question = dict[str, Any]


def test_a_right_engine_passes() -> None:
    found = lympold.fuzz(lympold.answer, seed=1, cases=100)
    found.assert_ok()
    assert found
    assert (found.findings, found.fits, found.questions) == ([], {}, 100)


def test_an_answer_may_hold_positions_in_any_collection() -> None:
    def engine(question: Question) -> Mapping[str, object]:
        game = lympold.Game(lympold.Position(question["position"], "english"))
        return {"positions": {play.position for play in game.plays()}}

    found = lympold.fuzz(engine, tags={"Board": "english"}, seed=1, cases=50)
    assert str(found).endswith("of 50; it gave no `outcomes`, so endings were not checked")


def test_findings_are_those_of_the_program(tmp_path: Path) -> None:
    source = Path("examples/engine.py").read_text()
    source = source.replace("end > 12", "end >= 12").replace("end] >= 2", "end] == 2")
    (tmp_path / "worse.py").write_text(source)
    module: dict[str, Any] = {"__name__": "worse"}
    exec(source, module)  # noqa: S102

    def engine(question: Question) -> Mapping[str, object]:
        positions, outcomes = zip(*sorted(module["anglicorum"](question)))
        return {"positions": positions, "outcomes": outcomes}

    found = lympold.fuzz(engine, game="anglicorum", seed=1, cases=400, keep_going=True)
    command = shlex.join([sys.executable, str(tmp_path / "worse.py")])
    flags = "--game=anglicorum", "--seed=1", "--cases=400", "--keep-going"
    assert [found] == objects("fuzz", "--engine", command, *flags)
    assert {finding.code for finding in found.findings} >= {"blocked", "own-half-stack"}
    assert not found


def test_another_reading_is_named() -> None:
    def strict(question: Question) -> Mapping[str, object]:
        return lympold.answer({**question, "tags": {"BearOff": "strict"}})

    found = lympold.fuzz(strict, game="anglicorum", seed=1)
    assert found.fits == {"BearOff": "strict"}
    assert str(found).endswith("hold it to tags={'BearOff': 'strict'}")
    assert lympold.fuzz(strict, tags=found.fits, seed=1, cases=100)


def test_an_exception_is_shrunk() -> None:
    def engine(question: Question) -> Mapping[str, object]:
        if "d4" in lympold.Position(question["position"]).pegs:
            raise KeyError("the centre")
        return lympold.answer(question)

    (finding,) = lympold.fuzz(engine, game="solitaire", seed=1).findings
    assert finding.message.startswith("the engine raised KeyError: 'the centre'\n")
    assert ", in engine\n" in finding.message
    start = finding.to_record().frames[0].position
    assert start == lympold.Position(finding.question["position"])
    assert start and "d4" in start.pegs and len(start.pegs) <= 3


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "an answer is a dict like"),
        ({"position": []}, "it has no `positions`"),
        ({"positions": [1]}, "expected a string"),
        ({"positions": [object()]}, "an answer holds text and lists, not object"),
        ({"positions": ["z9"]}, "which is not a position"),
        ({"error": "tired"}, "the engine reports an error: tired"),
    ],
)
def test_nonsense_is_a_finding(answer: Any, message: str) -> None:
    (finding,) = lympold.fuzz(lambda _: answer, game="solitaire", seed=1).findings
    assert message in finding.message


def test_an_interruption_is_no_finding() -> None:
    asked = []

    def engine(question: Question) -> Mapping[str, object]:
        asked.append(question)
        if len(asked) == 3:
            raise KeyboardInterrupt
        return {"positions": []}

    with pytest.raises(KeyboardInterrupt):
        lympold.fuzz(engine, seed=1, keep_going=True)
    assert len(asked) == 3


def test_wrong_rules_are_refused() -> None:
    with pytest.raises(lympold.Error, match="expected anglicorum or solitaire, not `chess`"):
        lympold.fuzz(lympold.answer, game="chess")
    with pytest.raises(lympold.Error, match="`cases` must be 1 or more"):
        lympold.fuzz(lympold.answer, cases=0)
    with pytest.warns(lympold.RecordWarning, match="did you mean BearOff"):
        lympold.fuzz(lympold.answer, tags={"BearOf": "strict"}, seed=1, cases=1)


def test_one_line_of_pytest_fails_with_the_record_and_its_board(tmp_path: Path) -> None:
    line = "lympold.fuzz(lambda question: {'positions': []}, seed=1).assert_ok()"
    (tmp_path / "test_mine.py").write_text(f"import lympold\ndef test_rules():\n    {line}\n")
    command = [sys.executable, "-m", "pytest"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False, text=True)
    assert done.returncode == 1
    for part in "seed 1", "the engine misses", '[Start "', "+------------------+":
        assert part in done.stdout
