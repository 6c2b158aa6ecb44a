//! Holds the schemas in `notation/` and the program to each other.

use std::cell::Cell;

use lympold::{JsonReader, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::program::{ROOT, files, run};
use crate::strategies::seeded;

struct Schema(boon::Schemas, boon::SchemaIndex);

impl Schema {
    fn new(name: &str, change: fn(&mut Value)) -> Self {
        let text = std::fs::read_to_string(format!("{ROOT}/notation/{name}.schema.json")).unwrap();
        let mut schema = serde_json::from_str(&text).unwrap();
        change(&mut schema);
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("urn:lympold", schema).unwrap();
        let index = compiler.compile("urn:lympold", &mut schemas).unwrap();
        Self(schemas, index)
    }

    fn check(&self, value: &Value) -> Result<(), String> {
        self.0.validate(value, self.1).map_err(|error| format!("{error:#}"))
    }
}

/// Has a schema refuse the fields that it does not describe.
fn close(schema: &mut Value) {
    if schema.get("type").is_some_and(|kind| kind == "object") {
        schema["additionalProperties"] = false.into();
    }
    match schema {
        Value::Object(fields) => fields.values_mut().for_each(close),
        Value::Array(items) => items.iter_mut().for_each(close),
        _ => {}
    }
}

#[test]
fn the_report_schema_describes_all_that_check_prints() {
    let schema = Schema::new("report", close);
    let reports = run("check --json corpus tests/cases tests/stored", "").json_lines();
    assert!(reports.len() > 300);
    reports.iter().for_each(|report| schema.check(report).unwrap());
}

#[test]
fn the_record_schema_describes_all_that_convert_writes() {
    let schema = Schema::new("record", close);
    for path in
        [files("corpus", "lym"), files("tests/cases/typed", "lym"), files("tests/stored", "lym")]
            .concat()
    {
        let records = run("convert --to json -", std::fs::read(path).unwrap()).json_lines();
        records.iter().for_each(|record| schema.check(record).unwrap());
    }
    schema.check(&run("convert --to json -", super::MINGLED).json()).unwrap();
}

/// The JSON pointer of every value inside `value`.
fn pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers(field, format!("{pointer}/{key}"), all))
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(at, item)| pointers(item, format!("{pointer}/{at}"), all))
        }
        _ => {}
    }
    all.push(pointer);
}

/// Real records, each with one value changed, added, repeated or taken away.
fn mutants() -> impl Strategy<Value = Value> {
    let mut records = run("convert --to json tests/stored/version-1.lym", "").json_lines();
    records.extend(run("convert --to json tests/stored/version-2.lym", "").json_lines());
    records.extend(run("convert --to json tests/stored/version-3.lym", "").json_lines());
    records.extend(run("convert --to json corpus/anglicorum/opening.lym", "").json_lines());
    records.extend(
        run("convert --to json -", "[Holes \"letters\"]\n[Board \"english\"]\ne-x {a}, z-a")
            .json_lines(),
    );
    records.extend(run("convert --to json -", super::MINGLED).json_lines());
    for record in &mut records[..] {
        // Long positions would draw most of the changes.
        record
            .as_object_mut()
            .unwrap()
            .retain(|key, value| key != "start" || value["red"].is_array());
    }
    let values = json!([
        null, true, false, -1, 0, 1, 1.0, 2, 3, 4, 6.0, 6.5, 7, 9, 10, 16, 24, 25, 99, 100, 256, 1e30,
        "", " a ", "a\nb", "a\rb", "\u{feff}", "chess", "blue", "red", "Blanc", "solitaire", "anglicorum",
        " Ludus  ANGLICORUM", "bar", "OFF", "07", "25", "?", "z", "d4", "B4", "a1", "h8", "Game", "text",
        "diagram", "checkpoint", "arrow", [], [1, "hello"], [6, 6, 5], [1, 1, 1, 1, 1, 1, 1], {}, {"text": null},
        {"red": [], "white": []},
    ]);
    let keys = [
        "hit",
        "over",
        "sic",
        "times",
        "side",
        "roll",
        "position",
        "goal",
        "unreadable",
        "turns",
        "comments_before",
        "later",
    ];
    let values = select(values.as_array().unwrap().clone());
    (select(records), any::<Index>(), 0..6, any::<Index>(), values).prop_map(
        move |(mut record, place, change, key, value)| {
            let mut all = Vec::new();
            pointers(&record, String::new(), &mut all);
            match (record.pointer_mut(place.get::<String>(&all)).unwrap(), change) {
                (Value::Object(fields), 0) => {
                    let key = fields.keys().nth(key.index(fields.len())).unwrap().clone();
                    fields.remove(&key);
                }
                (Value::Object(fields), 1) => {
                    drop(fields.insert(key.get(&keys).to_string(), value))
                }
                (Value::Object(fields), 2 | 3) => {
                    fields.insert(key.get(&keys[..2]).to_string(), true.into());
                }
                (object @ Value::Object(_), 4) => {
                    *object = object.as_object().unwrap().values().cloned().collect()
                }
                (Value::Array(items), 0 | 1) => drop(items.pop()),
                (Value::Array(items), 2 | 3) => items.extend(items.last().cloned()),
                (other, _) => *other = value,
            }
            record
        },
    )
}

/// The decoder drops a byte-order mark wherever it stands, so a string can hold one only escaped.
fn written(record: &Value) -> String {
    record.to_string().replace('\u{feff}', "\\ufeff")
}

/// Tests 6,000 mutants. `is_taken` says whether the reader took one, which many must and many not.
fn for_all_mutants(is_taken: impl Fn(Value) -> bool) {
    let taken = Cell::new(0);
    let test = |record| {
        taken.set(taken.get() + u32::from(is_taken(record)));
        Ok(())
    };
    TestRunner::new(seeded(6000)).run(&mutants(), test).unwrap();
    assert!((500..5500).contains(&taken.get()), "{taken:?}");
}

/// Whether the reader's reason is one that no schema could state, as `notation/json.md` lists them.
fn is_beyond_a_schema(record: &Value, reason: &str) -> bool {
    let mut head = record.clone();
    (head["turns"], head["comments"]) = (json!([]), json!([]));
    let is_in_the_tags = record["tags"].is_array()
        && Record::from_json(&head.to_string()).is_err()
        && !reason.contains("must be");
    let has_own_holes = record["tags"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|tag| ["Holes", "Start", "Goal"].iter().any(|name| tag["name"] == *name));
    let needs_the_tags =
        record["game"] == "solitaire" && has_own_holes && reason.contains("is not a place");
    let others = [
        "does not agree",
        "keep the variations in order",
        "between two that the peg stands on",
        "one record of its own",
        "not a position",
        "is no arrow",
        "is no highlight",
    ];
    is_in_the_tags || needs_the_tags || others.iter().any(|other| reason.contains(other))
}

#[test]
fn the_reader_and_the_record_schema_take_the_same_records() {
    let schema = Schema::new("record", |_| {});
    for_all_mutants(|record| {
        let mut entries =
            JsonReader::new(std::io::Cursor::new(written(&record))).map(Result::unwrap);
        // An array of records is no record itself.
        let entry = entries.next().filter(|_| record.is_object());
        match (entry.as_ref().map(|entry| entry.record()), schema.check(&record)) {
            (Some(Ok(_)), Ok(())) => true,
            (Some(Ok(_)), Err(why)) => panic!("only the reader takes {record}: {why}"),
            (Some(Err(why)), Ok(())) => {
                assert!(
                    is_beyond_a_schema(&record, &why.to_string()),
                    "only the schema takes {record}: {why}"
                );
                false
            }
            (None, Ok(())) => panic!("only the schema takes {record}"),
            (_, Err(_)) => false,
        }
    });
}

/// Whether all that `given` says is in `kept`, in any of the spellings that are read alike.
fn is_kept(given: &Value, kept: &Value) -> bool {
    let spelling = |value: &Value| {
        let text = value.as_str().map_or(value.to_string(), str::to_lowercase);
        let text = text.parse::<f64>().map_or(text, |number| number.to_string());
        text.replace(" ludus  ", "").replace("blanc", "white")
    };
    match (given, kept) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().all(|(key, field)| match &**key {
                // The lowest that holds the record is written.
                "version" => true,
                "times" if field.as_f64() == Some(1.0) => kept[key].is_null(),
                "start" | "goal" | "sketch" | "position" if field.is_null() => true,
                "unreadable" if field.is_string() => {
                    field.as_str().unwrap().trim() == kept[key].as_str().unwrap().trim()
                }
                // Inferred tags are added, and the version is stated where it is needed.
                "tags" => {
                    let [mut given, mut kept] = [field, &kept[key]].map(|tags| {
                        tags.as_array().unwrap().iter().filter(|tag| tag["name"] != "Notation")
                    });
                    given.all(|tag| kept.next().is_some_and(|kept| is_kept(tag, kept)))
                }
                _ => is_kept(field, &kept[key]),
            })
        }
        (Value::Array(items), Value::Array(others)) => {
            items.len() == others.len()
                && items.iter().zip(others).all(|(item, other)| is_kept(item, other))
        }
        (_, Value::Null) => [Value::Null, false.into(), json!([])].contains(given),
        _ => spelling(given) == spelling(kept),
    }
}

#[test]
fn whatever_the_reader_takes_it_keeps() {
    for_all_mutants(|given| {
        let json = written(&given);
        let entry = JsonReader::new(json.as_bytes()).next().unwrap().unwrap();
        let (Ok(record), [], []) = (entry.record(), entry.unknown_fields(), entry.migrated_tags())
        else {
            return false;
        };
        let (report, kept) = lympold::Checker::new().convert(record);
        if entry.is_unreadable() && report.verdict() != lympold::Verdict::Unreadable {
            let text = given["unreadable"].as_str().unwrap();
            assert_eq!(record.text().trim_matches('\n'), text.trim_matches('\n'));
            return true;
        }
        let kept: Value = serde_json::from_str(&kept.unwrap()).unwrap();
        assert!(is_kept(&given, &kept), "{given} became {kept}");
        true
    });
}
