//! Any commands on any text.

use std::collections::BTreeSet;

use lympold::anglicorum::Side;
use lympold::workbench::{Focus, Format, Scope, View};
use lympold::{Address, Command, Piece, Site, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{Desk, between, tag, units};
use crate::program::records;
use crate::strategies::{awkward, damaged_record, legal_record, seeded};

/// What a person does, in terms that suit any board.
#[derive(Clone, Debug)]
struct Gesture {
    kind: u8,
    /// Another step to go to first.
    step: Option<Index>,
    picks: [Index; 3],
    seed: u64,
    text: String,
}

fn gestures() -> impl Strategy<Value = Vec<Gesture>> {
    let step = prop::option::weighted(0.5, any::<Index>());
    let gesture = (0..24_u8, step, any::<[Index; 3]>(), any::<u64>(), awkward())
        .prop_map(|(kind, step, picks, seed, text)| Gesture { kind, step, picks, seed, text });
    prop::collection::vec(gesture, 1..12)
}

impl Gesture {
    fn go_to_its_step(&self, desk: &mut Desk) {
        let steps = desk.view().steps;
        if let Some(step) = self.step.filter(|_| !steps.is_empty()) {
            desk.focus.step = Some(step.get(&steps).step.address().clone());
            desk.focus.hand = None;
        }
    }

    fn command(&self, view: &View) -> Command {
        let targets = view.board.as_ref().map_or(&[][..], |board| &board.targets);
        let [one, other, third] = self.picks;
        let site = |pick: Index| match targets.is_empty() {
            true => Site::Bar(Side::Red),
            false => pick.get(targets).site(),
        };
        let (text, fields) = (self.text.clone(), &view.tags);
        let pieces = [Piece::Peg, Piece::Man(Side::Red), Piece::Man(Side::White)].map(Some);
        match self.kind {
            0 => Command::Comment(text),
            1 => Command::Caption(Some(text)),
            2 => Command::Arrow(site(one), site(other)),
            3 => Command::Highlight(site(one)),
            4 => Command::ClearMarks,
            5 => Command::Cut,
            6 | 7 => Command::Promote,
            8 | 9 if !fields.is_empty() => match one.get(fields) {
                field if field.choices.is_empty() => tag(field.name, &text),
                field => tag(field.name, other.get(&field.choices).value),
            },
            10 => one.get(&[Command::Resign(None), Command::Draw, Command::Tidy]).clone(),
            11 => Command::Move(site(one), site(other)),
            12 => Command::Play(text),
            _ if view.is_sketch => match self.kind {
                13 => one.get(&[Command::Clear, Command::Fill]).clone(),
                14 | 15 => Command::Begin(*one.get(&Side::BOTH)),
                16 => Command::Put(site(one), None),
                _ => Command::Put(site(one), *third.get(&pieces)),
            },
            _ => self.next_move(view).unwrap_or(Command::Throw(self.seed)),
        }
    }

    fn next_move(&self, view: &View) -> Option<Command> {
        let landings = &view.board.as_ref()?.landings;
        let &[from, to] = (!landings.is_empty()).then(|| self.picks[0].get(landings))?;
        Some(Command::Move(from, to))
    }

    /// Throws if it must, and follows the landings to the end of the turn.
    fn play_a_turn(&self, desk: &mut Desk) {
        let first = self.next_move(&desk.view()).unwrap_or(Command::Throw(self.seed));
        desk.run(first);
        while desk.focus.hand.is_some() {
            desk.run(self.next_move(&desk.view()).unwrap());
        }
    }
}

/// Each position of the record with its number, and each line of its comments.
fn contents(desk: &Desk) -> BTreeSet<String> {
    let (steps, replay) = (desk.view().steps, desk.record().partial_replay().unwrap());
    let frames = steps.iter().filter_map(|listed| replay.frame(listed.step.address()));
    let positions = frames.map(|frame| format!("{} {}", frame.number(), frame.position()));
    let lines = steps.iter().flat_map(|listed| listed.step.comment().lines());
    positions.chain(lines.map(|line| line.trim().to_owned())).collect()
}

/// Asks for all that a page shows, and holds each offset to the text.
fn look(desk: &Desk, cursor: usize) {
    let (focus, text) = (Focus::at(cursor), desk.text());
    let view = desk.text.view(&focus);
    let steps = view.steps.iter().map(|step| (step.from, step.to));
    let faults = view.faults.iter().map(|fault| (fault.from, fault.to));
    for (from, to) in steps.chain(faults).chain(view.spans.iter().map(|span| (span.from, span.to)))
    {
        assert!(view.record.from <= from && to <= view.record.to, "{from}..{to} of {text:?}");
        between(text, from, to);
    }
    assert_eq!(view.board.is_some(), !view.steps.is_empty(), "{text:?}");
    if let Some(board) = view.board {
        roxmltree::Document::parse(&board.svg).unwrap();
        assert!(!board.description.is_empty() && (board.landings.is_empty() || board.can_play));
        assert!(!desk.text.export(&focus, Format::Ascii, Scope::Position).unwrap().is_empty());
    }
}

fn any_record() -> impl Strategy<Value = String> {
    let sketch = legal_record().prop_map(|text| Desk::new(&text).sketch());
    prop_oneof![3 => legal_record(), 3 => damaged_record(awkward()), 1 => sketch]
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = "665:|1/18|661: 24/11|d2-d4|d5-d3|1.|(or|(|)|(sic)|?|{|}|#|\r|\r\n|\n|\n\n|\u{feff}|😀|\
                  [Game anglicorum]|[Result red]|[Sketch \"red 3\"]|{position: d4}|{arrow: 1/7}|\0";
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>());
    // A file that begins with a NUL would be UTF-16.
    let soup = prop::collection::vec(piece, 0..14).prop_map(|it| format!("  {}", it.join(" ")));
    prop_oneof![3 => soup, 1 => damaged_record(awkward())]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn commands_leave_text_that_reads_and_keep_the_rest(
        record in any_record(),
        gestures in gestures(),
    ) {
        let (above, below) = ("[Game solitaire]\r\nd2 à d4 # é\r\n\r\n", "[Game anglicorum] {é}");
        let mut desk = Desk::new(&format!("{above}{record}\n\n{below}"));
        prop_assume!(desk.view().record.count == 3);
        desk.focus = Focus::at(units(above));
        for gesture in gestures {
            gesture.go_to_its_step(&mut desk);
            let (before, command) = (desk.clone(), gesture.command(&desk.view()));
            if desk.attempt(&command).is_err() || desk.text() == before.text() {
                continue;
            }
            let told = format!("{command:?} at {} of\n{}", before.address(), before.text());
            prop_assert!(desk.text().starts_with(above) && desk.text().ends_with(below), "{told}");
            let (read, view) = (records(desk.text()), desk.view());
            prop_assert_eq!((read.len(), view.record.index), (3, 1), "{}", told);
            let (was, verdict) = (before.record(), read[1].check().verdict());
            prop_assert_ne!(verdict, Verdict::Unreadable, "{}", told);
            prop_assert_eq!(read[1].tag("X-Note"), was.tag("X-Note"));
            look(&desk, desk.focus.cursor);
            if !was.check().is_legal() || matches!(command, Command::Tag(..)) {
                continue;
            }
            prop_assert_eq!(verdict, Verdict::Legal, "{}", told);
            let (mut kept, now) = (contents(&before), contents(&desk));
            match command {
                Command::Cut => prop_assert!(now.is_subset(&kept), "{told}"),
                _ if was.check().is_sketch() => {}
                _ => {
                    // A comment replaces another, and a peg that jumps on ends its turn elsewhere.
                    let own = format!("{} ", before.step().address().turn().unwrap());
                    kept.retain(|it| match command {
                        Command::Comment(_) => !before.step().comment().contains(it),
                        Command::Move(..) => !it.starts_with(&own),
                        _ => true,
                    });
                    prop_assert!(kept.is_subset(&now), "{told}");
                }
            }
        }
    }

    #[test]
    fn the_landings_lead_to_a_legal_turn_after_the_step_on_show(
        record in legal_record(),
        gestures in gestures(),
    ) {
        let mut desk = Desk::new(&record);
        for gesture in gestures {
            gesture.go_to_its_step(&mut desk);
            if !desk.board().can_play {
                continue;
            }
            let (before, turns) = (desk.clone(), desk.report().turns());
            gesture.play_a_turn(&mut desk);
            let report = desk.report();
            prop_assert!(report.is_legal(), "{}", desk.text());
            let by_cursor = desk.text.view(&Focus::at(desk.focus.cursor));
            prop_assert_eq!(by_cursor.current, desk.view().current);
            if *before.step().address() != Address::of_turn(turns) {
                prop_assert_eq!(report.turns(), turns);
                prop_assert_eq!(report.position(), before.report().position());
            }
        }
    }

    #[test]
    fn what_is_typed_stays_text(record in legal_record(), step: Index, text in awkward()) {
        let mut desk = Desk::new(&record);
        desk.focus.step = Some(step.get(&desk.view().steps).step.address().clone());
        let steps = |desk: &Desk| {
            Vec::from_iter(desk.view().steps.iter().map(|listed| listed.step.label().to_owned()))
        };
        let before = steps(&desk);
        // The start of a variation is a step only while something is said of it.
        desk.run(Command::Caption(Some(text.clone()))).run(Command::Comment(text.clone()));
        let shown = desk.step();
        let (kept, typed) = (shown.comment(), text.trim());
        let quoted = format!("\"{typed}\"");
        prop_assert!(kept == typed || kept == quoted && typed.contains(':'));
        prop_assert_eq!(shown.caption(), Some(typed));
        let line = text.replace('\n', " ");
        let title = desk.run(tag("Title", &line)).view().tags.remove(0);
        prop_assert_eq!(title.value, line.trim());
        prop_assert_eq!((steps(&desk), records(desk.text()).len()), (before, 1));
    }

    #[test]
    fn any_text_can_be_shown_and_worked_on_at_any_cursor(
        text in any_text(),
        cursor: Index,
        gestures in gestures(),
    ) {
        let mut desk = Desk::new(&text);
        let verdicts = Vec::from_iter(desk.text.listings(&[]).iter().map(|it| it.verdict));
        prop_assert!(records(&text).iter().map(|it| it.check().verdict()).eq(verdicts));
        for cursor in [0, cursor.index(units(&text) + 1), usize::MAX] {
            look(&desk, cursor);
        }
        desk.focus = Focus::at(cursor.index(units(&text) + 1));
        for gesture in gestures {
            gesture.go_to_its_step(&mut desk);
            if desk.attempt(&gesture.command(&desk.view())).is_ok() {
                look(&desk, desk.focus.cursor);
            }
        }
    }
}
