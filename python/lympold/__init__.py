"""Check, play, solve and draw French peg solitaire and Ludus Anglicorum, and fuzz their rules.

`parse` and `read` give records, `rows` tabulates them, a `Game` is played turn by turn, and `fuzz`
tests your own rules against these.
"""

from __future__ import annotations

import inspect
import io
import json
import os
import random
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from . import _lympold
from ._lympold import Frame, Game, Play, Position, Record

__all__ = [
    "Error",
    "Examination",
    "Fields",
    "Frame",
    "Game",
    "Play",
    "Position",
    "Record",
    "RecordWarning",
    "Report",
    "Result",
    "answer",
    "example",
    "fuzz",
    "parse",
    "read",
    "rows",
]
__version__: str = _lympold.VERSION


class Error(ValueError):
    """Why something cannot be read, played, solved or drawn."""


class RecordWarning(UserWarning):
    """A file is passed over, a tag is not known, or a table lacks a part of a record."""


class Fields(dict[str, Any]):
    """An object of the program's JSON: a dict whose keys are also attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"no field {name!r} among {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Report(Fields):
    """The judgement on a record, with the fields of `lympold check --json`.

    It is true if the record has no error. A field that the JSON leaves out is `None`.
    """

    verdict: str
    turns: int
    outcome: str | None
    position: str | None
    diagnostics: list[Fields]

    def __getattr__(self, name: str) -> Any:
        if name in ("jumps", "moves", "sketch", "omitted", "spans"):
            return self.get(name)
        return super().__getattr__(name)

    def __bool__(self) -> bool:
        return self["verdict"] in ("legal", "irregular")


class Result(Fields):
    """What a search found, with the fields of its command's JSON. It prints as words."""

    _words: str
    _record: Record | None

    def to_record(self) -> Record:
        """The record whose text is the field `record`. With none, it raises `Error`."""
        if self._record is None:
            raise Error(f"there is no record to give\n\n{self}")
        return self._record

    def __str__(self) -> str:
        return self._words


class Examination(Fields):
    """What `fuzz` found, with the fields of `lympold fuzz --json`.

    It is true if there are no findings, and prints as each finding with its record and its board.
    """

    findings: list[Result]
    fits: dict[str, str] | None
    questions: int
    seed: int
    _checked_endings: bool

    def assert_ok(self) -> None:
        """Fails a test with the findings, if there are any."""
        __tracebackhide__ = True
        if not self:
            raise AssertionError(str(self))

    def __bool__(self) -> bool:
        return not self.findings

    def __str__(self) -> str:
        if self:
            caveat = "; it gave no `outcomes`, so endings were not checked"
            agrees = (
                f"seed {self.seed}\nok: the engine agrees on every question of {self.questions}"
            )
            return agrees if self._checked_endings else agrees + caveat
        told = [str(finding) for finding in self.findings]
        if self.fits is not None and any(map(_is_of_readings, self.findings)):
            told.append(f"your engine plays another reading: hold it to tags={self.fits}")
        return f"seed {self.seed}, " + "\n\n".join(told)


def parse(text: str | bytes, tags: Mapping[str, str] | None = None) -> list[Record]:
    """The records of a text, in the notation or in any layout that `lympold check` takes.

    A damaged record is still a record, whose `check()` says what is wrong; even an empty text has
    one. `tags` are given to the records that lack them. Bytes may be in any encoding.
    """
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"expected text or bytes, not {type(text).__name__}; `read` takes a path")
    return list(_records(io.BytesIO(text.encode() if isinstance(text, str) else text), "-", tags))


def read(path: str | os.PathLike[str], tags: Mapping[str, str] | None = None) -> Iterator[Record]:
    """The records of a file of any size or of a folder, one at a time.

    A folder stands for every `*.lym` below it, and every `*.csv`, `*.tsv` and `*.txt` with a game,
    in sorted order. `tags` are given to the records that lack them.
    """
    name = os.fsdecode(path)
    os.stat(name)  # A wrong path raises here, and not at the first record.
    return _read(_lympold.Files(name) if os.path.isdir(name) else [name], tags)


def example(name: str, *, lang: str = "en") -> list[Record]:
    """The records of a built-in example, such as `"lurching"` or `"croix"`."""
    return parse(_lympold.example(name, lang))


def rows(
    records: Record | str | os.PathLike[str] | Iterable[Record | str | os.PathLike[str]],
    *,
    turns: bool = False,
) -> list[dict[str, Any]]:
    """The rows of `lympold list`, or with `turns` of `list --turns`, for `pandas.DataFrame`.

    It takes a record or a path to `read`, or several of them.
    """
    if isinstance(records, Record):
        return list(json.loads(records._rows(turns)))
    several = read(records) if isinstance(records, (str, os.PathLike)) else records
    return [row for each in several for row in rows(each, turns=turns)]


def fuzz(
    function: Callable[[Any], Mapping[str, object]],
    game: str | None = None,
    tags: Mapping[str, str] | None = None,
    seed: int | None = None,
    cases: int | None = None,
    keep_going: bool = False,
) -> Examination:
    """Tests your rules against ours, and shrinks a wrong answer or an exception to one turn.

    `function` gets each question as a dict with its `game`, `tags` and `position`, and in Ludus
    Anglicorum its `side` and `roll`. It returns a dict with the `positions` that one turn can lead
    to, and if endings are to be checked their `outcomes`.

    `game` is `"anglicorum"` or `"solitaire"`; by default it is the one that `tags` belong to, or
    else both. The same `seed` gives the same `cases`, of which there are 3,000 by default. With
    `keep_going`, each kind of failure is found once.

    In a test, write `lympold.fuzz(function).assert_ok()`.
    """
    if not callable(function):
        raise TypeError(f"expected a function to fuzz, not {function!r}")
    if cases is not None and cases < 1:
        raise Error(f"`cases` must be 1 or more, not {cases}")

    def ask(question: str) -> tuple[bool, str]:
        try:
            return True, json.dumps(function(json.loads(question)), default=_as_json)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # noqa: BLE001 - even `pytest.fail()` is a finding.
            return False, _describe(error)

    seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
    text, questions, checked_endings = _lympold.examine(ask, game, tags, seed, cases, keep_going)
    found = Examination(_decode(text)[0], seed=seed)
    found["findings"] = list(map(_finding, found.findings, questions))
    found._checked_endings = checked_endings
    return found


def answer(question: Mapping[str, object]) -> Fields:
    """The right answer to a question of `fuzz`, as `lympold engine` gives it."""
    line = json.dumps(question, default=_as_json)
    return Fields(json.loads(_lympold.answer(line, bool(question.get("best")))))


_decode = json.JSONDecoder(object_hook=Fields).raw_decode


def _report(text: str) -> Report:
    return Report(_decode(text)[0])


def _result(text: str, words: str, record: Record | None) -> Result:
    result = Result(_decode(text)[0])
    caveat = result.get("caveat")
    result._words, result._record = f"{words}\nnote: {caveat}" if caveat else words, record
    return result


def _finding(fields: Result, question: str) -> Result:
    record = Record(fields.record)
    heading = f"question {fields.found_after}: {fields.message}\n  asked:  {question}"
    parts = heading, record.text, record.draw("ascii", at=0)
    finding = _result(json.dumps(fields), "\n\n".join(part.rstrip() for part in parts), record)
    vars(finding)["question"] = json.loads(question)
    return finding


def _is_of_readings(finding: Result) -> bool:
    return "roll" in finding.question


def _describe(error: BaseException) -> str:
    """The exception with its traceback, which begins at the engine."""
    below_ask = error.__traceback__ and error.__traceback__.tb_next
    summary = traceback.format_exception_only(type(error), error)[-1].strip()
    told = f"the engine raised {summary}\n" + "".join(traceback.format_tb(below_ask))
    return told.rstrip().encode(errors="backslashreplace").decode()


def _as_json(value: object) -> object:
    """Lets an answer hold positions, sets and generators."""
    if isinstance(value, Position):
        return value.text
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an answer holds text and lists, not {type(value).__name__}")


def _warn(message: str) -> None:
    """Lays the warning at the line that called the package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals is globals():
        level, frame = level + 1, frame.f_back
    warnings.warn(message, RecordWarning, stacklevel=level)


def _read(files: Iterable[str], tags: Mapping[str, str] | None) -> Iterator[Record]:
    for file in files:
        with open(file, "rb", buffering=0) as stream:
            yield from _records(stream, file, tags)


def _records(
    stream: io.RawIOBase | io.BytesIO, file: str, tags: Mapping[str, str] | None
) -> Iterator[Record]:
    # Unlike `yield from`, a loop lets other threads run between two records.
    for record in _lympold.Records(stream, file, tags):  # noqa: UP028
        yield record
