//! What a text has and its module does not: the writer's labels, and lines.

use super::cursor::line_starts;
use crate::error::Result;
use crate::ir::{Module, Ref};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// By the handles of the parsed module.
pub(crate) struct Written<'a> {
    pub(crate) labels: Vec<(Ref, &'a str)>,
    /// Where each thing is defined. Twins became one, which has the first place.
    offsets: HashMap<Ref, usize>,
    line_starts: Vec<usize>,
}

impl Written<'_> {
    pub(crate) fn line(&self, entity: Ref) -> Option<u32> {
        let offset = self.offsets.get(&entity)?;
        Some(self.line_starts.partition_point(|start| start <= offset) as u32)
    }
}

pub(crate) fn parse_as_written(text: &str) -> Result<(Module, Written<'_>)> {
    let mut parser = super::read(text)?;
    let (module, mapping) = parser.finish()?;
    let defined = parser
        .symbols
        .defined()
        .map(|(entity, label, at)| (mapping.get(entity), label, at));
    let (labels, mut offsets): (Vec<_>, HashMap<_, _>) = defined
        .map(|(entity, label, at)| ((entity, label), (entity, at)))
        .unzip();
    let origins = parser
        .origins
        .iter()
        .rev()
        .filter(|origin| origin.entity != Ref::NONE);
    offsets.extend(origins.map(|origin| (mapping.get(origin.entity), origin.at)));
    offsets.remove(&Ref::NONE);
    Ok((
        module,
        Written {
            labels,
            offsets,
            line_starts: line_starts(parser.cursor.text).collect(),
        },
    ))
}
