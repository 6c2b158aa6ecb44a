//! How a text that is not in the notation was read, or why it was not.

use crate::message::{English, French, en, fr, messages, quoted};
use crate::notation::Span;
use crate::rules::solitaire::Board;

#[derive(Clone, Debug)]
pub(crate) struct How {
    pub(crate) jumps: Option<Jumps>,
    pub(crate) pictures: Option<Pictures>,
}

impl English for How {
    fn english(&self) -> String {
        let jumps = self.jumps.as_ref().map(|Jumps { names, parts, first: (theirs, ours) }| {
            let parts = match parts {
                Parts::Ends => "from one hole to another",
                Parts::LandingFirst => "with the landing first",
                Parts::WithMiddle => "with the hole that is jumped",
                Parts::Direction => "as a hole and a direction",
            };
            let sample = if theirs == ours {
                String::new()
            } else {
                format!(", so {} is `{ours}`", quoted(theirs))
            };
            format!("jumps {parts}, {}{sample}", names.english())
        });
        let pictures = self.pictures.as_ref().map(|Pictures { count, peg, .. }| {
            format!(
                "{} of the board, with {} for a peg",
                en::plural(*count, "picture"),
                quoted(peg)
            )
        });
        format!("read as {}", jumps.into_iter().chain(pictures).collect::<Vec<_>>().join("; and "))
    }
}

impl French for How {
    fn french(&self) -> String {
        let jumps = self.jumps.as_ref().map(|Jumps { names, parts, first: (theirs, ours) }| {
            let parts = match parts {
                Parts::Ends => "d'un trou à un autre",
                Parts::LandingFirst => "dont l'arrivée est écrite en premier",
                Parts::WithMiddle => "avec le trou sauté",
                Parts::Direction => "donnés par un trou et une direction",
            };
            let sample = if theirs == ours {
                String::new()
            } else {
                format!(", où {} vaut `{ours}`", quoted(theirs))
            };
            format!("des sauts {parts}, {}{sample}", names.french())
        });
        let pictures = self.pictures.as_ref().map(|Pictures { count, peg, .. }| {
            format!("{} du plateau, où {} est une boule", fr::plural(*count, "dessin"), quoted(peg))
        });
        format!(
            "lu comme {}",
            jumps.into_iter().chain(pictures).collect::<Vec<_>>().join("\u{a0}; et ")
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Jumps {
    pub(crate) names: Names,
    pub(crate) parts: Parts,
    /// The first move, as the author writes it and as we do.
    pub(crate) first: (String, String),
}

/// How the author names holes. `first` is the number that he counts from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Names {
    Squares { first: i32 },
    Counted { board: Board, first: i32 },
    Grid { width: i32, first: i32 },
    Pairs { first: i32 },
    MirroredLetters,
    Alphabet(Board),
    Key,
}

impl English for Names {
    fn english(&self) -> String {
        match *self {
            Self::Squares { first } => format!("in squares with rows from {first}"),
            Self::Counted { board, first } => {
                format!("in numbers from {first} over {}", board.english())
            }
            Self::Grid { width, first } => {
                format!("in numbers from {first} over a grid {width} wide")
            }
            Self::Pairs { first: ..0 } => "in rows and columns from the centre".into(),
            Self::Pairs { first } => format!("in rows and columns from {first}"),
            Self::MirroredLetters => "in letters with `x` at the centre".into(),
            Self::Alphabet(board) => format!("in letters from `a` over {}", board.english()),
            Self::Key => "in the names that its picture gives".into(),
        }
    }
}

impl French for Names {
    fn french(&self) -> String {
        match *self {
            Self::Squares { first } => format!("en cases dont les rangées partent de {first}"),
            Self::Counted { board, first } => {
                format!("en numéros à partir de {first} sur {}", board.french())
            }
            Self::Grid { width, first } => {
                format!("en numéros à partir de {first} sur une grille de {width} colonnes")
            }
            Self::Pairs { first: ..0 } => "en rangées et colonnes comptées depuis le centre".into(),
            Self::Pairs { first } => format!("en rangées et colonnes à partir de {first}"),
            Self::MirroredLetters => "en lettres avec `x` au centre".into(),
            Self::Alphabet(board) => format!("en lettres à partir de `a` sur {}", board.french()),
            Self::Key => "avec les noms que donne son dessin".into(),
        }
    }
}

/// What he writes of a jump.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parts {
    Ends,
    LandingFirst,
    WithMiddle,
    Direction,
}

#[derive(Clone, Debug)]
pub(crate) struct Pictures {
    pub(crate) count: usize,
    pub(crate) first: Span,
    /// The sign of a peg.
    pub(crate) peg: String,
}

/// A `Start` or a `Goal` that is a picture.
#[derive(Clone, Debug)]
pub(crate) struct DrawnTag {
    pub(crate) tag: &'static str,
    pub(crate) peg: String,
}

impl English for DrawnTag {
    fn english(&self) -> String {
        format!("the {} is read as a picture, with {} for a peg", self.tag, quoted(&self.peg))
    }
}

impl French for DrawnTag {
    fn french(&self) -> String {
        format!(
            "la balise {} est lue comme un dessin, où {} est une boule",
            self.tag,
            quoted(&self.peg)
        )
    }
}

messages! {
    #[derive(Clone, Debug)]
    pub(crate) enum Refused {
        Unexplained(text: String) =>
            en: format!("{} may be part of a jump, but cannot be read as one", quoted(text)),
            fr: format!(
                "{} fait peut-être partie d'un saut, mais ne se lit pas comme tel",
                quoted(text)
            );
        TwoReadings(names: [Names; 2]) =>
            en: match names.map(|names| names.english()) {
                [one, other] if one == other => {
                    format!("these jumps, {one}, give two different games")
                }
                [one, other] => format!("these jumps give one game {one}, and another {other}"),
            },
            fr: match names.map(|names| names.french()) {
                [one, other] if one == other => {
                    format!("ces sauts, {one}, donnent deux parties différentes")
                }
                [one, other] => format!("ces sauts donnent une partie {one}, et une autre {other}"),
            };
        BrokenPicture =>
            en: "this looks like a picture of a board, but cannot be read as one",
            fr: "ceci ressemble au dessin d'un plateau, mais ne se lit pas comme tel";
        PictureDoesNotFollow =>
            en: "no move leads to this board from the one before",
            fr: "aucun coup ne mène du plateau précédent à celui-ci";
    }
}

messages! {
    #[derive(Clone, Debug)]
    pub(crate) enum ImportHelp {
        Format =>
            en: "`lympold fmt` prints it in the notation",
            fr: "`lympold fmt` l'écrit dans la notation";
        MendOrRemove =>
            en: "write it as the other jumps are written, or take it out",
            fr: "écrivez-le comme les autres sauts, ou retirez-le";
        AddTag(decider: Decider) =>
            en: format!("add {}", decider.english()),
            fr: format!("ajoutez {}", decider.french());
        DrawBoard =>
            en: "a board has seven rows, one sign for a peg and one for an empty hole",
            fr: "un plateau a sept rangées, un signe pour les boules et un pour les trous vides";
        PasteOneBoard =>
            en: "give one board, a start and a goal, or the board after every move",
            fr: "donnez un seul plateau, un départ et un but, ou le plateau après chaque coup";
    }
}

messages! {
    /// The tag that would tell two readings apart.
    #[derive(Clone, Debug)]
    pub(crate) enum Decider {
        /// With the values that ask for one of them.
        Holes(values: Vec<&'static str>) =>
            en: format!(
                "{}, or a `Start` tag such as `[Start \"all but d4\"]`",
                en::one_of(values.iter().map(holes_tag))
            ),
            fr: format!(
                "{}, ou une balise `Start` comme `[Start \"all but d4\"]`",
                fr::one_of(values.iter().map(holes_tag))
            );
        Board =>
            en: "`[Board \"french\"]` or `[Board \"english\"]`",
            fr: "`[Board \"french\"]` ou `[Board \"english\"]`";
        Start =>
            en: "a `Start` tag, such as `[Start \"all but d4\"]`",
            fr: "une balise `Start`, comme `[Start \"all but d4\"]`";
    }
}

fn holes_tag(value: &&str) -> String {
    format!("`[Holes \"{value}\"]`")
}
