//! The fields that pandoc and others take from the head of an article: YAML between two lines of `---`.

use yaml_rust2::ScanError;
use yaml_rust2::parser::{Event, Parser};

#[derive(Clone, Copy, Debug)]
pub(super) struct FrontMatter<'a>(&'a str);

/// A list or a mapping that has begun.
enum Nest {
    List,
    /// With the key whose value comes next.
    Mapping(Option<String>),
}

impl<'a> FrontMatter<'a> {
    /// It is empty if the article has none.
    pub(super) fn of(article: &'a str) -> Self {
        let mut lines = article.trim_start().split_inclusive('\n');
        let Some(rule) = lines.next().filter(|line| line.trim_end() == "---") else {
            return Self("");
        };
        let is_opened =
            lines.clone().next().is_some_and(|line| line.contains(':') || line.starts_with('#'));
        let mut end = article.len() - article.trim_start().len() + rule.len();
        // Text with a fenced block in it is prose between two rules.
        for line in lines.take_while(|line| is_opened && !line.starts_with(['`', '~'])) {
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

    /// A field on one line, if it is a text, or a list of texts or of authors with a `name`. Where
    /// the YAML is broken, as by a colon in a title, it is the rest of the field's line.
    pub(super) fn field(self, name: &str) -> Option<String> {
        let value = self.texts(name).map(|texts| texts.join(", ")).ok().or_else(|| {
            let after_name =
                |line: &'a str| line.strip_prefix(name)?.trim_start().strip_prefix(':');
            Some(self.0.lines().find_map(after_name)?.trim().trim_matches('"').to_owned())
        })?;
        let words: Vec<_> = value.split_ascii_whitespace().collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    /// Goes by events, since a tree would expand aliases, and a few of those can fill the memory.
    fn texts(self, name: &str) -> Result<Vec<String>, ScanError> {
        const DEEPEST: usize = 3;
        let (mut parser, mut nests, mut texts) =
            (Parser::new_from_str(self.0), Vec::new(), Vec::new());
        loop {
            let text = match parser.next_token()?.0 {
                Event::DocumentEnd | Event::StreamEnd => return Ok(texts),
                Event::SequenceStart(..) => {
                    nests.push(Nest::List);
                    continue;
                }
                Event::MappingStart(..) => {
                    nests.push(Nest::Mapping(None));
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    nests.pop();
                    None
                }
                Event::Scalar(text, ..) => Some(text),
                _ => None,
            };
            let leads_to_it = |(depth, nest): (usize, &Nest)| match nest {
                Nest::List => depth > 0,
                Nest::Mapping(key) => {
                    key.as_deref() == Some(if depth == 0 { name } else { "name" })
                }
            };
            if (1..=DEEPEST).contains(&nests.len()) && nests.iter().enumerate().all(leads_to_it) {
                texts.extend(text.clone());
            }
            if let Some(Nest::Mapping(key)) = nests.last_mut() {
                *key = key.is_none().then(|| text.unwrap_or_default());
            }
        }
    }
}
