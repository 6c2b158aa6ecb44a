//! Passes the records of one input through the library's formatter, one at a time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::mem;
use std::sync::Arc;

use crate::support::render::Subject;
use crate::support::{Abort, Input, Status, fail_unless, language, tell, words};
use lympold::internal::Splitter;
use lympold::{DefaultTags, Formatted, Formatter, Localize, Obstacle, Reader, Record};

pub(super) struct Stream {
    pub(super) formatter: Formatter,
    pub(super) defaults: Arc<DefaultTags>,
    /// Whether the errors of a readable record matter, as they do for `--expand`.
    pub(super) shows_errors: bool,
}

#[derive(Default)]
pub(super) struct Summary {
    /// Whether some record is not written as asked.
    pub(super) falls_short: bool,
    /// The first reason why the output must not replace the input.
    pub(super) obstacle: Option<Obstacle>,
    records: DefaultHasher,
}

impl Summary {
    /// Each record reads back on its own. This asks whether they also part where they were joined.
    pub(super) fn is_read_from(&self, output: impl Read) -> io::Result<bool> {
        let mut records = DefaultHasher::new();
        for record in Reader::new(output) {
            record?.text().trim().hash(&mut records);
        }
        Ok(records.finish() == self.records.finish())
    }
}

impl Stream {
    pub(super) fn format(
        &mut self,
        input: &Input,
        reader: impl Read,
        emit: &mut dyn FnMut(&str) -> Status,
    ) -> Result<Summary, Abort> {
        if input.is_article() {
            return self.article(input, reader, emit);
        }
        let (mut splitter, file) = (Splitter::new(reader), input.name());
        let (mut summary, mut separator) = (Summary::default(), "");
        for number in 1.. {
            // A record that is too large to hold passes straight through.
            let mut spilled = Ok(());
            let source = splitter.next_spilling(&mut |piece| {
                if spilled.is_ok() {
                    spilled = emit(mem::take(&mut separator)).and_then(|()| emit(piece));
                }
            });
            let Some(source) = source.map_err(|error| input.trouble(&error))? else { break };
            let record = Record::new(&source, Arc::clone(&self.defaults));
            let formatted = self.record(&file, number, &record, &mut summary);
            formatted.text().trim().hash(&mut summary.records);
            spilled?;
            if !source.oversized {
                emit(mem::replace(&mut separator, "\n"))?;
                emit(formatted.text())?;
            }
        }
        Ok(summary)
    }

    /// The prose passes through, and so does a block with a record that cannot be read.
    fn article(
        &mut self,
        input: &Input,
        reader: impl Read,
        emit: &mut dyn FnMut(&str) -> Status,
    ) -> Result<Summary, Abort> {
        let (article, file) = (input.article(reader, Arc::clone(&self.defaults))?, input.name());
        let (mut summary, mut number) = (Summary::default(), 0);
        let text = article.rewritten(|record| {
            number += 1;
            let formatted = self.record(&file, number, record, &mut summary);
            (!formatted.is_copy()).then(|| formatted.text().to_owned())
        });
        let text = text.map_err(|error| {
            let why = error.localize(language());
            tell(words!(en: "{file} is not formatted: {why}", fr: "{file} n'est pas mis en forme\u{a0}: {why}"));
            Abort::Explained
        })?;
        emit(&text).map(|()| summary)
    }

    /// Formats one record, and says what stands in the way.
    fn record(
        &mut self,
        file: &str,
        number: u64,
        record: &Record,
        summary: &mut Summary,
    ) -> Formatted {
        let formatted = self.formatter.format(record);
        let (report, obstacles) = (formatted.report(), formatted.obstacles());
        fail_unless(obstacles.is_empty());
        let shows_errors = self.shows_errors || formatted.is_copy();
        Subject { file, text: record.text(), report }.tell(|diagnostic| {
            diagnostic.code().alters_the_text() || shows_errors && diagnostic.is_error()
        });
        for obstacle in obstacles {
            let why = obstacle.clone().in_record(number).localize(language());
            tell(format_args!("{file}: {why}"));
        }
        summary.falls_short |= !obstacles.is_empty();
        if let (None, Err(obstacle)) = (&summary.obstacle, formatted.may_replace()) {
            summary.obstacle = Some(obstacle.clone().in_record(number));
        }
        formatted
    }
}
