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
    pub fn spell<S: Into<String>>(&self, part: impl Fn(usize) -> S) -> String {
        let spell = |op, inner: Option<usize>, literals: &[u32]| {
            type_words::spell(op, inner.map(|index| part(index).into()), literals, None)
        };
        match *self {
            Self::Void => spell(Op::TypeVoid, None, &[]),
            Self::Bool => spell(Op::TypeBool, None, &[]),
            Self::Int { bits, signed } => spell(Op::TypeInt, None, &[bits, signed.into()]),
            Self::Float { bits, encoding } => match encoding {
                Some(encoding) => spell(Op::TypeFloat, None, &[bits, encoding.number()]),
                None => spell(Op::TypeFloat, None, &[bits]),
            },
            Self::Vector { component, count } => spell(Op::TypeVector, Some(component), &[count]),
            Self::Matrix { column, count } => spell(Op::TypeMatrix, Some(column), &[count]),
            Self::Array {
                element,
                length,
                stride,
            } => {
                let op = length.map_or(Op::TypeRuntimeArray, |_| Op::TypeArray);
                let length = length.map(|length| length.to_string());
                let array = type_words::spell(op, Some(part(element).into()), &[], length);
                type_words::with_stride(array, stride)
            }
            Self::Struct { .. } => spell(Op::TypeStruct, None, &[]),
            Self::Pointer { mode, pointee, .. } => {
                spell(Op::TypePointer, pointee, mode.map(|mode| mode.0).as_slice())
            }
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
                let literals: Vec<u32> = image.literals().collect();
                spell(Op::TypeImage, Some(info.sampled_type), &literals)
            }
            Self::Sampler => spell(Op::TypeSampler, None, &[]),
            Self::SampledImage { image } => spell(Op::TypeSampledImage, Some(image), &[]),
            Self::Other { op } => op.to_string(),
        }
    }
}

/// Writes the value, or `?`, and what may change it: `4`, `4 (id 0)` or `4 (specialized)`.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value.map_or("?".into(), |value| value.to_string());
        match self.spec_id {
            Some(id) => write!(f, "{value} (id {id})"),
            None if self.is_specialized => write!(f, "{value} (specialized)"),
            None => f.write_str(&value),
        }
    }
}
