//! Other people's layouts.
