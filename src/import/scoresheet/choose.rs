//! Chooses among the readings of a text as a scoresheet, or refuses it.

use std::cmp::Reverse;

use super::evidence::{has_header, is_of_the_game};
use super::grid::{self, SEPARATORS};
use super::row::Row;
use super::sheet::Sheet;
use super::{columns, nodes, numbering, order, own, two_dice};
use crate::import::imported::{ImportHints, Imported, Proof, Rejection};
use crate::rules::Game;

/// Numbers that are no dice seldom give this many plays that fit them.
const FEWEST_SURE_FITS: usize = 4;

pub(in crate::import) fn import(
    text: &str,
    known: &ImportHints,
) -> Option<(Result<Imported, Rejection>, Proof)> {
    if known.game == Some(Game::Solitaire) || known.holes.is_some() || known.board.is_some() {
        return None;
    }
    let plain = &grid::unwrapped(text, known.start);
    let separators = SEPARATORS.into_iter().filter(|it| plain.as_bytes().contains(it)).map(Some);
    let rows = |separator: Option<u8>| {
        let cells = separator.map_or_else(|| grid::aligned(plain), |it| grid::separated(plain, it));
        let mut rows = Row::all(cells, plain);
        if known.has_two_dice {
            two_dice::join(&mut rows, plain);
        }
        (separator, rows)
    };
    let grids: Vec<(_, Vec<_>)> = separators.chain([None]).map(rows).collect();
    // A sign that only stands within cells, or in the title, parts no columns.
    let grids = || grids.iter().filter(|(separator, rows)| separator.is_none() || is_parted(rows));
    let by_columns = grids().filter(|it| it.0.is_some() || columns::line_up(&it.1)).filter_map(
        |(separator, rows)| {
            Some(Sheet::new(rows, *separator, &columns::entries(rows, plain)?, plain))
        },
    );
    let by_order = grids()
        .rev()
        .map(|(separator, rows)| Sheet::new(rows, *separator, &order::entries(rows, plain), plain));
    let by_columns =
        by_columns.map(|sheet| (sheet.flaw.is_none() && has_header(&sheet, plain), sheet));
    let sheets = by_columns.chain(by_order.map(|sheet| (false, sheet)));
    let sheets = sheets.filter(|(_, sheet)| is_of_the_game(sheet, plain, known));
    let (_, mut sheet) =
        sheets.min_by_key(|(follows_header, sheet)| Reverse(merit(sheet, *follows_header)))?;
    if own::prevails(&sheet, text, known) {
        return None;
    }
    let is_sure = sheet.fits() >= FEWEST_SURE_FITS.max(sheet.turns.len() / 2);
    numbering::unfold(&mut sheet.turns);
    let read = sheet.flaw.take().map_or_else(|| nodes::imported(&sheet, text), Err);
    let read = read.map_err(|(flaw, span)| Rejection {
        game: Game::Anglicorum,
        is_ambiguous: false,
        span,
        help: flaw.remedy().into(),
        why: flaw.into(),
    });
    Some((read, if is_sure { Proof::BeyondChance } else { Proof::Plausible }))
}

fn is_parted(rows: &[Row]) -> bool {
    let body = || rows.iter().filter(|row| row.has_play);
    2 * body().filter(|row| row.cells.len() > 1).count() >= body().count()
}

/// The most plays that fit, then columns that are what their header says, then the most rolls, then
/// the fewest sides that play twice running, then any header.
fn merit(sheet: &Sheet<'_>, follows_header: bool) -> (usize, bool, usize, Reverse<usize>, bool) {
    let rolls = sheet.turns.iter().filter(|turn| turn.has_whole_roll()).count();
    let twice = sheet.turns.windows(2).filter(|pair| pair[0].entry.block == pair[1].entry.block);
    (
        sheet.fits(),
        follows_header,
        rolls,
        Reverse(if sheet.has_blocks() { twice.count() } else { 0 }),
        sheet.is_headed(),
    )
}
