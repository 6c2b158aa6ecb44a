//! The quick way through a legal record whose tags and turns are canonical, as in nearly all records
//! of a large file: each turn is played as it is read, and no node is kept for it.
//!
//! It can only accept. Any other record is read again by the grammar, which alone finds faults, and
//! a property holds the two to the same reports.

use rustc_hash::FxHashMap;

use super::check::Follower;
use super::referee::{Referee, with_referee};
use super::report::{MoveCount, Report};
use crate::diagnostic::Findings;
use crate::notation::parse::{self, canonical};
use crate::notation::tree::{Tag, Turn};
use crate::notation::{Body, Source, Syntax, TagName, Word, WrittenTurn};
use crate::resolve::{DefaultTags, Draft, Setup, StatedResult, check_comments, read};
use crate::rules::Position;
use crate::rules::solitaire::{Board, HoleSet};

/// These bound the memory, for a file in which no two records have the same tags.
const MOST_HEADS: usize = 512;
const LONGEST_HEAD: usize = 256;

/// After giving up on so many records running, it tries only one in so many until it takes one.
const PATIENCE: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Accelerator {
    /// How many records have come since the last one that it took.
    missed: usize,
    /// What the tags of earlier records meant, since the games of one collection mostly repeat a few.
    /// `None` is for tags that the accelerator does not take.
    heads: FxHashMap<String, Option<Head>>,
    /// The same as drafts with no turn, for a writer.
    drafts: FxHashMap<String, Draft>,
    /// Room for a record's tags without its titles and names, which have no bearing on play.
    tags_of_play: String,
}

/// What the tags of a record mean.
#[derive(Clone, Copy, Debug)]
struct Head {
    setup: Setup,
    result: Option<StatedResult>,
    /// Whether no tag gives the board, so that the turns must show it to be the French one.
    is_board_assumed: bool,
}

impl Accelerator {
    /// Fills in `report` and returns true; or else gives up.
    #[inline(always)]
    pub(super) fn accepts(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        syntax: &mut Syntax,
        report: &mut Report,
        follower: &mut impl Follower,
    ) -> bool {
        report.findings.clear();
        report.sketch = None;
        report.roles.clear();
        let is_taken = if self.is_worth_trying()
            && source.is_plain()
            && defaults.tags.is_empty()
            && let Some((tags, turns)) = canonical::split_tags(source.text)
            && let Some(head) = self.head(tags, syntax)
        {
            let body = &mut syntax.body;
            with_referee!(&head.setup, referee => head.play(referee, turns, body, report, follower))
        } else {
            false
        };
        self.missed = if is_taken { 0 } else { self.missed + 1 };
        is_taken
    }

    const fn is_worth_trying(&self) -> bool {
        self.missed < PATIENCE || self.missed.is_multiple_of(PATIENCE)
    }

    /// As [`accepts`](Self::accepts), and gives the record itself.
    pub(super) fn draft(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        syntax: &mut Syntax,
        report: &mut Report,
    ) -> Option<Draft> {
        let mut copy = Copier::default();
        if self.is_worth_trying() {
            copy.turns.reserve_exact(memchr::memchr_iter(b'\n', source.text.as_bytes()).count());
        }
        if !self.accepts(source, defaults, syntax, report, &mut copy) {
            return None;
        }
        let (tags, text) = canonical::split_tags(source.text)?;
        copy.passed_comments(syntax.body.nodes.len());
        for (comment, &turn) in syntax.body.comments().zip(&copy.commented) {
            copy.turns.get_mut(turn)?.comments.push(comment.read(text));
        }
        let head =
            self.known_draft(tags).or_else(|| Draft::read(&Source::new(tags), defaults).ok())?;
        Some(head.with_turns(copy.turns, !copy.commented.is_empty()))
    }

    /// The draft of `tags` from that of their tags of play, unless a writer would respell or move one.
    pub(super) fn known_draft(&mut self, tags: &str) -> Option<Draft> {
        let of_play = canonical::without_free_text(tags, &mut self.tags_of_play)?;
        let has_room = self.drafts.len() < MOST_HEADS && of_play.len() <= LONGEST_HEAD;
        if has_room && !self.drafts.contains_key(of_play) {
            let draft = Draft::read(&Source::new(of_play), DefaultTags::NONE).ok()?;
            self.drafts.insert(of_play.to_owned(), draft);
        }
        let mut draft = self.drafts.get(of_play)?.clone();
        let (all, mut count) = (&mut draft.tree.tags, 0);
        // The first line is the `Game` tag, which a draft holds apart.
        for line in tags.lines().skip(1) {
            let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(' ')?;
            if all.get(count).is_none_or(|tag| tag.name != name) {
                TagName::named(name).filter(|tag| tag.is_free_text() && tag.word() == name)?;
                all.insert(
                    count,
                    Tag { name: name.to_owned(), value: value.strip_prefix('"')?.to_owned() },
                );
            }
            count += 1;
        }
        (count == all.len()).then_some(draft)
    }

    #[inline(always)]
    fn head(&mut self, tags: &str, syntax: &mut Syntax) -> Option<Head> {
        if let Some(known) = self.heads.get(tags) {
            return *known;
        }
        let tags = canonical::without_free_text(tags, &mut self.tags_of_play)?;
        if let Some(known) = self.heads.get(tags) {
            return *known;
        }
        let head = Head::read(tags, syntax);
        if self.heads.len() < MOST_HEADS && tags.len() <= LONGEST_HEAD {
            self.heads.insert(tags.to_owned(), head);
        }
        head
    }
}

/// Copies the turns of a record, for its draft.
#[derive(Default)]
struct Copier {
    turns: Vec<Turn>,
    /// For each comment, the index of the turn that it follows.
    commented: Vec<usize>,
}

impl Follower for Copier {
    #[inline(always)]
    fn played(&mut self, turn: WrittenTurn<'_>, _: &Position) {
        self.turns.push(turn.into());
    }

    #[inline(always)]
    fn passed_comments(&mut self, count: usize) {
        if count > self.commented.len() {
            self.commented.resize(count, self.turns.len() - 1);
        }
    }
}

impl Head {
    /// Reads `tags` as a whole record, in the general way. Gives up if anything is to be said of
    /// them, or if they leave anything but the board to be inferred.
    fn read(tags: &str, syntax: &mut Syntax) -> Option<Self> {
        let mut findings = Findings::default();
        let resolved = read(&Source::new(tags), DefaultTags::NONE, syntax, &mut findings).ok()?;
        let is_board_assumed = match &resolved.inferred[..] {
            [] => false,
            [only] if only.tag == TagName::Board && only.is_by_default() => true,
            _ => return None,
        };
        let result = resolved.result.map(|(stated, _)| stated);
        let head = Self { setup: resolved.setup, result, is_board_assumed };
        (findings.listed.is_empty() && resolved.sketch.is_none()).then_some(head)
    }

    /// Plays `turns` and fills in `report`, with `body` as room for their comments. Returns whether
    /// all is canonical and legal, and calls for no remark.
    #[inline(never)]
    fn play<R: Referee>(
        &self,
        referee: &R,
        turns: &str,
        body: &mut Body,
        report: &mut Report,
        follower: &mut impl Follower,
    ) -> bool {
        let Some(mut state) = referee.start() else { return false };
        let (start, mut moves, mut changed) =
            (R::position(&state), MoveCount::NONE, HoleSet::EMPTY);
        follower.start(&self.setup);
        body.clear();
        let count = canonical::each_turn(
            turns,
            R::GAME,
            body,
            #[inline(always)]
            |turn, comments| {
                if !referee.play_fast(&mut state, turn) {
                    return false;
                }
                let position = R::position(&state);
                R::tally(&mut moves, turn);
                follower.passed_comments(comments);
                follower.played(turn, &position);
                changed = changed | changed_holes(&start, &position);
                true
            },
        );
        let Some(count) = count else { return false };
        let outcome = referee.outcome(&state);
        let Some(outcome) = self.result.map_or(Some(outcome), |stated| stated.settle(outcome))
        else {
            return false;
        };
        (report.game, report.setup) = (Some(R::GAME), Some(self.setup));
        (report.turns, report.moves) = (count, moves);
        report.end = Some((R::position(&state), outcome));
        let shows_french_board = !(changed & Board::FRENCH_ONLY).is_empty();
        (shows_french_board || !self.is_board_assumed)
            && (body.nodes.is_empty() || self.are_plain_comments(body, turns))
    }

    /// Whether no comment needs the walk to judge it, or calls for a warning.
    #[inline(never)]
    fn are_plain_comments(&self, body: &Body, text: &str) -> bool {
        let mut findings = Findings::default();
        check_comments(&self.setup, false, body, text, &mut findings);
        findings.listed.is_empty()
            && body.comments().filter(|comment| !comment.is_mere_prose).all(|comment| {
                let turns = parse::leading_turns(comment.text.text(text), text, self.setup.game());
                comment.checkpoint(text).is_none() && turns.is_empty()
            })
    }
}

/// The holes that a peg has come to or left.
#[inline(always)]
fn changed_holes(start: &Position, now: &Position) -> HoleSet {
    match (start, now) {
        (Position::Solitaire(start), Position::Solitaire(now)) => start.peg_set() ^ now.peg_set(),
        _ => HoleSet::EMPTY,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::Reader;
    use crate::replay::CheckBuffers;
    use crate::seeded::seeded;

    static RECORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        [
            include_str!("../../tests/cases/random-anglicorum.lym"),
            include_str!("../../tests/cases/random-readings.lym"),
            include_str!("../../tests/cases/random-solitaire.lym"),
        ]
        .into_iter()
        .flat_map(|file| Reader::new(file.as_bytes()).take(60))
        .filter_map(|record| record.unwrap().canonical().ok())
        .chain(TAKEN.map(str::to_owned))
        .collect()
    });

    const TAKEN: [&str; 9] = [
        "[Game \"anglicorum\"]\n[Red \" Owl \"]\n[Club \"X\"]\n[Dice \"three\"]\n[Date \"2026\"]\n\n1. Red   665: 1/18\n",
        "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7!? ; a bold start\n2. White 661: 24/23 24/18/12*? # or not\n",
        "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7? ; too soon\n2. d3-d5, 3. f4-d4 \n",
        "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7 {bold} {diagram}\n2. White 661: 24/18/12* 24/23\n",
        "[Game \"anglicorum\"]\n[Points \"letters\"]\n\n1. Red   665: a/g/m a/g\n2. White 661: &/s/m* &/z\n",
        "[Game \"solitaire\"]\n[Title \"One\"]\n[Start \"all but d4\"]\n\n1. d2-d4\n2. b2-d2\n3. b4-b2\n",
        "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7 {first}\n2. d3-d5\n3. f4-d4-d6\n",
        "[Game \"solitaire\"]\n[Start \"all but x\"]\n[Holes \"letters\"]\n\n1. e-x\n2. y-e\n",
        "[Game \"solitaire\"]\n[Board \"french\"]\n[Start \"all but 19\"]\n[Holes \"numbered\"]\n\n1. 6-19\n",
    ];

    const SLIPS: &str = "[0-9a-jx&*/() .:;!?\n{}\\]\"-]?| \\{(a|postion: 1|position: d4|f3-d3|f3 to\nd3)\\}|\\(2\\)|-d4|[,#%$]| ?[;#] ?(xy|1/7|f3-d3|a bold one)| \\?\\??| \\(sic\\)";

    /// The turns that a follower is shown.
    #[derive(Debug, Default, PartialEq)]
    struct Shown(Vec<String>);

    impl Follower for Shown {
        fn played(&mut self, turn: WrittenTurn<'_>, _: &Position) {
            self.0.push(format!("{turn:?}"));
        }
    }

    /// Whether `accelerator` takes `text`. If it does, its turns and its report must be the grammar's.
    fn takes(accelerator: &mut Accelerator, text: &str) -> bool {
        let (source, none) = (Source::new(text), DefaultTags::NONE);
        let (mut syntax, mut report, mut shown) =
            (Syntax::default(), Report::blank(), Shown::default());
        if !accelerator.accepts(&source, none, &mut syntax, &mut report, &mut shown) {
            return false;
        }
        let mut in_full = CheckBuffers::default();
        let resolved = in_full.check_in_full(&source, none, &mut ()).unwrap();
        if let Some(draft) = accelerator.draft(&source, none, &mut syntax, &mut report) {
            assert_eq!(draft, Draft::new(text, &in_full.syntax, none, &resolved), "{text}");
        }
        accelerator.missed = 0;
        assert_eq!(report, in_full.report, "{text}");
        let Syntax { tags, body } = &mut syntax;
        let start = parse::tags(text, tags, body).unwrap();
        parse::turns(text, start, report.game.unwrap(), body);
        let parsed = body.turns().map(|turn| format!("{:?}", body.written(turn)));
        assert_eq!(shown, Shown(parsed.collect()), "{text}");
        true
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn what_the_accelerator_takes_the_grammar_reads_alike(
            record in prop_oneof![select(&RECORDS[..]), select(&TAKEN[..]).prop_map(str::to_owned)],
            slips in prop::collection::vec((any::<Index>(), 0..2_usize, SLIPS), 0..3),
        ) {
            let (mut accelerator, mut text) = (Accelerator::default(), record.clone());
            for (at, length, slip) in slips {
                let at = text.floor_char_boundary(at.index(text.len()));
                text.replace_range(at..text.ceil_char_boundary(at + length), &slip);
            }
            // What it remembers of the first record's tags must not mislead it.
            takes(&mut accelerator, &record);
            takes(&mut accelerator, &text);
        }
    }

    #[test]
    fn canonical_records_are_taken_and_no_others() {
        let accelerator = &mut Accelerator::default();
        for text in TAKEN {
            assert!(takes(accelerator, text), "{text}");
            assert!(!takes(accelerator, &text.replace("1. ", "1) ")), "{text}");
        }
        // Its turns fit both boards, so a note is due.
        assert!(!takes(accelerator, "[Game \"solitaire\"]\n[Start \"all but d4\"]\n\n1. d2-d4\n"));
    }

    #[test]
    fn it_comes_back_after_a_run_of_records_that_it_does_not_take() {
        let accelerator = &mut Accelerator::default();
        assert!((0..3 * PATIENCE + 1).all(|_| !takes(accelerator, "665: 1/18")));
        let taken: Vec<_> = (0..2 * PATIENCE).map(|_| takes(accelerator, TAKEN[0])).collect();
        assert_eq!(taken.iter().position(|&is_taken| is_taken), Some(PATIENCE - 1));
        assert!(taken.is_sorted());
    }

    #[test]
    fn records_that_differ_only_in_free_text_share_one_reading_of_their_tags() {
        let accelerator = &mut Accelerator::default();
        for (tags, is_taken) in [
            ("[Title \"One\"]\n", true),
            ("[Player \"Two\"]\n[Title \"Two\"]\n", true),
            ("[Title \"One\"]\n[title \"Two\"]\n", false),
        ] {
            let text = format!("[Game \"solitaire\"]\n{tags}[Problem \"croix\"]\n\n1. d5-d7\n");
            assert_eq!(takes(accelerator, &text), is_taken, "{text}");
        }
        assert_eq!(accelerator.heads.len(), 1);
    }
}
