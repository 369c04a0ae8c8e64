//! What a module binds, takes, gives and needs.
//!
//! [`reflect`] describes each entry point. Types are listed once, in [`Reflection::types`], and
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
mod interface;
#[cfg(feature = "serde")]
mod json;
mod kernel;
mod pipeline;
mod reader;
mod resources;
mod spelling;
mod types;
mod usage;
mod workgroup;

pub use crate::evaluate::Amount;
pub use crate::ir::Scalar;
pub use constants::SpecConstant;
pub use device::{Device, Missing};
pub use entry::EntryPoint;
pub use interface::{InterfaceVariable, Interpolation, Slot};
pub use kernel::{AddressSpace, Argument, ArgumentKind, IntExtension, VectorTypeHint};
pub use pipeline::{LayoutBinding, PipelineLayout, PushConstantRange};
pub use resources::{Access, Binding, BlockRange, CounterBuffer, DescriptorType, Uniform};
pub use types::{ImageInfo, Member, TypeInfo, TypeShape};
pub use workgroup::{WorkgroupSize, WorkgroupSizeSource};

use crate::{Module, Result};
use alloc::vec::Vec;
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
    /// The specialization constants that have an id, by id.
    pub spec_constants: Vec<SpecConstant>,
    /// The types that the rest names by index. Each comes after its parts, except that a pointer
    /// may come before its pointee. These indices are not those of the module's own types.
    pub types: Vec<TypeInfo>,
}

/// Describes `module`. It need not be valid.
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
    let module = module.canonical()?;
    let mut reader = Reader::new(&module);
    let (entry_points, unused_bindings) = reader.entry_points()?;
    Ok(Reflection {
        requirements: reader.requirements()?,
        entry_points,
        unused_bindings,
        spec_constants: reader.spec_constants()?,
        types: reader.listed_types()?,
    })
}
