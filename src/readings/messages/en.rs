use super::{ErrorAt, NotAnglicorum, ReadingsSummary, TagChoices};
use crate::message::en::{English, all_of};

impl English for ReadingsSummary {
    fn english(&self) -> String {
        let (legal, errors, otherwise) = match self {
            Self::AlwaysLegal => return "legal under every reading".into(),
            Self::Restricted { legal, errors, otherwise } => (legal, errors, otherwise.english()),
        };
        let mut lines = vec![match (legal.is_empty(), errors.is_empty()) {
            (true, true) => return format!("legal under no reading: {otherwise}"),
            (true, false) => "legal under no reading".into(),
            (false, _) => format!("legal only with {}", tags(legal)),
        }];
        for (index, (readings, error)) in errors.iter().enumerate() {
            let rest = if index > 0 { "else " } else { "" };
            lines.push(format!("{rest}with {}, {}", tags(readings), error.english()));
        }
        lines.push(format!("otherwise {otherwise}"));
        lines.join(if errors.is_empty() { "; " } else { ";\n  " })
    }
}

impl English for ErrorAt {
    fn english(&self) -> String {
        let code = self.code;
        match self.turn {
            Some(turn) if self.stood => {
                format!("{} breaks {code} and stands (sic)", turn.english())
            }
            Some(turn) => format!("{} breaks {code}", turn.english()),
            None => format!("the record gets {code}"),
        }
    }
}

impl English for NotAnglicorum {
    fn english(&self) -> String {
        "only Ludus Anglicorum has several readings; `lympold check` judges solitaire".into()
    }
}

fn tags(choices: &TagChoices) -> String {
    let each = choices
        .iter()
        .map(|tags| all_of(tags.iter().map(|(name, value)| format!("{name} {value}"))));
    each.collect::<Vec<_>>().join(", or with ")
}
