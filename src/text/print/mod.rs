//! Writes a module's statements.
//!
//! Invariant: labelled types and values are written in the order of their handles, which is all
//! that the canonical form keeps of the order of unused declarations. Nothing here trusts a handle,
//! since broken modules are printed too.

mod attributes;
mod custom;
pub(crate) mod ids;
mod operands;
mod path;
mod spellings;
mod types;

use super::syntax::{BYTES_PER_NODE, write_quoted, write_visible};
use crate::Error;
use crate::ir::labels::{self, Labels};
use crate::ir::sparse::Key;
use crate::ir::{
    Block, Flags, Function, FunctionControl, Mode, Module, Node, Op, Ref, Str, Type, Value, twin,
};
use crate::text::enumerant;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use attributes::List;
use core::cell::RefCell;
use spellings::Spellings;

const INDENT: &str = "    ";

/// Spells the parts of one module, by the module's own handles.
pub(crate) struct Printer<'a> {
    module: &'a Module,
    pub(crate) labels: Labels<'a>,
    /// The SPIR-V ids to show, sorted.
    ids: Vec<(Ref, u32)>,
    spellings: RefCell<Spellings>,
}

/// The lowest version of the text that holds `module`.
fn version_for(module: &Module) -> u8 {
    let mut params = (module.functions()).flat_map(|function| module.params(function));
    let has_flag_of_version_2 = params
        .any(|param| module.values[param.index()].flags.has(Flags::LEADING))
        || (module.annotations.notes.iter()).any(|(_, note)| note.flags.has(Flags::FORWARD));
    let of_ops = module.directives.iter().map(|node| node.op.first_version());
    of_ops.fold(1 + u8::from(has_flag_of_version_2), u8::max)
}

fn spelled(write: impl FnOnce(&mut String)) -> String {
    let mut out = String::new();
    write(&mut out);
    out
}

/// Writes `items` with `separator` between them.
#[inline(always)]
fn join<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    separator: &str,
    mut write: impl FnMut(&mut String, T),
) {
    for (index, item) in items.into_iter().enumerate() {
        if index != 0 {
            out.push_str(separator);
        }
        write(out, item);
    }
}

/// Sets what `write` writes, if anything, apart with an empty line.
fn paragraph(out: &mut String, write: impl FnOnce(&mut String)) {
    out.push('\n');
    let start = out.len();
    write(out);
    if out.len() == start {
        out.pop();
    }
}

#[cfg_attr(not(feature = "validate"), allow(dead_code))]
impl Printer<'_> {
    /// The statement that defines `value`, or the spelling of a constant that has none.
    pub(crate) fn inst(&self, value: Value) -> String {
        spelled(|out| {
            if self.labels.is_in_place(value) {
                self.mention(out, value)
            } else {
                self.statement(out, value)
            }
        })
    }

    /// A value, a type, a block, a function or a string, as its uses spell it.
    pub(crate) fn name(&self, entity: impl Into<Ref>) -> String {
        spelled(|out| self.mention(out, entity))
    }
}

impl<'a> Printer<'a> {
    /// Takes time in proportion to the module, so that no later call does.
    pub(crate) fn new(module: &'a Module) -> Self {
        Self {
            module,
            labels: Labels::new(module),
            ids: Vec::new(),
            spellings: RefCell::default(),
        }
    }

    pub(super) fn module(mut self, fault: Option<&Error>) -> String {
        let module = self.module;
        // A spelling may hold labels, which can change until now.
        self.spellings = Spellings::new(module).into();
        let nodes = module.directives.len() + module.types.len() + module.values.len();
        let mut text = String::with_capacity(BYTES_PER_NODE * nodes + module.text.len());
        let out = &mut text;
        let version = version_for(module);
        put!(out, "nirpack {version}\nspirv 1.{}\n", module.minor_version);
        if let Some(fault) = fault {
            out.push_str("// This module is broken: ");
            fault
                .to_string()
                .chars()
                .for_each(|character| write_visible(out, character));
            out.push('\n');
        }
        paragraph(out, |out| {
            module
                .directives
                .iter()
                .for_each(|node| self.directive(out, node))
        });
        let strings = labels::strings(module).filter(|&string| self.labels.has_label(string));
        let (long, short): (Vec<Str>, _) =
            strings.partition(|&string| module.bytes(string).len() > labels::MAX_INLINE_BYTES);
        paragraph(out, |out| {
            short.iter().for_each(|&string| self.string(out, string))
        });
        paragraph(out, |out| self.types(out));
        for is_inst in [false, true] {
            let is_listed = |value: &Value| {
                !self.labels.is_in_place(*value)
                    && module.values[value.index()].flags.has(Flags::ORDERED) == is_inst
            };
            paragraph(out, |out| {
                module
                    .globals()
                    .filter(is_listed)
                    .for_each(|value| self.line(out, "", value))
            });
        }
        module
            .functions()
            .for_each(|function| paragraph(out, |out| self.function(out, function)));
        long.iter()
            .for_each(|&string| paragraph(out, |out| self.string(out, string)));
        paragraph(out, |out| self.other_ids(out));
        text
    }

    fn directive(&self, out: &mut String, node: &Node) {
        self.operation(out, node);
        out.push('\n');
    }

    /// Source text keeps its lines.
    fn string(&self, out: &mut String, string: Str) {
        out.push_str("string ");
        self.mention(out, string);
        let bytes = self.module.bytes(string);
        if bytes.contains(&b'\n') {
            out.push_str(" =\n    ");
            join(
                out,
                bytes.split_inclusive(|&byte| byte == b'\n'),
                "\n    ",
                write_quoted,
            );
        } else {
            out.push_str(" = ");
            write_quoted(out, bytes);
        }
        out.push('\n');
    }

    #[inline]
    fn line(&self, out: &mut String, indent: &str, value: Value) {
        out.push_str(indent);
        self.statement(out, value);
        out.push('\n');
    }

    fn statement(&self, out: &mut String, value: Value) {
        let Some(node) = self.labels.node(value) else {
            return self.mention(out, value);
        };
        if self.variable(out, value, node).is_none() {
            if node.flags.has(Flags::ORDERED) {
                out.push_str("global ");
            }
            if node.flags.has(Flags::SPEC) {
                out.push_str("spec ");
            }
            if node.ty().is_some() || self.labels.has_label(value) {
                self.typed_label(out, value);
                out.push_str(" = ");
            }
            self.operation(out, node);
        }
        self.attributes(out, Key::whole(value.into()));
        if node.op.has_parent() {
            self.path_comment(out, value);
        }
    }

    fn typed_label(&self, out: &mut String, value: Value) {
        if let Some(ty) = self.module.type_of(value) {
            self.mention(out, ty);
            out.push(' ');
        }
        self.mention(out, value);
    }

    /// Writes a variable as a `decl_var`, if that says all of it.
    fn variable(&self, out: &mut String, value: Value, node: &Node) -> Option<()> {
        let pointer = node
            .ty()
            .filter(|&ty| node.op == Op::DerefVar && self.labels.is_in_place(ty))?;
        let (mode, pointee): (Mode, Type) = (
            self.module.pointer_mode(pointer)?,
            self.module.pointee(pointer)?,
        );
        let initializer: Option<Value> = match self.module.words(node) {
            [] => None,
            [only] => Some(only.to()?),
            _ => return None,
        };
        put!(out, "decl_var {mode} ");
        join(out, [Ref::from(pointee), value.into()], " ", |out, part| {
            self.mention(out, part)
        });
        if let Some(initializer) = initializer {
            out.push_str(" = ");
            self.mention(out, initializer);
        }
        Some(())
    }

    fn function(&self, out: &mut String, function: Function) {
        let (module, data) = (self.module, &self.module.functions[function.index()]);
        out.push_str("decl_function ");
        join(
            out,
            [Ref::from(data.result), function.into()],
            " ",
            |out, part| self.mention(out, part),
        );
        out.push('(');
        join(out, module.params(function), ", ", |out, param| {
            self.typed_label(out, param);
            self.attributes(out, Key::whole(param.into()));
        });
        out.push(')');
        let mut list = List::new(out);
        if !self.has_implied_type(function) {
            self.mention(list.item("type="), data.ty);
        }
        if data.control != 0 {
            enumerant::write_bare(list.item("control="), FunctionControl::info(), data.control);
        }
        self.finish_attributes(list, Key::whole(function.into()));
        if module.blocks(function).next().is_some() {
            out.push_str(" {\n");
            module
                .blocks(function)
                .for_each(|block| self.block(out, block));
            out.push('}');
        }
        out.push('\n');
    }

    /// Whether the function's type is the one that its result and parameters spell.
    fn has_implied_type(&self, function: Function) -> bool {
        let (module, ty) = (self.module, self.module.function_type(function));
        let params = module
            .params(function)
            .map(|param| module.values[param.index()].ty);
        self.labels.node(ty).is_some_and(|node| {
            node.op == Op::TypeFunction
                && twin::is_shared(node)
                && !self.labels.is_annotated(ty.into())
                && node.ty() == Some(module.result_type(function))
                && params.eq(module.words(node).iter().copied())
        })
    }

    fn block(&self, out: &mut String, block: Block) {
        out.push_str("  block ");
        self.mention(out, block);
        out.push(':');
        self.attributes(out, Key::whole(block.into()));
        out.push('\n');
        let jump = self.module.jump(block);
        let body = self
            .module
            .insts(block)
            .filter(|&value| Some(value) != jump);
        body.chain(self.module.merge_value(block))
            .chain(jump)
            .for_each(|value| self.line(out, INDENT, value));
    }
}
