use super::facts::{
    Comparison, HintMessage, ProofMessage, Shortage, SolverError, SolverHeading, SolverHeadline,
    SolverRemark,
};
use crate::message::Language;
use crate::message::en::{English, all_of, one_of, plural};
use crate::notation::{PlaceName, Word};
use crate::playout::messages::grouped;

impl English for Shortage {
    fn english(&self) -> String {
        match self {
            Self::Memory => "the memory ran out",
            Self::Work => "the search reached its limit of work",
            Self::Cancelled => "the search was stopped",
        }
        .into()
    }
}

impl English for SolverError {
    fn english(&self) -> String {
        match self {
            Self::NotSolitaire => {
                "only solitaire can be solved, and this is Ludus Anglicorum".into()
            }
            Self::NoSuchTurn { turn, played } => {
                format!("there is no turn {turn}: the replay has {}", plural(*played, "turn"))
            }
        }
    }
}

impl English for SolverHeadline {
    fn english(&self) -> String {
        match self {
            Self::IsTheGoal => "The position is the goal.".into(),
            Self::Reached { jumps, moves } => {
                let (jumps, moves) = (plural(*jumps, "jump"), plural(*moves, "move"));
                format!("The goal is reached in {jumps}, as {moves}.")
            }
            Self::OutOfReach { turn } => format!("The goal is out of reach {}.", after(*turn)),
            Self::HopelessStart => "The goal was out of reach from the start.".into(),
            Self::LostAt { turn, steps } => format!("The game was lost at turn {turn} ({steps})."),
            Self::LostBetween { first, last, steps, shortage } => format!(
                "The game was lost somewhere from {} to turn {last}; {} before the turn was \
                 found. The goal is out of reach after turn {last} ({steps}).",
                moment(*first),
                shortage.english()
            ),
            Self::Uncounted(shortage) => format!(
                "The goal can be reached, but {} before the ways were counted.",
                shortage.english()
            ),
            Self::LaterTurnsOpen { turn, shortage } => format!(
                "The goal was within reach {}, but {} before the later turns were settled.",
                after(*turn),
                shortage.english()
            ),
            Self::Undecided(shortage) => {
                format!("Neither a solution nor a proof came before {}.", shortage.english())
            }
        }
    }
}

impl English for ProofMessage {
    fn english(&self) -> String {
        match self {
            Self::TooFewPegs { pegs, needed } => {
                format!(
                    "There are too few pegs: the board has {pegs}, and the goal needs {needed}."
                )
            }
            Self::NoPegToSpare { pegs } => format!(
                "There are too few pegs: the goal needs {} too, in other holes, and every jump \
                 takes one.",
                plural(*pegs, "peg")
            ),
            Self::NoJump { pegs } => {
                format!("No jump is left, with {} on the board.", plural(*pegs, "peg"))
            }
            Self::Class { is_any_hole, finishes } => format!(
                "The pegs are in the wrong position class. Paint the diagonals in three colours \
                 by turns: a jump changes the number of pegs on each colour by one, so two \
                 colours that are both odd or both even stay alike for ever. Along the rising \
                 diagonals or the falling ones, the colours that are alike for these pegs are \
                 not those for {}.{}",
                if *is_any_hole { "a lone peg, wherever it stands" } else { "the goal" },
                match finishes[..] {
                    [] => String::new(),
                    _ => format!(" A last peg could only stand on {}.", one_of(finishes)),
                }
            ),
            Self::Pagoda { is_any_hole, comparisons } => format!(
                "A pagoda count rules the goal out. The holes can be given weights such that no \
                 jump raises the total under the pegs; {}.{}",
                comparisons.iter().map(compared).collect::<Vec<_>>().join("; by other weights "),
                if *is_any_hole { " The position class allows no other hole." } else { "" }
            ),
            Self::Exhausted { examined } => format!(
                "An exhaustive search, of {} position{}, shows that no line of play reaches the \
                 goal.",
                grouped(*examined, Language::English),
                if *examined == 1 { "" } else { "s" }
            ),
        }
    }
}

impl English for SolverHeading {
    fn english(&self) -> String {
        match self {
            Self::Solved => "solved:".into(),
            Self::Impossible => "impossible:".into(),
            Self::Unknown => "unknown:".into(),
            Self::Position { turn } => format!("The position {}:", at(*turn)),
            Self::Weights { finishes } => {
                format!("The weights against {} (pegs in brackets):", end(finishes))
            }
        }
    }
}

impl English for SolverRemark {
    fn english(&self) -> String {
        match self {
            Self::Vacancies(holes) => format!(
                "The goal can be reached if the game starts with one of these empty: {}.",
                one_of(holes)
            ),
            Self::Solutions { turn: None, count } => format!("Winning sequences of jumps: {count}"),
            Self::Solutions { turn: Some(turn), count } => {
                format!("Winning sequences of jumps {}: {count}", after(*turn))
            }
            Self::CountUnknown(shortage) => {
                format!("The ways were not counted: {}.", shortage.english())
            }
            Self::Fewest { turn, moves, added, at_least, shortage } => {
                let moves = match turn {
                    0 => format!(": {moves}"),
                    _ => format!(", keeping the game up to turn {turn}: {moves}, with {added} new"),
                };
                match shortage {
                    None => format!("Fewest moves{moves}. That is proved least."),
                    Some(shortage) => format!(
                        "Fewest moves found{moves}. It takes at least {at_least}; {} before \
                         more was proved.",
                        shortage.english()
                    ),
                }
            }
            Self::NeverLost => "No turn put the goal out of reach.".into(),
            Self::ReviewStops { turn } => {
                format!("The review stops {}, with the goal within reach.", at(*turn))
            }
            Self::WayOn { turn, moves } => {
                format!("The solver's way to finish {}: {}", after(*turn), moves.join(" "))
            }
            Self::TimeToStop { turn } => {
                format!("The goal stood on the board {}: that was the time to stop.", at(*turn))
            }
            Self::Better { turn, first, rest } => {
                let kept = format!("{first} would have kept the win at turn {turn}");
                match rest[..] {
                    [] => format!("{kept}, and ended the game."),
                    _ => format!("{kept}. One way on: {}.", rest.join(", ")),
                }
            }
            Self::Stranded(pegs) => format!(
                "Left stranded, with no neighbour for the rest of the game: {}. Clear one part \
                 of the board at a time, and leave no peg behind.",
                all_of(pegs.iter().map(|(peg, since)| format!("{peg} from {}", moment(*since))))
            ),
            Self::OtherBoard { board, turn } => format!(
                "The record names no board, and {} has a solution {}. If that is the one, add \
                 `[Board \"{}\"]`.",
                board.english(),
                after(*turn),
                board.word()
            ),
            Self::OtherBoardOpen { board, shortage } => format!(
                "The record names no board, and {} before {} was settled.",
                shortage.english(),
                board.english()
            ),
        }
    }
}

impl English for HintMessage {
    fn english(&self) -> String {
        match self {
            Self::Try(steps) => format!("Try {steps}."),
            Self::Solved => "It is solved.".into(),
            Self::OutOfReach => "The goal is out of reach.".into(),
            Self::NotFound(shortage) => format!("No way was found before {}.", shortage.english()),
        }
    }
}

fn compared(Comparison { worth, needed, finishes }: &Comparison) -> String {
    let at_least = if finishes.len() > 1 { "at least " } else { "" };
    format!("the pegs total {worth}, and {} needs {at_least}{needed}", end(finishes))
}

fn end(finishes: &[PlaceName]) -> String {
    match finishes {
        [] => "the goal".into(),
        _ => format!("a last peg on {}", one_of(finishes)),
    }
}

fn moment(turn: usize) -> String {
    if turn == 0 { "the start".into() } else { format!("turn {turn}") }
}

fn after(turn: usize) -> String {
    if turn == 0 { "from the start".into() } else { format!("after turn {turn}") }
}

fn at(turn: usize) -> String {
    if turn == 0 { "at the start".into() } else { after(turn) }
}
