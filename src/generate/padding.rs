//! Hundreds or thousands of one thing, so that handles outgrow the blob's short forms.

use super::choices::Choices;
use super::steps::Maker;
use crate::Result;
use crate::ir::{Builder, Member, Op, Value};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Padding {
    Values(u32),
    Table(u32),
    Locals(u32),
    Types(u32),
    Blocks(u32),
    Functions(u32),
}

/// Past what one byte of an operand reaches, and within two.
const FAR: u32 = 240;

impl Padding {
    /// About one module in 20 has hundreds of something, and one in 256 thousands.
    pub(super) fn choose(choices: &mut Choices<'_>) -> Option<Self> {
        use Padding::*;
        let far = [
            Values(FAR),
            Table(FAR),
            Table(2 * FAR),
            Locals(FAR),
            Types(FAR),
            Blocks(FAR),
            Functions(FAR),
        ];
        let wide = [Values(2_700), Blocks(3_300), Types(6_400)];
        let (rarity, mut kind) = (choices.byte(), Choices(&[choices.byte()]));
        match rarity {
            ..242 => None,
            u8::MAX => Some(kind.pick(&wide)),
            _ => Some(kind.pick(&far)),
        }
    }
}

impl Maker<'_, '_> {
    pub(super) fn pad(&mut self, padding: Padding) -> Result<()> {
        let b = &mut *self.b;
        match padding {
            Padding::Values(count) => long_sum(b, count),
            Padding::Table(count) => table(b, count),
            Padding::Locals(count) => locals(b, count),
            Padding::Types(count) => wide_struct(b, count),
            Padding::Blocks(count) => long_loop(b, count),
            Padding::Functions(count) => functions(b, count),
        }
    }
}

fn constants(b: &mut Builder<'_>, count: u32) -> Vec<Value> {
    (0..count).map(|number| b.const_u32(number)).collect()
}

/// A loop that looks far back for a value and for a constant, and whose phi looks far ahead.
fn long_sum(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let terms = constants(b, count);
    b.for_range(terms[0], terms[1], |b, index| {
        let mut sources = terms.iter().chain([&index, &terms[terms.len() * 4 / 5]]);
        sources
            .try_fold(index, |sum, &term| b.alu(Op::IAdd, &[sum, term]))
            .map(drop)
    })
}

fn table(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let (uint, parts) = (b.uint_type(32)?, constants(b, count));
    let ty = b.array_type(uint, count)?;
    let table = b.const_composite(ty, &parts)?;
    b.extract(table, &[count - 1]).map(drop)
}

fn locals(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let uint = b.uint_type(32)?;
    let locals = (0..count)
        .map(|_| b.local("", uint))
        .collect::<Result<Vec<_>>>()?;
    b.copy(locals[locals.len() - 1], locals[0])
}

fn wide_struct(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let inner = [Member::new("", b.uint_type(32)?)];
    let members = (0..count).map(|_| Ok(Member::new("", b.struct_type("", &inner)?)));
    let members = members.collect::<Result<Vec<_>>>()?;
    let ty = b.struct_type("Wide", &members)?;
    b.local("", ty).map(drop)
}

fn long_loop(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let is_done = b.const_bool(true);
    b.repeat(|b| (0..count).try_for_each(|_| b.break_if(is_done)))
}

fn functions(b: &mut Builder<'_>, count: u32) -> Result<()> {
    let void = b.void_type();
    (0..count).try_for_each(|_| {
        let callee = b.function("", void, &[], |_, _| Ok(()))?;
        b.call(callee, &[]).map(drop)
    })
}
