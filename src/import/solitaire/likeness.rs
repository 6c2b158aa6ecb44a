//! Tells whether some text is what damage has left of a move.

use super::hypothesis::Hypothesis;
use super::lexer::Alphabet;
use crate::import::frame::{LONGEST_COMPARED, LOOKALIKES};

/// The most characters in which a misprinted move differs from a sound one.
const MOST_SLIPS: usize = 2;

/// The different forms that some sound pieces of a text take, once their names are blurred.
pub(super) struct Likeness<'a> {
    hypothesis: &'a Hypothesis<'a>,
    forms: Vec<Vec<char>>,
}

impl<'a> Likeness<'a> {
    pub(super) fn to<'t>(
        hypothesis: &'a Hypothesis<'a>,
        sound: impl Iterator<Item = &'t str>,
    ) -> Self {
        let mut forms: Vec<_> = sound.map(|text| blurred(hypothesis, text)).collect();
        forms.sort_unstable();
        forms.dedup();
        Self { hypothesis, forms }
    }

    /// Whether the forms are so long that no other line is near one by chance.
    pub(super) fn is_telling(&self) -> bool {
        self.forms.iter().all(|form| signs(form).len() > 2 * MOST_SLIPS + 1)
    }

    /// Whether `text` is a slip or two from a form, wherever its blanks are, or differs only in its names.
    pub(super) fn is_misprint(&self, text: &str) -> bool {
        let spaced = blurred(self.hypothesis, text);
        let own = signs(&spaced);
        let is_near = |form: &[char]| {
            let (slips, form) = (((form.len() - 1) / 2).clamp(1, MOST_SLIPS), signs(form));
            own.len().abs_diff(form.len()) <= slips
                && (form.len() > LONGEST_COMPARED
                    || strsim::generic_levenshtein(&own, &form) <= slips)
        };
        self.forms.iter().any(|form| has_outline(&spaced, form) || is_near(form))
    }

    /// Whether `text` begins and ends with most of a form, whatever stands between. Anything may
    /// follow the beginning of a form, but a heading may end like one, so only a word may precede.
    pub(super) fn is_fragment(&self, text: &str) -> bool {
        let own = with_short_numbers(&blurred(self.hypothesis, text));
        self.forms.iter().map(|form| with_short_numbers(form)).any(|form| {
            let is_same = |(one, other): &(&char, &char)| one == other;
            let head = own.iter().zip(&form).take_while(is_same).count();
            let (rest, due) = (&own[head..], &form[head..]);
            let tail = rest.iter().rev().zip(due.iter().rev()).take_while(is_same).count();
            let is_one_word = !rest[..rest.len() - tail].contains(&' ');
            let tail = &due[due.len() - if is_one_word { tail } else { 0 }..];
            2 * (signs(&form[..head]).len() + signs(tail).len()) > signs(&form).len()
        })
    }
}

/// Whether `own` has any letters or digits for the names of `form`, and all its other signs. Words alone prove nothing.
fn has_outline(own: &[char], form: &[char]) -> bool {
    let fits = |(&own, &due): (&char, &char)| {
        own == due || matches!(due, '9' | 'a') && own.is_alphanumeric()
    };
    own.len() == form.len()
        && own.iter().zip(form).all(fits)
        && (own.contains(&'9') || form.iter().any(|sign| !matches!(sign, '9' | 'a' | ' ')))
}

fn signs(form: &[char]) -> Vec<char> {
    form.iter().copied().filter(|&sign| sign != ' ').collect()
}

/// A number of two digits becomes one of one.
fn with_short_numbers(form: &[char]) -> Vec<char> {
    let runs = form.chunk_by(|one, next| one == next);
    runs.flat_map(|run| if run == ['9', '9'] { &run[..1] } else { run }).copied().collect()
}

/// The text with one sign for all digits, one for all the letters that names have, and one for blanks.
fn blurred(hypothesis: &Hypothesis<'_>, text: &str) -> Vec<char> {
    let is_name_letter = |sign: char| match hypothesis.alphabet {
        Alphabet::Squares | Alphabet::DigitFirstSquares => matches!(sign, 'a'..='g' | 'A'..='G'),
        Alphabet::Letters | Alphabet::JoinedLetters => hypothesis.naming.knows(sign as i32),
        Alphabet::Numbers | Alphabet::JoinedNumbers => false,
    };
    let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '?';
    let (mut form, text) = (Vec::new(), text.chars().collect::<Vec<_>>());
    for run in text.chunk_by(|&one, &next| is_in_word(one) && is_in_word(next)) {
        let is_prose = hypothesis.alphabet == Alphabet::Letters
            && run.len() > 1
            && run.iter().all(|sign| sign.is_alphabetic());
        let may_be_name = |&sign: &char| {
            sign.is_ascii_digit() || LOOKALIKES.contains(&sign) || is_name_letter(sign)
        };
        let has_lookalikes = run != ['I'] && run.iter().all(may_be_name);
        form.extend(run.iter().map(|&sign| match sign {
            _ if is_name_letter(sign) && !is_prose => 'a',
            _ if sign.is_numeric() || has_lookalikes && LOOKALIKES.contains(&sign) => '9',
            _ if sign.is_whitespace() => ' ',
            _ => sign,
        }));
    }
    form.dedup_by(|one, other| (*one, *other) == (' ', ' '));
    form
}
