//! The examples in the API docs of release 3b10f2d, for the items that its user docs name.
//! Those that are not marked as tests only have to compile.

#![allow(unused, clippy::all)]

#[test]
fn analyser_type() -> Result<(), lympold::Error> {
    use lympold::engine::{Analyser, Engine, Mark};
    use lympold::{Language, Record};

    let record: Record = "[Start \"red 19 23 off(13); white 1 off(14)\"]
    621: 19/21/22/off"
        .parse()?;
    let analysis = Analyser::new(Engine::new()).analyse(&record.replay()?)?;
    let turn = &analysis.turns()[0];
    assert_eq!(turn.mark(), Some(Mark::Blunder));
    assert_eq!(turn.better().map(|play| play.estimate().win()), Some(1.0));
    assert!(analysis.record(Language::English)?.text().contains("(or 1. Red 621: "));
    Ok(())
}

#[test]
fn game_analysis_type() -> Result<(), lympold::Error> {
    use lympold::engine::{Analyser, Engine};
    use lympold::{Language, Localize, Record};

    let replay = "665: 1/18 661: 24/11".parse::<Record>()?.replay()?;
    let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
    assert!(analysis.is_complete() && analysis.turns().len() == 2);
    assert!(analysis.localize(Language::French).starts_with("Analyse du moteur"));
    Ok(())
}

#[test]
fn ranking_type() -> Result<(), lympold::Error> {
    use lympold::engine::{Engine, Ranking};
    use lympold::{Language, Localize, Record};

    let replay = "665: 1/18".parse::<Record>()?.replay()?;
    let [start, first] = replay.frames() else { panic!("one turn") };
    let ranking = Ranking::new(Engine::new(), &start.state(), first.roll())?.with_played(first);
    assert!(ranking.plays().len() == 3 && ranking.played().is_some());
    assert!(ranking.localize(Language::English).contains("1/7/13/18 (played)"));
    Ok(())
}

#[test]
fn side_summary_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::anglicorum::Side;
    use lympold::engine::{Analyser, Engine};

    let replay = "665: 1/18".parse::<Record>()?.replay()?;
    let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
    assert_eq!(Side::BOTH.map(|side| analysis.summary(side).choices), [1, 0]);
    Ok(())
}

#[test]
fn turn_analysis_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::engine::{Analyser, Engine};

    let replay = "665: 1/18".parse::<Record>()?.replay()?;
    let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
    let turn = &analysis.turns()[0];
    assert!(turn.number() == 1 && turn.had_choice());
    assert_eq!(turn.better().is_some(), turn.cost() > 0.0);
    Ok(())
}

#[test]
fn baseline_function() -> Result<(), lympold::Error> {
    use lympold::anglicorum::{Position, Reading, Side};
    use lympold::engine::baseline;

    let play = baseline(&Position::opening(), Side::Red, "665".parse()?, Reading::default());
    assert_eq!(play.expect("the game goes on").to_string(), "1/7/12 1/7");
    Ok(())
}

#[test]
fn engine_module() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::engine::Engine;

    let record: Record = "[Start \"red 19 24 off(13); white 1 off(14)\"]".parse()?;
    let game = record.replay()?.last().state();
    let best = Engine::new().best(&game, "621".parse()?)?;
    assert_eq!(best.after().outcome().to_string(), "red by bear-off");
    assert_eq!(best.estimate().win(), 1.0);
    Ok(())
}

#[test]
fn engine_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::engine::Engine;

    let game = "665: 1/7/12 1/7".parse::<Record>()?.replay()?.last().state();
    let plays = Engine::new().rank(&game, "642".parse()?)?;
    assert_eq!(plays.len(), game.plays(Some("642".parse()?))?.len());
    assert!(plays[0].estimate().score() > plays[1].estimate().score());
    Ok(())
}

#[test]
fn reply_function() -> Result<(), lympold::Error> {
    use lympold::anglicorum::Dice;
    use lympold::engine::Engine;
    use lympold::{Editor, playout};

    let mut editor = Editor::new("665: 1/7/12 1/7".parse()?);
    let reply = Engine::new().reply(&editor.state()?, playout::throw(Dice::Three, 7, 1))?;
    editor.play(&reply.turn(), None)?;
    assert_eq!(editor.state()?.position(), reply.after().position());
    Ok(())
}

#[test]
fn random_games_type() -> Result<(), lympold::Error> {
    use lympold::playout::RandomGames;
    use lympold::{Outcome, Record};

    let opening: Record = "[Board \"english\"]\n[Start \"all but d4\"]".parse()?;
    let games = RandomGames::new(&opening, 1)?;
    let third = games.record(2)?;
    assert_eq!(third.check().outcome(), Some(Outcome::Stuck));
    assert_eq!(third.text(), games.record(2)?.text());
    assert_ne!(third.text(), games.record(3)?.text());
    Ok(())
}

#[test]
fn continuing_function() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::playout::RandomGames;

    let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
    let game = RandomGames::continuing(&replay, 1, 7)?.record(0)?;
    assert!(game.text().contains("Red   665: 1/7/12 1/7\n"));
    assert!(game.check().turns() > 1);
    Ok(())
}

#[test]
fn played_by_function() -> Result<(), lympold::Error> {
    use lympold::engine::Engine;
    use lympold::playout::RandomGames;

    let games = RandomGames::new(&"[Game \"anglicorum\"]".parse()?, 1)?;
    let games = games.played_by(Engine::new())?.cut_off_after(4)?;
    assert_eq!(games.simulate(0..3).cut_off(), Some(3));
    Ok(())
}

#[test]
fn playout_module() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::playout::RandomGames;

    let opening: Record = "[Game \"anglicorum\"]\n[Dice \"two-and-six\"]".parse()?;
    let games = RandomGames::new(&opening, 7)?;
    assert!(games.record(0)?.check().is_legal());
    assert_eq!(games.simulate(0..20).games(), 20);
    Ok(())
}

#[test]
fn repair_module() -> Result<(), lympold::Error> {
    use lympold::repair::{RepairStatus, repair};
    use lympold::{Language, Localize, Outcome, Record};

    let record: Record = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-?, d5-d3, d2-d4".parse()?;
    let repaired = repair(&record, Language::English)?;
    assert_eq!(repaired.status(), RepairStatus::Repaired);
    assert_eq!(repaired.report().outcome(), Some(Outcome::Solved));
    assert!(repaired.record().text().contains("b4-d4 {repaired: was b4-?}"));

    let change = &repaired.mending().changes()[0];
    assert_eq!(change.localize(Language::English), "turn 5: `b4-?` becomes `b4-d4`");
    Ok(())
}

#[test]
fn analysis_type() -> Result<(), lympold::Error> {
    use lympold::solver::{Budget, Query};
    use lympold::{Language, Localize, Record};

    let record: Record = "[Board \"french\"]\n[Start \"all but d4\"]".parse()?;
    let analysis = Query::new(&record.replay()?).ask(&Budget::default())?;
    assert!(analysis.solution().is_none() && analysis.shortage().is_none());
    assert_eq!(analysis.vacancies().count(), 16);
    assert!(analysis.localize(Language::English).starts_with("The goal is out of reach"));
    Ok(())
}

#[test]
fn budget_type() -> Result<(), lympold::Error> {
    use std::ops::ControlFlow::{Break, Continue};
    use std::time::{Duration, Instant};

    use lympold::Record;
    use lympold::solver::{self, Budget, Shortage, SolutionCount};

    let started = Instant::now();
    let budget = Budget::default().memory(500_000_000).on_progress(move |_examined| {
        if started.elapsed() < Duration::from_millis(10) { Continue(()) } else { Break(()) }
    });
    let record: Record = "[Start \"all but c1\"]".parse()?;
    let count = solver::count(&record.replay()?.last().state(), &budget)?;
    assert_eq!(count, SolutionCount::Unknown(Shortage::Cancelled));
    Ok(())
}

#[test]
fn win_query_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::anglicorum::Side;
    use lympold::solver::{Budget, WinBy, WinQuery};

    let record: Record = "[Dice \"two-and-six\"]
    [Start \"red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) 17(2); white 24 23 22 21 20 19 18 5(2) 4(6)\"]".parse()?;
    let game = record.replay()?.last().state();
    let ask =
        |turns| WinQuery::new(game, Side::Red, turns).by(WinBy::Figure).ask(&Budget::default());
    assert_eq!(ask(3)?.chance().map(ToString::to_string).as_deref(), Some("80/81"));
    assert_eq!(ask(5)?.is_forced(), Some(true));
    Ok(())
}

#[test]
fn hint_function() -> Result<(), lympold::Error> {
    use lympold::solver::{self, Budget};
    use lympold::{Language, Localize, Record};

    let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 f4-d4-d6 d7-d5 b4-d4 d5-d3".parse()?;
    let hint = solver::hint(&record.replay()?.last().state(), &Budget::default())?;
    assert_eq!(hint.localize(Language::English), "Try d2-d4.");
    assert_eq!(hint.localize(Language::French), "Essayez d2-d4.");
    Ok(())
}

#[test]
fn proof_type() -> Result<(), lympold::Error> {
    use lympold::solver::{self, Budget, ProofKind, Solvability};
    use lympold::{Language, Localize, Record};

    let record: Record = "[Start \"all but c1\"]\n[Goal \"d4\"]".parse()?;
    let state = record.replay()?.last().state();
    let Solvability::Impossible(proof) = solver::solve(&state, &Budget::default())? else {
        panic!("no game from c1 ends in the centre");
    };
    assert_eq!(proof.kind(), ProofKind::Class);
    assert!(proof.localize(Language::French).ends_with("qu'en e1, b4, e4 ou e7."));
    Ok(())
}

#[test]
fn query_type() -> Result<(), lympold::Error> {
    use lympold::solver::{Budget, Query, SolutionCount};
    use lympold::{Outcome, Record};

    let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4".parse()?;
    let analysis = Query::new(&record.replay()?).at(2).count(true).ask(&Budget::default())?;
    assert_eq!(analysis.count(), Some(SolutionCount::Exact(4)));

    let finished = analysis.finished_record()?.expect("two turns lose nothing");
    assert_eq!(finished.check().outcome(), Some(Outcome::Solved));
    Ok(())
}

#[test]
fn review_function() -> Result<(), lympold::Error> {
    use lympold::solver::{self, Budget};
    use lympold::{Language, Localize, Record};

    let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4 e4-g4".parse()?;
    let analysis = solver::review(&record.replay()?, &Budget::default())?;
    assert_eq!(analysis.review().and_then(|review| review.lost_by()), Some(3));
    assert!(analysis.localize(Language::French).starts_with("La partie a été perdue au coup 3"));
    Ok(())
}

#[test]
fn shortest_function() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::solver::{self, Budget};

    let record: Record = "[Problem \"croix\"]".parse()?;
    let analysis = solver::shortest(&record.replay()?, &Budget::default())?;
    assert!(analysis.shortest().is_some_and(|it| it.moves() == 6 && it.is_proved()));
    assert_eq!(analysis.solution().map(|it| it.moves().len()), Some(6));

    let record: Record = "[Start \"all but c1\"]".parse()?;
    let analysis = solver::shortest(&record.replay()?, &Budget::default().work(30_000))?;
    assert!(analysis.shortest().is_some_and(|it| it.at_least() < it.moves()));
    assert!(analysis.finished_record()?.is_some());
    Ok(())
}

#[test]
fn solution_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::solver::{self, Budget, Solvability};

    let record: Record = "[Start \"a4 b4 d4\"]\n[Goal \"e4\"]".parse()?;
    let state = record.replay()?.last().state();
    let Solvability::Solved(solution) = solver::solve(&state, &Budget::default())? else {
        panic!("a4 can take both");
    };
    assert_eq!(solution.to_string(), "a4-c4-e4");
    assert_eq!((solution.moves().len(), solution.jumps().count()), (1, 2));
    Ok(())
}

#[test]
fn solve_function() -> Result<(), lympold::Error> {
    use lympold::solver::{self, Budget, Solvability};
    use lympold::{Language, Localize, Record};

    let record: Record = "[Problem \"croix\"]".parse()?;
    let found = solver::solve(&record.replay()?.last().state(), &Budget::default())?;
    assert!(matches!(&found, Solvability::Solved(solution) if solution.jumps().count() == 8));
    assert!(found.localize(Language::French).starts_with("Le but est atteint en 8 sauts"));
    Ok(())
}

#[test]
fn count_function() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::solver::{self, Budget, Shortage, SolutionCount};

    let record: Record = "[Problem \"croix\"]".parse()?;
    let state = record.replay()?.last().state();
    assert_eq!(solver::count(&state, &Budget::default())?, SolutionCount::Exact(16));

    let meagre = Budget::default().work(3);
    assert_eq!(solver::count(&state, &meagre)?, SolutionCount::Unknown(Shortage::Work));
    Ok(())
}

#[test]
fn archive_module() -> Result<(), Box<dyn std::error::Error>> {
    use lympold::archive::{Query, Selector};
    use lympold::{Checker, Reader};

    let file =
        "[Red \"Héron\"]\n665: 1/18\n\n[Red \"Pie\"]\n665: 1/18\n\n[Red \"HERON\"]\n665: a-s";
    let query = Query::new().player("heron").position("red 18".parse()?).unique();
    let (mut checker, mut selector, mut found) = (Checker::new(), Selector::new(&query), vec![]);
    for (number, record) in (1..).zip(Reader::new(file.as_bytes())) {
        let entry = query.examine(&mut checker, number, record?);
        if selector.selects(&entry) {
            found.push(entry.number());
        }
    }
    assert_eq!(found, [1]);
    Ok(())
}

#[test]
fn color_mode_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::diagram::{ColorMode, Options, Sheet};

    let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
    let sheet = Sheet::of_frame(replay.last(), Options::new());
    assert!(sheet.ascii(ColorMode::Ansi).to_string().contains('\u{1b}'));
    assert_eq!(sheet.ascii(ColorMode::Plain).to_string(), sheet.to_ascii());
    Ok(())
}

#[test]
fn ascii_board_function() -> Result<(), lympold::Error> {
    use lympold::{Language, Record, diagram};

    let record: Record =
        "[Game \"anglicorum\"]\n[Start \"red bar 1(14); white 24(15)\"]".parse()?;
    let board = diagram::ascii_board(&record.replay()?.last().state(), Language::French);
    assert!(board.starts_with(" 13 14 15") && board.contains("bord : R"));
    Ok(())
}

#[test]
fn document_writer_type() -> Result<(), Box<dyn std::error::Error>> {
    use lympold::Reader;
    use lympold::diagram::{DocumentWriter, Format, Options};

    let file = "[Game \"solitaire\"]\nd2-d4\n\n[Game \"anglicorum\"]\n665: 1/7/12 1/7\n";
    let mut writer = DocumentWriter::new(Vec::new(), Format::Html, Options::new());
    for (number, record) in (1..).zip(Reader::new(file.as_bytes())) {
        writer.add(&record?.replay()?, Some(number))?;
    }
    let page = String::from_utf8(writer.finish()?)?;
    assert!(page.contains("<title>2 records</title>"));
    Ok(())
}

#[test]
fn format_type() {
    use lympold::diagram::Format;

    assert_eq!(Format::of_extension("SVG"), Some(Format::Svg));
    assert_eq!(Format::of_extension("docx"), None);
}

#[test]
fn of_sketches_function() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::diagram::{Options, Sheet};

    let sketch = |men| format!("[Title \"Primes\"] [Sketch \"{men}\"]").parse::<Record>()?.replay();
    let sketches = [sketch("red 13-17(2)")?, sketch("red 13-18(2)")?];
    let text = Sheet::of_sketches(&sketches, Options::new()).expect("two").to_ascii();
    assert_eq!(text.matches("Primes").count(), 1);
    assert!(text.contains("23 24     13 14"));
    Ok(())
}

#[test]
fn html_function() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::diagram::{self, Options};

    let record: Record = "[Problem \"croix\"]\nd5-d7 {<b> stays text}".parse()?;
    let page = diagram::html(&record.replay()?, Options::new());
    assert!(page.contains("<title>La Croix</title>"));
    assert!(page.contains("&lt;b&gt; stays text"));
    Ok(())
}

#[test]
fn diagram_module() -> Result<(), lympold::Error> {
    use lympold::diagram::{Language, Options, Sheet};
    use lympold::{Points, Record};

    let record: Record = "665: 1/7/12 1/7 {diagram: Two men are out.}".parse()?;
    let replay = record.replay()?;

    let text = Sheet::of_replay(&replay, Options::new()).to_ascii();
    assert!(text.starts_with("Two men are out.\n1. Red 665: 1/7/12 1/7\n"));

    let options = Options::new().language(Language::French).points(Points::Letters);
    let picture = Sheet::of_frame(replay.last(), options).to_svg();
    assert!(picture.contains("1. Rouge 665: a/g/m a/g"));
    Ok(())
}

#[test]
fn selection_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::diagram::{Options, Selection, Sheet};

    let replay = "[Problem \"croix\"]\nd5-d7, d3-d5".parse::<Record>()?.replay()?;
    let diagrams = |selection| Sheet::of_replay(&replay, Options::new().select(selection)).split();
    assert_eq!(diagrams(Selection::Marked).count(), 1);
    assert_eq!(diagrams(Selection::Every).count(), 3);
    assert!(diagrams(Selection::At(1)).all(|sheet| sheet.to_ascii().starts_with("1. d5-d7")));
    Ok(())
}

#[test]
fn options_type() -> Result<(), lympold::Error> {
    use lympold::diagram::{Language, Options, Selection, Sheet};
    use lympold::{Points, Record};

    let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
    let options = Options::new().language(Language::French).points(Points::Letters);
    let text = Sheet::of_replay(&replay, options.select(Selection::At(0))).to_ascii();
    assert!(text.starts_with("Départ\n") && text.contains("c  b  a"));
    Ok(())
}

#[test]
fn rendering_type() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(feature = "print")]
    {
        use lympold::Record;
        use lympold::diagram::{Options, Sheet};

        let sheet = Sheet::of_replay(&"d2-d4".parse::<Record>()?.replay()?, Options::new());
        let picture = sheet.to_png()?;
        assert!(picture.bytes().starts_with(b"\x89PNG") && picture.missing().is_empty());
        assert!(sheet.to_pdf()?.bytes().starts_with(b"%PDF"));
    }
    Ok(())
}

#[test]
fn sheet_type() -> Result<(), lympold::Error> {
    use lympold::Record;
    use lympold::diagram::{Options, Sheet};

    let record: Record =
        "[Problem \"croix\"]\nd5-d7 {diagram: One.} d3-d5 {diagram: Two.}".parse()?;
    let sheet = Sheet::of_replay(&record.replay()?, Options::new()).numbered(7);
    assert!(sheet.to_ascii().starts_with("Record 7: La Croix\n"));

    let pictures: Vec<_> = sheet.split().map(|part| part.to_svg()).collect();
    assert!(pictures[1].contains("<title>Solitaire: Two.</title>"));
    Ok(())
}

#[test]
fn of_position_function() {
    use lympold::anglicorum::Position;
    use lympold::diagram::{Options, Sheet};

    let picture = Sheet::of_position(Position::opening(), Options::new()).to_svg();
    assert!(picture.contains("Red: 15 on 1."));
}

#[test]
fn of_state_function() {
    use lympold::GameState;
    use lympold::anglicorum::{Position, Reading, Side};
    use lympold::diagram::{Options, Sheet};

    let game = GameState::anglicorum(Position::opening(), Side::White, Reading::default());
    assert!(Sheet::of_state(&game, Options::new()).to_ascii().ends_with("White to play.\n"));
}

#[test]
fn editor_type() -> Result<(), lympold::Error> {
    use lympold::{Editor, Record};

    let mut editor = Editor::new("[Problem \"croix\"]".parse::<Record>()?);
    assert_eq!(editor.complete("d5", None).candidates(), ["d5-d7"]);
    editor.play("d5-d7", None)?;
    editor.comment("One arm goes.")?;
    assert!(editor.text().ends_with("1. d5-d7 {One arm goes.}\n"));

    assert!(editor.play("d5-d7", None).is_err());
    editor.undo();
    assert!(editor.text().ends_with("1. d5-d7\n"));
    editor.redo();
    assert!(editor.text().contains("One arm"));
    Ok(())
}

#[test]
fn error_type() {
    use lympold::solitaire::Hole;
    use lympold::{Language, Localize};

    let error = "h9".parse::<Hole>().unwrap_err();
    assert!(error.to_string().starts_with("expected a hole"));
    assert!(error.localize(Language::French).contains("un trou"));
}

fn answer_type() {
    use lympold::fuzz::Answer;

    let answer = Answer::new(["b4", "e4"]).with_outcomes(["solved", "solved"]);
}

fn options_type_2() {
    use lympold::anglicorum::Reading;
    use lympold::fuzz::{Options, Variant};

    let mut options = Options::new(Variant::Anglicorum(Reading::default()));
    options.questions = 100_000;
}

#[test]
fn fuzz_module() {
    use lympold::fuzz::{self, Answer, Options, Question, Variant};
    use lympold::solitaire::{Board, Goal};

    let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
    let failure = fuzz::engine(options, |question| {
        let Question::Solitaire { position, .. } = question else { unreachable!() };
        let jumps = position.jumps().filter(|jump| jump.to().row() >= jump.from().row());
        Answer::new(jumps.filter_map(|jump| position.after(jump)))
    })
    .expect_err("a jump is missing");

    assert!(failure.to_string().starts_with("the engine misses"));
    assert_eq!(failure.record().check().turns(), 1);
}

#[test]
fn fuzz_module_2() {
    use lympold::anglicorum::Reading;
    use lympold::{Verdict, fuzz};
    use proptest::prelude::*;

    proptest!(|(record in fuzz::games(fuzz::Variant::Anglicorum(Reading::default())))| {
        prop_assert_eq!(record.check().verdict(), Verdict::Legal);
    });
}

fn question_type() {
    use lympold::fuzz::{Answer, Question};

    fn answer(question: &Question) -> Answer {
        match *question {
            Question::Anglicorum { position, side, roll, reading, .. } => {
                Answer::new(position.plays(side, roll, reading).iter().map(|play| play.position()))
            }
            _ => unimplemented!("this engine plays one game"),
        }
    }
}

#[test]
fn plays_function() {
    use lympold::fuzz;
    use proptest::prelude::*;

    proptest!(|((_, play) in fuzz::readings().prop_flat_map(fuzz::plays))| {
        prop_assert!(play.moves().len() <= 3);
    });
}

fn variant_type() {
    use lympold::fuzz::{Options, Variant};
    use lympold::solitaire::{Board, Problem};

    let options = Options::new(Variant::Solitaire(Board::French, Problem::Triolet.goal()));
}

#[test]
fn json_reader_type() -> Result<(), std::io::Error> {
    use lympold::JsonReader;

    let json = r#"[
    {"version": 1, "game": "chess", "turns": []},
    {"version": 1, "game": "anglicorum", "turns": []}
]"#;
    let entries = JsonReader::new(json.as_bytes()).collect::<Result<Vec<_>, _>>()?;
    assert!(entries[0].record().is_err());
    assert_eq!(entries[1].record().unwrap().text(), "[Game \"anglicorum\"]\n");
    Ok(())
}

#[test]
fn library() -> Result<(), lympold::Error> {
    use lympold::{Code, Record, Verdict};

    let record: Record = "1. Red 665: 1/7 1/7 1/6".parse()?;
    let report = record.check();
    assert_eq!(report.verdict(), Verdict::Illegal);

    let error = report.first_error().expect("an illegal record has one");
    assert_eq!(error.code(), Code::OwnHalfStack);
    assert_eq!(error.message(), "Red cannot pile up on 7");
    assert!(error.fix().is_some());
    Ok(())
}

#[test]
fn library_2() -> Result<(), lympold::Error> {
    use lympold::{Outcome, Record};

    let record: Record = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-d4, d5-d3, d2-d4".parse()?;
    let replay = record.replay()?;
    assert_eq!(replay.frames()[6].position().to_string(), "d2 d3");
    assert_eq!(replay.last().outcome(), Outcome::Solved);
    Ok(())
}

#[test]
fn article_type() -> Result<(), std::io::Error> {
    use lympold::Verdict;
    use lympold::markdown::Article;

    let text = "Red runs 1/18.\n\n~~~lym\n665: 1/18\n~~~\n\n~~~text\nno record\n~~~\n";
    let records: Vec<_> = Article::read(text.as_bytes())?.records().collect();
    assert_eq!((records.len(), records[0].first_line()), (1, 4));
    assert_eq!(records[0].check().verdict(), Verdict::Legal);
    Ok(())
}

#[test]
fn markdown_module() -> Result<(), std::io::Error> {
    use lympold::Location;
    use lympold::markdown::Article;

    let article = Article::read("# A slip\n\n> ~~~lym\n> 665: 1/7 1/7 1/6\n> ~~~\n".as_bytes())?;
    let report = article.records().next().expect("it has a block").check();
    assert_eq!(report.first_error().map(|it| it.start()), Some(Location { line: 4, column: 8 }));
    Ok(())
}

#[test]
fn to_html_function() -> Result<(), Box<dyn std::error::Error>> {
    use lympold::diagram::Options;
    use lympold::markdown::Article;

    let text = "# The *long* run\n\n~~~lym\n665: 1/18 {diagram: <b> stays text}\n~~~\n";
    let page = Article::read(text.as_bytes())?.to_html(Options::new())?;
    assert!(page.contains("<title>The long run</title>") && page.contains("<figure><svg"));
    assert!(page.contains("&lt;b&gt; stays text</figcaption>"));
    Ok(())
}

#[test]
fn with_pictures_in_function() -> Result<(), Box<dyn std::error::Error>> {
    use lympold::diagram::Options;
    use lympold::markdown::Article;

    let article = Article::read("![A plan](plan.png) ![A map](map.png)".as_bytes())?;
    let page = article.with_pictures_in("..", |path| path == "plan.png").to_html(Options::new())?;
    assert!(page.contains("src=\"../plan.png\"") && page.contains("src=\"map.png\""));
    Ok(())
}

#[test]
fn rewritten_function() -> Result<(), Box<dyn std::error::Error>> {
    use lympold::markdown::Article;

    let article = Article::read("1.  See:\n    ~~~lym\n    665: 1-18\n    ~~~\n".as_bytes())?;
    assert_eq!(
        article.rewritten(|record| record.canonical().ok())?,
        "1.  See:\n    ~~~lym\n    [Game \"anglicorum\"]\n\n    1. Red   665: 1/18\n    ~~~\n",
    );
    Ok(())
}

#[test]
fn language_type() {
    use lympold::{Language, Localize, Outcome};

    assert_eq!(Outcome::Draw.localize(Language::French), "partie nulle");
    assert_eq!(Language::of_locale("fr_CA.UTF-8"), Language::French);
}

#[test]
fn record_builder_type() -> Result<(), lympold::Error> {
    use lympold::solitaire::Problem;
    use lympold::{Game, RecordBuilder};

    let jump = Problem::Croix.start().jumps().next().expect("a first jump");
    let record = RecordBuilder::new(Game::Solitaire)
        .tag("Problem", "croix")
        .jump(jump)
        .comment("One arm of the cross goes.")
        .build()?;
    assert!(record.text().ends_with("1. e4-g4 {One arm of the cross goes.}\n"));
    Ok(())
}

#[test]
fn formatter_type() -> Result<(), lympold::Error> {
    use lympold::{Formatter, Points};

    let mut formatter = Formatter::new().points(Points::Letters).expand(true);
    let formatted = formatter.format(&"6-6-5: 1-12, 1-7.".parse()?);
    assert!(formatted.text().ends_with("1. Red   665: a/g/m a/g\n"));
    assert!(formatted.may_replace().is_ok());
    Ok(())
}

#[test]
fn record_type() -> Result<(), lympold::Error> {
    use lympold::{Record, Verdict};

    let record: Record = "665: 1-7-12 1-7".parse()?;
    assert_eq!(record.check().verdict(), Verdict::Legal);
    assert_eq!(record.canonical()?, "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7\n");
    Ok(())
}

#[test]
fn partial_replay_function() -> Result<(), lympold::Error> {
    let record: lympold::Record = "665: 1/18 661: 24/".parse()?;
    assert!(record.replay().is_err());
    assert_eq!(record.partial_replay()?.last().turn(), Some("1. Red 665: 1/18"));
    Ok(())
}

#[test]
fn reader_type() -> Result<(), std::io::Error> {
    use lympold::{Reader, Verdict};

    let file = "[Game \"solitaire\"]\ne1-c1\n[Game \"solitaire\"]\ne1-d1\n";
    let mut verdicts = Vec::new();
    for record in Reader::new(file.as_bytes()) {
        verdicts.push(record?.check().verdict());
    }
    assert_eq!(verdicts, [Verdict::Legal, Verdict::Illegal]);
    Ok(())
}

#[test]
fn replay_type() -> Result<(), lympold::Error> {
    let replay = "665: 1/18 661: 24/1 111: 1/4".parse::<lympold::Record>()?.replay()?;
    assert_eq!((replay.last().number(), replay.turns_written()), (1, 3));
    assert!(!replay.report().is_legal());
    Ok(())
}

#[test]
fn game_state_type() -> Result<(), lympold::Error> {
    use lympold::Record;

    let record: Record = "[Entry \"own\"]\n[Start \"red bar 1(14); white 24(15)\"]".parse()?;
    let mut game = record.replay()?.last().state();

    let plays = game.plays(Some("111".parse()?))?;
    assert_eq!(plays[0].to_string(), "bar/1/2/3");
    game.make(&plays[0])?;
    game.play("665: 24/7")?;
    assert_eq!(game.position().to_string(), "red 1(14) 3; white 24(14) 7");
    Ok(())
}

#[test]
fn roll_type() -> Result<(), lympold::Error> {
    use lympold::anglicorum::{Dice, Roll};

    assert_eq!(Some("6-6-5".parse()?), Roll::new([6, 6, 5]));
    assert_eq!(Roll::all(Dice::Three).count(), 56);
    Ok(())
}

#[test]
fn side_type() {
    use lympold::anglicorum::Side;

    assert_eq!(Side::Red.opponent().to_string(), "White");
}

#[test]
fn place_type() -> Result<(), lympold::Error> {
    use lympold::anglicorum::{Place, Position, Side};

    let position: Position = "red bar 1(14); white 24(15)".parse()?;
    assert_eq!(position.men(Side::Red, Place::Bar), 1);
    Ok(())
}

#[test]
fn play_type() -> Result<(), lympold::Error> {
    use lympold::anglicorum::{Position, Reading, Side};

    let plays = Position::opening().plays(Side::Red, "665".parse()?, Reading::default());
    assert_eq!(plays[0].to_string(), "1/7/13 1/6");
    assert_eq!(plays[0].position().to_string(), "red 1(13) 6 13; white 24(15)");
    Ok(())
}

#[test]
fn position_type() -> Result<(), lympold::Error> {
    use lympold::anglicorum::Position;

    assert_eq!(Position::opening(), "red 1(15); white 24(15)".parse()?);
    Ok(())
}

fn reading_type() {
    use lympold::anglicorum::{BearOff, Reading};

    let mut reading = Reading::default();
    reading.bear_off = BearOff::Free;
}

#[test]
fn game_type() -> Result<(), lympold::Error> {
    use lympold::{Game, Record};

    assert_eq!("d2-d4".parse::<Record>()?.check().game(), Some(Game::Solitaire));
    Ok(())
}

#[test]
fn position_type_2() -> Result<(), lympold::Error> {
    use lympold::{Game, Position};

    assert_eq!("c4 d4".parse::<Position>()?.game(), Game::Solitaire);
    Ok(())
}

#[test]
fn board_type() {
    use lympold::solitaire::Board;

    assert_eq!([Board::French, Board::English].map(|board| board.holes().count()), [37, 33]);
}

#[test]
fn goal_type() -> Result<(), lympold::Error> {
    use lympold::Outcome;
    use lympold::solitaire::{Goal, Position};

    let pegs: Position = "c4 d4".parse()?;
    assert_eq!(pegs.outcome(Goal::OnePeg), Outcome::Unfinished);
    assert_eq!(pegs.outcome(Goal::Figure(pegs)), Outcome::Solved);
    Ok(())
}

#[test]
fn hole_type() -> Result<(), lympold::Error> {
    use lympold::solitaire::Hole;

    assert_eq!(Hole::new(2, 0), Some("c1".parse()?));
    Ok(())
}

#[test]
fn position_type_3() -> Result<(), lympold::Error> {
    use lympold::solitaire::Position;

    let pegs: Position = "c4 d4".parse()?;
    assert_eq!(pegs.after("c4-e4".parse()?), Some("e4".parse()?));
    Ok(())
}

/// The names that the user docs give without an example.
fn names(replay: &lympold::Replay) {
    use lympold::diagram::{Rendering, Sheet};
    use lympold::engine::{Analyser, Engine};
    use lympold::fuzz::{engine, games, plays, positions, questions, readings, rolls};
    use lympold::markdown::Article;

    let _ = (Engine::hint, Engine::estimate, Rendering::missing, Article::illustrated);
    let _ = lympold::Record::rewrite_hazard;
    let _ = Analyser::new(Engine::new())
        .analyse_with(replay, |_, _| std::ops::ControlFlow::Continue(()));
}
