//! Making variables.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::{BuiltIn, Mode, Op, Qualifier, Type, TypeKind, Value, VarData};

/// Variables. A variable is its own pointer. An empty name is none.
impl Builder<'_> {
    /// A variable in any mode, with any data. In [`Mode::Function`], [`Mode::Temporary`] and the
    /// parameter modes it is a local of the current function; otherwise it is global.
    pub fn variable(&mut self, name: &str, mode: Mode, ty: Type, data: VarData) -> Result<Value> {
        let pointer = self.pointer_type(mode, ty)?;
        let variable = self.emit(Op::DerefVar, Some(pointer), &[])?;
        self.name(variable, name);
        if !data.is_empty() {
            self.module.set_data(variable, data);
        }
        Ok(variable)
    }

    /// A local variable of the current function. It goes at the top, wherever the builder is.
    pub fn local(&mut self, name: &str, ty: Type) -> Result<Value> {
        self.variable(name, Mode::Function, ty, VarData::new())
    }

    /// An input of the stage.
    pub fn input(&mut self, name: &str, ty: Type, location: u32) -> Result<Value> {
        self.variable(
            name,
            Mode::ShaderIn,
            ty,
            VarData::new().with_location(location),
        )
    }

    /// An output of the stage.
    pub fn output(&mut self, name: &str, ty: Type, location: u32) -> Result<Value> {
        self.variable(
            name,
            Mode::ShaderOut,
            ty,
            VarData::new().with_location(location),
        )
    }

    /// An input or an output that the pipeline gives a meaning.
    pub fn built_in(&mut self, built_in: BuiltIn, mode: Mode, ty: Type) -> Result<Value> {
        self.variable("", mode, ty, VarData::new().with_built_in(built_in))
    }

    /// A variable bound through a descriptor: a [buffer](Builder::buffer_type) in [`Mode::Ubo`] or
    /// [`Mode::Ssbo`], an image or a sampler in [`Mode::Uniform`], or an array of them.
    pub fn resource(
        &mut self,
        name: &str,
        mode: Mode,
        ty: Type,
        set: u32,
        binding: u32,
    ) -> Result<Value> {
        self.module.check_type(ty)?;
        let single = match self.module.type_kind(ty) {
            TypeKind::Array { element, .. } => element,
            _ => ty,
        };
        let is_block = [Qualifier::Block, Qualifier::BufferBlock]
            .iter()
            .any(|&kind| self.module.data(single).has(kind));
        if is_block != matches!(mode, Mode::Ubo | Mode::Ssbo) {
            bail!(
                Invalid,
                "a resource in the mode `{mode}` cannot be {}: `ubo` and `ssbo` go with `buffer_type`",
                self.module.spell(ty)
            );
        }
        self.variable(
            name,
            mode,
            ty,
            VarData::new()
                .with_descriptor_set(set)
                .with_binding(binding),
        )
    }
}
