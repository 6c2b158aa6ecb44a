//! The tags that a form offers.

use crate::message::{Language, Message};
use crate::notation::{TagName, Word};
use crate::resolve::{Draft, Setup};
use crate::workbench::messages::{Choice, FieldLabel};

/// A tag in a form: free text, or one of some choices.
///
/// ```
/// use lympold::workbench::Study;
/// use lympold::{Language, Record};
///
/// let fields = Study::new("665: a/s".parse::<Record>()?, Language::French).fields();
/// let points = fields.iter().find(|field| field.name() == "Points").expect("a field");
/// assert_eq!((points.label(), points.value()), ("Noms des cases", "letters"));
/// assert_eq!(points.choices().len(), 3);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    name: &'static str,
    label: String,
    value: String,
    choices: Vec<(&'static str, String)>,
}

impl Field {
    /// The name of its tag.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What a person calls it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The value in force, written or not. Free text that the record lacks is empty.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// Each value that it may have, with what a person calls that. Free text has none.
    pub fn choices(&self) -> &[(&'static str, String)] {
        &self.choices
    }

    fn new(tag: TagName, value: &str, language: Language) -> Self {
        let label = FieldLabel(tag).words(language);
        Self { name: tag.word(), label, value: value.to_owned(), choices: Vec::new() }
    }

    fn one_of<T: Word>(
        tag: TagName,
        value: T,
        choice: fn(T) -> Choice,
        language: Language,
    ) -> Self {
        let choices = T::all().map(|value| (value.word(), choice(value).words(language))).collect();
        Self { choices, ..Self::new(tag, value.word(), language) }
    }
}

pub(super) fn fields(draft: &Draft, language: Language) -> Vec<Field> {
    let (players, choices) = match draft.setup {
        Setup::Anglicorum(setup) => {
            let reading = setup.reading;
            let choices = vec![
                Field::one_of(TagName::Dice, reading.dice, Choice::Dice, language),
                Field::one_of(TagName::DiceUse, reading.dice_use, Choice::DiceUse, language),
                Field::one_of(TagName::BearOff, reading.bear_off, Choice::BearOff, language),
                Field::one_of(TagName::Entry, reading.entry, Choice::Entry, language),
                Field::one_of(
                    TagName::Lympolding,
                    reading.lympolding,
                    Choice::Lympolding,
                    language,
                ),
                Field::one_of(TagName::Points, setup.points, Choice::Points, language),
            ];
            (&[TagName::Red, TagName::White][..], choices)
        }
        Setup::Solitaire(setup) => {
            let holes = Field::one_of(TagName::Holes, setup.holes, Choice::Holes, language);
            (&[TagName::Player][..], vec![holes])
        }
    };
    let free = [&[TagName::Title], players, &[TagName::Date, TagName::Source]].concat();
    let field = |tag: TagName| Field::new(tag, draft.tree.tag(tag.word()).unwrap_or(""), language);
    free.into_iter().map(field).chain(choices).collect()
}
