//! The answer in words.

use super::answer::{Answer, Count};
use super::limits::Limits;
use super::{Game, proof};
use crate::analysis::solver::{self, Proof, Stranded};
use crate::diagnostic::{listed, plural};
use crate::diagram;
use crate::notation::Steps;
use crate::rules::solitaire::Jump;
use crate::rules::{self, Position};

const WIDTH: usize = 72;

pub(super) struct Words<'a> {
    pub(super) game: &'a Game<'a>,
    pub(super) answer: &'a Answer,
    pub(super) limits: &'a Limits,
}

impl Words<'_> {
    /// All that there is to say, on one line and with no drawings.
    pub(super) fn reason(&self) -> String {
        let parts = [Some(self.headline()), self.proof()].into_iter().flatten();
        parts.chain(self.advice()).collect::<Vec<_>>().join(" ")
    }

    /// The answer for a person, unless it is a finished record.
    pub(super) fn explanation(&self) -> String {
        let mut blocks = vec![wrapped(&format!("{}: {}", self.answer.verdict(), self.headline()))];
        let lost = self.answer.lost.as_ref();
        let lost =
            lost.and_then(|(turn, proof)| Some((*turn, *self.game.positions.get(*turn)?, proof)));
        if let Some((turn, position, _)) = lost.filter(|_| self.answer.is_review) {
            let board =
                diagram::board(Position::Solitaire(position), &self.game.replay.draft.setup);
            blocks.push(format!("The position {}:\n\n{}", at(turn), board.trim_end()));
        }
        blocks.extend(self.proof().as_deref().map(wrapped));
        if let Some((_, position, Proof::Pagoda(counts))) = lost {
            blocks.extend(
                counts.iter().map(|it| proof::draw_weights(it, position, &self.game.setup)),
            );
        }
        blocks.extend(self.advice().iter().map(|advice| wrapped(advice)));
        if lost.is_some() && !self.answer.is_review && self.game.turns() > 0 {
            blocks.push("--review finds the turn that lost the game.".to_owned());
        }
        blocks.join("\n\n") + "\n"
    }

    /// What `--review` and `--count` add to a finished record, which stays a record.
    pub(super) fn closing_comments(&self) -> String {
        let review = self.answer.is_review.then(|| "No turn put the goal out of reach.".to_owned());
        review.into_iter().chain(self.count()).map(|line| format!("# {line}\n")).collect()
    }

    fn headline(&self) -> String {
        let answer = self.answer;
        let lost_by = answer.lost.as_ref().map(|(turn, _)| *turn);
        let Some(shortage) = answer.shortage else {
            return match lost_by {
                None => self.success(),
                Some(0) if answer.is_review => "The goal was out of reach from the start.".into(),
                Some(turn) if answer.is_review => {
                    format!("The game was lost at turn {}.", self.turn(turn))
                }
                Some(turn) => format!("The goal is out of reach {}.", after(turn)),
            };
        };
        let limit = self.limits.name(shortage);
        match (lost_by, &answer.alive) {
            (Some(last), _) => {
                let first = match answer.first_in_doubt() {
                    0 => "the start".to_owned(),
                    turn => format!("turn {turn}"),
                };
                format!(
                    "The game was lost somewhere from {first} to turn {last}; {limit} ran out \
                     before the turn was found. The goal is out of reach after turn {}.",
                    self.turn(last)
                )
            }
            (None, Some((turn, _))) if *turn == self.game.turns() => {
                format!(
                    "The goal can be reached, but {limit} ran out before the ways were counted."
                )
            }
            (None, Some((turn, _))) => format!(
                "The goal was within reach {}, but {limit} ran out before the later turns were \
                 settled.",
                after(*turn)
            ),
            (None, None) => format!("Neither a solution nor a proof came before {limit} ran out."),
        }
    }

    fn success(&self) -> String {
        let Some(solution) = self.answer.solution(self.game).filter(|it| !it.jumps().is_empty())
        else {
            return "The position is the goal.".to_owned();
        };
        let jumps = plural(solution.jumps().len(), "jump");
        format!("The goal is reached in {jumps}, as {}.", plural(solution.moves().count(), "move"))
    }

    fn proof(&self) -> Option<String> {
        let (turn, proof) = self.answer.lost.as_ref()?;
        Some(proof::explain(proof, *self.game.positions.get(*turn)?, &self.game.setup))
    }

    fn advice(&self) -> Vec<String> {
        let vacancies = (!self.answer.vacancies.is_empty()).then(|| {
            let holes = proof::any_of(self.answer.vacancies, &self.game.setup);
            format!("The goal can be reached if the game starts with one of these empty: {holes}.")
        });
        let parts = [vacancies, self.better_move(), self.stranded_pegs(), self.count()];
        parts.into_iter().flatten().collect()
    }

    fn count(&self) -> Option<String> {
        let Count::Exact(count) = self.answer.count else { return None };
        Some(format!("Winning sequences of jumps {}: {count}", after(self.game.turns())))
    }

    fn better_move(&self) -> Option<String> {
        let (turn, _) = self.answer.alive.as_ref().filter(|(turn, _)| *turn < self.game.turns())?;
        let kept = format!("would have kept the win at turn {}", turn + 1);
        Some(match &self.winning_moves()[..] {
            [] => {
                format!("The goal stood on the board {}: that was the time to stop.", at(*turn))
            }
            [only] => format!("{only} {kept}, and ended the game."),
            [first, rest @ ..] => format!("{first} {kept}. One way on: {}.", rest.join(", ")),
        })
    }

    /// The moves that win from the last position known to allow it, if the game went on from there.
    pub(super) fn winning_moves(&self) -> Vec<String> {
        let text = |chain: &[Jump]| {
            Steps { game: rules::Game::Solitaire, stops: &self.game.setup.stops(chain) }.to_string()
        };
        let alive = self.answer.alive.iter().filter(|(turn, _)| *turn < self.game.turns());
        alive.flat_map(|(_, solution)| solution.moves().map(text)).collect()
    }

    fn stranded_pegs(&self) -> Option<String> {
        let pegs = self.stranded().into_iter().map(|Stranded { since, peg }| match since {
            0 => format!("{} from the start", self.game.setup.name(peg)),
            turn => format!("{} from turn {turn}", self.game.setup.name(peg)),
        });
        let pegs = Some(listed(pegs, "and")).filter(|pegs| !pegs.is_empty())?;
        Some(format!(
            "Left stranded, with no neighbour for the rest of the game: {pegs}. Clear one part of \
             the board at a time, and leave no peg behind."
        ))
    }

    /// Only a review of a lost game looks for them.
    pub(super) fn stranded(&self) -> Vec<Stranded> {
        if self.answer.is_review && self.answer.lost.is_some() {
            solver::stranded(&self.game.positions, self.game.setup.goal)
        } else {
            Vec::new()
        }
    }

    /// `9 (d2-d4)`.
    fn turn(&self, number: usize) -> String {
        let turn = self.game.replay.draft.tree.line.turns.get(number.wrapping_sub(1));
        turn.map_or(number.to_string(), |turn| {
            format!("{number} ({})", Steps { game: rules::Game::Solitaire, stops: &turn.stops })
        })
    }
}

fn after(turn: usize) -> String {
    if turn == 0 { "from the start".to_owned() } else { format!("after turn {turn}") }
}

fn at(turn: usize) -> String {
    if turn == 0 { "at the start".to_owned() } else { after(turn) }
}

/// A move keeps to one line, whatever its hyphens.
fn wrapped(text: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}
