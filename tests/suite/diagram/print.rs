//! PNG and PDF.

use std::fs;
use std::io::{Cursor, Read};

use flate2::read::ZlibDecoder;
use lympold::diagram::{DocumentError, Options, Selection, Sheet};
use lympold::{Holes, Points, Reader, Record};
use memchr::memmem;

use crate::program::{files, run_in};

const LURCHING: &str = include_str!("../../../corpus/anglicorum/lurching.lym");
const LONG_GAME: &str = include_str!("../../../corpus/anglicorum/bear-off.lym");

fn sheet(record: &str, options: Options) -> Sheet {
    Sheet::of_replay(&record.parse::<Record>().unwrap().replay().unwrap(), options)
}

fn count(bytes: &[u8], text: &str) -> usize {
    memmem::find_iter(bytes, text).count()
}

fn pages(pdf: &[u8]) -> usize {
    count(pdf, "/Type /Page\n")
}

/// All the streams of a PDF, unpacked.
fn streams(pdf: &[u8]) -> Vec<u8> {
    let mut unpacked = Vec::new();
    for at in memmem::find_iter(pdf, "\nstream\n") {
        ZlibDecoder::new(&pdf[at + 8..]).read_to_end(&mut unpacked).unwrap();
    }
    unpacked
}

#[test]
fn a_png_has_the_picture_at_300_pixels_to_the_inch() {
    let picture = sheet("665: 1/18 {diagram: Déjà loin}", Options::new()).to_png().unwrap();
    let mut reader = png::Decoder::new(Cursor::new(picture.bytes())).read_info().unwrap();
    let info = reader.info();
    assert_eq!((info.width, info.pixel_dims.unwrap().xppu), (1250, 11_811));
    assert!(info.utf8_text[1].get_text().unwrap().contains("Déjà loin Red: 14 on 1, 1 on 18."));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let at = |x: usize, y: usize| &pixels[3 * (y * 5 / 2 * 1250 + x * 5 / 2)..][..3];
    assert_eq!(at(5, 5), [255; 3], "the paper");
    assert_eq!(at(387, 315), [0x9c, 0x1f, 0x1b], "a red man on 1");
    assert_eq!(at(387, 89), [255; 3], "a white man on 24");
    assert_eq!(at(120, 200), [0xfa, 0xf6, 0xec], "the field");
}

#[test]
fn a_pdf_has_shapes_and_text_and_is_always_the_same() {
    let pdf = sheet(LURCHING, Options::new()).to_pdf().unwrap();
    assert_eq!(pdf, sheet(LURCHING, Options::new()).to_pdf().unwrap());
    let pdf = pdf.bytes();
    assert_eq!((pages(pdf), count(pdf, "595.28 841.89"), count(pdf, "/Image")), (1, 1, 0));
    assert_eq!((count(pdf, "/FontFile2"), count(pdf, "/ToUnicode")), (4, 4));
    assert_eq!(count(pdf, "/Length1 "), 4, "a strict reader wants each font's own length");
    assert!(pdf.len() < 100_000, "only the glyphs in use are embedded");
}

#[test]
fn a_lone_figure_has_a_page_of_its_own_size() {
    let pdf = sheet("665: 1/18", Options::new()).to_pdf().unwrap();
    assert_eq!(count(pdf.bytes(), "/MediaBox [0 0 279.2 "), 1);
}

#[test]
fn pages_lose_no_line_of_a_long_game_or_of_a_long_caption() {
    let caption = format!("d2-d4 {{diagram: {}}}", "on and on ".repeat(1000));
    for (record, selection) in [(LONG_GAME, Selection::Every), (&caption, Selection::Marked)] {
        let sheet = sheet(record, Options::new().select(selection));
        let (svg, pdf) = (sheet.to_svg(), sheet.to_pdf().unwrap());
        let lines = count(svg.as_bytes(), "<tspan") + count(svg.as_bytes(), "<text x=");
        let pages = pages(pdf.bytes());
        assert!(pages > 3);
        assert_eq!(
            count(&streams(pdf.bytes()), "\nBT\n"),
            lines + pages,
            "and each has its number"
        );
    }
}

/// The painter refuses any SVG that it does not know, so this holds it to the drawings.
#[test]
fn every_kind_of_diagram_can_be_printed() {
    let renamed = Options::new().points(Points::Own).holes(Holes::Letters);
    for file in files("corpus", "lym") {
        for record in Reader::new(fs::File::open(&file).unwrap()) {
            let Ok(replay) = record.unwrap().partial_replay() else { continue };
            for options in [Options::new(), renamed] {
                let pdf = Sheet::of_replay(&replay, options).to_pdf();
                assert!(pdf.is_ok_and(|pdf| pdf.missing().is_empty()), "{}", file.display());
            }
        }
    }
}

#[test]
fn what_the_fonts_lack_is_named_and_stays_in_the_text() {
    let folder = tempfile::tempdir().unwrap();
    let record = "d2-d4 {diagram: E\u{301}tape\u{202f}: «\u{a0}œ þ ȝ Ωж\u{a0}» 棋 א <&> \u{ad}}";
    let run = run_in(folder.path(), "show - -o a.pdf", record);
    assert_eq!(run.status, 0);
    assert!(run.err.contains("2 characters that they cannot set: א (U+05D0), 棋 (U+68CB);"));
    let characters = streams(&fs::read(folder.path().join("a.pdf")).unwrap());
    for code in ["> <68CB>", "> <00C9>", "> <003C>"] {
        assert_eq!(count(&characters, code), 1, "{code}");
    }
}

#[test]
fn too_much_is_refused_and_the_old_file_stays() {
    let small = Options::new().size_limit(1000);
    assert!(matches!(sheet(LURCHING, small).to_pdf(), Err(DocumentError::TooLarge(_))));

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "old").unwrap();
    let run = run_in(folder.path(), "show - --all --every -o a.png", LONG_GAME.repeat(6));
    assert_eq!(run.status, 2);
    assert!(run.err.contains("16384 a side; draw it as PDF"), "{}", run.err);
    assert_eq!(fs::read(folder.path().join("a.png")).unwrap(), b"old");
}

#[test]
fn numbered_files_are_written_and_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        assert_eq!(run_in(folder.path(), "show - -o fig-%d.PDF", LURCHING).status, 0);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
    assert!(fs::read(folder.path().join("fig-6.PDF")).unwrap().starts_with(b"%PDF-1.4"));
}

#[test]
fn arrows_and_highlights_can_be_printed_in_both_games() {
    let tables = "[Sketch \"red 13-17(2)\"]\n{arrow: 13/19} {highlight: 13-17}";
    for record in [tables, "d2-d4 {arrow: f3-d3} {highlight: d3 d4}"] {
        let sheet = sheet(record, Options::new());
        let svg = sheet.to_svg();
        let shapes: usize = ["<path", "<circle"].iter().map(|it| svg.matches(it).count()).sum();
        assert!(svg.contains("class=\"asked\""));
        assert!(count(&streams(sheet.to_pdf().unwrap().bytes()), " w\n") >= shapes);
    }
}

#[test]
fn a_verdict_on_a_turn_stands_beside_it() {
    for (record, heading) in [
        ("665: 1/18 !?", "1. Red 665: 1/18!?<"),
        ("d2-d4?? {Why?}", "1. d2-d4??<"),
        ("d2-d4 $1", "1. d2-d4!<"),
        ("d2-d4 {? or f4-d4}", "1. d2-d4<"),
    ] {
        assert!(sheet(record, Options::new()).to_svg().contains(heading), "{record}");
    }
}
