//! A record as the positions that it passes through.

use super::referee::{Action, Referee, with_referee};
use super::report::Report;
use crate::notation::tree::Line;
use crate::notation::{Comment, Numbered};
use crate::resolve::{Draft, Setup};
use crate::rules::anglicorum::Side;
use crate::rules::{Outcome, Position};

/// A record played through, as far as it is legal.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) draft: Draft,
    pub(crate) report: Report,
    pub(crate) line: PlayedLine,
}

/// The main line or a variation, played through.
#[derive(Clone, Debug)]
pub(crate) struct PlayedLine {
    /// The position that it starts from, then one for each turn that could be played.
    pub(crate) frames: Vec<Frame>,
    /// The turns from its first fault on, as text.
    pub(crate) unplayed: Vec<String>,
}

/// One position of a game, with the turn that led to it.
#[derive(Clone, Debug)]
pub struct Frame {
    /// That of the record, which says how places are named and what the goal is.
    pub(crate) setup: Setup,
    pub(crate) number: usize,
    /// The turn in canonical form, and what it did.
    pub(crate) turn: Option<(String, Action)>,
    pub(crate) position: Position,
    pub(crate) outcome: Outcome,
    /// Whose turn would come next, even if the game has ended.
    pub(crate) next_side: Option<Side>,
    pub(crate) comments: Vec<Comment>,
    /// The lines that part from this one here: each has another turn in place of the next.
    pub(crate) variations: Vec<PlayedLine>,
}

impl Replay {
    /// `None` if the record starts from an impossible position.
    pub(crate) fn new(draft: Draft, report: Report) -> Option<Self> {
        let mut line = with_referee!(&draft.setup, referee => {
            play_line(referee, &draft.setup, &draft.tree.line, referee.start()?, 0)
        });
        // Only the report knows of a resignation.
        line.frames.last_mut()?.outcome = report.outcome()?;
        Some(Self { draft, report, line })
    }

    /// The starting position, then the position after each turn of the main line up to any fault.
    pub fn frames(&self) -> &[Frame] {
        &self.line.frames
    }

    /// The last of [`frames`](Self::frames).
    pub fn last(&self) -> &Frame {
        &self.line.frames[self.line.frames.len() - 1]
    }

    /// The record's report, which says whether the frames reach its end.
    pub const fn report(&self) -> &Report {
        &self.report
    }
}

impl Frame {
    /// How many turns have been played: 0 at the start.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The turn that led here, in canonical form: `1. Red 665: 1/7/12 1/7`.
    pub fn turn(&self) -> Option<&str> {
        self.turn.as_ref().map(|(text, _)| text.as_str())
    }

    /// The position.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// How the game stands here.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whose turn it is, in a game of Ludus Anglicorum that goes on.
    pub fn to_play(&self) -> Option<Side> {
        self.next_side.filter(|_| self.outcome == Outcome::Unfinished)
    }

    /// Its comments, without diagram marks and checkpoints.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(|comment| match comment {
            Comment::Text(text) => Some(text.trim()),
            _ => None,
        })
    }

    /// The caption of each diagram mark here, which may be empty.
    pub fn captions(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(|comment| match comment {
            Comment::Diagram(caption) => Some(caption.as_str()),
            _ => None,
        })
    }
}

fn play_line<R: Referee>(
    referee: &R,
    setup: &Setup,
    line: &Line,
    mut state: R::State,
    played: usize,
) -> PlayedLine {
    let frame = |state: &R::State, number, turn, comments: &[Comment]| Frame {
        setup: *setup,
        number,
        turn,
        position: R::position(state),
        outcome: referee.outcome(state),
        next_side: R::to_play(state),
        comments: comments.to_vec(),
        variations: Vec::new(),
    };
    let numbered = (played + 1..).zip(&line.turns);
    let mut texts = numbered
        .clone()
        .map(|(number, turn)| Numbered { game: R::GAME, number, turn: turn.written() }.to_string());
    let mut frames = Vec::new();
    let mut last = frame(&state, played, None, &line.comments);
    for (number, turn) in numbered {
        if !checkpoints_hold(referee, &state, &last.comments) {
            break;
        }
        let variations = turn.variations.iter();
        last.variations =
            variations.map(|line| play_line(referee, setup, line, state, number - 1)).collect();
        let written = turn.written();
        let Some((after, (action, _))) =
            referee.play(&state, written).zip(referee.action(&state, written))
        else {
            break;
        };
        state = after;
        let next = frame(&state, number, texts.next().map(|text| (text, action)), &turn.comments);
        frames.push(std::mem::replace(&mut last, next));
    }
    frames.push(last);
    PlayedLine { frames, unplayed: texts.collect() }
}

pub(crate) fn checkpoints_hold<R: Referee>(
    referee: &R,
    state: &R::State,
    comments: &[Comment],
) -> bool {
    comments.iter().all(|comment| match comment {
        Comment::Checkpoint(stated) => referee.stated_position(stated) == Some(R::position(state)),
        _ => true,
    })
}
