//! One step of the move list: a button, beside a template of the diagram that it stands for.

use std::fmt::{self, Display};

use crate::diagram::markup::Escaped;

/// How a step is reached. Steps are numbered from 0 in the order of the list.
#[derive(Clone, Copy)]
pub(super) enum Link {
    Start,
    After(usize),
    /// It begins a variation that parts from this step.
    BranchOf(usize),
}

/// It displays as HTML.
pub(super) struct Step<'a> {
    pub(super) id: &'a str,
    pub(super) link: Link,
    /// As markup.
    pub(super) label: &'a str,
    /// The label with the name of its line, for a button that leads into a variation.
    pub(super) full_label: &'a str,
    pub(super) is_faulty: bool,
    /// Whether the page opens here, unless a later step says so too.
    pub(super) is_opening: bool,
    /// The markup of its diagram.
    pub(super) figure: &'a str,
}

impl Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faulty = if self.is_faulty { " faulty" } else { "" };
        let opening = if self.is_opening { " opening" } else { "" };
        write!(f, "<button type=\"button\" id=\"{}\" class=\"step{faulty}{opening}\"", self.id)?;
        match self.link {
            Link::Start => {}
            Link::After(step) => write!(f, " data-after=\"{step}\"")?,
            Link::BranchOf(step) => {
                write!(
                    f,
                    " data-branch-of=\"{step}\" data-offer=\"{}\"",
                    Escaped(self.full_label)
                )?;
            }
        }
        writeln!(f, ">{}</button><template>{}</template>", self.label, self.figure)
    }
}
