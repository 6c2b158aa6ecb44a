use super::facts::EngineMessage;
use crate::message::en::English;

impl English for EngineMessage {
    fn english(&self) -> String {
        match self {
            Self::PlaysNoSolitaire => {
                "the engine plays only Ludus Anglicorum; solitaire has the solver, `solve`".into()
            }
            Self::NotTrainedFor(tags) => format!(
                "the engine was not trained for {}, so its plays may be weak and its estimates far out",
                tags.join(" ")
            ),
        }
    }
}
