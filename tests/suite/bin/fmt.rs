//! `fmt` loses nothing.

use std::fs;

use crate::program::{run, run_in};

const LOOSE: &str = "665: 1-18 # far\n";
const CANONICAL: &str = "[Game \"anglicorum\"]\n\n1. Red   665: 1/18 {far}\n";

#[test]
fn check_fails_unless_the_bytes_are_canonical() {
    assert_eq!(run("fmt --check -", CANONICAL).status, 0);
    for text in [LOOSE, &CANONICAL.replace('\n', "\r\n"), &format!("{CANONICAL}\n")] {
        assert_eq!(run("fmt --check -", text).status, 1, "{text:?}");
    }
}

#[test]
fn an_unreadable_record_is_copied_and_an_illegal_one_is_not_corrected() {
    let illegal = "[Game \"anglicorum\"]\n\n1. Red   665: 1/7* 1/9\n2. Red   12: pass\n";
    for unreadable in [
        "[Game \"solitaire\"]\n d2 -- oops {\n".to_owned(),
        format!("[Game \"solitaire\"]\n{{{}}}\n", "x".repeat(5 << 20)),
    ] {
        let formatted = run("fmt -", format!("{LOOSE}\n{unreadable}\n{illegal}"));
        assert!(formatted.out == format!("{CANONICAL}\n{unreadable}\n{illegal}"));
        assert_eq!(formatted.status, 1);
    }
}

#[test]
fn expand_writes_every_landing_and_hit() {
    let expanded = run("fmt --expand -", "665: 1/7 1/12 661: 24/12 24/23 (or 661: 24/11)");
    assert!(
        expanded.out.ends_with(
            "665: 1/7 1/6/12\n2. White 661: 24/18/12* 24/23\n   (or 2. White 661: 24/18/17/11)\n"
        ),
        "{}",
        expanded.out
    );
    assert_eq!(run("fmt --expand -", "665: 1/8").status, 1);
}

#[test]
fn a_change_of_names_does_not_change_the_board() {
    let central = run("example dudeney", "").out;
    let on_the_french_board = central
        .replace("[Board \"english\"]", "[Board \"french\"]")
        .replace("[Result", "[X-Result");
    let untagged =
        run("fmt --holes numbered -", on_the_french_board).out.replace("[Board \"french\"]\n", "");
    assert!(run("fmt --holes algebraic -", untagged).out.contains("[Board \"french\"]"));
}

#[test]
fn write_leaves_a_file_alone_if_anything_could_be_lost() {
    let folder = tempfile::tempdir().unwrap();
    for (options, text, why) in [
        ("", "665: 1/18\n[Game \"solitaire\"]\nd2-\n", "record 2 is unreadable"),
        ("", "1. 665: 1/18\n3. 661: 24/11\n", "dropped turn"),
        ("--holes numbered", "[Start \"all but c1\"]\na1-c1\n", "`a1` is no hole"),
        ("--expand", "665: 1/8\n", "not legal"),
    ] {
        fs::write(folder.path().join("a.lym"), text).unwrap();
        let written = run_in(folder.path(), &format!("fmt --write {options} a.lym"), "");
        assert!(
            written.status == 1
                && written.err.contains("left untouched")
                && written.err.contains(why),
            "{}",
            written.err
        );
        assert_eq!(fs::read_to_string(folder.path().join("a.lym")).unwrap(), text);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn write_keeps_permissions_and_links_and_reports_what_it_infers() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("game.txt"), folder.path().join("link.lym"));
    fs::write(&target, LOOSE).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&target, &link).unwrap();
    let written = run_in(folder.path(), "fmt --write .", "");
    assert!(written.status == 0 && written.err.contains("note[inferred]"), "{}", written.err);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), CANONICAL);
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

/// What `fmt --write` and `record` make of a file with this comment in it.
fn rewritten(comment: &[u8]) -> [(i32, Vec<u8>); 2] {
    ["fmt --write a.lym", "record a.lym"].map(|command| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.lym");
        fs::write(&path, commented(comment)).unwrap();
        (run_in(folder.path(), command, "").status, fs::read(path).unwrap())
    })
}

fn commented(comment: &[u8]) -> Vec<u8> {
    [b"665: 1-18 {", comment, b"}\n"].concat()
}

#[test]
fn a_guessed_encoding_is_not_made_permanent() {
    let comments: [&[u8]; 12] = [
        // Windows-1252
        b"Probl\xe8me",
        // MacRoman
        b"Probl\x8fme",
        b"r\x8esolu",
        b"R\x8esolu",
        b"jou\x8e",
        b"c\x99te",
        b"de a1 \x88 c1",
        b"l\xd5an",
        // DOS, Windows-1251, and UTF-8 with Windows-1252 on one line
        b"r\x82solu",
        b"jou\x82 hier",
        b"\xef\xe0\xf0\xf2\xe8\xff",
        b"\xc3\xa0 No\xebl",
    ];
    for comment in comments {
        for (status, bytes) in rewritten(comment) {
            assert!(status == 1 && bytes == commented(comment), "{}", comment.escape_ascii());
        }
    }
}

#[test]
fn printing_converts_windows_1252() {
    for text in [
        "Problème, résolu à Noël",
        "L'Étude, l’Œuvre, ÉTÉ, PROBLÈME, créée, cœur",
        "«\u{a0}déjà\u{a0}» – “ça”… n°3, 2×2, 5\u{a0}€, ½, mot—mot",
        "Größe, „Spiel“, São João, SÃO, ¿qué?",
    ] {
        let printed = run("fmt -", commented(&encoding_rs::WINDOWS_1252.encode(text).0));
        assert!(printed.status == 0 && printed.out.contains(text), "{text}: {}", printed.out);
    }
    // What is valid UTF-8 is no guess, however odd.
    assert!(rewritten("rŽsolu".as_bytes()).iter().all(|(status, _)| *status == 0));
}

#[test]
fn a_refusal_names_the_line_and_the_remedy_in_either_language() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = [CANONICAL.as_bytes(), b"\n[Game \"solitaire\"]\n{r\x8esolu}\n"].concat();
    fs::write(folder.path().join("a.lym"), bytes).unwrap();
    for (language, said) in [
        ("en", "a.lym is left untouched: line 6 is not valid Unicode"),
        ("fr", "`lympold fmt FICHIER > NOUVEAU` convertit"),
    ] {
        let refused = run_in(folder.path(), &format!("fmt --write a.lym --lang {language}"), "");
        assert!(refused.err.contains(said), "{}", refused.err);
    }
}

#[test]
fn a_tag_that_joins_the_next_record_is_not_moved_for_good() {
    let text = "[Game \"solitaire\"]\ne1-c1\n[Result \"solved\"]\n\n[Game \"solitaire\"]\ne1-c1\n";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.lym"), text).unwrap();
    for (command, why) in
        [("fmt --write a.lym", "record 2 has a tag"), ("record a.lym", "[misplaced-tag]")]
    {
        let refused = run_in(folder.path(), command, "");
        assert!(refused.status == 1 && refused.err.contains(why), "{}", refused.err);
        assert_eq!(fs::read_to_string(folder.path().join("a.lym")).unwrap(), text);
    }
}

#[test]
fn a_record_that_would_grow_past_the_limit_is_copied() {
    let remarks = "{x}".repeat(100_000);
    let text = format!("665: 1-18 {remarks}{{{}}}\n", "x".repeat((4 << 20) - remarks.len() - 100));
    let formatted = run("fmt -", &text);
    assert!(formatted.status == 1 && formatted.out == text);
    let said = formatted.err.lines().last().unwrap();
    assert!(said.contains("record 1 stays as it stands") && said.contains("4 MiB"), "{said}");
}
