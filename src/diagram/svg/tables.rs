//! The board of Ludus Anglicorum, as a picture.

use super::block::Block;
use super::shapes::{self, FIELD, GLOW, GREY, INK, PAPER, RED, WOOD, Xy};
use crate::diagram::messages::Label;
use crate::diagram::scene::{Row, TALLEST_PILE, Tables, column};
use crate::message::{Language, Message};
use crate::resolve::Site;
use crate::rules::anglicorum::{Die, Place, Point, Side};

const LABEL_LINE: i32 = 17;

pub(super) fn board(scene: &Tables, language: Language) -> Block {
    let traces = Traces::of(scene);
    let [marks, arrows] =
        traces.map(|traces| [traces.marks(), traces.arrows()]).unwrap_or_default();
    let drawing = [
        furniture(),
        bands(scene),
        labels(scene, language),
        marks,
        piles(scene),
        arrows,
        authors_arrows(scene),
    ];
    let [width, height] = size(scene);
    Block { markup: on_board(scene, &drawing.concat()), width, height }
}

pub(in crate::diagram) fn size(scene: &Tables) -> [i32; 2] {
    [TRAY_LEFT + TRAY + 2, HEIGHT + 2 * margin(scene)]
}

/// Shares a half of the picture among the places of its row, which come from the left.
pub(in crate::diagram) fn boxes(scene: &Tables, row: &[(Place, Side)]) -> Vec<[f32; 4]> {
    let [width, height] = size(scene).map(|length| length as f32);
    let lanes: Vec<_> = row.iter().map(|&(place, side)| Lane::of(place, side)).collect();
    let between = lanes.windows(2).map(|pair| 1.0 + (pair[0].x + pair[1].x) as f32 / 2.0);
    let edges: Vec<_> = [0.0].into_iter().chain(between).chain([width]).collect();
    let bounds = |(lane, edges): (&Lane, &[f32])| {
        let top = if lane.row == Row::Top { 0.0 } else { height / 2.0 };
        [edges[0], top, edges[1] - edges[0], height / 2.0]
    };
    lanes.iter().zip(edges.windows(2)).map(bounds).collect()
}

/// Puts what is drawn from the corner of the frame in its place in the picture.
pub(super) fn on_board(scene: &Tables, markup: &str) -> String {
    format!("<g transform=\"translate(1 {})\">\n{markup}</g>\n", margin(scene))
}

/// The room for the labels, above the frame and below it.
fn margin(scene: &Tables) -> i32 {
    LABEL_LINE * scene.namers().len() as i32 + 2
}

fn furniture() -> String {
    let oblong = |x, y, width, height| format!("M{x} {y}h{width}v{height}h-{width}Z");
    let tables = TABLE_LEFTS.map(|left| oblong(left, FRAME, TABLE, HEIGHT - 2 * FRAME));
    let tray = PILE + FRAME + 4;
    let trays = [0, HEIGHT - tray].map(|top| oblong(TRAY_LEFT, top, TRAY, tray));
    let points = |parity| -> String {
        let points = Point::all().filter(|point| point.number() % 2 == parity);
        let spike = |point| {
            let lane = Lane::of(Place::Point(point), Side::Red);
            let (foot, half) = (lane.at(0), POINT as f32 / 2.0 - 1.0);
            shapes::polygon([foot.moved(-half, 0.0), lane.at(PILE - 6), foot.moved(half, 0.0)])
        };
        points.map(spike).collect()
    };
    [
        shapes::path(&oblong(0, 0, BOARD_WIDTH, HEIGHT), WOOD, INK),
        shapes::path(&tables.concat(), FIELD, "none"),
        shapes::path(&points(1), "#d3c4a2", "#b3a27c"),
        shapes::path(&points(0), "#f1ead7", "#c9bb99"),
        shapes::path(&tables.concat(), "none", INK),
        shapes::path(&trays.concat(), PAPER, "#b3a27c"),
    ]
    .concat()
}

fn labels(scene: &Tables, language: Language) -> String {
    let depth = |line: usize| -FRAME - 10 - LABEL_LINE * line as i32;
    let mut markup = String::new();
    let namers = scene.namers();
    for (line, &namer) in namers.iter().rev().enumerate() {
        let colour = if namers.len() > 1 && namer == Side::Red { shapes::RED } else { INK };
        let label = |point| {
            (Lane::of(Place::Point(point), namer).at(depth(line)), scene.name(point, namer))
        };
        markup += &shapes::labels(13.0, colour, Point::all().map(label));
        for row in Row::BOTH.into_iter().filter(|_| namers.len() > 1) {
            // A small man at the end of each line of labels says whose they are.
            let x = TABLE_LEFTS[1] + TABLE;
            markup += &man(Lane { row, x }.at(depth(line)), 3.5, namer);
        }
    }
    let edges = Side::BOTH.into_iter().flat_map(|side| {
        [(Place::Bar, Label::Bar), (Place::Off, Label::Off)]
            .map(|(place, word)| (Lane::of(place, side).at(depth(0)), word.words(language)))
    });
    markup + &shapes::labels(11.0, GREY, edges)
}

fn piles(scene: &Tables) -> String {
    let mut markup = String::new();
    for side in Side::BOTH {
        for (place, count) in scene.position.piles(side) {
            let (lane, drawn) = (Lane::of(place, side), count.min(TALLEST_PILE));
            markup.extend((0..drawn).map(|level| man(lane.man(level), RADIUS, side)));
            let arrived = drawn.saturating_sub(scene.arrivals(side, place))..drawn;
            markup.extend(arrived.map(|level| dot(lane.man(level), 3.6, side)));
            if drawn < count {
                markup += &pile_count(lane.man(0), side, count);
            }
        }
    }
    markup
}

/// The marks, each in a square of 20, with their meanings.
pub(super) fn legend() -> Vec<(String, Label)> {
    let centre = Xy(10.0, 10.0);
    let man = |side| man(centre, 7.0, side);
    vec![
        (man(Side::Red), Label::Side(Side::Red)),
        (man(Side::White), Label::Side(Side::White)),
        (man(Side::White) + &dot(centre, 2.2, Side::White), Label::JustMoved),
        (shapes::ghost(centre, 7.0), Label::PointLeft),
        (burst(centre, 6.0), Label::Hit),
    ]
}

// Lengths are measured from the corner of the frame.
const FRAME: i32 = 7;
const POINT: i32 = 30;
const TABLE: i32 = 6 * POINT;
const HINGE: i32 = 10;
/// The right side of the frame is wide enough to stand men on: it is the bar.
const LEDGE: i32 = 36;
const TRAY: i32 = 32;
/// The distance from one man of a pile to the next.
const STEP: i32 = 26;
const PILE: i32 = TALLEST_PILE as i32 * STEP;
/// The open ground between the rows, which the arrows cross.
const MIDDLE: i32 = 44;

const TABLE_LEFTS: [i32; 2] = [FRAME, FRAME + TABLE + HINGE];
const BOARD_WIDTH: i32 = TABLE_LEFTS[1] + TABLE + LEDGE;
const TRAY_LEFT: i32 = BOARD_WIDTH + 5;
const HEIGHT: i32 = 2 * (FRAME + PILE) + MIDDLE;

/// A strip in which men pile up: a point, or a side's bar or tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lane {
    row: Row,
    x: i32,
}

impl Lane {
    fn of(place: Place, side: Side) -> Self {
        let x = match place {
            Place::Bar => BOARD_WIDTH - LEDGE / 2,
            Place::Off => TRAY_LEFT + TRAY / 2,
            Place::Point(point) => {
                let column = i32::from(column(point));
                FRAME + if column < 6 { 0 } else { HINGE } + column * POINT + POINT / 2
            }
        };
        Self { row: Row::of(place, side), x }
    }

    /// The place on its axis that is `depth` from the frame, towards the other row.
    fn at(self, depth: i32) -> Xy {
        match self.row {
            Row::Top => Xy::at(self.x, FRAME + depth),
            Row::Bottom => Xy::at(self.x, HEIGHT - FRAME - depth),
        }
    }

    /// The centre of a man, counted from 0 at the frame.
    fn man(self, level: u8) -> Xy {
        self.at(depth_of(level) + STEP / 2)
    }
}

/// How far a pile of this many men reaches.
fn depth_of(men: u8) -> i32 {
    i32::from(men.min(TALLEST_PILE)) * STEP
}

const RADIUS: f32 = 12.5;

/// The colour of a side's men, and of what is written on them.
const fn colours(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Red => (RED, PAPER),
        Side::White => (PAPER, INK),
    }
}

fn man(centre: Xy, radius: f32, side: Side) -> String {
    shapes::disc(centre, radius, colours(side).0, INK)
}

/// The mark on a man who has just moved.
fn dot(centre: Xy, radius: f32, side: Side) -> String {
    shapes::disc(centre, radius, colours(side).1, "none")
}

fn pile_count(centre: Xy, side: Side, men: u8) -> String {
    let number = shapes::labels(14.0, colours(side).1, [(centre, men)]);
    format!("<g font-weight=\"bold\">{number}</g>\n")
}

/// The star behind the place of a hit.
fn burst(centre: Xy, radius: f32) -> String {
    const RAYS: u8 = 12;
    let corner = |index: u8| {
        let reach = radius * if index.is_multiple_of(2) { 1.55 } else { 1.12 };
        let (sine, cosine) =
            ((f32::from(index) + 1.0) * std::f32::consts::PI / f32::from(RAYS)).sin_cos();
        centre.moved(reach * cosine, reach * sine)
    };
    shapes::path(&shapes::polygon((0..2 * RAYS).map(corner)), "#f6c445", INK)
}

/// The roll, in the colour of its side. A die that was not played is faint.
pub(super) fn dice(scene: &Tables) -> Block {
    let Some(side) = scene.mover else { return Block::default() };
    Block::row(scene.dice.iter().map(|&(face, is_played)| die(face, side, is_played)), 3)
}

pub(super) fn die(face: Die, side: Side, is_played: bool) -> Block {
    const SIZE: i32 = 20;
    const PITCH: f32 = 4.8;
    /// Pips come in opposite pairs, around one in the centre if their number is odd.
    const PAIRS: [(f32, f32); 3] = [(PITCH, -PITCH), (PITCH, PITCH), (PITCH, 0.0)];
    let (fill, pip) = colours(side);
    let centre = Xy::at(SIZE / 2, SIZE / 2);
    let pairs = PAIRS.iter().take(usize::from(face.pips() / 2));
    let places =
        pairs.flat_map(|&(right, down)| [centre.moved(right, down), centre.moved(-right, -down)]);
    let places = places.chain((face.pips() % 2 == 1).then_some(centre));
    let pips: String = places.map(|place| format!("M{place}h.01")).collect();
    let (side, opacity) = (SIZE - 1, if is_played { "" } else { " opacity=\".4\"" });
    let markup = format!(
        "<g class=\"die\"{opacity}>\
         <rect x=\".5\" y=\".5\" width=\"{side}\" height=\"{side}\" rx=\"3.5\" fill=\"{fill}\" stroke=\"{INK}\"/>\
         <path d=\"{pips}\" stroke=\"{pip}\" stroke-width=\"3.7\" stroke-linecap=\"round\"/></g>\n"
    );
    Block { markup, width: SIZE, height: SIZE }
}

/// A band behind each run of highlighted points, and each highlighted bar or tray.
fn bands(scene: &Tables) -> String {
    let lit = &scene.overlay.highlights;
    let lane = |site: &Site| site.place().map(|(place, side)| Lane::of(place, side));
    let points: Vec<_> = Point::all().filter(|&point| lit.contains(&Site::Point(point))).collect();
    let runs =
        points.chunk_by(|point, next| point.number() + 1 == next.number() && point.number() != 12);
    let runs = runs.map(|run| [run[0], run[run.len() - 1]].map(Site::Point));
    let edges = lit.iter().filter(|site| !matches!(site, Site::Point(_))).map(|&site| [site; 2]);
    runs.chain(edges).filter_map(|[one, other]| Some(band(lane(&one)?, lane(&other)?))).collect()
}

fn band(one: Lane, other: Lane) -> String {
    let left = one.x.min(other.x) - POINT / 2 + 1;
    let width = (one.x - other.x).abs() + POINT - 2;
    let (top, height) = (one.at(0).1.min(one.at(PILE + 3).1), PILE + 3);
    format!(
        "<rect class=\"highlight\" x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"4\" {GLOW}/>\n"
    )
}

/// The author's own arrows, which lie over the men.
fn authors_arrows(scene: &Tables) -> String {
    let arrows = &scene.overlay.arrows;
    let owner = |ends: &[Site; 2]| ends.iter().find_map(|site| site.owner());
    // Arrows fan out only among those of one side, so the others join the first that has any.
    let first = arrows.iter().find_map(owner).unwrap_or(Side::Red);
    let drawn = |side| -> String {
        let own = arrows.iter().filter(|ends| owner(ends).unwrap_or(first) == side);
        let ways: Vec<_> =
            own.filter_map(|[from, to]| Some([from.place()?.0, to.place()?.0])).collect();
        let traces = Traces::along(scene, side, ways.clone()).aloof();
        ways.into_iter().map(|way| shapes::authors_arrow(traces.curve(way))).collect()
    };
    Side::BOTH.map(drawn).concat()
}

/// A pile that stands this far above all that an arrow passes is met from the side.
const CLIFF: i32 = 45;

/// The places that a man goes from and to. Men who go the same way share an arrow.
type Way = [Place; 2];

/// What a turn leaves on the board: hits, outlines of men, and arrows.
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

    /// The traces of ways that no man has taken, which have only their curves.
    pub(super) const fn along(scene: &'a Tables, side: Side, ways: Vec<Way>) -> Self {
        Self { scene, side, ways, floor: 0 }
    }

    /// Has arrows leave room for a man on an empty point, which keeps them clear of its neighbours.
    fn aloof(self) -> Self {
        Self { floor: depth_of(1), ..self }
    }

    /// The hits, and the places that men have left or passed. They lie under the men.
    pub(super) fn marks(&self) -> String {
        let hits = self.scene.moves.iter().filter(|step| step.hit);
        let bursts = hits.map(|step| burst(self.lane(step.to).man(0), RADIUS));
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

    /// The curve from the top of one pile to the top of another, around those between them.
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

    /// The curve from the side of the top man of a tall pile, down to `foot`.
    fn slide(&self, pile: Place, foot: Xy) -> [Xy; 4] {
        let lane = self.lane(pile);
        let man = lane.at(self.top(pile) - RADIUS as i32);
        let span = foot.0 - man.0;
        let Xy(_, shoulder) = lane.at(self.top(pile) - 20 + span.abs() as i32 / 5);
        let out = Xy(man.0 + span * 0.75, shoulder);
        [man.towards(out, RADIUS + 0.5), out, Xy(foot.0, shoulder), foot]
    }
}
