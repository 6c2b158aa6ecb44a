use super::{ErrorAt, NotAnglicorum, ReadingsSummary, TagChoices};
use crate::message::fr::{French, all_of};

impl French for ReadingsSummary {
    fn french(&self) -> String {
        let (legal, errors, otherwise) = match self {
            Self::AlwaysLegal => return "légale selon toutes les interprétations".into(),
            Self::Restricted { legal, errors, otherwise } => (legal, errors, otherwise.french()),
        };
        let mut lines = vec![match (legal.is_empty(), errors.is_empty()) {
            (true, true) => {
                return format!(
                    "aucune interprétation ne rend la partie légale\u{a0}: {otherwise}"
                );
            }
            (true, false) => "aucune interprétation ne rend la partie légale".into(),
            (false, _) => format!("légale seulement avec {}", tags(legal)),
        }];
        for (index, (readings, error)) in errors.iter().enumerate() {
            let rest = if index > 0 { "sinon, " } else { "" };
            lines.push(format!("{rest}avec {}, {}", tags(readings), error.french()));
        }
        lines.push(format!("dans les autres cas, {otherwise}"));
        lines.join(if errors.is_empty() { "\u{a0}; " } else { "\u{a0};\n  " })
    }
}

impl French for ErrorAt {
    fn french(&self) -> String {
        let code = self.code;
        match self.turn {
            Some(turn) if self.stood => {
                format!("le {} enfreint la règle {code} et est maintenu (sic)", turn.french())
            }
            Some(turn) => format!("le {} enfreint la règle {code}", turn.french()),
            None => format!("on obtient l'erreur {code}"),
        }
    }
}

impl French for NotAnglicorum {
    fn french(&self) -> String {
        "seul le Ludus Anglicorum a plusieurs interprétations\u{a0}; `lympold check` juge le solitaire".into()
    }
}

fn tags(choices: &TagChoices) -> String {
    let each = choices
        .iter()
        .map(|tags| all_of(tags.iter().map(|(name, value)| format!("{name} {value}"))));
    each.collect::<Vec<_>>().join(", ou avec ")
}
