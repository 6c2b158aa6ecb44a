use super::ArticleMessage;
use crate::message::French;

impl French for ArticleMessage {
    fn french(&self) -> String {
        match self {
            Self::NoBlock => "il n'y a aucun bloc `lym`\u{a0}: en Markdown, une partie s'écrit entre \
                              une ligne ```lym et une ligne ```"
                .into(),
            Self::Unclosed => "ce bloc `lym` n'est jamais refermé".into(),
            Self::WithinHtml => {
                "ce bloc `lym` fait partie du HTML qui le précède, et n'est pas lu\u{a0}: faites-le \
                 précéder d'une ligne vide"
                    .into()
            }
            Self::Recoded => "à partir de cette ligne, il faut deviner l'encodage du fichier\u{a0}: \
                              enregistrez-le en UTF-8"
                .into(),
            Self::CloseFirst(line) => format!(
                "il faut d'abord refermer le bloc `lym` de la ligne {line}, sans quoi du texte \
                 pourrait disparaître avec lui"
            ),
            Self::NotUtf8 => {
                "il faut d'abord l'enregistrer en UTF-8, sans quoi son texte pourrait changer".into()
            }
            Self::ReadsBackOtherwise => {
                "une fois relus, ses nouveaux blocs ne donnent pas les mêmes parties".into()
            }
            Self::Untitled => "Article".into(),
        }
    }
}
