//! `find` and `list`.

mod find;
mod list;
mod properties;

/// The numbers of the records of `text` that `options` choose. An option's value follows its `=`.
fn chosen(text: &str, options: &[&str]) -> Vec<u64> {
    let command = snapbox::cmd::Command::new(crate::program::PROGRAM).env("LC_ALL", "C");
    let output = command.args(["list", "--json", "-"]).args(options).stdin(text).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let rows =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    rows.map(|row| row.unwrap()["record"].as_u64().unwrap()).collect()
}
