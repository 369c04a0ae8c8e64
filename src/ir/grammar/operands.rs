//! Lays an instruction's operands against its row.

use super::{Count, ENUMS, Kind, Param};
use crate::error::{Result, bail};
use crate::ir::Operand;
use alloc::vec::Vec;

/// The kind of each operand, by `params` and by the parameters of the enumerants among them. The
/// list ends early at an enumerant of a later grammar, since anything may follow that.
pub(crate) fn operand_kinds(
    params: &[Param],
    operands: impl ExactSizeIterator<Item = Operand>,
) -> Result<Vec<Kind>> {
    let mut expected: Vec<Param> = params.iter().rev().copied().collect();
    let given = operands.len();
    let mut kinds = Vec::with_capacity(given);
    for (index, operand) in operands.enumerate() {
        let Some((kind, count)) = expected.pop() else {
            bail!(
                Invalid,
                "the number of operands must be {index}, not {given}"
            );
        };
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
                let items: Vec<_> = table.chosen(number).collect();
                expected.extend(items.iter().flat_map(|item| item.params()).rev());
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
        bail!(Invalid, "operand {index} must be {wanted}");
    }
    match expected
        .iter()
        .filter(|(_, count)| *count == Count::One)
        .count()
    {
        0 => Ok(kinds),
        missing => bail!(
            Invalid,
            "the number of operands must be {}, not {given}",
            given + missing
        ),
    }
}
