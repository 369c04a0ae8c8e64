//! What `derive` cannot say of the form that `docs/reflection.md` specifies.

use super::{
    AddressSpace, ArgumentKind, Binding, BlockRange, DescriptorType, Device, EntryPoint, ImageInfo,
    IntExtension, Interpolation, Missing, Reflection, SpecConstant, TypeInfo, VectorTypeHint,
    WorkgroupSizeSource,
};
use crate::ir::{
    BuiltIn, Capability, DepthLayout, Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Op,
    Qualifier, Stage,
};
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;
use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Document<'a> {
    requirements: &'a Device,
    missing: Option<&'a [Missing]>,
    entry_points: &'a [EntryPoint],
    unused_bindings: &'a [Binding],
    unused_push_constants: &'a [BlockRange],
    spec_constants: &'a [SpecConstant],
    types: &'a [TypeInfo],
}

impl Reflection {
    /// Serializes as `self` does, but with what a device [lacks](Self::missing) under `missing`.
    pub fn with_missing<'a>(&'a self, missing: Option<&'a [Missing]>) -> impl Serialize + 'a {
        // With no `..`, a new field cannot be forgotten here.
        let Self {
            requirements,
            entry_points,
            unused_bindings,
            unused_push_constants,
            spec_constants,
            types,
        } = self;
        Document {
            requirements,
            missing,
            entry_points,
            unused_bindings,
            unused_push_constants,
            spec_constants,
            types,
        }
    }
}

impl Serialize for Reflection {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.with_missing(None).serialize(to)
    }
}

macro_rules! as_text {
    ($($ty:ty),* $(,)?) => {$(
        /// A string, as it prints.
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                text(self, to)
            }
        }
    )*};
}

as_text! {
    AddressSpace, ArgumentKind, BuiltIn, Capability, DescriptorType, Dim, FloatEncoding,
    ImageAccess, ImageFormat, IntExtension, Interpolation, Mode, Op, Qualifier, Stage,
    VectorTypeHint, WorkgroupSizeSource,
}

/// From a string with its name, an alias or its number.
impl<'de> Deserialize<'de> for Capability {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        let found = Self::from_name(&name).or_else(|| name.parse().ok().map(Self::from_number));
        found.ok_or_else(|| {
            Error::custom(format_args!(
                "unknown capability {name:?}; for one newer than this build, give its number in quotes"
            ))
        })
    }
}

pub(super) fn text<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub(super) fn bits<S: Serializer>(bits: &Option<u64>, to: S) -> Result<S::Ok, S::Error> {
    bits.map(|bits| format!("{bits:#x}")).serialize(to)
}

pub(super) fn depth_layout<S: Serializer>(layout: &DepthLayout, to: S) -> Result<S::Ok, S::Error> {
    (*layout != DepthLayout::None)
        .then(|| layout.to_string())
        .serialize(to)
}

pub(super) fn image<S: Serializer>(image: &ImageInfo, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("image", image)])
}

pub(super) fn address_bits<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    match Option::deserialize(from)? {
        bits @ (None | Some(32 | 64)) => Ok(bits),
        _ => Err(Error::custom(r#""address_bits" must be 32, 64 or null"#)),
    }
}

pub(super) mod version {
    use super::{Deserialize, Deserializer, Error, Serializer, String};

    pub fn of_parts<S: Serializer>(major: &u8, minor: &u8, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{major}.{minor}"))
    }

    pub fn serialize<S: Serializer>(version: &(u8, u8), to: S) -> Result<S::Ok, S::Error> {
        of_parts(&version.0, &version.1, to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<(u8, u8), D::Error> {
        let parse = |text: String| {
            let (major, minor) = text.split_once('.')?;
            Some((major.parse().ok()?, minor.parse().ok()?))
        };
        let version = String::deserialize(from).ok().and_then(parse);
        version.ok_or_else(|| Error::custom(r#""version" must be a string such as "1.3""#))
    }
}
