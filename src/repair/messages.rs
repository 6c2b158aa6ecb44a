//! What a repair says: on standard error, and in the comments that it writes.

use crate::message::{English, French, en, fr, localized, messages};

/// How a repair ended.
///
/// ```
/// use lympold::repair::{RepairStatus, repair};
/// use lympold::Language;
///
/// let record = "[Result \"draw\"]\n665: 1/18".parse()?;
/// assert_eq!(repair(&record, Language::English)?.status(), RepairStatus::NoneFound);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairStatus {
    /// The record needed none.
    AlreadyLegal,
    /// The record is legal now.
    Repaired,
    /// The search ran to its end, and some line of play is still illegal.
    NoneFound,
    /// The search reached its limit, and some line of play is still illegal.
    GaveUp,
    /// No tag says what the record's numbers mean, and most of its turns would have to change.
    Unrecognized,
}

impl English for RepairStatus {
    fn english(&self) -> String {
        match self {
            Self::AlreadyLegal => "the record is legal as it stands",
            Self::Repaired => "the record is repaired",
            Self::NoneFound => {
                "found no repair that makes the record legal, with its start, checkpoints and result"
            }
            Self::GaveUp => "gave up: the search reached its limit without making the record legal",
            Self::Unrecognized => {
                "found no repair: most turns would have to change, so these numbers may not be \
                 holes of solitaire at all; if they are, add a Holes tag"
            }
        }
        .into()
    }
}

impl French for RepairStatus {
    fn french(&self) -> String {
        match self {
            Self::AlreadyLegal => "la partie est légale telle quelle",
            Self::Repaired => "la partie est réparée",
            Self::NoneFound => {
                "aucune réparation trouvée qui rende la partie légale, avec son départ, ses \
                 positions annoncées et son résultat"
            }
            Self::GaveUp => {
                "recherche abandonnée\u{a0}: elle a atteint sa limite sans rendre la partie légale"
            }
            Self::Unrecognized => {
                "aucune réparation trouvée\u{a0}: il faudrait changer la plupart des coups, et ces \
                 nombres ne désignent peut-être pas des trous du solitaire\u{a0}; s'ils en \
                 désignent, ajoutez une balise Holes"
            }
        }
        .into()
    }
}

localized!(RepairStatus);

/// The turn that a sentence is about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnNumber {
    pub(crate) number: usize,
    pub(crate) in_variation: bool,
}

impl English for TurnNumber {
    fn english(&self) -> String {
        format!("turn {}{}", self.number, if self.in_variation { " of a variation" } else { "" })
    }
}

impl French for TurnNumber {
    fn french(&self) -> String {
        format!("coup {}{}", self.number, if self.in_variation { " d'une variante" } else { "" })
    }
}

messages! {
    /// A line of the account of a repair.
    pub(super) enum Account {
        Repaired(changes: usize) =>
            en: format!("repaired with {}:", en::plural(*changes, "change")),
            fr: format!("réparée en {}\u{a0}:", fr::plural(*changes, "modification"));
        MisplayStands =>
            en: "there is nothing to repair: a turn that is marked (sic) stays as it is",
            fr: "il n'y a rien à réparer\u{a0}: un coup suivi de (sic) reste tel quel";
        TagAdded { name: String, value: String } =>
            en: "the tag [{name} \"{value}\"] is added",
            fr: "la balise [{name} \"{value}\"] est ajoutée";
        Becomes { turn: TurnNumber, was: String, now: String } =>
            en: format!("{}: `{was}` becomes `{now}`", turn.english()),
            fr: format!("{}\u{a0}: `{was}` devient `{now}`", turn.french());
        LeftOut { turn: TurnNumber, now: String } =>
            en: format!("before {}: `{now}` was left out", turn.english()),
            fr: format!("avant le {}\u{a0}: `{now}` a été omis", turn.french());
        Twice { turn: TurnNumber, was: String } =>
            en: format!("{}: `{was}` was written twice", turn.english()),
            fr: format!("{}\u{a0}: `{was}` a été écrit deux fois", turn.french());
        NoTurn(turn: TurnNumber) =>
            en: format!("{}: the words in this gap are no turn", turn.english()),
            fr: format!("{}\u{a0}: les mots de cette lacune ne sont pas un coup", turn.french());
        OtherDiceFit =>
            en: "(other dice fit too)",
            fr: "(d'autres dés conviennent aussi)";
        PlaysOtherwise { turn: TurnNumber, was: String, effect: Effect } =>
            en: format!("{}: `{was}` {}", turn.english(), effect.english()),
            fr: format!("{}\u{a0}: `{was}` {}", turn.french(), effect.french());
        AndIsWritten(now: String) =>
            en: ", and is written `{now}`",
            fr: ", et s'écrit `{now}`";
        Then(consequence: String) =>
            en: "then, {consequence}",
            fr: "dès lors, {consequence}";
        Untold(lines: usize) =>
            en: format!("and {}", en::plural(*lines, "other")),
            fr: format!("et {}", fr::plural(*lines, "autre"));
        SeveralFit =>
            en: "several repairs fit; the one above is the likeliest, and these fit too:",
            fr: "plusieurs réparations conviennent\u{a0}; la plus probable est ci-dessus, et voici \
                 les autres\u{a0}:";
        MoreFit =>
            en: "and more",
            fr: "et d'autres encore";
        CutShort =>
            en: "note: the search gave up on some possibilities, so a shorter or another repair \
                 may exist",
            fr: "note\u{a0}: la recherche a laissé des possibilités de côté\u{a0}; une autre \
                 réparation, peut-être plus courte, peut exister";
    }

    /// How a turn plays out otherwise after an earlier change.
    pub(super) enum Effect {
        Hits(places: Vec<String>) =>
            en: format!("hits on {}", en::all_of(places)),
            fr: format!("frappe en {}", fr::all_of(places));
        HitsNoLonger(places: Vec<String>) =>
            en: format!("no longer hits on {}", en::all_of(places)),
            fr: format!("ne frappe plus en {}", fr::all_of(places));
        OtherRoute =>
            en: "takes another route",
            fr: "passe par d'autres cases";
    }

    /// A part of the comment that a turn gets.
    pub(super) enum NotePart {
        Was(was: String) =>
            en: "was {was}",
            fr: "on lisait {was}";
        LeftOut =>
            en: "this turn was left out",
            fr: "ce coup avait été omis";
        NoTurn =>
            en: "the words that follow were taken for no turn",
            fr: "les mots qui suivent n'ont pas été pris pour un coup";
        Twice(was: String) =>
            en: "{was} was written twice",
            fr: "{was} était écrit deux fois";
        PlaysOtherwise(effect: Effect) =>
            en: format!("it {}", effect.english()),
            fr: format!("ce coup {}", effect.french());
        OtherRepairsFit =>
            en: "other repairs fit too",
            fr: "d'autres réparations conviennent aussi";
        OtherDiceFit =>
            en: "other dice fit too",
            fr: "d'autres dés conviennent aussi";
    }
}

/// The comment that a turn gets.
pub(super) struct RepairNote(pub(super) Vec<NotePart>);

impl English for RepairNote {
    fn english(&self) -> String {
        let parts: Vec<_> = self.0.iter().map(NotePart::english).collect();
        format!("repaired: {}", parts.join("; "))
    }
}

impl French for RepairNote {
    fn french(&self) -> String {
        let parts: Vec<_> = self.0.iter().map(NotePart::french).collect();
        format!("réparé\u{a0}: {}", parts.join("\u{a0}; "))
    }
}
