//! A whole body of plain turns and comments, read with no node kept for a turn.

use super::classify::may_hold_a_move;
use super::comment::{comment, glyph};
use super::link::Links;
use super::step::step_end;
use super::token::after_space;
use super::{fast, jumps};
use crate::notation::{CommentNode, CommentStyle, TurnNode, Waypoint};
use crate::rules::Game;

/// Shows `visit` each turn from `start`, where a line begins, with its stops, and `keep` each
/// comment in braces. Gives up at anything else that may call for a remark, or if `visit` does.
#[inline(always)]
pub(crate) fn each_plain_turn(
    text: &str,
    start: usize,
    game: Game,
    mut visit: impl FnMut(TurnNode, &[Waypoint]) -> Option<()>,
    mut keep: impl FnMut(CommentNode),
) -> Option<()> {
    let (mut next, mut links) = ((start, true), Links::new(game));
    loop {
        let end = match game {
            Game::Anglicorum => fast::each_turn(text, next.0, &mut visit),
            Game::Solitaire => jumps::each_turn(
                text,
                next,
                &mut links,
                #[inline(always)]
                |turn, stops| visit(turn, stops),
            ),
        };
        if text.as_bytes()[end..].iter().all(|&byte| byte == b'\n') {
            return Some(());
        }
        // What comes before the first turn is read with the tags, by other rules.
        (end > start).then_some(())?;
        next = after_asides(text, end, &mut keep).filter(|&(next, _)| next > end)?;
    }
}

/// The first line of `text`, with its end, if it is short and all plain turns of either game.
pub(crate) fn plain_first_line(text: &str) -> Option<&str> {
    const LONGEST: usize = 48;
    let bytes = text.as_bytes();
    let line = &text[..=memchr::memchr(b'\n', bytes.get(..LONGEST).unwrap_or(bytes))?];
    let mut accept = |_, _: &[Waypoint]| Some(());
    let links = &mut Links::new(Game::Solitaire);
    let is_plain = jumps::each_turn(line, (0, true), links, accept) == line.len()
        || fast::each_turn(line, 0, &mut accept) == line.len();
    is_plain.then_some(line)
}

/// Where the text goes on after the blanks and comments at `start`, and whether a line begins there.
#[inline(never)]
fn after_asides(
    text: &str,
    start: usize,
    keep: &mut dyn FnMut(CommentNode),
) -> Option<(usize, bool)> {
    let mut input = &text[start..];
    loop {
        let (item, starts_line) = after_space(input);
        input = if item.starts_with('!') {
            step_end(glyph(item).ok()?.0).ok()?.0
        } else if let Ok((rest, node)) = comment(item, text) {
            let words = node.text.text(text);
            match node.style {
                CommentStyle::Braces => keep(node),
                CommentStyle::Remark if !words.contains(' ') || may_hold_a_move(words) => {
                    return None;
                }
                _ => {}
            }
            rest
        } else {
            return Some((text.len() - item.len(), starts_line));
        };
    }
}
