//! Functions for `#[serde(serialize_with)]`, which write a value as the notation spells it.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::notation::Word;

pub(crate) fn display<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub(crate) fn or_null<S: Serializer>(
    value: &Option<impl Display>,
    to: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ToString::to_string).serialize(to)
}

pub(crate) fn word<S: Serializer>(value: &impl Word, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(value.word())
}
