//! One record, to JSON and back.

use super::reader::JsonReader;
use super::write::{write_record, write_unreadable};
use crate::Error;
use crate::json::messages::JsonFault;
use crate::notation::RECORD_LIMIT;
use crate::record::Record;

impl Record {
    /// One line of JSON, as `notation/record.schema.json` describes it.
    ///
    /// # Errors
    ///
    /// If it is unreadable, or would come back beyond the size limit.
    pub fn to_json(&self) -> Result<String, Error> {
        let mut draft = self.draft()?;
        // JSON comes back as the canonical form, which may be longer than what was written.
        draft.text()?;
        Ok(write_record(&draft))
    }

    /// One line of JSON that holds just its text, which is how an unreadable record is kept.
    ///
    /// ```
    /// use lympold::Record;
    ///
    /// let record: Record = "1. e4 e5\n".parse()?;
    /// let json = record.to_json_as_unreadable()?;
    /// assert_eq!(json, r#"{"version":1,"unreadable":"1. e4 e5\n"}"#);
    /// assert_eq!(Record::from_json(&json)?.text(), record.text());
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is beyond the size limit, or its text does not stand for all its bytes.
    pub fn to_json_as_unreadable(&self) -> Result<String, Error> {
        let (source, text) = (self.source(), self.source().as_it_stands());
        self.saved().ensure_decoded()?;
        if source.oversized || text.len() > RECORD_LIMIT {
            return Err(Error::new(JsonFault::Oversized { mebibytes: RECORD_LIMIT >> 20 }));
        }
        Ok(write_unreadable(&text))
    }

    /// Reads what [`to_json`](Self::to_json) writes. For several records, use a [`JsonReader`].
    ///
    /// # Errors
    ///
    /// If it is not the JSON of one record, or holds something that the notation cannot.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let entries = JsonReader::new(json.as_bytes()).map_while(Result::ok);
        let records = entries.take(2).map(|entry| entry.record);
        match <[_; 1]>::try_from(records.collect::<Result<Vec<_>, _>>()?) {
            Ok([record]) => Ok(record),
            Err(_) => Err(Error::new(JsonFault::SeveralRecords)),
        }
    }
}
