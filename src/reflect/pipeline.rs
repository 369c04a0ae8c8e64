//! Vulkan's numbers, and the layout of a pipeline of several stages.

use super::{Binding, BlockRange, DescriptorType, EntryPoint};
use crate::error::{Result, bail};
use crate::ir::Stage;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// Each repeats users' names, so a message that named all could dwarf the modules.
const MAX_NAMED_CONFLICTS: usize = 32;

/// What a `VkPipelineLayout` and its descriptor set layouts must have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PipelineLayout {
    /// The bindings, by set and binding, each once.
    pub bindings: Vec<LayoutBinding>,
    /// One range that covers every stage's block. Separate ranges would often overlap, and then
    /// each `vkCmdPushConstants` would need stages of its own.
    pub push_constants: Option<PushConstantRange>,
}

/// A `VkDescriptorSetLayoutBinding`, and its set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LayoutBinding {
    /// The name of the first variable that is bound there and has one.
    pub name: Option<String>,
    /// Its descriptor set.
    pub set: u32,
    /// Its number in the set.
    pub binding: u32,
    /// The kind of descriptor. A sampler and a texture that share a binding make a combined one,
    /// and any other types a mutable one.
    pub descriptor_type: DescriptorType,
    /// The types that a [mutable](DescriptorType::Mutable) descriptor must be able to take, in the
    /// order of Vulkan's numbers. It is empty for any other.
    pub mutable_types: Vec<DescriptorType>,
    /// The most descriptors that a stage declares; 0 if all declare runtime arrays.
    pub count: u32,
    /// Whether a stage declares a runtime array, so that the program chooses the count.
    #[cfg_attr(feature = "serde", serde(rename = "runtime_array"))]
    pub is_runtime_array: bool,
    /// Whether specialization can change the count.
    #[cfg_attr(feature = "serde", serde(rename = "specialized"))]
    pub is_specialized: bool,
    /// The `VkShaderStageFlags` of the stages that use it.
    pub stages: u32,
}

/// A `VkPushConstantRange`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PushConstantRange {
    /// The `VkShaderStageFlags` of the stages that have push constants.
    pub stages: u32,
    /// Its first byte, a multiple of 4.
    pub offset: u32,
    /// Its bytes, a multiple of 4.
    pub size: u32,
}

impl DescriptorType {
    /// Its `VkDescriptorType`.
    #[must_use]
    pub fn to_vulkan(self) -> u32 {
        match self {
            Self::Sampler => 0,
            Self::CombinedImageSampler => 1,
            Self::SampledImage => 2,
            Self::StorageImage => 3,
            Self::UniformTexelBuffer => 4,
            Self::StorageTexelBuffer => 5,
            Self::UniformBuffer => 6,
            Self::StorageBuffer => 7,
            Self::InputAttachment => 10,
            Self::AccelerationStructure => 1_000_150_000,
            Self::SampleWeightImage => 1_000_440_000,
            Self::BlockMatchImage => 1_000_440_001,
            Self::Mutable => 1_000_351_000,
            Self::Tensor => 1_000_460_000,
        }
    }

    /// Whether a combined image sampler can stand for it.
    fn is_of_combined(self) -> bool {
        matches!(
            self,
            Self::Sampler | Self::SampledImage | Self::CombinedImageSampler
        )
    }

    /// Whether one plain descriptor serves variables of both types.
    fn is_served_with(self, other: Self) -> bool {
        self == other || self.is_of_combined() && other.is_of_combined()
    }

    /// Whether a `VkMutableDescriptorTypeListEXT` may hold it. The others that Vulkan forbids there,
    /// dynamic and inline buffers, are the pipeline's choice.
    fn can_mutate(self) -> bool {
        !matches!(self, Self::Tensor | Self::Mutable)
    }
}

/// Each stage that Vulkan has, with its bit and its name. Printing a [`Stage`] would link the
/// grammar's tables into a program that only merges stored reflection.
const STAGES: [(Stage, u32, &str); 16] = [
    (Stage::Vertex, 0x1, "Vertex"),
    (Stage::TessellationControl, 0x2, "TessellationControl"),
    (Stage::TessellationEvaluation, 0x4, "TessellationEvaluation"),
    (Stage::Geometry, 0x8, "Geometry"),
    (Stage::Fragment, 0x10, "Fragment"),
    (Stage::GLCompute, 0x20, "GLCompute"),
    (Stage::TaskEXT, 0x40, "TaskEXT"),
    (Stage::TaskNV, 0x40, "TaskNV"),
    (Stage::MeshEXT, 0x80, "MeshEXT"),
    (Stage::MeshNV, 0x80, "MeshNV"),
    (Stage::RayGenerationKHR, 0x100, "RayGenerationKHR"),
    (Stage::AnyHitKHR, 0x200, "AnyHitKHR"),
    (Stage::ClosestHitKHR, 0x400, "ClosestHitKHR"),
    (Stage::MissKHR, 0x800, "MissKHR"),
    (Stage::IntersectionKHR, 0x1000, "IntersectionKHR"),
    (Stage::CallableKHR, 0x2000, "CallableKHR"),
];

fn bit_and_name(stage: Stage) -> Option<(u32, &'static str)> {
    let row = STAGES.iter().find(|row| row.0 == stage);
    row.map(|&(_, bit, name)| (bit, name))
}

impl EntryPoint {
    /// Its `VkShaderStageFlagBits`; `None` for a stage that Vulkan lacks, such as a kernel.
    #[must_use]
    pub fn vulkan_stage(&self) -> Option<u32> {
        bit_and_name(self.stage).map(|(bit, _)| bit)
    }
}

impl PipelineLayout {
    /// The least layout that serves all of `stages`, which may come from several modules.
    ///
    /// Several kinds of descriptor at one binding make a [mutable](DescriptorType::Mutable) one, if one stage
    /// has them or all are runtime arrays. Stages that otherwise disagree are in conflict.
    ///
    /// ```
    /// use nirpack::reflect::{PipelineLayout, reflect};
    ///
    /// # #[cfg(feature = "spirv")] {
    /// let module = nirpack::spirv::import(&std::fs::read("samples/lighting.spv")?)?;
    /// let layout = PipelineLayout::merge(&reflect(&module)?.entry_points)?;
    /// assert_eq!(layout.bindings[0].stages, 0x10); // VK_SHADER_STAGE_FRAGMENT_BIT
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Invalid`](crate::ErrorKind::Invalid), with a line for each conflict: kinds of descriptor that
    /// cannot share their binding, a stage that Vulkan lacks, or a set, a binding, a count or a range that is
    /// not known or does not fit 32 bits.
    pub fn merge<'a>(stages: impl IntoIterator<Item = &'a EntryPoint>) -> Result<Self> {
        let mut merger = Merger::default();
        for entry in stages {
            let Some(stage) = entry.vulkan_stage() else {
                merger.conflict(format_args!("Vulkan has no stage for {}", Who(entry)));
                continue;
            };
            for binding in &entry.bindings {
                merger.add_use(Use(entry, binding), stage);
            }
            // Vulkan takes no empty range.
            for block in (entry.push_constants.iter()).filter(|block| block.size != Some(0)) {
                if merger.add_push_constants(block, stage).is_none() {
                    merger.conflict(format_args!(
                        "the push constants of {} have no range that Vulkan can take",
                        Who(entry)
                    ));
                }
            }
        }
        let bindings = merger.bindings();
        match merger.conflicts {
            0 => Ok(Self {
                bindings,
                push_constants: merger.push_constants,
            }),
            1 => bail!(Invalid, "the layout has a conflict:{}", merger.lines),
            count => bail!(Invalid, "the layout has {count} conflicts:{}", merger.lines),
        }
    }
}

/// What one variable of one stage asks of the layout.
struct Claim<'a> {
    set: u32,
    binding: u32,
    count: u32,
    stage: u32,
    by: Use<'a>,
}

impl Claim<'_> {
    fn place(&self) -> u64 {
        u64::from(self.set) << 32 | u64::from(self.binding)
    }
}

#[derive(Default)]
struct Merger<'a> {
    claims: Vec<Claim<'a>>,
    push_constants: Option<PushConstantRange>,
    conflicts: usize,
    lines: String,
}

impl<'a> Merger<'a> {
    fn conflict(&mut self, text: fmt::Arguments<'_>) {
        self.conflicts += 1;
        if self.conflicts <= MAX_NAMED_CONFLICTS {
            // Writing to a string cannot fail.
            let _ = write!(self.lines, "\n  {text}");
        }
    }

    fn add_use(&mut self, this: Use<'a>, stage: u32) {
        let Use(_, found) = this;
        let (Some(set), Some(binding)) = (found.set, found.binding) else {
            return self.conflict(format_args!("{this} has no set or no binding"));
        };
        let count = found.count.map_or(Some(0), |count| count.value);
        let Some(count) = count.and_then(|count| u32::try_from(count).ok()) else {
            return self.conflict(format_args!("{this} has no count that Vulkan can take"));
        };
        self.claims.push(Claim {
            set,
            binding,
            count,
            stage,
            by: this,
        });
    }

    fn bindings(&mut self) -> Vec<LayoutBinding> {
        let mut claims = core::mem::take(&mut self.claims);
        crate::sort::by_number(&mut claims, Claim::place);
        let places = claims.chunk_by(|one, other| one.place() == other.place());
        places.map(|claims| self.binding(claims)).collect()
    }

    /// The binding that serves `claims`, which are of one place and not empty.
    fn binding(&mut self, claims: &[Claim<'_>]) -> LayoutBinding {
        let Claim {
            set,
            binding,
            by: first,
            ..
        } = claims[0];
        let first_type = first.1.descriptor_type;
        let mut merged = LayoutBinding {
            name: None,
            set,
            binding,
            descriptor_type: first_type,
            mutable_types: Vec::new(),
            count: 0,
            is_runtime_array: false,
            is_specialized: false,
            stages: 0,
        };
        let (mut types, may_mutate) = (Vec::new(), means_to_alias(claims));
        for &Claim {
            count, stage, by, ..
        } in claims
        {
            let (found, ty) = (by.1, by.1.descriptor_type);
            if !(ty.is_served_with(first_type)
                || may_mutate && ty.can_mutate() && first_type.can_mutate())
            {
                self.conflict(format_args!(
                    "set {set} binding {binding} is both {first} and {by}"
                ));
            }
            add_type(&mut types, ty);
            merged.name = merged.name.or_else(|| found.name.clone());
            merged.count = merged.count.max(count);
            merged.is_runtime_array |= found.count.is_none();
            merged.is_specialized |= found.count.is_some_and(|count| count.is_specialized);
            merged.stages |= stage;
        }
        if let [only] = types[..] {
            merged.descriptor_type = only;
        } else {
            crate::sort::by_number(&mut types, |ty| ty.to_vulkan());
            merged.descriptor_type = DescriptorType::Mutable;
            merged.mutable_types = types;
        }
        merged
    }

    fn add_push_constants(&mut self, block: &BlockRange, stage: u32) -> Option<()> {
        let start = u32::try_from(block.offset?).ok()?;
        let end = start.checked_add(block.size?.try_into().ok()?)?;
        let (mut offset, mut end, mut stages) =
            (start & !3, end.checked_next_multiple_of(4)?, stage);
        if let Some(known) = self.push_constants {
            offset = offset.min(known.offset);
            end = end.max(known.offset + known.size);
            stages |= known.stages;
        }
        self.push_constants = Some(PushConstantRange {
            stages,
            offset,
            size: end - offset,
        });
        Some(())
    }
}

/// Whether several types at the place of `claims` are meant: one stage has them, or each is a runtime array,
/// as the heaps of bindless shaders are. Stages that merely disagree have a mistake.
fn means_to_alias(claims: &[Claim<'_>]) -> bool {
    let differ_in_one_stage = |pair: &[Claim<'_>]| {
        let (Use(stage, one), Use(other_stage, other)) = (pair[0].by, pair[1].by);
        core::ptr::eq(stage, other_stage)
            && !one.descriptor_type.is_served_with(other.descriptor_type)
    };
    claims.windows(2).any(differ_in_one_stage) || claims.iter().all(|it| it.by.1.count.is_none())
}

/// Adds `new` to `types`, in which samplers and textures make one combined type.
fn add_type(types: &mut Vec<DescriptorType>, new: DescriptorType) {
    if types.contains(&new) {
        return;
    }
    match types.iter_mut().find(|ty| ty.is_of_combined()) {
        Some(part) if new.is_of_combined() => *part = DescriptorType::CombinedImageSampler,
        _ => types.push(new),
    }
}

/// Prints as `the Vertex entry point "main"`.
struct Who<'a>(&'a EntryPoint);

impl fmt::Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let EntryPoint { stage, name, .. } = self.0;
        match bit_and_name(*stage) {
            Some((_, stage)) => write!(f, "the {stage}"),
            None if *stage == Stage::Kernel => f.write_str("the Kernel"),
            None => write!(f, "the {}", stage.number()),
        }?;
        write!(f, " entry point {name:?}")
    }
}

/// Prints as `the uniform_buffer "camera" of the Vertex entry point "main"`.
#[derive(Clone, Copy)]
struct Use<'a>(&'a EntryPoint, &'a Binding);

impl fmt::Display for Use<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.1.descriptor_type)?;
        if let Some(name) = &self.1.name {
            write!(f, " {name:?}")?;
        }
        write!(f, " of {}", Who(self.0))
    }
}

#[test]
fn stages_are_named_as_in_the_grammar() {
    for (stage, _, name) in STAGES {
        assert_eq!(alloc::format!("{stage}"), name);
    }
}
