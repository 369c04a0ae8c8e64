//! Copies types, constants and global variables, each after what it is made of.

use super::tables::{ON_MEMBER, ON_WHOLE};
use super::{Compactor, Scope};
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::{Flags, Module, Node, Op, Ref, Span, Tag, Type, Value, twin};
use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// In the mapping while a declaration waits for its parts.
const OPEN: Ref = Ref(Ref::NONE.0 - 1);

/// A depth-first walk, on the heap since chains of declarations can be long.
#[derive(Default)]
pub(super) struct Walk {
    /// Each open declaration, and how many of its parts were visited.
    stack: Vec<(Ref, usize)>,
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

impl Walk {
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

impl Compactor<'_> {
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
        let mut roots = values.map(Ref::from).chain(self.old.types().map(Ref::from));
        while let Some(root) = roots.find(|&root| self.mapping.get(root) == Ref::NONE) {
            if self.is_annotated(root) {
                self.annotated_roots += 1;
                self.declare_root(root)?;
            }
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
        self.marks_of(declaration) != 0 || flags.has(Flags::OF_RESULT)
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
        if let Some(new) = self.copy_simple(start)? {
            return Ok(new);
        }
        self.open(start)?;
        loop {
            if self.walk.open_types == 0
                && (self.walk.is_eager || self.walk.stack.is_empty())
                && let Some(pointee) = self.walk.pointees.pop_front()
            {
                if self.mapping.get(pointee) == Ref::NONE {
                    self.open(pointee)?;
                }
                continue;
            }
            let Some(&(declaration, visited)) = self.walk.stack.last() else {
                return Ok(self.mapping.get(start));
            };
            let node = node_of(self.old, declaration);
            match self.next_part(declaration, node, visited) {
                None => self.close(declaration, node)?,
                Some((_, part)) if self.mapping.get(part) == OPEN => {
                    bail!(
                        Invalid,
                        "{} is made of itself",
                        self.old.spell_as_it_stands(part)
                    )
                }
                Some((position, part)) => {
                    let top = self.walk.stack.len() - 1;
                    self.walk.stack[top].1 = position + 1;
                    self.open(part)?;
                }
            }
        }
    }

    /// Copies `old` in few steps if it is what most declarations are: a plain constant, a vector or a
    /// pointer, made of a type that is copied and of one literal, with no annotations. All its twins are
    /// such too, so they have a table of their own. Whatever it takes also passes `check::node`.
    #[inline(always)]
    fn copy_simple(&mut self, old: Ref) -> Result<Option<Ref>> {
        let Some(node) = self.old.node(old) else {
            return Ok(None);
        };
        let fresh = match (old.tag(), node.op, node.flags) {
            (Tag::Value, Op::Const, Flags::GLOBAL) => {
                Ref::new(Tag::Value, self.new.values.len() as u32)
            }
            (Tag::Type, Op::TypeVector | Op::TypePointer, Flags::NONE) => {
                Ref::new(Tag::Type, self.new.types.len() as u32)
            }
            _ => return Ok(None),
        };
        let (ty, operands) = (self.mapping.get(node.ty), self.old.operands_of(node));
        let is_simple = ty.is(Tag::Type) && operands.len() == 1 && self.marks_of(old) == 0;
        let Some(literal) = operands.literal(0).filter(|_| is_simple) else {
            return Ok(None);
        };
        let key = (node.op, ty, literal);
        let new = *self.simple_twins.entry(key).or_insert(fresh);
        self.mapping.set(old, new);
        if new == fresh {
            let start = self.new.operands.len();
            let word = Ref::literal(literal, &mut self.new.wide_literals);
            self.new.operands.push(word);
            let operands = Span::between(start, start + 1);
            let copy = Node {
                ty,
                operands,
                ..*node
            };
            if old.is(Tag::Type) {
                self.depths.push(&copy, &[])?;
                self.new.types.push(copy);
            } else {
                self.new.values.push(copy);
            }
        }
        Ok(Some(new))
    }

    /// The first part from position `from` on that is not copied yet. The parts are the type, the
    /// operands, and the arguments of decorations.
    #[inline]
    fn next_part(&self, declaration: Ref, node: &Node, from: usize) -> Option<(usize, Ref)> {
        let is_wanted = |part: Ref| {
            (part.is(Tag::Value) || part.is(Tag::Type)) && self.mapping.get(part) >= OPEN
        };
        if from == 0 && !node.flags.has(Flags::FORWARD) && is_wanted(node.ty) {
            return Some((0, node.ty));
        }
        let (words, mut index) = (self.old.words(node), from.saturating_sub(1));
        loop {
            let part = match words.get(index) {
                Some(&word) => word,
                None => argument(&self.walk.arguments, declaration, index - words.len())?,
            };
            index += 1;
            if is_wanted(part) {
                return Some((index, part));
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, declaration: Ref) -> Result<()> {
        let Some(slot) = self.mapping.slot(declaration) else {
            bail!(
                Invalid,
                "{:?} is not of this module",
                declaration.unpack(&[])
            );
        };
        let flags = node_of(self.old, declaration).flags;
        if declaration.is(Tag::Type) {
            self.walk.open_types += 1;
        } else if !flags.has(Flags::GLOBAL) || flags.has(Flags::REMOVED) {
            bail!(
                Invalid,
                "{} was removed, and is still used",
                self.old.spell_as_it_stands(declaration)
            );
        }
        self.mapping.slots[slot] = OPEN;
        self.walk.stack.push((declaration, 0));
        Ok(())
    }

    /// Copies a declaration whose parts are copied, unless it has a twin.
    fn close(&mut self, old: Ref, node: &Node) -> Result<()> {
        self.walk.stack.pop();
        let (tag, place, count) = if old.is(Tag::Type) {
            self.walk.open_types -= 1;
            (Tag::Type, Place::Type, self.new.types.len())
        } else {
            (Tag::Value, Place::Declaration, self.new.values.len())
        };
        if self.copy_simple(old)?.is_some() {
            return Ok(());
        }
        let pools = (self.new.operands.len(), self.new.wide_literals.len());
        let copy = self.copy(node, place, &Scope::DECLARATIONS)?;
        let fresh = Ref::new(tag, count as u32);
        if let Some(twin) = self.find_twin(old, &copy, fresh) {
            self.new.operands.truncate(pools.0);
            self.new.wide_literals.truncate(pools.1);
            self.mapping.set(old, twin);
            return Ok(());
        }
        self.mapping.set(old, fresh);
        if let Some(root) = self.walk.root {
            self.took_root_early |= self.is_later_root(old, root);
        }
        if tag == Tag::Value {
            self.new.values.push(copy);
            return Ok(());
        }
        if node.flags.has(Flags::FORWARD) && node.ty != Ref::NONE {
            self.walk.pointees.push_back(node.ty);
            self.walk
                .forward_pointers
                .push((Type(count as u32), node.ty));
        }
        self.depths.push(&copy, self.new.words(&copy))?;
        self.new.types.push(copy);
        Ok(())
    }

    fn find_twin(&mut self, old: Ref, copy: &Node, fresh: Ref) -> Option<Ref> {
        let marks = self.marks_of(old);
        if !twin::is_shared(copy) || marks & ON_MEMBER != 0 {
            return None;
        }
        self.twins.describe(&self.new, copy);
        if marks & ON_WHOLE != 0 && !self.twins.describe_annotations(self.old, old) {
            return None;
        }
        // A long-tail type and a long-tail constant differ in their flags, so never match.
        let twin = self.twins.intern(fresh)?;
        self.forget_annotations(old);
        Some(twin)
    }

    pub(super) fn close_forward_pointers(&mut self) {
        for &(pointer, pointee) in &self.walk.forward_pointers {
            self.new.types[pointer.index()].ty = self.mapping.get(pointee);
        }
    }
}
