//! The constants that hold the field numbers of access chains, which are literals in the IR.
//!
//! Each stands among the other constants where the code first uses it. If the code uses `2.0`,
//! field 1, `3.0` and `1u`, they are declared as `2.0`, `1u`, `3.0`.

use super::Exporter;
use super::ids::Word::{Define, Literal, Use};
use super::ids::{Id, Ids};
use crate::error::Result;
use crate::ir::grammar::spv;
use crate::ir::sparse::Key;
use crate::ir::{Module, Node, Op, Ref, Type, Value, compact};
use alloc::collections::VecDeque;
use core::ops::Range;
use hashbrown::hash_map::Entry;
use hashbrown::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Fields {
    /// By field number: its constant, and the module's own value for it if there is one.
    constants: HashMap<u32, (Id, Option<Value>)>,
    /// The field numbers that are not declared yet, each with how many declarations precede it.
    upcoming: VecDeque<(usize, u32)>,
    /// The type of the constants that the module lacks.
    ty: Option<Id>,
    /// The module's types and values that were written before their turn.
    early: HashSet<Ref>,
}

#[inline]
pub(super) fn field_of(module: &Module, node: &Node) -> Option<u32> {
    (node.op == Op::DerefStruct).then(|| module.operands_of(node).literal(1))?
}

fn is_int32(module: &Module, ty: Type) -> bool {
    let node = &module.types[ty.index()];
    node.op == Op::TypeInt && module.operands_of(node).literal(0) == Some(32)
}

/// The number in a declaration that can stand for a field.
fn number_in(module: &Module, value: Value) -> Option<u32> {
    let node = &module.values[value.index()];
    // A decoration's arguments would have to come early too.
    let has_notes = || !(module.annotations.notes.get(Key::whole(value.into()))).is_empty();
    let is_plain = node.op == Op::Const && !compact::keeps_order(node) && node.operands.len == 1;
    (is_plain && is_int32(module, node.ty()?) && !has_notes())
        .then(|| module.operands_of(node).literal(0))?
}

impl Fields {
    pub(super) fn of(module: &Module, ids: &mut Ids) -> Self {
        let declarations = &module.values[..module.declaration_count()];
        let mut this = Self::default();
        let last_ordered = declarations.iter().rposition(compact::keeps_order);
        let mut used = last_ordered.map_or(0, |last| last + 1);
        let mut owners = HashMap::new();
        // Operands that `used` does not count yet. They mostly lie in a row, and most code
        // comes after the last new field, so is never read.
        let mut unread = 0..0;
        let mut read = |words: Range<usize>| {
            let end = |word: &Ref| {
                if word.0 < declarations.len() as u32 {
                    word.0 + 1
                } else {
                    0
                }
            };
            used = used.max(module.operands[words].iter().map(end).fold(0, u32::max) as usize);
            used
        };
        for node in &module.values[module.global_count()..] {
            let words = node.operands.range();
            if words.start != unread.end {
                read(core::mem::replace(&mut unread, words.clone()));
            }
            unread.end = words.end;
            if let Some(field) = field_of(module, node)
                && let Entry::Vacant(owner) = owners.entry(field)
            {
                owner.insert(None);
                let used = read(core::mem::replace(&mut unread, words.end..words.end));
                this.upcoming.push_back((used, field));
            }
        }
        if owners.is_empty() {
            return this;
        }
        // Of a signed and an unsigned one the first wins.
        for value in (0..declarations.len() as u32).map(Value) {
            if let Some(owner) = number_in(module, value).and_then(|number| owners.get_mut(&number))
            {
                owner.get_or_insert(value);
            }
        }
        let mut with_id = |owner: Option<Value>| match owner {
            Some(value) => (ids.of(value), owner),
            None => (ids.fresh(), None),
        };
        this.constants = (owners.into_iter())
            .map(|(field, owner)| (field, with_id(owner)))
            .collect();
        this
    }

    pub(super) fn id(&self, field: u32) -> Id {
        self.constants[&field].0
    }

    pub(super) fn wrote_early(&self, declaration: impl Into<Ref>) -> bool {
        self.early.contains(&declaration.into())
    }
}

impl Exporter<'_> {
    /// Writes the field constants that are due once `values` declarations and `types` types are
    /// written.
    pub(super) fn write_field_constants(&mut self, values: usize, types: usize) -> Result<()> {
        while let Some(&(_, field)) = self.fields.upcoming.front().filter(|next| next.0 <= values) {
            self.fields.upcoming.pop_front();
            match self.fields.constants[&field] {
                (id, None) => {
                    let ty = self.field_type(types)?;
                    self.emit(spv::Constant, [Use(ty), Define(id), Literal(field)]);
                }
                (_, Some(value)) if value.index() >= values => {
                    let ty = Type(self.module.values[value.index()].ty.payload());
                    self.write_type_early(ty, types)?;
                    self.write_declaration(value)?;
                    self.fields.early.insert(value.into());
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn field_type(&mut self, types: usize) -> Result<Id> {
        if let Some(known) = self.fields.ty {
            return Ok(known);
        }
        let is_fit = |&ty: &Type| is_int32(self.module, ty) && self.survey.is_needed(ty);
        let id = if let Some(ty) = self.module.types().find(is_fit) {
            self.write_type_early(ty, types)?;
            self.ids.of(ty)
        } else {
            let id = self.ids.fresh();
            self.emit(spv::TypeInt, [Define(id), Literal(32), Literal(0)]);
            id
        };
        Ok(*self.fields.ty.insert(id))
    }

    fn write_type_early(&mut self, ty: Type, types: usize) -> Result<()> {
        if ty.index() >= types && self.fields.early.insert(ty.into()) {
            self.write_type(ty)?;
        }
        Ok(())
    }
}
