//! Copies types, constants and global variables, each after what it is made of.

use super::tables::{ON_MEMBER, ON_WHOLE};
use super::{Compactor, Scope};
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::{Flags, Module, Node, Op, Ref, Span, Tag, Type, Value, twin};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::hash::BuildHasher;
use hashbrown::hash_table::Entry;

/// In the mapping while a declaration waits for its parts.
const OPEN: Ref = Ref(Ref::NONE.0 - 1);

/// A declaration of the old module that is not copied yet.
#[derive(Clone, Copy)]
struct Visit<'a> {
    old: Ref,
    node: &'a Node,
    /// Its position in the mapping.
    slot: usize,
    /// How many of its parts are known to be copied. They are its type, its operands, and the arguments
    /// of its decorations.
    parts_done: usize,
}

/// A depth-first walk, on the heap since chains of declarations can be long.
#[derive(Default)]
pub(super) struct Walk<'a> {
    /// The declarations that wait for a part.
    stack: Vec<Visit<'a>>,
    /// How many of those are types.
    open_types: usize,
    /// Pointees of forward pointers. They wait until no type is open, for they may hold that type.
    pointees: VecDeque<Ref>,
    /// Whether pointees are visited even while values are open.
    is_eager: bool,
    /// Each forward pointer's new handle, with its pointee's old one.
    forward_pointers: Vec<(Type, Ref)>,
    /// The declaration being visited for its place in a list, not for a use.
    root: Option<Ref>,
    /// Decorated declarations, each with a declaration that the decoration names. Sorted.
    arguments: Vec<(Ref, Ref)>,
}

impl Walk<'_> {
    pub(super) fn for_spirv(arguments: Vec<(Ref, Ref)>) -> Self {
        Self {
            arguments,
            stack: Vec::with_capacity(16),
            is_eager: true,
            ..Self::default()
        }
    }
}

fn argument(arguments: &[(Ref, Ref)], declaration: Ref, index: usize) -> Option<Ref> {
    let first = arguments.partition_point(|&(target, _)| target < declaration);
    let &(target, argument) = arguments.get(first + index)?;
    (target == declaration).then_some(argument)
}

/// Whether a declaration is a global variable or a specialization constant.
pub(crate) fn keeps_order(node: &Node) -> bool {
    node.flags.has(Flags::GLOBAL) && (node.op == Op::DerefVar || node.flags.has(Flags::SPEC))
}

fn node_of(module: &Module, declaration: Ref) -> &Node {
    let arena = if declaration.is(Tag::Type) {
        &module.types
    } else {
        &module.values
    };
    &arena[declaration.index()]
}

impl<'a> Compactor<'a> {
    /// Copies the declarations that `node` names and that are not copied yet.
    #[inline]
    pub(super) fn declare_for(&mut self, node: &Node) -> Result<()> {
        if node.ty != Ref::NONE {
            self.declare(node.ty)?;
        }
        let mut words = self.old.words(node).iter();
        words.try_for_each(|&word| self.declare_operand(word))
    }

    #[inline]
    pub(super) fn declare_operand(&mut self, old: Ref) -> Result<()> {
        if old.is(Tag::Value) || old.is(Tag::Type) {
            self.declare(old)?;
        }
        Ok(())
    }

    /// The new handle of a type or a value.
    #[inline]
    pub(super) fn declare(&mut self, old: Ref) -> Result<Ref> {
        match self.mapping.get(old) {
            Ref::NONE => self.walk_from(old),
            new => Ok(new),
        }
    }

    /// Copies the plain constants that execution modes name.
    pub(super) fn declare_for_modes(&mut self, directives: &[&Node]) -> Result<()> {
        let old = self.old;
        let modes = directives
            .iter()
            .filter(|node| node.op == Op::ExecutionMode);
        let is_plain =
            |value: &Value| (old.values.get(value.index())).is_some_and(|node| !keeps_order(node));
        modes
            .flat_map(|node| old.operands_of(node).values().filter(is_plain))
            .try_for_each(|value| self.declare(value.into()).map(drop))
    }

    /// Copies the global variables and the specialization constants, used or not.
    pub(super) fn declare_ordered(&mut self) -> Result<()> {
        for index in 0..self.globals.len() {
            let value = self.globals[index];
            if keeps_order(&self.old.values[value.index()]) {
                self.declare_root(value.into())?;
            }
        }
        Ok(())
    }

    /// Copies the constants and the types that live only because they have annotations.
    pub(super) fn declare_annotated(&mut self) -> Result<()> {
        let values = core::mem::take(&mut self.globals).into_iter();
        values
            .map(Ref::from)
            .try_for_each(|value| self.declare_if_annotated(value))?;
        (self.old.types()).try_for_each(|ty| self.declare_if_annotated(ty.into()))
    }

    #[inline(always)]
    fn declare_if_annotated(&mut self, root: Ref) -> Result<()> {
        if !self.mapping.has(root) && self.is_annotated(root) {
            self.annotated_roots += 1;
            self.declare_root(root)?;
        }
        Ok(())
    }

    fn declare_root(&mut self, root: Ref) -> Result<()> {
        self.walk.root = Some(root);
        self.declare(root)?;
        self.walk.root = None;
        Ok(())
    }

    fn is_annotated(&self, declaration: Ref) -> bool {
        let flags = node_of(self.old, declaration).flags;
        let slot = self.mapping.slot(declaration);
        slot.is_some_and(|slot| self.marks[slot] != 0) || flags.has(Flags::OF_RESULT)
    }

    /// Whether `declaration` comes later in the list of roots that `root` is in.
    fn is_later_root(&self, declaration: Ref, root: Ref) -> bool {
        declaration > root
            && declaration.tag() == root.tag()
            && match keeps_order(node_of(self.old, root)) {
                true => keeps_order(node_of(self.old, declaration)),
                false => self.is_annotated(declaration),
            }
    }

    #[inline(never)]
    fn walk_from(&mut self, start: Ref) -> Result<Ref> {
        let mut visit = self.visit(start)?;
        let start_slot = visit.slot;
        loop {
            let next = if let Some(new) = self.copy_simple(visit)? {
                self.mapping.slots[visit.slot] = new;
                self.next_pointee()
            } else if let Some(part) = self.next_part(&mut visit)? {
                self.mapping.slots[visit.slot] = OPEN;
                self.walk.open_types += usize::from(visit.old.is(Tag::Type));
                self.walk.stack.push(visit);
                Some(part)
            } else {
                self.mapping.slots[visit.slot] =
                    self.copy_any(visit.old, visit.node, visit.slot)?;
                self.next_pointee()
            };
            visit = if let Some(next) = next {
                self.visit(next)?
            } else if let Some(waiting) = self.walk.stack.pop() {
                self.walk.open_types -= usize::from(waiting.old.is(Tag::Type));
                waiting
            } else {
                return Ok(self.mapping.slots[start_slot]);
            };
        }
    }

    /// `old` is a type or a value.
    #[inline(always)]
    fn visit(&self, old: Ref) -> Result<Visit<'a>> {
        let (arena, first_slot) = match old.is(Tag::Type) {
            true => (&self.old.types, self.old.values.len()),
            false => (&self.old.values, 0),
        };
        let Some(node) = arena.get(old.index()) else {
            bail!(Invalid, "{:?} is not of this module", old.unpack(&[]));
        };
        let is_live_global = node.flags.has(Flags::GLOBAL) && !node.flags.has(Flags::REMOVED);
        if !old.is(Tag::Type) && !is_live_global {
            bail!(
                Invalid,
                "{} was removed, and is still used",
                self.old.spell_as_it_stands(old)
            );
        }
        Ok(Visit {
            old,
            node,
            slot: first_slot + old.index(),
            parts_done: 0,
        })
    }

    /// The first part that is not copied yet.
    #[inline(always)]
    fn next_part(&self, visit: &mut Visit<'_>) -> Result<Option<Ref>> {
        let words = self.old.words(visit.node);
        loop {
            let part = match visit.parts_done.checked_sub(1) {
                None if visit.node.flags.has(Flags::FORWARD) => Ref::NONE,
                None => visit.node.ty,
                Some(index) if index < words.len() => words[index],
                Some(_) if self.walk.arguments.is_empty() => return Ok(None),
                Some(index) => match argument(&self.walk.arguments, visit.old, index - words.len())
                {
                    Some(argument) => argument,
                    None => return Ok(None),
                },
            };
            visit.parts_done += 1;
            if part.is(Tag::Value) || part.is(Tag::Type) {
                match self.mapping.get(part) {
                    Ref::NONE => return Ok(Some(part)),
                    OPEN => bail!(
                        Invalid,
                        "{} is made of itself",
                        self.old.spell_as_it_stands(part)
                    ),
                    _ => {}
                }
            }
        }
    }

    /// The pointee of a forward pointer that is due, and is not copied yet.
    #[inline(always)]
    fn next_pointee(&mut self) -> Option<Ref> {
        let walk = &mut self.walk;
        while !walk.pointees.is_empty()
            && walk.open_types == 0
            && (walk.is_eager || walk.stack.is_empty())
        {
            if let pointee @ Some(_) =
                (walk.pointees.pop_front()).filter(|&it| !self.mapping.has(it))
            {
                return pointee;
            }
        }
        None
    }

    /// Copies a declaration in few steps if it is what most are: a plain constant, a vector or a pointer,
    /// made of a type that is copied and of one literal, with no annotations. All its twins are such too, so
    /// they have a table of their own. Whatever it takes also passes `check::node`.
    #[inline(always)]
    fn copy_simple(&mut self, visit: Visit<'_>) -> Result<Option<Ref>> {
        let node = visit.node;
        let fresh = match (node.op, node.flags) {
            (Op::Const, Flags::GLOBAL) if visit.old.is(Tag::Value) => {
                Ref::new(Tag::Value, self.new.values.len() as u32)
            }
            (Op::TypeVector | Op::TypePointer, Flags::NONE) if visit.old.is(Tag::Type) => {
                Ref::new(Tag::Type, self.new.types.len() as u32)
            }
            _ => return Ok(None),
        };
        let (ty, operands) = (self.mapping.get(node.ty), self.old.operands_of(node));
        let is_simple = ty.is(Tag::Type) && operands.len() == 1 && self.marks[visit.slot] == 0;
        let Some(literal) = operands.literal(0).filter(|_| is_simple) else {
            return Ok(None);
        };
        // The three ops take a byte, and the limits keep a type within three.
        let key =
            u64::from(ty.payload() << 8 | u32::from(node.op.code())) << 32 | u64::from(literal);
        let hash = |key: u64| self.hasher.hash_one(key);
        match (self.simple_twins).entry(hash(key), |twin| twin.0 == key, |twin| hash(twin.0)) {
            Entry::Occupied(twin) => return Ok(Some(twin.get().1)),
            Entry::Vacant(place) => place.insert((key, fresh)),
        };
        let start = self.new.operands.len();
        let word = Ref::literal(literal, &mut self.new.wide_literals);
        self.new.operands.push(word);
        let copy = Node {
            ty,
            operands: Span::between(start, start + 1),
            ..*node
        };
        if fresh.is(Tag::Type) {
            self.depths.push(&copy, &[])?;
            self.new.types.push(copy);
        } else {
            self.new.values.push(copy);
        }
        Ok(Some(fresh))
    }

    /// Copies a declaration whose parts are copied, unless it has a twin.
    #[inline(never)]
    fn copy_any(&mut self, old: Ref, node: &Node, slot: usize) -> Result<Ref> {
        let (tag, place, count) = if old.is(Tag::Type) {
            (Tag::Type, Place::Type, self.new.types.len())
        } else {
            (Tag::Value, Place::Declaration, self.new.values.len())
        };
        let pools = (self.new.operands.len(), self.new.wide_literals.len());
        let copy = self.copy(node, place, &Scope::DECLARATIONS)?;
        let fresh = Ref::new(tag, count as u32);
        if let Some(twin) = self.find_twin(old, self.marks[slot], &copy, fresh) {
            self.new.operands.truncate(pools.0);
            self.new.wide_literals.truncate(pools.1);
            // Its annotations are left out, for its twin has the same.
            self.marks[slot] = 0;
            return Ok(twin);
        }
        if let Some(root) = self.walk.root {
            self.took_root_early |= self.is_later_root(old, root);
        }
        if tag == Tag::Value {
            self.new.values.push(copy);
            return Ok(fresh);
        }
        if node.flags.has(Flags::FORWARD) && node.ty != Ref::NONE {
            self.walk.pointees.push_back(node.ty);
            self.walk
                .forward_pointers
                .push((Type(count as u32), node.ty));
        }
        self.depths.push(&copy, self.new.words(&copy))?;
        self.new.types.push(copy);
        Ok(fresh)
    }

    fn find_twin(&mut self, old: Ref, marks: u8, copy: &Node, fresh: Ref) -> Option<Ref> {
        if !twin::is_shared(copy) || marks & ON_MEMBER != 0 {
            return None;
        }
        self.twins.describe(&self.new, copy);
        if marks & ON_WHOLE != 0 && !self.twins.describe_annotations(self.old, old) {
            return None;
        }
        // A long-tail type and a long-tail constant differ in their flags, so never match.
        self.twins.intern(fresh)
    }

    pub(super) fn close_forward_pointers(&mut self) {
        for &(pointer, pointee) in &self.walk.forward_pointers {
            self.new.types[pointer.index()].ty = self.mapping.get(pointee);
        }
    }
}
