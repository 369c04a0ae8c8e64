//! Descriptor bindings, push constants and OpenGL's plain uniforms.

use super::members::View;
use super::reader::Reader;
use super::usage::Use;
use super::{Amount, ImageInfo, WordOffset};
use crate::Result;
use crate::analysis::effects::{ATOMIC, ESCAPES, Effects, READS, WRITES};
use crate::ir::{Decoration, Dim, Mode, Op, Qualifier, Type, TypeKind, Value};
use crate::spirv::import::Number;
use alloc::string::String;
use alloc::vec::Vec;

named_enum! {
    /// A `VkDescriptorType`. It prints as the lower-case end of Vulkan's name. A cast does not
    /// give Vulkan's number; [`DescriptorType::to_vulkan`] does.
    DescriptorType {
        /// A sampler.
        Sampler = "sampler",
        /// An image together with a sampler.
        CombinedImageSampler = "combined_image_sampler",
        /// A texture.
        SampledImage = "sampled_image",
        /// An image that is loaded from and stored to.
        StorageImage = "storage_image",
        /// A buffer that is fetched from as a texture.
        UniformTexelBuffer = "uniform_texel_buffer",
        /// A buffer that is used as a storage image.
        StorageTexelBuffer = "storage_texel_buffer",
        /// A uniform buffer. Whether it is dynamic or inline is the pipeline's choice.
        UniformBuffer = "uniform_buffer",
        /// A storage buffer. Whether it is dynamic is the pipeline's choice.
        StorageBuffer = "storage_buffer",
        /// An attachment that a subpass reads.
        InputAttachment = "input_attachment",
        /// An acceleration structure.
        AccelerationStructure = "acceleration_structure",
        /// A tensor, of `VK_ARM_tensors`.
        Tensor = "tensor",
        /// Filter weights, of `VK_QCOM_image_processing`.
        SampleWeightImage = "sample_weight_image",
        /// An image to match blocks in, of `VK_QCOM_image_processing`.
        BlockMatchImage = "block_match_image",
        /// One of several types, of `VK_EXT_mutable_descriptor_type`. Only a
        /// [`LayoutBinding`](super::LayoutBinding) has it; each variable keeps its own type.
        Mutable = "mutable",
    }
}

/// What may be done to a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Access {
    /// Its contents are read. Asking for its size is no read.
    pub reads: bool,
    /// Its contents are written.
    pub writes: bool,
}

/// A resource that a descriptor provides, or an array of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Binding {
    /// The variable's name. A block's own name is that of `element_type`.
    pub name: Option<String>,
    /// Its descriptor set.
    pub set: Option<u32>,
    /// Its number in the set.
    pub binding: Option<u32>,
    /// The word that holds `set`.
    pub set_word: Option<WordOffset>,
    /// The word that holds `binding`.
    pub binding_word: Option<WordOffset>,
    /// The kind of descriptor.
    pub descriptor_type: DescriptorType,
    /// How many descriptors it takes, over all dimensions; `None` for a runtime array of them.
    pub count: Option<Amount>,
    /// The index of the variable's type. An untyped variable may state none.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: Option<usize>,
    /// The index of one descriptor's type: `ty` less its arrays.
    pub element_type: Option<usize>,
    /// What its descriptor type and qualifiers allow.
    pub declared_access: Access,
    /// What the entry point's code does. Where a pointer to it, or its image, is stored or
    /// returned, this includes `declared_access`.
    pub used_access: Access,
    /// Whether the entry point's code uses atomic ops on it, as far as it can be followed.
    pub uses_atomics: bool,
    /// For each member of its block, whether the entry point's code may touch its bytes, even
    /// through another variable at this binding. It is empty if this is no block.
    pub used_members: Vec<bool>,
    /// The variable's qualifiers, and those that all members of its block share.
    pub qualifiers: Vec<Qualifier>,
    /// Its image, if it is or has one.
    pub image: Option<ImageInfo>,
    /// The index of the input attachment.
    pub input_attachment: Option<u32>,
    /// The buffer that counts the elements of an HLSL structured buffer.
    pub counter_buffer: Option<CounterBuffer>,
}

/// Where the counter of an HLSL structured buffer is bound.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CounterBuffer {
    /// The variable's name.
    pub name: Option<String>,
    /// Its descriptor set.
    pub set: Option<u32>,
    /// Its number in the set.
    pub binding: Option<u32>,
}

/// A block of push constants or a shader record, and the bytes that its members span.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BlockRange {
    /// The variable's name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: Option<usize>,
    /// The offset of its first byte.
    pub offset: Option<u64>,
    /// The bytes from `offset` to the end of its furthest member. Vulkan wants a range rounded
    /// outwards to multiples of 4.
    pub size: Option<u64>,
    /// For each member, whether the entry point's code may touch it.
    pub used_members: Vec<bool>,
}

/// An OpenGL uniform outside any block, or an atomic counter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Uniform {
    /// Its name.
    pub name: Option<String>,
    /// The index of its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// Its location.
    pub location: Option<u32>,
    /// Its binding, which for an atomic counter is its buffer's.
    pub binding: Option<u32>,
    /// The word that holds `location`.
    pub location_word: Option<WordOffset>,
    /// The word that holds `binding`.
    pub binding_word: Option<WordOffset>,
    /// An atomic counter's offset in its buffer.
    pub offset: Option<u32>,
    /// Whether it is an atomic counter.
    #[cfg_attr(feature = "serde", serde(rename = "atomic_counter"))]
    pub is_atomic_counter: bool,
}

impl Reader<'_> {
    /// Describes those of `variables` that descriptors provide, by set and binding.
    pub(super) fn bindings<'u>(
        &mut self,
        variables: impl Iterator<Item = (Value, &'u Use)>,
    ) -> Result<Vec<Binding>> {
        let (mut bindings, mut blocks) = (Vec::new(), Vec::new());
        for (variable, used) in variables {
            if let Some(descriptor_type) = self.descriptor_type(variable)? {
                bindings.push(self.binding(variable, descriptor_type, used.touch.effects)?);
                blocks.push((self.element(variable), used));
            }
        }
        self.flag_buffer_members(&mut bindings, &blocks)?;
        crate::sort::by_key(&mut bindings, |binding| (binding.set, binding.binding));
        Ok(bindings)
    }

    /// `blocks` has the element type and the use of each of `bindings`.
    fn flag_buffer_members(
        &self,
        bindings: &mut [Binding],
        blocks: &[(Option<Type>, &Use)],
    ) -> Result<()> {
        let mut views = Vec::new();
        for (binding, &(block, used)) in bindings.iter_mut().zip(blocks) {
            let is_storage = match binding.descriptor_type {
                DescriptorType::UniformBuffer => false,
                DescriptorType::StorageBuffer => true,
                _ => continue,
            };
            // OpenGL numbers the two kinds apart, and a Vulkan descriptor is only one at a time.
            let descriptor = (binding.binding).map(|number| (binding.set, number, is_storage));
            let flags = &mut binding.used_members;
            views.push((descriptor, View { block, used, flags }));
        }
        crate::sort::by_key(&mut views, |&(descriptor, _)| descriptor);
        let (descriptors, mut views): (Vec<_>, Vec<_>) = views.into_iter().unzip();
        let mut start = 0;
        for aliases in descriptors.chunk_by(|one, other| one.is_some() && one == other) {
            self.flag_members(&mut views[start..][..aliases.len()])?;
            start += aliases.len();
        }
        Ok(())
    }

    fn binding(
        &mut self,
        variable: Value,
        descriptor_type: DescriptorType,
        effects: Effects,
    ) -> Result<Binding> {
        use DescriptorType::{StorageBuffer, StorageImage, StorageTexelBuffer, Tensor};
        self.spend_item()?;
        let (ty, element) = (self.module.variable_type(variable), self.element(variable));
        let mut data = self.with_block_qualifiers(self.module.data(variable), ty);
        data = data
            .without(Qualifier::RowMajor)
            .without(Qualifier::ColumnMajor);
        let is_storage = matches!(
            descriptor_type,
            StorageBuffer | StorageImage | StorageTexelBuffer | Tensor
        );
        let declared = Access {
            reads: !data.has(Qualifier::NonReadable),
            writes: is_storage && !data.has(Qualifier::NonWritable),
        };
        let does = |effect: Effects, is_allowed: bool| {
            effects & effect != 0 || effects & ESCAPES != 0 && is_allowed
        };
        Ok(Binding {
            name: self.name(variable)?,
            set: data.descriptor_set(),
            binding: data.binding(),
            set_word: self.words.get(variable, Number::Set),
            binding_word: self.words.get(variable, Number::Binding),
            descriptor_type,
            count: ty.map_or(Some(Amount::ONE), |ty| self.layouts.get(ty).count),
            ty: ty.map(|ty| self.type_index(ty)),
            element_type: element.map(|ty| self.type_index(ty)),
            declared_access: declared,
            used_access: Access {
                reads: does(READS, declared.reads),
                writes: does(WRITES, declared.writes),
            },
            uses_atomics: effects & ATOMIC != 0,
            used_members: Vec::new(),
            qualifiers: data.qualifiers().collect(),
            image: element.and_then(|ty| self.image(ty)),
            input_attachment: data.input_attachment(),
            counter_buffer: self.counter_buffer(variable)?,
        })
    }

    /// What `variable` holds, less any arrays around it.
    fn element(&self, variable: Value) -> Option<Type> {
        Some(
            self.layouts
                .get(self.module.variable_type(variable)?)
                .element,
        )
    }

    fn descriptor_type(&self, variable: Value) -> Result<Option<DescriptorType>> {
        let (module, element) = (self.module, || self.element(variable));
        let is_buffer_block =
            || element().is_some_and(|ty| module.data(ty).has(Qualifier::BufferBlock));
        let found = match module.mode(variable) {
            Some(Mode::Ubo) if !is_buffer_block() => Some(DescriptorType::UniformBuffer),
            Some(Mode::Ubo | Mode::Ssbo) => Some(DescriptorType::StorageBuffer),
            Some(Mode::Uniform | Mode::TileAttachment) => {
                element().and_then(|ty| self.handle_type(ty))
            }
            _ => None,
        };
        if found == Some(DescriptorType::SampledImage) {
            if self
                .decoration(variable, Decoration::WeightTextureQCOM)?
                .is_some()
            {
                return Ok(Some(DescriptorType::SampleWeightImage));
            }
            if self
                .decoration(variable, Decoration::BlockMatchTextureQCOM)?
                .is_some()
            {
                return Ok(Some(DescriptorType::BlockMatchImage));
            }
        }
        Ok(found)
    }

    fn handle_type(&self, ty: Type) -> Option<DescriptorType> {
        Some(match self.module.type_kind(ty) {
            TypeKind::Sampler => DescriptorType::Sampler,
            TypeKind::SampledImage { image } => match self.module.type_kind(image) {
                TypeKind::Image(image) if image.dim == Dim::Buffer => {
                    DescriptorType::UniformTexelBuffer
                }
                _ => DescriptorType::CombinedImageSampler,
            },
            TypeKind::Image(image) => match (image.dim, image.sampled) {
                (Dim::SubpassData, _) => DescriptorType::InputAttachment,
                (Dim::Buffer, Some(true)) => DescriptorType::UniformTexelBuffer,
                (Dim::Buffer, _) => DescriptorType::StorageTexelBuffer,
                (_, Some(true)) => DescriptorType::SampledImage,
                _ => DescriptorType::StorageImage,
            },
            TypeKind::Other {
                op: Op::TypeAccelerationStructureKHR,
                ..
            } => DescriptorType::AccelerationStructure,
            TypeKind::Other {
                op: Op::TypeTensorARM,
                ..
            } => DescriptorType::Tensor,
            _ => return None,
        })
    }

    fn counter_buffer(&self, variable: Value) -> Result<Option<CounterBuffer>> {
        let arguments = self.decoration(variable, Decoration::CounterBuffer)?;
        let Some(counter) = arguments.and_then(|arguments| arguments.value(0)) else {
            return Ok(None);
        };
        let data = self.module.data(counter);
        Ok(Some(CounterBuffer {
            name: self.name(counter)?,
            set: data.descriptor_set(),
            binding: data.binding(),
        }))
    }

    pub(super) fn block_range(&mut self, variable: Value, used: &Use) -> Result<BlockRange> {
        self.spend_item()?;
        let ty = self.module.variable_type(variable);
        let layout = ty.map(|ty| self.layouts.get(ty));
        let start = layout.and_then(|layout| layout.start);
        let distance = self.member_offset(variable, ty)?;
        let mut used_members = Vec::new();
        self.flag_members(&mut [View {
            block: ty,
            used,
            flags: &mut used_members,
        }])?;
        Ok(BlockRange {
            name: self.name(variable)?,
            ty: ty
                .map(|ty| self.moved_type_index(ty, distance))
                .transpose()?,
            offset: start.and_then(|start| start.checked_add(distance.into())),
            size: layout.and_then(|layout| layout.size?.checked_sub(start?)),
            used_members,
        })
    }

    /// What `MemberOffsetNV`, on a variable or else on its block, adds to the offset of each member.
    fn member_offset(&self, variable: Value, block: Option<Type>) -> Result<u32> {
        let mut stated = self.decoration(variable, Decoration::MemberOffsetNV)?;
        if let (None, Some(block)) = (&stated, block) {
            stated = self.decoration(block, Decoration::MemberOffsetNV)?;
        }
        Ok(stated
            .and_then(|arguments| arguments.literal(0))
            .unwrap_or(0))
    }

    /// Describes a variable of uniform or atomic counter mode, unless it is only a binding.
    pub(super) fn uniform(&mut self, variable: Value) -> Result<Option<Uniform>> {
        let data = self.module.data(variable);
        let is_plain = data.location().is_some() || self.descriptor_type(variable)?.is_none();
        let Some(ty) = self.module.variable_type(variable).filter(|_| is_plain) else {
            return Ok(None);
        };
        self.spend_item()?;
        Ok(Some(Uniform {
            name: self.name(variable)?,
            ty: self.type_index(ty),
            location: data.location(),
            binding: data.binding(),
            location_word: self.words.get(variable, Number::Location),
            binding_word: self.words.get(variable, Number::Binding),
            offset: data.offset(),
            is_atomic_counter: self.module.mode(variable) == Some(Mode::AtomicCounter),
        }))
    }
}
