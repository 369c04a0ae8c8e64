//! The checks that only finished code allows.

use super::Builder;
use super::specialized::spec_op_is_for_kernels;
use crate::error::{Result, bail};
use crate::ir::{Block, Capability, Cfg, Dominators, Function, Mode, Op, Value};
use alloc::vec::Vec;
use hashbrown::HashMap;

impl Builder<'_> {
    /// Checks the new code as a whole, then [declares what the module
    /// needs](crate::Module::infer_requirements). Handles stay as they are.
    ///
    /// A pass that needs nothing new can drop the builder instead.
    ///
    /// # Errors
    ///
    /// If a block has no jump, a new instruction reads a value that not every path computes first,
    /// a new phi does not match its block's predecessors, or a shader does what only kernels can.
    pub fn finish(self) -> Result<()> {
        self.module.infer_requirements()?;
        let is_kernel = self
            .module
            .capabilities()
            .any(|capability| capability == Capability::Kernel);
        for function in self
            .module
            .functions()
            .filter(|function| self.touched.contains(function))
        {
            let checked = self.check_flow(function).and_then(|()| match is_kernel {
                true => Ok(()),
                false => self
                    .module
                    .code(function)
                    .try_for_each(|value| self.check_for_shaders(value)),
            });
            checked.map_err(|error| error.within(self.describe(function)))?;
        }
        self.module
            .globals()
            .filter(|_| !is_kernel)
            .try_for_each(|value| self.check_for_shaders(value))
    }

    fn is_new(&self, value: Value) -> bool {
        value.index() >= self.first_value
    }

    fn check_flow(&self, function: Function) -> Result<()> {
        let module = &*self.module;
        let cfg = Cfg::new(module, function);
        let dominators = Dominators::new(&cfg);
        let order: HashMap<Value, usize> = module.code(function).zip(0..).collect();
        // Whether `source` is computed by the time control is in `block`, at `position`.
        let is_ready = |source: Value, block: Block, position: usize| match module.block_of(source)
        {
            Some(home) if home == block => order[&source] < position,
            Some(home) => dominators.dominates(home, block) || !cfg.is_reachable(block),
            None => true,
        };
        for block in module.blocks(function) {
            for value in module.insts(block).filter(|&value| self.is_new(value)) {
                let late = if module.op(value) == Op::Phi {
                    self.check_phi(value, cfg.predecessors(block))?;
                    module
                        .phi_sources(value)
                        .find(|&(from, source)| !is_ready(source, from, usize::MAX))
                        .map(|(_, source)| source)
                } else {
                    module
                        .sources(value)
                        .find(|&source| !is_ready(source, block, order[&value]))
                };
                if let Some(late) = late {
                    let (reader, op) = (module.op(value), module.op(late));
                    bail!(
                        Invalid,
                        "`{reader}` {value:?} reads `{op}` {late:?}, which not every path computes first"
                    );
                }
            }
        }
        Ok(())
    }

    fn check_phi(&self, phi: Value, predecessors: &[Block]) -> Result<()> {
        let mut named: Vec<Block> = self.module.phi_sources(phi).map(|(from, _)| from).collect();
        let mut predecessors = predecessors.to_vec();
        named.sort_unstable();
        predecessors.sort_unstable();
        if named != predecessors {
            bail!(
                Invalid,
                "the phi {phi:?} has sources from {named:?}, but its block follows {predecessors:?}"
            );
        }
        Ok(())
    }

    fn check_for_shaders(&self, value: Value) -> Result<()> {
        let (module, op) = (&*self.module, self.module.op(value));
        if !self.is_new(value) {
            return Ok(());
        }
        if module.is_specialized(value) && spec_op_is_for_kernels(op) == Some(true) {
            bail!(
                Invalid,
                "only kernels allow `{op}` in a specialization constant"
            );
        }
        let is_part_of_variable = |&argument: &Value| {
            matches!(module.op(argument), Op::DerefStruct | Op::DerefArray)
                && module.mode(argument).is_some_and(|mode| {
                    matches!(mode.storage_class(), Mode::Function | Mode::Private)
                })
        };
        if let Some(argument) = module
            .sources(value)
            .find(is_part_of_variable)
            .filter(|_| op == Op::Call)
        {
            bail!(
                Invalid,
                "a shader can pass only whole variables to a function, and {argument:?} is a part of one"
            );
        }
        Ok(())
    }
}
