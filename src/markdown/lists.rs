//! Blocks in the lists that pandoc knows and CommonMark does not, such as `a.`, `(iv)` and `(@)`.

use super::block::Block;
use super::info::{Info, opens_lym};

const MARGIN: [char; 3] = [' ', '\t', '>'];

/// The end of `line` from its fence on, if that opens a block of `lym`.
pub(super) fn fence_in(line: &str) -> Option<&str> {
    let rest = after_mark(line).unwrap_or(line).trim_start_matches(MARGIN);
    opens_lym(rest).then_some(rest)
}

/// What follows the mark of an item.
fn after_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.trim_start_matches(MARGIN).split_once([' ', '\t', '\n'])?;
    let name = mark.strip_suffix(['.', ')'])?.trim_start_matches('(');
    let is_all = |signs: &str| name.chars().all(|sign| signs.contains(sign));
    let is_mark = name.starts_with('@')
        || name.len() == 1 && name.starts_with(|sign: char| sign.is_ascii_alphabetic())
        || !name.is_empty() && ["#", "0123456789", "ivxlcdm", "IVXLCDM"].into_iter().any(is_all);
    // Pandoc takes `M. Dupont` for a name and `p. 12` for a page.
    let is_initial = mark.len() == 2 && mark.starts_with(char::is_uppercase) && mark.ends_with('.');
    let is_prose = is_initial && !rest.starts_with(' ') && !line.contains(".\t")
        || mark == "p." && rest.starts_with(|sign: char| sign.is_ascii_digit());
    (is_mark && !is_prose).then_some(rest)
}

/// Whether `fence`, which ends the last of `lines`, opens a block in an item: no paragraph has begun at
/// the margin since its mark, and it is not indented as literal text is.
pub(super) fn is_in_a_list(lines: &[&str], fence: &str) -> bool {
    let ends_a_list = |index: usize| {
        !lines[index].starts_with([' ', '\t', '>', '\n'])
            && lines[..index].last().is_none_or(|above| above.trim().is_empty())
    };
    let has_mark = |index: usize| after_mark(lines[index]).is_some();
    let last = (0..lines.len()).rfind(|&index| has_mark(index) || ends_a_list(index));
    let Some((item, text)) = last.and_then(|index| Some((lines[index], after_mark(lines[index])?)))
    else {
        return false;
    };
    let indent = |line: &str, end: &str| line.len() - end.len();
    indent(lines[lines.len() - 1], fence) < indent(item, text.trim_start_matches(' ')) + 4
}

/// The block that opens with `fence`, which is the end of line `first`. Like any other, it ends at
/// its closing fence or else with its item.
pub(super) fn listed_block(lines: &[&str], first: usize, fence: &str) -> Block {
    let lead = &lines[first][..lines[first].len() - fence.len()];
    let info = fence.trim_start_matches(['`', '~']);
    let signs = &fence[..fence.len() - info.len()];
    let (mut text, mut margins, mut has_end) = (String::new(), Vec::new(), false);
    for line in &lines[first + 1..] {
        let rest = line.trim_start_matches(MARGIN);
        has_end = rest.starts_with(signs) && rest.trim_start_matches(['`', '~']).trim().is_empty();
        let margin = (line.len() - rest.len()).min(lead.len());
        if has_end || margin == 0 && !rest.trim().is_empty() {
            break;
        }
        text += &line[margin..];
        margins.push(margin as u32);
    }
    Block {
        lines: first..first + 1 + margins.len() + usize::from(has_end),
        lead: lead.to_owned(),
        is_closed: has_end && !text.lines().any(opens_lym),
        needs_pandoc: true,
        info: Info::of(info.trim()).unwrap_or_default(),
        text,
        margins,
    }
}

/// The article with an empty block at the margin for each of those, so that CommonMark sees them all.
pub(super) fn for_commonmark(text: &str, blocks: &[Block]) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut plain, mut copied) = (String::new(), 0);
    for block in blocks.iter().filter(|block| block.needs_pandoc) {
        plain += &lines[copied..block.lines.start].concat();
        plain.extend([block.lead.trim_end(), "\n```lym\n```\n"]);
        copied = block.lines.end;
    }
    plain + &lines[copied..].concat()
}
