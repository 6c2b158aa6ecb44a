//! Diagnostics for a person, as a compiler shows them.

use std::iter;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::{language, stderr_color, tell_rendered, words};
use lympold::diagram::ColorMode;
use lympold::text::printable;
use lympold::{Code, Diagnostic, Localize, Location, Report, Severity, diagram};

/// The most bytes of a line that are shown before a fault, of the fault itself, and after it.
const CONTEXT: usize = 80;

const STRONG: Style = Style::new().bold();
const GUTTER: Style = AnsiColor::BrightBlue.on_default().bold();
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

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
        let style = match diagnostic.severity() {
            Severity::Error => ERROR,
            Severity::Warning => WARNING,
            _ => return note(&file, &diagnostic.localize(language)).concat(),
        };
        let Location { line, column } = diagnostic.start();
        let (mut line_digits, mut column_digits) = (itoa::Buffer::new(), itoa::Buffer::new());
        let (line, column) = (line_digits.format(line), column_digits.format(column));
        let mut page = Page { text: String::with_capacity(1024), color, margin: line.len() };
        let severity = diagnostic.severity().localize(language);
        page.paint(style, &[&severity, "[", diagnostic.code().name(), "]"]);
        page.paint(STRONG, &[": ", &printable(&diagnostic.message_in(language))]);
        page.new_line(page.margin);
        page.paint(GUTTER, &["--> "]);
        page.text.extend([&file, ":", line, ":", column]);
        page.gutter("", "|");

        let [before, fault, after] = self.excerpt(diagnostic);
        page.gutter(line, "|");
        if [&before, &fault, &after].iter().any(|part| !part.is_empty()) {
            page.text.extend([" ", &before, &fault, &after]);
        }
        page.gutter("", "|");
        page.blanks(1 + display_width(&before));
        page.paint(style, &[&"^".repeat(display_width(&fault).max(1))]);
        let mut help = diagnostic.help_lines(language);
        if let Some(label) = help.next() {
            page.text.push(' ');
            page.paint(style, &[&printable(&label)]);
        }

        let board = self.report.state_at(diagnostic).map(|state| {
            let board = diagram::ascii_board(&state, language);
            ("note", [&board_caption(diagnostic), "\n", board.trim_end()].concat())
        });
        let fix = diagnostic.fix().map(
            |fix| words!(en: "perhaps `{fix}` was meant", fr: "il faut peut-être lire `{fix}`"),
        );
        let label = words!(en: "help", fr: "aide");
        let help = fix.into_iter().chain(help).map(|help| (&*label, printable(&help).into()));
        for (index, (label, words)) in board.into_iter().chain(help).enumerate() {
            if index == 0 {
                page.gutter("", "|");
            }
            page.footnote(label, &words);
        }
        page.text + "\n\n"
    }

    /// The line that a diagnostic starts on, printable and cut to size: before the fault, the
    /// fault, and after it.
    fn excerpt(self, diagnostic: &Diagnostic) -> [String; 3] {
        let span = diagnostic.span();
        let before = &self.text
            [self.text.ceil_char_boundary(span.start.saturating_sub(CONTEXT))..span.start];
        let (lead, before) = match before.rsplit_once('\n') {
            Some((_, on_this_line)) => ("", on_this_line),
            None => (if before.len() < span.start { "..." } else { "" }, before),
        };
        let end = self.text.floor_char_boundary(span.end.min(span.start + CONTEXT));
        let rest = &self.text[span.start..self.text.floor_char_boundary(end + CONTEXT)];
        let (rest, ellipsis) = match rest.split_once('\n') {
            Some((on_this_line, _)) => (on_this_line, ""),
            None => (rest, if span.start + rest.len() < self.text.len() { "..." } else { "" }),
        };
        let (fault, after) = rest.split_at(rest.len().min(end - span.start));
        [[lead, before], [fault, ""], [after, ellipsis]].map(|parts| {
            let shown = parts.map(printable).concat();
            if shown.contains('\t') { shown.replace('\t', "    ") } else { shown }
        })
    }
}

/// The text of one diagnostic, as far as it has got.
struct Page {
    text: String,
    color: ColorMode,
    /// The width of the line's number.
    margin: usize,
}

impl Page {
    fn paint(&mut self, style: Style, parts: &[&str]) {
        match self.color {
            ColorMode::Ansi => self.text += &format!("{style}{}{style:#}", parts.concat()),
            _ => self.text.extend(parts.iter().copied()),
        }
    }

    fn blanks(&mut self, count: usize) {
        self.text.extend(iter::repeat_n(' ', count));
    }

    fn new_line(&mut self, indent: usize) {
        self.text.push('\n');
        self.blanks(indent);
    }

    /// Starts a line with its `number`, which may be empty, and the `sign` beside that.
    fn gutter(&mut self, number: &str, sign: &str) {
        self.new_line(self.margin - number.len());
        if !number.is_empty() {
            self.paint(GUTTER, &[number]);
        }
        self.text.push(' ');
        self.paint(GUTTER, &[sign]);
    }

    fn footnote(&mut self, label: &str, words: &str) {
        self.gutter("", "= ");
        self.paint(STRONG, &[label]);
        self.text.push_str(": ");
        for (index, line) in words.split('\n').enumerate() {
            if index > 0 {
                self.new_line(self.margin + " = ".len() + label.len() + ": ".len());
            }
            self.text.push_str(line);
        }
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
