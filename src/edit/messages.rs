//! Why the editor refuses a change.

use crate::message::{messages, quoted};
use crate::rules::anglicorum::Side;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum EditorError {
        OutsideText =>
            en: "the edit does not lie in the text",
            fr: "la modification tombe hors du texte";
        NotAlone =>
            en: "a fix or a tidying cannot be made together with other changes",
            fr: "une correction ou une mise au propre ne peut pas accompagner d'autres modifications";
        Imported =>
            en: "this record is in another layout, and must become notation before it is annotated or played on: use `lympold fmt`, or Tidy in the workbench",
            fr: "cette partie a une autre présentation, et doit passer en notation avant d'être annotée ou poursuivie\u{a0}: utilisez `lympold fmt`, ou Mettre le texte au propre dans l'atelier";
        WouldReadOtherwise =>
            en: "the text around this place would give the change another meaning; make it by hand, or tidy the record first",
            fr: "le texte qui entoure cet endroit donnerait un autre sens à la modification\u{a0}; faites-la à la main, ou mettez d'abord la partie au propre";
        WouldSplitRecord =>
            en: "the change would make several records of this one",
            fr: "la modification couperait cette partie en plusieurs";
        WouldJoinRecords =>
            en: "this record would run into its neighbour; begin each record of the file with a `Game` tag",
            fr: "cette partie se confondrait avec sa voisine\u{a0}; commencez chaque partie du fichier par une balise `Game`";
        NotATurn(text: String) =>
            en: format!("{} is not a turn", quoted(text)),
            fr: format!("{} n'est pas un coup", quoted(text));
        Resigned =>
            en: "the game was resigned; take that back first",
            fr: "la partie a été abandonnée\u{a0}; annulez d'abord l'abandon";
        Agreed =>
            en: "a draw was agreed; take that back first",
            fr: "la partie est nulle par accord\u{a0}; annulez d'abord cet accord";
        GameOver =>
            en: "the game is over",
            fr: "la partie est finie";
        NoOpponent =>
            en: "solitaire has nobody to resign to, or to agree with",
            fr: "au solitaire, il n'y a pas d'adversaire devant qui abandonner, ni avec qui convenir de la nulle";
        NothingToTakeBack =>
            en: "there is no turn to take back",
            fr: "il n'y a pas de coup à annuler";
        NoSuchStep(text: String) =>
            en: format!("the record has no step {}", quoted(text)),
            fr: format!("la partie n'a pas d'étape {}", quoted(text));
        FaultIsNoTurn =>
            en: "this fault is not a turn; mend it, or go back a step",
            fr: "cette faute n'est pas un coup\u{a0}; corrigez-la, ou reculez d'une étape";
        IsMainLine =>
            en: "this is the main line already",
            fr: "c'est déjà la ligne principale";
        NotOnBoard(text: String) =>
            en: format!("{} is no place of this board", quoted(text)),
            fr: format!("{} n'est pas un emplacement de ce jeu", quoted(text));
        /// This side's man is taken from the other's bar or tray, or put there.
        OpponentsPlace(side: Side) =>
            en: format!("that place is for {}'s men, not for {side}'s", side.opponent()),
            fr: format!(
                "cet emplacement reçoit les jetons de {}, pas ceux de {}",
                side.opponent().french(),
                side.french()
            );
        NoSuchArrow =>
            en: "no arrow can join those places",
            fr: "aucune flèche ne peut relier ces emplacements";
        DiceFirst =>
            en: "throw the dice or type them first",
            fr: "lancez ou saisissez d'abord les dés";
        NotASketch =>
            en: "pieces are set up only on a sketch, and this is a game",
            fr: "on ne pose des pièces que sur un croquis, et ceci est une partie";
        PieceOfAnotherGame =>
            en: "that piece belongs to the other game",
            fr: "cette pièce appartient à l'autre jeu";
        TagFollows(tag: &'static str) =>
            en: "the `{tag}` tag follows from the rest of the record",
            fr: "la balise `{tag}` découle du reste de la partie";
    }
}
