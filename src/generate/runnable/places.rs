//! The steps on memory that only runnable modules have.

use crate::Result;
use crate::generate::steps::Maker;
use crate::generate::values::{Class, NUMBERS};
use crate::ir::{Mode, Op, Type, TypeKind, Value, VarData};

impl Maker<'_, '_> {
    /// A buffer, or a new variable with an initializer.
    pub(in crate::generate) fn runnable_variable(&mut self, writes: bool) -> Result<Value> {
        match self.choices.below(8) {
            0..=3 if !writes => Ok(self.buffers().input),
            0..=4 => Ok(self.buffers().output),
            5 | 6 => self.data_type().and_then(|ty| self.local(ty)),
            _ => {
                let (name, ty) = (self.choices.name(), self.data_type()?);
                let private = self.b.variable(name, Mode::Private, ty, VarData::new())?;
                self.initialize(private)?;
                self.state.globals.push(private);
                Ok(private)
            }
        }
    }

    /// How many elements, columns or components `whole` has.
    pub(in crate::generate) fn length(&mut self, whole: Type) -> Value {
        match self.b.module().type_kind(whole) {
            TypeKind::Array {
                length: Some(length),
                ..
            } => length,
            _ => self.b.const_u32(self.parts(whole).len() as u32),
        }
    }

    /// Reads a place before and after a store to it, through one chain or through one each.
    pub(super) fn overwrite(&mut self) -> Result<()> {
        let shares_chain = !self.choices.one_in(2);
        let root = self.root(true)?;
        let links = self.links(root)?;
        let first = self.follow(root, &links, false)?;
        let place = |this: &mut Self| match shares_chain {
            true => Ok(first),
            false => this.follow(root, &links, false),
        };
        let before = self.b.load(first)?;
        let (value, pointer) = (self.value(self.pointee(first))?, place(self)?);
        self.b.store(pointer, value)?;
        let pointer = place(self)?;
        let after = self.b.load(pointer)?;
        self.keep(before)?;
        self.keep(after)
    }

    /// Loads a whole aggregate from the input. Only a part is kept, since other memory cannot hold a
    /// type with a layout.
    pub(super) fn load_buffer_member(&mut self) -> Result<()> {
        let (input, name) = (
            self.buffers().input,
            self.choices.pick(&["array", "nested", "records"]),
        );
        let whole = self.b.deref(input).member(name).load()?;
        let paths = self.leaf_paths(self.type_of(whole));
        let part = self
            .b
            .extract(whole, &paths[self.choices.below(paths.len())])?;
        self.keep(part)
    }

    /// Reaches an element of a buffer's array by a step from an earlier element.
    pub(super) fn step_over_elements(&mut self) -> Result<()> {
        let writes = self.choices.one_in(3);
        let buffer = if writes {
            self.buffers().output
        } else {
            self.buffers().input
        };
        let array = self.b.deref(buffer).member("array").pointer()?;
        let length = self.parts(self.pointee(array)).len() as u32;
        let start = self.choices.number_below(length - 1);
        let sources = [
            self.plain(Class::Uint, 1)?,
            self.b.const_u32(length - start),
        ];
        let distance = self.b.alu(Op::UMod, &sources)?;
        let element = self
            .b
            .deref(array)
            .element(start)
            .ptr_as_array(distance)
            .pointer()?;
        if writes {
            let value = self.value(self.pointee(element))?;
            return self.b.store(element, value);
        }
        let loaded = self.b.load(element)?;
        self.keep(loaded)
    }

    /// A copy through wildcards: out of the input, into the output, or over two levels of arrays.
    pub(super) fn copy_elements(&mut self) -> Result<()> {
        let kind = self.choices.below(4);
        if kind >= 2 {
            return self.copy_grid();
        }
        let buffer = [self.buffers().input, self.buffers().output][kind];
        let in_buffer = self.b.deref(buffer).member("array").pointer()?;
        let elements = self.parts(self.pointee(in_buffer));
        let ty = self.b.array_type(elements[0], elements.len() as u32)?;
        let local = self.local(ty)?;
        match kind {
            0 => self.copy_each(local, in_buffer),
            _ => self.copy_each(in_buffer, local),
        }
    }

    fn copy_grid(&mut self) -> Result<()> {
        let (rows, columns) = self.choices.pick(&[(2, 3), (3, 2), (2, 2), (1, 4)]);
        let cell = self.any_numeric(&NUMBERS)?;
        let row = self.b.array_type(cell, columns)?;
        let grid = self.b.array_type(row, rows)?;
        let (from, to) = (self.local(grid)?, self.local(grid)?);
        let from = self.b.deref(from).wildcard().pointer()?;
        let to = self.b.deref(to).wildcard().pointer()?;
        self.copy_each(to, from)
    }
}
