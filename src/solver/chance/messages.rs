//! What the search for a win in Ludus Anglicorum found.

use super::aim::WinBy;
use crate::message::{French, Language, en, fr, messages};
use crate::playout::messages::percent;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Roll, Side};
use crate::solver::messages::Shortage;

messages! {
    pub(crate) enum ChanceError {
        NotAnglicorum =>
            en: "only Ludus Anglicorum has sides that win, and this is solitaire",
            fr: "seul le jeu anglais a des camps qui gagnent, et ceci est un solitaire";
        TooManyTurns { most: usize } =>
            en: "a search can look at most {most} turns ahead",
            fr: "une recherche porte sur {most} coups au plus";
    }

    /// A fraction, with how much it is.
    pub(crate) enum ChanceText {
        Percent(fraction: String, share: f64) =>
            en: format!("{fraction} ({})", percent(*share, Language::English)),
            fr: format!("{fraction} ({})", percent(*share, Language::French));
        Tiny(fraction: String) =>
            en: "{fraction} (under 0.01%)",
            fr: "{fraction} (moins de 0,01\u{a0}%)";
        NearlyCertain(fraction: String) =>
            en: "{fraction} (over 99.99%)",
            fr: "{fraction} (plus de 99,99\u{a0}%)";
    }

    pub(crate) enum WinText {
        Unknown(goal: AskedWin, shortage: Shortage) =>
            en: format!(
                "{}'s chance of {} is not known: {}.",
                goal.side,
                win(goal),
                shortage.english()
            ),
            fr: format!("{} n'est pas connue\u{a0}: {}.", chance_of_fr(goal), shortage.french());
        Forced(goal: AskedWin) =>
            en: format!("{} has {}: it is forced.", goal.side, win(goal)),
            fr: format!("{} gagne {}\u{a0}: le gain est forcé.", goal.side.french(), how_fr(goal));
        NotForced(goal: AskedWin) =>
            en: format!("{} cannot force {}.", goal.side, win(goal)),
            fr: format!("{} ne peut pas forcer le gain {}.", goal.side.french(), how_fr(goal));
        NoChance(goal: AskedWin) =>
            en: format!("{}'s chance of {} is 0.", goal.side, win(goal)),
            fr: format!("{} n'a aucune chance de gagner {}.", goal.side.french(), how_fr(goal));
        Chance(goal: AskedWin, chance: String) =>
            en: format!("{}'s chance of {} is {chance}.", goal.side, win(goal)),
            fr: format!("{} est de {chance}.", chance_of_fr(goal));
        Over(outcome: Outcome) =>
            en: format!("The game is over: {}.", outcome.english()),
            fr: format!("La partie est finie\u{a0}: {}.", outcome.french());
        NoFigure =>
            en: "Under this reading the figure wins nothing.",
            fr: "Dans cette interprétation, la figure ne fait pas gagner.";
        NotCertain =>
            en: "The win is not forced.",
            fr: "Le gain n'est pas forcé.";
        Sooner(turns: usize) =>
            en: format!("It takes at most {}.", en::plural(*turns, "turn")),
            fr: format!("Il suffit de {}.", fr::plural(*turns, "coup"));
        Spoiler(roll: Roll) =>
            en: "For example, the win is not certain after a first roll of {roll}.",
            fr: "Par exemple, le gain n'est pas assuré si le premier jet est {roll}.";
        Defence { mover: Side, turn: String } =>
            en: "{mover} can resist with {turn}.",
            fr: format!("{} peut résister par {turn}.", mover.french());
        WinsFirst { mover: Side, turn: String } =>
            en: "{mover} can win first, with {turn}.",
            fr: format!("{} peut gagner le premier, par {turn}.", mover.french());
        Call { mover: Side, turn: String } =>
            en: "{mover} calls {turn}.",
            fr: format!("{} annonce {turn}.", mover.french());
        Table { mover: Side, side: Side } =>
            en: "{mover}'s best plays, and {side}'s chance after each:",
            fr: format!(
                "Les meilleurs coups de {}, et la probabilité que {} gagne après chacun\u{a0}:",
                mover.french(),
                side.french()
            );
    }
}

/// The win that was asked about.
#[derive(Clone, Copy)]
pub(crate) struct AskedWin {
    pub(crate) side: Side,
    pub(crate) by: WinBy,
    /// Whether any shut-out wins by lympolding. The figure is then only one of them.
    pub(crate) shut_out_wins: bool,
    pub(crate) turns: usize,
}

fn win(goal: &AskedWin) -> String {
    let way = match goal.by {
        WinBy::Any => "",
        WinBy::Figure if goal.shut_out_wins => " by a shut-out",
        WinBy::Figure => " by the figure",
    };
    format!("a win{way} within {}", en::plural(goal.turns, "turn"))
}

fn how_fr(goal: &AskedWin) -> String {
    let way = match goal.by {
        WinBy::Any => "",
        WinBy::Figure if goal.shut_out_wins => "par blocage ",
        WinBy::Figure => "par la figure ",
    };
    format!("{way}en {} au plus", fr::plural(goal.turns, "coup"))
}

fn chance_of_fr(goal: &AskedWin) -> String {
    format!("La probabilité que {} gagne {}", goal.side.french(), how_fr(goal))
}
