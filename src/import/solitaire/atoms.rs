//! The ways to pick out of a text's tokens the atoms that may name holes.

use rustc_hash::FxHashMap;

use super::naming::Naming;
use super::token::{DASH, Id, Kind, Token, Value, id_of};
use crate::rules::solitaire::Jump;

/// Letters that a scanner or a typist puts for digits.
const LOOKALIKES: &str = "OolI";

/// How the letter and the digit of a square stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SquareStyle {
    /// `d4`
    Joined,
    /// `4d`
    DigitFirst,
    /// `(d, 4)` or `d_{4}`
    Apart,
}

pub(super) fn squares(tokens: &[Token], text: &str, style: SquareStyle) -> Vec<Token> {
    let mut picked = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let [first, others @ ..] = rest {
        let signs = others.iter().take(3).take_while(|it| it.kind == Kind::Sign).count();
        let reach = if style == SquareStyle::Apart { signs } else { 0 };
        let second = others.get(reach).filter(|it| it.touches || style == SquareStyle::Apart);
        let parts = second
            .map(|it| if style == SquareStyle::DigitFirst { (it, first) } else { (first, it) });
        let parts = parts.filter(|(word, _)| word.kind == Kind::Word);
        let square = parts.and_then(|(word, digits)| {
            let (column, row) = (word.text(text).as_bytes(), digits.number()?);
            // The letter that joins two squares, as in `d2xd4`, runs into the second.
            let is_linked = first.touches && picked.last().is_some_and(Token::is_atom);
            let link = column.len() - 1;
            let is_square = link == 0
                || is_linked && link <= 2 && style == SquareStyle::Joined && column.is_ascii();
            let value = match (column[link].to_ascii_lowercase(), digits.text(text).chars().count())
            {
                (column @ b'a'..=b'g', 1) => Value::Square(column - b'a', row as u8),
                (b'a'..=b'z', 1 | 2) if reach == 0 && second?.touches => Value::Damaged,
                _ => return None,
            };
            let is_scrap = link <= 2 && value != Value::Damaged && reach == 0 && second?.touches;
            is_square.then_some((link, value)).or(is_scrap.then_some((0, Value::Damaged)))
        });
        match square.zip(second) {
            Some(((link, value), second)) => {
                if link > 0 {
                    picked.push(Token {
                        id: id_of(&first.text(text)[..link]),
                        ..first.part(0, link)
                    });
                }
                let start = first.part(link, 0);
                picked.push(Token { span: start.span.to(second.span), ..start }.as_atom(value));
                rest = &others[reach + 1..];
            }
            None => {
                picked.push(*first);
                rest = others;
            }
        }
    }
    // A letter for the digit, as in `dO`. In another language that may be a word, which would recur.
    let is_misread = |it: &Token| {
        matches!(it.text(text).as_bytes(), [b'a'..=b'g' | b'A'..=b'G', b'O' | b'l' | b'I'])
            && it.kind == Kind::Word
    };
    if picked.iter().filter(|it| is_misread(it)).count() == 1 {
        picked
            .iter_mut()
            .filter(|it| is_misread(it))
            .for_each(|it| *it = it.as_atom(Value::Damaged));
    }
    // Half a square that a dash ties to a whole one.
    for at in 0..picked.len() {
        let is_tied = |dash: usize, square: usize| {
            let is_tight = |at: usize| picked.get(at).is_some_and(|it| it.touches);
            picked.get(dash).is_some_and(|it| it.id == DASH)
                && picked
                    .get(square)
                    .is_some_and(|it| matches!(it.kind, Kind::Atom(Value::Square(..))))
                && is_tight(dash)
                && is_tight(at.max(square))
        };
        let token = picked[at];
        let is_short =
            matches!(token.kind, Kind::Word | Kind::Number(_)) && token.text(text).len() <= 2;
        if (is_short || token.text(text) == "?")
            && (is_tied(at + 1, at + 2) || is_tied(at.wrapping_sub(1), at.wrapping_sub(2)))
            && token
                .text(text)
                .chars()
                .next()
                .is_some_and(|it| !"uvlrnsw".contains(it.to_ascii_lowercase()))
        {
            picked[at] = token.as_atom(Value::Damaged);
        }
    }
    picked
}

/// How the digits of a text make numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NumberStyle {
    Plain,
    /// A dash just before one is its minus.
    Signed,
    /// `4644` is `46` and `44`.
    TwoDigits,
}

pub(super) fn numbers(tokens: &[Token], text: &str, style: NumberStyle) -> Vec<Token> {
    let mut picked: Vec<Token> = Vec::with_capacity(tokens.len());
    for (at, &token) in tokens.iter().enumerate() {
        let written = token.text(text);
        let before = |back: usize| {
            tokens.get(at.wrapping_sub(back)).filter(|_| tokens[at + 1 - back].touches)
        };
        let after = || tokens[at + 1..].iter().find(|it| !it.is_bracket(text));
        match token.kind {
            // The 1 of `x1=3` is part of a label.
            Kind::Number(1 | 2)
                if before(1).is_some_and(|it| it.kind == Kind::Word)
                    && before(2).is_none_or(|it| it.number().is_none())
                    && after().is_some_and(|it| matches!(it.text(text), "=" | ":")) =>
            {
                picked.push(token);
            }
            Kind::Number(_)
                if style == NumberStyle::TwoDigits && written.len() > 2 && written.is_ascii() =>
            {
                picked.extend((0..written.len()).step_by(2).map(|start| {
                    let part = token.part(start, 2.min(written.len() - start));
                    let number = part.text(text).parse().ok().filter(|_| written.len() % 2 == 0);
                    part.as_atom(number.map_or(Value::Damaged, Value::Number))
                }));
            }
            Kind::Number(number) => {
                let sign = before(1).filter(|it| it.id == DASH || it.text(text) == "+");
                let is_link = || before(2).is_some_and(|it| it.number().is_some());
                match sign.filter(|_| style == NumberStyle::Signed && !is_link()) {
                    Some(sign) => {
                        let value = Value::Number(if sign.id == DASH { -number } else { number });
                        picked.pop();
                        picked
                            .push(Token { span: sign.span.to(token.span), ..*sign }.as_atom(value));
                    }
                    None => picked.push(token.as_atom(Value::Number(number))),
                }
            }
            _ if is_stand_in(tokens, at, text) => picked.push(token.as_atom(Value::Damaged)),
            _ => picked.push(token),
        }
    }
    picked
}

/// Whether a lone `O`, `l` or `?` stands among signs and numbers, where a number might.
fn is_stand_in(tokens: &[Token], at: usize, text: &str) -> bool {
    let (token, written) = (tokens[at], tokens[at].text(text));
    let neighbours =
        [(tokens.get(at.wrapping_sub(1)), Some(&token)), (tokens.get(at + 1), tokens.get(at + 1))];
    let is_clear = |&(other, later): &(Option<&Token>, Option<&Token>)| {
        other.is_none_or(|it| it.kind == Kind::Sign || !later.is_some_and(|it| it.touches))
    };
    let is_prose =
        neighbours.iter().any(|(other, _)| other.is_some_and(|it| it.kind == Kind::Word))
            && !matches!(written, "O" | "l");
    let is_like_digits = written.len() <= 2 && written.chars().all(|it| LOOKALIKES.contains(it));
    let ends_a_question =
        token.touches && neighbours[0].0.is_some_and(|it| ")]!?".contains(it.text(text)));
    (is_like_digits || written == "?" && !ends_a_question)
        && neighbours.iter().all(is_clear)
        && !is_prose
}

/// Each letter that stands alone.
pub(super) fn lone_letters(tokens: &[Token], text: &str) -> Vec<Token> {
    let pick = |token: &Token| match token.text(text).as_bytes() {
        &[letter] if token.kind == Kind::Word => token.as_atom(Value::Letter(letter)),
        _ => *token,
    };
    tokens.iter().map(pick).collect()
}

/// The letters of each word that is a chain of jumps, or would be but for a misprint.
pub(super) fn run_on_letters(tokens: &[Token], text: &str, naming: Naming<'_>) -> Vec<Token> {
    const SMALL_WORDS: &str = "and the to in of at on by is or et de en le la un à und zu";
    let mut picked = Vec::with_capacity(tokens.len());
    for token in tokens {
        let word = token.text(text);
        let is_chain = token.kind == Kind::Word && word.is_ascii() && {
            let hole = |letter| naming.square(&[Value::Letter(letter)]);
            let is_jump = |pair: &&[u8]| {
                hole(pair[0]).zip(hole(pair[1])).and_then(|(a, b)| Jump::new(a, b)).is_some()
            };
            match word.as_bytes().windows(2).filter(is_jump).count() {
                0 => word.len() <= 3 && !SMALL_WORDS.split(' ').any(|small| small == word),
                jumps => jumps + 3 >= word.len(),
            }
        };
        match is_chain {
            true => picked.extend(
                word.bytes()
                    .enumerate()
                    .map(|(at, it)| token.part(at, 1).as_atom(Value::Letter(it))),
            ),
            false => picked.push(*token),
        }
    }
    picked
}

/// Takes as damaged each atom that is unlike its fellows: `1O` or `d4x`.
pub(super) fn mark_damage(tokens: Vec<Token>, text: &str) -> Vec<Token> {
    let clings = |a: &Token, b: &Token| {
        let is_scrap = |it: &Token| {
            !it.is_atom()
                && it.kind != Kind::Sign
                && it.text(text).len() <= 2
                && it.text(text).is_ascii()
        };
        let scrap =
            [(a, b), (b, a)].into_iter().find(|(scrap, atom)| is_scrap(scrap) && atom.is_atom());
        scrap.filter(|_| b.touches).map(|(scrap, _)| scrap.id)
    };
    let mut scraps = FxHashMap::<Id, usize>::default();
    for id in tokens.windows(2).filter_map(|pair| clings(&pair[0], &pair[1])) {
        *scraps.entry(id).or_default() += 1;
    }
    let atoms = tokens.iter().filter(|it| it.is_atom()).count();

    let mut marked: Vec<Token> = Vec::with_capacity(tokens.len());
    for token in tokens {
        let is_rare = |id| scraps.get(&id).is_none_or(|&count| count < (atoms / 8).clamp(2, 5));
        match marked.last_mut() {
            Some(last) if clings(last, &token).is_some_and(is_rare) => {
                *last = Token { span: last.span.to(token.span), ..*last }.as_atom(Value::Damaged);
            }
            _ => marked.push(token),
        }
    }
    marked
}

/// Lines that give every start, then every landing, as the columns of a table: one jump a line.
pub(super) fn transposed(tokens: &[Token]) -> Option<Vec<Token>> {
    const FEWEST_COLUMNS: usize = 6;
    let lines: Vec<_> = tokens.chunk_by(|a, b| a.line == b.line).collect();
    let atoms = |line: &[Token]| line.iter().filter(|it| it.is_atom()).count();
    let (mut turned, mut line, mut is_table) = (Vec::with_capacity(tokens.len()), 0, false);
    let is_same_table =
        |a: &&[Token], b: &&[Token]| atoms(a) == atoms(b) && a[0].line + 1 == b[0].line;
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
