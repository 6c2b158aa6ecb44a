//! Holds the canonical lines' parsers to the general ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::notation::parse::link::Links;
use crate::notation::parse::{fast, jumps};
use crate::notation::{Node, Waypoint};

const NEARLY_ANGLICORUM: &str = "(([0-9]{1,5}\\. )?(Red   |Red |White )?[0-7]{3}: \
    (pass|((bar|[0-9]{1,2})(/(off|[0-9]{1,2})\\*?){1,2}(\\([23]\\))? ){0,2}[0-9]{1,2}/[0-9]{1,2})\n\
    (1/2\n|\\(or |\\)|\\.|\\{\\}|\n){0,1}){1,4}";
const NEARLY_SOLITAIRE: &str =
    "(([0-9]{1,2}\\. )?[a-g][1-7](-[a-g][1-7]){1,3}\n(\\(or |\\)|\\.|\n){0,1}){1,4}";

fn by_tokens(text: &str, game: Game) -> Body {
    let mut body = Body::default();
    // A reader that notes where each stop stands takes one token at a time.
    Reader { stop_spans: Some(Vec::new()), ..Reader::new(text, 0, game, &mut body) }.read(text);
    body
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn canonical_lines_give_the_nodes_that_the_general_parsers_give(
        (game, mut text) in prop_oneof![
            (Just(Game::Anglicorum), NEARLY_ANGLICORUM),
            (Just(Game::Solitaire), NEARLY_SOLITAIRE),
        ],
        slip in proptest::option::of((any::<prop::sample::Index>(), "[0-9a-h/*() .:\n!{-]?| \n")),
    ) {
        if let Some((at, new)) = slip {
            let at = at.index(text.len());
            text.replace_range(at..=at, &new);
        }
        let text = text.trim_start();
        let (mut turns_read, mut stops_read) = (Vec::new(), Vec::new());
        let mut visit = |turn: TurnNode, stops: &[Waypoint]| {
            let own = Span::new(stops_read.len(), stops_read.len() + stops.len());
            turns_read.push(Node::Turn(TurnNode { stops: own, ..turn }));
            stops_read.extend_from_slice(stops);
            Some(())
        };
        let end = match game {
            Game::Anglicorum => fast::each_turn(text, 0, &mut visit),
            Game::Solitaire => jumps::each_turn(text, (0, true), &mut Links::new(game), visit),
        };
        let general = by_tokens(&text[..end], game);
        prop_assert_eq!(general.errors, []);
        prop_assert_eq!((turns_read, stops_read), (general.nodes, general.stops));
    }
}

#[test]
fn whole_jumps_give_the_nodes_that_tokens_give() {
    const PIECES: [&str; 24] = [
        "d2 → d4 → d6 ",
        "d2 over d3 to d4\n",
        "e-x a-b ",
        "to ",
        "1. d2-d4\n",
        "12) 5-17 \n",
        "de e à x, ",
        "3. D2 → d4\n",
        "d2-d4",
        "1-3",
        "\n",
        "\n",
        " ",
        ", ",
        "!",
        " {}",
        ".",
        "-d6",
        "(or ",
        "(3. ",
        ")",
        "2) ",
        "?",
        "d",
    ];
    let mut rng = fastrand::Rng::with_seed(1330);
    for _ in 0..5000 {
        let text: String = (0..rng.u8(1..8)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect();
        let text = text.trim_start();
        let (mut whole, by_tokens) = (Body::default(), by_tokens(text, Game::Solitaire));
        turns(text, 0, Game::Solitaire, &mut whole);
        assert_eq!(whole.errors, by_tokens.errors, "{text}");
        assert_eq!((whole.nodes, whole.stops), (by_tokens.nodes, by_tokens.stops), "{text}");
    }
}

#[test]
fn a_head_that_fits_a_stencil_reads_as_it_does_without() {
    const HEADS: [&str; 7] = [
        "12. Red   665:",
        "3) Blanc 6-5-4 :",
        "White 6 5 4:",
        "65:",
        "6–6–5:",
        "1. rouge\u{a0}6, 6, 5\u{202f}:",
        "7. 665:",
    ];
    let first_head = |text: &str| {
        let mut body = Body::default();
        let mut reader = Reader::new(text, 0, Game::Anglicorum, &mut body);
        let (rest, ()) = reader.new_head(text, true).ok()?;
        Some((rest.len(), *reader.turn()?, reader.stencils[0].take()))
    };
    let mut rng = fastrand::Rng::with_seed(1330);
    for head in HEADS {
        let model = format!("{head} 1/7 {{room enough for any stencil}}");
        let stencil = first_head(&model).and_then(|(.., stencil)| stencil).expect(head);
        let mut fitted = 0;
        for _ in 0..1000 {
            let mut text = model.clone();
            let at = text.floor_char_boundary(rng.usize(..head.len()));
            let slip = ["", "0", "3", "9", "12", " ", ":", "/", "?", "-", "e"][rng.usize(..11)];
            text.replace_range(at..text.ceil_char_boundary(at + 1), slip);
            if let Some((rest, turn)) = stencil.read(&text, true) {
                let parsed = first_head(&text).map(|(rest, turn, _)| (rest, turn));
                assert_eq!(Some((rest.len(), turn)), parsed, "{text}");
                fitted += 1;
            }
        }
        assert!(fitted > 10, "{head}");
    }
}
