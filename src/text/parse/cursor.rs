//! Tokens, and errors that point at them.
//!
//! Invariant: the cursor rests on a token, never on space or a comment. A line's end is a token,
//! except inside brackets and after `,` or `=`.

use crate::error::{Error, ErrorKind, Result, error};
use crate::limits;
use crate::text::scalar::integer;
use crate::text::syntax::{LABEL, NUMBER, WORD, write_visible};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// How many characters of a token, or of a line on each side of the fault, an error quotes.
const QUOTED: usize = 60;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// The word that starts at `at`. The parser asks for it many times.
    word: &'a str,
    brackets: usize,
}

/// A part of the input as an error quotes it: escaped, and cut if long.
pub(super) fn shown(text: &str) -> String {
    let mut out = String::new();
    let mut characters = text
        .chars()
        .map(|character| if character == '\t' { ' ' } else { character });
    characters
        .by_ref()
        .take(QUOTED)
        .for_each(|character| write_visible(&mut out, character));
    out + if characters.next().is_some() {
        "..."
    } else {
        ""
    }
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut this = Self {
            text: text.strip_prefix('\u{feff}').unwrap_or(text),
            at: 0,
            word: "",
            brackets: 0,
        };
        this.skip_lines();
        this
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next byte as a character, which is enough to compare it with an ASCII mark.
    #[inline]
    pub(super) fn peek(&self) -> Option<char> {
        self.text.as_bytes().get(self.at).copied().map(char::from)
    }

    pub(super) fn is_in_brackets(&self) -> bool {
        self.brackets > 0
    }

    /// Moves on to the next token, and finds its word.
    fn skip(&mut self, lines_too: bool) {
        let mut at = self.at;
        loop {
            match self.text.as_bytes().get(at) {
                Some(b' ') => at += 1,
                Some(b'\n') if lines_too => at += 1,
                Some(b'\n' | b'!'..=b'.' | b'0'..=b'~') | None => break,
                // `/` may start a comment, and other bytes a rarer space.
                _ => {
                    self.at = at;
                    self.skip_any(lines_too);
                    at = self.at;
                    break;
                }
            }
        }
        self.at = at;
        self.word = match WORD.end_of_run(self.text, at) {
            end if end == at => "",
            end => &self.text[at..end],
        };
    }

    /// Passes comments and every kind of space, which takes longer than plain spaces do.
    #[inline(never)]
    fn skip_any(&mut self, lines_too: bool) {
        loop {
            let is_space =
                |next: char| next.is_whitespace() && (lines_too || !LINE_ENDS.contains(&next));
            self.at = self.text.len() - self.rest().trim_start_matches(is_space).len();
            if self.rest().starts_with("//") {
                self.at += self
                    .rest()
                    .bytes()
                    .take_while(|byte| !matches!(byte, b'\n' | b'\r'))
                    .count();
            } else if let Some(length) = self
                .rest()
                .strip_prefix("/*")
                .and_then(|comment| comment.find("*/"))
            {
                self.at += length + "/**/".len();
            } else {
                return;
            }
        }
    }

    pub(super) fn skip_lines(&mut self) {
        self.skip(true);
    }

    /// Passes `token`, which is next.
    #[inline]
    pub(super) fn take(&mut self, token: &'a str) -> &'a str {
        self.at += token.len();
        self.skip(self.is_in_brackets());
        token
    }

    /// The cursor past `token`, to look ahead with.
    pub(super) fn after(mut self, token: &'a str) -> Self {
        self.take(token);
        self
    }

    #[inline]
    pub(super) fn eat(&mut self, mark: char) -> bool {
        let is_next = self.peek() == Some(mark);
        if is_next {
            self.at += mark.len_utf8();
            self.skip(self.is_in_brackets() || matches!(mark, ',' | '='));
        }
        is_next
    }

    #[inline]
    pub(super) fn expect(&mut self, mark: char) -> Result<()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`{mark}`")))
        }
    }

    /// Passes `mark` if it is next, on this line or a later one.
    pub(super) fn eat_below(&mut self, mark: char) -> bool {
        let mut ahead = *self;
        ahead.skip_lines();
        let is_next = ahead.eat(mark);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    pub(super) fn open(&mut self, bracket: char) -> Result<()> {
        if let Err(fault) = limits::BRACKETS.check(self.brackets + 1) {
            let fault = error!(Limit, "{fault}; give an inner part a label");
            return Err(self.place(self.at, fault));
        }
        self.brackets += 1;
        self.expect(bracket)
    }

    pub(super) fn close(&mut self, bracket: char) -> Result<()> {
        self.brackets -= 1;
        self.expect(bracket)
    }

    /// Whether a statement, or a list of operands, ends here.
    pub(super) fn is_at_end(&self) -> bool {
        matches!(
            self.peek(),
            None | Some('\n' | '\r' | '}' | ')' | '>' | '[')
        )
    }

    pub(super) fn end_statement(&mut self) -> Result<()> {
        if !matches!(self.peek(), None | Some('\n' | '\r' | '}')) {
            return Err(self.expected("the end of the line"));
        }
        self.skip_lines();
        Ok(())
    }

    /// The word that is next; empty if none is.
    pub(super) fn word(&self) -> &'a str {
        self.word
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &'a str) -> bool {
        self.word() == word && !self.take(word).is_empty()
    }

    /// Passes a word, if `find` knows it.
    pub(super) fn known_word<T>(
        &mut self,
        what: impl fmt::Display,
        find: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        let found = find(self.word()).ok_or_else(|| self.expected(what))?;
        self.take(self.word());
        Ok(found)
    }

    /// The label that is next, with its sigil if it has one; empty if none is.
    pub(super) fn label(&self) -> &'a str {
        let start = self.at + usize::from(matches!(self.peek(), Some('%' | '@' | '$' | '!')));
        match LABEL.end_of_run(self.text, start) {
            end if end == start => "",
            end => &self.text[self.at..end],
        }
    }

    /// The characters that a number, `true` or `inf` would have here.
    pub(super) fn number(&self) -> &'a str {
        let bytes = self.text.as_bytes();
        // A sign stands first, or after the `e` of an exponent.
        let is_sign_at = |at: usize| {
            matches!(bytes.get(at), Some(b'-' | b'+'))
                && (at == self.at || matches!(bytes[at - 1], b'e' | b'E'))
        };
        let mut end = NUMBER.end_of_run(self.text, self.at);
        while is_sign_at(end) {
            end = NUMBER.end_of_run(self.text, end + 1);
        }
        &self.text[self.at..end]
    }

    #[inline]
    pub(super) fn is_at_integer(&self) -> bool {
        matches!(self.peek(), Some('0'..='9' | '-' | '+')) && integer(self.number()).is_some()
    }

    /// An integer of `bits` bits. A negative one is taken in two's complement.
    pub(super) fn integer(&mut self, bits: u32) -> Result<u64> {
        let fits = |value: &i128| (-1 << (bits - 1)..1 << bits).contains(value);
        let token = self.number();
        let Some(value) = integer(token).filter(fits) else {
            return Err(self.expected(format_args!("an integer of at most {bits} bits")));
        };
        self.take(token);
        Ok((value & ((1 << bits) - 1)) as u64)
    }

    pub(super) fn literal(&mut self) -> Result<u32> {
        Ok(self.integer(32)? as u32)
    }

    /// Appends the bytes of the quoted string that is next.
    pub(super) fn quoted(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let start = self.at;
        if self.peek() != Some('"') {
            return Err(self.expected("a string"));
        }
        self.at += 1;
        loop {
            let rest = self.rest().as_bytes();
            let is_plain = |byte: &&u8| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r');
            let plain = rest.iter().take_while(is_plain).count();
            bytes.extend_from_slice(&rest[..plain]);
            self.at += plain;
            match self.peek() {
                Some('"') => return self.expect('"'),
                Some('\\') => bytes.push(self.escape()?),
                _ => return Err(self.fault(start, "the string does not end on its line")),
            }
        }
    }

    fn escape(&mut self) -> Result<u8> {
        let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
        let escape = match self.rest().as_bytes()[1..] {
            [b'n', ..] => Some((b'\n', 2)),
            [b'r', ..] => Some((b'\r', 2)),
            [b't', ..] => Some((b'\t', 2)),
            [byte @ (b'"' | b'\\'), ..] => Some((byte, 2)),
            [b'x', high, low, ..] => digit(high)
                .zip(digit(low))
                .map(|(high, low)| (high << 4 | low, 4)),
            _ => None,
        };
        let (byte, length) = escape
            .ok_or_else(|| self.fault(self.at, r#"the escapes are \n, \r, \t, \", \\ and \xNN"#))?;
        self.at += length;
        Ok(byte)
    }

    #[cold]
    pub(super) fn expected(&self, what: impl fmt::Display) -> Error {
        let token = [self.label(), self.number()]
            .into_iter()
            .max_by_key(|token| token.len())
            .unwrap_or_default();
        let found = match self.rest().chars().next() {
            None => "the end of the text".into(),
            Some('\n' | '\r') => "the end of the line".into(),
            _ if self.rest().starts_with("/*") => "a comment that does not end".into(),
            Some(next) => alloc::format!(
                "`{}`",
                shown(&self.rest()[..token.len().max(next.len_utf8())])
            ),
        };
        self.fault(self.at, format_args!("expected {what}, found {found}"))
    }

    #[cold]
    pub(super) fn fault(&self, at: usize, message: impl fmt::Display) -> Error {
        self.place(at, Error::new(ErrorKind::Malformed, message))
    }

    /// Gives `fault` the line and the column of the byte `at`, and quotes the line around it.
    #[cold]
    pub(super) fn place(&self, at: usize, fault: Error) -> Error {
        let at = if at == self.text.len() {
            self.text.trim_end().len()
        } else {
            at
        };
        let (before, after) = self.text.split_at(at);
        let line = line_starts(before).count();
        let left = before.rsplit(LINE_ENDS).next().unwrap_or_default();
        let right = after.split(LINE_ENDS).next().unwrap_or_default();
        let column = 1 + left.chars().count();
        let left = left.trim_start();
        let start = left
            .char_indices()
            .rev()
            .take(QUOTED)
            .last()
            .map_or(0, |(start, _)| start);
        let (cut, left, right) = (
            if start > 0 { "..." } else { "" },
            shown(&left[start..]),
            shown(right.trim_end()),
        );
        Error::new(
            fault.kind(),
            format_args!("{fault}, in: {cut}{left}{right}"),
        )
        .at_line(line, column)
    }
}

/// The offset of each line. A line ends in LF, CR or both.
pub(super) fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let ends = text
        .match_indices(LINE_ENDS)
        .filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    [0].into_iter().chain(ends.map(|(at, _)| at + 1))
}
