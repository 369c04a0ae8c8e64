//! Copying functions from one module to another.
//!
//! Whatever has an identity of its own gets a blank first, so that cycles need no order. Types and
//! plain constants are then looked up or made, parts first, and the blanks are filled last.

mod agreement;
mod annotations;

use super::Builder;
use crate::error::{Result, bail, error};
use crate::ir::sparse::Key;
use crate::ir::{
    Flags, Function, Location, Module, Node, Op, Operand, Ref, Span, Str, Target, Type, Value, twin,
};
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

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
    source: &'s Module,
    copies: HashMap<Ref, Ref>,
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
            source,
            copies: HashMap::new(),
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
        let (source, target, pair) = (self.source, b.module(), (original.into(), existing.into()));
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
                if !twin::is_shared(ours) {
                    self.copies.entry(old.into()).or_insert(new.into());
                }
                waiting.extend(parts.filter_map(|(old, new)| old.to::<Type>().zip(new.to())));
            }
        }
        self.copies.insert(pair.0, pair.1);
        Ok(())
    }

    /// The copy of `function` in the builder's module. It is no entry point.
    ///
    /// # Errors
    ///
    /// If it was removed; if one module is a kernel and the other a shader; if they differ in version,
    /// addressing model or memory model; or if they declare one of your own ops in two ways.
    pub fn function(&mut self, b: &mut Builder<'_>, function: Function) -> Result<Function> {
        self.source.check_function(function)?;
        self.copy(b, alloc::vec![function.into()], None)?;
        Ok(Function(self.copies[&Ref::from(function)].payload()))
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
        let source = self.source;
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
        let found = self.copies[&Ref::from(signature)].to();
        if !b.module.is_same_type(found, Some(wanted))
            || source.params(function).len() != b.module.params(prototype).len()
        {
            self.copies.remove(&Ref::from(function));
            return Err(mismatch());
        }
        b.open_prototype(prototype)?;
        let params = source.params(function).zip(b.module.params(prototype));
        self.copies
            .extend(params.map(|(old, new)| (Ref::from(old), Ref::from(new))));
        let heads: Vec<Ref> = source
            .params(function)
            .map(Ref::from)
            .chain([function.into()])
            .collect();
        let mut roots: Vec<Ref> = self.body(function).collect();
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
        mut roots: Vec<Ref>,
        defined: Option<Function>,
    ) -> Result<()> {
        let source = self.source;
        self.begin(b.module)?;
        let (mut needed, mut seen) = (Vec::new(), HashSet::new());
        while let Some(entity) = roots.pop() {
            if !entity.is_literal()
                && entity != Ref::NONE
                && !self.copies.contains_key(&entity)
                && seen.insert(entity)
            {
                needed.push(entity);
                self.push_named(entity, &mut roots);
            }
        }
        // The order of variables, and of debug information, is part of a module.
        crate::sort::by_number(&mut needed, |entity| entity.0);
        for string in needed.iter().filter_map(|entity| entity.to::<Str>()) {
            let copy = b.module.add_string(source.bytes(string));
            self.copies.insert(string.into(), copy.into());
        }
        let is_own_global =
            |&value: &Value| source.is_global(value) && !self.is_shared(value.into());
        let mut blanks: Vec<Value> = needed
            .iter()
            .filter_map(|entity| entity.to())
            .filter(is_own_global)
            .collect();
        blanks
            .iter()
            .for_each(|&value| self.add_blank(b.module, value));
        let functions: Vec<Function> = needed.iter().filter_map(|entity| entity.to()).collect();
        for &function in &functions {
            let first = b.module.values.len();
            source
                .params(function)
                .for_each(|param| self.add_blank(b.module, param));
            blanks.extend(source.params(function));
            let params = Span::between(first, b.module.values.len());
            // Its types have no copies yet, and are set below.
            let copy = b.module.push_function(Type(0), Type(0), params);
            self.copies.insert(function.into(), copy.into());
        }
        self.add_shared(b, &needed);
        for &function in &functions {
            let (data, copy) = (&source.functions[function.index()], self.of(function));
            let types = [data.ty, data.result].map(|ty| Type(self.of(ty).payload()));
            let target = &mut b.module.functions[copy.index()];
            (target.ty, target.result, target.control) = (types[0], types[1], data.control);
        }
        for function in functions.into_iter().chain(defined) {
            let copy = Function(self.of(function).payload());
            b.module
                .set_function_location(copy, self.located(source.function_location(function)));
            b.made.touched.insert(copy);
            b.module
                .add_blank_body(copy, source.body_parts(function), &mut self.copies);
            blanks.extend(
                source
                    .body_parts(function)
                    .filter_map(|(part, _)| part.to::<Value>()),
            );
        }
        for old in blanks {
            let (ty, operands) = self.parts(&source.values[old.index()]);
            let location = self.located(source.location(old));
            b.module.fill_blank(self.of(old), ty, operands, location);
        }
        let mut declared_ops = HashSet::new();
        for entity in needed {
            if !self.is_shared(entity) {
                self.annotate(b.module, entity);
            }
            if let Some(declared) = entity.to().and_then(|value| source.custom_op(value))
                && let Some(name) = source.custom_name(declared.directive)
                && declared_ops.insert(source.words(declared.directive)[0])
            {
                b.declare(
                    declared.directive.op,
                    name,
                    &self.parts(declared.directive).1[1..],
                )?;
            }
        }
        Ok(())
    }

    /// `entity` itself, and each of its members.
    fn keys(&self, entity: Ref) -> impl Iterator<Item = Option<u32>> + use<> {
        let members = self
            .source
            .node(entity)
            .filter(|node| node.op == Op::TypeStruct)
            .map_or(0, |node| node.operands.len);
        [None].into_iter().chain((0..members).map(Some))
    }

    /// The blocks and the code of `function`, and the name of its source file.
    fn body(&self, function: Function) -> impl Iterator<Item = Ref> + use<'s> {
        let location = self.source.function_location(function);
        let parts = self.source.body_parts(function).map(|(part, _)| part);
        parts.chain(location.map(|place| place.file.into()))
    }

    /// Adds what `entity` names, and so must be copied with it.
    fn push_named(&self, entity: Ref, named: &mut Vec<Ref>) {
        let source = self.source;
        if let Some(function) = entity.to() {
            let types = [source.function_type(function), source.result_type(function)];
            named.extend(self.body(function).chain(types.map(Ref::from)));
            named.extend(source.params(function).map(Ref::from));
        }
        if let Some(value) = entity.to() {
            if let Some(declared) = source.custom_op(value) {
                named.extend(source.words(declared.directive));
            }
            named.extend(source.location(value).map(|place| Ref::from(place.file)));
        }
        let keys = self.keys(entity).map(|member| key(entity, member));
        let notes = keys.flat_map(|key| source.annotations.notes.get(key));
        for node in notes.map(|(_, note)| note).chain(source.node(entity)) {
            named.extend(source.words(node).iter().chain([&node.ty]));
        }
    }

    /// Whether a twin in the target will do. SPIR-V allows one `float`, so its name stays behind.
    fn is_shared(&self, entity: Ref) -> bool {
        let Some(node) = self.source.node(entity) else {
            return false;
        };
        let (tables, key) = (&self.source.annotations, Key::whole(entity));
        let is_plain_constant = || {
            let is_bare = tables.data.get(key).is_empty() && tables.names.get(key).is_empty();
            node.flags == Flags::GLOBAL && node.ty().is_some() && is_bare
        };
        twin::is_shared(node)
            && tables.notes.get(key).is_empty()
            && (entity.to::<Type>().is_some() || is_plain_constant())
    }

    fn add_blank(&mut self, target: &mut Module, old: Value) {
        let new = target.add_blank(self.source.values[old.index()]);
        self.copies.insert(old.into(), new.into());
    }

    /// Makes the types and the plain constants among `needed`, each after its parts.
    fn add_shared(&mut self, b: &mut Builder<'_>, needed: &[Ref]) {
        let is_wanted = |this: &Self, entity: Ref| {
            !this.copies.contains_key(&entity)
                && (entity.to::<Type>().is_some() || this.is_shared(entity))
        };
        let mut stack: Vec<(Ref, bool)> =
            needed.iter().rev().map(|&entity| (entity, false)).collect();
        let mut forward = Vec::new();
        while let Some((entity, has_parts)) = stack.pop() {
            let Some(node) = self.source.node(entity).filter(|_| is_wanted(self, entity)) else {
                continue;
            };
            let is_forward = node.flags.has(Flags::FORWARD);
            if !has_parts && !is_forward {
                stack.push((entity, true));
                let parts = self.source.words(node).iter().chain([&node.ty]);
                stack.extend(parts.map(|&part| (part, false)));
                continue;
            }
            let (ty, operands) = self.parts(&Node {
                ty: if is_forward { Ref::NONE } else { node.ty },
                ..*node
            });
            let copy = match (entity.to::<Type>(), ty) {
                (None, Some(ty)) => b.intern_constant(node.op, ty, &operands).into(),
                (Some(old), _) if self.is_shared(entity) => b
                    .intern_type(node.op, ty, &operands, self.source.data(old))
                    .into(),
                _ => {
                    let node = b.module.make_node(node.op, node.flags, ty, operands);
                    b.module.push_type(node).into()
                }
            };
            self.copies.insert(entity, copy);
            if is_forward {
                forward.extend(node.ty().map(|pointee| (copy, pointee)));
            }
        }
        for (pointer, pointee) in forward {
            b.module.types[pointer.index()].ty = self.of(pointee);
        }
    }

    fn of(&self, original: impl Into<Ref>) -> Ref {
        self.copies[&original.into()]
    }

    /// The type and the operands of the copy of `node`.
    fn parts(&self, node: &Node) -> (Option<Type>, Vec<Operand>) {
        let copy_of = |&word: &Ref| match word.is_literal() {
            true => word.unpack(&self.source.wide_literals),
            false => self.of(word).unpack(&[]),
        };
        let operands = self.source.words(node).iter().map(copy_of).collect();
        (node.ty().and_then(|ty| self.of(ty).to()), operands)
    }

    fn located(&self, location: Option<Location>) -> Option<Location> {
        let place = location?;
        let file = self.of(place.file).to()?;
        Some(Location { file, ..place })
    }
}

fn key(entity: Ref, member: Option<u32>) -> Key {
    member
        .zip(entity.to())
        .map_or(Key::whole(entity), |(index, ty)| {
            Target::Member(ty, index).into()
        })
}
