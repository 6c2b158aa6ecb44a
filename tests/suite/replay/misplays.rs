//! Illegal turns that stood, and draws by agreement.

use lympold::anglicorum::Side;
use lympold::diagram::{Options, Selection, Sheet};
use lympold::repair::{RepairStatus, repair};
use lympold::{
    Address, Code, Command, Editor, Formatter, Language, Outcome, Points, Record, Severity, Verdict,
};

use crate::program::{files, run, run_in};

const PILE: &str = "[Game \"anglicorum\"]\n[Notation \"2\"]\n\n\
    1. Red   665: 1/7(2) 1/6 (sic) {position: red 1(12) 6 7(2); white 24(15)}\n\
    2. White 111: 24/21\n3. Red   621: 7/13 7/9 1/2\n";

fn record(turns: &str) -> Record {
    format!("[Game \"anglicorum\"]\n{turns}").parse().unwrap()
}

fn found(record: &Record) -> Vec<(Severity, Code)> {
    record.check().diagnostics().iter().map(|found| (found.severity(), found.code())).collect()
}

#[test]
fn the_men_move_as_written_and_the_broken_rule_is_a_warning() {
    for (turns, code, position) in [
        ("543: 1/14 (sic)", Code::WrongDistance, "red 1(14) 14; white 24(15)"),
        ("665: 1/7(2) 1/6(sic)", Code::OwnHalfStack, "red 1(12) 6 7(2); white 24(15)"),
        ("665: pass ( SIC )", Code::DiceUnplayed, "red 1(15); white 24(15)"),
        ("65: 1/12 {Two dice.} (sic).", Code::BadRoll, "red 1(14) 12; white 24(15)"),
        ("665: 7/3 1/7 (sic)", Code::WrongDirection, "red 1(14) 3; white 24(15)"),
        ("666: 1/13(2) (sic)", Code::WrongDistance, "red 1(13) 13(2); white 24(15)"),
        ("665: 1/18 Red 111: 1/4 (sic)", Code::WrongSide, "red 1(13) 4 18; white 24(15)"),
        (
            "665: 1/18 611: 24/18*/16 111: 1/4 (sic)",
            Code::MustEnter,
            "red bar 1(13) 4; white 24(14) 16",
        ),
        (
            "665: 1/18 111: 24/21 611: 18/24/off 1/2 (sic)",
            Code::Blocked,
            "red 1(13) 2 off; white 24(14) 21",
        ),
        (
            "[Start \"red off(15); white 2(15)\"] White 111: 2/1(3) (sic)",
            Code::GameOver,
            "red off(15); white 2(12) 1(3)",
        ),
    ] {
        let (record, report) = (record(turns), record(turns).check());
        assert_eq!(found(&record), [(Severity::Warning, code)], "{turns}");
        assert_eq!(report.verdict(), Verdict::Irregular, "{turns}");
        assert_eq!(report.position().unwrap().to_string(), position, "{turns}");
        let again = Record::from_json(&record.to_json().unwrap()).unwrap();
        assert_eq!(again.text(), record.canonical().unwrap());
        assert_eq!(again.check().position(), report.position());
    }
}

#[test]
fn what_the_board_forbids_stays_an_error() {
    for (turns, code) in [
        ("665: 2/19 (sic)", Code::NoMan),
        ("665: 1/24 (sic)", Code::Blocked),
        ("665: 1/19* (sic)", Code::FalseHit),
        ("665: 1/? (sic)", Code::Illegible),
        ("[Start \"red off(15); white 2 off(14)\"] White 211: 2/off (sic)", Code::GameOver),
        ("665: 1/19 (sic) (sic)", Code::Syntax),
    ] {
        assert_eq!(record(turns).check().first_error().map(|it| it.code()), Some(code), "{turns}");
    }
}

#[test]
fn play_goes_on_from_a_pile_and_later_faults_are_errors() {
    assert_eq!(PILE.parse::<Record>().unwrap().check().verdict(), Verdict::Irregular);
    let blocked: Record = format!("{PILE}4. White 111: 21/19").parse().unwrap();
    assert_eq!((blocked.check().verdict(), blocked.check().turns()), (Verdict::Illegal, 3));
    let held = record("665: 1/7(2) 1/6 (sic) 665: 24/7");
    assert_eq!(held.check().first_error().unwrap().code(), Code::Blocked);
}

#[test]
fn after_a_turn_out_of_turn_the_other_side_plays() {
    let record = record("665: 1/18 Red 111: 1/4 (sic) 111: 24/21");
    assert!(record.canonical().unwrap().ends_with("(sic)\n3. White 111: 24/21\n"));
    let replay = record.replay().unwrap();
    assert!(replay.frames()[2].is_misplay() && !replay.last().is_misplay());
    let mut game = replay.frames()[1].state();
    game.play("Red 111: 1/4 (sic)").unwrap();
    assert_eq!(game.to_play(), Some(Side::White));
}

#[test]
fn an_irregular_record_passes_unless_the_check_is_strict() {
    let checked = run("check -", PILE);
    assert!(checked.out.ends_with("1 record, irregular: 3 turns, unfinished; 1 warning\n"));
    assert_eq!((checked.status, run("check --strict -", PILE).status), (0, 1));
    let json = run("check --json -", PILE).json();
    assert_eq!(json["verdict"], "irregular");
    assert_eq!(json["diagnostics"][0]["severity"], "warning");
    let readings = run("readings --json -", PILE);
    assert_eq!(readings.json()["readings"][0]["verdict"], "irregular");
    assert_eq!((readings.status, run("moves - --roll 111", PILE).status), (0, 0));
}

#[test]
fn the_help_offers_sic_just_where_the_turn_would_then_stand() {
    let mut offers = 0;
    for path in files("corpus/illegal", "lym") {
        let Ok(Ok(record)) = std::fs::read_to_string(&path).map(|it| it.parse::<Record>()) else {
            continue;
        };
        let report = record.check();
        let Some(error) = report.first_error().filter(|it| it.turn().is_some()) else { continue };
        let (text, start) = (record.text(), error.span().start);
        let end = start + text[start..].find(['{', '\n']).unwrap();
        let marked: Record = format!("{} (sic)", &text[..end]).parse().unwrap();
        let is_offered = error.help(Language::English).is_some_and(|help| help.contains("(sic)"));
        assert_eq!(
            is_offered,
            marked.check().verdict() == Verdict::Irregular,
            "{}",
            path.display()
        );
        offers += usize::from(is_offered);
    }
    assert!(offers >= 10, "{offers}");
}

#[test]
fn repair_mends_other_turns_and_leaves_a_marked_one_alone() {
    let repaired = |text: &str| repair(&text.parse().unwrap(), Language::English).unwrap();
    assert_eq!(repaired(PILE).record().text(), PILE);
    let mended = repaired(&PILE.replace("24/21", "24/20"));
    assert_eq!(mended.status(), RepairStatus::Repaired);
    assert!(mended.mending().changes().iter().map(|change| change.address().turn()).eq([Some(2)]));
    assert!(mended.record().text().contains("1/7(2) 1/6 (sic) {position"));
    for hopeless in ["665: 2/18 (sic)", "665: 1/? (sic)"] {
        assert_eq!(repaired(hopeless).status(), RepairStatus::NoneFound);
    }
}

#[test]
fn a_misplay_is_drawn_and_written_in_any_coordinates() {
    let record = record("665: 1/18 661: 24/18 (sic)");
    let text = Formatter::new().expand(true).points(Points::Letters).format(&record);
    assert!(text.text().ends_with("2. White 661: &/s* (sic)\n"), "{}", text.text());
    let replay = record.replay().unwrap();
    let sheet = Sheet::of_frame(replay.last(), Options::new().points(Points::Letters));
    assert!(sheet.to_ascii().starts_with("2. White 661: &/s (sic)\n"));
    assert_eq!(sheet.to_svg().matches("class=\"arrow\"").count(), 1);
}

#[test]
fn only_a_game_that_goes_on_is_drawn_by_agreement() {
    for result in ["[Result \"draw by agreement\"]", "[Résultat \"nulle par accord\"]"] {
        let agreed = record(&format!("{result}\n\n1. Red   665: 1/18\n"));
        assert_eq!(agreed.check().outcome(), Some(Outcome::DrawByAgreement));
        assert!(agreed.canonical().unwrap().contains("[Notation \"2\"]"));
    }
    let won = record("[Result \"draw by agreement\"]\n[Start \"red off(15); white 2(15)\"]");
    assert_eq!(found(&won), [(Severity::Error, Code::WrongResult)]);
    let solitaire: Record = "[Result \"draw by agreement\"]\nd2-d4".parse().unwrap();
    assert!(solitaire.check().has(Code::BadTag));
}

#[test]
fn a_misplay_and_a_draw_are_taken_back() {
    let (mut editor, start) = (Editor::new(record("")), Address::of_turn(0));
    editor.play("665: 1/19 (sic)", None).unwrap();
    assert!(editor.record().canonical().unwrap().contains("[Notation \"2\"]"));
    editor.run(&start, &Command::TakeBack).unwrap();
    editor.run(&start, &Command::Draw).unwrap();
    assert!(editor.play("665: 1/18", None).is_err());
    editor.run(&start, &Command::TakeBack).unwrap();
    assert_eq!(editor.text(), "[Game \"anglicorum\"]\n");
}

#[test]
fn the_prompt_takes_a_misplay_and_a_draw() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "665: 1/19\n665\n1/19 (sic)\ndraw\n";
    let session = run_in(folder.path(), "record --game anglicorum game.lym", typed);
    assert!(session.out.contains("write `(sic)`") && session.out.contains("drawn by agreement"));
    assert_eq!(
        std::fs::read_to_string(folder.path().join("game.lym")).unwrap(),
        "[Game \"anglicorum\"]\n[Result \"draw by agreement\"]\n\n\
         1. Red   665: 1/19 (sic)\n"
    );
}

/// Steps between any places, most of which start where the side to play has a man.
fn wild_turn(editor: &Editor, random: &mut fastrand::Rng) -> String {
    let frame = editor.replay().unwrap().last();
    let side = frame.to_play().filter(|_| random.u8(..8) > 0).unwrap_or(Side::Red);
    let piles: Vec<_> = frame.men().unwrap().piles(side).collect();
    let mut turn = format!("{side} {}:", random.u16(11..777));
    for _ in 0..random.u8(1..4) {
        turn += &format!(" {}", random.choice(&piles).unwrap().0);
        for _ in 0..random.u8(1..3) {
            turn += &match random.u8(0..=25) {
                0 => "/bar".to_owned(),
                25 => "/off".to_owned(),
                point => format!("/{point}"),
            };
        }
    }
    turn + " (sic)"
}

#[test]
fn whatever_stands_keeps_its_men_and_can_be_written_drawn_and_played_on() {
    let (mut random, mut stood) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..12 {
        let mut editor = Editor::new(record(""));
        for _ in 0..15 {
            stood += usize::from(editor.play(&wild_turn(&editor, &mut random), None).is_ok());
            let game = editor.state().unwrap();
            let men = editor.replay().unwrap().last().men().unwrap();
            assert_eq!(men.to_string().parse().ok(), Some(men), "no point is shared");
            assert_eq!(
                Side::BOTH.map(|side| men.piles(side).map(|pile| pile.1).sum::<u8>()),
                [15; 2]
            );
            for play in game.plays(Some("631".parse().unwrap())).unwrap() {
                let mut after = game;
                after.play(&format!("631: {play}")).unwrap();
                assert_eq!(after.position(), play.after().position());
            }
        }
        let (record, end) = (editor.record(), editor.state().unwrap().position());
        assert_eq!(
            Record::from_json(&record.to_json().unwrap()).unwrap().text(),
            record.canonical().unwrap()
        );
        let renamed = Formatter::new().points(Points::Own).format(record);
        assert_eq!(renamed.text().parse::<Record>().unwrap().check().position(), Some(end));
        let sheet =
            Sheet::of_replay(editor.replay().unwrap(), Options::new().select(Selection::Every));
        assert!(!sheet.to_svg().contains("NaN") && sheet.to_ascii().contains("(sic)"));
    }
    assert!(stood > 100, "{stood}");
}

#[test]
fn a_sic_in_another_form_or_place_is_told_how_to_be_written() {
    for turns in [
        "543: 1/14 [sic]",
        "543: 1/14 sic",
        "543: 1/14 (Sic!)",
        "543: 1/14 (sic) (sic)",
        "543: 1/14 (or 543: 1/13) (sic)",
        "[Game solitaire]\nd2-d4 (sic)",
    ] {
        let told = run("check -", turns).out;
        assert!(told.contains("error[syntax]") && told.contains("write `{sic}`"), "{told}");
    }
    assert!(!run("check -", "543: 1/13 sick").out.contains("{sic}"));
}
