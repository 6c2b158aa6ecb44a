//! The diagrams of one record, chosen and put in order.

use std::borrow::Cow;

use super::ascii::{self, Ink};
use super::figure::{Figure, prose};
use super::selection::Selection;
use super::words::problem_name;
use super::{Language, Options, svg};
use crate::Record;
use crate::replay::{Frame, Replay};
use crate::resolve::Setup;

/// One diagram or several, ready to be written as ASCII or as SVG.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) language: Language,
    /// May be empty.
    pub(super) title: String,
    /// The players, the date and the source, a line each.
    pub(super) credits: Vec<String>,
    pub(super) figures: Vec<Figure>,
    pub(super) goal: Option<Figure>,
}

impl Sheet {
    /// The diagram of one position, with the captions of its marks.
    pub fn of_frame(frame: &Frame, options: Options) -> Self {
        let goal = Figure::goal(&frame.setup, options);
        Self::untitled(Figure::new(frame, options), goal, options.language)
    }

    /// A record's title and a diagram for each of its marks, or else one of its last position.
    /// Where a fault stops a line of play, that position is drawn too, with the fault.
    pub fn of_replay(replay: &Replay, options: Options) -> Self {
        Self::selected(replay, Selection::Marked, options)
    }

    pub(crate) fn selected(replay: &Replay, selection: Selection, options: Options) -> Self {
        let replay = &*in_coordinates(replay, options);
        Self {
            language: options.language,
            title: title(replay),
            credits: credits(replay, options.language),
            figures: selection.figures(replay, options),
            goal: Figure::goal(&replay.draft.setup, options),
        }
    }

    /// Plain text, at most 72 columns wide, that is safe to print on a terminal.
    pub fn to_ascii(&self) -> String {
        self.text(Ink::Plain)
    }

    pub(crate) fn text(&self, ink: Ink) -> String {
        ascii::sheet(self, ink)
    }

    /// A picture fit for print, with a title and a description for screen readers.
    pub fn to_svg(&self) -> String {
        svg::document(std::slice::from_ref(self))
    }

    /// A sheet for each diagram, to stand in somebody else's text and so without title or credits.
    /// The goal goes with the first.
    pub(crate) fn split(self) -> impl Iterator<Item = Self> {
        let Self { language, figures, mut goal, .. } = self;
        figures.into_iter().map(move |figure| Self::untitled(figure, goal.take(), language))
    }

    fn untitled(figure: Figure, goal: Option<Figure>, language: Language) -> Self {
        Self { language, title: String::new(), credits: Vec::new(), figures: vec![figure], goal }
    }

    /// With the record's number in its file, if any, before its title.
    pub(crate) fn numbered(mut self, number: Option<u64>) -> Self {
        let Some(number) = number else { return self };
        let label = format!("{} {number}", self.language.pick("Record", "Partie"));
        self.title =
            if self.title.is_empty() { label } else { self.language.labelled(&label, &self.title) };
        self
    }
}

/// The record checked again in the coordinates asked for, so that its faults are told in them too.
/// If it names a place that they lack, it stays as it is, and only what was played is renamed.
pub(super) fn in_coordinates(replay: &Replay, options: Options) -> Cow<'_, Replay> {
    let draft = &replay.draft;
    if draft.setup.with(options.coordinates) == draft.setup {
        return Cow::Borrowed(replay);
    }
    let translated = draft.clone().translated(options.coordinates).ok();
    let again =
        translated.and_then(|mut draft| Record::written(&draft.pinned_text()).replay().ok());
    again.map_or(Cow::Borrowed(replay), Cow::Owned)
}

fn tag(replay: &Replay, name: &str) -> Option<String> {
    replay.draft.tree.tag(name).map(prose).filter(|value| !value.is_empty())
}

fn title(replay: &Replay) -> String {
    let problem = match replay.draft.setup {
        Setup::Solitaire(setup) => setup.problem.map(problem_name),
        Setup::Anglicorum(_) => None,
    };
    tag(replay, "Title").unwrap_or_else(|| problem.unwrap_or_default().to_owned())
}

fn credits(replay: &Replay, language: Language) -> Vec<String> {
    let labels = [
        ("Red", "Rouge"),
        ("White", "Blanc"),
        ("Player", "Joueur"),
        ("Date", "Date"),
        ("Source", "Source"),
    ];
    let credit =
        |(name, french)| Some(language.labelled(language.pick(name, french), &tag(replay, name)?));
    labels.into_iter().filter_map(credit).collect()
}
