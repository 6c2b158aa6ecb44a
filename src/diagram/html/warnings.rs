//! A record's warnings: each at its turn, and all of them at the head of the record.

use super::elements::{link, message, with_code};
use crate::diagnostic::{Branch, Diagnostic, Severity};
use crate::diagram::markup::prose;
use crate::diagram::messages::{PageLabel, PageNote};
use crate::message::{Labelled, Language, Message};
use crate::replay::Report;

pub(super) struct Warnings<'a> {
    listed: Vec<Warning<'a>>,
    /// How many the report counts and does not list.
    unlisted: usize,
    language: Language,
}

struct Warning<'a> {
    diagnostic: &'a Diagnostic,
    /// The id and the heading of the step that shows it, if one does.
    step: Option<(String, String)>,
}

impl<'a> Warnings<'a> {
    /// `renamed` is the report in the page's coordinates. It is of a text that was written afresh,
    /// so it has only the warnings about play, and its lines are not those of the file.
    pub(super) fn new(written: &'a Report, renamed: &'a Report, language: Language) -> Self {
        let is_of_play =
            |found: &&Diagnostic| found.turn().is_some() && !found.code().alters_the_text();
        let of_text = warnings(written).filter(|warning| !is_of_play(warning));
        let all = of_text.chain(warnings(renamed).filter(is_of_play));
        let mut listed: Vec<_> = all.map(|diagnostic| Warning { diagnostic, step: None }).collect();
        listed.sort_by_key(|warning| warning.diagnostic.turn());
        let unlisted = written.count(Severity::Warning).saturating_sub(listed.len());
        Self { listed, unlisted, language }
    }

    /// A paragraph for each warning about this turn, whose step has this id and this heading.
    pub(super) fn place(
        &mut self,
        path: &[Branch],
        turn: usize,
        id: &str,
        heading: &str,
    ) -> String {
        let mut markup = String::new();
        for Warning { diagnostic, step } in &mut self.listed {
            if diagnostic.turn() == Some(turn) && diagnostic.0.variation == path {
                *step = Some((id.to_owned(), heading.to_owned()));
                let words = prose(&diagnostic.sentences(self.language));
                let words = Labelled(PageLabel::Warning, &words).words(self.language);
                markup += &message("warning", &words);
            }
        }
        markup
    }

    /// A list with a link to each warning that has been placed, and the others in full.
    pub(super) fn summary(&self) -> String {
        let mut items: String = self.listed.iter().map(|warning| self.item(warning)).collect();
        if self.unlisted > 0 {
            items += &format!(
                "<li>{}</li>\n",
                PageNote::MoreWarnings(self.unlisted).words(self.language)
            );
        }
        if items.is_empty() { items } else { format!("<ul class=\"warnings\">\n{items}</ul>\n") }
    }

    fn item(&self, Warning { diagnostic, step }: &Warning<'_>) -> String {
        let language = self.language;
        if let Some((id, heading)) = step {
            let words = Labelled(PageLabel::Warning, heading).words(language);
            return format!("<li>{}</li>\n", link(id, &words));
        }
        let label = PageLabel::WarningOnLine(diagnostic.start().line);
        let words = Labelled(label, &prose(&diagnostic.sentences(language))).words(language);
        format!("<li>{}</li>\n", with_code(&words))
    }
}

fn warnings(report: &Report) -> impl Iterator<Item = &Diagnostic> {
    report.diagnostics().iter().filter(|diagnostic| diagnostic.severity() == Severity::Warning)
}
