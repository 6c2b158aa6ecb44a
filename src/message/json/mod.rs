//! Why JSON is not a record.
