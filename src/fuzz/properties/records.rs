//! Records survive writing and reading.

use super::case::{Case, Violation, require};
use crate::Record;
use crate::fuzz::playout::{self, Playout};
use crate::fuzz::random::Choices;
use crate::resolve::Coordinates;

/// A game that was played replays to the position that it reached. Its text stays the same through
/// the canonical form or JSON, and its meaning in other coordinates.
pub(super) fn records_survive(case: &mut Case<'_>) -> Result<(), Violation> {
    let (start, rng) = (case.question, &mut case.rng);
    let length = rng.pick([1, 1, 2, 2, 3, 4, 8, 30]);
    let mut game = Playout::new(start, rng);
    let turns: Vec<_> = game.by_ref().take(length).collect();
    let end = Some(game.next.position());
    let record = playout::record(&start, &turns)?;
    let text = record.text();
    let (report, draft) = record.open();
    require!(
        report.is_legal() && report.position() == end,
        record = text,
        "the record does not replay to the position that was reached"
    );
    let draft = draft.ok_or("the record is legal, yet unreadable")?;
    require!(
        draft.tree.to_string() == text,
        record = text,
        "the canonical form of the record is another text"
    );
    if rng.percent(50) {
        let again = Record::from_json(&crate::json::write_record(&draft))?;
        require!(
            again.text() == text,
            record = text,
            "JSON gives back another text:\n{}",
            again.text()
        );
    } else {
        let coordinates = Coordinates { points: Some(rng.word()), holes: Some(rng.word()) };
        let translated = draft.translated(coordinates)?.text()?;
        let again = Record::written(&translated).check();
        require!(
            again.is_legal() && (again.position(), again.outcome()) == (end, report.outcome()),
            record = translated,
            "in other coordinates the record has another end"
        );
    }
    Ok(())
}
