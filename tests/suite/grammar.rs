//! The grammar against the parser.
