//! Gives specialization constants their values.

mod overlaps;
mod values;
mod workgroups;

pub use values::{MapEntry, Specialization, Taken};

use crate::builder::Builder;
use crate::error::{Result, bail};
use crate::evaluate::{ARITHMETIC_DECORATIONS, Evaluator};
use crate::ir::{Flags, Module, Op, OpKind, Operand, Scalar, Type, TypeKind, Value};
use crate::rules::universal_faults;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

/// A specialization constant that has an id.
#[derive(Clone, Copy)]
struct Settable {
    value: Value,
    id: u32,
    ty: Type,
}

impl Module {
    /// Makes the specialization constants with these ids plain constants, and folds what depends on
    /// them: other specialization constants, array lengths, work-group sizes, and the integer and
    /// logical arithmetic in functions. Others stay open. Handles stay as they are.
    ///
    /// An integer will do for a float, and 0 or 1 for a bool. [`Module::specialize_with`] takes a
    /// pipeline's values, which need not all concern this module.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, Op, Scalar};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let four = b.const_u32(4);
    /// let lights = b.spec_constant("lights", 7, four)?;
    /// let words = b.specialized(|b| b.alu(Op::IMul, &[lights, four]))?;
    ///
    /// module.specialize(&[(7, Scalar::Uint(16))])?;
    /// assert_eq!(module.const_int(words), Some(64));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no constant has one of the ids, or a value does not fit the type of a constant with its id.
    /// If the module would become invalid: an array's length or a work-group size would be below 1, an
    /// array would reach into the next member, element or location, or code would break one of the
    /// validator's rules. If it cannot be told which entry point a changed work-group size belongs to.
    /// Or as [`Module::compact`]. Nothing is changed then.
    pub fn specialize(&mut self, values: &[(u32, Scalar)]) -> Result<()> {
        self.canonical()?;
        let by_id: HashMap<u32, Scalar> = values.iter().copied().collect();
        let (mut chosen, mut found) = (Vec::new(), HashSet::new());
        for constant in self.settable_constants() {
            if let Some(&scalar) = by_id.get(&constant.id) {
                chosen.push((constant, constant.bits_of(self, scalar)?));
                found.insert(constant.id);
            }
        }
        match values.iter().find(|(id, _)| !found.contains(id)) {
            Some(&(id, _)) => Err(values::unknown_id(id)),
            None => self.specialize_as_chosen(&chosen, false),
        }
    }

    /// As [`Module::specialize`], by the rules of a [`Specialization`]: an id that this module lacks
    /// is passed over. The result is for [`Specialization::check_taken`].
    ///
    /// # Errors
    ///
    /// If a map entry's size is not that of a constant with its id; or as [`Module::specialize`], if
    /// the module would become invalid. Nothing is changed then.
    pub fn specialize_with(&mut self, specialization: &Specialization) -> Result<Taken> {
        self.canonical()?;
        let (chosen, taken) = specialization.choose(self)?;
        self.specialize_as_chosen(&chosen, specialization.freezes_rest)?;
        Ok(taken)
    }

    fn settable_constants(&self) -> impl Iterator<Item = Settable> + '_ {
        let open = self.globals().filter(|&value| self.is_specialized(value));
        open.filter_map(|value| {
            Some(Settable {
                value,
                id: self.data(value).spec_id()?,
                ty: self.type_of(value)?,
            })
        })
    }

    /// Gives each of the `chosen` constants its bits.
    fn specialize_as_chosen(
        &mut self,
        chosen: &[(Settable, u64)],
        freezes_rest: bool,
    ) -> Result<()> {
        let (mut module, mut fixed) = (self.clone(), HashSet::new());
        for &(Settable { value, ty, .. }, bits) in chosen {
            module.fix(value, Op::Const, self.scalar_words(ty, bits));
            fixed.insert(value);
        }
        if freezes_rest {
            module.freeze_defaults(&mut fixed);
        }
        module.fold_constants(&mut fixed)?;
        module.type_edits += 1;
        module.journal = None;
        module.check_lengths(&fixed)?;
        workgroups::settle(self, &mut module, &fixed)?;
        module.fold_code(fixed)?;
        let (compact, mapping) = module.compacted()?;
        overlaps::check(self, &module, &mapping)?;
        self.check_no_new_faults(&compact)?;
        *self = module;
        Ok(())
    }

    fn freeze_defaults(&mut self, fixed: &mut HashSet<Value>) {
        let open = self.globals().filter(|&value| self.is_specialized(value));
        for value in open.collect::<Vec<_>>() {
            let plain = match self.op(value) {
                Op::Const => Op::Const,
                Op::SpecConstantDataKHR => Op::ConstantDataKHR,
                Op::SpecConstantStringAMDX => Op::ConstantStringAMDX,
                _ => continue,
            };
            self.fix(value, plain, self.operands(value).collect());
            fixed.insert(value);
        }
    }

    /// Many rules pass over what depends on a specialization constant, such as an index into an array
    /// of its length. `specialized` is compact.
    fn check_no_new_faults(&self, specialized: &Module) -> Result<()> {
        let faults = universal_faults(specialized);
        if faults.is_empty() {
            return Ok(());
        }
        let mut surplus = BTreeMap::<_, isize>::new();
        for fault in &faults {
            *surplus.entry(fault.rule).or_default() += 1;
        }
        for fault in universal_faults(&*self.canonical()?) {
            *surplus.entry(fault.rule).or_default() -= 1;
        }
        match faults.into_iter().find(|fault| surplus[&fault.rule] > 0) {
            Some(fault) => Err(fault.into_error(specialized).within("once specialized")),
            None => Ok(()),
        }
    }

    /// Turns a specialization constant into a plain one.
    fn fix(&mut self, value: Value, op: Op, operands: Vec<Operand>) {
        self.set_operands(value, operands);
        self.set_data(value, self.data(value).with_spec_id(None));
        for decoration in ARITHMETIC_DECORATIONS {
            self.undecorate(value, decoration);
        }
        let node = self.value_mut(value);
        (node.op, node.flags) = (
            op,
            node.flags.without(
                Flags::SPEC | Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP | Flags::EXACT,
            ),
        );
    }

    /// An expression that cannot be worked out stays one, over plain constants.
    fn fold_constants(&mut self, fixed: &mut HashSet<Value>) -> Result<()> {
        let evaluator = Evaluator::new(self);
        let open = self.globals().filter(|&value| self.is_specialized(value));
        let open: Vec<_> = open
            .filter_map(|value| Some((value, self.type_of(value)?, evaluator.lanes(value))))
            .collect();
        let b = &mut Builder::new(self);
        for (value, ty, lanes) in open {
            let module = b.module();
            let has_fixed_parts = module
                .sources(value)
                .all(|part| !module.is_specialized(part));
            let (op, like) = match (module.op(value), lanes) {
                (Op::ConstComposite, _) if has_fixed_parts => (Op::ConstComposite, value),
                (Op::SpecConstantCompositeReplicateEXT, _) if has_fixed_parts => {
                    (Op::ConstantCompositeReplicateEXT, value)
                }
                (_, Some(lanes)) => b
                    .const_lanes(ty, &lanes)
                    .map(|plain| (b.module().op(plain), plain))?,
                _ => continue,
            };
            let operands = b.module().operands(like).collect();
            b.module_mut().fix(value, op, operands);
            fixed.insert(value);
        }
        Ok(())
    }

    fn check_lengths(&self, fixed: &HashSet<Value>) -> Result<()> {
        for ty in self.types() {
            if let TypeKind::Array {
                element,
                length: Some(length),
            } = self.type_kind(ty)
                && fixed.contains(&length)
                && matches!(
                    self.const_scalar(length),
                    Some(Scalar::Int(..=0) | Scalar::Uint(0))
                )
            {
                bail!(
                    Invalid,
                    "the length of an array of {} would be below 1",
                    self.spell(element)
                );
            }
        }
        Ok(())
    }

    /// Floats are left, since a device may round them in its own way, and so are narrow integers,
    /// whose constants need a capability.
    fn fold_code(&mut self, mut fixed: HashSet<Value>) -> Result<()> {
        let code: Vec<Value> = self
            .functions()
            .flat_map(|function| self.code(function))
            .collect();
        let b = &mut Builder::new(self);
        for value in code {
            let module = b.module();
            let is_whole = |value| {
                let scalar = module
                    .type_of(value)
                    .map(|ty| module.type_kind(module.components(ty).0));
                matches!(
                    scalar,
                    Some(TypeKind::Bool | TypeKind::Int { bits: 32 | 64, .. })
                )
            };
            let source_type = module
                .sources(value)
                .next()
                .and_then(|source| module.type_of(source));
            if module.op(value) == Op::CopyLogical
                && module.is_same_type(source_type, module.type_of(value))
            {
                // Two arrays now have one length, and so one type.
                b.set_op(value, Op::Mov)?;
            } else if module.op(value).kind() == OpKind::Alu
                && module.sources(value).any(|source| fixed.contains(&source))
                && module.sources(value).chain([value]).all(is_whole)
                && let Some(constant) = b.fold(value)?
            {
                b.module_mut().replace_all_uses(value, constant)?;
                b.module_mut().remove(value)?;
                fixed.insert(constant);
            }
        }
        Ok(())
    }
}
