//! Specialization constants.

use super::WordOffset;
use super::reader::Reader;
use crate::Result;
use crate::ir::constant::VK_BOOL32_BYTES;
use crate::ir::{Scalar, Type, TypeKind};
use crate::spirv::import::Number;
use alloc::string::String;
use alloc::vec::Vec;

/// A constant that a pipeline can set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpecConstant {
    /// The id that sets it.
    pub id: u32,
    /// Its name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// The bytes of data that set it. A bool takes 4 in a shader and 1 in a kernel.
    pub size: Option<u64>,
    /// Its default; `None` for an 8-bit float, and for what is not a scalar of up to 64 bits.
    pub default: Option<Scalar>,
    /// The bits of its default, zero-extended, if it is a scalar of up to 64 bits.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::json::bits"))]
    pub default_bits: Option<u64>,
    /// The word that holds its default: the low word of 64 bits, with the high word next. For a
    /// bool it is the instruction's first word, whose low 16 bits are 48 for true and 49 for false.
    pub value_word: Option<WordOffset>,
}

impl Reader<'_> {
    pub(super) fn spec_constants(&mut self) -> Result<Vec<SpecConstant>> {
        let module = self.module;
        let mut constants = Vec::new();
        for value in module
            .globals()
            .filter(|&value| module.is_specialized(value))
        {
            let (Some(id), Some(ty)) = (module.data(value).spec_id(), module.type_of(value)) else {
                continue;
            };
            constants.push(SpecConstant {
                id,
                name: self.name(value)?,
                ty: self.type_index(ty),
                size: self.spec_size(ty),
                default: self.defaults.scalar(value, &[]),
                default_bits: self.defaults.bits(value, &[]),
                value_word: self.words.get(value, Number::Default),
            });
        }
        crate::sort::by_number(&mut constants, |constant| constant.id);
        Ok(constants)
    }

    fn spec_size(&self, ty: Type) -> Option<u64> {
        let is_bool = matches!(self.module.type_kind(ty), TypeKind::Bool);
        self.layouts
            .get(ty)
            .size
            .or(is_bool.then_some(VK_BOOL32_BYTES.into()))
    }
}
