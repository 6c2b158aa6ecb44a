//! Several sketches as one part of a page.

use super::address::RecordId;
use super::article::{Article, credits, element, title};
use super::warnings::Warnings;
use super::{figure, text};
use crate::diagram::messages::Label;
use crate::diagram::sheet::Sheet;
use crate::message::Message;
use crate::notation::Word;
use crate::replay::Replay;

/// `sheet` has the figures of all the `sketches`, of which there is at least one.
pub(super) fn article(sheet: &Sheet, sketches: &[(&Replay, RecordId)]) -> Article {
    let (language, (first, id)) = (sheet.options.language, sketches[0]);
    let (mut figures, mut cells) = (sheet.figures.iter(), String::new());
    for (index, &(sketch, id)) in sketches.iter().enumerate() {
        let (frame, report) = (sketch.last(), sketch.report());
        // The first has the address of the whole.
        cells += &if index == 0 { "<div>".to_owned() } else { format!("<div id=\"{id}\">") };
        let own = figures.by_ref().take(Sheet::of_replay(sketch, sheet.options).figures.len());
        cells.extend(own.map(|shown| figure::element(shown, "", language)));
        cells += &text::comments(&frame.comments);
        cells += &(Warnings::new(report, report, language).summary() + "</div>\n");
    }
    let game = first.draft.setup.game();
    let title = title(sheet, game);
    let body = format!("<div class=\"figures\">\n{cells}</div>\n");
    let markup = element(id, &format!("{} still", game.word()), &title, &credits(sheet), &body);
    Article { id, title, summary: Label::Sketches(sketches.len()).words(language), markup }
}
