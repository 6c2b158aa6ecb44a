use super::facts::{
    Comparison, HintMessage, ProofMessage, Shortage, SolverError, SolverHeading, SolverHeadline,
    SolverRemark,
};
use crate::message::Language;
use crate::message::fr::{French, all_of, one_of, plural};
use crate::notation::{PlaceName, Word};
use crate::playout::messages::grouped;

impl French for Shortage {
    fn french(&self) -> String {
        match self {
            Self::Memory => "la mémoire a manqué",
            Self::Work => "la recherche a atteint sa limite de calcul",
            Self::Cancelled => "la recherche a été interrompue",
        }
        .into()
    }
}

impl French for SolverError {
    fn french(&self) -> String {
        match self {
            Self::NotSolitaire => {
                "on ne peut résoudre que le solitaire, et non le Ludus Anglicorum".into()
            }
            Self::NoSuchTurn { turn, played } => {
                format!(
                    "il n'y a pas de coup {turn}\u{a0}: la partie compte {}",
                    plural(*played, "coup")
                )
            }
        }
    }
}

impl French for SolverHeadline {
    fn french(&self) -> String {
        match self {
            Self::IsTheGoal => "Le but est déjà atteint.".into(),
            Self::Reached { jumps, moves } => {
                let (jumps, moves) = (plural(*jumps, "saut"), plural(*moves, "rafle"));
                format!("Le but est atteint en {jumps}, soit {moves}.")
            }
            Self::OutOfReach { turn: 0 } => "Le but est hors d'atteinte dès le départ.".into(),
            Self::OutOfReach { turn } => format!("Le but est hors d'atteinte {}.", at(*turn)),
            Self::HopelessStart => "Le but était hors d'atteinte dès le départ.".into(),
            Self::LostAt { turn, steps } => {
                format!("La partie a été perdue au coup {turn} ({steps}).")
            }
            Self::LostBetween { first, last, steps, shortage } => format!(
                "La partie a été perdue entre {} et le coup {last}\u{a0}; {} avant que le coup \
                 fautif soit trouvé. Le but est hors d'atteinte après le coup {last} ({steps}).",
                moment(*first),
                shortage.french()
            ),
            Self::Uncounted(shortage) => format!(
                "Le but peut être atteint, mais {} avant la fin du décompte des solutions.",
                shortage.french()
            ),
            Self::LaterTurnsOpen { turn, shortage } => format!(
                "Le but pouvait être atteint {}, mais {} avant que les coups suivants soient jugés.",
                at(*turn),
                shortage.french()
            ),
            Self::Undecided(shortage) => {
                format!("Ni solution ni preuve d'impossibilité\u{a0}: {}.", shortage.french())
            }
        }
    }
}

impl French for ProofMessage {
    fn french(&self) -> String {
        match self {
            Self::TooFewPegs { pegs, needed } => format!(
                "Il y a trop peu de boules\u{a0}: le plateau en porte {pegs}, et le but en demande \
                 {needed}."
            ),
            Self::NoPegToSpare { pegs } => format!(
                "Il y a trop peu de boules\u{a0}: le but demande lui aussi {}, dans d'autres \
                 trous, et chaque saut en retire une.",
                plural(*pegs, "boule")
            ),
            Self::NoJump { pegs } => format!(
                "Plus aucun saut n'est possible, et il reste {} sur le plateau.",
                plural(*pegs, "boule")
            ),
            Self::Class { is_any_hole, finishes } => format!(
                "La position n'est pas de la bonne classe. Coloriez les diagonales de trois \
                 couleurs, à tour de rôle\u{a0}: un saut ajoute ou retire une boule à chaque \
                 couleur, si bien que deux couleurs de même parité le restent toujours. Sur les \
                 diagonales montantes ou sur les descendantes, les couleurs de même parité ne \
                 sont pas les mêmes pour ces boules que pour {}.{}",
                if *is_any_hole { "une boule seule, où qu'elle soit" } else { "le but" },
                match finishes[..] {
                    [] => String::new(),
                    _ =>
                        format!(" La dernière boule ne pourrait finir qu'en {}.", one_of(finishes)),
                }
            ),
            Self::Pagoda { is_any_hole, comparisons } => format!(
                "Une fonction pagode exclut le but. On peut donner aux trous des poids tels \
                 qu'aucun saut n'augmente le total des trous garnis\u{a0}; {}.{}",
                comparisons
                    .iter()
                    .map(compared)
                    .collect::<Vec<_>>()
                    .join("\u{a0}; avec d'autres poids, "),
                if *is_any_hole { " La classe de la position exclut tout autre trou." } else { "" }
            ),
            Self::Exhausted { examined } => format!(
                "Une recherche exhaustive, sur {} position{}, montre qu'aucune suite de sauts ne \
                 mène au but.",
                grouped(*examined, Language::French),
                if *examined > 1 { "s" } else { "" }
            ),
        }
    }
}

impl French for SolverHeading {
    fn french(&self) -> String {
        match self {
            Self::Solved => "Résolu.".into(),
            Self::Impossible => "Impossible.".into(),
            Self::Unknown => "Indéterminé.".into(),
            Self::Position { turn } => format!("La position {}\u{a0}:", at(*turn)),
            Self::Weights { finishes } => {
                format!("Les poids qui excluent {} (boules entre crochets)\u{a0}:", end(finishes))
            }
        }
    }
}

impl French for SolverRemark {
    fn french(&self) -> String {
        match self {
            Self::Vacancies(holes) => format!(
                "Le but peut être atteint si le trou vide au départ est l'un de ceux-ci\u{a0}: {}.",
                one_of(holes)
            ),
            Self::Solutions { turn: None, count } => {
                format!("Suites de sauts gagnantes\u{a0}: {count}")
            }
            Self::Solutions { turn: Some(turn), count } => {
                format!("Suites de sauts gagnantes {}\u{a0}: {count}", at(*turn))
            }
            Self::CountUnknown(shortage) => {
                format!("Les solutions n'ont pas été comptées\u{a0}: {}.", shortage.french())
            }
            Self::Fewest { turn, moves, added, at_least, shortage } => {
                let moves = plural(*moves, "rafle");
                let moves = match turn {
                    0 => format!("\u{a0}: {moves}"),
                    _ => format!(
                        ", en gardant la partie jusqu'au coup {turn}\u{a0}: {moves}, dont {added} \
                         après ce coup"
                    ),
                };
                match shortage {
                    None => format!("Au plus court{moves}. Ce minimum est prouvé."),
                    Some(shortage) => format!(
                        "Meilleure solution trouvée{moves}. Il en faut au moins \
                         {at_least}\u{a0}; {} avant que le minimum soit établi.",
                        shortage.french()
                    ),
                }
            }
            Self::NeverLost => "Aucun coup n'a mis le but hors d'atteinte.".into(),
            Self::ReviewStops { turn } => {
                format!("L'analyse s'arrête {}, où le but peut encore être atteint.", at(*turn))
            }
            Self::WayOn { turn, moves } => {
                format!("La suite que propose le solveur {}\u{a0}: {}", at(*turn), moves.join(" "))
            }
            Self::TimeToStop { turn } => {
                format!("Le but était atteint {}\u{a0}: il fallait s'arrêter là.", at(*turn))
            }
            Self::Better { turn, first, rest } => match rest[..] {
                [] => format!("Au coup {turn}, {first} gagnait aussitôt."),
                _ => format!(
                    "Au coup {turn}, {first} gagnait encore. Une suite possible\u{a0}: {}.",
                    rest.join(", ")
                ),
            },
            Self::Stranded(pegs) => format!(
                "Boules isolées, sans voisine jusqu'à la fin de la partie\u{a0}: {}. Éliminez les \
                 boules secteur par secteur, afin de n'en laisser aucune isolée.",
                all_of(pegs.iter().map(|(peg, since)| format!("{peg} depuis {}", moment(*since))))
            ),
            Self::OtherBoard { board, turn } => format!(
                "La partie ne précise pas son plateau, et sur {} il existe une solution {}. Si \
                 c'est le bon, ajoutez `[Board \"{}\"]`.",
                board.french(),
                at(*turn),
                board.word()
            ),
            Self::OtherBoardOpen { board, shortage } => format!(
                "La partie ne précise pas son plateau, et {} avant que {} soit examiné en entier.",
                shortage.french(),
                board.french()
            ),
        }
    }
}

impl French for HintMessage {
    fn french(&self) -> String {
        match self {
            Self::Try(steps) => format!("Essayez {steps}."),
            Self::Solved => "La partie est gagnée.".into(),
            Self::OutOfReach => "Le but est hors d'atteinte.".into(),
            Self::NotFound(shortage) => {
                format!("Aucune solution trouvée\u{a0}: {}.", shortage.french())
            }
        }
    }
}

fn compared(Comparison { worth, needed, finishes }: &Comparison) -> String {
    let at_least = if finishes.len() > 1 { "au moins " } else { "" };
    format!("les boules totalisent {worth}, et {} demande {at_least}{needed}", end(finishes))
}

fn end(finishes: &[PlaceName]) -> String {
    match finishes {
        [] => "le but".into(),
        _ => format!("une dernière boule en {}", one_of(finishes)),
    }
}

fn moment(turn: usize) -> String {
    if turn == 0 { "le départ".into() } else { format!("le coup {turn}") }
}

fn at(turn: usize) -> String {
    if turn == 0 { "au départ".into() } else { format!("après le coup {turn}") }
}
