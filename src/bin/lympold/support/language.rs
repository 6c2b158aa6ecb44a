//! The language of this run, and the program's own sentences in it.

use std::env;
use std::io::{self, ErrorKind};
use std::sync::OnceLock;

use lympold::{Language, Localize};

static LANGUAGE: OnceLock<Language> = OnceLock::new();
static ASKED: OnceLock<Option<Language>> = OnceLock::new();

/// Settles the language: that of `--lang`, else English for JSON and CSV, else that of the locale.
pub(crate) fn choose(asked: Option<Language>, is_for_programs: bool) {
    ASKED.get_or_init(|| asked);
    LANGUAGE.get_or_init(|| match asked {
        Some(language) => language,
        None if is_for_programs => Language::English,
        None => locale().map(|locale| Language::of_locale(&locale)).unwrap_or_default(),
    });
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

/// That of `--lang`.
pub(crate) fn asked() -> Option<Language> {
    ASKED.get().copied().flatten()
}

/// The variables in POSIX's order. Windows and macOS may set none, and keep a setting instead.
fn locale() -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale)
}

/// Formats a sentence of the program's own in the language of the run. Both take the same arguments.
macro_rules! words {
    (en: $english:literal, fr: $french:literal $(, $argument:expr)* $(,)?) => {
        match crate::support::language() {
            lympold::Language::French => format!($french $(, $argument)*),
            _ => format!($english $(, $argument)*),
        }
    };
}
pub(crate) use words;

/// `2 turns`, or `2 coups`, for nouns whose plural ends in `s`.
pub(crate) fn counted(count: impl TryInto<u64>, english: &str, french: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    language().count(count, if language() == Language::French { french } else { english })
}

/// `2 cases`, for the commands that speak only English.
pub(crate) fn plural(count: impl TryInto<u64>, noun: &str) -> String {
    Language::English.count(count.try_into().unwrap_or(u64::MAX), noun)
}

/// An adjective agrees with its count only in French.
pub(crate) fn adjective(count: u64, english: &str, french: &str) -> String {
    match language() {
        Language::French => language().count(count, french),
        _ => format!("{count} {english}"),
    }
}

/// The system's reason for an error. It words them in English, so the usual ones are translated.
pub(crate) fn io_reason(error: &io::Error) -> String {
    if let Some(cause) = error.get_ref().and_then(|cause| cause.downcast_ref::<lympold::Error>()) {
        return cause.localize(language());
    }
    let is_translated = language() == Language::French && error.get_ref().is_none();
    let french = match error.kind() {
        ErrorKind::NotFound => Some("ce fichier ou ce dossier n'existe pas"),
        ErrorKind::PermissionDenied => Some("accès refusé"),
        ErrorKind::IsADirectory => Some("c'est un dossier"),
        ErrorKind::NotADirectory => Some("une partie du chemin n'est pas un dossier"),
        ErrorKind::StorageFull => Some("le disque est plein"),
        ErrorKind::QuotaExceeded => Some("le quota du disque est dépassé"),
        ErrorKind::FileTooLarge => Some("le fichier est trop gros"),
        ErrorKind::ReadOnlyFilesystem => Some("le disque est en lecture seule"),
        _ => None,
    };
    french.filter(|_| is_translated).map_or_else(|| error.to_string(), str::to_owned)
}
