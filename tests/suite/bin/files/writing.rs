//! A file is written whole, once at a time, with its access kept and nothing left behind.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{CANONICAL, Folder, LOOSE};

const WRITERS: [&str; 2] =
    ["$LYMPOLD fmt --write a.lym", "echo 'comment more' | $LYMPOLD record a.lym"];

#[test]
fn of_two_runs_at_once_none_loses_what_it_says_is_saved() {
    for round in 0..40 {
        let exists = round % 4 > 0;
        let folder = Folder::with(&[("a.lym", CANONICAL)][..usize::from(exists)]);
        let runs = ["AAA", "BBB", "CCC"].map(|comment| {
            let mut command = folder.command("exec $LYMPOLD record a.lym --game anglicorum");
            let mut run = command.stdin(Stdio::piped()).spawn().unwrap();
            // They race to make a new file, but wait for each other before they change an old one.
            if exists {
                BufReader::new(run.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
            }
            (comment, run)
        });
        let runs = runs.map(|(comment, mut run)| {
            // It may have stopped already.
            writeln!(run.stdin.take().unwrap(), "comment {comment}").ok();
            (comment, run)
        });
        let runs = runs.map(|(comment, run)| (comment, run.wait_with_output().unwrap().status));
        assert!(runs.iter().any(|(_, status)| status.success()));
        for (comment, status) in runs {
            assert_eq!(folder.read("a.lym").contains(comment), status.success(), "{comment}");
        }
        assert_eq!(folder.names(), ["a.lym"]);
    }
}

#[test]
fn a_writer_waits_for_the_lock_and_then_reads_the_new_file() {
    for writer in WRITERS {
        let folder = Folder::with(&[("a.lym", LOOSE), ("next", "665: 1-18 {meanwhile}\n")]);
        let held = File::open(folder.path().join("a.lym")).unwrap();
        held.lock().unwrap();
        let mut run = folder.command(writer).spawn().unwrap();
        let mut said = BufReader::new(run.stderr.take().unwrap()).lines();
        assert!(said.next().unwrap().unwrap().contains("waiting for another program"));
        fs::rename(folder.path().join("next"), folder.path().join("a.lym")).unwrap();
        drop(held);
        assert!(run.wait().unwrap().success());
        assert!(folder.read("a.lym").contains("18 {meanwhile}"));
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    for (text, writer, status) in
        [(LOOSE, WRITERS[0], 2), (LOOSE, WRITERS[1], 2), (CANONICAL, WRITERS[0], 0)]
    {
        let folder = Folder::with(&[("a.lym", text)]);
        let run = folder.run(&format!("chmod 444 a.lym; {writer}"));
        assert_eq!(run.status, status, "{}", run.err);
        assert_eq!(run.err.contains("it is read-only"), status == 2, "{}", run.err);
        assert_eq!(folder.read("a.lym"), text);
    }
}

#[test]
fn a_hard_link_stays_one_file_whether_it_grows_or_shrinks() {
    for text in [LOOSE, &format!("{CANONICAL}{}", "\n".repeat(9000))] {
        let folder = Folder::with(&[("a.lym", text)]);
        assert_eq!(folder.run("ln a.lym b.lym; $LYMPOLD fmt --write a.lym").status, 0);
        assert_eq!([folder.read("a.lym"), folder.read("b.lym")], [CANONICAL; 2]);
        assert_eq!(folder.path().join("a.lym").metadata().unwrap().nlink(), 2);
        assert_eq!(folder.names(), ["a.lym", "b.lym"]);
    }
}

/// Linux's form of `user::rw-, user:4321:rw-, group::r--, mask::rw-, other::---`.
fn acl() -> Vec<u8> {
    let entries = [(1_u32, 6, !0), (2, 6, 4321), (4, 4, !0), (16, 6, !0), (32, 0, !0)];
    let words = entries.into_iter().flat_map(|(tag, rights, id)| [tag | rights << 16, id]);
    [2].into_iter().chain(words).flat_map(u32::to_le_bytes).collect()
}

#[test]
fn owner_group_mode_and_attributes_are_kept() {
    const ACL: &str = "system.posix_acl_access";
    for (writer, has_own_acl) in WRITERS.into_iter().flat_map(|one| [(one, true), (one, false)]) {
        let folder = Folder::with(&[("a.lym", LOOSE)]);
        let path = folder.path().join("a.lym");
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        // Each is tested where the user and the file system allow it.
        chown(&path, Some(4000), Some(4001)).ok();
        xattr::set(&path, "user.origin", b"manuscript").ok();
        match has_own_acl {
            true => xattr::set(&path, ACL, &acl()).ok(),
            false => xattr::set(folder.path(), "system.posix_acl_default", &acl()).ok(),
        };
        let access = || {
            let file = path.metadata().unwrap();
            let attributes = [ACL, "user.origin"].map(|name| xattr::get(&path, name).ok());
            (file.uid(), file.gid(), file.mode(), attributes)
        };
        let before = access();
        assert_eq!(folder.run(writer).status, 0);
        assert_ne!(folder.read("a.lym"), LOOSE);
        assert_eq!(access(), before);
    }
}

#[test]
fn a_write_that_finds_no_room_names_the_file_and_leaves_nothing() {
    let text = format!("{LOOSE}{{{}}}\n", "x".repeat(100_000));
    for writer in [WRITERS[0], WRITERS[1], "$LYMPOLD show a.lym -o a.lym.html"] {
        let folder = Folder::with(&[("a.lym", &text)]);
        let run = folder.run(&format!("ulimit -f 4; {writer}"));
        let last = run.err.lines().last().unwrap_or_default();
        assert!(run.status == 2 && last.contains("a.lym") && last.contains("too large"), "{last}");
        assert!(folder.read("a.lym") == text && folder.names() == ["a.lym"]);
    }
}

/// Starts `fmt --write`, and returns when it is at work. It has more notes to print than a pipe
/// holds, so it cannot finish until they are read.
fn stalled(folder: &Folder, prelude: &str) -> Child {
    let mut run =
        folder.command(&format!("{prelude} exec $LYMPOLD fmt --write a.lym")).spawn().unwrap();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(folder.names().len(), 2);
    run
}

fn noisy() -> String {
    "[Game \"solitaire\"]\ne1-c1\n".repeat(5000)
}

#[test]
fn a_signal_leaves_the_old_file_and_no_other() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        // What these tests were started to ignore, the program inherits.
        let folder = Folder::with(&[("a.lym", &noisy())]);
        if folder.command(&format!("kill -{} $$", signal.as_raw())).status().unwrap().success() {
            continue;
        }
        let mut run = stalled(&folder, "");
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(folder.read("a.lym") == noisy() && folder.names() == ["a.lym"]);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::with(&[("a.lym", &noisy())]);
    let run = stalled(&folder, "trap '' HUP;");
    kill_process(Pid::from_child(&run), Signal::HUP).unwrap();
    assert!(run.wait_with_output().unwrap().status.success());
    assert!(folder.read("a.lym").contains("1. e1-c1") && folder.names() == ["a.lym"]);
}

#[test]
fn what_an_editor_saves_meanwhile_is_kept() {
    let folder = Folder::with(&[("a.lym", &noisy())]);
    let run = stalled(&folder, "");
    folder.run("echo '{edited}' > new; mv new a.lym");
    assert_eq!(run.wait_with_output().unwrap().status.code(), Some(2));
    assert!(folder.read("a.lym") == "{edited}\n" && folder.names() == ["a.lym"]);
}
