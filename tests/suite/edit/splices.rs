//! A command changes only its own text, and writes as the record does.

use lympold::anglicorum::Side;
use lympold::{Address, Code, Command, Editor, Frame, Reader, Record, Severity, playout};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::program::{run, run_in};
use crate::strategies::seeded;

fn play(turns: &str) -> Command {
    Command::Play(turns.into())
}

fn caption(text: &str) -> Command {
    Command::Caption(Some(text.into()))
}

fn comment(text: &str) -> Command {
    Command::Comment(text.into())
}

fn tag(name: &str, value: &str) -> Command {
    Command::Tag(name.into(), value.into())
}

/// Each row is a record in which `‹…›` is what the command takes out and `«…»` what it puts in.
#[track_caller]
fn assert_splices<const N: usize>(rows: [(&str, Command, &str); N]) {
    let without = |row: &str, [open, close]: [char; 2]| {
        let kept = row.split(open).map(|part| part.rsplit(close).next().unwrap());
        kept.collect::<String>().replace(['‹', '›', '«', '»'], "")
    };
    let mut wrong = Vec::new();
    for (address, command, row) in rows {
        let (before, after) = (without(row, ['«', '»']), without(row, ['‹', '›']));
        let mut editor = Editor::new(before.parse().unwrap());
        let done = editor.run(&address.parse().unwrap(), &command);
        if editor.text() != after {
            wrong.push(format!(
                "{command:?} on {row:?}\n gave {:?} {:?}",
                editor.text(),
                done.err()
            ));
        }
        editor.undo();
        assert_eq!(editor.text(), before);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const HISTORIAN: &str = "\
Partie du manuscrit, folio 158
[Jeu « jeu anglais »]  [Titre: Une ouverture]

1. Rouge 6-6-5 : a-g-m, a-g ;   Blanc 6-6-1 : &-s-mx, &-z   # le coup 2 répond à celui-ci
2. Rouge 4-2-1 : barre-d, g-i-k ! etc.";

#[test]
fn a_caption_on_a_french_record_is_all_that_changes() {
    let mut editor = Editor::new(HISTORIAN.parse().unwrap());
    let done = editor.run(&Address::of_turn(2), &caption("La prise")).unwrap();
    let expected = HISTORIAN.replace("&-z", "&-z {diagramme: La prise}");
    assert_eq!((editor.text(), done.edits.len()), (&expected[..], 1));

    let folder = tempfile::tempdir().unwrap();
    let (file, typed) = (folder.path().join("partie.lym"), HISTORIAN.replace('\n', "\r\n"));
    std::fs::write(&file, &typed).unwrap();
    run_in(folder.path(), "record partie.lym", "");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), typed);
    run_in(folder.path(), "record partie.lym", "diagramme Fin\n321: &/s\n");
    let added = "! {diagramme: Fin} ;   Blanc 3-2-1 : &-s etc.";
    assert_eq!(std::fs::read_to_string(&file).unwrap(), typed.replace("! etc.", added));
}

#[test]
fn a_new_turn_is_written_as_its_neighbours_are() {
    let (second, third) = (|| play("2. White 661: 24/11"), || play("111: 1/4"));
    assert_splices([
        ("turn-1", second(), "665: 1/18«\n661: 24/11\n»"),
        ("turn-1", second(), "1. Red   665: 1/18\n«2. White 661: 24/11\n»"),
        ("turn-1", second(), "#1 rouge 6,6,5 de 1 à 18\n«#2 blanc 6,6,1 de 24 à 11\n»"),
        ("turn-1", second(), "12) 665: 1->18  \n«13) 661: 24->11\n»"),
        ("turn-2", third(), "1. 665: 1/18   661: 24/11\n«2. 111: 1/4\n»"),
        ("turn-2", third(), "1. 665: 1/18\n1... 661: 24/11\n«2. 111: 1/4\n»"),
        ("turn-2", third(), "665: 1/18, 661: 24/11«, 111: 1/4».\n"),
        ("turn-2", third(), "665: 1/18, 661: 24/11 # far\n«111: 1/4\n»"),
        ("turn-2", third(), "665: 1/18 661: 24/11 ; a long way«\n111: 1/4\n»"),
        ("turn-2", third(), "665: 1/18 661: (24/11)« 111: 1/4» 1-0"),
        ("turn-1", second(), "6-6-5 :\n  1/18\n«6-6-1 : 24/11\n»"),
        ("turn-1", second(), "[Dice two-and-six]\n6-5: 1/18\n«6-1: 24/11\n»"),
        ("turn-1", play("61: 24/11"), "[Dice two-and-six]\n656: 1/18\n«616: 24/11\n»"),
        ("turn-1", play("661: &/l"), "1. RED 665: A/S\n«2. WHITE 661: &/L\n»"),
        ("turn-2", play("421: bar/d g/k"), "665: A/G/M A/G\n661: &/MX &/Z\n«421: BAR/D G/K\n»"),
        ("turn-1", play("f3-d3"), "D2-D4\n«F3-D3\n»"),
        ("turn-1", play("Y-E"), "[Holes letters] [Start all but x]\nE-x\n«Y-E\n»"),
        ("turn-2", play("b4-d4"), "1: d2 → d4\n2: d5 → d3\n«3: b4 → d4\n»"),
        (
            "turn-0",
            play("111: pass"),
            "[Départ \"rouge barre 1(14); blanc 24(15)\"]«\n\n1. Rouge 111: passe\n»",
        ),
        (
            "turn-1",
            play("111: 24/21"),
            "Rouge 665: 1-18\nBlanc 661: 24-11\n«   (ou 2. Blanc 111: 24-21)\n»",
        ),
        (
            "turn-1",
            play("111: 24/21"),
            "1. 665: 1/18 661: 24/11« (or 1... 111: 24/21)» 2. 111: 1/4",
        ),
    ]);
}

#[test]
fn a_comment_goes_beside_its_step_and_leaves_no_trace() {
    assert_splices([
        ("turn-1", caption("x"), "665: 1/18« {diagram: x}» # far\n661: 24/11"),
        ("turn-1", caption("x"), "665: 1/18?« {diagram: x}», 661: 24/11"),
        ("turn-1", caption("y"), "665: 1/18 { Diagramme : ‹x›«y»}"),
        ("turn-1", Command::Caption(None), "665: 1/18\n‹  {diagram}\n›661: 24/11"),
        ("turn-1", comment("!\nnear"), "665: 1/18! # ‹far›«near»\n"),
        ("turn-1", comment("far\nnear"), "665: 1/18 // far\n«{near}\n»"),
        ("turn-1", comment("x"), "665: 1/18‹!›« {x}» 661: 24/11"),
        ("turn-1", caption("x"), "665: 1/18 ??\n«{diagram: x}\n»661: 24/11"),
        ("turn-1", comment(""), "665: 1/18‹ {far} {away}› 661: 24/11"),
        ("turn-1", comment("diagram: a"), "665: 1/18« # diagram: a\n» 661: 24/11"),
        ("turn-0", comment("x"), "[Game anglicorum] «{x} »665: 1/18"),
        ("turn-0", comment("a\nb"), "[Game anglicorum] ‹# x›«\n{a\nb}»\n665: 1/18"),
        ("turn-0", comment("x"), "[Game \"anglicorum\"]\n«\n{x}\n»"),
        ("variation-1a-turn-0", comment("x"), "1. d2-d4 («or {x} »1. b4-d4)"),
        ("turn-1", Command::Arrows("1/7".into()), "Rouge 665: 1/18« {flèche: 1/7}»"),
        ("turn-2", caption("x"), "1. 665: 1/18\n5. 661: 24/1« {diagram: x}»"),
    ]);
}

#[test]
fn a_tag_keeps_its_name_its_quotes_and_its_place() {
    assert_splices([
        ("turn-0", tag("Title", "Deux"), "[Titre “‹Une›«Deux»”] [Jeu solitaire]\nd2-d4"),
        ("turn-0", tag("BearOff", "farthest"), "[Sortie: ‹libre›«plus éloigné»]\n665: 1/18"),
        ("turn-0", tag("Title", "a]"), "[Title ‹x›«\"a]\"»]\nd2-d4"),
        ("turn-0", tag("Red", "Zoé"), "[Jeu \"jeu anglais\"]\n«[Rouge \"Zoé\"]\n»\n665: 1/18"),
        ("turn-0", tag("Red", "Zoé"), "[Game anglicorum]« [Red \"Zoé\"]» 665: 1/18"),
        ("turn-0", tag("Title", ""), "[Game solitaire]‹ [Title x]›\nd2-d4"),
        (
            "turn-0",
            tag("Points", "letters"),
            "«[Points \"letters\"]\n»665 : ‹1›«a» à ‹18›«s» {arrow: ‹1/7›«a/g»} # 18",
        ),
        ("turn-0", play("c4-e4"), "[Départ \"c4 d4\"]\n«[Résultat \"gagnée\"]\n»{x}\n«1. c4-e4\n»"),
        (
            "turn-1",
            Command::Resign(None),
            "[Result \"‹unfinished›«red by resignation»\"]\n665: 1/18",
        ),
    ]);
}

#[test]
fn a_tag_is_added_only_to_keep_what_was_inferred() {
    assert_splices([
        ("turn-2", Command::Cut, "d2-d4‹, d5-d3›"),
        ("turn-1", Command::Cut, "‹665: 1/18›«[Game \"anglicorum\"]\n»"),
        ("turn-1", Command::Cut, "[Game \"anglicorum\"]\n‹White 665: 24/7›«[First \"white\"]»\n"),
        ("turn-1", Command::Cut, "[Game \"solitaire\"]\n‹d2-d4›«[Start \"all but d4\"]»\n"),
        ("turn-1", Command::TakeBack, "[Game \"solitaire\"]\n‹\nd2-d4\n›"),
        (
            "turn-7",
            Command::Cut,
            "«[Problem \"croix\"]\n»d5-d7 d3-d5 f4-d4-d6 d7-d5 b4-d4 d5-d3‹ d2-d4›",
        ),
    ]);
}

#[test]
fn turns_that_move_keep_their_spelling() {
    assert_splices([
        ("turn-1", play("665: 1/7/18"), "6-6-5 : 1 - 7 - ‹19›«18» {slip}"),
        ("turn-2", Command::Cut, "(d2-d4‹, d5-d3›)"),
        (
            "variation-1a-turn-1",
            Command::Promote,
            "‹665: 1 to 18? # far\n  (or 665: 1-13, 1-6)\n661: 24/11›\
             «665: 1-13, 1-6\n   (or 1. Red 665: 1 to 18? # far\n       661: 24/11)»",
        ),
    ]);
}

#[test]
fn an_import_takes_a_fix_but_must_be_tidied_for_anything_else() {
    let pasted = "[Start \"all but d4\"]\nMove 1: (1, 3) -> (3, 3)\nMove 2: (4, 3) -> (2, 3)\n";
    let (mut editor, end) = (Editor::new(pasted.parse().unwrap()), Address::of_turn(2));
    for command in [caption("x"), play("b4-d4"), tag("Title", "x"), Command::Cut] {
        assert!(editor.run(&end, &command).unwrap_err().to_string().contains("lympold fmt"));
    }
    editor.run(&end, &Command::Fix(lympold::TextEdit::new(0..0, "[Title x]\n"))).unwrap();
    assert!(editor.is_import() && editor.text().ends_with(pasted));
    editor.run(&end, &Command::Tidy).unwrap();
    editor.play("b4-d4", None).unwrap();
    assert!(editor.text().ends_with("2. d5-d3\n3. b4-d4\n"));
}

#[test]
fn a_change_of_the_turns_drops_what_it_makes_false() {
    let game = "{Mine.}\n665: 1/7/12 1/7\n661: 24/11 {Mine too.}\n421: 1/8\n";
    let analysed = run("analyse -", game).out;
    assert!(analysed.contains("(or ") && analysed.len() > 2 * game.len(), "{analysed}");
    let mut editor = Editor::new(analysed.parse().unwrap());
    editor.run(&Address::of_turn(3), &caption("x")).unwrap();
    assert!(editor.text().len() > analysed.len());
    while editor.run(&Address::of_turn(0), &Command::TakeBack).is_ok() {
        let frames = editor.replay().unwrap().frames();
        assert!(frames[0].comments().eq(["Mine."]), "{}", editor.text());
    }

    let counted = run("solve --count -", "[Problem \"croix\"]\nd5-d7 d3-d5\n").out;
    let mut editor = Editor::new(counted.parse().unwrap());
    editor.run(&Address::of_turn(0), &Command::TakeBack).unwrap();
    assert!(counted.contains('#') && !editor.text().contains('#'), "{}", editor.text());
}

/// One person's way of writing a record.
#[derive(Clone, Debug)]
struct Spelling {
    is_solitaire: bool,
    is_french: bool,
    has_tags: bool,
    /// What stands before and after a turn's number.
    number: Option<(&'static str, &'static str)>,
    is_by_pairs: bool,
    names_sides: bool,
    dice: (&'static str, &'static str),
    link: &'static str,
    between_steps: &'static str,
    gap: &'static str,
}

fn spelling() -> impl Strategy<Value = Spelling> {
    let number = prop::option::of(select(&[("", ". "), ("", "."), ("", ") "), ("#", " ")][..]));
    let dice = select(&[("", ": "), ("-", " : "), (",", ":"), ("", " ")][..]);
    let link = select(&["/", "-", " - ", "→", " à ", " to "][..]);
    let signs = (
        dice,
        link,
        select(&[" ", ", ", "; "][..]),
        select(&["\n", "\n  ", ",\n", ", ", "  "][..]),
    );
    (any::<[bool; 5]>(), number, signs).prop_map(
        |(flags, number, (dice, link, between_steps, gap))| {
            let [is_solitaire, is_french, has_tags, is_by_pairs, names_sides] = flags;
            let is_by_pairs = is_by_pairs && !is_solitaire && number.is_some();
            let must_start_line = number.is_some_and(|(_, after)| !after.contains('.'));
            let gap = if must_start_line && !gap.contains('\n') { "\n" } else { gap };
            let dice = if dice.1 == " " && !names_sides { ("", ": ") } else { dice };
            let is_french = is_french && (names_sides && !is_solitaire || has_tags)
                || link == " à " && !has_tags;
            Spelling {
                is_solitaire,
                is_french,
                has_tags,
                number,
                is_by_pairs,
                names_sides,
                dice,
                link,
                between_steps,
                gap,
            }
        },
    )
}

impl Spelling {
    fn tags(&self) -> &'static str {
        match (self.is_solitaire, self.is_french) {
            (true, true) => "[Jeu solitaire] [Départ « tout sauf d4 »]\n",
            (true, false) => "[Game \"solitaire\"]\n[Start \"all but d4\"]\n\n",
            (false, true) => "[Jeu “jeu anglais”]\n",
            (false, false) => "[Game: anglicorum] # a comment\n",
        }
    }

    /// The canonical text of the `number`th turn, without its number and side, in this spelling.
    fn turn(&self, number: usize, turn: &str) -> String {
        let shown = if self.is_by_pairs { number.div_ceil(2) } else { number };
        let signs = self.number.filter(|_| !self.is_by_pairs || number % 2 == 1);
        let mut text =
            signs.map_or(String::new(), |(before, after)| format!("{before}{shown}{after}"));
        let steps = match turn.split_once(": ") {
            Some((roll, steps)) => {
                let sides = if self.is_french { ["Blanc ", "Rouge "] } else { ["White ", "Red "] };
                text += if self.names_sides { sides[number % 2] } else { "" };
                text += &Vec::from_iter(roll.chars().map(String::from)).join(self.dice.0);
                text += self.dice.1;
                steps
            }
            None => turn,
        };
        let steps = steps.split(' ').map(|step| step.replace(['/', '-'], self.link));
        text + &Vec::from_iter(steps).join(self.between_steps)
    }

    /// A record of the turns, each with the text of its `notes` after it.
    fn record(&self, turns: &[String], notes: &[&str]) -> String {
        let mut text = if self.has_tags { self.tags().to_owned() } else { String::new() };
        for (index, turn) in turns.iter().enumerate() {
            if index > 0 && !text.ends_with('\n') {
                text += if self.is_by_pairs && index % 2 == 1 { "   " } else { self.gap };
            }
            text += &self.turn(index + 1, turn);
            text += notes.get(index).unwrap_or(&"");
        }
        text
    }

    /// The first turns of a game, which `picks` choose among the legal ones.
    fn game(&self, picks: &[Index]) -> Vec<String> {
        let mut editor = Editor::new(self.tags().parse().unwrap());
        let turn = |&pick| {
            let turn = legal_turn(editor.replay().unwrap().last(), pick)?;
            editor.play(&turn, None).ok().map(|_| turn)
        };
        picks.iter().map_while(turn).collect()
    }
}

fn legal_turn(frame: &Frame, pick: Index) -> Option<String> {
    let game = frame.state();
    let roll = game.reading().map(|reading| playout::throw(reading.dice, pick.index(99) as u64, 0));
    let plays = game.plays(roll).ok().filter(|plays| !plays.is_empty())?;
    Some(format!("{}{}", roll.map_or(String::new(), |roll| format!("{roll}: ")), pick.get(&plays)))
}

/// Each position of a line with all that is said of it, whatever the language and the order.
fn meaning(frames: &[Frame]) -> Vec<String> {
    let described = |frame: &Frame| {
        let mut said: Vec<_> = frame.comments().flat_map(str::lines).map(str::trim).collect();
        said.retain(|words| !["etc.", "1-0"].contains(words) && !words.starts_with("R"));
        said.extend(frame.captions().chain(frame.arrows()).chain(frame.highlights()));
        said.sort_unstable();
        let variations: Vec<_> = frame.variations().map(meaning).collect();
        format!("{:?} {} {said:?} {variations:?}", frame.turn(), frame.position())
    };
    frames.iter().map(described).collect()
}

fn warnings(record: &Record) -> Vec<Code> {
    let report = record.check();
    let warnings = report.diagnostics().iter().filter(|found| found.severity() != Severity::Note);
    warnings.map(|found| found.code()).filter(|&code| code != Code::StrayText).collect()
}

const NOTES: [&str; 11] = [
    "",
    "",
    "",
    " {x}",
    " # x\n",
    " ; a fine move\n",
    "!",
    "? {diagram: old}",
    "\n{two\nlines}\n",
    " ??\n",
    " {a (b} % c)\n",
];

fn command(kind: u8, frame: &Frame, pick: Index) -> Command {
    let place = if frame.to_play().is_some() { "7" } else { "d4" }.parse().unwrap();
    match kind {
        0 => caption("new"),
        1 => Command::Caption(None),
        2 => comment(pick.get::<&str>(&["", "new", "x\nnew", "a {b}\n[c]", "position: good"])),
        3 => Command::Highlight(place),
        4 => tag("Title", pick.get::<&str>(&["", "new", "a \"b\" ]"])),
        5 => Command::Cut,
        6 | 7 => Command::Promote,
        8 => {
            pick.get(&[Command::TakeBack, Command::Draw, Command::Resign(Some(Side::Red))]).clone()
        }
        _ => play(&legal_turn(frame, pick).unwrap_or_default()),
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_turn_is_written_as_the_author_would_have(
        spelling in spelling(),
        picks in prop::collection::vec(any::<Index>(), 5..9),
    ) {
        let turns = spelling.game(&picks);
        let (last, earlier) = turns.split_last().unwrap();
        // Words and signs that the record has not used yet cannot be copied.
        let shows = |sign: &str| earlier.iter().rev().take(4).any(|turn| turn.contains(sign));
        let steps = |turn: &String| turn.matches(' ').count();
        prop_assume!(earlier.len() > 3 && !last.contains(char::is_alphabetic) || spelling.is_solitaire);
        prop_assume!(steps(last) < 2 || earlier.iter().rev().take(4).any(|turn| steps(turn) > 1));
        prop_assume!(earlier.len() > 3 && (shows("/") || shows("-")));
        let mut editor = Editor::new(format!("{}\n", spelling.record(earlier, &[])).parse().unwrap());
        editor.play(last, None).unwrap();
        prop_assume!(!editor.text().contains("[R"));
        prop_assert_eq!(editor.text(), format!("{}\n", spelling.record(&turns, &[])));
    }

    #[test]
    fn any_command_changes_only_its_own_text_and_undo_gives_the_bytes_back(
        spelling in spelling(),
        turns in prop::collection::vec((any::<Index>(), select(&NOTES[..])), 1..7),
        ending in select(&["", "\n", " etc.", "\n1-0\n", "\n# the end\n\n"][..]),
        line_ends in prop::collection::vec(select(&["\n", "\r\n"][..]), 1..4),
        mark in select(&["", "\u{feff}"][..]),
        gestures in prop::collection::vec((0..13_u8, any::<Index>(), any::<Index>()), 1..7),
    ) {
        let (picks, notes): (Vec<_>, Vec<_>) = turns.into_iter().unzip();
        let text = spelling.record(&spelling.game(&picks), &notes) + ending;
        let mut line_ends = line_ends.iter().cycle();
        let lines = text.split_inclusive('\n').map(|line| line.replace('\n', line_ends.next().unwrap()));
        let bytes = (mark.to_owned() + &lines.collect::<String>()).into_bytes();
        let record = Reader::new(&bytes[..]).next().unwrap().unwrap();
        prop_assume!(record.text() == text && warnings(&record).is_empty());

        let (mut editor, mut history) = (Editor::new(record), vec![bytes]);
        let mut at = Address::of_turn(0);
        for (kind, step, pick) in gestures {
            let (before, replay) = (editor.record().clone(), editor.replay().unwrap().clone());
            if step.index(2) == 0 || replay.frame(&at).is_none() {
                at = Address::of_turn(step.index(2 * replay.frames().len()) % replay.frames().len());
            }
            let frame = replay.frame(&at).unwrap();
            let command = command(kind, frame, pick);
            let mut twin = Editor::new(before.canonical().unwrap().parse().unwrap());
            let (done, twin_done) = (editor.run(&at, &command), twin.run(&at, &command));
            let told = format!("{command:?} at {at} of\n{}\ngave\n{}\n{done:?}", before.text(), editor.text());
            prop_assert_eq!(done.is_ok(), twin_done.is_ok(), "{}", told);
            let Ok(done) = done else {
                prop_assert_eq!(editor.text(), before.text());
                continue;
            };

            // It means what it does in the canonical form, unless it takes an inferred start away.
            let frames = editor.replay().unwrap().frames();
            if command != Command::TakeBack || frames.len() > 1 {
                prop_assert_eq!(meaning(frames), meaning(twin.replay().unwrap().frames()), "{}", told);
            }
            prop_assert_eq!(warnings(editor.record()), [], "{}", told);

            // Outside the tags, it touches nothing above its step, and only a move of turns touches
            // anything from the next turn on.
            let first_turn = replay.frames().get(1).and_then(Frame::span).map_or(usize::MAX, |span| span.start);
            let own = frame.span().unwrap_or(0..0);
            let next = at.turn().and_then(|turn| replay.frames().get(turn + 1)?.span()).filter(|_| at.depth() == 0);
            for edit in done.edits.iter().filter(|edit| edit.span().start > first_turn) {
                let (span, is_insertion) = (edit.span(), edit.span().is_empty());
                let is_own = match command {
                    Command::Play(_) => is_insertion && span.start >= own.end,
                    Command::Caption(_) | Command::Comment(_) | Command::Highlight(_) => {
                        span.start >= own.end && next.as_ref().is_none_or(|next| span.end <= next.start)
                    }
                    Command::Cut | Command::Promote | Command::TakeBack => {
                        let turn = if command == Command::TakeBack { replay.last().number() } else { fork(&at) };
                        let kept = replay.frames()[turn.saturating_sub(1)].span();
                        kept.is_none_or(|kept| span.start >= kept.end)
                    }
                    _ => false,
                };
                prop_assert!(is_own, "{edit:?} for {told}");
            }
            if !done.edits.is_empty() {
                history.push(editor.record().saved().to_bytes());
            }
            at = done.address;
        }
        history.pop();
        while let Some(bytes) = history.pop() {
            editor.undo().unwrap();
            prop_assert_eq!(editor.record().saved().to_bytes(), bytes);
        }
        prop_assert_eq!(editor.undo(), None);
    }
}

/// The turn of the main line that an address is, or that its variation replaces.
fn fork(address: &Address) -> usize {
    let text = address.to_string();
    text.split(|next: char| !next.is_ascii_digit()).find_map(|digits| digits.parse().ok()).unwrap()
}
