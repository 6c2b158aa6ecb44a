//! The numbered objects of a PDF.

use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Ref};

use crate::diagram::print_messages::PrintMessage;

pub(super) struct Objects {
    pub(super) pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub(super) fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    pub(super) fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes a compressed stream.
    pub(super) fn stream(&mut self, bytes: &[u8]) -> Result<Ref, PrintMessage> {
        let (id, mut packed) = (self.reserve(), Vec::new());
        let mut encoder = ZlibEncoder::new(bytes, Compression::default());
        encoder.read_to_end(&mut packed).map_err(PrintMessage::failed)?;
        self.pdf.stream(id, &packed).filter(Filter::FlateDecode);
        Ok(id)
    }
}
