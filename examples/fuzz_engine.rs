//! Fuzzes an engine given as a closure.

fn main() {}
