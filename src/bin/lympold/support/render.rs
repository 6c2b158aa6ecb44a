//! Diagnostics for a person, as a compiler shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{language, stderr_color, tell_rendered, words};
use lympold::diagram::ColorMode;
use lympold::text::printable;
use lympold::{Code, Diagnostic, Localize, Location, Report, Severity, diagram};

/// The most bytes of a line that are shown before a fault, of the fault itself, and after it.
const CONTEXT: usize = 80;

/// A report with the text that it is about.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) file: &'a str,
    pub(crate) text: &'a str,
    pub(crate) report: &'a Report,
}

impl Subject<'_> {
    /// Adds every diagnostic of the report to `output`.
    pub(crate) fn render(self, color: ColorMode, output: &mut Vec<u8>) {
        let (file, language) = (printable(self.file), language());
        let mut add = |text: &str| output.extend_from_slice(text.as_bytes());
        for diagnostic in self.report.diagnostics() {
            match diagnostic.severity() {
                Severity::Note => {
                    note(&file, &diagnostic.localize(language)).into_iter().for_each(&mut add)
                }
                _ => add(&self.render_one(diagnostic, color)),
            }
        }
        let omitted = self.report.omitted();
        if omitted > 0 {
            add(&words!(
                en: "{file}: and {omitted} more in this record, not shown\n\n",
                fr: "{file}: cette partie en compte encore {omitted}, que l'on n'affiche pas\n\n",
            ));
        }
    }

    /// Prints the diagnostics that are `wanted` on standard error.
    pub(crate) fn tell(self, wanted: impl Fn(&Diagnostic) -> bool) {
        for diagnostic in self.report.diagnostics().iter().filter(|diagnostic| wanted(diagnostic)) {
            tell_rendered(&self.render_one(diagnostic, stderr_color()));
        }
    }

    pub(crate) fn render_one(self, diagnostic: &Diagnostic, color: ColorMode) -> String {
        let (file, language) = (printable(self.file), language());
        let level = match diagnostic.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            _ => return note(&file, &diagnostic.localize(language)).concat(),
        };
        let level = level.with_name(diagnostic.severity().localize(language));
        let (line, underlined) = self.excerpt(diagnostic);
        let Location { line: line_number, column } = diagnostic.start();
        let shown_column = line[..underlined.start].chars().count() + 1;
        let mut help = diagnostic.help_lines(language);
        let underline = AnnotationKind::Primary.span(underlined).label(help.next());
        let snippet = Snippet::source(line).path(&*file).line_start(line_number as usize);
        let title =
            level.primary_title(diagnostic.message_in(language)).id(diagnostic.code().name());
        let mut group = Group::with_title(title).element(snippet.annotation(underline));
        if let Some(state) = self.report.state_at(diagnostic) {
            let board = diagram::ascii_board(&state, language);
            let board = format!("{}\n{}", board_caption(diagnostic), board.trim_end());
            group = group.element(Level::NOTE.message(board));
        }
        let fix = diagnostic.fix().map(
            |fix| words!(en: "perhaps `{fix}` was meant", fr: "il faut peut-être lire `{fix}`"),
        );
        for help in fix.into_iter().chain(help) {
            group =
                group.element(Level::HELP.with_name(words!(en: "help", fr: "aide")).message(help));
        }
        let renderer =
            if color == ColorMode::Ansi { Renderer::styled() } else { Renderer::plain() };
        // The renderer counts columns in the excerpt, which may have lost the start of its line.
        let [shown, actual] =
            [shown_column as u64, column].map(|at| format!("{file}:{line_number}:{at}"));
        renderer.term_width(8 * CONTEXT).render(&[group]).replacen(&shown, &actual, 1) + "\n\n"
    }

    /// The line that a diagnostic starts on, printable and cut to size, and what to underline in it.
    fn excerpt(self, diagnostic: &Diagnostic) -> (String, std::ops::Range<usize>) {
        let span = diagnostic.span();
        let before = &self.text
            [self.text.ceil_char_boundary(span.start.saturating_sub(CONTEXT))..span.start];
        let before = match before.rsplit_once('\n') {
            Some((_, on_this_line)) => on_this_line.to_owned(),
            None if before.len() < span.start => format!("...{before}"),
            None => before.to_owned(),
        };
        let end = self.text.floor_char_boundary(span.end.min(span.start + CONTEXT));
        let rest = &self.text[span.start..self.text.floor_char_boundary(end + CONTEXT)];
        let (rest, ellipsis) = match rest.split_once('\n') {
            Some((on_this_line, _)) => (on_this_line, ""),
            None => (rest, if span.start + rest.len() < self.text.len() { "..." } else { "" }),
        };
        let (fault, after) = rest.split_at(rest.len().min(end - span.start));
        let [before, fault, after] = [&before, fault, after].map(printable);
        (format!("{before}{fault}{after}{ellipsis}"), before.len()..before.len() + fault.len())
    }
}

/// The parts of a note, which takes one line.
const fn note<'a>(file: &'a str, words: &'a str) -> [&'a str; 4] {
    [file, ":", words, "\n"]
}

fn board_caption(diagnostic: &Diagnostic) -> String {
    let variation = match diagnostic.is_in_variation() {
        true => words!(en: " of the variation", fr: " de la variante"),
        false => String::new(),
    };
    match (diagnostic.code(), diagnostic.turn()) {
        (Code::WrongResult, _) => {
            words!(en: "the last position:", fr: "la dernière position\u{a0}:")
        }
        (Code::WrongPosition, Some(turn)) => words!(
            en: "the board after turn {turn}{variation}:",
            fr: "la position après le coup {turn}{variation}\u{a0}:",
        ),
        (_, Some(turn)) => words!(
            en: "the board before turn {turn}{variation}:",
            fr: "la position avant le coup {turn}{variation}\u{a0}:",
        ),
        (_, None) => words!(en: "the starting position:", fr: "la position de départ\u{a0}:"),
    }
}
