//! What is said of an article in Markdown.

use crate::message::messages;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum ArticleMessage {
        NoBlock =>
            en: "there is no `lym` block: in Markdown, a record stands between a line \
                 of ```lym and a line of ```",
            fr: "il n'y a aucun bloc `lym`\u{a0}: en Markdown, une partie s'écrit entre \
                 une ligne ```lym et une ligne ```";
        Unclosed =>
            en: "this `lym` block is never closed",
            fr: "ce bloc `lym` n'est jamais refermé";
        WithinHtml =>
            en: "this `lym` block is part of the HTML above it, and is not read: put a blank line \
                 before it",
            fr: "ce bloc `lym` fait partie du HTML qui le précède, et n'est pas lu\u{a0}: faites-le \
                 précéder d'une ligne vide";
        Indented =>
            en: "this `lym` block is not read, since it is indented under no list: start it at the \
                 margin",
            fr: "ce bloc `lym` n'est pas lu, car il est en retrait hors de toute liste\u{a0}: \
                 alignez-le sur la marge";
        Recoded =>
            en: "from this line on, the file's encoding has to be guessed: save it as UTF-8",
            fr: "à partir de cette ligne, il faut deviner l'encodage du fichier\u{a0}: \
                 enregistrez-le en UTF-8";
        /// With the line of the block.
        CloseFirst(line: usize) =>
            en: "the `lym` block of line {line} must be closed first, or prose could be lost with it",
            fr: "il faut d'abord refermer le bloc `lym` de la ligne {line}, sans quoi du texte \
                 pourrait disparaître avec lui";
        ReadsBackOtherwise =>
            en: "its new blocks do not read back as the same records",
            fr: "une fois relus, ses nouveaux blocs ne donnent pas les mêmes parties";
        /// The title of a page that has no other.
        Untitled =>
            en: "Article",
            fr: "Article";
    }
}
