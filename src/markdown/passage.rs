//! A record's own words and turns as Markdown.

use crate::diagram::Step;

/// One paragraph: the main line in bold, comments in italics, and variations in parentheses.
pub(super) fn paragraph(steps: &[Step]) -> String {
    let (mut text, mut path) = (String::new(), &[][..]);
    for step in steps {
        let (address, label) = (step.address(), escaped(step.label()).replacen(". ", ".\u{a0}", 1));
        let shared = path.iter().zip(&address.path).take_while(|(one, other)| one == other).count();
        text += &")".repeat(path.len() - shared);
        path = &address.path;
        let is_turn = step.is_fault() || !step.span().is_empty();
        let turn = is_turn.then(|| if path.is_empty() { format!("**{label}**") } else { label });
        let comment = escaped(&step.comment().split_whitespace().collect::<Vec<_>>().join(" "));
        let comment = (!comment.is_empty()).then(|| format!("*{comment}*"));
        let words: Vec<_> = turn.into_iter().chain(comment).collect();
        if !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        text.extend(["(".repeat(path.len() - shared), words.join(" ")]);
    }
    text + &")".repeat(path.len())
}

/// Within a line, with nothing that CommonMark or pandoc would take for markup.
pub(super) fn escaped(text: &str) -> String {
    let escape =
        |sign| "\\`*_[]<>&$^~@|{}".contains(sign).then_some('\\').into_iter().chain([sign]);
    text.chars().flat_map(escape).collect()
}
