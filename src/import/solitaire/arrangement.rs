//! The orders in which a text's tokens may be meant to be read.

use super::token::{Kind, Token, id_of, lines};

/// Signs that start each line of a quotation or of a comment in a program.
pub(super) const MARGINS: &str = "#/|*!:";

/// As they are written, and then in any other way that the shape of the text suggests.
pub(super) fn all(tokens: Vec<Token>, text: &str) -> Vec<Vec<Token>> {
    let mut all = vec![without_margin(tokens, text)];
    let others =
        [down_columns(&all[0], text, 3), down_columns(&all[0], text, 2), unfolded(&all[0], text)];
    for other in others.into_iter().flatten() {
        if !all.contains(&other) {
            all.push(other);
        }
    }
    all
}

/// Drops the `#` or `//` that starts most lines, since a jump may be wrapped round it.
fn without_margin(tokens: Vec<Token>, text: &str) -> Vec<Token> {
    let margin = |line: &[Token]| {
        let is_sign = |it: &&Token| it.kind == Kind::Sign && MARGINS.contains(it.text(text));
        let signs = line.iter().take_while(is_sign).take_while(|it| it.id == line[0].id).count();
        if line.get(signs).is_some_and(|next| next.touches) { 0 } else { signs }
    };
    let lines: Vec<_> = lines(&tokens).collect();
    let has_margin = |line: &&&[Token]| margin(line) > 0;
    // The bars of a table close its rows too.
    let is_row = |line: &&&[Token]| line[0].id == line[line.len() - 1].id && line.len() > 2;
    if 2 * lines.iter().filter(has_margin).filter(|it| !is_row(it)).count() <= lines.len() {
        return tokens;
    }
    lines.iter().flat_map(|line| &line[margin(line)..]).copied().collect()
}

/// Each column in turn, where a tab or so many blanks part them. Each cell gets a line of its own.
fn down_columns(tokens: &[Token], text: &str, blanks: usize) -> Option<Vec<Token>> {
    const FEWEST_ROWS: usize = 3;
    let is_near = |a: &Token, b: &Token| {
        let gap = &text[a.span.end as usize..b.span.start as usize];
        !gap.contains('\t') && gap.chars().count() < blanks
    };
    let is_letter = |it: &Token| it.kind == Kind::Word && it.span.range().len() == 1;
    let is_alike = |a: &Token, b: &Token| a.id == b.id || is_letter(a) && is_letter(b);
    let rows: Vec<Vec<_>> = lines(tokens).map(|line| line.chunk_by(is_near).collect()).collect();
    let (mut cells, mut rest, mut is_table) = (Vec::<&&[Token]>::new(), &rows[..], false);
    while let [top, ..] = rest {
        let is_like_top = |cell: &&[Token]| {
            cell.iter().all(|it| top.iter().copied().flatten().any(|other| is_alike(it, other)))
        };
        let full = rest.iter().take_while(|row| row.len() == top.len()).count();
        let is_short = |row: &&Vec<_>| row.len() + 1 == top.len() && row.iter().all(is_like_top);
        let is_one = full >= FEWEST_ROWS && top.len() > 1 && top.iter().all(|it| it.len() > 1);
        let height =
            if is_one { full + rest[full..].iter().take_while(is_short).count() } else { 1 };
        let (table, below) = rest.split_at(height);
        cells.extend((0..top.len()).flat_map(|at| table.iter().filter_map(move |row| row.get(at))));
        (rest, is_table) = (below, is_table || is_one);
    }
    let lined =
        (0..).zip(cells).flat_map(|(line, cell)| cell.iter().map(move |&it| Token { line, ..it }));
    is_table.then(|| lined.collect())
}

/// Joins the lines that a terminal cut at its width, in the midst of a word or a number.
fn unfolded(tokens: &[Token], text: &str) -> Option<Vec<Token>> {
    const NARROWEST: usize = 20;
    let width_at = |token: &Token| {
        let (before, after) = text.split_at(token.span.start as usize);
        let ends = [before.rsplit('\n').next(), after.lines().next()];
        ends.into_iter().flatten().map(|it| it.chars().count()).sum::<usize>()
    };
    let lines: Vec<_> = lines(tokens).collect();
    let widths: Vec<_> = lines.iter().map(|line| width_at(&line[0])).collect();
    let width = widths.iter().copied().max().filter(|&it| it >= NARROWEST)?;
    let full: Vec<_> = (0..lines.len()).filter(|&at| widths[at] == width).collect();
    // Lines that each hold one move are as wide as each other too.
    let is_regular = |pair: &[usize]| {
        lines[pair[0]].iter().map(|it| it.id).eq(lines[pair[1]].iter().map(|it| it.id))
    };
    let is_block = lines.len() == 2 || full.windows(2).any(|pair| pair[0] + 1 == pair[1]);
    if !is_block || 2 * full.windows(2).filter(|pair| is_regular(pair)).count() >= full.len() {
        return None;
    }
    let (mut joined, mut is_cut) = (Vec::<Token>::with_capacity(tokens.len()), false);
    for (line, line_width) in lines.into_iter().zip(widths) {
        let (mut first, last) = (line[0], joined.last().copied().filter(|_| is_cut));
        if let Some(last) = last {
            let gap = &text[last.span.end as usize..first.span.start as usize];
            first = Token { line: last.line, touches: matches!(gap, "\n" | "\r\n"), ..first };
            if let Some(whole) = mended(last, first, text) {
                first = whole;
                joined.pop();
            }
        }
        joined.push(first);
        joined.extend(line[1..].iter().map(|&it| Token { line: first.line, ..it }));
        is_cut = line_width == width;
    }
    Some(joined)
}

/// The word or the number whose halves these are.
fn mended(start: Token, end: Token, text: &str) -> Option<Token> {
    let whole = [start.text(text), end.text(text)].concat();
    let span = start.span.to(end.span);
    match (start.kind, end.kind) {
        _ if !end.touches => None,
        (Kind::Word, Kind::Word) => Some(Token { span, id: id_of(&whole), ..start }),
        (Kind::Number(_), Kind::Number(_)) => {
            Some(Token { span, kind: Kind::Number(whole.parse::<u16>().ok()?.into()), ..start })
        }
        _ => None,
    }
}
