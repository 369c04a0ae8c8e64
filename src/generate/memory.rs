//! Variables, deref chains, loads, stores and copies.

use super::steps::Maker;
use super::values::{Class, NUMBERS};
use crate::Result;
use crate::ir::{
    BuiltIn, Layout, Member, MemoryAccess, Mode, Op, Qualifier, Stage, Type, TypeKind, Value,
    VarData,
};
use alloc::vec::Vec;

/// A step of a chain.
#[derive(Clone, Copy)]
pub(super) enum Link {
    Field(u32),
    Index(Value),
}

fn is_writable(mode: Mode) -> bool {
    !matches!(
        mode,
        Mode::ShaderIn | Mode::Ubo | Mode::PushConstant | Mode::Constant
    )
}

impl Maker<'_, '_> {
    pub(super) fn load(&mut self) -> Result<()> {
        let (access, pointer) = (self.access(), self.pointer(false)?);
        let loaded = self.b.load_with(pointer, access, None)?;
        self.keep(loaded)
    }

    pub(super) fn store(&mut self) -> Result<()> {
        let (access, pointer) = (self.access(), self.pointer(true)?);
        let value = self.value(self.pointee(pointer))?;
        self.b.store_with(pointer, value, access, None).map(drop)
    }

    pub(super) fn copy(&mut self) -> Result<()> {
        let source = self.pointer(false)?;
        let destination = self.local(self.pointee(source))?;
        self.b.copy(destination, source)
    }

    pub(super) fn wildcard_copy(&mut self) -> Result<()> {
        let ty = self.array(&NUMBERS, 2)?;
        let (from, to) = (self.local(ty)?, self.local(ty)?);
        self.copy_each(to, from)
    }

    /// Copies each element of an array, through wildcards.
    pub(super) fn copy_each(&mut self, to: Value, from: Value) -> Result<()> {
        let from = self.b.deref(from).wildcard().pointer()?;
        let to = self.b.deref(to).wildcard().pointer()?;
        self.b.copy(to, from)
    }

    /// Reads through an address or, in a kernel, through a pointer with several modes.
    pub(super) fn cast(&mut self) -> Result<()> {
        let (stride, align_mul, align_offset) =
            self.choices.pick(&[(16, 0, 0), (48, 16, 0), (32, 64, 16)]);
        let (steps, class) = (self.choices.one_in(2), self.choices.pick(&NUMBERS));
        let (pointee, address) = (self.numeric(class, 32, 1)?, self.b.uint_type(64)?);
        let (source, modes) = match self.is_kernel() {
            true if self.choices.one_in(2) => {
                let shared = self.b.variable("", Mode::Shared, pointee, VarData::new())?;
                (shared, &[Mode::Global, Mode::Shared][..])
            }
            true => (self.value(address)?, &[Mode::Global][..]),
            false => (self.value(address)?, &[Mode::PhysicalSsbo][..]),
        };
        let (ty, index) = (
            self.b.pointer_type_in(modes, Some(pointee))?,
            self.plain(Class::Uint, 1)?,
        );
        let chain = self
            .b
            .deref(source)
            .cast_with(ty, stride, align_mul, align_offset);
        let loaded = if steps {
            chain.ptr_as_array(index).load()?
        } else {
            chain.load()?
        };
        self.keep(loaded)
    }

    /// Follows a recursive pointer.
    pub(super) fn linked_list(&mut self) -> Result<()> {
        let (hops, payload) = (self.choices.below(3), self.any_numeric(&NUMBERS)?);
        let link = self
            .b
            .recursive_pointer_type(Mode::PhysicalSsbo, |b, link| {
                let members = [Member::new("payload", payload), Member::new("next", link)];
                b.buffer_type("Node", Layout::Std430, &members)
            })?;
        let list = self
            .b
            .buffer_type("List", Layout::Std430, &[Member::new("head", link)])?;
        let list = self
            .b
            .resource("list", Mode::Ubo, list, 0, self.state.serial())?;
        let head = self.b.deref(list).member("head").load()?;
        let node = (0..hops).try_fold(head, |node, _| self.b.deref(node).member("next").load())?;
        let loaded = self.b.deref(node).member("payload").load()?;
        self.keep(loaded)
    }

    fn access(&mut self) -> MemoryAccess {
        if self.choices.one_in(10) {
            MemoryAccess::Volatile
        } else {
            MemoryAccess::None
        }
    }

    pub(super) fn pointee(&self, pointer: Value) -> Type {
        let pointee = self.b.module().pointee(self.type_of(pointer));
        pointee.expect("steps make only typed pointers")
    }

    /// A chain into an old variable or a new one.
    fn pointer(&mut self, writes: bool) -> Result<Value> {
        let root = self.root(writes)?;
        let (in_bounds, links) = (self.choices.one_in(6), self.links(root)?);
        self.follow(root, &links, in_bounds)
    }

    pub(super) fn root(&mut self, writes: bool) -> Result<Value> {
        let (module, state) = (self.b.module(), &*self.state);
        let known = state.globals.iter().chain(&state.scope.locals).copied();
        let known: Vec<Value> = known
            .filter(|&known| !writes || module.mode(known).is_some_and(is_writable))
            .collect();
        match self.choices.recent(&known) {
            Some(root) if self.choices.one_in(2) => Ok(root),
            _ if self.is_runnable() => self.runnable_variable(writes),
            _ => self.variable(writes),
        }
    }

    pub(super) fn follow(&mut self, root: Value, links: &[Link], in_bounds: bool) -> Result<Value> {
        let chain = self.b.deref(root);
        let chain = if in_bounds { chain.in_bounds() } else { chain };
        let end = links.iter().fold(chain, |chain, &link| match link {
            Link::Field(field) => chain.field(field),
            Link::Index(index) => chain.index(index),
        });
        end.pointer()
    }

    pub(super) fn links(&mut self, root: Value) -> Result<Vec<Link>> {
        // A buffer's arrays and structs have a layout, which other memory cannot have.
        let is_buffer = matches!(
            self.b.module().mode(root),
            Some(Mode::Ubo | Mode::Ssbo | Mode::PushConstant)
        );
        let (mut ty, mut links) = (self.pointee(root), Vec::new());
        loop {
            let module = self.b.module();
            let (element, kind) = (module.element_type(ty), module.type_kind(ty));
            let is_aggregate = matches!(kind, TypeKind::Struct { .. } | TypeKind::Array { .. });
            let (parts, goes_on) = (
                self.parts(ty),
                is_aggregate && is_buffer || self.choices.one_in(2),
            );
            let index = self
                .choices
                .number_below(parts.len() as u32 - self.result_members(ty));
            let (link, part) = match element {
                Some(element) if goes_on && self.choices.one_in(2) => {
                    (Link::Index(self.index_into(ty)?), element)
                }
                Some(element) if goes_on => (Link::Index(self.b.const_u32(index)), element),
                None if goes_on && is_aggregate => (Link::Field(index), parts[index as usize]),
                _ => return Ok(links),
            };
            links.push(link);
            ty = part;
        }
    }

    /// A computed index, which in a runnable module is in range.
    pub(super) fn index_into(&mut self, whole: Type) -> Result<Value> {
        let index = self.plain(Class::Uint, 1)?;
        if !self.is_runnable() {
            return Ok(index);
        }
        let length = self.length(whole);
        self.b.alu(Op::UMod, &[index, length])
    }

    fn modes(&self) -> &'static [Mode] {
        use Mode as M;
        match self.state.stage {
            Stage::Kernel => &[M::Function, M::Shared, M::Global, M::Constant],
            Stage::Fragment | Stage::Vertex => &[
                M::Function,
                M::ShaderIn,
                M::ShaderOut,
                M::ShaderIn,
                M::ShaderOut,
                M::Private,
                M::Ubo,
                M::Ssbo,
                M::PushConstant,
            ],
            Stage::AnyHitKHR => &[M::Function, M::Private, M::Ubo, M::Ssbo],
            _ => &[
                M::Function,
                M::Private,
                M::Shared,
                M::Ubo,
                M::Ssbo,
                M::PushConstant,
            ],
        }
    }

    fn variable(&mut self, writes: bool) -> Result<Value> {
        let modes = self.modes().iter().copied();
        let modes: Vec<Mode> = modes.filter(|&mode| !writes || is_writable(mode)).collect();
        let (mode, name) = (self.choices.pick(&modes), self.choices.name());
        let is_push = |&global: &Value| self.b.module().mode(global) == Some(Mode::PushConstant);
        let (ty, data) = match mode {
            Mode::Function => return self.data_type().and_then(|ty| self.local(ty)),
            Mode::PushConstant if self.state.globals.iter().any(is_push) => {
                return self.variable(true);
            }
            Mode::ShaderIn | Mode::ShaderOut => self.interface(mode)?,
            Mode::Ubo | Mode::Ssbo | Mode::PushConstant => self.buffer(mode)?,
            _ => (self.nested_type(&NUMBERS, 2)?, VarData::new()),
        };
        let variable = self.b.variable(name, mode, ty, data)?;
        if mode == Mode::Constant || mode == Mode::Private && self.choices.one_in(3) {
            self.initialize(variable)?;
        }
        self.state.globals.push(variable);
        Ok(variable)
    }

    pub(super) fn local(&mut self, ty: Type) -> Result<Value> {
        let mode = self
            .choices
            .pick(&[Mode::Function, Mode::Function, Mode::Temporary]);
        let local = self
            .b
            .variable(self.choices.name(), mode, ty, VarData::new())?;
        if self.choices.one_in(5) || self.is_runnable() {
            self.initialize(local)?;
        }
        self.state.scope.locals.push(local);
        Ok(local)
    }

    pub(super) fn initialize(&mut self, variable: Value) -> Result<()> {
        let first = self.constant(self.pointee(variable))?;
        self.b.module_mut().set_initializer(variable, Some(first))
    }

    fn interface(&mut self, mode: Mode) -> Result<(Type, VarData)> {
        let (built_in, class, count) = match (self.is_fragment(), mode) {
            (true, Mode::ShaderIn) => (BuiltIn::FragCoord, Class::Float, 4),
            (true, _) => (BuiltIn::FragDepth, Class::Float, 1),
            (false, Mode::ShaderIn) => (BuiltIn::VertexIndex, Class::Int, 1),
            (false, _) => (BuiltIn::Position, Class::Float, 4),
        };
        let is_taken = |&global: &Value| self.b.module().data(global).built_in() == Some(built_in);
        if !self.state.globals.iter().any(is_taken) && self.choices.one_in(4) {
            return Ok((
                self.numeric(class, 32, count)?,
                VarData::new().with_built_in(built_in),
            ));
        }
        let (class, count) = (
            self.choices.pick(&NUMBERS),
            self.choices.pick(&[4, 1, 2, 3]),
        );
        let mut data = VarData::new().with_location(self.state.serial());
        if count < 4 && self.choices.one_in(4) {
            data = data.with_component(4 - count);
        }
        if self.is_fragment() == (mode == Mode::ShaderIn) && self.choices.one_in(2) {
            use Qualifier::*;
            data = data.with(self.choices.pick(&[
                Flat,
                Centroid,
                Sample,
                Invariant,
                RelaxedPrecision,
            ]));
        }
        Ok((self.numeric(class, 32, count)?, data))
    }

    fn buffer(&mut self, mode: Mode) -> Result<(Type, VarData)> {
        let mut data = VarData::new();
        if mode != Mode::PushConstant {
            data = data
                .with_descriptor_set(self.choices.number_below(3))
                .with_binding(self.state.serial());
        }
        let mut members = self.members(&NUMBERS, 2)?;
        if mode == Mode::Ssbo && self.choices.one_in(2) {
            let element = self.any_numeric(&NUMBERS)?;
            members.push(Member::new("rest", self.b.runtime_array_type(element)?));
            data = data.with(self.choices.pick(&[
                Qualifier::Restrict,
                Qualifier::Aliased,
                Qualifier::Coherent,
            ]));
        }
        let layout = if mode == Mode::Ubo {
            Layout::Std140
        } else {
            Layout::Std430
        };
        Ok((self.b.buffer_type("Buffer", layout, &members)?, data))
    }
}
