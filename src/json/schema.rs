//! Keeps the schema of reports current. `SNAPSHOTS=overwrite cargo test` writes it anew.

use schemars::generate::SchemaSettings;

use super::report::ReportJson;

#[test]
fn the_report_schema_is_current() {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema = generator.into_root_schema_for::<ReportJson<'_>>();
    snapbox::assert_data_eq!(
        serde_json::to_string_pretty(&schema).unwrap() + "\n",
        snapbox::file!["../../notation/report.schema.json": Text].raw()
    );
}
