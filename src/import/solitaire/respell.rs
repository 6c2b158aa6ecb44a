//! Writes a fix in the author's own names and signs.

use super::hypothesis::Hypothesis;
use super::lexer::{Alphabet, Kind};
use super::template::Part;
use crate::import::transcript::Respell;
use crate::notation::{Holes, Span};
use crate::rules::solitaire::{Board, Hole, Jump};

/// A fix is the author's own move with other names in it, so it must have as many holes as that.
pub(super) fn respell(
    hypothesis: &Hypothesis<'_>,
    text: &str,
    holes: Holes,
    board: Board,
) -> Respell {
    let Hypothesis { stream, moves, .. } = hypothesis;
    let (stream, moves, naming) = (stream.clone(), moves.clone(), hypothesis.naming.clone());
    let Hypothesis { alphabet, orientation, compass, is_landing_first, .. } = *hypothesis;
    // A direction is written as the author has it elsewhere.
    let mut directions = [const { None }; 4];
    for mention in moves.iter().flat_map(|written| &written.mentions) {
        if let Part::Direction(direction) = mention.part {
            let [first, last] = mention.atoms.map(|at| stream.atoms[at].token.span);
            directions[usize::from(direction)]
                .get_or_insert_with(|| first.to(last).text(text).to_owned());
        }
    }
    Box::new(move |text, span, play| {
        let span_of = |at: usize| stream.atoms[at].token.span;
        let written = moves
            .iter()
            .find(|written| span.range().contains(&span_of(written.atoms.start).range().start))?;
        let named = |name: &str| {
            board
                .holes()
                .find(|&hole| holes.name(hole, board).is_some_and(|own| own.to_string() == name))
        };
        let mut path = play.split('-').map(named).collect::<Option<Vec<Hole>>>()?;
        let jumps =
            path.windows(2).map(|ends| Jump::new(ends[0], ends[1])).collect::<Option<Vec<_>>>()?;
        if is_landing_first {
            path.reverse();
        }
        let (mut path, mut middles, mut steps) = (path.into_iter(), jumps.iter(), jumps.iter());
        let mut edits: Vec<(Span, String)> = Vec::new();
        for mention in &written.mentions {
            let hole = match mention.part {
                Part::Hole(_) => path.next()?,
                Part::Over(_) | Part::Taken => middles.next()?.over(),
                Part::Direction(_) => {
                    let (jump, _) = steps.next().zip(path.next())?;
                    let leads = |&(right, down): &(i8, i8)| {
                        jump.from().offset(right, down) == Some(jump.over())
                    };
                    let word = directions[compass.iter().position(leads)?].clone()?;
                    edits.push((span_of(mention.atoms[0]).to(span_of(mention.atoms[1])), word));
                    continue;
                }
            };
            let hole = Board::French.holes().find(|&own| orientation.hole(own) == Some(hole))?;
            for (value, at) in naming.values(hole)?.into_iter().zip(mention.atoms) {
                if stream.atoms[at].token.kind != Kind::Name(value) {
                    edits.push((span_of(at), spelt(alphabet, value, span_of(at).text(text))));
                }
            }
        }
        edits.sort_unstable();
        let (mut new, mut copied) = (String::new(), span.start);
        for (old, name) in edits {
            new.extend([text.get(copied as usize..old.start as usize)?, &name]);
            copied = old.end;
        }
        let rest = text.get(copied as usize..span.end as usize)?;
        path.next().is_none().then(|| new + rest)
    })
}

/// The atom with this `value`, in the manner of the `old` one.
fn spelt(alphabet: Alphabet, value: i32, old: &str) -> String {
    match alphabet {
        Alphabet::Squares | Alphabet::DigitFirstSquares => {
            let (row, column) = ((value / 10) as u8, (value % 10) as u8);
            let replaced = |sign: char| match sign {
                '0'..='9' => char::from(b'0' + row),
                'a'..='z' => char::from(b'a' + column),
                'A'..='Z' => char::from(b'A' + column),
                _ => sign,
            };
            old.chars().map(replaced).collect()
        }
        Alphabet::Numbers if old.len() == 1 || !old.starts_with('0') => value.to_string(),
        Alphabet::Numbers | Alphabet::JoinedNumbers => format!("{value:02}"),
        Alphabet::Letters | Alphabet::JoinedLetters => char::from(value as u8).to_string(),
    }
}
