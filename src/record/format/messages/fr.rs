use super::{Cause, Untranslatable, WritingMessage};
use crate::message::fr::French;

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

impl French for Untranslatable {
    fn french(&self) -> String {
        format!(
            "`{}` n'est pas un trou du plateau et n'a donc pas de nom dans les coordonnées demandées",
            self.0
        )
    }
}
