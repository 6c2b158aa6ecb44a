//! What is wrong with a record's tags, and what is assumed in their place.
//!
//! A `&'static str` here is the name or a value of a known tag, and a `String` is the record's text.

use crate::message::{Phrase, en, fr, messages, quoted};
use crate::notation::messages::SyntaxMessage;
use crate::notation::{PlaceName, TagName, Values};
use crate::rules::Game;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Board;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum TagMessage {
        UnknownGame(game: String) =>
            en: format!("the game {} is not known", quoted(game)),
            fr: format!("le jeu {} est inconnu", quoted(game));
        UnknownVersion(version: String) =>
            en: format!("version {} of the notation is not known", quoted(version)),
            fr: format!("la version {} de la notation est inconnue", quoted(version));
        WrongValue { tag: &'static str, value: String } =>
            en: format!("{} is not a value of the {tag} tag", quoted(value)),
            fr: format!("{} n'est pas une valeur de la balise {tag}", quoted(value));
        /// The same of a tag that is given outside a record, with what it may be.
        WrongDefaultValue { tag: &'static str, value: String, choices: Choices } =>
            en: format!("{tag} is {}, not {}", choices.english(), quoted(value)),
            fr: format!("{tag} vaut {}, et non {}", choices.french(), quoted(value));
        GivenTwice(name: String) =>
            en: format!("the tag {} is given twice, with different values", quoted(name)),
            fr: format!(
                "la balise {} est donnée deux fois, avec des valeurs différentes",
                quoted(name)
            );
        /// A tag that is given outside a record has a `name` with no meaning, perhaps `near` a known one.
        KeptAsText { name: String, near: Option<&'static str> } =>
            en: format!(
                "the tag {name} is not known, so it is kept as free text and changes no rule{}",
                near.map(|near| format!("; did you mean {near}?")).unwrap_or_default()
            ),
            fr: format!(
                "la balise {name} est inconnue\u{a0}: elle est gardée comme texte libre et ne change aucune règle{}",
                near.map(|near| format!("\u{a0}; vouliez-vous écrire {near}\u{a0}?")).unwrap_or_default()
            );
        /// The same, where it is refused.
        ChangesNoRule { name: String, near: Option<&'static str> } =>
            en: format!(
                "the tag {name} is not known, and would change no rule; free text needs a name such as X-{name}{}",
                near.map(|near| format!("; did you mean {near}?")).unwrap_or_default()
            ),
            fr: format!(
                "la balise {name} est inconnue, et ne changerait aucune règle\u{a0}; un texte libre demande un nom tel que X-{name}{}",
                near.map(|near| format!("\u{a0}; vouliez-vous écrire {near}\u{a0}?")).unwrap_or_default()
            );
        Migrated { was: String, now: String } =>
            en: format!(
                "{} becomes {}, or the record could not be read",
                quoted(was),
                quoted(now)
            ),
            fr: format!(
                "{} devient {}, sans quoi la partie serait illisible",
                quoted(was),
                quoted(now)
            );
        OfTheOtherGame { tag: &'static str, game: Game } =>
            en: "a record of {game} has no {tag} tag",
            fr: format!("une partie de {} n'a pas de balise {tag}", game.french());
        Unknown(name: String) =>
            en: format!("the tag {} is not known, and has no effect", quoted(name)),
            fr: format!("la balise {} est inconnue, et sans effet", quoted(name));
        /// It stands under the turns of one record, and belongs to the next.
        Misplaced(name: String) =>
            en: format!(
                "the tag {} stands under the turns of one record, but belongs to the next",
                quoted(name)
            ),
            fr: format!(
                "la balise {} suit les coups d'une partie, mais appartient à la suivante",
                quoted(name)
            );
        NotAName(name: String) =>
            en: format!("{} is not the name of a tag", quoted(name)),
            fr: format!("{} n'est pas un nom de balise", quoted(name));
        ValueHasLineEnd(name: String) =>
            en: format!(
                "the value of the tag {} has a line end or a byte-order mark in it",
                quoted(name)
            ),
            fr: format!(
                "la valeur de la balise {} contient une fin de ligne ou un indicateur d'ordre des octets",
                quoted(name)
            );
        GameAmongTags =>
            en: "the game is given apart, not among the tags",
            fr: "le jeu se donne à part, et non parmi les balises";
        ProblemWithStartOrGoal =>
            en: "a Problem has its own start and goal, so it takes no Start or Goal tag",
            fr: "un problème a son départ et son but, et ne prend donc pas de balise Start ni Goal";
        ProblemOnEnglishBoard =>
            en: "the named problems are for the French board",
            fr: "ces problèmes se jouent sur le plateau français";
        GameNeeded =>
            en: "the Game tag is needed: nothing else says which game this is",
            fr: "il faut la balise Game\u{a0}: rien d'autre ne dit de quel jeu il s'agit";
        HolesNeeded(systems: Vec<&'static str>) =>
            en: format!("the Holes tag is needed: {} fit equally well", en::all_of(systems)),
            fr: format!("il faut la balise Holes\u{a0}: {} conviennent aussi bien", fr::all_of(systems));
        BadPosition { tag: &'static str, why: BadPosition } =>
            en: match why.is_unreadable() {
                true => format!("the {tag} is not a position: {}", why.english()),
                false => format!("the {tag} is impossible: {}", why.english()),
            },
            fr: match why.is_unreadable() {
                true => format!("la balise {tag} ne contient pas une position\u{a0}: {}", why.french()),
                false => format!("la position de la balise {tag} est impossible\u{a0}: {}", why.french()),
            };
        BadCheckpoint(why: BadPosition) =>
            en: format!("this checkpoint is not a position: {}", why.english()),
            fr: format!("cette position annoncée est illisible\u{a0}: {}", why.french());
        /// A `Sketch` stands beside this tag, or else beside turns.
        SketchInAGame(rival: Option<&'static str>) =>
            en: format!(
                "the Sketch tag has no effect in a record with {}",
                rival.map_or("turns".into(), |tag| format!("a {tag} tag"))
            ),
            fr: format!(
                "la balise Sketch est sans effet dans une partie qui a {}",
                rival.map_or("des coups".into(), |tag| format!("une balise {tag}"))
            );
        /// A `Sketch` that may be older than sketches.
        NoSketch(why: BadPosition) =>
            en: format!("the Sketch tag has no effect: {}", why.english()),
            fr: format!("la balise Sketch est sans effet\u{a0}: {}", why.french());
        CheckpointInSketch =>
            en: "a sketch has no play, so this checkpoint is not checked",
            fr: "un croquis ne se joue pas, et cette position annoncée n'est donc pas vérifiée";
        /// The label of an arrow or a highlight, and its places.
        BadOverlay(label: &'static str, list: String, why: BadPosition) =>
            en: format!("{} is no {label}: {}", quoted(list), why.english()),
            fr: format!("{} ne convient pas après `{label}`\u{a0}: {}", quoted(list), why.french());
        Inferred { tag: &'static str, value: String, reason: Reason } =>
            en: format!("taken as [{tag} \"{value}\"]: {}", reason.english()),
            fr: format!("on suppose [{tag} \"{value}\"]\u{a0}: {}", reason.french());
    }
}

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum TagHelp {
        Values { tag: &'static str, choices: Choices } =>
            en: format!("{tag} is {}", choices.english()),
            fr: format!("{tag} vaut {}", choices.french());
        DidYouMean(tag: &'static str) =>
            en: "did you mean `{tag}`?",
            fr: "vouliez-vous écrire `{tag}`\u{a0}?";
        /// For a wrong tag with a French name, after any other help.
        RenameIfFree { first: Option<Phrase>, free_name: String } =>
            en: format!(
                "{}if this tag is only a note, name it {}",
                first.as_ref().map_or(String::new(), |help| format!("{}; ", help.english())),
                quoted(free_name)
            ),
            fr: format!(
                "{}si cette balise n'est qu'une note, nommez-la {}",
                first.as_ref().map_or(String::new(), |help| format!("{}\u{a0}; ", help.french())),
                quoted(free_name)
            );
        MoveAboveTurns =>
            en: "move it above the turns that it is about, or below this record's Game tag",
            fr: "placez-la au-dessus des coups qu'elle concerne, ou sous la balise Game de cette partie";
        SketchApart =>
            en: "give each sketch a record of its own, with its own Game tag",
            fr: "mettez chaque croquis à part, sous sa propre balise Game";
        WriteSketch(game: Game) =>
            en: match game {
                Game::Anglicorum => "a sketch is like `red 13-17(2); white bar 18-24`",
                Game::Solitaire => "a sketch is like `b4-f4 d2` or `all but d4`",
            },
            fr: match game {
                Game::Anglicorum => "un croquis s'écrit par exemple `rouge 13-17(2); blanc bord 18-24`",
                Game::Solitaire => "un croquis s'écrit par exemple `b4-f4 d2` ou `tout sauf d4`",
            };
        AddGame =>
            en: "add `[Game \"anglicorum\"]` or `[Game \"solitaire\"]`",
            fr: "ajoutez `[Game \"anglicorum\"]` ou `[Game \"solitaire\"]`";
        AddHoles(systems: Vec<&'static str>) =>
            en: format!("add {}", en::one_of(systems.iter().map(|name| format!("`[Holes \"{name}\"]`")))),
            fr: format!("ajoutez {}", fr::one_of(systems.iter().map(|name| format!("`[Holes \"{name}\"]`"))));
    }
}

messages! {
    /// The values that a tag may have.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Choices {
        Words(words: Vec<&'static str>) =>
            en: en::one_of(words),
            fr: fr::one_of(words);
        /// The results of this game, or of either.
        Results(game: Option<Game>) =>
            en: match game {
                Some(Game::Anglicorum) => "draw, draw by agreement, unfinished, or red or white, \
                    alone or with `by` and bear-off, lympolding, lurching or resignation",
                Some(Game::Solitaire) => "solved, stuck or unfinished",
                None => "an outcome, such as `red by lurching`, `draw` or `solved`",
            },
            fr: match game {
                Some(Game::Anglicorum) => "draw, draw by agreement, unfinished, ou bien red ou white, \
                    seul ou suivi de `by` et de bear-off, lympolding, lurching ou resignation",
                Some(Game::Solitaire) => "solved, stuck ou unfinished",
                None => "un résultat, comme `red by lurching`, `draw` ou `solved`",
            };
    }
}

messages! {
    /// Why a tag that a record lacks is taken to have its value.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) enum Reason {
        OnlyGameWithTag(tag: &'static str) =>
            en: "only that game has the tag {tag}",
            fr: "seul ce jeu a une balise {tag}";
        StartIsOfThatGame =>
            en: "the Start is a position of that game",
            fr: "la balise Start donne une position de ce jeu";
        SketchIsOfThatGame =>
            en: "the Sketch is of that game",
            fr: "la balise Sketch donne un croquis de ce jeu";
        FirstTurnHasRoll =>
            en: "the first turn has a roll",
            fr: "le premier coup a un jet de dés";
        FirstTurnHasNoRoll =>
            en: "the first turn has no roll",
            fr: "le premier coup n'a pas de jet de dés";
        PointsAreLetters =>
            en: "the points are letters",
            fr: "les cases sont des lettres";
        JumpsFit =>
            en: "the jumps fit it best",
            fr: "c'est ce qui s'accorde le mieux avec les sauts";
        JumpsFitPerhapsTurned =>
            en: "the jumps fit it best; the author's picture may be a turned one",
            fr: "c'est ce qui s'accorde le mieux avec les sauts\u{a0}; l'auteur a pu tourner le plateau";
        PositionsFit =>
            en: "the names of the holes fit it best",
            fr: "c'est ce qui s'accorde le mieux avec les noms des trous";
        FrenchHolesUnused =>
            en: "a whole game leaves the four holes of the French board alone",
            fr: "toute une partie se joue sans les quatre trous propres au plateau français";
        GameEndsThere =>
            en: "both boards fit, and the game has ended on this one",
            fr: "les deux plateaux conviennent, et la partie est finie sur celui-ci";
        BothBoardsFit =>
            en: "both boards fit, and nothing says which is meant",
            fr: "les deux plateaux conviennent, et rien ne dit lequel est le bon";
        JumpsSolveIt =>
            en: "the jumps solve it",
            fr: "les sauts résolvent ce problème";
        FirstJumpLandsThere =>
            en: "the first jump lands there",
            fr: "le premier saut arrive dans ce trou";
        NoJumpShowsStart =>
            en: "no jump shows which hole is empty",
            fr: "aucun saut ne montre quel trou est vide";
    }
}

messages! {
    /// Why a text gives no position. Places have the names that the text gave them.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum BadPosition {
        Unreadable(why: SyntaxMessage) =>
            en: why.english(),
            fr: why.french();
        WrongCount(side: Side, men: usize) =>
            en: "{side} has {men} men, counting the bar and those borne off, but a side has 15",
            fr: format!(
                "{} a {}, bord et sortis compris, alors qu'un camp en a 15",
                side.french(),
                fr::plural(*men, "jeton")
            );
        SharedPoint { red: PlaceName, white: PlaceName } =>
            en: match red == white {
                true => format!("both sides have men on point {red}"),
                false => format!("both sides have men on Red's point {red}, which is White's {white}"),
            },
            fr: match red == white {
                true => format!("les deux camps ont des jetons sur la case {red}"),
                false => format!(
                    "les deux camps ont des jetons sur la case {red} de Rouge, qui est la {white} de Blanc"
                ),
            };
        OwnHalfPile(side: Side, point: PlaceName) =>
            en: "{side} has a pile on point {point}, in its own half, where none can form",
            fr: format!(
                "{} a une pile sur la case {point}, dans son camp, où il ne peut pas empiler",
                side.french()
            );
        BothOff =>
            en: "both sides have borne off all their men, but the game ends when the first has",
            fr: "les deux camps ont sorti tous leurs jetons, alors que la partie \
                s'arrête dès que l'un a fini";
        PileTooHigh(place: PlaceName) =>
            en: "there are more than 255 men on {place}",
            fr: "il y a plus de 255 jetons sur {place}";
        NamedTwice(hole: PlaceName) =>
            en: "hole {hole} is named twice",
            fr: "le trou {hole} est cité deux fois";
        NoSuchHole(board: Board, hole: PlaceName) =>
            en: format!("{} has no hole {hole}", board.english()),
            fr: format!("{} n'a pas de trou {hole}", board.french());
        NoPeg =>
            en: "it has no peg",
            fr: "elle n'a aucune boule";
        CrookedRange(one: PlaceName, other: PlaceName) =>
            en: "a range runs along a row or a column, and {one}-{other} does not",
            fr: "un intervalle suit une ligne ou une colonne, ce que ne fait pas {one}-{other}";
    }
}

impl Choices {
    /// The values of `tag`, in a record of `game` if that is known.
    pub(super) fn of(tag: TagName, game: Option<Game>) -> Self {
        match tag.values() {
            Values::Words(choices) => Self::Words(choices().iter().map(|words| words[0]).collect()),
            _ => Self::Results(game),
        }
    }
}

impl BadPosition {
    /// Whether the text is no position at all, and not one that the rules exclude.
    pub(crate) const fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::CrookedRange(..))
    }
}
