//! A record as one web page that needs no other file. The page is also well-formed XML.
//!
//! Every position is drawn here, beforehand. The script only chooses which one is on show.

mod plate;
mod score;

use super::markup::Escaped;
use super::scene::Scene;
use super::selection::Selection;
use super::sheet::in_coordinates;
use super::{Language, Options, Sheet, spoken, svg};
use crate::notation::Word;
use crate::replay::Replay;
use score::Score;

/// Should any text ever get through as markup, it could still fetch nothing.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The part of a page that shows one record.
pub(crate) struct Article {
    title: String,
    markup: String,
}

impl Article {
    /// `sheet` holds the diagrams that are shown in print and without JavaScript.
    pub(crate) fn new(
        replay: &Replay,
        sheet: &Sheet,
        selection: Selection,
        options: Options,
    ) -> Self {
        let language = options.language;
        let opening = if let Selection::At(turn) = selection { turn } else { 0 };
        let score = Score::new(&in_coordinates(replay, options), options, opening);
        let scene = Scene::new(replay.last().position, &replay.draft.setup, None);
        let title =
            if sheet.title.is_empty() { spoken::game(&scene) } else { &sheet.title }.to_owned();
        let credits: String = sheet.credits.iter().map(|line| paragraph("credit", line)).collect();
        let plate = |figure| plate::figure(figure, &[], language);
        let plates: String = sheet.figures.iter().chain(&sheet.goal).map(plate).collect();
        let entry = |(mark, meaning)| format!("<li>{mark}{meaning}</li>");
        let legend: String = svg::inline_legend(&scene, language).into_iter().map(entry).collect();
        let markup = format!(
            "<article class=\"{game}\">\n\
             <header><h1 dir=\"auto\">{title}</h1>\n{credits}{alerts}</header>\n\
             <section class=\"plates\">\n{plates}</section>\n\
             <section class=\"stage\"><div class=\"position\"></div>\n{controls}\
             <div class=\"words\" aria-live=\"polite\"></div>\
             <div class=\"branches\" data-label=\"{variation}\"></div></section>\n\
             <aside><ul class=\"legend\">{legend}</ul>\n{goal}</aside>\n\
             <section class=\"score\"><h2>{moves}</h2>\n<div class=\"scroll\">{list}</div></section>\n\
             </article>\n",
            game = replay.draft.setup.game().word(),
            title = Escaped(&title),
            alerts = score.alerts,
            controls = controls(language),
            variation = language.labelled(language.variation(), ""),
            goal = sheet.goal.iter().map(plate).collect::<String>(),
            moves = language.pick("Moves", "Coups"),
            list = score.list,
        );
        Self { title, markup }
    }
}

pub(crate) fn page(articles: &[Article], language: Language) -> String {
    let title = match articles {
        [only] => only.title.clone(),
        _ => format!("{} {}", articles.len(), language.pick("records", "parties")),
    };
    let articles: String = articles.iter().map(|article| &*article.markup).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\"/>\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"/>\n\
         <link rel=\"icon\" href=\"data:,\"/>\n<title>{title}</title>\n\
         <style>\n{style}</style>\n</head>\n<body>\n<main>\n{articles}</main>\n\
         <script>\n//<![CDATA[\n{script}//]]>\n</script>\n</body>\n</html>\n",
        language = language.word(),
        title = Escaped(&title),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

fn controls(language: Language) -> String {
    let buttons = [
        ("first", language.pick("First position", "Début"), "M5 4v12M15 4l-6 6 6 6"),
        ("previous", language.pick("Previous turn", "Coup précédent"), "M13 4l-6 6 6 6"),
        ("next", language.pick("Next turn", "Coup suivant"), "M7 4l6 6-6 6"),
        ("last", language.pick("Last position", "Fin"), "M15 4v12M5 4l6 6-6 6"),
    ];
    let buttons = buttons.map(|(way, label, icon)| {
        format!(
            "<button type=\"button\" data-go=\"{way}\" aria-label=\"{label}\" title=\"{label}\">\
             <svg viewBox=\"0 0 20 20\" aria-hidden=\"true\"><path d=\"{icon}\"/></svg></button>\n"
        )
    });
    format!("<div class=\"controls\">\n{}</div>\n", buttons.concat())
}

/// Nothing, if there is no text.
fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("<p class=\"{class}\" dir=\"auto\">{}</p>\n", Escaped(text))
}
