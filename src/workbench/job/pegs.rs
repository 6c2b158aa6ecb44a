//! The solver's jobs.

use super::answer::{Answer, Offer, Remark};
use crate::Error;
use crate::engine::Mark;
use crate::message::{Localize, Message};
use crate::replay::Address;
use crate::solver::messages::SolverRemark;
use crate::solver::{self, Budget, Hint, Query};
use crate::workbench::View;
use crate::workbench::messages::Finding;

pub(super) fn hint(view: &View<'_>, budget: &Budget) -> Result<Answer, Error> {
    let (game, language) = (view.to_play()?, view.text.language);
    let hint = solver::hint(&game, budget)?;
    let mut answer = Answer::saying([hint.localize(language)]);
    match hint {
        Hint::Try(next) => answer.offers.push(Offer::of_pegs(&game, &[next], language)),
        Hint::Impossible(proof) => answer.lines.push(proof.localize(language)),
        Hint::Solved | Hint::Unknown(_) => {}
    }
    Ok(answer)
}

pub(super) fn solve(
    view: &View<'_>,
    ask_for: impl FnOnce(Query<'_>) -> Query<'_>,
    budget: &Budget,
) -> Result<Answer, Error> {
    // The solver follows a main line.
    let (mut editor, mut at) = (view.study().editor.clone(), view.address());
    while at.depth() > 0 {
        at = editor.run(&at, &crate::Command::Promote)?.address;
    }
    let replay = editor.replay()?;
    let (frame, language) =
        (replay.frame_on_show(&at).unwrap_or(replay.last()), view.text.language);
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

pub(super) fn review(view: &View<'_>, budget: &Budget) -> Result<Answer, Error> {
    let analysis = solver::review(view.study().replay()?, budget)?;
    if analysis.solution().is_some() {
        return Ok(Answer::saying([SolverRemark::NeverLost.words(view.text.language)]));
    }
    let exact = analysis.review().filter(|review| review.is_exact);
    let lost_at = exact.and_then(|review| review.lost_by()).filter(|&turn| turn > 0);
    let remark = |turn| Remark {
        step: Address::of_turn(turn),
        mark: Mark::Blunder.sign(),
        text: Finding::LostHere.words(view.text.language),
    };
    Ok(Answer {
        remarks: lost_at.into_iter().map(remark).collect(),
        ..Answer::saying([analysis.localize(view.text.language)])
    })
}
