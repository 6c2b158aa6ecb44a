//! Tells whether texts that are put end to end come back as the records they were.

use super::split::record_ranges;

/// Whether these texts, end to end, are read back as just these records. Otherwise one of them runs
/// into its neighbour, gives it a comment or a tag, or falls in two.
///
/// The texts have LF line ends. Blank lines between two of them may change sides.
///
/// ```
/// use lympold::stay_apart;
///
/// let (tagged, bare) = ("[Game \"solitaire\"]\nd2-d4\n\n", "e1-c1\n");
/// assert!(stay_apart(&[bare, tagged]));
/// assert!(!stay_apart(&[tagged, bare]));
/// ```
pub fn stay_apart(texts: &[&str]) -> bool {
    let file = texts.concat();
    let records = record_ranges(&file).map(|range| file[range].trim());
    texts.is_empty() || records.eq(texts.iter().map(|text| text.trim()))
}
