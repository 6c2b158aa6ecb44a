use super::{
    ChangeKind, ConsequenceKind, RepairAccount, RepairComment, RepairLine, RepairStatus, TurnEvent,
    TurnNumber,
};
use crate::message::en::{English, all_of, plural};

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

impl English for RepairAccount {
    fn english(&self) -> String {
        match self {
            Self::Repaired(changes) => format!("repaired with {}:", plural(*changes, "change")),
            Self::MisplayStands => {
                "there is nothing to repair: a turn that is marked (sic) stays as it is".into()
            }
            Self::TagAdded(tag) => format!("the tag {tag} is added"),
            Self::Then(consequence) => format!("then, {consequence}"),
            Self::Untold(count) => format!("and {}", plural(*count, "other")),
            Self::SeveralFit => {
                "several repairs fit; the one above is the likeliest, and these fit too:".into()
            }
            Self::MoreFit => "and more".into(),
            Self::CutShort => {
                "note: the search gave up on some possibilities, so a shorter or another repair \
                 may exist"
                    .into()
            }
        }
    }
}

impl English for TurnNumber {
    fn english(&self) -> String {
        format!("turn {}{}", self.number, if self.in_variation { " of a variation" } else { "" })
    }
}

impl English for RepairLine<'_> {
    fn english(&self) -> String {
        let (Self { was, now, .. }, turn) = (self, self.turn.english());
        let line = match self.event {
            TurnEvent::Change(ChangeKind::Filled | ChangeKind::Corrected) => {
                format!("{turn}: `{was}` becomes `{now}`")
            }
            TurnEvent::Change(ChangeKind::Inserted) => {
                format!("before {turn}: `{now}` was left out")
            }
            TurnEvent::Change(ChangeKind::Removed) => format!("{turn}: `{was}` was written twice"),
            TurnEvent::Consequence(kind, places) if was == now => {
                format!("{turn}: `{was}` {}", effect(kind, places))
            }
            TurnEvent::Consequence(kind, places) => {
                format!("{turn}: `{was}` {}, and is written `{now}`", effect(kind, places))
            }
        };
        line + if self.other_dice_fit { " (other dice fit too)" } else { "" }
    }
}

impl English for RepairComment<'_> {
    fn english(&self) -> String {
        let RepairLine { was, now, event, other_dice_fit, .. } = self.line;
        let what = match event {
            TurnEvent::Change(ChangeKind::Filled | ChangeKind::Corrected) => format!("was {was}"),
            TurnEvent::Change(ChangeKind::Inserted) => "this turn was left out".into(),
            TurnEvent::Change(ChangeKind::Removed) => format!("{was} was written twice"),
            TurnEvent::Consequence(kind, places) if was == now => {
                format!("it {}", effect(kind, places))
            }
            TurnEvent::Consequence(kind, places) => {
                format!("was {was}; it {}", effect(kind, places))
            }
        };
        let doubt = match (self.other_repairs_fit, other_dice_fit) {
            (true, _) => "; other repairs fit too",
            (false, true) => "; other dice fit too",
            (false, false) => "",
        };
        format!("repaired: {what}{doubt}")
    }
}

fn effect(kind: ConsequenceKind, places: &[String]) -> String {
    match kind {
        ConsequenceKind::Hit => format!("hits on {}", all_of(places)),
        ConsequenceKind::LostHit => format!("no longer hits on {}", all_of(places)),
        ConsequenceKind::Route => "takes another route".into(),
    }
}
