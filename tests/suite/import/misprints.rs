//! A damaged jump never vanishes, and a slip in our notation stays a slip.

use fastrand::Rng;
use lympold::{Code, Language, Reader, Severity, Verdict, repair};

use super::games::Played;
use super::games::Square;
use super::layouts::Style;
use super::{START, fault, jumps, record, seeds};

#[test]
fn one_misprint_never_passes_for_legal_and_is_mostly_underlined_and_mended() {
    let (mut passed, mut missed, mut unmended) = (Vec::new(), 0, 0);
    for seed in seeds() {
        let rng = &mut Rng::with_seed(!seed);
        let (game, style) = (Played::random(rng), Style::random(rng));
        let moves = style.moves(&game);
        let spoilt = [0, moves.len() - 1, rng.usize(..moves.len())][rng.usize(..3)];
        let is_landing = !style.has_directions() && rng.bool();
        let (start, end) = moves[spoilt][if is_landing { moves[spoilt].len() - 1 } else { 0 }];
        let (hole, other) = if is_landing { (end, start) } else { (start, end) };
        let right = style.name(&game, hole);
        let last = right.rfind(|sign: char| sign.is_ascii_digit()).unwrap_or(0);
        // No jump joins squares of two colours, so none of these is another legal game.
        let others = game.holes.iter().filter(|it| (it.0 + it.1 + other.0 + other.1) % 2 == 1);
        let misprint = match rng.u8(..4) {
            0 if right.len() > 1 => format!("{}O{}", &right[..last], &right[last + 1..]),
            1 if right.parse::<u8>().is_err() => {
                format!("{}{}", &right[..last], &right[last + 1..])
            }
            // Without an end a chain is a shorter chain, which may be legal.
            2 if moves[spoilt].len() == 1 => String::new(),
            _ => style.name(&game, *rng.choice(others.collect::<Vec<_>>()).unwrap()),
        };
        let (text, place) = style.write_spoilt(&game, (spoilt, is_landing), &misprint);
        let report = record(&text).check();
        let Some(error) = report.first_error() else {
            // Another hole with the same direction may be another legal jump.
            let is_whole = game.holes.iter().any(|&hole| style.name(&game, hole) == misprint);
            if is_whole && style.has_directions() && jumps(&record(&text)).len() == game.jumps.len()
            {
                continue;
            }
            eprintln!("PASSED {seed}: `{misprint}` for `{right}` in move {spoilt}\n{text}");
            passed.push(seed);
            continue;
        };
        // What is missing or illegible is underlined by what is left of its jump.
        let reach =
            if misprint.len() < right.len() || error.code() == Code::Illegible { 24 } else { 0 };
        if error.span().start > place.end + reach || error.span().end + reach < place.start {
            eprintln!(
                "MISSED {seed}: `{misprint}` for `{right}` in move {spoilt}: {error}\n{text}"
            );
            missed += 1;
        } else if report.verdict() != Verdict::Unreadable {
            let repair = repair::repair(&record(&text), Language::English).unwrap();
            let is_mended =
                repair.report().is_legal() && jumps(repair.record()).len() >= game.jumps.len();
            if !is_mended {
                eprintln!(
                    "UNMENDED {seed}: `{misprint}` for `{right}` in move {spoilt}: {error}\n{text}{}",
                    repair.record().text()
                );
            }
            unmended += u64::from(!is_mended);
        }
    }
    assert_eq!(passed, [0; 0]);
    assert!(
        missed * 20 <= seeds().end && unmended * 50 <= seeds().end,
        "{missed} missed, {unmended} unmended"
    );
}

#[test]
fn a_slip_in_our_own_notation_stays_a_syntax_error() {
    let game = "1. d2-d4\n2. f3-d3\n3. e1-e3\n4. e4-e2\n5. e6-e4\n";
    for (right, slip) in [
        ("d2-d4", "d2-d"),
        ("e6-e4", "e6-"),
        ("e1-e3", "e1 e3"),
        ("e1-e3", "e1=e3"),
        ("e1-e3", "e1-e3x"),
        ("e1-e3", "e1-e3 {oops"),
        ("e6-e4", "e6-eO"),
        ("e6-e4", "e6-e4  (sic)"),
        ("e1-e3", "e1-e3 (or e1-c1"),
    ] {
        let report = record(&game.replace(right, slip)).check();
        assert!(report.has(Code::Syntax) && !report.has(Code::Imported), "{slip}");
    }
    let slips =
        ["2. bonjour", "2. dd4", "2. e4", "2. d3!d5", "28 d3-d5", "2. pass", "(or @) d3-d5"];
    for head in ["", "[Game \"solitaire\"]\n[Problem \"croix\"]\n"] {
        for slip in slips {
            let report = record(&format!("{head}1. d5-d7\n{slip}")).check();
            assert!(report.has(Code::Syntax) && !report.has(Code::Imported), "{head}{slip}");
        }
    }
    assert_eq!(fault(&format!("[Problem1. \"croix\"]\n{game}")).0, "syntax");
    assert_eq!(fault("d2-d4 f3-d3 e1-e4 e4-e2"), ("not-a-jump", "e1-e4".to_owned()));
    assert_eq!(fault("[Board \"english]\nMove 1: d2>d4\nMove 2: f3>d3").0, "syntax");
}

#[test]
fn one_typo_in_the_notation_is_never_imported_as_legal() {
    let texts = [
        "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7\n2. d3-d5\n3. f4-d4-d6\n4. d7-d5\n",
        "1. 5-17\n2. 12-10\n3. 3-11\n4. 18-6\n5. 30-18\n",
        "d2-d4, f3-d3, e1-e3, e4-e2, e6-e4\n",
        "1. Red   665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n3. Red   421: bar/4 7/9/10\n",
    ];
    let mut passed = Vec::new();
    for seed in 0..4 * seeds().end {
        let rng = &mut Rng::with_seed(seed);
        let mut text = texts[rng.usize(..texts.len())].to_owned();
        let (at, sign) = (rng.usize(..text.len()), rng.char('!'..='z').to_string());
        match rng.u8(..4) {
            0 => text.replace_range(at..=at, ""),
            1 => text.insert_str(at, &sign),
            2 => text.replace_range(at..=at, &sign),
            _ => text.truncate(at),
        }
        for report in Reader::new(text.as_bytes()).flatten().map(|record| record.check()) {
            if report.is_legal() && report.has(Code::Imported) {
                passed.push(text.clone());
            }
        }
    }
    assert_eq!(passed, [""; 0]);
}

#[test]
fn what_may_be_a_jump_is_never_set_aside() {
    let jumps = "5 > 17\n12 > 10\n3 > 11\n18 > 6\n30 > 18\n27 > 25\n";
    assert_eq!(fault(&format!("{jumps}6 jumps in 1200 ms")).0, "");
    assert_eq!(fault(&format!("{jumps}and lastly 24 hops into 26")).0, "illegible");
    assert_eq!(fault(&format!("{jumps}24 >")), ("illegible", "24 >".to_owned()));
    assert_eq!(fault(&format!("{START}\n5 ~ 99 ~ 12\n7 ~ 81 ~ 4\n")).0, "syntax");
}

#[test]
fn a_damaged_jump_at_either_end_is_known_by_its_likeness_to_the_others() {
    let jumps = [("E", "x"), ("L", "J"), ("I", "K"), ("j", "J"), ("k", "I"), ("h", "L")];
    let json = jumps.map(|(from, to)| format!(r#"{{"from": "{from}", "to": "{to}"}}"#)).join(",\n");
    assert_eq!(
        record(&json).replay().unwrap().frames().len(),
        record(&format!("[{json}]")).replay().unwrap().frames().len()
    );
    let json = format!("[{json}]");
    assert_eq!(fault(&json).0, "");
    assert_eq!(fault(&json.replace(r#""x""#, r#""G""#)).0, "illegible");
    assert_eq!(fault(&json.replace(r#""h""#, r#""QQ""#)).0, "illegible");
    let middles = "5 (10) 17\n12 (11) 10\n3 (6) 11\n18 (11) 6\n30 (25) 18\n27 (26) 25\n";
    assert_eq!(fault(&format!("{middles}ZA (ZB) Zb")), ("illegible", "ZA (ZB) Zb".into()));
    let ordinals = "1st move: 5 à 17\n2nd move: 8 à 10\n3rd move: 1 à 9\n\
                    4th move: 16 à 4\n5th move: 28 à 16\n6th move: 21 à 23\n\
                    7th move: 24 à 22\n8th move: 7 à 21\n9th move: 21 à 23\n\
                    10th move: 11 à 9\n11th move: 13 à 11\n12th move: 26 à 24";
    assert_eq!(fault(ordinals).0, "");
    assert_eq!(fault(&ordinals.replacen("5 à", "à", 1)).0, "illegible");
}

#[test]
fn a_move_that_has_only_its_number_or_not_even_that_is_missed() {
    let list = |moves: &[(u8, &str)]| {
        let three = [(1, "d2 to d4"), (2, "f3 to d3"), (3, "e1 to e3")];
        three
            .iter()
            .chain(moves)
            .map(|(number, it)| format!("Move {number}: {it}\n"))
            .collect::<String>()
    };
    assert_eq!(
        fault(&list(&[(4, "[blotted]"), (5, "c1 to e1")])),
        ("illegible", "Move 4: [blotted]".into())
    );
    assert_eq!(
        fault(&list(&[(4, "e4 to e2"), (5, "[blotted]")])),
        ("illegible", "Move 5: [blotted]".into())
    );
    let is_warned = |moves| record(&list(moves)).check().has(Code::TurnNumber);
    assert!(is_warned(&[(5, "d4 to d2"), (6, "b3 to d3")]));
    assert!(!is_warned(&[(4, "d4 to d2"), (5, "b3 to d3")]));
    assert_eq!(fault("Solution: 5>17, 12>10, 3>11, 18>6, 1>, 3>11").0, "illegible");
}

#[test]
fn a_line_with_the_counter_or_the_bullet_is_a_gap_and_a_closing_line_is_not() {
    let moves = ["5 > 17", "12 > 10", "3 > 11", "18 > 6", "30 > 18"];
    for (counters, lost) in [
        ("I.|II.|III.|IV.|V.", "VI."),
        ("(i)|(ii)|(iii)|(iv)|(v)", "(vi"),
        ("Un.|Deux.|Trois.|Quatre.|Cinq.", "Six. tache"),
        ("Erstens:|Zweitens:|Drittens:|Viertens:|Fünftens:", "Sechstens: Fleck"),
        ("①|②|③|④|⑤", "⑥ blot"),
        ("10 DATA|20 DATA|30 DATA|40 DATA|50 DATA", "60 DATA blot"),
        ("Turn 1\n|Turn 2\n|Turn 3\n|Turn 4\n|Turn 5\n", "Turn 6"),
        ("- jump|- jump|- jump|- jump|- jump", "- blot"),
    ] {
        let lines = counters.split('|').zip(moves).map(|(count, it)| format!("{count} {it}\n"));
        let text: String = lines.collect();
        assert_eq!(fault(&format!("{text}{lost}")), ("illegible", lost.to_owned()));
        assert_eq!(fault(&format!("Solution\n{text}Done.")).0, "", "{text}");
    }
}

#[test]
fn a_line_that_opens_or_closes_as_the_moves_do_is_a_gap() {
    let moves = ["d2 => d4", "f3 => d3", "e1 => e3", "e4 => e2", "e6 => e4"];
    for (frame, lost) in [
        ("@ (#)", "(ink blot) (6)"),
        ("@   // move #", "// move 6"),
        ("@ ... ok", ". ok"),
        ("\"jump @\",", "\"see overleaf\","),
        ("00:00:0# jump @", "00:00:06 ..."),
        ("Step #: go @", "Step6:go"),
    ] {
        let line = |(number, it): (u8, &str)| {
            frame.replace('#', &number.to_string()).replace('@', it) + "\n"
        };
        let text: String = (1..).zip(moves).map(line).collect();
        assert_eq!(
            fault(&format!("{text}{lost}")),
            ("illegible", lost.trim_end_matches(',').into())
        );
        assert_eq!(fault(&format!("Solution (5 moves):\n{text}Done.")).0, "", "{text}");
    }
}

#[test]
fn a_damaged_move_is_not_swallowed_by_the_chain_before_it() {
    let moves = "d2-d4, f3-d3, e1-e3, e4-e2, e6-e4, g5-e5, d5-f5, g3-g5-e5, c3-e3, a3-c3, \
                 b5-d5-f5-f3-d3-b3, c1-e1-e3-e5, c7-c5, c4-c6, e7-c7-c5, a5-a3-c3, c2-c4-c6-e6-e4-c4";
    let list: String =
        (1..).zip(moves.split(", ")).map(|(n, it)| format!("Move {n}: {it}\n")).collect();
    assert_eq!(fault(&format!("{list}Move 18: b?-d4")), ("illegible", "Move 18: b?-d4".into()));
    assert_eq!(fault(&format!("It goes {moves} and b-d4 (18 moves).")).0, "illegible");
    assert_eq!(fault(&format!("It goes {moves} and b4-d4 (18 moves).")).0, "");
}

#[test]
fn a_misprint_in_running_text_is_named_and_a_remark_there_is_not_made_a_move() {
    let text = "My way: start with d2-d4, then b3-d3 and c1-c3. Next e1-c1, e3-e1, c4-c2, b2-d2. \
                After that a4-c4, b6-b4, d5-b5 and lastly d7-d5.";
    let report = record(&text.replace("e3-e1", "e3-e2")).check();
    let error = report.first_error().unwrap();
    assert_eq!((error.code(), error.fix()), (Code::NotAJump, Some("e3-e1")));

    assert_eq!(fault("Solution: e1-c1, d3-d1, b3-d3, e3-e2, d4-d2").0, "not-a-jump");

    let remarked = record(&text.replace("e3-e1", "e3-e1 (the tricky one)"));
    let repair = repair::repair(&remarked, Language::English).unwrap();
    assert_eq!(jumps(repair.record()), jumps(&record(text)));
    assert!(repair.record().text().contains("{(the tricky one)}"));
}

#[test]
fn a_note_in_the_margin_a_rule_and_a_prompt_are_no_slips() {
    let squares = ["d2-d4", "f3-d3", "e1-e3", "e4-e2", "c1-e1", "e1-e3", "e6-e4", "g5-e5"];
    let numbers = ["5-17", "12-10", "3-11", "18-6", "1-3", "3-11", "30-18", "27-25"];
    let count = |text: &str| {
        assert_eq!(fault(text).0, "", "{text}");
        jumps(&record(text)).len()
    };
    for moves in [squares, numbers] {
        for (line, note) in [(0, "      p. 14"), (2, " p. 14"), (4, "\tsee over"), (7, "   p. 14")]
        {
            let mut lines = moves.map(str::to_owned);
            lines[line] += note;
            assert_eq!(count(&lines.join("\n")), 8);
        }
        assert_eq!(count(&format!("--------\n{}\n```", moves.join("\n"))), 8);
    }
    let log = numbers.map(|it| format!("solver: {}\n", it.replace('-', " -> "))).concat();
    assert_eq!(count(&format!("$ ./solve\n{log}")), 8);
}

#[test]
fn games_side_by_side_are_unreadable_with_that_cause() {
    let rng = &mut Rng::with_seed(1);
    for (count, link) in [(2, "-"), (2, " > "), (3, " to "), (7, "-"), (7, " > ")] {
        let games: Vec<_> = (0..count).map(|_| Played::random(rng)).collect();
        let name =
            |(row, column): (i32, i32)| format!("{}{}", char::from(b'a' + column as u8), row + 1);
        let line = |turn: usize| {
            let jumps = games.iter().map(|game| game.jumps[turn]);
            let jumps: Vec<_> = jumps.map(|(from, to)| name(from) + link + &name(to)).collect();
            jumps.join("    ") + "\n"
        };
        let report = record(&(0..14).map(line).collect::<String>()).check();
        assert_eq!(report.verdict(), Verdict::Unreadable, "{count} with `{link}`");
        assert!(report.first_error().unwrap().message().contains("side by side"));
    }
}

#[test]
fn a_slip_among_two_or_three_moves_stays_a_syntax_error() {
    for text in
        ["1. d2-d!4\n2. f3-d3", "d2-d4\nf\n-d3", "1. d2-d4\n2. f3-d\n3. e1-e3", "d2-d4, f3-d-3"]
    {
        let report = record(text).check();
        assert!(report.has(Code::Syntax) && !report.has(Code::Imported), "{text}");
    }
}

#[test]
fn a_fix_is_an_edit_in_the_authors_own_names() {
    let lines = [
        "(1, 3) -> (3, 3)",
        "(2, 5) -> (2, 3)",
        "(0, 4) -> (2, 5)",
        "(3, 4) -> (1, 4)",
        "(5, 4) -> (3, 4)",
    ];
    let text = lines.join("\n");
    let report = record(&text).check();
    let error = report.first_error().unwrap();
    assert_eq!((&text[error.span()], error.fix()), (lines[2], Some("(0, 4) -> (2, 4)")));
    assert!(record(&error.edit().unwrap().apply(&text).unwrap()).check().is_legal());
}

#[test]
fn a_clean_import_is_a_note_and_what_could_matter_is_quoted() {
    let moves = "5 > 17\n12 > 10\n3 > 11\n18 > 6\n30 > 18\n";
    let warnings = |text: &str| {
        let report = record(text).check();
        assert!(report.is_legal() && report.has(Code::Imported), "{text}");
        let warnings =
            report.diagnostics().iter().filter(|found| found.severity() == Severity::Warning);
        warnings.map(|found| text[found.span()].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(warnings(&format!("Posted on 12 May, 10:12\n{moves}")), [""; 0]);
    assert_eq!(warnings(&format!("A solution\n{moves}That is all.")), [""; 0]);
    assert_eq!(
        warnings(&format!("{moves}That is all.\nOr else try 27 into 25.")),
        ["Or else try 27 into 25."]
    );
    assert_eq!(warnings(&moves.replace("11\n", "11     see p. 14\n")), ["see p. 14"]);
}

#[test]
fn a_stated_start_and_result_are_checked() {
    let moves = "d2 => d4\nf3 => d3\ne1 => e3\n";
    assert_eq!(fault(&format!("Empty hole: d4\n{moves}")).0, "");
    assert_eq!(fault(&format!("Empty hole: c1\n{moves}")).0, "hole-occupied");
    assert_eq!(fault("Empty hole: c1\nd2-d4\nf3-d3\ne1-e3").0, "hole-occupied");
    for result in ["Result: solved", "Résultat : résolu"] {
        assert_eq!(fault(&format!("{moves}{result}")), ("wrong-result", result.into()));
    }
    for start in [
        "Initial hole: @",
        "@ empty",
        "Start: @, finish: d4",
        "Trou de départ : @",
        "{\"empty\": \"@\", \"moves\":",
    ] {
        let faults =
            ["d4", "c1"].map(|hole| fault(&format!("{}\n{moves}", start.replace('@', hole))).0);
        assert_eq!(faults, ["", "hole-occupied"], "{start}");
    }
    assert_eq!(fault(&format!("Start with d2\n{moves}")).0, "");
}

#[test]
fn a_line_that_begins_as_a_move_is_a_gap_at_either_end() {
    for (lead, link, lost) in [
        ("", " ", "c5 [illegible]"),
        ("", " -> ", "c5 right"),
        ("", " -> ", "->"),
        ("", " -> ", "—"),
        ("", " saute en ", "saute en c3"),
        ("[10:02:41] INFO solver: move ", " -> ", "[10:02:41] INFO solver: (rubbed out)"),
        ("[10:02:41] INFO solver: move ", " -> ", "[10:02:41] INFO so [illegible]"),
    ] {
        let moves = ["e1-c1", "d3-d1", "b3-d3", "b2-d2"]
            .map(|jump| format!("{lead}{}\n", jump.replace('-', link)))
            .concat();
        assert_eq!(fault(&format!("{moves}That is all")).0, "", "{moves}");
        for text in [format!("{moves}{lost}"), format!("{lost}\n{moves}")] {
            assert_ne!(fault(&text).0, "", "{text}");
        }
    }
    let log = |jumps: &str| {
        jumps
            .lines()
            .zip((10..).step_by(3))
            .map(|(jump, second)| format!("00:01:{second} {jump}\n"))
            .collect::<String>()
    };
    let solution = record(include_str!("../../../corpus/solitaire/bergholt.lym"));
    let square = |(row, column): Square| format!("{}{}", char::from(b'a' + column as u8), row + 1);
    let all: Vec<_> = jumps(&solution)
        .into_iter()
        .map(|(from, to)| format!("{} > {}\n", square(from), square(to)))
        .collect();
    for (count, code) in [(12, ""), (30, "illegible")] {
        let moves = all[..count].concat();
        assert_eq!(fault(&format!("{moves}...")).0, code, "{count}");
        assert_eq!(
            fault(&log(&format!(
                "{}see overleaf",
                moves.split_inclusive('\n').map(|jump| format!("move {jump}")).collect::<String>()
            )))
            .0,
            code,
            "{count}"
        );
    }
    let croix = "d5 > d7\nd3 > d5\nf4 > d4\nd4 > d6\nd7 > d5\nb4 > d4\nd5 > d3\nd2 > d4\n";
    assert_eq!(fault(&format!("[code]\n{croix}d4 remains\n")).0, "");
    for (closing, code) in [("all done", ""), ("d2 > dA", "illegible"), ("smudged", "illegible")] {
        assert_eq!(fault(&log(&format!("{croix}{closing}"))).0, code, "{closing}");
    }
}

#[test]
fn a_game_on_another_board_is_unreadable_with_its_likely_cause() {
    let help = |text: &str| {
        let report = record(text).check();
        assert_eq!(report.verdict(), Verdict::Unreadable, "{text}");
        report.first_error().unwrap().help(Language::English).unwrap()
    };
    let triangle = "4-1, 6-4, 1-6, 7-2, 13-4, 2-7, 10-8, 7-9, 15-13, 12-14, 6-13, 14-12, 11-13";
    assert!(
        help(triangle).contains("triangle")
            && help(&triangle.replace('-', ">")).contains("triangle")
    );
    let masks =
        "static const int masks[] = {\n  0x01, 0x02, 0x04, 0x08,\n  0x10, 0x20, 0x40, 0x80,\n};\n";
    assert_eq!(record(masks).check().verdict(), Verdict::Unreadable);
}
