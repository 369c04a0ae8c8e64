//! Round trips of modules that no public call makes: any op in any place that admits it, with any
//! operands, flags and annotations.

use super::{enumerant, parse, print};
use crate::ir::check::{self, Place};
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::grammar::{ENUMS, ROWS};
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot;
use crate::ir::sparse::Key;
use crate::ir::*;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

const LITERALS: [u32; 14] = [
    0,
    0,
    1,
    1,
    2,
    3,
    4,
    8,
    16,
    32,
    64,
    0x7fc0_0001,
    0x8000_0000,
    u32::MAX,
];
const NAMES: [&[u8]; 12] = [
    b"",
    b"x",
    b"x",
    b"x#2",
    b"5",
    b"b1",
    b"a.b(c",
    b"\xff\"\\\n\0",
    "\u{202e}é".as_bytes(),
    b"//",
    b"bits",
    &[b'n'; 300],
];

struct Maker {
    /// The state of a linear congruential generator, which is quick even in a debug build.
    state: u64,
    module: Module,
    /// What the next node may name.
    visible: Vec<Operand>,
}

impl Maker {
    fn word(&mut self) -> u32 {
        self.state = self
            .state
            .wrapping_mul(0x5851_f42d_4c95_7f2d)
            .wrapping_add(1);
        (self.state >> 32) as u32
    }

    fn below(&mut self, end: usize) -> usize {
        self.word() as usize % end
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn literal(&mut self) -> u32 {
        if self.below(8) == 0 {
            self.word()
        } else {
            self.pick(&LITERALS)
        }
    }

    fn string(&mut self) -> Str {
        let name = self.pick(&NAMES);
        self.module.add_string(name)
    }

    fn operand(&mut self, slot: Slot) -> Option<Operand> {
        match (slot, self.below(4)) {
            (Slot::Literal, _) | (Slot::Any, 0) => Some(self.literal().into()),
            (Slot::Str, _) | (Slot::Any, 1) => Some(self.string().into()),
            _ => {
                let fits = |operand: &Operand| slot.admits(Ref::pack(*operand, &mut Vec::new()));
                let fitting: Vec<_> = self.visible.iter().copied().filter(fits).collect();
                (!fitting.is_empty()).then(|| self.pick(&fitting))
            }
        }
    }

    fn ty(&mut self) -> Option<Type> {
        let count = self.module.types.len();
        (count > 0).then(|| Type(self.below(count) as u32))
    }

    fn op(&mut self) -> Op {
        Op::from_code(match self.below(16) {
            0 => ROWS[self.below(ROWS.len())].code,
            1 if self.below(2) == 0 => {
                self.pick(&[0xfffe, Op::Image.code(), Op::ControlBarrier.code()])
            }
            2 | 3 => self.below(TABLE_CODES) as u16,
            _ => self.below(Op::Mov.code().into()) as u16,
        })
    }

    fn attempt(&mut self, op: Op, place: Place) -> Option<Node> {
        let mut flags = place.flags();
        for _ in 0..self.pick(&[0, 0, 0, 3, 12]) {
            let more = flags | Flags(1 << self.below(16));
            flags = if place.admits(op, more) { more } else { flags };
        }
        let (shape, has_type) = (op.info().shape, self.below(2) == 0);
        let count = Some(shape.fixed() + self.below(5))
            .filter(|&count| shape.allows(count))
            .unwrap_or(shape.fixed());
        let mut operands = (0..count)
            .map(|index| self.operand(shape.slot(index)))
            .collect::<Option<Vec<_>>>()?;
        if op.has_tex_sources() {
            let sources = ((1 << (count - 2)) - 1) << self.below(12);
            operands[1] = (sources | self.literal() & TexFlag::MASK).into();
        }
        let ty = if check::admits_type(op, has_type) == has_type {
            Some(self.ty()?)
        } else {
            None
        };
        let node = self.module.make_node(op, flags, ty, operands);
        check::node(&node, self.module.words(&node), place)
            .is_ok()
            .then_some(node)
    }

    fn node(&mut self, place: Place, is_wanted: impl Fn(OpKind) -> bool) -> Node {
        loop {
            let op = self.op();
            let is_admitted =
                place.admits(op, place.flags()) || place.admits(op, place.flags() | Flags::SPEC);
            if is_admitted
                && is_wanted(op.info().kind)
                && let Some(node) = self.attempt(op, place)
            {
                return node;
            }
        }
    }

    fn value(&mut self, place: Place, is_wanted: impl Fn(OpKind) -> bool) -> Value {
        let node = self.node(place, is_wanted);
        let value = self.module.push_value(node);
        self.visible.push(value.into());
        value
    }

    fn declarations(&mut self) {
        for (op, literals) in [
            (Op::TypeInt, vec![32, 0]),
            (Op::TypeInt, vec![32, 1]),
            (Op::TypeFloat, vec![32]),
        ] {
            let node = self.module.make_node(
                op,
                Flags::NONE,
                None,
                literals.into_iter().map(Operand::Literal),
            );
            self.visible.push(self.module.push_type(node).into());
        }
        for _ in 0..20 {
            let node = self.node(Place::Type, |_| true);
            self.visible.push(self.module.push_type(node).into());
            let kind = self.pick(&[
                OpKind::Constant,
                OpKind::Constant,
                OpKind::Deref,
                OpKind::Undef,
                OpKind::Intrinsic,
                OpKind::Alu,
            ]);
            self.value(Place::Declaration, |found| found == kind);
        }
        for index in 0..self.module.types.len() {
            if self.module.types[index].flags.has(Flags::FORWARD) {
                self.module.types[index].ty = self.ty().unwrap().into();
            }
        }
    }

    /// Makes some sources of the values from `first` on name others, later ones too.
    fn rewire(&mut self, first: usize) {
        for node in self.module.values.clone().into_iter().skip(first) {
            let is_rewired = node.op.info().kind != OpKind::Deref && self.below(2) == 0;
            for at in node.operands.range().filter(|_| is_rewired) {
                if self.module.operands[at].is(Tag::Value) {
                    self.module.operands[at] =
                        Ref::pack(self.operand(Slot::Value).unwrap(), &mut Vec::new());
                }
            }
        }
    }

    fn function(&mut self) {
        let (globals, first) = (self.visible.len(), self.module.values.len());
        for _ in 0..self.below(3) {
            self.value(Place::Param, |_| true);
        }
        let (ty, result) = (self.ty().unwrap(), self.ty().unwrap());
        let function =
            self.module
                .push_function(ty, result, Span::between(first, self.module.values.len()));
        self.module.functions[function.index()].control = self.literal();
        let blocks: Vec<Block> = (0..self.below(4))
            .map(|_| self.module.make_block(function))
            .collect();
        blocks
            .iter()
            .for_each(|&block| self.module.list_block(block, None));
        self.visible
            .extend(blocks.iter().map(|&block| Operand::from(block)));
        for block in blocks {
            if self.below(2) == 0 {
                self.module.blocks[block.index()].merge =
                    self.value(Place::Code, |kind| kind == OpKind::Merge).0;
            }
            for left in (0..=self.below(8)).rev() {
                let value = self.value(Place::Code, |kind| {
                    kind != OpKind::Merge && (kind == OpKind::Jump) == (left == 0)
                });
                self.module.link(value, block, None);
            }
        }
        self.rewire(first);
        self.visible.truncate(globals);
        self.visible.push(function.into());
    }

    fn annotate(&mut self) {
        let module = &self.module;
        let counts = [
            module.values.len(),
            module.types.len(),
            module.blocks.len(),
            module.functions.len(),
        ];
        let tag = self.pick(&[Tag::Value, Tag::Value, Tag::Type, Tag::Block, Tag::Function]);
        let Some(count) = Some(counts[tag as usize]).filter(|&count| count > 0) else {
            return;
        };
        let entity = Ref::new(tag, self.below(count) as u32);
        let key = Key {
            entity,
            part: if tag == Tag::Type {
                self.pick(&[0, 0, 1, 2, u32::MAX])
            } else {
                0
            },
        };
        let (string, location) = (
            self.string(),
            Location::new(self.string(), self.literal(), self.literal()),
        );
        match (self.below(4), entity.unpack(&[])) {
            (0, Operand::Value(value)) => drop(self.module.set_location(value, Some(location))),
            (0, Operand::Function(function)) => {
                self.module.set_function_location(function, Some(location))
            }
            (1, _) => {
                let mut data = VarData::new().with(self.pick(QUALIFIERS).0);
                data.set_field(self.below(FIELDS.len()), Some(self.literal()));
                self.module.set_data(key, data);
            }
            (2, _) => {
                let note = self.node(Place::Note, |_| true);
                self.module.annotations.notes.edit(key).push((key, note));
            }
            _ => self.module.annotations.names.edit(key).push((key, string)),
        }
    }
}

fn any_module(seed: u64) -> Module {
    let mut maker = Maker {
        state: seed,
        module: Module::new(),
        visible: Vec::new(),
    };
    maker.module.minor_version = maker.literal() as u8;
    maker.declarations();
    for _ in 0..3 {
        maker.value(Place::GlobalInst, |_| true);
    }
    maker.rewire(maker.module.values.len() - 3);
    (0..3).for_each(|_| maker.function());
    for _ in 0..6 {
        let directive = maker.node(Place::Directive, |_| true);
        maker.module.directives.push(directive);
    }
    (0..maker.below(40)).for_each(|_| maker.annotate());
    maker.module
}

/// `TEXT_SEEDS` asks for a longer search.
fn seeds() -> core::ops::Range<u64> {
    0..std::env::var("TEXT_SEEDS").map_or(300, |count| count.parse().unwrap())
}

#[test]
fn any_sound_module_survives() {
    // Rarely, a forward pointer's pointee closes a cycle through a value, which is not sound.
    let modules = seeds().map(|seed| (seed, any_module(seed)));
    let mut sound = 0;
    for (seed, module) in modules.filter(|(_, module)| module.compacted().is_ok()) {
        let text = print(&module);
        sound += 1;
        let back = parse(&text).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(print(&back), text, "seed {seed}");
        assert!(
            back == module,
            "seed {seed} prints the same, and differs:\n{text}"
        );
    }
    assert!(sound > seeds().end * 9 / 10);
}

#[test]
fn a_broken_module_prints_under_its_fault() {
    let mut broken = 0;
    for seed in seeds() {
        let mut module = any_module(seed);
        for (step, word) in module
            .operands
            .iter_mut()
            .skip(seed as usize % 7)
            .step_by(7)
            .enumerate()
        {
            let tag = [
                Tag::Value,
                Tag::Type,
                Tag::Block,
                Tag::Function,
                Tag::Str,
                Tag::Literal,
            ][step % 6];
            *word = Ref::new(tag, [0, 5, 20, 9999][step % 4]);
        }
        module.types[5].ty = Type(5).into();
        let is_broken = module.compacted().is_err();
        assert_eq!(
            print(&module).contains("// This module is broken: "),
            is_broken
        );
        broken += u64::from(is_broken);
    }
    assert!(broken > seeds().end / 2);
}

#[test]
fn damaged_text_gives_a_module_or_a_place() {
    const PIECES: [&str; 16] = [
        "", "\n", ",", "(", ")", "<", ">", "[", "\"", "\\", "/*", "é", "%1", "@1", "$1", "}",
    ];
    for seed in seeds() {
        let text = print(&any_module(seed % 50));
        let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let at = seed as usize * 7919 % (starts.len() - 3);
        let (before, after) = (&text[..starts[at]], &text[starts[at + seed as usize % 3]..]);
        for damaged in [
            format!("{before}{}{after}", PIECES[seed as usize % PIECES.len()]),
            before.into(),
        ] {
            match parse(&damaged) {
                Ok(module) => assert!(parse(&print(&module)).unwrap() == module, "seed {seed}"),
                Err(error) => assert!(error.line_column().is_some(), "seed {seed}: {error}"),
            }
        }
    }
}

#[test]
fn every_enumerant_is_read_as_its_number() {
    for info in &ENUMS {
        for number in info
            .items()
            .iter()
            .map(|item| item.number)
            .chain([u32::MAX])
        {
            let mut name = String::new();
            enumerant::write_qualified(&mut name, info, number);
            let module = parse(&format!("global op_fffe {name}")).unwrap();
            assert_eq!(module.operands(Value(0)).literal(0), Some(number), "{name}");
        }
    }
}

#[test]
fn the_reference_has_every_word() {
    let reference = include_str!("../../docs/ir.md");
    let ops = (0..TABLE_CODES as u16)
        .map(Op::from_code)
        .filter(|op| op.exists());
    let ops = ops
        .filter(|op| !matches!(op.info().kind, OpKind::Type | OpKind::Param))
        .map(|op| op.info().name);
    let data = QUALIFIERS
        .iter()
        .map(|row| row.1)
        .chain(FIELDS.iter().map(|row| row.0));
    let tex = TexSrc::ALL
        .iter()
        .map(|role| role.name())
        .chain(TexFlag::ALL.iter().map(|flag| flag.name()));
    let words: Vec<&str> = reference
        .split(|next: char| !next.is_alphanumeric() && next != '_')
        .collect();
    for word in ops
        .chain(data)
        .chain(tex)
        .chain(super::syntax::FLAGS.map(|row| row.1))
    {
        assert!(words.contains(&word), "{word}");
    }
}

#[test]
fn a_location_that_no_call_can_set_does_not_count() {
    let plain = parse("decl_function f32 @f(f32 %x) {\n return_value 1.0\n}").unwrap();
    let mut located = plain.clone();
    let file = located.add_string("a.frag");
    let place = located.locations.add(Some(Location::new(file, 1, 1)));
    // The constant and the parameter.
    located.locations.of_values = vec![place; 2];
    assert!(located == plain);
    assert_eq!(print(&located), print(&plain));
}

#[test]
fn labels_are_told_apart_by_their_text_and_their_function() {
    let function = |name: &str, [one, other]: [&str; 2]| {
        format!(
            "decl_function f32 @{name}() {{
                f32 {one} = fneg 1.0
                f32 {other} = fneg {one}
                return_value {other}
            }}\n"
        )
    };
    let module = |labels| parse(&(function("f", labels) + &function("g", labels))).unwrap();
    for labels in [
        ["%7", "%07"],
        ["%0", "%99999999"],
        ["%1", "%1é"],
        ["%1", "%1.0"],
    ] {
        assert!(module(labels) == module(["%a", "%b"]), "{labels:?}");
    }
    let stray = function("f", ["%0", "%1"]) + "decl_function f32 @g() {\n return_value %1\n}";
    assert_eq!(parse(&stray).unwrap_err().line_column(), Some((7, 15)));
}
