//! Reads a table that has a jump in each column.

use super::token::{Kind, Token, lines};

/// Lines that give every start, then every landing, as the columns of a table: one jump a line.
pub(super) fn transposed(tokens: &[Token]) -> Option<Vec<Token>> {
    const FEWEST_COLUMNS: usize = 6;
    // The bars of fractions stand between the starts and the landings.
    let is_rule = |line: &&[Token]| line.iter().all(|it| it.kind == Kind::Sign);
    let (rules, lines): (Vec<_>, Vec<_>) = lines(tokens).partition(is_rule);
    let below = |line: u32| {
        line + 1 + u32::from(rules.binary_search_by_key(&(line + 1), |it| it[0].line).is_ok())
    };
    let atoms = |line: &[Token]| line.iter().filter(|it| it.is_atom()).count();
    let (mut turned, mut line, mut is_table) = (Vec::with_capacity(tokens.len()), 0, false);
    let is_same_table =
        |a: &&[Token], b: &&[Token]| atoms(a) == atoms(b) && below(a[0].line) == b[0].line;
    for rows in lines.chunk_by(is_same_table) {
        let columns = if matches!(rows.len(), 2 | 3) && atoms(rows[0]) >= FEWEST_COLUMNS {
            atoms(rows[0])
        } else {
            0
        };
        is_table |= columns > 0;
        for row in rows {
            let rest = row.iter().filter(|it| columns == 0 || it.kind == Kind::Word);
            turned.extend(rest.map(|&token| Token { line, ..token }));
            line += 1;
        }
        let mut cells: Vec<_> =
            rows.iter().map(|row| row.iter().filter(|it| it.is_atom())).collect();
        for _ in 0..columns {
            turned.extend(cells.iter_mut().filter_map(Iterator::next).map(|&token| Token {
                line,
                touches: false,
                ..token
            }));
            line += 1;
        }
    }
    is_table.then_some(turned)
}
