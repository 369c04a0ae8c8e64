//! Selections, loops, early exits, functions and calls.

use super::choices::Choices;
use super::plan::Step;
use super::runnable::{small_signed, with_constant};
use super::steps::{Maker, Scope, State};
use super::values::{Class, INTEGERS, NUMBERS};
use crate::Result;
use crate::ir::{
    Builder, Decoration, Function, FunctionControl, Mode, Op, Operand, Stage, Type, TypeKind, Value,
};
use alloc::vec::Vec;
use core::cell::RefCell;

/// Constructs nest by recursion, on a stack that may be small.
const MAX_DEPTH: usize = 4;

/// Of a loop in a runnable module.
const MAX_ITERATIONS: u32 = 4;

/// The steps inside a construct, and the choices for what ends it.
#[derive(Clone, Copy)]
struct Body<'a> {
    steps: &'a [Step],
    choices: Choices<'a>,
}

impl Body<'_> {
    /// Runs the steps and then `end`. Their results are out of scope afterwards.
    fn run<T>(
        self,
        b: &mut Builder<'_>,
        state: &mut State,
        end: impl FnOnce(&mut Maker<'_, '_>) -> Result<T>,
    ) -> Result<T> {
        let visible = state.scope.values.len();
        let visible_floats = state.scope.exact_floats.len();
        state.depth += 1;
        let mut maker = Maker {
            b,
            state,
            choices: self.choices,
            rest: self.steps,
        };
        let made = maker
            .run()
            .and_then(|()| maker.write_unread(visible))
            .and_then(|()| end(&mut maker));
        state.depth -= 1;
        state.scope.values.truncate(visible);
        state.scope.exact_floats.truncate(visible_floats);
        made
    }

    fn fill(self, b: &mut Builder<'_>, state: &mut State) -> Result<()> {
        self.run(b, state, |_| Ok(()))
    }
}

impl<'a> Maker<'a, '_> {
    fn body(&mut self) -> Body<'a> {
        let room = if self.state.depth < MAX_DEPTH {
            self.rest.len()
        } else {
            0
        };
        let (steps, rest) = self.rest.split_at(self.choices.below(7).min(room));
        self.rest = rest;
        Body {
            steps,
            choices: self.choices,
        }
    }

    pub(super) fn selection(&mut self) -> Result<()> {
        let (kind, then) = (self.choices.below(3), self.body());
        let condition = self.condition()?;
        if kind == 0 {
            return self.b.if_then(condition, |b| then.fill(b, self.state));
        }
        let (otherwise, ty) = (self.body(), self.data_type()?);
        let state = RefCell::new(&mut *self.state);
        let phi = self.b.if_else_value(
            condition,
            |b| then.run(b, &mut state.borrow_mut(), |arm| arm.value(ty)),
            |b| otherwise.run(b, &mut state.borrow_mut(), |arm| arm.value(ty)),
        )?;
        self.keep(phi)
    }

    pub(super) fn switch(&mut self) -> Result<()> {
        let (bits, cases) = (self.shape().bits, &[0, 1, -1, 100][..self.choices.below(5)]);
        let mut arms = (0..=cases.len())
            .map(|_| self.body())
            .collect::<Vec<_>>()
            .into_iter();
        let mut selector = self
            .numeric(Class::Int, bits, 1)
            .and_then(|ty| self.value(ty))?;
        if self.is_runnable() {
            // From -2 to 1, so that most runs take a case.
            selector = small_signed(self.b, selector, 2)?;
        }
        self.b.switch(selector, cases, |b, _| {
            arms.next().map_or(Ok(()), |arm| arm.fill(b, self.state))
        })
    }

    pub(super) fn repetition(&mut self) -> Result<()> {
        let (is_counted, body) = (self.choices.one_in(2), self.body());
        let scope = &mut self.state.scope;
        let outer = (scope.in_loop, scope.may_continue);
        // A `continue` would skip the value that the other kind of loop carries.
        (scope.in_loop, scope.may_continue) = (true, is_counted);
        if is_counted {
            self.counted_loop(body)?
        } else {
            self.carrying_loop(body)?
        }
        (self.state.scope.in_loop, self.state.scope.may_continue) = outer;
        Ok(())
    }

    /// In a runnable module it is at most [`MAX_ITERATIONS`].
    fn iteration_count(&mut self) -> Result<Value> {
        let count = self.plain(Class::Uint, 1)?;
        if !self.is_runnable() {
            return Ok(count);
        }
        with_constant(self.b, Op::UMod, count, i64::from(MAX_ITERATIONS) + 1)
    }

    fn counted_loop(&mut self, body: Body<'_>) -> Result<()> {
        let (start, end) = (self.b.const_u32(0), self.iteration_count()?);
        self.b.for_range(start, end, |b, index| {
            self.state.scope.values.push(index);
            body.fill(b, self.state)
        })
    }

    fn carrying_loop(&mut self, body: Body<'_>) -> Result<()> {
        let initial = self.any_value()?;
        let is_bounded = self.is_runnable();
        let mut iteration = |b: &mut Builder<'_>| {
            let carried = b.carry(initial)?;
            self.state.scope.values.push(carried);
            body.run(b, self.state, |end| {
                let (next, is_done) = (end.value(end.type_of(carried))?, end.condition()?);
                end.b.break_if(is_done)?;
                end.b.set_next(carried, next)
            })
        };
        if !is_bounded {
            return self.b.repeat(iteration);
        }
        let (start, end) = (self.b.const_u32(0), self.b.const_u32(MAX_ITERATIONS));
        self.b.for_range(start, end, |b, _| iteration(b))
    }

    /// A local that is written before a loop and in a branch inside it, and read in and after it.
    pub(super) fn nested_stores(&mut self) -> Result<()> {
        // A runnable module can shrink to the same stores with no loop.
        let is_nested = !self.is_runnable() || self.choices.below(8) > 0;
        // A sum of any floats is not exact.
        let classes: &[Class] = if self.is_runnable() {
            &INTEGERS
        } else {
            &NUMBERS
        };
        let ty = self.any_numeric(classes)?;
        let (local, [first, step]) = (self.local(ty)?, [self.value(ty)?, self.value(ty)?]);
        let is_float = self.is_float(ty);
        self.b.store(local, first)?;
        let add_step = |b: &mut Builder<'_>| {
            let old = b.load(local)?;
            let new = b.alu(if is_float { Op::FAdd } else { Op::IAdd }, &[old, step])?;
            b.store(local, new)
        };
        if is_nested {
            self.in_some_iterations(add_step)?;
        } else {
            add_step(self.b)?;
        }
        let last = self.b.load(local)?;
        self.keep(last)
    }

    fn in_some_iterations(
        &mut self,
        then: impl FnOnce(&mut Builder<'_>) -> Result<()>,
    ) -> Result<()> {
        let (start, end, least) = (
            self.b.const_u32(0),
            self.b.const_u32(MAX_ITERATIONS),
            self.iteration_count()?,
        );
        self.b.for_range(start, end, |b, index| {
            let is_late = b.alu(Op::UGt, &[index, least])?;
            b.if_then(is_late, then)
        })
    }

    /// Leaves the iteration, the loop, the function or the shader, on a condition.
    pub(super) fn exit(&mut self) -> Result<()> {
        let (kind, condition) = (self.choices.below(8), self.condition()?);
        let may_trap = !self.is_runnable();
        let (scope, is_any_hit) = (&self.state.scope, self.state.stage == Stage::AnyHitKHR);
        let op = match kind {
            1..=3 if scope.may_continue => {
                return self.b.if_then(condition, Builder::continue_loop);
            }
            1..=5 if scope.in_loop => return self.b.if_then(condition, Builder::break_loop),
            2 | 3 if self.is_fragment() => return self.b.discard_if(condition),
            4..=6 if self.is_fragment() => self.choices.pick(&[Op::Discard, Op::Terminate]),
            2..=6 if is_any_hit => self
                .choices
                .pick(&[Op::IgnoreIntersection, Op::TerminateRay]),
            7 if may_trap && (self.is_kernel() || !self.choices.one_in(3)) => Op::Unreachable,
            7 if may_trap => {
                let message = self.plain(Class::Uint, 1)?;
                let operands = [self.type_of(message).into(), message.into()];
                return self.b.if_then(condition, |b| b.jump(Op::Abort, &operands));
            }
            _ => {
                let (op, operands) = self.return_jump()?;
                return self
                    .b
                    .if_then(condition, |b| b.jump(op, operands.as_slice()));
            }
        };
        self.b.if_then(condition, |b| b.jump(op, &[]))
    }

    fn return_jump(&mut self) -> Result<(Op, Option<Operand>)> {
        let module = self.b.module();
        let result = module.result_type(module.function_of(self.b.current_block()?));
        Ok(match module.type_kind(result) {
            TypeKind::Void => (Op::Return, None),
            _ => (Op::ReturnValue, Some(self.value(result)?.into())),
        })
    }

    pub(super) fn end_entry_point(&mut self) -> Result<()> {
        if self.state.stage != Stage::TaskEXT {
            return Ok(());
        }
        let groups = self.b.const_u32(1).into();
        self.b.jump(Op::EmitMeshTasks, &[groups; 3])
    }

    /// Makes a function, and calls it.
    pub(super) fn function(&mut self) -> Result<()> {
        let (body, name, is_imported) = (self.body(), self.choices.name(), self.choices.one_in(12));
        let is_imported = is_imported && !self.is_runnable();
        // The blob states a long list of parameters in another way.
        let many = if self.is_runnable() { 4 } else { 17 };
        let count = self.choices.pick(&[0, 1, 1, 2, 2, 2, 3, many]);
        let result = if self.choices.one_in(2) {
            self.data_type()?
        } else {
            self.b.void_type()
        };
        let mut params: Vec<Type> = Vec::new();
        for _ in 0..count {
            // Only arguments of one type can be swapped by mistake.
            let same = params.last().copied().filter(|_| !self.choices.one_in(2));
            params.push(same.map_or_else(|| self.param_type(), Ok)?);
        }
        let import = is_imported.then(|| alloc::format!("imported{}", self.state.serial()));
        let function = self
            .b
            .prototype(import.as_deref().unwrap_or(name), result, &params)?;
        if is_imported {
            // `spirv-val` takes a line between two prototypes for the start of the definitions.
            self.b.module_mut().set_function_location(function, None);
        } else {
            self.define(function, body)?;
        }
        self.state.functions.push(function);
        self.call(function)
    }

    fn param_type(&mut self) -> Result<Type> {
        let ty = self.any_numeric(&NUMBERS)?;
        if !self.choices.one_in(3) {
            return Ok(ty);
        }
        // What an `out` parameter holds at first is undefined.
        let out = if self.is_runnable() {
            Mode::InOut
        } else {
            Mode::Out
        };
        self.b.pointer_type(
            self.choices
                .pick(&[Mode::Function, Mode::In, out, Mode::InOut, Mode::ConstIn]),
            ty,
        )
    }

    fn define(&mut self, function: Function, body: Body<'_>) -> Result<()> {
        use FunctionControl as C;
        let may_relax = !self.is_kernel() && !self.is_runnable();
        let (module, mut scope) = (self.b.module_mut(), Scope::default());
        module.set_function_control(
            function,
            body.choices
                .clone()
                .pick(&[C::None, C::None, C::Inline, C::DontInline]),
        );
        for param in module.params(function) {
            match module.mode(param) {
                Some(Mode::In | Mode::ConstIn) => {}
                Some(_) => scope.locals.push(param),
                None => scope.values.push(param),
            }
        }
        if let Some(&param) = scope.values.first().filter(|_| may_relax)
            && self.choices.one_in(3)
        {
            module.decorate(param, Decoration::RelaxedPrecision, &[]);
        }
        let outer = core::mem::replace(&mut self.state.scope, scope);
        self.b.define(function, |b, _| {
            body.run(b, self.state, |end| {
                if end.choices.one_in(3) {
                    let (op, operands) = end.return_jump()?;
                    end.in_some_iterations(|b| b.jump(op, operands.as_slice()))?;
                }
                end.write_unread(0)?;
                if end.is_runnable() {
                    end.write_variables(&end.state.scope.locals.clone())?;
                }
                let (op, operands) = end.return_jump()?;
                end.b.jump(op, operands.as_slice())
            })
        })?;
        self.state.scope = outer;
        Ok(())
    }

    pub(super) fn call_again(&mut self) -> Result<()> {
        match self.choices.recent(&self.state.functions) {
            Some(function) => self.call(function),
            None => self.function(),
        }
    }

    fn call(&mut self, function: Function) -> Result<()> {
        let mut arguments = Vec::new();
        for (position, param) in (1..).zip(self.b.module().params(function)) {
            let argument = self.argument(param)?;
            let is_repeat = arguments.contains(&argument);
            arguments.push(if is_repeat && self.is_runnable() {
                self.numbered_constant(self.type_of(param))?
            } else if is_repeat {
                self.b.const_bits(self.type_of(param), position)?
            } else {
                argument
            });
        }
        let call = self.b.call(function, &arguments)?;
        match self.b.module().type_kind(self.type_of(call)) {
            TypeKind::Void => Ok(()),
            _ => self.keep(call),
        }
    }

    fn argument(&mut self, param: Value) -> Result<Value> {
        let ty = self.type_of(param);
        match self.b.module().pointee(ty) {
            Some(pointee) => self.local(pointee),
            None => self.value(ty),
        }
    }
}
