//! Reads mended turns afresh, so that the tags which the record lacks are inferred from them.

use super::setups::lacks;
use crate::Record;
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::resolve::{Draft, Setup, TagName};

pub(super) struct Reread {
    /// `None` if the text is beyond the size limit.
    pub(super) draft: Option<Draft>,
    pub(super) added_tags: Vec<(&'static str, String)>,
}

/// Reads `tree`, and first gives it any tag without which it would not have the setup `meant`.
pub(super) fn reread(tree: &mut Tree, meant: Setup) -> Reread {
    let read = |tree: &Tree| Record::written(&tree.to_string()).open().1;
    let mut again = Reread { draft: read(tree), added_tags: Vec::new() };
    for (index, (tag, value)) in inferable_tags(meant).into_iter().enumerate() {
        let agrees =
            |draft: &Draft| inferable_tags(draft.setup).get(index) == Some(&(tag, value.clone()));
        if lacks(tree, tag) && !again.draft.as_ref().is_some_and(agrees) {
            tree.set_tag(tag.word(), &value);
            again.added_tags.push((tag.word(), value));
            again.draft = read(tree);
        }
    }
    again
}

/// In the order in which they are inferred, as each rests on those before it.
fn inferable_tags(setup: Setup) -> Vec<(TagName, String)> {
    let tag = |name, word: &str| (name, word.to_owned());
    match setup {
        Setup::Anglicorum(setup) => {
            vec![tag(TagName::Points, setup.points.word()), tag(TagName::First, setup.first.word())]
        }
        Setup::Solitaire(setup) => {
            let problem = setup.problem.map(|problem| tag(TagName::Problem, problem.word()));
            let start = setup.start.map(|start| (TagName::Start, setup.layout(&start).to_string()));
            let names =
                [tag(TagName::Holes, setup.holes.word()), tag(TagName::Board, setup.board.word())];
            names.into_iter().chain(problem.or(start)).collect()
        }
    }
}
