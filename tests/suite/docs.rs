//! The examples in the README, the docs and the specification.

use std::path::Path;
use std::{env, fs};

use lympold::{Reader, Verdict};

use crate::program::{PROGRAM, ROOT, files};

/// Each fenced block in this language, with the page that it is on.
fn blocks(language: &str) -> Vec<(String, String)> {
    let pages =
        [files("docs", "md"), files("notation", "md"), vec![Path::new(ROOT).join("README.md")]]
            .concat();
    let mut blocks = Vec::new();
    for page in pages {
        for block in fs::read_to_string(&page).unwrap().split(&format!("\n```{language}\n")).skip(1)
        {
            blocks
                .push((page.display().to_string(), block.split("```").next().unwrap().to_owned()));
        }
    }
    assert!(!blocks.is_empty());
    blocks
}

/// Each `$ ` line of a `console` block prints what follows it. `...` stands for any lines, and
/// `[..]` for any text within a line. The commands of a page share a scratch folder.
#[cfg(unix)]
#[test]
fn the_commands_print_what_the_docs_say() {
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    for page in blocks("console").chunk_by(|one, other| one.0 == other.0) {
        let folder = tempfile::tempdir().unwrap();
        for shared in ["corpus", "examples"] {
            std::os::unix::fs::symlink(Path::new(ROOT).join(shared), folder.path().join(shared))
                .unwrap();
        }
        for (name, block) in page {
            for example in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let shell = snapbox::cmd::Command::new("sh")
                    .args(["-c", command])
                    .env("PATH", &path)
                    .env("NO_COLOR", "1")
                    .env("LC_ALL", "C");
                let output = shell
                    .current_dir(&folder)
                    .stderr_to_stdout()
                    .stdin("")
                    .output()
                    .unwrap()
                    .stdout;
                let printed = String::from_utf8(output).unwrap().trim_end().to_owned() + "\n";
                let (printed, expected) =
                    (printed.into(), (expected.trim_end().to_owned() + "\n").into());
                let compared = snapbox::Assert::new().normalize_paths(false).try_eq(
                    Some(&command),
                    printed,
                    expected,
                );
                compared.unwrap_or_else(|difference| panic!("{name}: {difference}"));
            }
        }
    }
}

#[test]
fn the_records_in_the_docs_are_legal() {
    for (page, block) in blocks("lym") {
        for record in Reader::new(block.as_bytes()) {
            assert_eq!(record.unwrap().check().verdict(), Verdict::Legal, "{page}: {block}");
        }
    }
}
