//! From JSON to what is played in one turn: its side, its roll and its steps.

use super::field::Field;
use super::value::Value;
use crate::Error;
use crate::json::messages::{FieldFault, Shape};
use crate::notation::parse::whole_name;
use crate::notation::tree::Turn;
use crate::notation::{NameKind, PlaceName, Waypoint, WrittenRoll};
use crate::resolve::{Coordinates, Setup};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

pub(super) fn play(
    side: &Field<'_>,
    roll: &Field<'_>,
    steps: &Field<'_>,
    setup: &Setup,
) -> Result<Turn, Error> {
    let step_list = steps.array()?;
    let mut turn = match setup.game() {
        Game::Anglicorum => Turn { side: Some(side.word()?), roll: dice(roll)?, ..Turn::default() },
        Game::Solitaire => {
            refuse_if(side.is_given(), side, FieldFault::OnlyInAnglicorum)?;
            refuse_if(!roll.optional_array()?.is_empty(), roll, FieldFault::OnlyInAnglicorum)?;
            refuse_if(step_list.len() != 1, steps, FieldFault::NotOneStep)?;
            Turn::default()
        }
    };
    for field in &step_list {
        turn.stops.extend(step(field, turn.side.unwrap_or(Side::Red), setup)?);
    }
    Ok(turn)
}

fn refuse_if(is_wrong: bool, field: &Field<'_>, fault: FieldFault) -> Result<(), Error> {
    if is_wrong { Err(field.refuse(fault)) } else { Ok(()) }
}

/// Any digits will do: a roll that no dice can show makes a record illegal, not unreadable.
fn dice(roll: &Field<'_>) -> Result<WrittenRoll, Error> {
    let die =
        |die: &Field<'_>| if die.is_given() { die.integer(0, 9) } else { Ok(WrittenRoll::GAP) };
    let pips: Vec<_> = roll.array()?.iter().map(die).collect::<Result<_, _>>()?;
    let written = WrittenRoll::new(pips).filter(|written| !written.pips().is_empty());
    written.ok_or_else(|| roll.expected(Shape::Roll))
}

fn step(field: &Field<'_>, side: Side, setup: &Setup) -> Result<Vec<Waypoint>, Error> {
    let is_solitaire = setup.game() == Game::Solitaire;
    let [places, times] = field.object(["places", "times"])?;
    let count = if times.is_given() { times.integer(1, 3)? } else { 1 };
    refuse_if(is_solitaire && count > 1, &times, FieldFault::OnlyInAnglicorum)?;
    let (place_list, mut stops) = (places.array()?, Vec::<Waypoint>::new());
    for entry in &place_list {
        let [at, hit, over] = entry.object(["at", "hit", "over"])?;
        let stop = Waypoint {
            hit: hit.flag()?,
            over: over.flag()?,
            ..Waypoint::at(place(&at, side, setup)?)
        };
        let follows_a_landing = stops.last().is_some_and(|last| !last.over);
        let is_between = follows_a_landing && stops.len() + 1 < place_list.len();
        refuse_if(stop.hit && is_solitaire, &hit, FieldFault::OnlyInAnglicorum)?;
        refuse_if(stop.over && !is_solitaire, &over, FieldFault::OnlyInSolitaire)?;
        refuse_if(stop.over && !is_between, &over, FieldFault::MisplacedOver)?;
        stops.push(stop);
    }
    Waypoint::end_step(&mut stops, count);
    match *stops {
        [_, _, ..] | [Waypoint::UNKNOWN_PLAY] => Ok(stops),
        [Waypoint { name: PlaceName::GAP, .. }] => Err(field.refuse(FieldFault::MarkedGap)),
        _ => Err(places.refuse(FieldFault::TooFewPlaces)),
    }
}

/// The record's own name for a place in the standard coordinates.
fn place(at: &Field<'_>, side: Side, setup: &Setup) -> Result<PlaceName, Error> {
    let text = match at.value {
        None | Some(Value::Null) => return Ok(PlaceName::GAP),
        Some(Value::Text(word)) => word.to_string(),
        Some(other) => other.to_string(),
    };
    let own = |name: PlaceName| match (setup, name.kind()) {
        // What is written for no hole has no standard name, and so keeps its own.
        (Setup::Solitaire(own), NameKind::Number(_) | NameKind::Letter(_)) => {
            Some(name).filter(|&name| own.is_beyond_the_board(name))
        }
        (_, NameKind::Letter(_) | NameKind::Gap) => None,
        _ => setup.with(Coordinates::STANDARD).translate(name, side, setup),
    };
    let name = whole_name(&text, setup.game()).and_then(own);
    name.ok_or_else(|| at.refuse(FieldFault::NotAPlace { found: text }))
}
