//! Finds an op by its name, in a hash table that is filled when the crate is compiled.

use super::Op;
use super::grammar::ROWS;
use super::op::TABLE_CODES;

/// About twice the number of names.
const SLOTS: usize = 4096;
/// No op has this code.
const EMPTY: u16 = TABLE_CODES as u16;

/// A name's code is in its first slot, or in one of the full slots that follow.
static CODES: [u16; SLOTS] = {
    let mut codes = [EMPTY; SLOTS];
    let mut code = 0;
    while code < TABLE_CODES as u16 {
        let op = Op::from_code(code);
        if op.exists() {
            insert(&mut codes, op.info().name.as_bytes(), code);
        }
        code += 1;
    }
    let mut row = 0;
    while row < ROWS.len() {
        let mut alias = 0;
        while let Some(name) = ROWS[row].nth_name(alias) {
            insert(&mut codes, name, ROWS[row].code);
            alias += 1;
        }
        row += 1;
    }
    codes
};

/// FNV-1a, since a constant cannot call a library's hasher.
const fn first_slot(mut name: &[u8]) -> usize {
    let mut hash = 0x811c_9dc5_u32;
    while let [byte, rest @ ..] = name {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        name = rest;
    }
    hash as usize % SLOTS
}

const fn insert(codes: &mut [u16; SLOTS], name: &[u8], code: u16) {
    let mut slot = first_slot(name);
    while codes[slot] != EMPTY {
        slot = (slot + 1) % SLOTS;
    }
    codes[slot] = code;
}

/// The op of the op table or of the grammar that has this name or alias.
pub(super) fn find(name: &str) -> Option<Op> {
    let codes = (first_slot(name.as_bytes())..).map(|slot| CODES[slot % SLOTS]);
    let mut ops = codes.take_while(|&code| code != EMPTY).map(Op::from_code);
    ops.find(|op| match op.is_long_tail() {
        true => op.row().is_some_and(|row| row.is_named(name)),
        false => op.info().name == name,
    })
}

#[test]
fn every_alias_is_found() {
    for row in &ROWS {
        for name in (0..).map_while(|alias| row.nth_name(alias)) {
            let name = str::from_utf8(name).unwrap();
            assert_eq!(find(name).map(Op::code), Some(row.code), "{name}");
        }
    }
}
