//! What a scoresheet says in words: who plays, on which day, and how the game ends.

use unicode_normalization::UnicodeNormalization;

use super::cell::{self, Heading, JOINERS, colour, has_digit, words};
use super::grid::{Row, hull};
use crate::archive::Date;
use crate::import::word_list::{WordList, list};
use crate::notation::{Span, Word, folded, is_dash, month_named};
use crate::rules::anglicorum::{Side, Win};

const VERSUS: WordList = WordList::new("v vs versus against contre");
const PARTICLES: WordList = WordList::new("a de des du d of s les le la the with avec");
/// Words that open a surname.
const NAME_PARTICLES: WordList = WordList::new("de du la le van von");
/// Words of a title that have a capital, and are no part of the name beside them.
const TITLE_WORDS: WordList = WordList::new(
    "club championship cup final league tournament round game match night \
    friendly season table scoresheet sheet ludus anglicorum championnat coupe finale tournoi open trophy trophee challenge ronde \
    partie soiree saison cercle feuille monday tuesday wednesday thursday friday saturday sunday \
    lundi mardi mercredi jeudi vendredi samedi dimanche",
);

/// Who a cell says is playing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Label<'a> {
    pub(super) colour: Option<Side>,
    /// A person's name. `J1`, `A` and `Player 2` are none.
    pub(super) name: Option<&'a str>,
}

impl<'a> Label<'a> {
    /// Reads `Owl`, `White`, `Owl (Red)`, `Owl's dice` or `Rouge lance`.
    pub(super) fn of(cell: &'a str) -> Self {
        let parts = cell.split(['(', ')', ':']).filter_map(|part| {
            let is_own = |word: &&str| {
                let is_particle = word.starts_with(char::is_lowercase)
                    && (PARTICLES.has(word) || JOINERS.has(word));
                // With an accent, the same word may head a column.
                let opens_surname =
                    word.is_ascii() && NAME_PARTICLES.has(word) && words(part).count() > 1;
                !is_particle && (opens_surname || Heading::of(word).is_none())
            };
            let own = hull(part, words(part).find(is_own)?, words(part).rfind(is_own)?);
            let is_name = !has_digit(part) && own.chars().count() > 1 && words(own).count() < 6;
            let colour = colour(own);
            Some(Self { colour, name: (is_name && colour.is_none()).then_some(own) })
        });
        parts.fold(Self::default(), Self::or)
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self { colour: self.colour.or(other.colour), name: self.name.or(other.name) }
    }
}

/// Parts `Owl throws` or `Pie a lancé` after the last word that has a capital.
pub(super) fn subject_and_verb(text: &str) -> (&str, &str) {
    let has_no_capital =
        |chunk: &&str| chunk.chars().all(char::is_lowercase) && colour(chunk).is_none();
    let verb = text.split_whitespace().rev().take_while(has_no_capital).last();
    match verb.map(|verb| text.split_at(cell::before(text, verb).len())) {
        Some((subject, verb)) if !subject.is_empty() => (subject.trim_end(), verb),
        _ => text.split_at(text.len()),
    }
}

/// `text` without capitals and accents.
pub(super) fn key(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => folded(&text.to_lowercase().nfd().collect::<String>()).collect(),
    }
}

/// Whether one name is the other, or is short for it: `Anne`, `A. Martin` or `AM` for `Anne Martin`.
pub(super) fn is_same_person(one: &str, other: &str) -> bool {
    let is_short_for = |short: &str, long: &str| {
        let initials: String = words(long).filter_map(|word| word.chars().next()).collect();
        short == initials || words(short).all(|part| words(long).any(|word| word.starts_with(part)))
    };
    let (one, other) = (key(one), key(other));
    is_short_for(&one, &other) || is_short_for(&other, &one)
}

/// The names that `line` gives with a colour: `Red,Owl`, `Rouge : Hibou` or `Owl (red) v Wren (white)`.
pub(super) fn names_with_colours(line: &str) -> Vec<(Side, &str)> {
    let parts: Vec<_> = clauses(line).map(str::trim).filter(|part| !cell::is_blank(part)).collect();
    let colour_of = |part: &str| match Label::of(part) {
        Label { colour, name: None } if !has_digit(part) => colour,
        _ => None,
    };
    let has_names_first = matches!(parts[..], [_, one, _, other] if colour_of(one).is_some() && colour_of(other).is_some());
    let mut names = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        names.extend(plays_colour(part));
        let Some(side) = colour_of(part) else { continue };
        let follows_name = has_names_first || cell::before(line, part).trim_end().ends_with('(');
        let other = match parts[index + 1..] {
            _ if follows_name => parts[..index].last().copied(),
            // Beyond an empty cell, a word with a value after it is another label, as in `Red,,Venue,Hall`.
            [next, value, ..]
                if has_empty_cell(&hull(line, part, next)[part.len()..])
                    && colour_of(value).is_none()
                    && !has_digit(value) =>
            {
                None
            }
            [next, ..] => Some(next),
            [] => None,
        };
        names.extend(other.and_then(|other| Label::of(other).name).map(|name| (side, name)));
    }
    names
}

/// The parts of a title. What stands in quotes is one, as `"Martin, Anne"` is, unless it has a colour.
fn clauses(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').enumerate().flat_map(|(index, text)| {
        let is_whole = index % 2 == 1 && !words(text).any(|word| colour(word).is_some());
        let parts = text.split(move |sign| !is_whole && (is_stop(sign) || "=/".contains(sign)));
        let parts = parts.flat_map(|part| part.split(" - ")).flat_map(|part| part.split("  "));
        parts.flat_map(|part| versus(part).map_or([part, &part[..0]], Into::into))
    })
}

fn has_empty_cell(text: &str) -> bool {
    [",,", ";;", "\t\t"].iter().any(|delimiters| text.contains(delimiters))
}

/// Reads `Owl plays Red` or `Pie a les blancs`.
fn plays_colour(text: &str) -> Option<(Side, &str)> {
    let last = words(text).next_back()?;
    let (subject, verb) = subject_and_verb(cell::before(text, last).trim_end());
    let is_playing =
        |word| list!("plays played is has had as with a joue avait avec les").has(word);
    let side = colour(last).filter(|_| !verb.is_empty() && words(verb).all(is_playing))?;
    Some((side, Label::of(subject).name?))
}

/// The names in a row under one that has a cell for each colour.
pub(super) fn names_under_colours<'a>(rows: &[Row<'a>]) -> Vec<(Side, &'a str)> {
    let pair = |rows: &[Row<'a>]| {
        let name = |side| {
            let column = rows[0].cells.iter().position(|cell| colour(cell) == Some(side))?;
            Some((side, Label::of(rows[1].cell(column)).name?))
        };
        Some(vec![name(Side::Red)?, name(Side::White)?])
    };
    rows.windows(2).find_map(pair).unwrap_or_default()
}

/// What stands on each side of `v` or `contre`.
fn versus(text: &str) -> Option<(&str, &str)> {
    let is_versus = |chunk: &&str| *chunk != "V." && VERSUS.has(chunk.trim_end_matches('.'));
    let word = text.split([' ', '\t', ',', ';']).find(is_versus)?;
    let span = Span::of(word, text);
    Some((&text[..span.start as usize], &text[span.end as usize..]))
}

fn is_stop(sign: char) -> bool {
    ",;:\t|()\"—–".contains(sign)
}

/// Whether `chunk` of a title may be part of a name.
fn is_name(chunk: &str) -> bool {
    let is_capital = chunk.trim_start_matches('*').starts_with(char::is_uppercase);
    is_capital && !has_digit(chunk) && !TITLE_WORDS.has(chunk) || NAME_PARTICLES.has(chunk)
}

/// The parts of `line` before and after its date.
fn undated(line: &str) -> [&str; 2] {
    let span = date(line).map_or(Span::new(line.len(), line.len()), |day| Span::of(day.0, line));
    [&line[..span.range().start], &line[span.range().end..]]
}

pub(super) fn has_two_dates(line: &str) -> bool {
    date(undated(line)[1]).is_some()
}

/// The two names in `Club night: Owl v Wren, round 2`, `Players,Owl,Wren` or `entre Hibou et Pie`.
pub(super) fn opponents(line: &str) -> Option<[&str; 2]> {
    undated(line).into_iter().find_map(|line| {
        let listed = || {
            let title =
                words(line).find(|word| list!("players joueurs between entre").has(word))?;
            let list = line.split_once(title)?.1.trim_matches(|sign| is_stop(sign) || sign == ' ');
            let joined =
                [" and ", " et ", " & ", " - "].iter().find_map(|word| list.split_once(word));
            joined.or(list.split_once(is_stop).filter(|_| words(line).next() == Some(title)))
        };
        let (left, right) = versus(line).or_else(listed)?;
        let left = left.rsplit(is_stop).find(|part| !cell::is_blank(part))?;
        let right = right.split(is_stop).find(|part| !cell::is_blank(part))?;
        // A title with no capital at all has nothing to tell a name by, but that it stands alone.
        let is_bare =
            words(left).chain(words(right)).count() == 2 && !line.contains(char::is_uppercase);
        let is_name = |chunk: &&str| is_name(chunk) || is_bare && !has_digit(chunk);
        let first = left.split_whitespace().rev().take_while(is_name).last()?;
        let last = right.split_whitespace().take_while(is_name).last()?;
        Some([Label::of(hull(left, first, left)).name?, Label::of(hull(right, right, last)).name?])
    })
}

/// The two names in `Owl - Wren, 14/06/2026`. They may as well be a club and its town.
pub(super) fn dashed_pair(line: &str) -> Option<[&str; 2]> {
    let mut clauses =
        undated(line).into_iter().flat_map(|part| part.split([',', ';', ':', '(', '"']));
    clauses.find_map(|clause| {
        let clause = clause.trim_matches(|sign: char| !sign.is_alphabetic());
        let (left, right) =
            [" - ", " – ", " — ", " / "].iter().find_map(|dash| clause.split_once(dash))?;
        let name = |part| Label::of(part).name.filter(|_| part.split_whitespace().all(is_name));
        Some([name(left)?, name(right)?])
    })
}

/// The first day that `line` names: as it is written, with the century if it lacks that, and its meaning.
pub(super) fn date(line: &str) -> Option<(&str, String, Date)> {
    // The date of a mail is not that of the game.
    if !has_digit(line)
        || words(line).any(|word| list!("wrote ecrit sent envoye printed imprime").has(word))
    {
        return None;
    }
    let parts = line.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.take(40).collect();
    parts.windows(3).filter(|parts| has_digit(parts[2])).find_map(|parts| {
        let written = hull(line, parts[0], parts[2]);
        let has_month_name = parts.iter().any(|part| month_named(part).is_some());
        let is_parted_by = |sign| written.split(sign).eq(parts.iter().copied());
        let has_short_year = parts.iter().all(|part| !has_digit(part) || part.len() < 3);
        let day = if !has_month_name && !['/', '.', '-'].into_iter().any(is_parted_by) {
            return None;
        } else if has_short_year && parts[2].len() == 2 && !written.contains(' ') {
            format!("{}20{}", cell::before(written, parts[2]), parts[2])
        } else {
            written.to_owned()
        };
        day.parse().ok().map(|date| (written, day, date))
    })
}

/// What follows the label in a row such as `Date: June 2026`, even if that is no day.
pub(super) fn labelled_date(line: &str) -> Option<&str> {
    let label = words(line).next().filter(|word| list!("date").has(word))?;
    let value = line.split_once(label)?.1.trim_matches(|sign| is_stop(sign) || sign == ' ');
    Some(value).filter(|value| has_digit(value))
}

/// Whether `line` opens as `8 turns played` does.
pub(super) fn is_total(line: &str) -> bool {
    let mut chunks = line.split(' ');
    chunks.next().is_some_and(|first| first.parse::<u16>().is_ok())
        && chunks.next().is_some_and(|word| list!("turns moves tours coups").has(word))
}

/// What a line says of the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The value of a `Result` tag.
    Stated(String),
    /// `Draw` or `Result,½-½`, which may have come about on the board or by agreement.
    Draw,
    /// `Result,1-0` with Red named first, which gives the winner but not how he won.
    Scored(Side),
    /// Any other `1-0`, which does not even say whose the 1 is.
    Score,
    /// It has the words of a result, and others that may change their sense.
    Unclear,
}

impl Ending {
    /// The value of its `Result` tag, if the game ends on the board.
    pub(super) fn value(&self) -> Option<&str> {
        match self {
            Self::Stated(value) => Some(value),
            Self::Draw => Some("draw"),
            Self::Scored(side) => Some(side.word()),
            Self::Score | Self::Unclear => None,
        }
    }
}

/// What a word of a result means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Person(Side),
    Wins,
    Loses,
    By,
    Manner(Win),
    Draw,
    Agreed,
    Unfinished,
    Result,
    Filler,
    /// Whoever loses or forfeits this has not lost the game.
    OwnTurn,
}

/// A hyphen joins two words that have the meaning only together.
const TERMS: [(Term, WordList); 13] = [
    (
        Term::Wins,
        WordList::new(
            "won win wins winner victory beat beats gagne gagnee gagnent gagnant gagnante \
         vainqueur victoire bat emporte remporte",
        ),
    ),
    (
        Term::Loses,
        WordList::new("lost loses loser beaten perd perdu perdent perdant battu battue incline"),
    ),
    (Term::By, WordList::new("by par sur")),
    (
        Term::Manner(Win::Resignation),
        WordList::new(
            "resign resigns resigned resignation concedes conceded forfeit forfeits forfeited abandon \
         abandoned abandonne abandonnee abandonnent forfait gave-up gives-up given-up",
        ),
    ),
    (Term::Manner(Win::BearOff), WordList::new("bear bearing sortie sortant")),
    (Term::Manner(Win::Lympolding), WordList::new("lympolding lympold lympolded")),
    (Term::Manner(Win::Lurching), WordList::new("lurching lurch lurched")),
    (Term::Draw, WordList::new("draw drawn drew tie tied nul nulle egalite")),
    (Term::Agreed, WordList::new("agreed agreement accord convenue")),
    (Term::Unfinished, WordList::new("unfinished inacheve inachevee")),
    (
        Term::OwnTurn,
        WordList::new("his-turn her-turn the-turn his-move her-move son-tour son-coup"),
    ),
    (Term::Result, WordList::new("result resultat outcome issue")),
    (
        Term::Filler,
        WordList::new(
            "the an of for to is was has game match here at on after in and off all his her men turn \
         turns move moves vs against final well played la le les de du des un partie est au apres \
         en et tour tours coup coups ici contre commun mutuel tous ses jetons fin bravo declare",
        ),
    ),
];

/// What `line` says of the end, if anything. `names` are those of each side.
/// A resignation that names nobody is by the side `to_play`.
pub(super) fn ending(line: &str, names: &[(Side, &str)], to_play: Option<Side>) -> Option<Ending> {
    let whole = ending_of_clause(line, names, to_play)?;
    if line.contains('?') || words(line).any(|word| DOUBTS.has(word)) {
        return Some(Ending::Unclear);
    }
    // In `Wren resigned. Good game!` the other sentence cannot change the sense.
    let clauses = line.split(['.', '!']);
    let mut endings = clauses.filter_map(|clause| ending_of_clause(clause, names, None));
    Some(match whole {
        Ending::Unclear => endings.next().filter(|_| endings.next().is_none()).unwrap_or(whole),
        _ => whole,
    })
}

/// Words that may deny a result, from whichever clause.
const DOUBTS: WordList =
    WordList::new("not no but if unless perhaps maybe ne pas non mais si sauf peut");

fn ending_of_clause(line: &str, names: &[(Side, &str)], to_play: Option<Side>) -> Option<Ending> {
    let listed = |word: &str| TERMS.iter().find(|(_, list)| list.has(word)).map(|&(term, _)| term);
    let term = |word: &str| {
        let bears = |side| {
            let mut parts =
                names.iter().filter(|name| name.0 == side).flat_map(|name| words(name.1));
            word.len() > 1 && !PARTICLES.has(word) && parts.any(|part| key(word) == key(part))
        };
        match Side::BOTH.map(bears) {
            [true, false] => Some(Term::Person(Side::Red)),
            [false, true] => Some(Term::Person(Side::White)),
            [false, false] if word.len() > 1 && month_named(word).is_none() => {
                listed(word).or(colour(word).map(Term::Person))
            }
            _ => Some(Term::Filler),
        }
    };
    let (mut terms, mut rest) = (Vec::new(), words(line).peekable());
    while let Some(word) = rest.next() {
        let together = rest.peek().and_then(|next| listed(&format!("{word}-{next}")));
        rest.next_if(|_| together.is_some());
        terms.push(together.or_else(|| term(word)));
    }
    let is_understood = !terms.contains(&None) && !terms.contains(&Some(Term::OwnTurn));
    let mut terms: Vec<_> =
        terms.into_iter().flatten().filter(|&term| term != Term::Filler).collect();
    terms.dedup();
    let has = |term| terms.contains(&term);
    let figures: String = line.chars().filter(|&sign| sign.is_numeric() || is_dash(sign)).collect();
    let is_score = list!("1-0 0-1 ½-½ 12-12").has(&figures)
        && (line.contains("1/2") || !figures.contains('2'));
    let (mut winners, mut manner) = (Vec::new(), None);
    for (index, &term) in terms.iter().enumerate() {
        let person = |term: &Term| if let Term::Person(side) = *term { Some(side) } else { None };
        let (earlier, later) = (terms[..index].last(), terms[index + 1..].iter().find_map(person));
        let subject = earlier.and_then(person).or(later);
        match term {
            Term::Wins => winners.push(subject),
            Term::Loses => winners.push(subject.map(Side::opponent)),
            // In `Owl won on resignation`, nobody more is named.
            Term::Manner(_) if earlier == Some(&Term::Wins) && later.is_none() => {}
            Term::Manner(Win::Resignation) if earlier != Some(&Term::By) => {
                winners.push(subject.or(to_play).map(Side::opponent));
            }
            _ => {}
        }
        if let Term::Manner(win) = term {
            manner = Some(win);
        }
    }
    if let [Term::Result, Term::Person(side), ref rest @ ..] = terms[..]
        && matches!(rest, [] | [Term::By, Term::Manner(_)])
    {
        winners.push(Some(side));
    }
    winners.dedup();
    let stated = match (&winners[..], manner, has(Term::Draw), has(Term::Unfinished)) {
        ([], None, false, false) if is_score => {
            // Red moves first, so if he is also named first, the first figure can only be his.
            let is_in_order = matches!(names, [(Side::Red, _), _, ..]);
            return Some(match figures.chars().next() {
                _ if !is_understood || terms != [Term::Result] => Ending::Score,
                _ if figures.contains(['2', '½']) => Ending::Draw,
                Some('1') if is_in_order => Ending::Scored(Side::Red),
                Some('0') if is_in_order => Ending::Scored(Side::White),
                _ => Ending::Score,
            });
        }
        ([], None, false, false) => {
            // In a row of labels, such as `Red,White,Date,Result`, nothing follows the word.
            let is_label = words(line).next_back().and_then(term) == Some(Term::Result);
            let has_value = !is_label && (!is_understood || terms.len() > 1) || has_digit(line);
            return (has(Term::Result) && has_value).then_some(Ending::Unclear);
        }
        _ if !is_understood => return Some(Ending::Unclear),
        ([], None, true, false) if has(Term::Agreed) => "draw by agreement".to_owned(),
        ([], None, true, false) => return Some(Ending::Draw),
        ([], None, false, true) => "unfinished".to_owned(),
        ([Some(side)], None, false, false) => side.word().to_owned(),
        ([Some(side)], Some(win), false, false) => format!("{} by {}", side.word(), win.word()),
        _ => return Some(Ending::Unclear),
    };
    Some(Ending::Stated(stated))
}
