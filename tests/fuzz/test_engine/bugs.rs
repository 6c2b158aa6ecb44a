//! The planted bugs, each with the tags that it shows under and the words that must explain it.

use lympold::anglicorum::{BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Reading};
use lympold::fuzz::Variant;
use lympold::solitaire::{Board, Goal, Problem};

macro_rules! bugs {
    ($($bug:ident, $variant:literal, $words:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Bug { $($bug),+ }

        pub const PLANTED: &[(Bug, &str, &str)] = &[$((Bug::$bug, $variant, $words)),+];
    };
}

bugs! {
    PileOn12, "default", "own-half-stack";
    WhitePilesOn13, "default", "own-half-stack";
    NoPileOn13, "default", "misses|dice-unplayed";
    FiveMenAtMost, "default", "misses|dice-unplayed";
    StartingPileIsOpen, "default", "blocked";
    OnlyPairsBlock, "default", "blocked";
    LastPointIsSafe, "default", "misses|dice-unplayed";
    HitManVanishes, "default", "has 14 men";
    BarHoldsOneMan, "default", "no play leads";
    EntryDoesNotHit, "default", "no play leads|misses";
    EntersOnStartingPile, "default", "own-entry";
    OneEntryFreesTheRest, "default", "must-enter";
    TripletsPlayFour, "default", "wrong-distance";
    DiceInOrder, "default", "misses|dice-unplayed";
    MustUseMostDice, "default", "misses";
    MustUseLargerDie, "default", "misses";
    PassGivesNothing, "default", "misses `pass`";
    HomeStartsAt18, "default", "not-home|misses|dice-unplayed";
    HomeJudgedOnce, "default", "dice-unplayed|farthest-first|misses";
    AnyManBearsOff, "default", "farthest-first";
    BlockedDieIsLost, "default", "dice-unplayed|misses";
    // A step off the board does not say which die it took, so `check` may blame the one left over.
    LargeDieIgnoresBlockedMan, "default", "farthest-first|dice-unplayed";
    ExactDieOnly, "default", "dice-unplayed|misses";
    MustPlayOnAfterFigure, "default", "misses";
    MustStopAtFigure, "default", "misses";
    PrimeIgnores13, "default", "says|calls";
    PrimeIgnores17, "default", "says|calls";
    SingleManHolds15, "default", "says|calls";
    PrimeOfExactPairs, "default", "says|calls";
    SeveralOnTheBar, "default", "says|calls";
    PileOn24IsShutIn, "default", "says|calls";
    ManOn18IsPast, "default", "says|calls";
    ManOn12IsNotPast, "default", "says|calls";
    MenOffAreNotPast, "default", "says|calls";
    WallsShutInToo, "default", "says|calls";
    LurchingNeedsAPair, "default", "says|calls";
    OnlyRedLurches, "default", "says|calls";
    OnlyMoverWins, "default", "says|calls";
    DrawBeforeFigure, "default", "says|calls";
    DrawIfOneSideIsStuck, "default", "says|calls";
    DrawIgnoresOnes, "default", "says|calls";
    DrawIgnoresBearingOff, "default", "says|calls";
    DrawNeedsOwnMen, "default", "says|calls";
    DrawTriesSixesOnly, "two-and-six", "says";
    MostIsIgnored, "most", "dice-unplayed";
    WinMustUseMost, "most", "misses";
    FreeLargeDie, "free", "farthest-first";
    OwnEntryOnlyOnStart, "own", "misses|dice-unplayed";
    OwnAllowsPiles, "own", "own-half-stack";
    FigureUnderOwn, "own", "says|calls";
    OwnMenDrawUnderOwn, "own", "says";
    FigureWhenOff, "off", "says|calls";
    StrictPassesOnLowDice, "strict", "farthest-first|misses";
    StopsAtLurching, "no-early-win", "dice-unplayed";
    OnlyOwnMenShutOut, "shut-out", "says|calls|misses";
    OnlyPilesShutOut, "shut-out", "says|calls|misses";
    BothShutOutIsAWin, "shut-out", "says|calls";
    ShutOutIsNeverLurching, "shut-out", "says|calls";
    Diagonals, "french", "not-a-jump";
    JumpedPegStays, "french", "no play leads";
    JumpsOverNothing, "french", "nothing-to-jump";
    LandsOnAPeg, "french", "hole-occupied";
    NoJumpIntoF6, "french", "misses|says";
    CornerIsAHole, "french", "no-such-hole|says";
    FrenchHoles, "english", "no-such-hole|says";
    StuckIgnoresUp, "french", "says";
    TwoPegsSolve, "french", "says";
    G5DoesNotSolve, "french", "says";
    OnePegSolvesAnyGoal, "croix", "says";
    GoalMayHaveMore, "triolet", "says";
    GoalMayHaveFewer, "lecteur", "says";
    GoalByCount, "triolet", "says";
    SolvedOnlyIfStuck, "triolet", "says";
}

/// The variant with this name in the table.
pub fn variant(name: &str) -> Variant {
    let mut reading = Reading::default();
    match name {
        "default" => {}
        "two-and-six" => reading.dice = Dice::TwoAndSix,
        "most" => reading.dice_use = DiceUse::Most,
        "free" => reading.bear_off = BearOff::Free,
        "own" => reading.entry = Entry::Own,
        "off" => reading.lympolding = Lympolding::Off,
        "strict" => reading.bear_off = BearOff::Strict,
        "no-early-win" => reading.early_win = EarlyWin::No,
        "shut-out" => reading.lympolding = Lympolding::ShutOut,
        "french" => return Variant::Solitaire(Board::French, Goal::OnePeg),
        "english" => return Variant::Solitaire(Board::English, Goal::OnePeg),
        "croix" => return Variant::Solitaire(Board::French, Problem::Croix.goal()),
        "triolet" => return Variant::Solitaire(Board::French, Problem::Triolet.goal()),
        "lecteur" => return Variant::Solitaire(Board::French, Problem::Lecteur.goal()),
        _ => panic!("no variant is called {name}"),
    }
    Variant::Anglicorum(reading)
}
