//! A text and a board, as a page keeps them.

mod annotate;
mod board;
mod files;
mod jobs;
mod play;
mod properties;

use lympold::diagram::Step;
use lympold::workbench::{Command, Focus, Text, View};
use lympold::{Error, Language, Site};

/// What a page holds: a text, and a place in it.
#[derive(Clone)]
struct Desk {
    text: Text,
    focus: Focus,
}

impl Desk {
    /// With the cursor at the end.
    fn new(text: &str) -> Self {
        Self { text: Text::new(text, Language::English), focus: Focus::at(text.len()) }
    }

    /// Goes to a step of the record in hand.
    fn at(mut self, address: &str) -> Self {
        self.focus.step = Some(address.parse().unwrap());
        assert_eq!(self.address(), address);
        self
    }

    fn view(&self) -> View<'_> {
        self.text.view(&self.focus)
    }

    fn text(&self) -> &str {
        self.text.as_str()
    }

    fn address(&self) -> String {
        self.view().address().to_string()
    }

    fn step(&self) -> &Step {
        let view = self.view();
        &view.study().steps()[view.step_index()]
    }

    /// The text below the tags, with single blanks.
    fn turns(&self) -> String {
        let lines = self.text().lines().skip_while(|line| line.starts_with('['));
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// Makes the edit in its own copy, as a page does.
    fn attempt(&mut self, command: &Command) -> Result<(), Error> {
        let done = self.view().run(command)?;
        if let Some((edit, after)) = done.change() {
            let edited = edit.apply(self.text()).unwrap();
            assert_eq!(edited, after.as_str());
            self.text = Text::new(edited, Language::English);
        }
        self.focus = done.focus().clone();
        assert!(self.text().is_char_boundary(self.focus.cursor));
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
        let Err(error) = self.view().run(&command) else { panic!("{command:?} was taken") };
        let [english, french] = [Language::English, Language::French].map(|it| error.explain(it));
        assert!(english.ends_with('.') && french.ends_with('.') && english != french, "{french}");
        error
    }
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
