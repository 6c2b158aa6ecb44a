//! How a paste of solitaire was read, or why it was not.

use super::template::Form;
use crate::message::{en, fr, messages, quoted};
use crate::rules::solitaire::Board;

messages! {
    /// How an author names holes. `first` is the number that he counts from.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) enum Names {
        Squares(first: i32) =>
            en: "in squares with rows from {first}",
            fr: "en cases dont les rangées partent de {first}";
        Digits(first: i32) =>
            en: "in two digits, for the row and the column from {first}",
            fr: "en deux chiffres, pour la rangée et la colonne à partir de {first}";
        Counted(board: Board, first: i32) =>
            en: format!("in numbers from {first} over {}", board.english()),
            fr: format!("en numéros à partir de {first} sur {}", board.french());
        Grid(width: i32, first: i32) =>
            en: "in numbers from {first} over a grid {width} wide",
            fr: "en numéros à partir de {first} sur une grille de {width} colonnes";
        Pairs(first: i32) =>
            en: match first {
                ..0 => "in rows and columns from the centre".to_owned(),
                _ => format!("in rows and columns from {first}"),
            },
            fr: match first {
                ..0 => "en rangées et colonnes comptées depuis le centre".to_owned(),
                _ => format!("en rangées et colonnes à partir de {first}"),
            };
        MirroredLetters =>
            en: "in letters with `x` at the centre",
            fr: "en lettres avec `x` au centre";
        Alphabet(board: Board) =>
            en: format!("in letters from `a` over {}", board.english()),
            fr: format!("en lettres à partir de `a` sur {}", board.french());
        Key(board: Option<Board>) =>
            en: "in the names that its picture gives",
            fr: "avec les noms que donne son dessin";
    }

    #[derive(Clone, Copy, Debug)]
    pub(super) enum Parts {
        Ends =>
            en: "from one hole to another",
            fr: "d'un trou à un autre";
        LandingFirst =>
            en: "with the landing first",
            fr: "dont l'arrivée est écrite en premier";
        WithMiddle =>
            en: "with the hole that is jumped",
            fr: "avec le trou sauté";
        Direction =>
            en: "as a hole and a direction",
            fr: "donnés par un trou et une direction";
    }

    #[derive(Clone, Debug)]
    pub(super) enum How {
        /// With the first move as the author writes it, and as we do.
        Jumps(parts: Parts, names: Names, theirs: String, ours: String) =>
            en: format!(
                "read as jumps {}, {}, so {} is `{ours}`",
                parts.english(), names.english(), quoted(theirs)
            ),
            fr: format!(
                "lu comme des sauts {}, {}, où {} vaut `{ours}`",
                parts.french(), names.french(), quoted(theirs)
            );
        /// The same, where he writes it as we do.
        OurJumps(parts: Parts, names: Names) =>
            en: format!("read as jumps {}, {}", parts.english(), names.english()),
            fr: format!("lu comme des sauts {}, {}", parts.french(), names.french());
        Pictures(count: usize, peg: String) =>
            en: format!(
                "read as {} of the board, with {} for a peg",
                en::plural(*count, "picture"), quoted(peg)
            ),
            fr: format!(
                "lu comme {} du plateau, où {} est une boule",
                fr::plural(*count, "dessin"), quoted(peg)
            );
    }

    #[derive(Clone, Debug)]
    pub(super) enum Refused {
        TwoGames(one: Names, other: Names) =>
            en: match one == other {
                true => format!("these jumps, {}, give two different games", one.english()),
                false => format!("these jumps give one game {}, and another {}", one.english(), other.english()),
            },
            fr: match one == other {
                true => format!("ces sauts, {}, donnent deux parties différentes", one.french()),
                false => format!("ces sauts donnent une partie {}, et une autre {}", one.french(), other.french()),
            };
        NoFit =>
            en: "however the holes are named, most of these moves are no jumps on the French or the English board",
            fr: "quelle que soit la façon de nommer les trous, la plupart de ces coups ne sont pas des sauts sur le plateau français ou anglais";
        SideBySide =>
            en: "this column begins another game, so these are several games side by side",
            fr: "cette colonne commence une autre partie\u{a0}: ce sont plusieurs parties côte à côte";
        RowsFromBelow =>
            en: "these jumps fit the picture only if its rows are counted from the bottom",
            fr: "ces sauts ne vont avec le dessin que si l'on compte ses rangées depuis le bas";
        BrokenPicture =>
            en: "this looks like a picture of a board, but cannot be read as one",
            fr: "ceci ressemble au dessin d'un plateau, mais ne se lit pas comme tel";
        PictureDoesNotFollow =>
            en: "no move leads to this board from the one before",
            fr: "aucun coup ne mène du plateau précédent à celui-ci";
    }

    #[derive(Clone, Debug)]
    pub(super) enum Help {
        AddTag =>
            en: "add `[Holes \"row-column\"]` if rows and columns count from 1, a `Board` tag, \
                 or a `Start` tag such as `[Start \"all but d4\"]`",
            fr: "ajoutez `[Holes \"row-column\"]` si rangées et colonnes partent de 1, une balise `Board`, \
                 ou une balise `Start` comme `[Start \"all but d4\"]`";
        TagChess =>
            en: "if that is meant, add `[Holes \"chess\"]` or number the rows of the picture",
            fr: "si c'est le cas, ajoutez `[Holes \"chess\"]` ou numérotez les rangées du dessin";
        Triangle =>
            en: "no number is over 15, so this may be a game on the triangle, which is not known",
            fr: "aucun numéro ne dépasse 15\u{a0}: c'est peut-être une partie sur le triangle, qui n'est pas connu";
        OneBelowTheOther =>
            en: "give them one below the other, with `[Game \"solitaire\"]` above each",
            fr: "donnez-les l'une sous l'autre, avec `[Game \"solitaire\"]` au-dessus de chacune";
        OtherBoard =>
            en: "it may be a game on another board, such as 5×5, or in a code of its author's, or another game",
            fr: "c'est peut-être une partie sur un autre plateau, comme le 5×5, ou dans un code propre à son auteur, ou un autre jeu";
        DrawBoard =>
            en: "a board has seven rows, one sign for a peg and one for an empty hole",
            fr: "un plateau a sept rangées, un signe pour les boules et un pour les trous vides";
        PasteOneBoard =>
            en: "give one board, a start and a goal, or the board after every move",
            fr: "donnez un seul plateau, un départ et un but, ou le plateau après chaque coup";
    }
}

impl Names {
    /// The board, if the names are those of one alone.
    pub(super) const fn board(self) -> Option<Board> {
        match self {
            Self::Counted(board, _) | Self::Alphabet(board) => Some(board),
            Self::Key(board) => board,
            _ => None,
        }
    }
}

impl Parts {
    pub(super) const fn of(form: Form, is_landing_first: bool) -> Self {
        match form {
            _ if is_landing_first => Self::LandingFirst,
            Form::Ends | Form::InterleavedEnds => Self::Ends,
            Form::WithMiddle | Form::MiddleFirst => Self::WithMiddle,
            Form::Direction | Form::DirectionFirst | Form::Code | Form::Vector => Self::Direction,
        }
    }
}
