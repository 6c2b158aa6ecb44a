//! The options that choose records.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::support::{Abort, language, word, words};
use lympold::archive::{Date, Query};
use lympold::text::quoted;
use lympold::{Error, Game, Localize, Verdict};

#[derive(clap::Args)]
#[command(next_help_heading = "Choosing records (each must meet all that are given)")]
pub(super) struct FilterArgs {
    /// The tag NAME contains TEXT, whatever the case and accents; may be repeated
    #[arg(long = "where", value_name = "NAME=TEXT")]
    tag_texts: Vec<String>,
    /// Red, White or Player contains NAME; twice for the games between two
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// It is a record of this game
    #[arg(long, value_parser = word::<Game>())]
    game: Option<Game>,
    /// It has this verdict, or one of several with commas between
    #[arg(long, value_parser = word::<Verdict>(), value_delimiter = ',')]
    verdict: Vec<Verdict>,
    /// It ends so: 'red by lurching', or red, white, draw, lympolding, solved and the like; commas mean "or"
    #[arg(long)]
    outcome: Vec<String>,
    /// Its Date lies within 2024, 2024-03..2024-06, ..2024-03-12 or the like
    #[arg(long, value_name = "RANGE")]
    date: Vec<String>,
    /// Its number in its file is 7, 10..20, 10.. or the like
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    record: Vec<String>,
    /// It has so many turns, as far as they are legal: 30, ..30 or the like
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    length: Vec<String>,
    /// Its main line passes through at least these men, 'red 13-17(2); white bar', or just these pegs, any way up
    #[arg(long, value_name = "P")]
    position: Vec<String>,
    /// It is the first copy of its game, however each is written
    #[arg(long, conflicts_with = "duplicates")]
    unique: bool,
    /// It is a later copy of a game
    #[arg(long)]
    duplicates: bool,
    /// Take all the other records instead
    #[arg(long, short = 'v')]
    invert: bool,
}

impl FilterArgs {
    pub(super) fn query(&self) -> Result<Query, Abort> {
        let mut query = Query::new();
        for text in &self.tag_texts {
            let (name, text) = read("--where", text, name_and_text)?;
            query = query.tag(name, text);
        }
        query = self.player.iter().fold(query, |query, name| query.player(name));
        query = self.game.into_iter().fold(query, Query::game);
        if !self.verdict.is_empty() {
            query = query.verdict(self.verdict.iter().copied());
        }
        for text in &self.outcome {
            let any = text.split(',').map(|ending| read("--outcome", ending, parsed));
            query = query.outcome(any.collect::<Result<Vec<_>, _>>()?);
        }
        for text in &self.date {
            let (first, last) = read("--date", text, dates)?;
            query = query.dates(first, last);
        }
        for text in &self.record {
            query = query.numbers(read("--record", text, numbers)?);
        }
        for text in &self.length {
            query = query.lengths(read("--length", text, numbers)?);
        }
        for text in &self.position {
            query = query.position(read("--position", text, parsed)?);
        }
        query = if self.unique { query.unique() } else { query };
        query = if self.duplicates { query.duplicates() } else { query };
        Ok(if self.invert { query.invert() } else { query })
    }
}

/// Unlike a parser of clap's, this one speaks the language of the run.
fn read<'a, T>(
    option: &str,
    text: &'a str,
    parse: impl Fn(&'a str) -> Result<T, String>,
) -> Result<T, Abort> {
    parse(text)
        .map_err(|why| Abort::Trouble(words!(en: "{option}: {why}", fr: "{option}\u{a0}: {why}")))
}

fn parsed<T: FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: Error| error.localize(language()))
}

fn name_and_text(text: &str) -> Result<(&str, &str), String> {
    let parts = text.split_once('=').map(|(name, text)| (name.trim(), text));
    parts.filter(|(name, _)| !name.is_empty()).ok_or_else(|| {
        words!(
            en: "expected NAME=TEXT, such as Title=cup",
            fr: "on attend NOM=TEXTE, comme Titre=coupe",
        )
    })
}

/// A range is `10..20`, `10..`, `..20` or `10`. Numbers may have a dash between them, too.
fn numbers(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |end: &str| {
        end.parse().map_err(|_| {
            words!(
                en: "expected a number or a range, such as 7, 10..20, 10.. or ..20",
                fr: "on attend un nombre ou un intervalle, comme 7, 10..20, 10.. ou ..20",
            )
        })
    };
    let (first, last) = ends(&text.replacen('-', "..", 1), number, |first, last| first > last)?;
    Ok(first.unwrap_or(0)..=last.unwrap_or(u64::MAX))
}

fn dates(text: &str) -> Result<(Option<Date>, Option<Date>), String> {
    let date = |end: &str| end.parse().map_err(|error: Error| error.localize(language()));
    ends(text, date, |first, last: Date| last.is_before(first))
}

fn ends<T: Copy>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, String>,
    is_later: impl Fn(T, T) -> bool,
) -> Result<(Option<T>, Option<T>), String> {
    let Some((first, last)) = text.split_once("..") else {
        return parse(text.trim()).map(|only| (Some(only), Some(only)));
    };
    let end = |text: &str| Some(text.trim()).filter(|end| !end.is_empty()).map(&parse).transpose();
    match (end(first)?, end(last)?) {
        (Some(one), Some(other)) if is_later(one, other) => Err(words!(
            en: "{} comes after {}",
            fr: "{} vient après {}",
            quoted(first),
            quoted(last),
        )),
        ends => Ok(ends),
    }
}
