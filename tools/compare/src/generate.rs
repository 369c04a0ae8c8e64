//! Generates compute shaders that are large in one respect.
//!
//! Every declaration is used, so an importer cannot skip it. The modules are valid SPIR-V 1.0,
//! except that large ones exceed the specification's universal limits.

use rspirv::spirv::{
    AddressingModel, Capability, ExecutionMode, ExecutionModel, MAGIC_NUMBER, MemoryModel, Op,
    StorageClass,
};

/// Appends a few instructions, or at most about `room`, to a module.
pub type Shape = fn(&mut Writer, room: usize);

/// The most pairs that fit in the 65,535 words of one instruction.
const MOST_PHI_SOURCES: usize = 32_766;
const PRIVATE: u32 = StorageClass::Private as u32;

/// Ids that every module declares.
const MAIN: u32 = 1;
const FLOAT: u32 = 2;
const UINT: u32 = 3;
const FLOAT_POINTER: u32 = 4;
const ZERO: u32 = 5;
const HALF: u32 = 6;
const TRUE: u32 = 7;
const VALUES: u32 = 8;

/// The parts of a module, in their order.
#[derive(Clone, Copy)]
enum Section {
    Preamble,
    Names,
    Globals,
    Code,
}
use Section::*;

#[derive(Default)]
pub struct Writer {
    sections: [Vec<u32>; 4],
    instructions: usize,
    last_id: u32,
    /// The latest float, which the next instruction builds on.
    value: u32,
}

/// A module of about `size` instructions, and their exact number.
pub fn module(shape: Shape, size: usize) -> (Vec<u32>, usize) {
    let mut w = Writer::start();
    while w.instructions < size {
        let room = size - w.instructions;
        shape(&mut w, room);
    }
    w.emit(Code, Op::Return, &[]);
    w.emit(Code, Op::FunctionEnd, &[]);
    let mut words = vec![MAGIC_NUMBER, 0x0001_0000, 0, w.last_id + 1, 0];
    words.extend(w.sections.iter().flatten());
    (words, w.instructions)
}

/// Loads, arithmetic and stores, all in one block.
pub fn code(w: &mut Writer, _room: usize) {
    let element = w.result(Code, Op::AccessChain, FLOAT_POINTER, &[VALUES, ZERO]);
    let loaded = w.result(Code, Op::Load, FLOAT, &[element]);
    w.combine(Op::FMul, HALF);
    w.combine(Op::FAdd, loaded);
    w.emit(Code, Op::Store, &[element, w.value]);
}

/// Arrays of different lengths, each in a struct of its own that a variable holds.
pub fn types(w: &mut Writer, _room: usize) {
    let length = w.result(Globals, Op::Constant, UINT, &[w.last_id]);
    let array = w.declare(Op::TypeArray, &[FLOAT, length]);
    let record = w.declare(Op::TypeStruct, &[array, UINT]);
    let pointer = w.declare(Op::TypePointer, &[PRIVATE, record]);
    w.result(Globals, Op::Variable, pointer, &[PRIVATE]);
}

/// Values that each have a different name.
pub fn names(w: &mut Writer, _room: usize) {
    let value = w.combine(Op::FAdd, HALF);
    w.emit(
        Names,
        Op::Name,
        &[vec![value], string(&format!("value_{value}"))].concat(),
    );
}

/// One `if` after another.
pub fn blocks(w: &mut Writer, _room: usize) {
    let [then, merge] = [w.id(), w.id()];
    w.emit(Code, Op::SelectionMerge, &[merge, 0]);
    w.emit(Code, Op::BranchConditional, &[TRUE, then, merge]);
    w.emit(Code, Op::Label, &[then]);
    w.emit(Code, Op::Branch, &[merge]);
    w.emit(Code, Op::Label, &[merge]);
}

/// Switches as wide as fit, with a phi that takes a value from every case.
pub fn phi_sources(w: &mut Writer, room: usize) {
    let merge = w.id();
    let width = room.div_ceil(3).min(MOST_PHI_SOURCES);
    let cases: Vec<u32> = (0..width).map(|_| w.id()).collect();
    let mut switch = vec![ZERO, cases[0]];
    switch.extend(
        (1..)
            .zip(&cases[1..])
            .flat_map(|(literal, &case)| [literal, case]),
    );
    w.emit(Code, Op::SelectionMerge, &[merge, 0]);
    w.emit(Code, Op::Switch, &switch);

    let mut sources = Vec::new();
    for case in cases {
        w.emit(Code, Op::Label, &[case]);
        sources.extend([w.result(Code, Op::FAdd, FLOAT, &[w.value, HALF]), case]);
        w.emit(Code, Op::Branch, &[merge]);
    }
    w.emit(Code, Op::Label, &[merge]);
    w.value = w.result(Code, Op::Phi, FLOAT, &sources);
}

impl Writer {
    /// Writes everything up to the first label of `main`.
    fn start() -> Self {
        let mut w = Self {
            last_id: VALUES,
            value: HALF,
            ..Self::default()
        };
        let model = [AddressingModel::Logical as u32, MemoryModel::GLSL450 as u32];
        let entry_point = [vec![ExecutionModel::GLCompute as u32, MAIN], string("main")].concat();
        w.emit(Preamble, Op::Capability, &[Capability::Shader as u32]);
        w.emit(Preamble, Op::MemoryModel, &model);
        w.emit(Preamble, Op::EntryPoint, &entry_point);
        w.emit(
            Preamble,
            Op::ExecutionMode,
            &[MAIN, ExecutionMode::LocalSize as u32, 1, 1, 1],
        );

        let void = w.declare(Op::TypeVoid, &[]);
        let boolean = w.declare(Op::TypeBool, &[]);
        let signature = w.declare(Op::TypeFunction, &[void]);
        w.emit(Globals, Op::TypeFloat, &[FLOAT, 32]);
        w.emit(Globals, Op::TypeInt, &[UINT, 32, 0]);
        w.emit(Globals, Op::TypePointer, &[FLOAT_POINTER, PRIVATE, FLOAT]);
        w.emit(Globals, Op::Constant, &[UINT, ZERO, 0]);
        w.emit(Globals, Op::Constant, &[FLOAT, HALF, 0.5f32.to_bits()]);
        w.emit(Globals, Op::ConstantTrue, &[boolean, TRUE]);
        let vector = w.declare(Op::TypeVector, &[FLOAT, 4]);
        let pointer = w.declare(Op::TypePointer, &[PRIVATE, vector]);
        w.emit(Globals, Op::Variable, &[pointer, VALUES, PRIVATE]);

        let entry = w.id();
        w.emit(Code, Op::Function, &[void, MAIN, 0, signature]);
        w.emit(Code, Op::Label, &[entry]);
        w
    }

    fn id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn emit(&mut self, section: Section, op: Op, operands: &[u32]) {
        let words = &mut self.sections[section as usize];
        words.push((operands.len() as u32 + 1) << 16 | op as u32);
        words.extend(operands);
        self.instructions += 1;
    }

    fn declare(&mut self, op: Op, operands: &[u32]) -> u32 {
        let id = self.id();
        self.emit(Globals, op, &[&[id], operands].concat());
        id
    }

    fn result(&mut self, section: Section, op: Op, ty: u32, operands: &[u32]) -> u32 {
        let id = self.id();
        self.emit(section, op, &[&[ty, id], operands].concat());
        id
    }

    /// Makes `op` of the latest float and `other` the latest float.
    fn combine(&mut self, op: Op, other: u32) -> u32 {
        self.value = self.result(Code, op, FLOAT, &[self.value, other]);
        self.value
    }
}

fn string(text: &str) -> Vec<u32> {
    let mut words = vec![0; text.len() / 4 + 1];
    for (at, byte) in text.bytes().enumerate() {
        words[at / 4] |= u32::from(byte) << (at % 4 * 8);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rspirv_reads_as_many_instructions_as_were_asked_for() {
        for shape in [code, types, names, blocks, phi_sources] {
            let (words, instructions) = module(shape, 100_000);
            let parsed = rspirv::dr::load_words(words).unwrap();
            assert_eq!(parsed.all_inst_iter().count(), instructions);
            assert!((100_000..100_010).contains(&instructions));
        }
    }
}
