//! How often `repair` restores a game that has one random slip, and how long it takes:
//! `cargo bench --bench repair`. `docs/performance.md` has the method.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;
use lympold::{Record, Verdict};

const TRIALS: usize = 300;
const TURNS: usize = 60;

#[derive(Clone, Copy, Debug)]
enum Slip {
    WrongPlace,
    WrongDie,
    StepLeftOut,
}

fn main() {
    println!("game        slip         restored  median     slowest");
    for (game, slips) in [
        ("anglicorum", &[Slip::WrongPlace, Slip::WrongDie, Slip::StepLeftOut][..]),
        ("solitaire", &[Slip::WrongPlace, Slip::StepLeftOut]),
    ] {
        let games = games(game);
        for &slip in slips {
            let mut random = Rng::with_seed(1);
            let (mut restored, mut times) = (0, Vec::new());
            for (head, turns) in games.iter().take(TRIALS) {
                let (is_restored, time) = trial(head, turns, slip, &mut random);
                restored += usize::from(is_restored);
                times.push(time);
            }
            times.sort();
            let share = 100.0 * restored as f64 / times.len() as f64;
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            println!(
                "{game:11} {:12} {share:7.1}%  {median:9.1?}  {slowest:.1?}",
                format!("{slip:?}")
            );
        }
    }
}

/// The tags, without the result, and the unnumbered turns of random games.
fn games(game: &str) -> Vec<(String, Vec<String>)> {
    let text = program(&["generate", "--game", game, "--seed", "1", "--count", "1000"], "");
    let parts: Vec<_> = text.split("\n\n").collect();
    let games = parts.chunks(2).map(|game| {
        let tags =
            game[0].lines().filter(|tag| !tag.starts_with("[Result")).map(|tag| format!("{tag}\n"));
        let turns = game[1]
            .lines()
            .filter_map(|turn| turn.split_once(". "))
            .map(|(_, turn)| turn.to_owned());
        (tags.collect(), turns.take(TURNS).collect::<Vec<_>>())
    });
    games.filter(|(_, turns)| game == "solitaire" || turns.len() == TURNS).collect()
}

fn trial(head: &str, turns: &[String], slip: Slip, random: &mut Rng) -> (bool, Duration) {
    let text = |turns: &[String]| format!("{head}\n{}\n", turns.join("\n"));
    let check = |text: &str| text.parse::<Record>().expect("one record").check();
    let damaged = loop {
        let mut turns = turns.to_vec();
        let turn = random.usize(..turns.len());
        turns[turn] = damage(&turns[turn], slip, random);
        if check(&text(&turns)).verdict() == Verdict::Illegal {
            break text(&turns);
        }
    };
    let started = Instant::now();
    let repaired = program(&["repair", "-"], &damaged);
    let time = started.elapsed();
    let repaired = check(&repaired);
    (
        repaired.verdict() == Verdict::Legal
            && repaired.position() == check(&text(turns)).position(),
        time,
    )
}

fn damage(turn: &str, slip: Slip, random: &mut Rng) -> String {
    let Some((head, play)) = turn.split_once(": ") else { return damage_jumps(turn, slip, random) };
    let (mut head, mut steps) =
        (head.to_owned(), play.split(' ').map(str::to_owned).collect::<Vec<_>>());
    let step = random.usize(..steps.len());
    match slip {
        Slip::WrongDie => {
            let die = head.len() - random.usize(1..=3);
            head.replace_range(die..=die, &random.u8(1..=6).to_string());
        }
        Slip::StepLeftOut => drop(steps.remove(step)),
        Slip::WrongPlace => {
            let mut places: Vec<_> = steps[step].split('/').map(str::to_owned).collect();
            let place = random.usize(..places.len());
            let marks = places[place].trim_start_matches(char::is_alphanumeric);
            places[place] = format!("{}{marks}", random.u8(1..=24));
            steps[step] = places.join("/");
        }
    }
    format!("{head}: {}", if steps.is_empty() { "pass".to_owned() } else { steps.join(" ") })
}

fn damage_jumps(chain: &str, slip: Slip, random: &mut Rng) -> String {
    let mut holes: Vec<_> = chain.split('-').map(str::to_owned).collect();
    let hole = random.usize(..holes.len());
    match slip {
        Slip::StepLeftOut => holes.clear(),
        _ => holes[hole] = format!("{}{}", random.char('a'..='g'), random.u8(1..=7)),
    }
    holes.join("-")
}

fn program(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lympold"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().expect("the program");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("a short record");
    String::from_utf8(child.wait_with_output().expect("its output").stdout).expect("text")
}
