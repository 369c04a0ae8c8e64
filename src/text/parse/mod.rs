//! Reads a module's statements, in one pass.
//!
//! Invariant: every node that is made records where its text starts, so that each structural fault
//! points at a line. The module is only given out once it is compacted.

mod attributes;
mod constants;
mod cursor;
mod custom;
mod faults;
mod function;
mod operands;
mod symbols;
mod types;
#[cfg(feature = "validate")]
pub(super) mod written;

use super::VERSION;
use super::syntax::{BYTES_PER_NODE, is_named_by_label, name_in};
use crate::error::{Result, error};
use crate::ir::check::{self, Place};
use crate::ir::sparse::Key;
use crate::ir::{
    Flags, Mapping, Mode, Module, Node, Op, OpKind, Operand, Ref, Str, Tag, Type, Value,
};
use crate::limits;
use alloc::vec::Vec;
use attributes::{Annotated, Attributes};
use cursor::{Cursor, shown};
use hashbrown::HashMap;
use symbols::Symbols;

/// The hash tables start with room for a small shader, which would spend much of its time growing them.
const TABLE_ROOM: usize = 28;

/// A node that the module does not hold yet.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Draft {
    op: Op,
    ty: Option<Type>,
    operands: Vec<Operand>,
}

impl Draft {
    fn new<T: Into<Operand>>(
        op: Op,
        ty: Option<Type>,
        operands: impl IntoIterator<Item = T>,
    ) -> Self {
        Self {
            op,
            ty,
            operands: operands.into_iter().map(Into::into).collect(),
        }
    }
}

/// A label where it is defined.
#[derive(Clone, Copy)]
struct LabelToken<'a> {
    text: &'a str,
    at: usize,
}

/// The statement of a value or a directive.
struct Statement<'a> {
    at: usize,
    label: Option<LabelToken<'a>>,
    draft: Draft,
    attributes: Attributes,
}

/// Where a node stands, in the module and in the text.
struct Origin {
    /// [`Ref::NONE`] for a directive or a note.
    entity: Ref,
    node: Node,
    place: Place,
    at: usize,
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    module: Module,
    symbols: Symbols<'a>,
    origins: Vec<Origin>,
    annotated: Vec<Annotated>,
    /// Types and constants that were spelled in place. Sharing them keeps a text within the limits
    /// that its module is within.
    shared: HashMap<(Place, Draft), Ref>,
    strings: HashMap<Vec<u8>, Str>,
    /// What tokens such as `vec4` and `1.5` were found to mean. They mean the same everywhere.
    short_types: HashMap<&'a str, Type>,
    short_constants: HashMap<&'a str, Value>,
    /// The list of an earlier draft, whose memory the next one takes over.
    spare_operands: Vec<Operand>,
}

pub(super) fn module(text: &str) -> Result<Module> {
    Ok(read(text)?.finish()?.0)
}

fn read(text: &str) -> Result<Parser<'_>> {
    limits::INPUT_BYTES.check(text.len())?;
    let nodes = text.len() / BYTES_PER_NODE;
    let mut parser = Parser {
        cursor: Cursor::new(text),
        module: Module::new(),
        symbols: Symbols::new(text),
        origins: Vec::with_capacity(nodes),
        annotated: Vec::new(),
        shared: HashMap::with_capacity(TABLE_ROOM),
        strings: HashMap::with_capacity(TABLE_ROOM),
        short_types: HashMap::with_capacity(TABLE_ROOM),
        short_constants: HashMap::with_capacity(TABLE_ROOM),
        spare_operands: Vec::new(),
    };
    parser.module.values.reserve(nodes);
    parser.module.operands.reserve(2 * nodes);
    parser.header()?;
    while parser.cursor.peek().is_some() {
        parser.module_statement()?;
        parser.cursor.end_statement()?;
    }
    Ok(parser)
}

impl<'a> Parser<'a> {
    fn header(&mut self) -> Result<()> {
        let cursor = &mut self.cursor;
        if cursor.peek().is_none() {
            // More likely a failed write than an empty module, which has its first line.
            return Err(error!(Malformed, "the text is empty").at_line(1, 1));
        }
        if cursor.eat_word("nirpack") {
            let at = cursor.at;
            match cursor.literal()? {
                0 => return Err(cursor.fault(at, "versions of the text count from 1")),
                1..=VERSION => cursor.end_statement()?,
                later => {
                    let fault = error!(
                        NewerVersion,
                        "text of version {later}; this build reads up to {VERSION}"
                    );
                    return Err(cursor.place(at, fault));
                }
            }
        }
        if cursor.eat_word("spirv") {
            let minor = cursor
                .number()
                .strip_prefix("1.")
                .and_then(|minor| minor.parse().ok());
            self.module.minor_version =
                minor.ok_or_else(|| cursor.expected("a SPIR-V version such as 1.3"))?;
            cursor.take(cursor.number());
            cursor.end_statement()?;
        }
        Ok(())
    }

    fn module_statement(&mut self) -> Result<()> {
        let (at, keyword) = (self.cursor.at, self.cursor.word());
        let read: fn(&mut Self) -> Result<()> = match keyword {
            "nirpack" | "spirv" => {
                return Err(self.cursor.fault(
                    at,
                    "the lines `nirpack` and `spirv` come first, in that order",
                ));
            }
            "string" => Self::string_statement,
            "type" => Self::type_statement,
            "struct" if self.cursor.after(keyword).peek() != Some('<') => Self::struct_statement,
            "member" => Self::member_statement,
            "decl_function" => Self::function,
            "global" => |this| this.global(Place::GlobalInst, Flags::NONE),
            "spec" => |this| this.global(Place::Declaration, Flags::SPEC),
            _ => return self.global(Place::Declaration, Flags::NONE),
        };
        self.cursor.take(keyword);
        read(self)
    }

    fn string_statement(&mut self) -> Result<()> {
        let label = self.new_label('!')?;
        self.cursor.expect('=')?;
        let mut bytes = Vec::new();
        loop {
            self.cursor.quoted(&mut bytes)?;
            let mut below = self.cursor;
            below.skip_lines();
            if below.peek() != Some('"') {
                break;
            }
            self.cursor = below;
        }
        let string = self.share_string(&bytes);
        self.define(label, string)
    }

    /// Reads a directive, or a value at module level.
    fn global(&mut self, place: Place, flags: Flags) -> Result<()> {
        let mut statement = self.statement('@')?;
        if statement.draft.op.info().kind != OpKind::Directive
            || place != Place::Declaration
            || flags != Flags::NONE
        {
            statement.attributes.flags = statement.attributes.flags | flags;
            return self.add_value(&mut statement, place).map(drop);
        }
        if statement.label.is_some() || !statement.attributes.is_empty() {
            return Err(self
                .cursor
                .fault(statement.at, "a directive has no label and no attributes"));
        }
        let node = self.make(
            &statement.draft,
            Flags::NONE,
            Place::Directive,
            statement.at,
        );
        self.module.directives.push(node);
        if node.op.declares_custom_op() {
            self.module.index_custom_op(node);
        }
        Ok(())
    }

    #[inline(always)]
    fn statement(&mut self, sigil: char) -> Result<Statement<'a>> {
        let at = self.cursor.at;
        let (label, draft) = if self.cursor.eat_word("decl_var") {
            self.variable(sigil)?
        } else {
            self.assignment(sigil)?
        };
        Ok(Statement {
            at,
            label,
            draft,
            attributes: self.attributes()?,
        })
    }

    fn variable(&mut self, sigil: char) -> Result<(Option<LabelToken<'a>>, Draft)> {
        let at = self.cursor.at;
        let (mode, pointee) = (self.mode()?, self.ty()?);
        let mut operands = self.empty_operands();
        operands.push(mode.into());
        let (op, ty) = (Op::TypePointer, Some(pointee));
        let pointer = self.share_type(Draft { op, ty, operands }, at);
        let label = self.new_label(sigil)?;
        let initializer = self.cursor.eat('=').then(|| self.value()).transpose()?;
        Ok((
            Some(label),
            Draft::new(Op::DerefVar, Some(pointer), initializer),
        ))
    }

    fn mode(&mut self) -> Result<u32> {
        Ok(self.cursor.known_word("a mode", Mode::from_name)?.0)
    }

    fn assignment(&mut self, sigil: char) -> Result<(Option<LabelToken<'a>>, Draft)> {
        let ty = self.result_type()?;
        let mut label = None;
        if ty.is_some() || matches!(self.cursor.peek(), Some('%' | '@')) {
            label = Some(self.new_label(sigil)?);
            self.cursor.expect('=')?;
        }
        let op = self.op("an op")?;
        Ok((
            label,
            Draft {
                op,
                ty,
                operands: self.operands(op, ty)?,
            },
        ))
    }

    /// Reads the type that starts a statement, if one does. Any op of the long tail may be a type,
    /// so only what follows the first word tells.
    fn result_type(&mut self) -> Result<Option<Type>> {
        let word = self.cursor.word();
        let next = self.cursor.after(word);
        let is_type = match next.peek() {
            mark if word.is_empty() => mark == Some('$'),
            Some('%' | '@') => {
                if let Some(&known) = self.short_types.get(word) {
                    self.cursor = next;
                    return Ok(Some(known));
                }
                next.after(next.label()).peek() == Some('=') || types::is_short_name(word)
            }
            mark => mark == Some('<'),
        };
        is_type.then(|| self.ty()).transpose()
    }

    fn op(&mut self, what: &str) -> Result<Op> {
        self.cursor.known_word(what, Op::from_name)
    }

    fn new_label(&mut self, sigil: char) -> Result<LabelToken<'a>> {
        let (text, at) = (self.cursor.label(), self.cursor.at);
        if !text.starts_with(sigil) {
            return Err(self
                .cursor
                .expected(format_args!("a label that starts with `{sigil}`")));
        }
        Ok(LabelToken {
            text: self.cursor.take(text),
            at,
        })
    }

    fn define(&mut self, label: LabelToken<'a>, meaning: impl Into<Ref>) -> Result<()> {
        if !self.symbols.define(label.text, label.at, meaning.into()) {
            return Err(self.cursor.fault(
                label.at,
                format_args!("`{}` is defined twice", shown(label.text)),
            ));
        }
        Ok(())
    }

    /// Takes the name from a label with no sigil, unless the attributes state one.
    fn name_after(&mut self, label: &str, attributes: &mut Attributes) {
        if let Some(name) = name_in(label).filter(|_| attributes.names.is_empty()) {
            attributes.names.push(self.share_string(name.as_bytes()));
        }
    }

    #[inline]
    fn add_value(&mut self, statement: &mut Statement<'a>, place: Place) -> Result<Value> {
        self.add(statement, place)
            .map(|value| Value(value.payload()))
    }

    /// Adds a type or a value that has a statement of its own, and empties the statement.
    fn add(&mut self, statement: &mut Statement<'a>, place: Place) -> Result<Ref> {
        let (at, label) = (statement.at, statement.label);
        let (draft, attributes) = (&mut statement.draft, &mut statement.attributes);
        if place != Place::Type {
            attributes.move_precision_to_flags();
        }
        let is_named = is_named_by_label(draft.op);
        let entity = self.push(draft, core::mem::take(&mut attributes.flags), place, at);
        self.recycle(core::mem::take(&mut draft.operands));
        if let Some(label) = label {
            self.define(label, entity)?;
            if is_named {
                self.name_after(&label.text[1..], attributes);
            }
        }
        if !attributes.is_empty() {
            self.annotate(Key::whole(entity), core::mem::take(attributes), at)?;
        }
        Ok(entity)
    }

    fn make(&mut self, draft: &Draft, flags: Flags, place: Place, at: usize) -> Node {
        let node = self.module.make_node(
            draft.op,
            flags | place.flags(),
            draft.ty,
            draft.operands.iter().copied(),
        );
        self.origins.push(Origin {
            entity: Ref::NONE,
            node,
            place,
            at,
        });
        node
    }

    fn push(&mut self, draft: &Draft, flags: Flags, place: Place, at: usize) -> Ref {
        let (origin, node) = (self.origins.len(), self.make(draft, flags, place, at));
        let entity = if place == Place::Type {
            self.module.push_type(node).into()
        } else {
            self.module.push_value(node).into()
        };
        self.origins[origin].entity = entity;
        entity
    }

    fn share(&mut self, draft: Draft, place: Place, at: usize) -> Ref {
        let key = (place, draft);
        if let Some(&known) = self.shared.get(&key) {
            self.recycle(key.1.operands);
            return known;
        }
        let entity = self.push(&key.1, Flags::NONE, place, at);
        self.shared.insert(key, entity);
        entity
    }

    fn recycle(&mut self, operands: Vec<Operand>) {
        if operands.capacity() > self.spare_operands.capacity() {
            self.spare_operands = operands;
        }
    }

    fn empty_operands(&mut self) -> Vec<Operand> {
        self.spare_operands.clear();
        core::mem::take(&mut self.spare_operands)
    }

    fn share_type(&mut self, draft: Draft, at: usize) -> Type {
        Type(self.share(draft, Place::Type, at).payload())
    }

    fn share_string(&mut self, bytes: &[u8]) -> Str {
        if let Some(&known) = self.strings.get(bytes) {
            return known;
        }
        let string = self.module.add_string(bytes);
        self.strings.insert(bytes.to_vec(), string);
        string
    }

    /// Passes a use of a label.
    fn use_label(&mut self, tag: Tag) -> Result<Ref> {
        let (label, at) = (self.cursor.label(), self.cursor.at);
        if label.is_empty() {
            return Err(self.cursor.expected("a label"));
        }
        Ok(self.symbols.get(self.cursor.take(label), at, tag))
    }

    fn finish(&mut self) -> Result<(Module, Mapping)> {
        self.store_annotations()?;
        self.symbols.resolve(&mut self.module, &self.cursor)?;
        self.check_nodes()?;
        // What no line can be blamed for, such as the size of the whole, has no place.
        check::repeated_strings(&self.module)?;
        let compacted = self.module.compacted();
        compacted.or_else(|fault| self.check_references().and(Err(fault)))
    }
}
