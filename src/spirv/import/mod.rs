//! SPIR-V to IR, in one pass over the instructions and one over the annotations.
//!
//! Nodes are appended as they come. An id that is not defined yet leaves a fixup. Compaction then
//! merges twins, orders the declarations and checks the structure. The usual instructions are checked as
//! they are read, so that compaction can take them as [`TidyCode`], in whole runs.

mod annotations;
mod chain;
mod code;
mod extended;
mod ids;
mod module_level;
#[cfg_attr(not(feature = "reflect"), allow(dead_code))]
mod numbers;
mod operands;
mod usual;

#[cfg(feature = "reflect")]
pub(crate) use numbers::Number;
pub(crate) use numbers::NumberWord;

use crate::error::{Result, bail, error};
use crate::ir::check;
use crate::ir::compact::TidyCode;
use crate::ir::grammar::{self, CORE_BASE, spv};
use crate::ir::location::{NOWHERE, PlaceId};
use crate::ir::op::TABLE_CODES;
use crate::ir::{
    Block, Capability, Flags, Function, Mapping, Module, Node, Op, Ref, Str, Tag, Type, Value,
};
use alloc::vec::Vec;
use hashbrown::HashMap;
use ids::Ids;
use nirpack_words::internal::framing::{self, Ending, Instruction};

/// One instruction.
#[derive(Clone, Copy)]
struct Inst<'a> {
    /// Its code in the grammar.
    code: u16,
    /// Its words but the first.
    words: &'a [u32],
    /// Its position in bytes.
    offset: usize,
}

impl<'a> Inst<'a> {
    /// Its first `N` words, and the others.
    #[inline(always)]
    fn split<const N: usize>(self) -> Result<([u32; N], &'a [u32])> {
        match self.words.split_first_chunk() {
            Some((first, rest)) => Ok((*first, rest)),
            None => bail!(Malformed, "{} operands are too few", self.words.len()),
        }
    }

    #[inline]
    fn exactly<const N: usize>(self) -> Result<[u32; N]> {
        self.words
            .try_into()
            .map_err(|_| error!(Malformed, "{} operands in place of {N}", self.words.len()))
    }

    fn blame(self, error: crate::Error) -> crate::Error {
        blame(error, Some(self.code), self.offset)
    }
}

/// Says where an error arose.
#[cold]
fn blame(error: crate::Error, code: Option<u16>, offset: usize) -> crate::Error {
    match code.and_then(grammar::find_row) {
        Some(row) => error.within(row.opname()).at(offset),
        None => error.at(offset),
    }
}

/// An operand whose id was not defined yet.
struct Fixup {
    position: u32,
    id: u32,
    offset: u32,
    may_be_string: bool,
    /// A bit for each tag with which its instruction is still tidy.
    tidy_tags: u8,
}

/// A debug instruction that the module does not hold yet.
struct Leading {
    node: Node,
    id: u32,
    place: PlaceId,
}

#[derive(Default)]
struct Importer<'a> {
    words: &'a [u32],
    module: Module,
    ids: Ids,
    fixups: Vec<Fixup>,
    /// The values that were read by a general path, from the first function on.
    exceptions: Vec<Value>,
    /// Whether the code is not tidy even without those.
    is_untidy: bool,
    /// Names and decorations, which wait until their targets exist.
    annotations: Vec<Inst<'a>>,
    /// The text of each `OpString`.
    strings: Vec<Str>,
    /// The offset of the instruction being read.
    offset: usize,
    function: Option<Function>,
    /// The block that has not met its jump yet.
    block: Option<Block>,
    /// The debug instructions before the function's first label, which wait for its parameters.
    leading: Vec<Leading>,
    /// The version of the set of debug instructions that have ops, once one was read.
    debug_info_version: Option<u32>,
    lacks_glsl: Option<bool>,
    place: PlaceId,
    /// Forward pointers that are not defined yet.
    promised: HashMap<u32, Type>,
    /// By mode and pointee: the types made for the inner steps of access chains.
    pointers: HashMap<(Ref, Type), Type>,
    /// The instruction that a `...ContinuedINTEL` would extend.
    continuable: Option<Ref>,
    /// Whether global instructions now have to stay after the functions.
    is_trailing: bool,
    has_pointer_bitcast: bool,
    /// `None` unless the caller asked for them.
    number_words: Option<Vec<NumberWord>>,
}

/// The op table's op for each code of the core grammar and of GLSL.std.450 that has one.
struct Modelled {
    core: [u16; 5400],
    glsl: [u16; 128],
}

static MODELLED: Modelled = {
    let mut tables = Modelled {
        core: [0; _],
        glsl: [0; _],
    };
    // Downwards, so that of two ops for one instruction the first wins.
    let mut code = TABLE_CODES as u16;
    while code > 0 {
        code -= 1;
        let spirv = Op::from_code(code).info().spirv;
        if spirv >= CORE_BASE {
            tables.core[(spirv - CORE_BASE) as usize] = code + 1;
        } else if spirv >= grammar::SET_BASE {
            tables.glsl[(spirv - grammar::SET_BASE) as usize] = code + 1;
        }
    }
    tables
};

/// The op table's op for a code of the grammar, or else the long tail's.
#[inline]
fn op_of(code: u16) -> Op {
    let entry = match code.checked_sub(CORE_BASE) {
        Some(opcode) => MODELLED.core.get(usize::from(opcode)),
        None => MODELLED.glsl.get(usize::from(code - grammar::SET_BASE)),
    };
    Op::from_code(entry.and_then(|entry| entry.checked_sub(1)).unwrap_or(code))
}

/// `words` are at least a header.
pub(crate) fn import(words: &[u32]) -> Result<Module> {
    read_all(words, None)?.finish(4 * words.len(), &mut |_| {})
}

/// As [`import`] and then [`Module::strip_with`], but most modules are compacted only once.
#[cfg(feature = "spirv")]
pub(crate) fn import_stripped(words: &[u32], strip: crate::ir::Strip) -> Result<Module> {
    let (mut importer, end) = (read_all(words, None)?, 4 * words.len());
    importer.resolve(end)?;
    let may_skip_compaction = strip == crate::ir::Strip::All
        && !importer.has_pointer_bitcast
        && importer.module.has_only_plain_debug_information();
    let mut module = if !may_skip_compaction {
        importer.compact(end, &mut |_| {})?
    } else if let Some(stripped) =
        core::mem::take(&mut importer.module).stripped_at_once(importer.tidy_code())
        && !stripped.types.is_empty()
    {
        return Ok(stripped);
    } else {
        import(words)?
    };
    module.strip_with(strip)?;
    Ok(module)
}

/// Also gives what each id became, if that is still in the module.
#[cfg(feature = "text")]
pub(crate) fn import_with_ids(bytes: &[u8]) -> Result<(Module, Vec<(Ref, u32)>)> {
    let words = framing::to_words(bytes)?;
    let (mut importer, mut mappings) = (read_all(&words, None)?, Vec::new());
    let module = importer.finish(bytes.len(), &mut |mapping| mappings.push(mapping))?;
    let kept = importer.ids.handles().filter_map(|(id, first)| {
        let last = mappings
            .iter()
            .fold(first, |word, mapping| mapping.get(word));
        (last != Ref::NONE).then_some((last, id))
    });
    Ok((module, kept.collect()))
}

/// Also gives the words that state numbers. A target that is no longer in the module is [`Ref::NONE`].
#[cfg(feature = "reflect")]
pub(crate) fn import_with_number_words(words: &[u32]) -> Result<(Module, Vec<NumberWord>)> {
    let (mut importer, mut mappings) = (read_all(words, Some(Vec::new()))?, Vec::new());
    let module = importer.finish(4 * words.len(), &mut |mapping| mappings.push(mapping))?;
    let mut stated = importer.number_words.unwrap_or_default();
    for mapping in &mappings {
        for word in &mut stated {
            word.target.entity = mapping.get(word.target.entity);
        }
    }
    Ok((module, stated))
}

#[inline(never)]
fn read_all(words: &[u32], number_words: Option<Vec<NumberWord>>) -> Result<Importer<'_>> {
    let [_, major, minor, _] = words[1].to_be_bytes();
    let mut importer = Importer::new(words, number_words);
    importer
        .module
        .set_version(major, minor)
        .map_err(|error| error.at(4))?;
    importer.read_instructions()?;
    Ok(importer)
}

fn unknown_opcode(opcode: u32) -> crate::Error {
    error!(
        Unsupported,
        "unknown opcode {opcode}: its ids cannot be told from its literals"
    )
}

impl<'a> Importer<'a> {
    /// Sizes the arenas by the usual shares of a module's words.
    #[inline]
    fn new(words: &'a [u32], number_words: Option<Vec<NumberWord>>) -> Self {
        let count = words.len();
        Self {
            words,
            module: Module {
                directives: Vec::with_capacity(12),
                types: Vec::with_capacity(24 + count / 96),
                values: Vec::with_capacity(count / 4),
                functions: Vec::with_capacity(2 + count / 256),
                blocks: Vec::with_capacity(4 + count / 32),
                operands: Vec::with_capacity(count / 2),
                wide_literals: Vec::with_capacity(16 + count / 128),
                strings: Vec::with_capacity(32 + count / 32),
                text: Vec::with_capacity(256 + count / 4),
                ..Module::new()
            },
            ids: Ids::new(words[3], count),
            fixups: Vec::with_capacity(16 + count / 24),
            annotations: Vec::with_capacity(32 + count / 32),
            number_words,
            ..Self::default()
        }
    }

    #[inline(never)]
    fn read_instructions(&mut self) -> Result<()> {
        let mut instructions = framing::instructions(self.words);
        for instruction in &mut instructions {
            self.offset = instruction.offset();
            self.read(instruction).map_err(|error| self.blame(error))?;
        }
        instructions.finish()
    }

    /// Says that an error arose in the instruction being read.
    #[cold]
    fn blame(&self, error: crate::Error) -> crate::Error {
        let code = CORE_BASE.checked_add(self.words[self.offset / 4] as u16);
        blame(error, code, self.offset)
    }

    /// Each arm leaves tidy code, or else [makes an exception](Self::make_exception).
    #[inline(always)]
    fn read(&mut self, instruction: Instruction<'a>) -> Result<()> {
        let (code, words) = (instruction.code(), instruction.operands());
        if self.read_usual(instruction.opcode(), words)? {
            return Ok(());
        }
        let offset = self.offset;
        // Most instructions never need it in memory.
        let inst = || Inst {
            code,
            words,
            offset,
        };
        match code {
            spv::Name
            | spv::MemberName
            | spv::Decorate
            | spv::MemberDecorate
            | spv::GroupDecorate
            | spv::GroupMemberDecorate
            | spv::DecorateId
            | spv::MemberDecorateIdEXT
            | spv::DecorateString
            | spv::MemberDecorateString => {
                self.annotations.push(inst());
                Ok(())
            }
            spv::Line => self.read_line(inst()),
            spv::NoLine => {
                self.place = NOWHERE;
                Ok(())
            }
            spv::Function => self.begin_function(inst()),
            spv::FunctionParameter => self.read_param(inst()),
            spv::FunctionEnd => self.end_function(),
            spv::Label => self.begin_block(inst()),
            spv::Constant if self.module.functions.is_empty() && self.read_number(inst())? => {
                Ok(())
            }
            spv::Variable if self.read_plain_local(inst())? => Ok(()),
            spv::ExtInst if self.read_modelled_glsl(inst())? => Ok(()),
            spv::AccessChain
            | spv::InBoundsAccessChain
            | spv::PtrAccessChain
            | spv::InBoundsPtrAccessChain
                if self.function.is_some() && self.read_access_chain(inst())? =>
            {
                Ok(())
            }
            spv::Bitcast | spv::ConvertUToPtr | spv::PtrCastToGeneric | spv::GenericCastToPtr
                if self.function.is_some() && self.read_cast(inst())? =>
            {
                Ok(())
            }
            _ => self.read_other(inst()),
        }
    }

    /// Lists the next value as one that is not tidy. Even an instruction that makes no value may put its
    /// operands between that value's and the last one's.
    #[inline]
    fn make_exception(&mut self) {
        let next = Value(self.module.values.len() as u32);
        if !self.module.functions.is_empty() && self.exceptions.last() != Some(&next) {
            self.exceptions.push(next);
        }
    }

    #[inline(always)]
    fn read_other(&mut self, inst: Inst<'a>) -> Result<()> {
        self.make_exception();
        match inst.code {
            spv::ConstantComposite => self.read_constant(inst),
            spv::ConstantStringAMDX | spv::SpecConstantStringAMDX if self.function.is_none() => {
                self.read_constant_string(inst)
            }
            spv::TypeVoid..=spv::TypeStruct | spv::TypeFunction => self.read_type(inst),
            spv::TypePointer | spv::TypeUntypedPointerKHR => self.read_pointer(inst),
            spv::Variable | spv::UntypedVariableKHR => self.read_variable(inst),
            spv::ExtInst | spv::ExtInstWithForwardRefsKHR => self.read_extended(inst),
            // Every opcode up to here is module-level but `OpNop`; one out of place is hoisted.
            spv::Undef..=spv::SpecConstantOp
            | spv::DecorationGroup
            | spv::ModuleProcessed
            | spv::ExecutionModeId => self.read_module_level(inst),
            // Its code has wrapped around.
            code if code < CORE_BASE => Err(unknown_opcode(code.wrapping_sub(CORE_BASE).into())),
            _ if self.function.is_some() => self.read_code(inst),
            _ => self.read_module_level(inst),
        }
    }

    fn tidy_code(&self) -> Option<TidyCode<'_>> {
        let exceptions = &self.exceptions;
        (!self.is_untidy).then_some(TidyCode { exceptions })
    }

    /// `renumbered` hears of each compaction.
    fn finish(&mut self, end: usize, renumbered: &mut dyn FnMut(Mapping)) -> Result<Module> {
        self.resolve(end)?;
        self.compact(end, renumbered)
    }

    fn check_ending(&self, end: usize, has_type_or_is_library: bool) -> Result<()> {
        let ending = Ending {
            is_in_function: self.function.is_some(),
            has_memory_model: self.module.memory_model().is_some(),
            has_type_or_is_library,
        };
        ending.check(end)
    }

    /// Reads what had to wait until all ids were defined.
    fn resolve(&mut self, end: usize) -> Result<()> {
        // Whether it has a type is known once the unused ones are gone.
        self.check_ending(end, true)?;
        if let Some(id) = self.promised.keys().min() {
            return Err(error!(Malformed, "forward pointer %{id} is never defined").at(end));
        }
        self.read_annotations()?;
        for Fixup {
            position,
            id,
            offset,
            may_be_string,
            tidy_tags,
        } in core::mem::take(&mut self.fixups)
        {
            let word = match self.ids.handle(id) {
                // glslang's debug information has id 0 where it lacks a type. It exports as it came.
                Err(_) if id == 0 => Ref::new(Tag::Literal, 0),
                Ok(word) if word.is(Tag::Str) && !may_be_string => {
                    return Err(operands::names_a_string().at(offset as usize));
                }
                found => found.map_err(|error| error.at(offset as usize))?,
            };
            self.module.operands[position as usize] = word;
            self.is_untidy |= tidy_tags >> word.tag_index() & 1 == 0;
        }
        self.keep_loose_strings();
        self.add_generator();
        check::repeated_strings(&self.module)
    }

    fn compact(&self, end: usize, renumbered: &mut dyn FnMut(Mapping)) -> Result<Module> {
        let compacted = self.module.compacted_with(self.tidy_code());
        let (mut module, mapping) = compacted.map_err(crate::error::blame_input)?;
        renumbered(mapping);
        let has_type_or_is_library = !module.types.is_empty()
            || module
                .capabilities()
                .any(|found| found == Capability::Linkage);
        self.check_ending(end, has_type_or_is_library)?;
        if self.has_pointer_bitcast && restore_idle_bitcasts(&mut module) {
            renumbered(module.compact()?);
        }
        Ok(module)
    }
}

/// A bitcast between twin pointer types, now merged, would export as an access chain if it stayed
/// a cast deref. Gives whether there was one.
fn restore_idle_bitcasts(module: &mut Module) -> bool {
    let mut found = false;
    for index in 0..module.values.len() {
        let node = module.values[index];
        let is_cast = node.op == Op::DerefCast && !node.flags.has(Flags::JOINED);
        if is_cast && module.values[module.words(&node)[0].index()].ty == node.ty {
            let node = module.value_mut(Value(index as u32));
            (node.op, node.operands.len) = (Op::Bitcast, 1);
            found = true;
        }
    }
    found
}
