//! The order of the body's sections, and those that are plain lists of records.

use super::anchor::{Anchor, Anchors};
use super::columns::Columns;
use super::counts::Counts;
use super::observer::Observer;
use super::{Reader, Writer};
use crate::blob::bytes::malformed;
use crate::blob::envelope::{HEADER_BYTES, Version};
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::{Flags, Node, Op, Ref, Span, Tag, Type, directive};
use crate::limits;
use alloc::vec::Vec;

/// What the reader's last record is before it has read one.
pub(super) const BLANK: Node = Node {
    op: Op::from_code(0),
    flags: Flags::NONE,
    ty: Ref(0),
    operands: Span { start: 0, len: 0 },
};

/// Empties `arena`, with room for `count` items.
#[inline(always)]
pub(super) fn make_room<T>(arena: &mut Vec<T>, count: usize) -> &mut Vec<T> {
    if arena.capacity() < count {
        *arena = Vec::with_capacity(count);
    }
    arena.clear();
    arena
}

impl Anchors {
    fn enter_body(&mut self, counts: &Counts) {
        self.span(Anchor::FirstFunction, Tag::Function, 0, counts.functions);
        self.strings = counts.strings as u32;
    }

    fn enter_global_insts(&mut self, counts: &Counts) {
        self.enter_module_level(counts.globals());
        self.span(Anchor::Here, Tag::Value, 0, counts.globals());
    }
}

impl<O: Observer> Writer<'_, O> {
    /// `columns` is `None` before version 3.
    pub(super) fn write_sections(&mut self, columns: Option<&Columns>) {
        let module = self.module;
        let counts = Counts::of(module);
        self.section("header", |w| {
            w.output.bytes(&[0; HEADER_BYTES]);
            w.output.byte(module.minor_version);
            counts.write(&mut w.output);
        });
        self.anchors.enter_body(&counts);
        self.section("declarations", |w| w.write_declarations(&counts));
        self.anchors.enter_global_insts(&counts);
        self.section("global instructions", |w| w.write_global_insts(&counts));
        self.anchors.enter_module_level(counts.globals());
        self.section("functions", |w| {
            w.write_signatures();
            w.write_bodies();
        });
        self.anchors.enter_module_level(counts.globals());
        self.section("directives", |w| w.write_directives(false));
        self.section("data", |w| w.write_data(&counts));
        self.section("decorations", |w| w.write_notes(&counts, columns));
        if let Some(columns) = columns {
            self.section("columns", |w| w.write_columns(columns));
        }
        let needed = self.anchors.fresh_string as usize;
        self.section("strings", |w| w.write_strings(0..needed));

        // The rest is debug information, with the strings that only it uses.
        self.section("sources", |w| w.write_directives(true));
        self.section("names", |w| w.write_names(&counts));
        self.section("lines", |w| {
            w.write_lines(&module.locations.of_values);
            w.write_lines(&module.locations.of_functions);
        });
        self.section("debug strings", |w| w.write_strings(needed..counts.strings));
    }

    #[inline]
    fn section(&mut self, name: &'static str, write: impl FnOnce(&mut Self)) {
        let start = self.output.position;
        write(self);
        self.observer.section(name, self.output.position - start);
    }

    /// Interleaves types with constants and variables. Each value is written as soon as the types that it
    /// names have been, so its own type is often the newest, which has a code of its own.
    fn write_declarations(&mut self, counts: &Counts) {
        let module = self.module;
        let (mut types, mut values) = (0, 0);
        let declarations = &module.values[..counts.declarations];
        let types_for = |value: usize| {
            let node = declarations.get(value);
            node.map_or(usize::MAX, |node| module.types_needed(node))
        };
        let mut types_needed = types_for(0);
        while types + values < counts.types + counts.declarations {
            let (node, place) = if types >= types_needed {
                types_needed = types_for(values + 1);
                (&declarations[values], Place::Declaration)
            } else {
                (&module.types[types], Place::Type)
            };
            self.write_record(node, place);
            if place == Place::Type {
                self.derivation
                    .add(Type(types as u32).into(), node, module.words(node));
                types += 1;
                self.anchors.set_types(types);
            } else {
                values += 1;
                self.anchors.set_declarations(values);
            }
        }
    }

    fn write_global_insts(&mut self, counts: &Counts) {
        for position in counts.declarations..counts.globals() {
            self.anchors[Anchor::Here].at = position as u32;
            self.write_cold_record(&self.module.values[position], Place::GlobalInst);
        }
    }

    fn write_directives(&mut self, are_debug: bool) {
        for node in self
            .module
            .directives
            .iter()
            .filter(|node| directive::is_debug(node) == are_debug)
        {
            self.write_cold_record(node, Place::Directive);
        }
    }

    /// `write_record` is large and always inlined. The sections with few records share this one copy.
    #[inline(never)]
    pub(super) fn write_cold_record(&mut self, node: &Node, place: Place) {
        self.write_record(node, place);
    }
}

impl Reader<'_> {
    pub(super) fn read_sections(&mut self) -> Result<()> {
        self.module.minor_version = self.input.byte()?;
        let counts = Counts::read(&mut self.input, self.version)?;
        self.counts = counts;
        self.allocate(&counts)?;
        self.anchors.enter_body(&counts);
        self.read_declarations(&counts)?;
        self.anchors.enter_global_insts(&counts);
        self.read_global_insts(&counts)?;
        self.anchors.enter_module_level(counts.globals());
        self.read_signatures(counts.functions, counts.blocks)?;
        self.read_bodies()?;
        self.anchors.enter_module_level(counts.globals());
        self.read_directives(counts.directives, false)?;
        self.read_data(&counts)?;
        self.read_notes(&counts)?;
        self.read_columns(&counts)?;
        self.read_strings(self.anchors.fresh_string as usize, counts.string_bytes)?;

        self.read_directives(counts.debug_directives, true)?;
        self.read_names(&counts)?;
        let mut of_values = core::mem::take(&mut self.module.locations.of_values);
        let mut of_functions = core::mem::take(&mut self.module.locations.of_functions);
        self.read_lines(&mut of_values, counts.values())?;
        self.read_lines(&mut of_functions, counts.functions)?;
        self.module.locations.of_values = of_values;
        self.module.locations.of_functions = of_functions;
        self.read_strings(counts.strings, counts.string_bytes)?;
        self.finish(&counts)
    }

    fn allocate(&mut self, counts: &Counts) -> Result<()> {
        limits::VALUES.check(counts.values())?;
        let (module, scratch) = (&mut self.module, &mut self.scratch);
        make_room(&mut module.types, counts.types);
        make_room(&mut module.values, counts.values());
        make_room(&mut module.operands, counts.operands).resize(counts.operands, Ref(0));
        make_room(&mut module.wide_literals, counts.wide_literals);
        make_room(&mut module.functions, counts.functions);
        make_room(&mut module.blocks, counts.blocks);
        make_room(
            &mut module.directives,
            counts.directives + counts.debug_directives,
        );
        make_room(&mut module.annotations.data.sorted, counts.data);
        make_room(&mut module.annotations.notes.sorted, counts.notes);
        make_room(&mut module.annotations.names.sorted, counts.names);
        make_room(&mut module.strings, counts.strings);
        make_room(&mut module.text, counts.string_bytes);
        make_room(&mut scratch.depths.0, counts.types);
        scratch.forms.clear();
        scratch.derivation.reset(counts.types);
        Ok(())
    }

    fn read_declarations(&mut self, counts: &Counts) -> Result<()> {
        self.read_declaration_records((counts.types + counts.declarations) as u32)
    }

    #[inline(always)]
    pub(super) fn add_declaration(&mut self, node: Node) -> Result<()> {
        if self.module.values.len() == self.counts.declarations {
            return Err(malformed("more declarations than the blob's counts state"));
        }
        self.push_value(node)?;
        self.anchors.set_declarations(self.module.values.len());
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_type(&mut self, node: Node) -> Result<()> {
        let ty = Type(self.module.types.len() as u32);
        if ty.index() == self.counts.types {
            return Err(malformed("more types than the blob's counts state"));
        }
        self.module.types.push(node);
        let words = self.module.words(&node);
        self.scratch.depths.push(&node, words)?;
        self.scratch.derivation.add(ty.into(), &node, words);
        self.anchors.set_types(ty.index() + 1);
        Ok(())
    }

    fn read_global_insts(&mut self, counts: &Counts) -> Result<()> {
        for position in counts.declarations..counts.globals() {
            self.anchors[Anchor::Here].at = position as u32;
            let node = self.read_record(Place::GlobalInst)?;
            self.push_value(node)?;
        }
        Ok(())
    }

    fn read_directives(&mut self, count: usize, are_debug: bool) -> Result<()> {
        for _ in 0..count {
            let node = self.read_record(Place::Directive)?;
            if directive::is_debug(&node) != are_debug {
                bail!(Malformed, "`{}` is in the wrong section", node.op);
            }
            self.module.directives.push(node);
        }
        Ok(())
    }

    fn finish(&mut self, counts: &Counts) -> Result<()> {
        let module = &self.module;
        let found = [
            module.values.len(),
            self.operands_read as usize,
            module.wide_literals.len(),
            module.blocks.len(),
            module.text.len(),
        ];
        if found
            != [
                counts.values(),
                counts.operands,
                counts.wide_literals,
                counts.blocks,
                counts.string_bytes,
            ]
        {
            bail!(
                Malformed,
                "the blob holds other amounts than its counts state"
            );
        }
        if self.input.remaining() != 0 {
            bail!(
                Malformed,
                "{} bytes follow the blob's last section",
                self.input.remaining()
            );
        }
        check::counts(module)?;
        check::repeated_strings(module)?;
        self.module.index_custom_ops();
        // Version 1 has variables in order of first use, which is not the canonical order.
        self.module.is_compact = self.version > Version::One;
        Ok(())
    }
}
