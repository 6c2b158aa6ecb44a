//! Tags given from outside, for records that lack them.

use super::TagName;
use super::verify::check_tag;
use crate::diagnostic::quoted;
use crate::notation::Word;
use crate::notation::tree::Tag;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Defaults {
    pub(crate) tags: Vec<Tag>,
}

impl Defaults {
    pub(crate) const NONE: &'static Self = &Self { tags: Vec::new() };

    /// Adds a tag in its canonical spelling, or says why no record could have it.
    pub(crate) fn add(&mut self, name: &str, value: &str) -> Result<(), String> {
        check_tag(name, value)?;
        let (name, value) = match TagName::named(name) {
            Some(tag) => {
                let wrong = |choices| format!("{} is {choices}, not {}", tag.word(), quoted(value));
                (tag.word(), tag.canonical(value).map_err(wrong)?)
            }
            None => (name, value.to_owned()),
        };
        match self.get(name) {
            Some(earlier) if earlier != value => {
                return Err(format!("{name} is given twice, with different values"));
            }
            Some(_) => {}
            None => self.tags.push(Tag { name: name.to_owned(), value }),
        }
        Ok(())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(|tag| &*tag.value)
    }
}
