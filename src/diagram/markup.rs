//! What all markup shares: a record's text that stays text, and the shell of a web page.

use std::fmt::{self, Display, Write};

use crate::text::printable;

/// A record's text on one line, with nothing in it that could steer a terminal or that XML forbids.
pub(super) fn prose(text: &str) -> String {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    printable(&line).replace(is_forbidden, "\u{fffd}")
}

/// Controls and noncharacters: what XML or HTML forbids, or tells a document to avoid.
fn is_forbidden(character: char) -> bool {
    let ends_a_plane = u32::from(character) & 0xfffe == 0xfffe;
    character.is_control() && character != '\n'
        || ends_a_plane
        || matches!(character, '\u{fdd0}'..='\u{fdef}')
}

/// Displays any text safely, as an element's content or an attribute's value.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ if is_forbidden(character) => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

/// A whole web page that needs no other file. It displays as HTML.
pub(crate) struct WebPage<'a, M> {
    pub(crate) language: &'a str,
    pub(crate) title: &'a str,
    /// Its content security policy, which says what it may fetch and run.
    pub(crate) policy: &'a str,
    pub(crate) style: &'a str,
    /// The markup of its `main` element.
    pub(crate) main: M,
    pub(crate) script: Option<&'a str>,
}

/// The part of a page's head that is the same in all, by which a page is known to be ours.
pub(super) const PAGE_HEAD: &str = "<head>\n<meta charset=\"utf-8\"/>\n\
    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
    <meta http-equiv=\"Content-Security-Policy\"";

impl<M: Display> Display for WebPage<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { language, title, policy, style, main, script } = self;
        let (language, title) = (Escaped(language), Escaped(title));
        write!(
            f,
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n{PAGE_HEAD} content=\"{policy}\"/>\n\
             <link rel=\"icon\" href=\"data:,\"/>\n<title>{title}</title>\n\
             <style>\n{style}</style>\n</head>\n<body>\n<main>\n{main}</main>\n",
        )?;
        if let Some(script) = script {
            writeln!(f, "<script type=\"module\">\n//<![CDATA[\n{script}//]]>\n</script>")?;
        }
        f.write_str("</body>\n</html>\n")
    }
}
