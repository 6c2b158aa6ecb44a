//! The editor, and a game in progress.

use lympold::anglicorum::{self, Roll};
use lympold::solitaire::{self, Jump, Problem};
use lympold::{
    Address, Code, Command, Done, Editor, Error, GameState, Outcome, Position, Record, SavedText,
    TextEdit,
};

fn editor(text: &str) -> Editor {
    Editor::new(text.parse().unwrap())
}

fn run(editor: &mut Editor, command: Command) -> Result<Done, Error> {
    let last = editor.replay().map_or(0, |replay| replay.last().number());
    editor.run(&Address::of_turn(last), &command)
}

#[test]
fn each_change_is_an_edit_that_can_be_undone_and_redone() {
    let mut editor = editor("6-6-5 : 1-12, 1-7 # déjà");
    let mut texts = vec![editor.text().to_owned()];
    let changes: [fn(&mut Editor) -> _; 6] = [
        |editor| editor.play("661: 24/11", None),
        |editor| editor.comment("é {"),
        |editor| run(editor, Command::TakeBack),
        |editor| editor.play("24/12 24/23", "661".parse().ok()),
        |editor| run(editor, Command::Caption(Some("Hit".into()))),
        |editor| run(editor, Command::Resign(None)),
    ];
    for change in changes {
        let Done { edits, .. } = change(&mut editor).unwrap();
        let before = SavedText::from(&texts.last().unwrap()[..]);
        assert_eq!(before.edited(&edits).unwrap().text(), editor.text());
        texts.push(editor.text().to_owned());
    }
    assert_eq!(editor.state().unwrap().outcome().to_string(), "white by resignation");
    for text in texts.iter().rev().skip(1) {
        editor.undo().unwrap();
        assert_eq!(editor.text(), text);
    }
    assert_eq!(editor.undo(), None);
    for text in &texts[1..] {
        editor.redo().unwrap();
        assert_eq!(editor.text(), text);
    }
    editor.undo().unwrap();
    editor.comment("Another way.").unwrap();
    assert_eq!(editor.redo(), None);
}

#[test]
fn turns_that_are_taken_back_and_played_again_keep_their_style() {
    let turns = ["665: 1/18", "661: 24/11", "111: 1/4"];
    for text in [
        "[Game anglicorum]\n\n1. 6-6-5 : 1-18   6-6-1 : 24-11\n2. 1-1-1 : 1-4\n",
        "[Game anglicorum]\n\n1. Rouge 665: 1/18\n1... Blanc 661: 24/11\n2. Rouge 111: 1/4\n",
    ] {
        for kept in 0..turns.len() {
            let mut editor = editor(text);
            for _ in kept..turns.len() {
                run(&mut editor, Command::TakeBack).unwrap();
            }
            for turn in &turns[kept..] {
                editor.play(turn, None).unwrap();
            }
            assert_eq!(editor.text(), text, "{kept}");
        }
    }
}

#[test]
fn an_illegal_record_takes_its_fix_and_nothing_else() {
    let mut editor = editor("665: 1/7 {first} (1/7 # second\n1/6)\n661: 24/11");
    let refusal = editor.play("421: 1/8", None).unwrap_err();
    let fault = refusal.diagnostic().unwrap();
    assert_eq!(fault.code(), Code::OwnHalfStack);
    run(&mut editor, Command::Fix(fault.edit().unwrap().clone())).unwrap();
    let replay = editor.replay().unwrap();
    assert!(replay.report().is_legal(), "{}", editor.text());
    assert!(replay.frames()[1].comments().eq(["first", "second"]));
    assert!(run(&mut editor, Command::Fix(TextEdit::new(500..501, ""))).is_err());
}

#[test]
fn the_result_comes_and_goes_with_the_last_turn() {
    let mut editor = editor("[Board \"french\"]\n[Start \"c4 d4\"]");
    editor.play("c4-e4", None).unwrap();
    assert_eq!(editor.record().tag("Result").as_deref(), Some("solved"));
    run(&mut editor, Command::TakeBack).unwrap();
    assert_eq!(editor.record().tag("Result"), None);
    assert!(run(&mut editor, Command::TakeBack).is_err());
}

#[test]
fn a_game_in_progress_keeps_the_reading_of_its_record() {
    let game = |tags: &str| {
        let record: Record =
            format!("{tags}\n[Start \"red bar 1(14); white 24(15)\"]").parse().unwrap();
        record.replay().unwrap().last().state()
    };
    let first_play = |game: GameState| game.plays("111".parse().ok()).unwrap()[0].to_string();
    assert_eq!(first_play(game("")), "pass");
    assert_eq!(first_play(game("[Entry \"own\"]")), "bar/1/2/3");
    assert!(game("[Dice \"two-and-six\"]").plays("111".parse().ok()).is_err());
    assert!(game("").plays(None).is_err());
}

#[test]
fn a_game_in_progress_refuses_what_is_not_its_next_turn() {
    let mut game = GameState::solitaire(Problem::Croix.start(), Problem::Croix.goal());
    let first = game.plays(None).unwrap().remove(0);
    for wrong in ["", "d5-d7, d3-d5", "d5-", "h1-h3", "d4-d6", "665: 1/18"] {
        assert!(game.play(wrong).is_err(), "{wrong}");
    }
    for turn in ["d5-d7", "d3-d5", "f4-d4-d6", "d7-d5", "b4-d4", "d5-d3", "d2-d4"] {
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome(), Outcome::Solved);
    assert!(game.make(&first).is_err());
}

#[test]
fn values_parse_serialize_and_debug_as_the_notation_writes_them() {
    fn shown<T: std::str::FromStr + serde::Serialize + std::fmt::Debug>(text: &str) -> String {
        let value: T = text.parse().ok().unwrap();
        assert_eq!(serde_json::to_value(&value).unwrap(), text);
        assert!("?!".parse::<T>().is_err());
        format!("{value:?}")
    }
    let men = "red 1(13) 2(2); white 24(15)";
    assert_eq!(shown::<anglicorum::Position>(men), format!("Position({men})"));
    assert_eq!(shown::<solitaire::Position>("c4 d4"), "Position(French: c4 d4)");
    assert_eq!(shown::<Position>(men), format!("Anglicorum(Position({men}))"));
    assert_eq!(shown::<Roll>("665"), "Roll(665)");
    assert_eq!(shown::<Jump>("d2-d4"), "Jump(d2-d4)");
    assert_eq!(shown::<Code>("no-peg"), "NoPeg");
}

#[test]
fn a_line_that_is_not_notation_is_never_played() {
    for start in ["[Problem \"croix\"]\nd5-d7", "d2-d4", "665: 1/18"] {
        for line in ["", "bonjour", "pass", "1.", "[Title \"x\"]", "d3-d55", "é"] {
            let mut editor = editor(start);
            assert!(editor.play(line, None).is_err(), "{line}: {}", editor.text());
            assert_eq!(editor.text(), start);
        }
    }
}

#[test]
fn a_refused_line_does_not_point_into_a_text_that_the_caller_lacks() {
    let refusal = editor("665: 1/18").play("665: 24/18* 24/18 24/19", None).unwrap_err();
    assert_eq!(refusal.to_string(), "White cannot pile up on 18");
    assert!(refusal.diagnostic().is_none());
}

#[test]
fn a_typed_roll_in_any_spelling_takes_the_place_of_the_given_one() {
    for line in ["665: 1/18", "665 1/18", "6-6-5 1/18", "Rouge 665 1/18"] {
        let mut editor = editor("[Game \"anglicorum\"]");
        editor.play(line, "321".parse().ok()).unwrap();
        assert!(editor.text().ends_with("665: 1/18\n"), "{line}");
    }
}

#[test]
fn undoing_an_edit_brings_back_whether_the_start_was_given() {
    let start = "[Start \"all but d4\"]\n";
    let mut editor = editor(&format!("{start}d2-d4"));
    run(&mut editor, Command::Fix(TextEdit::new(0..start.len(), ""))).unwrap();
    editor.undo().unwrap();
    run(&mut editor, Command::TakeBack).unwrap();
    assert_eq!(editor.record().tag("Start").as_deref(), Some("all but d4"));
}

#[test]
fn an_edit_past_the_size_limit_is_refused_and_loses_nothing() {
    let mut editor = editor("665: 1/18");
    let remark = format!("{{{}}}\n", "x".repeat(Record::MOST_BYTES));
    assert!(run(&mut editor, Command::Fix(TextEdit::new(0..0, remark))).is_err());
    assert_eq!(editor.text(), "665: 1/18");
}

#[test]
fn completion_takes_numbers_dashes_and_chains() {
    let completed = |record: &str, typed: &str| {
        let found = editor(record).complete(typed, None);
        found
            .candidates()
            .iter()
            .map(|it| format!("{}{it}", &typed[..found.start()]))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        completed("[Game \"anglicorum\"]", "1. Rouge 6 6 5 : 1-6  1-7-"),
        ["1. Rouge 6 6 5 : 1/6 1/7/13"]
    );
    let croix = "[Problem \"croix\"]\nd5-d7 d3-d5";
    assert_eq!(completed(croix, "3. f4"), ["3. f4-d4"]);
    assert_eq!(completed(croix, "f4-d4-"), ["f4-d4-d6"]);
    assert!(completed(croix, "f4-f2-").is_empty());
}
