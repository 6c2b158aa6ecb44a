//! The smaller commands, and what all commands share.

use std::fs;
use std::process::{Command, Stdio};

use crate::program::{PROGRAM, files, run, run_in};

fn perft(options: &str, depths: std::ops::RangeInclusive<u32>) -> Vec<u64> {
    depths
        .map(|depth| {
            run(&format!("perft --depth {depth} {options}"), "").out.trim().parse().unwrap()
        })
        .collect()
}

#[test]
fn perft_of_ludus_anglicorum() {
    assert_eq!(perft("--game anglicorum", 0..=3), [1, 193, 37_684, 32_987_202]);
    assert_eq!(perft("--game anglicorum --distinct", 1..=3), [87, 7_541, 122_116]);
    assert_eq!(perft("--game anglicorum --tag Dice=two-and-six", 1..=3), [79, 6_470, 2_409_846]);
    assert_eq!(
        perft("--game anglicorum --tag Dice=two-and-six --distinct", 1..=3),
        [61, 3_701, 78_407]
    );
    assert_eq!(perft("corpus/anglicorum/lurching.lym", 0..=1), [1, 0]);
}

/// OEIS A350561, A335656 and A355295.
#[test]
fn perft_of_solitaire() {
    let english = "--game solitaire --tag Board=english";
    assert_eq!(
        perft(english, 0..=9),
        [1, 4, 12, 60, 400, 2960, 24600, 221_072, 2_076_744, 20_123_080]
    );
    assert_eq!(
        perft(&format!("{english} --distinct"), 0..=9),
        [1, 4, 12, 60, 296, 1338, 5648, 21842, 77559, 249_690]
    );
    let french = |depth| {
        run(&format!("perft - --distinct --depth {depth}"), "[Start \"all but d3\"]")
            .out
            .trim()
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(
        (0..=9).map(french).collect::<Vec<_>>(),
        [1, 4, 17, 92, 495, 2475, 11771, 52226, 212_527, 789_228]
    );
}

#[test]
fn each_listed_play_leads_to_its_position() {
    let start = "[Points \"letters\"]\n665: a/g/m a/g\n";
    let plays = run("moves - --roll 661 --json", start).json_lines();
    assert!(plays.len() > 3);
    for play in plays {
        let report =
            run("check --json -", format!("{start}661: {}", play["play"].as_str().unwrap())).json();
        assert_eq!((&report["verdict"], &report["position"]), (&"legal".into(), &play["position"]));
    }
}

#[test]
fn generated_games_are_legal_canonical_and_ended_whatever_the_jobs() {
    for options in [
        "anglicorum",
        "anglicorum --tag Dice=two-and-six --tag DiceUse=most --tag Entry=own --tag BearOff=free --tag Points=own --tag First=white",
        "solitaire",
        "solitaire --tag Board=english --tag Holes=numbered",
        "solitaire --tag Problem=croix",
    ] {
        let generate =
            |more: &str| run(&format!("generate --count 250 --game {options} {more}"), "").out;
        let games = generate("--seed 7 --jobs 1");
        assert!(games == generate("--seed 7 --jobs 3") && games != generate("--seed 8"));
        assert_eq!(run("fmt --check -", &games).status, 0, "{options}");
        let reports = run("check --json -", &games).json_lines();
        assert_eq!(reports.len(), 250);
        // A comment sends a record the long way, which must end where the quick way does.
        assert!(reports == run("check --json -", games.replace("]\n\n", "]\n\n{} ")).json_lines());
        assert!(reports.iter().all(|report| report["outcome"] != "unfinished"
            && report["diagnostics"] == serde_json::json!([])));
    }
}

#[test]
fn check_prints_the_same_in_the_same_order_whatever_the_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let large = include_str!("../../cases/random-anglicorum.lym").to_owned() + "\n";
    fs::write(folder.path().join("40-large.lym"), large.repeat(20)).unwrap();
    for (index, small) in files("corpus", "lym").iter().enumerate() {
        fs::copy(small, folder.path().join(format!("{index:02}.lym"))).unwrap();
    }
    for options in ["", "--json"] {
        let check =
            |jobs| run_in(folder.path(), &format!("check . {options} --jobs {jobs}"), "").out;
        assert!(check(1) == check(4));
    }
    let reports = run_in(folder.path(), "check --json 40-large.lym", "").json_lines();
    assert!(reports.iter().zip(1..).all(|(report, number)| report["record"] == number));
    let lines: Vec<_> =
        reports.iter().filter_map(|report| report["diagnostics"][0]["line"].as_u64()).collect();
    assert_eq!(
        lines[lines.len() - 1] - lines[lines.len() / 20 - 1],
        19 * large.lines().count() as u64
    );
}

#[test]
fn exit_statuses() {
    let unmarked_hit = "665: 1/7/12 1/7 661: 24/18/12 24/23";
    for (arguments, input, status, said) in [
        ("check -", unmarked_hit, 0, ""),
        ("check --strict -", unmarked_hit, 1, ""),
        ("check -", "665: ?", 1, ""),
        ("check missing.lym corpus/solitaire", "", 2, "cannot read missing.lym"),
        ("check src", "", 2, "no *.lym file"),
        ("check - --tag Dice=four", "", 2, "three, two-and-six or chosen"),
        ("check - --tag Dice", "", 2, "NAME=VALUE"),
        ("moves -", "665: 1/18", 2, "--roll"),
        ("moves - --roll 127", "665: 1/18", 2, "not a roll"),
        ("moves - --roll 123 --at 2", "665: 1/18", 2, "no turn 2"),
        ("moves - --roll 123 --record 2", "665: 1/18", 2, "no record 2"),
        ("moves - --roll 123", "665: 1/19", 1, "wrong-distance"),
        ("moves -", "e1-c1\n[Game \"solitaire\"]", 0, "first of several"),
        ("explain blockd", "", 2, "did you mean `blocked`"),
        ("show - -o picture.gif", "665: 1/18", 2, "cannot write a .gif file"),
        ("example nothing", "", 2, "lurching"),
        ("generate --game solitaire --tag Dice=three", "", 2, "no Dice tag"),
    ] {
        let ran = run(arguments, input);
        assert!(
            ran.status == status && ran.err.contains(said),
            "{arguments}: {} {}",
            ran.status,
            ran.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["generate", "--game", "solitaire", "--count", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_command_has_an_example_and_completes() {
    let help = run("--help", "").out;
    let listed =
        help.split_once("Options:").unwrap().0.lines().filter(|line| line.starts_with("  "));
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    let completions = run("completions bash", "").out;
    assert_eq!(commands.len(), 20);
    for command in commands {
        let help = run(&format!("{command} --help"), "").out;
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, example)| example.contains(&format!("lympold {command}"))),
            "{command}"
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn every_code_is_explained_with_an_example() {
    for example in files("corpus/illegal", "lym") {
        let code = example.file_stem().unwrap().display();
        let explained = run(&format!("explain {code}"), "").out;
        assert!(
            explained.contains("Origin: ") && explained.contains(&format!("[{code}]: ")),
            "{explained}"
        );
    }
}

#[test]
fn an_unknown_tag_never_passes_for_a_rule() {
    for command in ["simulate --count 1", "perft --depth 1", "moves --roll 665", "readings"] {
        let ran = run(&format!("{command} - --tag Doubles=twice"), "665: 1/18");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("Doubles"), "{command}");
        let ran = run(&format!("{command} - --tag x-Doubles=twice"), "665: 1/18");
        assert!(ran.status == 0 && !(ran.out + &ran.err).contains("Doubles"), "{command}");
    }
    let ran = run("simulate --game anglicorum --count 1 --json --tag X-Doubles=twice", "");
    assert!(ran.status == 0 && !ran.out.contains("Doubles"), "{}", ran.out);
    let ran = run("fmt - --tag Dices=two", "665: 1/18");
    assert!(ran.status == 0 && ran.out.contains("[Dices \"two\"]"), "{}", ran.out);
    assert!(ran.err.contains("free text and changes no rule; did you mean Dice?"), "{}", ran.err);
}

#[test]
fn records_are_formatted_and_converted_alike_on_any_number_of_threads() {
    let games = run("generate --game solitaire --seed 2 --count 1500", "").out;
    let oversized = format!("[Game \"solitaire\"]\n{{{}}}\n", "long ".repeat(1 << 20));
    let damaged = "[Game \"anglicorum\"]\n665: 1/\n\n[Game \"solitaire\"]\ne1-c1\n";
    let text = [&games, damaged, &oversized, &oversized, damaged, &games].join("\n");
    let alike = |command: &str, input: &str| {
        let [one, three] = [1, 3].map(|jobs| run(&format!("{command} - --jobs {jobs}"), input));
        assert!(one.out == three.out, "{command}");
        assert_eq!((one.status, &one.err), (1, &three.err), "{command}");
        assert_eq!(three.status, 1, "{command}");
        one.out
    };
    assert_eq!(alike("fmt", &text).matches("[Game ").count(), 3006);
    let json = alike("convert --to json", &text);
    let broken = format!("{json}{{\"version\": 1,\n{json}");
    assert_eq!(alike("convert --to lym", &broken).matches("[Game ").count(), 2 * 3004);
}
