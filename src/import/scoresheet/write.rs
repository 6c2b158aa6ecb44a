//! Writes a sheet in the notation, and gives each of its signs a role.

use super::cell::{self, Kind, Piece, Place};
use super::columns::{Column, Entry};
use super::facts::{self, Ending};
use super::grid::{self, Row};
use super::messages::{Advice, Cause, Layout};
use super::sheet::{Sheet, Turn, is_comment, is_tag};
use crate::import::hints::Hints;
use crate::import::roles::Role;
use crate::import::transcript::{Refusal, Respell, Transcriber, Transcript};
use crate::import::word_list::list;
use crate::notation::{Comment, Source, Span};
use crate::replay::CheckBuffers;
use crate::resolve::DefaultTags;
use crate::rules::Outcome;
use crate::rules::anglicorum::Side;

struct Writer<'a> {
    text: &'a str,
    sheet: &'a Sheet<'a>,
    out: Transcriber<'a>,
    /// The spans that have a role.
    covered: Vec<Span>,
    /// The parts of the text that a tag was read from, in the order of the text.
    sources: Vec<Span>,
    /// What could not be read of the turn that is being written.
    unread: Vec<Span>,
}

pub(super) fn transcript<'a>(
    text: &'a str,
    hints: &'a Hints,
    sheet: &'a Sheet<'a>,
) -> Result<Transcript, Refusal> {
    let (out, covered) = (Transcriber::new(text, hints), vec![Span::new(0, hints.start)]);
    let mut writer = Writer { text, sheet, out, covered, sources: Vec::new(), unread: Vec::new() };
    let first = sheet
        .turns
        .iter()
        .map(|turn| &sheet.entries[turn.entry])
        .find(|entry| entry.roll.is_some());
    let sample =
        first.map_or_else(Span::default, |entry| Span::of(sheet.rows[entry.row].line.trim(), text));
    writer.tags(hints, sample);
    let (endings, end_of_tags) = (writer.endings(hints), writer.out.notation().len());
    writer.out.push("\n");
    writer.rows();
    writer.results(&endings, end_of_tags);
    writer.fill_in_signs();
    let steps = first.iter().flat_map(|entry| entry.steps()).map(|step| format!(" {step}"));
    let layout = Layout {
        has_column_a_side: sheet.groups() > 1,
        first: format!(
            "{}:{}",
            first.and_then(|entry| entry.roll.as_deref()).unwrap_or_default(),
            Some(steps.collect::<String>())
                .filter(|steps| !steps.is_empty())
                .as_deref()
                .unwrap_or(" pass")
        ),
        has_only_landings: sheet.has_only_landings,
        white_begins: sheet.first_side() == Some(Side::White) && sheet.turns[0].named.is_none(),
        counts_down: sheet.counts_down,
    };
    let mut transcript = writer.out.finish(layout, sample)?;
    transcript.respell = Some(respell(text, sheet));
    Ok(transcript)
}

impl<'a> Writer<'a> {
    fn span(&self, part: &str) -> Span {
        Span::of(part, self.text)
    }

    fn assign(&mut self, part: &str, role: Role) {
        self.covered.push(self.span(part));
        self.out.assign(self.span(part), role);
    }

    fn copy(&mut self, part: &str) {
        self.covered.push(self.span(part));
        self.out.copy(self.span(part));
        self.out.push("\n");
    }

    fn state(&mut self, name: &str, value: &str, source: &str) {
        self.sources.push(self.span(source));
        self.out.state_tag(name, value, self.span(source));
    }

    /// The texts that may give the result: rows outside the run, and what follows the last play.
    fn closing_words(&self) -> Vec<(&'a str, Option<Side>)> {
        let sheet = self.sheet;
        let last = sheet.turns.last();
        let to_play = last.and_then(|turn| turn.side).map(Side::opponent);
        let rows = sheet.rows.iter().enumerate().filter(|&(index, row)| {
            !sheet.run.contains(&index)
                && Some(index) != sheet.header
                && !is_tag(row.line)
                && !is_comment(row.line)
        });
        let is_numbered = |index: usize| sheet.entries[index * sheet.groups()].number().is_some();
        let mut texts: Vec<_> = rows
            .map(|(index, row)| (row.line.trim(), to_play.filter(|_| is_numbered(index))))
            .collect();
        let later = sheet.entries.iter().skip(last.map_or(0, |turn| turn.entry)).enumerate();
        for (index, entry) in later.filter(|(_, entry)| sheet.run.contains(&entry.row)) {
            let remarks = entry
                .pieces
                .iter()
                .filter(|piece| index == 0 && matches!(piece.kind, Kind::Remark));
            let remarks = remarks.map(|piece| piece.source).chain(entry.remarks.iter().copied());
            texts.extend(remarks.filter(|remark| !is_comment(remark)).map(|remark| (remark, None)));
            texts.extend(
                (index > 0 && !sheet.is_unused(entry)).then(|| (sheet.words_of(entry), to_play)),
            );
        }
        texts
    }

    fn tags(&mut self, hints: &Hints, sample: Span) {
        let sheet = self.sheet;
        let quoted = sheet.rows[..sheet.run.start]
            .iter()
            .map(|row| row.line.trim())
            .filter(|line| is_tag(line));
        if !quoted.clone().any(|line| line.starts_with("[Game")) {
            self.out.imply_tag("Game", "anglicorum", sample);
        }
        quoted.for_each(|line| self.copy(line));
        if sheet.counts_down {
            self.out.imply_tag("Points", "own", sample);
        }
        for (side, tag) in [(Side::Red, "Red"), (Side::White, "White")] {
            // A second person on one side makes a second tag, which is a fault.
            let mut known: Vec<_> = hints.tag(tag).into_iter().collect();
            for &(_, name) in sheet.players.names.iter().filter(|name| name.0 == side) {
                let is_others = |other: &str| facts::key(other) == facts::key(name);
                let is_opponent =
                    sheet.players.names.iter().any(|other| other.0 != side && is_others(other.1));
                let is_known = |other: &&str| {
                    is_others(other) || !is_opponent && facts::is_same_person(name, other)
                };
                if !known.iter().any(is_known) {
                    if let Some(&other) = known.first() {
                        let why = Cause::TwoPeople(other.to_owned(), name.to_owned());
                        self.out.explain(self.span(name), why, Advice::OneName);
                    }
                    self.state(tag, &name.replace("\"\"", "\""), name);
                    known.push(name);
                }
            }
        }
        let outside = sheet.rows.iter().enumerate().filter(|(index, _)| !sheet.run.contains(index));
        let lines = outside
            .map(|(_, row)| row.line.trim())
            .filter(|line| !is_tag(line) && !is_comment(line));
        let cells = sheet.fixed_cells().into_iter().map(|(_, value)| value);
        // The `Date:` of a mail is not that of the game.
        let is_mail = |line: &str| {
            line.starts_with("Date:")
                && line.contains(',')
                && line.split_whitespace().any(cell::is_time)
        };
        let lines: Vec<_> = cells.chain(lines).filter(|line| !is_mail(line)).collect();
        // Rows that are labelled as the date go before a date in a title, and must agree.
        let is_labelled = |line: &&str| cell::words(line).any(|word| list!("date").has(word));
        let day = |line| facts::date(line).map(|(_, day, date)| (line, day, Some(date)));
        let stated =
            |line| day(line).or_else(|| Some((line, facts::labelled_date(line)?.to_owned(), None)));
        let mut dates: Vec<_> =
            lines.iter().copied().filter(is_labelled).filter_map(stated).collect();
        if dates.is_empty() {
            // A line with two days gives a season, and one that names the players is about this game.
            let mut titles: Vec<_> = lines
                .iter()
                .copied()
                .filter(|line| !facts::has_two_dates(line))
                .filter_map(day)
                .collect();
            let is_own = |line| facts::opponents(line).is_some_and(|pair| sheet.players.are(pair));
            titles.sort_by_key(|&(line, ..)| !is_own(line));
            if let [(line, _, date), others @ ..] = &titles[..]
                && !is_own(line)
                && others.iter().any(|other| other.2 != *date)
            {
                self.out.warn(self.span(line), Cause::SeveralDates, Advice::LabelDate);
            }
            dates.extend(titles.into_iter().next());
        }
        let mut known = hints.tag("Date").map(|tag| facts::date(tag).map(|(.., date)| date));
        for (line, written, date) in dates {
            if known.is_none_or(|known| known.zip(date).is_some_and(|(one, other)| one != other)) {
                self.state("Date", &written, line);
                known = Some(date);
            }
        }
    }

    /// What the sheet says of the end, beyond what its tag does.
    fn endings(&mut self, hints: &Hints) -> Vec<(Ending, Span)> {
        let mut endings: Vec<(Ending, Span)> = Vec::new();
        for (words, to_play) in self.closing_words() {
            let Some(ending) = facts::ending(words, &self.sheet.players.names, to_play) else {
                continue;
            };
            let Some(value) = ending.value() else { continue };
            self.sources.push(self.span(words));
            // `Owl won` says no more than `Wren resigned` does.
            let known = endings.iter().filter_map(|(other, _)| other.value());
            if !known.chain(hints.tag("Result")).any(|other| other.starts_with(value)) {
                endings.retain(|(other, _)| {
                    other.value().is_some_and(|other| !value.starts_with(other))
                });
                endings.push((ending, self.span(words)));
            }
        }
        self.sources.sort_unstable();
        endings
    }

    /// A draw or a score that the board has not brought about was agreed or conceded, so these tags
    /// are written last, `at` the end of the others.
    fn results(&mut self, endings: &[(Ending, Span)], at: usize) {
        let is_open =
            |(ending, _): &(Ending, Span)| matches!(ending, Ending::Draw | Ending::Scored(_));
        let is_unfinished = endings.iter().any(is_open) && {
            let mut buffers = CheckBuffers::default();
            let report = buffers.check(&Source::new(self.out.notation()), &DefaultTags::new());
            report.outcome() == Some(Outcome::Unfinished)
        };
        for (ending, source) in endings.iter().rev() {
            let mut value = ending.value().unwrap_or_default().to_owned();
            match ending {
                Ending::Draw if is_unfinished => {
                    value += " by agreement";
                    self.out.warn(*source, Cause::EarlyDraw, Advice::SayAgreed);
                }
                Ending::Scored(_) if is_unfinished => {
                    value += " by resignation";
                    self.out.warn(*source, Cause::EarlyScore, Advice::GiveResult);
                }
                _ => {}
            }
            self.out.insert_tag(at, "Result", value, *source);
        }
    }

    /// Keeps `words` as a comment. At the ends of the game they may be a result that was not understood.
    fn aside(&mut self, words: &str, is_at_an_end: bool) {
        if is_comment(words) {
            return self.copy(words);
        }
        let span = self.span(words);
        let next = self.sources.partition_point(|source| source.start < span.start);
        let is_tag = self.sources.get(next).is_some_and(|source| source.end <= span.end);
        let ending = facts::ending(words, &self.sheet.players.names, None)
            .filter(|_| is_at_an_end && !is_tag);
        if ending == Some(Ending::Score) {
            self.out.explain(span, Cause::Score(words.to_owned()), Advice::GiveResult);
        }
        let bare = words.trim_matches(['(', ')']);
        let is_play = cell::pieces(bare).all(|piece| piece.is_move()) && cell::has_digit(bare);
        let has_turn = grid::has_turn(words, 3);
        let has_untold_players = is_at_an_end
            && facts::opponents(words).is_some_and(|pair| !self.sheet.players.are(pair));
        let is_no_day = |chunk: &str| {
            cell::is_date(chunk) && chunk.contains('/') && facts::date(chunk).is_none()
        };
        let could_matter = grid::chunks(words).any(is_no_day)
            || ending.is_some()
            || is_play
            || has_turn
            || has_untold_players;
        if could_matter || !is_tag && !words.contains("\"\"") {
            self.covered.push(span);
            self.out.set_aside(span, could_matter);
        } else {
            self.assign(words, if is_tag { Role::Tag } else { Role::Aside });
            self.out.write(Comment::Text(words.replace("\"\"", "\"").replace('\n', " ")), span);
            self.out.push("\n");
        }
    }

    fn outside(&mut self, rows: &[Row<'a>], start: usize) {
        let (sheet, groups) = (self.sheet, self.sheet.groups());
        for (index, row) in (start..).zip(rows) {
            let entries = &sheet.entries[index * groups..(index + 1) * groups];
            let line = row.line.trim();
            if entries[0].counter.is_some() && entries.iter().all(|entry| sheet.is_printed(entry)) {
                self.assign(line, Role::Sign);
            } else if !(is_tag(line) && index < sheet.run.start) {
                self.aside(line, Some(index) != sheet.header);
            }
        }
    }

    fn rows(&mut self) {
        let sheet = self.sheet;
        self.outside(&sheet.rows[..sheet.run.start], 0);
        let numbered = sheet.numbered();
        // The notation has no way to number pairs of turns from a lone first one.
        let starts_alone = matches!(numbered[..], [_, (1, _), (3, _), ..])
            || sheet.turns.first().is_some_and(|turn| sheet.entries[turn.entry].group > 0);
        let offset =
            (!starts_alone).then(|| u32::from(numbered.first().is_some_and(|first| first.1 == 0)));
        let (mut turns, mut first_side) = (sheet.turns.iter().peekable(), sheet.first_side());
        for (index, entry) in
            sheet.entries.iter().enumerate().filter(|(_, entry)| sheet.run.contains(&entry.row))
        {
            let line = sheet.rows[entry.row].line.trim();
            let turn = turns.next_if(|turn| turn.entry == index);
            let is_last = turns.peek().is_none();
            if turn.is_none() && (is_comment(line) || sheet.is_title(line)) {
                match (entry.group, is_comment(line)) {
                    (0, true) => self.copy(line),
                    (0, false) => self.assign(line, Role::Sign),
                    _ => {}
                }
                continue;
            }
            if let Some(turn) = turn {
                self.turn(turn, entry, first_side.take(), offset, is_last);
            } else if sheet.is_unused(entry) {
                entry
                    .counter
                    .iter()
                    .chain(&entry.players)
                    .for_each(|cell| self.assign(cell, Role::Sign));
            } else {
                entry
                    .counter
                    .filter(|_| entry.number().is_some())
                    .into_iter()
                    .for_each(|cell| self.assign(cell, Role::Sign));
                self.aside(sheet.words_of(entry), true);
            }
            entry.signs.iter().for_each(|cell| self.assign(cell, Role::Sign));
            entry.remarks.iter().for_each(|remark| self.aside(remark, is_last));
        }
        if let Some((missing, counter)) = sheet.missing_at_end() {
            self.missing_turns(missing, self.span(counter));
        }
        self.outside(&sheet.rows[sheet.run.end..], sheet.run.end);
    }

    fn gap(&mut self, notation: &str, span: Span, why: Cause, help: Advice) {
        self.out.write(notation, span);
        if !matches!(why, Cause::MissingTurns(_) | Cause::MissingRoll) {
            self.unread.push(span);
        }
        self.out.explain(span, why, help);
    }

    /// They are shown at the `next` thing that the sheet has.
    fn missing_turns(&mut self, count: usize, next: Span) {
        for _ in 0..count {
            self.gap("???: ?", next, Cause::MissingTurns(count), Advice::AddRow);
            self.out.push("\n");
        }
    }

    fn end_turn(&mut self) {
        self.out.push("\n");
        self.unread.drain(..).for_each(|span| self.out.keep_unread(span));
    }

    /// `offset` is added to its number, which is left out if there is none.
    fn turn(
        &mut self,
        turn: &Turn,
        entry: &Entry<'a>,
        mut first_side: Option<Side>,
        offset: Option<u32>,
        is_last: bool,
    ) {
        let (words, counter) =
            (self.sheet.words_of(entry), entry.counter.filter(|_| entry.number().is_some()));
        let line = self.sheet.rows[entry.row].line;
        let start = self.span(counter.or(entry.dice.first().copied()).unwrap_or(line.trim()));
        if let Some(side) = first_side.take_if(|_| turn.missing > 0) {
            self.out.write(format_args!("{side} "), start);
        }
        self.missing_turns(turn.missing, start);
        if let Some((number, offset)) = entry.number().zip(offset) {
            self.out.write(format_args!("{}.", number + offset), start);
            self.out.push(" ");
        }
        if let Some(side) = turn.named.or(first_side) {
            self.out.write(side, entry.players.first().map_or(start, |cell| self.span(cell)));
            self.out.push(" ");
        }
        counter.into_iter().for_each(|cell| self.assign(cell, Role::Counter));
        if entry.roll.is_none() && !entry.pieces.iter().any(Piece::is_move) {
            let cells = entry
                .counter
                .filter(|_| counter.is_none())
                .into_iter()
                .chain(entry.players.iter().chain(&entry.dice).copied());
            cells
                .chain(entry.pieces.iter().map(|piece| piece.source))
                .for_each(|cell| self.assign(cell, Role::Gap));
            self.gap(
                "???: ?",
                self.span(words),
                Cause::NoTurn(words.to_owned()),
                Advice::WriteTurn,
            );
            return self.end_turn();
        }
        entry
            .counter
            .filter(|_| counter.is_none())
            .into_iter()
            .for_each(|cell| self.assign(cell, Role::Counter));
        entry.players.iter().for_each(|cell| self.assign(cell, Role::Player));
        let role = if entry.roll.is_some() { Role::Dice } else { Role::Gap };
        entry.dice.iter().for_each(|cell| self.assign(cell, role));
        let dice = entry
            .dice
            .first()
            .zip(entry.dice.last())
            .map(|(first, last)| grid::hull(self.text, first, last));
        match (&entry.roll, dice) {
            (Some(roll), Some(dice)) => self.out.write(format_args!("{roll}:"), self.span(dice)),
            (_, Some(dice)) if cell::is_date(dice) => self.gap(
                "???:",
                self.span(dice),
                Cause::Date(dice.to_owned()),
                Advice::FormatAsText,
            ),
            (_, Some(dice)) => {
                self.gap("???:", self.span(dice), Cause::NoRoll(dice.to_owned()), Advice::WriteRoll)
            }
            (_, None) => self.gap("???:", self.span(words), Cause::MissingRoll, Advice::WriteRoll),
        }
        if entry.is_pass() && !entry.pieces.iter().any(Piece::is_move) {
            self.out.push(" ");
            self.out.write("pass", dice.map_or(start, |dice| self.span(dice)));
        }
        let has_steps = entry.pieces.iter().any(|it| matches!(it.kind, Kind::Step(_) | Kind::Gap));
        for piece in &entry.pieces {
            // A pass is a whole play, so beside anything else it is not known what was played.
            if has_steps && matches!(piece.kind, Kind::Pass) {
                self.piece(&Piece { source: piece.source, kind: Kind::Gap }, is_last);
            } else {
                self.piece(piece, is_last);
            }
        }
        self.end_turn();
    }

    fn piece(&mut self, Piece { source, kind }: &Piece, is_last: bool) {
        let span = self.span(source);
        self.out.push(" ");
        let role = match kind {
            Kind::Remark => return self.aside(source, is_last),
            Kind::Joiner => Role::Sign,
            Kind::Step(step) => {
                self.out.write(step, span);
                Role::Move
            }
            Kind::Pass | Kind::Sic => {
                self.out.write(if matches!(kind, Kind::Pass) { "pass" } else { "(sic)" }, span);
                Role::Move
            }
            Kind::Gap if cell::is_date(source) => {
                self.gap("?", span, Cause::Date((*source).to_owned()), Advice::FormatAsText);
                Role::Gap
            }
            Kind::Gap => {
                self.gap("?", span, Cause::NoStep((*source).to_owned()), Advice::WriteStep);
                Role::Gap
            }
        };
        self.assign(source, role);
    }

    /// Takes the delimiters, margins and rules between the other parts for signs of the layout.
    /// What has a letter or a digit is left with no role, so the text is refused.
    fn fill_in_signs(&mut self) {
        self.covered.sort_unstable();
        let (mut end, last) = (0, Span::new(self.text.len(), self.text.len()));
        for span in self.covered.iter().copied().chain([last]) {
            let between = Span { start: end, end: span.start.max(end) };
            if cell::is_blank(between.text(self.text)) {
                self.out.assign(between, Role::Sign);
            }
            end = span.end.max(end);
        }
    }
}

/// Writes a play with the author's signs. It gives `None` where that would add or remove a cell.
fn respell(text: &str, sheet: &Sheet) -> Respell {
    let steps =
        || sheet.entries.iter().flat_map(|entry| &entry.pieces).filter_map(|piece| piece.step());
    let waypoints = || steps().flat_map(|step| &step.waypoints);
    let name = |place| waypoints().find(|at| at.place == place).map(|at| at.name.to_owned());
    let names = [("bar", name(Place::Bar)), ("off", name(Place::Off))];
    let link = steps()
        .map(|step| step.link)
        .find(|link| !matches!(*link, "" | "x" | "×"))
        .unwrap_or("-")
        .to_owned();
    let hit = waypoints().map(|at| at.hit).find(|hit| !hit.is_empty()).unwrap_or("*").to_owned();
    let has_ends = sheet.roles.iter().any(|role| role.0 == Column::From);
    let cells = sheet.rows[sheet.run.clone()].iter().flat_map(|row| &row.cells);
    let cells: Vec<_> = cells.map(|cell| Span::of(cell, text)).collect();
    let pieces = sheet.entries.iter().flat_map(|entry| &entry.pieces);
    let pieces =
        pieces.filter(|piece| matches!(piece.kind, Kind::Step(_) | Kind::Pass | Kind::Gap));
    let pieces: Vec<_> = pieces.map(|piece| Span::of(piece.source, text)).collect();
    Box::new(move |text, span, play| {
        let lies_in =
            |outer: Span, inner: Span| outer.start <= inner.start && inner.end <= outer.end;
        let old: Vec<_> = pieces.iter().filter(|&&piece| lies_in(span, piece)).collect();
        let new: Vec<_> = play.split_whitespace().collect();
        let keeps_cells = cells.iter().any(|&cell| lies_in(cell, span))
            || old.len() == new.len()
                && (!has_ends || new.iter().all(|step| step.matches('/').count() == 1));
        if old.first()?.to(**old.last()?) != span || !keeps_cells || play.contains(':') {
            return None;
        }
        let mut between =
            old.windows(2).map(|pair| Span { start: pair[0].end, end: pair[1].start }.text(text));
        let (mut written, mut separator) = (String::new(), "");
        for step in new {
            let step = step.replace('*', &hit).replace('/', &link);
            written += separator;
            written += &names.iter().fold(step, |step, (ours, theirs)| {
                step.replace(ours, theirs.as_deref().unwrap_or(ours))
            });
            separator =
                between.next().unwrap_or(if separator.is_empty() { " " } else { separator });
        }
        Some(written)
    })
}
