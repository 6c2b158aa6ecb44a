//! What the lines of a run of moves have in common, by which a damaged line next to it is known.
//!
//! The frame is learnt from the sound lines, so it holds no layout of its own. A line belongs to the
//! run if it opens or closes as they do, or if it has no words but theirs.

use rustc_hash::FxHashMap;

use super::numerals::{self, Numerals};
use super::word_list::WordList;
use crate::notation::Span;

/// Signs that only part or group things, and so are found in any text.
pub(super) const PUNCTUATION: &str = ".,;|()[]{}\"'`«»“”、。，";

/// What a scanner or a copyist puts for a digit.
pub(super) const LOOKALIKES: [char; 6] = ['O', 'l', 'I', 'S', 'Z', '?'];

/// What a copyist writes for what he cannot read.
pub(super) const LOSSES: WordList = WordList::new(
    "illegible unreadable missing torn blot blotted smudge smudged illisible manquant efface tache lacune",
);

/// No longer word or line is searched for slips, which takes time by the square of its length.
pub(super) const LONGEST_COMPARED: usize = 256;

/// A sound line of a run.
pub(super) struct Line<'a> {
    pub(super) lead: &'a str,
    pub(super) play: &'a str,
    pub(super) trail: &'a str,
}

/// Where a line stands, if it is outside the run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Before,
    After,
}

pub(super) struct Frame<'a> {
    lead: Edge<'a>,
    trail: Edge<'a>,
    words: Vec<&'a str>,
}

impl<'a> Frame<'a> {
    pub(super) fn of(lines: &[Line<'a>]) -> Self {
        let lead = Edge::of(lines.iter().map(|line| lead_parts(line.lead)).collect());
        let trail = Edge::of(lines.iter().map(|line| trail_parts(line.trail)).collect());
        let labels = lead.slots.iter().flat_map(|slot| match &slot.kind {
            Kind::OneOf(texts) => &texts[..],
            _ => &[],
        });
        let texts = labels.copied().chain(lines.iter().map(|line| line.play));
        let mut words: Vec<_> = texts.flat_map(words).collect();
        words.sort_unstable();
        words.dedup();
        Self { lead, trail, words }
    }

    /// The part of the first line's `lead` that is as in the others, from its move outwards.
    pub(super) fn usual_lead(&self, lead: &'a str) -> Option<&'a str> {
        self.lead
            .innermost(&lead_parts(lead))
            .map(|part| &lead[Span::of(part, lead).range().start..])
    }

    /// The same for the last line's `trail`.
    pub(super) fn usual_trail(&self, trail: &'a str) -> Option<&'a str> {
        let last = self.trail.innermost(&trail_parts(trail));
        last.map(|part| &trail[..Span::of(part, trail).range().end])
    }

    /// What follows the lead of a move, if `line` opens with most of that, or with three parts.
    pub(super) fn after_lead<'t>(&self, line: &'t str) -> Option<&'t str> {
        let parts = parts(line);
        let lead = &parts[..self.lead.filled(&parts)];
        let last = lead.last().filter(|_| 2 * lead.len() > self.lead.slots.len().min(4))?;
        Some(line[Span::of(last.text, line).range().end..].trim())
    }

    /// Whether `line` has the counter that is due at that `end` of the run.
    pub(super) fn has_counter(&self, line: &str, end: End) -> bool {
        self.lead.counts(&parts(line), end) || self.trail.counts(&backwards(line), end)
    }

    /// Whether `line` has that counter, or the signs that stand round each move.
    pub(super) fn marks(&self, line: &str, end: End) -> bool {
        let (forwards, backwards) = (parts(line), backwards(line));
        let is_enclosed = !line.starts_with(char::is_alphanumeric)
            && self.lead.filled(&forwards) > 0
            && self.trail.opens(&backwards);
        // A count of pegs may stand alone as well as close a move, though not with a lone bracket.
        let trail = &backwards[..self.trail.filled(&backwards)];
        let is_end_of_trail = trail.len() + 1 >= backwards.len()
            && trail.iter().any(|part| part.text.starts_with(char::is_alphabetic))
            && (line.ends_with([')', ']']) || !line.contains(char::is_numeric));
        self.has_counter(line, end)
            || is_end_of_trail
            || self.lead.marks(&forwards)
            || self.trail.marks(&backwards)
            // The header of a CSV file has quotes too, but no comma after them.
            || is_enclosed && (end == End::After || self.trail.slots.len() > 1)
    }

    /// Whether most letters of `line` are in words of the run, even cut or misprinted, or it has a
    /// digit and next to no letters of its own.
    pub(super) fn has_words_of(&self, line: &str) -> bool {
        const FEWEST_LETTERS: usize = 3;
        let parts = parts(line);
        let lead = &parts[..self.lead.filled(&parts)];
        let end_of_lead = lead.last().map_or(0, |last| Span::of(last.text, line).end);
        let is_known_part = |part: &str| part.is_empty() || self.words.contains(&part);
        let (mut own, mut known, mut has_lead) = (0, 0, false);
        for word in words(line) {
            let rest = line[Span::of(word, line).range().end..].trim_start_matches(['"', ' ']);
            let is_label = rest.starts_with([':', '=']) && !rest.starts_with("=>");
            match (self.knows(word) || self.knows_parts(word), word.len()) {
                // A log opens every line alike, so its lead weighs nothing against other words.
                (true, _) if Span::of(word, line).end <= end_of_lead => has_lead = true,
                (true, length) => known += length,
                _ if word.contains(LOOKALIKES) && word.split(LOOKALIKES).all(is_known_part) => {}
                // `Signed:` makes a closing line of the players' names.
                _ if is_label && known == 0 && !line.contains(char::is_numeric) => return false,
                _ if is_label => own += FEWEST_LETTERS,
                (_, 1) => {}
                (_, length) => own += length,
            }
        }
        // A prompt or a heading, as in `$ ./solve`, opens with a sign that no move has.
        let is_foreign = line.starts_with(['$', '#', '%', '>']) && lead.is_empty();
        known > own && !is_foreign
            || own < FEWEST_LETTERS && (has_lead || line.contains(char::is_numeric))
    }

    /// Whether `word` is mostly several of the run's, which have lost the blanks between them.
    fn knows_parts(&self, word: &str) -> bool {
        let parts = self.words.iter().filter(|known| known.len() > 1 && word.contains(*known));
        let is_counted = |label: &&str| {
            word.strip_prefix(label).is_some_and(|count| count.len() > 1 && self.knows(count))
        };
        parts.clone().any(is_counted)
            || parts.clone().count() > 1
                && 2 * parts.map(|part| part.len()).sum::<usize>() > word.len()
    }

    fn knows(&self, word: &str) -> bool {
        let is_misprint = |known: &str| {
            (3..=LONGEST_COMPARED).contains(&known.len())
                && known.len().abs_diff(word.len()) <= 1
                && word.strip_suffix('s') != Some(known)
                && strsim::levenshtein(known, word) <= 1
        };
        let is_count = |slot: &Slot| match slot.kind {
            Kind::Count(numerals) => numerals != Numerals::Foreign && numerals.has(word),
            _ => false,
        };
        let is_part = |known: &&str| known.starts_with(word) || known.ends_with(word);
        self.words.iter().any(|known| is_part(known) || is_misprint(known))
            || self.lead.slots.iter().any(is_count)
    }
}

/// What most lines have on one side of their move, from the edge of the line inwards.
struct Edge<'a> {
    slots: Vec<Slot<'a>>,
}

struct Slot<'a> {
    kind: Kind<'a>,
    /// Whether the next part follows with no blank.
    touches: bool,
}

enum Kind<'a> {
    /// A sign or a word, or one of a few that recur, as the players' names do.
    OneOf(Vec<&'a str>),
    Number,
    /// Figures that go up or down by `step`, from the first line's to the last line's.
    Figures {
        step: i64,
        ends: [i64; 2],
    },
    Count(Numerals),
}

/// A number with any ending, a word or a sign.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    /// Whether the next part follows with no blank.
    touches: bool,
}

impl<'a> Edge<'a> {
    fn of(lines: Vec<Vec<Part<'a>>>) -> Self {
        let is_most = |count: usize| count > 1 && 2 * count > lines.len();
        let mut slots: Vec<Slot> = Vec::new();
        loop {
            let column: Vec<_> = lines.iter().filter_map(|line| line.get(slots.len())).collect();
            let texts = || column.iter().map(|part| part.text);
            let numbers: Vec<_> = texts().filter_map(number).collect();
            let mut sorted: Vec<_> = texts().collect();
            sorted.sort_unstable();
            let kinds = sorted.chunk_by(PartialEq::eq);
            let recurring = kinds.clone().filter(|same| same.len() > 1).map(<[_]>::len).sum();
            let counts = |numerals: &Numerals| {
                let own = texts().filter(|text| numerals.has(text)).count();
                is_most(own) && 4 * own > 3 * column.len()
            };
            let kind = if is_most(numbers.len()) {
                let is_time = matches!(slots[..], [.., Slot { kind: Kind::Number, .. }, _]);
                let ends = [numbers[0], numbers[numbers.len() - 1]];
                let step = step(&numbers).filter(|_| !is_time);
                step.map_or(Kind::Number, |step| Kind::Figures { step, ends })
            } else if is_most(recurring) {
                // In a short game one of the two players may have had only one turn.
                let fewest = if lines.len() > 3 { 2 } else { 1 };
                Kind::OneOf(kinds.filter(|same| same.len() >= fewest).map(|same| same[0]).collect())
            } else if let Some(numerals) = Numerals::ALL.into_iter().find(counts) {
                Kind::Count(numerals)
            } else {
                return Self { slots };
            };
            let touches = is_most(column.iter().filter(|part| part.touches).count());
            slots.push(Slot { kind, touches });
        }
    }

    /// How many of its slots `parts` fill.
    fn filled(&self, parts: &[Part]) -> usize {
        self.slots.iter().zip(parts).take_while(|(slot, part)| slot.takes(part.text)).count()
    }

    /// The farthest part from the move that fills its slot, as all those nearer do.
    fn innermost<'t>(&self, parts: &[Part<'t>]) -> Option<&'t str> {
        let pairs = self.slots.iter().rev().zip(parts.iter().rev());
        pairs.take_while(|(slot, part)| slot.takes(part.text)).last().map(|(_, part)| part.text)
    }

    /// Whether it has slots, and `parts` fill them all.
    fn opens(&self, parts: &[Part]) -> bool {
        !self.slots.is_empty() && self.filled(parts) == self.slots.len()
    }

    fn marks(&self, parts: &[Part]) -> bool {
        let filled = &self.slots[..self.filled(parts)];
        let Some(first) = filled.first() else { return false };
        // A rule of dashes is no bullet, and a prompt no formula.
        let is_spaced_alike = first.touches == parts[0].touches;
        let is_bullet = !first.touches
            && first.is_telling()
            && !parts[0].text.starts_with(char::is_alphanumeric);
        let is_whole = self.opens(parts) && filled.iter().any(Slot::is_telling);
        (is_bullet || is_whole) && (is_spaced_alike || filled.len() > 1)
    }

    fn counts(&self, parts: &[Part], end: End) -> bool {
        (0..self.filled(parts)).any(|at| self.is_due(at, parts, end))
    }

    /// Whether the slot `at` is a counter, and `parts` fill it as the next line at that `end` would.
    fn is_due(&self, at: usize, parts: &[Part], end: End) -> bool {
        let slot = &self.slots[at];
        // `1 peg left` may follow a countdown, and any word may pass for a foreign number.
        let (is_next, needs_sequel) = match slot.kind {
            Kind::Figures { step, ends: [first, last] } => {
                let own = number(parts[at].text).unwrap_or_default();
                let rise = if end == End::Before { first - own } else { own - last };
                (own > 0 && (rise == step || rise == 2 * step), step < 0)
            }
            Kind::Count(numerals) => (true, numerals == Numerals::Foreign),
            _ => return false,
        };
        let has_sequel = match parts.get(at + 1) {
            Some(_) => self.filled(parts) > at + 1 || !slot.touches && !needs_sequel,
            None => end == End::After || !needs_sequel,
        };
        is_next && has_sequel
    }
}

impl Slot<'_> {
    fn takes(&self, part: &str) -> bool {
        match &self.kind {
            Kind::OneOf(texts) => texts.contains(&part),
            Kind::Number | Kind::Figures { .. } => number(part).is_some(),
            Kind::Count(numerals) => numerals.has(part),
        }
    }

    /// Whether other lines seldom have it. They often have a number or a bracket.
    fn is_telling(&self) -> bool {
        matches!(&self.kind, Kind::OneOf(texts) if !PUNCTUATION.contains(texts[0]))
    }
}

/// By how much most of these numbers differ from the one before, if that is as counters go.
fn step(numbers: &[i64]) -> Option<i64> {
    let rises = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let step = commonest(rises())?;
    let count = rises().filter(|&rise| rise == step).count();
    (matches!(step, -1 | 1 | 5 | 10) && 2 * count >= numbers.len()).then_some(step)
}

fn number(part: &str) -> Option<i64> {
    let digits = part.split(|sign: char| !sign.is_ascii_digit()).next()?;
    digits.parse().ok().or_else(|| numerals::circled(part.chars().next()?)).map(i64::from)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
}

fn parts(text: &str) -> Vec<Part<'_>> {
    let (mut parts, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let figures = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let mut after = figures.trim_start_matches(char::is_alphabetic);
        if after.len() == rest.len() {
            after = &rest[first.len_utf8()..];
        }
        // `twenty-two` and `vingt et un` are one part each.
        while let Some(next) = after.strip_prefix('-').or(after.strip_prefix(" et "))
            && Numerals::Words.has(&rest[..rest.len() - after.len()])
        {
            after = next.trim_start_matches(char::is_alphabetic);
        }
        let touches = after.starts_with(|next: char| !next.is_whitespace());
        parts.push(Part { text: &rest[..rest.len() - after.len()], touches });
        rest = after.trim_start();
    }
    parts
}

/// The brackets next to a move belong to its names.
fn lead_parts(lead: &str) -> Vec<Part<'_>> {
    parts(lead.trim_end_matches(['(', '[', '{', ' ']))
}

fn trail_parts(trail: &str) -> Vec<Part<'_>> {
    backwards(trail.trim_start_matches([')', ']']))
}

/// The parts of `text` from its end.
fn backwards(text: &str) -> Vec<Part<'_>> {
    let mut parts = parts(text);
    parts.reverse();
    for at in 0..parts.len() {
        parts[at].touches = parts.get(at + 1).is_some_and(|next| next.touches);
    }
    parts
}

/// The value that comes most often; of those, the first to come so often.
pub(super) fn commonest<T: Copy + Eq + std::hash::Hash>(
    values: impl Iterator<Item = T>,
) -> Option<T> {
    let (mut counts, mut best) = (FxHashMap::default(), (0, None));
    for value in values {
        let count = counts.entry(value).or_insert(0);
        *count += 1;
        if *count > best.0 {
            best = (*count, Some(value));
        }
    }
    best.1
}
