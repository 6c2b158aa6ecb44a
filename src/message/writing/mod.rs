//! Why a record cannot be written as asked.
