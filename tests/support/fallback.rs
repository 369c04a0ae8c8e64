//! `to_blob` hides a fault of its writer by storing every word plainly. This shows when it did.

/// Whether the blob numbers no result, though its SPIR-V declares a scalar type.
pub fn was_taken(blob: &[u8]) -> bool {
    // `OpTypeVoid`, `OpTypeBool`, `OpTypeInt` and `OpTypeFloat`, each with its word count.
    const SCALARS: [u32; 4] = [2 << 16 | 19, 2 << 16 | 20, 4 << 16 | 21, 3 << 16 | 22];
    let words = nirpack::spirv::from_blob(blob).unwrap();
    let next = |&at: &usize| Some(at + (words.get(at)? >> 16) as usize);
    let mut firsts = std::iter::successors(Some(5), next).filter_map(|at| words.get(at));
    // The body starts with two varints: the numbers of words and of results.
    let results = blob[10..].iter().skip_while(|&&byte| byte >= 0x80).nth(1);
    results == Some(&0) && firsts.any(|first| SCALARS.contains(first))
}
