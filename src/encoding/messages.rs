//! What is said of a file's encoding.

use crate::message::messages;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(super) enum EncodingMessage {
        /// This and the next stand at their line, as diagnostics.
        Guessed =>
            en: "this line is not valid Unicode, so some of its letters may be misread",
            fr: "cette ligne n'est pas en Unicode\u{a0}: certaines lettres sont peut-être mal lues";
        Undecodable(encoding: &'static str) =>
            en: "this line has bytes that are not {encoding}, the encoding of the file",
            fr: "cette ligne a des octets qui ne sont pas en {encoding}, l'encodage du fichier";
        Convert(encoding: &'static str) =>
            en: "the file is read as {encoding}; `lympold fmt FILE > NEW` converts it to UTF-8",
            fr: "le fichier est lu en {encoding}\u{a0}; `lympold fmt FICHIER > NOUVEAU` le \
                 convertit en UTF-8";
        Retype =>
            en: "the file is damaged or mixes two encodings: type those letters again, and save \
                 it as UTF-8",
            fr: "le fichier est abîmé ou mêle deux encodages\u{a0}: retapez ces lettres, et \
                 enregistrez-le en UTF-8";
        GuessedAt { line: u64, encoding: &'static str } =>
            en: "line {line} is not valid Unicode, so the file is read as {encoding}, which is \
                 a guess",
            fr: "la ligne {line} n'est pas en Unicode\u{a0}: le fichier est lu en {encoding}, \
                 ce qui n'est qu'une supposition";
        UndecodableAt { line: u64, encoding: &'static str } =>
            en: "line {line} has bytes that are not {encoding}: the file is damaged, or mixes two \
                 encodings",
            fr: "la ligne {line} a des octets qui ne sont pas en {encoding}\u{a0}: le fichier est \
                 abîmé, ou mêle deux encodages";
        NotReplaced { line: u64, encoding: &'static str } =>
            en: "line {line} is not valid Unicode, and {encoding} is only a guess; \
                 `lympold fmt FILE > NEW` converts the file to UTF-8",
            fr: "la ligne {line} n'est pas en Unicode, et {encoding} n'est qu'une \
                 supposition\u{a0}; `lympold fmt FICHIER > NOUVEAU` convertit le fichier en UTF-8";
        EditsClash =>
            en: "the edits overlap, or do not lie on the characters of the text",
            fr: "les modifications se chevauchent, ou ne tombent pas sur les caractères du texte";
        EditIsNotPlain =>
            en: "an edit may not bring in a carriage return or a byte-order mark",
            fr: "une modification ne peut apporter ni retour chariot ni indicateur d'ordre des \
                 octets";
    }
}
