//! How a scoresheet was read, or why a part of it was not.

use crate::message::{English, French, messages, quoted};

/// How a scoresheet was read.
pub(super) struct Layout {
    pub(super) has_column_a_side: bool,
    /// The first turn, in the notation.
    pub(super) first: String,
    pub(super) has_only_landings: bool,
    /// These two were told by the way that the men go.
    pub(super) white_begins: bool,
    pub(super) counts_down: bool,
}

impl Layout {
    fn clauses(&self, words: [&str; 3]) -> String {
        let holds = [self.white_begins, self.counts_down, self.has_only_landings];
        words.into_iter().zip(holds).filter_map(|(words, holds)| holds.then_some(words)).collect()
    }
}

impl English for Layout {
    fn english(&self) -> String {
        let shape =
            if self.has_column_a_side { "a column for each side" } else { "a turn in each row" };
        let clauses = self.clauses([
            "; White begins, to judge by the steps",
            "; each side counts down from 24",
            "; its steps give only where a man lands, so each start is a gap for `lympold repair` to fill",
        ]);
        format!("read as a scoresheet with {shape}, whose first turn is `{}`{clauses}", self.first)
    }
}

impl French for Layout {
    fn french(&self) -> String {
        let shape =
            if self.has_column_a_side { "une colonne par camp" } else { "un coup par ligne" };
        let clauses = self.clauses([
            "\u{a0}; Blanc commence, à en juger par les déplacements",
            "\u{a0}; chaque camp compte à rebours depuis 24",
            "\u{a0}; seules les arrivées sont notées, et chaque départ est donc une lacune que `lympold repair` peut combler",
        ]);
        format!(
            "lu comme une feuille de partie à {shape}, dont le premier coup est `{}`{clauses}",
            self.first
        )
    }
}

messages! {
    /// Why a scoresheet has a gap, or is refused.
    pub(super) enum Cause {
        NoStep(text: String) =>
            en: format!("{} stands among the steps of this scoresheet, but is not one", quoted(text)),
            fr: format!(
                "{} figure parmi les déplacements de cette feuille de partie, mais n’en est pas un",
                quoted(text)
            );
        NoRoll(text: String) =>
            en: format!("{} stands among the dice of this scoresheet, but is not a roll", quoted(text)),
            fr: format!(
                "{} figure parmi les dés de cette feuille de partie, mais n’est pas un jet",
                quoted(text)
            );
        NoTurn(text: String) =>
            en: format!("{} stands among the turns of this scoresheet, but is not one", quoted(text)),
            fr: format!(
                "{} figure parmi les coups de cette feuille de partie, mais n’en est pas un",
                quoted(text)
            );
        MissingRoll =>
            en: "this turn of the scoresheet has no roll",
            fr: "il manque les dés de ce coup de la feuille de partie";
        MissingTurns(count: usize) =>
            en: match count {
                1 => "the scoresheet lacks a turn before this one".to_owned(),
                _ => format!("the scoresheet lacks {count} turns before this one"),
            },
            fr: match count {
                1 => "il manque un coup à la feuille de partie avant celui-ci".to_owned(),
                _ => format!("il manque {count} coups à la feuille de partie avant celui-ci"),
            };
        Date(text: String) =>
            en: format!("{} is a date: a spreadsheet has turned a step or a roll into it", quoted(text)),
            fr: format!(
                "{} est une date\u{a0}: un tableur a converti un déplacement ou un jet",
                quoted(text)
            );
        Score(text: String) =>
            en: format!("{} says neither which side won nor how", quoted(text)),
            fr: format!("{} ne dit ni quel camp a gagné ni comment", quoted(text));
        EarlyDraw =>
            en: "the game has not ended on the board, so its draw is taken as agreed",
            fr: "la partie n’est pas finie sur le plateau\u{a0}: la nulle est tenue pour convenue";
        EarlyScore =>
            en: "the game has not ended on the board, so the side that scores 0 is taken to have resigned",
            fr: "la partie n’est pas finie sur le plateau\u{a0}: le camp qui marque 0 est tenu pour avoir abandonné";
        SeveralDates =>
            en: "this scoresheet has several dates, and the first is taken as that of the game",
            fr: "cette feuille porte plusieurs dates\u{a0}: la première est tenue pour celle de la partie";
        TwoPeople(one: String, other: String) =>
            en: format!("this scoresheet puts both {} and {} on one side", quoted(one), quoted(other)),
            fr: format!("cette feuille met {} et {} dans le même camp", quoted(one), quoted(other));
        SecondGame =>
            en: "the numbers of this scoresheet start again, as if for another game",
            fr: "les numéros de cette feuille repartent de 1, comme pour une autre partie";
        TurnsAfterTitle =>
            en: "another game seems to begin here in this scoresheet",
            fr: "une autre partie semble commencer ici dans cette feuille";
        TwoDice =>
            en: "the rolls of this scoresheet have two dice, and not three",
            fr: "les jets de cette feuille de partie ont deux dés, et non trois";
        NoFit =>
            en: "this looks like a scoresheet, but in most of its rows the steps do not fit the dice",
            fr: "cela ressemble à une feuille de partie, mais dans la plupart des lignes les déplacements ne correspondent pas aux dés";
        Chess =>
            en: "this is a game of chess in PGN",
            fr: "ceci est une partie d’échecs en PGN";
    }

    pub(super) enum Advice {
        WriteStep =>
            en: "write a step as `1-7`, with `?` for what cannot be read; a remark takes a column of its own",
            fr: "un déplacement s’écrit `1-7`, avec `?` pour ce qui est illisible\u{a0}; une remarque a sa propre colonne";
        WriteRoll =>
            en: "write the dice as `665`, with `?` for one that cannot be read",
            fr: "les dés s’écrivent `665`, avec `?` pour celui qui est illisible";
        WriteTurn =>
            en: "if it is a turn, write its dice and steps, or let `lympold repair` fill it; if it is a remark, put it in braces",
            fr: "si c’est un coup, écrivez ses dés et ses déplacements, ou laissez `lympold repair` le compléter\u{a0}; si c’est une remarque, mettez-la entre accolades";
        AddRow =>
            en: "add what is missing, or let `lympold repair` fill it",
            fr: "ajoutez ce qui manque, ou laissez `lympold repair` le compléter";
        FormatAsText =>
            en: "format the column as text and type its cells again, or write `?` for `lympold repair` to fill",
            fr: "mettez la colonne au format texte et ressaisissez ses cellules, ou écrivez `?` pour que `lympold repair` complète";
        GiveResult =>
            en: "give a `Result`, such as `[Result \"red by resignation\"]`, or a row such as `White resigned`",
            fr: "donnez un `Résultat`, comme `[Résultat \"rouge par abandon\"]`, ou une ligne comme `Blanc abandonne`";
        SayAgreed =>
            en: "write `Draw agreed`, or add the rows that are missing",
            fr: "écrivez `Nulle par accord`, ou ajoutez les lignes qui manquent";
        LabelDate =>
            en: "write `Date:` before the day of the game",
            fr: "écrivez `Date\u{a0}:` devant le jour de la partie";
        OneName =>
            en: "give each player the same name in the title and in the rows",
            fr: "donnez à chaque joueur le même nom dans le titre et dans les lignes";
        PartGames =>
            en: "put a line `[Game \"anglicorum\"]` above each game",
            fr: "mettez une ligne `[Game \"anglicorum\"]` au-dessus de chaque partie";
        TagTwoDice =>
            en: "if a six goes without saying, put `[Dice \"two-and-six\"]` above the table",
            fr: "si le six est sous-entendu, mettez `[Dés \"deux-et-six\"]` au-dessus du tableau";
        NumberPoints =>
            en: "give each turn its three dice, and its steps as `1-7`; Red moves up from point 1, and White down from 24",
            fr: "donnez à chaque coup ses trois dés, et ses déplacements comme `1-7`\u{a0}; Rouge monte depuis la case 1, et Blanc descend depuis la case 24";
        OnlyTwoGames =>
            en: "lympold reads peg solitaire and Ludus Anglicorum",
            fr: "lympold lit le solitaire et le Ludus Anglicorum";
    }
}
