//! The two buffers: their members, reading the input, and writing results.

use super::integers::{small_signed, with_constant};
use crate::Result;
use crate::generate::outputs::SLOTS;
use crate::generate::steps::Maker;
use crate::generate::values::{Class, NUMBERS};
use crate::ir::{Layout, Member, Mode, Op, Qualifier, Type, TypeKind, Value, VarData};
use alloc::vec::Vec;

/// The input's last members. Each is an array of words with one number of components, so that a step
/// finds a value of any shape.
const WORD_MEMBERS: [&str; 4] = ["words1", "words2", "words3", "words4"];
const WORD_ARRAY_LENGTH: u32 = 16;

/// The output's last members. Each is an array for results with one number of components.
const RESULT_MEMBERS: [&str; 4] = ["results1", "results2", "results3", "results4"];

/// Of an aggregate, no more scalars or vectors than this are written, since a driver compiles a store
/// slowly.
const MAX_LEAVES: usize = 6;

#[derive(Clone, Copy)]
pub(in crate::generate) struct Buffers {
    pub(super) input: Value,
    pub(super) output: Value,
}

impl Maker<'_, '_> {
    pub(super) fn declare_buffers(&mut self) -> Result<()> {
        let members = self.buffer_members(WORD_MEMBERS, WORD_ARRAY_LENGTH)?;
        let layout = self.choices.pick(&[Layout::Std430, Layout::Std140]);
        let block = self.b.buffer_type("Input", layout, &members)?;
        let input = self.b.resource("input", Mode::Ssbo, block, 0, 0)?;

        let members = self.buffer_members(RESULT_MEMBERS, SLOTS)?;
        let block = self.b.buffer_type("Output", Layout::Std430, &members)?;
        let output = self.b.resource("output", Mode::Ssbo, block, 0, 1)?;
        self.state.buffers = Some(Buffers { input, output });
        Ok(())
    }

    /// One member of each kind, and then arrays of one to four words with the given names.
    fn buffer_members(
        &mut self,
        word_arrays: [&'static str; 4],
        length: u32,
    ) -> Result<Vec<Member<'static>>> {
        let (class, bits) = (self.choices.pick(&NUMBERS), self.shape().bits);
        let scalar = self.numeric(class, bits, 1)?;
        let (class, shape) = (self.choices.pick(&NUMBERS), self.shape());
        let vector = self.numeric(class, shape.bits, shape.count.max(2))?;
        let element = self.any_numeric(&NUMBERS)?;
        let array = self.b.array_type(element, self.choices.pick(&[4, 2, 3]))?;
        let (rows, columns) = (self.choices.pick(&[2, 3, 4]), self.choices.pick(&[2, 3, 4]));
        let matrix = self.matrix(32, rows, columns)?;
        let order = self
            .choices
            .pick(&[Qualifier::ColumnMajor, Qualifier::RowMajor]);
        let fields = [
            Member::new("first", self.any_numeric(&NUMBERS)?),
            Member::new("second", self.nested_type(&NUMBERS, 1)?),
        ];
        let nested = self.b.struct_type("Nested", &fields)?;
        let records = self.b.array_type(nested, 2)?;
        let mut members = alloc::vec![
            Member::new("scalar", scalar),
            Member::new("vector", vector),
            Member::new("array", array),
            Member::new("matrix", matrix).with_data(VarData::new().with(order)),
            Member::new("nested", nested),
            Member::new("records", records),
        ];
        for (count, name) in (1..).zip(word_arrays) {
            let words = self.numeric(Class::Uint, 32, count)?;
            members.push(Member::new(name, self.b.array_type(words, length)?));
        }
        Ok(members)
    }

    pub(super) fn buffers(&self) -> Buffers {
        self.state.buffers.expect("a runnable module has buffers")
    }

    /// How many of the last members of `ty` are kept for results. A step's store could hide one.
    pub(in crate::generate) fn result_members(&self, ty: Type) -> u32 {
        match self.state.buffers {
            Some(buffers) if self.pointee(buffers.output) == ty => RESULT_MEMBERS.len() as u32,
            _ => 0,
        }
    }

    /// A new value. One that comes from the input is none that the driver can fold.
    pub(in crate::generate) fn input_or_constant(&mut self, ty: Type) -> Result<Value> {
        if self.is_aggregate(ty) || !self.choices.one_in(2) {
            return self.constant(ty);
        }
        let (scalar, count) = self.b.module().components(ty);
        let (input, index) = (
            self.buffers().input,
            self.choices.number_below(WORD_ARRAY_LENGTH),
        );
        let array = self.b.deref(input).member(WORD_MEMBERS[count as usize - 1]);
        let words = array.element(index).load()?;
        match self.b.module().type_kind(scalar) {
            TypeKind::Bool => with_constant(self.b, Op::ILt, words, 0),
            TypeKind::Float { .. } => {
                let whole = small_signed(self.b, words, 512)?;
                self.b.alu_as(Op::I2F, ty, &[whole])
            }
            _ if self.type_of(words) == ty => Ok(words),
            TypeKind::Int { bits: 32, .. } => self.b.alu_as(Op::Bitcast, ty, &[words]),
            TypeKind::Int { bits: 64, .. } => {
                // An odd factor spreads the word over both halves.
                let wide = self.b.alu_as(Op::I2I, ty, &[words])?;
                with_constant(self.b, Op::IMul, wide, 0x1_9e37_79b9)
            }
            _ => self.b.alu_as(Op::I2I, ty, &[words]),
        }
    }

    /// A constant whose neighbouring numbers differ, so that taking the wrong one shows. It needs no
    /// choices, of which a step has too few for an aggregate.
    pub(in crate::generate) fn numbered_constant(&mut self, ty: Type) -> Result<Value> {
        let number = self.state.serial() + 1;
        match self.b.module().type_kind(ty) {
            TypeKind::Bool => Ok(self.b.const_bool(number % 2 == 1)),
            TypeKind::Int { .. } => self.b.const_int(ty, (number % 128).into()),
            TypeKind::Float { .. } => self.nth_half(ty, number),
            _ if self.parts(ty).is_empty() => self.b.const_null(ty),
            _ => {
                let parts = self.parts(ty).into_iter();
                let parts = parts.map(|part| self.numbered_constant(part));
                let parts = parts.collect::<Result<Vec<_>>>()?;
                self.b.const_composite(ty, &parts)
            }
        }
    }

    /// Writes what the variables hold at the end, so that each store to them matters.
    pub(in crate::generate) fn write_variables(&mut self, variables: &[Value]) -> Result<()> {
        for &variable in variables {
            let ty = self.pointee(variable);
            let held = if self.is_aggregate(ty) && self.parts(ty).is_empty() {
                let length = self.length(ty);
                let last = with_constant(self.b, Op::ISub, length, 1)?;
                self.b.deref(variable).index(last).load()?
            } else {
                self.b.load(variable)?
            };
            self.write_result(held)?;
        }
        Ok(())
    }

    pub(in crate::generate) fn write_result(&mut self, value: Value) -> Result<()> {
        let paths = self.leaf_paths(self.type_of(value));
        // From the back, since a loop that stops early misses the last.
        for path in paths
            .iter()
            .rev()
            .step_by(paths.len().div_ceil(MAX_LEAVES).max(1))
        {
            let leaf = if path.is_empty() {
                value
            } else {
                self.b.extract(value, path)?
            };
            self.write_as_words(leaf)?;
        }
        Ok(())
    }

    /// The path to each scalar or vector in `ty`.
    pub(super) fn leaf_paths(&self, ty: Type) -> Vec<Vec<u32>> {
        if !self.is_aggregate(ty) {
            return alloc::vec![Vec::new()];
        }
        let paths = (0..).zip(self.parts(ty)).flat_map(|(index, part)| {
            let inner = self.leaf_paths(part).into_iter();
            inner.map(move |path| [&[index], &path[..]].concat())
        });
        paths.collect()
    }

    fn write_as_words(&mut self, value: Value) -> Result<()> {
        let mut value = self.storable(value)?;
        let (scalar, count) = self.b.module().components(self.type_of(value));
        let bits = self.b.module().scalar_bits(scalar).unwrap_or(32);
        let unsigned = self.numeric(Class::Uint, bits, count)?;
        if self.type_of(value) != unsigned {
            value = self.b.alu_as(Op::Bitcast, unsigned, &[value])?;
        }
        if bits == 64 {
            let high = with_constant(self.b, Op::UShr, value, 32)?;
            self.write_low_words(high, count)?;
        }
        self.write_low_words(value, count)
    }

    fn write_low_words(&mut self, mut value: Value, count: u32) -> Result<()> {
        let words = self.numeric(Class::Uint, 32, count)?;
        if self.type_of(value) != words {
            value = self.b.alu_as(Op::U2U, words, &[value])?;
        }
        let output = self.buffers().output;
        let (_, slot) = self
            .state
            .outputs
            .entry(words)
            .or_insert((output, SLOTS - 1));
        *slot = (*slot + 1) % SLOTS;
        let results = self
            .b
            .deref(output)
            .member(RESULT_MEMBERS[count as usize - 1]);
        results.element(*slot).store(value)
    }
}
