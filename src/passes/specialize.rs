//! Gives specialization constants their values.

use crate::builder::Builder;
use crate::error::{Result, bail};
use crate::evaluate::Evaluator;
use crate::ir::{
    BuiltIn, ExecutionMode, Flags, Module, Op, OpKind, Operand, Scalar, Type, TypeKind, Value,
};
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

impl Module {
    /// Makes the specialization constants with these ids plain constants, and folds what depends on
    /// them: other specialization constants, array lengths, work-group sizes, and the integer and
    /// logical arithmetic in functions. Others stay open. Handles stay as they are.
    ///
    /// An integer will do for a float, and 0 or 1 for a bool.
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
    /// If no constant has one of the ids, a value does not fit its constant's type, or an array's length
    /// or a work-group size would be below 1; or as [`Module::compact`]. Nothing is changed then.
    pub fn specialize(&mut self, values: &[(u32, Scalar)]) -> Result<()> {
        self.canonical()?;
        let mut module = self.clone();
        let mut fixed = module.set_constants(values)?;
        module.fold_constants(&mut fixed)?;
        module.type_edits += 1;
        module.check_lengths(&fixed)?;
        module.settle_work_groups(&fixed)?;
        module.fold_code(fixed)?;
        *self = module;
        Ok(())
    }

    fn set_constants(&mut self, values: &[(u32, Scalar)]) -> Result<HashSet<Value>> {
        let by_id: HashMap<u32, Scalar> = values.iter().copied().collect();
        let (mut fixed, mut found) = (HashSet::new(), HashSet::new());
        for value in self
            .globals()
            .filter(|&value| self.is_specialized(value))
            .collect::<Vec<_>>()
        {
            let given = self
                .data(value)
                .spec_id()
                .and_then(|id| Some((id, *by_id.get(&id)?)));
            let (Some((id, scalar)), Some(ty)) = (given, self.type_of(value)) else {
                continue;
            };
            let bits = self
                .bits_of(ty, scalar)
                .map_err(|error| error.within(format_args!("specialization constant {id}")))?;
            self.fix(value, Op::Const, self.scalar_words(ty, bits));
            self.set_data(value, self.data(value).with_spec_id(None));
            fixed.insert(value);
            found.insert(id);
        }
        match values.iter().find(|(id, _)| !found.contains(id)) {
            Some((id, _)) => bail!(Invalid, "no specialization constant has the id {id}"),
            None => Ok(fixed),
        }
    }

    fn bits_of(&self, ty: Type, scalar: Scalar) -> Result<u64> {
        let whole = match (scalar, self.type_kind(ty)) {
            (Scalar::Bool(truth), TypeKind::Bool) => return Ok(truth.into()),
            (Scalar::Bool(truth), _) => {
                bail!(Invalid, "{truth} cannot be written as {}", self.spell(ty))
            }
            (Scalar::Float(float), _) => return self.float_bits(ty, float),
            (Scalar::Int(whole), _) => i128::from(whole),
            (Scalar::Uint(whole), _) => whole.into(),
        };
        match self.type_kind(ty) {
            TypeKind::Bool if matches!(whole, 0 | 1) => Ok(whole as u64),
            TypeKind::Float { .. } => self.float_bits(ty, whole as f64),
            _ => self.int_bits(ty, whole),
        }
    }

    /// Turns a specialization constant into a plain one.
    fn fix(&mut self, value: Value, op: Op, operands: Vec<Operand>) {
        self.set_operands(value, operands);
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

    /// A `WorkgroupSize` constant overrides `LocalSize`, but tools read either. So where it is clear
    /// whose it is, the two are made to agree.
    fn settle_work_groups(&mut self, fixed: &HashSet<Value>) -> Result<()> {
        let is_size = |&value: &Value| self.data(value).built_in() == Some(BuiltIn::WorkgroupSize);
        let sizes: Vec<Value> = self.globals().filter(is_size).collect();
        let stated = self
            .directives(Op::ExecutionMode)
            .filter(|mode| mode.literal(1) == Some(ExecutionMode::LocalSizeId.number()));
        let extents = stated
            .flat_map(|mode| mode.values())
            .chain(sizes.iter().flat_map(|&size| self.sources(size)));
        if extents
            .filter(|extent| fixed.contains(extent))
            .any(|extent| self.const_int(extent) == Some(0))
        {
            bail!(Invalid, "a work-group size would be 0");
        }
        let (&[size], true) = (&sizes[..], sizes.iter().all(|size| fixed.contains(size))) else {
            return Ok(());
        };
        let lanes = Evaluator::new(self).lanes(size).unwrap_or_default();
        for index in 0..self.directives.len() {
            let node = self.directives[index];
            let operands = self.operands_of(&node);
            if node.op == Op::ExecutionMode
                && operands.literal(1) == Some(ExecutionMode::LocalSize.number())
                && lanes.len() == 3
            {
                let operands: Vec<Operand> = operands
                    .take(2)
                    .chain(lanes.iter().map(|&lane| (lane as u32).into()))
                    .collect();
                self.directives[index] = self.make_node(node.op, node.flags, None, operands);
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
