//! What each function's code does to the global variables that it names.
//!
//! A *reference* is a value that leads to memory: a pointer, or a descriptor such as an image. What
//! is done through one flows back to the references that it was made from, and from a parameter to
//! its arguments. Each value only gains bits of a fixed set, so that takes linear time, recursion
//! or not.
//!
//! The same walk of the code finds the instructions that [`Reach`] needs.
//!
//! Invariant: an access that can happen is never missed. A reference that is stored, returned or
//! given to an op not known here has *escaped*, and counts as whatever its declaration allows.

use crate::analysis::Reach;
use crate::analysis::effects::{ATOMIC, ESCAPES, Effects, STRAYS};
use crate::analysis::layout::Footprints;
use crate::ir::{Deref, Function, Mode, Module, Node, Op, OpKind, Ref, Span, Tag, Type, Value};
use alloc::vec::Vec;
use core::ops::BitOrAssign;

/// This member and all later ones share the top bit of [`Touch::members`].
const LAST_BIT: u32 = u64::BITS - 1;

/// How many arrays may stand between a variable and a member that is listed by its number.
const MOST_ARRAYS: usize = 8;

/// What is done through a reference.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Touch {
    pub(super) effects: Effects,
    /// A bit for each touched member of the struct that it leads to, through any arrays. If it leads
    /// to something else, only whether any bit is set has a meaning.
    members: u64,
}

impl Touch {
    pub(super) fn whole(effects: Effects) -> Self {
        Self {
            effects,
            members: u64::MAX,
        }
    }

    pub(super) fn has_member(self, member: u32) -> bool {
        self.is_unconfined() || self.members & member_bit(member) != 0
    }

    /// Whether it may reach any byte of the variable, whichever part the pointer was made for.
    pub(super) fn is_unconfined(self) -> bool {
        self.effects & (ESCAPES | STRAYS) != 0
    }

    /// What this means for the reference that its own was made from.
    fn before(self, step: Step) -> Self {
        match step {
            _ if self.members == 0 => self,
            Step::Same => self,
            Step::Member(member) => Self {
                members: member_bit(member),
                ..self
            },
            Step::ListedMember(_) => Self { members: 0, ..self },
            Step::Anywhere => Self::whole(self.effects | STRAYS),
        }
    }
}

impl BitOrAssign for Touch {
    fn bitor_assign(&mut self, other: Self) {
        self.effects |= other.effects;
        self.members |= other.members;
    }
}

fn member_bit(member: u32) -> u64 {
    1 << member.min(LAST_BIT)
}

/// How a reference is made from another.
#[derive(Clone, Copy)]
enum Step {
    /// It leads to the same thing, or to an element of it.
    Same,
    Member(u32),
    /// To a member that has no bit of its own, of the block in this variable.
    ListedMember(Value),
    /// It may lead outside the other's pointee, or see that as another type.
    Anywhere,
}

/// What one function does, with its calls' effects on their arguments.
#[derive(Default)]
pub(super) struct Summary {
    /// Each variable that it names, once.
    pub(super) variables: Vec<(Value, Touch)>,
    /// The touched members that have no bit of their own, each once, with their variables.
    pub(super) late_members: Vec<(Value, u32)>,
}

/// The summary of each function of `module`, which is compact, and the ways that lead to variables.
pub(super) fn summaries<'a>(module: &'a Module, layouts: &Footprints) -> (Vec<Summary>, Reach<'a>) {
    let mut flow = Flow::new(module, layouts);
    let mut ends = Vec::with_capacity(module.functions.len());
    for function in module.functions() {
        flow.read_function(function);
        ends.push((flow.mentions.len(), flow.links.len()));
    }
    flow.settle();
    let mut start = (0, 0);
    let summary = |end: (usize, usize)| {
        let (mentions, links) = core::mem::replace(&mut start, end);
        Summary {
            variables: flow.variables(mentions..end.0),
            late_members: flow.late_members(&flow.links[links..end.1]),
        }
    };
    let summaries = ends.into_iter().map(summary).collect();
    let reach = Reach::of_code(module, flow.namers.into_iter());
    (summaries, reach.only_variables())
}

/// Marks a reference that may lead to a global variable.
const FOLLOWED: u8 = 1;
/// Marks a function, or a module-level value that may be a variable or name one.
const LEADS_ON: u8 = 2;

/// The marks of an operand. `marks` ends with an empty one, which stands for all that is no value.
#[inline(always)]
fn marks_of(marks: &[u8], word: Ref) -> u8 {
    marks[(word.0 as usize).min(marks.len() - 1)] | (u8::from(word.is(Tag::Function)) * LEADS_ON)
}

/// The marks of all the operands of `node` together.
#[inline(always)]
fn operand_marks(marks: &[u8], module: &Module, node: &Node) -> u8 {
    let Span { start, len } = node.operands;
    match module.operands[start as usize..].first_chunk::<4>() {
        // A loop of `len` steps would often be mispredicted. So take a byte for each of four
        // words, and mask those of the next node: for two operands, with 0x0000ffff.
        Some(words) if len <= 4 => {
            let bytes = u32::from_le_bytes(words.map(|word| marks_of(marks, word)));
            let own = bytes & ((1u64 << (8 * len)) - 1) as u32;
            let halves = own | own >> 16;
            (halves | halves >> 8) as u8
        }
        _ => (module.words(node).iter()).fold(0, |all, &word| all | marks_of(marks, word)),
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    touch: Touch,
    /// One more than the index of its latest link; 0 if it has none.
    last_link: u32,
}

/// The state of each value. Few have any but the default, so the others take no room.
struct States {
    /// By value: an index into `states`. All start at 0, whose state never changes.
    indices: Vec<u32>,
    states: Vec<State>,
}

impl States {
    fn new(values: usize, capacity: usize) -> Self {
        let mut states = Vec::with_capacity(capacity);
        states.push(State::default());
        Self {
            indices: alloc::vec![0; values],
            states,
        }
    }

    fn get(&self, value: Value) -> &State {
        &self.states[self.indices[value.index()] as usize]
    }

    fn get_mut(&mut self, value: Value) -> &mut State {
        let index = &mut self.indices[value.index()];
        if *index == 0 {
            *index = self.states.len() as u32;
            self.states.push(State::default());
        }
        &mut self.states[*index as usize]
    }
}

/// What is done through `made` is done through `source` too.
#[derive(Clone, Copy)]
struct Link {
    made: Value,
    source: Value,
    step: Step,
    /// As [`State::last_link`], for the one before it.
    previous: u32,
}

/// What an instruction does with a global variable.
#[derive(Clone, Copy)]
enum Mention {
    Touches(Touch),
    Makes(Value, Step),
}

struct Flow<'a> {
    module: &'a Module,
    layouts: &'a Footprints,
    states: States,
    /// By value: [`FOLLOWED`] and [`LEADS_ON`]. Only what names a marked value needs a closer look.
    marks: Vec<u8>,
    /// The instructions with an operand that [`LEADS_ON`].
    namers: Vec<(Function, Value)>,
    links: Vec<Link>,
    /// In the order of the code. They keep apart what each function does to a variable.
    mentions: Vec<(Value, Mention)>,
    /// By global value: where it was last put in a summary's list.
    places: Vec<u32>,
}

impl<'a> Flow<'a> {
    fn new(module: &'a Module, layouts: &'a Footprints) -> Self {
        let leads_to_memory =
            |ty: Type| module.types[ty.index()].op == Op::TypePointer || layouts.get(ty).has_handle;
        // The last is for a value with no type.
        let mut of_types = Vec::with_capacity(module.types.len() + 1);
        of_types.extend(
            module
                .types()
                .map(|ty| u8::from(leads_to_memory(ty)) * FOLLOWED),
        );
        of_types.push(0);
        let of_type = |node: &Node| of_types[node.ty.index().min(of_types.len() - 1)];
        let mut marks = Vec::with_capacity(module.values.len() + 1);
        marks.extend(module.values.iter().map(of_type));
        marks.push(0);
        for (index, node) in module.values[..module.global_count()].iter().enumerate() {
            // A composite comes after its parts.
            let leads_on = match node.op {
                Op::Const => false,
                Op::ConstComposite => operand_marks(&marks, module, node) & LEADS_ON != 0,
                _ => true,
            };
            marks[index] |= u8::from(leads_on) * LEADS_ON;
        }
        let usual = 16 + module.values.len() / 12;
        Self {
            module,
            layouts,
            states: States::new(module.values.len(), usual),
            marks,
            namers: Vec::with_capacity(usual),
            links: Vec::with_capacity(usual),
            mentions: Vec::with_capacity(usual),
            places: alloc::vec![0; module.global_count()],
        }
    }

    fn is_followed(&self, value: Value) -> bool {
        self.marks[value.index()] & FOLLOWED != 0
    }

    fn read_function(&mut self, function: Function) {
        let module = self.module;
        let start = module.functions[function.index()].params.range().end;
        let last_block = module.blocks(function).next_back();
        let end = last_block.map_or(start, |block| {
            module.blocks[block.index()].last as usize + 1
        });
        for (index, node) in (start..).zip(&module.values[start..end]) {
            let (inst, marks) = (
                Value(index as u32),
                operand_marks(&self.marks, module, node),
            );
            if marks & LEADS_ON != 0 {
                self.namers.push((function, inst));
            }
            if marks & FOLLOWED == 0 {
                // Most references are local variables and their parts. Unmarked, they are passed over.
                self.marks[index] *= u8::from(node.op.info().kind != OpKind::Deref);
                continue;
            }
            for (position, source) in module.sources(inst).enumerate() {
                if self.is_followed(source) {
                    self.read_source(inst, position, source);
                }
            }
        }
    }

    /// `source` is a reference, at `position` among the sources of `inst`.
    #[inline(never)]
    fn read_source(&mut self, inst: Value, position: usize, source: Value) {
        let (module, op) = (self.module, self.module.op(inst));
        if op.is_non_semantic() {
            return;
        }
        if let Some(param) = parameter(module, inst, position) {
            return self.link(param, source, self.copy_step(param, source));
        }
        let effects = op.effects_through(position);
        match op {
            // A loaded descriptor stands for its variable. A loaded pointer leads elsewhere, and so
            // does a bindless image that a buffer holds.
            Op::LoadDeref if self.loads_descriptor(inst) => {
                self.touch(source, Touch::whole(0));
                self.link(inst, source, Step::Same);
            }
            Op::CopyDeref if self.copies_descriptor(inst) => {
                self.touch(source, Touch::whole(ESCAPES))
            }
            // The length of a runtime array is a fact about that member.
            Op::ArrayLength => {
                let member = module.operands(inst).literal(1);
                let members = member.map_or(u64::MAX, member_bit);
                self.touch(source, Touch { effects, members });
            }
            Op::LoadDeref | Op::UntypedArrayLengthKHR | Op::Call | Op::Custom | Op::DerefVar => {
                self.touch(source, Touch::whole(effects))
            }
            _ if self.is_followed(inst) && effects & ATOMIC == 0 => {
                self.link(inst, source, self.step(inst, source))
            }
            _ if effects == 0 => self.touch(source, Touch::default()),
            _ => self.touch(source, Touch::whole(effects)),
        }
    }

    fn touch(&mut self, source: Value, touch: Touch) {
        match self.module.is_global(source) {
            true => self.mentions.push((source, Mention::Touches(touch))),
            false => self.states.get_mut(source).touch |= touch,
        }
    }

    fn link(&mut self, made: Value, source: Value, step: Step) {
        if self.module.is_global(source) {
            self.mentions.push((source, Mention::Makes(made, step)));
        }
        let last_link = &mut self.states.get_mut(made).last_link;
        self.links.push(Link {
            made,
            source,
            step,
            previous: core::mem::replace(last_link, self.links.len() as u32 + 1),
        });
    }

    fn step(&self, inst: Value, source: Value) -> Step {
        match (self.module.deref(inst), self.module.op(inst)) {
            (Some(Deref::Struct { field, .. }), _) if field < LAST_BIT => Step::Member(field),
            (Some(Deref::Struct { field, .. }), _) => self
                .variable_of_block(source)
                .map_or(Step::Member(field), Step::ListedMember),
            (Some(Deref::Array { .. } | Deref::ArrayWildcard { .. }), _) => Step::Same,
            (_, Op::DerefCast | Op::Mov | Op::Phi | Op::Bcsel) => self.copy_step(inst, source),
            _ => Step::Anywhere,
        }
    }

    fn copy_step(&self, copy: Value, source: Value) -> Step {
        match self.pointee(copy) == self.pointee(source) {
            true => Step::Same,
            false => Step::Anywhere,
        }
    }

    /// The global variable that `block` is, or is plainly an element of.
    fn variable_of_block(&self, block: Value) -> Option<Value> {
        let module = self.module;
        let mut chain = module.towards_root(block).take(MOST_ARRAYS + 1);
        let root = chain.find(|&step| module.op(step) != Op::DerefArray)?;
        (module.is_global(root) && module.op(root) == Op::DerefVar).then_some(root)
    }

    fn pointee(&self, pointer: Value) -> Option<Type> {
        self.module.pointee(self.module.type_of(pointer)?)
    }

    fn has_handle(&self, ty: Option<Type>) -> bool {
        ty.is_some_and(|ty| self.layouts.get(ty).has_handle)
    }

    fn loads_descriptor(&self, load: Value) -> bool {
        let mode = || self.module.mode(self.module.operands(load).value(0)?);
        self.has_handle(self.module.type_of(load))
            && !matches!(mode(), Some(Mode::Ubo | Mode::Ssbo))
    }

    fn copies_descriptor(&self, copy: Value) -> bool {
        let source = self.module.operands(copy).value(1);
        self.has_handle(source.and_then(|source| self.pointee(source)))
    }

    /// Carries every touch back along the links. Most lead to earlier values, so a sweep from the last
    /// to the first settles nearly all. A link that the sweep has passed is done again if need be.
    fn settle(&mut self) {
        let mut waiting = Vec::new();
        for swept in (0..self.links.len()).rev() {
            let is_passed = |number: &u32| *number as usize > swept;
            waiting.extend(self.carry(self.links[swept]).filter(is_passed));
            while let Some(number) = waiting.pop() {
                let link = self.links[number as usize - 1];
                waiting.extend(Some(link.previous).filter(is_passed));
                waiting.extend(self.carry(link).filter(is_passed));
            }
        }
    }

    /// Gives the [`State::last_link`] of the link's source, if that gained anything.
    fn carry(&mut self, link: Link) -> Option<u32> {
        let touch = self.states.get(link.made).touch.before(link.step);
        let source = self.states.get_mut(link.source);
        let known = source.touch;
        source.touch |= touch;
        (source.touch != known).then_some(source.last_link)
    }

    /// Adds up a function's mentions.
    fn variables(&mut self, mentions: core::ops::Range<usize>) -> Vec<(Value, Touch)> {
        let mut variables: Vec<(Value, Touch)> = Vec::with_capacity(mentions.len().min(16));
        for &(global, mention) in &self.mentions[mentions] {
            if self.module.op(global) != Op::DerefVar {
                continue;
            }
            let touch = match mention {
                Mention::Touches(touch) => touch,
                Mention::Makes(made, step) => self.states.get(made).touch.before(step),
            };
            let place = &mut self.places[global.index()];
            match variables.get_mut(*place as usize) {
                Some((variable, known)) if *variable == global => *known |= touch,
                _ => {
                    *place = variables.len() as u32;
                    variables.push((global, touch));
                }
            }
        }
        variables
    }

    fn late_members(&self, links: &[Link]) -> Vec<(Value, u32)> {
        let member = |link: &Link| match link.step {
            Step::ListedMember(variable) if self.states.get(link.made).touch.members != 0 => {
                Some((variable, self.module.operands(link.made).literal(1)?))
            }
            _ => None,
        };
        let mut members: Vec<_> = links.iter().filter_map(member).collect();
        crate::sort::by_key(&mut members, |&member| member);
        members.dedup();
        members
    }
}

/// The parameter that takes the argument at `position`, if `inst` calls a function with a body.
fn parameter(module: &Module, inst: Value, position: usize) -> Option<Value> {
    let callee = module
        .callee(inst)
        .filter(|&callee| module.blocks(callee).next().is_some())?;
    let params = module.functions[callee.index()].params;
    params.indices().nth(position).map(Value)
}
