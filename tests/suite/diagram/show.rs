//! `lympold show` and `lympold::diagram`. `SNAPSHOTS=overwrite` renews the snapshots and `docs/lurching.svg`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use lympold::diagram::{
    self, DocumentError, DocumentWriter, Format, Language, Options, Selection, Sheet,
};
use lympold::{Holes, Points, Reader, Record, Replay};
use roxmltree::{Document, ParsingOptions};
use snapbox::Data;
use snapbox::cmd::Command;

const LURCHING: &str = "corpus/anglicorum/lurching.lym";
const CROIX: &str = "corpus/solitaire/croix.lym";
const BRANCHES: &str = "tests/snapshots/show/branches.lym";
const CROWDED: &str = "tests/snapshots/show/crowded.lym";
const MARKUP: &str = "tests/snapshots/show/markup.lym";

fn in_package(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_package(path)).unwrap()
}

fn show(args: &str) -> Command {
    let command = Command::new(env!("CARGO_BIN_EXE_lympold")).current_dir(in_package(""));
    command
        .env("LC_ALL", "C")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
        .arg("show")
        .args(args.split(' '))
}

/// Standard output and standard error, of a run that must end with `status`.
fn run(command: Command, status: i32) -> (String, String) {
    let output = command.assert().code(status).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn assert_is_file(actual: &str, path: &str) {
    snapbox::assert_data_eq!(actual, Data::read_from(&in_package(path), None).raw());
}

fn replay(text: &str) -> Replay {
    text.parse::<Record>().unwrap().replay().unwrap()
}

fn xml(text: &str) -> Document<'_> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
        .unwrap()
}

/// The text of each element with this name or this class.
fn texts(document: &Document<'_>, name: &str) -> Vec<String> {
    let elements = document.descendants().filter(|node| {
        node.has_tag_name(name)
            || node.attribute("class").unwrap_or("").split(' ').any(|class| class == name)
    });
    let text = |node: roxmltree::Node<'_, '_>| {
        node.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    elements.map(text).collect()
}

#[test]
fn text_is_as_in_the_snapshots() {
    let cases = [
        ("lurching", LURCHING, "--format ascii", 0),
        ("lurching-french", LURCHING, "--at 35 --lang fr --points letters", 0),
        ("croix", CROIX, "--every", 0),
        ("bergholt", "corpus/solitaire/bergholt.lym", "--at 11 --holes numbered --lang fr", 0),
        ("draw", "corpus/anglicorum/draw.lym", "--format ascii", 0),
        ("crowded", CROWDED, "--every --points own", 0),
        ("branches", BRANCHES, "--format ascii", 1),
        ("no-peg", "corpus/illegal/no-peg.lym", "--holes chess", 1),
    ];
    for (name, file, args, status) in cases {
        let (text, _) = run(show(args).arg(file), status);
        assert_is_file(&text, &format!("tests/snapshots/show/{name}.txt"));
    }
}

#[test]
fn the_pictures_are_current() {
    assert_is_file(&run(show("--format svg").arg(LURCHING), 0).0, "docs/lurching.svg");
    let (picture, _) = run(show("--format svg --at 3").arg(CROIX), 0);
    assert_is_file(&picture, "tests/snapshots/show/croix.svg");
}

#[test]
fn a_picture_shows_the_turn_and_describes_the_position() {
    let picture = Sheet::of_frame(replay(&read(LURCHING)).last(), Options::new()).to_svg();
    let picture = xml(&picture);
    assert_eq!([texts(&picture, "arrow").len(), texts(&picture, "die").len()], [3, 3]);
    assert!(texts(&picture, "title")[0].starts_with("Ludus Anglicorum: Step 6."));
    let description = &texts(&picture, "desc")[0];
    assert!(description.contains("White: 1 on the bar, 1 on 24, 1 on 23,"), "{description}");
    assert!(description.ends_with("Red wins by lurching."), "{description}");
}

#[test]
fn the_whole_corpus_is_drawn_in_every_system_of_coordinates() {
    use Holes::{Algebraic, Chess, ColumnRow, Letters, Numbered, Numbered0, RowColumn};
    let points = [Points::Numbers, Points::Letters, Points::Own].into_iter().cycle();
    let holes = [Algebraic, Chess, Numbered, Numbered0, RowColumn, ColumnRow, Letters];
    let systems: Vec<_> = holes.into_iter().zip(points).collect();
    let folders =
        ["anglicorum", "solitaire", "illegal"].map(|name| in_package("corpus").join(name));
    let mut drawn = 0;
    for file in folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let path = file.unwrap().path();
        let record = Reader::new(fs::File::open(&path).unwrap()).next().unwrap().unwrap();
        let Ok(replay) = record.partial_replay() else { continue };
        for &(holes, points) in &systems {
            let sheet = Sheet::of_replay(&replay, Options::new().holes(holes).points(points));
            let text = sheet.to_ascii();
            assert!(text.lines().all(|line| line.chars().count() <= 72), "{text}");
            assert!(text.is_ascii() || !record.text().is_ascii(), "{text}");
            let tells_a_fault = ["Illegal turn", "Illegible turn", "Wrong ", "Unreadable "]
                .map(|words| text.contains(words));
            assert_eq!(
                tells_a_fault.contains(&true),
                replay.report().first_error().is_some(),
                "{text}"
            );
            assert!(!texts(&xml(&sheet.to_svg()), "diagram").is_empty(), "{path:?}");
        }
        let page = diagram::html(&replay, Options::new().language(Language::French));
        assert!(texts(&xml(&page), "board").len() >= replay.frames().len(), "{path:?}");
        drawn += 1;
    }
    assert!(drawn > 30, "only {drawn} records were drawn");
}

#[test]
fn a_frame_alone_has_its_turn_renamed() {
    let text = |record, options| Sheet::of_frame(replay(record).last(), options).to_ascii();
    let own = text("665: 1/7/12 1/7", Options::new().points(Points::Own));
    assert!(own.starts_with("1. Red 665: 24/18/13 24/18\n"), "{own}");
    let letters = text("665: 1/7/12 1/7", Options::new().points(Points::Letters));
    assert!(letters.starts_with("1. Red 665: a/g/m a/g\n"), "{letters}");
    let chess = text("[Problem \"croix\"]\nd5-d7", Options::new().holes(Holes::Chess));
    assert!(chess.starts_with("1. d3-d1 "), "{chess}");
}

#[test]
fn markup_in_a_record_stays_text() {
    let title = "</title><script>window.broken = 1</script>";
    let caption = "<img src=x onerror=\"window.broken = 3\"> &amp; ]]> <!-- '";
    let [picture, page] =
        ["--format svg", "--format html"].map(|args| run(show(args).arg(MARKUP), 0).0);
    let (picture, page) = (xml(&picture), xml(&page));
    assert_eq!(texts(&picture, "title"), [title]);
    assert!(texts(&picture, "text").iter().any(|text| text == caption));
    assert_eq!(texts(&page, "h1"), [title]);
    assert_eq!(texts(&page, "caption")[0], caption);
    assert_eq!([texts(&picture, "script").len(), texts(&page, "script").len()], [0, 1]);
}

#[test]
fn long_and_unprintable_text_is_tamed() {
    let text =
        format!("\u{1b}[2J\u{7}\u{202e}\u{ffff} {} {}", "W".repeat(500), "word ".repeat(500));
    for turn in ["665: 1/7/12 1/7", "d2-d4"] {
        let replay = replay(&format!("[Title \"{text}\"]\n{turn} {{diagram: {text}}} {{{text}}}"));
        let sheet = Sheet::of_replay(&replay, Options::new());
        let (ascii, svg) = (sheet.to_ascii(), sheet.to_svg());
        assert!(ascii.lines().all(|line| line.chars().count() <= 72), "{ascii}");
        assert_eq!(ascii.matches("word").count(), 1000);
        assert!(texts(&xml(&svg), "tspan").iter().all(|line| line.chars().count() < 80));
        for drawing in [ascii, svg, diagram::html(&replay, Options::new())] {
            assert!(!drawing.contains(['\u{1b}', '\u{7}', '\u{202e}', '\u{ffff}']));
        }
    }
}

#[test]
fn the_page_lists_what_lies_beyond_a_fault() {
    let page = diagram::html(&replay(&read(BRANCHES)), Options::new());
    let page = xml(&page);
    let faults = ["Illegal turn: 2. White 111: 24/23(3)", "Illegal turn: 3. Red 651: 7/13 1/6 1/2"];
    assert_eq!(texts(&page, "faulty"), faults);
    assert_eq!(texts(&page, "unplayed"), ["4. White 111: 24/23", "4. White 222: 24/22"]);
    for comment in ["Quieter.", "A hit.", "Red forgets the bar.", "Never reached.", "Nor this."] {
        assert!(texts(&page, "comment").iter().any(|text| text == comment), "{comment}");
    }
}

#[test]
fn a_fault_is_drawn_with_its_own_turn_and_its_wrong_part_marked() {
    let tables = "[Game \"anglicorum\"]\n665: 1/7/12 1/7";
    let pegs = "[Problem \"croix\"]\nd5-d7";
    // The marked text, and how many dice, arrows and wrong arrows there are.
    let cases = [
        (tables, "621: 24/18 24/22/18", "24/22/18", [3, 3, 2]),
        (tables, "211: 24/22 24/23(2)", "24/23(2)", [3, 2, 1]),
        (tables, "621: 24/18", "24/18", [3, 1, 1]),
        (tables, "621: pass", "pass", [3, 0, 0]),
        (tables, "Red 721: 1/3", "Red 721", [2, 1, 0]),
        (tables, "621: 24/18 24/? 24/23", "?", [3, 2, 0]),
        (pegs, "d3-d5-d3", "d5-d3", [0, 2, 1]),
        (pegs, "d3-e6", "d3-e6", [0, 1, 1]),
        (pegs, "d3 over c3 to d5", "d3 over c3 to d5", [0, 1, 1]),
    ];
    for (start, turn, wrong, counts) in cases {
        let replay = replay(&format!("{start}\n{turn}"));
        let page = diagram::html(&replay, Options::new().language(Language::French));
        assert_eq!(texts(&xml(&page), "mark")[0], wrong.replace("Red", "Rouge"), "{turn}");
        let picture = Sheet::of_replay(&replay, Options::new()).to_svg();
        let count = |class| texts(&xml(&picture), class).len();
        assert_eq!(["die", "arrow", "wrong"].map(count), counts, "{turn}");
        // A diagram that is asked for by its turn keeps that turn's arrows.
        let first = Sheet::of_replay(&replay, Options::new().select(Selection::At(1))).to_svg();
        assert!(texts(&xml(&first), "wrong").is_empty(), "{turn}");
    }
}

#[test]
fn the_deepest_variation_is_drawn() {
    let replay =
        replay(&format!("d2-d4{} {{diagram: Deep.}}{}", " (or b4-d4".repeat(64), ")".repeat(64)));
    let text = Sheet::of_replay(&replay, Options::new()).to_ascii().replace(['\n', ' '], "");
    assert!(text.starts_with(&format!("Deep.Variation{}:1.b4-d4", ["1a"; 64].join("."))), "{text}");
    assert_eq!(
        diagram::html(&replay, Options::new()).matches("<ol class=\"variation\">").count(),
        64
    );
}

#[test]
fn at_stops_at_a_fault_and_refuses_a_turn_that_is_not_there() {
    let (text, _) = run(show("--at 4").arg(BRANCHES), 1);
    assert!(text.contains("2. White 661") && text.contains("Illegal turn: 3."), "{text}");
    let (text, errors) = run(show("--at 5").arg(BRANCHES), 2);
    assert!(
        text.is_empty() && errors.contains("there is no turn 5: record 1 has 4 turns"),
        "{errors}"
    );
}

#[test]
fn all_goes_on_after_an_unreadable_record() {
    let file = read(CROIX) + "[Game \"chess\"]\n1. ((\n[Game \"anglicorum\"]\n";
    let [text, picture, page] = ["ascii", "svg", "html"].map(|format| {
        let (drawing, errors) = run(show("- --all --format").arg(format).stdin(&*file), 1);
        assert!(errors.contains("record 2 has no position to draw"), "{errors}");
        drawing
    });
    assert!(text.starts_with("Record 1: La Croix\n") && text.contains("\nRecord 3\n"), "{text}");
    assert_eq!(texts(&xml(&picture), "title"), ["Record 1: La Croix; Record 3"]);
    assert_eq!(
        texts(&xml(&page), "h1"),
        ["Contents", "Record 1: La Croix", "Record 2", "Record 3"]
    );
}

#[test]
fn every_id_of_a_page_is_its_own_and_every_link_leads_to_one() {
    let mut writer = DocumentWriter::new(Vec::new(), Format::Html, Options::new());
    for number in [None, None, Some(2), Some(7), Some(7), None] {
        writer.add(&replay(&read(BRANCHES)), number).unwrap();
    }
    let page = String::from_utf8(writer.finish().unwrap()).unwrap();
    let page = xml(&page);
    let values = |name| page.descendants().filter_map(move |node| node.attribute(name));
    let ids: HashSet<_> = values("id").collect();
    assert_eq!(ids.len(), values("id").count());
    assert!(ids.contains("record-7-variation-1a-2a-turn-2"), "{ids:?}");
    let targets: Vec<_> = values("href").filter_map(|href| href.strip_prefix('#')).collect();
    assert!(targets.len() > 30 && targets.iter().all(|id| ids.contains(id)), "{targets:?}");
}

#[test]
fn colour_adds_nothing_but_colour() {
    for file in [LURCHING, CROIX] {
        let (coloured, _) = run(show(file).env("CLICOLOR_FORCE", "1"), 0);
        assert!(coloured.contains('\u{1b}'));
        let stripped = anstream::adapter::strip_str(&coloured).to_string();
        let plain = run(show(file), 0).0;
        assert!(stripped.lines().map(str::trim_end).eq(plain.lines()), "{stripped}");
    }
}

#[test]
fn a_numbered_name_gives_a_file_for_each_diagram() {
    let folder = tempfile::tempdir().unwrap();
    run(show(LURCHING).arg("-o").arg(folder.path().join("fig-%02d.svg")), 0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 6);
    for step in 1..=6 {
        let picture = fs::read_to_string(folder.path().join(format!("fig-0{step}.svg"))).unwrap();
        let diagrams = texts(&xml(&picture), "diagram");
        assert!(diagrams.len() == 1 && diagrams[0].contains(&format!("Step {step}.")));
    }
}

#[test]
fn output_never_replaces_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["game-1.txt", "other.lym"].map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, read(CROIX)).unwrap());
    for output in ["./game-1.txt", "game-%d.txt", "other.lym"] {
        let (_, errors) = run(show("game-1.txt -o").arg(output).current_dir(folder.path()), 2);
        assert!(errors.contains("-o would overwrite"), "{errors}");
    }
    // Nor does a run that has nothing to draw empty the file.
    fs::write(folder.path().join("old.txt"), "old").unwrap();
    run(show("- -o old.txt").current_dir(folder.path()).stdin("[Game \"chess\"]"), 1);
    assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), "old");
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == read(CROIX)));
}

#[test]
fn text_is_not_passed_off_as_another_format() {
    let folder = tempfile::tempdir().unwrap();
    let to = |name: &str| show("- -o").arg(name).current_dir(folder.path()).stdin(read(CROIX));
    for name in ["fig.docx", "fig.tex", "part-%d.lym", "new.lym", "fig.JPG", "fig.svg.gz", "a.json"]
    {
        let (_, errors) = run(to(name), 2);
        assert!(errors.contains("--format"), "{errors}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let text = run(show(CROIX), 0).0;
    run(to("fig.tex").args(["--format", "ascii"]), 0);
    run(to("fig.TXT"), 0);
    run(to("fig"), 0);
    for name in ["fig.tex", "fig.TXT", "fig"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("/dev/null", folder.path().join("device.x")).unwrap();
        run(to("device.x"), 0);
        assert_eq!(run(to("/dev/stdout"), 0).0, text);
    }
}

#[test]
fn no_noncharacter_or_control_reaches_a_picture_or_a_page() {
    let ends_of_planes = (0..=0x10).flat_map(|plane| [0xfffe, 0xffff].map(|end| plane << 16 | end));
    let codes = ends_of_planes.chain(0xfdd0..=0xfdef).chain(1..9).chain(0x7f..=0x9f);
    let forbidden: Vec<_> = codes.filter_map(char::from_u32).collect();
    let text = String::from_iter(&forbidden);
    let replay = replay(&format!(
        "[Title \"{text}\"]\n[Source \"{text}\"]\nd2-d4 {{diagram: {text}}} {{{text}}} \
         (or b4-d4 {{{text}}}) d2-d4 {{{text}}}"
    ));
    let options = Options::new();
    for drawing in [Sheet::of_replay(&replay, options).to_svg(), diagram::html(&replay, options)] {
        assert!(!drawing.contains(&forbidden[..]));
        assert!(texts(&xml(&drawing), "title")[0].starts_with('\u{fffd}'));
    }
}

/// Records that ask for many diagrams: by marks, by turns and by variations.
fn long_records() -> [Replay; 3] {
    let passes = "[Game \"anglicorum\"]\n[Start \"red bar 1(14); white bar 24(14)\"]\n";
    [
        replay(&format!("665: 1/7/12 1/7 {}", "{diagram} ".repeat(300))),
        replay(&format!("{passes}{}", "111: pass {diagram}\n".repeat(300))),
        replay(&format!("d2-d4 {}", "(or b4-d4 {diagram}) ".repeat(300))),
    ]
}

#[test]
fn a_picture_or_a_page_stops_at_its_limit_and_says_so() {
    const NOTE: &str = "The rest is left out: a picture or a page holds at most 100000 bytes.";
    for replay in long_records() {
        let options = Options::new().size_limit(100_000);
        let sheet = Sheet::of_replay(&replay, options);
        let (picture, page) = (sheet.to_svg(), diagram::html(&replay, options));
        assert!(picture.len() < 130_000 && page.len() < 150_000);
        assert!(texts(&xml(&picture), "text").iter().any(|text| text == NOTE));
        assert_eq!(texts(&xml(&page), "alert"), [NOTE]);
        assert_eq!(sheet.to_ascii(), Sheet::of_replay(&replay, Options::new()).to_ascii());
        assert!(!diagram::html(&replay, Options::new()).contains("left out"));
    }
}

#[test]
fn a_document_is_whole_or_refused() {
    let (replay, options) = (replay(&read(LURCHING)), Options::new().size_limit(1_000_000));
    for format in [Format::Svg, Format::Html] {
        let mut output = Vec::new();
        let mut writer = DocumentWriter::new(&mut output, format, options.select(Selection::Every));
        let fitted = (1..100).take_while(|&number| writer.add(&replay, Some(number)).is_ok());
        assert!((1..10).contains(&fitted.count()));
        let Err(DocumentError::TooLarge(error)) = writer.finish() else { panic!("it was written") };
        assert!(error.to_string().ends_with("at most 1 MB"), "{error}");
        assert!(output.is_empty());
    }
}

#[test]
fn show_refuses_a_page_past_the_limit_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.html");
    fs::write(&file, "old").unwrap();
    // Each quotation mark takes six bytes, in each of the three places that show the caption.
    let record = format!("[Game \"solitaire\"]\nd2-d4 {{diagram: {}}}\n", "\"".repeat(3_000_000));
    let (_, errors) = run(show("- --all -o").arg(&file).stdin(record.repeat(2)), 2);
    assert!(errors.contains("at most 100 MB"), "{errors}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
fn text_is_written_as_it_is_drawn() {
    /// Notes the length of the longest piece, and of all.
    struct Gauge(usize, usize);
    impl std::io::Write for Gauge {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            *self = Self(self.0.max(bytes.len()), self.1 + bytes.len());
            Ok(bytes.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    for replay in long_records() {
        let options = Options::new().size_limit(0);
        let mut writer = DocumentWriter::new(Gauge(0, 0), Format::Ascii, options);
        writer.add(&replay, None).unwrap();
        let Gauge(longest, all) = writer.finish().unwrap();
        assert!(longest < 2000 && all > 50_000, "{longest} of {all}");
    }
}

#[test]
fn a_french_drawing_has_no_english_word_of_its_own() {
    let english = ["Red", "White", "Illegal", "turn", "Variation", "Start", "the", "play", "left"];
    let replay =
        replay("665: 1/7/12 1/7 (or 665: 1/7 1/7 1/6) 661: 24/18/12* 24/23 651: 7/13 111: pass");
    let options = Options::new().language(Language::French);
    let sheet = Sheet::of_replay(&replay, options);
    let page = diagram::html(&replay, options);
    assert!(!page.contains("lang=\"en\""));
    let [picture, page] = [(sheet.to_svg(), "svg"), (page, "main")]
        .map(|(markup, element)| texts(&xml(&markup), element).concat());
    for text in [sheet.to_ascii(), picture, page] {
        assert!(text.contains("Coup illégal") && text.contains("3. Rouge 651: 7/13"), "{text}");
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        assert_eq!(words.find(|word| english.contains(word)), None, "{text}");
    }
}

#[test]
fn a_record_is_drawn_up_to_its_syntax_error() {
    let lines = [
        "665: 1/7/12 1/7\n661: 24/18/12* 24/23\n651: bar/",
        "665: 1/7/12 1/7\n661: 24/18/12* 24/23\n651: bar/6 @",
        "665: 1/7/12 1/7\n661: 24/18/12* 24/23 {never closed",
        "665: 1/7/12 1/7\n661: 24/18/12* 24/23 (or 661: 24/",
    ];
    let choices = ["--lang en", "--every", "--at 2", "--at 9", "--points letters"];
    for (line, choice) in lines.iter().flat_map(|line| choices.map(|choice| (line, choice))) {
        let record = format!("[Game \"anglicorum\"]\n{line}");
        for format in ["ascii", "svg", "html"] {
            let command = show(choice).args(["-", "--format", format]).stdin(&*record);
            let (drawing, errors) = run(command, 1);
            assert!(errors.contains("error[syntax]"), "{errors}");
            let turn = if choice.ends_with("letters") { "&" } else { "24/18/12*" };
            for words in [&format!("2. White 661: {turn}"), "Unreadable from here on"] {
                assert!(drawing.contains(words), "{format} {choice} {line}: no {words}");
            }
        }
    }
}

#[test]
fn an_illegal_turn_is_told_before_a_later_syntax_error() {
    let (text, _) = run(show("-").stdin("[Game \"anglicorum\"]\n665: 1/7 1/7 1/6\n661: 24/"), 1);
    assert!(text.contains("Illegal turn: 1. Red 665") && !text.contains("Unreadable"), "{text}");
}

#[test]
fn a_position_or_a_state_is_drawn_without_a_record() {
    let options = Options::new().language(Language::French).holes(Holes::Numbered);
    let state = replay("[Problem \"croix\"]\nd5-d7").last().state();
    let bare = Sheet::of_position(state.position(), options);
    assert!(bare.to_ascii().contains("Trous") && !bare.to_ascii().contains("But"));
    assert!(Sheet::of_state(&state, options).to_ascii().contains("But"));
    let picture = bare.to_svg();
    assert_eq!(texts(&xml(&picture), "title"), ["Solitaire"]);
    assert!(texts(&xml(&picture), "desc")[0].starts_with("Boules\u{a0}: 6, "), "{picture}");

    let won = replay(&read(LURCHING)).last().state();
    let text = Sheet::of_state(&won, Options::new()).to_ascii();
    assert!(text.starts_with(&diagram::ascii_board(&won, Language::English)), "{text}");
    assert!(text.ends_with("Red wins by lurching.\n"), "{text}");
}

#[test]
fn a_syntax_error_in_a_variation_is_not_laid_on_the_main_line() {
    let drawn =
        |rest| run(show("-").stdin(format!("[Problem \"croix\"]\nd5-d7 (or @) {rest}")), 1).0;
    let sound = drawn("d3-d5");
    assert!(sound.contains("2. d3-d5") && sound.contains("An earlier variation"), "{sound}");
    assert!(drawn("d3-b3").contains("Illegal turn: 2. d3-b3"));
    assert!(drawn("d3-d5, f4-").contains("Unreadable from here"));
}

#[test]
fn a_turn_stays_as_written_in_either_language() {
    let (replay, french) = (replay("665: 1/18"), Options::new().language(Language::French));
    let text = Sheet::of_frame(replay.last(), french).to_ascii();
    assert!(text.starts_with("1. Rouge 665: 1/18\n"), "{text}");
}
