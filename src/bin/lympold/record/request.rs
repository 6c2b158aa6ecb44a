//! What can be typed at the prompt. The commands of either language are always taken.

use rustyline::{Context, Helper, highlight, hint, validate};

use crate::support::{language, words};
use lympold::{Editor, Language, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PromptCommand {
    Undo,
    Redo,
    Moves,
    Comment,
    Diagram,
    Arrow,
    Highlight,
    Resign,
    Draw,
    Hint,
    Tutor,
    Pips,
    Review,
    Board,
    Help,
    Quit,
}

/// The English word comes first, and the French one second.
impl Word for PromptCommand {
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Undo, &["undo", "annuler"]),
        (Self::Redo, &["redo", "refaire"]),
        (Self::Moves, &["moves", "coups"]),
        (Self::Comment, &["comment", "commentaire", "commenter"]),
        (Self::Diagram, &["diagram", "diagramme"]),
        (Self::Arrow, &["arrow", "flèche"]),
        (Self::Highlight, &["highlight", "surligner"]),
        (Self::Resign, &["resign", "abandonner", "abandon"]),
        (Self::Draw, &["draw", "nulle"]),
        (Self::Hint, &["hint", "indice", "conseil"]),
        (Self::Tutor, &["tutor", "tuteur"]),
        (Self::Pips, &["pips", "points", "pip"]),
        (Self::Review, &["review", "bilan", "revoir"]),
        (Self::Board, &["board", "plateau", "tablier"]),
        (Self::Help, &["help", "aide"]),
        (Self::Quit, &["quit", "quitter", "exit"]),
    ];
}

impl PromptCommand {
    /// The commands, in the language of the run.
    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        Self::WORDS.iter().map(|(_, words)| words[usize::from(language() == Language::French)])
    }
}

pub(super) fn help() -> String {
    words!(
        en: "\
665: 1/7/12 1/7    a turn of Ludus Anglicorum; once the dice are known, the steps alone
665: 1/19 (sic)    an illegal turn that the players let stand
665                the dice that were thrown, ahead of the steps
d2-d4              a jump of solitaire, or a chain such as f4-d4-d6
moves [ROLL]       list the legal plays, the best first; Tab completes them
3                  make the play with that number in the list
undo               take back the last turn, a resignation or an agreed draw
redo               put back what was just taken back
comment TEXT       add a comment to the last turn
diagram [CAPTION]  mark this position for `lympold show`
arrow WAYS         draw arrows on this position, such as 18/19 or d2-d4
highlight PLACES   highlight places on it, such as 13-17
resign [SIDE]      give up, for the side to play unless another is named
draw               end the game as a draw by agreement
hint [ROLL]        the engine's play; in solitaire, a move that keeps the goal in reach
tutor              be warned before a mistake stands, or no longer
pips               how far each side has yet to go
review             each side's worst plays so far
board              draw the board again
help               print this
quit               stop, as Ctrl-D does; the file is always up to date",
        fr: "\
665: 1/7/12 1/7      un coup du jeu anglais\u{a0}; une fois les dés connus, les déplacements seuls
665: 1/19 (sic)      un coup illégal que les joueurs ont maintenu
665                  les dés lancés, avant les déplacements
d2-d4                un saut du solitaire, ou une rafle comme f4-d4-d6
coups [JET]          lister les coups permis, le meilleur en tête\u{a0}; Tab les complète
3                    jouer le coup qui porte ce numéro dans la liste
annuler              reprendre le dernier coup, un abandon ou une nulle par accord
refaire              rétablir ce qui vient d'être annulé
commentaire TEXTE    commenter le dernier coup
diagramme [LÉGENDE]  marquer cette position pour `lympold show`
flèche TRAJETS       y dessiner des flèches, comme 18/19 ou d2-d4
surligner CASES      y surligner des cases ou des trous, comme 13-17
abandonner [CAMP]    abandonner, par défaut pour le camp qui doit jouer
nulle                convenir de la partie nulle
indice [JET]         le coup du moteur\u{a0}; au solitaire, un coup qui permet encore d'atteindre le but
tuteur               être averti avant de jouer une erreur, ou ne plus l'être
points               ce qu'il reste à parcourir à chaque camp
bilan                les pires coups de chaque camp jusqu'ici
plateau              redessiner la position
aide                 afficher cette liste
quitter              arrêter, comme Ctrl-D\u{a0}; le fichier est toujours à jour",
    )
}

#[derive(Clone, Copy)]
pub(super) enum Request<'a> {
    Nothing,
    /// A command, and the rest of the line.
    Command(PromptCommand, &'a str),
    /// A play's number or the dice, and how it was typed.
    Number(usize, &'a str),
    /// Anything else, for the notation to judge.
    Notation(&'a str),
}

impl<'a> Request<'a> {
    pub(super) fn read(line: &'a str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match PromptCommand::from_word(first) {
            _ if line.is_empty() => Self::Nothing,
            Some(command) => Self::Command(command, rest.trim()),
            None => line.parse().map_or(Self::Notation(line), |number| Self::Number(number, line)),
        }
    }
}

/// What Tab offers: the commands, and the legal plays that begin with what has been typed.
pub(super) struct Completer(pub(super) Editor);

impl Completer {
    /// Where the part to replace starts, and what may replace it.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let plays = self.0.complete(typed, self.0.hand().map(|hand| hand.roll));
        let mut candidates = plays.candidates().to_vec();
        if plays.start() == 0 && (!typed.is_empty() || candidates.is_empty()) {
            candidates.extend(
                PromptCommand::names().filter(|name| name.starts_with(typed)).map(str::to_owned),
            );
        }
        (plays.start(), candidates)
    }
}

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

impl hint::Hinter for Completer {
    type Hint = String;
}

impl highlight::Highlighter for Completer {}
impl validate::Validator for Completer {}
impl Helper for Completer {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_completes_jumps_and_commands() {
        let editor = Editor::new("[Problem \"croix\"]".parse().unwrap());
        assert_eq!(Completer(editor).candidates("d").1, ["d5-d7", "d3-d1", "diagram", "draw"]);
    }
}
