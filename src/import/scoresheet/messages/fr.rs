//! The messages about scoresheets in French.

use super::facts::{Flaw, NotText, Remedy, TableReading};
use crate::message::fr::French;
use crate::message::text::quoted;
use crate::notation::Document;

impl French for TableReading {
    fn french(&self) -> String {
        let shape =
            if self.has_column_a_side { "une colonne par camp" } else { "un coup par ligne" };
        let clauses = [
            (self.white_begins, "\u{a0}; Blanc commence, à en juger par les déplacements"),
            (self.counts_down, "\u{a0}; chaque camp compte à rebours depuis 24"),
            (
                self.has_only_landings,
                "\u{a0}; seules les arrivées sont notées, et chaque départ est donc une lacune que `lympold repair` peut combler",
            ),
        ];
        let clauses: String = clauses.iter().filter(|it| it.0).map(|it| it.1).collect();
        format!(
            "lu comme une feuille de partie à {shape}, dont le premier coup est `{}`{clauses}",
            self.first
        )
    }
}

impl French for Flaw {
    fn french(&self) -> String {
        match self {
            Self::NoStep(text) => format!(
                "{} figure parmi les déplacements de cette feuille de partie, mais n’en est pas un",
                quoted(text)
            ),
            Self::NoRoll(text) => format!(
                "{} figure parmi les dés de cette feuille de partie, mais n’est pas un jet",
                quoted(text)
            ),
            Self::NoPlayer(text) => {
                format!("{} n’est pas un joueur, et cette ligne n’a pas de numéro", quoted(text))
            }
            Self::SecondGame => {
                "les numéros de cette feuille repartent de 1, comme pour une autre partie".into()
            }
            Self::MissingRoll => "il manque les dés de ce coup de la feuille de partie".into(),
            Self::Date(text) => format!(
                "{} est une date\u{a0}: un tableur a converti un déplacement ou un jet",
                quoted(text)
            ),
            Self::OutOfOrder { last, found } => {
                format!("les numéros de cette feuille de partie passent de {last} à {found}")
            }
        }
    }
}

impl French for NotText {
    fn french(&self) -> String {
        let kind = match self.0 {
            Document::Zip => {
                "un classeur ou un document (.xlsx, .docx, .ods, .odt), ou une autre archive ZIP"
            }
            Document::OldOffice => "un fichier Excel ou Word (.xls, .doc)",
            Document::RichText => "un document de traitement de texte (.rtf, .doc)",
            Document::Pdf => "un document PDF",
        };
        format!("ce fichier n’est pas du texte brut\u{a0}: c’est {kind}")
    }
}

impl French for Remedy {
    fn french(&self) -> String {
        match self {
            Self::WriteStep => "un déplacement s’écrit `1-7`, avec `?` pour ce qui est illisible\u{a0}; une remarque a sa propre colonne",
            Self::WriteRoll => "les dés s’écrivent `665`, avec `?` pour celui qui est illisible",
            Self::NumberOrRemove => "numérotez-la si c’est un coup, sinon retirez-la",
            Self::FormatAsText => "mettez la colonne au format texte et ressaisissez ses cellules, ou écrivez `?` pour que `lympold repair` complète",
            Self::PartGames => "mettez une ligne `[Game \"anglicorum\"]` au-dessus de chaque partie",
Self::CheckRows => "corrigez le numéro, ou ajoutez la ligne qui manque",
            Self::SaveAsText => "enregistrez-le en CSV ou en texte brut, ou copiez le tableau et collez-le",
        }
        .into()
    }
}
