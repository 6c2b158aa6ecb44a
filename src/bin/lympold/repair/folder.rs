//! `lympold repair -o`, which writes a `*.lym` in a folder for each input.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::{Args, Totals, repair_file};
use crate::support::{
    Abort, Chosen, Input, OutputFile, Status, cannot_write, inputs, is_lym, language, tell, words,
};
use lympold::repair::RepairStatus;
use lympold::{Code, Localize, SavedText};

pub(super) fn repair_into(args: &Args, folder: &Path) -> Status {
    // A wrong `--tag` is told once, and before any folder is made.
    args.record.tags.defaults()?;
    let paths: Vec<_> = args.record.file.iter().chain(&args.more).cloned().collect();
    let sources = sources(&paths, folder);
    if sources.is_empty() {
        return Ok(());
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let (mut totals, mut unmended) = (Totals::default(), Vec::new());
    for (input, name) in sources.iter().zip(file_names(&sources)) {
        let target = folder.join(name);
        let statuses = save(args, input, &target).map_err(Abort::report).unwrap_or_default();
        for (number, status) in (1_u64..).zip(statuses) {
            totals.add(status);
            if !matches!(status, Some(RepairStatus::AlreadyLegal | RepairStatus::Repaired)) {
                unmended.push(words!(
                    en: "not repaired: record {number} of {}, now in {}",
                    fr: "sans réparation\u{a0}: la partie {number} de {}, recopiée dans {}",
                    input.name(),
                    target.display(),
                ));
            }
        }
    }
    unmended.into_iter().for_each(tell);
    totals.tell();
    Ok(())
}

/// The inputs, each once. Where `folder` lies within a folder that is named, it holds the output
/// of an earlier run, and is left out.
fn sources(paths: &[PathBuf], folder: &Path) -> Vec<Input> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (folder, mut seen) = (real(folder), HashSet::new());
    let named_within: Vec<_> =
        paths.iter().map(|path| real(path)).filter(|path| path.starts_with(&folder)).collect();
    let is_wanted = |input: &Input| {
        let Input::File(path) = input else { return true };
        let path = real(path);
        let is_named = named_within.iter().any(|named| path.starts_with(named));
        (is_named || !path.starts_with(&folder)) && seen.insert(path)
    };
    inputs(paths).filter_map(|input| input.map_err(Abort::report).ok()).filter(is_wanted).collect()
}

/// A name for each input: `a.lym`, then `a-2.lym` for another of that stem. No two differ only in
/// case, which some systems ignore.
fn file_names(sources: &[Input]) -> Vec<OsString> {
    let key = |stem: &OsStr| stem.to_string_lossy().to_lowercase();
    let mut taken: HashSet<_> = sources.iter().map(|input| key(stem(input))).collect();
    let (mut counts, mut names) = (HashMap::new(), vec![OsString::new(); sources.len()]);
    // A `*.lym` has the first claim to its own name.
    let mut order: Vec<_> = sources.iter().zip(&mut names).collect();
    order.sort_by_key(|(input, _)| !matches!(input, Input::File(path) if is_lym(path)));
    for (input, name) in order {
        let count: &mut u64 = counts.entry(key(stem(input))).or_default();
        loop {
            *count += 1;
            stem(input).clone_into(name);
            if *count > 1 {
                name.push(format!("-{count}"));
            }
            if *count == 1 || taken.insert(key(name)) {
                break;
            }
        }
        name.push(".lym");
    }
    names
}

fn stem(input: &Input) -> &OsStr {
    match input {
        Input::File(path) => path.file_stem().unwrap_or(path.as_os_str()),
        Input::Stdin => OsStr::new("stdin"),
    }
}

/// Writes the records of `input` to `target`, unless that has them already. Returns how each fared.
fn save(args: &Args, input: &Input, target: &Path) -> Result<Vec<Option<RepairStatus>>, Abort> {
    let (mut bytes, mut statuses, mut not_text) = (Vec::new(), Vec::new(), None);
    let put = |text: &SavedText| {
        bytes.extend(text.to_bytes());
        Ok(())
    };
    repair_file(args, input, put, |Chosen { record, .. }, status| {
        statuses.push(status);
        // Of a spreadsheet's own file or the like, nothing was read that could be copied.
        if let Err(error) = record.saved().ensure_decoded()
            && record.check().has(Code::NoRecord)
        {
            not_text = Some(error.localize(language()));
        }
    })?;
    if let Some(why) = not_text {
        tell(
            words!(en: "{} is not copied: {why}", fr: "{} n'est pas recopié\u{a0}: {why}", input.name()),
        );
        return Err(Abort::Explained);
    }
    if !(target.is_file() && fs::read(target).is_ok_and(|old| old == bytes)) {
        OutputFile::new(target, Some(input))?.write_bytes(&bytes)?;
    }
    Ok(statuses)
}
