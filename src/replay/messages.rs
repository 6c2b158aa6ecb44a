//! What is wrong with a turn, or with what a record says of its play.
//!
//! Places have the record's own names. A `String` here is notation.

use crate::message::{Language, en, fr, messages};
use crate::notation::{PlaceName, StatedResult, Word, WrittenRoll};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Die, Roll, Side};
use crate::rules::solitaire::Board;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum FaultMessage {
        Gap =>
            en: "this turn has a gap, so replay stops here",
            fr: "ce coup a une lacune, qui empêche de rejouer la suite";
        WrongNumber { due: i64, written: u32 } =>
            en: "this turn should be number {due}, not {written}",
            fr: "ce coup devrait porter le numéro {due}, et non {written}";
        WrongCheckpoint =>
            en: "this checkpoint is not the position that play has reached",
            fr: "la position annoncée n'est pas celle où en est la partie";
        WrongResult { stated: StatedResult, outcome: Outcome } =>
            en: "the Result is `{stated}`, but on the board it is `{outcome}`",
            fr: format!(
                "le résultat annoncé est `{}`, mais le jeu donne `{}`",
                stated.text(Language::French),
                outcome.french()
            );

        GameOver(outcome: Outcome) =>
            en: "the game is already over: {outcome}",
            fr: format!("la partie est déjà finie\u{a0}: {}", outcome.french());
        WrongSide { to_play: Side } =>
            en: format!("it is {to_play}'s turn, not {}'s", to_play.opponent()),
            fr: format!(
                "c'est à {} de jouer, et non à {}",
                to_play.french(),
                to_play.opponent().french()
            );
        BadRoll(roll: WrittenRoll) =>
            en: "{roll} is not a roll",
            fr: "{roll} n'est pas un jet de dés";
        Backwards { side: Side, from: PlaceName, to: PlaceName } =>
            en: "{side} cannot go from {from} to {to}: men only move forward",
            fr: format!(
                "{} ne peut pas jouer {from}/{to}\u{a0}: les jetons ne font qu'avancer",
                side.french()
            );
        ImpossibleDistance { from: PlaceName, to: PlaceName, pips: u8, roll: Roll } =>
            en: format!("the step {from}/{to} is {pips} points, which {} cannot make", english_dice(*roll)),
            fr: format!(
                "le déplacement {from}/{to} compte {}, ce que les dés {} ne permettent pas",
                fr::plural(*pips, "case"),
                french_dice(*roll)
            );
        DiceNotShared(roll: Roll) =>
            en: format!("the dice {} cannot be shared out among these steps", english_dice(*roll)),
            fr: format!("les dés {} ne peuvent pas se répartir entre ces déplacements", french_dice(*roll));
        NoMan(side: Side, from: PlaceName) =>
            en: format!("{side} has no man on {} to make this step", english_place(*from)),
            fr: match *from {
                PlaceName::OFF => format!("{} ne peut pas jouer un jeton sorti", side.french()),
                from => format!(
                    "{} n'a pas de jeton sur {} pour ce déplacement",
                    side.french(),
                    french_place(from)
                ),
            };
        MustEnter(side: Side, from: PlaceName) =>
            en: "{side} has a man on the bar, so the man on {from} may not move",
            fr: format!(
                "{} a un jeton sur le bord, et ne peut donc pas jouer celui de la case {from}",
                side.french()
            );
        NotHome(side: Side, straggler: PlaceName) =>
            en: format!("{side} cannot bear off while a man is still on {}", english_place(*straggler)),
            fr: format!(
                "{} ne peut pas sortir de jeton tant qu'il en a un sur {}",
                side.french(),
                french_place(*straggler)
            );
        Blocked { side: Side, to: PlaceName, men: u8 } =>
            en: format!(
                "{side} cannot land on {to}, which {} holds with {men} men",
                side.opponent()
            ),
            fr: format!(
                "{} ne peut pas s'arrêter sur la case {to}, que {} contrôle avec {men} jetons",
                side.french(),
                side.opponent().french()
            );
        OwnHalfStack(side: Side, to: PlaceName) =>
            en: "{side} cannot pile up on {to}",
            fr: format!("{} ne peut pas empiler sur la case {to}", side.french());
        OwnEntry(side: Side, to: PlaceName) =>
            en: "{side} cannot enter on {to}, where {side} already has a man",
            fr: format!(
                "{} ne peut pas rentrer sur la case {to}, où il a déjà un jeton",
                side.french()
            );
        FarthestFirst { from: PlaceName, farthest: PlaceName, die: Die } =>
            en: format!(
                "the {} goes to the man on {farthest}, not to the one on {from}",
                die.pips()
            ),
            fr: format!(
                "le {} revient au jeton de la case {farthest}, et non à celui de la case {from}",
                die.pips()
            );
        DieTooLarge { from: PlaceName, farthest: PlaceName, die: Die } =>
            en: format!("a {} cannot bear off from {from} while a man is on {farthest}", die.pips()),
            fr: format!(
                "un {} ne peut pas sortir le jeton de la case {from} tant qu'il en reste un sur la case {farthest}",
                die.pips()
            );
        DieUnplayed(side: Side, die: Die) =>
            en: format!("{side} must still play a {}", die.pips()),
            fr: format!("{} doit encore jouer un {}", side.french(), die.pips());
        FewerDice { side: Side, used: usize, possible: usize } =>
            en: "{side} plays {used} of the dice, where another play uses {possible}",
            fr: format!(
                "{} joue {}, alors qu'un autre coup en joue {possible}",
                side.french(),
                fr::plural(*used, "dé")
            );
        FalseHit { enemy: Side, at: PlaceName } =>
            en: "a hit is marked on {at}, but {enemy} has no lone man there",
            fr: format!(
                "une frappe est notée sur {}, mais {} n'y a pas de jeton seul",
                french_place(*at),
                enemy.french()
            );
        AmbiguousRoute(one: PlaceName, other: PlaceName) =>
            en: "these steps may hit on {one} or on {other}, and do not say which",
            fr: "ces déplacements peuvent frapper sur la case {one} ou sur la case {other}, sans dire laquelle";
        UnmarkedHit(side: Side, at: PlaceName) =>
            en: "{side} hits a man on {at}, and the hit is not marked",
            fr: format!(
                "{} frappe un jeton sur la case {at}, et la frappe n'est pas notée",
                side.french()
            );
        NeedlessSic =>
            en: "this turn is marked `(sic)`, but breaks no rule",
            fr: "ce coup est suivi de `(sic)`, mais n'enfreint aucune règle";

        NoSuchHole(board: Board, hole: PlaceName) =>
            en: format!("{} has no hole {hole}", board.english()),
            fr: format!("{} n'a pas de trou {hole}", board.french());
        WrongMiddle { from: PlaceName, over: PlaceName, to: PlaceName } =>
            en: "a jump from {from} to {to} does not pass over {over}",
            fr: "un saut de {from} à {to} ne passe pas par-dessus {over}";
        NotAJump { from: PlaceName, to: PlaceName } =>
            en: "from {from} to {to} is not a jump",
            fr: "aller de {from} à {to} n'est pas un saut";
        NoPeg(hole: PlaceName) =>
            en: "there is no peg on {hole}",
            fr: "il n'y a pas de boule en {hole}";
        HoleOccupied { from: PlaceName, to: PlaceName } =>
            en: "the peg on {from} cannot land on {to}, which has a peg",
            fr: "la boule en {from} ne peut pas arriver dans le trou {to}, qui est occupé";
        NothingToJump(hole: PlaceName) =>
            en: "there is no peg on {hole} to jump over",
            fr: "il n'y a pas de boule à sauter en {hole}";
    }
}

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum FaultHelp {
        Repair =>
            en: "`lympold repair` finds what fits",
            fr: "`lympold repair` trouve ce qui convient";
        TurnMissingOrRepeated =>
            en: "is a turn missing, or written twice?",
            fr: "un coup a-t-il été oublié, ou écrit deux fois\u{a0}?";
        PositionIs(position: String) =>
            en: "the position is `{position}`",
            fr: "la position est `{position}`";
        WriteResignation(winner: Side) =>
            en: format!("if the loser gave up, write `{} by resignation`", winner.word()),
            fr: format!("si le perdant a abandonné, écrivez `{} par abandon`", winner.french());
        WriteAgreement =>
            en: "if the players agreed to stop, write `draw by agreement`",
            fr: "si les joueurs en sont convenus, écrivez `nulle par accord`";
        LastTurnsMissing =>
            en: "the game is not over: are its last turns missing?",
            fr: "la partie n'est pas finie\u{a0}: manque-t-il ses derniers coups\u{a0}?";
        LastPositionGives(outcome: Outcome) =>
            en: "the last position gives `{outcome}`",
            fr: format!("la dernière position donne `{}`", outcome.french());
        NoTurnAfterEnd =>
            en: "no turn follows the end",
            fr: "on ne joue plus après la fin";
        WritePass(side: Side) =>
            en: "the sides take turns: if {side} could not move, write that roll and `pass`",
            fr: format!(
                "chacun joue à son tour\u{a0}: si {} n'a pas pu jouer, notez son jet suivi de `pass`",
                side.french()
            );
        NoSuchFace(pips: u8) =>
            en: "a die has no {pips}",
            fr: "un dé n'a pas de {pips}";
        TwoDiceAndASix =>
            en: "under `two-and-six` a roll is two dice and a 6",
            fr: "avec `two-and-six`, un jet compte deux dés et un 6";
        ThreeDice =>
            en: "a roll is three dice",
            fr: "un jet compte trois dés";
        ThreeDiceOrTag =>
            en: "a roll is three dice; if the third is always a 6, add `[Dice \"two-and-six\"]`",
            fr: "un jet compte trois dés\u{a0}; si le troisième vaut toujours 6, ajoutez `[Dice \"two-and-six\"]`";
        Direction { side: Side, from: PlaceName, towards: PlaceName } =>
            en: "{side} moves from {from} towards {towards}",
            fr: format!("{} va de la case {from} vers la case {towards}", side.french());
        Distances(roll: Roll) =>
            en: format!("these dice move a man {} points", en::one_of(roll.distances())),
            fr: format!("ces dés font avancer un jeton de {} cases", fr::one_of(roll.distances()));
        EachDieOnce =>
            en: "each die is played once, and a doublet or a triplet earns nothing extra",
            fr: "chaque dé se joue une fois, et un doublet ou un triplet ne donne rien de plus";
        OtherStepsTakeHim =>
            en: "the turn's other steps leave no man there",
            fr: "les autres déplacements du coup n'y laissent aucun jeton";
        MenAreOn(side: Side, places: Vec<PlaceName>) =>
            en: format!("{side}'s men are on {}", en::all_of(places.iter().copied().map(english_place))),
            fr: {
                let places = (places.iter())
                    .map(|&at| if at == PlaceName::BAR { french_place(at) } else { at.to_string() });
                format!("les jetons de {} sont sur {}", side.french(), fr::all_of(places))
            };
        EnterFirst =>
            en: "every man on the bar enters before any other moves",
            fr: "il faut rentrer tous les jetons du bord avant d'en déplacer un autre";
        Home(side: Side, first: PlaceName, last: PlaceName) =>
            en: "all {side}'s men must first be on {first} to {last}",
            fr: format!(
                "{} doit d'abord regrouper tous ses jetons sur les cases {first} à {last}",
                side.french()
            );
        /// A rule about a landing that the turn does not name.
        OnHisWay(point: PlaceName, rule: Box<Self>) =>
            en: format!("he would stop on {point} on his way: {}", rule.english()),
            fr: format!("le jeton s'arrêterait en chemin sur la case {point}\u{a0}: {}", rule.french());
        NoLandingOnTwo =>
            en: "no man lands on two or more enemy men",
            fr: "on ne s'arrête pas sur deux jetons adverses ou plus";
        PilesOnlyOn(side: Side, first: PlaceName, last: PlaceName) =>
            en: "{side} has a man there, and piles up only on {first} to {last}",
            fr: format!(
                "{} y a déjà un jeton, et n'empile que sur les cases {first} à {last}",
                side.french()
            );
        EntryPoints =>
            en: "a man enters only on an empty point or a lone enemy man",
            fr: "un jeton ne rentre que sur une case vide ou sur un jeton adverse seul";
        FarthestPlays =>
            en: "once all are home, a die is played by the man farthest from the exit who can play it",
            fr: "une fois les jetons regroupés, un dé revient au plus éloigné de la sortie qui peut le jouer";
        OnlyFarthestPlays =>
            en: "under `BearOff \"strict\"` no die passes from the man farthest from the exit to another",
            fr: "avec `BearOff \"strict\"`, un dé revient au seul jeton le plus éloigné de la sortie, même s'il ne peut pas le jouer";
        LargeDieBearsOffFarthest =>
            en: "a die larger than needed bears off only the man farthest from the exit",
            fr: "un dé trop fort ne sort que le jeton le plus éloigné de la sortie";
        StillOpen { from: PlaceName, to: PlaceName } =>
            en: "a turn goes on while a die can be played, and {from}/{to} is open",
            fr: "le coup continue tant qu'un dé est jouable, et {from}/{to} est possible";
        MostDice =>
            en: "under `DiceUse \"most\"` a turn uses as many dice as any play could",
            fr: "avec `DiceUse \"most\"`, il faut jouer le plus de dés possible";
        MeaningOfStar =>
            en: "a `*` marks a landing on a lone enemy man",
            fr: "un `*` note l'arrivée sur un jeton adverse seul";
        NameTheLanding =>
            en: "write the point where the man stops on his way",
            fr: "notez la case où le jeton s'arrête en chemin";
        MarkHit(point: PlaceName) =>
            en: "write `{point}*`",
            fr: "écrivez `{point}*`";
        MarkHitOnHisWay(point: PlaceName) =>
            en: "the man stops there on his way: write `/{point}*/` into his step",
            fr: "le jeton s'y arrête en chemin\u{a0}: ajoutez `/{point}*/` à son déplacement";
        RemoveSic =>
            en: "take away the `(sic)`, or see whether the turn is miscopied",
            fr: "retirez le `(sic)`, ou voyez si le coup est mal copié";
        OnlyOnFrenchBoard =>
            en: "only the French board has it",
            fr: "ce trou n'existe que sur le plateau français";
        HolesOfBoard(holes: usize) =>
            en: "a jump starts and ends on one of its {holes} holes",
            fr: "un saut commence et finit dans l'un de ses {holes} trous";
        HoleBetween(hole: PlaceName) =>
            en: "the hole between them is {hole}",
            fr: "le trou qui les sépare est {hole}";
        NeverDiagonally =>
            en: "a peg jumps along a row or a column, never diagonally",
            fr: "une boule saute horizontalement ou verticalement, jamais en diagonale";
        WriteEveryLanding =>
            en: "a jump passes over one hole: write every landing of a chain",
            fr: "un saut ne franchit qu'un trou\u{a0}: notez chaque arrivée d'une rafle";
        LandsTwoAway =>
            en: "a peg lands two holes away, just beyond its neighbour",
            fr: "une boule arrive deux trous plus loin, juste après sa voisine";
        StartsFromPeg =>
            en: "a jump starts from a hole with a peg in it",
            fr: "un saut part d'un trou garni d'une boule";
        LandsInEmptyHole =>
            en: "a peg lands only in an empty hole",
            fr: "une boule n'arrive que dans un trou vide";
        JumpsNeighbour =>
            en: "a peg moves only by jumping a neighbour",
            fr: "une boule ne se déplace qu'en sautant une voisine";
    }
}

fn english_place(name: PlaceName) -> String {
    if name == PlaceName::BAR { "the bar".into() } else { name.to_string() }
}

fn french_place(name: PlaceName) -> String {
    match name {
        PlaceName::BAR => "le bord".into(),
        PlaceName::OFF => "la sortie".into(),
        _ => format!("la case {name}"),
    }
}

fn english_dice(roll: Roll) -> String {
    en::all_of(roll.dice().map(Die::pips))
}

fn french_dice(roll: Roll) -> String {
    fr::all_of(roll.dice().map(Die::pips))
}
