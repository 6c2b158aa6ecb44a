from __future__ import annotations

import pickle
from pathlib import Path
from xml.etree import ElementTree

import pandas
import pytest
from conftest import objects, printed

import lympold
from lympold import Error, Record, RecordWarning

passes_over = pytest.mark.filterwarnings("ignore::lympold.RecordWarning")
FOLDERS = ["corpus", "examples/season", "tests/cases", "examples/article.md"]


@passes_over
@pytest.mark.parametrize("path", FOLDERS)
def test_reports_are_those_of_check(path: str) -> None:
    assert [record.check() for record in lympold.read(Path(path))] == objects("check", path)


@passes_over
@pytest.mark.parametrize("path", FOLDERS)
def test_rows_are_those_of_list(path: str) -> None:
    assert lympold.rows(path) == objects("list", path)
    assert lympold.rows(lympold.read(path), turns=True) == objects("list", path, "--turns")


def test_rows_take_several_paths() -> None:
    paths = sorted(Path("examples/club").glob("*.lym"))
    assert lympold.rows(paths) == objects("list", *paths)


def test_rows_make_a_data_frame() -> None:
    (record,) = lympold.example("lurching")
    turns = pandas.DataFrame(lympold.rows(record, turns=True))
    assert list(turns.columns[:5]) == ["record", "turn", "side", "roll", "play"]
    assert list(turns.turn) == list(range(1, 36))


def test_a_report_has_its_fields_as_attributes() -> None:
    record = Record("665: 1/7 1/7 1/6")
    report = record.check()
    assert not report
    assert (report.verdict, report.turns, report.jumps) == ("illegal", 0, None)
    assert report.diagnostics[-1].code == "own-half-stack"
    assert record.check(lang="fr").diagnostics[-1].message.startswith("Rouge")
    assert "verdict" in dir(report)
    assert not hasattr(report, "verdit")
    assert Record("d2-d4").check()


def test_a_record_has_tags_text_and_frames() -> None:
    text = '[Jeu "jeu anglais"]\n[Red "Héron"]\n665: 1/18 {Far.} 661: 24/11\n'
    first, second = lympold.parse(text + '[Game "solitaire"]\nd2-d4')
    assert (first.text, first.tags["Red"]) == (text, "Héron")
    assert (second.number, second.line, second.tags["Start"]) == (2, 4, "all but d4")
    start, red, _ = first.frames
    assert (start.number, start.turn, start.to_play) == (0, None, "red")
    assert (red.turn, red.roll, red.comments) == ("1. Red 665: 1/18", (6, 6, 5), ["Far."])
    assert red.position == lympold.Position("red 1(14) 18; white 24(15)")
    assert first.canonical() == printed("fmt", "-", text=text)


def test_frames_stop_at_a_fault_and_a_sketch_has_no_position() -> None:
    assert len(Record("665: 1/18 661: 24/1").frames) == 2
    assert Record('[Sketch "red 13-17(2)"]').frames[0].position is None
    with pytest.raises(Error, match="expected"):
        _ = Record("665: 1/18 661: 24/").frames


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_in_any_encoding(tmp_path: Path, encoding: str) -> None:
    saved = '[Titre "Début à côté"]\r\nd2-d4\r\n'.encode(encoding)
    (tmp_path / "é.lym").write_bytes(saved)
    for record in [*lympold.read(tmp_path), *lympold.parse(saved)]:
        assert (record.tags["Title"], record.check().verdict) == ("Début à côté", "legal")


def test_what_is_left_out_is_told() -> None:
    with pytest.warns(RecordWarning, match="notes.txt: note: passed over") as caught:
        assert len(list(lympold.read("examples/season"))) == 5
    assert caught[0].filename == __file__
    with pytest.warns(RecordWarning, match="changes no rule; did you mean Dice"):
        lympold.parse("665: 1/18", {"Dices": "two-and-six"})
    with pytest.warns(RecordWarning, match="is followed for only 1 turn"):
        assert len(lympold.rows(Record("665: 1/18 661: 24/1"), turns=True)) == 1


def test_wrong_input_raises(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        lympold.read(tmp_path / "none.lym")
    with pytest.raises(Error, match=r"there is no \*.lym file"):
        list(lympold.read(tmp_path))
    (tmp_path / "lost.lym").symlink_to("nowhere")
    with pytest.raises(FileNotFoundError, match="lost.lym"):
        list(lympold.read(tmp_path))
    with pytest.raises(TypeError, match="`read` takes a path"):
        lympold.parse(tmp_path)  # type: ignore[arg-type]
    with pytest.raises(Error, match="two-and-six"):
        lympold.parse("65: 1/18", {"Dice": "four"})
    with pytest.raises(Error, match="more than one record"):
        Record('[Game "solitaire"]\nd2-d4\n' * 2)
    with pytest.raises(Error, match="croix"):
        lympold.example("chess")


@passes_over
def test_a_pickled_record_is_judged_the_same() -> None:
    records = [record for folder in FOLDERS[:3] for record in lympold.read(folder)]
    for record in [*records, *lympold.parse("65: 1/18", {"Dice": "two-and-six"})]:
        # A pickle holds text, and so has nothing to say of an encoding.
        if all(found.code != "encoding" for found in record.check().diagnostics):
            copy, report = pickle.loads(pickle.dumps((record, record.check())))
            assert copy.check() == report == record.check()
    with pytest.raises(Error):
        pickle.dumps(lympold.parse(b"\xef\xbb\xbfd2-d4 {\xff}"))


def test_repair_is_that_of_the_program() -> None:
    text = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-?, d5-d3, d2-d4\n"
    repaired = Record(text).repair()
    assert [repaired] == objects("repair", "-", text=text)
    assert repaired.to_record().check().outcome == "solved"
    assert "`b4-?` becomes `b4-d4`" in str(repaired)
    assert pickle.loads(pickle.dumps(repaired)).to_record().text == repaired.record


def test_a_repaired_record_keeps_the_tags_that_it_was_given() -> None:
    assert Record("65: 1/?", {"Dice": "two-and-six"}).repair().to_record().check()


def test_analysis_has_the_fields_of_the_program() -> None:
    text = "665: 1/18 661: 24/11\n"
    analysis = Record(text).analyse()
    assert analysis.keys() == objects("analyse", "-", text=text)[0].keys()
    assert (len(analysis.turns), analysis.complete) == (2, True)
    assert analysis.to_record().check()
    assert not Record(text).analyse(time=0).complete
    assert Record('[Problem "croix"] d5-d7 d3-d5 c4-a4').analyse().lost_at == 3


def test_an_analysis_prints_its_caveat() -> None:
    analysis = Record("665: 1/18", {"Dice": "chosen"}).analyse()
    assert str(analysis).endswith(f"\nnote: {analysis.caveat}")


def test_solutions_are_those_of_the_program() -> None:
    (croix,) = lympold.example("croix")
    solved = croix.solve(at=2, count=True)
    assert [solved] == objects("solve", "-", "--at=2", "--count", text=croix.text)
    assert solved.to_record().check().outcome == "solved"
    assert croix.solve(at=0, shortest=True).moves == 6
    (lurching,) = lympold.example("lurching")
    flags = "--at=34", "--for=red", "--within=1", "--by=figure"
    chance = lurching.solve(at=34, side="red", within=1, by="figure")
    assert [chance] == objects("solve", "-", *flags, text=lurching.text)


def test_a_search_says_when_it_has_no_answer() -> None:
    impossible = Record('[Board "french"] [Start "all but d4"]').solve()
    assert (impossible.verdict, impossible.record) == ("impossible", None)
    with pytest.raises(Error, match="impossible"):
        impossible.to_record()
    assert Record('[Start "all but c1"]').solve(count=True, time=0.05).verdict == "unknown"


def test_a_search_refuses_what_it_cannot_answer() -> None:
    faulty = Record("665: 1/7 1/7 1/6")
    for search in faulty.analyse, faulty.solve:
        with pytest.raises(Error, match="Red cannot pile up on 7"):
            search()
    with pytest.raises(Error, match="needs `side` and `within`"):
        Record("665: 1/18").solve()
    with pytest.raises(Error, match="there is no turn 2"):
        Record("d2-d4").solve(at=2)
    with pytest.raises(Error, match="`time` must be 0 or more"):
        Record("d2-d4").solve(time=float("nan"))


@pytest.mark.parametrize("name", ["lurching", "croix"])
def test_everything_shows_as_svg_and_prints_as_ascii(name: str) -> None:
    (record,) = lympold.example(name, lang="fr")
    assert f"{record}\n" == printed("show", "-", text=record.text)
    assert record.draw(at=2, lang="fr") == printed(
        "show", "-", "--format=svg", "--at=2", "--lang=fr", text=record.text
    )
    game = lympold.Game(record.frames[2])
    for shown in record, record.frames[2], game, game.position:
        picture = ElementTree.fromstring(shown._repr_svg_() or "")
        assert picture.tag == "{http://www.w3.org/2000/svg}svg"
        assert str(shown).count("\n") > 6


def test_a_record_with_no_position_prints_the_reason() -> None:
    record = Record('[Game "chess"]')
    assert record._repr_svg_() is None
    assert "chess" in str(record)
    assert repr(record) == "<Record 1 of -, unreadable>"
    with pytest.raises(Error, match="chess"):
        record.draw()
