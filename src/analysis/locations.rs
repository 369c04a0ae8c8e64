//! The locations that the inputs and outputs of a stage take.

use super::layout::{Footprints, sum};
use crate::ir::{BuiltIn, Mode, Module, Qualifier, Stage, Type, TypeKind, Value, VarData};

impl Footprints {
    /// The type and the location of each member of `block`, in a variable at location `first`. A
    /// member that states none follows the one before it.
    pub(crate) fn member_locations<'a>(
        &'a self,
        module: &'a Module,
        block: Type,
        first: Option<u32>,
    ) -> impl Iterator<Item = (Type, Option<u32>)> + 'a {
        let mut upcoming = first;
        (0..).map_while(move |index| {
            let ty = module.member_type(block, index)?;
            let location = module.data((block, index)).location().or(upcoming);
            upcoming = sum(location.map(u64::from), self.get(ty).locations)
                .and_then(|next| next.try_into().ok());
            Some((ty, location))
        })
    }

    /// The element of `ty`, if in `variable` it is an array over vertices or primitives. Such an array
    /// takes the locations of one element.
    pub(crate) fn per_vertex_type(
        &self,
        module: &Module,
        stage: Stage,
        variable: Value,
        ty: Type,
    ) -> Option<Type> {
        let mut data = module.data(variable);
        data.qualifiers |= self.get(ty).common_qualifiers;
        let is_input = module.mode(variable) == Some(Mode::ShaderIn);
        match module.type_kind(ty) {
            TypeKind::Array { element, .. } if is_arrayed(stage, is_input, &data) => Some(element),
            _ => None,
        }
    }
}

/// Whether an array with this data has an element for each vertex or primitive.
fn is_arrayed(stage: Stage, is_input: bool, data: &VarData) -> bool {
    let is_shared = data.has(Qualifier::Patch)
        || data.has(Qualifier::PerTask)
        || matches!(
            data.built_in(),
            Some(BuiltIn::TessLevelOuter | BuiltIn::TessLevelInner | BuiltIn::PrimitiveIndicesNV)
        );
    match stage {
        Stage::TessellationControl => !is_shared,
        Stage::TessellationEvaluation | Stage::Geometry => is_input && !is_shared,
        Stage::MeshEXT | Stage::MeshNV => !is_input && !is_shared,
        Stage::Fragment => is_input && data.has(Qualifier::PerVertex),
        _ => false,
    }
}
