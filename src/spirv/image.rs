//! How texture ops and their sources map to SPIR-V's image instructions, both ways.

use crate::error::{Result, bail};
use crate::ir::grammar::spv;
use crate::ir::tex::IMAGE_OPERANDS;
use crate::ir::{Op, TexFlag, TexSrc};

const COORD: u32 = TexSrc::Coord.bit();
const DREF: u32 = COORD | TexSrc::Comparator.bit();
const GATHER: u32 = COORD | TexSrc::Component.bit();
const GRAD: u32 = TexSrc::Ddx.bit() | TexSrc::Ddy.bit();
const PROJ: u32 = TexFlag::Projective.bit();
const SPARSE: u32 = TexFlag::Sparse.bit();

/// One image instruction.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) code: u16,
    /// [`Op::Tex`] stands for `txb` too, and [`Op::Txl`] for `txd`.
    op: Op,
    /// The sources and flags that the opcode implies. Those sources come before the image operands.
    pub(super) fixed: u32,
}

const fn form(code: u16, op: Op, fixed: u32) -> Form {
    Form { code, op, fixed }
}

const FORMS: &[Form] = &[
    form(spv::ImageSampleImplicitLod, Op::Tex, COORD),
    form(spv::ImageSampleExplicitLod, Op::Txl, COORD),
    form(spv::ImageFetch, Op::Txf, COORD),
    form(spv::ImageRead, Op::ImageLoad, COORD),
    form(spv::ImageWrite, Op::ImageStore, COORD | TexSrc::Texel.bit()),
    form(spv::ImageSampleDrefImplicitLod, Op::Tex, DREF),
    form(spv::ImageSampleDrefExplicitLod, Op::Txl, DREF),
    form(spv::ImageSampleProjImplicitLod, Op::Tex, COORD | PROJ),
    form(spv::ImageSampleProjExplicitLod, Op::Txl, COORD | PROJ),
    form(spv::ImageSampleProjDrefImplicitLod, Op::Tex, DREF | PROJ),
    form(spv::ImageSampleProjDrefExplicitLod, Op::Txl, DREF | PROJ),
    form(spv::ImageGather, Op::Gather, GATHER),
    form(spv::ImageDrefGather, Op::Gather, DREF),
    form(spv::ImageQuerySizeLod, Op::QuerySize, TexSrc::Lod.bit()),
    form(spv::ImageQuerySize, Op::QuerySize, 0),
    form(spv::ImageQueryLod, Op::QueryLod, COORD),
    form(spv::ImageQueryLevels, Op::QueryLevels, 0),
    form(spv::ImageQuerySamples, Op::QuerySamples, 0),
    form(spv::ImageQueryFormat, Op::QueryFormat, 0),
    form(spv::ImageQueryOrder, Op::QueryOrder, 0),
    form(spv::ImageSparseSampleImplicitLod, Op::Tex, COORD | SPARSE),
    form(spv::ImageSparseSampleExplicitLod, Op::Txl, COORD | SPARSE),
    form(
        spv::ImageSparseSampleDrefImplicitLod,
        Op::Tex,
        DREF | SPARSE,
    ),
    form(
        spv::ImageSparseSampleDrefExplicitLod,
        Op::Txl,
        DREF | SPARSE,
    ),
    form(
        spv::ImageSparseSampleProjImplicitLod,
        Op::Tex,
        COORD | PROJ | SPARSE,
    ),
    form(
        spv::ImageSparseSampleProjExplicitLod,
        Op::Txl,
        COORD | PROJ | SPARSE,
    ),
    form(
        spv::ImageSparseSampleProjDrefImplicitLod,
        Op::Tex,
        DREF | PROJ | SPARSE,
    ),
    form(
        spv::ImageSparseSampleProjDrefExplicitLod,
        Op::Txl,
        DREF | PROJ | SPARSE,
    ),
    form(spv::ImageSparseFetch, Op::Txf, COORD | SPARSE),
    form(spv::ImageSparseGather, Op::Gather, GATHER | SPARSE),
    form(spv::ImageSparseDrefGather, Op::Gather, DREF | SPARSE),
    form(spv::ImageSparseRead, Op::ImageLoad, COORD | SPARSE),
];

impl Form {
    pub(super) fn of_code(code: u16) -> Option<Self> {
        FORMS.iter().copied().find(|form| form.code == code)
    }

    /// The instruction for an op with this mask, and its image operands.
    #[cfg(feature = "spirv")]
    pub(super) fn of_op(op: Op, mask: u32) -> Option<(Self, u32)> {
        let family = match op {
            Op::Txb => Op::Tex,
            Op::Txd => Op::Txl,
            _ => op,
        };
        FORMS
            .iter()
            .filter(|form| form.op == family && mask & form.fixed == form.fixed)
            .find_map(|&form| {
                let (mut rest, mut operands) = (mask & !form.fixed, 0);
                for (theirs, ours) in IMAGE_OPERANDS {
                    if rest & ours == ours {
                        (rest, operands) = (rest & !ours, operands | theirs);
                    }
                }
                (rest == 0 && (operands == 0 || form.takes_operands())).then_some((form, operands))
            })
    }

    /// The op and the mask of this instruction with these image operands.
    pub(super) fn to_op(self, operands: u32) -> Result<(Op, u32)> {
        let (mut rest, mut mask) = (operands, self.fixed);
        for (theirs, ours) in IMAGE_OPERANDS {
            if rest & theirs != 0 {
                (rest, mask) = (rest & !theirs, mask | ours);
            }
        }
        if rest != 0 || operands != 0 && !self.takes_operands() {
            bail!(
                Unsupported,
                "unknown image operands {:#x}",
                if rest == 0 { operands } else { rest }
            );
        }
        let op = match self.op {
            Op::Tex if mask & TexSrc::Bias.bit() != 0 => Op::Txb,
            Op::Txl if mask & GRAD != 0 => Op::Txd,
            op => op,
        };
        Ok((op, mask))
    }

    pub(super) fn fixed_sources(self) -> usize {
        (self.fixed & TexSrc::MASK).count_ones() as usize
    }

    pub(super) fn has_result(self) -> bool {
        self.op != Op::ImageStore
    }

    /// Whether the image operands are written even when there are none.
    #[cfg(feature = "spirv")]
    pub(super) fn needs_operands(self) -> bool {
        self.op == Op::Txl
    }

    fn takes_operands(self) -> bool {
        !(spv::ImageQueryFormat..=spv::ImageQuerySamples).contains(&self.code)
    }
}
