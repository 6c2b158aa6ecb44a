//! The diagrams of one record, chosen and put in order.

use std::borrow::Cow;

use super::ascii::{self, Ink};
use super::fault::Fault;
use super::figure::{Figure, prose};
use super::line::Line;
use super::words::problem_name;
use super::{Language, Options};
use crate::Record;
use crate::replay::{Frame, Replay, Report};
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

/// Which positions of a record to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// Those with a diagram mark, or else the last; and each one at which a fault stops play.
    Marked,
    /// The whole main line.
    Every,
    /// The one after this turn, or the last if play does not get so far.
    At(usize),
}

impl Sheet {
    /// The diagram of one position, with the captions of its marks.
    pub fn of_frame(frame: &Frame, options: Options) -> Self {
        Self {
            language: options.language,
            title: String::new(),
            credits: Vec::new(),
            figures: vec![Figure::new(frame, options)],
            goal: Figure::goal(&frame.setup, options),
        }
    }

    /// A record's title and a diagram for each of its marks, or else one of its last position.
    /// Where a fault stops a line of play, that position is drawn too, with the fault.
    pub fn of_replay(replay: &Replay, options: Options) -> Self {
        Self::selected(replay, Selection::Marked, options)
    }

    pub(crate) fn selected(replay: &Replay, selection: Selection, options: Options) -> Self {
        let replay = &*in_coordinates(replay, options);
        let on_main_line = |frame: &Frame| {
            let is_last = frame.number == replay.last().number;
            let fault =
                is_last.then(|| Fault::of(&Line::main(replay), &replay.report, options.language));
            Figure { fault: fault.flatten(), ..Figure::new(frame, options) }
        };
        let figures = match selection {
            Selection::Every => replay.frames().iter().map(on_main_line).collect(),
            Selection::At(turn) => {
                vec![on_main_line(replay.frames().get(turn).unwrap_or(replay.last()))]
            }
            Selection::Marked => {
                let mut marks = Marks::new(&replay.report, options);
                marks.gather(&Line::main(replay));
                if !marks.found_any && !marks.main_line_breaks {
                    marks.figures.push(on_main_line(replay.last()));
                }
                marks.figures
            }
        };
        Self {
            language: options.language,
            title: title(replay),
            credits: credits(replay, options.language),
            figures,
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

    /// A sheet for each diagram, to stand in somebody else's text and so without title or credits.
    pub(crate) fn split(self) -> impl Iterator<Item = Self> {
        let Self { language, figures, goal, .. } = self;
        figures.into_iter().map(move |figure| Self {
            language,
            title: String::new(),
            credits: Vec::new(),
            figures: vec![figure],
            goal: goal.clone(),
        })
    }

    /// Puts a record's number in its file before its title.
    pub(crate) fn number(&mut self, number: u64) {
        let label = format!("{} {number}", self.language.pick("Record", "Partie"));
        self.title =
            if self.title.is_empty() { label } else { self.language.labelled(&label, &self.title) };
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

/// Collects the marked positions and the faults of every line, in the order of the record's text.
struct Marks<'a> {
    report: &'a Report,
    options: Options,
    figures: Vec<Figure>,
    found_any: bool,
    main_line_breaks: bool,
}

impl<'a> Marks<'a> {
    const fn new(report: &'a Report, options: Options) -> Self {
        Self { report, options, figures: Vec::new(), found_any: false, main_line_breaks: false }
    }

    fn gather(&mut self, line: &Line<'a>) {
        let mut fault = Fault::of(line, self.report, self.options.language);
        self.main_line_breaks |= line.path.is_empty() && fault.is_some();
        let mut previous = None;
        for (index, frame) in line.frames.iter().enumerate() {
            self.draw(line, frame, fault.take_if(|_| index + 1 == line.frames.len()));
            // A variation is written after the turn that it replaces.
            self.gather_variations(line, previous.replace(frame));
        }
        self.gather_variations(line, previous);
    }

    fn gather_variations(&mut self, line: &Line<'a>, fork: Option<&'a Frame>) {
        for variation in fork.into_iter().flat_map(|fork| line.variations(fork)) {
            self.gather(&variation);
        }
    }

    fn draw(&mut self, line: &Line<'a>, frame: &Frame, fault: Option<Fault>) {
        let mut captions: Vec<_> = frame.captions().map(prose).collect();
        self.found_any |= !captions.is_empty();
        let Some(last) = captions.pop().or(fault.is_some().then(String::new)) else { return };
        let mut figure = Figure { caption: last, ..Figure::new(frame, self.options) };
        if !line.path.is_empty() {
            let language = self.options.language;
            figure.heading = language.labelled(language.variation(), &figure.heading);
        }
        self.figures
            .extend(captions.into_iter().map(|caption| Figure { caption, ..figure.clone() }));
        self.figures.push(Figure { fault, ..figure });
    }
}
