//! The tables of a description, and their columns. `docs/format-record.md` says what each holds.
//!
//! Invariant: a released number never changes its meaning. New tables and columns take new numbers,
//! which older readers pass over.

/// The place of a value in its row.
#[derive(Clone, Copy)]
pub struct Column(pub(super) u8);

impl Column {
    /// A reader knows no later column than this many.
    pub(super) const MOST: usize = 32;

    /// The column `count` places on. An amount takes two columns, and a work-group size seven.
    pub const fn after(self, count: u8) -> Self {
        Self(self.0 + count)
    }
}

/// The tables, in the order that they are stored.
#[derive(Clone, Copy, Debug)]
pub enum Table {
    Needs,
    Capabilities,
    Extensions,
    Types,
    Members,
    EntryPoints,
    Bindings,
    PushConstants,
    Variables,
    VariableMembers,
    Constants,
    Heaps,
    ShaderRecords,
    Uniforms,
    Arguments,
}

impl Table {
    pub(super) const COUNT: usize = Self::Arguments as usize + 1;
}

macro_rules! columns {
    ($($(#[$doc:meta])* $table:ident { $($name:ident = $number:literal),* $(,)? })*) => {
        $(
            $(#[$doc])*
            pub mod $table {
                $(pub const $name: super::Column = super::Column($number);)*
            }
        )*
    };
}

// What most rows have comes first, so that their mask of present columns is one byte.
columns! {
    needs { MAJOR = 0, MINOR = 1, ADDRESS_BITS = 2 }
    /// Of capabilities, extensions and heaps.
    item { VALUE = 0 }
    ty {
        KIND = 0, NAME = 1, SIZE = 2, PART = 3, COUNT = 4, COUNT_SOURCE = 5, STRIDE = 6, NUMBER = 7,
        ARRAYED = 8, MULTISAMPLED = 9, DEPTH = 10, SAMPLED = 11, FORMAT = 12, ACCESS = 13,
        ALIGNMENT = 14, SPECIALIZED = 15, PACKED = 16,
    }
    member { NAME = 0, TYPE = 1, OFFSET = 2, SIZE = 3, MATRIX_STRIDE = 4, QUALIFIERS = 5 }
    entry {
        NAME = 0, STAGE = 1, VULKAN_STAGE = 2, BINDINGS = 3, PUSH_CONSTANTS = 4, INPUTS = 5,
        OUTPUTS = 6, WORKGROUP_SIZE = 7, DEPTH_LAYOUT = 14, HEAPS = 15, SHADER_RECORDS = 16,
        UNIFORMS = 17, ARGUMENTS = 18, WORKGROUP_SIZE_HINT = 19, HINT_IS_FLOAT = 26, HINT_BITS = 27,
        HINT_COUNT = 28,
    }
    binding {
        NAME = 0, SET = 1, BINDING = 2, DESCRIPTOR_TYPE = 3, COUNT = 4, COUNT_SOURCE = 5, TYPE = 6,
        ELEMENT_TYPE = 7, ACCESS = 8, MEMBERS = 9, QUALIFIERS = 10, INPUT_ATTACHMENT = 11,
        HAS_COUNTER = 12, COUNTER_NAME = 13, COUNTER_SET = 14, COUNTER_BINDING = 15,
    }
    /// Of push constants and shader records.
    block { NAME = 0, TYPE = 1, OFFSET = 2, SIZE = 3, MEMBERS = 4 }
    /// Of variables and their members.
    slot {
        NAME = 0, TYPE = 1, LOCATION = 2, LOCATION_COUNT = 3, BUILT_IN = 4, USED = 5, MEMBERS = 6,
        INTERPOLATION = 7, QUALIFIERS = 8, SEMANTIC = 9, COMPONENT = 10, INDEX = 11, ARRAYED = 12,
        STREAM = 13, XFB_BUFFER = 14, XFB_OFFSET = 15, XFB_STRIDE = 16,
    }
    constant { NAME = 0, ID = 1, TYPE = 2, SIZE = 3, DEFAULT_BITS = 4, DEFAULT_KIND = 5, DEFAULT = 6 }
    uniform { NAME = 0, TYPE = 1, LOCATION = 2, BINDING = 3, OFFSET = 4, ATOMIC_COUNTER = 5 }
    argument {
        NAME = 0, KIND = 1, TYPE = 2, SIZE = 3, ALIGNMENT = 4, ADDRESS_SPACE = 5, CONST = 6,
        RESTRICT = 7, VOLATILE = 8, BY_VALUE = 9, ACCESS = 10, EXTENSION = 11,
    }
}

/// The values of [`ty::KIND`].
pub mod kind {
    pub const OTHER: u32 = 0;
    pub const BOOL: u32 = 1;
    pub const INT: u32 = 2;
    pub const UINT: u32 = 3;
    pub const FLOAT: u32 = 4;
    pub const VECTOR: u32 = 5;
    pub const MATRIX: u32 = 6;
    pub const ARRAY: u32 = 7;
    pub const STRUCT: u32 = 8;
    pub const POINTER: u32 = 9;
    pub const IMAGE: u32 = 10;
    pub const SAMPLER: u32 = 11;
    pub const SAMPLED_IMAGE: u32 = 12;
    pub const VOID: u32 = 13;
}

/// The bits of [`binding::ACCESS`].
pub mod access {
    pub const READS: u32 = 1;
    pub const WRITES: u32 = 2;
    pub const MAY_READ: u32 = 4;
    pub const MAY_WRITE: u32 = 8;
    pub const ATOMICS: u32 = 16;
}

/// A length, a count or a size that specialization may change.
#[derive(Clone, Copy)]
pub struct Amount {
    pub value: Option<u64>,
    pub is_specialized: bool,
    pub spec_id: Option<u32>,
}

/// Where a number stands in the SPIR-V.
#[derive(Clone, Copy)]
pub struct Word {
    pub index: u32,
    pub is_shared: bool,
}
