//! What is said of text that is not the notation. A `String` here is a piece of the record.

use super::RECORD_LIMIT;
use super::parse::DEEPEST_VARIATION;
use crate::message::{messages, quoted};

/// What a bracket opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Comment,
    Variation,
    /// A parenthesis that only groups.
    Group,
}

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum SyntaxMessage {
        Expected(expected: Expected, found: Found) =>
            en: format!("expected {}, found {}", expected.english(), found.english()),
            fr: format!("on attend {}, mais {}", expected.french(), found.french());
        Unclosed(bracket: Bracket) =>
            en: {
                let (closer, what) = match bracket {
                    Bracket::Comment => ('}', "comment"),
                    Bracket::Variation => (')', "variation"),
                    Bracket::Group => (')', "parenthesis"),
                };
                format!("expected `{closer}` to close this {what}, found the end of the record")
            },
            fr: {
                let (closer, what) = match bracket {
                    Bracket::Comment => ('}', "ce commentaire"),
                    Bracket::Variation => (')', "cette variante"),
                    Bracket::Group => (')', "cette parenthèse"),
                };
                format!("il manque `{closer}` pour fermer {what} avant la fin de la partie")
            };
        TooDeep =>
            en: "variations are nested more than {DEEPEST_VARIATION} deep",
            fr: "les variantes sont imbriquées sur plus de {DEEPEST_VARIATION} niveaux";
        TooLarge =>
            en: format!("this record has more than {} MiB of text", RECORD_LIMIT >> 20),
            fr: format!("cette partie dépasse {} Mio de texte", RECORD_LIMIT >> 20);
        NoRecord =>
            en: "there is no record here: no tag and no turn",
            fr: "il n'y a pas de partie ici\u{a0}: ni balise ni coup";
        OnlyProse(text: String) =>
            en: format!("there is no record here: {} is not notation", quoted(text)),
            fr: format!(
                "il n'y a pas de partie ici\u{a0}: {} n'est pas de la notation",
                quoted(text)
            );
        StrayText(text: String) =>
            en: format!("{} is not notation, and is kept as a comment", quoted(text)),
            fr: format!("{} n'est pas de la notation, et devient un commentaire", quoted(text));
        TurnInRemark(turn: String) =>
            en: format!("the remark after `;` holds the turn {}", quoted(turn)),
            fr: format!("la remarque qui suit `;` contient le coup {}", quoted(turn));
        TurnInComment(turn: String) =>
            en: format!("{} would be the next turn, but it is inside a comment", quoted(turn)),
            fr: format!("{} serait le coup suivant, mais il est dans un commentaire", quoted(turn));
        NoTag(bracket: String) =>
            en: format!("{} is no tag: its name is unknown, and it has no quotes", quoted(bracket)),
            fr: format!(
                "{} n'est pas une balise\u{a0}: son nom est inconnu, et elle n'a pas de guillemets",
                quoted(bracket)
            );
        /// A comment that is nearly one of those that have a meaning.
        NearlyAMark(text: String) =>
            en: format!("{} is a plain comment, and has no effect", quoted(text)),
            fr: format!("{} est un simple commentaire, sans effet", quoted(text));
    }
}

messages! {
    /// What stands where something else was expected.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Found {
        Token(token: String) =>
            en: quoted(token),
            fr: format!("on trouve {}", quoted(token));
        Blank =>
            en: "a blank",
            fr: "on trouve une espace";
        LineEnd =>
            en: "the end of the line",
            fr: "la ligne s'arrête là";
        RecordEnd =>
            en: "nothing more",
            fr: "le texte s'arrête là";
    }
}

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum SyntaxHelp {
        BraceIfProse =>
            en: "if this line is a title or a remark, put it between `{{` and `}}`",
            fr: "si cette ligne est un titre ou une remarque, mettez-la entre `{{` et `}}`";
        Brace =>
            en: "put it between `{{` and `}}`",
            fr: "mettez ce texte entre `{{` et `}}`";
        GiveResult =>
            en: "to say how the game ended, put a `Result` tag above the turns, such as \
                `[Result \"red by resignation\"]`, `[Result \"draw by agreement\"]` or `[Result \"solved\"]`",
            fr: "pour dire comment la partie a fini, mettez une balise `Résultat` au-dessus des coups, comme \
                `[Résultat \"rouge par abandon\"]`, `[Résultat \"nulle\"]` ou `[Résultat \"gagnée\"]`";
        PlayOrBrace =>
            en: "if it was played, write it as a turn; if not, put the remark between `{{` and `}}`",
            fr: "s'il a été joué, écrivez-le comme un coup\u{a0}; sinon, mettez la remarque entre `{{` et `}}`";
        PlayOrLabel =>
            en: "if it was played, move it out of the comment; if not, put a label before it, such as `Idea:`",
            fr: "s'il a été joué, sortez-le du commentaire\u{a0}; sinon, faites-le précéder d'un mot et de \
                deux-points, comme `Idée:`";
        QuoteOrBrace =>
            en: "a tag has its value in quotes; a remark goes between `{{` and `}}`, and a turn that \
                cannot be read is `?`",
            fr: "la valeur d'une balise se met entre guillemets, une remarque entre `{{` et `}}`, et un \
                coup illisible s'écrit `?`";
        PointsOwn =>
            en: "if each side counts down from 24, as in backgammon, add `[Points \"own\"]`",
            fr: "si chaque camp compte à rebours depuis 24, comme au backgammon, ajoutez `[Points \"own\"]`";
        WriteSic =>
            en: "in Ludus Anglicorum, one `(sic)` right after a turn's last step says that it was \
             illegal and stood; as a mere remark, write `{{sic}}`",
            fr: "au jeu anglais, un seul `(sic)`, juste après le dernier déplacement, dit que le coup \
             était illégal et a été maintenu\u{a0}; pour une simple remarque, écrivez `{{sic}}`";
        WriteCheckpoint =>
            en: "a checkpoint is written `{{position: ...}}`",
            fr: "une position annoncée s'écrit `{{position: ...}}`";
        WriteDiagramMark =>
            en: "a diagram mark is written `{{diagram}}` or `{{diagram: ...}}`",
            fr: "un diagramme se demande par `{{diagram}}` ou `{{diagram: ...}}`";
        /// With the mark's label.
        WriteOverlay(label: &'static str) =>
            en: "this mark is written `{{{label}: ...}}`",
            fr: "cette marque s'écrit `{{{label}: ...}}`";
    }
}

messages! {
    /// What should have stood where a parser failed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Expected {
        SomethingElse =>
            en: "something else",
            fr: "autre chose";
        TagName =>
            en: "the name of a tag",
            fr: "le nom d'une balise";
        TagValue =>
            en: "the tag's value in double quotes",
            fr: "la valeur de la balise entre guillemets";
        TagBracket =>
            en: "`]` to close the tag",
            fr: "`]` pour fermer la balise";
        TagQuoteAndBracket =>
            en: "`\"]` to close the tag",
            fr: "`\"]` pour fermer la balise";
        LineEndAfterTag =>
            en: "another tag, a turn or the end of the line",
            fr: "une autre balise, un coup ou la fin de la ligne";
        CommentEnd =>
            en: "`}}`",
            fr: "`}}`";
        CommentEndBeforeAnother =>
            en: "`}}` to close the comment before another opens",
            fr: "`}}` pour fermer le commentaire avant d'en ouvrir un autre";
        Turn =>
            en: "a turn",
            fr: "un coup";
        TurnBeforeVariation =>
            en: "a turn before its variation",
            fr: "un coup avant sa variante";
        NoDeeperVariation =>
            en: "no deeper variation",
            fr: "la fin de la variante";
        NothingAfterEnd =>
            en: "no more play after `etc.` or a score",
            fr: "la fin du jeu après `etc.` ou le score";
        TablesTurn =>
            en: "a turn, such as `665: 1/7/12 1/7`",
            fr: "un coup, comme `665: 1/7/12 1/7`";
        SideOrRoll =>
            en: "`Red`, `White` or a roll with its colon, such as `665:`",
            fr: "`Rouge`, `Blanc` ou un jet suivi de deux-points, comme `665:`";
        Roll =>
            en: "a roll with its colon, such as `665:`",
            fr: "un jet suivi de deux-points, comme `665:`";
        StepOrPass =>
            en: "a step, such as `1/7`, or `pass`",
            fr: "un déplacement, comme `1/7`, ou `passe`";
        StepOrTurn =>
            en: "another step, or the next turn",
            fr: "un autre déplacement ou le coup suivant";
        Jump =>
            en: "a jump, such as `d2-d4`",
            fr: "un saut, comme `d2-d4`";
        Place =>
            en: "a point, `bar` or `off`",
            fr: "une case, `bar` ou `off`";
        NumberedPoint =>
            en: "a point from 1 to 24, `bar` or `off`",
            fr: "une case de 1 à 24, `bar` ou `off`";
        LetteredPoint =>
            en: "a point from `a` to `&`, `bar` or `off`",
            fr: "une case de `a` à `&`, `bar` ou `off`";
        OwnPoint =>
            en: "a point from 24 to 1, `bar` or 25, or `off` or 0",
            fr: "une case de 24 à 1, `bar` ou 25, `off` ou 0";
        Hole =>
            en: "a hole, such as `d4`",
            fr: "un trou, comme `d4`";
        Square =>
            en: "a hole from `a1` to `g7`",
            fr: "un trou de `a1` à `g7`";
        NumberedHole =>
            en: "the number of a hole",
            fr: "le numéro d'un trou";
        TwoDigitHole =>
            en: "a hole as two digits from 1 to 7",
            fr: "un trou noté par deux chiffres de 1 à 7";
        LetteredHole =>
            en: "the letter of a hole",
            fr: "la lettre d'un trou";
        ManLanding =>
            en: "`/` and the place where the man lands, or `:` after a roll",
            fr: "`/` et la case d'arrivée du jeton, ou `:` après un jet";
        PegLanding =>
            en: "`-` and the hole where the peg lands",
            fr: "`-` et le trou d'arrivée de la boule";
        PegLandingAfterOver =>
            en: "`to` and the hole where the peg lands",
            fr: "`to` et le trou d'arrivée de la boule";
        SameLink =>
            en: "the same link as before in this chain, or a comma between two steps",
            fr: "le même signe de liaison qu'avant, ou une virgule entre deux déplacements";
        Count =>
            en: "a count of 2 or 3",
            fr: "2 ou 3 entre les parenthèses";
        BlankAfterStep =>
            en: "a blank after the step",
            fr: "une espace après le déplacement";
        FirstSide =>
            en: "`red` and its places",
            fr: "`rouge` et ses cases";
        PlaceOrOtherSide =>
            en: "a place, or the other side and its places",
            fr: "une case, ou l'autre camp et ses cases";
        NumberOfMen =>
            en: "a number of men and `)`",
            fr: "un nombre de jetons et `)`";
        But =>
            en: "`but` and the empty holes",
            fr: "`sauf` et les trous vides";
        PointInRange =>
            en: "a point at each end of a range",
            fr: "une case à chaque bout de l'intervalle";
        ArrowEnd =>
            en: "`/` or `-`, and the place where the arrow ends",
            fr: "`/` ou `-`, puis l'endroit où finit la flèche";
        AnotherPlace =>
            en: "another place than the one before",
            fr: "un autre endroit que le précédent";
        NoMorePlaces =>
            en: "no more places than the board has",
            fr: "la fin de la liste, déjà plus longue que le plateau";
    }
}
