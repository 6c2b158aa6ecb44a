//! A proof in a player's words.

use indicatif::HumanCount;

use crate::analysis::solver::{PagodaCount, Proof};
use crate::diagnostic::{listed, plural};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Goal, Hole, HoleSet, Position};

/// Why the goal is out of reach from `position`, as one or more sentences.
pub(super) fn explain(proof: &Proof, position: Position, setup: &SolitaireSetup) -> String {
    let pegs = plural(position.peg_set().len(), "peg");
    match proof {
        Proof::TooFewPegs { pegs: have, needed } if have < needed => {
            format!("There are too few pegs: the board has {have}, and the goal needs {needed}.")
        }
        Proof::TooFewPegs { .. } => format!(
            "There are too few pegs: the goal needs {pegs} too, in other holes, and every jump \
             takes one."
        ),
        Proof::NoJump => format!("No jump is left, with {pegs} on the board."),
        Proof::Class { finishes } => class(*finishes, setup),
        Proof::Pagoda(counts) => pagoda(counts, position, setup),
        Proof::Exhausted { examined } => format!(
            "An exhaustive search, of {} position{}, shows that no line of play reaches the goal.",
            HumanCount(*examined),
            if *examined == 1 { "" } else { "s" }
        ),
    }
}

/// `c1, d2 or d3`, in the record's own names.
pub(super) fn any_of(holes: HoleSet, setup: &SolitaireSetup) -> String {
    listed(holes.iter().map(|hole| setup.name(hole)), "or")
}

fn class(finishes: HoleSet, setup: &SolitaireSetup) -> String {
    let (goal, is_one_peg) = match setup.goal {
        Goal::OnePeg => ("a lone peg, wherever it stands", true),
        Goal::Figure(figure) => ("the goal", figure.peg_set().len() == 1),
    };
    let mut text = format!(
        "The pegs are in the wrong position class. Paint the diagonals in three colours by turns: \
         a jump changes the number of pegs on each colour by one, so two colours that are both \
         odd or both even stay alike for ever. Along the rising diagonals or the falling ones, \
         the colours that are alike for these pegs are not those for {goal}."
    );
    if is_one_peg && !finishes.is_empty() {
        text += &format!(" A last peg could only stand on {}.", any_of(finishes, setup));
    }
    text
}

fn pagoda(counts: &[PagodaCount], position: Position, setup: &SolitaireSetup) -> String {
    let comparisons = counts.iter().map(|count| {
        let (worth, needed) = (count.pagoda.worth(position.peg_set()), count.pagoda.needed());
        let at_least = if count.ends.len() > 1 { "at least " } else { "" };
        format!("the pegs total {worth}, and {} needs {at_least}{needed}", end(count, setup))
    });
    let comparisons = comparisons.collect::<Vec<_>>().join("; by other weights ");
    let elsewhere = match setup.goal {
        Goal::OnePeg => " The position class allows no other hole.",
        Goal::Figure(_) => "",
    };
    format!(
        "A pagoda count rules the goal out. The holes can be given weights such that no jump \
         raises the total under the pegs; {comparisons}.{elsewhere}"
    )
}

fn end(count: &PagodaCount, setup: &SolitaireSetup) -> String {
    match setup.goal {
        Goal::OnePeg => {
            let holes = count.ends.iter().flat_map(|end| end.iter()).collect();
            format!("a last peg on {}", any_of(holes, setup))
        }
        Goal::Figure(_) => "the goal".to_owned(),
    }
}

/// The weights of a count laid out as the board, so that a reader can check the proof.
pub(super) fn draw_weights(
    count: &PagodaCount,
    position: Position,
    setup: &SolitaireSetup,
) -> String {
    let cell = |hole: Hole| match count.pagoda.weight(hole) {
        _ if !setup.board.has(hole) => String::new(),
        weight if position.has_peg(hole) => format!("[{weight}]"),
        weight => format!("{weight} "),
    };
    let width = 1 + setup.board.holes().map(|hole| cell(hole).len()).max().unwrap_or(0);
    let rows = (0..7).map(|row| {
        let cells = (0..7).filter_map(|column| Hole::new(column, row)).map(cell);
        cells.map(|cell| format!("{cell:>width$}")).collect::<String>().trim_end().to_owned()
    });
    let rows = rows.collect::<Vec<_>>().join("\n");
    format!("The weights against {} (pegs in brackets):\n\n{rows}", end(count, setup))
}
