//! `lympold fmt --write`

use std::io::{self, BufWriter, Seek, Write};

use super::digest::Digest;
use super::stream::Stream;
use crate::support::{
    Abort, Input, LockedFile, Replacement, Status, cannot_write, fail, io_reason, language, tell,
    words,
};
use lympold::Localize;

pub(super) fn rewrite(stream: &mut Stream, input: &Input) -> Status {
    let Input::File(path) = input else {
        return Err(Abort::trouble(words!(
            en: "--write needs a file; without it, `fmt -` prints to standard output",
            fr: "--write demande un fichier\u{a0}; sans cette option, `fmt -` écrit sur la sortie standard",
        )));
    };
    let untouched = |why: String| words!(en: "{} is left untouched: {why}", fr: "{} est laissé intact\u{a0}: {why}", input.name());
    let trouble = |error: io::Error| Abort::trouble(untouched(io_reason(&error)));
    let target = LockedFile::open(path).map_err(|error| input.trouble(&error))?;
    let mut before = Digest::of(target.existing().map_err(|error| input.trouble(&error))?);
    // That it cannot be replaced matters only if it turns out to need it.
    let replacement = Replacement::of(&target);
    let mut after = Digest::of(match &replacement {
        Ok(new) => Box::new(BufWriter::new(new.file())) as Box<dyn Write>,
        Err(_) => Box::new(io::sink()),
    });
    let summary = stream.format(input, &mut before, &mut |text| {
        after.write_all(text.as_bytes()).map_err(trouble)
    })?;
    after.flush().map_err(trouble)?;
    let is_unchanged = before.value() == after.value();
    drop(after);

    let why = match &summary.obstacle {
        Some(obstacle) => obstacle.localize(language()),
        None if is_unchanged => return Ok(()),
        None => {
            let replacement = replacement.map_err(trouble)?;
            let mut file = replacement.file();
            // An article has been read back already.
            if input.is_article()
                || file.rewind().and_then(|()| summary.is_read_from(file)).map_err(trouble)?
            {
                return replacement.commit(target).map_err(|error| cannot_write(path, &error));
            }
            words!(
                en: "its canonical form does not read back as the same records",
                fr: "une fois relue, sa forme canonique ne donne pas les mêmes parties",
            )
        }
    };
    fail();
    tell(untouched(why));
    Ok(())
}
