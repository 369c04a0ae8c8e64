//! What each function's code does to the global variables that it names.
//!
//! A *reference* is a value that leads to memory: a pointer, or a descriptor such as an image. What
//! is done through one flows back to the references that it was made from, and from a parameter to
//! its arguments. Each value only gains bits of a fixed set, so that takes linear time, recursion
//! or not.
//!
//! Most pointers are *plain*: their mode is one in which no resource lives. They are passed over, unless
//! the module turns out to make one from a reference that is followed.
//!
//! The same walk of the code finds the instructions that [`Reach`] needs.
//!
//! Invariant: an access that can happen is never missed. A reference that is stored, returned or
//! given to an op not known here has *escaped*, and counts as whatever its declaration allows.

use crate::analysis::Reach;
use crate::analysis::effects::{ATOMIC, ESCAPES, Effects, STRAYS};
use crate::analysis::layout::Footprints;
use crate::ir::{Flags, Function, Mode, Module, Op, Ref, Span, Tag, Type, Value};
use alloc::vec::Vec;
use core::ops::{BitOrAssign, Range};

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

/// What each function does, with its calls' effects on their arguments.
#[derive(Default)]
pub(super) struct Summaries {
    /// By function: where its items end in the two lists.
    ends: Vec<[usize; 2]>,
    variables: Vec<(Value, Touch)>,
    late_members: Vec<(Value, u32)>,
}

impl Summaries {
    fn items(&self, function: Function, list: usize) -> Range<usize> {
        let before = function.index().checked_sub(1);
        before.map_or(0, |before| self.ends[before][list])..self.ends[function.index()][list]
    }

    /// Each variable that `function` names, once. What it does to one that is no resource may be missing.
    pub(super) fn variables(&self, function: Function) -> &[(Value, Touch)] {
        &self.variables[self.items(function, 0)]
    }

    /// The touched members that have no bit of their own, each once, with their variables.
    pub(super) fn late_members(&self, function: Function) -> &[(Value, u32)] {
        &self.late_members[self.items(function, 1)]
    }
}

/// The summaries of `module`, which is compact, and the ways that lead to variables.
pub(super) fn summaries<'a>(module: &'a Module, layouts: &Footprints) -> (Summaries, Reach<'a>) {
    let mut flow = Flow::read(module, layouts, FOLLOWED);
    if flow.makes_plain {
        flow = Flow::read(module, layouts, FOLLOWED | PLAIN);
    }
    flow.settle();
    let summaries = flow.summaries();
    let reach = Reach::of_code(module, flow.namers.into_iter());
    match is_searched_often(module) {
        true => (summaries, reach.only_variables()),
        false => (summaries, reach),
    }
}

/// Whether it pays to forget the ways that lead to no variable. That needs those that do.
fn is_searched_often(module: &Module) -> bool {
    module.directives(Op::EntryPoint).nth(1).is_some()
}

/// Marks a reference that may lead to a resource.
const FOLLOWED: u8 = 1;
/// Marks any other reference.
const PLAIN: u8 = 2;
/// Marks a global variable.
const VARIABLE: u8 = 4;
/// Marks a function, or a module-level value that may name a variable.
const LEADS_ON: u8 = 8;

/// The marks of each value, and then an empty one.
fn marks(module: &Module, layouts: &Footprints) -> Vec<u8> {
    let mark = |ty: Type| match module.pointer_mode(ty) {
        Some(Mode::Function | Mode::Private | Mode::Shared | Mode::ShaderIn | Mode::ShaderOut) => {
            PLAIN
        }
        _ if module.types[ty.index()].op == Op::TypePointer => FOLLOWED,
        _ => u8::from(layouts.get(ty).has_handle) * FOLLOWED,
    };
    // A value with no type has all bits set in its index, and so finds the last, which is empty.
    let mask = (module.types.len() + 1).next_power_of_two() - 1;
    let mut of_types = Vec::with_capacity(mask + 1);
    of_types.extend(module.types().map(mark));
    of_types.resize(mask + 1, 0);
    let of_types = &of_types[..=mask];
    let mut marks = Vec::with_capacity(module.values.len() + 1);
    marks.extend((module.values.iter()).map(|node| of_types[node.ty.index() & mask]));
    marks.push(0);
    for (index, node) in module.values[..module.global_count()].iter().enumerate() {
        // A declaration comes after its parts.
        let is_way = |&part: &Ref| marks_of(&marks, part) & (VARIABLE | LEADS_ON) != 0;
        let leads_on = node.flags.has(Flags::ORDERED)
            || node.op != Op::Const && module.words(node).iter().any(is_way);
        marks[index] |=
            u8::from(leads_on) * LEADS_ON + u8::from(node.op == Op::DerefVar) * VARIABLE;
    }
    marks
}

#[inline(always)]
fn marks_of(marks: &[u8], word: Ref) -> u8 {
    match marks.get(word.0 as usize) {
        Some(&marks) => marks,
        None => u8::from(word.is(Tag::Function)) * LEADS_ON,
    }
}

/// The instructions that may have an operand with one of the `wanted` marks. It takes no branch on an
/// instruction, since the processor could not guess those.
#[inline(never)]
fn marked_code(module: &Module, marks: &[u8], wanted: u8) -> Vec<Value> {
    let (words, last) = (&module.operands, marks.len().saturating_sub(1));
    let mut of_operands = Vec::with_capacity(words.len() + 8);
    let marks = &marks[..=last];
    of_operands.extend(words.iter().map(|word| marks[last.min(word.0 as usize)]));
    for (marks, word) in of_operands.iter_mut().zip(words) {
        *marks = *marks & wanted | u8::from(word.is(Tag::Function));
    }
    of_operands.extend_from_slice(&[0; 8]);
    let code = &module.values[module.global_count()..];
    let (mut found, mut count) = (alloc::vec![Value(0); code.len()], 0);
    for (index, node) in (module.global_count() as u32..).zip(code) {
        let Span { start, len } = node.operands;
        // One marked byte after the seventh stands for all later operands.
        let window =
            bytemuck::pod_read_unaligned::<u64>(&of_operands[start as usize..][..8]).to_le();
        let own = (window | 1 << 56).trailing_zeros() / 8 < len;
        found[count] = Value(index);
        count += usize::from(own);
    }
    found.truncate(count);
    found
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
    /// See [`marks`]. Only what names a marked value needs a closer look.
    marks: Vec<u8>,
    /// The marks of the references that are followed.
    followed: u8,
    /// Whether a plain pointer is made from one of those.
    makes_plain: bool,
    /// The marks of the values that [`Reach`] needs the ways to.
    reached: u8,
    /// In each function, the first instruction to name each of those, and all that name functions.
    namers: Vec<(Function, Value)>,
    links: Vec<Link>,
    /// In the order of the code. They keep apart what each function does to a variable.
    mentions: Vec<(Value, Mention)>,
    /// By function: where its mentions and its links end.
    ends: Vec<[usize; 2]>,
}

impl<'a> Flow<'a> {
    #[inline(never)]
    fn read(module: &'a Module, layouts: &'a Footprints, followed: u8) -> Self {
        let marks = marks(module, layouts);
        let code = marked_code(module, &marks, followed | VARIABLE | LEADS_ON);
        let mut flow = Self {
            module,
            layouts,
            states: States::new(module.values.len(), 1 + code.len()),
            marks,
            followed,
            makes_plain: false,
            reached: LEADS_ON + u8::from(is_searched_often(module)) * VARIABLE,
            namers: Vec::with_capacity(code.len()),
            links: Vec::with_capacity(code.len()),
            mentions: Vec::with_capacity(code.len()),
            ends: Vec::with_capacity(module.functions.len()),
        };
        let mut last_namers = alloc::vec![None; module.global_count()];
        let mut code = code.iter().copied().peekable();
        for function in module.functions() {
            let next = module.functions.get(function.index() + 1);
            let end = next.map_or(u32::MAX, |next| next.params.start);
            while let Some(inst) = code.next_if(|inst| inst.0 < end) {
                flow.read_inst(function, inst, &mut last_namers);
            }
            flow.ends.push([flow.mentions.len(), flow.links.len()]);
        }
        flow
    }

    fn is_followed(&self, value: Value) -> bool {
        self.marks[value.index()] & self.followed != 0
    }

    /// `last_namers` has, by module-level value, the last function that named it.
    fn read_inst(&mut self, function: Function, inst: Value, last_namers: &mut [Option<Function>]) {
        let node = &self.module.values[inst.index()];
        if node.op.is_non_semantic() {
            // Whether it names anything is for `Reach` to say.
            return self.namers.push((function, inst));
        }
        let (mut position, mut is_namer) = (0, false);
        for &word in self.module.words(node) {
            let marks = marks_of(&self.marks, word);
            let Some(source) = word.to::<Value>() else {
                is_namer |= marks != 0;
                continue;
            };
            if marks & (VARIABLE | LEADS_ON) != 0
                && last_namers[source.index()].replace(function) != Some(function)
            {
                is_namer |= marks & self.reached != 0;
                if marks & PLAIN != 0 {
                    self.touch(source, Touch::default());
                }
            }
            if marks & self.followed != 0 {
                self.read_source(inst, position, source);
            }
            position += 1;
        }
        if is_namer {
            self.namers.push((function, inst));
        }
    }

    /// `source` is a reference, at `position` among the sources of `inst`.
    fn read_source(&mut self, inst: Value, position: usize, source: Value) {
        let (module, op) = (self.module, self.module.op(inst));
        let param = parameter(module, inst, position);
        self.makes_plain |= self.marks[param.unwrap_or(inst).index()] & PLAIN != 0;
        if let Some(param) = param {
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
        match (self.module.op(inst), self.module.operands(inst).literal(1)) {
            (Op::DerefStruct, Some(field)) if field < LAST_BIT => Step::Member(field),
            (Op::DerefStruct, Some(field)) => self
                .variable_of_block(source)
                .map_or(Step::Member(field), Step::ListedMember),
            (Op::DerefArray | Op::DerefArrayWildcard, _) => Step::Same,
            (Op::DerefCast | Op::Mov | Op::Phi | Op::Bcsel, _) => self.copy_step(inst, source),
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
            if let Some(number) = self.carry(self.links[swept]).filter(is_passed) {
                waiting.push(number);
            }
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

    fn summaries(&self) -> Summaries {
        let mut summaries = Summaries {
            ends: Vec::with_capacity(self.ends.len()),
            variables: Vec::with_capacity(self.mentions.len()),
            late_members: Vec::new(),
        };
        let (mut places, mut start) = (alloc::vec![0; self.module.global_count()], [0; 2]);
        for &end in &self.ends {
            self.add_up(start[0]..end[0], &mut places, &mut summaries.variables);
            (summaries.late_members).extend(self.late_members(&self.links[start[1]..end[1]]));
            (summaries.ends).push([summaries.variables.len(), summaries.late_members.len()]);
            start = end;
        }
        summaries
    }

    /// Adds up a function's mentions. `places` has, by module-level value, where `variables` last ended in it.
    fn add_up(
        &self,
        mentions: Range<usize>,
        places: &mut [usize],
        variables: &mut Vec<(Value, Touch)>,
    ) {
        let first = variables.len();
        for &(global, mention) in &self.mentions[mentions] {
            if self.module.op(global) != Op::DerefVar {
                continue;
            }
            let place = &mut places[global.index()];
            if *place <= first {
                variables.push((global, Touch::default()));
                *place = variables.len();
            }
            variables[*place - 1].1 |= match mention {
                Mention::Touches(touch) => touch,
                Mention::Makes(made, step) => self.states.get(made).touch.before(step),
            };
        }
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
