//! DOT's tokens, from the lexer of layout-rs.
//!
//! That lexer lacks some of the language that real files use: `#` lines, HTML labels, and bare words like `.5`, `_a`
//! and `Küche`. It also ends a `//` comment at a tab, and drops the character after a negative number. So those are
//! read here, and the rest is left to it.

use layout_rs::gv::parser::lexer::Lexer;
pub(super) use layout_rs::gv::parser::lexer::Token;

use super::named_graph::Fault;
use crate::scan;

pub(super) struct Tokens<'a> {
    text: &'a str,
    lexer: Lexer,
    pub current: Token,
    /// How many characters come before the current token.
    start: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self { text, lexer: Lexer::from_string(text), current: Token::EOF, start: 0 };
        tokens.advance();
        tokens
    }

    pub fn advance(&mut self) {
        self.skip_blanks_and_comments();
        self.start = self.lexer.pos - usize::from(self.lexer.ch != '\0');
        self.current = match (self.lexer.ch, self.peek()) {
            ('<', _) => self.html(),
            ('-', '0'..='9' | '.') => self.word(),
            (first, _) if is_in_word(first) => self.word(),
            _ => self.lexer.next_token(),
        };
    }

    /// Passes over the current token if it is of this kind.
    pub fn eat(&mut self, wanted: &Token) -> bool {
        let is_wanted = std::mem::discriminant(&self.current) == std::mem::discriminant(wanted);
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    /// Passes over the current token if it is a name, and gives that.
    pub fn name(&mut self) -> Option<String> {
        let Token::Identifier(name) = &mut self.current else { return None };
        let name = std::mem::take(name);
        self.advance();
        Some(name)
    }

    /// A fault at the current token.
    pub fn fault(&self, message: String) -> Fault {
        let offset = self.text.char_indices().nth(self.start).map_or(self.text.len(), |(offset, _)| offset);
        Fault { offset, message }
    }

    pub fn expected(&self, what: &str) -> Fault {
        let mut fault = self.fault(format!("DOT needs {what} here."));
        let rest = &self.text[fault.offset..];
        if rest.is_empty() {
            fault.message = format!("The graph ends here, but DOT still needs {what}.");
        } else if matches!(self.current, Token::Error(_)) && rest.starts_with(['"', '<']) {
            fault.message = format!("This `{}` is never closed.", &rest[..1]);
        }
        fault
    }

    fn peek(&mut self) -> char {
        let before = (self.lexer.pos, self.lexer.ch);
        self.lexer.read_char();
        let next = self.lexer.ch;
        (self.lexer.pos, self.lexer.ch) = before;
        next
    }

    fn skip_blanks_and_comments(&mut self) {
        loop {
            match (self.lexer.ch, self.peek()) {
                ('#', _) | ('/', '/') => {
                    while !matches!(self.lexer.ch, '\n' | '\0') {
                        self.lexer.read_char();
                    }
                }
                ('/', '*') => drop(self.lexer.skip_comment()),
                (blank, _) if scan::is_blank(blank) => self.lexer.read_char(),
                _ => return,
            }
        }
    }

    fn word(&mut self) -> Token {
        let mut word = String::new();
        while word.is_empty() || is_in_word(self.lexer.ch) {
            word.push(self.lexer.ch);
            self.lexer.read_char();
        }
        match word.to_ascii_lowercase().as_str() {
            "strict" => Token::StrictKW,
            "graph" => Token::GraphKW,
            "digraph" => Token::DigraphKW,
            "subgraph" => Token::SubgraphKW,
            "node" => Token::NodeKW,
            "edge" => Token::EdgeKW,
            _ => Token::Identifier(word),
        }
    }

    /// Reads `<…>`, and gives its text without the tags.
    fn html(&mut self) -> Token {
        let (mut text, mut depth) = (String::new(), 0);
        loop {
            match self.lexer.ch {
                '\0' => return Token::Error(self.start),
                '<' => depth += 1,
                '>' => depth -= 1,
                other => text.extend((depth == 1).then_some(other)),
            }
            self.lexer.read_char();
            if depth == 0 {
                return Token::Identifier(text);
            }
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.' || !c.is_ascii() && !scan::is_blank(c)
}
