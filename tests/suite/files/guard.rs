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
