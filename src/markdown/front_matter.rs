//! The fields that pandoc and others take from the head of an article, between two lines of `---`.

#[derive(Clone, Copy, Debug)]
pub(super) struct FrontMatter<'a>(&'a str);

impl<'a> FrontMatter<'a> {
    /// It is empty if the article has none.
    pub(super) fn of(article: &'a str) -> Self {
        let mut lines = article.split_inclusive('\n');
        let is_opened = lines.next().is_some_and(|line| line.trim_end() == "---")
            && lines.clone().next().is_some_and(|line| line.contains(':') || line.starts_with('#'));
        // Text with a fenced block in it is prose between two rules.
        let lines = lines.take_while(|line| is_opened && !line.starts_with(['`', '~']));
        let mut end = article.find('\n').map_or(0, |at| at + 1);
        for line in lines {
            end += line.len();
            if matches!(line.trim_end(), "---" | "...") {
                return Self(&article[..end]);
            }
        }
        Self("")
    }

    pub(super) const fn len(self) -> usize {
        self.0.len()
    }

    /// A field on one line, if it is a text or a list of texts. No more of YAML is understood.
    pub(super) fn field(self, name: &str) -> Option<String> {
        let mut lines = self.0.lines();
        let first =
            lines.find_map(|line| line.strip_prefix(name)?.trim_start().strip_prefix(':'))?;
        let goes_on =
            |line: &&str| line.is_empty() || line.starts_with(' ') || line.starts_with("- ");
        let mut value = String::new();
        for line in [first].into_iter().chain(lines.take_while(goes_on)).map(str::trim) {
            let (gap, text) = line.strip_prefix("- ").map_or((" ", line), |item| (", ", item));
            if !matches!(text, "" | "|" | "|-" | ">" | ">-") {
                value.extend([if value.is_empty() { "" } else { gap }, &unquoted(text)]);
            }
        }
        (!value.is_empty()).then_some(value)
    }
}

fn unquoted(text: &str) -> String {
    let between = |open: char, close: char| text.strip_prefix(open)?.strip_suffix(close);
    let double = between('"', '"').map(|text| text.replace("\\\"", "\""));
    let single = || between('\'', '\'').map(|text| text.replace("''", "'"));
    let items = |list: &str| list.split(", ").map(unquoted).collect::<Vec<_>>().join(", ");
    let list = || between('[', ']').filter(|list| !list.contains('[')).map(items);
    double.or_else(single).or_else(list).unwrap_or_else(|| text.to_owned())
}
