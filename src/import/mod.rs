//! Reads other people's layouts.
