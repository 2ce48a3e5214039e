//! Another program's output as words and numbers.

use std::ops::Range;

use regex_lite::Regex;

use crate::text::plain;

/// Ways to say one thing. Each is in lower case, with no apostrophes and one space between its words.
pub(super) type Phrases = &'static [&'static str];

const NEGATIVE: Phrases = &[
    "no",
    "not",
    "cant",
    "cannot",
    "isnt",
    "doesnt",
    "dont",
    "invalid",
    "illegal",
    "unable",
    "error",
    "unknown",
    "missing",
    "bad",
    "must",
    "nonexistent",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Token {
    /// A word in lower case and without apostrophes, such as `youre`.
    Word(String),
    /// The type is wider than a room's id, so that an id printed wrongly is still read as a number.
    Number(i128),
    Sign(char),
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub text: String,
    pub tokens: Vec<Token>,
}

/// The lines of `text` that are not blank.
pub(super) fn lines_of(text: &str) -> Vec<Line> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(Line::of).collect()
}

fn tokens_of(line: &str) -> Vec<Token> {
    // An apostrophe saved in an old encoding arrives as U+FFFD.
    let line = line.replace(['\'', '’', '\u{fffd}'], "").to_lowercase();
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |from: usize, is_part: fn(char) -> bool| {
            rest[from..].find(|c| !is_part(c)).map_or(rest.len(), |end| from + end)
        };
        let follows_word = line[..line.len() - rest.len()].ends_with(char::is_alphanumeric);
        let sign = usize::from(first == '-' && !follows_word);
        let (token, length) = match run(sign, |c| c.is_ascii_digit()) {
            end if end > sign => (Token::Number(rest[..end].parse().unwrap_or(i128::MAX)), end),
            _ if first.is_alphabetic() => {
                let end = run(0, char::is_alphabetic);
                (Token::Word(rest[..end].to_owned()), end)
            }
            _ => (Token::Sign(first), first.len_utf8()),
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<i128> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl Line {
    pub fn of(text: &str) -> Self {
        Self { text: text.trim_end().to_owned(), tokens: tokens_of(text) }
    }

    /// A line made of some of this line's tokens, for matching phrases against. Its `text` is empty.
    pub fn part(&self, tokens: Range<usize>) -> Self {
        Self { text: String::new(), tokens: self.tokens[tokens].to_vec() }
    }

    /// Its sentences, each as a [`Line::part`]. A prompt counts as one.
    pub fn sentences(&self) -> impl Iterator<Item = Self> {
        let parts = self.tokens.split(|token| matches!(token, Token::Sign('>' | ':' | '.' | '!' | '?')));
        parts.map(|tokens| Self { text: String::new(), tokens: tokens.to_vec() })
    }

    pub fn words(&self) -> Vec<&str> {
        self.tokens.iter().filter_map(Token::word).collect()
    }

    pub fn numbers(&self) -> impl Iterator<Item = i128> {
        self.tokens.iter().filter_map(Token::number)
    }

    /// Whether the line holds any of `phrases`. A long word may have one typo.
    pub fn says(&self, phrases: Phrases) -> bool {
        let words = self.words();
        let is_at = |phrase: &str, start: usize| {
            let mut said = words[start..].iter();
            phrase.split(' ').all(|wanted| said.next().is_some_and(|word| is_like(word, wanted)))
        };
        phrases.iter().any(|phrase| (0..words.len()).any(|start| is_at(phrase, start)))
    }

    /// Whether the line holds the words and numbers of `name`, exactly and in order.
    pub fn names(&self, name: &str) -> bool {
        let wanted = tokens_of(name);
        self.tokens.windows(wanted.len()).any(|run| run == wanted)
    }

    pub fn is_negative(&self) -> bool {
        self.says(NEGATIVE)
    }
}

/// Whether `word` is `wanted`, allowing one typo in a long word. The first and last letters must survive the
/// typo, or `older` would pass for `colder` and `warmed` for `warmer`.
pub(super) fn is_like(word: &str, wanted: &str) -> bool {
    const SHORTEST_WITH_A_TYPO: usize = 6;
    word == wanted
        || wanted.len() >= SHORTEST_WITH_A_TYPO
            && word.chars().next() == wanted.chars().next()
            && (word.chars().last() == wanted.chars().last()
                || word.len() > wanted.len()
                || word.chars().rev().nth(1) == wanted.chars().last())
            && strsim::osa_distance(word, wanted) == 1
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// The first `most` of `lines` that are not blank, each cut short.
pub(super) fn excerpt<'a>(lines: impl Iterator<Item = &'a str>, most: usize) -> Vec<String> {
    lines.filter(|line| !line.trim().is_empty()).take(most).map(shortened).collect()
}

/// The first few of a game's lines, to show as evidence.
pub(super) fn quoted(lines: &[Line]) -> Vec<String> {
    const MOST_LINES: usize = 12;
    excerpt(lines.iter().map(|line| line.text.as_str()), MOST_LINES)
}

pub(super) fn shortened(line: &str) -> String {
    const MOST_CHARACTERS: usize = 320;
    cut_to(line, MOST_CHARACTERS)
}

/// The start of `line`, with nothing in it that a terminal would obey.
pub(super) fn cut_to(line: &str, characters: usize) -> String {
    match line.char_indices().nth(characters) {
        Some((end, _)) => plain(&line[..end]) + "…",
        None => plain(line),
    }
}
