//! Tells a club's other papers from its scoresheets.

use super::Record;
use crate::diagnostic::Verdict;
use crate::encoding::Document;
use crate::import::import;
use crate::notation::{Body, Source, Syntax, TagName, Word, parse};
use crate::replay::CheckBuffers;
use crate::resolve::DefaultTags;
use crate::rules::Game;
use crate::rules::anglicorum::Dice;

/// How much of a text is put to the importers, which do not try a very long one.
const SAMPLE: usize = 64 << 10;

impl Record {
    /// Whether it is text with no sign of a game, such as a notice or a list of members.
    ///
    /// A damaged game is still a game: it has a tag or a turn, or an importer knows its kind. So is
    /// whatever could not be looked into, such as a spreadsheet's own file.
    ///
    /// ```
    /// use lympold::Record;
    ///
    /// assert!("Name,Fee\nOwl,20\nWren,20".parse::<Record>()?.holds_no_game());
    /// assert!(!"Turn,Dice,Moves\n1,665,smudged".parse::<Record>()?.holds_no_game());
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn holds_no_game(&self) -> bool {
        let text = self.text();
        !self.is_oversized()
            && Document::of(text).is_none()
            && !has_tag(text)
            && !text.lines().any(is_line_of_turns)
            && !is_recognized(&Source::new(&text[..text.floor_char_boundary(SAMPLE)]))
    }
}

fn has_tag(text: &str) -> bool {
    let mut syntax = Syntax::default();
    parse::tags(text, &mut syntax.tags, &mut syntax.body).ok();
    !syntax.tags.is_empty()
}

fn is_line_of_turns(line: &str) -> bool {
    Game::all().any(|game| {
        let mut body = Body::default();
        parse::turns(line, 0, game, &mut body);
        body.errors.is_empty() && !body.stops.is_empty()
    })
}

/// Whether the grammar or an importer takes it for a game, with either set of dice.
fn is_recognized(source: &Source<'_>) -> bool {
    let (mut buffers, mut defaults) = (CheckBuffers::default(), DefaultTags::new());
    let report = buffers.check(source, &defaults);
    // The grammar takes any text with no roll for solitaire, so that alone shows nothing.
    if report.game() == Some(Game::Anglicorum)
        || report.verdict() != Verdict::Unreadable
        || report.turns() > 0
    {
        return true;
    }
    let import =
        |defaults: &DefaultTags| import(source, defaults, &buffers.syntax, &buffers.report);
    match import(&defaults) {
        Some(import) => import.err().is_none_or(|refusal| refusal.game.is_some()),
        None => {
            defaults.add(TagName::Dice.word(), Dice::TwoAndSix.word()).is_ok()
                && import(&defaults).is_some_and(|import| import.is_ok())
        }
    }
}
