//! Making structured control flow: selections and loops.
//!
//! Invariant: a construct's blocks are listed in the order in which they are entered, so each
//! follows its dominators. What stood after the cursor ends up after the construct.

use super::{Builder, Cursor};
use crate::analysis::Loops;
use crate::error::{Result, bail};
use crate::ir::edit::Gap;
use crate::ir::{Block, LoopControl, Merge, Op, Operand, SelectionControl, TypeKind, Value};
use alloc::vec::Vec;

/// A loop whose body is being made.
pub(super) struct OpenLoop {
    before: Block,
    header: Block,
    continue_target: Block,
    merge: Block,
    is_continuing: bool,
    /// Each phi of the header, its first value and its next. Handles ascend, so it is sorted.
    carried: Vec<[Value; 3]>,
}

/// Structured control flow. It can start anywhere, even in the middle of a block. An arm or a body
/// may end in a jump of its own, such as a return or [`Builder::break_loop`]. If one fails, its
/// function is left unfinished.
impl Builder<'_> {
    /// Runs `then` if `condition` is true.
    pub fn if_then(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let [arm] = self.arms_for(condition)?;
        let merge = self.open_selection()?;
        self.br_if(condition, arm, merge.block)?;
        self.arm(arm, merge.block, then)?;
        self.enter(merge)
    }

    /// Runs one of two arms.
    pub fn if_else(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Result<()>,
        otherwise: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.two_arms(condition, then, otherwise).map(drop)
    }

    /// Runs one of two arms, and gives a phi of their values.
    pub fn if_else_value(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Result<Value>,
        otherwise: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<Value> {
        let arms = self.two_arms(condition, then, otherwise)?;
        let sources: Vec<(Block, Value)> = arms
            .iter()
            .filter_map(|&(end, value)| Some((end?, value)))
            .collect();
        match sources.first() {
            Some(&(_, value)) => self.phi(self.result_of(value)?, &sources),
            None => self.undef(self.result_of(arms[0].1)?),
        }
    }

    /// Runs the arm of the case that equals the integer `selector`. `arm` is called with each case,
    /// and then with `None` for all other values. No arm falls through.
    pub fn switch(
        &mut self,
        selector: Value,
        cases: &[i64],
        mut arm: impl FnMut(&mut Self, Option<i64>) -> Result<()>,
    ) -> Result<()> {
        let [default] = self.unlisted()?;
        let targets = cases
            .iter()
            .map(|&case| Ok((case, self.unlisted::<1>()?[0])))
            .collect::<Result<Vec<_>>>()?;
        let (op, operands): (Op, Vec<Operand>) =
            self.switch_operands(selector, default, &targets)?;
        self.check_jump(op, &operands)?;
        let merge = self.open_selection()?;
        self.jump(op, &operands)?;
        for (case, block) in targets
            .into_iter()
            .map(|(case, block)| (Some(case), block))
            .chain([(None, default)])
        {
            self.arm(block, merge.block, |b| arm(b, case))?;
        }
        self.enter(merge)
    }

    /// Runs `body` again and again, until it breaks.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, Op};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let uint = b.uint_type(32)?;
    /// b.function("next_power_of_two", uint, &[uint], |b, params| {
    ///     let one = b.const_u32(1);
    ///     let power = b.repeat(|b| {
    ///         let power = b.carry(one)?;
    ///         let is_enough = b.alu(Op::UGe, &[power, params[0]])?;
    ///         b.break_if(is_enough)?;
    ///         let doubled = b.alu(Op::IShl, &[power, one])?;
    ///         b.set_next(power, doubled)?;
    ///         Ok(power)
    ///     })?;
    ///     b.return_value(power)
    /// })?;
    /// b.finish()?;
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn repeat<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.repeat_with(body, |_, _| Ok(()))
    }

    /// As [`Builder::repeat`], with a part that ends each iteration, even one that
    /// [continued](Builder::continue_loop). It gets what `body` gave, and cannot leave the loop.
    pub fn repeat_with<T>(
        &mut self,
        body: impl FnOnce(&mut Self) -> Result<T>,
        continuing: impl FnOnce(&mut Self, &T) -> Result<()>,
    ) -> Result<T> {
        let (merge, [header, first, continue_target]) = (self.open_construct()?, self.unlisted()?);
        let before = self.current_block()?;
        self.arm_from_here(header)?;
        self.module
            .set_loop_merge(header, merge.block, continue_target, LoopControl::None, &[])?;
        self.br(first)?;
        let depth = self.loops.len();
        self.loops.push(OpenLoop {
            before,
            header,
            continue_target,
            merge: merge.block,
            is_continuing: false,
            carried: Vec::new(),
        });
        let made = self
            .arm(first, continue_target, body)
            .and_then(|(_, made)| {
                self.loops[depth].is_continuing = true;
                Ok((
                    self.arm(continue_target, header, |b| continuing(b, &made))?
                        .0,
                    made,
                ))
            });
        let carried = self
            .loops
            .drain(depth..)
            .flat_map(|open| open.carried)
            .collect::<Vec<_>>();
        let (Some(latch), made) = made? else {
            bail!(
                Invalid,
                "the continuing part of a loop cannot end in a jump"
            )
        };
        for [phi, initial, next] in carried {
            self.module
                .set_phi_sources(phi, &[(before, initial), (latch, next)])?;
        }
        self.enter(merge).map(|()| made)
    }

    /// Runs `body` with each integer from `start` up to, but without, `end`. Their type says
    /// whether they compare as signed.
    pub fn for_range<T>(
        &mut self,
        start: Value,
        end: Value,
        body: impl FnOnce(&mut Self, Value) -> Result<T>,
    ) -> Result<T> {
        let ty = self.result_of(start)?;
        let TypeKind::Int {
            signed: is_signed, ..
        } = self.module.type_kind(ty)
        else {
            bail!(
                Invalid,
                "a range's start must be an integer, not {}",
                self.module.spell(ty)
            );
        };
        self.expect_alike("a range's end", end, start)?;
        let one = self.const_int(ty, 1)?;
        let guarded = |b: &mut Self| {
            let index = b.carry(start)?;
            let is_done = b.alu(if is_signed { Op::IGe } else { Op::UGe }, &[index, end])?;
            b.break_if(is_done)?;
            Ok((index, body(b, index)?))
        };
        let step = |b: &mut Self, &(index, _): &(Value, T)| {
            let next = b.alu(Op::IAdd, &[index, one])?;
            b.set_next(index, next)
        };
        Ok(self.repeat_with(guarded, step)?.1)
    }

    /// A value that the innermost loop carries from one iteration to the next: a phi in its header.
    /// It starts as `initial`, from before the loop, and can still be read after the loop.
    pub fn carry(&mut self, initial: Value) -> Result<Value> {
        let &mut OpenLoop { header, before, .. } = self.innermost_loop("carry")?;
        let phi = self.phi_in(header, self.result_of(initial)?, &[(before, initial)])?;
        self.innermost_loop("carry")?
            .carried
            .push([phi, initial, phi]);
        Ok(phi)
    }

    /// Sets what a [carried](Builder::carry) value is in the next iteration. Every path that
    /// continues the loop must compute `next`; where they differ, use a local variable.
    pub fn set_next(&mut self, carried: Value, next: Value) -> Result<()> {
        self.expect_alike("the next value", next, carried)?;
        for open in self.loops.iter_mut().rev() {
            if let Ok(at) = open
                .carried
                .binary_search_by_key(&carried, |&[phi, ..]| phi)
            {
                open.carried[at][2] = next;
                return Ok(());
            }
        }
        bail!(
            Invalid,
            "no open loop carries {}",
            self.module.spell(carried)
        )
    }

    /// Leaves the innermost loop.
    ///
    /// In a shader that may be a loop that was there before, which takes a search of the function to
    /// find. The phis where it leads then need a source for the new edge, from
    /// [`Module::set_phi_sources`](crate::Module::set_phi_sources). So it is for the next two.
    pub fn break_loop(&mut self) -> Result<()> {
        let [merge, _] = self.exits("break_loop")?;
        self.br(merge)
    }

    /// Leaves the innermost loop if `condition` is true, and otherwise goes on.
    pub fn break_if(&mut self, condition: Value) -> Result<()> {
        let [merge, _] = self.exits("break_if")?;
        self.check_jump(
            Op::BrIf,
            &[condition.into(), merge.into(), self.current_block()?.into()],
        )?;
        let rest = self.open_construct()?;
        self.br_if(condition, merge, rest.block)?;
        self.enter(rest)
    }

    /// Ends this iteration of the innermost loop.
    pub fn continue_loop(&mut self) -> Result<()> {
        let [_, target] = self.exits("continue_loop")?;
        self.br(target)
    }

    /// For a value that is only read later, when a failure would leave a loop half made.
    fn expect_alike(&self, what: &str, value: Value, model: Value) -> Result<()> {
        let (found, wanted) = (self.result_of(value)?, self.result_of(model)?);
        if !self.module.is_same_type(Some(found), Some(wanted)) {
            bail!(
                Invalid,
                "{what} must be {}, not {}",
                self.module.spell(wanted),
                self.module.spell(found)
            );
        }
        Ok(())
    }

    fn innermost_loop(&mut self, method: &str) -> Result<&mut OpenLoop> {
        match self.loops.last_mut() {
            Some(open) => Ok(open),
            None => bail!(Invalid, "`{method}` is outside any loop"),
        }
    }

    /// The merge and the continue target of the innermost loop.
    fn exits(&self, method: &str) -> Result<[Block; 2]> {
        let block = self.current_block()?;
        let open = self
            .loops
            .last()
            .map(|open| (open.merge, open.continue_target, open.is_continuing));
        let found = || {
            let loops = Loops::new(self.module, self.module.function_of(block));
            let around = loops.innermost(block)?;
            Some((
                around.merge?,
                around.continue_target?,
                loops.is_continuing(block),
            ))
        };
        match open.or_else(found) {
            Some((merge, target, false)) => Ok([merge, target]),
            Some(_) => bail!(
                Invalid,
                "`{method}` cannot leave the continuing part of a loop"
            ),
            None => bail!(Invalid, "`{method}` is outside any loop"),
        }
    }

    /// Unlisted blocks for the arms of a branch, once `condition` is known to do for one.
    fn arms_for<const N: usize>(&mut self, condition: Value) -> Result<[Block; N]> {
        let arms: [Block; N] = self.unlisted()?;
        self.check_jump(
            Op::BrIf,
            &[
                condition.into(),
                arms[0].into(),
                self.current_block()?.into(),
            ],
        )?;
        Ok(arms)
    }

    fn unlisted<const N: usize>(&mut self) -> Result<[Block; N]> {
        let function = self.current_function()?;
        Ok(core::array::from_fn(|_| self.module.make_block(function)))
    }

    /// Lists a block after the current one, and moves into it.
    fn enter(&mut self, gap: Gap) -> Result<()> {
        let previous = self.current_block()?;
        self.module.check_block(gap.block)?;
        self.module.list_block(gap.block, Some(previous));
        self.cursor = Cursor::Code(gap);
        Ok(())
    }

    /// Jumps to the unlisted `block`, and moves into it.
    fn arm_from_here(&mut self, block: Block) -> Result<()> {
        self.br(block)?;
        self.enter(Gap { block, next: None })
    }

    /// Fills `block` and goes on to `exit`. Gives the block that does so, unless the arm jumped.
    fn arm<T>(
        &mut self,
        block: Block,
        exit: Block,
        fill: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(Option<Block>, T)> {
        self.enter(Gap { block, next: None })?;
        let made = fill(self)?;
        let end = self.current_block()?;
        if self.module.jump(end).is_some() {
            return Ok((None, made));
        }
        self.cursor = Cursor::Code(Gap {
            block: end,
            next: None,
        });
        self.br(exit).map(|()| (Some(end), made))
    }

    fn two_arms<T>(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> Result<T>,
        otherwise: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<[(Option<Block>, T); 2]> {
        let [first, second] = self.arms_for(condition)?;
        let merge = self.open_selection()?;
        self.br_if(condition, first, second)?;
        let arms = [
            self.arm(first, merge.block, then)?,
            self.arm(second, merge.block, otherwise)?,
        ];
        self.enter(merge).map(|()| arms)
    }

    fn open_selection(&mut self) -> Result<Gap> {
        let (merge, header) = (self.open_construct()?, self.current_block()?);
        self.module
            .set_selection_merge(header, merge.block, SelectionControl::None)?;
        Ok(merge)
    }

    /// Leaves the cursor at the end of a block with no jump and no merge. Gives the start of an
    /// unlisted block that holds what followed the cursor.
    fn open_construct(&mut self) -> Result<Gap> {
        let mut gap = self.gap()?;
        if gap.next.is_none() {
            self.module.check_gap(gap, Op::Br)?;
        }
        if let Some(Merge::Loop { .. }) = self.module.merge(gap.block) {
            // A loop's header cannot also start the construct.
            let block = self.module.split_off(gap)?;
            self.module.append_br(gap.block, block);
            self.module.list_block(block, Some(gap.block));
            gap.block = block;
        }
        let rest = self.module.split_off(gap)?;
        self.cursor = Cursor::Code(Gap {
            block: gap.block,
            next: None,
        });
        Ok(Gap {
            block: rest,
            next: gap.next,
        })
    }
}
