//! Writes a game as some author might.

use std::ops::Range;

use fastrand::Rng;

use super::games::{Played, Square, between};

/// Stands round the one hole that is to be spoilt.
const MARK: char = '\u{1}';

#[derive(Clone, Copy, Debug)]
enum Names {
    Squares(&'static str),
    Counted(usize),
    Grid(i32),
    Digits(i32),
    /// What stands before, between and after the two, the first number, and whether columns come first.
    Pairs([&'static str; 3], i32, bool),
    Mirrored,
    Alphabet,
}

#[derive(Clone, Copy, Debug)]
enum Parts {
    /// What stands before a move, and between its holes.
    Ends(&'static str, &'static str),
    Middle([&'static str; 3]),
    LandingFirst(&'static str),
    Direction(&'static str, [&'static str; 4]),
}

#[derive(Clone, Debug)]
pub struct Style {
    names: Names,
    parts: Parts,
    has_chains: bool,
    /// What stands before and after a move. `#` counts up, as `$`, `~` and `^` do in Roman
    /// numerals, words and letters. `%` counts pegs and `@` is the time.
    frame: (&'static str, &'static str),
    separator: &'static str,
    width: usize,
    margin: &'static str,
    heading: &'static str,
    closing: &'static str,
    /// A peg, a hole and a square off the board, if there is a board after each move.
    signs: Option<[&'static str; 3]>,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Style {
    pub fn random(rng: &mut Rng) -> Self {
        let brackets = [
            ["(", ", ", ")"],
            ["[", ",", "]"],
            ["", ",", ""],
            ["row ", " col ", ""],
            ["x=", " y=", ""],
            ["r", "c", ""],
            ["{\"r\": ", ", \"c\": ", "}"],
        ];
        let pairs =
            |rng: &mut Rng| Names::Pairs(pick(rng, &brackets), pick(rng, &[0, 1, -3]), rng.bool());
        let names = [
            Names::Squares(pick(rng, &["abcdefg", "ABCDEFG"])),
            Names::Counted(rng.usize(..2)),
            Names::Grid(rng.i32(0..2)),
            Names::Digits(rng.i32(0..2)),
            pairs(rng),
            pairs(rng),
            pick(rng, &[Names::Mirrored, Names::Alphabet]),
        ];
        let ends = [
            ("", " -> "),
            ("", ">"),
            ("", " "),
            ("", " : "),
            ("from ", " to "),
            ("von ", " nach "),
            ("de ", " vers "),
            ("peg at ", " lands on "),
            ("с ", " на "),
            ("", " ⇒ "),
            ("", "-"),
        ];
        let middles = [
            ["", " over ", " into "],
            ["", " ", " "],
            ["da ", " sopra ", " verso "],
            ["", " / ", " / "],
        ];
        let ways = [
            ["up", "down", "left", "right"],
            ["haut", "bas", "gauche", "droite"],
            ["↑", "↓", "←", "→"],
            ["fel", "lefelé", "balra", "jobbra"],
        ];
        let [(before, link), other] = [pick(rng, &ends), pick(rng, &ends)];
        let parts = [
            Parts::Ends(before, link),
            Parts::Ends(other.0, other.1),
            Parts::Ends(before, link),
            Parts::Middle(pick(rng, &middles)),
            Parts::LandingFirst(pick(rng, &[" <- ", " from "])),
            Parts::Direction(pick(rng, &[" ", " goes ", ": "]), pick(rng, &ways)),
        ];
        let frames = [
            ("", ""),
            ("", ""),
            ("#. ", ""),
            ("#) ", ""),
            ("Move #: ", ""),
            ("Zug # ", "."),
            ("* ", ""),
            ("", " (% pegs remain)"),
            ("[@] INFO ", ""),
            ("@ ", ""),
            ("", "   // move #"),
            ("jump(", ")"),
            ("| # | ", " |"),
            ("<li>", "</li>"),
        ];
        let (parts, separator) =
            (pick(rng, &parts), pick(rng, &["\n", "\n", "\n", "; ", ", ", "\n\n"]));
        let signs =
            pick(rng, &[["o", ".", " "], ["X", "_", " "], ["1", "0", "2"], ["●", "○", "·"]]);
        Self {
            names: pick(rng, &names),
            parts,
            has_chains: matches!(parts, Parts::Ends(..)) && rng.bool(),
            frame: pick(rng, &frames),
            separator,
            width: if separator.contains('\n') {
                usize::MAX
            } else {
                pick(rng, &[40, 72, usize::MAX])
            },
            margin: pick(rng, &["", "", "", "  ", "> "]),
            heading: pick(
                rng,
                &[
                    "",
                    "Solution:\n",
                    "Problem 7, as solved in 1912\n\n",
                    "Searching...\nFound after 20278 nodes\n",
                ],
            ),
            closing: pick(
                rng,
                &["", "\nDone.", "\nThat is all # jumps.", "\n\n% pegs remain", "\nTime: 0.25 s"],
            ),
            signs: (separator.contains('\n') && rng.u8(..6) == 0).then_some(signs),
        }
    }

    /// The same with a line for each jump, which opens with `counter`.
    pub fn counted(self, counter: &'static str) -> Self {
        let (separator, width) = ("\n", usize::MAX);
        Self { frame: (counter, ""), separator, width, has_chains: false, signs: None, ..self }
    }

    /// The words of its heading and its closing line.
    pub fn remarks(&self) -> impl Iterator<Item = &'static str> {
        let words = [self.heading, self.closing]
            .into_iter()
            .flat_map(|it| it.split(|sign: char| !sign.is_alphabetic()));
        words.filter(|word| word.len() > 2)
    }

    pub fn has_lines(&self) -> bool {
        self.separator.contains('\n')
    }

    pub fn has_directions(&self) -> bool {
        matches!(self.parts, Parts::Direction(..))
    }

    pub fn name(&self, game: &Played, hole @ (row, column): Square) -> String {
        let rank = game.holes.iter().position(|&it| it == hole).unwrap();
        let letter = |letters: &str, at: usize| letters[at..=at].to_owned();
        match self.names {
            Names::Squares(columns) => format!("{}{}", letter(columns, column as usize), row + 1),
            Names::Counted(first) => (rank + first).to_string(),
            Names::Grid(first) => (7 * row + column + first).to_string(),
            Names::Digits(first) => format!("{}{}", row + first, column + first),
            Names::Pairs([open, comma, close], first, is_turned) => {
                let (one, other) = if is_turned { (column, row) } else { (row, column) };
                format!("{open}{}{comma}{}{close}", one + first, other + first)
            }
            Names::Mirrored => letter(
                "  abc   ydefz ghijklmnopxPONMLKJIHG ZFEDY   CBA  ",
                (7 * row + column) as usize,
            ),
            Names::Alphabet => letter("abcdefghijklmnopqrstuvwxyzABCDEFGHIJK", rank),
        }
    }

    pub fn write(&self, game: &Played) -> String {
        self.write_spoilt(game, (usize::MAX, false), "").0
    }

    /// The text with `misprint` for the first hole of one move or else its last, and where that stands.
    pub fn write_spoilt(
        &self,
        game: &Played,
        (spoilt, is_landing): (usize, bool),
        misprint: &str,
    ) -> (String, Range<usize>) {
        let (mut made, mut moves) = (0, Vec::new());
        let count = |text: &str, number: usize, made: usize| {
            let time = format!("10:{:02}:{:02}", made * 7 / 60, made * 7 % 60);
            text.replace('#', &number.to_string())
                .replace('$', &roman(number))
                .replace('~', &in_words(number))
                .replace('^', &char::from(b'a' + (number - 1) as u8 % 26).to_string())
                .replace('%', &game.pegs_after(made).len().to_string())
                .replace('@', &time)
        };
        for (index, chain) in self.moves(game).into_iter().enumerate() {
            let (from, to) = chain[0];
            let mut holes: Vec<_> = [from]
                .into_iter()
                .chain(chain.iter().map(|jump| jump.1))
                .map(|it| self.name(game, it))
                .collect();
            if index == spoilt {
                holes[if is_landing { chain.len() } else { 0 }] = format!("{MARK}{misprint}{MARK}");
            }
            let (first, second) = (&holes[0], &holes[1]);
            let jumps = match self.parts {
                Parts::Ends(before, link) => format!("{before}{}", holes.join(link)),
                Parts::Middle([before, over, into]) => {
                    format!(
                        "{before}{first}{over}{}{into}{second}",
                        self.name(game, between(from, to))
                    )
                }
                Parts::LandingFirst(link) => format!("{second}{link}{first}"),
                Parts::Direction(link, ways) => {
                    let way = [to.0 < from.0, to.0 > from.0, to.1 < from.1, true]
                        .iter()
                        .position(|&is| is);
                    format!("{first}{link}{}", ways[way.unwrap()])
                }
            };
            made += chain.len();
            let [before, after] =
                [self.frame.0, self.frame.1].map(|text| count(text, index + 1, made));
            moves.push(before + &jumps + &after + &self.board(game, made));
        }
        let body = wrapped(&moves.join(self.separator), self.width);
        let text = format!("{}{body}{}\n", self.heading, count(self.closing, made, made));
        let text: String = text.lines().flat_map(|line| [self.margin, line, "\n"]).collect();
        let place =
            text.find(MARK).zip(text.rfind(MARK)).map_or(0..0, |(start, end)| start..end - 1);
        (text.replace(MARK, ""), place)
    }

    pub fn moves<'a>(&self, game: &'a Played) -> Vec<&'a [(Square, Square)]> {
        game.jumps.chunk_by(|jump, next| self.has_chains && jump.1 == next.0).collect()
    }

    fn board(&self, game: &Played, made: usize) -> String {
        let Some([peg, hole, outside]) = self.signs else { return String::new() };
        let pegs = game.pegs_after(made);
        let sign = |at| {
            if pegs.contains(&at) {
                peg
            } else if game.holes.contains(&at) {
                hole
            } else {
                outside
            }
        };
        (0..7)
            .map(|row| {
                format!(
                    "\n{}",
                    (0..7).map(|column| sign((row, column))).collect::<Vec<_>>().join(" ")
                )
            })
            .collect()
    }
}

fn roman(number: usize) -> String {
    let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    "X".repeat(number / 10) + units[number % 10]
}

fn in_words(number: usize) -> String {
    let words = "one two three four five six seven eight nine ten eleven twelve thirteen \
                 fourteen fifteen sixteen seventeen eighteen nineteen";
    let small = |number: usize| words.split(' ').nth(number - 1).unwrap();
    match (number / 10, number % 10) {
        (0 | 1, _) => small(number).to_owned(),
        (tens, 0) => ["twenty", "thirty"][tens - 2].to_owned(),
        (tens, units) => format!("{}-{}", in_words(10 * tens), small(units)),
    }
}

fn wrapped(text: &str, width: usize) -> String {
    let (mut lines, mut column) = (String::new(), 0);
    for word in text.split(' ') {
        let is_full = column + word.len() > width;
        lines += if lines.is_empty() {
            ""
        } else if is_full {
            "\n"
        } else {
            " "
        };
        lines += word;
        column = if is_full { 0 } else { column + 1 } + word.len();
    }
    lines
}
