//! One diagram: a board and the words around it.

use super::fault::{Attempt, FaultNote};
use super::markup::prose;
use super::messages::{Label, Standing};
use super::options::Options;
use super::scene::Scene;
use super::turn;
use crate::message::{Language, Message};
use crate::replay::{Frame, GameState};
use crate::resolve::Setup;
use crate::rules::anglicorum::{Progress, Side, Track, Win};
use crate::rules::solitaire::Goal;
use crate::rules::{Outcome, Position};

/// A board with the words around it. All its text has been through [`prose`].
#[derive(Clone, Debug)]
pub(super) struct Figure {
    /// It may be empty.
    pub(super) caption: String,
    /// The turn that led here. A sketch has none, nor has a position that is of no record.
    pub(super) heading: String,
    pub(super) scene: Scene,
    /// Who is to play, or how the game ended, a sentence each.
    pub(super) standing: Vec<String>,
    /// Whether the game ends here.
    pub(super) is_final: bool,
    pub(super) is_sketch: bool,
    /// Why its line of play goes no further.
    pub(super) fault: Option<Box<FaultNote>>,
    /// The turn of the main line that it comes after, in the record's text.
    #[cfg_attr(not(feature = "markdown"), allow(dead_code))]
    pub(super) follows: usize,
}

impl Figure {
    /// A board with no words.
    pub(super) fn bare(scene: Scene) -> Self {
        let (caption, heading, standing) = (String::new(), String::new(), Vec::new());
        let (is_final, is_sketch) = (false, false);
        Self { caption, heading, scene, standing, is_final, is_sketch, fault: None, follows: 0 }
    }

    /// The position of `frame`, under the captions of all its marks.
    pub(super) fn of_frame(frame: &Frame, options: Options) -> Self {
        let (setup, language) = (frame.setup.with(options.coordinates), options.language);
        let caption = prose(&frame.captions().collect::<Vec<_>>().join(" "));
        let figure = Self { caption, ..Self::bare(Scene::of_frame(frame, &setup)) };
        if frame.is_sketch() {
            return Self { is_sketch: true, ..figure };
        }
        let heading = turn::played(frame, &setup, language)
            .map(|turn| turn + frame.comments().find_map(turn::verdict).unwrap_or_default())
            .unwrap_or_else(|| Label::Start(frame.number).words(language));
        Self { heading, follows: frame.number, ..figure }.with_standing(
            frame.outcome(),
            frame.to_play(),
            language,
        )
    }

    /// The position of `frame` with `fault` in place of all that led to it.
    pub(super) fn of_fault(frame: &Frame, fault: FaultNote, options: Options) -> Self {
        let figure = match frame.is_sketch() {
            true => Self::of_frame(frame, options),
            false => Self::of_state(&frame.state(), options),
        };
        figure.with_fault(Some(fault))
    }

    pub(super) fn of_state(state: &GameState, options: Options) -> Self {
        let scene = Scene::new(state.position(), &state.setup.with(options.coordinates), None);
        Self::bare(scene).with_standing(state.outcome(), state.to_play(), options.language)
    }

    /// The goal of a game of solitaire, if it is a figure.
    pub(super) fn of_goal(setup: &Setup, options: Options) -> Option<Self> {
        let setup = setup.with(options.coordinates);
        let Setup::Solitaire(solitaire) = setup else { return None };
        let Goal::Figure(position) = solitaire.goal else { return None };
        let scene = Scene::new(Position::Solitaire(position), &setup, None);
        Some(Self { heading: Label::Goal.words(options.language), ..Self::bare(scene) })
    }

    pub(super) fn with_standing(
        self,
        outcome: Outcome,
        to_play: Option<Side>,
        language: Language,
    ) -> Self {
        let standing = standing(&self.scene, outcome, to_play);
        let standing = standing.iter().map(|sentence| sentence.words(language)).collect();
        Self { standing, is_final: outcome != Outcome::Unfinished, ..self }
    }

    pub(super) fn with_fault(self, fault: Option<FaultNote>) -> Self {
        Self { fault: fault.map(Box::new), ..self }
    }

    /// The whole figure in words, for a screen reader.
    pub(super) fn description(&self, language: Language) -> String {
        let stopped = |text: &str| if text.is_empty() { String::new() } else { format!("{text}.") };
        let mut sentences = vec![stopped(&self.heading), self.caption.clone()];
        sentences.push(self.scene.description(language));
        sentences.extend(self.standing.iter().cloned());
        if let Some(fault) = &self.fault {
            sentences.push(stopped(&fault.headline));
            sentences.extend(fault.explanation().map(str::to_owned));
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    /// The turn at fault, if a picture is to show it.
    pub(super) fn attempt(&self) -> Option<&Attempt> {
        self.fault.as_ref()?.attempt.as_ref()
    }
}

fn standing(scene: &Scene, outcome: Outcome, to_play: Option<Side>) -> Vec<Standing> {
    match (scene, outcome) {
        (Scene::Pegs(scene), outcome) => {
            let pegs = scene.position.pegs().count();
            vec![match outcome {
                Outcome::Solved => Standing::Solved { pegs },
                Outcome::Stuck => Standing::Stuck { pegs },
                _ => Standing::Pegs(pegs),
            }]
        }
        (Scene::Tables(tables), Outcome::Won(winner, win @ (Win::Lympolding | Win::Lurching))) => {
            let loser = winner.opponent();
            let ends = if loser == Side::Red { [1, 6] } else { [6, 1] };
            let [first, last] =
                ends.map(|at| tables.points.name(Progress::new(at).place(loser), loser));
            let has_own_man = |at: Progress| tables.position.men(loser, at.place(loser)) > 0;
            let cause = if Track::ENTRY.iter().all(has_own_man) {
                Standing::Lympolded { loser, first, last }
            } else {
                Standing::ShutOut { loser, first, last }
            };
            vec![cause, Standing::Won(winner, win)]
        }
        (_, Outcome::Won(winner, win)) => vec![Standing::Won(winner, win)],
        (_, Outcome::Draw) => vec![Standing::Drawn],
        (_, Outcome::DrawByAgreement) => vec![Standing::DrawnByAgreement],
        _ => to_play.map(Standing::ToPlay).into_iter().collect(),
    }
}
