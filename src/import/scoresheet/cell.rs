//! What one cell can hold: a counter, dice, steps, a date or a heading.

use std::fmt;

use arrayvec::ArrayVec;

use crate::import::frame::LOSSES;
use crate::import::numerals;
use crate::import::word_list::{WordList, list};
use crate::notation::{Span, Word, is_dash, is_space, month_named};
use crate::rules::anglicorum::Side;

/// No longer text is searched for steps, which keeps the time linear.
pub(super) const LONGEST_PLAY: usize = 400;

const BAR: WordList = WordList::new("bar barre bord");
const OFF: WordList = WordList::new("off out sorti sortis sortie sort dehors");
const HIT: WordList = WordList::new("hit hits hitting frappe prise prend");
const LINK: WordList = WordList::new("to a en vers");
/// Words that only join the parts of a turn.
pub(super) const JOINERS: WordList = WordList::new(
    "and then et puis br rolls rolled throws threw plays played moves moved lance fait joue",
);
const JOINING_PHRASES: WordList = WordList::of_phrases("a joue,a lance,has played,has moved");
/// As [`LOSSES`], but a title may have these too.
const UNKNOWN: WordList = WordList::new("unknown inconnu noted recorded");
const PASSES: WordList = WordList::of_phrases(
    "pass,passe,passes,passed,cannot move,can't move,no move,no moves,no play,\
                      none,nil,blocked,ne peut pas jouer,ne peut jouer,ne joue pas,pas de coup,\
                      aucun coup,aucun,rien,neant,bloque,impossible",
);
const DICE: [WordList; 6] = [
    WordList::new("one ace un as"),
    WordList::new("two deux"),
    WordList::new("three trois"),
    WordList::new("four quatre"),
    WordList::new("five cinq"),
    WordList::new("six"),
];

/// What follows the longest of some `phrases`, which commas part, that `text` begins with.
fn after_phrase(text: &str, phrases: WordList) -> Option<&str> {
    if !text.starts_with(is_letter) {
        return None;
    }
    let ends = words(text).take(4).map(|word| Span::of(word, text).end as usize);
    ends.filter(|&end| phrases.has(&text[..end])).last().map(|end| &text[end..])
}

fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&sign)
}

/// The runs of letters in `text`.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|sign| !is_letter(sign)).filter(|word| !word.is_empty())
}

/// The longest start of `text` whose signs all `belong`, and the rest.
pub(super) fn take(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|sign| !belongs(sign)).unwrap_or(text.len()))
}

/// What stands in `text` before `rest`, which is a slice of it.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..Span::of(rest, text).start as usize]
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign| matches!(sign, '0'..='9' | '⚀'..='⚅'))
}

/// Whether `text` is empty, or only rules, dashes and the like.
pub(super) fn is_blank(text: &str) -> bool {
    !text.contains(|sign: char| sign.is_alphanumeric() || matches!(sign, '?' | '⚀'..='⚅'))
}

/// Whether `word` is too long for a misprint, and is none of the words of a turn.
pub(super) fn is_prose(word: &str) -> bool {
    word.chars().count() > 2
        && ![BAR, OFF, HIT, JOINERS, LOSSES, UNKNOWN].iter().any(|list| list.has(word))
        && pass(word).is_none()
}

pub(super) fn colour(word: &str) -> Option<Side> {
    Side::from_word(word.strip_suffix(['s', 'S']).unwrap_or(word))
}

/// What a header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Other,
    Dice,
    Player,
    Steps,
    Counter,
}

impl Heading {
    const WORDS: [(Self, WordList); 5] = [
        (
            Self::Other,
            WordList::new(
                "remark remarks comment comments note notes annotation annotations remarque remarques \
             commentaire commentaires observation observations date time clock heure temps score \
             result resultat total sum somme pips game partie match hit prise",
            ),
        ),
        (
            Self::Dice,
            WordList::new("dice die roll rolls throw throws de des jet jets lancer lancers tirage"),
        ),
        (
            Self::Player,
            WordList::new(
                "player players side colour color name who joueur joueurs joueuse camp couleur nom qui",
            ),
        ),
        (
            Self::Steps,
            WordList::new(
                "move moves play plays played step steps man men from to coup coups jeu joue joues pas \
             mouvement mouvements deplacement deplacements pion pions depart arrivee arrivees",
            ),
        ),
        (Self::Counter, WordList::new("turn turns no nr n nº num number round tour tours numero")),
    ];

    pub(super) fn of(text: &str) -> Option<Self> {
        let has = |list: &WordList| words(text).any(|word| list.has(word));
        Self::WORDS.iter().find(|(_, list)| has(list)).map(|&(heading, _)| heading)
    }
}

/// The number of a turn, in figures or in other [`numerals`].
pub(super) fn counter(cell: &str) -> Option<u32> {
    if has_digit(cell) { counter_in_figures(cell) } else { numerals::value(cell) }
}

/// The number in `12`, `12.`, `12.0`, `#12`, `T12`, `Turn 12` or `12th`.
pub(super) fn counter_in_figures(cell: &str) -> Option<u32> {
    let (label, rest) = take(cell, |sign| !sign.is_ascii_digit());
    let (digits, ending) = take(rest, |sign| sign.is_ascii_digit());
    let is_label = |word| list!("t turn tour move coup n no nº").has(word);
    let ending = ending.strip_prefix(".0").unwrap_or(ending);
    let is_counter = (is_blank(ending) || list!("st nd rd th er e eme").has(ending))
        && words(label).all(is_label);
    digits.parse().ok().filter(|&number| is_counter && number < 100_000)
}

/// The dice that are all of `cell`, as digits and `?`. One sign parts all of them, or none.
pub(super) fn dice<'a>(cell: &'a str) -> Option<String> {
    let is_die = |sign| matches!(sign, '0'..='9' | '?' | '⚀'..='⚅');
    if !cell.contains(is_die) {
        let pips = |word| ('1'..).zip(DICE).find(|(_, list)| list.has(word));
        let named = words(cell).filter(|word| !list!("and et").has(word));
        let dice: Option<String> = named.map(|word| Some(pips(word)?.0)).collect();
        return dice.filter(|dice| !dice.is_empty());
    }
    let whole = cell.strip_suffix(".0").filter(|whole| whole.chars().all(is_die)).unwrap_or(cell);
    let runs = || whole.split(|sign| !is_die(sign)).filter(|run| !run.is_empty());
    let mut signs =
        whole.trim_matches(|sign| !is_die(sign)).split(is_die).filter(|sign| !sign.is_empty());
    // In `1. 1.3` the first dot closes a counter.
    let trimmed = |sign: &'a str| if sign.contains('.') { sign } else { sign.trim() };
    let first = signs.next().map(trimmed);
    let is_even = first.is_none()
        || runs().all(|run| run.chars().count() == 1)
            && signs.all(|sign| Some(trimmed(sign)) == first || list!("and et").has(sign.trim()));
    let digit =
        |sign| ('⚀'..='⚅').zip('1'..).find(|&(face, _)| face == sign).map_or(sign, |(_, d)| d);
    (is_even && words(whole).all(|word| list!("x and et").has(word)))
        .then(|| runs().flat_map(str::chars).map(digit).collect())
}

/// Whether `dice` are as many as are thrown. `fewest` is 2 if a six goes without saying, or else 3.
pub(super) fn is_roll(dice: &str, fewest: usize) -> bool {
    (fewest..=3).contains(&dice.len()) && dice.bytes().all(|die| matches!(die, b'1'..=b'6' | b'?'))
}

/// Whether `cell` is what a spreadsheet makes of `1-13` or `6-6-5`.
pub(super) fn is_date(cell: &str) -> bool {
    // A date has a month's name, a year or a leading zero, and most steps have none.
    let has_year = || cell.as_bytes().windows(4).any(|four| four.iter().all(u8::is_ascii_digit));
    let has_zero = || cell.as_bytes().windows(2).any(|two| two == b"/0");
    if !has_digit(cell) || !cell.contains(char::is_alphabetic) && !has_zero() && !has_year() {
        return false;
    }
    let day = cell.trim_end_matches("00:00:00").trim_end_matches("00:00");
    let parts = day.trim_end_matches('T').split(['-', '/', '.', ' ']);
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).take(4).collect();
    let numbers: Vec<u32> = parts.iter().filter_map(|part| part.parse().ok()).collect();
    let is_year = |number| (1900..2100).contains(&number);
    match (parts.len(), &numbers[..]) {
        // A cell that has lost its format shows the days since 1900.
        (1, &[days]) | (2, &[days, 0]) => (30_000..60_000).contains(&days),
        (3, &[first, _, last]) if is_year(first) || is_year(last) => true,
        (3, &[first, second, last]) => {
            let is_one_way = first.cmp(&second) == second.cmp(&last) && first != last;
            has_zero() && !is_one_way
        }
        (count, _) => {
            count > 1
                && numbers.len() + 1 == count
                && parts.iter().any(|part| month_named(part).is_some())
        }
    }
}

/// Whether `cell` has no word or time, and as many small numbers as only a turn has.
pub(super) fn is_figures(cell: &str) -> bool {
    let numbers = cell.split(|sign: char| !sign.is_ascii_digit());
    let small = numbers.filter(|digits| matches!(digits.len(), 1 | 2)).count();
    let faces = cell.matches(|sign| matches!(sign, '⚀'..='⚅')).count();
    let is_telephone = cell.starts_with(['0', '+']);
    small + faces > 3 && !is_telephone && !cell.contains([':', 'h']) && !words(cell).any(is_prose)
}

/// Whether `cell` is a time such as `19:02` or `19h02`.
pub(super) fn is_time(cell: &str) -> bool {
    cell.contains([':', 'h'])
        && cell.split([':', 'h']).all(|part| part.len() < 3 && part.parse::<u8>().is_ok())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Number(u8),
    Letter(char),
    Bar,
    Off,
    Unknown,
}

impl Place {
    /// How far a man of `side` has come there.
    fn progress(self, side: Side) -> Option<u8> {
        let number = match self {
            Self::Number(number) => number,
            Self::Letter('j') => 9,
            Self::Letter('v') => 20,
            Self::Letter(letter) => "abcdefghiklmnopqrstuxyz&".find(letter)? as u8 + 1,
            Self::Bar => return Some(0),
            Self::Off => return Some(25),
            Self::Unknown => return None,
        };
        Some(if side == Side::Red { number } else { 25 - number })
    }
}

/// A place that a step names.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waypoint<'a> {
    pub(super) place: Place,
    pub(super) name: &'a str,
    /// The author's mark of a hit there, if any.
    pub(super) hit: &'a str,
}

pub(super) fn waypoint(text: &str) -> Option<(Waypoint<'_>, &str)> {
    let text = ["la ", "le "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let (digits, after_digits) = take(text, |sign| sign.is_ascii_digit());
    let (word, after_word) = take(text, is_letter);
    let (place, rest) = match text.chars().next()?.to_ascii_lowercase() {
        '0'..='9' => {
            let number = digits.parse().ok().filter(|&number| number <= 25 && digits.len() < 3)?;
            (Place::Number(number), after_digits.strip_prefix(".0").unwrap_or(after_digits))
        }
        '?' => (Place::Unknown, text.trim_start_matches('?')),
        '&' => (Place::Letter('&'), &text[1..]),
        _ if BAR.has(word) => (Place::Bar, after_word),
        _ if OFF.has(word) => (Place::Off, after_word),
        letter @ 'a'..='z' if matches!(&word[1..], "" | "x") => (Place::Letter(letter), &text[1..]),
        _ => return None,
    };
    let marked =
        ["\\*", "*", " *", "(*)", "×", "x", "X"].iter().find_map(|hit| rest.strip_prefix(hit));
    let (word, after_word) = take(rest.trim_start_matches([' ', '(']), is_letter);
    let worded = HIT.has(word).then(|| after_word.strip_prefix(')').unwrap_or(after_word));
    let end =
        marked.filter(|end| !end.starts_with(char::is_alphanumeric)).or(worded).unwrap_or(rest);
    Some((Waypoint { place, name: before(text, rest), hit: before(rest, end) }, end))
}

/// The link that begins `text`, with its blanks, and the rest.
fn link(text: &str) -> Option<(&str, &str)> {
    let is_arrow = |sign| is_dash(sign) || "/>=→⇒➔➜⟶".contains(sign);
    let is_inline = |sign| is_space(sign) && !matches!(sign, '\n' | '\t');
    let start = text.trim_start_matches(is_inline);
    let rest = match (take(start, is_arrow), take(start, is_letter)) {
        ((arrow, rest), _) if arrow.chars().count() == 1 => rest,
        ((arrow, rest), _) if arrow.starts_with(|sign| is_dash(sign) || sign == '=') => rest,
        (_, (word, rest)) if LINK.has(word) && rest.starts_with(is_inline) => rest,
        _ => text.strip_prefix(['x', '×']).filter(|rest| rest.starts_with(char::is_numeric))?,
    };
    let rest = rest.trim_start_matches(is_inline);
    Some((before(text, rest), rest))
}

/// Whether `text` begins in the middle of a step, as `/17` does.
pub(super) fn opens_with_link(text: &str) -> bool {
    link(text).is_some_and(|(sign, rest)| {
        !sign.contains(is_space) && rest.starts_with(char::is_numeric) && waypoint(rest).is_some()
    })
}

/// The way of one man. With a single waypoint, it says only where he lands.
#[derive(Clone, Debug)]
pub(super) struct Step<'a> {
    pub(super) waypoints: Vec<Waypoint<'a>>,
    pub(super) link: &'a str,
    times: usize,
    glyph: &'a str,
}

impl<'a> Step<'a> {
    pub(super) fn new(waypoints: Vec<Waypoint<'a>>, link: &'a str) -> Self {
        Self { waypoints, link, times: 1, glyph: "" }
    }

    /// The step that begins `text`, and the rest. A step keeps to one spelling of its link.
    fn read(text: &'a str) -> Option<(Self, &'a str)> {
        let (word, after) = take(text, is_letter);
        let text = if list!("de du from").has(word) { after.trim_start() } else { text };
        let landing = link(text).filter(|_| waypoint(text).is_none()).map(|(_, rest)| rest);
        let (first, mut rest) = waypoint(landing.unwrap_or(text))?;
        let mut step = Self::new(vec![first], "");
        while let Some((sign, after)) = link(rest).filter(|_| landing.is_none())
            && (step.link.is_empty() || step.link == sign)
        {
            let (mut next, after) = waypoint(after)?;
            if matches!(sign, "x" | "×") {
                next.hit = sign;
            }
            step.waypoints.push(next);
            (step.link, rest) = (sign, after);
        }
        for (times, spellings) in
            [(2, ["(2)", "(x2)", "x2", "×2"]), (3, ["(3)", "(x3)", "x3", "×3"])]
        {
            if let Some(after) =
                spellings.iter().find_map(|sign| rest.trim_start().strip_prefix(sign))
            {
                (step.times, rest) = (times, after);
            }
        }
        (step.glyph, rest) = take(rest, |sign| matches!(sign, '!' | '?'));
        let has = |is_kind: fn(&Place) -> bool| step.waypoints.iter().any(|at| is_kind(&at.place));
        // A letter among numbers is a misprint, and a letter alone is a word.
        let is_misprint = has(|place| matches!(place, Place::Letter(_)))
            && (step.is_landing() || has(|place| matches!(place, Place::Number(_))));
        // More signs than `?!` or `??` stand for what could not be read.
        let is_ended = step.glyph.len() < 3
            && rest.chars().next().is_none_or(|next| is_separator(next) || next == '(');
        (is_ended && !is_misprint).then_some((step, rest))
    }

    pub(super) fn is_landing(&self) -> bool {
        self.waypoints.len() == 1
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_landing() && self.waypoints[0].place != Place::Unknown {
            f.write_str("?/")?;
        }
        for (index, waypoint) in self.waypoints.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "/" })?;
            match waypoint.place {
                Place::Number(number) => write!(f, "{number}"),
                Place::Letter(letter) => write!(f, "{letter}"),
                Place::Bar => f.write_str("bar"),
                Place::Off => f.write_str("off"),
                Place::Unknown => f.write_str("?"),
            }?;
            f.write_str(if waypoint.hit.is_empty() { "" } else { "*" })?;
        }
        if self.times > 1 {
            write!(f, "({})", self.times)?;
        }
        f.write_str(self.glyph)
    }
}

/// A part of a play, and the text that it was read from.
#[derive(Clone, Debug)]
pub(super) struct Piece<'a> {
    pub(super) source: &'a str,
    pub(super) kind: Kind<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind<'a> {
    Step(Step<'a>),
    Pass,
    Sic,
    Joiner,
    Remark,
    Gap,
}

impl<'a> Piece<'a> {
    pub(super) fn step(&self) -> Option<&Step<'a>> {
        if let Kind::Step(step) = &self.kind { Some(step) } else { None }
    }

    /// Whether it is a pass, or a step with both its ends.
    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Pass) || self.step().is_some_and(|step| !step.is_landing())
    }
}

fn is_separator(sign: char) -> bool {
    is_space(sign) || ",;.:/+|│&<>\"*_`".contains(sign)
}

/// What follows the words for a pass that begin `text`.
pub(super) fn pass(text: &str) -> Option<&str> {
    let start = text.strip_prefix(['(', '[']).unwrap_or(text);
    Some(after_phrase(start, PASSES)?.trim_start_matches([')', ']']))
}

/// Whether `text`, which follows a play, cannot be a damaged part of it or a damaged turn.
fn is_remark(text: &str) -> bool {
    let is_harmless = |chunk: &str| {
        !has_digit(chunk) || is_time(chunk) || chunk.trim_matches(is_separator).len() < 3
    };
    let first = take(text, |sign| !is_separator(sign)).0;
    let opens_as_prose = !has_digit(first) && words(text).any(is_prose);
    (opens_as_prose || is_time(first))
        && text.split(is_space).all(is_harmless)
        && !words(text)
            .any(|word| LOSSES.has(word) || UNKNOWN.has(word) || list!("pass passe").has(word))
}

/// Reads a cell of steps. All of it but its separators ends up in one piece or another.
pub(super) fn pieces(cell: &str) -> impl Iterator<Item = Piece<'_>> {
    let (mut rest, mut has_play, mut has_gap) = (cell, false, false);
    std::iter::from_fn(move || {
        // `&` is also the last point, and `>` may point to a landing.
        while let Some(sign) = rest.chars().next().filter(|&sign| is_separator(sign))
            && !(sign == '&' && Step::read(rest).is_some())
        {
            rest = &rest[sign.len_utf8()..];
        }
        let (chunk, after_chunk) = take(rest, |sign| !is_space(sign) && !",;<>".contains(sign));
        let closer = [('{', '}'), ('(', ')')].into_iter().find(|pair| rest.starts_with(pair.0));
        let may_remark = has_play && !has_gap;
        let bracketed = closer.filter(|_| may_remark).and_then(|pair| rest.split_once(pair.1));
        let (kind, after) = if rest.is_empty() {
            return None;
        } else if cell.len() > LONGEST_PLAY || rest.len() == cell.len() && is_date(cell) {
            (Kind::Gap, &rest[rest.len()..])
        } else if let Some((step, after)) = Step::read(rest) {
            (Kind::Step(step), after)
        } else if let Some(after) = pass(rest).filter(|_| !has_play) {
            (Kind::Pass, after)
        } else if list!("(sic) [sic] sic").has(chunk.trim_end_matches(is_separator)) {
            (Kind::Sic, after_chunk)
        } else if let Some(after) = after_phrase(rest, JOINING_PHRASES) {
            (Kind::Joiner, after)
        } else if JOINERS.has(chunk) || is_blank(chunk) && closer.is_none() {
            (Kind::Joiner, after_chunk)
        } else if let Some((_, after)) = bracketed {
            (Kind::Remark, after)
        } else if may_remark && (is_remark(rest) || pass(rest) == Some("")) {
            (Kind::Remark, &rest[rest.len()..])
        } else if has_digit(rest.get(..16).unwrap_or(rest)) {
            (Kind::Gap, after_chunk)
        } else {
            (Kind::Gap, &rest[rest.len()..])
        };
        has_play |= matches!(kind, Kind::Step(_) | Kind::Pass);
        has_gap |= matches!(kind, Kind::Gap);
        let source = before(rest, after);
        rest = after;
        Some(Piece { source, kind })
    })
}

/// How many dice of `roll` the steps take if `side` plays them, whatever the board.
/// It is `None` if the dice cannot be shared among them.
pub(super) fn dice_used(roll: &str, pieces: &[Piece], side: Side) -> Option<usize> {
    let mut legs = ArrayVec::<_, 3>::new();
    for step in pieces.iter().filter_map(Piece::step) {
        for ends in (0..step.times).flat_map(|_| step.waypoints.windows(2)) {
            let (from, to) = (ends[0].place.progress(side)?, ends[1].place.progress(side)?);
            legs.try_push((to.checked_sub(from).filter(|&length| length > 0)?, to == 25)).ok()?;
        }
    }
    if legs.is_empty() {
        return None;
    }
    let pips = roll.chars().chain(['6']).take(3).map(|die| Some(die.to_digit(7)? as u8));
    let pips: ArrayVec<u8, 3> = pips.collect::<Option<_>>()?;
    let sum =
        |dice: usize| (0..).zip(&pips).map(|(die, pips)| pips * (dice >> die & 1) as u8).sum();
    most_dice(&legs, &std::array::from_fn(sum), (1 << pips.len()) - 1)
}

/// The most of the `free` dice that `legs` can share, each with its length and whether it bears off.
/// A set of dice has a bit for each, and `sums` has the pips of each set.
fn most_dice(legs: &[(u8, bool)], sums: &[u8; 8], free: usize) -> Option<usize> {
    let Some((&(length, is_off), others)) = legs.split_first() else { return Some(0) };
    let arrives = |&dice: &usize| sums[dice] == length || is_off && sums[dice] > length;
    let shares = (1..sums.len()).filter(|dice| dice & !free == 0).filter(arrives);
    shares
        .filter_map(|dice| Some(dice.count_ones() as usize + most_dice(others, sums, free ^ dice)?))
        .max()
}
