//! A play that is made a move at a time.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::dice::Hand;
use super::{Claim, DiceUse, Fault, Move, Place, Play, Position, Progress, Reading, Roll, Side};

/// It keeps every legal play that begins with its moves, so that it can always be finished.
#[derive(Clone, Debug)]
pub(crate) struct PartialPlay {
    start: Position,
    side: Side,
    roll: Roll,
    reading: Reading,
    made: Play,
    /// Every order of moves. Where either of two dice bears a man off, both are still among them.
    open: Vec<ArrayVec<Move, 3>>,
}

impl PartialPlay {
    pub(crate) fn new(start: Position, side: Side, roll: Roll, reading: Reading) -> Self {
        let mut open = Vec::new();
        start.each_play(side, roll, reading, &mut |play| open.push(play.moves.clone()));
        let made = Play { moves: ArrayVec::new(), position: start };
        Self { start, side, roll, reading, made, open }
    }

    /// The moves so far, which need not be a legal play yet.
    pub(crate) const fn made(&self) -> &Play {
        &self.made
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.open.iter().any(|moves| moves.len() == self.made.moves.len())
    }

    /// Each way that one man can go next, by one die or several, after the moves made so far.
    fn ways(&self) -> impl Iterator<Item = ([Place; 2], &[Move])> {
        let made = self.made.moves.len();
        self.open.iter().flat_map(move |moves| {
            let way = Move::ways(&moves[made..]).next().unwrap_or_default();
            (0..way.len()).map(move |last| ([way[0].from, way[last].to], &moves[..=made + last]))
        })
    }

    /// Where each man can go, from the rear.
    pub(crate) fn landings(&self) -> Vec<[Place; 2]> {
        let mut landings: Vec<_> = self.ways().map(|(ends, _)| ends).collect();
        landings.sort_unstable_by_key(|ends| ends.map(|place| Progress::of(place, self.side)));
        landings.dedup();
        landings
    }

    /// Moves a man with the fewest dice, then with the fewest hits on his way, then with the
    /// smallest dice, the higher first.
    pub(crate) fn make(&mut self, ends: [Place; 2]) -> Result<(), Fault> {
        let cost = |moves: &&[Move]| {
            let hits = moves.iter().filter(|made| made.hit).count();
            let dice: ArrayVec<_, 3> = moves.iter().map(|made| made.die.pips()).collect();
            (moves.len(), hits, dice.iter().sum::<u8>(), Reverse(dice))
        };
        let ways = self.ways().filter(|&(way, _)| way == ends).map(|(_, moves)| moves);
        let Some(moves) = ways.min_by_key(cost) else { return Err(self.obstacle(ends)) };
        let mut made = Play { moves: moves.iter().copied().collect(), position: self.start };
        for step in &made.moves {
            made.position.make_move(self.side, Progress::of(step.from, self.side), step.die);
        }
        let ends = |made: &Move| [made.from, made.to];
        self.open.retain(|moves| {
            moves.iter().take(made.moves.len()).map(ends).eq(made.moves.iter().map(ends))
        });
        self.made = made;
        Ok(())
    }

    /// Why no man can go that way now.
    fn obstacle(&self, [from, to]: [Place; 2]) -> Fault {
        let (side, position) = (self.side, &self.made.position);
        if position.men(side, from) == 0 {
            return Fault::NoMan { from };
        } else if from != Place::Bar && position.men(side, Place::Bar) > 0 {
            return Fault::MustEnter { from };
        } else if let Some(fault) = self.wasted_dice([from, to]) {
            return fault;
        }
        let left =
            self.made.moves.iter().fold(Hand::of(self.roll), |left, made| left.without(made.die));
        let mut claim = Claim::new(side);
        claim.add_leg(Progress::of(from, side), Progress::of(to, side), false, 0);
        claim
            .judge_with(position, left, self.reading)
            .err()
            .map_or(Fault::WrongDistance, |breach| breach.fault)
    }

    /// The fault of a move that is open, but after which too few dice can be played.
    fn wasted_dice(&self, ends: [Place; 2]) -> Option<Fault> {
        if self.reading.dice_use != DiceUse::Most {
            return None;
        }
        let reading = Reading { dice_use: DiceUse::Playable, ..self.reading };
        let mut lenient = Self::new(self.start, self.side, self.roll, reading);
        let mut ways = self.made.moves.iter().map(|made| [made.from, made.to]).chain([ends]);
        ways.try_for_each(|way| lenient.make(way)).ok()?;
        let possible = self.start.dice_required(self.side, Hand::of(self.roll), self.reading);
        let used = lenient.open.iter().map(|moves| moves.len()).max()?;
        Some(Fault::FewerDiceThanPossible { used, possible })
    }
}
