//! A simulation as tables.

use super::simulation::Simulation;
use super::statistics::{Distribution, OutcomeShare};
use crate::message::{Language, Localize, Message, printable};
use crate::playout::messages::{SimulationText as Text, decimal, percent};

const BAR_WIDTH: u64 = 40;

impl Localize for Simulation {
    fn localize(&self, language: Language) -> String {
        let title = Text::Title { games: self.games(), game: self.game(), seed: self.seed() };
        let tags = self.tags().map(|(name, value)| format!(", {name} \"{}\"", printable(value)));
        let mut head = title.words(language) + &tags.collect::<String>() + "\n";
        let from = self.after_turn().filter(|&turns| turns > 0).map(Text::AfterTurn);
        let limit = self.cut_off().map(|_| Text::Limit(self.most_turns()));
        for line in [from, Some(Text::Play(self.origin.policy)), limit].into_iter().flatten() {
            head += &(line.words(language) + "\n");
        }
        let measures = [
            (Text::Turns, self.turns()),
            (Text::Jumps, self.jumps()),
            (Text::Hits, self.hits()),
            (Text::PegsLeft, self.pegs_left()),
        ];
        let measures =
            measures.into_iter().filter_map(|(name, it)| Some((name.words(language), it?)));
        let measures: Vec<_> = measures.collect();
        let mut blocks =
            vec![head, outcomes(&self.outcomes(), language), means(&measures, language)];
        blocks.extend(measures.first().map(|(name, length)| histogram(name, length, language)));
        blocks.join("\n")
    }
}

fn outcomes(shares: &[OutcomeShare], language: Language) -> String {
    let heads = [Text::Outcome, Text::Games, Text::Share, Text::Interval];
    let row = |&OutcomeShare { outcome, games, share, interval }: &OutcomeShare| {
        // Rounded outwards, or no success in many games would read as certainty.
        let ends = [(1e4 * interval[0] + 1e-9).floor(), (1e4 * interval[1] - 1e-9).ceil()];
        let [low, high] = ends.map(|end| percent(end / 100.0, language));
        let [outcome, interval] =
            [Text::Ending(outcome), Text::Between(low, high)].map(|text| text.words(language));
        [outcome, games.to_string(), percent(100.0 * share, language), interval]
    };
    table(heads.map(|head| head.words(language)), shares.iter().map(row), &[19, 9, 8], "   ")
}

fn means(measures: &[(String, Distribution)], language: Language) -> String {
    let heads =
        [Text::PerGame, Text::Mean, Text::Min, Text::Median, Text::Max, Text::IntervalOfMean];
    let row = |(name, found): &(String, Distribution)| {
        let ends = found.interval.map(|ends| ends.map(|end| decimal(end, language)));
        let interval = ends.map_or(Text::NoInterval, |[low, high]| Text::Between(low, high));
        let [min, median, max] = [found.min, found.median, found.max].map(|it| it.to_string());
        [name.clone(), decimal(found.mean, language), min, median, max, interval.words(language)]
    };
    table(
        heads.map(|head| head.words(language)),
        measures.iter().map(row),
        &[10, 8, 6, 6, 6],
        "   ",
    )
}

fn histogram(name: &str, found: &Distribution, language: Language) -> String {
    let tallest = found.histogram.iter().map(|bin| bin.games).max().unwrap_or(0).max(1);
    let rows = found.histogram.iter().map(|bin| {
        let range = match bin.from == bin.to {
            true => bin.from.to_string(),
            false => format!("{}-{}", bin.from, bin.to),
        };
        let bar = "#".repeat(bin.games.saturating_mul(BAR_WIDTH).div_ceil(tallest) as usize);
        [range, bin.games.to_string(), bar]
    });
    table([name.to_owned(), Text::Games.words(language), String::new()], rows, &[10, 8], " ")
}

/// A column of names, columns of numbers, and after `gap` one of free text. All but that have a
/// least width.
fn table<const N: usize>(
    heads: [String; N],
    rows: impl Iterator<Item = [String; N]>,
    least_widths: &[usize],
    gap: &str,
) -> String {
    let rows: Vec<_> = [heads].into_iter().chain(rows).collect();
    let line = |row: &[String; N]| {
        let cells = least_widths.iter().enumerate().map(|(column, &least)| {
            let width = rows.iter().map(|row| row[column].chars().count()).fold(least, usize::max);
            let cell = &row[column];
            if column == 0 { format!("{cell:width$}") } else { format!(" {cell:>width$}") }
        });
        format!("{}{gap}{}", cells.collect::<String>(), row[N - 1]).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
