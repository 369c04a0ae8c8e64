//! Reads the list in square brackets: flags, data, names, notes and the location.

use super::{Draft, Parser, shown};
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::sparse::Key;
use crate::ir::{
    BuiltIn, Decoration, Flags, FunctionControl, Location, Node, Qualifier, Str, Type, VarData,
};
use crate::text::syntax::{FLAGS, NOTES};
use alloc::vec::Vec;

/// What is read, before it is known what it is about. Its target takes the parts that only it has.
#[derive(Default)]
pub(super) struct Attributes {
    pub(super) flags: Flags,
    pub(super) names: Vec<Str>,
    pub(super) function_type: Option<Type>,
    pub(super) control: Option<u32>,
    data: VarData,
    notes: Vec<Node>,
    location: Option<Location>,
}

impl Attributes {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.flags == Flags::NONE
            && self.names.is_empty()
            && self.function_type.is_none()
            && self.control.is_none()
            && self.data.is_empty()
            && self.notes.is_empty()
            && self.location.is_none()
    }

    pub(super) fn move_precision_to_flags(&mut self) {
        if self.data.has(Qualifier::RelaxedPrecision) {
            self.flags.set(Flags::RELAXED, true);
            self.data = self.data.without(Qualifier::RelaxedPrecision);
        }
    }
}

/// Annotations that wait for their key, which may be a stand-in.
pub(super) struct Annotated {
    key: Key,
    attributes: Attributes,
    at: usize,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn attributes(&mut self) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        if self.cursor.peek() == Some('[') {
            self.bracketed('[', ']', |this| this.attribute(&mut attributes))?;
        }
        Ok(attributes)
    }

    fn attribute(&mut self, all: &mut Attributes) -> Result<()> {
        let (start, word) = (self.cursor, self.cursor.word());
        self.cursor.take(word);
        if let Some((qualifier, ..)) = QUALIFIERS.iter().find(|row| row.1 == word) {
            all.data = all.data.with(*qualifier);
        } else if let Some((flag, _)) = FLAGS.iter().find(|row| row.1 == word) {
            all.flags = all.flags | *flag;
        } else if let Some(&(op, flags, _)) = NOTES.iter().find(|row| row.2 == word) {
            self.cursor.open('(')?;
            let operands = self.operands(op, None)?;
            self.cursor.close(')')?;
            all.notes.push(self.make(
                &Draft {
                    op,
                    ty: None,
                    operands,
                },
                flags,
                Place::Note,
                start.at,
            ));
        } else if !matches!(word, "name" | "at" | "type" | "control")
            && FIELDS.iter().all(|row| row.0 != word)
        {
            return Err(start.expected("an attribute"));
        } else if self.setting(word, all)? {
            return Err(self
                .cursor
                .fault(start.at, format_args!("`{}` is stated twice", shown(word))));
        }
        Ok(())
    }

    /// Reads what follows `name`. True if that replaces an earlier setting.
    fn setting(&mut self, name: &str, all: &mut Attributes) -> Result<bool> {
        self.cursor.expect('=')?;
        if let Some(position) = FIELDS.iter().position(|row| row.0 == name) {
            let is_built_in = FIELDS[position].1 == Decoration::BuiltIn;
            let value = if is_built_in {
                self.enumerant(BuiltIn::info())?
            } else {
                self.cursor.literal()?
            };
            let earlier = all.data.field(position);
            all.data.set_field(position, Some(value));
            return Ok(earlier.is_some());
        }
        Ok(match name {
            "at" => all.location.replace(self.location()?).is_some(),
            "type" => all.function_type.replace(self.ty()?).is_some(),
            "control" => all
                .control
                .replace(self.enumerant(FunctionControl::info())?)
                .is_some(),
            _ => {
                all.names.push(self.string()?);
                false
            }
        })
    }

    fn location(&mut self) -> Result<Location> {
        let file = self.string()?;
        self.cursor.expect(':')?;
        let line = self.cursor.literal()?;
        Ok(Location::new(
            file,
            line,
            if self.cursor.eat(':') {
                self.cursor.literal()?
            } else {
                0
            },
        ))
    }

    /// Gives `key` what its statement has not taken from `attributes`.
    pub(super) fn annotate(
        &mut self,
        key: Key,
        mut attributes: Attributes,
        at: usize,
    ) -> Result<()> {
        let stray = FLAGS
            .iter()
            .find(|(flag, _)| attributes.flags.has(*flag))
            .map(|(_, name)| *name);
        let mut stray = stray
            .or(attributes.function_type.map(|_| "type"))
            .or(attributes.control.map(|_| "control"));
        if let location @ Some(_) = attributes.location.take() {
            if let Some(function) = key.entity.to() {
                self.module.set_function_location(function, location);
            } else if key
                .entity
                .to()
                .is_none_or(|value| self.module.set_location(value, location).is_err())
            {
                stray = Some("at");
            }
        }
        if let Some(name) = stray {
            return Err(self.stray_attribute(name, at));
        }
        if !attributes.is_empty() {
            self.annotated.push(Annotated {
                key,
                attributes,
                at,
            });
        }
        Ok(())
    }

    pub(super) fn stray_attribute(&self, name: &str, at: usize) -> crate::Error {
        self.cursor.fault(
            at,
            format_args!("the attribute `{name}` does not apply here"),
        )
    }

    pub(super) fn store_annotations(&mut self) -> Result<()> {
        let mut all = core::mem::take(&mut self.annotated);
        all.iter_mut()
            .for_each(|entry| entry.key.entity = self.symbols.meaning(entry.key.entity));
        crate::sort::by_key(&mut all, |entry| (entry.key, entry.at));
        if let Some(pair) = all.windows(2).find(|pair| pair[0].key == pair[1].key) {
            return Err(self
                .cursor
                .fault(pair[1].at, "the member has a name or attributes already"));
        }
        let tables = &mut self.module.annotations;
        for Annotated {
            key,
            attributes: Attributes {
                names, data, notes, ..
            },
            ..
        } in all
        {
            tables
                .names
                .sorted
                .extend(names.into_iter().map(|name| (key, name)));
            tables
                .data
                .sorted
                .extend((!data.is_empty()).then_some((key, data)));
            tables
                .notes
                .sorted
                .extend(notes.into_iter().map(|note| (key, note)));
        }
        Ok(())
    }
}
