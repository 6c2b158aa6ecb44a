//! The values that pass to and from the page as their text.

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};

use crate::rules::anglicorum;

/// A step within its record: "turn-0", "turn-24", "variation-3b-4a-turn-5", "fault".
#[tsify::declare]
#[expect(dead_code, reason = "it names a type of TypeScript")]
type Address = String;

/// Independent of the record's own names: "1" to "24", "red-bar", "white-off"; "d4".
#[tsify::declare]
#[expect(dead_code, reason = "it names a type of TypeScript")]
type Site = String;

/// Three dice: "665".
#[tsify::declare]
#[expect(dead_code, reason = "it names a type of TypeScript")]
type Roll = String;

macro_rules! deserialize_from_text {
    ($($kind:ty),+) => {$(
        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

deserialize_from_text!(crate::Address, crate::Site, anglicorum::Roll);

/// Reads a value that may come from a link or an old draft. One that cannot be read counts as none.
pub(super) fn or_none<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Attempt<T> {
        Read(T),
        Unreadable(IgnoredAny),
    }

    Ok(match Attempt::deserialize(deserializer)? {
        Attempt::Read(value) => Some(value),
        Attempt::Unreadable(_) => None,
    })
}
