use super::{Found, SyntaxHelp, SyntaxMessage};
use crate::message::{French, quoted};
use crate::notation::RECORD_LIMIT;
use crate::notation::parse::{Bracket, DEEPEST_VARIATION, Expected};

impl French for SyntaxMessage {
    fn french(&self) -> String {
        match self {
            Self::Expected(expected, found) => {
                format!("on attend {}, mais {}", expected.french(), found.french())
            }
            Self::Unclosed(bracket) => {
                let (closer, what) = match bracket {
                    Bracket::Comment => ('}', "ce commentaire"),
                    Bracket::Variation => (')', "cette variante"),
                    Bracket::Group => (')', "cette parenthèse"),
                };
                format!("il manque `{closer}` pour fermer {what} avant la fin de la partie")
            }
            Self::TooDeep => {
                format!("les variantes sont imbriquées sur plus de {DEEPEST_VARIATION} niveaux")
            }
            Self::TooLarge => format!("cette partie dépasse {} Mio de texte", RECORD_LIMIT >> 20),
            Self::NoRecord => "il n'y a pas de partie ici\u{a0}: ni balise ni coup".into(),
            Self::OnlyProse(text) => {
                format!(
                    "il n'y a pas de partie ici\u{a0}: {} n'est pas de la notation",
                    quoted(text)
                )
            }
            Self::NotUnicode => {
                "cette ligne n'est pas en Unicode\u{a0}: certaines lettres sont peut-être mal lues"
                    .into()
            }
            Self::StrayText(text) => {
                format!("{} n'est pas de la notation, et devient un commentaire", quoted(text))
            }
            Self::TagSetAside(name, tag) => format!(
                "la balise {} est sans effet, car `{tag}` ne peut pas avoir cette valeur dans cette partie",
                quoted(name)
            ),
            Self::NearlyAMark(text) => {
                format!("{} est un simple commentaire, sans effet", quoted(text))
            }
        }
    }
}

impl French for Found {
    fn french(&self) -> String {
        match self {
            Self::Token(token) => format!("on trouve {}", quoted(token)),
            Self::Blank => "on trouve une espace".into(),
            Self::LineEnd => "la ligne s'arrête là".into(),
            Self::RecordEnd => "le texte s'arrête là".into(),
        }
    }
}

impl French for SyntaxHelp {
    fn french(&self) -> String {
        match self {
            Self::BraceIfProse => {
                "si cette ligne est un titre ou une remarque, mettez-la entre `{` et `}`"
            }
            Self::Brace => "mettez ce texte entre `{` et `}`",
            Self::SaveAsUtf8 => {
                "ce qui n'est pas en UTF-8 est lu en Windows-1252\u{a0}; enregistrez le fichier en UTF-8"
            }
            Self::PointsOwn => {
                "si chaque camp compte à rebours depuis 24, comme au backgammon, ajoutez `[Points \"own\"]`"
            }
            Self::WriteOverlay(label) => return format!("cette marque s'écrit `{{{label}: ...}}`"),
            Self::WriteSic => {
                "au jeu anglais, un seul `(sic)`, juste après le dernier déplacement, dit que le coup \
                 était illégal et a été maintenu\u{a0}; pour une simple remarque, écrivez `{sic}`"
            }
            Self::WriteCheckpoint => "une position annoncée s'écrit `{position: ...}`",
            Self::WriteDiagramMark => "un diagramme se demande par `{diagram}` ou `{diagram: ...}`",
        }
        .into()
    }
}

impl French for Expected {
    fn french(&self) -> String {
        match self {
            Self::SomethingElse => "autre chose",
            Self::TagName => "le nom d'une balise",
            Self::TagValue => "la valeur de la balise entre guillemets",
            Self::TagBracket => "`]` pour fermer la balise",
            Self::TagQuoteAndBracket => "`\"]` pour fermer la balise",
            Self::LineEndAfterTag => "une autre balise, un coup ou la fin de la ligne",
            Self::CommentEnd => "`}`",
            Self::CommentEndBeforeAnother => {
                "`}` pour fermer le commentaire avant d'en ouvrir un autre"
            }
            Self::Turn => "un coup",
            Self::TurnBeforeVariation => "un coup avant sa variante",
            Self::NoDeeperVariation => "la fin de la variante",
            Self::NothingAfterEnd => "la fin du jeu après `etc.` ou le score",
            Self::TablesTurn => "un coup, comme `665: 1/7/12 1/7`",
            Self::SideOrRoll => "`Rouge`, `Blanc` ou un jet suivi de deux-points, comme `665:`",
            Self::Roll => "un jet suivi de deux-points, comme `665:`",
            Self::StepOrPass => "un déplacement, comme `1/7`, ou `passe`",
            Self::StepOrTurn => "un autre déplacement ou le coup suivant",
            Self::Jump => "un saut, comme `d2-d4`",
            Self::Place => "une case, `bar` ou `off`",
            Self::NumberedPoint => "une case de 1 à 24, `bar` ou `off`",
            Self::LetteredPoint => "une case de `a` à `&`, `bar` ou `off`",
            Self::OwnPoint => "une case de 24 à 1, `bar` ou 25, `off` ou 0",
            Self::Hole => "un trou, comme `d4`",
            Self::Square => "un trou de `a1` à `g7`",
            Self::NumberedHole => "le numéro d'un trou",
            Self::TwoDigitHole => "un trou noté par deux chiffres de 1 à 7",
            Self::LetteredHole => "la lettre d'un trou",
            Self::ManLanding => "`/` et la case d'arrivée du jeton, ou `:` après un jet",
            Self::PegLanding => "`-` et le trou d'arrivée de la boule",
            Self::PegLandingAfterOver => "`to` et le trou d'arrivée de la boule",
            Self::SameLink => {
                "le même signe de liaison qu'avant, ou une virgule entre deux déplacements"
            }
            Self::Count => "2 ou 3 entre les parenthèses",
            Self::BlankAfterStep => "une espace après le déplacement",
            Self::FirstSide => "`rouge` et ses cases",
            Self::PlaceOrOtherSide => "une case, ou l'autre camp et ses cases",
            Self::NumberOfMen => "un nombre de jetons et `)`",
            Self::But => "`sauf` et les trous vides",
            Self::PointInRange => "une case à chaque bout de l'intervalle",
            Self::ArrowEnd => "`/` ou `-`, puis l'endroit où finit la flèche",
            Self::AnotherPlace => "un autre endroit que le précédent",
            Self::NoMorePlaces => "la fin de la liste, déjà plus longue que le plateau",
        }
        .into()
    }
}
