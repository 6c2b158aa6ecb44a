//! A fixed opponent of simple rules, against which strength is measured.

use crate::rules::Outcome;
use crate::rules::anglicorum::{Play, Position, Progress, Reading, Roll, Side, Track};

/// The play of the baseline opponent, or `None` if the game has ended.
///
/// It takes a play that wins, avoids one that loses at once, and else takes the first with the
/// highest score. It counts points from its own side: its bar is 0, off is 25, and an enemy on the
/// bar stands on 25.
///
/// | Weight | For |
/// | --- | --- |
/// | +1 | The sum of its men's points, less the enemy's sum in the enemy's own count |
/// | +15 | Each point of 13-24 with two or more of its men |
/// | +10 | Each point of the longest unbroken run of those |
/// | -1 | The point number of each lone man that has an enemy 1 to 6 points higher |
/// | -13 | Each of the points 2-6 that it occupies |
/// | -12 | Each man on its point 1 |
///
/// ```
/// use lympold::anglicorum::{Position, Reading, Side};
/// use lympold::engine::baseline;
///
/// let play = baseline(&Position::opening(), Side::Red, "665".parse()?, Reading::default());
/// assert_eq!(play.expect("the game goes on").to_string(), "1/7/12 1/7");
/// # Ok::<(), lympold::Error>(())
/// ```
pub fn baseline(position: &Position, side: Side, roll: Roll, reading: Reading) -> Option<Play> {
    let merit = |play: &Play| match play.position().outcome(reading) {
        Outcome::Won(winner, _) if winner == side => i32::MAX,
        Outcome::Won(..) => i32::MIN,
        _ => score(&play.position(), side),
    };
    position.plays(side, roll, reading).into_iter().rev().max_by_key(merit)
}

fn score(position: &Position, side: Side) -> i32 {
    let count = |places: Track| places.bits().count_ones() as i32;
    let (occupied, piles) = (position.occupied(side), position.walls(side).opposite());
    let held = piles & Track::span(13, 24);
    let threatened = position.occupied(side.opponent()).opposite().within_a_die();
    let blots = occupied & Track::POINTS & !piles & threatened;
    i32::from(position.pips(side)) - i32::from(position.pips(side.opponent()))
        + 15 * count(held)
        + 10 * held.longest_run() as i32
        - blots.iter().map(|at| i32::from(at.pips())).sum::<i32>()
        - 13 * count(occupied & Track::span(2, 6))
        - 12 * i32::from(position.men_at(side, Progress::START))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_has_each_of_its_terms() {
        let position: Position =
            "red bar 1(2) 3 9 13(2) 14(2) 16(3) 20 off(2); white bar 24(10) 12 2(2) off"
                .parse()
                .expect("a position");
        // Pips 186 and 94; three points held, two in a row; lone men under fire on 9 and 20.
        assert_eq!(score(&position, Side::Red), 186 - 94 + 45 + 20 - 29 - 13 - 24);
        // One point held; a lone man under fire on White's 13, from Red's 9.
        assert_eq!(score(&position, Side::White), 94 - 186 + 15 + 10 - 13 - 120);
    }
}
