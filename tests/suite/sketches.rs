//! Sketches: any number of men, with no game around them.

use lympold::anglicorum::{Position, Sketch};

#[test]
fn a_sketch_has_ranges_and_any_number_of_men() {
    for (written, canonical) in [
        ("red 13-17(2); white 18-24", "red 13-17(2); white 24-18"),
        ("Blanc: 19 – 24, 24 bord", "white bar 24(2) 23-19"),
        ("white off(20) red 1-2", "red 1 2; white off(20)"),
        ("vide", "empty"),
    ] {
        let sketch: Sketch = written.parse().unwrap();
        assert_eq!(sketch.to_string(), canonical);
        assert_eq!(canonical.parse::<Sketch>().unwrap(), sketch);
    }
}

#[test]
fn what_is_no_sketch_is_refused_with_the_reason() {
    for (written, reason) in [
        ("", "expected `red` and its places"),
        ("13-17", "expected `red` and its places"),
        ("red", "expected a point"),
        ("red 13-25", "found `25`"),
        ("red bar-6", "a point at each end of a range"),
        ("red 13/17", "found `/`"),
        ("red 13-17; white 17-24", "both sides have men on point 17"),
        ("red 1(200) 1(200)", "more than 255 men on 1"),
    ] {
        let error = written.parse::<Sketch>().unwrap_err().to_string();
        assert!(error.contains(reason), "{written}: {error}");
    }
}

#[test]
fn a_sketch_is_within_a_position_that_has_at_least_its_men() {
    let position: Position = "red bar 1(11) 13(2) 14; white 24(14) off".parse().unwrap();
    let is_within = |text: &str| text.parse::<Sketch>().unwrap().is_within(&position);
    assert!(["red 13-14", "red bar 13(2)", "white off 24(3)", "empty"].into_iter().all(is_within));
    assert!(!["red 13-14(2)", "white bar", "red 24", "red 1; white 13"].into_iter().any(is_within));
    assert!(Sketch::from(position).is_within(&position));
}
