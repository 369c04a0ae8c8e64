//! Lays an instruction's operands against its row.

use super::{Count, ENUMS, Kind, Param};
use crate::ir::Operand;
use alloc::vec::Vec;
use core::fmt;

/// Why operands do not fit a row. It holds no text, so a caller that ignores it pays nothing.
pub(crate) enum Misfit {
    Count { wanted: usize, given: usize },
    Kind { index: usize, wanted: &'static str },
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count { wanted, given } => {
                write!(f, "the number of operands must be {wanted}, not {given}")
            }
            Self::Kind { index, wanted } => write!(f, "operand {index} must be {wanted}"),
        }
    }
}

/// The kind of each operand, by `params` and by the parameters of the enumerants among them. The
/// list ends early at an enumerant of a later grammar, since anything may follow that.
pub(crate) fn operand_kinds(
    params: &[Param],
    operands: impl ExactSizeIterator<Item = Operand>,
) -> Result<Vec<Kind>, Misfit> {
    // What comes before the rest of `params`, the next one last.
    let (mut expected, mut params) = (Vec::<Param>::new(), params.iter());
    let given = operands.len();
    let mut kinds = Vec::with_capacity(given);
    for (index, operand) in operands.enumerate() {
        let wanted = index;
        let next = expected.pop().or_else(|| params.next().copied());
        let (kind, count) = next.ok_or(Misfit::Count { wanted, given })?;
        if count == Count::Many {
            expected.push((kind, count));
        }
        kinds.push(kind);
        let wanted = match (kind, operand) {
            (Kind::Enum(table), Operand::Literal(number)) => {
                let table = &ENUMS[usize::from(table)];
                if !table.knows(number) {
                    return Ok(kinds);
                }
                let start = expected.len();
                (table.chosen(number)).for_each(|item| expected.extend(item.params()));
                expected[start..].reverse();
                continue;
            }
            (Kind::Number, Operand::Literal(_))
            | (Kind::Text, Operand::Str(_))
            | (Kind::Scope | Kind::Semantics, Operand::Literal(_) | Operand::Value(_)) => continue,
            (Kind::Id, Operand::Literal(_)) | (Kind::Scope | Kind::Semantics, _) => "a value",
            (Kind::Id, _) => continue,
            (Kind::Text, _) => "a string",
            (Kind::Number | Kind::Enum(_), _) => "a literal",
        };
        return Err(Misfit::Kind { index, wanted });
    }
    let missing = expected
        .iter()
        .chain(params)
        .filter(|(_, count)| *count == Count::One);
    match given + missing.count() {
        wanted if wanted > given => Err(Misfit::Count { wanted, given }),
        _ => Ok(kinds),
    }
}
