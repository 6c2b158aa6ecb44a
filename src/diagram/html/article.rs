//! The part of a page that shows one record.

use super::figure::{self, paragraph};
use super::move_list::MoveList;
use crate::diagram::markup::Escaped;
use crate::diagram::options::Options;
use crate::diagram::scene::Scene;
use crate::diagram::sheet::{Sheet, in_coordinates};
use crate::diagram::svg::inline;
use crate::message::diagram::{Label, Overflow};
use crate::message::{Labelled, Language, Message};
use crate::notation::Word;
use crate::replay::Replay;

#[derive(Debug)]
pub(super) struct Article {
    pub(super) title: String,
    pub(super) markup: String,
}

impl Article {
    /// `number` is that of the record in its file. Drawing stops once `room` bytes are taken.
    pub(super) fn new(replay: &Replay, number: Option<u64>, options: Options, room: usize) -> Self {
        let (replay, language) = (&*in_coordinates(replay, options), options.language);
        let setup = &replay.draft.setup;
        let sheet = number.into_iter().fold(Sheet::of_replay(replay, options), Sheet::numbered);
        let title = match &*sheet.title {
            "" => Label::Game(setup.game()).words(language),
            title => title.to_owned(),
        };
        let MoveList { list, mut alerts, mut is_cut_short } = MoveList::new(replay, options, room);

        // These are what is shown in print and without JavaScript.
        let element = |shown| figure::element(shown, &[], language);
        let mut figures = String::new();
        for shown in sheet.all_figures() {
            if !figures.is_empty() && list.len() + figures.len() > room {
                is_cut_short = true;
                break;
            }
            figures += &element(shown);
        }
        if is_cut_short {
            alerts += &paragraph("alert", &Overflow::CutShort(options.size_limit).words(language));
        }

        let credits: String = sheet.credits.iter().map(|line| paragraph("credit", line)).collect();
        let scene = Scene::new(replay.last().position(), setup, None);
        let entry = |(mark, meaning)| format!("<li>{mark}{meaning}</li>");
        let legend: String = inline::legend(&scene, language).into_iter().map(entry).collect();
        let markup = format!(
            "<article class=\"{game}\">\n\
             <header><h1 dir=\"auto\">{title}</h1>\n{credits}{alerts}</header>\n\
             <section class=\"figures\">\n{figures}</section>\n\
             <section class=\"stage\"><div class=\"position\"></div>\n{controls}\
             <div class=\"words\" aria-live=\"polite\"></div>\
             <div class=\"branches\" data-label=\"{variation}\"></div></section>\n\
             <aside><ul class=\"legend\">{legend}</ul>\n{goal}</aside>\n\
             <section class=\"move-list\"><h2>{moves}</h2>\n<div class=\"scroll\">{list}</div></section>\n\
             </article>\n",
            game = setup.game().word(),
            title = Escaped(&title),
            controls = controls(language),
            variation = Labelled(Label::Variation, "").words(language),
            goal = sheet.goal.iter().map(element).collect::<String>(),
            moves = Label::Moves.words(language),
        );
        Self { title, markup }
    }
}

fn controls(language: Language) -> String {
    let buttons = [
        ("first", Label::FirstPosition, "M5 4v12M15 4l-6 6 6 6"),
        ("previous", Label::PreviousTurn, "M13 4l-6 6 6 6"),
        ("next", Label::NextTurn, "M7 4l6 6-6 6"),
        ("last", Label::LastPosition, "M15 4v12M5 4l6 6-6 6"),
    ];
    let buttons = buttons.map(|(way, label, icon)| {
        let label = label.words(language);
        format!(
            "<button type=\"button\" data-go=\"{way}\" aria-label=\"{label}\" title=\"{label}\">\
             <svg viewBox=\"0 0 20 20\" aria-hidden=\"true\"><path d=\"{icon}\"/></svg></button>\n"
        )
    });
    format!("<div class=\"controls\">\n{}</div>\n", buttons.concat())
}
