//! Scoresheets of Ludus Anglicorum as tables.

mod layouts;
mod random;
mod samples;
