//! Making functions, entry points and calls.

use super::{Builder, Cursor, to_operands};
use crate::error::{Result, bail};
use crate::ir::{Cfg, Decoration, Flags, Function, Op, Position, Span, Stage, Type, Value};
use alloc::vec::Vec;

/// Functions. An empty name is none.
impl Builder<'_> {
    /// A function with no body yet. If it never gets one, it is imported by its name.
    pub fn prototype(&mut self, name: &str, result: Type, params: &[Type]) -> Result<Function> {
        let ty = self.function_type(result, params)?;
        let first = self.module.value_bound();
        for &param in params {
            let node = self
                .module
                .make_node(Op::Param, Flags::NONE, Some(param), []);
            self.module.push_value(node);
        }
        let function =
            self.module
                .push_function(ty, result, Span::between(first, self.module.value_bound()));
        self.name(function, name);
        Ok(function)
    }

    /// Gives a prototype its body, which gets the parameters. A function with no result returns at
    /// the end of it. The builder then goes back to where it was.
    pub fn define(
        &mut self,
        function: Function,
        body: impl FnOnce(&mut Self, &[Value]) -> Result<()>,
    ) -> Result<()> {
        self.open_prototype(function)?;
        // Only now, for exported SPIR-V has no place for the locations of most prototypes.
        if self.location.is_some() {
            self.module.set_function_location(function, self.location);
        }
        let (entry, params) = (
            self.module.add_block(function)?,
            self.module.params(function).collect::<Vec<_>>(),
        );
        let (cursor, loops) = (self.cursor, core::mem::take(&mut self.loops));
        self.cursor = Cursor::Code(self.module.gap_at(Position::End(entry))?);
        let made = body(self, &params).and_then(|()| self.end_function());
        (self.cursor, self.loops) = (cursor, loops);
        made.map_err(|error| error.within(self.module.describe(function)))
    }

    /// A [prototype](Builder::prototype) and its [body](Builder::define). If `body` fails, the
    /// function is removed.
    pub fn function(
        &mut self,
        name: &str,
        result: Type,
        params: &[Type],
        body: impl FnOnce(&mut Self, &[Value]) -> Result<()>,
    ) -> Result<Function> {
        let function = self.prototype(name, result, params)?;
        self.define_or_remove(function, body)
    }

    /// A function with no parameters and no result that starts a stage. [`Builder::finish`] fills
    /// in its interface. For a kernel with parameters, see
    /// [`Module::add_entry_point`](crate::Module::add_entry_point).
    pub fn entry_point(
        &mut self,
        name: &str,
        stage: Stage,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Function> {
        if self
            .module
            .entry_points()
            .any(|entry| entry.name == name && entry.stage == stage)
        {
            bail!(
                Invalid,
                "there is a {stage} entry point named {name:?} already"
            );
        }
        let void = self.void_type();
        let function = self.prototype(name, void, &[])?;
        // First, so that the rules know whether the body is a shader's.
        self.module.add_entry_point(name, stage, function, &[]);
        self.define_or_remove(function, |b, _| body(b))
    }

    /// Calls a function. For a pointer in a parameter mode, any local will do.
    pub fn call(&mut self, callee: Function, arguments: &[Value]) -> Result<Value> {
        self.module.check_function(callee)?;
        let mut operands = to_operands(arguments);
        operands.insert(0, callee.into());
        let call = self.emit(Op::Call, Some(self.module.result_type(callee)), &operands);
        call.map_err(|error| {
            error.within(format_args!("a call of {}", self.module.describe(callee)))
        })
    }

    /// Readies a prototype for its body.
    pub(super) fn open_prototype(&mut self, function: Function) -> Result<()> {
        self.module.check_function(function)?;
        if self.module.blocks(function).next().is_some() {
            bail!(
                Invalid,
                "{} has a body already",
                self.module.describe(function)
            );
        }
        if self.module.is_imported(function) {
            self.module
                .undecorate(function, Decoration::LinkageAttributes);
        }
        Ok(())
    }

    fn define_or_remove(
        &mut self,
        function: Function,
        body: impl FnOnce(&mut Self, &[Value]) -> Result<()>,
    ) -> Result<Function> {
        match self.define(function, body) {
            Ok(()) => Ok(function),
            Err(error) => self.module.remove_function(function).and(Err(error)),
        }
    }

    /// Ends the last block, if the body left it open.
    fn end_function(&mut self) -> Result<()> {
        let (block, function) = (self.current_block()?, self.current_function()?);
        if self.module.jump(block).is_some() {
            return Ok(());
        }
        self.set_position(Position::End(block))?;
        let result = self.module.result_type(function);
        if !self.is_void(result) && Cfg::new(self.module, function).is_reachable(block) {
            bail!(
                Invalid,
                "it can reach its end without returning {}",
                self.module.spell(result)
            );
        }
        self.jump(
            if self.is_void(result) {
                Op::Return
            } else {
                Op::Unreachable
            },
            &[],
        )
    }
}
