//! A tag with a French name is its English twin.

use lympold::{Code, DefaultTags, Language, Record, Verdict};

use crate::program::{ROOT, records, run};

const TURNS: &str = "1. Red   665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n";
const JUMPS: &str = "1. d2-d4\n2. f3-d3\n";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// The text after the fix of its first error.
fn fixed(text: &str) -> Option<String> {
    record(text).check().first_error().expect("an error").edit()?.apply(text)
}

#[test]
fn a_french_name_gives_the_report_of_its_twin() {
    let twins: [(&str, &str, &[&str]); 16] = [
        ("Game", "Jeu", &["jeu anglais", "solitaire"]),
        ("Sketch", "Croquis", &["rouge 13-17(2)", "rouge 13(", "b4-f4", "A4 paper"]),
        ("Start", "Départ", &["rouge 1(15); blanc 24(15)", "tout sauf d4", "rouge 1(5", "à midi"]),
        ("Result", "Résultat", &["inachevée", "partie nulle", "gagnée", "1-0"]),
        ("Title", "Titre", &["Un"]),
        ("First", "Trait", &["rouge", "blanc", "vert"]),
        ("Dice", "Dés", &["deux-et-six", "bois"]),
        ("DiceUse", "UsageDesDés", &["maximum", "tous"]),
        ("BearOff", "Sortie", &["libre", "1998"]),
        ("Entry", "Rentree", &["propre", "2024"]),
        ("Lympolding", "Lympoldyng", &["non", "oui"]),
        ("Points", "CASES", &["numéros", "lettres", "24"]),
        ("Board", "Plateau", &["anglais", "chêne"]),
        ("Problem", "Problème", &["La Croix", "aucun"]),
        ("Goal", "But", &["une boule", "d4", "s'amuser"]),
        ("Holes", "Trous", &["algébrique", "numéros", "37"]),
    ];
    let gist = |text: String| {
        let report = record(&text).check();
        let codes: Vec<_> = report.diagnostics().iter().map(|found| found.code()).collect();
        (report.verdict(), report.game(), report.position(), report.outcome(), codes)
    };
    for (english, french, values) in twins {
        for (value, turns) in
            values.iter().flat_map(|value| ["", TURNS, JUMPS].map(|turns| (value, turns)))
        {
            let with = |name| gist(format!("[{name} \"{value}\"]\n{turns}"));
            assert_eq!(with(french), with(english), "[{french} \"{value}\"] {turns}");
        }
    }
}

#[test]
fn twins_may_repeat_but_not_contradict_each_other() {
    for (tags, is_bad) in [
        ("[Result \"inachevée\"]\n[Résultat \"unfinished\"]", false),
        ("[Start \"red 1(15); white 24(15)\"]\n[Départ \"blanc 24(15), rouge 1(15)\"]", false),
        ("[Game \"anglicorum\"]\n[Titre \"Un\"]\n[Jeu \"jeu anglais\"]", false),
        ("[Résultat \"nulle\"]\n[Result \"unfinished\"]", true),
        ("[Title \"One\"]\n[Titre \"Un\"]", true),
        ("[Game \"anglicorum\"]\n[Jeu \"solitaire\"]", true),
        ("[Jeu \"échecs\"]", true),
    ] {
        let report = record(&format!("{tags}\n{TURNS}")).check();
        assert_eq!((report.has(Code::BadTag), report.is_legal()), (is_bad, !is_bad), "{tags}");
    }
}

#[test]
fn jeu_starts_a_record_unless_it_repeats_the_game_above_it() {
    let (english, french) = ("[Game \"solitaire\"]\n", "[Jeu \"solitaire\"]\n");
    for (file, count) in [
        (format!("{french}{french}"), 2),
        (format!("{english}[Sketch \"d4\"]\n\n{french}[Croquis \"d5\"]\n"), 2),
        (format!("{french}[Croquis \"d4\"]\n\n{english}[Sketch \"d5\"]\n"), 2),
        (format!("{french}d2-d4 {{never closed\n{french}d2-d4\n"), 2),
        (format!("{english}{french}\n{JUMPS}"), 1),
        (format!("{english}{french}[Croquis \"d4\"]\n").repeat(3), 3),
    ] {
        assert_eq!(records(&file).len(), count, "{file}");
    }
}

#[test]
fn a_wrong_start_is_blamed_by_its_own_name() {
    let text = "[Jeu \"jeu anglais\"]\n[Départ \"rouge 1(5) 13(22; blanc 24(15)\"]\n";
    let report = record(text).check();
    let [error] = report.diagnostics() else { panic!("{report:?}") };
    assert_eq!((error.code(), error.start().line), (Code::BadTag, 2));
    assert!(error.message_in(Language::French).starts_with("la balise Départ ne contient pas"));
    assert_eq!(error.fix(), None);
}

#[test]
fn the_fix_corrects_a_slip_and_renames_a_note() {
    for (tag, expected) in [
        ("[Résultat \"rouge gagne par lurchng\"]", Some("[Résultat \"rouge gagne par lurching\"]")),
        ("[Result \"red by resignaton\"]", Some("[Result \"red by resignation\"]")),
        ("[Trait \"blancs\"]", Some("[Trait \"blanc\"]")),
        ("[Jeu \"jeu anglias\"]", Some("[Jeu \"jeu anglais\"]")),
        ("[Jeu \"échecs\"]", Some("[X-Jeu \"échecs\"]")),
        ("[Sortie \"1998\"]", Some("[X-Sortie \"1998\"]")),
        ("[Départ \"à midi\"]", Some("[X-Départ \"à midi\"]")),
        ("[Départ \"12 mars 1998\"]", Some("[X-Départ \"12 mars 1998\"]")),
        ("[Départ \"3 mai\"]", Some("[X-Départ \"3 mai\"]")),
        ("[Titre \"Un\"] [Title \"One\"]", Some("[X-Titre \"Un\"] [Title \"One\"]")),
        ("[X-Dés \"buis\"] [Dés \"os\"]", Some("[X-Dés \"buis\"] [X-X-Dés \"os\"]")),
        ("[Départ \"rouje 1(15); blanc 24(15)\"]", None),
        ("[Départ \"tout suaf d4\"]", None),
        ("[BearOff \"1998\"]", None),
        ("[EarlyWin \"turn 12\"]", Some("[X-EarlyWin \"turn 12\"]")),
    ] {
        let expected = expected.map(|tag| format!("{tag}\n{TURNS}"));
        assert_eq!(fixed(&format!("{tag}\n{TURNS}")), expected);
    }
}

#[test]
fn a_note_is_renamed_whatever_numbers_and_sides_it_has() {
    let notes = "Rouen, 9 h|9 h 15|9h|14:30|14|12/03/98|12-03-98|3 mai|le 3 à 9 h|?|salle B2|\
                 Rouge commence à 9 h|Rouge a 2 ans|Blanc-Mesnil, 9 h|Blanc 3 mai|il y a 2 ans|\
                 tout gagner en 10 coups|tout sauf perdre|finir en d4 ou c1|3 (bis)|centre vide";
    for note in notes.split('|') {
        for (name, turns) in [("Départ", TURNS), ("Départ", JUMPS), ("But", JUMPS)] {
            let game = if turns == TURNS { "anglicorum" } else { "solitaire" };
            let text = format!("[Game \"{game}\"]\n[{name} \"{note}\"]\n{turns}");
            let renamed = text.replace(&format!("[{name}"), &format!("[X-{name}"));
            assert_eq!(fixed(&text).as_ref(), Some(&renamed));
            let repaired = lympold::repair::repair(&record(&text), Language::English).unwrap();
            assert_eq!(repaired.record().text(), renamed);
        }
    }
}

#[test]
fn a_position_with_one_sign_lost_or_changed_is_never_taken_for_a_note() {
    for (position, turns) in [
        ("rouge 1(15); blanc 24(15)", TURNS),
        ("rouge a(15), blanc &(15)", TURNS),
        ("tout sauf d4", JUMPS),
        ("d2 d3 e3 f3", JUMPS),
    ] {
        for (at, slip) in (0..position.len()).flat_map(|at| ["", "x", "9"].map(|slip| (at, slip))) {
            let value = [&position[..at], slip, &position[at + 1..]].concat();
            let report = record(&format!("[Départ \"{value}\"]\n{turns}")).check();
            assert_ne!(
                report.first_error().and_then(|error| error.fix()),
                Some("X-Départ"),
                "{value}"
            );
        }
    }
}

#[test]
fn the_canonical_form_gives_the_game_once() {
    for tags in ["[Jeu \"Le Solitaire\"]", "[Game \"solitaire\"]\n[Jeu \"solitaire\"]"] {
        let canonical = record(&format!("{tags}\n[Problem \"croix\"]")).canonical().unwrap();
        assert_eq!(canonical, "[Game \"solitaire\"]\n[Problem \"croix\"]\n");
    }
}

#[test]
fn a_near_miss_of_a_french_name_gets_the_warning() {
    let warns = |name| record(&format!("[{name} \"x\"]\n{TURNS}")).check().has(Code::UnknownTag);
    assert!(["Dépar", "Resultats", "Croqui"].into_iter().all(warns));
    assert!(!["Partie", "Lieu", "Jeux", "X-Départ", "Stretch"].into_iter().any(warns));
}

#[test]
fn a_tag_is_found_and_given_by_either_name() {
    let game = record(&format!("[Rouge \"Hibou\"]\n[White \"Pie\"]\n{TURNS}"));
    assert_eq!(
        [game.tag("Red"), game.tag("blanc")],
        ["Hibou", "Pie"].map(|name| Some(name.into()))
    );
    assert_eq!(game.tags()[0].name(), "Red");

    let mut defaults = DefaultTags::new();
    defaults.add("Dés", "deux et six").unwrap();
    assert_eq!([defaults.get("Dice"), defaults.get("des")], [Some("two-and-six"); 2]);
    assert!(defaults.add("Dice", "three").is_err() && defaults.add("Sortie", "1998").is_err());
    assert_eq!(run("check --tag Dés=deux-et-six -", "65: 1/18").status, 0);
}

#[test]
fn text_keeps_a_french_tag_and_json_has_its_twin() {
    let stored = "[Game \"solitaire\"]\n[Titre \"Un\"]\n\
                  [Départ \"tout sauf d4\"]\n[plateau \"anglais\"]\n\n1. d2-d4\n";
    assert_eq!(record(stored).canonical().unwrap(), stored);
    let json = run("convert --to json -", stored);
    let tags = json.json()["tags"].clone();
    let pairs =
        tags.as_array().unwrap().iter().map(|tag| format!("{} {}", tag["name"], tag["value"]));
    assert_eq!(
        pairs.collect::<Vec<_>>().join(", "),
        r#""Titre" "Un", "Start" "all but d4", "Board" "english""#
    );
    assert_eq!(record(&run("convert --to lym -", json.out).out).check().verdict(), Verdict::Legal);
}

#[test]
fn flags_take_the_french_words_and_those_of_the_source() {
    let figure = "corpus/anglicorum/lympolding.lym";
    for (french, english) in [
        ("solve --at 0 --within 1 --for rouge", "solve --at 0 --within 1 --for red"),
        ("fmt --points Lettres", "fmt --points letters"),
        ("find --verdict légale --outcome lympoldyng", "find --verdict legal --outcome lympolding"),
    ] {
        let [french, english] =
            [french, english].map(|flags| run(&format!("{flags} {figure}"), ""));
        assert!(!english.out.is_empty(), "{}", english.err);
        assert_eq!((french.status, french.out), (english.status, english.out));
    }
    assert!(run("fmt --points chiffres -", "").err.contains("numbers, letters, own"));
    for result in ["rouge gagne par lympoldyng", "Blanc est lympoldé", "red by lympoldatus"] {
        let canonical = record(&format!("[Result \"{result}\"]\n{TURNS}")).canonical().unwrap();
        assert!(canonical.contains("[Result \"red by lympolding\"]"), "{result}");
    }
}

/// Records with notes under French names, as a release that took them for unknown tags stored them,
/// beside what its `check --json` said of them.
const STORED: &str = "tests/migration/french-notes";

fn stored(extension: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/{STORED}.{extension}")).unwrap()
}

fn assert_is_the_stored_file(migrated: &str) {
    let reports = run("check --json -", migrated).json_lines();
    let expected = stored("reports.jsonl");
    assert_eq!(reports.len(), expected.lines().count(), "{migrated}");
    for (report, expected) in reports.iter().zip(expected.lines()) {
        let expected: serde_json::Value = serde_json::from_str(expected).unwrap();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&report[field], value, "{report}");
        }
    }
}

#[test]
fn repair_renames_the_notes_of_stored_records_and_changes_no_other_byte() {
    for line_end in ["\n", "\r\n"] {
        let file = stored("lym").replace('\n', line_end);
        assert!(records(&file).iter().all(|old| old.check().verdict() == Verdict::Unreadable));
        let repaired = run("repair --all -", &file);
        assert_eq!(repaired.status, 0, "{}", repaired.err);
        assert_is_the_stored_file(&repaired.out);
        assert_eq!(repaired.out.replace("X-", ""), file.replace("X-", ""));
        assert_eq!(repaired.err.matches("` becomes `[X-").count(), 14, "{}", repaired.err);
        assert!(repaired.out.contains("[Jeu \"jeu anglais\"]"));
    }
}

#[test]
fn stored_json_with_such_notes_is_converted_whole() {
    let converted = run("convert --to lym -", stored("jsonl"));
    assert_eq!(converted.status, 0, "{}", converted.err);
    assert_is_the_stored_file(&converted.out);
    assert!(converted.err.contains("`[But \"s'amuser\"]` becomes `[X-But \"s'amuser\"]`"));
    let tags = |json: &str| {
        // That `Jeu` only repeats the field `game`.
        let json = json.replace(r#"{"name":"Jeu","value":"jeu anglais"},"#, "");
        let tags = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["tags"].take();
        json.lines().map(|line| tags(line).as_array().unwrap().len()).collect::<Vec<_>>()
    };
    assert_eq!(tags(&run("convert --to json -", &converted.out).out), tags(&stored("jsonl")));
}

#[test]
fn a_slip_is_never_renamed_away() {
    for (name, value) in [
        ("Résultat", "rouge gagne par lurchng"),
        ("Départ", "rouge 1(5) 13(22; blanc 24(15)"),
        ("Dés", "deux-et-sx"),
    ] {
        let (tag, note) = (format!("[{name} \"{value}\"]"), "[Sortie \"1998\"]");
        let repaired = run("repair --all -", format!("{tag}\n{note}\n{TURNS}"));
        assert!(repaired.status == 1 && !repaired.out.contains("X-"), "{}", repaired.out);

        let tags = [serde_json::json!({"name": name, "value": value})];
        let json =
            serde_json::json!({"version": 1, "game": "anglicorum", "tags": tags, "turns": []});
        let converted = run("convert --to lym -", json.to_string());
        assert_eq!(
            (converted.status, converted.out),
            (1, format!("[Game \"anglicorum\"]\n{tag}\n"))
        );
    }
}
