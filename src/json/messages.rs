//! Why JSON is not a record, or a record cannot become JSON.

use crate::message::{English, French, en, fr, messages, quoted};

messages! {
    /// What is wrong with a piece of JSON as a whole.
    #[derive(Clone, Debug)]
    pub(super) enum JsonFault {
        /// `detail` is the JSON library's own account, which only English can use.
        Syntax { column: usize, near: String, detail: String } =>
            en: format!("it is not JSON: {detail} at column {column}, near {}", quoted(near)),
            fr: format!("le JSON est mal formé à la colonne {column}, près de {}", quoted(near));
        CutShort =>
            en: "it is cut short: a bracket or a string is still open",
            fr: "le JSON est tronqué\u{a0}: une accolade, un crochet ou une chaîne reste à fermer";
        TooDeep { variations: usize } =>
            en: "it is nested deeper than {variations} variations would be",
            fr: "l'imbrication dépasse celle de {variations} variantes";
        TooLong { mebibytes: usize } =>
            en: "it is longer than {mebibytes} MiB",
            fr: "le JSON dépasse {mebibytes} Mio";
        NotAnObject { beginning: String } =>
            en: format!("expected a record, which is a JSON object, found {}", quoted(beginning)),
            fr: format!("il faut une partie, donc un objet JSON, et non {}", quoted(beginning));
        UnclosedArray =>
            en: "the array has no `]`, so its last records may be missing",
            fr: "le tableau n'a pas de `]`\u{a0}: ses dernières parties manquent peut-être";
        NoRecord =>
            en: "there is no record here",
            fr: "il n'y a aucune partie ici";
        SeveralRecords =>
            en: "the JSON holds more than one record: use a `JsonReader`",
            fr: "le JSON contient plusieurs parties\u{a0}: utilisez un `JsonReader`";
        Version { found: f64, latest: u8 } =>
            en: "version {found} is not known: this release reads versions 1 to {latest}",
            fr: "la version {found} est inconnue\u{a0}: ce programme lit les versions 1 à {latest}";
        /// In a file, an unreadable text would not stay a record of its own.
        NotOneRecord =>
            en: "the text of `unreadable` would not come back as it is, as one record of its own: \
                 give it one `Game` line, and LF line ends",
            fr: "le texte de `unreadable` ne se relirait pas tel quel, comme une partie à \
                 part\u{a0}: donnez-lui une seule ligne `Game`, et des fins de ligne LF";
        /// Only the beginning of the record was kept, so it cannot be written.
        Oversized { mebibytes: usize } =>
            en: "the record is longer than the limit of {mebibytes} MiB",
            fr: "la partie dépasse la limite de {mebibytes} Mio";
    }

    /// What is wrong with one field. Its words have [`FIELD`] in the place of the field's path.
    #[derive(Clone, Debug)]
    pub(super) enum FieldFault {
        Missing =>
            en: "{FIELD} is missing",
            fr: "il manque {FIELD}";
        Repeated =>
            en: "{FIELD} is given twice",
            fr: "{FIELD} est donné deux fois";
        MustBe(kind: Kind) =>
            en: format!("{FIELD} must be {}", kind.english()),
            fr: format!("{FIELD} doit être {}", kind.french());
        WrongValue { kind: Kind, found: String } =>
            en: format!("{FIELD} must be {}, not {}", kind.english(), quoted(found)),
            fr: format!("{FIELD} doit être {}, et non {}", kind.french(), quoted(found));
        AgainstTags =>
            en: "{FIELD} does not agree with the tags, from which it is worked out: change both, \
                 or leave it out",
            fr: "{FIELD} contredit les balises, dont il se déduit\u{a0}: changez les deux, ou \
                 omettez-le";
        AgainstCheckpoint =>
            en: "{FIELD} does not agree with the checkpoint's text, from which it is worked out: \
                 change both, or leave it out",
            fr: "{FIELD} contredit le texte de la position annoncée, dont il se déduit\u{a0}: \
                 changez les deux, ou omettez-le";
        NotAPlace { found: String } =>
            en: format!("{} is not a place, in {FIELD}", quoted(found)),
            fr: format!("{} ne désigne aucun emplacement, dans {FIELD}", quoted(found));
        NotOneStep =>
            en: "a turn of solitaire is one step, in {FIELD}",
            fr: "un coup de solitaire compte un seul déplacement, dans {FIELD}";
        TooFewPlaces =>
            en: "{FIELD} needs two or more places, or a single gap",
            fr: "{FIELD} demande au moins deux emplacements, ou une lacune seule";
        OnlyInAnglicorum =>
            en: "{FIELD} is only for Ludus Anglicorum",
            fr: "{FIELD} ne vaut qu'au Ludus Anglicorum";
        OnlyInSolitaire =>
            en: "{FIELD} is only for solitaire",
            fr: "{FIELD} ne vaut qu'au solitaire";
        OnlyInCheckpoint =>
            en: "{FIELD} is only for a checkpoint",
            fr: "{FIELD} ne vaut que pour une position annoncée";
        MisplacedOver =>
            en: "{FIELD} is only for a place between two that the peg stands on",
            fr: "{FIELD} ne vaut que pour un trou situé entre deux trous où la boule se pose";
        MarkedGap =>
            en: "{FIELD} is a single gap, so it has no `hit` or `times`",
            fr: "{FIELD} est une lacune seule, donc sans `hit` ni `times`";
        BlanksAround =>
            en: "{FIELD} begins or ends with a blank, which the notation would not keep",
            fr: "{FIELD} commence ou finit par un blanc, que la notation ne garderait pas";
        /// A variation cannot stand there among the comments of its turn.
        OutOfOrder =>
            en: "{FIELD} must leave a comment of the turn after it, and keep the variations in order",
            fr: "{FIELD} doit laisser après lui un commentaire du coup, et respecter l'ordre des \
                 variantes";
        BesideUnreadable =>
            en: "{FIELD} would be lost beside `unreadable`",
            fr: "{FIELD} serait perdu à côté de `unreadable`";
    }

    /// What a field should hold.
    #[derive(Clone, Debug)]
    pub(super) enum Kind {
        Object => en: "an object", fr: "un objet";
        Array => en: "an array", fr: "un tableau";
        Text => en: "a string", fr: "une chaîne";
        Boolean => en: "true or false", fr: "true ou false";
        Number => en: "a number", fr: "un nombre";
        Place => en: "a number or a string", fr: "un nombre ou une chaîne";
        Integer { least: u8, most: u8 } =>
            en: "a whole number from {least} to {most}",
            fr: "un entier de {least} à {most}";
        OneOf(words: Vec<&'static str>) =>
            en: en::one_of(words.iter().map(|word| quoted(word))),
            fr: fr::one_of(words.iter().map(|word| quoted(word)));
        Position => en: "a position", fr: "une position";
        Roll => en: "an array of one to six dice", fr: "un tableau de un à six dés";
        SomeTurns => en: "an array of one or more turns", fr: "un tableau d'au moins un coup";
    }
}

/// Nothing that is quoted can have this character, since it is not printable.
const FIELD: char = '\0';

/// A fault, with the field that it is in.
#[derive(Clone, Debug)]
pub(super) struct BadField {
    /// Such as `turns[0].roll`.
    pub(super) path: String,
    pub(super) turn: Option<usize>,
    pub(super) fault: FieldFault,
}

impl FieldFault {
    pub(super) fn in_field(self, path: &str) -> BadField {
        BadField { path: path.to_owned(), turn: None, fault: self }
    }
}

impl BadField {
    /// Puts the path of what holds the field in front of its own. Either may be empty.
    pub(super) fn within(self, parent: &str) -> Self {
        let dot = if parent.is_empty() || self.path.is_empty() { "" } else { "." };
        Self { path: format!("{parent}{dot}{}", self.path), ..self }
    }

    /// Gives it a turn's number, unless it has that of a turn in one of its variations.
    pub(super) fn in_turn(self, number: usize) -> Self {
        Self { turn: self.turn.or(Some(number)), ..self }
    }
}

impl English for BadField {
    fn english(&self) -> String {
        let turn = self.turn.map(|turn| format!("turn {turn}: ")).unwrap_or_default();
        turn + &self.fault.english().replace(FIELD, &format!("`{}`", self.path))
    }
}

impl French for BadField {
    fn french(&self) -> String {
        let turn = self.turn.map(|turn| format!("coup {turn}\u{a0}: ")).unwrap_or_default();
        turn + &self.fault.french().replace(FIELD, &format!("`{}`", self.path))
    }
}
