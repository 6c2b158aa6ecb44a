//! What a search says of a record or of its own options, and the headings of its tables.

use crate::message::{English, French, Phrase, en, fr, messages, quoted};

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(super) enum QueryError {
        NotADate(text: String) =>
            en: format!("{} is not a date, such as 2024, 2024-03 or 2024-03-12", quoted(text)),
            fr: format!("{} n'est pas une date, comme 2024, 2024-03 ou 12/03/2024", quoted(text));
        NotAnOutcome(text: String) =>
            en: format!(
                "{} is not an outcome: give `red by lurching` or the like, or one of red, white, \
                 draw, bear-off, lympolding, lurching, resignation, solved, stuck and unfinished",
                quoted(text)
            ),
            fr: format!(
                "{} n'est pas un résultat\u{a0}: écrivez par exemple `rouge par lurching`, ou bien \
                 rouge, blanc, nulle, sortie, lympolding, lurching, abandon, gagnée, perdue ou \
                 inachevée",
                quoted(text)
            );
    }

    /// What a record is to the earlier one that has this number.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Repeat {
        Copy(record: u64) => en: "copy of no. {record}", fr: "doublon du n°\u{a0}{record}";
        Likely(record: u64) =>
            en: "likely a copy of no. {record}",
            fr: "sans doute un doublon du n°\u{a0}{record}";
    }

    pub(super) enum CellWords {
        /// It stands for the outcome of a game that cannot be followed to its end.
        AtFault => en: "stops at a fault", fr: "arrêtée sur une faute";
    }

    /// Its words follow "record 7".
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(super) enum Doubt {
        Unreadable => en: "is unreadable", fr: "est illisible";
        Imported => en: "is imported", fr: "est importée";
        UnreadDate(text: String) =>
            en: format!("has a date that cannot be read, {}, and is in no range", quoted(text)),
            fr: format!("a une date illisible, {}, et n'entre dans aucune période", quoted(text));
        StopsShort(turns: usize) =>
            en: format!("is followed for only {}", en::plural(*turns, "turn")),
            fr: format!("n'est suivie que sur {}", fr::plural(*turns, "coup"));
        /// The earlier record, and its file if that is another.
        LikelyCopy(record: u32, file: Option<String>) =>
            en: format!(
                "is likely a copy of record {record}{}: they have the same players, date and \
                 turns, but they end differently",
                file.as_ref().map(|file| format!(" of {file}")).unwrap_or_default()
            ),
            fr: format!(
                "est sans doute un doublon de la partie {record}{}\u{a0}: elles ont les mêmes \
                 joueurs, la même date et les mêmes coups, mais une autre fin",
                file.as_ref().map(|file| format!(" de {file}")).unwrap_or_default()
            );
        SaysMore =>
            en: "is dropped as a copy, but gives players or a result that the first copy lacks",
            fr: "est écartée comme doublon, mais donne des joueurs ou un résultat qui manquent au premier exemplaire";
        NotCounted => en: "is not counted", fr: "n'est pas comptée";
        TooLargeToCopy => en: "is too large to be copied", fr: "est trop longue pour être recopiée";
        TooDamagedToCopy =>
            en: "has bytes that do not decode, and is not copied",
            fr: "a des octets indéchiffrables, et n'est pas recopiée";
        RunsOn =>
            en: "may trade comments with the one that is written before it",
            fr: "risque d'échanger des commentaires avec celle qui est écrite avant elle";
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AboutRecord {
    pub(super) record: u64,
    pub(super) doubt: Doubt,
    /// The message of the diagnostic behind it.
    pub(super) cause: Option<Phrase>,
}

impl English for AboutRecord {
    fn english(&self) -> String {
        let cause = self.cause.as_ref().map(|cause| format!(": {}", cause.english()));
        format!("record {} {}{}", self.record, self.doubt.english(), cause.unwrap_or_default())
    }
}

impl French for AboutRecord {
    fn french(&self) -> String {
        let cause = self.cause.as_ref().map(|cause| format!("\u{a0}: {}", cause.french()));
        format!("la partie {} {}{}", self.record, self.doubt.french(), cause.unwrap_or_default())
    }
}

/// The heading of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column {
    /// This is its heading in English, and the name of its field in JSON.
    pub(super) name: &'static str,
    french: &'static str,
}

const fn column(name: &'static str, french: &'static str) -> Column {
    Column { name, french }
}

impl English for Column {
    fn english(&self) -> String {
        self.name.into()
    }
}

impl French for Column {
    fn french(&self) -> String {
        self.french.into()
    }
}

pub(super) const RECORD_COLUMNS: &[Column] =
    &[column("file", "fichier"), column("record", "partie"), column("line", "ligne")];

pub(super) const GAME_COLUMNS: &[Column] = &[
    column("game", "jeu"),
    column("red", "rouge"),
    column("white", "blanc"),
    column("player", "joueur"),
    column("date", "date"),
    column("verdict", "verdict"),
    column("outcome", "résultat"),
    column("turns", "coups"),
    column("title", "titre"),
];

pub(super) const SEASON_COLUMNS: &[Column] =
    &[column("record", "partie"), column("file", "fichier")];

pub(super) const COPY_COLUMNS: &[Column] = &[column("copy", "doublon")];

pub(super) const TURN_COLUMNS: &[Column] = &[
    column("record", "partie"),
    column("turn", "coup"),
    column("side", "camp"),
    column("roll", "jet"),
    column("play", "déplacements"),
    column("hits", "frappes"),
    column("position", "position"),
    column("file", "fichier"),
];

pub(super) const STANDING_COLUMNS: &[Column] = &[
    column("rank", "rang"),
    column("player", "joueur"),
    column("points", "points"),
    column("games", "parties"),
    column("wins", "gagnées"),
    column("draws", "nulles"),
    column("losses", "perdues"),
    column("unfinished", "inachevées"),
    column("lympoldings", "lympoldings"),
    column("lurchings", "lurchings"),
];

pub(super) const RATING_COLUMNS: &[Column] = &[
    column("player", "joueur"),
    column("side", "camp"),
    column("mean_cost", "coût moyen"),
    column("games", "parties"),
    column("choices", "choix"),
    column("doubtful", "douteux"),
    column("mistakes", "erreurs"),
    column("blunders", "gaffes"),
];
