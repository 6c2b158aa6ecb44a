//! The library's small enums, as strings.

use lympold::anglicorum;
use serde::{Deserialize, Serialize};
use tsify::{Tsify, declare};

/// Independent of the record's own names: "1" to "24", "red-bar", "white-off"; "d4".
#[declare]
pub type Place = String;

/// A step within its record: "turn-0", "turn-24", "variation-3b-4a-turn-5", "fault".
#[declare]
pub type Address = String;

/// Each is a union of the library's own words for its values.
macro_rules! words {
    ($($name:ident for $own:ty { $($variant:ident $(= $word:literal)?),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        pub enum $name { $($(#[serde(rename = $word)])? $variant),+ }

        impl From<$name> for $own {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),+ }
            }
        }

        impl From<$own> for $name {
            /// The library may gain values, which a test then misses here.
            fn from(own: $own) -> Self {
                let all = [$(Self::$variant),+];
                all.into_iter().find(|&value| own == value.into()).unwrap_or(all[0])
            }
        }

        #[cfg(test)]
        impl $name {
            fn has_every_value() -> bool {
                <$own as lympold::Word>::all().all(|own| own == Self::from(own).into())
            }
        }
    )+};
}

words! {
    Language for lympold::Language { English = "en", French = "fr" }
    Game for lympold::Game { Anglicorum, Solitaire }
    Side for anglicorum::Side { Red, White }
    Verdict for lympold::Verdict { Unreadable, Illegal, Incomplete, Irregular, Legal }
    Severity for lympold::Severity { Error, Warning, Note }
}

#[test]
fn every_value_of_the_library_has_a_word() {
    assert!(Language::has_every_value() && Game::has_every_value() && Side::has_every_value());
    assert!(Verdict::has_every_value() && Severity::has_every_value());
}
