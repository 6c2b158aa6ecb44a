//! Finds the record files below a folder.

use std::fs::File;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::language::{io_reason, words};
use super::status::Abort;
use lympold::Reader;
use lympold::markdown::Article;

/// How the names begin that macOS, Emacs, LibreOffice and Word give to their own files about a file.
const BY_PRODUCTS: [&str; 4] = ["._", ".#", ".~", "~$"];

pub(super) enum Found {
    File(PathBuf),
    /// Something that might have held records and is not read, with the note that says so.
    PassedOver(String),
    Trouble(Abort),
}

pub(crate) fn is_lym(path: &Path) -> bool {
    has_extension(path, "lym")
}

/// Whether it is named as a scoresheet may be, and a club's other papers too.
fn may_be_a_sheet(path: &Path) -> bool {
    ["csv", "tsv", "txt"].into_iter().any(|extension| has_extension(path, extension))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Every `*.lym`, and every `*.csv`, `*.tsv` and `*.txt` with a game in it, in sorted order and
/// through links too. To find none is trouble.
pub(super) fn below(folder: &Path) -> impl Iterator<Item = Found> + Send {
    // Within one folder, whole paths sort as their names do, and are far cheaper to get at.
    let mut entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|one, other| one.path().as_os_str().cmp(other.path().as_os_str()))
        .into_iter()
        .filter_map(move |entry| entry.map_or_else(|error| Some(failed(&error, folder)), classify))
        .fuse();
    let mut is_empty = true;
    std::iter::from_fn(move || {
        let found = entries.next().or_else(|| is_empty.then(|| nothing_in(folder)))?;
        is_empty &= matches!(found, Found::PassedOver(_));
        Some(found)
    })
}

fn classify(entry: DirEntry) -> Option<Found> {
    let (kind, path) = (entry.file_type(), entry.path());
    if kind.is_file() && Article::is_named(path) && has_blocks(path) {
        let why = words!(
            en: "an article is read only when it is named",
            fr: "un article n'est lu que s'il est nommé",
        );
        return Some(passed_over(path, &why));
    }
    if kind.is_dir() || !is_lym(path) && !may_be_a_sheet(path) {
        return None;
    }
    Some(match by_product(path) {
        Some(note) => note,
        None if kind.is_file() && !is_lym(path) && holds_no_game(path) => passed_over(
            path,
            &words!(en: "there is no game in it", fr: "il ne contient aucune partie"),
        ),
        None if kind.is_file() => Found::File(entry.into_path()),
        None => passed_over(
            path,
            &words!(en: "it is not a plain file", fr: "ce n'est pas un fichier ordinaire"),
        ),
    })
}

/// A file that cannot be read may hold one, and is left for the command to complain of.
fn holds_no_game(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| {
        Reader::new(file).all(|record| record.is_ok_and(|record| record.holds_no_game()))
    })
}

fn has_blocks(article: &Path) -> bool {
    File::open(article).and_then(Article::read).is_ok_and(|article| article.has_blocks())
}

fn failed(error: &walkdir::Error, folder: &Path) -> Found {
    let path = error.path().unwrap_or(folder);
    if let Some(ancestor) = error.loop_ancestor() {
        let why = words!(
            en: "it is a link back to {}",
            fr: "c'est un lien qui ramène à {}",
            ancestor.display(),
        );
        return passed_over(path, &why);
    }
    let cause = error.io_error().map_or_else(|| error.to_string(), io_reason);
    match by_product(path) {
        Some(note) => note,
        // It may have led to a folder.
        None if path.is_symlink() && !path.exists() && !is_lym(path) && !may_be_a_sheet(path) => {
            passed_over(
                path,
                &words!(en: "it is a broken link: {cause}", fr: "c'est un lien rompu\u{a0}: {cause}"),
            )
        }
        None => Found::Trouble(Abort::trouble(words!(
            en: "cannot read {}: {cause}",
            fr: "impossible de lire {}\u{a0}: {cause}",
            path.display(),
        ))),
    }
}

fn by_product(path: &Path) -> Option<Found> {
    let name = path.file_name()?.as_encoded_bytes();
    BY_PRODUCTS.iter().any(|start| name.starts_with(start.as_bytes())).then(|| {
        let why = words!(
            en: "it is a hidden file of an editor or of the system",
            fr: "c'est un fichier caché d'un éditeur ou du système",
        );
        passed_over(path, &why)
    })
}

fn passed_over(path: &Path, why: &str) -> Found {
    Found::PassedOver(words!(
        en: "{}: note: passed over, since {why}",
        fr: "{}: note\u{a0}: ignoré, car {why}",
        path.display(),
    ))
}

fn nothing_in(folder: &Path) -> Found {
    Found::Trouble(Abort::trouble(words!(
        en: "there is no *.lym file in {}, and no game in a *.csv, *.tsv or *.txt",
        fr: "il n'y a aucun fichier *.lym dans {}, ni aucune partie dans un *.csv, *.tsv ou *.txt",
        folder.display(),
    )))
}
