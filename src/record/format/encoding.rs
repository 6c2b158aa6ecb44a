//! Tells whether a line that was read as Windows-1252 looks as if it had been written in it.

/// What may stand between two letters, besides letters and ASCII.
const JOINERS: &str = "’´–—…·•×°«»\u{a0}\u{ad}";
/// No text has these on their own. They are letters in MacRoman and in the code pages of DOS.
const LOOSE_ACCENTS: &str = "ˆ˜¨¸¯";
/// French has three accented letters in a row at most. More are another alphabet.
const LONGEST_RUN: usize = 3;

/// The first word that nobody would have written so.
pub(super) fn implausible_word(line: &str) -> Option<&str> {
    line.split([' ', '\t', '"', '{', '}']).find(|word| !word.is_ascii() && is_implausible(word))
}

fn is_implausible(word: &str) -> bool {
    let padded: Vec<char> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
    let is_accented = |letter: &char| letter.is_alphabetic() && !letter.is_ascii();
    padded.windows(3).any(|three| is_out_of_place(three[0], three[1], three[2]))
        || padded.windows(LONGEST_RUN + 1).any(|run| run.iter().all(is_accented))
}

fn is_out_of_place(before: char, sign: char, after: char) -> bool {
    match sign {
        _ if sign.is_ascii() => false,
        char::REPLACEMENT_CHARACTER => true,
        _ if sign.is_control() || LOOSE_ACCENTS.contains(sign) => true,
        // How an accented letter of UTF-8 begins, on a line that has both encodings.
        'Â' | 'Ã' if ('\u{a0}'..='\u{bf}').contains(&after) => true,
        // A low quote only ever opens.
        '‚' | '„' => before.is_alphabetic(),
        _ if sign.is_uppercase() => {
            before.is_lowercase() || before.is_uppercase() && after.is_lowercase()
        }
        _ if sign.is_alphabetic() || JOINERS.contains(sign) => false,
        _ => before.is_alphabetic() && after.is_alphabetic(),
    }
}
