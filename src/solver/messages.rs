//! What the solver found. A turn is counted from 1, and turn 0 is the start.

use crate::message::{English, French, Language, en, fr, localized, messages};
use crate::notation::{PlaceName, Word};
use crate::playout::messages::grouped;
use crate::rules::solitaire::Board;

/// Why a search stopped before it came to its answer.
///
/// ```
/// use lympold::solver::Shortage;
/// use lympold::{Language, Localize};
///
/// assert_eq!(Shortage::Memory.localize(Language::English), "the memory ran out");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortage {
    /// It needed more memory than its budget, or the machine, had.
    Memory,
    /// It had examined as many positions as its budget allowed.
    Work,
    /// Its budget was cancelled.
    Cancelled,
}

impl English for Shortage {
    fn english(&self) -> String {
        match self {
            Self::Memory => "the memory ran out",
            Self::Work => "the search reached its limit of work",
            Self::Cancelled => "the search was stopped",
        }
        .into()
    }
}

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

localized!(Shortage);

messages! {
    pub(crate) enum SolverError {
        NotSolitaire =>
            en: "only solitaire can be solved, and this is Ludus Anglicorum",
            fr: "on ne peut résoudre que le solitaire, et non le Ludus Anglicorum";
        NoSuchTurn { turn: usize, played: usize } =>
            en: format!("there is no turn {turn}: the replay has {}", en::plural(*played, "turn")),
            fr: format!(
                "il n'y a pas de coup {turn}\u{a0}: la partie compte {}",
                fr::plural(*played, "coup")
            );
    }

    /// The answer in a sentence or two.
    pub(crate) enum SolverHeadline {
        IsTheGoal =>
            en: "The position is the goal.",
            fr: "Le but est déjà atteint.";
        Reached { jumps: usize, moves: usize } =>
            en: {
                let (jumps, moves) = (en::plural(*jumps, "jump"), en::plural(*moves, "move"));
                format!("The goal is reached in {jumps}, as {moves}.")
            },
            fr: {
                let (jumps, moves) = (fr::plural(*jumps, "saut"), fr::plural(*moves, "mouvement"));
                format!("Le but est atteint en {jumps}, soit {moves}.")
            };
        OutOfReach { turn: usize } =>
            en: format!("The goal is out of reach {}.", after(*turn)),
            fr: match turn {
                0 => "Le but est hors d'atteinte dès le départ.".into(),
                _ => format!("Le but est hors d'atteinte {}.", at_fr(*turn)),
            };
        HopelessStart =>
            en: "The goal was out of reach from the start.",
            fr: "Le but était hors d'atteinte dès le départ.";
        LostAt { turn: usize, steps: String } =>
            en: "The game was lost at turn {turn} ({steps}).",
            fr: "La partie a été perdue au coup {turn} ({steps}).";
        LostBetween { first: usize, last: usize, steps: String, shortage: Shortage } =>
            en: format!(
                "The game was lost somewhere from {} to turn {last}; {} before the turn was \
                 found. The goal is out of reach after turn {last} ({steps}).",
                moment(*first),
                shortage.english()
            ),
            fr: format!(
                "La partie a été perdue entre {} et le coup {last}\u{a0}; {} avant que le coup \
                 fautif soit trouvé. Le but est hors d'atteinte après le coup {last} ({steps}).",
                moment_fr(*first),
                shortage.french()
            );
        Uncounted(shortage: Shortage) =>
            en: format!(
                "The goal can be reached, but {} before the ways were counted.",
                shortage.english()
            ),
            fr: format!(
                "Le but peut être atteint, mais {} avant la fin du décompte des solutions.",
                shortage.french()
            );
        LaterTurnsOpen { turn: usize, shortage: Shortage } =>
            en: format!(
                "The goal was within reach {}, but {} before the later turns were settled.",
                after(*turn),
                shortage.english()
            ),
            fr: format!(
                "Le but pouvait être atteint {}, mais {} avant que les coups suivants soient jugés.",
                at_fr(*turn),
                shortage.french()
            );
        Undecided(shortage: Shortage) =>
            en: format!("Neither a solution nor a proof came before {}.", shortage.english()),
            fr: format!("Ni solution ni preuve d'impossibilité\u{a0}: {}.", shortage.french());
    }

    pub(crate) enum ProofMessage {
        TooFewPegs { pegs: usize, needed: usize } =>
            en: "There are too few pegs: the board has {pegs}, and the goal needs {needed}.",
            fr: "Il y a trop peu de boules\u{a0}: le plateau en porte {pegs}, et le but en demande \
                 {needed}.";
        NoPegToSpare { pegs: usize } =>
            en: format!(
                "There are too few pegs: the goal needs {} too, in other holes, and every jump \
                 takes one.",
                en::plural(*pegs, "peg")
            ),
            fr: format!(
                "Il y a trop peu de boules\u{a0}: le but demande lui aussi {}, dans d'autres \
                 trous, et chaque saut en retire une.",
                fr::plural(*pegs, "boule")
            );
        NoJump { pegs: usize } =>
            en: format!("No jump is left, with {} on the board.", en::plural(*pegs, "peg")),
            fr: format!(
                "Plus aucun saut n'est possible, et il reste {} sur le plateau.",
                fr::plural(*pegs, "boule")
            );
        /// `finishes` are the holes where a last peg could stand, if the goal is one peg.
        Class { is_any_hole: bool, finishes: Vec<PlaceName> } =>
            en: format!(
                "The pegs are in the wrong position class. Paint the diagonals in three colours \
                 by turns: a jump changes the number of pegs on each colour by one, so two \
                 colours that are both odd or both even stay alike for ever. Along the rising \
                 diagonals or the falling ones, the colours that are alike for these pegs are \
                 not those for {}.{}",
                if *is_any_hole { "a lone peg, wherever it stands" } else { "the goal" },
                match finishes[..] {
                    [] => String::new(),
                    _ => format!(" A last peg could only stand on {}.", en::one_of(finishes)),
                }
            ),
            fr: format!(
                "La position n'est pas de la bonne classe. Coloriez les diagonales de trois \
                 couleurs, à tour de rôle\u{a0}: un saut ajoute ou retire une boule à chaque \
                 couleur, si bien que deux couleurs de même parité le restent toujours. Sur les \
                 diagonales montantes ou sur les descendantes, les couleurs de même parité ne \
                 sont pas les mêmes pour ces boules que pour {}.{}",
                if *is_any_hole { "une boule seule, où qu'elle soit" } else { "le but" },
                match finishes[..] {
                    [] => String::new(),
                    _ =>
                        format!(" La dernière boule ne pourrait finir qu'en {}.", fr::one_of(finishes)),
                }
            );
        Pagoda { is_any_hole: bool, comparisons: Vec<Comparison> } =>
            en: format!(
                "A pagoda count rules the goal out. The holes can be given weights such that no \
                 jump raises the total under the pegs; {}.{}",
                comparisons.iter().map(English::english).collect::<Vec<_>>().join("; by other weights "),
                if *is_any_hole { " The position class allows no other hole." } else { "" }
            ),
            fr: format!(
                "Une fonction pagode exclut le but. On peut donner aux trous des poids tels \
                 qu'aucun saut n'augmente le total des trous garnis\u{a0}; {}.{}",
                comparisons
                    .iter()
                    .map(French::french)
                    .collect::<Vec<_>>()
                    .join("\u{a0}; avec d'autres poids, "),
                if *is_any_hole { " La classe de la position exclut tout autre trou." } else { "" }
            );
        Exhausted { examined: u64 } =>
            en: format!(
                "An exhaustive search, of {} position{}, shows that no line of play reaches the \
                 goal.",
                grouped(*examined, Language::English),
                if *examined == 1 { "" } else { "s" }
            ),
            fr: format!(
                "Une recherche exhaustive, sur {} position{}, montre qu'aucune suite de sauts ne \
                 mène au but.",
                grouped(*examined, Language::French),
                if *examined > 1 { "s" } else { "" }
            );
    }

    /// What stands before a sentence or above a drawing.
    pub(crate) enum SolverHeading {
        Solved =>
            en: "solved:",
            fr: "Résolu.";
        Impossible =>
            en: "impossible:",
            fr: "Impossible.";
        Unknown =>
            en: "unknown:",
            fr: "Indéterminé.";
        Position { turn: usize } =>
            en: format!("The position {}:", at(*turn)),
            fr: format!("La position {}\u{a0}:", at_fr(*turn));
        Weights { finishes: Vec<PlaceName> } =>
            en: format!("The weights against {} (pegs in brackets):", end(finishes)),
            fr: format!("Les poids qui excluent {} (boules entre crochets)\u{a0}:", end_fr(finishes));
    }

    /// What is said after the headline. Those that become comments of a record are known again by
    /// their words, so each of their wordings has a sample in `edit/wordings.rs`.
    pub(crate) enum SolverRemark {
        Vacancies(holes: Vec<PlaceName>) =>
            en: format!(
                "The goal can be reached if the game starts with one of these empty: {}.",
                en::one_of(holes)
            ),
            fr: format!(
                "Le but peut être atteint si le trou vide au départ est l'un de ceux-ci\u{a0}: {}.",
                fr::one_of(holes)
            );
        Solutions(count: u128) =>
            en: "Winning sequences of jumps: {count}",
            fr: "Suites de sauts gagnantes\u{a0}: {count}";
        SolutionsAfter { turn: usize, count: u128 } =>
            en: format!("Winning sequences of jumps {}: {count}", after(*turn)),
            fr: format!("Suites de sauts gagnantes {}\u{a0}: {count}", at_fr(*turn));
        CountUnknown(shortage: Shortage) =>
            en: format!("The ways were not counted: {}.", shortage.english()),
            fr: format!("Les solutions n'ont pas été comptées\u{a0}: {}.", shortage.french());
        /// The moves of a finished game, of which some were `added` after `turn`. Without a shortage
        /// they are proved to be the fewest.
        Fewest {
            turn: usize,
            moves: usize,
            added: usize,
            at_least: usize,
            shortage: Option<Shortage>,
        } =>
            en: {
                let moves = match turn {
                    0 => format!(": {moves}"),
                    _ => format!(", keeping the game up to turn {turn}: {moves}, with {added} new"),
                };
                match shortage {
                    None => format!("Fewest moves{moves}. That is proved least."),
                    Some(shortage) => format!(
                        "Fewest moves found{moves}. It takes at least {at_least}; {} before \
                         more was proved.",
                        shortage.english()
                    ),
                }
            },
            fr: {
                let moves = fr::plural(*moves, "mouvement");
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
            };
        NeverLost =>
            en: "No turn put the goal out of reach.",
            fr: "Aucun coup n'a mis le but hors d'atteinte.";
        /// A review did not look at the turns after this one.
        ReviewStops { turn: usize } =>
            en: format!("The review stops {}, with the goal within reach.", at(*turn)),
            fr: format!("L'analyse s'arrête {}, où le but peut encore être atteint.", at_fr(*turn));
        /// The moves that would finish the game from this turn.
        WayOn { turn: usize, moves: Vec<String> } =>
            en: format!("The solver's way to finish {}: {}", after(*turn), moves.join(" ")),
            fr: format!("La suite que propose le solveur {}\u{a0}: {}", at_fr(*turn), moves.join(" "));
        TimeToStop { turn: usize } =>
            en: format!("The goal stood on the board {}: that was the time to stop.", at(*turn)),
            fr: format!("Le but était atteint {}\u{a0}: il fallait s'arrêter là.", at_fr(*turn));
        Better { turn: usize, first: String, rest: Vec<String> } =>
            en: {
                let kept = format!("{first} would have kept the win at turn {turn}");
                match rest[..] {
                    [] => format!("{kept}, and ended the game."),
                    _ => format!("{kept}. One way on: {}.", rest.join(", ")),
                }
            },
            fr: match rest[..] {
                [] => format!("Au coup {turn}, {first} gagnait aussitôt."),
                _ => format!(
                    "Au coup {turn}, {first} gagnait encore. Une suite possible\u{a0}: {}.",
                    rest.join(", ")
                ),
            };
        /// Each peg, with the turn since which it has stood alone.
        Stranded(pegs: Vec<(PlaceName, usize)>) =>
            en: format!(
                "Left stranded, with no neighbour for the rest of the game: {}. Clear one part \
                 of the board at a time, and leave no peg behind.",
                en::all_of(pegs.iter().map(|(peg, since)| format!("{peg} from {}", moment(*since))))
            ),
            fr: format!(
                "Boules isolées, sans voisine jusqu'à la fin de la partie\u{a0}: {}. Éliminez les \
                 boules secteur par secteur, afin de n'en laisser aucune isolée.",
                fr::all_of(pegs.iter().map(|(peg, since)| format!("{peg} depuis {}", moment_fr(*since))))
            );
        OtherBoard { board: Board, turn: usize } =>
            en: format!(
                "The record names no board, and {} has a solution {}. If that is the one, add \
                 `[Board \"{}\"]`.",
                board.english(),
                after(*turn),
                board.word()
            ),
            fr: format!(
                "La partie ne précise pas son plateau, et sur {} il existe une solution {}. Si \
                 c'est le bon, ajoutez `[Board \"{}\"]`.",
                board.french(),
                at_fr(*turn),
                board.word()
            );
        OtherBoardOpen { board: Board, shortage: Shortage } =>
            en: format!(
                "The record names no board, and {} before {} was settled.",
                shortage.english(),
                board.english()
            ),
            fr: format!(
                "La partie ne précise pas son plateau, et {} avant que {} soit examiné en entier.",
                shortage.french(),
                board.french()
            );
    }

    pub(crate) enum FinishesText {
        Holes { turn: usize, holes: Vec<PlaceName> } =>
            en: format!("In play {}, the last peg can stand on {}.", after(*turn), en::one_of(holes)),
            fr: format!(
                "Depuis {}, la dernière boule peut finir en {}.",
                moment_fr(*turn),
                fr::one_of(holes)
            );
        Nowhere { turn: usize } =>
            en: format!("No line of play {} leaves just one peg.", after(*turn)),
            fr: format!("Depuis {}, aucune suite de sauts ne laisse une seule boule.", moment_fr(*turn));
        Unsettled { holes: Vec<PlaceName>, shortage: Shortage } =>
            en: format!(
                "Whether the last peg can stand on {} is not known: {}.",
                en::one_of(holes),
                shortage.english()
            ),
            fr: format!(
                "On ne sait pas si la dernière boule peut finir en {}\u{a0}: {}.",
                fr::one_of(holes),
                shortage.french()
            );
        /// The `moves` are those of the whole game, with the turns up to `turn`.
        Length { hole: PlaceName, turn: usize, moves: usize, at_least: usize } =>
            en: format!(
                "{hole}: {}{}, {}.",
                en::plural(*moves, "move"),
                if *turn > 0 { " in all" } else { "" },
                match at_least == moves {
                    true => "proved least".into(),
                    false => format!("not proved least; it takes at least {at_least}"),
                }
            ),
            fr: format!(
                "{hole}\u{a0}: {}{}, {}.",
                fr::plural(*moves, "mouvement"),
                if *turn > 0 { " en tout" } else { "" },
                match at_least == moves {
                    true => "minimum prouvé".into(),
                    false => format!("minimum non prouvé\u{a0}; il en faut au moins {at_least}"),
                }
            );
    }

    pub(crate) enum HintMessage {
        Try(steps: String) =>
            en: "Try {steps}.",
            fr: "Essayez {steps}.";
        Solved =>
            en: "It is solved.",
            fr: "La partie est gagnée.";
        OutOfReach =>
            en: "The goal is out of reach.",
            fr: "Le but est hors d'atteinte.";
        NotFound(shortage: Shortage) =>
            en: format!("No way was found before {}.", shortage.english()),
            fr: format!("Aucune solution trouvée\u{a0}: {}.", shortage.french());
    }
}

/// What one pagoda count shows.
pub(crate) struct Comparison {
    pub(crate) worth: i16,
    pub(crate) needed: i16,
    /// The holes that it rules out for a last peg; none if the goal is a figure.
    pub(crate) finishes: Vec<PlaceName>,
}

impl English for Comparison {
    fn english(&self) -> String {
        let Self { worth, needed, finishes } = self;
        let at_least = if finishes.len() > 1 { "at least " } else { "" };
        format!("the pegs total {worth}, and {} needs {at_least}{needed}", end(finishes))
    }
}

impl French for Comparison {
    fn french(&self) -> String {
        let Self { worth, needed, finishes } = self;
        let at_least = if finishes.len() > 1 { "au moins " } else { "" };
        format!("les boules totalisent {worth}, et {} demande {at_least}{needed}", end_fr(finishes))
    }
}

fn end(finishes: &[PlaceName]) -> String {
    match finishes {
        [] => "the goal".into(),
        _ => format!("a last peg on {}", en::one_of(finishes)),
    }
}

fn end_fr(finishes: &[PlaceName]) -> String {
    match finishes {
        [] => "le but".into(),
        _ => format!("une dernière boule en {}", fr::one_of(finishes)),
    }
}

fn moment(turn: usize) -> String {
    if turn == 0 { "the start".into() } else { format!("turn {turn}") }
}

fn moment_fr(turn: usize) -> String {
    if turn == 0 { "le départ".into() } else { format!("le coup {turn}") }
}

fn after(turn: usize) -> String {
    if turn == 0 { "from the start".into() } else { format!("after turn {turn}") }
}

fn at(turn: usize) -> String {
    if turn == 0 { "at the start".into() } else { after(turn) }
}

fn at_fr(turn: usize) -> String {
    if turn == 0 { "au départ".into() } else { format!("après le coup {turn}") }
}
