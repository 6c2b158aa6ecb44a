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
use crate::notation::{RuleChoice, Word};
use crate::readings::{ReadingSet, Readings};
use crate::repair::{RepairStatus, repair};
use crate::replay::{Address, Frame, GameState};
use crate::resolve::Site;
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Move, Roll, Side};
use crate::solver::messages::SolverRemark;
use crate::solver::{self, Budget, PegMove, Query, Solvability, WinQuery};
use crate::{Error, Hint, LegalPlay, Replay};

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
    /// The turn that lost a game of solitaire, or each side's worst plays, along the line on show.
    Review,
    /// Which of the jumps that can be made keep the goal within reach.
    Jumps,
    /// A way to finish a game of solitaire, or the proof that there is none.
    Solve,
    /// The same in the fewest moves that the budget suffices for.
    Shortest,
    /// How many ways there are.
    Count,
    /// Each side's exact chance to win Ludus Anglicorum, with any dice in hand, as many turns ahead as
    /// the budget suffices for.
    Exact,
    /// Under which readings the record is legal.
    Readings,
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
    /// The steps that a review is about.
    pub line: Vec<Address>,
    /// One for each of those.
    pub chances: Vec<Chance>,
    /// Readings under which the record is legal.
    pub readings: Vec<Rules>,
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

/// The readings that agree on some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Rules {
    /// Each of those rules in words.
    pub labels: Vec<String>,
    /// The name and the value of each tag that the record must be given to be read so.
    pub tags: Vec<(&'static str, &'static str)>,
}

/// Turns that an [`Answer`] suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Offer {
    /// As [`Command::Play`](crate::Command::Play) takes them.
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
    /// What was better, to be played from the step before.
    pub better: Option<Offer>,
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
            Job::Jumps => jumps(study, budget),
            Job::Readings => readings(study),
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
    let (editor, at) = study.line()?;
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
    let ((editor, _), language) = (study.line()?, study.text.language);
    let replay = editor.replay()?;
    let (analysis, line) = (solver::review(replay, budget)?, steps_of_line(study, replay));
    if analysis.solution().is_some() {
        return Ok(Answer { line, ..Answer::saying([SolverRemark::NeverLost.words(language)]) });
    }
    let remark = |review: &solver::Review| {
        let turn = review.lost_by().filter(|&turn| turn > 0 && review.is_exact)?;
        let before = replay.frames()[turn - 1].state();
        let way = review.better.as_ref().filter(|way| !way.moves().is_empty());
        Some(Remark {
            step: study.on_line(turn),
            mark: Mark::Blunder.sign(),
            text: Finding::LostHere.words(language),
            better: way.map(|way| Offer::of_pegs(&before, way.moves(), language)),
        })
    };
    let remarks = analysis.review().and_then(remark).into_iter().collect();
    Ok(Answer { remarks, line, ..Answer::saying([analysis.localize(language)]) })
}

/// The steps of the record that make up `line`, which is the line on show.
fn steps_of_line(study: &Study<'_>, line: &Replay) -> Vec<Address> {
    line.frames().iter().map(|frame| study.on_line(frame.number())).collect()
}

/// One hard proof must not use up the budget, so each jump has a short search before any has a long one.
fn jumps(study: &Study<'_>, budget: &Budget) -> Result<Answer, Error> {
    const POSITIONS_EACH: [u64; 3] = [100_000, 1_000_000, 10_000_000];
    const BYTES_EACH: usize = 400_000_000;
    let (game, language) = (study.to_play()?, study.text.language);
    let mut jumps: Vec<_> = game.plays(None)?.into_iter().map(|jump| (jump, None)).collect();
    'search: for positions in POSITIONS_EACH {
        for (jump, wins) in jumps.iter_mut().filter(|(_, wins)| wins.is_none()) {
            let share = Budget::default().memory(BYTES_EACH).work(positions);
            *wins = match solver::solve(&jump.after(), &share)? {
                Solvability::Unknown(_) => None,
                settled => Some(matches!(settled, Solvability::Solved(_))),
            };
            if budget.spend(share.examined() as usize).is_err() {
                break 'search;
            }
        }
    }
    let those =
        |wanted| jumps.iter().filter(move |(_, wins)| *wins == wanted).map(|(jump, _)| jump);
    let named = |wanted| {
        Some(those(wanted).map(ToString::to_string).collect::<Vec<_>>())
            .filter(|names| !names.is_empty())
    };
    let arrows = those(Some(true)).filter_map(LegalPlay::jump);
    let arrows = arrows.map(|jump| [jump.from(), jump.to()].map(Site::Hole)).collect();
    let svg = BoardView::pointing(&game, arrows, language);
    let offer = |jump: &LegalPlay| Offer {
        turns: jump.to_string(),
        detail: String::new(),
        svg: svg.clone(),
    };
    let offers: Vec<_> = those(Some(true)).map(offer).collect();
    let lines = [
        Some(Finding::Winning { jumps: offers.len(), all: jumps.len() }),
        named(None).map(Finding::Unsettled),
        named(Some(false)).map(Finding::Losing),
    ];
    Ok(Answer { offers, ..Answer::saying(lines.iter().flatten().map(|line| line.words(language))) })
}

fn readings(study: &Study<'_>) -> Result<Answer, Error> {
    let (readings, language) = (Readings::of(study.editor.record())?, study.text.language);
    let in_force =
        study.replay().ok().and_then(|replay| replay.last().state().reading()).unwrap_or_default();
    let rules = |set: ReadingSet| {
        let is_missing = |choice: &&RuleChoice| !set.contains(in_force) && !in_force.has(choice);
        let missing = set.conditions().flatten().filter(is_missing);
        let tags = missing.map(|choice| (choice.tag.word(), choice.word())).collect();
        Some(Rules { labels: set.labels(language), tags }).filter(|rules| !rules.labels.is_empty())
    };
    Ok(Answer {
        readings: readings.legal().into_iter().filter_map(rules).collect(),
        ..Answer::saying(readings.account(language))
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
    let (editor, _) = study.line()?;
    let replay = editor.replay()?;
    let analysis = Analyser::new(Engine::new()).analyse_with(replay, |done, all| {
        progress(done, all);
        ControlFlow::Continue(())
    })?;
    let remark = |turn: &TurnAnalysis| {
        let (mark, text) = (turn.mark()?.sign(), turn.remark(language)?);
        let before = replay.frames()[turn.number() - 1].state();
        let better = turn.better().map(|play| Offer::of_men(&before, play, language));
        Some(Remark { step: study.on_line(turn.number()), mark, text, better })
    };
    let later = analysis.turns().iter().map(|turn| turn.estimate_for(Side::Red));
    let estimates = [analysis.start()].into_iter().chain(later).enumerate();
    let edits = match &study.address.path[..] {
        [] => analysis.edits(language),
        forks => analysis.edits_along(study.replay()?, forks, language),
    };
    // An import or a record with an unreadable turn cannot take the comments.
    let edits = edits.ok().filter(|_| !study.editor.is_import());
    let change = edits.and_then(|edits| study.text.edited(study.index, &edits).ok());
    let chance = |(turn, estimate): (usize, Estimate)| Chance {
        step: study.on_line(turn),
        red: estimate.score(),
    };
    Ok(Answer {
        remarks: analysis.turns().iter().filter_map(remark).collect(),
        line: steps_of_line(study, replay),
        chances: estimates.map(chance).collect(),
        edits: change.map(|(edits, _)| edits).unwrap_or_default(),
        ..Answer::saying(analysis.localize(language).lines().map(str::to_owned))
    })
}

/// Each side's chance within the most turns that were searched to the end.
fn exact(study: &Study<'_>, budget: &Budget) -> Result<Answer, Error> {
    let game = study.to_play()?;
    let mover = game.to_play().unwrap_or(Side::Red);
    let (mut deepest, roll) = ([None, None], study.editor.hand().map(|hand| hand.roll));
    let roll = roll.filter(|_| game.reading().is_some_and(|reading| reading.dice != Dice::Chosen));
    for turns in 1..=MOST_EXACT_TURNS {
        let (index, side) = if turns % 2 == 1 { (0, mover) } else { (1, mover.opponent()) };
        let answer = WinQuery::new(game, side, turns).thrown(roll).ask(budget)?;
        let is_last = answer.shortage().is_some() || answer.is_forced() == Some(true);
        if answer.shortage().is_none() || deepest[index].is_none() {
            deepest[index] = Some(answer);
        }
        if is_last {
            break;
        }
    }
    let heading = roll.map(|roll| Finding::InHand(roll).words(study.text.language));
    let chances = deepest.iter().flatten().map(|answer| answer.localize(study.text.language));
    Ok(Answer::saying(heading.into_iter().chain(chances)))
}

/// The turn that the record has after the step on show.
fn next_frame<'a>(study: &'a Study<'_>) -> Option<&'a Frame> {
    let steps = &study.record.steps;
    let next = &steps[*steps.get(study.step)?.next().first()?];
    study.replay().ok()?.frame(next.address())
}
