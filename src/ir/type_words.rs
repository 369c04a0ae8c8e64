//! How the text format spells types. Errors and reflection spell them in the same way, so the words
//! are here and not behind the `text` feature. Stored text depends on every one.

use super::{Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Op};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

pub(crate) const POINTER: &str = "ptr";

/// Words that mean a type where a type is expected, and an instruction where an op is.
pub(crate) const TYPE_WORDS: [(Op, Op, &str); 2] = [
    (Op::TypeImage, Op::Image, "image"),
    (Op::TypeSampledImage, Op::SampledImage, "sampled_image"),
];

/// The words of an image type: an operand's position, and the value that the word gives it.
pub(crate) const IMAGE_WORDS: [(usize, u32, &str); 6] = [
    (1, 1, "depth"),
    (1, 2, "maybe_depth"),
    (2, 1, "arrayed"),
    (3, 1, "multisampled"),
    (4, 1, "sampled"),
    (4, 2, "storage"),
];
pub(crate) const IMAGE_FORMAT: usize = 5;
pub(crate) const IMAGE_ACCESS: usize = 6;

/// A scalar type that has a short name, such as `f32`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scalar {
    Bool,
    Signed(u32),
    Unsigned(u32),
    Float(u32),
}

/// The prefixes of `vec4` and `mat4` that are not a scalar's name.
const PREFIXES: [(Scalar, &str); 5] = [
    (Scalar::F32, ""),
    (Scalar::Float(64), "d"),
    (Scalar::I32, "i"),
    (Scalar::U32, "u"),
    (Scalar::Bool, "b"),
];

impl Scalar {
    pub(crate) const F32: Self = Self::Float(32);
    pub(crate) const I32: Self = Self::Signed(32);
    pub(crate) const U32: Self = Self::Unsigned(32);

    /// The scalar that a type's op and literals make, if a short name says all of them.
    pub(crate) fn of(op: Op, mut literals: impl Iterator<Item = u32>) -> Option<Self> {
        match (op, literals.next(), literals.next()) {
            (Op::TypeBool, ..) => Some(Self::Bool),
            (Op::TypeInt, bits, Some(0)) => bits.map(Self::Unsigned),
            (Op::TypeInt, bits, Some(1)) => bits.map(Self::Signed),
            (Op::TypeFloat, bits, None) => bits.map(Self::Float),
            _ => None,
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        match name.split_at_checked(1)? {
            ("b", "ool") => Some(Self::Bool),
            ("i", bits) => bits.parse().ok().map(Self::Signed),
            ("u", bits) => bits.parse().ok().map(Self::Unsigned),
            ("f", bits) => bits.parse().ok().map(Self::Float),
            _ => None,
        }
    }

    fn from_prefix(prefix: &str) -> Option<Self> {
        let known = PREFIXES.iter().find(|(_, known)| *known == prefix);
        known
            .map(|(scalar, _)| *scalar)
            .or_else(|| Self::from_name(prefix))
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Signed(bits) => write!(f, "i{bits}"),
            Self::Unsigned(bits) => write!(f, "u{bits}"),
            Self::Float(bits) => write!(f, "f{bits}"),
        }
    }
}

/// What a name such as `f32`, `uvec2` or `mat4x3` says.
#[derive(Clone, Copy)]
pub(crate) struct ShortName {
    pub(crate) scalar: Scalar,
    pub(crate) rows: Option<u32>,
    pub(crate) columns: Option<u32>,
}

/// As `split_once`, which takes longer to set up than a short word takes to search.
fn split_around<'a>(word: &'a str, middle: &[u8; 3]) -> Option<(&'a str, &'a str)> {
    let at = word.as_bytes().windows(3).position(|part| part == middle)?;
    Some((&word[..at], &word[at + 3..]))
}

impl ShortName {
    pub(crate) fn new(scalar: Scalar) -> Self {
        Self {
            scalar,
            rows: None,
            columns: None,
        }
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        // Only `bool` ends in no digit, so most other words need no search.
        if !word.ends_with(|last: char| last.is_ascii_digit()) {
            return Scalar::from_name(word).map(Self::new);
        }
        let vector = |prefix, rows: &str| {
            Self::new(Scalar::from_prefix(prefix)?).repeated(Op::TypeVector, rows.parse().ok()?)
        };
        if let Some((prefix, rows)) = split_around(word, b"vec") {
            vector(prefix, rows)
        } else if let Some((prefix, size)) = split_around(word, b"mat") {
            let (columns, rows) = size.split_once('x').unwrap_or((size, size));
            vector(prefix, rows)?.repeated(Op::TypeMatrix, columns.parse().ok()?)
        } else {
            Scalar::from_name(word).map(Self::new)
        }
    }

    /// The name of a vector of `count` of this scalar, or of a matrix of `count` of this vector.
    pub(crate) fn repeated(mut self, op: Op, count: u32) -> Option<Self> {
        match (op, self.rows, self.columns) {
            (Op::TypeVector, None, _) => self.rows = Some(count),
            (Op::TypeMatrix, Some(_), None) => self.columns = Some(count),
            _ => return None,
        }
        Some(self)
    }
}

impl fmt::Display for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PREFIXES.iter().find(|(scalar, _)| *scalar == self.scalar) {
            Some((_, prefix)) if self.rows.is_some() => f.write_str(prefix)?,
            _ => self.scalar.fmt(f)?,
        }
        match (self.rows, self.columns) {
            (None, _) => Ok(()),
            (Some(rows), None) => write!(f, "vec{rows}"),
            (Some(rows), Some(columns)) if rows == columns => write!(f, "mat{columns}"),
            (Some(rows), Some(columns)) => write!(f, "mat{columns}x{rows}"),
        }
    }
}

/// The words for an image type's literals after its dimension, if each has one.
pub(crate) fn image_words(literals: impl Iterator<Item = u32>) -> Option<Vec<&'static str>> {
    let word = |(index, value): (usize, u32)| match index {
        IMAGE_FORMAT => ImageFormat::info().item(value).map(|item| item.name()),
        IMAGE_ACCESS => ImageAccess::info().item(value).map(|item| item.name()),
        _ => IMAGE_WORDS
            .iter()
            .find(|row| (row.0, row.1) == (index, value))
            .map(|row| row.2),
    };
    let is_stated = |&(index, value): &(usize, u32)| value != 0 || index == IMAGE_ACCESS;
    let stated = literals.enumerate().skip(1).filter(is_stated);
    stated.map(word).collect()
}

/// Spells one level of a type, for people to read. `inner` spells the type that it is made from, and
/// `len` an array's length. The printer uses the same words, but must also be exact for ill-formed types.
pub(crate) fn spell(
    op: Op,
    inner: Option<String>,
    literals: &[u32],
    len: Option<String>,
) -> String {
    let short = match (&inner, literals) {
        (Some(part), &[count]) => ShortName::parse(part).and_then(|part| part.repeated(op, count)),
        _ => Scalar::of(op, literals.iter().copied()).map(ShortName::new),
    };
    if let Some(short) = short {
        return short.to_string();
    }
    let own_word = TYPE_WORDS.iter().find(|row| row.0 == op);
    let mut word = own_word.map_or_else(|| op.to_string(), |row| row.2.into());
    let mut arguments = Vec::from_iter(inner);
    match (op, literals) {
        (Op::TypePointer, modes) => {
            let modes = modes.iter().map(|&mode| Mode(mode).to_string());
            let modes = modes.reduce(|all, mode| all + "|" + &mode);
            arguments.insert(0, modes.unwrap_or_else(|| "?".into()));
            word = POINTER.into();
        }
        (Op::TypeFloat, &[bits, encoding]) => {
            arguments.push(format!("{bits}, {}", FloatEncoding::from_number(encoding)))
        }
        (Op::TypeImage, &[dim, ref rest @ ..]) => {
            arguments.push(Dim::from_number(dim).to_string());
            match image_words(literals.iter().copied()) {
                Some(words) => arguments.extend(words.into_iter().map(String::from)),
                None => arguments.extend(rest.iter().map(u32::to_string)),
            }
        }
        _ => arguments.extend(literals.iter().map(u32::to_string).chain(len)),
    }
    match arguments.is_empty() {
        true => word,
        false => format!("{word}<{}>", arguments.join(", ")),
    }
}

pub(crate) fn with_stride(spelling: String, stride: Option<u64>) -> String {
    spelling + &stride.map_or_else(String::new, |stride| format!(" [array_stride={stride}]"))
}
