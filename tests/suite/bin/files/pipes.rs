//! A closed pipe keeps the exit status so far.

use super::{CANONICAL, Folder};

/// The exit status when nobody ever reads the output.
fn status_unread(folder: &Folder, arguments: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.command(&format!("exec $LYMPOLD {arguments}"));
    let output = command.stdout(writer).output().unwrap();
    assert!(!String::from_utf8_lossy(&output.stderr).contains("Broken pipe"), "{arguments}");
    output.status.code()
}

#[test]
fn a_failure_is_not_forgotten_and_none_is_made_up() {
    // One record fails at the last flush, and many on the way.
    for count in [1, 3000] {
        let good = CANONICAL.repeat(count);
        let unreadable = format!("[Game \"solitaire\"]\nd2-\n\n{good}");
        let illegal = format!("[Game \"anglicorum\"]\n665: 1/8\n\n{good}");
        let folder = Folder::with(&[("good", &good), ("bad", &unreadable), ("illegal", &illegal)]);
        folder.run("$LYMPOLD convert --to json good > json; echo '{' | cat - json > bad.json");
        for (arguments, status) in [
            ("check good", 0),
            ("check bad", 1),
            ("check --json illegal", 1),
            ("check missing good", 2),
            ("fmt good", 0),
            ("fmt bad", 1),
            ("fmt --check bad", 1),
            ("fmt --expand illegal", 1),
            ("fmt missing good", 2),
            ("convert --to json good", 0),
            ("convert --to json bad", 1),
            ("convert --to lym json", 0),
            ("convert --to lym bad.json", 1),
            ("show --all good", 0),
            ("show --all bad", 1),
            ("show --all illegal", 1),
            ("show --all --format html illegal", 1),
            ("moves --at 0 --roll 665 illegal", 1),
        ] {
            assert_eq!(status_unread(&folder, arguments), Some(status), "{arguments} ({count})");
        }
    }
}
