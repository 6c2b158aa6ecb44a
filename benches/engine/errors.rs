//! How far the chances that a person sees are from what 1,000 games played out give. Training draws
//! its positions by other means and from other dice, so it has seen none of these.

use fastrand::Rng;
use lympold::anglicorum::{Place, Point, Position, Reading, Side};
use lympold::engine::{Engine, Estimate};
use lympold::playout::throw;
use lympold::{GameState, Record};

use crate::{play, player, random_player, readings, turns};

const GAMES: u64 = 1000;

type Group = fn(Reading, &mut Rng) -> Option<GameState>;

pub fn by_group() {
    let groups: [(&str, Group, usize); 4] = [
        ("self-play", self_play, 100),
        ("weak play", weak_play, 100),
        ("near the figure", near_the_figure, 100),
        ("large races", large_race, 60),
    ];
    for (name, group, count) in groups {
        measure(name, Reading::default(), &[group], count);
    }
}

pub fn by_reading() {
    for (name, reading) in readings() {
        measure(&name, reading, &[self_play, weak_play, near_the_figure], 30);
    }
}

/// Every other chance is that before a throw, and the rest are those after a play, as in a table of plays.
fn measure(name: &str, reading: Reading, groups: &[Group], count: usize) {
    let (random, mut shown, mut plain) = (&mut Rng::with_seed(2), Vec::new(), Vec::new());
    let mut within_margin = 0;
    while shown.len() < count {
        let Some(mut game) = groups[shown.len() % groups.len()](reading, random) else { continue };
        let Some(side) = game.to_play() else { continue };
        let estimate: Estimate = if shown.len() % 2 == 0 {
            Engine::new().estimate(&game, side).expect("a game of tables")
        } else {
            let roll = throw(reading.dice, random.u64(..), 0);
            let ranking = lympold::engine::Ranking::leading(Engine::new(), &game, Some(roll), None);
            let ranking = ranking.expect("a game of tables");
            let chosen = random.choice(ranking.weighed()).expect("a play");
            game = chosen.after();
            chosen.estimate()
        };
        let first = random.u64(..u64::MAX - GAMES);
        let scores = (first..first + GAMES).map(|seed| play(game, seed, player(Engine::plain())));
        let red = scores.sum::<f64>() / GAMES as f64;
        let truth = if side == Side::Red { red } else { 1.0 - red };
        let error = (estimate.score() - truth).abs();
        // The games that stand for the truth have a margin too.
        let noise = 2.0 * (truth * (1.0 - truth) / GAMES as f64).sqrt().max(1.0 / GAMES as f64);
        within_margin += usize::from(error <= estimate.margin().expect("a margin").hypot(noise));
        shown.push(error);
        plain.push((Engine::plain().estimate(&game, side).expect("a game").score() - truth).abs());
    }
    let (shown, plain) = (summary(shown), summary(plain));
    println!(
        "{name:22} {count:3} positions  {shown}  in margin {within_margin:3}  | plain: {plain}"
    );
}

fn summary(mut errors: Vec<f64>) -> String {
    errors.sort_by(f64::total_cmp);
    let count = errors.len() as f64;
    let near = errors.iter().filter(|&&error| error <= 0.05).count() as f64;
    let (mean, largest) = (errors.iter().sum::<f64>() / count, errors[errors.len() - 1]);
    let [mean, near, largest] = [mean, near / count, largest].map(|share| 100.0 * share);
    format!("mean {mean:3.1}  within 5: {near:5.1}%  largest {largest:4.1}")
}

fn self_play(reading: Reading, random: &mut Rng) -> Option<GameState> {
    let turns = turns(reading, random.u64(..), player(Engine::plain()));
    Some(random.choice(turns)?.0)
}

/// Each side makes a share of its plays at random, from a third to all of them.
fn weak_play(reading: Reading, random: &mut Rng) -> Option<GameState> {
    let (mut weak, mut sound) = (random_player(random.u64(..)), player(Engine::plain()));
    let thirds = random.u8(1..=3);
    let turns =
        turns(reading, random.u64(..), |game: &GameState, roll| match random.u8(..3) < thirds {
            true => weak(game, roll),
            false => sound(game, roll),
        });
    Some(random.choice(turns)?.0)
}

/// One of the last positions of a composed game of the corpus, with up to three men set elsewhere.
fn near_the_figure(reading: Reading, random: &mut Rng) -> Option<GameState> {
    let text = random.choice([
        include_str!("../../corpus/anglicorum/lurching.lym"),
        include_str!("../../corpus/anglicorum/lurching-two-and-six.lym"),
    ])?;
    let replay = text.parse::<Record>().and_then(|record| record.replay()).expect("a game");
    let frame = random.choice(replay.frames().iter().rev().take(12))?;
    let lympold::Position::Anglicorum(position) = frame.position() else { return None };
    let men = |side| position.piles(side).flat_map(|(place, men)| vec![(place, 1); men.into()]);
    let mut armies = Side::BOTH.map(|side| men(side).collect::<Vec<_>>());
    for _ in 0..random.u8(..=3) {
        armies[random.usize(..2)][random.usize(..15)].0 =
            Place::Point(Point::new(random.u8(1..=24))?);
    }
    let [red, white] = armies;
    Some(GameState::anglicorum(Position::new(red, white, reading).ok()?, frame.to_play()?, reading))
}

/// Fifteen men a side who have passed each other, from two to ten of them outside the home.
fn large_race(reading: Reading, random: &mut Rng) -> Option<GameState> {
    let outside = random.u8(2..=10);
    let [red, white] = Side::BOTH.map(|side| {
        let man = |man| {
            let to_go = random.u8(if man < outside { 7..=12 } else { 1..=6 });
            let point = Point::new(if side == Side::Red { 25 - to_go } else { to_go });
            (Place::Point(point.expect("a point")), 1)
        };
        (0..15).map(man).collect::<Vec<_>>()
    });
    Some(GameState::anglicorum(Position::new(red, white, reading).ok()?, Side::Red, reading))
}
