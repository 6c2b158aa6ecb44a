//! What the engine for Ludus Anglicorum says: its warnings, its hints, and its analyses.

use serde::{Serialize, Serializer};

use super::estimate::Estimate;
use crate::message::{English, French, Language, en, messages};
use crate::rules::anglicorum::{Roll, Side};

messages! {
    pub(crate) enum EngineMessage {
        PlaysNoSolitaire =>
            en: "the engine plays only Ludus Anglicorum; solitaire has the solver, `solve`",
            fr: "le moteur ne joue qu'au Ludus Anglicorum\u{a0}; pour le solitaire, il y a le solveur, `solve`";
        NotTrained =>
            en: "the engine was not trained for [Dice \"chosen\"], so its plays may be weak and its estimates far out",
            fr: "le moteur n'a pas été entraîné pour [Dice \"chosen\"]\u{a0}: ses coups peuvent être faibles et ses estimations très inexactes";
    }

    /// A hint. A `turn` has its roll.
    pub(crate) enum Suggestion {
        Win(turn: String) =>
            en: "Try {turn}. It wins the game.",
            fr: "Essayez {turn}. Ce coup gagne la partie.";
        Play { turn: String, side: Side, chance: Estimate } =>
            en: format!(
                "Try {turn}. {side}'s estimated chance is then {}, with a draw as half a win.",
                roughly(*chance)
            ),
            fr: format!(
                "Essayez {turn}. Les chances de {} sont alors estimées à {}, une nulle valant un demi-gain.",
                side.french(),
                roughly_fr(*chance)
            );
        Throw { side: Side, chance: Estimate } =>
            en: format!(
                "Throw the dice first. {side}'s estimated chance is {}, with a draw as half a win.",
                roughly(*chance)
            ),
            fr: format!(
                "Lancez d'abord les dés. Les chances de {} sont estimées à {}, une nulle valant un demi-gain.",
                side.french(),
                roughly_fr(*chance)
            );
    }

    /// A comment that an analysis writes into a record. The next analysis knows it by its words, so
    /// each wording that it can have has a sample in `edit/wordings.rs`.
    pub(crate) enum Note {
        Heading { looks_ahead: bool } =>
            en: format!(
                "Analysed by the engine, {} look-ahead. Chances are estimates; a draw is half a win.",
                if *looks_ahead { "with" } else { "without" }
            ),
            fr: format!(
                "Analyse du moteur, {} anticipation. Les chances sont des estimations\u{a0}; une \
                 nulle vaut un demi-gain.",
                if *looks_ahead { "avec" } else { "sans" }
            );
        Margins =>
            en: "Each chance comes from games played out, and is within its margin 19 times in 20.",
            fr: "Chaque estimation vient de parties simulées, et reste dans sa marge 19 fois sur 20.";
        /// The engine's warning, in the same language.
        Caveat(caveat: String) =>
            en: "Beware: {caveat}.",
            fr: "Attention, {caveat}.";
        Start(chance: Tenths) =>
            en: format!("Red's estimated chance is {} at the start.", percent(chance)),
            fr: format!("Les chances de Rouge sont estimées à {} au départ.", percent_fr(chance));
        Course { start: Tenths, end: Tenths, turn: usize } =>
            en: format!(
                "Red's estimated chance is {} at the start, and {} after turn {turn}.",
                percent(start),
                percent(end)
            ),
            fr: format!(
                "Les chances de Rouge sont estimées à {} au départ, et à {} après le coup {turn}.",
                percent_fr(start),
                percent_fr(end)
            );
        /// The turns after this one were not analysed.
        CutShort(turn: usize) =>
            en: "The analysis stops after turn {turn}.",
            fr: "L'analyse s'arrête après le coup {turn}.";
        NoChoice(side: Side) =>
            en: "{side} had no choice to make.",
            fr: format!("{} n'a eu aucun choix à faire.", side.french());
        Tally { side: Side, best: usize, choices: usize, cost: Tenths } =>
            en: format!(
                "{side} matched the engine in {best} of {} with a choice, and gave up an \
                 estimated {} in all.",
                en::plural(*choices, "turn"),
                points(cost)
            ),
            fr: format!(
                "{} a eu le choix {choices} fois, et a joué {best} fois comme le moteur\u{a0}; sa \
                 perte totale est estimée à {}.",
                side.french(),
                points_fr(cost)
            );
        MeanCost { side: Side, cost: Tenths } =>
            en: format!("That is {} a turn for {side}.", points(cost)),
            fr: format!("Cela fait {} par coup pour {}.", points_fr(cost), side.french());
        Worst { side: Side, turn: usize, cost: Tenths } =>
            en: format!("{side}'s worst play is turn {turn}, at an estimated {}.", points(cost)),
            fr: format!(
                "Le pire coup de {} est le coup {turn}, d'un coût estimé à {}.",
                side.french(),
                points_fr(cost)
            );
        Marked { mark: Mark, cost: Tenths, chance: Tenths } =>
            en: format!(
                "{} {}: it costs an estimated {}, and leaves a chance of {}.",
                mark.sign(),
                mark.english(),
                points(cost),
                percent(chance)
            ),
            fr: format!(
                "{} {}\u{a0}: son coût est estimé à {}, et il reste {} de chances.",
                mark.sign(),
                mark.french(),
                points_fr(cost),
                percent_fr(chance)
            );
        /// On a variation that the analysis added.
        Better(chance: Tenths) =>
            en: format!("The engine's play, with an estimated chance of {}.", percent(chance)),
            fr: format!("Le coup du moteur, avec des chances estimées à {}.", percent_fr(chance));
        /// On a variation that the record had.
        AlsoBest(chance: Tenths) =>
            en: format!("The engine's play too, with an estimated chance of {}.", percent(chance)),
            fr: format!(
                "C'est aussi le coup du moteur, avec des chances estimées à {}.",
                percent_fr(chance)
            );
    }

    /// What the engine says to a person who plays it, or of its own turn.
    pub(crate) enum Coaching {
        SecondThoughts { mark: Mark, cost: Tenths } =>
            en: format!("{} {}: that play would cost an estimated {}.", mark.sign(), mark.english(), points(cost)),
            fr: format!(
                "{} {}\u{a0}: le coût de ce coup est estimé à {}.",
                mark.sign(),
                mark.french(),
                points_fr(cost)
            );
        Better { turn: String, cost: Tenths } =>
            en: format!("It costs an estimated {}. The engine plays {turn}.", points(cost)),
            fr: format!("Son coût est estimé à {}. Le moteur joue {turn}.", points_fr(cost));
        /// A comment on its turn, in a record that gives its side to a person.
        PlayedByTheEngine =>
            en: "Played by the engine.",
            fr: "Coup joué par le moteur.";
        Pips { red: u32, white: u32 } =>
            en: "Pips to go: Red {red}, White {white}.",
            fr: "Points à parcourir\u{a0}: Rouge {red}, Blanc {white}.";
        /// The `turn` has its number and its side.
        Forced(turn: String) =>
            en: "Forced: {turn}",
            fr: "Coup forcé\u{a0}: {turn}";
    }

    /// The words of a table of plays.
    pub(crate) enum RankingText {
        /// With no roll, the table has the best play of each.
        Heading { side: Side, roll: Option<Roll> } =>
            en: match roll {
                Some(roll) => format!("{side}'s plays of {roll}"),
                None => format!("{side}'s best play of each roll"),
            } + ", by estimated chance. A draw is half a win.",
            fr: match roll {
                Some(roll) => format!("Les coups de {} pour {roll}", side.french()),
                None => format!("Le meilleur coup de {} pour chaque jet", side.french()),
            } + ", par chances estimées. Une nulle vaut un demi-gain.";
        Chance =>
            en: "Chance",
            fr: "Chances";
        Margin =>
            en: "Margin",
            fr: "Marge";
        Cost =>
            en: "Cost",
            fr: "Coût";
        Play =>
            en: "Play",
            fr: "Coup";
        /// Below a table in which some plays have no chance.
        RestAtAGlance =>
            en: "The plays with no figures were not played out, and are in the order of a first glance.",
            fr: "Les coups sans chiffres n'ont pas été simulés\u{a0}: ils sont classés à première vue.";
        Played =>
            en: "(played)",
            fr: "(joué)";
        Wins =>
            en: "(wins)",
            fr: "(gagne)";
    }
}

/// How bad a marked play is. The worse is the greater.
///
/// ```
/// use lympold::engine::Mark;
///
/// assert_eq!(Mark::of_cost(0.07).map(Mark::sign), Some("?"));
/// assert_eq!(Mark::of_cost(0.01), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// It costs 2 points of chance in 100, or more.
    Doubtful,
    /// 5 or more.
    Mistake,
    /// 10 or more.
    Blunder,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Doubtful, Self::Mistake, Self::Blunder];

    /// The mark that a cost from 0 to 1 deserves, if any. It goes by the cost as it is
    /// written, to a tenth of a point.
    pub const fn of_cost(cost: f64) -> Option<Self> {
        match Tenths::of(cost).rounded {
            100.. => Some(Self::Blunder),
            50.. => Some(Self::Mistake),
            20.. => Some(Self::Doubtful),
            _ => None,
        }
    }

    /// `?!`, `?` or `??`, as chess players write them.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Doubtful => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl English for Mark {
    fn english(&self) -> String {
        match self {
            Self::Doubtful => "Doubtful",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
        .into()
    }
}

impl French for Mark {
    fn french(&self) -> String {
        match self {
            Self::Doubtful => "Coup douteux",
            Self::Mistake => "Erreur",
            Self::Blunder => "Gaffe",
        }
        .into()
    }
}

/// A mark is serialized as its sign.
impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.sign())
    }
}

/// A chance in tenths of a percent. An estimate deserves no more digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tenths {
    rounded: u64,
    /// Exactly 0 or 1, which the network never gives.
    is_certain: bool,
    /// In tenths too, and 0 if there is none to give.
    margin: u64,
}

impl Tenths {
    pub(crate) const fn of(chance: f64) -> Self {
        let is_certain = chance == 0.0 || chance == 1.0;
        Self { rounded: (chance * 1000.0 + 0.5) as u64, is_certain, margin: 0 }
    }

    /// An estimate's score, with its margin.
    pub(crate) fn of_estimate(estimate: Estimate) -> Self {
        Self::of(estimate.score()).within(estimate.margin().unwrap_or(0.0))
    }

    pub(crate) fn within(self, margin: f64) -> Self {
        Self { margin: (margin * 1000.0).ceil() as u64, ..self }
    }

    /// ` ± 2.5`, or nothing.
    pub(crate) fn margin(self, language: Language) -> String {
        let figure = Self { rounded: self.margin, ..self }.points(language);
        match (self.margin, language) {
            (0, _) => String::new(),
            (_, Language::French) => format!("\u{a0}±\u{a0}{figure}"),
            _ => format!(" ± {figure}"),
        }
    }

    pub(crate) const fn rounds_to_zero(self) -> bool {
        self.rounded == 0
    }

    /// `12.5`, or `12,5`.
    pub(crate) fn points(self, language: Language) -> String {
        let point = language.decimal_sign();
        format!("{}{point}{}", self.rounded / 10, self.rounded % 10)
    }

    /// `12.5%`, or `12,5 %`. Only a certainty reads as 0 or 100.
    pub(crate) fn percent(self, language: Language) -> String {
        let rounded = if self.is_certain { self.rounded } else { self.rounded.clamp(1, 999) };
        Self { rounded, ..self }.points(language)
            + if language == Language::French { "\u{a0}%" } else { "%" }
    }
}

pub(crate) fn percent(chance: &Tenths) -> String {
    chance.percent(Language::English) + &chance.margin(Language::English)
}

pub(crate) fn percent_fr(chance: &Tenths) -> String {
    chance.percent(Language::French) + &chance.margin(Language::French)
}

fn points(cost: &Tenths) -> String {
    cost.points(Language::English) + &cost.margin(Language::English) + " points"
}

/// The unit is abbreviated, so that it need not agree with its number.
fn points_fr(cost: &Tenths) -> String {
    cost.points(Language::French) + &cost.margin(Language::French) + "\u{a0}pt"
}

/// An estimate should not read as a certainty.
fn roughly(chance: Estimate) -> String {
    match whole_points(chance) {
        (0, _) => "under 1%".into(),
        (100.., _) => "over 99%".into(),
        (percent, 0) => format!("{percent}%"),
        (percent, margin) => format!("{percent}% ± {margin}"),
    }
}

fn roughly_fr(chance: Estimate) -> String {
    match whole_points(chance) {
        (0, _) => "moins de 1\u{a0}%".into(),
        (100.., _) => "plus de 99\u{a0}%".into(),
        (percent, 0) => format!("{percent}\u{a0}%"),
        (percent, margin) => format!("{percent}\u{a0}%\u{a0}±\u{a0}{margin}"),
    }
}

/// The score and its margin.
fn whole_points(chance: Estimate) -> (u8, u8) {
    ((100.0 * chance.score()).round() as u8, (100.0 * chance.margin().unwrap_or(0.0)).ceil() as u8)
}
