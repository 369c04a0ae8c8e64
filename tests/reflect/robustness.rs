//! Damaged and extreme modules, written word by word.

use crate::spirv_files;
use nirpack::reflect::{Reflection, TypeShape, reflect};
use nirpack::{ErrorKind, Result};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const NAME: u32 = 5;
const MEMBER_NAME: u32 = 6;
const ENTRY_POINT: u32 = 15;
const TYPE_ARRAY: u32 = 28;
const TYPE_STRUCT: u32 = 30;
const TYPE_POINTER: u32 = 32;
const FUNCTION: u32 = 54;
const FUNCTION_END: u32 = 56;
const CALL: u32 = 57;
const VARIABLE: u32 = 59;
const LOAD: u32 = 61;
const LABEL: u32 = 248;
const RETURN: u32 = 253;
const UNIFORM: u32 = 2;

/// A compute shader under construction.
pub struct Words {
    head: Vec<u32>,
    body: Vec<u32>,
    bound: u32,
}

const VOID: u32 = 1;
const SIGNATURE: u32 = 2;
const UINT: u32 = 3;
const TWO: u32 = 4;

fn push(words: &mut Vec<u32>, opcode: u32, operands: &[u32]) {
    words.push((operands.len() as u32 + 1) << 16 | opcode);
    words.extend(operands);
}

fn string(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(text.len() / 4 * 4 + 4, 0);
    to_words(&bytes)
}

fn to_words(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_le_bytes(word))
        .collect()
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

impl Words {
    fn new() -> Self {
        let (mut head, mut body) = (Vec::new(), Vec::new());
        push(&mut head, 17, &[1]); // OpCapability Shader
        push(&mut head, 14, &[0, 1]); // OpMemoryModel Logical GLSL450
        push(&mut body, 19, &[VOID]); // OpTypeVoid
        push(&mut body, 33, &[SIGNATURE, VOID]); // OpTypeFunction
        push(&mut body, 21, &[UINT, 32, 0]); // OpTypeInt
        push(&mut body, 43, &[UINT, TWO, 2]); // OpConstant
        Self {
            head,
            body,
            bound: TWO + 1,
        }
    }

    /// Adds an instruction whose result stands between these operands.
    fn define(&mut self, opcode: u32, before: &[u32], after: &[u32]) -> u32 {
        push(
            &mut self.body,
            opcode,
            &[before, &[self.bound], after].concat(),
        );
        self.bound += 1;
        self.bound - 1
    }

    fn uniform_buffers(&mut self, block: u32, count: usize) -> Vec<u32> {
        let pointer = self.define(TYPE_POINTER, &[], &[UNIFORM, block]);
        (0..count)
            .map(|_| self.define(VARIABLE, &[pointer], &[UNIFORM]))
            .collect()
    }

    fn function(&mut self, block: u32, loaded: &[u32], callee: Option<u32>) -> u32 {
        let function = self.define(FUNCTION, &[VOID], &[0, SIGNATURE]);
        self.define(LABEL, &[], &[]);
        for &variable in loaded {
            self.define(LOAD, &[block], &[variable]);
        }
        if let Some(callee) = callee {
            self.define(CALL, &[VOID], &[callee]);
        }
        push(&mut self.body, RETURN, &[]);
        push(&mut self.body, FUNCTION_END, &[]);
        function
    }

    fn entry_point(&mut self, function: u32, name: &str) {
        push(
            &mut self.head,
            ENTRY_POINT,
            &[vec![5, function], string(name)].concat(),
        );
    }

    /// Ends with one entry point that loads one buffer of type `block`.
    fn with_buffer(mut self, block: u32, name: &str) -> Self {
        let buffers = self.uniform_buffers(block, 1);
        let function = self.function(block, &buffers, None);
        self.entry_point(function, name);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        to_bytes(
            &[
                &[0x0723_0203, 0x1_0000, 0, self.bound, 0],
                &self.head[..],
                &self.body,
            ]
            .concat(),
        )
    }

    fn reflect(&self) -> Result<Reflection> {
        let module = nirpack::spirv::import(&self.bytes()).unwrap();
        let thread = std::thread::Builder::new().stack_size(256 << 10);
        thread
            .spawn(move || reflect(&module))
            .unwrap()
            .join()
            .unwrap()
    }
}

/// Arrays that nest as deep as types may.
pub fn deep_arrays() -> Words {
    let mut words = Words::new();
    let deepest = (0..1022).fold(UINT, |inner, _| {
        words.define(TYPE_ARRAY, &[], &[inner, TWO])
    });
    words.with_buffer(deepest, "main")
}

/// A block whose many members are of one struct, with `name` on that struct and the entry point.
pub fn shared_struct(name: &str, members: usize) -> Words {
    let mut words = Words::new();
    let inner = words.define(TYPE_STRUCT, &[], &[UINT]);
    let block = words.define(TYPE_STRUCT, &[], &vec![inner; members]);
    let mut words = words.with_buffer(block, name);
    push(&mut words.head, NAME, &[vec![inner], string(name)].concat());
    push(
        &mut words.head,
        MEMBER_NAME,
        &[vec![inner, 0], string(name)].concat(),
    );
    words
}

fn shared_bindings(entry_points: usize, bindings: usize, name: &str) -> Words {
    let mut words = Words::new();
    let buffers = words.uniform_buffers(UINT, bindings);
    let function = words.function(UINT, &buffers, None);
    (0..entry_points).for_each(|index| words.entry_point(function, &index.to_string()));
    push(
        &mut words.head,
        NAME,
        &[vec![buffers[0]], string(name)].concat(),
    );
    words
}

#[test]
fn deep_types_and_long_call_chains_need_no_stack() {
    let reflection = deep_arrays().reflect().unwrap();
    assert_eq!(reflection.types.len(), 1023);
    assert_eq!(
        reflection.entry_points[0].bindings[0].count.unwrap().value,
        None,
        "2 to the 1,022 overflows"
    );

    let mut words = Words::new();
    let buffers = words.uniform_buffers(UINT, 1);
    let leaf = words.function(UINT, &buffers, None);
    let root = (0..20_000).fold(leaf, |callee, _| words.function(UINT, &[], Some(callee)));
    words.entry_point(root, "main");
    assert!(
        words.reflect().unwrap().entry_points[0].bindings[0]
            .used_access
            .reads
    );
}

#[test]
fn a_description_out_of_proportion_is_refused() {
    for (entry_points, bindings, name_bytes) in [(10_000, 10_000, 1), (10_000, 1, 100_000)] {
        let error = shared_bindings(entry_points, bindings, &"n".repeat(name_bytes))
            .reflect()
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
}

#[test]
fn a_large_description_in_proportion_is_given() {
    for (entry_points, bindings) in [(200, 200), (1, 20_000), (20_000, 1)] {
        let reflection = shared_bindings(entry_points, bindings, "first")
            .reflect()
            .unwrap();
        assert_eq!(
            reflection
                .entry_points
                .iter()
                .map(|entry| entry.bindings.len())
                .sum::<usize>(),
            entry_points * bindings
        );
    }
    assert_eq!(
        shared_struct(&"n".repeat(100_000), 10_000)
            .reflect()
            .unwrap()
            .types
            .len(),
        3
    );
}

/// Each type comes after its parts, and every pointee is listed.
fn check_order(reflection: &Reflection) {
    for (index, info) in reflection.types.iter().enumerate() {
        match &info.shape {
            TypeShape::Struct { members, .. } => {
                assert!(members.iter().all(|member| member.ty < index))
            }
            TypeShape::Array { element: part, .. }
            | TypeShape::Vector {
                component: part, ..
            }
            | TypeShape::Matrix { column: part, .. }
            | TypeShape::SampledImage { image: part, .. } => assert!(*part < index),
            TypeShape::Pointer {
                pointee: Some(pointee),
                ..
            } => assert!(*pointee < reflection.types.len()),
            _ => {}
        }
    }
}

#[test]
fn ill_typed_modules_reflect() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut reflected = 0;
    for file in spirv_files() {
        let original = to_words(&std::fs::read(file).unwrap());
        for _ in 0..100 {
            let mut words = original.clone();
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(5..words.len());
                let choices = [
                    0,
                    u32::MAX,
                    random.random_range(0..original[3]),
                    words[at].wrapping_sub(1),
                ];
                // Large words are mostly opcodes and text, and changing those only ends the import.
                if words[at] < 1 << 16 {
                    words[at] = choices[random.random_range(0..choices.len())];
                }
            }
            if let Ok(module) = nirpack::spirv::import(&to_bytes(&words)) {
                check_order(&reflect(&module).unwrap());
                reflected += usize::from(words != original);
            }
        }
    }
    assert!(
        reflected > 500,
        "only {reflected} changed modules were imported"
    );
}
