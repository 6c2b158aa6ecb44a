//! `-o` never costs a record.

use super::{CANONICAL, Folder, LOOSE};

/// A run that finds a failure, since its engine never has a play.
const FUZZ: &str = r#"$LYMPOLD fuzz --game anglicorum --seed 1 \
    --engine 'while read line; do echo "{\"positions\": []}"; done'"#;

#[test]
fn output_replaces_neither_the_input_nor_records_under_any_name() {
    let files = [("game", CANONICAL), ("b.LYM", "notes"), ("tagged", CANONICAL), ("bare", LOOSE)];
    let folder = Folder::with(&files);
    folder.run("ln game hard; ln -s b.LYM soft; $LYMPOLD convert --to json game > json");
    let names = folder.names();
    for command in ["$LYMPOLD show --format ascii", &format!("{FUZZ} --replay")] {
        for (arguments, what) in [
            ("game -o ./game", "being read"),
            ("game -o hard", "being read"),
            ("- -o game < game", "being read"),
            ("game -o b.LYM", "of records"),
            ("game -o soft", "of records"),
            ("game -o tagged", "of records"),
            ("game -o bare", "of records"),
            ("game -o json", "of records"),
        ] {
            let run = folder.run(&format!("{command} {arguments}"));
            assert!(
                run.status == 2 && run.err.contains(what),
                "{command} {arguments}: {}",
                run.err
            );
        }
    }
    assert!(files.iter().all(|&(name, text)| folder.read(name) == text));
    assert_eq!(folder.names(), names);
}

#[test]
fn a_record_with_a_slip_or_in_another_layout_is_kept_too() {
    for text in [
        "d2-d4, f3-d3, e1-e3 e4-e2x!z\n",
        "665: 1/12 1/7 oops\n",
        "[Title \"Mine\"]\n[Problem \"croix\"]\n",
        "Move 1: (1, 3) -> (3, 3)\nMove 2: (2, 5) -> (2, 3)\nMove 3: (0, 4) -> (2, 4)\n",
    ] {
        let folder = Folder::with(&[("game.lym", CANONICAL), ("mine.txt", text)]);
        let run = folder.run("$LYMPOLD show game.lym -o mine.txt");
        assert!(run.status == 2 && folder.read("mine.txt") == text, "{text}");
    }
}

const TYPED_BOARD: &str = "    o o o\n  o o o o o\no o o o o o o\no o o . o o o\n\
                           o o o o o o o\n  o o o o o\n    o o o\n";

/// The same board, just as `show` would draw it as a sketch.
const LABELLED_BOARD: &str = "  a b c d e f g\n1     o o o\n2   o o o o o\n3 o o o o o o o\n\
                              4 o o o . o o o\n5 o o o o o o o\n6   o o o o o\n7     o o o\n";

const SKETCH: &str = "[Game \"solitaire\"]\n[Sketch \"d4 d5 c3\"]\n";

#[test]
fn a_typed_board_and_all_else_that_check_reads_is_kept_by_every_command() {
    let drawn = Folder::with(&[]).run("echo '[Start \"all but d4\"]' | $LYMPOLD show -").out;
    let jumps = "d2 -> d4\nf3 -> d3\ne1 -> e3\n";
    for (text, is_like_a_sketch) in [
        (TYPED_BOARD.to_owned(), false),
        (LABELLED_BOARD.to_owned(), true),
        (format!("{TYPED_BOARD}\n{jumps}"), false),
        (format!("{LABELLED_BOARD}\n{jumps}"), false),
        (format!("{drawn}\n{jumps}"), false),
        (format!("<!DOCTYPE html>\n<html><body><pre>\n{jumps}</pre></body></html>\n"), false),
    ] {
        let folder =
            Folder::with(&[("game.lym", CANONICAL), ("sketch.lym", SKETCH), ("mine-1.txt", &text)]);
        assert_eq!(folder.run("$LYMPOLD check mine-1.txt").status, 0, "{text}");
        let mut commands = vec![
            "$LYMPOLD show game.lym -o mine-1.txt".to_owned(),
            "$LYMPOLD show game.lym --format svg -o mine-%d.txt".to_owned(),
            "$LYMPOLD find game.lym -o mine-1.txt".to_owned(),
            format!("{FUZZ} -o mine-1.txt"),
        ];
        if !is_like_a_sketch {
            commands.push("$LYMPOLD show sketch.lym -o mine-1.txt".to_owned());
        }
        for command in commands {
            let run = folder.run(&command);
            assert!(run.status == 2 && run.err.contains("of records"), "{command}\n{text}");
            assert_eq!(folder.read("mine-1.txt"), text);
        }
    }
}

#[test]
fn a_drawing_that_check_reads_as_a_board_is_replaced() {
    let game_and_sketch = format!("[Start \"all but d4\"]\n\n{SKETCH}");
    let lit = format!("[Title \"Lit\"]\n{SKETCH}\n{{diagram: Here.}} {{highlight: d4}}\n");
    let too_long_to_sample = "[Start \"all but d4\"]\nd2-d4\n\n".repeat(7000);
    for (record, options) in [
        ("[Start \"all but d4\"]\n", ""),
        ("d2-d4\n", "--lang fr"),
        (SKETCH, ""),
        (SKETCH, "--holes numbered"),
        (&lit, ""),
        (&game_and_sketch, "--all"),
        (&too_long_to_sample, "--all"),
    ] {
        let folder = Folder::with(&[("a.lym", record), ("other.lym", &SKETCH.replace("c3", "e3"))]);
        let show = format!("$LYMPOLD show a.lym {options} -o a.txt");
        let run = folder.run(&format!("{show} && {show} && $LYMPOLD show other.lym -o a.txt"));
        assert_eq!(run.status, 0, "{record:.80} {options}: {:?}", run.err.lines().last());
        assert_eq!(folder.read("a.txt"), folder.run("$LYMPOLD show other.lym").out);
    }
}

/// The captions of a solitaire diagram are jumps, which the importer could take for a record.
#[test]
fn a_diagram_replaces_a_diagram() {
    let folder = Folder::with(&[]);
    for example in ["opening", "croix", "bergholt", "croix --holes numbered --lang fr"] {
        let (example, options) = example.split_once(' ').unwrap_or((example, ""));
        for name in ["a.txt", "a.svg", "a.html", "a-%d.txt --at 1", "/dev/null --format ascii"] {
            let every = if name.contains("--at") { "" } else { "--every" };
            let show =
                format!("$LYMPOLD example {example} | $LYMPOLD show - {options} {every} -o {name}");
            let run = folder.run(&format!("{show} && {show}"));
            assert_eq!(run.status, 0, "{show}: {}", run.err);
        }
    }
}

#[test]
fn fuzz_replaces_its_own_record_until_that_is_edited() {
    let folder = Folder::with(&[]);
    let fuzz = || folder.run(&format!("{FUZZ} -o bug.lym"));
    for _ in 0..2 {
        let run = fuzz();
        assert!(run.status == 1 && run.out.contains("wrote bug.lym"), "{}{}", run.out, run.err);
    }
    assert_eq!(folder.run("$LYMPOLD fmt --check bug.lym").status, 0);
    folder.run("echo '{my own remark}' >> bug.lym");
    assert_eq!(fuzz().status, 2);
    assert!(folder.read("bug.lym").contains("my own remark"));
}
