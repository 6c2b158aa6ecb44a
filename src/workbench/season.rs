//! A text of many records as an archive: its list, its standings and its spreadsheets.

use super::messages::SeasonNote;
use super::text::{Part, Text, title};
use crate::archive::{
    Entry, Query, Row, Selector, Standing, Standings, Table, TableFormat, TableWriter,
};
use crate::diagnostic::{Severity, Verdict};
use crate::message::{Localize, Message, sentence};
use crate::record::{Checker, Record};

/// One line of the list of a text's records.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Listing {
    pub from: usize,
    pub to: usize,
    /// Its title, or else its players, or else nothing.
    pub title: String,
    pub verdict: Verdict,
    pub summary: String,
    pub warnings: usize,
}

/// The standings of a text, in which a game that was entered twice counts once.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Season {
    pub ranks: Vec<Rank>,
    /// What was left out or is in doubt, a sentence each.
    pub notes: Vec<String>,
}

/// What a page shows of a [`Standing`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Rank {
    pub rank: u64,
    pub player: String,
    pub points: f64,
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// What a CSV has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Spreadsheet {
    Games,
    Standings,
}

impl Text {
    /// Checks every record.
    pub fn listings(&self) -> Vec<Listing> {
        let mut checker = Checker::new();
        let listing = |(part, record): (&Part, Record)| {
            let ((from, to), report) =
                (self.offsets.units(0, part.bytes.clone()), checker.check(&record));
            Listing {
                from,
                to,
                title: title(&record, report, self.language),
                verdict: report.verdict(),
                summary: report.summary(self.language),
                warnings: report.count(Severity::Warning),
            }
        };
        self.parts.iter().zip(self.records()).map(listing).collect()
    }

    /// As `lympold list --standings --unique`.
    pub fn season(&self) -> Season {
        let (standings, notes) = self.standings();
        let rank = |standing: Standing| {
            let (points, games) = (standing.half_points() as f64 / 2.0, standing.games());
            let Standing { rank, player, wins, draws, losses, .. } = standing;
            Rank { rank, player, points, games, wins, draws, losses }
        };
        Season { ranks: standings.ranked().into_iter().map(rank).collect(), notes }
    }

    /// As `lympold list --csv` would write it of this text, if it were saved as `file`.
    ///
    /// # Errors
    ///
    /// Those of a [`TableWriter`].
    pub fn csv(&self, sheet: Spreadsheet, file: &str) -> std::io::Result<Vec<u8>> {
        let (table, rows): (_, Vec<_>) = match sheet {
            Spreadsheet::Games => {
                let row = |entry| Row::of_record(file, &entry);
                (Table::Records, self.entries(&Query::new()).map(row).collect())
            }
            Spreadsheet::Standings => (
                Table::Standings,
                self.standings().0.ranked().iter().map(Row::of_standing).collect(),
            ),
        };
        let mut writer = TableWriter::new(Vec::new(), table, TableFormat::Csv, self.language)?;
        rows.iter().try_for_each(|row| writer.write(row))?;
        writer.finish()
    }

    fn entries(&self, query: &Query) -> impl Iterator<Item = Entry> {
        let mut checker = Checker::new();
        (1..)
            .zip(self.records())
            .map(move |(number, record)| query.examine(&mut checker, number, record))
    }

    fn standings(&self) -> (Standings, Vec<String>) {
        let (query, mut standings) = (Query::new().unique(), Standings::new());
        let (mut selector, mut doubts) = (Selector::new(&query), Vec::new());
        let (mut copies, mut faulty) = (Vec::new(), Vec::new());
        for entry in self.entries(&query) {
            if !selector.selects(&entry) {
                copies.push(entry.number());
                continue;
            }
            doubts.extend(selector.caveat().map(|doubt| sentence(&doubt.localize(self.language))));
            let uncounted = standings.uncounted();
            // The list says what is wrong with each.
            _ = standings.add(&entry);
            faulty.extend((standings.uncounted() > uncounted).then(|| entry.number()));
        }
        let notes = [
            (!faulty.is_empty()).then_some(SeasonNote::Faulty(faulty)),
            (!copies.is_empty()).then_some(SeasonNote::Copies(copies)),
            (standings.nameless() > 0).then(|| SeasonNote::Nameless(standings.nameless())),
        ];
        let notes = notes.into_iter().flatten().map(|note| note.words(self.language));
        (standings, notes.chain(doubts).collect())
    }
}
