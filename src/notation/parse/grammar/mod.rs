//! Runs `notation/grammar.ebnf`, to hold it and the parsers to each other.

mod ebnf;
mod generate;
mod recognize;
mod tests;
