use super::{BadPosition, Choices, Reason, TagHelp, TagMessage};
use crate::message::en::{all_of, one_of};
use crate::message::{English, quoted};
use crate::rules::Game;

impl English for TagMessage {
    fn english(&self) -> String {
        match self {
            Self::UnknownGame(game) => format!("the game {} is not known", quoted(game)),
            Self::UnknownVersion(version) => {
                format!("version {} of the notation is not known", quoted(version))
            }
            Self::WrongValue { tag, value } => {
                format!("{} is not a value of the {tag} tag", quoted(value))
            }
            Self::WrongDefaultValue { tag, value, choices } => {
                format!("{tag} is {}, not {}", choices.english(), quoted(value))
            }
            Self::GivenTwice(name) => {
                format!("the tag {} is given twice, with different values", quoted(name))
            }
            Self::OfTheOtherGame { tag, game } => format!("a record of {game} has no {tag} tag"),
            Self::Unknown(name) => {
                format!("the tag {} is not known, and has no effect", quoted(name))
            }
            Self::Misplaced(name) => format!(
                "the tag {} stands under the turns of one record, but belongs to the next",
                quoted(name)
            ),
            Self::NotAName(name) => format!("{} is not the name of a tag", quoted(name)),
            Self::ValueHasLineEnd(name) => format!(
                "the value of the tag {} has a line end or a byte-order mark in it",
                quoted(name)
            ),
            Self::GameAmongTags => "the game is given apart, not among the tags".into(),
            Self::ProblemWithStartOrGoal => {
                "a Problem has its own start and goal, so it takes no Start or Goal tag".into()
            }
            Self::ProblemOnEnglishBoard => "the named problems are for the French board".into(),
            Self::GameNeeded => {
                "the Game tag is needed: nothing else says which game this is".into()
            }
            Self::HolesNeeded(systems) => {
                format!("the Holes tag is needed: {} fit equally well", all_of(systems))
            }
            Self::BadPosition { tag, why } => {
                let what = if why.is_unreadable() { "not a position" } else { "impossible" };
                format!("the {tag} is {what}: {}", why.english())
            }
            Self::BadCheckpoint(why) => {
                format!("this checkpoint is not a position: {}", why.english())
            }
            Self::SketchInAGame(rival) => format!(
                "the Sketch tag has no effect in a record with {}",
                rival.map_or("turns".into(), |tag| format!("a {tag} tag"))
            ),
            Self::NoSketch(why) => format!("the Sketch tag has no effect: {}", why.english()),
            Self::CheckpointInSketch => {
                "a sketch has no play, so this checkpoint is not checked".into()
            }
            Self::BadOverlay(label, list, why) => {
                format!("{} is no {label}: {}", quoted(list), why.english())
            }
            Self::Inferred { tag, value, reason } => {
                format!("taken as [{tag} \"{value}\"]: {}", reason.english())
            }
        }
    }
}

impl English for TagHelp {
    fn english(&self) -> String {
        match self {
            Self::Values { tag, choices } => format!("{tag} is {}", choices.english()),
            Self::DidYouMean(tag) => format!("did you mean `{tag}`?"),
            Self::MoveAboveTurns => {
                "move it above the turns that it is about, or below this record's Game tag".into()
            }
            Self::SketchApart => {
                "give each sketch a record of its own, with its own Game tag".into()
            }
            Self::WriteSketch(Game::Anglicorum) => {
                "a sketch is like `red 13-17(2); white bar 18-24`".into()
            }
            Self::WriteSketch(Game::Solitaire) => {
                "a sketch is like `b4-f4 d2` or `all but d4`".into()
            }
            Self::AddGame => "add `[Game \"anglicorum\"]` or `[Game \"solitaire\"]`".into(),
            Self::AddHoles(systems) => {
                format!("add {}", one_of(systems.iter().map(|it| format!("`[Holes \"{it}\"]`"))))
            }
        }
    }
}

impl English for Choices {
    fn english(&self) -> String {
        match self {
            Self::Words(words) => one_of(words),
            Self::Results(Some(Game::Anglicorum)) => "draw, draw by agreement, unfinished, or red \
                or white, alone or with `by` and bear-off, lympolding, lurching or resignation"
                .into(),
            Self::Results(Some(Game::Solitaire)) => "solved, stuck or unfinished".into(),
            Self::Results(None) => {
                "an outcome, such as `red by lurching`, `draw` or `solved`".into()
            }
        }
    }
}

impl English for Reason {
    fn english(&self) -> String {
        match self {
            Self::OnlyGameWithTag(tag) => return format!("only that game has a {tag} tag"),
            Self::StartIsOfThatGame => "the Start is a position of that game",
            Self::SketchIsOfThatGame => "the Sketch is of that game",
            Self::FirstTurnHasRoll => "the first turn has a roll",
            Self::FirstTurnHasNoRoll => "the first turn has no roll",
            Self::PointsAreLetters => "the points are letters",
            Self::JumpsFit => "the jumps fit it best",
            Self::JumpsFitPerhapsTurned => {
                "the jumps fit it best; the author's picture may be a turned one"
            }
            Self::PositionsFit => "the names of the holes fit it best",
            Self::FrenchHolesUnused => {
                "a whole game leaves the four holes of the French board alone"
            }
            Self::GameEndsThere => "both boards fit, and the game has ended on this one",
            Self::BothBoardsFit => "both boards fit, and nothing says which is meant",
            Self::JumpsSolveIt => "the jumps solve it",
            Self::FirstJumpLandsThere => "the first jump lands there",
            Self::NoJumpShowsStart => "no jump shows which hole is empty",
        }
        .into()
    }
}

impl English for BadPosition {
    fn english(&self) -> String {
        match self {
            Self::Unreadable(why) => why.english(),
            Self::WrongCount(side, men) => format!(
                "{side} has {men} men, counting the bar and those borne off, but a side has 15"
            ),
            Self::SharedPoint { red, white } if red == white => {
                format!("both sides have men on point {red}")
            }
            Self::SharedPoint { red, white } => {
                format!("both sides have men on Red's point {red}, which is White's {white}")
            }
            Self::OwnHalfPile(side, point) => {
                format!("{side} has a pile on point {point}, in its own half, where none can form")
            }
            Self::BothOff => {
                "both sides have borne off all their men, but the game ends when the first has"
                    .into()
            }
            Self::PileTooHigh(place) => format!("there are more than 255 men on {place}"),
            Self::NamedTwice(hole) => format!("hole {hole} is named twice"),
            Self::NoSuchHole(board, hole) => format!("{} has no hole {hole}", board.english()),
            Self::CrookedRange(one, other) => {
                format!("a range runs along a row or a column, and {one}-{other} does not")
            }
            Self::NoPeg => "it has no peg".into(),
        }
    }
}
