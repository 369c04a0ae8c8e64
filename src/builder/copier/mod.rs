//! Copying functions from one module to another.
//!
//! Whatever has an identity of its own gets a blank first, so that cycles need no order. Types and
//! plain constants are then looked up or made, parts first, and the blanks are filled last.

mod agreement;
mod annotations;
mod link;
mod symbols;

use super::Builder;
use crate::error::{Result, bail, error};
use crate::ir::edit::transfer::Transfer;
use crate::ir::sparse::Key;
use crate::ir::{Flags, Function, Module, Node, Op, Operand, Ref, Tag, Type, twin};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// Copies functions out of one module, each with all that it needs: its callees, variables,
/// constants and types, their names and decorations, and the module's capabilities. What two
/// functions share is copied once, so use one copier for one pair of modules.
///
/// It refuses to join what `spirv-link` refuses to: modules of different SPIR-V versions, addressing
/// models or memory models. A module that states no memory model yet, such as a new one, agrees with
/// any. To link across versions, first give both the same with [`Module::set_version`].
///
/// ```
/// use nirpack::ir::{Builder, Copier, Module};
///
/// let library: Module = "decl_function f32 @twice(f32 %x) {
///     f32 %sum = fadd %x, %x
///     return_value %sum
/// }".parse()?;
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let twice = b.prototype("twice", float, &[float])?;
/// Copier::new(&library)?.define(&mut b, twice, library.functions().next().unwrap())?;
/// b.finish()?;
/// assert_eq!(module.code(twice).count(), 2);
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Debug)]
pub struct Copier<'s> {
    transfer: Transfer<'s>,
    has_begun: bool,
}

impl<'s> Copier<'s> {
    /// A copier that has copied nothing yet.
    ///
    /// # Errors
    ///
    /// As [`Module::compact`].
    pub fn new(source: &'s Module) -> Result<Self> {
        source.canonical()?;
        Ok(Self {
            transfer: Transfer::new(source),
            has_begun: false,
        })
    }

    /// Has later copies use `existing` wherever the source has `original`: a function, a variable, a
    /// constant or a type. The structs in their types are paired too.
    ///
    /// # Errors
    ///
    /// If either is not of its module, or the two are of different kinds. If both have linkage, and
    /// their types or their other decorations differ.
    pub fn reuse(
        &mut self,
        b: &Builder<'_>,
        original: impl Into<Operand>,
        existing: impl Into<Operand>,
    ) -> Result<()> {
        let (source, target, pair) = (
            self.transfer.source,
            b.module(),
            (original.into(), existing.into()),
        );
        source.check_visible(pair.0, None)?;
        target.check_visible(pair.1, None)?;
        let (pair, types) = match pair {
            (Operand::Function(old), Operand::Function(new)) => (
                (old.into(), new.into()),
                Some((source.function_type(old), target.function_type(new))),
            ),
            (Operand::Value(old), Operand::Value(new)) => (
                (old.into(), new.into()),
                source.type_of(old).zip(target.type_of(new)),
            ),
            (Operand::Type(old), Operand::Type(new)) => {
                ((old.into(), new.into()), Some((old, new)))
            }
            _ => bail!(
                Invalid,
                "only two functions, two values or two types can stand for each other"
            ),
        };
        self.check_symbols(target, pair.0, pair.1, types)?;
        let (mut waiting, mut seen) = (Vec::from_iter(types), HashSet::new());
        while let Some((old, new)) = waiting.pop() {
            let (ours, theirs) = (&source.types[old.index()], &target.types[new.index()]);
            if seen.insert(old)
                && let Some(parts) = twin::paired_parts((source, ours), (target, theirs))
            {
                if !twin::is_shared(ours) && self.transfer.copies.get(old.into()).is_none() {
                    self.transfer.copies.set(old.into(), new.into());
                }
                waiting.extend(parts.filter_map(|(old, new)| old.to::<Type>().zip(new.to())));
            }
        }
        self.transfer.copies.set(pair.0, pair.1);
        Ok(())
    }

    /// The copy of `function` in the builder's module. It is no entry point.
    ///
    /// # Errors
    ///
    /// If it was removed; if one module is a kernel and the other a shader; if they differ in version,
    /// addressing model or memory model; or if they declare one of your own ops in two ways.
    pub fn function(&mut self, b: &mut Builder<'_>, function: Function) -> Result<Function> {
        self.transfer.source.check_function(function)?;
        self.copy(b, alloc::vec![function.into()], None)?;
        Ok(Function(self.transfer.of(function).payload()))
    }

    /// Gives `prototype` the body of `function`, as a linker does. It also gets the decorations of
    /// `function` and of its parameters, but for the linkage.
    ///
    /// # Errors
    ///
    /// As [`Copier::function`]; if `prototype` has a body; if their signatures differ, down to the
    /// members and decorations of structs; or as [`Copier::reuse`].
    pub fn define(
        &mut self,
        b: &mut Builder<'_>,
        prototype: Function,
        function: Function,
    ) -> Result<()> {
        let source = self.transfer.source;
        source.check_function(function)?;
        b.module.check_function(prototype)?;
        let signature = source.function_type(function);
        let wanted = b.module.function_type(prototype);
        let mismatch = || {
            error!(
                Invalid,
                "{} has another signature than its prototype",
                source.describe(function)
            )
        };
        self.begin(b.module)?;
        if !self.are_alike(b.module, signature, wanted) {
            return Err(mismatch());
        }
        self.reuse(b, function, prototype)?;
        self.copy(b, alloc::vec![signature.into()], None)?;
        let found = self.transfer.of(signature).to();
        if !b.module.is_same_type(found, Some(wanted))
            || source.params(function).len() != b.module.params(prototype).len()
        {
            self.transfer.copies.set(function.into(), Ref::NONE);
            return Err(mismatch());
        }
        b.open_prototype(prototype)?;
        for (old, new) in source.params(function).zip(b.module.params(prototype)) {
            self.transfer.copies.set(old.into(), new.into());
        }
        let heads: Vec<Ref> = source
            .params(function)
            .map(Ref::from)
            .chain([function.into()])
            .collect();
        let mut roots = Vec::new();
        self.transfer.push_named_in_body(function, &mut roots);
        for &head in &heads {
            let notes = source.decorations_but_linkage(Key::whole(head));
            roots.extend(notes.flat_map(|note| source.words(note)));
        }
        self.copy(b, roots, Some(function))?;
        heads
            .into_iter()
            .for_each(|head| self.adopt_decorations(b.module, head));
        Ok(())
    }

    /// Copies `roots`, and what they name. `defined` has a copy, and now gets its blocks.
    fn copy(
        &mut self,
        b: &mut Builder<'_>,
        roots: Vec<Ref>,
        defined: Option<Function>,
    ) -> Result<()> {
        let source = self.transfer.source;
        self.begin(b.module)?;
        let needed = self.transfer.needed(roots, &mut |_, _| true);
        let (shared, own): (Vec<Ref>, Vec<Ref>) =
            (needed.iter()).partition(|&&entity| entity.is(Tag::Type) || self.is_shared(entity));
        for &entity in &own {
            self.transfer.add_blank(b.module, entity);
        }
        for ty in self.add_shared(b, &shared) {
            self.transfer.annotate(b.module, ty);
        }
        for &entity in &own {
            self.transfer.fill(b.module, entity);
        }
        let functions = own.iter().filter_map(|entity| entity.to()).chain(defined);
        for function in functions.clone() {
            self.transfer.copy_body(b.module, function);
            (b.made.touched).extend(self.transfer.of(function).to::<Function>());
        }
        let globals = own.iter().filter_map(|entity| entity.to());
        let values = globals.chain(functions.flat_map(|function| source.code(function)));
        let (mut declared_ops, mut operands) = (HashSet::new(), Vec::new());
        for value in values.filter(|&value| source.op(value) == Op::Custom) {
            if let Some(declared) = source.custom_op(value)
                && let Some(name) = source.custom_name(declared.directive)
                && declared_ops.insert(source.words(declared.directive)[0])
            {
                self.copy_operands(declared.directive, &mut operands);
                b.declare(declared.directive.op, name, &operands[1..])?;
            }
        }
        Ok(())
    }

    /// Whether a twin in the target will do. SPIR-V allows one `float`, so its name stays behind.
    fn is_shared(&mut self, entity: Ref) -> bool {
        let Some(node) = self
            .transfer
            .source
            .node(entity)
            .filter(|node| twin::is_shared(node))
        else {
            return false;
        };
        let [has_name, has_data, has_notes] = self.transfer.annotations_of(entity);
        let is_plain_constant =
            node.flags == Flags::GLOBAL && node.ty().is_some() && !has_name && !has_data;
        !has_notes && (entity.is(Tag::Type) || is_plain_constant)
    }

    /// Looks up or makes types and plain constants, each after its parts. Gives the types that are new
    /// since no twin will do.
    fn add_shared(&mut self, b: &mut Builder<'_>, entities: &[Ref]) -> Vec<Ref> {
        let source = self.transfer.source;
        let mut stack: Vec<(Ref, bool)> = entities.iter().rev().map(|&it| (it, false)).collect();
        let (mut distinct, mut forward, mut operands) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((entity, has_parts)) = stack.pop() {
            let Some(node) = source
                .node(entity)
                .filter(|_| self.transfer.copies.get(entity).is_none())
            else {
                continue;
            };
            let is_forward = node.flags.has(Flags::FORWARD);
            if !has_parts && !is_forward {
                stack.push((entity, true));
                let parts = source.words(node).iter().chain([&node.ty]);
                stack.extend(parts.map(|&part| (part, false)));
                continue;
            }
            let ty = self.transfer.of(node.ty).to().filter(|_| !is_forward);
            self.copy_operands(node, &mut operands);
            let is_shared_type = entity.is(Tag::Type) && self.is_shared(entity);
            let copy = match (entity.to::<Type>(), ty) {
                (None, Some(ty)) => b.intern_constant(node.op, ty, &operands).into(),
                (Some(old), _) if is_shared_type => b
                    .intern_type(node.op, ty, &operands, source.data(old))
                    .into(),
                _ => {
                    distinct.push(entity);
                    let node = b
                        .module
                        .make_node(node.op, node.flags, ty, operands.drain(..));
                    b.module.push_type(node).into()
                }
            };
            self.transfer.copies.set(entity, copy);
            if is_forward {
                forward.extend(node.ty().map(|pointee| (copy, pointee)));
            }
        }
        for (pointer, pointee) in forward {
            b.module.types[pointer.index()].ty = self.transfer.of(pointee);
        }
        distinct
    }

    /// Replaces `operands` with those of the copy of `node`.
    fn copy_operands(&self, node: &Node, operands: &mut Vec<Operand>) {
        let source = self.transfer.source;
        let copy_of = |&word: &Ref| match word.is_literal() {
            true => word.unpack(&source.wide_literals),
            false => self.transfer.of(word).unpack(&[]),
        };
        operands.clear();
        operands.extend(source.words(node).iter().map(copy_of));
    }
}
