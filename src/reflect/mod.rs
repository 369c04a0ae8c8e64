//! What a module binds, takes, gives and needs.
//!
//! [`reflect_shader`] describes each entry point of SPIR-V or a blob, and [`reflect`] of a module. Types are listed once, in [`Reflection::types`], and
//! everything else names them by index, so recursive and much-shared types cost nothing more.
//!
//! The description is plain data: public fields that borrow nothing, and can be compared and hashed.
//! Later releases may add fields and variants. With the `serde` feature, it serializes as the JSON
//! of `docs/reflection.md`, and a [`Device`] deserializes.
//!
//! Invariant: any module, however ill-typed, gives a description or an error, in time and memory
//! in proportion to it. What the module does not state, and a size that overflows, is `None`.

/// Declares a public enum that prints each variant as the given text.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident {$($(#[$item_doc:meta])* $item:ident = $text:literal,)*}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$item_doc])* $item,)*
        }

        impl $name {
            /// Records store a variant's position, so a new one goes last.
            pub(super) const ALL: &[Self] = &[$(Self::$item,)*];
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self {
                    $(Self::$item => $text,)*
                })
            }
        }
    };
}

mod capabilities;
mod constants;
mod device;
mod entry;
mod flow;
mod interface;
#[cfg(feature = "serde")]
mod json;
mod kernel;
mod members;
mod pipeline;
mod reader;
mod record;
mod resources;
mod spelling;
mod types;
mod usage;
mod words;
mod workgroup;

pub use crate::evaluate::Amount;
pub use crate::ir::Scalar;
pub use constants::SpecConstant;
pub use device::{Device, Missing};
pub use entry::EntryPoint;
pub use interface::{InterfaceVariable, Interpolation, Slot};
pub use kernel::{AddressSpace, Argument, ArgumentKind, IntExtension, VectorTypeHint};
pub use pipeline::{LayoutBinding, PipelineLayout, PushConstantRange};
pub use record::to_record;
pub use resources::{Access, Binding, BlockRange, CounterBuffer, DescriptorType, Uniform};
pub use types::{ImageInfo, Member, TypeInfo, TypeShape};
pub use words::WordOffset;
pub use workgroup::{WorkgroupSize, WorkgroupSizeSource};

use crate::blob::{envelope::Content, nodes};
use crate::spirv::import::{NumberWord, import_with_number_words};
use crate::{Format, Module, Result};
use alloc::vec::Vec;
use nirpack_words::internal::{WordBuffers, compression::Decompressor, framing};
use reader::Reader;

/// The description of a module, as [`reflect`] gives it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reflection {
    /// The least device that can run the module.
    pub requirements: Device,
    /// The entry points, in the module's order.
    pub entry_points: Vec<EntryPoint>,
    /// The bindings that the module declares and no entry point uses, by set and binding.
    pub unused_bindings: Vec<Binding>,
    /// The blocks of push constants that the module declares and no entry point uses.
    pub unused_push_constants: Vec<BlockRange>,
    /// The specialization constants that have an id, by id.
    pub spec_constants: Vec<SpecConstant>,
    /// The types that the rest names by index. Each comes after its parts, except that a pointer
    /// may come before its pointee. These indices are not those of the module's own types.
    pub types: Vec<TypeInfo>,
}

/// Describes `module`. It need not be valid. A module has no words, so every [`WordOffset`] is `None`.
///
/// ```
/// use nirpack::reflect::{DescriptorType, reflect};
///
/// # #[cfg(feature = "spirv")] {
/// let module = nirpack::spirv::import(&std::fs::read("samples/histogram.spv")?)?;
/// let reflection = reflect(&module)?;
/// let samples = &reflection.entry_points[0].bindings[0];
/// assert_eq!((samples.set, samples.binding), (Some(0), Some(0)));
/// assert_eq!(samples.descriptor_type, DescriptorType::StorageBuffer);
/// assert!(samples.used_access.reads && !samples.used_access.writes);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`Limit`](crate::ErrorKind::Limit) if the description would be out of all proportion to the
/// module, as when thousands of entry points share thousands of bindings. Otherwise only if the
/// module was edited into a state that [`Module::compact`] refuses.
pub fn reflect(module: &Module) -> Result<Reflection> {
    describe(&*module.canonical()?, Vec::new())
}

/// Describes SPIR-V of either byte order, or any blob. Each [`WordOffset`] is into the SPIR-V, or into
/// the words that a [`Loader`](crate::Loader) gives for the blob. A blob of IR has none.
///
/// ```
/// let reflection = nirpack::reflect::reflect_shader(&std::fs::read("samples/histogram.spv")?)?;
/// assert!(reflection.entry_points[0].bindings[0].set_word.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`import`](crate::spirv::import) or [`decode`](crate::decode), and then as [`reflect`].
pub fn reflect_shader(bytes: &[u8]) -> Result<Reflection> {
    if Format::detect(bytes) != Some(Format::Blob) {
        let (module, number_words) = import_with_number_words(&framing::to_words(bytes)?)?;
        return describe(&module, number_words);
    }
    let mut decompressor = Decompressor::default();
    let (kind, blob) = decompressor.open(bytes)?;
    if kind.content == Content::Nodes {
        return reflect(nodes::Buffers::default().read(kind.version, blob)?);
    }
    let (module, number_words) = import_with_number_words(WordBuffers::default().load(blob)?)
        .map_err(|error| error.within("in the blob's SPIR-V"))?;
    describe(&module, number_words)
}

/// `module` is compact.
fn describe(module: &Module, number_words: Vec<NumberWord>) -> Result<Reflection> {
    let mut reader = Reader::new(module, number_words);
    let (entry_points, unused) = reader.entry_points()?;
    let unused_bindings = reader.unused_bindings(&unused)?;
    let spec_constants = reader.spec_constants()?;
    let mut types = Vec::new();
    reader.list_types(&mut types)?;
    // Their types come last, so that the others have the indices that they have without them.
    let unused_push_constants = reader.unused_push_constants(&unused)?;
    reader.list_types(&mut types)?;
    Ok(Reflection {
        requirements: reader.requirements()?,
        entry_points,
        unused_bindings,
        unused_push_constants,
        spec_constants,
        types,
    })
}
