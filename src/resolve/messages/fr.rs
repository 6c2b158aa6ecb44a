use super::{BadPosition, Choices, Reason, TagHelp, TagMessage};
use crate::message::fr::{all_of, one_of, plural};
use crate::message::{French, quoted};
use crate::rules::Game;

impl French for TagMessage {
    fn french(&self) -> String {
        match self {
            Self::UnknownGame(game) => format!("le jeu {} est inconnu", quoted(game)),
            Self::UnknownVersion(version) => {
                format!("la version {} de la notation est inconnue", quoted(version))
            }
            Self::WrongValue { tag, value } => {
                format!("{} n'est pas une valeur de la balise {tag}", quoted(value))
            }
            Self::WrongDefaultValue { tag, value, choices } => {
                format!("{tag} vaut {}, et non {}", choices.french(), quoted(value))
            }
            Self::GivenTwice(name) => format!(
                "la balise {} est donnée deux fois, avec des valeurs différentes",
                quoted(name)
            ),
            Self::OfTheOtherGame { tag, game } => {
                format!("une partie de {} n'a pas de balise {tag}", game.french())
            }
            Self::Unknown(name) => {
                format!("la balise {} est inconnue, et sans effet", quoted(name))
            }
            Self::Misplaced(name) => format!(
                "la balise {} suit les coups d'une partie, mais appartient à la suivante",
                quoted(name)
            ),
            Self::NotAName(name) => format!("{} n'est pas un nom de balise", quoted(name)),
            Self::ValueHasLineEnd(name) => format!(
                "la valeur de la balise {} contient une fin de ligne ou une marque d'ordre des octets",
                quoted(name)
            ),
            Self::GameAmongTags => "le jeu se donne à part, et non parmi les balises".into(),
            Self::ProblemWithStartOrGoal => {
                "un problème a son départ et son but, et ne prend donc pas de balise Start ni Goal"
                    .into()
            }
            Self::ProblemOnEnglishBoard => "ces problèmes se jouent sur le plateau français".into(),
            Self::GameNeeded => {
                "il faut la balise Game\u{a0}: rien d'autre ne dit de quel jeu il s'agit".into()
            }
            Self::HolesNeeded(systems) => {
                format!("il faut la balise Holes\u{a0}: {} conviennent aussi bien", all_of(systems))
            }
            Self::BadPosition { tag, why } if why.is_unreadable() => {
                format!("la balise {tag} ne contient pas une position\u{a0}: {}", why.french())
            }
            Self::BadPosition { tag, why } => {
                format!("la position de la balise {tag} est impossible\u{a0}: {}", why.french())
            }
            Self::BadCheckpoint(why) => {
                format!("cette position annoncée est illisible\u{a0}: {}", why.french())
            }
            Self::SketchInAGame(rival) => format!(
                "la balise Sketch est sans effet dans une partie qui a {}",
                rival.map_or("des coups".into(), |tag| format!("une balise {tag}"))
            ),
            Self::NoSketch(why) => {
                format!("la balise Sketch est sans effet\u{a0}: {}", why.french())
            }
            Self::CheckpointInSketch => {
                "un croquis ne se joue pas, et cette position annoncée n'est donc pas vérifiée"
                    .into()
            }
            Self::BadOverlay(label, list, why) => {
                format!("{} ne convient pas après `{label}`\u{a0}: {}", quoted(list), why.french())
            }
            Self::Inferred { tag, value, reason } => {
                format!("on suppose [{tag} \"{value}\"]\u{a0}: {}", reason.french())
            }
        }
    }
}

impl French for TagHelp {
    fn french(&self) -> String {
        match self {
            Self::Values { tag, choices } => format!("{tag} vaut {}", choices.french()),
            Self::DidYouMean(tag) => format!("vouliez-vous écrire `{tag}`\u{a0}?"),
            Self::MoveAboveTurns => {
                "placez-la au-dessus des coups qu'elle concerne, ou sous la balise Game de cette partie".into()
            }
            Self::SketchApart => "mettez chaque croquis à part, sous sa propre balise Game".into(),
            Self::WriteSketch(Game::Anglicorum) => "un croquis s'écrit par exemple `rouge 13-17(2); blanc bord 18-24`".into(),
            Self::WriteSketch(Game::Solitaire) => "un croquis s'écrit par exemple `b4-f4 d2` ou `tout sauf d4`".into(),
            Self::AddGame => "ajoutez `[Game \"anglicorum\"]` ou `[Game \"solitaire\"]`".into(),
            Self::AddHoles(systems) => {
                format!("ajoutez {}", one_of(systems.iter().map(|it| format!("`[Holes \"{it}\"]`"))))
            }
        }
    }
}

impl French for Choices {
    fn french(&self) -> String {
        match self {
            Self::Words(words) => one_of(words),
            Self::Results(Some(Game::Anglicorum)) => {
                "draw, draw by agreement, unfinished, ou bien red ou white, seul \
                ou suivi de `by` et de bear-off, lympolding, lurching ou resignation"
                    .into()
            }
            Self::Results(Some(Game::Solitaire)) => "solved, stuck ou unfinished".into(),
            Self::Results(None) => {
                "un résultat, comme `red by lurching`, `draw` ou `solved`".into()
            }
        }
    }
}

impl French for Reason {
    fn french(&self) -> String {
        match self {
            Self::OnlyGameWithTag(tag) => return format!("seul ce jeu a une balise {tag}"),
            Self::StartIsOfThatGame => "la balise Start donne une position de ce jeu",
            Self::SketchIsOfThatGame => "la balise Sketch donne un croquis de ce jeu",
            Self::FirstTurnHasRoll => "le premier coup a un jet de dés",
            Self::FirstTurnHasNoRoll => "le premier coup n'a pas de jet de dés",
            Self::PointsAreLetters => "les cases sont des lettres",
            Self::JumpsFit => "c'est ce qui s'accorde le mieux avec les sauts",
            Self::JumpsFitPerhapsTurned => {
                "c'est ce qui s'accorde le mieux avec les sauts\u{a0}; l'auteur a pu tourner le plateau"
            }
            Self::PositionsFit => "c'est ce qui s'accorde le mieux avec les noms des trous",
            Self::FrenchHolesUnused => {
                "toute une partie se joue sans les quatre trous propres au plateau français"
            }
            Self::GameEndsThere => "les deux plateaux conviennent, et la partie est finie sur celui-ci",
            Self::BothBoardsFit => "les deux plateaux conviennent, et rien ne dit lequel est le bon",
            Self::JumpsSolveIt => "les sauts résolvent ce problème",
            Self::FirstJumpLandsThere => "le premier saut arrive dans ce trou",
            Self::NoJumpShowsStart => "aucun saut ne montre quel trou est vide",
        }
        .into()
    }
}

impl French for BadPosition {
    fn french(&self) -> String {
        match self {
            Self::Unreadable(why) => why.french(),
            Self::WrongCount(side, men) => format!(
                "{} a {}, bord et sortis compris, alors qu'un camp en a 15",
                side.french(),
                plural(*men, "jeton")
            ),
            Self::SharedPoint { red, white } if red == white => {
                format!("les deux camps ont des jetons sur la case {red}")
            }
            Self::SharedPoint { red, white } => format!(
                "les deux camps ont des jetons sur la case {red} de Rouge, qui est la {white} de Blanc"
            ),
            Self::OwnHalfPile(side, point) => format!(
                "{} a une pile sur la case {point}, dans son camp, où il ne peut pas empiler",
                side.french()
            ),
            Self::BothOff => "les deux camps ont sorti tous leurs jetons, alors que la partie \
                s'arrête dès que l'un a fini"
                .into(),
            Self::PileTooHigh(place) => format!("il y a plus de 255 jetons sur {place}"),
            Self::NamedTwice(hole) => format!("le trou {hole} est cité deux fois"),
            Self::NoSuchHole(board, hole) => format!("{} n'a pas de trou {hole}", board.french()),
            Self::CrookedRange(one, other) => format!(
                "un intervalle suit une ligne ou une colonne, ce que ne fait pas {one}-{other}"
            ),
            Self::NoPeg => "elle n'a aucune boule".into(),
        }
    }
}
