//! What random games came to.

use crate::message::{Language, en, fr, messages};
use crate::notation::Word;
use crate::rules::anglicorum::Win;
use crate::rules::{Game, Outcome};

messages! {
    pub(crate) enum PlayoutError {
        HasBegun { turns: usize } =>
            en: format!(
                "random games start from a record with no turn, and this has {}",
                en::plural(*turns, "turn")
            ),
            fr: format!(
                "on ne joue au hasard qu'une partie qui n'a pas commencé, et celle-ci compte déjà {}",
                fr::plural(*turns, "coup")
            );
        NoSuchTurn { turn: usize, turns: usize } =>
            en: format!("there is no turn {turn}: the record has {}", en::plural(*turns, "turn")),
            fr: format!(
                "il n'y a pas de coup {turn}\u{a0}: la partie compte {}",
                fr::plural(*turns, "coup")
            );
        IsOver(outcome: Outcome) =>
            en: format!(
                "the game is already over ({}); play on from an earlier turn, with --at",
                outcome.english()
            ),
            fr: format!(
                "la partie est déjà finie ({})\u{a0}; reprenez-la plus tôt, avec --at",
                outcome.french()
            );
        SolitaireEnds =>
            en: "a game of solitaire always ends, and is never cut off",
            fr: "une partie de solitaire finit toujours, et n'est jamais interrompue";
        OtherGames =>
            en: "these games are of other rules, another start, another player or another seed",
            fr: "ces parties n'ont pas les mêmes règles, le même départ, le même joueur ou la même graine";
    }

    /// How plays are chosen.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Policy {
        Moves =>
            en: "fair dice, played one at a time; each move is drawn evenly from those open",
            fr: "dés équilibrés, joués un à un\u{a0}; chaque déplacement est tiré au sort";
        Engine { calls: bool, looks_ahead: bool } =>
            en: {
                let engine = if *looks_ahead { "the engine, looking ahead," } else { "the engine's plain network" };
                match calls {
                    true => format!("{engine} calls one of its best rolls, and plays both sides"),
                    false => format!("fair dice; {engine} plays both sides"),
                }
            },
            fr: {
                let engine =
                    if *looks_ahead { "le moteur, avec anticipation," } else { "le réseau seul du moteur" };
                match calls {
                    true => format!(
                        "{engine} annonce l'un de ses meilleurs jets, et tient les deux camps"
                    ),
                    false => format!("dés équilibrés\u{a0}; {engine} tient les deux camps"),
                }
            };
        Jumps =>
            en: "each jump is drawn evenly from those open",
            fr: "chaque saut est tiré au sort parmi les sauts possibles";
        VacancyAndJumps =>
            en: "the empty hole, and then each jump, is drawn evenly from those open",
            fr: "le trou vide est tiré au sort, puis chaque saut";
    }

    /// The lines, headings and cells of a summary.
    pub(crate) enum SimulationText {
        Title { games: u64, game: Game, seed: u64 } =>
            en: format!("{} of {}, seed {seed}", en::plural(*games, "game"), game.word()),
            fr: {
                let game = match game {
                    Game::Anglicorum => "Ludus Anglicorum",
                    Game::Solitaire => "solitaire",
                };
                format!("{} de {game}, graine {seed}", fr::plural(*games, "partie"))
            };
        AfterTurn(turn: usize) =>
            en: "start: after turn {turn} of the record",
            fr: "départ\u{a0}: après le coup {turn} de la partie";
        Play(policy: Policy) =>
            en: format!("play: {}", policy.english()),
            fr: format!("jeu\u{a0}: {}", policy.french());
        Limit(turns: usize) =>
            en: format!("limit: a game is cut off after {}", en::plural(*turns, "turn")),
            fr: format!("limite\u{a0}: une partie est interrompue après {}", fr::plural(*turns, "coup"));
        Outcome =>
            en: "outcome",
            fr: "issue";
        Ending(outcome: Outcome) =>
            en: match outcome {
                Outcome::Unfinished => "cut off".into(),
                _ => outcome.english(),
            },
            fr: match outcome {
                Outcome::Unfinished => "interrompue".into(),
                // A table has no room for the whole phrase.
                Outcome::Won(side, Win::BearOff) => format!("{} sort ses jetons", side.french()),
                _ => outcome.french(),
            };
        Games =>
            en: "games",
            fr: "parties";
        Share =>
            en: "share",
            fr: "part";
        Interval =>
            en: "95% interval",
            fr: "intervalle à 95\u{a0}%";
        /// The two ends, as numbers of the same language.
        Between(low: String, high: String) =>
            en: "{low} to {high}",
            fr: "{low} à {high}";
        NoInterval =>
            en: "none",
            fr: "aucun";
        PerGame =>
            en: "a game's",
            fr: "par partie";
        Mean =>
            en: "mean",
            fr: "moyenne";
        Min =>
            en: "min",
            fr: "min";
        Median =>
            en: "median",
            fr: "médiane";
        Max =>
            en: "max",
            fr: "max";
        IntervalOfMean =>
            en: "95% interval of the mean",
            fr: "moyenne, intervalle à 95\u{a0}%";
        Turns =>
            en: "turns",
            fr: "coups";
        Jumps =>
            en: "jumps",
            fr: "sauts";
        Hits =>
            en: "hits",
            fr: "jetons frappés";
        PegsLeft =>
            en: "pegs left",
            fr: "boules restantes";
    }
}

/// `12,345`, or `12 345`.
pub(crate) fn grouped(number: u64, language: Language) -> String {
    let separator = match language {
        Language::English => ',',
        Language::French => '\u{a0}',
    };
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}{separator}{:03}", grouped(thousands, language), number % 1000),
    }
}

/// `12.50`, or `12,50`.
pub(crate) fn decimal(number: f64, language: Language) -> String {
    let text = format!("{number:.2}");
    match language {
        Language::English => text,
        Language::French => text.replace('.', ","),
    }
}

/// `12.50%`, or `12,50 %`.
pub(crate) fn percent(percent: f64, language: Language) -> String {
    let sign = match language {
        Language::English => "%",
        Language::French => "\u{a0}%",
    };
    decimal(percent, language) + sign
}
