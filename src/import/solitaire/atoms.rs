//! The ways to pick out of a text's tokens the numbers and letters that may name holes.

use rustc_hash::FxHashMap;

use super::naming::Naming;
use super::token::{DASH, Id, Kind, Token, Value, cover};
use crate::rules::solitaire::Jump;

/// Letters that a scanner or a typist puts for digits.
const LOOKALIKES: &str = "OolI";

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
                        picked.push(
                            Token { span: cover([sign.span, token.span]), ..*sign }.as_atom(value),
                        );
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
        let is_chain = word.bytes().all(|it| it.is_ascii_alphabetic()) && {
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
        // After a hole, a question mark only blames the move.
        if a.text(text) == "?" && b.is_atom() && b.touches {
            return Some(a.id);
        }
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
                *last =
                    Token { span: cover([last.span, token.span]), ..*last }.as_atom(Value::Damaged);
            }
            _ => marked.push(token),
        }
    }
    marked
}
