//! Sets aside the numbers that only count, and follows them through a text in columns.

use std::collections::BTreeMap;

use super::token::{Id, Kind, NUMBER, Token, lines};

/// What numbers that serve one purpose have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Context {
    LineStart,
    After(Id),
    Before(Id),
    Between(Id, Id),
}

/// Marks as counts the numbers that stand in like places and go up or down by one.
pub(super) fn mark(tokens: &mut Vec<Token>, text: &str) {
    mark_dates(tokens, text);
    let mut places = BTreeMap::<Context, Vec<(usize, i32)>>::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(number) = token.number() else { continue };
        let before = index.checked_sub(1).map(|index| tokens[index]);
        if token.touches
            && before.is_some_and(|it| it.kind == Kind::Word && it.text(text).len() == 1)
        {
            continue;
        }
        let starts_line = before.is_none_or(|before| before.line != token.line);
        let [before, after] =
            [before, tokens.get(index + 1).copied()].map(|it| it.map_or(0, |it| it.id));
        let all = [Context::After(before), Context::Before(after), Context::Between(before, after)];
        for place in all.into_iter().chain(starts_line.then_some(Context::LineStart)) {
            places.entry(place).or_default().push((index, number));
        }
    }
    let all = tokens.iter().filter(|token| token.number().is_some()).count();
    let mut in_columns = Vec::new();
    // A short count is one only in a short text.
    for numbers in places.into_values().filter(|it| it.len() >= 8 || 9 * it.len() >= all) {
        let is_numbering = |&(index, _): &(usize, i32)| {
            tokens.get(index + 1).is_some_and(|next| matches!(next.text(text), "." | ":"))
        };
        let counts = if is_shuffled_count(&numbers) {
            in_columns.clone_from(&numbers);
            numbers
        } else {
            in_step(&numbers, numbers.iter().all(is_numbering))
        };
        for (index, number) in outermost(tokens, &counts).into_iter().flatten().chain(counts) {
            tokens[index].kind = Kind::Count(number);
        }
    }
    if !in_columns.is_empty() {
        *tokens = in_order_of_counts(tokens, &in_columns);
    }
}

/// The `03-05` of `2024-03-05` has the shape of a jump, and a log has it on every line.
fn mark_dates(tokens: &mut [Token], text: &str) {
    for at in 0..tokens.len().saturating_sub(4) {
        let date = &mut tokens[at..at + 5];
        let is_date = matches!(
            [0, 2, 4].map(|part| date[part].number()),
            [Some(1900..2200), Some(1..=12), Some(1..=31)]
        ) && date[1..].iter().all(|it| it.touches)
            && date[1].id == date[3].id
            && "-/.".contains(date[1].text(text));
        for part in date.iter_mut().filter(|_| is_date) {
            part.kind = part.number().map_or(part.kind, Kind::Count);
        }
    }
}

/// Those of `numbers` that count, if most of them do.
fn in_step(numbers: &[(usize, i32)], is_numbering: bool) -> Vec<(usize, i32)> {
    // A few holes may follow each other by chance, but seldom from where a count would start.
    let is_likely = |step| match (numbers.len(), numbers[0].1) {
        (6.., _) => true,
        (4.., 0 | 1) | (2.., 1) if step == 1 => numbers.len() > 3 || is_numbering,
        (length, first) => length > 3 && first > 30 && step == -1,
    };
    let follows = |step, earlier: usize, distance: usize| {
        let later = numbers.get(earlier.wrapping_add(distance));
        numbers.get(earlier).zip(later).is_some_and(|(a, b)| b.1 - a.1 == step * distance as i32)
    };
    let holds = |step| {
        4 * (0..numbers.len()).filter(|&at| follows(step, at, 1)).count() >= 3 * (numbers.len() - 1)
    };
    let Some(step) = [1, -1].into_iter().find(|&step| is_likely(step) && holds(step)) else {
        return Vec::new();
    };
    let fits = |&at: &usize| {
        let before = at.wrapping_sub(1);
        follows(step, at, 1) || follows(step, before, 1) || follows(step, before, 2)
    };
    (0..numbers.len()).filter(fits).map(|at| numbers[at]).collect()
}

/// The counts just before and after `counts`, which a heading or a closing line has put in another context.
fn outermost(tokens: &[Token], counts: &[(usize, i32)]) -> [Option<(usize, i32)>; 2] {
    let &[first, second, .., last] = counts else { return [None; 2] };
    let numbers: Vec<_> = (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect();
    let rank = |at: usize| numbers.partition_point(|&other| other < at) as isize;
    let strides = counts.windows(2).map(|pair| rank(pair[1].0) - rank(pair[0].0));
    let strides = strides.clone().min().unwrap_or(0)..=strides.max().unwrap_or(0);
    let beyond = |(end, count): (usize, i32), outward: isize| {
        let count = count + (second.1 - first.1).signum() * outward as i32;
        let inner = |at: usize| tokens[at.wrapping_add_signed(-outward)].id;
        // Where moves differ in length, only the sign beside it tells a count from a hole.
        let is_due = |&at: &usize| {
            strides.start() == strides.end() || inner(at) == inner(end) && inner(at) != NUMBER
        };
        let places = strides.clone().filter_map(|stride| {
            numbers.get(usize::try_from(rank(end) + outward * stride).ok()?).copied()
        });
        places.filter(is_due).find(|&at| tokens[at].number() == Some(count)).map(|at| (at, count))
    };
    [beyond(first, -1), beyond(last, 1)]
}

/// Whether they are 1, 17, 2, 18 and so on: a count that runs down columns.
fn is_shuffled_count(numbers: &[(usize, i32)]) -> bool {
    let mut sorted: Vec<_> = numbers.iter().map(|&(_, number)| number).collect();
    let runs_down =
        |columns: usize| sorted.windows(columns + 1).take(2).all(|row| row[columns] == row[0] + 1);
    if sorted.len() < 6
        || sorted[0] > 1
        || sorted.is_sorted()
        || !(2..sorted.len().min(9) - 1).any(runs_down)
    {
        return false;
    }
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

/// Cuts the tokens at each of `counts`, and gives each piece a line of its own, in their order.
fn in_order_of_counts(tokens: &[Token], counts: &[(usize, i32)]) -> Vec<Token> {
    let (first, last) = (counts[0].0, counts[counts.len() - 1].0);
    // A word before each count, such as `Move`, goes with it.
    let is_shared = |&back: &usize| {
        let shares = |&(at, _): &(usize, i32)| {
            tokens[at - back].id == tokens[first - back].id
                && tokens[at - back].line == tokens[at].line
        };
        back <= first && tokens[first - back].number().is_none() && counts.iter().all(shares)
    };
    let lead = (1..).take_while(is_shared).count();
    let end = last + tokens[last..].iter().take_while(|it| it.line == tokens[last].line).count();
    let ends = counts.iter().skip(1).map(|&(at, _)| at - lead).chain([end]);
    let mut pieces: Vec<_> =
        counts.iter().zip(ends).map(|(&(at, n), end)| (n, at - lead..end)).collect();
    pieces.sort_by_key(|(number, _)| *number);
    let pieces = pieces.into_iter().map(|(_, range)| range);
    let (mut ordered, mut line) = (Vec::with_capacity(tokens.len()), 0);
    for piece in
        std::iter::once(0..first - lead).chain(pieces).chain(std::iter::once(end..tokens.len()))
    {
        for on_a_line in lines(&tokens[piece]) {
            ordered.extend(on_a_line.iter().map(|&token| Token { line, ..token }));
            line += 1;
        }
    }
    ordered
}
