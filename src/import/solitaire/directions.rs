//! The four words or signs with which a text says which way a peg goes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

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
    let marks = MARKS.iter().filter(|marks| tokens.iter().any(|it| is_marks(it, text, marks)));
    let marked = marks.map(|marks| with_marks(tokens, text, marks));
    let mut known: Vec<_> =
        [with_words(tokens, text)].into_iter().chain(marked).filter(|it| count(it) > 0).collect();
    known.sort_by_cached_key(|tokens| Reverse(count(tokens)));
    known.dedup();
    known.truncate(3);
    let is_like =
        |a: &[Token], b: &[Token]| a.iter().map(Token::is_atom).eq(b.iter().map(Token::is_atom));
    let mut unknown = with_any_four(tokens, text);
    unknown.retain(|it| known.iter().all(|other| !is_like(it, other) || count(other) < count(it)));
    let directed = |is_known| move |tokens| Directed { tokens, is_known };
    known.into_iter().map(directed(true)).chain(unknown.into_iter().map(directed(false))).collect()
}

/// How many directions there are, or 0 if they are of too few kinds for a game.
fn count(tokens: &[Token]) -> usize {
    let mut uses = [0; 4];
    for token in tokens {
        if let Kind::Atom(Value::Direction(way)) = token.kind {
            uses[usize::from(way)] += 1;
        }
    }
    let (all, kinds) = (uses.iter().sum(), uses.iter().filter(|&&it| it > 0).count());
    if kinds > 2 || kinds == 2 && all < 10 { all } else { 0 }
}

static WAYS: LazyLock<BTreeMap<Id, u8>> = LazyLock::new(|| {
    (0..)
        .zip(WORDS)
        .flat_map(|(way, words)| words.split(' ').map(move |word| (id_of(word), way)))
        .collect()
});

/// Beside both ends of a jump its direction is only filler, the same whichever way it points.
pub(super) fn made_alike(tokens: &[Token], text: &str) -> Vec<Token> {
    let is_arrow = |it: &Token| MARKS[..4].iter().any(|marks| is_marks(it, text, marks));
    let is_way = |it: &Token| WAYS.contains_key(&it.id) || it.kind == Kind::Sign && is_arrow(it);
    let ways: BTreeSet<_> = tokens.iter().filter(|it| is_way(it)).map(|it| it.id).collect();
    let (is_varied, id) = (ways.len() > 2, id_of("up"));
    tokens
        .iter()
        .map(|&it| if is_varied && ways.contains(&it.id) { Token { id, ..it } } else { it })
        .collect()
}

fn with_words(tokens: &[Token], text: &str) -> Vec<Token> {
    let used = tokens.iter().filter(|it| it.text(text).len() > 3 && WAYS.contains_key(&it.id));
    let used: BTreeSet<_> = used.take(40).map(|it| it.text(text).to_lowercase()).collect();
    let is_misspelt = |token: &Token| {
        let word = token.text(text);
        token.kind == Kind::Word
            && word.len() < 16
            && used.iter().any(|known| strsim::osa_distance(&word.to_lowercase(), known) == 1)
    };
    let pick = |token: &Token| match WAYS.get(&token.id) {
        Some(&way) => token.as_atom(Value::Direction(way)),
        None if is_misspelt(token) => token.as_atom(Value::Damaged),
        None => *token,
    };
    tokens.iter().map(pick).collect()
}

/// Several letters may run together, as in `g3 DL`.
fn is_marks(token: &Token, text: &str, marks: &str) -> bool {
    let written = token.text(text);
    written.chars().all(|mark| marks.contains(mark.to_ascii_lowercase()))
        && (!token.is_atom() || token.kind == Kind::Atom(Value::Damaged))
        && (!written.contains(char::is_lowercase) || !written.contains(char::is_uppercase))
}

fn with_marks(tokens: &[Token], text: &str, marks: &str) -> Vec<Token> {
    let way = |mark: char| marks.chars().position(|it| it == mark.to_ascii_lowercase());
    let mut picked = Vec::with_capacity(tokens.len());
    for token in tokens {
        let written = token.text(text);
        if is_marks(token, text, marks) {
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
            // A word means the same wherever it stands, but a number or a sign does not.
            let word = Some(tokens[places[0]])
                .filter(|it| it.kind == Kind::Word && it.text(text).len() > 1);
            for (at, token) in tokens.iter_mut().enumerate() {
                if word.is_some_and(|it| it.id == token.id) || places.binary_search(&at).is_ok() {
                    *token = token.as_atom(Value::Direction(way));
                }
            }
        }
        tokens
    };
    found.into_iter().take(3).map(marked).collect()
}
