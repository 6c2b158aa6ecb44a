//! Which game a record is of.

use crate::diagnostic::{Code, Diagnostic};
use crate::notation::{Span, Word, parse};
use crate::resolve::inference::Notes;
use crate::resolve::messages::{Reason, TagHelp, TagMessage};
use crate::resolve::tag_set::TagSet;
use crate::resolve::{DefaultTags, TagName, sketch};
use crate::rules::Game;

/// The turns of `text` begin at offset `body`.
pub(in crate::resolve) fn game(
    tags: &TagSet<'_>,
    text: &str,
    body: usize,
    defaults: &DefaultTags,
    notes: &mut Notes,
) -> Result<Game, Diagnostic> {
    let by_tag = |(tag, game): (TagName, Game)| (game, Reason::OnlyGameWithTag(tag.word()));
    let by_start = || {
        let start = tags.value(TagName::Start)?;
        let game = Game::all().find(|&game| parse::layout(&start, game).is_ok())?;
        Some((game, Reason::StartIsOfThatGame))
    };
    let by_first_turn = || {
        let game = (body < text.len()).then(|| parse::game_of_first_turn(&text[body..]))?;
        let has_roll = game == Game::Anglicorum;
        Some((game, if has_roll { Reason::FirstTurnHasRoll } else { Reason::FirstTurnHasNoRoll }))
    };
    let by_damaged_start = || {
        Some((parse::game_of_position(&tags.value(TagName::Start)?)?, Reason::StartIsOfThatGame))
    };
    let by_default = || {
        let mut lent = defaults.tags.iter().filter_map(|tag| TagName::named(&tag.name));
        lent.find_map(|tag| Some((tag, tag.game()?))).map(by_tag)
    };
    let inferred = tags
        .telling_tag()
        .map(by_tag)
        .or_else(by_start)
        .or_else(by_first_turn)
        .or_else(|| Some((sketch::game(tags)?, Reason::SketchIsOfThatGame)))
        .or_else(by_default)
        .or_else(by_damaged_start);
    let (game, reason) = inferred.ok_or_else(|| {
        Diagnostic::new(Code::AmbiguousNotation, Span::first_line(text), TagMessage::GameNeeded)
            .with_help(TagHelp::AddGame)
    })?;
    notes.infer(TagName::Game, game.word(), reason);
    Ok(game)
}
