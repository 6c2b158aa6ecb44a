//! Under which readings a record is legal.
