//! What a turn of Ludus Anglicorum leaves on the board: hits, outlines of men, and arrows.

use super::lanes::{Lane, depth_of};
use super::men::{self, RADIUS};
use super::shapes::{self, Xy};
use crate::diagram::scene::{TALLEST_PILE, Tables};
use crate::rules::anglicorum::{Place, Point, Side};

/// A pile that stands this far above all that an arrow passes is met from the side.
const CLIFF: i32 = 45;

/// From one place to another. Men who go the same way share an arrow.
type Way = [Place; 2];

pub(super) struct Traces<'a> {
    scene: &'a Tables,
    side: Side,
    ways: Vec<Way>,
    /// How far from the frame an arrow ends in an empty lane.
    floor: i32,
}

impl<'a> Traces<'a> {
    /// `None` if no turn led to this position.
    pub(super) fn of(scene: &'a Tables) -> Option<Self> {
        let side = scene.mover?;
        let mut ways = Vec::new();
        for way in scene.moves.iter().map(|step| [step.from, step.to]) {
            if way[0] != way[1] && !ways.contains(&way) {
                ways.push(way);
            }
        }
        Some(Self::along(scene, side, ways))
    }

    /// For ways that no man has taken, and that so have only their curves.
    pub(super) const fn along(scene: &'a Tables, side: Side, ways: Vec<Way>) -> Self {
        Self { scene, side, ways, floor: 0 }
    }

    /// Has arrows leave room for a man on an empty point, which keeps them clear of its neighbours.
    pub(super) fn aloof(self) -> Self {
        Self { floor: depth_of(1), ..self }
    }

    /// The hits, and the places that men have left or passed. They lie under the men.
    pub(super) fn marks(&self) -> String {
        let hits = self.scene.moves.iter().filter(|step| step.hit);
        let bursts = hits.map(|step| men::burst(self.lane(step.to).man(0), RADIUS));
        let left = self.ways.iter().map(|&[from, _]| from).filter(|&from| self.has_ghost(from));
        let ghost = |place| shapes::ghost(self.lane(place).man(self.men(place)), RADIUS - 2.5);
        bursts.chain(left.map(ghost)).collect()
    }

    pub(super) fn arrows(&self) -> String {
        self.ways.iter().map(|&way| shapes::arrow(self.curve(way))).collect()
    }

    fn lane(&self, place: Place) -> Lane {
        Lane::of(place, self.side)
    }

    /// How many men are in the lane of `place`, whoever they belong to.
    fn men(&self, place: Place) -> u8 {
        match place {
            Place::Point(point) => self.scene.pile(point).map_or(0, |(_, men)| men),
            _ => self.scene.position.men(self.side, place),
        }
    }

    /// Whether the outline of a man who has gone on is drawn on top of the pile.
    fn has_ghost(&self, place: Place) -> bool {
        let Some(mover) = self.scene.mover else { return false };
        (mover == self.side || matches!(place, Place::Point(_)))
            && self.scene.moves.iter().any(|step| step.from == place)
            && self.scene.arrivals(mover, place) == 0
            && self.men(place) < TALLEST_PILE
    }

    /// How far all that is drawn in the lane of `place` reaches.
    fn top(&self, place: Place) -> i32 {
        let height = self.men(place) + u8::from(self.has_ghost(place));
        match height {
            1 if self.scene.was_hit(place) => depth_of(1) + 6,
            _ if self.has_ghost(place) => depth_of(height) - 3,
            _ => depth_of(height).max(self.floor),
        }
    }

    /// How far to the right of its lane's axis an arrow between `here` and `there` ends. Those
    /// that meet fan out, the shortest outermost, so that they do not cross.
    fn fan(&self, here: Place, there: Place) -> f32 {
        const SPACING: f32 = 9.0;
        let order = |other: Place| {
            let (here, other) = (self.lane(here), self.lane(other));
            if here.row == other.row {
                ((other.x - here.x).signum(), -other.x)
            } else {
                (0, other.x)
            }
        };
        let meeting = self.ways.iter().filter(|way| way.contains(&here));
        let others = meeting.flatten().copied().filter(|&other| other != here);
        let to_the_left = others.clone().filter(|&other| order(other) < order(there)).count();
        let count = others.count() as f32;
        (to_the_left as f32 - (count - 1.0) / 2.0) * SPACING.min(3.0 * SPACING / count)
    }

    /// From the top of one pile to the top of another, around those between them.
    pub(super) fn curve(&self, [from, to]: Way) -> [Xy; 4] {
        let (origin, target) = (self.lane(from), self.lane(to));
        let start = origin.at(self.top(from)).moved(self.fan(from, to), 0.0);
        let tip = target.at(self.top(to) + 1).moved(self.fan(to, from), 0.0);
        if origin.row != target.row {
            let reach = (tip.1 - start.1) * 0.45;
            return [start, start.moved(0.0, reach), tip.moved(0.0, -reach), tip];
        }
        let span = origin.x.min(target.x) + 1..origin.x.max(target.x);
        let passed = Point::all().map(Place::Point).filter(|&place| {
            self.lane(place).row == origin.row && span.contains(&self.lane(place).x)
        });
        let between = passed.map(|place| self.top(place)).max().unwrap_or(0);
        let (near, far) = (self.top(from), self.top(to));
        if near >= far.max(between) + CLIFF {
            return self.slide(from, tip);
        }
        if far >= near.max(between) + CLIFF {
            let [tip, into, out, start] = self.slide(to, start);
            return [start, out, into, tip];
        }
        // The longer way takes the higher arch, and so does one that has to climb over a pile.
        let tallest = between.max(near).max(far);
        let climb = (2 * tallest - near - far) / 5;
        let Xy(_, arch) = origin.at(tallest + climb + 14 + (target.x - origin.x).abs() / 5);
        let lean = (tip.0 - start.0) * if between > near.max(far) + CLIFF { -0.05 } else { 0.1 };
        [start, Xy(start.0 + lean, arch), Xy(tip.0 - lean, arch), tip]
    }

    /// From the side of the top man of a tall pile, down to `foot`.
    fn slide(&self, pile: Place, foot: Xy) -> [Xy; 4] {
        let lane = self.lane(pile);
        let man = lane.at(self.top(pile) - RADIUS as i32);
        let span = foot.0 - man.0;
        let Xy(_, shoulder) = lane.at(self.top(pile) - 20 + span.abs() as i32 / 5);
        let out = Xy(man.0 + span * 0.75, shoulder);
        [man.towards(out, RADIUS + 0.5), out, Xy(foot.0, shoulder), foot]
    }
}
