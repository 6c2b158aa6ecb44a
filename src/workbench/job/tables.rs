//! The jobs of Ludus Anglicorum.

use std::ops::ControlFlow;

use super::answer::{Answer, Offer, Remark};
use crate::Error;
use crate::engine::messages::{RankingText, Tenths};
use crate::engine::{Analyser, Engine, RankedPlay, Ranking, TurnAnalysis};
use crate::message::{Localize, Message, sentence};
use crate::replay::{Address, Frame};
use crate::rules::anglicorum::{Dice, Roll, Side};
use crate::solver::{Budget, WinQuery};
use crate::workbench::View;
use crate::workbench::messages::Finding;

const MOST_OFFERS: usize = 8;
/// Where nothing can happen the search is instant at any depth, so it needs an end.
const MOST_EXACT_TURNS: usize = 20;

pub(super) fn hint(view: &View<'_>) -> Result<Answer, Error> {
    let (engine, game, language) = (Engine::new(), view.to_play()?, view.text.language);
    let (reading, next) = (game.reading().unwrap_or_default(), next_frame(view));
    let is_chosen = reading.dice == Dice::Chosen;
    let roll = in_hand(view).or(next.and_then(Frame::roll).filter(|_| !is_chosen));
    if roll.is_none() && !is_chosen {
        return Ok(Answer::saying([engine.hint(&game, None)?.localize(language)]));
    }
    let ranking = Ranking::new(engine, &game, roll)?;
    let ranking = next.into_iter().fold(ranking, Ranking::with_played);
    let offer = |(index, play): (usize, &RankedPlay)| {
        let chance = Tenths::of(play.estimate().score());
        let cost = (index > 0).then(|| Tenths::of(ranking.cost(play)));
        let worth = Finding::Worth { chance, cost, is_played: ranking.played() == Some(index) };
        Offer { detail: worth.words(language), ..Offer::of_men(&game, play, language) }
    };
    let plays = ranking.plays().iter().enumerate();
    let shown = plays.filter(|&(index, _)| index < MOST_OFFERS || ranking.played() == Some(index));
    let heading = game.to_play().map(|side| RankingText::Heading { side, roll }.words(language));
    let caveat = engine.caveat(reading, language).map(|caveat| sentence(&caveat));
    Ok(Answer {
        offers: shown.map(offer).collect(),
        ..Answer::saying(heading.into_iter().chain(caveat))
    })
}

pub(super) fn reply(view: &View<'_>, seed: u64) -> Result<Answer, Error> {
    let (engine, game) = (Engine::new().with_look_ahead(true), view.to_play()?);
    let play = match in_hand(view) {
        Some(roll) => engine.best(&game, roll)?,
        None => engine
            .reply(&game, Roll::thrown(game.reading().unwrap_or_default().dice, seed).sorted())?,
    };
    Ok(Answer {
        offers: vec![Offer::of_men(&game, &play, view.text.language)],
        ..Answer::default()
    })
}

pub(super) fn review(
    view: &View<'_>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Answer, Error> {
    let language = view.text.language;
    let analysis =
        Analyser::new(Engine::new()).analyse_with(view.study().replay()?, |done, all| {
            progress(done, all);
            ControlFlow::Continue(())
        })?;
    let remark = |turn: &TurnAnalysis| {
        let better = Finding::Better { turn: turn.better()?.turn(), cost: Tenths::of(turn.cost()) };
        let step = Address::of_turn(turn.number());
        Some(Remark { step, mark: turn.mark()?.sign(), text: better.words(language) })
    };
    let later = analysis.turns().iter().map(|turn| turn.estimate_for(Side::Red));
    let estimates = [analysis.start()].into_iter().chain(later).enumerate();
    // A record that cannot be rewritten, such as one with an unreadable turn, is still reviewed.
    let written = analysis.record(language).ok();
    let change = written.and_then(|it| view.text.replace(view.record_index(), it.text()).ok());
    Ok(Answer {
        remarks: analysis.turns().iter().filter_map(remark).collect(),
        chances: estimates.map(|(turn, it)| (Address::of_turn(turn), it.score())).collect(),
        edit: change.map(|(edit, _)| edit),
        ..Answer::saying(analysis.localize(language).lines().map(str::to_owned))
    })
}

/// Each side's chance within the most turns that were searched to the end.
pub(super) fn exact(view: &View<'_>, budget: &Budget) -> Result<Answer, Error> {
    let game = view.to_play()?;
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
    Ok(Answer::saying(deepest.iter().flatten().map(|it| it.localize(view.text.language))))
}

fn in_hand(view: &View<'_>) -> Option<Roll> {
    view.turn.as_ref().map(|(hand, _)| hand.roll)
}

/// The turn that the record has after the step on show.
fn next_frame<'a>(view: &View<'a>) -> Option<&'a Frame> {
    let steps = view.study().steps();
    let next = &steps[*steps.get(view.step_index())?.next().first()?];
    view.study().replay().ok()?.frame(next.address())
}
