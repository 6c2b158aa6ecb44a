//! Holds the schemas in `notation/` and the program to each other.

use lympold::{JsonReader, Record};
use serde_json::{Value, json};

use crate::program::{ROOT, files, run};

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
fn mutants() -> Vec<Value> {
    let mut records = run("convert --to json tests/stored/version-1.lym", "").json_lines();
    records.extend(run("convert --to json tests/stored/version-2.lym", "").json_lines());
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
    let mut rng = fastrand::Rng::with_seed(1);
    let mutate = |_| {
        let (mut record, mut all) = (rng.choice(&records).unwrap().clone(), Vec::new());
        pointers(&record, String::new(), &mut all);
        let value = rng.choice(values.as_array().unwrap()).unwrap().clone();
        match (record.pointer_mut(&rng.choice(all).unwrap()).unwrap(), rng.u8(..6)) {
            (Value::Object(fields), 0) => drop(
                fields.remove(&rng.choice(fields.keys().cloned().collect::<Vec<_>>()).unwrap()),
            ),
            (Value::Object(fields), 1) => {
                drop(fields.insert(keys[rng.usize(..keys.len())].into(), value))
            }
            (Value::Object(fields), 2 | 3) => {
                drop(fields.insert(keys[rng.usize(..2)].into(), true.into()))
            }
            (object @ Value::Object(_), 4) => {
                *object = object.as_object().unwrap().values().cloned().collect()
            }
            (Value::Array(items), 0 | 1) => drop(items.pop()),
            (Value::Array(items), 2 | 3) => items.extend(items.last().cloned()),
            (other, _) => *other = value,
        }
        record
    };
    (0..6000).map(mutate).collect()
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
    let (schema, mut taken, mut refused) = (Schema::new("record", |_| {}), 0, 0);
    for record in mutants() {
        let mut entries =
            JsonReader::new(std::io::Cursor::new(record.to_string())).map(Result::unwrap);
        // An array of records is no record itself.
        let entry = entries.next().filter(|_| record.is_object());
        match (entry.as_ref().map(|entry| entry.record()), schema.check(&record)) {
            (Some(Ok(_)), Ok(())) => taken += 1,
            (Some(Ok(_)), Err(why)) => panic!("only the reader takes {record}: {why}"),
            (Some(Err(why)), Ok(())) => {
                assert!(
                    is_beyond_a_schema(&record, &why.to_string()),
                    "only the schema takes {record}: {why}"
                );
            }
            (None, Ok(())) => panic!("only the schema takes {record}"),
            (_, Err(_)) => refused += 1,
        }
    }
    assert!(taken > 500 && refused > 500, "{taken} and {refused}");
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
    let mut taken = 0;
    for given in mutants() {
        let json = given.to_string();
        let entry = JsonReader::new(json.as_bytes()).next().unwrap().unwrap();
        let (Ok(record), []) = (entry.record(), entry.unknown_fields()) else { continue };
        let kept =
            if entry.is_unreadable() { record.to_json_as_unreadable() } else { record.to_json() };
        let kept: Value = serde_json::from_str(&kept.unwrap()).unwrap();
        assert!(is_kept(&given, &kept), "{given} became {kept}");
        taken += 1;
    }
    assert!(taken > 500, "{taken}");
}
