//! What entry points need: their interfaces, and the settings that their stages require.

use super::ReachedVariables;
use crate::ir::{
    BuiltIn, ExecutionMode, Function, Mode, Module, Op, Operand, Operands, Qualifier, Stage, Type,
    TypeKind, Value,
};
use alloc::vec::Vec;
use hashbrown::HashSet;

/// The execution modes that are set.
type ExecutionModes = HashSet<(Function, ExecutionMode)>;

impl Module {
    /// Adds to each entry point the variables that it uses and does not list. Before SPIR-V 1.4, it
    /// lists only inputs and outputs.
    pub(super) fn complete_interfaces(&mut self, used: &ReachedVariables) {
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
            if complete.len() > node.operands.len as usize {
                self.journal = None;
                self.directives[index] = self.make_node(node.op, node.flags, None, complete);
            }
        }
    }

    /// Adds the execution modes and the `flat` qualifiers that each entry point's stage requires.
    pub(super) fn complete_stages(&mut self, used: &ReachedVariables) {
        use ExecutionMode as E;
        let has_size_constant = self
            .globals()
            .any(|value| self.data(value).built_in() == Some(BuiltIn::WorkgroupSize));
        let setting = |operands: Operands<'_>| {
            Some((operands.handle(0)?, E::from_number(operands.literal(1)?)))
        };
        let settings = &mut self
            .directives(Op::ExecutionMode)
            .filter_map(setting)
            .collect();
        let entries: Vec<_> = self
            .entry_points()
            .map(|entry| (entry.stage, entry.function))
            .collect();
        let mut seen = HashSet::new();
        for (stage, function) in entries {
            match stage {
                Stage::Fragment => {
                    self.default_mode(
                        settings,
                        function,
                        &[E::OriginUpperLeft, E::OriginLowerLeft],
                        &[],
                    );
                    for &variable in &used[&function] {
                        if self.data(variable).built_in() == Some(BuiltIn::FragDepth) {
                            self.default_mode(settings, function, &[E::DepthReplacing], &[]);
                        }
                        if seen.insert(variable) {
                            self.mark_flat_if_required(variable);
                        }
                    }
                }
                Stage::GLCompute
                | Stage::TaskEXT
                | Stage::MeshEXT
                | Stage::TaskNV
                | Stage::MeshNV
                    if !has_size_constant =>
                {
                    let sizes = [E::LocalSize, E::LocalSizeId, E::TileShadingRateQCOM];
                    self.default_mode(settings, function, &sizes, &[Operand::Literal(1); 3]);
                }
                _ => {}
            }
        }
    }

    /// Adds the first of `any_of`, unless one of them is set.
    fn default_mode(
        &mut self,
        settings: &mut ExecutionModes,
        function: Function,
        any_of: &[ExecutionMode],
        arguments: &[Operand],
    ) {
        if !any_of
            .iter()
            .any(|&mode| settings.contains(&(function, mode)))
        {
            settings.insert((function, any_of[0]));
            self.add_execution_mode(function, any_of[0], arguments);
        }
    }

    /// Integers and doubles cannot be interpolated, so a fragment input that holds them must be `flat`.
    fn mark_flat_if_required(&mut self, variable: Value) {
        let data = self.data(variable);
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
