from __future__ import annotations

import copy
import pickle
import random

import numpy
import pytest
from conftest import objects

import lympold
from lympold import Error, Game, Position, Record


def test_plays_are_those_of_moves() -> None:
    text = '[Points "letters"]\n665: a/s\n'
    plays = Game(Record(text)).plays("621")
    listed = [{"play": str(play), "position": play.position.text} for play in plays]
    assert listed == objects("moves", "-", "--roll=621", text=text)


def test_a_roll_may_be_text_a_number_or_dice() -> None:
    game = Game("anglicorum")
    plays = game.plays("665")
    for roll in "6-6-5", 665, (6, 6, 5), [6, 6, 5], numpy.array([6, 6, 5]), numpy.int64(665):
        assert game.plays(roll) == plays
    assert len({*plays, *game.plays(665)}) == len(plays)
    assert (plays[0].roll, plays[0].turn) == ((6, 6, 5), f"665: {plays[0]}")
    for wrong in "667", (66, 5), (6, 6), (-6, 6, 5), -665, ():
        with pytest.raises(Error, match="is not a roll"):
            game.plays(wrong)
    with pytest.raises(Error, match="needs the dice"):
        game.plays()


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("anglicorum", {}),
        ("anglicorum", {"Entry": "own", "BearOff": "strict", "First": "white", "Points": "own"}),
        ("solitaire", {}),
        ("solitaire", {"Problem": "croix"}),
        ("solitaire", {"Board": "english", "Start": "all but 17", "Holes": "numbered"}),
    ],
)
def test_a_game_is_played_written_and_taken_back(name: str, tags: dict[str, str]) -> None:
    chance, game = random.Random(1), Game(name, tags)
    positions = [game.position]
    while not game.is_over:
        roll = chance.choices(range(1, 7), k=3) if name == "anglicorum" else None
        game.push(chance.choice(game.plays(roll)))
        positions.append(game.position)
    record = game.to_record()
    assert (record.check().verdict, record.tags["Result"]) == ("legal", game.outcome)
    assert [frame.position for frame in record.frames] == positions
    while game.turns:
        assert game.position == positions.pop()
        game.pop()
    assert [game.position] == positions
    with pytest.raises(IndexError):
        game.pop()


@pytest.mark.filterwarnings("ignore::lympold.RecordWarning")
@pytest.mark.parametrize("folder", ["corpus", "examples", "tests/stored", "tests/layouts"])
def test_the_game_of_a_record_survives_pickling(folder: str) -> None:
    games = [Game(each) for each in lympold.read(folder) if each.check() and each.check().position]
    assert games
    for game in games:
        twin, position = pickle.loads(pickle.dumps((game, game.position)))
        assert (twin.position, twin.outcome, twin.to_play) == (position, game.outcome, game.to_play)
        assert len(twin.turns) == len(game.turns)
        for turn in reversed([twin.pop() for _ in game.turns]):
            twin.push(turn)
        assert twin.position == game.position


def test_the_reading_decides_the_plays() -> None:
    position = Position("red bar 1(14); white 24(15)")
    assert [str(play) for play in Game(position).plays(111)] == ["pass"]
    assert str(Game(position, {"Entry": "own"}).plays(111)[0]) == "bar/1/2/3"
    assert Game(position, {"First": "white"}).to_play == "white"
    assert Game("anglicorum", {"Dice": "two-and-six"}).plays((2, 1))[0].roll == (2, 1, 6)
    with pytest.raises(Error, match="did you mean Entry"):
        Game("anglicorum", {"Entri": "own"})
    with pytest.raises(Error, match="pile"):
        Game(Position("red 1(13) 2(2); white 24(15)"))


def test_a_wrong_turn_changes_nothing() -> None:
    game = Game("anglicorum")
    with pytest.raises(Error, match="Red cannot pile up on 7"):
        game.push("665: 1/7 1/7 1/6")
    stale = game.plays(665)[0]
    game.push("621: 1/10")
    with pytest.raises(Error, match="another position"):
        game.push(stale)
    assert (game.turns, game.to_play) == (["621: 1/10"], "white")
    with pytest.raises(Error, match="Red cannot pile up on 7"):
        Game(Record("665: 1/7 1/7 1/6"))


def test_a_play_serves_another_game_in_the_same_position() -> None:
    game = Game(Record("d2-d4"))
    other, play = Game(game.position), game.plays()[0]
    other.push(play)
    assert other.position == play.position
    assert str(other.pop()) == str(play)


def test_a_copy_goes_its_own_way() -> None:
    game = Game(Record("d2-d4"))
    for twin in game.copy(), copy.copy(game), copy.deepcopy(game):
        assert twin.pop() == "d2-d4"
    assert game.turns == ["d2-d4"]


def test_positions_are_values() -> None:
    french, english = Position("c4 d4"), Position("d4 c4", "english")
    men = Position("red bar 1(13) off; white 24(15)")
    assert len({french, Position("d4 c4"), english, men}) == 3
    for position in french, english, men:
        assert pickle.loads(pickle.dumps(position)) == position
    assert (english.pegs, repr(english)) == (["c4", "d4"], "Position('c4 d4', 'english')")
    assert men.men("red") == {"bar": 1, 1: 13, "off": 1}
    with pytest.raises(Error, match="b2"):
        Position("b2", "english")


@pytest.mark.parametrize(
    ("name", "tags", "turns"),
    [
        ("anglicorum", {}, ["665: 1/7/12 1/7", "661 24/23 24/18/12* {bold}"]),
        ("anglicorum", {"Dice": "two-and-six"}, ["65 1/7/12 1/7", "61 24/23 24/18/12*"]),
        ("solitaire", {"Problem": "croix"}, ["d5-d7 etc.", "d3-d5"]),
    ],
)
def test_turns_in_any_spelling_make_a_record(
    name: str, tags: dict[str, str], turns: list[str]
) -> None:
    game = Game(name, tags)
    for turn in turns:
        game.push(turn)
    assert game.to_record().frames[-1].position == game.position
    assert pickle.loads(pickle.dumps(game)).position == game.position


def test_a_play_is_respelt_for_a_game_with_other_names() -> None:
    game = Game("anglicorum", {"Points": "letters"})
    game.push(Game("anglicorum").plays(665)[0])
    assert game.turns == ["665: a/g/n a/f"]


@pytest.mark.parametrize("tags", [{"Board": "english"}, {"Start": "c2 d2"}])
def test_no_tag_contradicts_a_position_in_silence(tags: dict[str, str]) -> None:
    with pytest.raises(Error, match="own start and board"):
        Game(Position("b2 c2"), tags)
