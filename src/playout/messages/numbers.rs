//! Numbers as each language writes them.

use crate::message::Language;

/// `12,345`, or `12 345`.
pub(crate) fn grouped(number: u64, language: Language) -> String {
    let separator = match language {
        Language::English => ',',
        Language::French => '\u{a0}',
    };
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}{separator}{:03}", grouped(thousands, language), number % 1000),
    }
}

/// `12.50`, or `12,50`.
pub(crate) fn decimal(number: f64, language: Language) -> String {
    let text = format!("{number:.2}");
    match language {
        Language::English => text,
        Language::French => text.replace('.', ","),
    }
}

/// `12.50%`, or `12,50 %`.
pub(crate) fn percent(percent: f64, language: Language) -> String {
    let sign = match language {
        Language::English => "%",
        Language::French => "\u{a0}%",
    };
    decimal(percent, language) + sign
}
