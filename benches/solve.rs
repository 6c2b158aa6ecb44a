//! Times `lympold solve` as a user runs it, start-up included: `cargo bench --bench solve`.
//!
//! Name `solve`, `shortest`, `count` or `review` after `--` to run only that part. CPU time and
//! peak memory come from Linux's `/proc`, and show as `-` elsewhere.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;

const NAMED: [&str; 4] = ["croix", "octogone", "triolet", "lecteur"];
const FRENCH_VACANCIES: [&str; 3] = ["c1", "d2", "d3"];
const FRENCH_FINISHES: [&str; 3] = ["e1 b4 e4 e7", "d3 d6 a3", "d2 d5 a5"];
const GAMES_FOR_EACH_VACANCY: usize = 100;
const SOLVE_RUNS: usize = 25;
const COUNT_RUNS: usize = 5;

fn start(args: &[&str], input: &str) -> Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_lympold"));
    program.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = program.spawn().expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads its input");
    child
}

fn output(child: Child) -> String {
    String::from_utf8(child.wait_with_output().expect("the program ends").stdout).expect("UTF-8")
}

fn answer(child: Child) -> Value {
    serde_json::from_str(&output(child)).expect("an answer in JSON")
}

fn timed_solve(args: &[&str], record: &str) -> (Duration, Value) {
    let started = Instant::now();
    let answer = answer(start(&[&["solve", "-", "--json"], args].concat(), record));
    (started.elapsed(), answer)
}

/// The CPU time of all the children that have ended.
fn children_cpu() -> Option<Duration> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2);
    let hundredths: Option<u64> = fields.map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths?))
}

/// The most memory that a running child has held so far.
fn peak_bytes(child: &Child) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(1024 * kibibytes.parse::<u64>().ok()?)
}

/// Prints the median and the longest of the times that `work` gives, and the mean CPU time of
/// the `runs` that it makes.
fn report(name: &str, runs: usize, work: impl FnOnce() -> (Vec<Duration>, String)) {
    let before = children_cpu();
    let (mut times, remark) = work();
    let cpu = children_cpu().zip(before).map(|(after, before)| (after - before) / runs as u32);
    let cpu = cpu.map_or("-".to_owned(), |cpu| format!("{cpu:.1?}"));
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name:30} median {median:>7.1?}  longest {longest:>7.1?}  CPU {cpu:>7}  {remark}");
}

/// The time of each record is the median of its runs.
fn solve(name: &str, records: &[String], verdict: &str) {
    let median = |record: &String| {
        let mut runs: [_; SOLVE_RUNS] = std::array::from_fn(|_| timed_solve(&[], record));
        assert!(runs.iter().all(|(_, answer)| answer["verdict"] == verdict), "{record}");
        runs.sort_by_key(|(time, _)| *time);
        runs[SOLVE_RUNS / 2].0
    };
    report(name, SOLVE_RUNS * records.len(), || {
        (records.iter().map(median).collect(), String::new())
    });
}

/// Every vacancy and last hole that go together: the ten problems in all their orientations.
fn french_problems() -> Vec<String> {
    let holes = || lympold::solitaire::Board::French.holes();
    let problems = holes().flat_map(|vacancy| {
        holes().map(move |last| format!("[Start \"all but {vacancy}\"]\n[Goal \"{last}\"]"))
    });
    // With no time to search, only those that the position class refuses are answered.
    problems.filter(|record| timed_solve(&["--time", "0"], record).1["proof"].is_null()).collect()
}

/// The time, the peak memory and the answer of one run.
fn watched(args: &[&str], record: &str) -> (Duration, Option<u64>, Value) {
    let (started, mut peak) = (Instant::now(), None);
    let mut child = start(args, record);
    while child.try_wait().expect("a child").is_none() {
        peak = peak.max(peak_bytes(&child));
        thread::sleep(Duration::from_millis(2));
    }
    (started.elapsed(), peak, answer(child))
}

fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("-".to_owned(), |bytes| format!("{:.0} MB", bytes as f64 / 1e6))
}

fn count(name: &str, record: &str, args: &[&str], runs: usize) {
    report(name, runs, || {
        let args = [&["solve", "-", "--json", "--count"], args].concat();
        let (mut times, mut peak, mut solutions) = (Vec::new(), None, Value::Null);
        for _ in 0..runs {
            let (time, bytes, mut answer) = watched(&args, record);
            times.push(time);
            peak = peak.max(bytes);
            solutions = answer["solutions"].take();
        }
        (times, format!("{:>7}  {solutions}", megabytes(peak)))
    });
}

/// Runs `--shortest` once on each record.
fn shortest(name: &str, records: &[String], args: &[&str]) {
    report(name, records.len(), || {
        let args = [&["solve", "-", "--json", "--shortest"], args].concat();
        let (mut times, mut peak, mut found) = (Vec::new(), None, BTreeMap::new());
        for record in records {
            let (time, bytes, answer) = watched(&args, record);
            times.push(time);
            peak = peak.max(bytes);
            let outcome = format!("{} moves, at least {}", answer["moves"], answer["at_least"]);
            *found.entry(outcome).or_insert(0) += 1;
        }
        (times, format!("{:>7}  {found:?}", megabytes(peak)))
    });
}

fn review() {
    let games = FRENCH_VACANCIES.iter().flat_map(|vacancy| {
        let (count, tag) = (GAMES_FOR_EACH_VACANCY.to_string(), format!("Start=all but {vacancy}"));
        let args = ["generate", "--game", "solitaire", "--count", &count, "--tag", &tag];
        let text = output(start(&args, ""));
        text.split("[Game").skip(1).map(|rest| format!("[Game{rest}")).collect::<Vec<_>>()
    });
    let games: Vec<_> = games.collect();
    report("review random French games", games.len(), || {
        let (times, answers): (_, Vec<_>) =
            games.iter().map(|game| timed_solve(&["--review"], game)).unzip();
        let exact = answers.iter().filter(|answer| answer.get("lost_at").is_some()).count();
        (times, format!("exact for {exact} of {}", games.len()))
    });
}

fn main() {
    let args: Vec<_> = env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    let is_wanted = |part: &str| {
        args.iter().any(|arg| arg == "--bench")
            && (args.len() == 1 || args.iter().any(|arg| arg == part))
    };
    let named = |name: &str| format!("[Problem \"{name}\"]");
    if is_wanted("solve") {
        NAMED.iter().for_each(|name| solve(&format!("solve {name}"), &[named(name)], "solved"));
        let french = french_problems();
        solve(&format!("solve {} French problems", french.len()), &french, "solved");
        solve("refuse the French centre", &["[Start \"all but d4\"]".to_owned()], "impossible");
    }
    let central = "[Board \"english\"]\n[Start \"all but d4\"]\n[Goal \"d4\"]";
    if is_wanted("shortest") {
        shortest("shortest English central", &vec![central.to_owned(); 3], &[]);
        for name in NAMED {
            shortest(&format!("shortest {name}"), &vec![named(name); 3], &[]);
        }
        for (vacancy, finishes) in FRENCH_VACANCIES.into_iter().zip(FRENCH_FINISHES) {
            let problem = |last| format!("[Start \"all but {vacancy}\"]\n[Goal \"{last}\"]");
            let problems: Vec<_> = finishes.split(' ').map(problem).collect();
            shortest(&format!("shortest from {vacancy}"), &problems, &[]);
            let any_hole = [format!("[Start \"all but {vacancy}\"]")];
            shortest("the same, to any hole", &any_hole, &[]);
        }
        shortest("shortest, all orientations", &french_problems(), &["--memory", "64"]);
    }
    if is_wanted("count") {
        count("count English central", central, &[], COUNT_RUNS);
        count("the same, --jobs 1", central, &["--jobs", "1"], COUNT_RUNS);
        count("count triolet", &named("triolet"), &[], COUNT_RUNS);
        count("count lecteur", &named("lecteur"), &[], COUNT_RUNS);
        count("count octogone", &named("octogone"), &[], 1);
        let ordinary = "[Start \"all but c1\"]";
        count("count c1, --memory 100", ordinary, &["--memory", "100"], 1);
        count("count c1, --time 1", ordinary, &["--time", "1"], 1);
    }
    if is_wanted("review") {
        review();
    }
}
