use super::{BadField, FieldFault, JsonFault, Shape};
use crate::message::fr::{French, one_of};
use crate::message::text::quoted;

impl French for JsonFault {
    fn french(&self) -> String {
        match self {
            Self::Syntax { column, near, .. } => {
                format!("le JSON est mal formé à la colonne {column}, près de {}", quoted(near))
            }
            Self::CutShort => {
                "le JSON est tronqué\u{a0}: une accolade, un crochet ou une chaîne reste à fermer"
                    .into()
            }
            Self::TooDeep { variations } => {
                format!("l'imbrication dépasse celle de {variations} variantes")
            }
            Self::TooLong { mebibytes } => format!("le JSON dépasse {mebibytes} Mio"),
            Self::NotAnObject { beginning } => {
                format!("il faut une partie, donc un objet JSON, et non {}", quoted(beginning))
            }
            Self::UnclosedArray => {
                "le tableau n'a pas de `]`\u{a0}: ses dernières parties manquent peut-être".into()
            }
            Self::NoRecord => "il n'y a aucune partie ici".into(),
            Self::SeveralRecords => {
                "le JSON contient plusieurs parties\u{a0}: utilisez un `JsonReader`".into()
            }
            Self::Version { found, latest } => {
                format!(
                    "la version {found} est inconnue\u{a0}: ce programme lit les versions 1 à {latest}"
                )
            }
            Self::NotOneRecord => {
                "le texte de `unreadable` ne se relirait pas tel quel, comme une \
                 partie à part\u{a0}: donnez-lui une seule ligne `Game`, et des fins de ligne LF"
                    .into()
            }
            Self::Oversized { mebibytes } => {
                format!("la partie dépasse la limite de {mebibytes} Mio")
            }
        }
    }
}

impl French for BadField {
    fn french(&self) -> String {
        let field = format!("`{}`", self.path);
        let agree = |source| {
            format!(
                "{field} contredit {source}, dont il se déduit\u{a0}: changez les deux, ou omettez-le"
            )
        };
        let fault = match &self.fault {
            FieldFault::Missing => format!("il manque {field}"),
            FieldFault::Repeated => format!("{field} est donné deux fois"),
            FieldFault::Expected { shape, found } => {
                format!("{field} doit être {}, et non {}", shape.french(), quoted(found))
            }
            FieldFault::AgainstTags => agree("les balises"),
            FieldFault::AgainstCheckpoint => agree("le texte de la position annoncée"),
            FieldFault::NotAPlace { found } => {
                format!("{} ne désigne aucun emplacement, dans {field}", quoted(found))
            }
            FieldFault::NotOneStep => {
                format!("un coup de solitaire compte un seul déplacement, dans {field}")
            }
            FieldFault::TooFewPlaces => {
                format!("{field} demande au moins deux emplacements, ou une lacune seule")
            }
            FieldFault::OnlyInAnglicorum => format!("{field} ne vaut qu'au Ludus Anglicorum"),
            FieldFault::OnlyInSolitaire => format!("{field} ne vaut qu'au solitaire"),
            FieldFault::OnlyInCheckpoint => {
                format!("{field} ne vaut que pour une position annoncée")
            }
            FieldFault::MisplacedOver => {
                format!(
                    "{field} ne vaut que pour un trou situé entre deux trous où la boule se pose"
                )
            }
            FieldFault::MarkedGap => {
                format!("{field} est une lacune seule, donc sans `hit` ni `times`")
            }
            FieldFault::OutOfOrder => format!(
                "{field} doit laisser après lui un commentaire du coup, et respecter l'ordre des variantes"
            ),
            FieldFault::BlanksAround => {
                format!("{field} commence ou finit par un blanc, que la notation ne garderait pas")
            }
            FieldFault::BesideUnreadable => format!("{field} serait perdu à côté de `unreadable`"),
        };
        self.turn.map_or(String::new(), |turn| format!("coup {turn}\u{a0}: ")) + &fault
    }
}

impl French for Shape {
    fn french(&self) -> String {
        match self {
            Self::Object => "un objet".into(),
            Self::Array => "un tableau".into(),
            Self::Text => "une chaîne".into(),
            Self::Boolean => "true ou false".into(),
            Self::Integer { least, most } => format!("un entier de {least} à {most}"),
            Self::OneOf(words) => one_of(words.iter().map(|word| quoted(word))),
            Self::Position => "une position".into(),
            Self::Count => "un entier positif ou nul".into(),
            Self::Roll => "un tableau de un à six dés".into(),
            Self::SomeTurns => "un tableau d'au moins un coup".into(),
        }
    }
}
