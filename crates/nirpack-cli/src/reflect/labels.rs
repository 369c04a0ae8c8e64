//! Short spellings of types, for the table.
//!
//! Invariant: a label has a bounded length, so the table stays in proportion to the module. A
//! struct, and any type too long to spell, is `#index`, and the table defines it once.

use crate::files::escape;
use nirpack::ir::ImageFormat;
use nirpack::reflect::{Amount, ImageInfo, TypeInfo, TypeShape};

const MAX_NAME_CHARS: usize = 40;
const MAX_LABEL_BYTES: usize = 100;

pub struct Labels {
    labels: Vec<String>,
    /// The spelling of each type, other than a struct, that goes by its index.
    pub definitions: Vec<(usize, String)>,
}

impl Labels {
    pub fn new(types: &[TypeInfo]) -> Self {
        let labels = types
            .iter()
            .enumerate()
            .map(|(index, info)| reference(index, info))
            .collect();
        let mut labels = Self {
            labels,
            definitions: Vec::new(),
        };
        // A pointer may come before its pointee, and then spells the pointee's reference.
        let mut is_referred_to = vec![false; types.len()];
        for (index, info) in types.iter().enumerate() {
            if let TypeShape::Pointer {
                pointee: Some(pointee),
                ..
            } = info.shape
            {
                is_referred_to[pointee] |= pointee >= index;
            }
            match labels.spell(info) {
                Some(spelling) if spelling.len() > MAX_LABEL_BYTES || is_referred_to[index] => {
                    labels.definitions.push((index, spelling));
                }
                Some(spelling) => labels.labels[index] = spelling,
                None => {}
            }
        }
        labels
    }

    pub fn get(&self, ty: impl Into<Option<usize>>) -> &str {
        ty.into().map_or("?", |index| &self.labels[index])
    }

    /// A type in terms of its parts' labels; `None` for a struct.
    fn spell(&self, info: &TypeInfo) -> Option<String> {
        Some(match &info.shape {
            TypeShape::Struct { .. } => return None,
            TypeShape::Void => "void".into(),
            TypeShape::Bool => "bool".into(),
            TypeShape::Int { bits, signed, .. } => {
                format!("{}{bits}", if *signed { 'i' } else { 'u' })
            }
            TypeShape::Float {
                encoding: Some(encoding),
                ..
            } => encoding.to_string(),
            TypeShape::Float { bits, .. } => format!("f{bits}"),
            TypeShape::Vector {
                component, count, ..
            } => format!("vec{count}<{}>", self.get(*component)),
            TypeShape::Matrix { column, count, .. } => format!("mat{count}<{}>", self.get(*column)),
            TypeShape::Array {
                element,
                length,
                stride,
                ..
            } => {
                let length = length
                    .as_ref()
                    .map(|length| format!(", {}", amount(length)))
                    .unwrap_or_default();
                let stride = stride
                    .map(|stride| format!(", stride {stride}"))
                    .unwrap_or_default();
                format!("array<{}{length}{stride}>", self.get(*element))
            }
            TypeShape::Pointer { mode, pointee, .. } => {
                format!(
                    "ptr<{}, {}>",
                    mode.map_or_else(|| "?".into(), |mode| mode.to_string()),
                    self.get(*pointee)
                )
            }
            TypeShape::Image(image) => self.image(image),
            TypeShape::Sampler => "sampler".into(),
            TypeShape::SampledImage { image, .. } => format!("sampled {}", self.get(*image)),
            TypeShape::Other { op, .. } => {
                let name = info
                    .name
                    .as_deref()
                    .map(|name| format!(" {}", escape(name)))
                    .unwrap_or_default();
                format!("{}{name}", op.to_string().trim_start_matches("type_"))
            }
            _ => "?".into(),
        })
    }

    fn image(&self, image: &ImageInfo) -> String {
        let traits = [
            (image.arrayed, " array"),
            (image.multisampled, " multisampled"),
            (image.depth == Some(true), " depth"),
        ];
        let traits: String = traits
            .into_iter()
            .filter_map(|(has, word)| has.then_some(word))
            .collect();
        let format = if image.format == ImageFormat::Unknown {
            String::new()
        } else {
            format!(", {}", image.format)
        };
        format!(
            "image<{}{traits}, {}{format}>",
            image.dim,
            self.get(image.sampled_type)
        )
    }
}

/// `Name#index`, with a long name cut short.
fn reference(index: usize, info: &TypeInfo) -> String {
    let mut name = info.name.as_deref().unwrap_or_default().chars();
    let start: String = name.by_ref().take(MAX_NAME_CHARS).collect();
    format!(
        "{}{}#{index}",
        escape(&start),
        if name.next().is_some() { "..." } else { "" }
    )
}

pub fn amount(amount: &Amount) -> String {
    let value = number(amount.value);
    match amount.spec_id {
        Some(id) => format!("{value} (id {id})"),
        None if amount.is_specialized => format!("{value} (specialized)"),
        None => value,
    }
}

pub fn number(number: Option<u64>) -> String {
    number.map_or_else(|| "?".into(), |number| number.to_string())
}
