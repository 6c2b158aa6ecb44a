//! Records as the library offers them, and the corpus.

mod corpus;
mod library;
