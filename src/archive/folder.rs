//! Finds the files of records below a folder.
//!
//! ```
//! use lympold::archive::folder::{self, Found};
//!
//! let found = folder::below("examples/club".as_ref());
//! assert_eq!(found.filter(|found| matches!(found, Found::File(_))).count(), 2);
//! ```

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::markdown::Article;
use crate::message::{Language, Localize, Message, messages};
use crate::{Error, Reader};

/// How the names begin that macOS, Emacs, LibreOffice and Word give to their own files about a file.
const BY_PRODUCTS: [&str; 4] = ["._", ".#", ".~", "~$"];

/// What is met below a folder.
#[derive(Debug)]
pub enum Found {
    /// A file of records.
    File(PathBuf),
    /// Something that might have held records, and is not read.
    PassedOver(PassedOver),
    /// A folder or a link that cannot be followed.
    Unreadable(PathBuf, io::Error),
    /// The whole folder has no file of records.
    Nothing(Error),
}

/// A file that is not read. Its words are a note that names it, and says why.
#[derive(Debug)]
pub struct PassedOver(FolderMessage);

impl Localize for PassedOver {
    fn localize(&self, language: Language) -> String {
        self.0.words(language)
    }
}

messages! {
    #[derive(Debug)]
    enum Reason {
        IsAnArticle =>
            en: "an article is read only when it is named",
            fr: "un article n'est lu que s'il est nommé";
        HoldsNoGame => en: "there is no game in it", fr: "il ne contient aucune partie";
        IsNotPlain => en: "it is not a plain file", fr: "ce n'est pas un fichier ordinaire";
        LinksBack(folder: String) =>
            en: "it is a link back to {folder}",
            fr: "c'est un lien qui ramène à {folder}";
        IsABrokenLink => en: "it is a broken link", fr: "c'est un lien rompu";
        IsAByProduct =>
            en: "it is a hidden file of an editor or of the system",
            fr: "c'est un fichier caché d'un éditeur ou du système";
    }

    #[derive(Debug)]
    enum FolderMessage {
        PassedOver(path: String, why: Reason) =>
            en: format!("{path}: note: passed over, since {}", why.words(Language::English)),
            fr: format!("{path}: note\u{a0}: ignoré, car {}", why.words(Language::French));
        NothingIn(folder: String) =>
            en: "there is no *.lym file in {folder}, and no game in a *.csv, *.tsv or *.txt",
            fr: "il n'y a aucun fichier *.lym dans {folder}, ni aucune partie dans un *.csv, *.tsv ou *.txt";
    }
}

/// Whether its name ends in `.lym`, in any letter case.
#[doc(hidden)]
pub fn is_lym(path: &Path) -> bool {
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
/// through links too.
pub fn below(folder: &Path) -> impl Iterator<Item = Found> + Send + use<> {
    let (root, name) = (folder.to_owned(), folder.display().to_string());
    // Within one folder, whole paths sort as their names do, and are far cheaper to get at.
    let mut entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|one, other| one.path().as_os_str().cmp(other.path().as_os_str()))
        .into_iter()
        .filter_map(move |entry| entry.map_or_else(|error| Some(failed(error, &root)), classify))
        .fuse();
    let mut is_empty = true;
    std::iter::from_fn(move || {
        let nothing = || Found::Nothing(Error::new(FolderMessage::NothingIn(name.clone())));
        let found = entries.next().or_else(|| is_empty.then(nothing))?;
        is_empty &= matches!(found, Found::PassedOver(_));
        Some(found)
    })
}

fn classify(entry: DirEntry) -> Option<Found> {
    let (kind, path) = (entry.file_type(), entry.path());
    if kind.is_file() && Article::is_named(path) && has_blocks(path) {
        return Some(passed_over(path, Reason::IsAnArticle));
    }
    if kind.is_dir() || !is_lym(path) && !may_be_a_sheet(path) {
        return None;
    }
    Some(if is_by_product(path) {
        passed_over(path, Reason::IsAByProduct)
    } else if !kind.is_file() {
        passed_over(path, Reason::IsNotPlain)
    } else if !is_lym(path) && holds_no_game(path) {
        passed_over(path, Reason::HoldsNoGame)
    } else {
        Found::File(entry.into_path())
    })
}

/// A file that cannot be read may hold one, and is left for the caller to complain of.
fn holds_no_game(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| {
        Reader::new(file).all(|record| record.is_ok_and(|record| record.holds_no_game()))
    })
}

fn has_blocks(article: &Path) -> bool {
    File::open(article).and_then(Article::read).is_ok_and(|article| article.has_blocks())
}

fn failed(error: walkdir::Error, folder: &Path) -> Found {
    let path = &*error.path().unwrap_or(folder).to_owned();
    if let Some(ancestor) = error.loop_ancestor() {
        passed_over(path, Reason::LinksBack(ancestor.display().to_string()))
    } else if is_by_product(path) {
        passed_over(path, Reason::IsAByProduct)
    } else if path.is_symlink() && !path.exists() && !is_lym(path) && !may_be_a_sheet(path) {
        // It may have led to a folder.
        passed_over(path, Reason::IsABrokenLink)
    } else {
        let cause = error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into());
        Found::Unreadable(path.to_owned(), cause)
    }
}

fn is_by_product(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    BY_PRODUCTS.iter().any(|start| name.starts_with(start.as_bytes()))
}

fn passed_over(path: &Path, why: Reason) -> Found {
    Found::PassedOver(PassedOver(FolderMessage::PassedOver(path.display().to_string(), why)))
}
