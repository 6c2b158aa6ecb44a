//! The program in French.
