//! A message of any topic, kept as data until somebody asks for its words.

use std::fmt::{self, Debug};
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use super::en::English;
use super::fr::French;
use super::language::Language;

/// Whatever has words in every language.
pub(crate) trait Message: English + French {
    fn words(&self, language: Language) -> String {
        match language {
            Language::English => self.english(),
            Language::French => self.french(),
        }
    }
}

impl<T: English + French> Message for T {}

/// A message that a diagnostic or an error can hold. Two are equal if they say the same.
#[derive(Clone)]
pub(crate) struct Phrase(Arc<Cached<dyn Message + Send + Sync + RefUnwindSafe>>);

struct Cached<M: ?Sized> {
    /// The public interface lends the English words out, so they need a home.
    english: OnceLock<String>,
    french: OnceLock<String>,
    message: M,
}

impl<M: Message + Send + Sync + RefUnwindSafe + 'static> From<M> for Phrase {
    fn from(message: M) -> Self {
        Self(Arc::new(Cached { english: OnceLock::new(), french: OnceLock::new(), message }))
    }
}

impl Phrase {
    pub(crate) fn words(&self, language: Language) -> String {
        self.0.message.words(language)
    }

    pub(crate) fn in_language(&self, language: Language) -> &str {
        match language {
            Language::English => self.english(),
            Language::French => self.0.french.get_or_init(|| self.0.message.french()),
        }
    }

    pub(crate) fn english(&self) -> &str {
        self.0.english.get_or_init(|| self.0.message.english())
    }

    pub(crate) fn french(&self) -> String {
        self.0.message.french()
    }

    pub(crate) fn sentence(&self, language: Language) -> String {
        sentence(&self.words(language))
    }
}

/// With a capital and a full stop. No message begins with a place, whose case would matter.
pub(crate) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let stop = if words.ends_with(['.', '?']) { "" } else { "." };
    format!("{capital}{}{stop}", letters.as_str())
}

impl Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.english().fmt(f)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.english() == other.english()
    }
}

impl Eq for Phrase {}

/// Makes the words of public types public.
macro_rules! localized {
    ($($kind:ty),+) => {$(
        impl $crate::message::Localize for $kind {
            fn localize(&self, language: $crate::message::Language) -> String {
                $crate::message::Message::words(self, language)
            }
        }
    )+};
}
pub(crate) use localized;

localized!(crate::rules::Outcome, crate::rules::anglicorum::Side);
