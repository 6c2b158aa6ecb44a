//! An article as Markdown again, with pictures in the place of its blocks.

use super::article::Article;
use super::block::{Block, Figure, Piece};
use super::passage::escaped;
use crate::diagram::{DocumentError, Format, MissingCharacters, Options};
use crate::notation::Word;

/// The Markdown of an article, and the pictures that it expects beside it.
///
/// ```
/// use lympold::diagram::{Format, Options};
/// use lympold::markdown::Article;
///
/// let article = Article::read("So:\n\n~~~lym\n665: 1/18 {diagram: Far.}\n~~~\n".as_bytes())?;
/// let illustrated = article.illustrated("run", Format::Svg, Options::new())?;
/// assert!(illustrated.text().starts_with("So:\n\n![Far.](run-diagram-1.svg \"1. Red 665: 1/18. Red: 14 on 1,"));
/// assert!(illustrated.pictures().map(|(name, _)| name).eq(["run-diagram-1.svg"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Illustrated {
    text: String,
    pictures: Vec<(String, Vec<u8>)>,
    missing: MissingCharacters,
    size: usize,
}

impl Illustrated {
    /// The Markdown, as UTF-8 with LF line ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name and the bytes of each picture's file.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.pictures.iter().map(|(name, bytes)| (&name[..], &bytes[..]))
    }

    /// The characters that the pictures cannot show. Captions are text, and lose none.
    pub const fn missing(&self) -> &MissingCharacters {
        &self.missing
    }

    /// Draws a picture, and returns the paragraph that shows it. Pandoc makes a figure of a picture
    /// that is alone in its paragraph, provided that it has a caption.
    fn picture(
        &mut self,
        Figure { sheet, caption, subject, id }: Figure,
        block: &Block,
        stem: &str,
        format: Format,
    ) -> Result<String, DocumentError> {
        let format = if format == Format::Html { Format::Svg } else { format };
        let name = format!("{stem}-diagram-{}.{}", self.pictures.len() + 1, format.word());
        let caption = escaped(if caption.trim().is_empty() { &subject } else { caption.trim() });
        let description = escaped(&sheet.description()).replace('"', "\\\"");
        let image = format!("![{caption}]({name} \"{description}\")");
        let file = sheet.render(format)?;
        self.size += file.bytes().len();
        self.missing.extend(file.missing().iter());
        self.pictures.push((name, file.bytes().to_vec()));
        let id = id.map(|id| format!("#{id}"));
        Ok(match id.iter().chain(&block.info.sizes).map(String::as_str).collect::<Vec<_>>()[..] {
            [] => image,
            ref attributes => format!("{image}{{{}}}", attributes.join(" ")),
        })
    }

    /// Adds `paragraphs` for a block, clear of the lines that are `before` and `after` it.
    fn put(&mut self, block: &Block, paragraphs: &str, [before, after]: [Option<&&str>; 2]) {
        let margin = block.margin();
        let is_text = |line: &&str| line.contains(|sign| !matches!(sign, ' ' | '\t' | '>' | '\n'));
        let blank = |is_needed| block.indented(if is_needed { "\n" } else { "" });
        self.text += &blank(block.lead == margin && before.is_some_and(is_text));
        self.text += &block.indented(paragraphs).replacen(&margin, &block.lead, 1);
        self.text += &blank(after.is_some_and(is_text));
    }
}

impl Article {
    /// The article with the diagrams that `options` select in the place of each block. Each is a file
    /// in `format` whose name starts with `stem`, shown as a figure of pandoc; in ASCII it is a block of text.
    ///
    /// # Errors
    ///
    /// If a block is not closed, the pictures are past the size limit, or one cannot be drawn.
    pub fn illustrated(
        &self,
        stem: &str,
        format: Format,
        options: Options,
    ) -> Result<Illustrated, DocumentError> {
        // Then the name needs no escaping, in a link or in TeX.
        let stem = stem.replace(|sign: char| !sign.is_alphanumeric() && sign != '_', "-");
        let lines: Vec<_> = self.saved.text().split_inclusive('\n').collect();
        let (mut article, mut copied) = (Illustrated::default(), 0);
        for block in self.replaceable_blocks().map_err(DocumentError::Refused)? {
            let mut paragraphs = Vec::new();
            for piece in block.pieces(&self.defaults, options) {
                paragraphs.push(match piece {
                    Piece::Undrawn(text) => fenced(&text),
                    Piece::Passage(text) => text,
                    Piece::Figure(figure) if format == Format::Ascii => fenced(
                        format!("{}\n{}", figure.caption, figure.sheet.to_ascii())
                            .trim_start_matches('\n'),
                    ),
                    Piece::Figure(figure) => article.picture(*figure, block, &stem, format)?,
                });
                options.check_size(article.size)?;
            }
            let before = &lines[copied..block.lines.start];
            article.text += &before.concat();
            copied = block.lines.end;
            article.put(block, &paragraphs.join("\n\n"), [before.last(), lines.get(copied)]);
        }
        article.text += &lines[copied..].concat();
        Ok(article)
    }
}

fn fenced(text: &str) -> String {
    let longest = text.split(|sign| sign != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}\n{fence}", text.trim_end())
}
