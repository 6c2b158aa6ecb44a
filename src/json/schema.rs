//! Keeps the schemas in `notation/` current. `SNAPSHOTS=overwrite cargo test` writes them anew.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use super::{ReportJson, record};

/// One line of `lympold convert --to json`.
#[derive(JsonSchema)]
#[schemars(untagged, title = "lympold record")]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyRecord {
    Readable(Box<record::Record>),
    Unreadable(record::Unreadable),
}

fn text<T: JsonSchema>(settings: SchemaSettings) -> String {
    let schema = settings.into_generator().into_root_schema_for::<T>();
    serde_json::to_string_pretty(&schema).unwrap() + "\n"
}

#[test]
fn the_record_schema_is_current() {
    let schema = text::<AnyRecord>(SchemaSettings::draft2020_12());
    snapbox::assert_data_eq!(
        schema,
        snapbox::file!["../../notation/record.schema.json": Text].raw()
    );
}

#[test]
fn the_report_schema_is_current() {
    let schema = text::<ReportJson<'_>>(SchemaSettings::draft2020_12().for_serialize());
    snapbox::assert_data_eq!(
        schema,
        snapbox::file!["../../notation/report.schema.json": Text].raw()
    );
}
