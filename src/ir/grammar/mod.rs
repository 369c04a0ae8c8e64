//! What Khronos's grammar says of each op and enumerant: names, operands and requirements.
//!
//! Invariant: no stored byte depends on these tables. An op's code follows from its SPIR-V number
//! alone, and blobs describe the operands of every op that is not in the hand-written table.
//! Export does read an op's result, class and strings here, so the generator keeps those fixed.

#[macro_use]
mod macros;
#[rustfmt::skip]
pub(super) mod generated_public;
#[rustfmt::skip]
mod generated_tables;
mod operands;

pub(crate) use generated_tables::{ENUMS, ROWS, SETS};
pub(crate) use nirpack_words::internal::codes::{CORE_BASE, glsl, spv};
pub(crate) use operands::operand_kinds;

/// An extended instruction's code is `SET_BASE + set * SET_SIZE + number`.
pub(crate) const SET_BASE: u16 = 0x1000;
pub(crate) const SET_SIZE: u16 = 0x200;

/// One instruction of the core grammar or of an extended set.
pub(crate) struct Row {
    pub(crate) code: u16,
    /// The name in the specification.
    pub(crate) opname: &'static str,
    /// The text name, then its aliases.
    pub(crate) names: &'static [&'static str],
    pub(crate) yields: Yields,
    pub(crate) class: Class,
    /// The operands after the result.
    pub(crate) params: &'static [Param],
    pub(crate) needs: Needs,
}

impl Row {
    /// Whether its strings stand in it as text, not as the ids of `OpString`s.
    pub(crate) fn spells_strings(&self) -> bool {
        self.params.iter().any(|&(kind, _)| kind == Kind::Text)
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
    /// Any one of these. For a capability: those that it implies.
    pub(crate) capabilities: &'static [u32],
    /// Any one of these, below `minor`.
    pub(crate) extensions: &'static [&'static str],
}

impl Needs {
    pub(crate) fn any_capability(&self) -> impl Iterator<Item = super::Capability> + Clone + use<> {
        self.capabilities
            .iter()
            .copied()
            .map(super::Capability::from_number)
    }
}

pub(crate) struct EnumInfo {
    pub(crate) name: &'static str,
    pub(crate) is_mask: bool,
    /// Sorted by number.
    pub(crate) items: &'static [Item],
}

pub(crate) struct Item {
    pub(crate) number: u32,
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// The operands that follow when this item is chosen.
    pub(crate) params: &'static [Param],
    pub(crate) needs: Needs,
}

impl EnumInfo {
    pub(crate) fn item(&self, number: u32) -> Option<&Item> {
        let found = self.items.binary_search_by_key(&number, |item| item.number);
        found.ok().map(|index| &self.items[index])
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
        let mut items = self.items.iter();
        items.find(|item| item.name == name || item.aliases.contains(&name))
    }

    /// Writes a number by name; a mask's names are joined with `|`.
    pub(crate) fn write(&self, number: u32, f: &mut dyn core::fmt::Write) -> core::fmt::Result {
        if let Some(item) = self.item(number) {
            return f.write_str(item.name);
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
    ENUMS.iter().find(|info| info.name == name)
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
    opname: &'static str,
    names: &'static [&'static str],
    yields: Yields,
    class: Class,
    params: &'static [Param],
    needs: Needs,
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

const fn item(
    number: u32,
    name: &'static str,
    aliases: &'static [&'static str],
    params: &'static [Param],
    needs: Needs,
) -> Item {
    Item {
        number,
        name,
        aliases,
        params,
        needs,
    }
}

const fn needs(
    minor: Option<u8>,
    capabilities: &'static [u32],
    extensions: &'static [&'static str],
) -> Needs {
    Needs {
        minor,
        capabilities,
        extensions,
    }
}
