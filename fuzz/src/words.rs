//! SPIR-V's framing, read without nirpack.

/// The words of SPIR-V in either byte order.
pub fn of(bytes: &[u8]) -> Vec<u32> {
    let read = if bytes[0] == 3 {
        u32::from_le_bytes
    } else {
        u32::from_be_bytes
    };
    bytes.as_chunks().0.iter().copied().map(read).collect()
}

/// Each instruction's opcode. It panics unless the words are well framed.
pub fn opcodes(words: &[u32]) -> Vec<u32> {
    assert_eq!(words[0], 0x0723_0203);
    let (mut opcodes, mut rest) = (Vec::new(), &words[5..]);
    while let Some(first) = rest.first() {
        let count = (first >> 16) as usize;
        assert!((1..=rest.len()).contains(&count), "a word count of {count}");
        opcodes.push(first & 0xffff);
        rest = &rest[count..];
    }
    opcodes
}
