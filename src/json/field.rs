//! A value that knows where in its record it is, so that each refusal can name the field.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::value::Value;
use crate::Error;
use crate::json::messages::{BadField, FieldFault, Shape};
use crate::notation::Word;

/// The names of the fields that this release does not know.
pub(super) type UnknownFields = RefCell<BTreeSet<String>>;

#[derive(Clone, Copy)]
enum Path<'a> {
    Root,
    Key(&'a Field<'a>, &'a str),
    Index(&'a Field<'a>, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    /// `None` if it is left out.
    pub(super) value: Option<&'a Value<'a>>,
    path: Path<'a>,
    turn: Option<usize>,
    unknown: &'a UnknownFields,
}

impl<'a> Field<'a> {
    pub(super) const fn root(value: &'a Value<'a>, unknown: &'a UnknownFields) -> Self {
        Self { value: Some(value), path: Path::Root, turn: None, unknown }
    }

    pub(super) const fn in_turn(self, number: usize) -> Self {
        Self { turn: Some(number), ..self }
    }

    pub(super) fn refuse(&self, fault: FieldFault) -> Error {
        Error::new(BadField { path: self.path(), turn: self.turn, fault })
    }

    pub(super) fn expected(&self, shape: Shape) -> Error {
        let wrong = |value: &Value<'_>| FieldFault::Expected { shape, found: value.to_string() };
        self.refuse(self.value.map_or(FieldFault::Missing, wrong))
    }

    fn path(&self) -> String {
        match self.path {
            Path::Root => String::new(),
            Path::Key(Field { path: Path::Root, .. }, key) => key.to_owned(),
            Path::Key(parent, key) => format!("{}.{key}", parent.path()),
            Path::Index(parent, index) => format!("{}[{index}]", parent.path()),
        }
    }

    /// Whether it is there, and not null.
    pub(super) const fn is_given(&self) -> bool {
        !matches!(self.value, None | Some(Value::Null))
    }

    /// The fields of an object that have these keys. Any others are noted as unknown.
    pub(super) fn object<const N: usize>(
        &'a self,
        keys: [&'static str; N],
    ) -> Result<[Self; N], Error> {
        let Some(Value::Object(given)) = self.value else {
            return Err(self.expected(Shape::Object));
        };
        let mut fields = keys.map(|key| Self { value: None, path: Path::Key(self, key), ..*self });
        for (key, value) in given {
            match keys.iter().position(|known| known == key).map(|index| &mut fields[index]) {
                Some(field) if field.value.is_some() => {
                    return Err(field.refuse(FieldFault::Repeated));
                }
                Some(field) => field.value = Some(value),
                None => drop(self.unknown.borrow_mut().insert(key.to_string())),
            }
        }
        Ok(fields)
    }

    pub(super) fn array(&'a self) -> Result<Vec<Self>, Error> {
        let Some(Value::Array(items)) = self.value else { return Err(self.expected(Shape::Array)) };
        let item =
            |(index, item)| Self { value: Some(item), path: Path::Index(self, index), ..*self };
        Ok(items.iter().enumerate().map(item).collect())
    }

    /// An array that may be left out.
    pub(super) fn optional_array(&'a self) -> Result<Vec<Self>, Error> {
        if self.value.is_none() { Ok(Vec::new()) } else { self.array() }
    }

    pub(super) fn text(&self) -> Result<&'a str, Error> {
        match self.value {
            Some(Value::Text(text)) => Ok(text),
            _ => Err(self.expected(Shape::Text)),
        }
    }

    /// A boolean that is false if it is left out.
    pub(super) fn flag(&self) -> Result<bool, Error> {
        match self.value {
            None => Ok(false),
            Some(&Value::Boolean(truth)) => Ok(truth),
            _ => Err(self.expected(Shape::Boolean)),
        }
    }

    pub(super) fn count(&self) -> Result<usize, Error> {
        match self.value {
            Some(&Value::Number(number)) if number.fract() == 0.0 && number >= 0.0 => {
                Ok(number as usize)
            }
            _ => Err(self.expected(Shape::Count)),
        }
    }

    pub(super) fn integer(&self, least: u8, most: u8) -> Result<u8, Error> {
        let small = self.count().ok().and_then(|count| u8::try_from(count).ok());
        let within = small.filter(|number| (least..=most).contains(number));
        within.ok_or_else(|| self.expected(Shape::Integer { least, most }))
    }

    pub(super) fn word<W: Word>(&self) -> Result<W, Error> {
        let word = if let Some(Value::Text(text)) = self.value { W::from_word(text) } else { None };
        word.ok_or_else(|| self.expected(Shape::OneOf(W::all().map(Word::word).collect())))
    }
}
