//! Why a record cannot be written as asked, or must not be rewritten where it stands.

use crate::message::{English, French, Phrase};
use crate::notation::PlaceName;

/// A name that has no counterpart in other coordinates.
pub(crate) struct Untranslatable(pub(crate) PlaceName);

impl English for Untranslatable {
    fn english(&self) -> String {
        let name = self.0;
        format!("`{name}` is no hole of the board, so it has no name in the coordinates asked for")
    }
}

impl French for Untranslatable {
    fn french(&self) -> String {
        let name = self.0;
        format!(
            "`{name}` n'est pas un trou du plateau et n'a donc pas de nom dans les coordonnées \
             demandées"
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Unreadable,
    NotLegal,
    Untranslatable(Phrase),
    Unwritable(Phrase),
    RunsOn,
    TurnNumber,
    MisplacedTag,
    Imported,
    GuessedEncoding(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WritingMessage {
    /// Which record of its file it is about, if that is known.
    pub(super) record: Option<u64>,
    pub(super) cause: Cause,
}

impl English for WritingMessage {
    fn english(&self) -> String {
        let record = self.record.map_or("the record".into(), |number| format!("record {number}"));
        match &self.cause {
            Cause::Unreadable => format!("{record} is unreadable, and stays as it stands"),
            Cause::NotLegal => format!("{record} is not legal, so it cannot be expanded"),
            Cause::Untranslatable(why) => {
                format!("{record} keeps its own coordinates: {}", why.english())
            }
            Cause::Unwritable(why) => format!("{record} stays as it stands: {}", why.english()),
            Cause::RunsOn => {
                format!("in the canonical form, {record} would run into the one above it")
            }
            Cause::TurnNumber => format!("renumbering {record} could hide a dropped turn"),
            Cause::Imported => {
                format!("{record} is imported, and rewriting it would lose its author's text")
            }
            Cause::MisplacedTag => format!(
                "{record} has a tag that may belong to the record above it, which rewriting would hide"
            ),
            Cause::GuessedEncoding(why) => why.english().into(),
        }
    }
}

impl French for WritingMessage {
    fn french(&self) -> String {
        let record = self.record.map_or("la partie".into(), |number| format!("la partie {number}"));
        match &self.cause {
            Cause::Unreadable => format!("{record} est illisible et reste telle quelle"),
            Cause::NotLegal => format!("{record} n'est pas légale et ne peut donc être détaillée"),
            Cause::Untranslatable(why) => {
                format!("{record} garde ses coordonnées\u{a0}: {}", why.french())
            }
            Cause::Unwritable(why) => {
                format!("{record} reste telle quelle\u{a0}: {}", why.french())
            }
            Cause::RunsOn => {
                format!("sous forme canonique, {record} se confondrait avec la précédente")
            }
            Cause::TurnNumber => format!("renuméroter {record} pourrait cacher un coup oublié"),
            Cause::Imported => {
                format!("{record} est importée, et la réécrire perdrait le texte de son auteur")
            }
            Cause::MisplacedTag => format!(
                "{record} a une balise qui appartient peut-être à la précédente, \
                 ce qu'une réécriture cacherait"
            ),
            Cause::GuessedEncoding(why) => why.french(),
        }
    }
}
