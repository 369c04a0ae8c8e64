//! The spellings that the printer and the parser share. Stored text depends on every one.
//! Those of types are in `ir::type_words`, since errors and reflection use them too.

use crate::ir::{Flags, Op};
use alloc::string::String;

/// About how much text a value, a type or a directive takes. It only sizes buffers.
pub(super) const BYTES_PER_NODE: usize = 48;

/// The flags that are attributes. The others follow from the kind of statement.
pub(super) const FLAGS: [(Flags, &str); 11] = [
    (Flags::RELAXED, "relaxed"),
    (Flags::NON_UNIFORM, "non_uniform"),
    (Flags::EXACT, "exact"),
    (Flags::NO_SIGNED_WRAP, "no_signed_wrap"),
    (Flags::NO_UNSIGNED_WRAP, "no_unsigned_wrap"),
    (Flags::IN_BOUNDS, "in_bounds"),
    (Flags::JOINED, "joined"),
    (Flags::FORWARD, "forward"),
    (Flags::DISTINCT, "distinct"),
    (Flags::LEADING, "leading"),
    (Flags::TRAILING, "trailing"),
];

/// All of [`FLAGS`].
pub(super) const ATTRIBUTE_FLAGS: Flags = {
    let (mut all, mut index) = (Flags::NONE, 0);
    while index < FLAGS.len() {
        all = all.with(FLAGS[index].0);
        index += 1;
    }
    all
};

/// The attributes that are notes.
pub(super) const NOTES: [(Op, Flags, &str); 5] = [
    (Op::Decorate, Flags::NONE, "decorate"),
    (Op::Decorate, Flags::STRING_FORM, "decorate_string"),
    (Op::Metadata, Flags::NONE, "metadata"),
    (Op::Metadata, Flags::STRING_FORM, "metadata_string"),
    (Op::Decorate, Flags::FORWARD, "decorate_forward"),
];

/// In a `declare_op`: no properties, or no result.
pub(super) const NONE: &str = "none";
/// In a `declare_op`, as in `like_source(0)`.
pub(super) const LIKE_SOURCE: &str = "like_source";

/// The word that explains an operand, as in `ptr_stride=16`.
pub(super) fn operand_name(op: Op, index: usize) -> Option<&'static str> {
    let after_first: &[&str] = match op {
        Op::DerefCast => &["ptr_stride", "align_mul", "align_offset"],
        Op::DeclareCustom => &["side_effects", "result"],
        Op::DeclareOp => &["properties", "result"],
        _ => &[],
    };
    after_first.get(index.checked_sub(1)?).copied()
}

/// The characters of one kind of token: letters, digits and some marks.
pub(super) struct Alphabet {
    /// By byte. False for all but ASCII.
    has_byte: [bool; 256],
}

pub(super) static WORD: Alphabet = Alphabet::with(b"_");
pub(super) static LABEL: Alphabet = Alphabet::with(b"_.#");
/// A number may have signs too.
pub(super) static NUMBER: Alphabet = Alphabet::with(b"_.");

impl Alphabet {
    const fn with(mut marks: &[u8]) -> Self {
        let (mut has_byte, mut byte) = ([false; 256], 0);
        while byte < has_byte.len() {
            has_byte[byte] = (byte as u8).is_ascii_alphanumeric();
            byte += 1;
        }
        while let [mark, rest @ ..] = marks {
            has_byte[*mark as usize] = true;
            marks = rest;
        }
        Self { has_byte }
    }

    /// Where the run of these characters ends that starts at the byte `at` of `text`.
    #[inline]
    pub(super) fn end_of_run(&self, text: &str, mut at: usize) -> usize {
        while let Some(&byte) = text.as_bytes().get(at) {
            if !self.has_byte[usize::from(byte)] {
                return if byte.is_ascii() {
                    at
                } else {
                    self.end_of_unicode_run(text, at)
                };
            }
            at += 1;
        }
        at
    }

    #[cold]
    fn end_of_unicode_run(&self, text: &str, at: usize) -> usize {
        let belongs =
            |next: char| next.is_alphanumeric() || next.is_ascii() && self.has_byte[next as usize];
        text.len() - text[at..].trim_start_matches(belongs).len()
    }
}

/// Whether the label of a value or a type with this op is also its name in the module. That of a
/// function or a member always is.
pub(super) fn is_named_by_label(op: Op) -> bool {
    matches!(op, Op::DerefVar | Op::Param | Op::TypeStruct)
}

/// The name that a label stands for: none for a number, and `x` for both `x` and `x#2`.
pub(super) fn name_in(label: &str) -> Option<&str> {
    let name = &label[..label.bytes().take_while(|&byte| byte != b'#').count()];
    name.starts_with(|first: char| !first.is_ascii_digit())
        .then_some(name)
}

/// Writes a character, or its bytes as escapes if it could steer a terminal or hide.
pub(super) fn write_visible(out: &mut String, character: char) {
    match character {
        '\n' => out.push_str("\\n"),
        '\r' => out.push_str("\\r"),
        '\t' => out.push_str("\\t"),
        ' '..='~' => out.push(character),
        _ if character.escape_debug().len() == 1 => out.push(character),
        _ => write_escapes(out, character.encode_utf8(&mut [0; 4]).as_bytes()),
    }
}

fn write_escapes(out: &mut String, bytes: &[u8]) {
    bytes.iter().for_each(|byte| put!(out, "\\x{byte:02x}"));
}

pub(super) fn write_quoted(out: &mut String, bytes: &[u8]) {
    out.push('"');
    let is_plain = |byte: &&u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
    let (plain, bytes) = bytes.split_at(bytes.iter().take_while(is_plain).count());
    out.push_str(str::from_utf8(plain).unwrap_or_default());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if matches!(character, '"' | '\\') {
                out.push('\\');
            }
            write_visible(out, character);
        }
        write_escapes(out, chunk.invalid());
    }
    out.push('"');
}
