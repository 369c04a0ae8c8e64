//! What is true of an op besides its typing. The op table lists these after each row.

use super::op::Typing;
use super::{Op, Stage};

/// The widths of the components that an op exists for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Widths {
    Any,
    /// Kernels also have it for doubles.
    UpTo32,
    Only32,
}

/// Who may use an op in a specialization constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Specializers {
    Nobody,
    Kernels,
    All,
}

#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub(crate) is_commutative: bool,
    /// It reads its source in the neighbouring invocations.
    pub(crate) takes_derivatives: bool,
    /// Whether it works on each component alone, where its typing would say otherwise.
    is_per_component: Option<bool>,
    /// The type of its result has no sign.
    pub(crate) is_unsigned: bool,
    pub(crate) widths: Widths,
    /// The only stage that has it.
    pub(crate) stage: Option<Stage>,
    pub(crate) specializers: Specializers,
    /// The op of OpenCL.std that does the same, where kernels lack the op's own instruction.
    pub(crate) in_kernels: Option<Op>,
}

macro_rules! setters {
    ($($name:ident($($argument:ident: $ty:ty)?) => $field:ident = $value:expr;)*) => {$(
        pub(super) const fn $name(mut self $(, $argument: $ty)?) -> Self {
            self.$field = $value;
            self
        }
    )*};
}

impl Traits {
    pub(super) const NONE: Self = Self {
        is_commutative: false,
        takes_derivatives: false,
        is_per_component: None,
        is_unsigned: false,
        widths: Widths::Any,
        stage: None,
        specializers: Specializers::Nobody,
        in_kernels: None,
    };

    setters! {
        commutes() => is_commutative = true;
        derivatives() => takes_derivatives = true;
        per_component() => is_per_component = Some(true);
        mixes_components() => is_per_component = Some(false);
        unsigned() => is_unsigned = true;
        up_to_32() => widths = Widths::UpTo32;
        only_32() => widths = Widths::Only32;
        stage(stage: Stage) => stage = Some(stage);
        spec() => specializers = Specializers::All;
        kernel_spec() => specializers = Specializers::Kernels;
        opencl(op: Op) => in_kernels = Some(op);
    }
}

impl Op {
    pub(crate) fn traits(self) -> Traits {
        Traits::NONE.stage(match self {
            Self::IsHelperInvocationEXT => Stage::Fragment,
            Self::EmitVertex
            | Self::EndPrimitive
            | Self::EmitStreamVertex
            | Self::EndStreamPrimitive => Stage::Geometry,
            Self::ReportIntersectionKHR => Stage::IntersectionKHR,
            Self::SetMeshOutputsEXT => Stage::MeshEXT,
            _ => return super::op_table::OP_TRAITS[self.table_index()],
        })
    }

    /// Whether it is one of GLSL's functions, and OpenCL has none like it.
    pub(crate) fn lacks_kernel_form(self) -> bool {
        super::grammar::split_extended(self.info().spirv).is_some()
            && self.traits().in_kernels.is_none()
    }

    /// Whether its first two sources can be swapped. It errs towards false: `fmin` is not, since its
    /// result for a NaN or two zeros may depend on the order.
    pub fn is_commutative(self) -> bool {
        self.traits().is_commutative
    }

    /// Whether each component of its result is the same op on that component of each source, so that
    /// it can be split into scalars, or joined from them. A scalar source counts for every component.
    ///
    /// It errs towards false, as for `bitcast`, which may change the number of components.
    pub fn is_per_component(self) -> bool {
        use Typing as T;
        let op = self.general_form();
        op.traits().is_per_component.unwrap_or(matches!(
            op.info().typing,
            T::Float
                | T::Int
                | T::Bool
                | T::Shift
                | T::BitField
                | T::Count
                | T::FloatCompare
                | T::IntCompare
                | T::Select
                | T::FloatToInt
                | T::IntToFloat
                | T::IntToInt
                | T::FloatToFloat
        ))
    }

    /// For an op of OpenCL.std, the first of the op table that it stands for in kernels. Otherwise itself.
    pub(crate) fn general_form(self) -> Self {
        let stands_for = |traits: &Traits| traits.in_kernels == Some(self);
        let find = || super::op_table::OP_TRAITS.iter().position(stands_for);
        let code = self.is_long_tail().then(find).flatten();
        code.map_or(self, |code| Self::from_code(code as u16))
    }
}
