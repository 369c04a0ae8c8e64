//! Writes the comment that shows a deref as a path, such as `&ubo.lights[%3].color`.

use super::Printer;
use crate::ir::labels::{Label, write_decimal};
use crate::ir::sparse::Key;
use crate::ir::{Deref, Op, Value};
use alloc::borrow::Cow;
use alloc::string::String;

/// A longer path starts at the label of a deref within it.
const MAX_STEPS: usize = 6;

impl Printer<'_> {
    pub(super) fn path_comment(&self, out: &mut String, value: Value) {
        if self.step(value).is_some() {
            out.push_str("  // &");
            self.path(out, value, MAX_STEPS);
        }
    }

    /// The step that `value` takes and its parent, unless a path starts there.
    fn step(&self, value: Value) -> Option<(Deref, Value)> {
        self.labels
            .node(value)
            .filter(|node| node.op != Op::DerefCast)?;
        let step = self.module.deref(value)?;
        Some((step, step.parent()?))
    }

    fn path(&self, out: &mut String, value: Value, steps_left: usize) {
        let Some((step, parent)) = self.step(value).filter(|_| steps_left > 0) else {
            return self.root(out, value);
        };
        match step {
            Deref::PtrAsArray { .. } => self.mention(out, parent),
            _ => self.path(out, parent, steps_left - 1),
        }
        match step {
            Deref::Struct { field, .. } => match self.field_word(parent, field) {
                Some(word) => out.extend([".", &word]),
                None => {
                    out.push_str(".field");
                    write_decimal(out, field);
                }
            },
            Deref::Array { index, .. } | Deref::PtrAsArray { index, .. } => {
                out.push('[');
                match self.by_value(index) {
                    Some((_, text)) => out.push_str(&text),
                    None => self.mention(out, index),
                }
                out.push(']');
            }
            _ => out.push_str("[*]"),
        }
    }

    fn root(&self, out: &mut String, value: Value) {
        let is_variable = self
            .labels
            .node(value)
            .is_some_and(|node| node.op == Op::DerefVar);
        match self.labels.get(value.into()) {
            Label::Word { word, number } if is_variable => {
                self.labels.write_word(out, word, number)
            }
            _ if is_variable => self.mention(out, value),
            _ => {
                out.push_str("(*");
                self.mention(out, value);
                out.push(')');
            }
        }
    }

    fn field_word(&self, parent: Value, field: u32) -> Option<Cow<'_, str>> {
        let pointer = self.labels.node(self.labels.node(parent)?.ty)?;
        self.labels.word(Key {
            entity: pointer.ty,
            part: field.checked_add(1)?,
        })
    }
}
