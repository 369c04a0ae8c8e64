//! Mutations that keep an input's framing, so that most get past the first checks.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;

/// Instructions made of words, or lines made of tokens.
type Statements<'a> = Vec<Vec<&'a [u8]>>;

/// Removes, repeats or moves a statement or one of its parts.
fn shuffle(statements: &mut Statements<'_>, rng: &mut Rng) {
    let [from, to] = [(); 2].map(|()| rng.usize(..statements.len()));
    let part = statements[from][rng.usize(..statements[from].len())];
    let at = rng.usize(..statements[to].len());
    match rng.u8(..10) {
        0 => drop(statements.remove(to)),
        1 => statements.insert(to, statements[from].clone()),
        2 => statements.swap(from, to),
        3 => statements[to].insert(at + 1, part),
        4 => drop(statements[to].remove(at)),
        // What stands at the same position is likely of the same kind.
        5..8 => statements[to][at] = statements[from].get(at).unwrap_or(&part),
        _ => statements[to][at] = part,
    }
}

fn store(buffer: &mut [u8], bytes: &[u8]) -> usize {
    let size = bytes.len().min(buffer.len());
    buffer[..size].copy_from_slice(&bytes[..size]);
    size
}

pub fn spirv(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    const HEADER_BYTES: usize = 20;
    let (mut rng, mut instructions) = (Rng::with_seed(seed.into()), Statements::new());
    // The codec stores distances between ids, and changes form every few hundred.
    if size >= 4 && rng.u8(..6) == 0 {
        let word = &mut buffer.as_chunks_mut().0[rng.usize(..size / 4)];
        let moved = u32::from_le_bytes(*word).wrapping_add_signed(rng.i32(-600..600));
        *word = moved.to_le_bytes();
        return size;
    }
    let (header, mut rest) = buffer[..size].split_at(HEADER_BYTES.min(size));
    while let [_, _, low, high, ..] = *rest
        && let count @ 1.. = usize::from(u16::from_le_bytes([low, high]))
        && let Some(instruction) = rest.split_off(..4 * count)
    {
        instructions.push(instruction.chunks(4).collect());
    }
    if instructions.is_empty() || rng.u8(..3) == 0 {
        return fuzzer_mutate(buffer, size, max_size);
    }
    shuffle(&mut instructions, &mut rng);
    let mut bytes = header.to_vec();
    for words in instructions.iter().filter(|words| !words.is_empty()) {
        bytes.extend(&words[0][..2]);
        bytes.extend((words.len() as u16).to_le_bytes());
        bytes.extend(words[1..].concat());
    }
    store(&mut buffer[..max_size], &bytes)
}

pub fn text(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    if size == 0 || rng.u8(..3) == 0 {
        return fuzzer_mutate(buffer, size, max_size);
    }
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.%@$!#".contains(byte);
    let lines = buffer[..size].split_inclusive(|&byte| byte == b'\n');
    let mut lines: Statements<'_> = lines
        .map(|line| line.chunk_by(|a, b| is_name(a) && is_name(b)).collect())
        .collect();
    shuffle(&mut lines, &mut rng);
    let bytes = lines.concat().concat();
    store(&mut buffer[..max_size], &bytes)
}
