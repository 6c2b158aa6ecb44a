//! Solutions and boards of solitaire, as other people's programs and books lay them out.
//!
//! `picture` takes out the boards, and `lexer` cuts the rest into tokens. `hypothesis` tries each
//! `naming` and form, for which `template` finds the moves, and the rules choose. `run` gives every
//! other token its role, `statements` reads the tags among them, and `write` puts it all in the notation.

mod boards;
mod checkpoints;
mod hypothesis;
mod lexer;
mod likeness;
mod messages;
mod naming;
mod picture;
mod respell;
mod run;
mod statements;
mod template;
mod write;

use boards::{PegSigns, move_between};
use checkpoints::Pictured;
use hypothesis::{Found, Givens, Hypothesis, Score};
use lexer::{Alphabet, Kind, Space, Token};
use messages::{Help, How, Parts, Refused};
use picture::Gallery;
use run::Run;
use rustc_hash::FxHashMap;
use write::Writer;

use super::hints::Hints;
use super::transcript::{Attempt, Ground, Refusal, Transcript, with_brackets};
use crate::message::Phrase;
use crate::notation::{Holes, Span, TagName};
use crate::rules::Game;
use crate::rules::solitaire::{Board, HoleSet, Jump, Orientation, Position, Problem};

/// A game has under 40 jumps, and the wordiest layout far fewer than 200 tokens for each.
const MOST_TOKENS: usize = 8000;

/// Fewer moves that fit no board are no sign of a game at all.
const FEWEST_MISFITS: usize = 5;

/// A text, with its pictures and its other tokens.
struct Paste<'a> {
    text: &'a str,
    hints: &'a Hints,
    gallery: Gallery<'a>,
    /// The signs that may be the pegs, the likeliest first.
    choices: Vec<PegSigns<'a>>,
    tokens: Vec<Token>,
    margins: Vec<Span>,
    board: Option<Board>,
    /// The start and the goal that its tags draw.
    drawn: [Option<(HoleSet, Span)>; 2],
}

/// `None` for a text that has no sign of being solitaire.
pub(super) fn transcribe(text: &str, hints: &Hints) -> Option<Attempt> {
    let paste = Paste::new(text, hints);
    if paste.tokens.len() > MOST_TOKENS {
        return None;
    }
    let key = paste.gallery.key_naming();
    let shown = |picture| paste.choices.iter().map(|signs| signs.pegs(picture)).collect();
    let pictures: Vec<Vec<_>> = paste.gallery.pictures.iter().map(shown).collect();
    let givens = Givens {
        board: paste.board,
        start: hints.start_pegs().or(paste.drawn[0].map(|(pegs, _)| pegs)),
        system: hints.word("Holes"),
        counts_upwards: paste.gallery.counts_upwards == Some(true),
        pictures,
        first_picture: paste
            .gallery
            .pictures
            .first()
            .map_or_else(Span::default, |first| first.span),
        key: key.as_ref(),
    };
    let Found { best, second_game } = hypothesis::search(text, &paste.tokens, &givens);
    if let Some(span) = second_game.filter(|_| best.iter().all(|best| best.score.faulty > 0)) {
        let refusal = refusal(span, Refused::SideBySide, Help::OneBelowTheOther);
        return Some(Attempt { moves: best.first()?.moves.len(), result: Err(refusal) });
    }
    let runs = paste.borne_out(&best);
    let is_a_move = |span: &Span| {
        let overlaps = |own: Span| own.start < span.end && span.start < own.end;
        runs.first().is_some_and(|(first, _)| {
            (0..first.moves.len()).any(|index| overlaps(first.span_of(index)))
        })
    };
    let result = match paste.gallery.damaged().filter(|span| !is_a_move(span)) {
        Some(span) => Err(refusal(span, Refused::BrokenPicture, Help::DrawBoard)),
        None if runs.first().is_some_and(|(first, _)| !paste.has_only_captions(first)) => {
            paste.read_moves(&runs)
        }
        None if paste.has_pictures() => paste.read_pictures(),
        None => Err(paste.misfit()?),
    };
    Some(Attempt { moves: runs.first().map_or(0, |(first, _)| first.score.possible), result })
}

fn refusal(span: Span, why: Refused, help: impl Into<Phrase>) -> Refusal {
    let ground = match why {
        Refused::TwoGames(..) => Ground::Ambiguous,
        Refused::RowsFromBelow => Ground::UpsideDown,
        Refused::SideBySide => Ground::SeveralGames,
        _ => Ground::NoFit,
    };
    Refusal { game: Some(Game::Solitaire), ground, span, why: why.into(), help: help.into() }
}

impl<'a> Paste<'a> {
    fn new(text: &'a str, hints: &'a Hints) -> Self {
        let gallery = Gallery::of(text, hints.start);
        let (tokens, margins) = lexer::tokens(text, hints.start, &gallery.spans);
        let problem = hints.word::<Problem>("Problem").map(|problem| problem.start().board());
        let (mut board, mut drawn) = (hints.word("Board").or(problem).or(gallery.board), [None; 2]);
        for tag in &hints.drawn {
            drawn[usize::from(tag.name == TagName::Goal)] = Some((tag.pegs, tag.span));
            board = board.or(tag.board);
        }
        Self {
            text,
            hints,
            choices: gallery.peg_choices(text),
            gallery,
            tokens,
            margins,
            board,
            drawn,
        }
    }

    fn has_pictures(&self) -> bool {
        !self.gallery.pictures.is_empty() || !self.hints.drawn.is_empty()
    }

    /// Those of the `best` hypotheses that have fewest gaps, if most of their moves fit and more than
    /// could by chance. Squares are written for no other reason, and a picture shows what the text is about.
    fn borne_out<'h>(&self, best: &'h [Hypothesis<'h>]) -> Vec<(&'h Hypothesis<'h>, Run)> {
        let mut runs: Vec<(&Hypothesis<'_>, Run)> = Vec::new();
        for hypothesis in best {
            let Score { legal, possible, faulty, .. } = hypothesis.score;
            let has_squares = hypothesis.alphabet == Alphabet::Squares;
            let fewest = 3
                - usize::from(has_squares)
                - usize::from(self.has_pictures() || self.hints.start_pegs().is_some());
            let is_beyond_chance = legal >= fewest + hypothesis.score.handicap
                || possible >= 2 * fewest && !hypothesis.form.is_directed();
            let is_same = |(other, _): &(&Hypothesis<'_>, Run)| {
                other.has_tokens_of(hypothesis) && is_same_game(&other.jumps(), &hypothesis.jumps())
            };
            let fits_most =
                possible >= 2 * faulty && 2 * (possible + 1) >= self.gallery.pictures.len();
            if is_beyond_chance && fits_most && !runs.iter().any(is_same) {
                let run = Run::of(self.text, hypothesis, self.has_pictures());
                runs.extend(run.map(|run| (hypothesis, run)));
            }
        }
        let fewest = runs.iter().map(|(_, run)| run.lost_moves).min();
        runs.retain(|(_, run)| Some(run.lost_moves) == fewest);
        runs
    }

    /// Whether the moves only label the diagrams that `show` has drawn below them.
    fn has_only_captions(&self, hypothesis: &Hypothesis<'_>) -> bool {
        self.is_caption(hypothesis.span_of(hypothesis.moves.len() - 1))
    }

    fn is_caption(&self, span: Span) -> bool {
        self.gallery.has_our_marks()
            && self.gallery.pictures.last().is_some_and(|last| span.end <= last.span.start)
    }

    /// The likely cause, if the text is mostly small numbers or squares and yet no game.
    fn misfit(&self) -> Option<Refusal> {
        let is_name = |token: &&Token| token.number().is_some_and(|number| number < 100);
        let names: Vec<_> = self.tokens.iter().filter(is_name).collect();
        if names.len() < 2 * FEWEST_MISFITS || 5 * names.len() < self.tokens.len() {
            return None;
        }
        let help = match names.iter().filter_map(|token| token.number()).max() {
            Some(10..=15) => Help::Triangle,
            _ => Help::OtherBoard,
        };
        let line = self.text[..names[0].span.range().start].rfind('\n').map_or(0, |end| end + 1);
        Some(Refusal {
            game: None,
            ..refusal(Span::line_at(self.text, line), Refused::NoFit, help)
        })
    }

    /// Takes the first of `runs`, unless another gives another game.
    fn read_moves(&self, runs: &[(&Hypothesis<'_>, Run)]) -> Result<Transcript, Refusal> {
        let (hypothesis, run) = &runs[0];
        let (jumps, sample) = (hypothesis.jumps(), hypothesis.span_of(hypothesis.order[0]));
        if let Some((rival, _)) =
            runs.iter().find(|(other, _)| !is_same_game(&jumps, &other.jumps()))
        {
            let why = Refused::TwoGames(hypothesis.naming.names, rival.naming.names);
            return Err(refusal(with_brackets(self.text, sample), why, Help::AddTag));
        }
        // Pictures that give every move prove that what stands between them is a caption.
        if run.lost_moves > 0
            && !run.has_gap_at_an_end
            && self.gallery.pictures.len() > hypothesis.moves.len()
            && self.pictured_jumps().is_some_and(|shown| shown == jumps)
        {
            return self.read_pictures();
        }

        let pictured = checkpoints::tie(self, hypothesis, run, &jumps);
        let is_unlabelled = hypothesis.alphabet == Alphabet::Squares
            && self.gallery.counts_upwards.is_none()
            && self.hints.tag("Holes").is_none();
        if is_unlabelled && !pictured.fits {
            let flipped: Vec<_> =
                jumps.iter().map(|&jump| turned(jump?, Orientation::FLIPPED)).collect();
            if checkpoints::tie(self, hypothesis, run, &flipped).fits {
                let sample = with_brackets(self.text, sample);
                return Err(refusal(sample, Refused::RowsFromBelow, Help::TagChess));
            }
        }

        let board = self.board.or(hypothesis.naming.names.board());
        let own_system = hypothesis
            .naming
            .system(hypothesis.orientation)
            .filter(|_| hypothesis.naming.width() == 1);
        let names_holes = ["Start", "Goal"].iter().filter_map(|name| self.hints.tag(name));
        let has_squares = names_holes.into_iter().any(|value| value.parse::<Position>().is_ok());
        let holes =
            self.hints.word("Holes").or(own_system.filter(|_| !has_squares)).unwrap_or_default();
        let mut writer = Writer::new(self.text, self.hints, holes, board, sample);
        let pieces = writer.write_game(hypothesis, run, pictured);
        writer.assign_pictures_and_margins(&self.gallery, &self.margins, &pieces);

        let first = &hypothesis.moves[hypothesis.order[0]];
        let ours: Vec<_> = hypothesis.holes(first).map(|hole| writer.name(hole)).collect();
        let parts = Parts::of(hypothesis.form, hypothesis.is_landing_first);
        let sample = with_brackets(self.text, sample);
        let (names, theirs, ours) =
            (hypothesis.naming.names, sample.text(self.text), ours.join("-"));
        let how = match theirs == ours {
            true => How::OurJumps(parts, names),
            false => How::Jumps(parts, names, theirs.to_owned(), ours),
        };
        let respell =
            Some(respell::respell(hypothesis, self.text, holes, board.unwrap_or_default()));
        let mut transcript = writer.transcriber.finish(how, sample)?;
        transcript.respell = respell;
        Ok(transcript)
    }

    /// The different positions of the pictures in the order of play, and the signs of their pegs.
    fn positions(&self) -> Option<(Vec<(HoleSet, Span)>, &PegSigns<'a>)> {
        let board = self.board.unwrap_or(Board::English);
        // A program that backtracks prints the last board first.
        let ordered = self.choices.iter().flat_map(|signs| [(signs, false), (signs, true)]).map(
            |(signs, is_reversed)| {
                let mut shown: Vec<_> = self
                    .gallery
                    .pictures
                    .iter()
                    .map(|picture| (signs.pegs(picture) & board.hole_set(), picture.span))
                    .collect();
                if is_reversed {
                    shown.reverse();
                }
                shown.dedup_by_key(|&mut (pegs, _)| pegs);
                (shown, signs)
            },
        );
        let follows = |pair: &&[(HoleSet, Span)]| {
            pair[1].0.len() < pair[0].0.len()
                && move_between(Position::on(board, pair[0].0), pair[1].0).is_some()
        };
        ordered.rev().max_by_key(|(shown, _)| {
            shown.windows(2).take(Board::French.hole_set().len()).filter(follows).count()
        })
    }

    fn pictured_jumps(&self) -> Option<Vec<Option<Jump>>> {
        let (board, mut jumps) = (self.board.unwrap_or(Board::English), Vec::new());
        for pair in self.positions()?.0.windows(2) {
            let holes = move_between(Position::on(board, pair[0].0), pair[1].0)?;
            jumps.extend(holes.windows(2).map(|ends| Jump::new(ends[0], ends[1])));
        }
        Some(jumps)
    }

    /// A position, a start and a goal, or a game board by board.
    fn read_pictures(&self) -> Result<Transcript, Refusal> {
        let board = self.board.unwrap_or(Board::English);
        let (mut shown, peg) = self
            .positions()
            .map_or((Vec::new(), "o".to_owned()), |(shown, signs)| (shown, signs.0.join(" ")));
        let [start, mut goal] = self.drawn;
        let start = start.or(shown.first().copied()).or(goal);
        let sample = start.map_or_else(|| self.gallery.spans[0], |(_, span)| span);
        if start.is_none_or(|(pegs, _)| pegs.is_empty()) {
            return Err(refusal(sample, Refused::BrokenPicture, Help::DrawBoard));
        }
        if let Some(line) = self.line_of_moves(shown.len()) {
            return Err(Refusal {
                game: Some(Game::Solitaire),
                ..Refusal::unaccounted(self.text, line)
            });
        }
        let leads =
            |pair: &[(HoleSet, Span)]| move_between(Position::on(board, pair[0].0), pair[1].0);
        if let [.., more, fewer] = shown[..]
            && leads(&[more, fewer]).is_none()
            && fewer.0.len() < more.0.len()
            && (shown.len() == 2 && fewer.0.len() + 2 < more.0.len() || self.names_a_goal())
        {
            goal = shown.pop();
        }
        let holes: Holes = self.hints.word("Holes").unwrap_or_default();
        let mut writer = Writer::new(self.text, self.hints, holes, Some(board), sample);
        let start = start.filter(|_| self.drawn[0].is_some() || !shown.is_empty());
        let mut pictured = Pictured { start, goal, ..Pictured::default() };
        writer.write_pictured_tags(&mut pictured);
        writer.transcriber.push("\n");
        let captions = writer.write_captions(&self.tokens);
        pictured
            .checkpoints
            .iter()
            .for_each(|&(_, pegs, span)| writer.write_checkpoint(pegs, span));
        for pair in shown.windows(2) {
            let holes = leads(pair).ok_or_else(|| {
                refusal(pair[1].1, Refused::PictureDoesNotFollow, Help::PasteOneBoard)
            })?;
            let names: Vec<_> = holes.into_iter().map(|hole| writer.name(Some(hole))).collect();
            writer.transcriber.write(names.join("-"), pair[1].1);
            writer.transcriber.push("\n");
        }
        writer.assign_pictures_and_margins(&self.gallery, &self.margins, &captions);
        writer.transcriber.finish(How::Pictures(self.gallery.pictures.len().max(1), peg), sample)
    }

    fn names_a_goal(&self) -> bool {
        const GOAL_WORDS: [&str; 6] = ["goal", "target", "finish", "but", "objectif", "arrivée"];
        let is_goal = |token: &Token| {
            GOAL_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token.span.text(self.text)))
        };
        self.tokens.iter().any(is_goal)
    }

    /// A line among the pictures that may hold a move which they do not show: one of numbers and no
    /// word, one of a list that is too long for captions, or a first move above a lone picture or
    /// above a first one that already has a peg taken.
    fn line_of_moves(&self, positions: usize) -> Option<Span> {
        let first = self.gallery.pictures.first();
        let holes = self.board.unwrap_or(Board::English).hole_set().len();
        let lacks_one_jump = first
            .zip(self.choices.first())
            .is_some_and(|(picture, signs)| signs.pegs(picture).len() + 2 == holes);
        let mut alike = FxHashMap::<Vec<u32>, usize>::default();
        self.tokens.chunk_by(|_, next| next.space != Space::LineEnd).find_map(|line| {
            let span = line[0].span.to(line[line.len() - 1].span);
            let is_word = |token: &&Token| token.kind == Kind::Word && token.span.range().len() > 2;
            let words = line.iter().filter(is_word).count();
            let mut numbers = line.iter().filter_map(|token| token.number());
            let is_first = first.is_some_and(|picture| span.end <= picture.span.start)
                && numbers.clone().next() == Some(1);
            let is_counted =
                is_first && words == 1 && numbers.clone().filter(|&it| it < 100).count() > 2;
            let has_numbers = numbers.nth(1).is_some();
            let count = alike.entry(line.iter().map(|token| token.shape()).collect()).or_default();
            *count += usize::from(has_numbers);
            let is_move = *count > 2 * self.gallery.pictures.len().max(1)
                || match positions {
                    0 | 1 => words == 0 && has_numbers || is_counted,
                    _ => is_first && lacks_one_jump,
                };
            (is_move && !self.is_caption(span)).then_some(span)
        })
    }
}

/// Whether two lists of jumps are the same, on a board that may be turned or mirrored.
fn is_same_game(one: &[Option<Jump>], other: &[Option<Jump>]) -> bool {
    Orientation::all().any(|orientation| {
        one.iter().map(|&jump| turned(jump?, orientation)).eq(other.iter().copied())
    })
}

fn turned(jump: Jump, orientation: Orientation) -> Option<Jump> {
    Jump::new(orientation.hole(jump.from())?, orientation.hole(jump.to())?)
}

/// Whether a picture begins on the line of `span` or just below.
pub(super) fn has_picture_at(text: &str, span: Span) -> bool {
    /// Seven rows, with a caption, labels and a frame.
    const LINES: usize = 11;
    let start = text[..span.range().start].rfind('\n').map_or(0, |end| end + 1);
    let length: usize = text[start..].split_inclusive('\n').take(LINES).map(str::len).sum();
    !Gallery::of(&text[start..start + length], 0).pictures.is_empty()
}

/// The pegs of the picture that is all of `value`, with its rows parted by `/`, and its board if it shows that.
pub(crate) fn drawn_pegs(value: &str) -> Option<(HoleSet, Option<Board>)> {
    let rows = value.replace('/', "\n");
    let gallery = Gallery::of(&rows, 0);
    let ([picture], None) = (&gallery.pictures[..], gallery.damaged()) else { return None };
    let (others, _) = lexer::tokens(&rows, 0, &gallery.spans);
    if others.iter().any(|token| !matches!(token.kind, Kind::Sign(_))) {
        return None;
    }
    Some((gallery.peg_choices(&rows).first()?.pegs(picture), gallery.board))
}
