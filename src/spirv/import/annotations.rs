//! Names and decorations, read once their targets exist. Decoration groups are dissolved.

use super::ids::Other;
use super::{Importer, Inst, NumberWord};
use crate::error::{Result, bail};
use crate::ir::annotations::flag_of;
use crate::ir::grammar::spv;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Flags, Node, Op, Ref, Str, Tag, Value, VarData, compact};
use crate::limits;
use crate::sort::{self, Rank};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// The annotations that wait to be sorted, each with the [order](Key::order) of its target.
struct Pending {
    /// With the index of the string.
    names: Vec<Rank>,
    /// With the index of the annotation, whose words start at the kind by then.
    decorations: Vec<Rank>,
    /// By group: the indices of its decorations.
    groups: HashMap<u32, Vec<usize>>,
    words_from_groups: usize,
}

impl Importer<'_> {
    #[inline(never)]
    pub(super) fn read_annotations(&mut self) -> Result<()> {
        let mut annotations = core::mem::take(&mut self.annotations);
        let mut pending = Pending {
            names: sort::room_for_ranks(annotations.len()),
            decorations: sort::room_for_ranks(annotations.len()),
            groups: HashMap::new(),
            words_from_groups: 0,
        };
        let mut group_uses = Vec::new();
        for (index, inst) in annotations.iter_mut().enumerate() {
            if matches!(inst.code, spv::GroupDecorate | spv::GroupMemberDecorate) {
                group_uses.push(*inst);
            } else {
                self.read_annotation(index, inst, &mut pending)
                    .map_err(|error| inst.blame(error))?;
            }
        }
        for inst in group_uses {
            self.apply_group(inst, &annotations, &mut pending)
                .map_err(|error| inst.blame(error))?;
        }
        sort::ranked(&mut pending.names);
        let name = |&(order, string): &Rank| (Key::at(order), Str(string as u32));
        self.module.annotations.names.sorted = pending.names.iter().map(name).collect();
        sort::ranked(&mut pending.decorations);
        self.read_decorations(&pending.decorations, &annotations)
    }

    /// `decorations` are sorted.
    fn read_decorations(&mut self, decorations: &[Rank], annotations: &[Inst<'_>]) -> Result<()> {
        let by_target = || decorations.chunk_by(|one, other| one.0 == other.0);
        let mut data = Vec::with_capacity(by_target().count());
        for decorations in by_target() {
            let key = Key::at(decorations[0].0);
            data.push((key, VarData::new()));
            let last = data.len() - 1;
            for &(_, index) in decorations {
                let inst = annotations[index];
                if let Some(words) = &mut self.number_words {
                    words.extend(NumberWord::of_decoration(key, inst));
                }
                if !absorb(&mut data[last].1, inst) {
                    self.add_note(key, inst)
                        .map_err(|error| inst.blame(error))?;
                }
            }
            data.pop_if(|(_, data)| data.is_empty());
        }
        self.module.annotations.data.sorted = data;
        Ok(())
    }

    #[inline(always)]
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

    /// Passes the target of `inst`, which is the annotation at `index`.
    fn read_annotation(
        &mut self,
        index: usize,
        inst: &mut Inst<'_>,
        pending: &mut Pending,
    ) -> Result<()> {
        let (id, member, words) = match inst.code {
            spv::Name | spv::Decorate | spv::DecorateId | spv::DecorateString => {
                inst.split().map(|([id], words)| (id, None, words))?
            }
            _ => inst
                .split()
                .map(|([id, member], words)| (id, Some(member), words))?,
        };
        inst.words = words;
        let is_name = matches!(inst.code, spv::Name | spv::MemberName);
        if member.is_none() && matches!(self.ids.other(id), Some(Other::DecorationGroup)) {
            // A group's name goes with the group.
            if !is_name {
                pending.groups.entry(id).or_default().push(index);
            }
            return Ok(());
        }
        let key = self.key(id, member)?;
        if is_name {
            let name = self.only_string(words)?;
            pending.names.push((key.order(), name.index()));
        } else if !self.set_flag(key, words) {
            pending.decorations.push((key.order(), index));
        }
        Ok(())
    }

    #[cold]
    fn apply_group(
        &mut self,
        inst: Inst<'_>,
        annotations: &[Inst<'_>],
        pending: &mut Pending,
    ) -> Result<()> {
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
            for &index in pending.groups.get(&group).into_iter().flatten() {
                let decoration = annotations[index];
                pending.words_from_groups += 1 + decoration.words.len();
                limits::GROUP_WORDS.check(pending.words_from_groups)?;
                if !self.set_flag(key, decoration.words) {
                    pending.decorations.push((key.order(), index));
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

    #[inline(never)]
    fn add_note(&mut self, key: Key, inst: Inst<'_>) -> Result<()> {
        let ([kind], mut words) = inst.split()?;
        let is_plain = is_plain(inst);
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

/// Whether the opcode says that the arguments are neither ids nor strings.
fn is_plain(decoration: Inst<'_>) -> bool {
    matches!(decoration.code, spv::Decorate | spv::MemberDecorate)
}

/// Puts a decoration in `data` if it is a part of that, and gives whether it was.
#[inline]
fn absorb(data: &mut VarData, decoration: Inst<'_>) -> bool {
    match *decoration.words {
        [kind, ref argument @ ..] if is_plain(decoration) && argument.len() <= 1 => {
            data.absorb(Decoration::from_number(kind), argument.first().copied())
        }
        _ => false,
    }
}
