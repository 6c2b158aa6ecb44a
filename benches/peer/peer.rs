//! `peer generate BYTES` writes random legal chess games; `peer check FILE` replays them.
//! The latter prints how many moves there were.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

/// About the length of a real game, so that tags weigh as they do in real files.
const LONGEST_GAME: usize = 80;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["generate", bytes] => generate(bytes.parse()?),
        ["check", path] => check(path),
        _ => Err("usage: peer generate BYTES | peer check FILE".into()),
    }
}

fn generate(bytes: usize) -> Result<(), Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut output = BufWriter::new(io::stdout().lock());
    let mut written = 0;
    while written < bytes {
        let mut game = String::from("[Event \"Random\"]\n[Result \"*\"]\n\n");
        let mut position = Chess::default();
        for ply in 0..LONGEST_GAME {
            let Some(chosen) = random.choice(position.legal_moves()) else { break };
            if ply % 2 == 0 {
                game += &format!("{}. ", ply / 2 + 1);
            }
            game += &format!("{} ", SanPlus::from_move_and_play_unchecked(&mut position, chosen));
        }
        game += "*\n\n";
        output.write_all(game.as_bytes())?;
        written += game.len();
    }
    Ok(output.flush()?)
}

fn check(path: &str) -> Result<(), Box<dyn Error>> {
    let mut reader = Reader::new(File::open(path)?);
    let mut referee = Referee { moves: 0 };
    while let Some(is_legal) = reader.read_game(&mut referee)? {
        if !is_legal {
            return Err("a game is not legal".into());
        }
    }
    println!("{}", referee.moves);
    Ok(())
}

struct Referee {
    moves: u64,
}

impl Visitor for Referee {
    type Tags = ();
    type Movetext = Chess;
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<bool> {
        let Ok(legal) = written.san.to_move(position) else { return ControlFlow::Break(false) };
        position.play_unchecked(legal);
        self.moves += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) -> bool {
        true
    }
}
