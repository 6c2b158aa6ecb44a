//! Guesses the play by which an engine got to a position that no legal play leads to.

use crate::fuzz::question::Question;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, Pegs, Square, pips, squares};
use crate::fuzz::step::Step;
use crate::rules::anglicorum::Reading;
use crate::rules::solitaire::Hole;

/// The play in the notation, if anything like one leads to `end`. `misses_plays` is whether the
/// engine also leaves out some that are legal, as one that stops too soon does.
pub(super) fn play(question: &Question, end: &Arrangement, misses_plays: bool) -> Option<String> {
    match (*question, *end) {
        (Question::Anglicorum { position, side, roll, reading }, Arrangement::Men(end)) => {
            let (start, end) = (Men::from(position).seen_by(side), end.seen_by(side));
            let mut search = Search { end, reading, misses_plays, moves: Vec::new(), best: None };
            search.extend(start, &pips(roll), 0);
            let steps = match search.best {
                Some((_, moves)) => Step::all_of(start, &moves, || true),
                None => without_dice(start, end)?,
            };
            Some(Step::text(&steps, side))
        }
        (Question::Solitaire { position, .. }, Arrangement::Pegs(end)) => {
            jump(position.into(), end)
        }
        _ => None,
    }
}

/// Plays the dice in every way, heedless of the rules, in search of Red's men in `end`.
struct Search {
    end: Men,
    reading: Reading,
    misses_plays: bool,
    moves: Vec<(usize, usize)>,
    best: Option<(Oddness, Vec<(usize, usize)>)>,
}

/// Whether White's men differ too, how many rules are broken, and how many dice are left.
type Oddness = (bool, usize, usize);

impl Search {
    fn extend(&mut self, men: Men, dice: &[usize], faults: usize) {
        // In bearing off, an illegal move and an early stop can lead to the same position.
        let stops_early = !self.misses_plays
            && dice.iter().any(|&die| men.movers(die, self.reading).next().is_some());
        let oddness = (men.white != self.end.white, faults + usize::from(stops_early), dice.len());
        if men.red == self.end.red && self.best.as_ref().is_none_or(|(best, _)| oddness < *best) {
            self.best = Some((oddness, self.moves.clone()));
        }
        for (index, &die) in dice.iter().enumerate() {
            let left = [&dice[..index], &dice[index + 1..]].concat();
            for from in men.red_places() {
                let is_faulty = men.fault(from, die, self.reading).is_some();
                self.moves.push((from, die));
                self.extend(men.moved(from, die), &left, faults + usize::from(is_faulty));
                self.moves.pop();
            }
        }
    }
}

/// Pairs the places that lost men with those that gained them, from the rear.
fn without_dice(start: Men, end: Men) -> Option<Vec<Step>> {
    let surplus = |more: Men, fewer: Men| -> Vec<usize> {
        let each_man = |at: usize| (fewer.red[at]..more.red[at]).map(move |_| at);
        (BAR..=OFF).flat_map(each_man).collect()
    };
    let (left, reached) = (surplus(start, end), surplus(end, start));
    let can_be_written =
        left.len() == reached.len() && !left.contains(&OFF) && !reached.contains(&BAR);
    can_be_written
        .then(|| left.into_iter().zip(reached).map(|(from, to)| Step::new(from, to)).collect())
}

/// The leap between any two squares that comes closest to `end`, and among those to a real jump.
fn jump(start: Pegs, end: Pegs) -> Option<String> {
    let oddness = |&(from, to): &(Square, Square)| {
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let mut reached = start.jumped(from, to);
        if across % 2 == 1 || down % 2 == 1 {
            // No square lies midway, so none is taken.
            reached = start;
            reached.set(from, 0);
            reached.set(to, 1);
        }
        let distance = Arrangement::Pegs(reached).distance(&Arrangement::Pegs(end));
        let is_crooked = !matches!((across, down), (2, 0) | (0, 2));
        (end.at(to) == 0, distance + usize::from(is_crooked), is_crooked, start.at(from) == 0)
    };
    let leaps = squares().flat_map(|from| squares().map(move |to| (from, to)));
    let (from, to) = leaps.filter(|(from, to)| from != to && start != end).min_by_key(oddness)?;
    // A guess that is further off would name a rule that the engine may not have broken.
    let (is_unreached, distance, ..) = oddness(&(from, to));
    (!is_unreached && distance <= 2).then_some(())?;
    let hole = |(column, row): Square| Hole::new(column as u8, row as u8);
    Some(format!("{}-{}", hole(from)?, hole(to)?))
}
