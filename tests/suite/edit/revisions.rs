//! `repair`, `analyse` and `solve` change only what they have to say, however a record is typed.

use lympold::engine::{Analyser, Engine};
use lympold::playout::RandomGames;
use lympold::repair::repair;
use lympold::solver::{Budget, Query};
use lympold::{Language, Record, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use snapbox::cmd::Command;

use crate::program::{PROGRAM, records, run};
use crate::strategies::seeded;

/// A historian's game, numbered by pairs. The first turn's dice should be 6-6-5.
const FRENCH: &str = "[Jeu \"jeu anglais\"]   [Titre \"Héron contre Pie\"]\n\
    \n\
    % d'après le manuscrit\n\
    1) Rouge 6-6-4 : de 1 à 7 à 12, de 1 à 7     Blanc 6-6-1 : 24-18-12, 24-23\n\
    2) Rouge 4-2-1 : barre-4, 7-9-10  {déjà !}\n";

/// Red misses a win.
const MISSED_WIN: &str = "[Départ \"rouge 19 23 sorti(13); blanc 1 sorti(14)\"]\n1) Rouge 6-2-1 : 19-21-22-sorti {hélas}\n";

const CROIX: &str = "[Jeu \"solitaire\"]\n[Problème \"croix\"]\n1) d5-d7  {déjà}\n2) d3-d5\n";

/// Each way in which an editor may have saved a text.
const SAVINGS: [fn(&str) -> Vec<u8>; 5] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| utf16(&text.replace('\n', "\r\n")).flat_map(u16::to_le_bytes).collect(),
    |text| utf16(text).flat_map(u16::to_be_bytes).collect(),
];

fn utf16(text: &str) -> impl Iterator<Item = u16> + use<> {
    format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>().into_iter()
}

/// Expects the command to print `expected`, saved just as its input was.
fn prints(arguments: &str, input: &str, expected: &str) {
    assert_eq!(run(arguments, input).out, expected);
    for save in SAVINGS {
        let command = Command::new(PROGRAM).env("LC_ALL", "C").args(arguments.split(' '));
        assert_eq!(command.stdin(save(input)).output().unwrap().stdout, save(expected));
    }
}

/// Whether `after` is `before` with something put in, and nothing changed or taken out.
fn only_adds(before: &[u8], after: &[u8]) -> bool {
    let mut rest = after.iter();
    before.iter().all(|byte| rest.any(|other| other == byte))
}

#[test]
fn repairing_a_die_changes_it_and_adds_a_note() {
    let repaired = FRENCH.replace("6-6-4", "6-6-5").replace(
        "1 à 7  ",
        "1 à 7 {réparé\u{a0}: on lisait Rouge 6-6-4 : de 1 à 7 à 12, de 1 à 7}  ",
    );
    prints("repair -", FRENCH, &repaired);
    prints("repair -", &repaired, &repaired);
}

#[test]
fn repairing_a_step_leaves_the_others_and_their_order() {
    let one_line = "665: 7-12 1-7(2) 661: 24-18-12 24-23 421: bar-4, 7 - 9 - 11 \
                    {position: red 1(13) 4 10; white 24(13) 23 12}";
    let repaired = one_line.replace("- 11", "- 10") + " {repaired: was 421: bar-4, 7 - 9 - 11}";
    prints("repair -", one_line, &repaired);
}

#[test]
fn a_turn_that_was_written_twice_goes_with_its_line() {
    let twice = "1. d5-d7\n2. d3-d5\n     3. d3-d5\n4. f4-d4-d6\n5. d7-d5\n";
    let once = "1. d5-d7\n2. d3-d5 {repaired: d3-d5 was written twice}\n3. f4-d4-d6\n4. d7-d5\n";
    prints("repair -", &format!("[Problem croix]\n{twice}"), &format!("[Problem croix]\n{once}"));
}

#[test]
fn repairing_every_record_leaves_the_rest_of_the_file() {
    let legal = "[Game anglicorum]\n\n665 1-18   % far\n\n\n";
    let file =
        |turn| format!("\n{legal}[Game anglicorum]\n{turn}\n{legal}[Game anglicorum]\n665: oops");
    prints("repair --all -", &file("6?5: 1-18"), &file("665: 1-18 {repaired: was 6?5: 1-18}"));

    let oversized = format!("[Game anglicorum]\r\n665: 1/18 {{{}}}\r\n", "x".repeat(5 << 20));
    assert!(run("repair --all -", &oversized).out == oversized);
}

#[test]
fn a_later_record_is_printed_as_a_file_of_its_own() {
    let save = SAVINGS[3];
    let command = Command::new(PROGRAM).env("LC_ALL", "C").args(["repair", "--record=2", "-"]);
    let file = save("[Game anglicorum]\n665: 1-18\n[Game anglicorum]\n6?5: 1-18\n");
    let printed = command.stdin(file).output().unwrap().stdout;
    assert_eq!(printed, save("[Game anglicorum]\n665: 1-18 {repaired: was 6?5: 1-18}\n"));
}

#[test]
fn an_analysis_is_in_the_records_language_and_replaces_only_itself() {
    let analysed = run("analyse --lang fr -", MISSED_WIN).out;
    assert!(only_adds(MISSED_WIN.as_bytes(), analysed.as_bytes()), "{analysed}");
    assert!(analysed.contains("(ou 1. Rouge ") && analysed.matches('[').count() == 1, "{analysed}");
    prints("analyse --lang fr -", MISSED_WIN, &analysed);
    prints("analyse --lang fr -", &analysed, &analysed);
    prints("analyse --lang fr -", &run("analyse -", &analysed).out, &analysed);
}

#[test]
fn a_repair_drops_the_analysis_that_it_makes_false() {
    let analysed = run("analyse -", "665: 1/18\n6?1: 24/11\n").out;
    assert!(analysed.contains("The analysis stops after turn 1"), "{analysed}");
    assert!(!run("repair -", analysed).out.contains("The analysis stops"));
}

#[test]
fn the_summing_up_counts_turns_as_the_record_does() {
    let turns = ["665: 1/7/12 1/7", "661: 24/18/12* 24/23", "421: bar/4 7/9/10"];
    let [first, second, third] = turns;
    let by_pairs = run("analyse -", format!("1. {first} {second}\n2. {third}\n")).out;
    assert!(by_pairs.contains("after turn 2.") && !by_pairs.contains("turn 3"), "{by_pairs}");
    assert!(run("analyse -", turns.join("\n")).out.contains("after turn 3."));
}

#[test]
fn a_solution_goes_on_as_the_record_began() {
    let solved = CROIX.replace("\"croix\"]\n", "\"croix\"]\n[Résultat \"gagnée\"]\n")
        + "3) f4-d4-d6\n4) d7-d5\n5) b4-d4\n6) d5-d3\n7) d2-d4\n\
           # Suites de sauts gagnantes après le coup 2\u{a0}: 4\n";
    prints("solve --count -", CROIX, &solved);
    prints("solve --count --at 2 -", &solved, &solved);
}

#[test]
fn a_default_tag_is_written_only_if_the_result_would_read_differently() {
    let tags = |options: &str| run(&format!("repair {options} -"), "6?5: 1/18\n").out;
    assert!(!tags("--tag Dice=three --tag Entry=vacant").contains('['));
    assert!(tags("--tag Entry=own").starts_with("[Entry \"own\"]\n"));
}

#[test]
fn an_import_is_put_into_the_notation_and_the_user_is_told() {
    let import = "Move 1: from d5 to d7, please\nMove 2: from d3 to d5, please\n\
                  Move 3: from f4 to d4, please\nMove 4: from d4 to d6, please\n";
    let has_import = |text: &str| run("check -", text).out.contains("imported");
    assert!(has_import(import));
    for command in ["solve", "analyse"] {
        let ran = run(&format!("{command} --tag Problem=croix -"), import);
        assert!(ran.status == 0 && ran.err.contains("put into the notation"), "{}", ran.err);
        // The jumps that solve La Croix show which problem it is.
        let tag = if command == "solve" { "[Result \"solved\"]" } else { "[Problem \"croix\"]" };
        assert!(!has_import(&ran.out) && ran.out.contains(tag), "{}", ran.out);
    }
    let ran = run("repair --tag Problem=croix -", import.replace("to d5", "to d6"));
    assert!(ran.err.contains("put into the notation") && ran.out.contains("2. d3-d5 {repaired"));
}

#[test]
fn a_french_name_that_was_used_freely_is_renamed_and_the_turns_are_repaired() {
    let old = "[Sortie \"1998\"]  [Départ \"à midi\"]\n6?5: 1-18\n";
    let new = "[X-Sortie \"1998\"]  [X-Départ \"à midi\"]\n665: 1-18 {repaired: was 6?5: 1-18}\n";
    prints("repair -", old, new);
    assert!(run("repair -", old).err.contains("repaired with 3 changes"));
    let answer = run("repair --json -", old.replace("6?5", "665")).json();
    assert_eq!(answer["renamed_tags"][1]["now"], "[X-Départ \"à midi\"]");
    assert_eq!(answer["verdict"], "legal");
}

#[test]
fn a_guessed_encoding_is_printed_as_utf_8() {
    let ran = run("repair -", b"{H\xe9ron a jou\xe9}\r\n6?5: 1/18\r\n");
    assert_eq!(ran.out, "{Héron a joué}\r\n665: 1/18 {repaired: was 6?5: 1/18}\r\n");
    assert!(ran.err.contains("UTF-8"), "{}", ran.err);
}

/// A way to type a record.
#[derive(Clone, Debug)]
struct Style {
    mark: &'static str,
    line_end: &'static str,
    is_one_line: bool,
    /// How many turns share a number, if they have any.
    turns_to_a_number: Option<usize>,
    sides: [&'static str; 2],
    link: &'static str,
    comment: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    let parts = (
        select(&["", "\u{feff}"][..]),
        select(&["\n", "\r\n"][..]),
        any::<bool>(),
        select(&[None, Some(1), Some(2)][..]),
        select(&[["", ""], ["Red ", "White "], ["Rouge  ", "Blanc  "]][..]),
        select(&["/", "-", " - "][..]),
        select(&["", "  {déjà vu}", " !?"][..]),
    );
    parts.prop_map(|(mark, line_end, is_one_line, turns_to_a_number, sides, link, comment)| Style {
        mark,
        line_end,
        is_one_line,
        turns_to_a_number,
        sides,
        link,
        comment,
    })
}

impl Style {
    /// The head of a record, and then each of its turns with what follows it.
    fn pieces(&self, tags: &str, turns: &[String]) -> Vec<String> {
        let gap = if self.is_one_line { "   " } else { self.line_end };
        let typed = |(index, turn): (usize, &String)| {
            let has_dice = turn.contains(':');
            let share = self.turns_to_a_number.map(|share| if has_dice { share } else { 1 });
            let number = share.filter(|share| index % share == 0).map(|share| index / share + 1);
            let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
            let side = if has_dice { self.sides[index % 2] } else { "" };
            let comment = if index % 3 == 1 { self.comment } else { "" };
            format!("{number}{side}{}{comment}{gap}", turn.replace('/', self.link))
        };
        let head = format!("{}{tags}{gap}", self.mark);
        [head].into_iter().chain(turns.iter().enumerate().map(typed)).collect()
    }
}

/// The first turns of a random game, with no numbers, sides or marks of hits.
fn random_turns(tags: &str, seed: u64, count: usize) -> Vec<String> {
    let game = RandomGames::new(&tags.parse().unwrap(), seed).unwrap().record(0).unwrap();
    let bare = |turn: &str| {
        let words = turn.split(' ').skip(1).filter(|word| !["Red", "White"].contains(word));
        words.collect::<Vec<_>>().join(" ").replace('*', "")
    };
    let replay = game.replay().unwrap();
    replay.frames().iter().filter_map(|frame| frame.turn()).take(count).map(bare).collect()
}

fn read(pieces: &[String]) -> Record {
    records(pieces.concat()).remove(0)
}

fn bytes(record: &Record) -> Vec<u8> {
    record.saved().to_bytes()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_repair_changes_only_the_turns_that_it_tells_of(
        style in styles(), seed: u64, faulty: Index, die in select(&["1", "2", "3", "4", "5", "6"][..]),
    ) {
        let tags = "[Game anglicorum]";
        let mut turns = random_turns(tags, seed, 12);
        let faulty = faulty.index(turns.len());
        turns[faulty].replace_range(..1, die);
        let pieces = style.pieces(tags, &turns);
        prop_assume!(read(&pieces).check().verdict() == Verdict::Illegal);

        let repaired = repair(&read(&pieces), Language::English).unwrap();
        prop_assert!(repaired.report().is_legal());
        let [change] = repaired.mending().changes() else { panic!("one slip") };
        prop_assert_eq!(repaired.mending().consequences(), []);
        let changed = change.address().turn().unwrap();
        let text = String::from_utf8(bytes(repaired.record())).unwrap();
        let between = text.strip_prefix(&pieces[..changed].concat()).expect(&text);
        let between = between.strip_suffix(&pieces[changed + 1..].concat()).expect(&text);
        let (before, rest) = between.split_once(" {repaired: ").expect(&text);
        let without_note = format!("{before}{}", rest.split_once('}').unwrap().1);
        if change.was.as_ref().unwrap().split(':').nth(1) == change.now.as_ref().unwrap().split(':').nth(1) {
            let differences = without_note.bytes().zip(pieces[changed].bytes()).filter(|(new, old)| new != old);
            prop_assert_eq!((without_note.len(), differences.count()), (pieces[changed].len(), 1));
        }
    }

    #[test]
    fn an_analysis_only_adds_and_a_second_replaces_the_first(style in styles(), seed: u64) {
        let analysed = |record: &Record, language| {
            let analysis = Analyser::new(Engine::plain()).analyse(&record.replay().unwrap());
            analysis.unwrap().record(language).unwrap()
        };
        let tags = "[Game anglicorum]";
        let record = read(&style.pieces(tags, &random_turns(tags, seed, 8)));
        let once = analysed(&record, Language::English);
        prop_assert!(only_adds(&bytes(&record), &bytes(&once)), "{}", once.text());
        prop_assert_eq!(once.check().diagnostics().len(), record.check().diagnostics().len());
        let again = analysed(&analysed(&once, Language::French), Language::English);
        prop_assert_eq!(again.text(), once.text());
        prop_assert_eq!(bytes(&again), bytes(&once));
    }

    #[test]
    fn a_solution_only_adds_and_a_second_replaces_the_first(style in styles(), played in 0..7_usize) {
        let solved = |record: &Record, language| {
            let replay = record.replay().unwrap();
            let analysis = Query::new(&replay).count(true).ask(&Budget::default());
            analysis.unwrap().commented_record(language).unwrap().unwrap()
        };
        let turns = ["d5/d7", "d3/d5", "f4/d4/d6", "d7/d5", "b4/d4", "d5/d3"].map(String::from);
        let record = read(&style.pieces("[Problem croix]", &turns[..played]));
        let once = solved(&record, Language::English);
        prop_assert!(only_adds(&bytes(&record), &bytes(&once)), "{}", once.text());
        let again = solved(&solved(&once, Language::French), Language::English);
        let [once, again] = [once, again].map(|record| String::from_utf8(bytes(&record)).unwrap());
        let [(before, _), (after, count)] = [&once, &again].map(|text| text.split_once('#').unwrap());
        prop_assert_eq!(after, before);
        prop_assert!(count.trim_end().ends_with(": 1") && count.lines().count() == 1, "{}", again);
    }
}
