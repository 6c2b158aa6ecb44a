//! A text and a board, as a page keeps them.

mod annotate;
mod board;
mod files;
mod goal;
mod jobs;
mod play;
mod properties;
mod season;

use std::cell::RefCell;

use lympold::diagram::Step;
use lympold::workbench::{Board, Edit, Focus, Text, View};
use lympold::{Command, Error, Language, Record, Report, Site};

use crate::program::records;

/// What a page holds: a text, and a place in it.
#[derive(Clone)]
struct Desk {
    source: String,
    text: Text,
    focus: Focus,
    /// The last view, which takes long to draw.
    shown: RefCell<Option<(Focus, View)>>,
}

impl Desk {
    /// With the cursor at the end.
    fn new(text: &str) -> Self {
        Self {
            source: text.into(),
            text: Text::new(text, Language::English),
            focus: Focus::at(units(text)),
            shown: RefCell::default(),
        }
    }

    /// Goes to a step of the record in hand.
    fn at(mut self, address: &str) -> Self {
        self.focus.step = Some(address.parse().unwrap());
        assert_eq!(self.address(), address);
        self
    }

    fn view(&self) -> View {
        let last = self.shown.take().filter(|(focus, _)| *focus == self.focus);
        let view = last.map_or_else(|| self.text.view(&self.focus), |(_, view)| view);
        self.shown.replace(Some((self.focus.clone(), view.clone())));
        view
    }

    fn board(&self) -> Board {
        self.view().board.unwrap()
    }

    fn text(&self) -> &str {
        &self.source
    }

    /// The record on show, as a reader of the whole text finds it.
    fn record(&self) -> Record {
        records(self.text()).remove(self.view().record.index)
    }

    fn report(&self) -> Report {
        self.record().check()
    }

    fn address(&self) -> String {
        let view = self.view();
        view.steps
            .get(view.current)
            .map_or("turn-0".into(), |listed| listed.step.address().to_string())
    }

    fn step(&self) -> Step {
        let mut view = self.view();
        view.steps.remove(view.current).step
    }

    fn sketch(&self) -> String {
        self.text.sketch(&self.focus).unwrap()
    }

    /// The text below the tags, with single blanks.
    fn turns(&self) -> String {
        let lines = self.text().lines().skip_while(|line| line.starts_with('['));
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// Makes the edit in its own copy, as a page does.
    fn attempt(&mut self, command: &Command) -> Result<(), Error> {
        let change = self.text.run(&self.focus, command)?;
        *self = Self { focus: change.focus, ..Self::new(&edited(self.text(), &change.edits)) };
        assert!(self.focus.cursor <= units(self.text()));
        Ok(())
    }

    #[track_caller]
    fn run(&mut self, command: Command) -> &mut Self {
        if let Err(error) = self.attempt(&command) {
            panic!("{command:?} at {}: {error}\n{}", self.address(), self.text());
        }
        self
    }

    #[track_caller]
    fn refusal(&self, command: Command) -> Error {
        let Err(error) = self.text.run(&self.focus, &command) else {
            panic!("{command:?} was taken")
        };
        let [english, french] = [Language::English, Language::French].map(|it| error.explain(it));
        assert!(english.ends_with('.') && french.ends_with('.') && english != french, "{french}");
        error
    }
}

/// The length of a text as a page counts it.
fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The text between two offsets of a page, which must lie on its characters.
fn between(text: &str, from: usize, to: usize) -> String {
    String::from_utf16(&Vec::from_iter(text.encode_utf16())[from..to]).unwrap()
}

fn edited(text: &str, edits: &[Edit]) -> String {
    edits.iter().rev().fold(text.to_owned(), |text, Edit { from, to, insert }| {
        between(&text, 0, *from) + insert + &between(&text, *to, units(&text))
    })
}

fn site(name: &str) -> Site {
    name.parse().unwrap()
}

fn way(from: &str, to: &str) -> Command {
    Command::Move(site(from), site(to))
}

fn roll(dice: &str) -> Command {
    Command::Roll(dice.into())
}

fn play(turns: &str) -> Command {
    Command::Play(turns.into())
}

fn tag(name: &str, value: &str) -> Command {
    Command::Tag(name.into(), value.into())
}
