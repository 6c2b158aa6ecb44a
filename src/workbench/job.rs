//! Questions that may take long, and so belong on another thread or in a worker.

use std::ops::ControlFlow;

use super::messages::Finding;
use super::offsets::Edit;
use super::study::{Focus, Study};
use super::text::Text;
use crate::diagram::BoardView;
use crate::engine::messages::{RankingText, Tenths};
use crate::engine::{Analyser, Engine, Estimate, Level, Mark, RankedPlay, Ranking, TurnAnalysis};
use crate::message::{Language, Localize, Message, sentence};
use crate::repair::{RepairStatus, repair};
use crate::replay::{Address, Frame, GameState};
use crate::resolve::Site;
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Move, Roll, Side};
use crate::solver::messages::SolverRemark;
use crate::solver::{self, Budget, PegMove, Query, WinQuery};
use crate::{Command, Error, Hint};

/// Under chosen dice there is one for each roll.
const MOST_OFFERS: usize = 8;
/// Where nothing can happen the search is instant at any depth, so it needs an end.
const MOST_EXACT_TURNS: usize = 20;

/// A question about the step on show, or about its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(tag = "do", content = "with", rename_all = "lowercase")
)]
pub enum Job {
    /// A jump that keeps the game alive; or the best plays of the dice in hand, or else of those of
    /// the next turn.
    Hint,
    /// The turn that lost a game of solitaire, or each side's worst plays, along the main line.
    Review,
    /// A way to finish a game of solitaire, or the proof that there is none.
    Solve,
    /// The same in the fewest moves that the budget suffices for.
    Shortest,
    /// How many ways there are.
    Count,
    /// Each side's exact chance to win Ludus Anglicorum, as many turns ahead as the budget suffices for.
    Exact,
    /// The engine's turn at this level, with the dice in hand, or else with those that this seed throws.
    Reply(Level, u64),
    /// The tutor's warning about the turn on show, if it has one.
    Tutor,
    /// The record's [`repair`].
    Repair,
}

/// The answer to a [`Job`], in the language of its text.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Answer {
    /// What it says, a paragraph each.
    pub lines: Vec<String>,
    /// What may be played from the step on show, the best first.
    pub offers: Vec<Offer>,
    /// The turns that went wrong.
    pub remarks: Vec<Remark>,
    /// One for each step of the main line.
    pub chances: Vec<Chance>,
    /// Those that write it into the record, if it can be written.
    pub edits: Vec<Edit>,
}

/// Red's estimated [score](crate::engine::Estimate::score) at a step, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Chance {
    pub step: Address,
    pub red: f64,
}

/// Turns that an [`Answer`] suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Offer {
    /// As [`Command::Play`] takes them.
    pub turns: String,
    /// What they are worth, or nothing.
    pub detail: String,
    /// The board before them, with arrows for the first, to take the place of the step's own
    /// [`svg`](crate::diagram::BoardView::svg).
    pub svg: String,
}

/// What an [`Answer`] says of one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Remark {
    /// The turn.
    pub step: Address,
    /// `?!`, `?` or `??`.
    pub mark: &'static str,
    /// What it cost, and what was better.
    pub text: String,
}

impl Answer {
    fn saying(lines: impl IntoIterator<Item = String>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }
}

impl Offer {
    fn of_pegs(game: &GameState, moves: &[PegMove], language: Language) -> Self {
        let jumps = moves.first().map_or(&[][..], PegMove::jumps).iter();
        let arrows = jumps.map(|jump| [jump.from(), jump.to()].map(Site::Hole)).collect();
        let turns = moves.iter().map(PegMove::to_string).collect::<Vec<_>>().join(", ");
        Self { turns, detail: String::new(), svg: BoardView::pointing(game, arrows, language) }
    }

    fn of_men(game: &GameState, play: &RankedPlay, language: Language) -> Self {
        let side = game.to_play().unwrap_or(Side::Red);
        let ends = |way: &[Move]| [way[0].from, way[way.len() - 1].to];
        let arrows = play.play().steps().map(|way| ends(way).map(|place| Site::of(place, side)));
        let svg = BoardView::pointing(game, arrows.collect(), language);
        Self { turns: play.turn(), detail: String::new(), svg }
    }
}

impl Text {
    /// Does a job. Searches draw on `budget`. The engine's review does not: it tells `progress` how
    /// many turns it has done, out of how many.
    ///
    /// # Errors
    ///
    /// If the job is not one for this game, or there is nothing to play at this step.
    pub fn work(
        &self,
        focus: &Focus,
        job: Job,
        budget: &Budget,
        progress: impl FnMut(usize, usize),
    ) -> Result<Answer, Error> {
        let study = &self.study(focus);
        match job {
            Job::Hint => hint(study, budget),
            Job::Review if study.record.report.game() == Some(Game::Solitaire) => {
                review_jumps(study, budget)
            }
            Job::Review => review_plays(study, progress),
            Job::Solve => solve(study, |query| query, budget),
            Job::Shortest => solve(study, |query| query.shortest(true), budget),
            Job::Count => solve(study, |query| query.count(true), budget),
            Job::Exact => exact(study, budget),
            Job::Reply(level, seed) => reply(study, level, seed),
            Job::Tutor => tutor(study),
            Job::Repair => repaired(study),
        }
    }
}

fn repaired(study: &Study<'_>) -> Result<Answer, Error> {
    let repair = repair(study.editor.record(), study.text.language)?;
    let mut answer = Answer::saying(repair.account(study.text.language));
    if repair.status() == RepairStatus::Repaired {
        answer.edits = study.text.edited(study.index, repair.edits())?.0;
    }
    Ok(answer)
}

fn solve(
    study: &Study<'_>,
    ask_for: impl FnOnce(Query<'_>) -> Query<'_>,
    budget: &Budget,
) -> Result<Answer, Error> {
    // The solver follows a main line.
    let (mut editor, mut at) = (study.editor.clone(), study.address.clone());
    while at.depth() > 0 {
        at = editor.run(&at, &Command::Promote)?.address;
    }
    let replay = editor.replay()?;
    let (frame, language) =
        (replay.frame_on_show(&at).unwrap_or(replay.last()), study.text.language);
    let analysis = ask_for(Query::new(replay).at(frame.number())).ask(budget)?;
    let solution = analysis.solution().filter(|way| !way.moves().is_empty());
    Ok(Answer {
        offers: solution
            .iter()
            .map(|way| Offer::of_pegs(&frame.state(), way.moves(), language))
            .collect(),
        ..Answer::saying([analysis.localize(language)])
    })
}

fn review_jumps(study: &Study<'_>, budget: &Budget) -> Result<Answer, Error> {
    let analysis = solver::review(study.replay()?, budget)?;
    if analysis.solution().is_some() {
        return Ok(Answer::saying([SolverRemark::NeverLost.words(study.text.language)]));
    }
    let exact = analysis.review().filter(|review| review.is_exact);
    let lost_at = exact.and_then(|review| review.lost_by()).filter(|&turn| turn > 0);
    let remark = |turn| Remark {
        step: Address::of_turn(turn),
        mark: Mark::Blunder.sign(),
        text: Finding::LostHere.words(study.text.language),
    };
    Ok(Answer {
        remarks: lost_at.into_iter().map(remark).collect(),
        ..Answer::saying([analysis.localize(study.text.language)])
    })
}

fn hint(study: &Study<'_>, budget: &Budget) -> Result<Answer, Error> {
    let (game, language) = (study.to_play()?, study.text.language);
    let is_chosen = game.reading().is_some_and(|reading| reading.dice == Dice::Chosen);
    let in_hand = study.editor.hand().map(|hand| hand.roll);
    let roll = in_hand.or(next_frame(study).and_then(Frame::roll).filter(|_| !is_chosen));
    if roll.is_some() || is_chosen {
        return rank(study, &game, roll);
    }
    let hint = study.editor.hint(&study.address, Engine::new(), budget)?;
    let mut answer = Answer::saying([hint.localize(language)]);
    match hint {
        Hint::Jump(solver::Hint::Try(next)) => {
            answer.offers.push(Offer::of_pegs(&game, &[next], language))
        }
        Hint::Jump(solver::Hint::Impossible(proof)) => answer.lines.push(proof.localize(language)),
        _ => {}
    }
    Ok(answer)
}

/// The best plays of a roll, or of any dice that may be chosen, and the one that the record has.
fn rank(study: &Study<'_>, game: &GameState, roll: Option<Roll>) -> Result<Answer, Error> {
    let (engine, language, next) = (Engine::new(), study.text.language, next_frame(study));
    let ranking = Ranking::leading(engine, game, roll, next)?;
    let offer = |(index, play): (usize, &RankedPlay)| {
        let chance = Tenths::of_estimate(play.estimate());
        let mut detail = match index {
            0 => Finding::Best(chance).words(language),
            _ => Finding::Worse { chance, cost: Tenths::of(ranking.cost(play)) }.words(language),
        };
        if ranking.played() == Some(index) {
            detail += &Finding::AsPlayed.words(language);
        }
        Offer { detail, ..Offer::of_men(game, play, language) }
    };
    let plays = ranking.weighed().iter().enumerate();
    let shown = plays.filter(|&(index, _)| index < MOST_OFFERS || ranking.played() == Some(index));
    let heading = game.to_play().map(|side| RankingText::Heading { side, roll }.words(language));
    let caveat =
        engine.caveat(game.reading().unwrap_or_default(), language).map(|caveat| sentence(&caveat));
    Ok(Answer {
        offers: shown.map(offer).collect(),
        ..Answer::saying(heading.into_iter().chain(caveat))
    })
}

fn reply(study: &Study<'_>, level: Level, seed: u64) -> Result<Answer, Error> {
    let game = study.to_play()?;
    let play = study.editor.reply(&study.address, Engine::new().at_level(level), seed)?;
    Ok(Answer {
        offers: vec![Offer::of_men(&game, &play, study.text.language)],
        ..Answer::default()
    })
}

fn tutor(study: &Study<'_>) -> Result<Answer, Error> {
    let frame = |address: Option<&Address>| study.replay().ok()?.frame(address?);
    let Some((before, after)) =
        frame(study.address.previous().as_ref()).zip(frame(Some(&study.address)))
    else {
        return Ok(Answer::default());
    };
    Ok(Answer::saying(TurnAnalysis::warning(Engine::new(), before, after, study.text.language)?))
}

fn review_plays(
    study: &Study<'_>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Answer, Error> {
    let language = study.text.language;
    let analysis = Analyser::new(Engine::new()).analyse_with(study.replay()?, |done, all| {
        progress(done, all);
        ControlFlow::Continue(())
    })?;
    let remark = |turn: &TurnAnalysis| {
        let step = Address::of_turn(turn.number());
        Some(Remark { step, mark: turn.mark()?.sign(), text: turn.remark(language)? })
    };
    let later = analysis.turns().iter().map(|turn| turn.estimate_for(Side::Red));
    let estimates = [analysis.start()].into_iter().chain(later).enumerate();
    // An import, or a record with an unreadable turn, is reviewed but cannot take the comments.
    let edits = analysis.edits(language).ok().filter(|_| !study.editor.is_import());
    let change = edits.and_then(|edits| study.text.edited(study.index, &edits).ok());
    let chance = |(turn, estimate): (usize, Estimate)| Chance {
        step: Address::of_turn(turn),
        red: estimate.score(),
    };
    Ok(Answer {
        remarks: analysis.turns().iter().filter_map(remark).collect(),
        chances: estimates.map(chance).collect(),
        edits: change.map(|(edits, _)| edits).unwrap_or_default(),
        ..Answer::saying(analysis.localize(language).lines().map(str::to_owned))
    })
}

/// Each side's chance within the most turns that were searched to the end.
fn exact(study: &Study<'_>, budget: &Budget) -> Result<Answer, Error> {
    let game = study.to_play()?;
    let mover = game.to_play().unwrap_or(Side::Red);
    let mut deepest = [None, None];
    for turns in 1..=MOST_EXACT_TURNS {
        let (index, side) = if turns % 2 == 1 { (0, mover) } else { (1, mover.opponent()) };
        let answer = WinQuery::new(game, side, turns).ask(budget)?;
        let is_last = answer.shortage().is_some() || answer.is_forced() == Some(true);
        if answer.shortage().is_none() || deepest[index].is_none() {
            deepest[index] = Some(answer);
        }
        if is_last {
            break;
        }
    }
    Ok(Answer::saying(deepest.iter().flatten().map(|answer| answer.localize(study.text.language))))
}

/// The turn that the record has after the step on show.
fn next_frame<'a>(study: &'a Study<'_>) -> Option<&'a Frame> {
    let steps = &study.record.steps;
    let next = &steps[*steps.get(study.step)?.next().first()?];
    study.replay().ok()?.frame(next.address())
}
