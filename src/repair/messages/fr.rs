use super::{
    ChangeKind, ConsequenceKind, RepairAccount, RepairComment, RepairLine, RepairStatus, TurnEvent,
    TurnNumber,
};
use crate::message::fr::{French, all_of, plural};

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

impl French for RepairAccount {
    fn french(&self) -> String {
        match self {
            Self::Repaired(changes) => {
                format!("réparée en {}\u{a0}:", plural(*changes, "modification"))
            }
            Self::MisplayStands => {
                "il n'y a rien à réparer\u{a0}: un coup suivi de (sic) reste tel quel".into()
            }
            Self::TagAdded(tag) => format!("la balise {tag} est ajoutée"),
            Self::Then(consequence) => format!("dès lors, {consequence}"),
            Self::Untold(count) => format!("et {}", plural(*count, "autre")),
            Self::SeveralFit => {
                "plusieurs réparations conviennent\u{a0}; la plus probable est ci-dessus, et voici \
                 les autres\u{a0}:"
                    .into()
            }
            Self::MoreFit => "et d'autres encore".into(),
            Self::CutShort => {
                "note\u{a0}: la recherche a laissé des possibilités de côté\u{a0}; une autre \
                 réparation, peut-être plus courte, peut exister"
                    .into()
            }
        }
    }
}

impl French for TurnNumber {
    fn french(&self) -> String {
        format!("coup {}{}", self.number, if self.in_variation { " d'une variante" } else { "" })
    }
}

impl French for RepairLine<'_> {
    fn french(&self) -> String {
        let (Self { was, now, .. }, turn) = (self, self.turn.french());
        let line = match self.event {
            TurnEvent::Change(ChangeKind::Filled | ChangeKind::Corrected) => {
                format!("{turn}\u{a0}: `{was}` devient `{now}`")
            }
            TurnEvent::Change(ChangeKind::Inserted) => {
                format!("avant le {turn}\u{a0}: `{now}` a été omis")
            }
            TurnEvent::Change(ChangeKind::Removed) => {
                format!("{turn}\u{a0}: `{was}` a été écrit deux fois")
            }
            TurnEvent::Consequence(kind, places) if was == now => {
                format!("{turn}\u{a0}: `{was}` {}", effect(kind, places))
            }
            TurnEvent::Consequence(kind, places) => {
                format!("{turn}\u{a0}: `{was}` {}, et s'écrit `{now}`", effect(kind, places))
            }
        };
        line + if self.other_dice_fit { " (d'autres dés conviennent aussi)" } else { "" }
    }
}

impl French for RepairComment<'_> {
    fn french(&self) -> String {
        let RepairLine { was, now, event, other_dice_fit, .. } = self.line;
        let what = match event {
            TurnEvent::Change(ChangeKind::Filled | ChangeKind::Corrected) => {
                format!("on lisait {was}")
            }
            TurnEvent::Change(ChangeKind::Inserted) => "ce coup avait été omis".into(),
            TurnEvent::Change(ChangeKind::Removed) => format!("{was} était écrit deux fois"),
            TurnEvent::Consequence(kind, places) if was == now => {
                format!("ce coup {}", effect(kind, places))
            }
            TurnEvent::Consequence(kind, places) => {
                format!("on lisait {was}\u{a0}; ce coup {}", effect(kind, places))
            }
        };
        let doubt = match (self.other_repairs_fit, other_dice_fit) {
            (true, _) => "\u{a0}; d'autres réparations conviennent aussi",
            (false, true) => "\u{a0}; d'autres dés conviennent aussi",
            (false, false) => "",
        };
        format!("réparé\u{a0}: {what}{doubt}")
    }
}

fn effect(kind: ConsequenceKind, places: &[String]) -> String {
    match kind {
        ConsequenceKind::Hit => format!("frappe en {}", all_of(places)),
        ConsequenceKind::LostHit => format!("ne frappe plus en {}", all_of(places)),
        ConsequenceKind::Route => "passe par d'autres cases".into(),
    }
}
