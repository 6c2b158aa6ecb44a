//! Any JSON value. Unlike `serde_json::Value` it is small, and keeps a key that is given twice.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Debug)]
pub(super) enum Value<'a> {
    Null,
    Boolean(bool),
    /// JSON has one kind of number: `6.0` is `6`.
    Number(f64),
    Text(Cow<'a, str>),
    Array(Box<[Self]>),
    Object(Box<[(Cow<'a, str>, Self)]>),
}

impl<'a> Value<'a> {
    /// The caller has bounded the depth of `json`.
    pub(super) fn parse(json: &'a str) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(json);
        reader.disable_recursion_limit();
        let value = Self::deserialize(&mut reader)?;
        reader.end().map(|()| value)
    }
}

/// Enough of it to be recognised in a message.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Array(items) => f.write_str(if items.is_empty() { "[]" } else { "[...]" }),
            Self::Object(fields) => f.write_str(if fields.is_empty() { "{}" } else { "{...}" }),
        }
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'a> Visitor<'a> for AnyValue {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value<'a>, E> {
        Ok(Value::Boolean(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Value<'a>, A::Error> {
        let items = std::iter::from_fn(|| access.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::Array)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Value<'a>, A::Error> {
        // Most objects are a place with one field, and room for more would stay with them.
        let mut fields = Vec::with_capacity(1);
        while let Some((Value::Text(key), value)) = access.next_entry()? {
            fields.push((key, value));
        }
        Ok(Value::Object(fields.into()))
    }
}
