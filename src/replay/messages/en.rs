use super::{FaultHelp, FaultMessage};
use crate::message::English;
use crate::message::en::{all_of, one_of};
use crate::notation::PlaceName;
use crate::rules::anglicorum::{Die, Roll};

fn place(name: PlaceName) -> String {
    if name == PlaceName::BAR { "the bar".into() } else { name.to_string() }
}

fn dice(roll: Roll) -> String {
    all_of(roll.dice().map(Die::pips))
}

impl English for FaultMessage {
    fn english(&self) -> String {
        match *self {
            Self::Gap => "this turn has a gap, so replay stops here".into(),
            Self::WrongNumber { due, written } => {
                format!("this turn should be number {due}, not {written}")
            }
            Self::WrongCheckpoint => {
                "this checkpoint is not the position that play has reached".into()
            }
            Self::WrongResult { ref stated, outcome } => {
                format!("the Result is `{stated}`, but on the board it is `{outcome}`")
            }

            Self::GameOver(outcome) => format!("the game is already over: {outcome}"),
            Self::WrongSide { to_play } => {
                format!("it is {to_play}'s turn, not {}'s", to_play.opponent())
            }
            Self::BadRoll(roll) => format!("{roll} is not a roll"),
            Self::Backwards { side, from, to } => {
                format!("{side} cannot go from {from} to {to}: men only move forward")
            }
            Self::ImpossibleDistance { from, to, pips, roll } => {
                format!("the step {from}/{to} is {pips} points, which {} cannot make", dice(roll))
            }
            Self::DiceNotShared(roll) => {
                format!("the dice {} cannot be shared out among these steps", dice(roll))
            }
            Self::NoMan(side, from) => {
                format!("{side} has no man on {} to make this step", place(from))
            }
            Self::MustEnter(side, from) => {
                format!("{side} has a man on the bar, so the man on {from} may not move")
            }
            Self::NotHome(side, straggler) => {
                format!("{side} cannot bear off while a man is still on {}", place(straggler))
            }
            Self::Blocked { side, to, men } => {
                format!(
                    "{side} cannot land on {to}, which {} holds with {men} men",
                    side.opponent()
                )
            }
            Self::OwnHalfStack(side, to) => format!("{side} cannot pile up on {to}"),
            Self::OwnEntry(side, to) => {
                format!("{side} cannot enter on {to}, where {side} already has a man")
            }
            Self::FarthestFirst { from, farthest, die } => {
                format!(
                    "the {} goes to the man on {farthest}, not to the one on {from}",
                    die.pips()
                )
            }
            Self::DieTooLarge { from, farthest, die } => {
                format!("a {} cannot bear off from {from} while a man is on {farthest}", die.pips())
            }
            Self::DieUnplayed(side, die) => format!("{side} must still play a {}", die.pips()),
            Self::FewerDice { side, used, possible } => {
                format!("{side} plays {used} of the dice, where another play uses {possible}")
            }
            Self::FalseHit { enemy, at } => {
                format!("a hit is marked on {at}, but {enemy} has no lone man there")
            }
            Self::AmbiguousRoute(one, other) => {
                format!("these steps may hit on {one} or on {other}, and do not say which")
            }
            Self::UnmarkedHit(side, at) => {
                format!("{side} hits a man on {at}, and the hit is not marked")
            }
            Self::NeedlessSic => "this turn is marked `(sic)`, but breaks no rule".into(),

            Self::NoSuchHole(board, hole) => format!("{} has no hole {hole}", board.english()),
            Self::WrongMiddle { from, over, to } => {
                format!("a jump from {from} to {to} does not pass over {over}")
            }
            Self::NotAJump { from, to } => format!("from {from} to {to} is not a jump"),
            Self::NoPeg(hole) => format!("there is no peg on {hole}"),
            Self::HoleOccupied { from, to } => {
                format!("the peg on {from} cannot land on {to}, which has a peg")
            }
            Self::NothingToJump(hole) => format!("there is no peg on {hole} to jump over"),
        }
    }
}

impl English for FaultHelp {
    fn english(&self) -> String {
        match self {
            Self::Repair => "`lympold repair` finds what fits".into(),
            Self::TurnMissingOrRepeated => "is a turn missing, or written twice?".into(),
            Self::PositionIs(position) => format!("the position is `{position}`"),
            Self::WriteResignation(winner) => format!("if the loser gave up, write `{winner} by resignation`"),
            Self::WriteAgreement => "if the players agreed to stop, write `draw by agreement`".into(),
            Self::LastTurnsMissing => "the game is not over: are its last turns missing?".into(),
            Self::LastPositionGives(outcome) => format!("the last position gives `{outcome}`"),

            Self::NoTurnAfterEnd => "no turn follows the end".into(),
            Self::WritePass(side) => {
                format!("the sides take turns: if {side} could not move, write that roll and `pass`")
            }
            Self::NoSuchFace(pips) => format!("a die has no {pips}"),
            Self::TwoDiceAndASix => "under `two-and-six` a roll is two dice and a 6".into(),
            Self::ThreeDice => "a roll is three dice".into(),
            Self::ThreeDiceOrTag => {
                "a roll is three dice; if the third is always a 6, add `[Dice \"two-and-six\"]`".into()
            }
            Self::Direction { side, from, towards } => format!("{side} moves from {from} towards {towards}"),
            Self::Distances(roll) => format!("these dice move a man {} points", one_of(roll.distances())),
            Self::EachDieOnce => "each die is played once, and a doublet or a triplet earns nothing extra".into(),
            Self::OtherStepsTakeHim => "the turn's other steps leave no man there".into(),
            Self::MenAreOn(side, places) => {
                format!("{side}'s men are on {}", all_of(places.iter().copied().map(place)))
            }
            Self::EnterFirst => "every man on the bar enters before any other moves".into(),
            Self::Home(side, first, last) => format!("all {side}'s men must first be on {first} to {last}"),
            Self::OnHisWay(point, rule) => format!("he would stop on {point} on his way: {}", rule.english()),
            Self::NoLandingOnTwo => "no man lands on two or more enemy men".into(),
            Self::PilesOnlyOn(side, first, last) => {
                format!("{side} has a man there, and piles up only on {first} to {last}")
            }
            Self::EntryPoints => "a man enters only on an empty point or a lone enemy man".into(),
            Self::FarthestPlays => {
                "once all are home, a die is played by the man farthest from the exit who can play it".into()
            }
            Self::LargeDieBearsOffFarthest => {
                "a die larger than needed bears off only the man farthest from the exit".into()
            }
            Self::StillOpen { from, to } => {
                format!("a turn goes on while a die can be played, and {from}/{to} is open")
            }
            Self::MostDice => "under `DiceUse \"most\"` a turn uses as many dice as any play could".into(),
            Self::MeaningOfStar => "a `*` marks a landing on a lone enemy man".into(),
            Self::NameTheLanding => "write the point where the man stops on his way".into(),
            Self::MarkHit(point) => format!("write `{point}*`"),
            Self::MarkHitOnHisWay(point) => {
                format!("the man stops there on his way: write `/{point}*/` into his step")
            }
            Self::WriteSic => "if it was played so and stood, write `(sic)` after the turn".into(),
            Self::Stands => "the turn is marked `(sic)`, so it stands".into(),
            Self::CannotStand => "even with `(sic)`, a turn must be possible on the board".into(),
            Self::RemoveSic => "take away the `(sic)`, or see whether the turn is miscopied".into(),

            Self::OnlyOnFrenchBoard => "only the French board has it".into(),
            Self::HolesOfBoard(holes) => format!("a jump starts and ends on one of its {holes} holes"),
            Self::HoleBetween(hole) => format!("the hole between them is {hole}"),
            Self::NeverDiagonally => "a peg jumps along a row or a column, never diagonally".into(),
            Self::WriteEveryLanding => "a jump passes over one hole: write every landing of a chain".into(),
            Self::LandsTwoAway => "a peg lands two holes away, just beyond its neighbour".into(),
            Self::StartsFromPeg => "a jump starts from a hole with a peg in it".into(),
            Self::LandsInEmptyHole => "a peg lands only in an empty hole".into(),
            Self::JumpsNeighbour => "a peg moves only by jumping a neighbour".into(),
        }
    }
}
