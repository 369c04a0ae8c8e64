//! Linking by name.
//!
//! Each name that is reached has one *home* in the module: its own definition, or else an import. Every
//! other symbol of that name, in either module, comes to stand for the home. An import that the library
//! defines is completed in place, so its handle stays valid.

use super::Copier;
use super::symbols::Symbol;
use crate::builder::Builder;
use crate::error::{Result, bail};
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Function, Linkage, Module, Ref, Value};
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// What linking will do. Making it changes nothing.
#[derive(Default)]
struct Plan<'l> {
    /// The library's symbols that are reached.
    reached: Vec<Symbol<'l>>,
    /// Those of them that define a name which the module does not, each with whether it is the first.
    definitions: Vec<(Symbol<'l>, bool)>,
    homes: HashMap<&'l [u8], Ref>,
    /// The module's imports that are no home, each with its home.
    repeats: Vec<(Ref, Ref)>,
}

impl Builder<'_> {
    /// Resolves the module's imports with what `library` exports under the same names, and gives the
    /// names that are still imported. A function with no body counts as imported by its name.
    ///
    /// Only what those definitions reach is copied, and none of it is exported. What that imports in
    /// turn is resolved by either module, or else becomes an import of this one. The library's
    /// capabilities come along; [`Module::drop_unused_capabilities`] drops those that are not needed.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module};
    ///
    /// let library: Module = r#"
    ///     decl_function f32 @twice(f32 %x) [decorate(LinkageAttributes, "twice", LinkageType.Export)] {
    ///         f32 %sum = fadd %x, %x
    ///         return_value %sum
    ///     }"#.parse()?;
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let float = b.float_type(32)?;
    /// let twice = b.prototype("twice", float, &[float])?;
    /// b.prototype("thrice", float, &[float])?;
    /// assert_eq!(b.link(&library)?, ["thrice"]);
    /// b.finish()?;
    /// assert_eq!(module.code(twice).count(), 2);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a name that is reached is exported twice, by one module or by both; if its symbols differ in
    /// type or decorations; or as [`Copier::define`]. The module's symbols are compared with the
    /// library's before anything is copied.
    pub fn link(&mut self, library: &Module) -> Result<Vec<String>> {
        let mut copier = Copier::new(library)?;
        let mut plan = copier.plan(self.module)?;
        copier.join_homes(self, &plan)?;
        for symbol in &plan.reached {
            if symbol.linkage == Linkage::Import && !plan.homes.contains_key(symbol.name) {
                copier.copy(self, alloc::vec![symbol.entity], None)?;
                plan.homes
                    .insert(symbol.name, copier.transfer.of(symbol.entity));
            }
        }
        copier.join_homes(self, &plan)?;
        for (symbol, _) in plan.definitions.iter().filter(|(_, is_first)| *is_first) {
            if let Some(&home) = plan.homes.get(symbol.name) {
                copier.complete(self, home, symbol.entity)?;
            }
        }
        for (symbol, _) in &plan.definitions {
            if let Some(copy) = copier.transfer.copies.get(symbol.entity) {
                (self.module).undecorate(Key::whole(copy), Decoration::LinkageAttributes);
            }
        }
        self.module.merge_imports(&plan.repeats)?;
        let names = self
            .module
            .imports()
            .map(|symbol| String::from_utf8_lossy(symbol.name).into());
        Ok(names.collect())
    }
}

impl<'l> Copier<'l> {
    fn plan(&mut self, module: &Module) -> Result<Plan<'l>> {
        let library = self.transfer.source;
        let (ours, theirs) = (module.exports(), library.exports());
        let definition = |name: &[u8]| theirs.get(name).map(|export| export.first);
        let (mut roots, mut imports) = (Vec::new(), HashMap::<_, Vec<Ref>>::new());
        for symbol in module.imports() {
            roots.extend(definition(symbol.name));
            imports.entry(symbol.name).or_default().push(symbol.entity);
        }
        let mut plan = Plan::default();
        self.transfer.needed(roots, &mut |entity, roots| {
            library.symbol(entity).is_none_or(|symbol| {
                plan.reached.push(symbol);
                roots.extend(definition(symbol.name));
                !ours.contains_key(symbol.name)
            })
        });

        for &symbol in &plan.reached {
            let (name, own) = (String::from_utf8_lossy(symbol.name), ours.get(symbol.name));
            let exports = || own.into_iter().chain(theirs.get(symbol.name));
            if exports().map(|it| it.count).sum::<usize>() > 1 && !exports().all(|it| it.may_repeat)
            {
                bail!(Invalid, "the symbol {name:?} is exported twice");
            }
            if own.is_none() && symbol.linkage != Linkage::Import {
                plan.definitions
                    .push((symbol, definition(symbol.name) == Some(symbol.entity)));
            }
            let imported = imports.remove(symbol.name).unwrap_or_default();
            for entity in own.map(|it| it.first).into_iter().chain(imported) {
                let home = *plan.homes.entry(symbol.name).or_insert(entity);
                if !module.is_same_type(module.symbol_type(entity), module.symbol_type(home)) {
                    bail!(Invalid, "the symbol {name:?} has two types in this module");
                }
                plan.repeats
                    .extend((entity != home).then_some((entity, home)));
            }
        }
        Ok(plan)
    }

    /// Has each of the library's symbols that has no copy yet stand for its home, if it has one.
    fn join_homes(&mut self, b: &Builder<'_>, plan: &Plan<'_>) -> Result<()> {
        for &Symbol { entity, name, .. } in &plan.reached {
            if let (Some(&home), None) = (plan.homes.get(name), self.transfer.copies.get(entity)) {
                let types = self
                    .transfer
                    .source
                    .symbol_type(entity)
                    .zip(b.module.symbol_type(home));
                self.check_symbol_types(b.module, name, types)?;
                self.reuse(b, entity.unpack(&[]), home.unpack(&[]))?;
            }
        }
        Ok(())
    }

    /// Gives the import `home` the body or the initializer of `definition`.
    fn complete(&mut self, b: &mut Builder<'_>, home: Ref, definition: Ref) -> Result<()> {
        if let Some((prototype, function)) = home.to().zip(definition.to()) {
            return self.define(b, prototype, function);
        }
        let initializer = self
            .transfer
            .source
            .initializer(Value(definition.payload()));
        self.copy(b, Vec::from_iter(initializer.map(Ref::from)), None)?;
        let copy = initializer.and_then(|original| self.transfer.of(original).to());
        b.made.changed.insert(home);
        b.module.set_initializer(Value(home.payload()), copy)
    }
}

impl Module {
    /// Removes the first of each pair, and has what named it name the second.
    fn merge_imports(&mut self, pairs: &[(Ref, Ref)]) -> Result<()> {
        let mut functions = HashMap::new();
        for &(import, home) in pairs {
            if let Some((old, new)) = import.to().zip(home.to()) {
                self.replace_all_uses(old, new)?;
                self.remove(old)?;
            } else {
                self.remove_function(Function(import.payload()))?;
                functions.insert(import, home);
            }
        }
        if !functions.is_empty() {
            for word in &mut self.operands {
                *word = *functions.get(word).unwrap_or(word);
            }
        }
        Ok(())
    }
}
