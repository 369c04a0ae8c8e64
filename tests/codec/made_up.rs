//! SPIR-V that no compiler would write, made word by word.

pub const MAGIC: u32 = 0x0723_0203;
pub const NOP: u32 = 0;
pub const UNDEF: u32 = 1;
pub const NAME: u32 = 5;
pub const STRING: u32 = 7;
pub const MEMORY_MODEL: u32 = 14;
pub const CAPABILITY: u32 = 17;
pub const TYPE_VOID: u32 = 19;
pub const TYPE_INT: u32 = 21;
pub const TYPE_STRUCT: u32 = 30;
pub const CONSTANT: u32 = 43;
pub const FUNCTION: u32 = 54;
pub const FUNCTION_END: u32 = 56;
pub const VARIABLE: u32 = 59;
pub const LOAD: u32 = 61;
pub const DECORATE: u32 = 71;
pub const MEMBER_DECORATE: u32 = 72;
pub const IADD: u32 = 128;
pub const LABEL: u32 = 248;
pub const BRANCH: u32 = 249;
/// No grammar has it.
pub const LATER_OPCODE: u32 = 54_321;

/// A module's words, from its header on.
pub struct Words(pub Vec<u32>);

impl Words {
    /// A library that defines nothing yet, and so is whole.
    pub fn library(bound: u32) -> Self {
        let mut words = Self(vec![MAGIC, 0x1_0000, 0, bound, 0]);
        words.add(CAPABILITY, &[5]).add(MEMORY_MODEL, &[0, 1]);
        words
    }

    pub fn add(&mut self, opcode: u32, operands: &[u32]) -> &mut Self {
        let count = u16::try_from(operands.len() + 1).unwrap();
        self.0.push(u32::from(count) << 16 | opcode);
        self.0.extend(operands);
        self
    }

    /// Adds an instruction whose last operand is a string.
    pub fn add_text(&mut self, opcode: u32, before: &[u32], text: &[u8]) -> &mut Self {
        let padded = [text, &[0; 4]].concat();
        let text = padded.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        self.add(opcode, &[before, &text.collect::<Vec<_>>()].concat())
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }
}

/// Ids that count up, skip, fall back, alternate between two lines, repeat and wrap around.
pub fn odd_ids() -> Words {
    let mut words = Words::library(100);
    words.add(TYPE_INT, &[1, 32, 0]);
    let mut ids: Vec<u32> = (2..20).collect();
    let mut go = |step: i32| ids.push(ids[ids.len() - 1].wrapping_add_signed(step + 1));
    (1..14).chain(-8..0).for_each(&mut go);
    let far = [20, 200, -200, 30_000, -30_000, 1 << 22, -1 << 22, 1 << 30];
    far.into_iter().for_each(&mut go);
    for gap in (0..7).chain([-100, 100]) {
        let here = ids[ids.len() - 1];
        ids.extend([here + 5_000, here.wrapping_add_signed(gap + 1)]);
    }
    ids.extend([u32::MAX - 1, u32::MAX, 0, 1, 7, 7, 7, 8]);
    let mut before = 1;
    for id in ids {
        words.add(IADD, &[1, id, before, id]);
        before = id;
    }
    words
}

/// Strings of every length around a word, a window and the longest shared one, each twice; and
/// strings with odd padding, no end or no UTF-8.
pub fn odd_strings() -> Words {
    let mut words = Words::library(3);
    for length in (0..10).chain(27..34).chain(62..66) {
        let text: Vec<u8> = (b'0'..).take(length).collect();
        words
            .add_text(NAME, &[1], &text)
            .add_text(NAME, &[2], &text);
    }
    words.add_text(NAME, &[1], b"main");
    let odd: [&[u32]; 7] = [
        &[],
        &[0x6161_6161],
        &[0x0062_0061],
        &[0x6300_0061],
        &[0x6300_0061, 0],
        &[0x61, 0, 0],
        &[0x00ff_fe80, 0x6161_6161],
    ];
    for text in odd {
        words.add(NAME, &[&[1], text].concat());
        words.add(STRING, &[&[2], text].concat());
    }
    words.add(TYPE_VOID, &[1]);
    words
}

/// Literals of every size, and instructions that are unknown, too short or too long.
pub fn odd_instructions() -> Words {
    let mut words = Words::library(9);
    words.0[1..5].copy_from_slice(&[0xff01_0607, 0xabcd_1234, 9, 0x8000_0000]);
    for (member, offset) in [(0, 0), (1, 4), (2, 68), (3, 2_044), (4, 2_048), (300, 7)] {
        words.add(MEMBER_DECORATE, &[2, member, 35, offset]);
    }
    words.add(TYPE_INT, &[1, 32, 0]);
    words.add(TYPE_STRUCT, &[&[2][..], &[1; 20]].concat());
    let floats = [1.0, 1.5, -1.5, 0.1, -0.1, 1e30].map(f32::to_bits);
    let numbers = [175, 176, 3_247, 3_248, 0xffff, 0x1_0000, 0x1234_5678, !1];
    for literal in floats.into_iter().chain(numbers) {
        words.add(CONSTANT, &[1, 3, literal]);
    }
    for opcode in [NOP, UNDEF, TYPE_VOID, LOAD, LATER_OPCODE, 0xffff] {
        for operands in [
            &[][..],
            &[0],
            &[0, 4],
            &[8, 5],
            &[1, 6, 1, 3, 9, 3, 1, 3, 9, 3, 1],
        ] {
            words.add(opcode, operands);
        }
    }
    words
}

/// About `gap` results on each side of a function's code, and operands of every kind that reach
/// across them. Each id is its slot plus one.
pub fn far_apart(gap: u32) -> Words {
    let [ty, constant, late_constant, late_type, function, entry] =
        [1, 2, gap + 3, gap + 4, gap + 5, gap + 6];
    let [variable, late_variable, sum, last] =
        [7, gap + 8, gap + 9, 2 * gap + 20].map(|id| gap + id);
    let mut words = Words::library(last + 2);
    for target in [
        ty,
        variable,
        constant,
        late_variable,
        late_constant,
        entry,
        last,
    ] {
        words.add(DECORATE, &[target, 0]);
    }
    words
        .add(TYPE_INT, &[ty, 32, 0])
        .add(CONSTANT, &[ty, constant, 1]);
    let fill = |words: &mut Words, ids: std::ops::Range<u32>| {
        for id in ids {
            words.add(UNDEF, &[ty, id]);
        }
    };
    fill(&mut words, constant + 1..late_constant);
    words.add(CONSTANT, &[ty, late_constant, 2]);
    words.add(TYPE_INT, &[late_type, 16, 0]);
    words
        .add(FUNCTION, &[ty, function, 0, ty])
        .add(LABEL, &[entry]);
    words.add(VARIABLE, &[ty, variable, 7]).add(BRANCH, &[last]);
    fill(&mut words, variable + 1..late_variable);
    words.add(VARIABLE, &[late_type, late_variable, 7]);
    let sources = [
        late_variable,
        variable,
        constant,
        late_constant,
        constant + gap / 2,
        variable + 1,
        last + 1,
    ];
    let mut id = sum;
    for source in sources {
        words.add(IADD, &[late_type, id, source, source]);
        id += 1;
    }
    words.add(BRANCH, &[entry]);
    fill(&mut words, id..last);
    words
        .add(LABEL, &[last])
        .add(IADD, &[ty, last + 1, sum, last]);
    words.add(FUNCTION_END, &[]);
    words
}

/// So many results that the last few have slots past 16 bits, and an operand of each kind for those.
pub fn past_16_bits() -> Words {
    const LAST: u32 = 65_540;
    let mut words = Words::library(LAST + 13);
    words.add(DECORATE, &[LAST, 0]).add(TYPE_INT, &[1, 32, 0]);
    words.add(FUNCTION, &[1, 2, 0, 1]).add(BRANCH, &[LAST + 2]);
    words.add(IADD, &[1, 3, LAST, LAST]);
    for id in 4..=LAST {
        words.add(IADD, &[1, id, id - 1, id - 1]);
    }
    words.add(TYPE_VOID, &[LAST + 1]).add(LABEL, &[LAST + 2]);
    for id in LAST + 3..LAST + 12 {
        words.add(UNDEF, &[1, id]);
    }
    words.add(UNDEF, &[LAST + 1, LAST + 12]);
    words.add(FUNCTION_END, &[]);
    words
}
