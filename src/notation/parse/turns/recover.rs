//! After a syntax error. It ends its line of play, and reading goes on in the line around that.

use super::reader::{Due, MOST_LANDINGS, Reader};
use crate::notation::parse::comment::comment;
use crate::notation::parse::error::SyntaxError;
use crate::notation::{Break, Node, Span};

impl<'a> Reader<'a, '_> {
    /// Ends the line in hand at the token `input`. Returns the text after that line, if it is a
    /// variation that is closed.
    #[cold]
    pub(super) fn recover(
        &mut self,
        error: SyntaxError,
        input: &'a str,
        starts_line: bool,
    ) -> Option<&'a str> {
        let mut cut = Break::BetweenTurns;
        let whole_stops = self.turn().map_or(0, |turn| turn.stops.end);
        let has_begun_a_step = self.body.stops.len() > whole_stops as usize;
        match self.due {
            Due::Turn | Due::End => {}
            Due::MoreSteps if starts_line && !has_begun_a_step => {}
            Due::MoreSteps if starts_line || !has_begun_a_step => {
                if self.landings() < MOST_LANDINGS {
                    cut = Break::PerhapsWithinTurn;
                }
            }
            _ => self.body.nodes.truncate(self.turn_node),
        }
        let kept = self.body.turns().next_back().map_or(0, |turn| turn.stops.end);
        self.body.stops.truncate(kept as usize);
        self.body.nodes.push(Node::Break(cut));
        self.body.errors.push(error);
        if self.outer.is_empty() {
            return None;
        }
        let rest = self.after_closing_parenthesis(input);
        let end = self.offset(rest.unwrap_or_default());
        let closing = Span::new(end - usize::from(rest.is_some()), end);
        self.close_variation(closing);
        if rest.is_none() {
            // Where the variation ends is not known, so neither is how the lines around it go on.
            self.body.nodes.push(Node::Break(Break::BetweenTurns));
            while self.close_variation(closing) {
                self.body.nodes.push(Node::Break(Break::BetweenTurns));
            }
        }
        rest
    }

    fn after_closing_parenthesis(&self, mut input: &'a str) -> Option<&'a str> {
        let mut open = self.line.groups + 1;
        while open > 0 {
            input = match comment(input, self.text) {
                Ok((rest, _)) => rest,
                Err(nom::Err::Failure(_)) => return None,
                Err(_) => {
                    let mut characters = input.chars();
                    match characters.next()? {
                        '(' => open += 1,
                        ')' => open -= 1,
                        _ => {}
                    }
                    characters.as_str()
                }
            };
        }
        Some(input)
    }
}
