//! The four words or signs with which a text says which way a peg goes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::token::{Id, Kind, Token, Value, id_of};

/// Up, down, left and right, as steps to the right and down.
pub(super) type Compass = [(i8, i8); 4];

const COMPASS: Compass = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// Words for up, down, left and right.
const WORDS: [&str; 4] = [
    "up upward upwards north haut nord oben hoch norden arriba norte su alto sopra cima omhoog boven \
     noord upp górę вверх север uparrow uarr 上 北",
    "down downward downwards south bas sud unten runter süden süd abajo sur giù basso sotto baixo sul \
     omlaag beneden zuid ner dół вниз юг downarrow darr 下 南",
    "left leftward leftwards west gauche ouest links westen izquierda oeste sinistra ovest esquerda \
     vänster lewo влево налево запад leftarrow larr 左 西",
    "right rightward rightwards east droite est rechts osten ost derecha este destra direita leste \
     oost höger prawo вправо направо восток rightarrow rarr 右 東 东",
];

/// Sets of single letters or signs, each for up, down, left and right.
const MARKS: [&str; 11] =
    ["↑↓←→", "⬆⬇⬅➡", "⇑⇓⇐⇒", "▲▼◀▶", "^v<>", "udlr", "nswe", "nsoe", "nswo", "hbgd", "oulr"];

/// The tokens of a text, with its directions as atoms.
pub(super) struct Directed {
    pub(super) tokens: Vec<Token>,
    /// Whether it is known which are opposites.
    is_known: bool,
}

impl Directed {
    /// What the four may mean, the likeliest first. Known words mean what they say on the board
    /// as the author had it, which may be turned or mirrored.
    pub(super) fn compasses(&self) -> Vec<Compass> {
        let orders = (0..256_usize).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
        let orders = orders.filter(|order| (0..4).all(|way| order.contains(&way)));
        let orders = orders.filter(|order| !self.is_known || order[0] ^ order[1] == 1);
        orders.map(|order| order.map(|way| COMPASS[way])).collect()
    }

    pub(super) const fn is_known(&self) -> bool {
        self.is_known
    }
}

/// The likeliest few choices of directions among `tokens`, whose holes are atoms already.
pub(super) fn choices(tokens: &[Token], text: &str) -> Vec<Directed> {
    let known = MARKS.iter().map(|marks| with_marks(tokens, text, marks));
    let mut known: Vec<_> =
        known.chain([with_words(tokens, text)]).filter(|it| count(it) > 0).collect();
    known.sort_by_cached_key(|tokens| Reverse(count(tokens)));
    let most = known.first().map_or(0, |tokens| count(tokens));
    known.retain(|tokens| 2 * count(tokens) > most);
    known.dedup();
    let known = known.into_iter().take(3).map(|tokens| Directed { tokens, is_known: true });
    let unknown = with_any_four(tokens, text).into_iter().filter(|tokens| count(tokens) > most);
    known.chain(unknown.map(|tokens| Directed { tokens, is_known: false })).collect()
}

/// How many directions there are, or 0 if they are all the same.
fn count(tokens: &[Token]) -> usize {
    let ways = || tokens.iter().filter(|it| matches!(it.kind, Kind::Atom(Value::Direction(_))));
    let first = ways().next().map(|it| it.kind);
    if ways().all(|it| Some(it.kind) == first) { 0 } else { ways().count() }
}

fn with_words(tokens: &[Token], text: &str) -> Vec<Token> {
    let words =
        || (0..).zip(WORDS).flat_map(|(way, words)| words.split(' ').map(move |word| (way, word)));
    let ways: BTreeMap<Id, u8> = words().map(|(way, word)| (id_of(word), way)).collect();
    let used: Vec<_> =
        words().filter(|(_, word)| word.len() > 3).map(|(_, word)| (id_of(word), word)).collect();
    let used: Vec<_> =
        used.iter().filter(|(id, _)| tokens.iter().any(|it| it.id == *id)).take(8).collect();
    let is_misspelt = |token: &Token| {
        let word = token.text(text);
        token.kind == Kind::Word
            && word.len() < 16
            && used.iter().any(|(_, known)| strsim::osa_distance(&word.to_lowercase(), known) == 1)
    };
    let pick = |token: &Token| match ways.get(&token.id) {
        Some(&way) => token.as_atom(Value::Direction(way)),
        None if is_misspelt(token) => token.as_atom(Value::Damaged),
        None => *token,
    };
    tokens.iter().map(pick).collect()
}

/// Several letters may run together, as in `g3 DL`.
fn with_marks(tokens: &[Token], text: &str, marks: &str) -> Vec<Token> {
    let way = |mark: char| marks.chars().position(|it| it == mark.to_ascii_lowercase());
    let mut picked = Vec::with_capacity(tokens.len());
    for token in tokens {
        let written = token.text(text);
        let is_one_case =
            !written.contains(char::is_lowercase) || !written.contains(char::is_uppercase);
        let may_be = !token.is_atom() || token.kind == Kind::Atom(Value::Damaged);
        if may_be && is_one_case && written.chars().all(|mark| way(mark).is_some()) {
            picked.extend(written.char_indices().filter_map(|(at, mark)| {
                Some(token.part(at, mark.len_utf8()).as_atom(Value::Direction(way(mark)? as u8)))
            }));
        } else {
            picked.push(*token);
        }
    }
    picked
}

/// Tokens of three or four kinds that take turns in one place.
fn with_any_four(tokens: &[Token], text: &str) -> Vec<Vec<Token>> {
    let mut places = BTreeMap::<(Option<Id>, Option<Id>), Vec<usize>>::new();
    for (at, token) in tokens.iter().enumerate() {
        let beside = |at: usize| {
            Some(tokens.get(at).filter(|it| it.line == token.line).map_or(Id::MAX, |it| it.id))
        };
        let (before, after) = (beside(at.wrapping_sub(1)), beside(at + 1));
        let is_choice = match token.kind {
            Kind::Word | Kind::Atom(Value::Number(0..10) | Value::Damaged) => true,
            Kind::Sign => !token.is_bracket(text) && !",;:.".contains(token.text(text)),
            _ => false,
        };
        let sides = [(before, None), (None, after), (before, after)];
        for place in sides.into_iter().filter(|_| is_choice) {
            places.entry(place).or_default().push(at);
        }
    }
    let mut found = Vec::new();
    for members in places.into_values().filter(|members| members.len() >= 6) {
        let mut uses = BTreeMap::<&str, Vec<usize>>::new();
        members.iter().for_each(|&at| uses.entry(tokens[at].text(text)).or_default().push(at));
        let mut uses: Vec<_> = uses.into_values().collect();
        uses.sort_by_key(|places| Reverse(places.len()));
        uses.truncate(4);
        let covered: usize = uses.iter().map(Vec::len).sum();
        if uses.len() >= 3 && 10 * covered >= 9 * members.len() && 4 * uses[0].len() < 3 * covered {
            found.push((Reverse(covered), uses));
        }
    }
    found.sort();
    found.dedup();
    let marked = |(_, uses): (_, Vec<Vec<usize>>)| {
        let mut tokens = tokens.to_vec();
        for (way, places) in (0..).zip(uses) {
            places
                .into_iter()
                .for_each(|at| tokens[at] = tokens[at].as_atom(Value::Direction(way)));
        }
        tokens
    };
    found.into_iter().take(3).map(marked).collect()
}
