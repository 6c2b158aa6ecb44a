//! How a scoresheet was read, or why it was not.

use crate::message::{English, French, messages, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableReading {
    pub(crate) has_column_a_side: bool,
    /// The first turn, in the notation.
    pub(crate) first: String,
    pub(crate) has_only_landings: bool,
    /// These two were told by the way that the men go.
    pub(crate) white_begins: bool,
    pub(crate) counts_down: bool,
}

impl English for TableReading {
    fn english(&self) -> String {
        let shape =
            if self.has_column_a_side { "a column for each side" } else { "a turn in each row" };
        let clauses = [
            (self.white_begins, "; White begins, to judge by the steps"),
            (self.counts_down, "; each side counts down from 24"),
            (
                self.has_only_landings,
                "; its steps give only where a man lands, so each start is a gap for `lympold repair` to fill",
            ),
        ];
        let clauses: String =
            clauses.iter().filter(|clause| clause.0).map(|clause| clause.1).collect();
        format!("read as a scoresheet with {shape}, whose first turn is `{}`{clauses}", self.first)
    }
}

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
        let clauses: String =
            clauses.iter().filter(|clause| clause.0).map(|clause| clause.1).collect();
        format!(
            "lu comme une feuille de partie à {shape}, dont le premier coup est `{}`{clauses}",
            self.first
        )
    }
}

messages! {
    /// Why a scoresheet is refused.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Flaw {
        NoStep(text: String) =>
            en: format!(
                "{} stands among the steps of this scoresheet, but is not one",
                quoted(text)
            ),
            fr: format!(
                "{} figure parmi les déplacements de cette feuille de partie, mais n’en est pas un",
                quoted(text)
            );
        NoRoll(text: String) =>
            en: format!(
                "{} stands among the dice of this scoresheet, but is not a roll",
                quoted(text)
            ),
            fr: format!(
                "{} figure parmi les dés de cette feuille de partie, mais n’est pas un jet",
                quoted(text)
            );
        NoPlayer(text: String) =>
            en: format!("{} is not a player, and this row has no number", quoted(text)),
            fr: format!("{} n’est pas un joueur, et cette ligne n’a pas de numéro", quoted(text));
        MissingRoll =>
            en: "this turn of the scoresheet has no roll",
            fr: "il manque les dés de ce coup de la feuille de partie";
        SecondGame =>
            en: "the numbers of this scoresheet start again, as if for another game",
            fr: "les numéros de cette feuille repartent de 1, comme pour une autre partie";
        Date(text: String) =>
            en: format!(
                "{} is a date: a spreadsheet has turned a step or a roll into it",
                quoted(text)
            ),
            fr: format!(
                "{} est une date\u{a0}: un tableur a converti un déplacement ou un jet",
                quoted(text)
            );
        OutOfOrder { last: u32, found: u32 } =>
            en: "the numbers of this scoresheet go from {last} to {found}",
            fr: "les numéros de cette feuille de partie passent de {last} à {found}";
    }
}

messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Remedy {
        WriteStep =>
            en: "write a step as `1-7`, with `?` for what cannot be read; a remark takes a column of its own",
            fr: "un déplacement s’écrit `1-7`, avec `?` pour ce qui est illisible\u{a0}; une remarque a sa propre colonne";
        WriteRoll =>
            en: "write the dice as `665`, with `?` for one that cannot be read",
            fr: "les dés s’écrivent `665`, avec `?` pour celui qui est illisible";
        NumberOrRemove =>
            en: "number it if it is a turn, or else remove it",
            fr: "numérotez-la si c’est un coup, sinon retirez-la";
        FormatAsText =>
            en: "format the column as text and type its cells again, or write `?` for `lympold repair` to fill",
            fr: "mettez la colonne au format texte et ressaisissez ses cellules, ou écrivez `?` pour que `lympold repair` complète";
        CheckRows =>
            en: "correct the number, or add the row that is missing",
            fr: "corrigez le numéro, ou ajoutez la ligne qui manque";
        PartGames =>
            en: "put a line `[Game \"anglicorum\"]` above each game",
            fr: "mettez une ligne `[Game \"anglicorum\"]` au-dessus de chaque partie";
    }
}

impl Flaw {
    pub(crate) const fn remedy(&self) -> Remedy {
        match self {
            Self::NoStep(_) => Remedy::WriteStep,
            Self::NoRoll(_) | Self::MissingRoll => Remedy::WriteRoll,
            Self::NoPlayer(_) => Remedy::NumberOrRemove,
            Self::SecondGame => Remedy::PartGames,
            Self::Date(_) => Remedy::FormatAsText,
            Self::OutOfOrder { .. } => Remedy::CheckRows,
        }
    }
}
