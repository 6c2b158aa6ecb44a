//! The macro that declares messages, each with its facts and its words in every language.

/// Declares an enum of messages. A row is a variant, whose fields are all named, and its words.
///
/// The words are a literal, which may name the fields as `format!` does, or any expression that
/// gives text. The fields are references there. A row that lacks a language does not compile.
///
/// ```text
/// messages! {
///     pub(crate) enum Refusal {
///         GameOver =>
///             en: "the game is over",
///             fr: "la partie est finie";
///         NoMan(side: Side, point: u8) =>
///             en: "{side} has no man on {point}",
///             fr: format!("{} n'a pas de jeton en {point}", side.french());
///     }
/// }
/// ```
macro_rules! messages {
    (@text $words:literal) => { format!($words) };
    (@text $words:expr) => { String::from($words) };
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$row_attribute:meta])*
            $variant:ident
            $(($($part:ident: $part_type:ty),+ $(,)?))?
            $({$($(#[$field_attribute:meta])* $field:ident: $field_type:ty),+ $(,)?})?
            => en: $english:expr, fr: $french:expr;
        )+}
    )+) => {$(
        $(#[$attribute])*
        $visibility enum $name {$(
            $(#[$row_attribute])*
            $variant $(($($part_type),+))? $({$($(#[$field_attribute])* $field: $field_type),+})?,
        )+}

        // One language may have no use for a fact that another needs.
        #[allow(unused_variables, clippy::useless_format, clippy::useless_conversion)]
        impl $crate::message::English for $name {
            fn english(&self) -> String {
                match self {$(
                    Self::$variant $(($($part),+))? $({$($field),+})? => {
                        $crate::message::messages!(@text $english)
                    }
                )+}
            }
        }

        #[allow(unused_variables, clippy::useless_format, clippy::useless_conversion)]
        impl $crate::message::French for $name {
            fn french(&self) -> String {
                match self {$(
                    Self::$variant $(($($part),+))? $({$($field),+})? => {
                        $crate::message::messages!(@text $french)
                    }
                )+}
            }
        }
    )+};
}
pub(crate) use messages;
