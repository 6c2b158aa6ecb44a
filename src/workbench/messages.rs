//! The words that only the workbench has: a form of tags, the answers of jobs, and files that it opens.

use crate::engine::messages::{Tenths, percent, percent_fr};
use crate::message::{English, French, Language, Phrase, en, fr, messages, quoted};
use crate::notation::{Holes, TagName, Word};
use crate::resolve::Points;
use crate::rules::anglicorum::Roll;

/// What a form calls a tag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldLabel(pub(crate) TagName);

impl FieldLabel {
    fn in_both(self) -> (&'static str, &'static str) {
        match self.0 {
            TagName::Points => ("Names of the points", "Noms des cases"),
            TagName::Holes => ("Names of the holes", "Noms des trous"),
            tag => (tag.word(), tag.french_name()),
        }
    }
}

impl English for FieldLabel {
    fn english(&self) -> String {
        self.in_both().0.into()
    }
}

impl French for FieldLabel {
    fn french(&self) -> String {
        self.in_both().1.into()
    }
}

/// What a form calls a value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ChoiceLabel {
    Points(Points),
    Holes(Holes),
}

impl ChoiceLabel {
    const fn in_both(self) -> (&'static str, &'static str) {
        match self {
            Self::Points(Points::Numbers) => ("Numbers, 1 to 24", "Numéros de 1 à 24"),
            Self::Points(Points::Letters) => ("The manuscript's letters", "Lettres du manuscrit"),
            Self::Points(Points::Own) => ("Each side from 24 to 1", "Chaque camp de 24 à 1"),
            Self::Holes(Holes::Algebraic) => ("a1 at the top", "a1 en haut"),
            Self::Holes(Holes::Chess) => ("a1 at the bottom", "a1 en bas"),
            Self::Holes(Holes::Numbered) => ("Numbers from 1", "Numéros à partir de 1"),
            Self::Holes(Holes::Numbered0) => ("Numbers from 0", "Numéros à partir de 0"),
            Self::Holes(Holes::RowColumn) => ("Row, then column", "Ligne, puis colonne"),
            Self::Holes(Holes::ColumnRow) => ("Column, then row", "Colonne, puis ligne"),
            Self::Holes(Holes::Letters) => ("Letters", "Lettres"),
        }
    }
}

impl English for ChoiceLabel {
    fn english(&self) -> String {
        self.in_both().0.into()
    }
}

impl French for ChoiceLabel {
    fn french(&self) -> String {
        self.in_both().1.into()
    }
}

messages! {
    /// What is said of a record, or of one of its plays or turns.
    pub(crate) enum Finding {
        /// Both players, for want of a title.
        Pairing(red: String, white: String) =>
            en: "{red} against {white}",
            fr: "{red} contre {white}";
        Best(chance: Tenths) =>
            en: format!("{}, the best", percent(chance)),
            fr: format!("{}, le meilleur", percent_fr(chance));
        Worse { chance: Tenths, cost: Tenths } =>
            en: format!("{}, {} points less", percent(chance), cost.points(Language::English)),
            fr: format!("{}, {}\u{a0}pt de moins", percent_fr(chance), cost.points(Language::French));
        /// It follows one of those two.
        AsPlayed =>
            en: ", as played",
            fr: ", coup joué";
        LostHere =>
            en: "This turn lost the game.",
            fr: "Ce coup a fait perdre la partie.";
        /// It heads the exact chances.
        InHand(roll: Roll) =>
            en: "With {roll} to play:",
            fr: "Avec {roll} à jouer\u{a0}:";
        Winning { jumps: usize, all: usize } =>
            en: "Jumps that keep the win: {jumps} of {all}.",
            fr: "Sauts qui gagnent encore\u{a0}: {jumps} sur {all}.";
        Losing(jumps: Vec<String>) =>
            en: format!("The game would be lost after {}.", en::one_of(jumps)),
            fr: format!("La partie serait perdue après {}.", fr::one_of(jumps));
        Unsettled(jumps: Vec<String>) =>
            en: format!("The search could not settle {}, which may win too.", en::all_of(jumps)),
            fr: format!("La recherche n'a pas pu trancher pour {}\u{a0}: le gain reste possible.", fr::all_of(jumps));
    }

    /// What the standings leave out. Records are given by their numbers.
    pub(crate) enum SeasonNote {
        Faulty(records: Vec<u64>) =>
            en: format!("Left out for an error: no. {}.", first_few(records)),
            fr: format!("Non compté, à cause d'une erreur\u{a0}: n°\u{a0}{}.", first_few(records));
        Copies(records: Vec<u64>) =>
            en: format!("Left out as a copy of an earlier game: no. {}.", first_few(records)),
            fr: format!("Non compté, car en double\u{a0}: n°\u{a0}{}.", first_few(records));
        LikelyCopy { record: u64, earlier: u64 } =>
            en: "No. {record} is likely a copy of no. {earlier}, with a few turns more or fewer. Delete one of them if it is.",
            fr: "Le n°\u{a0}{record} est sans doute un doublon du n°\u{a0}{earlier}, à quelques coups près. Si c'est le cas, supprimez l'un des deux.";
        Nameless(games: u64) =>
            en: format!("A player is not named in {}.", en::plural(*games, "game")),
            fr: format!("Il manque le nom d'un joueur dans {}.", fr::plural(*games, "partie"));
    }

    /// Why a file is not opened, or what was done to open it.
    #[derive(Clone, Debug)]
    pub(crate) enum Opening {
        TooLarge { mebibytes: usize } =>
            en: "the text is too large: it may have at most {mebibytes} MiB",
            fr: "le texte est trop volumineux\u{a0}: il est limité à {mebibytes}\u{a0}Mio";
        Binary =>
            en: "this file is not text",
            fr: "ce fichier n'est pas du texte";
        HoldsNoGame =>
            en: "passed over, since there is no game in it",
            fr: "ignoré, car il ne contient aucune partie";
        NoneHoldsAGame =>
            en: "there is no game in any of these files",
            fr: "aucun de ces fichiers ne contient de partie";
        WebPage =>
            en: "this is a web page, not a record; open it in a browser",
            fr: "c'est une page web, et non une partie\u{a0}; ouvrez-la dans un navigateur";
        Remediable { why: Phrase, remedy: Phrase } =>
            en: format!("{}; {}", why.english(), remedy.english()),
            fr: format!("{}\u{a0}; {}", why.french(), remedy.french());
        Recoded { line: u64 } =>
            en: "line {line} is not valid Unicode, and its encoding was guessed; check the accents, since it will be saved as UTF-8",
            fr: "la ligne {line} n'est pas de l'Unicode valide, et son encodage a été deviné\u{a0}; vérifiez les accents, car le texte sera enregistré en UTF-8";
        FromJson =>
            en: "the JSON was converted to the notation",
            fr: "le JSON a été converti dans la notation";
        UnknownFields(names: Vec<String>) =>
            en: format!("unknown fields were left out: {}", en::all_of(names.iter().map(|name| quoted(name)))),
            fr: format!("des champs inconnus ont été omis\u{a0}: {}", fr::all_of(names.iter().map(|name| quoted(name))));
        LeftOut { line: u64, why: Phrase } =>
            en: format!("the record on line {line} was left out: {}", why.english()),
            fr: format!("la partie de la ligne {line} a été omise\u{a0}: {}", why.french());
        MoreLeftOut(count: usize) =>
            en: "other records left out: {count}",
            fr: "autres parties omises\u{a0}: {count}";
        #[cfg_attr(not(feature = "markdown"), expect(dead_code))]
        FromArticle =>
            en: "only the article's records were opened, without its prose",
            fr: "seules les parties de l'article ont été ouvertes, sans son texte";
    }
}

fn first_few(numbers: &[u64]) -> String {
    const MOST: usize = 20;
    let listed: Vec<_> = numbers.iter().take(MOST).map(u64::to_string).collect();
    listed.join(", ") + if numbers.len() > MOST { ", .." } else { "" }
}
