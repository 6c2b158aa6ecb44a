//! A readable record in the form in which it can be changed and written again.

use super::inference::Inference;
use super::parsed::AppliedTag;
use super::{DefaultTags, Resolved, Setup, Sketched, SolitaireSetup, TagName, read};
use crate::diagnostic::{Findings, Verdict};
use crate::notation::messages::SyntaxMessage;
use crate::notation::tree::{Tag, Tree, Turn, Variation};
use crate::notation::{Body, Node, Source, Syntax, Waypoint, Word, parse};
use crate::record::messages::RecordError;
use crate::rules::anglicorum::{Play, Roll, Side};
use crate::rules::solitaire::{Goal, Jump};
use crate::rules::{Game, Position};
use crate::{Error, TagOrigin};

/// A tree with every tag that it needs written out, every side named and every name in its
/// canonical spelling, beside what those tags mean. Only a tag with a French name is not respelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) tree: Tree,
    pub(crate) setup: Setup,
    pub(crate) sketch: Option<Sketched>,
    /// The tags that the text lacked. The tree has those that are not there by default.
    pub(crate) inferred: Vec<Inference>,
    /// Whether the text named each turn's side, in its order.
    named_sides: Vec<bool>,
}

impl Draft {
    /// Reads a whole record, which need not be legal.
    pub(crate) fn read(source: &Source<'_>, defaults: &DefaultTags) -> Result<Self, Error> {
        let (mut syntax, mut findings) = (Syntax::default(), Findings::default());
        let resolved = read(source, defaults, &mut syntax, &mut findings);
        match resolved.ok().filter(|_| findings.verdict() != Verdict::Unreadable) {
            Some(resolved) => Ok(Self::new(source.text, &syntax, defaults, &resolved)),
            None => Err(findings
                .cause()
                .map_or_else(|| Error::new(SyntaxMessage::NoRecord), Error::said_by)),
        }
    }

    pub(crate) fn new(
        text: &str,
        syntax: &Syntax,
        defaults: &DefaultTags,
        resolved: &Resolved,
    ) -> Self {
        let setup = resolved.setup;
        let is_written_out = |tag: &AppliedTag<'_>| {
            let is_assumed = |inference: &Inference| {
                inference.is_by_default() && inference.tag.word() == tag.name
            };
            !tag.name.eq_ignore_ascii_case(TagName::Game.word())
                && !(tag.origin == TagOrigin::Inferred && resolved.inferred.iter().any(is_assumed))
        };
        let tags = (resolved.tags(text, syntax, defaults).filter(is_written_out))
            .map(|tag| Tag { name: tag.name.to_owned(), value: tag.value.into_owned() });
        let line = Variation::from_body(&syntax.body, text);
        let tree = Tree { tags: tags.collect(), line, ..Tree::new(setup.game()) };
        let named_sides = syntax.body.turns().map(|turn| turn.side.is_some()).collect();
        let sketch = resolved.sketch.as_deref().copied();
        let mut draft =
            Self { tree, setup, sketch, inferred: resolved.inferred.clone(), named_sides };
        draft.normalize();
        draft
    }

    /// Whether the text lacked this tag, and its value is only assumed.
    pub(crate) fn infers(&self, tag: TagName) -> bool {
        self.inferred.iter().any(|inference| inference.tag == tag)
    }

    /// Drops the tags that were only inferred, and infers them again from the turns as they now are.
    pub(crate) fn forget_inferences(&mut self) -> Result<(), Error> {
        let mut tree = self.tree.clone();
        self.inferred.iter().for_each(|inference| tree.remove_tag(inference.tag.word()));
        *self = Self::read(&Source::new(&tree.to_string()), DefaultTags::NONE)?;
        Ok(())
    }

    /// Drops the side of each turn whose text named none. No turn has been added or removed.
    pub(crate) fn forget_sides(&mut self) {
        let mut named = self.named_sides.iter();
        self.tree.line.each_turn_mut(None, &mut |turn, _| {
            if named.next() == Some(&false) {
                turn.side = None;
            }
        });
    }

    /// Has the record start from `position`, in place of its `Start` or `Problem`.
    /// The position is one of its game, board and reading.
    pub(crate) fn set_start(&mut self, position: Position) {
        let layout = match (&mut self.setup, position) {
            (Setup::Anglicorum(setup), Position::Anglicorum(start)) => {
                setup.start = Some(start);
                setup.layout(&start)
            }
            (Setup::Solitaire(setup), Position::Solitaire(start)) => {
                setup.start = Some(start);
                if let (Some(_), Goal::Figure(goal)) = (setup.problem.take(), setup.goal) {
                    self.tree.remove_tag(TagName::Problem.word());
                    self.tree.set_tag(TagName::Goal.word(), setup.layout(&goal));
                }
                setup.layout(&start)
            }
            _ => return,
        };
        self.tree.set_tag(TagName::Start.word(), layout);
    }

    /// Refuses a sketch, for whatever needs a game.
    pub(crate) fn ensure_game(&self) -> Result<(), Error> {
        self.sketch.map_or(Ok(()), |_| Err(Error::new(RecordError::IsASketch)))
    }

    /// Adds a turn of Ludus Anglicorum to the main line, with every landing and hit written.
    pub(crate) fn push_play(&mut self, roll: Roll, play: &Play) {
        if let (Setup::Anglicorum(setup), Some(side)) = (self.setup, self.next_side()) {
            let turns = &mut self.tree.line.turns;
            let stops = play.stops(|place| setup.points.name(place, side));
            turns.push(Turn { side: Some(side), roll: roll.into(), stops, ..Turn::default() });
        }
    }

    /// Adds the turn of Ludus Anglicorum that is all of `text`, and marks it `(sic)`.
    pub(crate) fn push_misplay(&mut self, text: &str) -> Result<(), Error> {
        let mut body = Body::default();
        if !Source::new(text).oversized {
            parse::turns(text, 0, Game::Anglicorum, &mut body);
        }
        let ([Node::Turn(node)], []) = (&body.nodes[..], &body.errors[..]) else {
            return Err(Error::new(RecordError::NotOneTurn));
        };
        let turn = Turn::from(body.written(node));
        let side = turn.side.or(self.next_side());
        self.tree.line.turns.push(Turn { side, is_sic: true, ..turn });
        Ok(())
    }

    fn next_side(&self) -> Option<Side> {
        let last = self.tree.line.turns.last().and_then(|turn| turn.side);
        last.map(Side::opponent).or(self.setup.first())
    }

    /// Adds jumps to the main line, with successive jumps of one peg chained into one turn.
    pub(crate) fn push_jumps(&mut self, jumps: &[Jump]) {
        if let Setup::Solitaire(setup) = self.setup {
            let chains = Jump::chains(jumps);
            let turns = chains.map(|chain| Turn { stops: setup.stops(chain), ..Turn::default() });
            self.tree.line.turns.extend(turns);
        }
    }
}

impl Setup {
    /// Names the side of a turn, or drops the jumped holes that go without saying.
    pub(crate) fn normalize(&self, turn: &mut Turn, to_play: Option<Side>) {
        match self {
            Self::Anglicorum(_) => turn.side = turn.side.or(to_play),
            Self::Solitaire(setup) => drop_obvious_middles(&mut turn.stops, setup),
        }
    }
}

impl SolitaireSetup {
    /// Successive jumps of one peg, as one step.
    pub(crate) fn stops(&self, chain: &[Jump]) -> Vec<Waypoint> {
        let holes = chain
            .first()
            .map(|jump| jump.from())
            .into_iter()
            .chain(chain.iter().map(|jump| jump.to()));
        let mut stops: Vec<_> = holes.map(|hole| Waypoint::at(self.name(hole))).collect();
        Waypoint::end_step(&mut stops, 1);
        stops
    }
}

/// `4 over 9 to 16` is `4-16` if 9 does lie between. A wrong middle stays, as every fault does.
fn drop_obvious_middles(stops: &mut Vec<Waypoint>, setup: &SolitaireSetup) {
    let is_right = |window: &[Waypoint]| {
        let [from, over, to] = [0, 1, 2].map(|index| setup.hole(window[index].name));
        over.is_some() && from.zip(to).and_then(|(from, to)| from.between(to)) == over
    };
    if stops.windows(3).all(|window| !window[1].over || is_right(window)) {
        stops.retain(|stop| !stop.over);
    }
}
