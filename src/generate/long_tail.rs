//! Intrinsics: a few of each family in the long tail.

use super::steps::Maker;
use super::values::Class;
use crate::Result;
use crate::ir::{
    GroupOperation, Layout, Member, MemorySemantics, Mode, Op, Operand, Scope, Stage, Type, VarData,
};
use alloc::vec::Vec;

impl Maker<'_, '_> {
    pub(super) fn long_tail(&mut self) -> Result<()> {
        match self.choices.below(10) {
            0 | 1 => self.atomic(),
            2 => self.barrier(),
            3 => self.non_semantic(),
            _ if self.is_kernel() => self.kernel_op(),
            4 => self.subgroup(),
            5 => self.ray_query(),
            6 => self.split_float(),
            _ if self.is_fragment() => self.fragment_op(),
            _ => self.subgroup(),
        }
    }

    fn kept_intrinsic(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Result<()> {
        let result = self.b.intrinsic(op, Some(ty), operands)?;
        self.keep(result)
    }

    fn atomic(&mut self) -> Result<()> {
        let op = self.choices.pick(&[
            Op::AtomicIAdd,
            Op::AtomicExchange,
            Op::AtomicUMax,
            Op::AtomicXor,
        ]);
        let (uint, value) = (self.b.uint_type(32)?, self.plain(Class::Uint, 1)?);
        let cell = if self.is_kernel() {
            self.b
                .variable("counter", Mode::Global, uint, VarData::new())?
        } else {
            let block =
                self.b
                    .buffer_type("Counter", Layout::Std430, &[Member::new("count", uint)])?;
            let buffer = self
                .b
                .resource("counter", Mode::Ssbo, block, 0, self.state.serial())?;
            self.state.globals.push(buffer);
            self.b.deref(buffer).field(0).pointer()?
        };
        let operands = [
            cell.into(),
            Scope::Device.into(),
            MemorySemantics::Relaxed.into(),
            value.into(),
        ];
        self.kept_intrinsic(op, uint, &operands)
    }

    fn barrier(&mut self) -> Result<()> {
        let semantics = (MemorySemantics::AcquireRelease | MemorySemantics::ImageMemory).into();
        let (op, operands) = match self.state.stage {
            Stage::GLCompute | Stage::Kernel => (
                Op::ControlBarrier,
                &[Scope::Workgroup.into(), Scope::Workgroup.into(), semantics][..],
            ),
            _ => (Op::MemoryBarrier, &[Scope::Device.into(), semantics][..]),
        };
        self.b.intrinsic(op, None, operands).map(drop)
    }

    fn subgroup(&mut self) -> Result<()> {
        let (op, class) = self.choices.pick(&[
            (Op::GroupNonUniformFAdd, Class::Float),
            (Op::GroupNonUniformUMin, Class::Uint),
        ]);
        let how = self
            .choices
            .pick(&[GroupOperation::Reduce, GroupOperation::InclusiveScan]);
        let value = self.plain(class, 1)?;
        self.kept_intrinsic(
            op,
            self.type_of(value),
            &[Scope::Subgroup.into(), how.into(), value.into()],
        )
    }

    fn ray_query(&mut self) -> Result<()> {
        let (ty, bool) = (
            self.b.other_type(Op::TypeRayQueryKHR, &[])?,
            self.b.bool_type(),
        );
        let query = self.b.local("query", ty)?;
        self.kept_intrinsic(Op::RayQueryProceedKHR, bool, &[query.into()])
    }

    fn split_float(&mut self) -> Result<()> {
        let (op, class) = self
            .choices
            .pick(&[(Op::ModfDeref, Class::Float), (Op::FrexpDeref, Class::Int)]);
        let (value, part) = (self.plain(Class::Float, 1)?, self.numeric(class, 32, 1)?);
        let part = self.local(part)?;
        self.kept_intrinsic(op, self.type_of(value), &[value.into(), part.into()])
    }

    fn fragment_op(&mut self) -> Result<()> {
        let (op, source) = match self.choices.below(4) {
            0 => return self.b.intrinsic(Op::Demote, None, &[]).map(drop),
            1 => (Op::InterpAtCentroid, None),
            2 => (Op::InterpAtSample, Some(self.plain(Class::Int, 1)?)),
            _ => (Op::InterpAtOffset, Some(self.plain(Class::Float, 2)?)),
        };
        let ty = self.numeric(Class::Float, 32, 4)?;
        let input = self.b.input("varying", ty, self.state.serial())?;
        let operands: Vec<Operand> = [input].into_iter().chain(source).map(Into::into).collect();
        self.kept_intrinsic(op, ty, &operands)
    }

    fn non_semantic(&mut self) -> Result<()> {
        let (kind, void) = (self.choices.below(3), Some(self.b.void_type()));
        let (number, value) = (self.choices.word(), self.plain(Class::Float, 1)?);
        let module = self.b.module_mut();
        let (set, text) = (
            module.add_string("NonSemantic.Notes").into(),
            module.add_string("%f\n").into(),
        );
        let made = match kind {
            0 => self
                .b
                .intrinsic(Op::DebugPrintf, void, &[text, value.into()]),
            1 => self
                .b
                .intrinsic(Op::Extended, void, &[set, number.into(), value.into()]),
            _ => self
                .b
                .global_intrinsic(Op::Extended, void, &[set, number.into(), text]),
        };
        made.map(drop)
    }

    pub(super) fn kernel_op(&mut self) -> Result<()> {
        if self.choices.one_in(4) {
            return self.kernel_image_query();
        }
        let (op, arity) =
            self.choices
                .pick(&[(Op::OpenclSqrt, 1), (Op::OpenclFmax, 2), (Op::OpenclMad, 3)]);
        let ty = self.any_numeric(&[Class::Float])?;
        let sources = self.values(&[ty; 3][..arity])?;
        self.kept_intrinsic(
            op,
            ty,
            &sources.into_iter().map(Operand::from).collect::<Vec<_>>(),
        )
    }
}
