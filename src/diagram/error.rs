//! Why a document is not written.

use std::io;

use crate::Error;
use crate::diagram::messages::Overflow;

/// Why a [`DocumentWriter`](super::DocumentWriter) cannot go on.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{DocumentError, DocumentWriter, Format, Options};
///
/// let replay = "d2-d4".parse::<Record>()?.replay()?;
/// let mut writer = DocumentWriter::new(Vec::new(), Format::Svg, Options::new().size_limit(100));
/// assert!(matches!(writer.add(&replay, None), Err(DocumentError::TooLarge(_))));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// The picture or the page is past its [size limit](super::Options::size_limit), or a PNG would have
    /// too many pixels. The error names the limit. None of it is written.
    #[error(transparent)]
    TooLarge(Error),
    /// It cannot be drawn as asked, for the reason that the error gives.
    #[error(transparent)]
    Refused(Error),
    /// The output has failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl DocumentError {
    pub(super) fn unless_within(size: usize, limit: usize) -> Result<(), Self> {
        match size > limit {
            true => Err(Self::TooLarge(Error::new(Overflow::Refused(limit)))),
            false => Ok(()),
        }
    }
}
