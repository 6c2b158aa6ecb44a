//! The program in French.

use snapbox::cmd::Command;

use crate::program::{PROGRAM, ROOT, run, run_in};

#[test]
fn every_diagnostic_has_its_french() {
    let (english, french) =
        (run("check corpus/illegal", ""), run("check --lang fr corpus/illegal", ""));
    snapbox::assert_data_eq!(
        &french.out,
        snapbox::file!["../../snapshots/check-illegal.fr.txt": Text].raw()
    );
    assert_eq!((english.status, french.status), (1, 1));

    let said = |language: &str| -> Vec<_> {
        let reports =
            run(&format!("check --json --lang {language} corpus/illegal"), "").json_lines();
        reports
            .iter()
            .flat_map(|report| report["diagnostics"].as_array().unwrap().clone())
            .collect()
    };
    let (english, french) = (said("en"), said("fr"));
    assert!(
        lympold::Code::all().all(|code| french.iter().any(|found| found["code"] == code.name()))
    );
    for (english, french) in english.iter().zip(&french) {
        assert_ne!(english["message"], french["message"]);
        assert!(english["help"].is_null() || english["help"] != french["help"]);
        for field in ["code", "severity", "fix", "line", "column"] {
            assert_eq!(english[field], french[field]);
        }
    }
}

#[test]
fn the_language_follows_the_locale_but_json_stays_english() {
    let says = |variables: &[(&str, &str)], arguments: &str| {
        let command =
            Command::new(PROGRAM).current_dir(ROOT).env_remove("LC_ALL").env_remove("LC_MESSAGES");
        let command = command.envs(variables.iter().copied()).args(arguments.split(' '));
        String::from_utf8(command.arg("corpus/illegal/no-peg.lym").output().unwrap().stdout)
            .unwrap()
    };
    let (english, french) = ("there is no peg on d3", "il n'y a pas de boule en d3");
    assert!(says(&[("LANG", "fr_FR.UTF-8")], "check").contains(french));
    assert!(says(&[("LANG", "en_GB"), ("LC_MESSAGES", "fr_BE")], "check").contains(french));
    assert!(says(&[("LANG", "fr_FR"), ("LC_ALL", "C")], "check").contains(english));
    assert!(says(&[("LANG", "fy_NL")], "check").contains(english));
    assert!(says(&[("LANG", "fr_FR")], "check --lang en").contains(english));
    assert!(says(&[("LANG", "fr_FR")], "check --json").contains(english));
    assert!(says(&[("LANG", "C")], "check --json --lang fr").contains(french));
}

#[test]
fn rules_and_summaries_are_in_french() {
    let explained = run("explain must-enter --lang fr", "").out;
    assert!(explained.starts_with("erreur[must-enter]\n\nTant qu'un camp a un jeton sur le bord"));
    assert_eq!(
        run("check --lang fr corpus/solitaire/bergholt.lym", "").out,
        "1 partie légale\u{a0}: 18 coups (31 sauts, 18 mouvements), gagnée\n"
    );
    assert_eq!(run("check --lang fr corpus/anglicorum", "").out, "12 parties\u{a0}: 12 légales\n");
}

#[test]
fn the_prompt_speaks_and_understands_french() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "bonjour\naide\ncoups 665\n665: 1/7 1/7 1/6\n665\n1/18\ncommentaire Osé.\nannuler\nrefaire\nabandonner blanc\nquitter\n";
    let ran = run_in(folder.path(), "record jeu.lym --game anglicorum --lang fr", typed);
    snapbox::assert_data_eq!(ran.out, snapbox::file!["../../snapshots/record.fr.txt": Text].raw());
    let saved = std::fs::read_to_string(folder.path().join("jeu.lym")).unwrap();
    assert!(saved.ends_with("[Result \"red by resignation\"]\n\n1. Red   665: 1/18 {Osé.}\n"));
}
