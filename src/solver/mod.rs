//! Solves a game of solitaire, proves it impossible, or finds where it was lost.
