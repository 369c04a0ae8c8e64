//! Reflected types and amounts as text.

use super::{Amount, TypeShape};
use crate::ir::{Image, Op, Type, type_words};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

impl TypeShape {
    /// The type as the text format spells it, such as `vec4` or `array<mat3, 2> [array_stride=48]`.
    ///
    /// `part` spells the type with a given index, so the caller decides how deep to go: pointers can form
    /// cycles. A struct is only `struct`, an [`Other`](Self::Other) type only its op, and what is not known is `?`.
    ///
    /// ```
    /// let module = "decl_var shader_in uvec2 @cell [location=0]
    ///     entry_point Vertex, @main, \"main\", @cell
    ///     decl_function void @main() { return }".parse()?;
    /// let reflection = nirpack::reflect::reflect(&module)?;
    /// let mut spellings: Vec<String> = Vec::new();
    /// for ty in &reflection.types {
    ///     spellings.push(ty.shape.spell(|part| spellings.get(part).map_or("...", String::as_str)));
    /// }
    /// assert_eq!(spellings, ["u32", "uvec2"]);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn spell<S: Into<String>>(&self, part: impl FnOnce(usize) -> S) -> String {
        let (op, inner, literals): (Op, Option<usize>, Vec<u32>) = match *self {
            Self::Void => (Op::TypeVoid, None, Vec::new()),
            Self::Bool => (Op::TypeBool, None, Vec::new()),
            Self::Int { bits, signed } => (Op::TypeInt, None, [bits, signed.into()].into()),
            Self::Float { bits, encoding } => {
                let encoding = encoding.map(|encoding| encoding.number());
                (
                    Op::TypeFloat,
                    None,
                    [bits].into_iter().chain(encoding).collect(),
                )
            }
            Self::Vector { component, count } => (Op::TypeVector, Some(component), [count].into()),
            Self::Matrix { column, count } => (Op::TypeMatrix, Some(column), [count].into()),
            Self::Array {
                element,
                length,
                stride,
            } => {
                let op = length.map_or(Op::TypeRuntimeArray, |_| Op::TypeArray);
                let length = length.map(|length| length.to_string());
                return type_words::spell(op, Some(part(element).into()), &[], length, stride);
            }
            Self::Struct { .. } => (Op::TypeStruct, None, Vec::new()),
            Self::Pointer { mode, pointee, .. } => (
                Op::TypePointer,
                pointee,
                Vec::from_iter(mode.map(|mode| mode.0)),
            ),
            Self::Image(info) => {
                let image = Image {
                    depth: info.depth,
                    arrayed: info.arrayed,
                    multisampled: info.multisampled,
                    sampled: info.sampled,
                    format: info.format,
                    access: info.access,
                    ..Image::new(Type(0), info.dim)
                };
                (
                    Op::TypeImage,
                    Some(info.sampled_type),
                    image.literals().collect(),
                )
            }
            Self::Sampler => (Op::TypeSampler, None, Vec::new()),
            Self::SampledImage { image } => (Op::TypeSampledImage, Some(image), Vec::new()),
            Self::Other { op } => return op.to_string(),
        };
        let inner = inner.map(|index| part(index).into());
        type_words::spell(op, inner, &literals, None, None)
    }
}

/// Writes the value, or `?`, and what may change it: `4`, `4 (id 0)` or `4 (specialized)`.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "{value}")?,
            None => f.write_str("?")?,
        }
        match self.spec_id {
            Some(id) => write!(f, " (id {id})"),
            None if self.is_specialized => f.write_str(" (specialized)"),
            None => Ok(()),
        }
    }
}
