//! Every limit of size and nesting. Readers and writers share them, so nothing is written that
//! cannot be read back. `docs/limits.md` lists them for users.

use crate::error::{Result, bail};

/// The most of something that a module or a store may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    what: &'static str,
    pub max: usize,
}

impl Limit {
    const fn new(what: &'static str, max: usize) -> Self {
        Self { what, max }
    }

    /// Gives `count` back if it is within the limit.
    #[inline]
    pub fn check(self, count: usize) -> Result<usize> {
        if count > self.max {
            bail!(Limit, "{count} {}; the limit is {}", self.what, self.max);
        }
        Ok(count)
    }
}

/// A limit that grows with the input.
#[derive(Clone, Copy)]
pub struct Allowance {
    least: u64,
    for_each: u64,
}

impl Allowance {
    /// How much an input of this `size` is allowed.
    #[inline]
    pub fn given(self, size: u64) -> u64 {
        self.for_each
            .saturating_mul(size)
            .saturating_add(self.least)
    }

    /// The least size that is [given](Self::given) `amount`.
    pub fn least_size_for(self, amount: u64) -> u64 {
        amount.saturating_sub(self.least).div_ceil(self.for_each)
    }
}

/// The most bytes that any reader takes as one blob, SPIR-V module or text. It may grow in a later
/// release, and never shrinks.
pub const MAX_INPUT_BYTES: usize = 1 << 30;

pub const INPUT_BYTES: Limit = Limit::new("bytes in one module", MAX_INPUT_BYTES);
pub const VALUES: Limit = Limit::new("values", 1 << 26);
pub const TYPES: Limit = Limit::new("types", 1 << 24);
pub const BLOCKS: Limit = Limit::new("blocks", 1 << 24);
pub const FUNCTIONS: Limit = Limit::new("functions", 1 << 24);
pub const OPERANDS: Limit = Limit::new("operands", 1 << 28);
pub const ANNOTATIONS: Limit = Limit::new("directives, names or decorations", 1 << 26);
pub const STRINGS: Limit = Limit::new("strings", 1 << 26);
pub const STRING_BYTES: Limit = Limit::new("bytes of strings", 1 << 28);
pub const TYPE_DEPTH: Limit = Limit::new("levels of nested types", 1 << 10);

/// One byte of a blob can stand for an entry of typed data, and that for 40 SPIR-V decorations.
pub const DATA_PARTS: Limit = Limit::new("qualifiers and fields of typed data", 1 << 21);

/// A string is stored once, but export and print may spell it at every use. Each further use is
/// charged for its bytes past [`FREE_REPEAT_BYTES`], so a small blob cannot expand without bound.
pub const REPEATED_BYTES: Limit = Limit::new("bytes of long strings repeated", 1 << 24);
pub const FREE_REPEAT_BYTES: usize = 64;

/// An index is found by a search through their names. NIR's own intrinsics have fewer than a dozen.
pub const CUSTOM_INDICES: Limit = Limit::new("constant indices of one op", 32);

/// The parser recurses once for each bracket. Deeper types and constants are built from labels.
pub const BRACKETS: Limit = Limit::new("levels of brackets", 32);

/// Export repeats a chain with a wildcard for each copy that uses it.
pub const WILDCARD_STEPS: Limit = Limit::new("deref steps in copies with wildcards", 1 << 18);

/// SPIR-V's universal limit on the header's bound, which is one more than the highest id.
pub const ID_BOUND: Limit = Limit::new("as the bound of SPIR-V ids", (1 << 22) - 1);

/// Import copies a decoration group to each of its targets.
pub const GROUP_WORDS: Limit = Limit::new("words of decorations from groups", 1 << 22);

/// For each operand. Entry points times variables can be far more than a module's size.
pub const INFERENCE_STEPS: Allowance = Allowance {
    least: 1 << 22,
    for_each: 16,
};

/// The validator counts further findings, and does not put them into words.
pub const FINDINGS: usize = 10_000;

/// A reflection may take the least bytes, more as its module grows, and never more than the most.
pub const REFLECTION_BYTES: core::ops::RangeInclusive<usize> = 1 << 24..=1 << 28;

/// The largest reflection stays within these.
pub const RECORD_BYTES: Limit = Limit::new("bytes in a record", 1 << 30);
pub const RECORD_ROWS: Limit = Limit::new("rows in a table of a record", 1 << 24);

/// Writers let nothing shrink further than these, so readers can refuse what does. A blob's body
/// is already dense, and expands again when it is read.
pub const BLOB_RATIO: Limit = Limit::new("bytes from each compressed byte", 32);
pub const ENTRY_RATIO: Limit = Limit::new("bytes from each compressed byte", 256);

pub const ENTRY_BYTES: Limit = Limit::new("bytes in one entry", 1 << 30);
pub const ARCHIVE_ENTRIES: Limit = Limit::new("entries in one archive", 1 << 26);
pub const ENTRY_NAME_BYTES: Limit = Limit::new("bytes in an entry's name", 1 << 12);
pub const DICTIONARY_BYTES: Limit = Limit::new("bytes in a dictionary", 1 << 24);

/// A lookup unpacks its entry's whole group.
pub const GROUP_BYTES: Limit = Limit::new("bytes in a group besides the entry", 1 << 18);

/// Names share their starts in the index, so a few bytes could cost `extract` thousands of folders.
pub const ENTRY_NAME_PARTS: Limit = Limit::new("parts in its name", 32);

/// For each byte of an archive, unless its user sets another.
pub const ARCHIVE_UNPACKED_BYTES: Allowance = Allowance {
    least: 64 << 20,
    for_each: 1024,
};

/// So much of each entry is allowed besides. Thousands of names may share a shader, at a few bytes each.
pub const FREE_ENTRY_BYTES: u64 = 1 << 18;
