//! The one table of diagnostics. It gives the codes, `lympold explain` and `docs/diagnostics.md`.
//!
//! A released code keeps its number, so new rows go at the end.

use super::messages::Origin;
use super::verdict::{Severity, Verdict};
use crate::message::{Language, Message};
use crate::notation::{Word, worded};

macro_rules! codes {
    ($($severity:ident, $verdict:ident {
        $($code:ident = $name:literal, $origin:ident, en: $english:literal, fr: $french:literal;)+
    })+) => {
        /// What a diagnostic is about. It displays, parses and serializes as its fixed name.
        ///
        /// ```
        /// use lympold::{Code, Language};
        ///
        /// let code: Code = "hole-occupied".parse()?;
        /// assert_eq!(code.rule(Language::French), "Une boule arrive dans un trou vide.");
        /// # Ok::<(), lympold::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[doc = $english] $code,)+)+
        }

        worded! { Code { $($($code = $name,)+)+ } }

        impl Code {
            /// How much a diagnostic with this code matters, unless `(sic)` has its turn stand.
            pub const fn severity(self) -> Severity {
                match self { $($(Self::$code => Severity::$severity,)+)+ }
            }

            /// The best verdict that a record with this diagnostic can have, short of `(sic)`.
            pub const fn verdict(self) -> Verdict {
                match self { $($(Self::$code => Verdict::$verdict,)+)+ }
            }

            /// The rule behind it.
            pub const fn rule(self, language: Language) -> &'static str {
                match language {
                    Language::English => match self { $($(Self::$code => $english,)+)+ },
                    Language::French => match self { $($(Self::$code => $french,)+)+ },
                }
            }

            /// Whose rule it is: the source's, or ours.
            pub fn origin(self, language: Language) -> String {
                match self { $($(Self::$code => Origin::$origin,)+)+ }.words(language)
            }

            /// A small file that has this diagnostic, for a [`Reader`](crate::Reader).
            pub const fn example(self) -> &'static [u8] {
                match self {
                    $($(Self::$code => include_bytes!(concat!("../../corpus/illegal/", $name, ".lym")),)+)+
                }
            }
        }
    };
}

impl Code {
    /// Every code.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as Word>::all()
    }

    /// Its fixed name, such as `own-half-stack`.
    pub fn name(self) -> &'static str {
        Self::WORDS[self as usize].1[0]
    }

    /// Whether it is about something that the canonical form will write differently.
    #[doc(hidden)]
    pub const fn alters_the_text(self) -> bool {
        use Code::{Encoding, Imported, Inferred, MisplacedTag, StrayText, TurnNumber};
        matches!(self, Inferred | TurnNumber | StrayText | Encoding | MisplacedTag | Imported)
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

codes! {
    Error, Illegal {
        GameOver = "game-over", Both,
            en: "No turn follows a win. We add the draw, when neither side could play any die.",
            fr: "Aucun coup ne suit une victoire. Nous ajoutons la partie nulle, quand aucun camp \
                ne peut plus jouer de dé.";
        WrongSide = "wrong-side", Ours,
            en: "The sides take turns. Red begins, unless the `First` tag or the first turn names \
                White.",
            fr: "Chaque camp joue à son tour. Rouge commence, sauf si la balise `First` ou le \
                premier coup désigne Blanc.";
        BadRoll = "bad-roll", Source,
            en: "A roll is three dice, each from 1 to 6. Under `two-and-six` one of them is a 6, \
                which may go unwritten.",
            fr: "Un jet compte trois dés, de 1 à 6. Avec `two-and-six`, l'un d'eux est un 6, \
                qu'on peut ne pas écrire.";
        WrongDirection = "wrong-direction", Source,
            en: "Men only move forward: Red from 1 towards 24, White from 24 towards 1.",
            fr: "Les jetons ne font qu'avancer\u{a0}: Rouge de 1 vers 24, Blanc de 24 vers 1.";
        WrongDistance = "wrong-distance", Both,
            en: "Each die moves one man by exactly its pips, and is played once. We let one man \
                take several dice, and give nothing extra for doublets or triplets.",
            fr: "Chaque dé fait avancer un jeton d'autant de cases, et ne se joue qu'une fois. \
                Nous laissons un même jeton jouer plusieurs dés, et un doublet ou un triplet ne \
                donne rien de plus.";
        NoMan = "no-man", Source,
            en: "A step starts from a place where the side has a man.",
            fr: "Un déplacement part d'un endroit où le camp a un jeton.";
        MustEnter = "must-enter", Source,
            en: "While a side has a man on the bar, none of its other men may move.",
            fr: "Tant qu'un camp a un jeton sur le bord, il ne peut en déplacer aucun autre.";
        NotHome = "not-home", Source,
            en: "A side bears off only while all its men in play are on its last six points.",
            fr: "Un camp ne sort ses jetons que s'ils sont tous sur ses six dernières cases.";
        Blocked = "blocked", Both,
            en: "No man lands on two or more enemy men, and the enemy's starting pile counts. We \
                take every stop on a man's way for a landing.",
            fr: "Aucun jeton ne s'arrête sur deux jetons adverses ou plus, pile de départ \
                comprise. Pour nous, chaque étape d'un jeton est un arrêt.";
        OwnHalfStack = "own-half-stack", Both,
            en: "Men pile up only in the far half of the board: 13 to 24 for Red, 12 to 1 for \
                White. We take every stop on a man's way for a landing.",
            fr: "Les jetons ne s'empilent que dans le camp adverse\u{a0}: de 13 à 24 pour Rouge, de 12 \
                à 1 pour Blanc. Pour nous, chaque étape d'un jeton est un arrêt.";
        OwnEntry = "own-entry", Source,
            en: "A man does not enter on a point that has a man of his own side, not even the \
                starting pile. The reading `Entry \"own\"` lifts this.",
            fr: "Un jeton ne rentre pas sur une case qu'occupe son propre camp, pas même sur la \
                pile de départ. L'interprétation `Entry \"own\"` lève cette règle.";
        FarthestFirst = "farthest-first", Both,
            en: "Once all are home, a die goes to the man farthest from the exit. We pass it to \
                the farthest who can play it, and let a die that is too large bear off only the \
                hindmost man. The reading `BearOff \"free\"` keeps only that last clause, and \
                `BearOff \"strict\"` never passes a die on.",
            fr: "Une fois les jetons regroupés, un dé revient au plus éloigné de la sortie. Nous \
                le donnons au plus éloigné qui peut le jouer, et un dé trop fort ne sort que le \
                dernier jeton. L'interprétation `BearOff \"free\"` ne garde que ce dernier \
                point, et `BearOff \"strict\"` ne donne jamais le dé à un autre.";
        DiceUnplayed = "dice-unplayed", Ours,
            en: "A turn goes on until no die that is left can be played, or until it has won. \
                Under `DiceUse \"most\"` it also uses as many dice as any play could. Under \
                `EarlyWin \"no\"` a win does not end it.",
            fr: "Un coup continue tant qu'un dé est jouable, sauf s'il a déjà gagné. Avec \
                `DiceUse \"most\"`, il doit en outre jouer le plus de dés possible. Avec \
                `EarlyWin \"no\"`, un gain ne l'arrête pas.";
        FalseHit = "false-hit", Notation,
            en: "A `*` stands only on a point that held a lone enemy man when the turn began.",
            fr: "Un `*` ne se met que sur une case qui portait un jeton adverse seul au début du \
                coup.";
        AmbiguousRoute = "ambiguous-route", Notation,
            en: "When every way to make the written steps hits on an unwritten point, and the \
                ways end in different positions, the record must name the point.",
            fr: "Quand tous les trajets possibles frappent sur une case non écrite, et qu'ils \
                mènent à des positions différentes, il faut nommer cette case.";
        NoSuchHole = "no-such-hole", Source,
            en: "A jump starts and ends on holes that the board has.",
            fr: "Un saut commence et finit dans des trous du plateau.";
        NotAJump = "not-a-jump", Source,
            en: "A peg jumps along a row or a column, over exactly one hole.",
            fr: "Une boule saute horizontalement ou verticalement, par-dessus un seul trou.";
        NoPeg = "no-peg", Source,
            en: "A jump starts from a hole with a peg in it.",
            fr: "Un saut part d'un trou garni d'une boule.";
        HoleOccupied = "hole-occupied", Source,
            en: "A peg lands in an empty hole.",
            fr: "Une boule arrive dans un trou vide.";
        NothingToJump = "nothing-to-jump", Source,
            en: "A peg moves only by jumping another peg, which is then removed.",
            fr: "Une boule ne se déplace qu'en sautant une autre boule, qui est alors retirée.";
        BadPosition = "bad-position", Ours,
            en: "A record starts from a position that the rules allow: 15 men a side, no point \
                shared, no pile where none can form, not both sides borne off; pegs only in \
                holes, one in each.",
            fr: "Une partie commence par une position que les règles permettent\u{a0}: 15 jetons par \
                camp, aucune case partagée, aucune pile là où l'on n'empile pas, au moins un \
                camp encore en jeu\u{a0}; des boules dans les seuls trous, une par trou.";
        WrongPosition = "wrong-position", Notation,
            en: "A checkpoint, `{position: ...}`, states the position that play has reached \
                there.",
            fr: "Une position annoncée, `{position: ...}`, est celle où en est la partie à cet \
                endroit.";
        WrongResult = "wrong-result", Notation,
            en: "The `Result` tag agrees with the last position. Only a game that has not ended \
                can be resigned, or drawn by agreement.",
            fr: "La balise `Result` s'accorde avec la dernière position. Seule une partie \
                inachevée peut être abandonnée, ou nulle par accord.";
    }
    Error, Incomplete {
        Illegible = "illegible", Notation,
            en: "A `?` stands for a die, a place or a play that could not be read. Replay stops \
                there, and `lympold repair` can fill it.",
            fr: "Un `?` remplace un dé, une case ou un coup qu'on n'a pas pu lire. La suite n'est \
                pas rejouée, et `lympold repair` peut combler la lacune.";
    }
    Error, Unreadable {
        Syntax = "syntax", Notation,
            en: "All of a record's text is a tag, a turn, a comment or a variation. An error ends \
                its line of play, and the turns before it are judged.",
            fr: "Tout le texte d'une partie est fait de balises, de coups, de commentaires et de \
                variantes. Une erreur arrête sa ligne de jeu, dont les coups précédents sont \
                vérifiés.";
        BadTag = "bad-tag", Notation,
            en: "A known tag has one of its own values and belongs to the record's game, and no \
                tag is given twice with different values. An unknown tag has its value in quotes.",
            fr: "Une balise connue a l'une de ses valeurs et appartient au jeu de la partie, et \
                aucune balise n'est donnée deux fois avec des valeurs différentes. Une balise \
                inconnue a sa valeur entre guillemets.";
        Unsupported = "unsupported", Notation,
            en: "This release reads versions 1 to 3 of the notation, and the games `anglicorum` and \
                `solitaire`.",
            fr: "Ce programme lit les versions 1 à 3 de la notation, et les jeux `anglicorum` et \
                `solitaire`.";
        AmbiguousNotation = "ambiguous-notation", Notation,
            en: "A missing tag is inferred only when one value fits best. Otherwise the record, \
                or `--tag`, must give it.",
            fr: "Une balise absente n'est déduite que si une valeur convient mieux que les \
                autres. Sinon, c'est à la partie, ou à `--tag`, de la donner.";
        NoRecord = "no-record", Notation,
            en: "A file holds at least one tag or turn.",
            fr: "Un fichier contient au moins une balise ou un coup.";
        Limit = "limit", Notation,
            en: "A record has at most 4 MiB of text, and its variations nest at most 64 deep.",
            fr: "Une partie compte au plus 4 Mio de texte, et 64 niveaux de variantes.";
    }
    Warning, Legal {
        UnmarkedHit = "unmarked-hit", Notation,
            en: "A hit is marked with a `*` after its point.",
            fr: "Une frappe se note par un `*` après sa case.";
        TurnNumber = "turn-number", Notation,
            en: "Turns are numbered from 1, and every turn of either side counts. A wrong number \
                often means that a turn was dropped.",
            fr: "Les coups sont numérotés à partir de 1, en comptant ceux des deux camps. Un \
                numéro faux trahit souvent un coup oublié.";
        UnknownTag = "unknown-tag", Notation,
            en: "An unknown tag is kept and has no effect. One that is nearly a known tag is \
                probably misspelt; start its name with `X-` if it is not. A `Sketch` has no \
                effect either in a record with a game.",
            fr: "Une balise inconnue est conservée, sans effet. Si elle ressemble à une balise \
                connue, c'est sans doute une faute de frappe\u{a0}; sinon, faites commencer son nom \
                par `X-`. La balise `Sketch` est de même sans effet dans une partie jouée.";
        StrayText = "stray-text", Notation,
            en: "A title above the first turn, or a closing `etc.`, is kept as a comment.",
            fr: "Un titre au-dessus du premier coup, ou un `etc.` final, devient un commentaire.";
        Encoding = "encoding", Notation,
            en: "Files are UTF-8 or UTF-16. The encoding of any other is guessed, which \
                may give the wrong accented letters.",
            fr: "Les fichiers sont en UTF-8 ou en UTF-16. L'encodage de tout autre est \
                deviné, ce qui peut fausser les lettres accentuées.";
    }
    Note, Legal {
        Inferred = "inferred", Notation,
            en: "A missing `Game`, `Points`, `Holes`, `Board`, `Problem` or `Start` tag is worked \
                out from the rest of the record.",
            fr: "Une balise `Game`, `Points`, `Holes`, `Board`, `Problem` ou `Start` absente est \
                déduite du reste de la partie.";
    }
    Warning, Legal {
        MisplacedTag = "misplaced-tag", Notation,
            en: "Tags stand above the turns that they are about. One that stands under them \
                begins the next record.",
            fr: "Les balises se placent au-dessus des coups qu'elles concernent. Celle qui les \
                suit commence la partie suivante.";
        UnknownMark = "unknown-mark", Notation,
            en: "Only `{diagram}`, `{diagram: ...}`, `{position: ...}`, `{arrow: ...}` and \
                `{highlight: ...}` have a meaning. A comment that is nearly one of them is \
                probably misspelt.",
            fr: "Seuls `{diagram}`, `{diagram: ...}`, `{position: ...}`, `{arrow: ...}` et \
                `{highlight: ...}` ont un sens. Un commentaire qui leur ressemble est sans doute \
                mal écrit.";
    }
    Note, Legal {
        Imported = "imported", Notation,
            en: "A text that is not in the notation is read in the way that fits the rules best. \
                The note says how, and `fmt` prints it in the notation. What is set aside and could \
                matter gets a warning, which quotes it.",
            fr: "Un texte qui n'est pas dans la notation est lu de la façon qui s'accorde le mieux \
                avec les règles. La note dit laquelle, et `fmt` l'écrit dans la notation. Ce qui est \
                laissé de côté et pourrait compter reçoit un avertissement, qui le cite.";
    }
    Warning, Legal {
        NeedlessSic = "needless-sic", Notation,
            en: "`(sic)` after a turn says that it was illegal and stood: the men move as written, \
                and the broken rule is only a warning. After a legal turn it has no effect.",
            fr: "`(sic)` après un coup dit qu'il était illégal et a été maintenu\u{a0}: les jetons \
                sont déplacés tels quels, et la règle enfreinte n'est qu'un avertissement. Après \
                un coup légal, il est sans effet.";
        TurnInComment = "turn-in-comment", Notation,
            en: "A turn inside a comment is not played. If it is the very turn that is due next, the \
                comment has probably swallowed it.",
            fr: "Un coup écrit dans un commentaire n'est pas joué. Si c'est justement le coup \
                attendu, le commentaire l'a sans doute avalé.";
    }
    Error, Unreadable {
        TurnInRemark = "turn-in-remark", Notation,
            en: "A `;` parts turns, and also opens a remark. A remark that holds a turn could be \
                either, so it must go between braces.",
            fr: "Un `;` sépare les coups, et ouvre aussi une remarque. Celle qui contient un coup \
                est ambiguë, et doit donc se mettre entre accolades.";
    }
}
