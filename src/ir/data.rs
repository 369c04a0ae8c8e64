//! Typed data of variables, struct members, types and specialization constants.
//!
//! Blobs store each qualifier's bit and each field's position, so rows are only ever appended.

use super::{BuiltIn, Decoration, grammar};
use core::fmt;

macro_rules! qualifiers {
    ($($(#[$doc:meta])* $name:ident, $text:literal, $decoration:ident;)*) => {
        /// A yes-or-no part of [`VarData`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Qualifier {
            $($(#[$doc])* $name,)*
        }

        /// Each qualifier by its bit, with its text name and its decoration.
        pub(crate) const QUALIFIERS: &[(Qualifier, &str, Decoration)] =
            &[$((Qualifier::$name, $text, Decoration::$decoration),)*];

        fn qualifier_of(decoration: Decoration) -> Option<Qualifier> {
            match decoration {
                $(Decoration::$decoration => Some(Qualifier::$name),)*
                _ => None,
            }
        }
    };
}

qualifiers! {
    /// Medium precision is enough.
    RelaxedPrecision, "relaxed", RelaxedPrecision;
    /// A struct that is an interface or buffer block.
    Block, "block", Block;
    /// A struct that is a storage buffer, in the spelling of SPIR-V 1.0.
    BufferBlock, "buffer_block", BufferBlock;
    /// A matrix stored column by column.
    ColumnMajor, "column_major", ColMajor;
    /// It is never written.
    NonWritable, "non_writable", NonWritable;
    /// It is never read.
    NonReadable, "non_readable", NonReadable;
    /// It is not interpolated. With neither this nor `NoPerspective`, an input is smooth.
    Flat, "flat", Flat;
    /// A matrix stored row by row.
    RowMajor, "row_major", RowMajor;
    /// It is interpolated in screen space.
    NoPerspective, "noperspective", NoPerspective;
    /// It is interpolated inside the primitive.
    Centroid, "centroid", Centroid;
    /// It is interpolated for each sample.
    Sample, "sample", Sample;
    /// It is per patch, not per vertex.
    Patch, "patch", Patch;
    /// The same expression gives the same value in every shader.
    Invariant, "invariant", Invariant;
    /// Other invocations see its writes.
    Coherent, "coherent", Coherent;
    /// Accesses cannot be removed or combined.
    Volatile, "volatile", Volatile;
    /// Nothing else reaches its memory.
    Restrict, "restrict", Restrict;
    /// Something else may reach its memory.
    Aliased, "aliased", Aliased;
    /// It holds a pointer, and nothing else reaches that memory.
    RestrictPointer, "restrict_pointer", RestrictPointer;
    /// It holds a pointer, and something else may reach that memory.
    AliasedPointer, "aliased_pointer", AliasedPointer;
    /// It is per primitive.
    PerPrimitive, "per_primitive", PerPrimitiveEXT;
    /// It is per view.
    PerView, "per_view", PerViewNV;
    /// It is per task.
    PerTask, "per_task", PerTaskNV;
    /// A fragment input that has each vertex's value, not interpolated.
    PerVertex, "per_vertex", PerVertexKHR;
    /// A geometry input that is passed on unchanged.
    Passthrough, "passthrough", PassthroughNV;
    /// The layer is relative to the viewport index.
    ViewportRelative, "viewport_relative", ViewportRelativeNV;
}

impl Qualifier {
    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Qualifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(QUALIFIERS[*self as usize].1)
    }
}

macro_rules! fields {
    ($($doc:literal $get:ident, $with:ident: $ty:ty, $decoration:ident;)*) => {
        enum Field {
            $($decoration,)*
        }

        /// Each field by its position, with its text name and its decoration.
        pub(crate) const FIELDS: &[(&str, Decoration)] =
            &[$((stringify!($get), Decoration::$decoration),)*];

        fn field_of(decoration: Decoration) -> Option<usize> {
            match decoration {
                $(Decoration::$decoration => Some(Field::$decoration as usize),)*
                _ => None,
            }
        }

        impl VarData {$(
            #[doc = concat!("The ", $doc, ", if it is stated.")]
            pub fn $get(&self) -> Option<$ty> {
                self.field(Field::$decoration as usize).map(Number::from_word)
            }

            #[doc = concat!("Sets or, given `None`, clears the ", $doc, ".")]
            #[must_use]
            pub fn $with(mut self, value: impl Into<Option<$ty>>) -> Self {
                self.set_field(Field::$decoration as usize, value.into().map(Number::to_word));
                self
            }
        )*}
    };
}

fields! {
    "byte offset of a member, or in a transform feedback buffer" offset, with_offset: u32, Offset;
    "interface location" location, with_location: u32, Location;
    "descriptor set" descriptor_set, with_descriptor_set: u32, DescriptorSet;
    "binding in its descriptor set" binding, with_binding: u32, Binding;
    "built-in meaning" built_in, with_built_in: BuiltIn, BuiltIn;
    "stride of an array or pointer type, in bytes" array_stride, with_array_stride: u32, ArrayStride;
    "stride of a matrix member, in bytes" matrix_stride, with_matrix_stride: u32, MatrixStride;
    "id of a specialization constant" spec_id, with_spec_id: u32, SpecId;
    "first component within its location" component, with_component: u32, Component;
    "blend input index" index, with_index: u32, Index;
    "input attachment index" input_attachment, with_input_attachment: u32, InputAttachmentIndex;
    "vertex stream" stream, with_stream: u32, Stream;
    "transform feedback buffer" xfb_buffer, with_xfb_buffer: u32, XfbBuffer;
    "transform feedback stride" xfb_stride, with_xfb_stride: u32, XfbStride;
    "secondary viewport offset" secondary_viewport_offset, with_secondary_viewport_offset: i32,
        SecondaryViewportRelativeNV;
}

/// A field's type, as the word that stores it.
trait Number {
    fn from_word(word: u32) -> Self;
    fn to_word(self) -> u32;
}

macro_rules! numbers {
    ($($ty:ty: $from:expr, $to:expr;)*) => {$(
        impl Number for $ty {
            fn from_word(word: u32) -> Self {
                $from(word)
            }

            fn to_word(self) -> u32 {
                $to(self)
            }
        }
    )*};
}

numbers! {
    u32: core::convert::identity, core::convert::identity;
    i32: u32::cast_signed, i32::cast_unsigned;
    BuiltIn: BuiltIn::from_number, BuiltIn::number;
}

/// The interface, resource, access and layout data of a variable. Struct members, types and
/// specialization constants use it too.
///
/// The two parts that name something else in the module are [`Module::semantic`] and
/// [`Module::counter_buffer`]. What is rarer is in [`Module::decorations`].
///
/// ```
/// use nirpack::ir::{Qualifier, VarData};
///
/// let data = VarData::new().with_location(2).with(Qualifier::Flat);
/// assert_eq!((data.location(), data.binding()), (Some(2), None));
/// assert!(data.has(Qualifier::Flat));
/// ```
///
/// [`Module::semantic`]: super::Module::semantic
/// [`Module::counter_buffer`]: super::Module::counter_buffer
/// [`Module::decorations`]: super::Module::decorations
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct VarData {
    pub(crate) qualifiers: u32,
    /// A bit for each field that is stated. The others are 0.
    pub(crate) stated: u32,
    pub(crate) fields: [u32; FIELDS.len()],
}

impl VarData {
    /// Data that states nothing.
    pub const fn new() -> Self {
        Self {
            qualifiers: 0,
            stated: 0,
            fields: [0; _],
        }
    }

    /// Whether it states nothing.
    pub fn is_empty(&self) -> bool {
        self.qualifiers == 0 && self.stated == 0
    }

    /// Whether it has `qualifier`.
    pub fn has(&self, qualifier: Qualifier) -> bool {
        self.qualifiers & qualifier.bit() != 0
    }

    /// Adds `qualifier`.
    #[must_use]
    pub fn with(mut self, qualifier: Qualifier) -> Self {
        self.qualifiers |= qualifier.bit();
        self
    }

    /// Removes `qualifier`.
    #[must_use]
    pub fn without(mut self, qualifier: Qualifier) -> Self {
        self.qualifiers &= !qualifier.bit();
        self
    }

    /// Its qualifiers.
    #[inline]
    pub fn qualifiers(&self) -> impl Iterator<Item = Qualifier> + Clone + use<> {
        grammar::bit_positions(self.qualifiers).map(|position| QUALIFIERS[position].0)
    }

    /// How many qualifiers and fields it has.
    pub(crate) fn part_count(&self) -> usize {
        (self.qualifiers.count_ones() + self.stated.count_ones()) as usize
    }

    /// The position and value of each stated field.
    #[inline]
    pub(crate) fn stated_fields(&self) -> impl Iterator<Item = (usize, u32)> + '_ {
        grammar::bit_positions(self.stated).map(|position| (position, self.fields[position]))
    }

    /// The SPIR-V decoration of each qualifier and each stated field.
    pub(crate) fn decorations(&self) -> impl Iterator<Item = Decoration> + '_ {
        let qualifiers = self
            .qualifiers()
            .map(|qualifier| QUALIFIERS[qualifier as usize].2);
        qualifiers.chain(self.stated_fields().map(|(position, _)| FIELDS[position].1))
    }

    pub(crate) fn field(&self, position: usize) -> Option<u32> {
        (self.stated & 1 << position != 0).then_some(self.fields[position])
    }

    pub(crate) fn set_field(&mut self, position: usize, value: Option<u32>) {
        self.stated = self.stated & !(1 << position) | u32::from(value.is_some()) << position;
        self.fields[position] = value.unwrap_or(0);
    }

    /// Takes a decoration with no argument or one literal. False if it is not a part of the data,
    /// or contradicts one.
    pub(crate) fn absorb(&mut self, decoration: Decoration, argument: Option<u32>) -> bool {
        match (argument, qualifier_of(decoration), field_of(decoration)) {
            (None, Some(qualifier), _) => self.qualifiers |= qualifier.bit(),
            (Some(_), _, Some(at)) if self.field(at).or(argument) == argument => {
                self.set_field(at, argument)
            }
            _ => return false,
        }
        true
    }
}

impl fmt::Debug for VarData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut set = f.debug_set();
        for (position, value) in self.stated_fields() {
            set.entry(&format_args!("{}: {value}", FIELDS[position].0));
        }
        set.entries(self.qualifiers()).finish()
    }
}
