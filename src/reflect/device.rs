//! What a module needs of a device, and what a given device lacks.

use super::reader::Reader;
use super::{Reflection, capabilities};
use crate::Result;
use crate::ir::{Capability, Op};
use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// What a device supports, in SPIR-V's terms. Start from [`Device::new`], fill in the fields, and
/// give it to [`Reflection::missing`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, expecting = "a JSON object")
)]
#[non_exhaustive]
pub struct Device {
    /// The highest SPIR-V version, major and minor.
    #[cfg_attr(feature = "serde", serde(with = "super::json::version"))]
    pub version: (u8, u8),
    /// Its capabilities. Each brings those that it implies, unless Vulkan has a separate feature for
    /// them: `Geometry` brings `Shader`, but `MultiViewport` does not bring `Geometry`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub capabilities: Vec<Capability>,
    /// Its SPIR-V extensions, including those that its version made core.
    #[cfg_attr(feature = "serde", serde(default))]
    pub extensions: Vec<String>,
    /// The width of a kernel's pointers; `None` if it has only logical addressing.
    #[cfg_attr(
        feature = "serde",
        serde(default, deserialize_with = "super::json::address_bits")
    )]
    pub address_bits: Option<u32>,
}

impl Device {
    /// A device that has this SPIR-V version and nothing else.
    #[must_use]
    pub fn new(major: u8, minor: u8) -> Self {
        Self {
            version: (major, minor),
            capabilities: Vec::new(),
            extensions: Vec::new(),
            address_bits: None,
        }
    }
}

/// Something that a module needs and a device lacks. It prints as `capability Int64`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "serde",
    serde(tag = "kind", content = "needed", rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Missing {
    /// This SPIR-V version, major and minor, or a later one.
    #[cfg_attr(
        feature = "serde",
        serde(serialize_with = "super::json::version::of_parts")
    )]
    Version(u8, u8),
    /// A capability that the module needs.
    Capability(Capability),
    /// An extension that the module declares.
    Extension(String),
    /// Pointers of exactly this width.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::json::text"))]
    AddressBits(u32),
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(major, minor) => write!(f, "SPIR-V {major}.{minor}"),
            Self::Capability(capability) => write!(f, "capability {capability}"),
            Self::Extension(name) => write!(f, "extension {}", name.escape_debug()),
            Self::AddressBits(bits) => write!(f, "{bits}-bit addresses"),
        }
    }
}

impl Reflection {
    /// What `device` lacks to run the module; nothing if it can.
    ///
    /// ```
    /// use nirpack::ir::Capability;
    /// use nirpack::reflect::{Device, Missing, reflect};
    ///
    /// let mut module = nirpack::Module::new();
    /// module.add_capability(Capability::Shader);
    /// module.add_capability(Capability::Int64);
    ///
    /// let mut device = Device::new(1, 3);
    /// device.capabilities.push(Capability::Geometry); // It implies `Shader`.
    /// assert_eq!(reflect(&module)?.missing(&device), [Missing::Capability(Capability::Int64)]);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    #[must_use]
    pub fn missing(&self, device: &Device) -> Vec<Missing> {
        let needed = &self.requirements;
        let capabilities = capabilities::brought_by(device.capabilities.iter().copied().collect());
        let extensions: BTreeSet<&String> = device.extensions.iter().collect();
        let mut missing = Vec::new();
        missing.extend(
            (needed.version > device.version)
                .then_some(Missing::Version(needed.version.0, needed.version.1)),
        );
        let lacked = needed
            .capabilities
            .iter()
            .filter(|capability| !capabilities.contains(capability));
        missing.extend(lacked.copied().map(Missing::Capability));
        let lacked = needed
            .extensions
            .iter()
            .filter(|name| !extensions.contains(name));
        missing.extend(lacked.cloned().map(Missing::Extension));
        missing.extend(
            needed
                .address_bits
                .filter(|&bits| device.address_bits != Some(bits))
                .map(Missing::AddressBits),
        );
        missing
    }
}

impl Reader<'_> {
    pub(super) fn requirements(&self) -> Result<Device> {
        let names = self
            .module
            .directives(Op::Extension)
            .filter_map(|operands| operands.handle(0));
        let names: Vec<String> = names.map(|name| self.text(name)).collect::<Result<_>>()?;
        let mut extensions = Vec::from_iter(&names);
        crate::sort::by_key(&mut extensions, |&name| name);
        extensions.dedup();
        Ok(Device {
            version: self.module.version(),
            capabilities: capabilities::needed_by(self.module).into_iter().collect(),
            extensions: extensions.into_iter().cloned().collect(),
            address_bits: self.layouts.address_bits,
        })
    }
}
