//! All that the page shows of the record in hand.

use super::messages::{ChoiceLabel, FieldLabel};
use super::study::{Focus, Study};
use super::text::{Text, names};
use crate::diagnostic::{Diagnostic, Severity, TextEdit, Verdict};
use crate::diagram::{self, Step, Target};
use crate::edit::goal;
use crate::message::{Language, Message};
use crate::notation::{DISPUTED_RULES, DisputedRule, RuleChoice, TagName, Word};
use crate::record::SpanKind;
use crate::replay::Address;
use crate::resolve::{Draft, Setup, Site};
use crate::rules::anglicorum::{Dice, Die, Reading, Side};
use crate::rules::{Game, Position};

#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(hashmap_as_object)
)]
pub struct View {
    pub record: RecordPlace,
    /// Its title, or else the name of its problem, or else its players, or else nothing.
    pub title: String,
    /// Its players, its date and its source, a line each.
    pub credits: Vec<String>,
    pub game: Option<Game>,
    pub is_sketch: bool,
    /// Not for show: it changes when the start, the goal, the reading or the names of places do.
    pub setup: String,
    pub verdict: Verdict,
    pub summary: String,
    pub faults: Vec<Fault>,
    /// Its tags and comments, or what each part of an import was taken for, to be coloured.
    pub spans: Vec<Span>,
    /// In reading order, from the start. Empty if nothing can be drawn.
    pub steps: Vec<ListedStep>,
    /// An index into `steps`.
    pub current: usize,
    pub board: Option<Board>,
    /// The tags that a form may offer for its game.
    pub tags: Vec<Field>,
}

#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct RecordPlace {
    /// From 0.
    pub index: usize,
    pub count: usize,
    pub from: usize,
    pub to: usize,
    /// Whether the text is a row of sketches, which is read in order and taken away whole.
    pub is_in_sequence: bool,
}

/// A diagnostic in the words of the page.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Fault {
    pub from: usize,
    pub to: usize,
    pub severity: Severity,
    pub message: String,
    /// The broken rule and what to do, a sentence each.
    pub details: Vec<String>,
    /// The page only hands it back, in a `Fix` command.
    pub fix: Option<TextEdit>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Span {
    pub from: usize,
    pub to: usize,
    pub kind: SpanKind,
}

/// A step with its place in the whole text.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct ListedStep {
    pub from: usize,
    pub to: usize,
    /// 0 on the main line.
    pub depth: usize,
    #[cfg_attr(feature = "typescript", serde(flatten))]
    pub step: Step,
}

#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Board {
    /// The library's own drawing, with the moves of the turn in hand. Its viewBox is width by height.
    pub svg: String,
    pub width: f32,
    pub height: f32,
    /// Boxes in the viewBox, in reading order, without gaps or overlaps.
    pub targets: Vec<Target>,
    pub heading: String,
    pub standing: Vec<String>,
    /// The dice of the turn that led here.
    pub roll: Option<String>,
    /// The pip count, in Ludus Anglicorum.
    pub pips: Option<String>,
    /// Which of the last two turns left no choice, a sentence each.
    pub forced: Vec<String>,
    /// Whether every roll leaves the side to play the same play, as when it is shut out.
    pub has_no_choice: bool,
    /// The broken rule, at a fault's step.
    pub fault: Vec<String>,
    /// Every man's place, in words.
    pub description: String,
    /// SVG of the dice in hand, or else of those of the turn on show; or nothing.
    pub dice: String,
    /// The pips of the dice in hand that have yet to be played.
    pub dice_left: Vec<u8>,
    pub to_play: Option<Side>,
    /// At a faulty turn, one that is played takes its place.
    pub can_play: bool,
    pub chooses_dice: bool,
    /// The holes on which solitaire is to end. None stands for one peg anywhere.
    pub goal: Vec<Site>,
    /// SVG of each mark that the drawing may have, with its meaning.
    pub legend: Vec<(String, String)>,
    /// From where to where a man of the turn in hand can go, or a peg can jump.
    pub landings: Vec<[Site; 2]>,
}

/// A tag in a form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Field {
    pub name: &'static str,
    pub label: String,
    /// The value in force, written or not. Free text that the record lacks is empty.
    pub value: String,
    /// Free text has none.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Choice {
    pub value: &'static str,
    pub label: String,
}

impl Text {
    /// What is on show at `focus`.
    pub fn view(&self, focus: &Focus) -> View {
        let (study, language) = (self.study(focus), self.language);
        let (record, report) = (study.editor.record(), &study.record.report);
        let (replay, bytes) = (study.replay().ok(), self.parts[study.index].bytes.clone());
        let units = |span| self.offsets.units(bytes.start, span);
        let fault = |found: &Diagnostic| {
            let ((from, to), details) = (units(found.span()), found.advice(language).collect());
            let (message, fix) = (found.message_in(language), found.edit().cloned());
            Fault { from, to, severity: found.severity(), message, details, fix }
        };
        let span = |(span, kind)| {
            let (from, to) = units(span);
            Span { from, to, kind }
        };
        let listed = |step: &Step| {
            let (from, to) = units(step.span());
            ListedStep { from, to, depth: step.address().depth(), step: step.clone() }
        };
        let own_title = replay.map(|replay| diagram::title(replay, language));
        let draft = replay.map(|replay| replay.record.draft()).or_else(|| record.draft().ok());
        let (from, to) = units(0..bytes.len());
        View {
            record: RecordPlace {
                index: study.index,
                count: self.parts.len(),
                from,
                to,
                is_in_sequence: self.sequence().is_some(),
            },
            title: own_title
                .filter(|own| !own.is_empty())
                .or_else(|| names(record, report, language).next())
                .unwrap_or_default(),
            credits: replay.map(|replay| diagram::credits(replay, language)).unwrap_or_default(),
            game: report.game(),
            is_sketch: report.is_sketch(),
            setup: format!("{:?}", report.setup),
            verdict: report.verdict(),
            summary: report.summary(language),
            faults: report.diagnostics().iter().map(fault).collect(),
            spans: record.spans().into_iter().map(span).collect(),
            steps: study.record.steps.iter().map(listed).collect(),
            current: study.step,
            board: Board::of(&study),
            tags: draft.map(|draft| Field::all(&draft, language)).unwrap_or_default(),
        }
    }
}

impl Board {
    fn of(study: &Study<'_>) -> Option<Self> {
        let (board, game) = (study.board()?, study.replay().ok()?.state(&study.address)?);
        let ([width, height], dice) = (board.size(), game.reading().map(|reading| reading.dice));
        let can_play = study.to_play().is_ok();
        let landings = match (&study.turn, game.position()) {
            (Some(turn), _) => turn.landings(),
            (None, Position::Solitaire(pegs)) if can_play => {
                let mut jumps: Vec<_> = pegs.jumps().collect();
                jumps.sort_unstable();
                jumps.into_iter().map(|jump| [jump.from(), jump.to()].map(Site::Hole)).collect()
            }
            (None, _) => Vec::new(),
        };
        Some(Self {
            svg: board.svg(),
            width,
            height,
            targets: board.targets(),
            heading: board.heading().into(),
            standing: board.standing().into(),
            roll: study
                .replay()
                .ok()
                .and_then(|replay| replay.frame(&study.address)?.roll())
                .map(|roll| roll.to_string()),
            pips: game.pip_count(study.text.language).filter(|_| !study.record.report.is_sketch()),
            forced: forced_turns(study),
            has_no_choice: game.forced_turn(None).is_some(),
            fault: board.fault().map(Into::into).collect(),
            description: board.description(),
            dice: board.dice(),
            dice_left: study.turn.iter().flat_map(|turn| turn.dice_left()).map(Die::pips).collect(),
            to_play: game.to_play(),
            can_play,
            chooses_dice: dice == Some(Dice::Chosen),
            goal: goal::holes(&study.replay().ok()?.record).iter().map(Site::Hole).collect(),
            legend: board.legend(),
            landings,
        })
    }
}

fn forced_turns(study: &Study<'_>) -> Vec<String> {
    let sentence = |address: Address| {
        let replay = study.replay().ok()?;
        replay
            .frame(&address)?
            .forced_after(replay.frame(&address.previous()?)?, study.text.language)
    };
    [study.address.previous(), Some(study.address.clone())]
        .into_iter()
        .flatten()
        .filter_map(sentence)
        .collect()
}

impl Field {
    fn all(draft: &Draft, language: Language) -> Vec<Self> {
        let (players, choices) = match draft.setup {
            Setup::Anglicorum(setup) => {
                let rule = |rule| Self::of_rule(rule, setup.reading, language);
                let points =
                    Self::one_of(TagName::Points, setup.points, ChoiceLabel::Points, language);
                let choices = DISPUTED_RULES.iter().map(rule).chain([points]).collect();
                (&[TagName::Red, TagName::White][..], choices)
            }
            Setup::Solitaire(setup) => {
                let holes = Self::one_of(TagName::Holes, setup.holes, ChoiceLabel::Holes, language);
                (&[TagName::Player][..], vec![holes])
            }
        };
        let free = [&[TagName::Title], players, &[TagName::Date, TagName::Source]].concat();
        let field =
            |tag: TagName| Self::new(tag, draft.tree.tag(tag.word()).unwrap_or(""), language);
        free.into_iter().map(field).chain(choices).collect()
    }

    fn new(tag: TagName, value: &str, language: Language) -> Self {
        let label = FieldLabel(tag).words(language);
        Self { name: tag.word(), label, value: value.to_owned(), choices: Vec::new() }
    }

    fn of_rule(rule: &DisputedRule, reading: Reading, language: Language) -> Self {
        let choice = |choice: &RuleChoice| Choice {
            value: choice.word(),
            label: choice.label(language).into(),
        };
        Self {
            name: rule.tag.word(),
            label: rule.label(language).to_owned(),
            value: rule.chosen_by(reading).word().to_owned(),
            choices: rule.choices.iter().map(choice).collect(),
        }
    }

    fn one_of<T: Word>(
        tag: TagName,
        value: T,
        label: fn(T) -> ChoiceLabel,
        language: Language,
    ) -> Self {
        let choice = |value: T| Choice { value: value.word(), label: label(value).words(language) };
        Self { choices: T::all().map(choice).collect(), ..Self::new(tag, value.word(), language) }
    }
}
