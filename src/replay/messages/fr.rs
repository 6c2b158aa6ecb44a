use super::{FaultHelp, FaultMessage};
use crate::message::French;
use crate::message::fr::{all_of, one_of, plural};
use crate::notation::PlaceName;
use crate::rules::anglicorum::{Die, Roll};

fn place(name: PlaceName) -> String {
    match name {
        PlaceName::BAR => "le bord".into(),
        PlaceName::OFF => "la sortie".into(),
        _ => format!("la case {name}"),
    }
}

fn dice(roll: Roll) -> String {
    all_of(roll.dice().map(Die::pips))
}

impl French for FaultMessage {
    fn french(&self) -> String {
        match *self {
            Self::Gap => "ce coup a une lacune, qui empêche de rejouer la suite".into(),
            Self::WrongNumber { due, written } => {
                format!("ce coup devrait porter le numéro {due}, et non {written}")
            }
            Self::WrongCheckpoint => {
                "la position annoncée n'est pas celle où en est la partie".into()
            }
            Self::WrongResult { ref stated, outcome } => {
                format!("le résultat annoncé est `{stated}`, mais le jeu donne `{outcome}`")
            }

            Self::GameOver(outcome) => {
                format!("la partie est déjà finie\u{a0}: {}", outcome.french())
            }
            Self::WrongSide { to_play } => {
                format!(
                    "c'est à {} de jouer, et non à {}",
                    to_play.french(),
                    to_play.opponent().french()
                )
            }
            Self::BadRoll(roll) => format!("{roll} n'est pas un jet de dés"),
            Self::Backwards { side, from, to } => {
                format!(
                    "{} ne peut pas jouer {from}/{to}\u{a0}: les jetons ne font qu'avancer",
                    side.french()
                )
            }
            Self::ImpossibleDistance { from, to, pips, roll } => format!(
                "le déplacement {from}/{to} compte {}, ce que les dés {} ne permettent pas",
                plural(pips, "case"),
                dice(roll)
            ),
            Self::DiceNotShared(roll) => {
                format!("les dés {} ne peuvent pas se répartir entre ces déplacements", dice(roll))
            }
            Self::NoMan(side, PlaceName::OFF) => {
                format!("{} ne peut pas jouer un jeton sorti", side.french())
            }
            Self::NoMan(side, from) => {
                format!(
                    "{} n'a pas de jeton sur {} pour ce déplacement",
                    side.french(),
                    place(from)
                )
            }
            Self::MustEnter(side, from) => format!(
                "{} a un jeton sur le bord, et ne peut donc pas jouer celui de la case {from}",
                side.french()
            ),
            Self::NotHome(side, straggler) => format!(
                "{} ne peut pas sortir de jeton tant qu'il en a un sur {}",
                side.french(),
                place(straggler)
            ),
            Self::Blocked { side, to, men } => format!(
                "{} ne peut pas s'arrêter sur la case {to}, que {} contrôle avec {men} jetons",
                side.french(),
                side.opponent().french()
            ),
            Self::OwnHalfStack(side, to) => {
                format!("{} ne peut pas empiler sur la case {to}", side.french())
            }
            Self::OwnEntry(side, to) => {
                format!(
                    "{} ne peut pas rentrer sur la case {to}, où il a déjà un jeton",
                    side.french()
                )
            }
            Self::FarthestFirst { from, farthest, die } => format!(
                "le {} revient au jeton de la case {farthest}, et non à celui de la case {from}",
                die.pips()
            ),
            Self::DieTooLarge { from, farthest, die } => format!(
                "un {} ne peut pas sortir le jeton de la case {from} tant qu'il en reste un sur la case {farthest}",
                die.pips()
            ),
            Self::DieUnplayed(side, die) => {
                format!("{} doit encore jouer un {}", side.french(), die.pips())
            }
            Self::FewerDice { side, used, possible } => format!(
                "{} joue {}, alors qu'un autre coup en joue {possible}",
                side.french(),
                plural(used, "dé")
            ),
            Self::FalseHit { enemy, at } => format!(
                "une frappe est notée sur {}, mais {} n'y a pas de jeton seul",
                place(at),
                enemy.french()
            ),
            Self::AmbiguousRoute(one, other) => format!(
                "ces déplacements peuvent frapper sur la case {one} ou sur la case {other}, sans dire laquelle"
            ),
            Self::UnmarkedHit(side, at) => {
                format!(
                    "{} frappe un jeton sur la case {at}, et la frappe n'est pas notée",
                    side.french()
                )
            }
            Self::NeedlessSic => {
                "ce coup est suivi de `(sic)`, mais n'enfreint aucune règle".into()
            }

            Self::NoSuchHole(board, hole) => format!("{} n'a pas de trou {hole}", board.french()),
            Self::WrongMiddle { from, over, to } => {
                format!("un saut de {from} à {to} ne passe pas par-dessus {over}")
            }
            Self::NotAJump { from, to } => format!("aller de {from} à {to} n'est pas un saut"),
            Self::NoPeg(hole) => format!("il n'y a pas de boule en {hole}"),
            Self::HoleOccupied { from, to } => {
                format!("la boule en {from} ne peut pas arriver dans le trou {to}, qui est occupé")
            }
            Self::NothingToJump(hole) => format!("il n'y a pas de boule à sauter en {hole}"),
        }
    }
}

impl French for FaultHelp {
    fn french(&self) -> String {
        match self {
            Self::Repair => "`lympold repair` trouve ce qui convient".into(),
            Self::TurnMissingOrRepeated => "un coup a-t-il été oublié, ou écrit deux fois\u{a0}?".into(),
            Self::PositionIs(position) => format!("la position est `{position}`"),
            Self::WriteResignation(winner) => {
                format!("si le perdant a abandonné, écrivez `{winner} by resignation`")
            }
            Self::WriteAgreement => "si les joueurs en sont convenus, écrivez `draw by agreement`".into(),
            Self::LastTurnsMissing => "la partie n'est pas finie\u{a0}: manque-t-il ses derniers coups\u{a0}?".into(),
            Self::LastPositionGives(outcome) => format!("la dernière position donne `{outcome}`"),

            Self::NoTurnAfterEnd => "on ne joue plus après la fin".into(),
            Self::WritePass(side) => format!(
                "chacun joue à son tour\u{a0}: si {} n'a pas pu jouer, notez son jet suivi de `pass`",
                side.french()
            ),
            Self::NoSuchFace(pips) => format!("un dé n'a pas de {pips}"),
            Self::TwoDiceAndASix => "avec `two-and-six`, un jet compte deux dés et un 6".into(),
            Self::ThreeDice => "un jet compte trois dés".into(),
            Self::ThreeDiceOrTag => {
                "un jet compte trois dés\u{a0}; si le troisième vaut toujours 6, ajoutez `[Dice \"two-and-six\"]`".into()
            }
            Self::Direction { side, from, towards } => {
                format!("{} va de la case {from} vers la case {towards}", side.french())
            }
            Self::Distances(roll) => format!("ces dés font avancer un jeton de {} cases", one_of(roll.distances())),
            Self::EachDieOnce => {
                "chaque dé se joue une fois, et un doublet ou un triplet ne donne rien de plus".into()
            }
            Self::OtherStepsTakeHim => "les autres déplacements du coup n'y laissent aucun jeton".into(),
            Self::MenAreOn(side, places) => {
                let places = places.iter().map(|&at| if at == PlaceName::BAR { place(at) } else { at.to_string() });
                format!("les jetons de {} sont sur {}", side.french(), all_of(places))
            }
            Self::EnterFirst => "il faut rentrer tous les jetons du bord avant d'en déplacer un autre".into(),
            Self::Home(side, first, last) => format!(
                "{} doit d'abord regrouper tous ses jetons sur les cases {first} à {last}",
                side.french()
            ),
            Self::OnHisWay(point, rule) => {
                format!("le jeton s'arrêterait en chemin sur la case {point}\u{a0}: {}", rule.french())
            }
            Self::NoLandingOnTwo => "on ne s'arrête pas sur deux jetons adverses ou plus".into(),
            Self::PilesOnlyOn(side, first, last) => format!(
                "{} y a déjà un jeton, et n'empile que sur les cases {first} à {last}",
                side.french()
            ),
            Self::EntryPoints => "un jeton ne rentre que sur une case vide ou sur un jeton adverse seul".into(),
            Self::FarthestPlays => {
                "une fois les jetons regroupés, un dé revient au plus éloigné de la sortie qui peut le jouer".into()
            }
            Self::LargeDieBearsOffFarthest => {
                "un dé trop fort ne sort que le jeton le plus éloigné de la sortie".into()
            }
            Self::StillOpen { from, to } => {
                format!("le coup continue tant qu'un dé est jouable, et {from}/{to} est possible")
            }
            Self::MostDice => "avec `DiceUse \"most\"`, il faut jouer le plus de dés possible".into(),
            Self::MeaningOfStar => "un `*` note l'arrivée sur un jeton adverse seul".into(),
            Self::NameTheLanding => "notez la case où le jeton s'arrête en chemin".into(),
            Self::MarkHit(point) => format!("écrivez `{point}*`"),
            Self::MarkHitOnHisWay(point) => {
                format!("le jeton s'y arrête en chemin\u{a0}: ajoutez `/{point}*/` à son déplacement")
            }
            Self::WriteSic => "si le coup a été joué ainsi et maintenu, faites-le suivre de `(sic)`".into(),
            Self::Stands => "le coup est suivi de `(sic)`, il est donc maintenu".into(),
            Self::CannotStand => "même avec `(sic)`, un coup doit être possible sur le tablier".into(),
            Self::RemoveSic => "retirez le `(sic)`, ou voyez si le coup est mal copié".into(),

            Self::OnlyOnFrenchBoard => "ce trou n'existe que sur le plateau français".into(),
            Self::HolesOfBoard(holes) => format!("un saut commence et finit dans l'un de ses {holes} trous"),
            Self::HoleBetween(hole) => format!("le trou qui les sépare est {hole}"),
            Self::NeverDiagonally => "une boule saute horizontalement ou verticalement, jamais en diagonale".into(),
            Self::WriteEveryLanding => {
                "un saut ne franchit qu'un trou\u{a0}: notez chaque arrivée d'une rafle".into()
            }
            Self::LandsTwoAway => "une boule arrive deux trous plus loin, juste après sa voisine".into(),
            Self::StartsFromPeg => "un saut part d'un trou garni d'une boule".into(),
            Self::LandsInEmptyHole => "une boule n'arrive que dans un trou vide".into(),
            Self::JumpsNeighbour => "une boule ne se déplace qu'en sautant une voisine".into(),
        }
    }
}
