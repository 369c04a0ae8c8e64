//! Views of texture and image instructions.
//!
//! Their operands are the image, a mask, and a value for each source in the mask, lowest bit
//! first. The mask's higher bits are [`TexFlag`]s. Blobs store it, so no bit moves.

use super::{Module, Operands, Value};

macro_rules! mask_bits {
    ($(#[$doc:meta])* $name:ident {$($(#[$item_doc:meta])* $item:ident = $bit:literal, $text:literal;)*}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$item_doc])* $item,)*
        }

        impl $name {
            /// Every one, lowest bit first.
            pub(crate) const ALL: &[Self] = &[$(Self::$item,)*];
            pub(crate) const MASK: u32 = 0 $(| 1 << $bit)*;

            pub(crate) const fn bit(self) -> u32 {
                match self {
                    $(Self::$item => 1 << $bit,)*
                }
            }

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$item => $text,)*
                }
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

mask_bits! {
    /// The role of a source of a [`Tex`].
    TexSrc {
        /// Where to sample, the layer last.
        Coord = 0, "coord";
        /// The reference of a depth comparison.
        Comparator = 1, "comparator";
        /// Which component to gather.
        Component = 2, "component";
        /// What to store.
        Texel = 3, "texel";
        /// Added to the implicit level of detail.
        Bias = 4, "bias";
        /// The level of detail.
        Lod = 5, "lod";
        /// The coordinate's derivative in x.
        Ddx = 6, "ddx";
        /// The coordinate's derivative in y.
        Ddy = 7, "ddy";
        /// A constant offset in texels.
        ConstOffset = 8, "const_offset";
        /// An offset in texels.
        Offset = 9, "offset";
        /// Four constant offsets, for a gather.
        ConstOffsets = 10, "const_offsets";
        /// Which sample of a multisampled image.
        SampleIndex = 11, "sample_index";
        /// The lowest level of detail to use.
        MinLod = 12, "min_lod";
        /// The scope that a stored texel is made available to.
        AvailableScope = 13, "available_scope";
        /// The scope that a loaded texel is made visible from.
        VisibleScope = 14, "visible_scope";
        /// Four offsets, for a gather.
        Offsets = 15, "offsets";
        /// What to divide the coordinate by. SPIR-V's own form is [`TexFlag::Projective`].
        Projector = 16, "projector";
    }
}

mask_bits! {
    /// A property of a [`Tex`].
    TexFlag {
        /// The result is a struct of a residency code and the texel.
        Sparse = 21, "sparse";
        /// The coordinate is followed, in the same vector, by its projector.
        Projective = 22, "projective";
        /// The access is ordered with other invocations'.
        NonPrivate = 23, "non_private";
        /// The access cannot be removed or combined.
        Volatile = 24, "volatile";
        /// The texel is a signed integer.
        SignExtend = 25, "sign_extend";
        /// The texel is an unsigned integer.
        ZeroExtend = 26, "zero_extend";
        /// The texel is unlikely to be read again soon.
        Nontemporal = 27, "nontemporal";
    }
}

/// Each bit of SPIR-V's image operands, with the IR's. Both order their sources alike.
pub(crate) const IMAGE_OPERANDS: [(u32, u32); 16] = [
    (0x1, TexSrc::Bias.bit()),
    (0x2, TexSrc::Lod.bit()),
    (0x4, TexSrc::Ddx.bit() | TexSrc::Ddy.bit()),
    (0x8, TexSrc::ConstOffset.bit()),
    (0x10, TexSrc::Offset.bit()),
    (0x20, TexSrc::ConstOffsets.bit()),
    (0x40, TexSrc::SampleIndex.bit()),
    (0x80, TexSrc::MinLod.bit()),
    (0x100, TexSrc::AvailableScope.bit()),
    (0x200, TexSrc::VisibleScope.bit()),
    (0x400, TexFlag::NonPrivate.bit()),
    (0x800, TexFlag::Volatile.bit()),
    (0x1000, TexFlag::SignExtend.bit()),
    (0x2000, TexFlag::ZeroExtend.bit()),
    (0x4000, TexFlag::Nontemporal.bit()),
    (0x10000, TexSrc::Offsets.bit()),
];

/// A texture op, an image load or an image store, with its sources by role.
#[derive(Clone, Debug)]
pub struct Tex<'a> {
    image: Value,
    pub(crate) mask: u32,
    sources: Operands<'a>,
}

impl<'a> Tex<'a> {
    /// The image, or the sampled image for ops that filter.
    pub fn image(&self) -> Value {
        self.image
    }

    /// The source with this role, if there is one.
    pub fn src(&self, role: TexSrc) -> Option<Value> {
        let earlier = (self.mask & (role.bit() - 1)).count_ones();
        self.sources
            .value(earlier as usize)
            .filter(|_| self.mask & role.bit() != 0)
    }

    /// Every source but the image.
    pub fn srcs(&self) -> impl Iterator<Item = (TexSrc, Value)> + Clone + use<'a> {
        let mask = self.mask;
        let roles = TexSrc::ALL
            .iter()
            .copied()
            .filter(move |role| mask & role.bit() != 0);
        roles.zip(self.sources.clone().values())
    }

    /// Each of SPIR-V's image operands that it has, as that bit and as the IR's.
    pub(crate) fn image_operands(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let mask = self.mask;
        IMAGE_OPERANDS
            .into_iter()
            .filter(move |(_, ours)| mask & ours != 0)
    }

    /// Whether it has `flag`.
    pub fn has(&self, flag: TexFlag) -> bool {
        self.mask & flag.bit() != 0
    }
}

/// Whether `mask` has only known bits, and announces this many sources.
pub(crate) const fn mask_fits(mask: u32, sources: usize) -> bool {
    mask & !(TexSrc::MASK | TexFlag::MASK) == 0
        && (mask & TexSrc::MASK).count_ones() as usize == sources
}

impl Module {
    /// The sources of `value`, if it is a texture op, an image load or an image store.
    pub fn tex(&self, value: Value) -> Option<Tex<'_>> {
        let operands = Some(self.operands(value)).filter(|_| self.op(value).has_tex_sources())?;
        Some(Tex {
            image: operands.value(0)?,
            mask: operands.literal(1)?,
            sources: operands.from(2),
        })
    }
}
