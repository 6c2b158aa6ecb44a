//! Cuts a text into tokens, and picks out those that may name a hole or a direction.

use std::hash::Hasher;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHasher};

use super::naming::Naming;
use crate::import::numerals;
use crate::notation::{Span, is_dash, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) span: Span,
    pub(super) kind: Kind,
    /// What parts it from the token before.
    pub(super) space: Space,
    /// Equal for two tokens that a layout would call the same. All numbers are alike.
    pub(super) id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number, a square or a letter that may name a hole, or half of one.
    Name(i32),
    /// One of four directions.
    Direction(u8),
    /// A number in a text that names its holes otherwise.
    Number(i32),
    Word,
    Sign(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Space {
    None,
    Blank,
    LineEnd,
}

const NUMBER_ID: u32 = 0;
const NAME_ID: u32 = 1;
pub(super) const WORD_ID: u32 = 2;

impl Token {
    /// Whether a move can be made of it.
    pub(super) const fn is_atom(self) -> bool {
        matches!(self.kind, Kind::Name(_) | Kind::Direction(_))
    }

    pub(super) const fn number(self) -> Option<i32> {
        match self.kind {
            Kind::Name(value) | Kind::Number(value) if self.id == NUMBER_ID => Some(value),
            _ => None,
        }
    }

    /// As its `id`, but all words are alike too.
    pub(super) const fn shape(self) -> u32 {
        if matches!(self.kind, Kind::Word) { WORD_ID } else { self.id }
    }

    fn word(span: Span, space: Space, text: &str) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write(span.text(text).as_bytes());
        // The high bit keeps it apart from the signs, whose ids are their characters.
        Self { span, kind: Kind::Word, space, id: hasher.finish() as u32 | 1 << 31 }
    }

    /// A token for each character, which is ASCII.
    fn letters(self, text: &str, kind: impl Fn(u8) -> Kind, id: u32) -> impl Iterator<Item = Self> {
        self.span.range().map(move |at| Self {
            span: Span::new(at, at + 1),
            kind: kind(text.as_bytes()[at]),
            space: if at == self.span.range().start { self.space } else { Space::None },
            id,
        })
    }
}

/// The tokens of `text` from `start`, and the margins and colour codes, which only get in the way.
/// With `pictures`, which are passed over, and whitespace, these add up to the text.
pub(super) fn tokens(text: &str, start: usize, pictures: &[Span]) -> (Vec<Token>, Vec<Span>) {
    let (mut tokens, mut margins) = (Vec::<Token>::with_capacity(text.len() / 3), Vec::new());
    let (mut at, mut space, mut pictures) = (start, Space::LineEnd, pictures.iter().peekable());
    while let Some(first) = text[at..].chars().next() {
        if let Some(picture) = pictures.next_if(|picture| picture.range().start <= at) {
            (at, space) = (picture.range().end, Space::LineEnd);
            continue;
        }
        let rest = &text[at..pictures.peek().map_or(text.len(), |next| next.range().start)];
        let run =
            |belongs: fn(char) -> bool| rest.find(|next| !belongs(next)).unwrap_or(rest.len());
        let span = |length| Span::new(at, at + length);
        let token = if is_space(first) {
            if space != Space::LineEnd {
                space = if first == '\n' { Space::LineEnd } else { Space::Blank };
            }
            at += first.len_utf8();
            continue;
        } else if first == '\u{1b}' || space == Space::LineEnd && first == '|' {
            let length = if first == '\u{1b}' { colour_code(rest) } else { 1 };
            margins.push(span(length));
            at += length;
            continue;
        } else if first.is_ascii_digit() {
            let length = run(|next| next.is_ascii_digit());
            let value = rest[..length].parse().unwrap_or(i32::MAX);
            Token { span: span(length), kind: Kind::Number(value), space, id: NUMBER_ID }
        } else if first.is_alphabetic() {
            Token::word(span(run(char::is_alphabetic)), space, text)
        } else if let Some(value) = numerals::circled(first) {
            Token {
                span: span(first.len_utf8()),
                kind: Kind::Number(value as i32),
                space,
                id: NUMBER_ID,
            }
        } else {
            let sign = if is_dash(first) { '-' } else { first };
            Token { span: span(first.len_utf8()), kind: Kind::Sign(sign), space, id: sign.into() }
        };
        (at, space) = (token.span.range().end, Space::None);
        tokens.push(token);
    }
    (tokens, margins)
}

/// Whether the token `at` is the minutes or the seconds of a time.
pub(super) fn is_minutes(tokens: &[Token], at: usize) -> bool {
    let Some([.., hours, colon, minutes]) = tokens.get(..=at) else { return false };
    colon.kind == Kind::Sign(':')
        && minutes.space == Space::None
        && hours.number().and(minutes.number()).is_some()
}

/// The length of the terminal's colour code that `text` starts with, or of its escape alone.
pub(super) fn colour_code(text: &str) -> usize {
    let Some(rest) = text.strip_prefix("\u{1b}[") else { return 1 };
    let end = rest.trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
    if end.starts_with('m') { text.len() - end.len() + 1 } else { 1 }
}

/// What the names of holes are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// `d2`, `D2` or `d_2`. Its value is ten times the digit, plus the letter from 0.
    Squares,
    /// `2d`.
    DigitFirstSquares,
    Numbers,
    /// `1333` for `13 33`.
    JoinedNumbers,
    /// Letters that stand alone.
    Letters,
    /// `ex` for `e x`.
    JoinedLetters,
}

impl Alphabet {
    /// The same tokens, with the names that this alphabet finds among them. `None` if it finds none.
    pub(super) fn mark(self, tokens: &[Token], text: &str) -> Option<Vec<Token>> {
        if self == Self::JoinedLetters && !may_have_joined_letters(tokens, text) {
            return None;
        }
        let (mut marked, mut has_names) = (Vec::with_capacity(tokens.len()), false);
        let mut rest = tokens;
        while let [token, ..] = *rest {
            let taken = match self {
                Self::Squares => square(rest, text, &mut marked),
                Self::DigitFirstSquares => digit_first_square(rest, text, &mut marked),
                Self::Numbers => number(rest, &mut marked),
                Self::JoinedNumbers => joined_numbers(token, text, &mut marked),
                Self::Letters if token.span.range().len() > 1 => 0,
                Self::Letters | Self::JoinedLetters => letters(token, text, &mut marked),
            };
            if taken == 0 {
                marked.push(token);
            }
            (rest, has_names) = (&rest[taken.max(1)..], has_names || taken > 0);
        }
        has_names.then_some(marked)
    }
}

// Each of these adds what `tokens` begin with to `marked` if it is a name, and says how many it took.

fn square(tokens: &[Token], text: &str, marked: &mut Vec<Token>) -> usize {
    let ([word, Token { kind: Kind::Sign('_'), .. }, digit, ..] | [word, digit, ..]) = *tokens
    else {
        return 0;
    };
    if word.kind != Kind::Word {
        return 0;
    }
    let last = word.span.range().end - 1;
    let Some(value) = square_value(text.as_bytes()[last], digit, digit.space) else { return 0 };
    let mut space = word.space;
    if last > word.span.range().start {
        // Only a link between two squares, as in `d2xd4`, may touch the letter.
        if space != Space::None || marked.last().is_none_or(|before| !before.is_atom()) {
            return 0;
        }
        marked.push(Token::word(Span::new(word.span.range().start, last), space, text));
        space = Space::None;
    }
    let span = Span::new(last, digit.span.range().end);
    marked.push(Token { span, kind: Kind::Name(value), space, id: NAME_ID });
    if tokens[1] == digit { 2 } else { 3 }
}

fn digit_first_square(tokens: &[Token], text: &str, marked: &mut Vec<Token>) -> usize {
    let [digit, word @ Token { kind: Kind::Word, .. }, ..] = *tokens else { return 0 };
    let letter = word.span.range().start;
    let Some(value) = square_value(text.as_bytes()[letter], digit, word.space) else { return 0 };
    let span = Span::new(digit.span.range().start, letter + 1);
    marked.push(Token { span, kind: Kind::Name(value), space: digit.space, id: NAME_ID });
    if span.end < word.span.end {
        marked.push(Token::word(Span { start: span.end, end: word.span.end }, Space::None, text));
    }
    2
}

fn square_value(letter: u8, digit: Token, between: Space) -> Option<i32> {
    let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    let is_square = (0..7).contains(&column) && between == Space::None;
    digit
        .number()
        .filter(|_| is_square && digit.span.range().len() == 1)
        .map(|row| 10 * row + column)
}

fn number(tokens: &[Token], marked: &mut Vec<Token>) -> usize {
    match *tokens {
        // The digit of a label such as `x1=`.
        [
            Token { kind: Kind::Number(_), space: Space::None, .. },
            Token { kind: Kind::Sign('=' | '"'), .. },
            next,
            ..,
        ] if marked.last().is_some_and(|label| label.kind == Kind::Word)
            && matches!(next.kind, Kind::Number(_) | Kind::Sign(':' | '-')) =>
        {
            0
        }
        [token @ Token { kind: Kind::Number(value), .. }, ..] => {
            marked.push(Token { kind: Kind::Name(value), ..token });
            1
        }
        [
            dash @ Token { kind: Kind::Sign('-'), .. },
            digit @ Token { kind: Kind::Number(value @ 1..=3), space: Space::None, .. },
            ..,
        ] if is_minus(marked.last(), dash) => {
            let (span, space) = (dash.span.to(digit.span), dash.space);
            marked.push(Token { span, kind: Kind::Name(-value), space, id: NUMBER_ID });
            2
        }
        _ => 0,
    }
}

/// A dash that follows a name is a link, and one that follows a word, as in `pos-3`, a hyphen.
fn is_minus(before: Option<&Token>, dash: Token) -> bool {
    dash.space != Space::None
        || before.is_none_or(|token| match token.kind {
            Kind::Word => token.span.range().len() == 1,
            kind => !matches!(kind, Kind::Name(_) | Kind::Sign(')' | ']')),
        })
}

fn joined_numbers(token: Token, text: &str, marked: &mut Vec<Token>) -> usize {
    let digits = token.span.range();
    if token.number().is_none() || digits.len() < 4 || !digits.len().is_multiple_of(2) {
        return 0;
    }
    marked.extend(digits.clone().step_by(2).map(|at| Token {
        span: Span::new(at, at + 2),
        kind: Kind::Name(text[at..at + 2].parse().unwrap_or_default()),
        space: if at == digits.start { token.space } else { Space::None },
        id: NAME_ID,
    }));
    1
}

/// Whether the text is short, or has two words close together that are wholly jumps. Prose has
/// some such words, but few, and is slow to search letter by letter.
fn may_have_joined_letters(tokens: &[Token], text: &str) -> bool {
    const NEAR: usize = 16;
    let has_two = |naming: &Naming| {
        let middle =
            |from: u8, to: u8| naming.named(from.into())?.between(naming.named(to.into())?);
        let is_jumps = |word: &[u8]| match *word {
            [_] => false,
            [from, over, to]
                if middle(from, to).is_some_and(|it| Some(it) == naming.named(over.into())) =>
            {
                true
            }
            _ => word.windows(2).all(|ends| middle(ends[0], ends[1]).is_some()),
        };
        let words = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Word);
        let mut last = None;
        words
            .filter(|&at| is_jumps(&text.as_bytes()[tokens[at].span.range()]))
            .any(|at| last.replace(at).is_some_and(|last| at - last <= NEAR))
    };
    tokens.len() <= NEAR || Naming::all(Alphabet::JoinedLetters).iter().any(has_two)
}

fn letters(token: Token, text: &str, marked: &mut Vec<Token>) -> usize {
    if token.kind != Kind::Word || !token.span.text(text).is_ascii() {
        return 0;
    }
    marked.extend(token.letters(text, |letter| Kind::Name(letter.into()), NAME_ID));
    1
}

/// Words for up, down, left and right.
const DIRECTION_WORDS: [&str; 4] = [
    "up upward upwards north haut nord oben hoch arriba norte su alto cima omhoog вверх uparrow uarr",
    "down downward downwards south bas sud unten runter abajo sur giù basso baixo omlaag вниз downarrow darr",
    "left leftward leftwards west gauche ouest links izquierda oeste sinistra esquerda влево leftarrow larr",
    "right rightward rightwards east droite est rechts derecha este destra direita вправо rightarrow rarr",
];

/// Sets of single letters or signs, each for up, down, left and right.
const DIRECTION_MARKS: [&str; 10] =
    ["↑↓←→", "⬆⬇⬅➡", "⇑⇓⇐⇒", "▲▼◀▶", "^v<>", "udlr", "nswe", "nsoe", "hbgd", "oulr"];

/// The same tokens with directions among them, for each known set of words or marks that they use.
/// The directions are up, down, left and right, in that order.
pub(super) fn with_known_directions(tokens: &[Token], text: &str) -> Vec<Vec<Token>> {
    let mut by_word = tokens.to_vec();
    // A bit for each set of marks that some token is wholly written in.
    let mut used_marks = 0;
    for token in by_word.iter_mut().filter(|token| matches!(token.kind, Kind::Word | Kind::Sign(_)))
    {
        let word = token.span.text(text);
        used_marks |= sets_of_marks(word);
        if let Some(direction) = direction_of(word) {
            (token.kind, token.id) = (Kind::Direction(direction), WORD_ID);
        }
    }
    let used = DIRECTION_MARKS.iter().enumerate().filter(|(set, _)| used_marks >> set & 1 == 1);
    let by_mark = used.map(|(set, marks)| {
        let direction =
            |mark: char| marks.chars().position(|known| known == mark.to_ascii_lowercase());
        let kind = |mark: char| Kind::Direction(direction(mark).unwrap_or_default() as u8);
        let mut marked = Vec::with_capacity(tokens.len());
        for &token in tokens {
            match token.kind {
                Kind::Sign(mark) if sets_of_marks(token.span.text(text)) >> set & 1 == 1 => {
                    marked.push(Token { kind: kind(mark), id: WORD_ID, ..token });
                }
                Kind::Word if sets_of_marks(token.span.text(text)) >> set & 1 == 1 => {
                    marked.extend(token.letters(text, |letter| kind(letter.into()), WORD_ID));
                }
                _ => marked.push(token),
            }
        }
        marked
    });
    [by_word].into_iter().chain(by_mark).filter(|marked| has_several_directions(marked)).collect()
}

/// A bit for each of the [`DIRECTION_MARKS`] that has all the signs of `word`.
fn sets_of_marks(word: &str) -> u16 {
    fn sets(mark: char) -> u16 {
        let has = |marks: &str| u16::from(marks.contains(mark.to_ascii_lowercase()));
        DIRECTION_MARKS.iter().rev().fold(0, |sets, marks| sets << 1 | has(marks))
    }
    static OF_ASCII: LazyLock<Vec<u16>> = LazyLock::new(|| ('\0'..='\x7f').map(sets).collect());
    let of = |mark: char| OF_ASCII.get(mark as usize).copied().unwrap_or_else(|| sets(mark));
    let common = word
        .chars()
        .try_fold(u16::MAX, |sets, mark| Some(sets & of(mark)).filter(|&sets| sets > 0));
    common.unwrap_or(0)
}

fn direction_of(word: &str) -> Option<u8> {
    static DIRECTIONS: LazyLock<FxHashMap<&str, u8>> = LazyLock::new(|| {
        let listed = |(direction, words): (u8, &'static str)| {
            words.split(' ').map(move |word| (word, direction))
        };
        (0..).zip(DIRECTION_WORDS).flat_map(listed).collect()
    });
    match word.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
        true => DIRECTIONS.get(&word.to_lowercase()[..]).copied(),
        false => DIRECTIONS.get(word).copied(),
    }
}

fn has_several_directions(tokens: &[Token]) -> bool {
    let mut directions = tokens.iter().filter(|token| matches!(token.kind, Kind::Direction(_)));
    directions.next().is_some_and(|first| directions.any(|other| other.kind != first.kind))
}

/// The same for directions in any language: four phrases that recur, in an order that is not known.
/// Those that recur most may be the layout's own words, so each run of four is tried.
pub(super) fn with_guessed_directions(tokens: &[Token], text: &str) -> Vec<Vec<Token>> {
    let goes_on = |one: &Token, next: &Token| {
        one.kind == Kind::Word && next.kind == Kind::Word && next.space != Space::LineEnd
    };
    let phrase = |words: &[Token]| {
        let id = words.iter().fold(0_u32, |id, word| id.rotate_left(5) ^ word.id);
        Token { span: words[0].span.to(words[words.len() - 1].span), id, ..words[0] }
    };
    let phrases: Vec<_> = tokens.chunk_by(goes_on).map(phrase).collect();
    let mut counts = FxHashMap::default();
    for token in phrases.iter().filter(|token| token.kind == Kind::Word) {
        counts.entry(token.id).or_insert((0, token.span)).0 += 1;
    }
    // A phrase that comes once may be a misprint of another.
    counts.retain(|_, &mut (count, _)| count > 1);
    // A word that is known means what it says.
    counts.retain(|_, (_, span)| {
        span.text(text).split_whitespace().all(|word| direction_of(word).is_none())
    });
    let mut recurring: Vec<_> = counts.into_iter().map(|(id, (count, _))| (id, count)).collect();
    recurring.sort_unstable_by_key(|&(id, count)| (-count, id));
    let mark = |four: &[(u32, i32)]| {
        let marked = |&token: &Token| match four.iter().position(|&(id, _)| id == token.id) {
            Some(index) => Token { kind: Kind::Direction(index as u8), id: WORD_ID, ..token },
            None => token,
        };
        phrases.iter().map(marked).collect()
    };
    // The layout's own words come once a move, and so as often as all four directions together.
    let is_plausible = |&(index, four): &(usize, &[(u32, i32)])| {
        index == 0 || recurring[index - 1].1 * 4 >= four.iter().map(|&(_, count)| count * 3).sum()
    };
    recurring.windows(4).enumerate().filter(is_plausible).map(|(_, four)| mark(four)).collect()
}
