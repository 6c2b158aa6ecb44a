//! The part of a page that shows one record.

use super::elements::{self, RecordId, paragraph};
use super::move_list::MoveList;
use super::warnings::Warnings;
use crate::diagram::markup::prose;
use crate::diagram::messages::{Label, Overflow, PageLabel, PageNote};
use crate::diagram::options::{Options, Selection};
use crate::diagram::scene::Scene;
use crate::diagram::sheet::{Sheet, in_coordinates};
use crate::diagram::svg::inline;
use crate::message::{Labelled, Language, Message};
use crate::notation::Word;
use crate::replay::Replay;
use crate::rules::Game;
use crate::rules::solitaire::Goal;
use crate::{Diagnostic, Error, Verdict};

#[derive(Debug)]
pub(super) struct Article {
    pub(super) id: RecordId,
    pub(super) title: String,
    /// How the record fares, for the list of contents.
    pub(super) summary: String,
    pub(super) markup: String,
}

impl Article {
    /// `number` is that of the record in its file. Drawing stops once `room` bytes are taken.
    pub(super) fn new(
        written: &Replay,
        id: RecordId,
        number: Option<u64>,
        options: Options,
        room: usize,
    ) -> Self {
        let (replay, language) = (&*in_coordinates(written, options), options.language);
        let game = replay.setup().game();
        let sheet = number.into_iter().fold(Sheet::of_replay(replay, options), Sheet::numbered);
        let title = title(&sheet, game);
        let mut warnings = Warnings::new(written.report(), replay.report(), language);
        // With no turn there is nothing to step through.
        let is_still = replay.turns_written() == 0 && replay.report().is_legal();
        let moves = match is_still {
            true => MoveList::default(),
            false => MoveList::new(replay, id, &mut warnings, options, room),
        };
        let (figures, is_whole) = figures(&sheet, room.saturating_sub(moves.size()));

        let mut notices = missing_turn(replay, options) + &moves.alerts;
        if moves.is_cut_short || !is_whole {
            notices += &paragraph("alert", &Overflow::CutShort(options.size_limit).words(language));
        }
        let mut body = format!(
            "<div class=\"notices\">{notices}{}</div>\n<div class=\"figures\">\n{figures}</div>\n",
            warnings.summary()
        );
        body += &match is_still {
            true => elements::comments(&replay.last().comments),
            false => viewer(replay, &sheet, &moves),
        };
        let class = format!("{} {}", game.word(), if is_still { "still" } else { "played" });
        let markup =
            element(id, &class, &title, &(goal(replay, language) + &credits(&sheet)), &body);
        Self { id, title, summary: written.report().summary(language), markup }
    }

    /// Stands in the place of a record that has no position, and says why.
    pub(super) fn undrawn(cause: &Error, id: RecordId, language: Language) -> Self {
        let title = Label::Record(id.number()).words(language);
        let sentence = || cause.phrase().sentence(language);
        let reason = cause
            .diagnostic()
            .map_or_else(sentence, |found: &Diagnostic| found.sentences(language));
        let summary = PageLabel::NotDrawn.words(language);
        let headline = match cause.diagnostic() {
            Some(diagnostic) => {
                let line = PageLabel::Line(diagnostic.start().line).words(language);
                Labelled(PageLabel::NotDrawn, &line).words(language)
            }
            None => summary.clone(),
        };
        let words =
            paragraph("headline", &headline) + &elements::message("reason", &prose(&reason));
        let body = format!("<div class=\"fault\">{words}</div>\n");
        Self {
            markup: element(id, "undrawn", &title, "", &body),
            id,
            title,
            summary: summary.to_lowercase(),
        }
    }

    /// Several sketches in a grid, of which there is at least one. `sheet` has the figures of them all.
    pub(super) fn of_grid(sheet: &Sheet, sketches: &[(&Replay, RecordId)]) -> Self {
        let (language, (first, id)) = (sheet.options.language, sketches[0]);
        let (mut figures, mut cells) = (sheet.figures.iter(), String::new());
        for (index, &(sketch, id)) in sketches.iter().enumerate() {
            let (frame, report) = (sketch.last(), sketch.report());
            // The first has the address of the whole.
            cells += &if index == 0 { "<div>".to_owned() } else { format!("<div id=\"{id}\">") };
            let own = figures
                .by_ref()
                .take(Sheet::of_replay(sketch, sheet.options).all_figures().count());
            cells.extend(own.map(|shown| elements::figure(shown, "", language)));
            cells += &elements::comments(&frame.comments);
            cells += &(Warnings::new(report, report, language).summary() + "</div>\n");
        }
        let game = first.setup().game();
        let title = title(sheet, game);
        let body = format!("<div class=\"figures\">\n{cells}</div>\n");
        let markup = element(id, &format!("{} still", game.word()), &title, &credits(sheet), &body);
        Self { id, title, summary: Label::Sketches(sketches.len()).words(language), markup }
    }
}

fn element(id: RecordId, class: &str, title: &str, facts: &str, body: &str) -> String {
    format!(
        "<article class=\"record {class}\" id=\"{id}\" aria-labelledby=\"{id}-title\">\n\
         <header><h1 id=\"{id}-title\">{}</h1>\n{facts}</header>\n\
         {body}</article>\n",
        elements::link(id, title),
    )
}

fn title(sheet: &Sheet, game: Game) -> String {
    match &*sheet.title {
        "" => Label::Game(game).words(sheet.options.language),
        title => title.to_owned(),
    }
}

fn credits(sheet: &Sheet) -> String {
    let credits: String = sheet.credits.iter().map(|line| paragraph("credit", line)).collect();
    format!("<div class=\"credits\">{credits}</div>")
}

/// The goal, if there is no figure of it to draw.
fn goal(replay: &Replay, language: Language) -> String {
    match replay.last().state().goal().filter(|_| !replay.last().is_sketch()) {
        Some(Goal::OnePeg) => paragraph("goal", &PageNote::OnePegAnywhere.words(language)),
        _ => String::new(),
    }
}

/// An alert, if the page was to open at a turn that the record does not have.
fn missing_turn(replay: &Replay, options: Options) -> String {
    let turns = replay.turns_written();
    match options.selection {
        // Past a syntax error, nobody knows how many turns there are.
        Selection::At(turn) if turn > turns && replay.report().verdict() != Verdict::Unreadable => {
            paragraph("alert", &PageNote::NoSuchTurn { turn, turns }.words(options.language))
        }
        _ => String::new(),
    }
}

/// What is shown in print and without JavaScript, and whether all of it fits in `room` bytes.
fn figures(sheet: &Sheet, room: usize) -> (String, bool) {
    let mut markup = String::new();
    for shown in sheet.all_figures() {
        if !markup.is_empty() && markup.len() > room {
            return (markup, false);
        }
        markup += &elements::figure(shown, "", sheet.options.language);
    }
    (markup, true)
}

/// The stage that the script fills, and the lists that lead to each position.
fn viewer(replay: &Replay, sheet: &Sheet, moves: &MoveList) -> String {
    let language = sheet.options.language;
    let has_diagrams = !moves.diagrams.is_empty();
    let diagrams = match has_diagrams {
        true => format!(
            "<section class=\"diagrams\"><h2>{}</h2>\n<ol>\n{}</ol></section>\n",
            PageLabel::Diagrams.words(language),
            moves.diagrams,
        ),
        false => String::new(),
    };
    let scene = Scene::new(replay.last().position(), replay.setup(), None);
    let entry = |(mark, meaning)| format!("<li>{mark}{meaning}</li>");
    format!(
        "<div class=\"stage\"><div class=\"boards\"><div class=\"position\"></div>\n{goal}</div>\n\
         {steppers}<div class=\"commentary\"><div class=\"words\"></div>\n{forks}</div></div>\n\
         <div class=\"help\"><ul class=\"legend\">{legend}</ul>\n{keys}</div>\n{diagrams}\
         <section class=\"move-list\"><h2>{heading}</h2>\n<div class=\"scroll\">{list}</div></section>\n",
        goal =
            sheet.goal.iter().map(|goal| elements::figure(goal, "", language)).collect::<String>(),
        steppers = steppers(has_diagrams, language),
        forks = forks(language),
        legend = inline::legend(&scene, language).into_iter().map(entry).collect::<String>(),
        keys = keys(has_diagrams, language),
        heading = PageLabel::Moves.words(language),
        list = moves.list,
    )
}

const BACK: &str = "M13 4l-6 6 6 6";
const ON: &str = "M7 4l6 6-6 6";

/// The buttons that step from turn to turn, and from diagram to diagram. The script knows each
/// button by its `data-go`.
fn steppers(has_diagrams: bool, language: Language) -> String {
    let turns = [
        ("first", PageLabel::FirstPosition, "Home", "M5 4v12M15 4l-6 6 6 6"),
        ("previous", PageLabel::PreviousTurn, "ArrowLeft", BACK),
        ("next", PageLabel::NextTurn, "ArrowRight", ON),
        ("last", PageLabel::LastPosition, "End", "M15 4v12M5 4l6 6-6 6"),
    ];
    let turns = turns.map(|(way, label, keys, path)| {
        let label = label.words(language);
        let name = format!(" aria-label=\"{label}\" title=\"{label}\"");
        button(way, keys, &name, &icon(path))
    });
    let mut markup = format!("<div class=\"controls\">\n<div>\n{}</div>\n", turns.concat());
    if has_diagrams {
        let [previous, next] =
            [PageLabel::PreviousDiagram, PageLabel::NextDiagram].map(|label| label.words(language));
        let previous = button("previousDiagram", "Shift+ArrowLeft", "", &(icon(BACK) + &previous));
        let next = button("nextDiagram", "Shift+ArrowRight", "", &(next + &icon(ON)));
        markup += &format!("<div>\n{previous}{next}</div>\n");
    }
    markup + "</div>\n"
}

/// The ways out of a variation, and room for the ways in.
fn forks(language: Language) -> String {
    format!(
        "<div class=\"forks\">\n{}{}<span class=\"branches\"></span></div>\n",
        button("mainLine", "Escape", "", &PageLabel::MainLine.words(language)),
        button("outerLine", "", "", &PageLabel::LeaveVariation.words(language)),
    )
}

/// Which keys do what the buttons do.
fn keys(has_diagrams: bool, language: Language) -> String {
    let notes =
        [PageNote::TurnKeys].into_iter().chain(has_diagrams.then_some(PageNote::DiagramKeys));
    paragraph("keys", &notes.map(|note| note.words(language)).collect::<Vec<_>>().join(" "))
}

fn button(way: &str, keys: &str, attributes: &str, content: &str) -> String {
    let keys =
        if keys.is_empty() { String::new() } else { format!(" aria-keyshortcuts=\"{keys}\"") };
    format!("<button type=\"button\" data-go=\"{way}\"{keys}{attributes}>{content}</button>\n")
}

fn icon(path: &str) -> String {
    format!("<svg viewBox=\"0 0 20 20\" aria-hidden=\"true\"><path d=\"{path}\"/></svg>")
}
