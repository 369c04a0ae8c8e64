//! The inputs and outputs of a stage.

use super::WordOffset;
use super::reader::Reader;
use crate::Result;
use crate::ir::{BuiltIn, Decoration, Qualifier, Stage, Target, Type, Value, VarData};
use crate::spirv::import::Number;
use alloc::string::String;
use alloc::vec::Vec;

named_enum! {
    /// How a value is interpolated across a primitive.
    Interpolation {
        /// With perspective, which is the default.
        Smooth = "smooth",
        /// Not at all.
        Flat = "flat",
        /// In screen space.
        NoPerspective = "noperspective",
        /// By the shader, which sees each vertex's value.
        Explicit = "explicit",
    }
}

/// An input or an output that an entry point declares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct InterfaceVariable {
    /// The variable as a whole.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub slot: Slot,
    /// Whether the entry point's call tree names it.
    #[cfg_attr(feature = "serde", serde(rename = "used"))]
    pub is_used: bool,
    /// Whether its outermost array has an element for each vertex or primitive, and so takes no
    /// further locations.
    #[cfg_attr(feature = "serde", serde(rename = "arrayed"))]
    pub is_arrayed: bool,
    /// The members, if it is a struct or a block, or the first of an array of them. Each has the
    /// location, qualifiers, stream and feedback buffer that follow from the variable's.
    pub members: Vec<Slot>,
}

/// Where an input, an output or a member of one is connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Slot {
    /// Its name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// Its first location.
    pub location: Option<u32>,
    /// The word that holds `location`; `None` if that follows from the variable's, or from an
    /// earlier member's.
    pub location_word: Option<WordOffset>,
    /// How many locations it takes, if it has a `location`.
    pub location_count: Option<u64>,
    /// Its first component within the location.
    pub component: Option<u32>,
    /// Which input of the blend equation it is.
    pub index: Option<u32>,
    /// Its built-in meaning.
    pub built_in: Option<BuiltIn>,
    /// How it is interpolated, if the stage interpolates.
    pub interpolation: Interpolation,
    /// Its qualifiers, such as [`Qualifier::Centroid`] and [`Qualifier::Patch`].
    pub qualifiers: Vec<Qualifier>,
    /// Its HLSL semantic.
    pub semantic: Option<String>,
    /// Its vertex stream.
    pub stream: Option<u32>,
    /// Its transform feedback buffer.
    pub xfb_buffer: Option<u32>,
    /// Its offset in that buffer. Without one it is not captured.
    pub xfb_offset: Option<u32>,
    /// The bytes between vertices in that buffer.
    pub xfb_stride: Option<u32>,
}

impl Reader<'_> {
    pub(super) fn interface_variable(
        &mut self,
        stage: Stage,
        variable: Value,
        ty: Type,
        is_used: bool,
    ) -> Result<InterfaceVariable> {
        let own = self.module.data(variable);
        let data = self.with_block_qualifiers(own, Some(ty));
        let is_explicit = self.is_explicit(variable.into())?;
        let per_vertex = (self.layouts).per_vertex_type(self.module, stage, variable, ty);
        let mut slot = self.slot(variable.into(), ty, &data, is_explicit)?;
        slot.location_count = data
            .location()
            .and(self.layouts.get(per_vertex.unwrap_or(ty)).locations);
        let members = self.member_slots(self.layouts.get(ty).element, &own, is_explicit)?;
        Ok(InterfaceVariable {
            slot,
            is_used,
            is_arrayed: per_vertex.is_some(),
            members,
        })
    }

    fn member_slots(
        &mut self,
        block: Type,
        outer: &VarData,
        is_explicit: bool,
    ) -> Result<Vec<Slot>> {
        let module = self.module;
        let members: Vec<_> = (self
            .layouts
            .member_locations(module, block, outer.location()))
        .collect();
        let mut slots = Vec::new();
        for (index, (ty, location)) in (0..).zip(members) {
            let own = module.data((block, index));
            let mut data = own
                .with_location(location)
                .with_stream(own.stream().or(outer.stream()))
                .with_xfb_buffer(own.xfb_buffer().or(outer.xfb_buffer()))
                .with_xfb_stride(own.xfb_stride().or(outer.xfb_stride()));
            data.qualifiers |= outer.qualifiers;
            let target = Target::Member(block, index);
            slots.push(self.slot(target, ty, &data, is_explicit || self.is_explicit(target)?)?);
        }
        Ok(slots)
    }

    fn is_explicit(&self, target: Target) -> Result<bool> {
        Ok(self
            .decoration(target, Decoration::ExplicitInterpAMD)?
            .is_some())
    }

    fn slot(
        &mut self,
        target: Target,
        ty: Type,
        data: &VarData,
        is_explicit: bool,
    ) -> Result<Slot> {
        self.spend_item()?;
        let semantic = self
            .decoration(target, Decoration::UserSemantic)?
            .and_then(|arguments| arguments.handle(0));
        Ok(Slot {
            name: self.name(target)?,
            ty: self.type_index(ty),
            location: data.location(),
            location_word: self.words.get(target, Number::Location),
            location_count: data.location().and(self.layouts.get(ty).locations),
            component: data.component(),
            index: data.index(),
            built_in: data.built_in(),
            interpolation: if is_explicit {
                Interpolation::Explicit
            } else {
                interpolation(data)
            },
            qualifiers: data.qualifiers().collect(),
            semantic: semantic.map(|semantic| self.text(semantic)).transpose()?,
            stream: data.stream(),
            xfb_buffer: data.xfb_buffer(),
            // With no buffer, an offset is left over from the struct's use in memory.
            xfb_offset: data.xfb_buffer().and(data.offset()),
            xfb_stride: data.xfb_stride(),
        })
    }
}

fn interpolation(data: &VarData) -> Interpolation {
    let stated = [
        (Qualifier::PerVertex, Interpolation::Explicit),
        (Qualifier::Flat, Interpolation::Flat),
        (Qualifier::NoPerspective, Interpolation::NoPerspective),
    ];
    stated
        .into_iter()
        .find(|&(qualifier, _)| data.has(qualifier))
        .map_or(Interpolation::Smooth, |(_, found)| found)
}
