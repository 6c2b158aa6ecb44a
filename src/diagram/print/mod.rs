//! Diagrams as PNG and PDF.
//!
//! Both are made from the markup that `svg` lays out, so that there is one drawing of everything.
//! Only the little of SVG that it uses is read, since a general renderer is slow to build.

mod canvas;
mod columns;
mod drawing;
mod font;
mod pdf;
mod png;
mod printer;
mod style;
mod text;

pub(super) use printer::Printer;
