//! Reads again a record that is not in the notation, or that has a picture in a tag.

use super::drawn::TagPicture;
use super::known::{known, reads_oddly};
use super::read::{Nodes, resolve};
use super::tag_set::TagSet;
use super::{DefaultTags, Holes, Resolved, Setup, TagName};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::import::solitaire::messages::ImportHelp;
use crate::import::{ImportHints, Imported, Rejection, import};
use crate::notation::tree::Tag;
use crate::notation::{Body, Source, Syntax, TagNode, Word, parse};
use crate::rules::Game;
use crate::rules::solitaire::Board;

/// What takes the place of the record's own reading.
pub(super) struct Replacement {
    pub(super) game: Game,
    pub(super) resolved: Result<Resolved, Diagnostic>,
}

#[inline(always)]
pub(super) fn is_possible(
    text: &str,
    own: &Result<Resolved, Diagnostic>,
    body: &Body,
    findings: &Findings,
) -> bool {
    own.as_ref()
        .map_or(true, |own| findings.has(Code::Syntax) || reads_oddly(text, own, body, findings))
}

/// `syntax` and `findings` are those of `own`, and are replaced if there is another reading.
#[cold]
pub(super) fn read(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &mut Syntax,
    own: &Result<Resolved, Diagnostic>,
    findings: &mut Findings,
) -> Option<Replacement> {
    if own.as_ref().is_err_and(|error| matches!(error.code(), Code::Limit | Code::Unsupported)) {
        return None;
    }
    let pictures = TagPicture::all(source.text, &syntax.tags, defaults);
    let mut second = SecondReading {
        source,
        defaults: defaults.clone(),
        settled: Vec::new(),
        warnings: Vec::new(),
    };
    let taken = match pictures.is_empty() {
        true => {
            let known = known(source.text, defaults, syntax, own, findings)?;
            second.take(import(source.text, &known)?, &known, syntax)
        }
        false => second.take_pictures(&pictures, syntax),
    };
    findings.clear();
    Some(match taken {
        Ok(()) => second.resolve(syntax, findings),
        Err((game, error)) => Replacement { game, resolved: Err(error) },
    })
}

/// A second reading. The tags that it settles become defaults of the record.
struct SecondReading<'a> {
    source: &'a Source<'a>,
    defaults: DefaultTags,
    settled: Vec<Tag>,
    warnings: Vec<Diagnostic>,
}

type Taken = Result<(), (Game, Diagnostic)>;

impl SecondReading<'_> {
    fn take(
        &mut self,
        answer: Result<Imported, Rejection>,
        known: &ImportHints,
        syntax: &mut Syntax,
    ) -> Taken {
        let Imported { mut body, tags, how, sample } = answer.map_err(|refusal| {
            let code = if refusal.is_ambiguous { Code::AmbiguousNotation } else { Code::Syntax };
            (refusal.game, Diagnostic::new(code, refusal.span, refusal.why).with_help(refusal.help))
        })?;
        // Comments among the tags are the record's own.
        let above: Vec<_> = syntax
            .body
            .comments()
            .filter(|it| it.text.end as usize <= known.start)
            .copied()
            .collect();
        above.iter().for_each(|&comment| body.add_comment(comment));
        body.nodes.rotate_right(above.len());
        syntax.body = body;
        tags.into_iter().for_each(|tag| self.settle(tag, syntax));
        self.warnings
            .push(Diagnostic::new(Code::Imported, sample, how).with_help(ImportHelp::Format));
        Ok(())
    }

    /// The names in which the pictures are written out are known only once the turns are read.
    fn take_pictures(&mut self, pictures: &[TagPicture], syntax: &mut Syntax) -> Taken {
        let text = self.source.text;
        self.defaults.tags.retain(|tag| !is_drawn(&tag.name, pictures));
        let (parsed, all_tags) = parse_without(pictures, text, syntax);
        self.settle_board_of(pictures, syntax);
        let mut findings = Findings::default();
        let own = parsed.and_then(|()| {
            resolve(self.source, &self.defaults, (syntax, Nodes::Given), &mut findings, &mut None)
        });
        let kept = std::mem::replace(&mut syntax.tags, all_tags);
        let known = known(text, &self.defaults, syntax, &own, &findings);
        syntax.tags = kept;
        let start = pictures.iter().find(|it| it.tag == TagName::Start).map(|it| it.drawn.pegs);
        let known = known.map(|known| ImportHints { pegs: start.or(known.pegs), ..known });
        let mut inferred = None;
        if let Some((answer, known)) = known.and_then(|it| Some((import(text, &it)?, it))) {
            self.take(answer, &known, syntax)?;
        } else {
            parse_without(pictures, text, syntax).0.map_err(|error| (Game::Solitaire, error))?;
            if let Ok(Resolved { setup: Setup::Solitaire(setup), .. }) = own {
                inferred = Some(setup.holes);
            }
        }
        self.write_out(pictures, inferred, syntax);
        Ok(())
    }

    fn settle_board_of(&mut self, pictures: &[TagPicture], syntax: &Syntax) {
        let boards = pictures.iter().filter_map(|it| it.drawn.board);
        let board = boards.min_by_key(|&it| it != Board::French).unwrap_or(Board::English);
        for (tag, value) in
            [(TagName::Game, Game::Solitaire.word()), (TagName::Board, board.word())]
        {
            self.settle(Tag { name: tag.word().to_owned(), value: value.to_owned() }, syntax);
        }
    }

    /// Gives the record each picture as a list of holes, in the names that its turns use.
    fn write_out(&mut self, pictures: &[TagPicture], holes: Option<Holes>, syntax: &Syntax) {
        let tags = self.tags(syntax);
        let holes = holes.or_else(|| tags.word(TagName::Holes).ok()?).unwrap_or(Holes::Algebraic);
        let board = tags.word(TagName::Board).ok().flatten().unwrap_or_default();
        for picture in pictures {
            let tag = picture.written(holes, board);
            self.defaults.tags.insert(0, tag.clone());
            self.settled.retain(|other| other.name != tag.name);
            self.settled.push(tag);
            self.warnings.push(picture.warning());
        }
    }

    fn tags<'a>(&'a self, syntax: &'a Syntax) -> TagSet<'a> {
        TagSet::new(self.source.text, &syntax.tags, &self.defaults, &mut Findings::default())
    }

    /// Adds a tag, unless the record has it or one that excludes it.
    fn settle(&mut self, tag: Tag, syntax: &Syntax) {
        if self.defaults.get(&tag.name).is_none() {
            self.defaults.tags.push(tag.clone());
            let text = self.source.text;
            let is_taken = match TagName::named(&tag.name) {
                Some(name) => self.tags(syntax).default_value(name).is_some(),
                None => !syntax
                    .tags
                    .iter()
                    .any(|own| own.name.text(text).eq_ignore_ascii_case(&tag.name)),
            };
            self.settled.extend(is_taken.then_some(tag));
        }
    }

    fn resolve(self, syntax: &mut Syntax, findings: &mut Findings) -> Replacement {
        let mut game = None;
        let resolved =
            resolve(self.source, &self.defaults, (syntax, Nodes::Given), findings, &mut game);
        self.warnings.into_iter().for_each(|warning| findings.add(warning));
        Replacement {
            game: game.unwrap_or(Game::Solitaire),
            resolved: resolved.map(|it| Resolved { settled: self.settled, ..it }),
        }
    }
}

fn is_drawn(name: &str, pictures: &[TagPicture]) -> bool {
    pictures.iter().any(|picture| TagName::named(name) == Some(picture.tag))
}

/// Parses a record of solitaire and leaves out the tags that are `pictures`. Gives all its tags too.
fn parse_without(
    pictures: &[TagPicture],
    text: &str,
    syntax: &mut Syntax,
) -> (Result<(), Diagnostic>, Vec<TagNode>) {
    let start = parse::tags(text, &mut syntax.tags, &mut syntax.body);
    let all_tags = syntax.tags.clone();
    syntax.tags.retain(|node| !is_drawn(node.name.text(text), pictures));
    let parsed = start.map(|start| parse::turns(text, start, Game::Solitaire, &mut syntax.body));
    (parsed.map_err(|error| error.diagnostic(text)), all_tags)
}
