//! Which game a record is of.

use crate::diagnostic::{Code, Diagnostic};
use crate::notation::{Span, Word, parse};
use crate::resolve::given::Given;
use crate::resolve::setup::Notes;
use crate::resolve::{Defaults, TagName};
use crate::rules::Game;

/// The turns of `text` begin at offset `body`.
pub(in crate::resolve) fn game(
    given: &Given<'_>,
    text: &str,
    body: usize,
    defaults: &Defaults,
    notes: &mut Notes,
) -> Result<Game, Diagnostic> {
    let by_tag =
        |(tag, game): (TagName, Game)| (game, format!("only that game has a {} tag", tag.word()));
    let by_start = || {
        let start = given.value(TagName::Start)?;
        let game = Game::all().find(|&game| parse::layout(&start, game).is_ok())?;
        Some((game, "the Start is a position of that game".to_owned()))
    };
    let by_first_turn = || {
        let game = (body < text.len()).then(|| parse::game_of_first_turn(&text[body..]))?;
        let has = if game == Game::Anglicorum { "a" } else { "no" };
        Some((game, format!("the first turn has {has} roll")))
    };
    let by_default = || {
        let mut lent = defaults.tags.iter().filter_map(|tag| TagName::named(&tag.name));
        lent.find_map(|tag| Some((tag, tag.game()?))).map(by_tag)
    };
    let inferred = given
        .telling_tag()
        .map(by_tag)
        .or_else(by_start)
        .or_else(by_first_turn)
        .or_else(by_default);
    let (game, reason) = inferred.ok_or_else(|| {
        let message = "the Game tag is needed: nothing else says which game this is";
        Diagnostic::new(Code::AmbiguousNotation, Span::first_line(text), message)
            .with_help("add `[Game \"anglicorum\"]` or `[Game \"solitaire\"]`")
    })?;
    notes.infer(TagName::Game, game, reason);
    Ok(game)
}
