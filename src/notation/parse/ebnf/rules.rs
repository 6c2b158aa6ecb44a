//! Reads the grammar's file.

use std::collections::HashMap;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_until, take_while1};
use nom::character::complete::{char, multispace1, usize as count};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::{many0, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

pub(super) type Grammar = HashMap<&'static str, Term>;

#[derive(Clone, Debug)]
pub(super) enum Term {
    Text(&'static str),
    /// What stands between question marks.
    Special(&'static str),
    Rule(&'static str),
    Sequence(Vec<Self>),
    Choice(Vec<Self>),
    Optional(Box<Self>),
    Repeated(Box<Self>),
    Except(Box<Self>, Box<Self>),
    /// Whether the term must follow, or must not.
    Lookahead(bool, Box<Self>),
}

type Read<T> = IResult<&'static str, T>;

pub(super) fn grammar() -> Grammar {
    let rule = (terminated(name, sign('=')), terminated(choice, sign(';')));
    let mut rules = all_consuming(preceded(space, many0(rule)));
    let (_, rules) = rules.parse(include_str!("../../../../notation/grammar.ebnf")).unwrap();
    rules.into_iter().collect()
}

fn space(input: &'static str) -> Read<()> {
    let comment = recognize((tag("(*"), take_until("*)"), tag("*)")));
    many0(alt((multispace1, comment))).map(drop).parse(input)
}

fn sign(sign: char) -> impl FnMut(&'static str) -> Read<()> {
    move |input| preceded(char(sign), space).parse(input)
}

fn name(input: &'static str) -> Read<&'static str> {
    let words = take_while1(|next: char| next.is_ascii_alphanumeric() || next == ' ');
    terminated(words.map(str::trim), space).parse(input)
}

fn choice(input: &'static str) -> Read<Term> {
    let sequence = separated_list1(sign(','), exception).map(Term::Sequence);
    separated_list1(sign('|'), sequence).map(Term::Choice).parse(input)
}

fn exception(input: &'static str) -> Read<Term> {
    let (rest, (term, but)) = (factor, opt(preceded(sign('-'), factor))).parse(input)?;
    Ok((rest, but.into_iter().fold(term, |term, but| Term::Except(term.into(), but.into()))))
}

fn factor(input: &'static str) -> Read<Term> {
    let within = |quote: &'static str| delimited(tag(quote), is_not(quote), (tag(quote), space));
    alt((
        (count, space, sign('*'), factor)
            .map(|(times, .., term)| Term::Sequence(vec![term; times])),
        preceded(sign('&'), factor).map(|term| Term::Lookahead(true, term.into())),
        preceded(sign('!'), factor).map(|term| Term::Lookahead(false, term.into())),
        alt((within("\""), within("'"))).map(Term::Text),
        within("?").map(|words: &'static str| Term::Special(words.trim())),
        delimited(sign('('), choice, sign(')')),
        delimited(sign('['), choice, sign(']')).map(|term| Term::Optional(term.into())),
        delimited(sign('{'), choice, sign('}')).map(|term| Term::Repeated(term.into())),
        name.map(Term::Rule),
    ))
    .parse(input)
}

/// Some characters of a class, and the test for all.
type Class = (&'static str, fn(char) -> bool);

/// The class that these words between question marks name, if they name one.
pub(super) fn class(words: &str) -> Option<Class> {
    Some(match words {
        "\"0\" to \"9\"" => ("0111223456789", |next| next.is_ascii_digit()),
        "\"1\" to \"7\"" => ("1234567", |next| matches!(next, '1'..='7')),
        "\"a\" to \"g\"" => ("abcdefgD", |next| matches!(next, 'a'..='g' | 'A'..='G')),
        "\"a\" to \"z\"" => ("abejotxzPX", |next| next.is_ascii_alphabetic()),
        "a Unicode letter or digit" => ("Gamét1", char::is_alphanumeric),
        "a combining accent" => ("\u{301}", |next| matches!(next, '\u{300}'..='\u{33f}')),
        "any but LF" => ("word 1/7é\"\\{}[];", |next| next != '\n'),
        "U+000A" => ("\n", |next| next == '\n'),
        "an invisible mark" => {
            ("\u{200e}\u{ad}\u{200b}", crate::notation::characters::is_invisible_mark)
        }
        "other Unicode white space but LF" => {
            ("\t\u{a0}", |next| next.is_whitespace() && next != '\n')
        }
        "U+2010 to U+2015, U+2212, U+FE58, U+FE63, U+FF0D" => ("–−", |next| {
            matches!(
                next,
                '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
            )
        }),
        _ => return None,
    })
}
