//! The `Result` tag.

use std::fmt;

use super::{Word, is_spelt};
use crate::message::{French, Language};
use crate::rules::anglicorum::{Side, Win};
use crate::rules::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatedResult {
    Outcome(Outcome),
    /// Just `red` or `white`.
    Winner(Side),
}

const PLAIN: [(Outcome, &[&str]); 5] = [
    (Outcome::Stuck, &["stuck", "perdue", "perdu", "partie perdue", "bloquée", "bloqué"]),
    (Outcome::Solved, &["solved", "gagnée", "gagné", "partie gagnée", "résolue", "résolu"]),
    (Outcome::Draw, &["draw", "nulle", "nul", "partie nulle"]),
    (Outcome::Unfinished, &["unfinished", "inachevée", "inachevé", "partie inachevée"]),
    (
        Outcome::DrawByAgreement,
        &[
            "draw by agreement",
            "nulle par accord",
            "partie nulle par accord",
            "nulle par accord mutuel",
            "nulle d'un commun accord",
            "partie nulle d'un commun accord",
        ],
    ),
];

/// What the source says of the side that loses by lympolding.
const LYMPOLDED: [&str; 3] = ["est lympoldé", "lympoldé", "lympoldatus"];

/// The first word of `text`, and the text after it.
fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""))
}

impl StatedResult {
    #[inline]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let exact = PLAIN.iter().find(|(_, words)| words.contains(&text));
        let loose =
            || PLAIN.iter().find(|(_, words)| words.iter().any(|word| is_spelt(text, word)));
        if let Some((outcome, _)) = exact.or_else(loose) {
            return Some(Self::Outcome(*outcome));
        }
        let (side, mut how) = first_word(text);
        let side = Side::from_word(side)?;
        if is_spelt(how, "abandonne") {
            return Some(Self::Outcome(Outcome::Won(side.opponent(), Win::Resignation)));
        } else if LYMPOLDED.iter().any(|words| is_spelt(how, words)) {
            return Some(Self::Outcome(Outcome::Won(side.opponent(), Win::Lympolding)));
        } else if is_spelt(first_word(how).0, "gagne") {
            how = first_word(how).1;
        }
        let win = match first_word(how) {
            ("", _) => return Some(Self::Winner(side)),
            (by, win) if is_spelt(by, "by") || is_spelt(by, "par") => win,
            (by, _) if is_spelt(by, "en") => how,
            _ => return None,
        };
        Some(Self::Outcome(Outcome::Won(side, Win::from_word(win)?)))
    }

    /// The phrases that [`parse`](Self::parse) takes, among which to look for what a slip meant.
    pub(super) fn spellings() -> Vec<String> {
        let mut wins = Vec::new();
        for &win in Win::WORDS.iter().flat_map(|(_, words)| *words) {
            match win.starts_with("en ") {
                true => wins.push(win.to_owned()),
                false => wins.extend(["by", "par"].map(|by| format!("{by} {win}"))),
            }
        }
        let plain = PLAIN.iter().flat_map(|(_, words)| *words);
        let mut phrases: Vec<_> = plain.map(|&word| word.to_owned()).collect();
        for &side in Side::WORDS.iter().flat_map(|(_, words)| *words) {
            phrases.push(side.to_owned());
            let verbs = ["gagne", "abandonne"].iter().chain(&LYMPOLDED);
            phrases.extend(verbs.map(|verb| format!("{side} {verb}")));
            for win in &wins {
                phrases.extend([format!("{side} {win}"), format!("{side} gagne {win}")]);
            }
        }
        phrases
    }

    /// Its usual spelling in `language`.
    pub(crate) fn text(self, language: Language) -> String {
        match (self, language) {
            (_, Language::English) => self.to_string(),
            (Self::Outcome(outcome), Language::French) => outcome.french(),
            (Self::Winner(side), Language::French) => side.french(),
        }
    }

    /// The one game that can end so, unless both can.
    pub(crate) const fn game(self) -> Option<Game> {
        match self {
            Self::Outcome(Outcome::Unfinished) => None,
            Self::Outcome(Outcome::Solved | Outcome::Stuck) => Some(Game::Solitaire),
            _ => Some(Game::Anglicorum),
        }
    }

    /// The record's outcome, if this result agrees with the outcome on the board.
    pub(crate) fn settle(self, on_board: Outcome) -> Option<Outcome> {
        let agrees = match (self, on_board) {
            (Self::Outcome(stated), Outcome::Unfinished) if stated.is_by_consent() => {
                return Some(stated);
            }
            (Self::Winner(side), Outcome::Won(winner, _)) => side == winner,
            (Self::Winner(_), _) => false,
            // The source calls the loser of a lurching lympolded too.
            (
                Self::Outcome(Outcome::Won(side, Win::Lympolding)),
                Outcome::Won(winner, Win::Lurching),
            ) => side == winner,
            (Self::Outcome(stated), _) => stated == on_board,
        };
        agrees.then_some(on_board)
    }
}

impl fmt::Display for StatedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(outcome) => outcome.fmt(f),
            Self::Winner(side) => f.write_str(side.word()),
        }
    }
}
