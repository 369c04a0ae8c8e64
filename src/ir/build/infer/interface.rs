//! What entry points need: their interfaces, and the settings that their stages require.

use crate::ir::{
    BuiltIn, ExecutionMode, Function, Mode, Module, Op, Operand, Qualifier, Stage, Type, TypeKind,
    Value,
};
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

/// By entry function: the global variables that it reaches, in an order that the code decides.
pub(super) type Used = HashMap<Function, Vec<Value>>;

impl Module {
    pub(super) fn variables_of_entry_points(&self) -> Used {
        let mut used = Used::new();
        for entry in self.entry_points() {
            used.entry(entry.function)
                .or_insert_with(|| self.variables_reached(entry.function));
        }
        used
    }

    fn variables_reached(&self, entry: Function) -> Vec<Value> {
        let (mut queue, mut seen) = (alloc::vec![Operand::from(entry)], HashSet::new());
        let (mut variables, mut done) = (Vec::new(), 0);
        while let Some(&reached) = queue.get(done) {
            done += 1;
            let readers: Vec<Value> = match reached {
                Operand::Function(function) => self
                    .code(function)
                    .filter(|&value| !self.is_non_semantic(value))
                    .collect(),
                Operand::Value(global) => alloc::vec![global],
                _ => continue,
            };
            for operand in readers.into_iter().flat_map(|reader| self.operands(reader)) {
                match operand {
                    Operand::Value(value) if self.is_global(value) && seen.insert(operand) => {
                        variables
                            .extend(Some(value).filter(|&value| self.op(value) == Op::DerefVar));
                        queue.push(operand);
                    }
                    Operand::Function(_) if seen.insert(operand) => queue.push(operand),
                    _ => {}
                }
            }
        }
        variables
    }

    /// Before SPIR-V 1.4 an interface has only inputs and outputs.
    pub(super) fn complete_interfaces(&mut self, used: &Used) {
        for index in 0..self.directives.len() {
            let node = self.directives[index];
            let operands = self.operands_of(&node);
            let Some(function) = operands
                .handle::<Function>(1)
                .filter(|_| node.op == Op::EntryPoint)
            else {
                continue;
            };
            let listed: HashSet<Value> = operands.clone().values().collect();
            let belongs = |variable| {
                self.minor_version >= 4
                    || matches!(self.mode(variable), Some(Mode::ShaderIn | Mode::ShaderOut))
            };
            let missing = used[&function]
                .iter()
                .filter(|&&variable| belongs(variable) && !listed.contains(&variable));
            let complete: Vec<Operand> = operands
                .chain(missing.map(|&variable| variable.into()))
                .collect();
            self.directives[index] = self.make_node(node.op, node.flags, None, complete);
        }
    }

    pub(super) fn complete_stages(&mut self, used: &Used) {
        use ExecutionMode as E;
        let has_size_constant = self
            .globals()
            .any(|value| self.data(value).built_in() == Some(BuiltIn::WorkgroupSize));
        for (stage, function) in self
            .entry_points()
            .map(|entry| (entry.stage, entry.function))
            .collect::<Vec<_>>()
        {
            match stage {
                Stage::Fragment => {
                    self.default_mode(function, &[E::OriginUpperLeft, E::OriginLowerLeft], &[]);
                    used[&function]
                        .iter()
                        .for_each(|&variable| self.complete_fragment_variable(function, variable));
                }
                Stage::GLCompute
                | Stage::TaskEXT
                | Stage::MeshEXT
                | Stage::TaskNV
                | Stage::MeshNV
                    if !has_size_constant =>
                {
                    let sizes = [E::LocalSize, E::LocalSizeId, E::TileShadingRateQCOM];
                    self.default_mode(function, &sizes, &[Operand::Literal(1); 3]);
                }
                _ => {}
            }
        }
    }

    /// Adds the first of `any_of`, unless one of them is set.
    fn default_mode(
        &mut self,
        function: Function,
        any_of: &[ExecutionMode],
        arguments: &[Operand],
    ) {
        if !self
            .execution_modes(function)
            .any(|(mode, _)| any_of.contains(&mode))
        {
            self.add_execution_mode(function, any_of[0], arguments);
        }
    }

    fn complete_fragment_variable(&mut self, function: Function, variable: Value) {
        let data = self.data(variable);
        if data.built_in() == Some(BuiltIn::FragDepth) {
            self.default_mode(function, &[ExecutionMode::DepthReplacing], &[]);
        }
        let is_interpolated =
            self.mode(variable) == Some(Mode::ShaderIn) && !data.has(Qualifier::PerVertex);
        if is_interpolated
            && !data.has(Qualifier::Flat)
            && self
                .variable_type(variable)
                .is_some_and(|ty| self.must_be_flat(ty))
        {
            self.set_data(variable, data.with(Qualifier::Flat));
        }
    }

    fn must_be_flat(&self, ty: Type) -> bool {
        let scalar = core::iter::successors(Some(ty), |&ty| self.element_type(ty))
            .last()
            .unwrap_or(ty);
        matches!(
            self.type_kind(scalar),
            TypeKind::Int { .. } | TypeKind::Float { bits: 64, .. }
        )
    }
}
