//! The words that scoresheets use, in English and French. Columns are found without them if need be.

use crate::notation::{Word, WrittenRoll};
use crate::rules::anglicorum::Side;

/// What a word of a header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Dice,
    Remark,
    /// Something about the game, such as its date.
    Fact,
    Player,
    Play,
    Number,
}

const HEADINGS: [(Heading, &str); 6] = [
    (Heading::Dice, "dice die roll rolls throw throws dé dés jet jets lancer lancers tirage"),
    (
        Heading::Remark,
        "remark remarks comment comments note notes annotation annotations remarque remarques \
         commentaire commentaires observation observations",
    ),
    (Heading::Fact, "date time clock heure temps score result résultat resultat total sum somme"),
    (
        Heading::Player,
        "player players side colour color name who joueur joueurs camp couleur nom qui",
    ),
    (
        Heading::Play,
        "move moves play plays played step steps man men from to coup coups jeu joué joués pas \
         mouvement mouvements déplacement déplacements pion pions dame départ arrivée",
    ),
    (Heading::Number, "turn turns no nr n nº num number round tour tours numéro"),
];

fn is_among(word: &str, list: &str) -> bool {
    word.len() < 16 && {
        let word = word.to_lowercase().replace("e\u{301}", "é");
        list.split(' ').any(|listed| listed == word)
    }
}

/// The runs of letters in `text`.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|next: char| !next.is_alphabetic() && next != '\u{301}').filter(|it| !it.is_empty())
}

pub(super) fn heading(text: &str) -> Option<Heading> {
    let has = |list| words(text).any(|word| is_among(word, list));
    let found = HEADINGS.iter().find(|(_, list)| has(list)).map(|&(heading, _)| heading);
    found.or(text.eq_ignore_ascii_case("des").then_some(Heading::Dice))
}

/// A word that only joins the parts of a turn.
pub(super) fn is_joiner(word: &str) -> bool {
    is_among(word, "and then et puis & rolls rolled throws plays played moves lance fait joue")
}

pub(super) fn is_hit(word: &str) -> bool {
    is_among(word, "hit hits hitting frappe frappé prise prend")
}

/// What follows the digits of `1st` or `2e`.
pub(super) fn is_ordinal_ending(letters: &str) -> bool {
    is_among(letters, "st nd rd th er e ème")
}

/// A word that may stand between a heading and a name, or between two names.
pub(super) fn is_particle(word: &str) -> bool {
    is_among(word, "de des du d of s les le the v vs versus against contre and et")
}

pub(super) fn colour(word: &str) -> Option<Side> {
    Side::from_word(word.strip_suffix(['s', 'S']).unwrap_or(word))
}

/// A colour, or the initial that stands for it in a column of sides.
pub(super) fn colour_or_initial(word: &str) -> Option<Side> {
    match word.trim_end_matches('.') {
        "R" | "r" => Some(Side::Red),
        "W" | "w" | "B" | "b" => Some(Side::White),
        word => colour(word),
    }
}

/// What a copyist writes for a cell that he cannot read.
pub(super) fn is_lost(cell: &str) -> bool {
    let word = cell.trim_matches(|it: char| !it.is_alphanumeric());
    is_among(
        word,
        "illegible unreadable missing unknown torn blot illisible manquant inconnu effacé lacune",
    )
}

/// What people write for a turn with no play, beyond the notation's own words.
pub(super) fn is_no_play(cell: &str) -> bool {
    const PHRASES: &str = "none,nil,blocked,passes,no play,can't move,rien,aucun,aucun coup,néant,\
                           bloqué,pas de coup,impossible,ne joue pas";
    cell.len() < 16 && {
        let cell = cell.to_lowercase().replace('’', "'");
        PHRASES.split(',').any(|it| it == cell)
    }
}

/// `six, six, five`.
pub(super) fn dice_in_words(cell: &str) -> Option<WrittenRoll> {
    const DICE: [&str; 6] =
        ["one ace un as", "two deux", "three trois", "four quatre", "five cinq", "six"];
    let die = |word| (1..).zip(DICE).find(|(_, list)| is_among(word, list)).map(|(pips, _)| pips);
    let dice: Vec<u8> = words(cell).filter(|it| !is_joiner(it)).map(die).collect::<Option<_>>()?;
    dice.try_into().ok().filter(|_| !cell.contains(char::is_numeric)).map(WrittenRoll::three)
}
