//! DOT's tokens.

use std::borrow::Cow;

use super::named_graph::Fault;
use crate::scan;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const PUNCTUATION: [&str; 10] = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":"];
/// What a word processor makes of DOT's punctuation. Taken for letters, these would give other nodes.
const TYPESET: [char; 7] = ['“', '”', '–', '—', '→', '←', '↔'];

enum Token<'a> {
    /// A keyword, in lower case, or punctuation.
    Symbol(&'static str),
    /// A word, a number, a quoted string or HTML. Its backslashes and tags are kept, as they tell names apart.
    Name(Cow<'a, str>),
    /// What is opened by this is never closed.
    Unclosed(&'static str),
    Unknown,
    End,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    current: Token<'a>,
    /// Where the current token starts.
    pub offset: usize,
    /// What follows it.
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self { text, current: Token::End, offset: 0, rest: text };
        tokens.advance();
        tokens
    }

    pub fn is_at(&self, symbol: &str) -> bool {
        matches!(self.current, Token::Symbol(current) if current == symbol)
    }

    pub fn is_at_end(&self) -> bool {
        matches!(self.current, Token::End)
    }

    /// Passes over the current token if it is this keyword or punctuation.
    pub fn eat(&mut self, symbol: &str) -> bool {
        let is_next = self.is_at(symbol);
        if is_next {
            self.advance();
        }
        is_next
    }

    /// Passes over the current token if it is a name, and gives that.
    pub fn name(&mut self) -> Option<Cow<'a, str>> {
        let Token::Name(name) = &mut self.current else { return None };
        let name = std::mem::take(name);
        self.advance();
        Some(name)
    }

    /// Does as [`Self::name`], but gives the text that Graphviz would show.
    pub fn value(&mut self) -> Option<String> {
        let is_html = self.text[self.offset..].starts_with('<');
        self.name().map(|name| if is_html { without_tags(&name) } else { unescaped(&name) })
    }

    /// A fault at the current token.
    pub fn fault(&self, message: String) -> Fault {
        Fault { offset: self.offset, message }
    }

    pub fn expected(&self, what: &str) -> Fault {
        self.fault(match self.current {
            Token::End => format!("The graph ends here, but DOT still needs {what}."),
            Token::Unclosed(opening) => format!("This `{opening}` is never closed."),
            Token::Unknown if self.text[self.offset..].starts_with(TYPESET) => {
                "DOT has only plain punctuation: `\"`, `--` and `->`. Type that here, or put the name in `\"`.".to_owned()
            }
            Token::Symbol(_) | Token::Name(_) | Token::Unknown => format!("DOT needs {what} here."),
        })
    }

    fn advance(&mut self) {
        let rest = past_comments(self.rest);
        self.offset = self.text.len() - rest.len();
        let unclosed = |opening| (Token::Unclosed(opening), "");
        (self.current, self.rest) = match rest.chars().next() {
            None => (Token::End, rest),
            Some('"') => joined_strings(rest).unwrap_or(unclosed("\"")),
            Some('<') => html(rest).unwrap_or(unclosed("<")),
            Some('/') if rest.starts_with("/*") => unclosed("/*"),
            Some(_) => match PUNCTUATION.into_iter().find(|symbol| rest.starts_with(symbol)) {
                Some(symbol) => (Token::Symbol(symbol), &rest[symbol.len()..]),
                None => word(rest),
            },
        };
    }
}

/// The text from its first token on, or from a comment that is never closed. The fence of a Markdown code block
/// counts as a comment.
fn past_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(scan::is_blank);
        if text.starts_with('#') || text.starts_with("//") || text.starts_with("```") {
            text = text.split_once('\n').map_or("", |(_, after)| after);
        } else if let Some((_, after)) = text.strip_prefix("/*").and_then(|comment| comment.split_once("*/"))
        {
            text = after;
        } else {
            return text;
        }
    }
}

fn word(text: &str) -> (Token<'_>, &str) {
    let is_in_word = |c: char| {
        c.is_ascii_alphanumeric()
            || c == '_'
            || c == '.'
            || !c.is_ascii() && !scan::is_blank(c) && !TYPESET.contains(&c)
    };
    let unsigned =
        text.strip_prefix('-').filter(|number| number.starts_with(|c: char| c.is_ascii_digit() || c == '.'));
    let rest = unsigned.unwrap_or(text).trim_start_matches(is_in_word);
    let word = &text[..text.len() - rest.len()];
    let token = match KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
        Some(keyword) => Token::Symbol(keyword),
        None if word.is_empty() => Token::Unknown,
        None => Token::Name(word.into()),
    };
    (token, rest)
}

/// Reads `"a"`, or `"a" + "b"`.
fn joined_strings(text: &str) -> Option<(Token<'_>, &str)> {
    let mut name = String::new();
    let mut rest = string(text, &mut name)?;
    while let Some(next) =
        past_comments(rest).strip_prefix('+').map(past_comments).filter(|next| next.starts_with('"'))
    {
        rest = string(next, &mut name)?;
    }
    Some((Token::Name(name.into()), rest))
}

/// Adds the quoted string that `text` starts with to `name`, and gives what follows it.
fn string<'a>(text: &'a str, name: &mut String) -> Option<&'a str> {
    let mut letters = text[1..].chars();
    loop {
        match letters.next()? {
            '"' => return Some(letters.as_str()),
            '\\' => match letters.next()? {
                '\n' => {}
                '"' => name.push('"'),
                other => name.extend(['\\', other]),
            },
            letter => name.push(letter),
        }
    }
}

/// Reads `<…>`, in which the brackets nest.
fn html(text: &str) -> Option<(Token<'_>, &str)> {
    let mut depth = 0usize;
    let end = text.find(|c| {
        depth = depth + usize::from(c == '<') - usize::from(c == '>');
        depth == 0
    })?;
    Some((Token::Name(text[1..end].into()), &text[end + 1..]))
}

fn without_tags(html: &str) -> String {
    html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after)).collect()
}

fn unescaped(label: &str) -> String {
    let (mut text, mut letters) = (String::new(), label.chars());
    while let Some(letter) = letters.next() {
        text.push(match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n' | 'l' | 'r') => '\n',
            Some(escaped) => escaped,
            None => letter,
        });
    }
    text
}
