//! Compares streams of any length without holding them.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};

/// Passes bytes through, and hashes them a fixed block at a time, however they are cut into pieces.
pub(super) struct Digest<T> {
    inner: T,
    hasher: DefaultHasher,
    block: Vec<u8>,
}

const BLOCK: usize = 4096;

impl<T> Digest<T> {
    pub(super) fn of(inner: T) -> Self {
        Self { inner, hasher: DefaultHasher::new(), block: Vec::new() }
    }

    pub(super) fn value(&self) -> (u64, &[u8]) {
        (self.hasher.finish(), &self.block)
    }

    fn add(&mut self, bytes: &[u8]) {
        self.block.extend_from_slice(bytes);
        let blocks = self.block.chunks_exact(BLOCK);
        let whole = self.block.len() - blocks.remainder().len();
        blocks.for_each(|block| self.hasher.write(block));
        self.block.drain(..whole);
    }
}

impl<T: Read> Read for Digest<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect(|&count| self.add(&buffer[..count]))
    }
}

impl<T: Write> Write for Digest<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner.write(bytes).inspect(|&count| self.add(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
