//! The counts that open the body, from which the reader sizes its arenas.

use crate::blob::bytes::{Input, Output};
use crate::blob::envelope::Version;
use crate::error::{Error, Result, error};
use crate::ir::{Module, directive};
use crate::limits::{self, Limit};

macro_rules! counts {
    ($version:ident => $($name:ident: $limit:ident, $per_byte:expr;)*) => {
        #[derive(Clone, Copy, Default)]
        pub(super) struct Counts {
            $(pub(super) $name: usize,)*
        }

        impl Counts {
            pub(super) fn write(&self, output: &mut Output) {
                $(output.count(self.$name);)*
            }

            pub(super) fn read(input: &mut Input<'_>, $version: Version) -> Result<Self> {
                Ok(Self { $($name: read_count(input, stringify!($name), limits::$limit, $per_byte)?,)* })
            }
        }
    };
}

// Each count has its limit, and the most items that one byte of a blob can stand for. The reader refuses a
// count that the remaining bytes could not hold, so a short blob cannot make it allocate much.
counts! {
    version =>
    types: TYPES, 1;
    declarations: VALUES, 1;
    global_insts: VALUES, 1;
    functions: FUNCTIONS, 1;
    blocks: BLOCKS, 1;
    code_values: VALUES, super::functions::MAX_IMPLIED_PARAMS / 2;
    operands: OPERANDS, super::template::MAX_OPERANDS.max(2 * notes_per_byte(version));
    wide_literals: OPERANDS, super::template::MAX_OPERANDS;
    directives: ANNOTATIONS, 1;
    data: DATA_PARTS, 1;
    notes: ANNOTATIONS, notes_per_byte(version);
    debug_directives: ANNOTATIONS, 1;
    names: ANNOTATIONS, 1;
    strings: STRINGS, 1;
    string_bytes: STRING_BYTES, super::strings::MAX_COMMON_BYTES;
}

/// Each bit of a column's bitmap may be a note.
fn notes_per_byte(version: Version) -> usize {
    if version < Version::Three { 1 } else { 8 }
}

#[inline(always)]
fn read_count(input: &mut Input<'_>, name: &str, limit: Limit, per_byte: usize) -> Result<usize> {
    let count = input.varint()? as usize;
    let left = input.remaining();
    if count > limit.max || count > left.saturating_mul(per_byte) {
        return Err(too_large(name, count, limit, left));
    }
    Ok(count)
}

#[cold]
fn too_large(name: &str, count: usize, limit: Limit, left: usize) -> Error {
    let unfit = || {
        error!(
            Malformed,
            "the count of {name} is {count}, more than the {left} bytes left can hold"
        )
    };
    limit.check(count).err().unwrap_or_else(unfit)
}

impl Counts {
    pub(super) fn of(module: &Module) -> Self {
        let (declarations, globals) = (module.declaration_count(), module.global_count());
        let debug_directives = module
            .directives
            .iter()
            .filter(|node| directive::is_debug(node))
            .count();
        Self {
            types: module.types.len(),
            declarations,
            global_insts: globals - declarations,
            functions: module.functions.len(),
            blocks: module.blocks.len(),
            code_values: module.values.len() - globals,
            operands: module.operands.len(),
            wide_literals: module.wide_literals.len(),
            directives: module.directives.len() - debug_directives,
            data: module.annotations.data.sorted.len(),
            notes: module.annotations.notes.sorted.len(),
            debug_directives,
            names: module.annotations.names.sorted.len(),
            strings: module.strings.len(),
            string_bytes: module.text.len(),
        }
    }

    pub(super) fn globals(&self) -> usize {
        self.declarations + self.global_insts
    }

    pub(super) fn values(&self) -> usize {
        self.globals() + self.code_values
    }
}
