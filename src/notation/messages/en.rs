use super::{Found, SyntaxHelp, SyntaxMessage};
use crate::message::{English, quoted};
use crate::notation::RECORD_LIMIT;
use crate::notation::parse::{Bracket, DEEPEST_VARIATION, Expected};

impl English for SyntaxMessage {
    fn english(&self) -> String {
        match self {
            Self::Expected(expected, found) => {
                format!("expected {}, found {}", expected.english(), found.english())
            }
            Self::Unclosed(bracket) => {
                let (closer, what) = match bracket {
                    Bracket::Comment => ('}', "comment"),
                    Bracket::Variation => (')', "variation"),
                    Bracket::Group => (')', "parenthesis"),
                };
                format!("expected `{closer}` to close this {what}, found the end of the record")
            }
            Self::TooDeep => format!("variations are nested more than {DEEPEST_VARIATION} deep"),
            Self::TooLarge => {
                format!("this record has more than {} MiB of text", RECORD_LIMIT >> 20)
            }
            Self::NoRecord => "there is no record here: no tag and no turn".into(),
            Self::OnlyProse(text) => {
                format!("there is no record here: {} is not notation", quoted(text))
            }
            Self::NotUnicode => {
                "this line is not valid Unicode, so some of its letters may be misread".into()
            }
            Self::StrayText(text) => {
                format!("{} is not notation, and is kept as a comment", quoted(text))
            }
            Self::TagSetAside(name, tag) => format!(
                "the tag {} has no effect, since `{tag}` cannot have that value in this record",
                quoted(name)
            ),
            Self::NearlyAMark(text) => {
                format!("{} is a plain comment, and has no effect", quoted(text))
            }
        }
    }
}

impl English for Found {
    fn english(&self) -> String {
        match self {
            Self::Token(token) => quoted(token),
            Self::Blank => "a blank".into(),
            Self::LineEnd => "the end of the line".into(),
            Self::RecordEnd => "nothing more".into(),
        }
    }
}

impl English for SyntaxHelp {
    fn english(&self) -> String {
        match self {
            Self::BraceIfProse => "if this line is a title or a remark, put it between `{` and `}`",
            Self::Brace => "put it between `{` and `}`",
            Self::SaveAsUtf8 => "what is not UTF-8 is read as Windows-1252; save the file as UTF-8",
            Self::PointsOwn => {
                "if each side counts down from 24, as in backgammon, add `[Points \"own\"]`"
            }
            Self::WriteOverlay(label) => return format!("this mark is written `{{{label}: ...}}`"),
            Self::WriteSic => {
                "in Ludus Anglicorum, one `(sic)` right after a turn's last step says that it was \
                 illegal and stood; as a mere remark, write `{sic}`"
            }
            Self::WriteCheckpoint => "a checkpoint is written `{position: ...}`",
            Self::WriteDiagramMark => "a diagram mark is written `{diagram}` or `{diagram: ...}`",
        }
        .into()
    }
}

impl English for Expected {
    fn english(&self) -> String {
        match self {
            Self::SomethingElse => "something else",
            Self::TagName => "the name of a tag",
            Self::TagValue => "the tag's value in double quotes",
            Self::TagBracket => "`]` to close the tag",
            Self::TagQuoteAndBracket => "`\"]` to close the tag",
            Self::LineEndAfterTag => "another tag, a turn or the end of the line",
            Self::CommentEnd => "`}`",
            Self::CommentEndBeforeAnother => "`}` to close the comment before another opens",
            Self::Turn => "a turn",
            Self::TurnBeforeVariation => "a turn before its variation",
            Self::NoDeeperVariation => "no deeper variation",
            Self::NothingAfterEnd => "no more play after `etc.` or a score",
            Self::TablesTurn => "a turn, such as `665: 1/7/12 1/7`",
            Self::SideOrRoll => "`Red`, `White` or a roll with its colon, such as `665:`",
            Self::Roll => "a roll with its colon, such as `665:`",
            Self::StepOrPass => "a step, such as `1/7`, or `pass`",
            Self::StepOrTurn => "another step, or the next turn",
            Self::Jump => "a jump, such as `d2-d4`",
            Self::Place => "a point, `bar` or `off`",
            Self::NumberedPoint => "a point from 1 to 24, `bar` or `off`",
            Self::LetteredPoint => "a point from `a` to `&`, `bar` or `off`",
            Self::OwnPoint => "a point from 24 to 1, `bar` or 25, or `off` or 0",
            Self::Hole => "a hole, such as `d4`",
            Self::Square => "a hole from `a1` to `g7`",
            Self::NumberedHole => "the number of a hole",
            Self::TwoDigitHole => "a hole as two digits from 1 to 7",
            Self::LetteredHole => "the letter of a hole",
            Self::ManLanding => "`/` and the place where the man lands, or `:` after a roll",
            Self::PegLanding => "`-` and the hole where the peg lands",
            Self::PegLandingAfterOver => "`to` and the hole where the peg lands",
            Self::SameLink => "the same link as before in this chain, or a comma between two steps",
            Self::Count => "a count of 2 or 3",
            Self::BlankAfterStep => "a blank after the step",
            Self::FirstSide => "`red` and its places",
            Self::PlaceOrOtherSide => "a place, or the other side and its places",
            Self::NumberOfMen => "a number of men and `)`",
            Self::But => "`but` and the empty holes",
            Self::PointInRange => "a point at each end of a range",
            Self::ArrowEnd => "`/` or `-`, and the place where the arrow ends",
            Self::AnotherPlace => "another place than the one before",
            Self::NoMorePlaces => "no more places than the board has",
        }
        .into()
    }
}
