//! Where memory lives.

use super::Operands;
use core::fmt;

/// Where a variable lives, or what a pointer may point into.
///
/// Most modes are one SPIR-V storage class. Whether a variable is a UBO, an SSBO or a system value
/// is a question for [`Module::is_ubo`](super::Module::is_ubo) and its siblings.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mode(pub(crate) u32);

macro_rules! modes {
    ($($(#[$doc:meta])* $name:ident = $number:expr, $text:literal;)*) => {
        #[allow(non_upper_case_globals)]
        impl Mode {
            $($(#[$doc])* pub const $name: Self = Self($number);)*
        }

        const NAMES: &[(Mode, &str)] = &[$((Mode::$name, $text),)*];
    };
}

/// Modes below this are numbered as their storage class. SPIR-V lacks the others.
const OWN: u32 = 0x10_0000;

modes! {
    /// Images, samplers, OpenGL's plain uniforms and OpenCL's constant memory (`UniformConstant`).
    Uniform = 0, "uniform";
    /// An input of the stage, or a system value (`Input`).
    ShaderIn = 1, "shader_in";
    /// A uniform buffer, or in old modules a storage buffer (`Uniform`).
    Ubo = 2, "ubo";
    /// An output of the stage (`Output`).
    ShaderOut = 3, "shader_out";
    /// Memory that a work group shares (`Workgroup`).
    Shared = 4, "shared";
    /// OpenCL's global memory (`CrossWorkgroup`).
    Global = 5, "global";
    /// A global variable of one invocation (`Private`).
    Private = 6, "private";
    /// A local variable (`Function`).
    Function = 7, "function";
    /// Any of function, shared and global memory (`Generic`).
    Generic = 8, "generic";
    /// Push constants.
    PushConstant = 9, "push_constant";
    /// OpenGL's atomic counters.
    AtomicCounter = 10, "atomic_counter";
    /// A texel of an image.
    Image = 11, "image";
    /// A storage buffer (`StorageBuffer`).
    Ssbo = 12, "ssbo";
    /// A tile image.
    TileImage = 4172, "tile_image";
    /// A tile attachment.
    TileAttachment = 4491, "tile_attachment";
    /// A payload of a work graph's node.
    NodePayload = 5068, "node_payload";
    /// Data for a callable shader.
    CallableData = 5328, "callable_data";
    /// Data that a callable shader was given.
    CallableDataIn = 5329, "callable_data_in";
    /// The payload of a ray to trace.
    RayPayload = 5338, "ray_payload";
    /// The attributes of a hit.
    HitAttribute = 5339, "hit_attribute";
    /// The payload of the ray being traced.
    RayPayloadIn = 5342, "ray_payload_in";
    /// The shader binding table's record.
    ShaderRecord = 5343, "shader_record";
    /// Memory behind a buffer reference (`PhysicalStorageBuffer`).
    PhysicalSsbo = 5349, "physical_ssbo";
    /// The attributes of a hit object, in `SPV_NV_shader_invocation_reorder`.
    HitObjectAttributeNv = 5385, "hit_object_attribute_nv";
    /// What a task shader hands to its mesh shaders.
    TaskPayload = 5402, "task_payload";
    /// The attributes of a hit object.
    HitObjectAttribute = 5411, "hit_object_attribute";
    /// Code, for function pointers.
    Code = 5605, "code";
    /// Global memory that only the device sees.
    DeviceOnly = 5936, "device_only";
    /// Global memory on the host.
    HostOnly = 5937, "host_only";
    /// A local that a compiler made. It is exported as [`Mode::Function`], as the next four are.
    Temporary = OWN, "temporary";
    /// An `in` parameter.
    In = OWN + 1, "in";
    /// An `out` parameter.
    Out = OWN + 2, "out";
    /// An `inout` parameter.
    InOut = OWN + 3, "inout";
    /// An `in` parameter whose argument must be a constant.
    ConstIn = OWN + 4, "const_in";
    /// Read-only global memory. It is exported as [`Mode::Uniform`].
    Constant = OWN + 5, "constant";
}

impl Mode {
    /// Whether the mode's number is that of a SPIR-V storage class.
    pub(crate) fn is_storage_class(self) -> bool {
        self.0 < OWN
    }

    /// The mode that prints as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        match NAMES.iter().find(|(_, known)| *known == name) {
            Some((mode, _)) => Some(*mode),
            None => name.strip_prefix("mode_")?.parse().ok().map(Self),
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|(mode, _)| mode == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "mode_{}", self.0),
        }
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The modes of a pointer. Most have one.
#[derive(Clone)]
pub struct Modes<'a>(pub(crate) Operands<'a>);

impl Modes<'_> {
    /// The mode, if there is exactly one.
    #[inline]
    pub fn single(&self) -> Option<Mode> {
        self.0.literal(0).filter(|_| self.0.len() == 1).map(Mode)
    }

    /// Whether `mode` is among them.
    pub fn contains(&self, mode: Mode) -> bool {
        self.clone().any(|other| other == mode)
    }
}

impl Iterator for Modes<'_> {
    type Item = Mode;

    fn next(&mut self) -> Option<Mode> {
        let mode = self.0.literal(0)?;
        self.0.next();
        Some(Mode(mode))
    }
}

impl fmt::Debug for Modes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}

impl Mode {
    /// The mode that this one is exported as.
    pub(crate) fn storage_class(self) -> Self {
        match self {
            Self::Temporary | Self::In | Self::Out | Self::InOut | Self::ConstIn => Self::Function,
            Self::Constant => Self::Uniform,
            _ => self,
        }
    }
}

impl Modes<'_> {
    /// The one mode that covers these in SPIR-V, if there is one.
    pub(crate) fn storage_class(&self) -> Option<Mode> {
        let mut classes = self.clone().map(Mode::storage_class);
        let first = classes.clone().next()?;
        if classes.clone().all(|class| class == first) {
            return Some(first);
        }
        let is_generic = |class| {
            matches!(
                class,
                Mode::Function | Mode::Shared | Mode::Global | Mode::Generic
            )
        };
        classes.all(is_generic).then_some(Mode::Generic)
    }
}

#[test]
fn every_storage_class_has_a_name() {
    let classes = super::grammar::ENUMS
        .iter()
        .find(|info| info.name() == "StorageClass")
        .unwrap();
    for class in classes.items() {
        assert!(
            NAMES.iter().any(|(mode, _)| mode.0 == class.number),
            "{}",
            class.name()
        );
    }
}
