//! Names and decorations, read once their targets exist. Decoration groups are dissolved.

use super::ids::Other;
use super::{Importer, Inst, NumberWord};
use crate::error::{Result, bail};
use crate::ir::annotations::flag_of;
use crate::ir::grammar::spv;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Flags, Node, Op, Ref, Tag, Value, VarData, compact};
use crate::limits;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// The decorations that wait to be sorted by target. Each instruction's words start at the kind.
#[derive(Default)]
struct Pending<'a> {
    decorations: Vec<(Key, Inst<'a>)>,
    groups: HashMap<u32, Vec<Inst<'a>>>,
    words_from_groups: usize,
}

impl<'a> Importer<'a> {
    pub(super) fn read_annotations(&mut self) -> Result<()> {
        let annotations = core::mem::take(&mut self.annotations);
        let mut pending = Pending {
            decorations: Vec::with_capacity(annotations.len()),
            ..Pending::default()
        };
        let is_name = |inst: &&Inst<'_>| matches!(inst.code, spv::Name | spv::MemberName);
        let names = annotations.iter().filter(is_name).count();
        self.module.annotations.names.sorted.reserve(names);
        self.module.strings.reserve(names);
        let applies_group =
            |inst: &&Inst<'_>| matches!(inst.code, spv::GroupDecorate | spv::GroupMemberDecorate);
        for &inst in annotations.iter().filter(|inst| !applies_group(inst)) {
            self.read_annotation(inst, &mut pending)
                .map_err(|error| inst.blame(error))?;
        }
        for &inst in annotations.iter().filter(applies_group) {
            self.apply_group(inst, &mut pending)
                .map_err(|error| inst.blame(error))?;
        }
        crate::sort::by_number(&mut self.module.annotations.names.sorted, |&(key, _)| {
            key.order()
        });
        crate::sort::by_number(&mut pending.decorations, |&(key, _)| key.order());
        if let Some(words) = &mut self.number_words {
            let decorations = pending.decorations.iter();
            words.extend(
                decorations.filter_map(|&(key, inst)| NumberWord::of_decoration(key, inst)),
            );
        }
        drop(annotations);
        let by_target = || pending.decorations.chunk_by(|a, b| a.0 == b.0);
        self.module
            .annotations
            .data
            .sorted
            .reserve(by_target().count());
        for decorations in by_target() {
            let (key, mut data) = (decorations[0].0, VarData::new());
            for &(_, inst) in decorations {
                self.decorate(key, &mut data, inst)
                    .map_err(|error| inst.blame(error))?;
            }
            if !data.is_empty() {
                self.module.annotations.data.sorted.push((key, data));
            }
        }
        Ok(())
    }

    fn key(&self, id: u32, member: Option<u32>) -> Result<Key> {
        let entity = self.ids.handle(id)?;
        match member {
            None if entity.is(Tag::Str) => bail!(
                Unsupported,
                "%{id} is a string, which the IR cannot annotate"
            ),
            None => Ok(Key::whole(entity)),
            Some(member) if entity.is(Tag::Type) && member < u32::MAX => Ok(Key {
                entity,
                part: member + 1,
            }),
            Some(member) => bail!(Malformed, "%{id} cannot have a member {member}"),
        }
    }

    fn read_annotation(&mut self, inst: Inst<'a>, pending: &mut Pending<'a>) -> Result<()> {
        let (id, member, words) = match inst.code {
            spv::Name | spv::Decorate | spv::DecorateId | spv::DecorateString => {
                inst.split().map(|([id], words)| (id, None, words))?
            }
            _ => inst
                .split()
                .map(|([id, member], words)| (id, Some(member), words))?,
        };
        let is_name = matches!(inst.code, spv::Name | spv::MemberName);
        if member.is_none() && matches!(self.ids.other(id), Some(Other::DecorationGroup)) {
            // A group's name goes with the group.
            if !is_name {
                pending
                    .groups
                    .entry(id)
                    .or_default()
                    .push(Inst { words, ..inst });
            }
            return Ok(());
        }
        let key = self.key(id, member)?;
        if is_name {
            let name = self.only_string(words)?;
            self.module.annotations.names.sorted.push((key, name));
        } else if !self.set_flag(key, words) {
            pending.decorations.push((key, Inst { words, ..inst }));
        }
        Ok(())
    }

    fn apply_group(&mut self, inst: Inst<'a>, pending: &mut Pending<'a>) -> Result<()> {
        let ([group], targets) = inst.split()?;
        let stride = if inst.code == spv::GroupMemberDecorate {
            2
        } else {
            1
        };
        if !matches!(self.ids.other(group), Some(Other::DecorationGroup))
            || targets.len() % stride != 0
        {
            bail!(
                Malformed,
                "%{group} is not a decoration group, or a member's number is missing"
            );
        }
        for target in targets.chunks_exact(stride) {
            let key = self.key(target[0], target.get(1).copied())?;
            for &decoration in pending.groups.get(&group).into_iter().flatten() {
                pending.words_from_groups += 1 + decoration.words.len();
                limits::GROUP_WORDS.check(pending.words_from_groups)?;
                if !self.set_flag(key, decoration.words) {
                    pending.decorations.push((key, decoration));
                }
            }
        }
        Ok(())
    }

    /// Whether `target` and one of the operands from `start` on both keep their order, and the
    /// operand comes later. Compilers used to declare a buffer's counter after the buffer, and to
    /// move it would move both of their slots.
    fn names_later_root(&self, target: Ref, start: usize) -> bool {
        let keeps_order = |word: Ref| {
            (word.to::<Value>())
                .is_some_and(|value| compact::keeps_order(&self.module.values[value.index()]))
        };
        let mut arguments = self.module.operands[start..].iter();
        keeps_order(target) && arguments.any(|&word| word > target && keeps_order(word))
    }

    /// Applies a decoration that is a flag of a value, and gives whether it was one.
    #[inline]
    fn set_flag(&mut self, key: Key, words: &[u32]) -> bool {
        let (Some(value), &[kind]) = (key.entity.to::<Value>(), words) else {
            return false;
        };
        let Some(flag) = flag_of(Decoration::from_number(kind)) else {
            return false;
        };
        self.module.value_mut(value).flags.set(flag, true);
        true
    }

    fn decorate(&mut self, key: Key, data: &mut VarData, inst: Inst<'_>) -> Result<()> {
        let ([kind], mut words) = inst.split()?;
        let is_plain = matches!(inst.code, spv::Decorate | spv::MemberDecorate);
        if is_plain
            && words.len() <= 1
            && data.absorb(Decoration::from_number(kind), words.first().copied())
        {
            return Ok(());
        }
        self.offset = inst.offset;
        let start = self.mark();
        let is_string_form = matches!(inst.code, spv::DecorateString | spv::MemberDecorateString);
        let rest_are_ids = !is_plain && !is_string_form;
        self.push_literals(&[kind]);
        self.push_arguments(Decoration::info().item(kind), &mut words, rest_are_ids)?;
        // The opcode says what the arguments of an unknown decoration are.
        while is_string_form && !words.is_empty() {
            let string = self.take_string(&mut words)?;
            self.module.operands.push(string.into());
        }
        if is_plain {
            self.push_literals(words)
        } else {
            self.push_ids(words)
        }
        let is_forward = rest_are_ids && self.names_later_root(key.entity, start.operands);
        let node = Node {
            flags: Flags::STRING_FORM.when(is_string_form) | Flags::FORWARD.when(is_forward),
            ..self.node_since(start.operands, Op::Decorate, Ref::NONE)
        };
        self.refuse_string_ids(start)?;
        self.module.annotations.notes.sorted.push((key, node));
        Ok(())
    }
}
