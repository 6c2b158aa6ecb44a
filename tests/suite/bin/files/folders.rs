//! What is read below a folder.

use super::{CANONICAL, Folder};

#[test]
fn a_linked_folder_is_followed_and_a_loop_is_named() {
    let folder = Folder::with(&[("games/a.lym", CANONICAL), ("elsewhere/b.lym", "665: 1/8\n")]);
    let checked = folder.run(
        "ln -s ../elsewhere games/more; ln -s . games/self; ln -s gone games/lost
         $LYMPOLD check games",
    );
    assert_eq!(checked.status, 1, "{}", checked.err);
    assert!(checked.out.contains("games/more/b.lym") && checked.out.contains("2 records"));
    assert!(
        checked.err.contains("games/self: note: passed over, since it is a link back to games")
    );
    assert!(checked.err.contains("games/lost: note: passed over, since it is a broken link"));
}

#[test]
fn hidden_by_products_and_fifos_are_passed_over_with_a_note() {
    let junk = "\0\u{5}\u{16}\u{7}";
    let folder = Folder::with(&[("a.lym", CANONICAL), ("._a.lym", junk), (".own.lym", CANONICAL)]);
    folder.run("ln -s user@host.1 '.#a.lym'; mkfifo pipe.lym; ln -s pipe.lym link.lym");
    for command in ["check", "fmt --check", "fmt --write"] {
        let run = folder.run(&format!("$LYMPOLD {command} ."));
        assert_eq!((run.status, run.err.lines().count()), (0, 4), "{}", run.err);
        for name in ["._a.lym", ".#a.lym", "pipe.lym", "link.lym"] {
            assert!(run.err.contains(&format!("./{name}: note: passed over")), "{}", run.err);
        }
    }
    assert_eq!(folder.run("$LYMPOLD check .").out, "2 records: 2 legal\n");
    // What is asked for by name is read.
    assert_eq!(folder.run("$LYMPOLD check ._a.lym").status, 1);
}

#[test]
fn a_missing_record_is_trouble() {
    let folder = Folder::with(&[("only/._a.lym", ""), ("games/a.lym", CANONICAL)]);
    let checked = folder.run("$LYMPOLD check only");
    assert!(checked.status == 2 && checked.err.contains("no *.lym file"), "{}", checked.err);
    let checked = folder.run("ln -s gone games/b.lym; $LYMPOLD check games");
    assert!(checked.status == 2 && checked.err.contains("cannot read games/b.lym"));
}

#[test]
fn the_reason_is_in_the_language_of_the_run() {
    let folder = Folder::with(&[("a.lym", CANONICAL)]);
    for command in ["check b.lym", "fmt --write b.lym", "show a.lym -o b/c.svg"] {
        let said = folder.run(&format!("$LYMPOLD --lang fr {command}")).err;
        assert!(said.contains("n'existe pas") && !said.contains("os error"), "{said}");
    }
}
