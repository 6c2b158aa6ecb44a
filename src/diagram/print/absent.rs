//! Stands in for `print` in a build without that feature.

use super::format::{DocumentError, Format, MissingCharacters};
use super::messages::PrintMessage;
use super::options::Options;
use super::sheet::Sheet;
use crate::Error;

#[derive(Debug)]
pub(super) struct Printer;

impl Printer {
    pub(super) const fn new(_: Format, _: Options) -> Self {
        Self
    }

    pub(super) const fn add(&mut self, _: &Sheet) {}

    pub(super) fn missing(&self) -> MissingCharacters {
        MissingCharacters::default()
    }

    pub(super) fn check(&self) -> Result<(), DocumentError> {
        self.bytes().map(drop)
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>, DocumentError> {
        Err(DocumentError::Refused(Error::new(PrintMessage::NotBuilt)))
    }
}
