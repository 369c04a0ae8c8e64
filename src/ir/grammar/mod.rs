//! What Khronos's grammar says of each op and enumerant: names, operands and requirements.
//!
//! Invariant: no stored byte depends on these tables. An op's code follows from its SPIR-V number
//! alone, and blobs describe the operands of every op that is not in the hand-written table.
//! Export does read an op's result, class and strings here, so the generator keeps those fixed.
//!
//! The tables hold integers that point into pools. Pointers would take ten times the room in a program,
//! with their relocations.

#[macro_use]
mod macros;
#[rustfmt::skip]
pub(super) mod generated_public;
#[rustfmt::skip]
mod generated_tables;
mod operands;

use generated_tables::{CAPABILITIES, ITEMS, NAMES, NEEDS, PARAMS, TEXT};
pub(crate) use generated_tables::{ENUMS, ROWS, SETS};
pub(crate) use nirpack_words::internal::codes::{CORE_BASE, glsl, spv};
pub(crate) use operands::operand_kinds;

/// An extended instruction's code is `SET_BASE + set * SET_SIZE + number`.
pub(crate) const SET_BASE: u16 = 0x1000;
pub(crate) const SET_SIZE: u16 = 0x200;

/// A string of the pool: its start and its length.
#[derive(Clone, Copy)]
struct Text(u32, u8);

impl Text {
    #[inline]
    fn get(self) -> &'static str {
        &TEXT[self.0 as usize..][..self.1.into()]
    }

    #[inline]
    const fn bytes(self) -> &'static [u8] {
        let rest = TEXT.as_bytes().split_at(self.0 as usize).1;
        rest.split_at(self.1 as usize).0
    }

    /// The length tells most strings apart, without a look at the pool.
    #[inline]
    fn is(self, text: &str) -> bool {
        usize::from(self.1) == text.len() && self.bytes() == text.as_bytes()
    }
}

/// Some items of a pool: their start and their number.
#[derive(Clone, Copy)]
struct Run(u16, u16);

impl Run {
    #[inline]
    fn of<T>(self, pool: &'static [T]) -> &'static [T] {
        &pool[self.0.into()..][..self.1.into()]
    }

    #[inline]
    fn names(self) -> impl ExactSizeIterator<Item = &'static str> + Clone {
        self.of(&NAMES).iter().map(|text| text.get())
    }

    #[inline]
    fn has_name(self, name: &str) -> bool {
        self.of(&NAMES).iter().any(|text| text.is(name))
    }
}

/// One instruction of the core grammar or of an extended set.
pub(crate) struct Row {
    pub(crate) code: u16,
    pub(crate) yields: Yields,
    pub(crate) class: Class,
    opname: Text,
    names: Run,
    params: Run,
    needs: Run,
}

impl Row {
    /// The name in the specification.
    pub(crate) fn opname(&self) -> &'static str {
        self.opname.get()
    }

    /// The name in the text.
    pub(crate) fn name(&self) -> &'static str {
        NAMES[usize::from(self.names.0)].get()
    }

    /// Whether that is `name`, or an alias is.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.names.has_name(name)
    }

    /// Its name for 0, and then each alias.
    pub(crate) const fn nth_name(&self, index: u16) -> Option<&'static [u8]> {
        match index < self.names.1 {
            true => Some(NAMES[(self.names.0 + index) as usize].bytes()),
            false => None,
        }
    }

    /// The operands after the result.
    #[inline]
    pub(crate) fn params(&self) -> &'static [Param] {
        self.params.of(&PARAMS)
    }

    #[inline]
    pub(crate) fn needs(&self) -> &'static Needs {
        &NEEDS[usize::from(self.needs.0)]
    }

    /// Whether its strings stand in it as text, not as the ids of `OpString`s.
    pub(crate) fn spells_strings(&self) -> bool {
        self.params().iter().any(|&(kind, _)| kind == Kind::Text)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Yields {
    Nothing,
    /// A result with no type, as types and alias scopes have.
    Untyped,
    Typed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Type,
    Constant,
    SpecConstant,
    /// Arithmetic, logic, conversions and composites.
    Pure,
    Atomic,
    Graph,
    Other,
}

pub(crate) type Param = (Kind, Count);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Id,
    /// The id of a constant that holds a scope.
    Scope,
    /// The id of a constant that holds memory semantics.
    Semantics,
    Number,
    Text,
    /// An index into [`ENUMS`].
    Enum(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Count {
    One,
    Optional,
    Many,
}

/// What a module must declare to use an op or an enumerant.
pub(crate) struct Needs {
    /// The first minor version that has it without an extension.
    pub(crate) minor: Option<u8>,
    capabilities: Run,
    extensions: Run,
}

impl Needs {
    /// Any one of these. For a capability: those that it implies.
    #[inline]
    pub(crate) fn capabilities(&self) -> &'static [u32] {
        self.capabilities.of(&CAPABILITIES)
    }

    /// Any one of these, below `minor`.
    #[inline]
    pub(crate) fn extensions(&self) -> impl ExactSizeIterator<Item = &'static str> + Clone + use<> {
        self.extensions.names()
    }

    pub(crate) fn has_extensions(&self) -> bool {
        self.extensions.1 != 0
    }

    pub(crate) fn any_capability(&self) -> impl Iterator<Item = super::Capability> + Clone + use<> {
        self.capabilities()
            .iter()
            .copied()
            .map(super::Capability::from_number)
    }
}

pub(crate) struct EnumInfo {
    name: Text,
    pub(crate) is_mask: bool,
    items: Run,
}

pub(crate) struct Item {
    pub(crate) number: u32,
    /// Its name, and then its aliases.
    names: Run,
    params: Run,
    needs: Run,
}

impl Item {
    pub(crate) fn name(&self) -> &'static str {
        NAMES[usize::from(self.names.0)].get()
    }

    /// The operands that follow when this item is chosen.
    #[inline]
    pub(crate) fn params(&self) -> &'static [Param] {
        self.params.of(&PARAMS)
    }

    #[inline]
    pub(crate) fn needs(&self) -> &'static Needs {
        &NEEDS[usize::from(self.needs.0)]
    }
}

impl EnumInfo {
    pub(crate) fn name(&self) -> &'static str {
        self.name.get()
    }

    /// Sorted by number.
    #[inline]
    pub(crate) fn items(&self) -> &'static [Item] {
        self.items.of(&ITEMS)
    }

    pub(crate) fn item(&self, number: u32) -> Option<&Item> {
        let found = self
            .items()
            .binary_search_by_key(&number, |item| item.number);
        found.ok().map(|index| &self.items()[index])
    }

    /// The known items that a number chooses: itself, or each bit of a mask.
    pub(crate) fn chosen(&self, number: u32) -> impl Iterator<Item = &Item> {
        let whole = self.item(number);
        let is_split = self.is_mask && whole.is_none();
        let parts = bits(if is_split { number } else { 0 }).filter_map(|bit| self.item(bit));
        whole.into_iter().chain(parts)
    }

    /// Whether the number is an item, or a mask of items.
    pub(crate) fn knows(&self, number: u32) -> bool {
        self.item(number).is_some()
            || self.is_mask && bits(number).all(|bit| self.item(bit).is_some())
    }

    pub(crate) fn item_named(&self, name: &str) -> Option<&Item> {
        let mut items = self.items().iter();
        items.find(|item| item.names.has_name(name))
    }

    /// Writes a number by name; a mask's names are joined with `|`.
    pub(crate) fn write(&self, number: u32, f: &mut dyn core::fmt::Write) -> core::fmt::Result {
        if let Some(item) = self.item(number) {
            return f.write_str(item.name());
        }
        if !self.is_mask || number.count_ones() <= 1 {
            return write!(f, "{number}");
        }
        for (index, bit) in bits(number).enumerate() {
            f.write_str(if index == 0 { "" } else { "|" })?;
            self.write(bit, f)?;
        }
        Ok(())
    }
}

/// Extended sets repeat names, and the first enumeration has the name.
pub(crate) fn enum_named(name: &str) -> Option<&'static EnumInfo> {
    ENUMS.iter().find(|info| info.name.is(name))
}

#[inline]
pub(crate) fn find_row(code: u16) -> Option<&'static Row> {
    /// For each run of 16 codes, the first row at or after it.
    static STARTS: [u16; 4096] = {
        let (mut starts, mut run, mut row) = ([0; _], 0, 0);
        while run < 4096 {
            while row < ROWS.len() && (ROWS[row].code as usize) < 16 * run {
                row += 1;
            }
            starts[run] = row as u16;
            run += 1;
        }
        starts
    };
    let mut rows = ROWS[usize::from(STARTS[usize::from(code / 16)])..].iter();
    rows.find(|row| row.code >= code)
        .filter(|row| row.code == code)
}

/// The index in [`SETS`] and the number of an extended instruction.
pub(crate) fn split_extended(code: u16) -> Option<(usize, u32)> {
    let offset = code.checked_sub(SET_BASE).filter(|_| code < CORE_BASE)?;
    Some((usize::from(offset / SET_SIZE), u32::from(offset % SET_SIZE)))
}

/// The position of each set bit of a mask, lowest first.
#[inline]
pub(crate) fn bit_positions(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

/// Each set bit of a mask, lowest first.
pub(crate) fn bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
    bit_positions(mask).map(|position| 1 << position)
}

const fn row(
    code: u16,
    opname: Text,
    names: Run,
    yields: Yields,
    class: Class,
    params: Run,
    needs: Run,
) -> Row {
    Row {
        code,
        opname,
        names,
        yields,
        class,
        params,
        needs,
    }
}

const fn item(number: u32, names: Run, params: Run, needs: Run) -> Item {
    Item {
        number,
        names,
        params,
        needs,
    }
}

const fn needs(minor: Option<u8>, capabilities: Run, extensions: Run) -> Needs {
    Needs {
        minor,
        capabilities,
        extensions,
    }
}
