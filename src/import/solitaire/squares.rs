//! Picks out of a text's tokens the squares, such as `d4`.

use super::token::{DASH, Kind, Token, Value, cover, id_of};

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
    let parted;
    let mut rest = tokens;
    if style == SquareStyle::DigitFirst {
        parted = with_links_apart(tokens, text);
        rest = &parted;
    }
    while let [first, others @ ..] = rest {
        let signs = others.iter().take(3).take_while(|it| it.kind == Kind::Sign).count();
        let reach = if style == SquareStyle::Apart { signs } else { 0 };
        let is_beside = |it: &Token| !matches!(it.kind, Kind::Count(_));
        let second = others
            .get(reach)
            .filter(|it| it.touches || style == SquareStyle::Apart && is_beside(it));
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
                picked
                    .push(Token { span: cover([start.span, second.span]), ..start }.as_atom(value));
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

/// The letter that joins two squares, as in `2dx4d`, runs into the first.
fn with_links_apart(tokens: &[Token], text: &str) -> Vec<Token> {
    let mut parted = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        let is_tight = token.touches && tokens.get(at + 1).is_some_and(|next| next.touches);
        match token.text(text).as_bytes() {
            [_, b'x'] if is_tight && token.kind == Kind::Word => {
                parted.extend([token.part(0, 1), Token { id: id_of("x"), ..token.part(1, 1) }]);
            }
            _ => parted.push(*token),
        }
    }
    parted
}
