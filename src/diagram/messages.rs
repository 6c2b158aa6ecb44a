//! The words of diagrams: on the board, around it, on a page and for screen readers.

use crate::diagnostic::Branch;
use crate::message::{English, French, en, fr, messages};
use crate::notation::{PlaceName, Word};
use crate::rules::Game;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::solitaire::Problem;

messages! {
    /// A word or a few, to stand on a board, in a legend or in a heading.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Label {
        Side(side: Side) => en: side.english(), fr: side.french();
        /// The letter that stands for a side's man.
        Man(side: Side) =>
            en: if *side == Side::Red { "R" } else { "W" },
            fr: if *side == Side::Red { "R" } else { "B" };
        Bar => en: "bar", fr: "bord";
        Off => en: "off", fr: "sortis";
        JustMoved => en: "just moved", fr: "jeton joué";
        PointLeft => en: "left", fr: "case quittée";
        Hit => en: "hit", fr: "frappe";
        Peg => en: "peg", fr: "boule";
        EmptyHole => en: "hole", fr: "trou";
        HoleLeft => en: "left", fr: "départ";
        PegTaken => en: "taken", fr: "prise";
        PegLanded => en: "landed", fr: "arrivée";
        Arrows => en: "Arrows", fr: "Flèches";
        Highlighted => en: "Highlighted", fr: "En évidence";
        Holes => en: "Holes", fr: "Trous";
        Goal => en: "Goal", fr: "But";
        Player => en: "Player", fr: "Joueur";
        Date => en: "Date", fr: "Date";
        Source => en: "Source", fr: "Source";
        Game(game: Game) => en: game_name(*game), fr: game_name(*game);
        Problem(problem: Problem) => en: problem_name(*problem), fr: problem_name(*problem);
        /// The position that a line starts from, after this many turns.
        Start(turns: usize) =>
            en: if *turns == 0 { "Start".into() } else { format!("After turn {turns}") },
            fr: if *turns == 0 { "Départ".into() } else { format!("Après le coup {turns}") };
        Record(number: u64) => en: "Record {number}", fr: "Partie {number}";
        Sketch => en: "Sketch", fr: "Croquis";
        Sketches(count: usize) => en: "{count} sketches", fr: "{count} croquis";
    }

    /// A sentence on how the game stands.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Standing {
        ToPlay(side: Side) =>
            en: "{side} to play.",
            fr: format!("À {} de jouer.", side.french());
        Won(winner: Side, win: Win) =>
            en: match win {
                Win::BearOff => format!("{winner} wins by bearing off."),
                Win::Lympolding => format!("{winner} wins by lympolding."),
                Win::Lurching => format!("{winner} wins by lurching."),
                Win::Resignation => format!("{winner} wins by resignation."),
            },
            fr: format!("{} gagne {}.", winner.french(), win.french());
        Lympolded { loser: Side, first: PlaceName, last: PlaceName } =>
            en: "{loser} is lympolded: he has a man to enter, and his own men fill {first}-{last}.",
            fr: format!(
                "{} est lympoldé\u{a0}: il doit rentrer un jeton, et les siens occupent les cases \
                 {first} à {last}.",
                loser.french()
            );
        ShutOut { loser: Side, first: PlaceName, last: PlaceName } =>
            en: "{loser} is lympolded: he has a man to enter, and {first}-{last} are all closed to him.",
            fr: format!(
                "{} est lympoldé\u{a0}: il doit rentrer un jeton, et les cases {first} à {last} \
                 lui sont toutes fermées.",
                loser.french()
            );
        Drawn =>
            en: "The game is drawn: neither side can play any die.",
            fr: "Partie nulle\u{a0}: aucun camp ne peut plus jouer.";
        DrawnByAgreement =>
            en: "The game is drawn by agreement.",
            fr: "Partie nulle d'un commun accord.";
        Pegs(pegs: usize) =>
            en: format!("{}.", en::plural(*pegs, "peg")),
            fr: format!("{}.", fr::plural(*pegs, "boule"));
        Solved { pegs: usize } =>
            en: format!("Solved: {}.", en::plural(*pegs, "peg")),
            fr: format!("Partie gagnée\u{a0}: {}.", fr::plural(*pegs, "boule"));
        Stuck { pegs: usize } =>
            en: format!("Stuck: {}.", en::plural(*pegs, "peg")),
            fr: format!("Partie perdue\u{a0}: {}.", fr::plural(*pegs, "boule"));
    }

    /// What kind of thing stops a line of play.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Headline {
        IllegalTurn => en: "Illegal turn", fr: "Coup illégal";
        IllegibleTurn => en: "Illegible turn", fr: "Coup illisible";
        NotPlayed => en: "Not played", fr: "Coup non joué";
        WrongCheckpoint => en: "Wrong checkpoint", fr: "Position annoncée erronée";
        WrongResult => en: "Wrong result", fr: "Résultat erroné";
        Unreadable => en: "Unreadable from here on", fr: "La suite est illisible";
        /// The line itself goes on past it.
        UnreadableVariation =>
            en: "An earlier variation is unreadable",
            fr: "Une variante antérieure est illisible";
    }

    /// A sentence on where men or pegs stand, for a screen reader.
    #[derive(Clone, Debug)]
    pub(crate) enum Whereabouts {
        Men(side: Side, piles: Vec<Pile>) =>
            en: format!("{side}: {}.", with_commas(piles, Pile::english)),
            fr: format!("{}\u{a0}: {}.", side.french(), with_commas(piles, Pile::french));
        Pegs(holes: Vec<PlaceName>) =>
            en: format!("Pegs: {}.", with_commas(holes, PlaceName::to_string)),
            fr: format!("Boules\u{a0}: {}.", with_commas(holes, PlaceName::to_string));
        Nowhere => en: "The board is empty.", fr: "Le plateau est vide.";
    }

    /// So many men in one place.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Pile {
        OnTheBar(men: u8) => en: "{men} on the bar", fr: "{men} sur le bord";
        On(men: u8, point: PlaceName) => en: "{men} on {point}", fr: "{men} en {point}";
        Off(men: u8) => en: "{men} off", fr: "{men} hors du tablier";
    }

    /// What stands on a place that can be clicked.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Contents {
        Nothing => en: "empty", fr: "vide";
        Men(side: Side, men: u8) =>
            en: format!("{men} {} {}", side.word(), if *men == 1 { "man" } else { "men" }),
            fr: fr::plural(*men, if *side == Side::Red { "jeton rouge" } else { "jeton blanc" });
        Peg => en: "peg", fr: "boule";
    }

    /// A side's own place beside the board.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Edge {
        Bar(side: Side) => en: "{side}'s bar", fr: format!("bord de {}", side.french());
        Off(side: Side) =>
            en: "{side}'s men borne off",
            fr: format!("jetons sortis de {}", side.french());
    }

    /// A heading or the name of a button, on a web page.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum PageLabel {
        Contents => en: "Contents", fr: "Sommaire";
        Records(count: usize) => en: en::plural(*count, "record"), fr: fr::plural(*count, "partie");
        Moves => en: "Moves", fr: "Coups";
        Diagrams => en: "Diagrams", fr: "Diagrammes";
        FirstPosition => en: "First position", fr: "Début";
        PreviousTurn => en: "Previous turn", fr: "Coup précédent";
        NextTurn => en: "Next turn", fr: "Coup suivant";
        LastPosition => en: "Last position", fr: "Fin";
        PreviousDiagram => en: "Previous diagram", fr: "Diagramme précédent";
        NextDiagram => en: "Next diagram", fr: "Diagramme suivant";
        MainLine => en: "Back to the main line", fr: "Revenir à la ligne principale";
        /// The way out of a variation that parts from another.
        LeaveVariation => en: "Leave this variation", fr: "Quitter cette variante";
        Warning => en: "Warning", fr: "Avertissement";
        WarningOnLine(line: u64) => en: "Warning, line {line}", fr: "Avertissement, ligne {line}";
        NotDrawn => en: "No position to draw", fr: "Aucune position à dessiner";
        Line(line: u64) => en: "see line {line}", fr: "voir la ligne {line}";
    }

    /// A sentence on a web page.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum PageNote {
        OnePegAnywhere =>
            en: "Goal: one peg anywhere.",
            fr: "But\u{a0}: une seule boule, n'importe où.";
        NoSuchTurn { turn: usize, turns: usize } =>
            en: format!("There is no turn {turn}: this record has {}.", en::plural(*turns, "turn")),
            fr: format!(
                "Il n'y a pas de coup {turn}\u{a0}: cette partie compte {}.",
                fr::plural(*turns, "coup")
            );
        MoreWarnings(count: usize) =>
            en: format!("Not listed: {}.", en::plural(*count, "more warning")),
            fr: format!("La liste omet {}.", fr::plural(*count, "autre avertissement"));
        TurnKeys =>
            en: "Keys: ← and → for turns, Home and End.",
            fr: "Touches\u{a0}: ← et → pour les coups, Début et Fin.";
        DiagramKeys =>
            en: "With Shift, ← and → go from diagram to diagram.",
            fr: "Avec Maj, ← et → passent d'un diagramme à l'autre.";
    }

    /// A picture or a page has reached its limit.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Overflow {
        /// This sentence stands in the document, in place of the rest.
        CutShort(limit: usize) =>
            en: format!(
                "The rest is left out: a picture or a page holds at most {}.",
                Bytes(*limit).english()
            ),
            fr: format!(
                "La suite est omise\u{a0}: une image ou une page est limitée à {}.",
                Bytes(*limit).french()
            );
        Refused(limit: usize) =>
            en: format!(
                "too much to draw: a picture or a page holds at most {}",
                Bytes(*limit).english()
            ),
            fr: format!(
                "dessin trop volumineux\u{a0}: une image ou une page est limitée à {}",
                Bytes(*limit).french()
            );
    }

    /// What goes wrong with a PNG or a PDF.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum PrintMessage {
        #[cfg_attr(feature = "print", expect(dead_code))]
        NotBuilt =>
            en: "PNG and PDF need the `print` feature, which this build lacks",
            fr: "PNG et PDF demandent l'option de compilation `print`, qui manque ici";
        /// The numbers are the most pixels that a PNG may have along a side, and in all.
        #[cfg_attr(not(feature = "print"), expect(dead_code))]
        TooManyPixels { side: u32, millions: u32 } =>
            en: "too much to draw: a PNG has at most {millions} million pixels, and {side} a side",
            fr: "trop à dessiner\u{a0}: un PNG est limité à {millions} millions de pixels, et à \
                 {side} de côté";
        /// The fault lies in this crate, or in one that it uses.
        #[cfg_attr(not(feature = "print"), expect(dead_code))]
        Failed(cause: String) =>
            en: "a fault in lympold stops the drawing: {cause}",
            fr: "un défaut de lympold empêche le dessin\u{a0}: {cause}";
        Missing(characters: Vec<char>) =>
            en: format!(
                "PNG and PDF show \u{fffd} for {} that they cannot set: {}; SVG and HTML show all text",
                en::plural(characters.len(), "character"),
                with_code_points(characters),
            ),
            fr: format!(
                "PNG et PDF affichent \u{fffd} pour {} qu'ils ne savent pas composer\u{a0}: {}\u{a0}; \
                 SVG et HTML affichent tout le texte",
                fr::plural(characters.len(), "caractère"),
                with_code_points(characters),
            );
    }
}

#[cfg(feature = "print")]
impl PrintMessage {
    pub(crate) fn failed(cause: impl std::fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }
}

/// `Variation 3b` is the second that replaces turn 3, and `3b.4a` the first that replaces its turn 4.
#[derive(Clone, Copy, Debug)]
pub(super) struct VariationName<'a>(pub(super) &'a [Branch]);

impl VariationName<'_> {
    fn code(self) -> String {
        self.0.iter().map(Branch::to_string).collect::<Vec<_>>().join(".")
    }
}

impl English for VariationName<'_> {
    fn english(&self) -> String {
        format!("Variation {}", self.code())
    }
}

impl French for VariationName<'_> {
    fn french(&self) -> String {
        format!("Variante {}", self.code())
    }
}

/// A size, which is given in megabytes if that is exact.
struct Bytes(usize);

impl Bytes {
    fn megabytes(&self) -> Option<usize> {
        self.0.is_multiple_of(1_000_000).then_some(self.0 / 1_000_000)
    }
}

impl English for Bytes {
    fn english(&self) -> String {
        self.megabytes().map_or_else(|| en::plural(self.0, "byte"), |count| format!("{count} MB"))
    }
}

impl French for Bytes {
    fn french(&self) -> String {
        let in_megabytes = |count| format!("{count}\u{a0}Mo");
        self.megabytes().map_or_else(|| fr::plural(self.0, "octet"), in_megabytes)
    }
}

/// The games have the same names in either language.
const fn game_name(game: Game) -> &'static str {
    match game {
        Game::Anglicorum => "Ludus Anglicorum",
        Game::Solitaire => "Solitaire",
    }
}

/// The problems have French names in either language.
const fn problem_name(problem: Problem) -> &'static str {
    match problem {
        Problem::Croix => "La Croix",
        Problem::Octogone => "L'Octogone",
        Problem::Triolet => "Le Triolet",
        Problem::Lecteur => "Le Lecteur et ses auditeurs",
    }
}

/// Lists items as `a, b, c`.
fn with_commas<T>(items: &[T], words: impl Fn(&T) -> String) -> String {
    items.iter().map(words).collect::<Vec<_>>().join(", ")
}

/// Lists the first few characters as `棋 (U+68CB)`.
fn with_code_points(characters: &[char]) -> String {
    const MOST: usize = 10;
    let name = |&character: &char| format!("{character} (U+{:04X})", u32::from(character));
    let names = with_commas(&characters[..characters.len().min(MOST)], name);
    names + if characters.len() > MOST { ", ..." } else { "" }
}
