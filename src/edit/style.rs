//! How a record is written, so that new text is written in the same way.

use super::outline::{Line, Outline, Step, WrittenComment};
use crate::Record;
use crate::message::{Language, Localize};
use crate::notation::parse::{head_spans, is_blank, is_space};
use crate::notation::tree::{Tag, Turn};
use crate::notation::{
    Comment, CommentStyle, NameKind, Node, OverlayKind, PlaceName, Span, TagName, TurnNode,
    Waypoint, Word, WrittenRoll, escape_comment, is_spelt,
};
use crate::replay::Counting;
use crate::resolve::Setup;
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Side};

/// How many turns on each side of a place show how to write there.
const NEAR: usize = 4;

/// How many turns it takes to show what a record's numbers count, and how each side's turn is laid out.
pub(super) const TURNS_TO_SHOW_STYLE: usize = 3;

/// How far each depth of variation is indented, as in the canonical form.
const INDENT: &str = "       ";
const DEEPEST_INDENT: usize = 6;

/// The words and signs of a record that are French.
const FRENCH: [&str; 19] = [
    "diagramme",
    "flèche",
    "flèches",
    "surligner",
    "surbrillance",
    "ou",
    "rouge",
    "blanc",
    "passe",
    "ne",
    "barre",
    "bord",
    "sorti",
    "sortis",
    "sortie",
    "la",
    "le",
    "à",
    "en",
];

/// What is the same throughout a record: its language, its words and what its numbers count.
pub(super) struct Style<'a> {
    outline: &'a Outline,
    /// The record as it was before its turns were taken back, if too few are left to show their style.
    earlier: Option<&'a Outline>,
    /// Whether the record's signs and layout are passed over for the canonical ones.
    pub(super) is_plain: bool,
    pub(super) counting: Counting,
    language: Language,
    tag_language: Language,
    /// The record's own words for Red and White, if it has them.
    sides: [Option<&'a str>; 2],
    bar: String,
    off: String,
    pass: String,
    hit: &'a str,
    /// Whether its places have capitals where case has no meaning: `D2-D4`, `A/G`.
    has_capitals: bool,
}

/// How the turns at one place of a record are written.
#[derive(Clone, Debug)]
pub(super) struct TurnStyle<'a> {
    /// What parts a turn from the one before.
    pub(super) gap: String,
    /// What stands before and after its number, if it has one.
    number: Option<(&'a str, &'a str)>,
    /// What follows its side, if it names that.
    after_side: Option<&'a str>,
    /// How many dice are written.
    dice: Option<usize>,
    between_dice: &'a str,
    after_roll: &'a str,
    /// A `de` or `du`.
    before_step: &'a str,
    link: &'a str,
    between_steps: &'a str,
}

/// A turn that shows how to write another.
#[derive(Clone, Copy)]
struct Model<'a> {
    line: &'a Line,
    index: usize,
}

impl Record {
    /// The language of its own words, such as its sides and its tags. With none, it is English.
    pub fn language(&self) -> Language {
        let outline = Outline::read(self);
        outline.map_or(Language::English, |outline| Style::of(&outline, None, false).language)
    }
}

impl<'a> Style<'a> {
    pub(super) fn of(own: &'a Outline, earlier: Option<&'a Outline>, is_plain: bool) -> Self {
        let outline = earlier.unwrap_or(own);
        let (text, body) = (outline.text(), &outline.parsed.syntax.body);
        let sides = Side::BOTH.map(|side| {
            let mut turns = body.turns().filter(|turn| turn.side == Some(side));
            turns.find_map(|turn| Some(head_spans(text, turn).side?.text(text)))
        });
        let word_for = |name| first_stop(outline, |stop| stop.name == name && !stop.hit);
        let without_count = |word: &'a str| word.split('(').next().unwrap_or(word);
        let [bar, off] =
            [PlaceName::BAR, PlaceName::OFF].map(|name| word_for(name).map(without_count));
        let pass = body.turns().find(|turn| turn.stops.range().is_empty());
        let pass = pass.map(|turn| turn.play.text(text));
        let hit = first_stop(outline, |stop| stop.hit && stop.times < 2).filter(|_| !is_plain);
        let hit =
            ["x", "X", "×"].into_iter().find(|sign| hit.is_some_and(|stop| stop.ends_with(sign)));

        let link = outline.main.turns().first().and_then(|step| link_of(outline, &step.turn));
        let words = sides.into_iter().chain([pass, bar, off]).flatten();
        let french_link = link.filter(|link| language_of(link) == Language::French);
        let spoken = words.chain(keywords(outline)).chain(french_link).next().map(language_of);
        let tag_language = tag_language(own).or(spoken).unwrap_or(Language::English);
        let language = spoken.unwrap_or(tag_language);
        let has_capitals = first_stop(outline, |stop| has_either_case(stop.name, outline.setup()))
            .is_some_and(|stop| stop.starts_with(char::is_uppercase));
        let is_in_capitals = |word: &str| !word.contains(char::is_lowercase);
        let mut words = [pass, bar, off].into_iter().chain(sides).flatten();
        let are_words_in_capitals = words.next().map_or(has_capitals, is_in_capitals);
        let or_else = |own: Option<&'a str>, english, french| {
            let word: &str = if language == Language::French { french } else { english };
            match own {
                None if are_words_in_capitals => word.to_uppercase(),
                _ => own.unwrap_or(word).to_owned(),
            }
        };
        Self {
            outline: own,
            earlier,
            has_capitals,
            is_plain,
            counting: counting(outline),
            language,
            tag_language,
            sides,
            bar: or_else(bar, "bar", "barre"),
            off: or_else(off, "off", "sorti"),
            pass: or_else(pass, "pass", "passe"),
            hit: hit.unwrap_or("*"),
        }
    }

    /// How the `turn`th turn of the game is written at this `depth`, near a step of `line`.
    pub(super) fn near(
        &self,
        line: &Line,
        index: usize,
        turn: usize,
        depth: usize,
    ) -> TurnStyle<'a> {
        let (outline, line, index) = match self.earlier {
            Some(earlier) => (earlier, &earlier.main, line.played + index),
            None => (self.outline, line, index),
        };
        let text = outline.text();
        let mut models: Vec<_> = Model::around(line, index).collect();
        if line.depth > 0 {
            models.extend(Model::around(&outline.main, line.played));
        }
        // The first turn of a variation is numbered even where others are not, so it comes last.
        let has_sides = outline.setup().game() == Game::Anglicorum;
        let is_other_side = |model: &Model<'_>| has_sides && model.number() % 2 != turn % 2;
        models.sort_by_key(|model| (model.opens_variation(), is_other_side(model)));
        // Where several jumps share a line, the one that begins the line is not typical.
        if let [first, second, ..] = &mut models[..]
            && !has_sides
            && first.gap(text).is_some_and(|gap| gap.contains('\n'))
            && second.gap(text).is_some_and(|gap| !gap.contains('\n'))
        {
            std::mem::swap(first, second);
        }

        let head = models.first();
        let is_guessed = head.is_none_or(is_other_side);
        let is_by_pairs = self.counting != Counting::Turns;
        let number = match head.map(|model| number_signs(text, &model.step().turn)) {
            _ if is_by_pairs && is_guessed && self.ends_pair(turn) => None,
            Some(None) => None,
            Some(Some((_, after))) if is_ellipsis(after) && (is_guessed || !is_by_pairs) => {
                Some(("", ". "))
            }
            Some(Some(signs)) if !self.is_plain => Some(signs),
            _ => Some(("", ". ")),
        };
        let after_side = match head.map(|model| after_side(text, &model.step().turn)) {
            Some(None) => None,
            Some(Some(blanks)) if !is_guessed && depth == 0 => Some(blanks),
            _ => has_sides.then_some(""),
        };

        let models = if self.is_plain { &[][..] } else { &models };
        let gap = models.iter().find_map(|model| Some((model, model.gap(text)?)));
        let gap = match gap {
            Some((model, _)) if is_by_pairs && is_other_side(model) && !self.ends_pair(turn) => {
                new_line(depth)
            }
            Some((model, gap)) => match gap.split_once('\n') {
                Some((signs, _)) if model.line.depth != depth => {
                    signs.to_owned() + &new_line(depth)
                }
                _ => gap,
            },
            None => new_line(depth),
        };
        let turns = || models.iter().map(|model| &model.step().turn);
        let (between_dice, after_roll) =
            turns().find_map(|turn| roll_signs(text, turn)).unwrap_or(("", ": "));
        let canonical_link = if has_sides { "/" } else { "-" };
        TurnStyle {
            gap,
            number,
            after_side,
            dice: turns().next().map(|turn| turn.roll.pips().len()),
            between_dice,
            after_roll,
            before_step: turns().find_map(|turn| before_step(outline, turn)).unwrap_or(""),
            link: turns().find_map(|turn| link_of(outline, turn)).unwrap_or(canonical_link),
            between_steps: turns().find_map(|turn| between_steps(outline, turn)).unwrap_or(" "),
        }
    }

    /// How a turn of the record is written.
    pub(super) fn of_turn(&self, line: &Line, index: usize) -> TurnStyle<'a> {
        let near = self.near(line, index, line.played + index, line.depth);
        let own = link_of(self.outline, &line.steps[index].turn).filter(|_| !self.is_plain);
        TurnStyle { link: own.unwrap_or(near.link), ..near }
    }

    /// The number that follows on from those of the main line.
    pub(super) fn next_number(&self) -> usize {
        let turns = self.outline.main.turns();
        let mut numbered = turns
            .iter()
            .enumerate()
            .filter_map(|(index, step)| Some((index + 1, step.turn.number?)));
        let (turn, written) =
            numbered.next_back().map_or((1, 1), |(turn, written)| (turn, written as usize));
        written + self.counting.number(turns.len() + 1) - self.counting.number(turn)
    }

    /// Whether the `turn`th turn shares its number with the one before.
    fn ends_pair(&self, turn: usize) -> bool {
        self.counting.number(turn) == self.counting.number(turn.saturating_sub(1))
    }

    /// The style of the first turn of a variation, which always says which turn it replaces.
    pub(super) fn opening(&self, style: TurnStyle<'a>, turn: usize) -> TurnStyle<'a> {
        let number = Some(("", if self.ends_pair(turn) { "... " } else { ". " }));
        let is_named = self.counting == Counting::Turns || style.after_side.is_some();
        let has_sides = self.outline.setup().game() == Game::Anglicorum;
        let after_side = (has_sides && is_named).then_some(" ");
        TurnStyle { gap: " ".to_owned(), number, after_side, ..style }
    }

    /// The number and the side of a turn, as far as they are written. A side is always named if it
    /// is not the one `to_play`.
    pub(super) fn head(
        &self,
        style: &TurnStyle<'_>,
        number: i64,
        (side, to_play): (Option<Side>, Option<Side>),
        depth: usize,
    ) -> String {
        let number = style.number.map(|(before, after)| format!("{before}{number}{after}"));
        let mut head = number.unwrap_or_default();
        if let Some(side) = side.filter(|_| style.after_side.is_some() || side != to_play) {
            let word = self.side(side);
            match style.after_side {
                Some(blanks) if !blanks.is_empty() => head.extend([&word, blanks]),
                // In the main line of the canonical form, the rolls line up.
                _ if depth == 0 => head += &format!("{word:5} "),
                _ => head.extend([&word, " "]),
            }
        }
        head
    }

    pub(super) fn side(&self, side: Side) -> String {
        let word = side.localize(self.language);
        match self.sides[side as usize].ok_or(self.sides[side.opponent() as usize]) {
            Ok(own) => own.to_owned(),
            Err(Some(other)) if other.chars().all(char::is_lowercase) => word.to_lowercase(),
            Err(Some(other)) if other.chars().all(char::is_uppercase) => word.to_uppercase(),
            Err(_) => word,
        }
    }

    /// `turn` with or without the 6 that is not thrown under `two-and-six`, as the turns near it are.
    pub(super) fn with_dice_like(&self, style: &TurnStyle<'_>, turn: &Turn) -> Turn {
        let has_fixed_six = matches!(
            self.outline.setup(),
            Setup::Anglicorum(setup) if setup.reading.dice == Dice::TwoAndSix
        );
        let roll = match (style.dice, turn.roll.pips()) {
            _ if !has_fixed_six => None,
            (Some(2), &([one, other, 6] | [one, 6, other] | [6, one, other])) => {
                WrittenRoll::new([one, other])
            }
            (Some(3), &[one, other]) => WrittenRoll::new([one, other, 6]),
            _ => None,
        };
        Turn { roll: roll.unwrap_or(turn.roll), ..turn.written().into() }
    }

    /// The roll and the steps of a turn.
    pub(super) fn play(&self, style: &TurnStyle<'_>, turn: &Turn) -> String {
        let roll = match turn.roll.pips() {
            [] => String::new(),
            _ => style.roll(turn.roll) + style.after_roll,
        };
        let sic = if turn.is_sic { " (sic)" } else { "" };
        format!("{roll}{}{sic}", self.steps(style, &turn.stops))
    }

    pub(super) fn steps(&self, style: &TurnStyle<'_>, stops: &[Waypoint]) -> String {
        match stops {
            [] => self.pass.clone(),
            _ => style.before_step.to_owned() + &self.stops(style, stops),
        }
    }

    /// Some stops of a turn, from the first of their places to the last.
    pub(super) fn stops(&self, style: &TurnStyle<'_>, stops: &[Waypoint]) -> String {
        let link = if stops.iter().any(|stop| stop.over) { " to " } else { style.link };
        let mut text = String::new();
        for (index, stop) in stops.iter().enumerate() {
            match stops[..index].last() {
                None => {}
                Some(_) if stop.over => text += " over ",
                Some(last) if last.ends_step() => {
                    text.extend([style.between_steps, style.before_step])
                }
                Some(_) => text += link,
            }
            match stop.name {
                PlaceName::BAR => text += &self.bar,
                PlaceName::OFF => text += &self.off,
                name if self.has_capitals && has_either_case(name, self.outline.setup()) => {
                    text += &name.to_string().to_uppercase()
                }
                name => text += &name.to_string(),
            }
            if stop.hit {
                text += self.hit;
            }
            if stop.times > 1 {
                text += &format!("({})", stop.times);
            }
        }
        text
    }

    pub(super) fn or(&self) -> &'static str {
        if self.language == Language::French { "ou" } else { "or" }
    }

    /// The text of a comment, and whether that takes the rest of its line.
    pub(super) fn comment(&self, comment: &Comment) -> (String, bool) {
        let is_french = self.language == Language::French;
        let label = match comment {
            // In braces, this plain remark would come back as a diagram mark or a checkpoint.
            Comment::Text(text) if !Comment::stays_text(text) => {
                return (format!("# {text}"), true);
            }
            Comment::Text(_) => "",
            Comment::Diagram(_) if is_french => "diagramme",
            Comment::Diagram(_) => "diagram",
            Comment::Checkpoint(_) => "position",
            Comment::Overlay(OverlayKind::Arrow, _) if is_french => "flèche",
            Comment::Overlay(OverlayKind::Highlight, _) if is_french => "surligner",
            Comment::Overlay(kind, _) => kind.word(),
        };
        (in_braces(label, ": ", comment), false)
    }

    /// As [`comment`](Self::comment), with the sign or the label of the comment that it replaces.
    pub(super) fn comment_like(&self, old: &WrittenComment, new: &Comment) -> (String, bool) {
        let text = self.outline.text();
        let (sign, words) =
            (old.span().start..old.node.text.range().start, old.node.text.text(text));
        match (old.node.style, new) {
            // A `!` may touch its step, and a `#` may not.
            _ if old.is_bare() && !text[..sign.start].ends_with(is_space) && sign.start > 0 => {
                let (text, ends_line) = self.comment(new);
                (format!(" {text}"), ends_line)
            }
            _ if self.is_plain || old.is_bare() => self.comment(new),
            (CommentStyle::Line, Comment::Text(new)) if !new.contains('\n') => {
                ([&text[sign], new].concat(), true)
            }
            (
                CommentStyle::Braces,
                Comment::Diagram(_) | Comment::Checkpoint(_) | Comment::Overlay(..),
            ) => {
                let (label, rest) = words.split_once(':').unwrap_or((words, " "));
                let label = label.trim_end();
                let colon = words.get(label.len()..words.len() - rest.trim_start().len());
                (
                    in_braces(
                        label,
                        colon.filter(|colon| colon.contains(':')).unwrap_or(": "),
                        new,
                    ),
                    false,
                )
            }
            _ => self.comment(new),
        }
    }

    /// A new tag, in the language of the others.
    pub(super) fn tag(&self, name: &str, value: &str) -> Tag {
        match TagName::named(name).filter(|_| self.tag_language == Language::French) {
            Some(tag) => tag.french_tag(value),
            None => Tag { name: name.to_owned(), value: value.to_owned() },
        }
    }

    /// The new value of a tag, in the language of its name.
    pub(super) fn tag_value(&self, name: &str, value: &str) -> String {
        let language = language_of_tag(name).unwrap_or(self.tag_language);
        let tag = TagName::named(name).filter(|_| language == Language::French);
        tag.map_or_else(|| value.to_owned(), |tag| tag.in_french(value))
    }
}

impl TurnStyle<'_> {
    pub(super) fn roll(&self, roll: WrittenRoll) -> String {
        let dice: Vec<_> = roll.to_string().chars().map(String::from).collect();
        dice.join(self.between_dice)
    }
}

impl<'a> Model<'a> {
    /// The turn at `index` and those before it, the nearest first, and then those after it.
    fn around(line: &'a Line, index: usize) -> impl Iterator<Item = Self> {
        let index = index.min(line.turns().len());
        let (before, after) =
            ((1..=index).rev().take(NEAR), (index + 1..line.steps.len()).take(NEAR));
        before.chain(after).map(move |index| Self { line, index })
    }

    fn step(&self) -> &'a Step {
        &self.line.steps[self.index]
    }

    const fn number(&self) -> usize {
        self.line.played + self.index
    }

    const fn opens_variation(&self) -> bool {
        self.line.depth > 0 && self.index == 1
    }

    /// What parts it from the turn before, without empty lines and the parentheses of groups.
    fn gap(&self, text: &str) -> Option<String> {
        let previous = self.line.turns().get(self.index.checked_sub(2)?)?;
        let gap = text[previous.end()..self.step().span.start].replace(['(', ')'], "");
        Some(match gap.split_once('\n').zip(gap.rsplit_once('\n')) {
            Some(((signs, _), (_, indent))) => format!("{}\n{indent}", signs.trim_end()),
            None if gap.is_empty() => " ".to_owned(),
            None => gap,
        })
    }
}

/// A line end, and the indent of a turn at this depth.
pub(super) fn new_line(depth: usize) -> String {
    format!("\n{}", INDENT.repeat(depth.min(DEEPEST_INDENT)))
}

fn in_braces(label: &str, colon: &str, comment: &Comment) -> String {
    let (Comment::Text(words)
    | Comment::Diagram(words)
    | Comment::Checkpoint(words)
    | Comment::Overlay(_, words)) = comment;
    let colon = if label.is_empty() || words.is_empty() { "" } else { colon };
    format!("{{{label}{colon}{}}}", escape_comment(words))
}

/// Two turns of which only the first has a number fit either way, but are meant as a pair.
fn counting(outline: &Outline) -> Counting {
    let setup = outline.setup();
    match (
        Counting::of(&outline.parsed.syntax.body, setup.game(), setup.first()),
        outline.main.turns(),
    ) {
        (Counting::Turns, [first, second])
            if setup.first().is_some()
                && (first.turn.number, second.turn.number) == (Some(1), None) =>
        {
            Counting::Pairs
        }
        (counting, _) => counting,
    }
}

fn language_of(words: &str) -> Language {
    let first =
        words.split(|next: char| next.is_whitespace() || next == ':').find(|word| !word.is_empty());
    let is_french = FRENCH.iter().any(|french| is_spelt(first.unwrap_or(""), french));
    if is_french { Language::French } else { Language::English }
}

/// The labels of a record's marks and the `or` of its variations.
fn keywords(outline: &Outline) -> impl Iterator<Item = &str> {
    let text = outline.text();
    outline.parsed.syntax.body.nodes.iter().filter_map(move |node| match node {
        Node::Variation(opening) => {
            opening.text(text).strip_prefix('(').filter(|or| !or.trim().is_empty())
        }
        Node::Comment(node) => {
            let words = node.text.text(text);
            (node.read(text).caption().is_some() || OverlayKind::labelling(words).is_some())
                .then_some(words)
        }
        _ => None,
    })
}

/// The language of the first tag whose name has one.
fn tag_language(outline: &Outline) -> Option<Language> {
    let mut tags = outline.parsed.syntax.tags.iter();
    tags.find_map(|tag| language_of_tag(tag.name.text(outline.text())))
}

fn language_of_tag(name: &str) -> Option<Language> {
    let tag = TagName::named(name).filter(|tag| tag.french_name() != tag.word())?;
    Some(if name.eq_ignore_ascii_case(tag.word()) { Language::English } else { Language::French })
}

/// Whether `name` has a letter whose capital means the same.
fn has_either_case(name: PlaceName, setup: &Setup) -> bool {
    match name.kind() {
        NameKind::Square(_) => true,
        NameKind::Letter(letter) => setup.game() == Game::Anglicorum && letter != b'&',
        _ => false,
    }
}

/// The text of the first stop of the record that `is_wanted`.
fn first_stop(outline: &Outline, is_wanted: impl Fn(&Waypoint) -> bool) -> Option<&str> {
    let body = &outline.parsed.syntax.body;
    body.turns().find_map(|turn| {
        let index = body.written(turn).stops.iter().position(&is_wanted)?;
        Some(spans_of_stops(outline, turn).get(index)?.text(outline.text()))
    })
}

pub(super) fn spans_of_stops(outline: &Outline, turn: &TurnNode) -> Vec<Span> {
    crate::notation::parse::stop_spans(outline.text(), turn, outline.setup().game())
}

/// The text between the first two stops of a turn that are `wanted`.
fn between_stops<'a>(
    outline: &'a Outline,
    turn: &TurnNode,
    wanted: impl Fn(&[Waypoint]) -> bool,
) -> Option<&'a str> {
    let index = outline.parsed.syntax.body.written(turn).stops.windows(2).position(wanted)?;
    let spans = spans_of_stops(outline, turn);
    outline.text().get(spans.get(index)?.range().end..spans.get(index + 1)?.range().start)
}

fn link_of<'a>(outline: &'a Outline, turn: &TurnNode) -> Option<&'a str> {
    between_stops(outline, turn, |pair| !pair[0].ends_step() && !pair[1].over)
}

fn between_steps<'a>(outline: &'a Outline, turn: &TurnNode) -> Option<&'a str> {
    let text = between_stops(outline, turn, |pair| pair[0].ends_step())?;
    let signs = text.find(char::is_alphabetic).map_or(text, |word| &text[..word]);
    is_made_of(signs, ",;").then_some(signs)
}

fn before_step<'a>(outline: &'a Outline, turn: &TurnNode) -> Option<&'a str> {
    let first = spans_of_stops(outline, turn).first()?.range().start;
    outline.text().get(turn.play.range().start..first)
}

fn number_signs<'a>(text: &'a str, turn: &TurnNode) -> Option<(&'a str, &'a str)> {
    let head = head_spans(text, turn);
    let (number, next) = (head.number?.range(), head.side.or(head.roll).unwrap_or(turn.play));
    let after =
        Some(&text[number.end..next.range().start]).filter(|after| is_made_of(after, ".…):"));
    Some(after.map_or(("", ". "), |after| (&text[turn.start as usize..number.start], after)))
}

fn is_ellipsis(sign: &str) -> bool {
    sign.contains('…') || sign.matches('.').count() > 1
}

fn after_side<'a>(text: &'a str, turn: &TurnNode) -> Option<&'a str> {
    let head = head_spans(text, turn);
    let after = &text[head.side?.range().end..head.roll?.range().start];
    Some(if is_made_of(after, ",") { after } else { " " })
}

/// What stands between the dice of a turn, and between them and its steps.
fn roll_signs<'a>(text: &'a str, turn: &TurnNode) -> Option<(&'a str, &'a str)> {
    let roll = head_spans(text, turn).roll?;
    let mut around_dice = roll.text(text).split(|next: char| next.is_ascii_digit() || next == '?');
    let after = &text[roll.range().end..turn.play.range().start];
    let after = match after.find(':').map(|colon| after.split_at(colon + 1)) {
        _ if is_made_of(after, ":") => after,
        // A comment or a line end stands before the steps.
        Some((" :", _)) => " : ",
        _ => ": ",
    };
    Some((around_dice.nth(1)?, after))
}

/// Whether `text` has something, and nothing but blanks and these signs.
fn is_made_of(text: &str, signs: &str) -> bool {
    !text.is_empty() && text.chars().all(|next| is_blank(next) || signs.contains(next))
}
