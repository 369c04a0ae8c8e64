//! Adding and removing the parameters of a function.

use super::{Builder, Cursor};
use crate::error::{Result, bail};
use crate::ir::{Function, Op, Operand, Position, Type, Value};
use alloc::vec::Vec;

/// Changes to a signature. The function's type and its calls follow, and all handles stay valid.
///
/// Each fails if anything but a call or debug information names the function, since what is called
/// through a pointer cannot be told.
impl Builder<'_> {
    /// Gives `function` a last parameter. `argument` is asked what each call passes for it, with the
    /// builder just before that call. If it fails, the function and its calls stay as they were.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module};
    ///
    /// let mut module: Module = "decl_function void @step() {\n return\n}
    ///     decl_function void @run() {\n void %0 = call @step\n return\n}".parse()?;
    /// let step = module.functions().next().unwrap();
    /// let mut b = Builder::new(&mut module);
    /// let uint = b.uint_type(32)?;
    /// let depth = b.add_param(step, "depth", uint, |b, _call| Ok(b.const_u32(0)))?;
    /// b.finish()?;
    /// assert!(module.params(step).eq([depth]));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn add_param(
        &mut self,
        function: Function,
        name: &str,
        ty: Type,
        mut argument: impl FnMut(&mut Self, Value) -> Result<Value>,
    ) -> Result<Value> {
        let calls = self.calls_of(function)?;
        let mut params: Vec<Value> = self.module.params(function).collect();
        let signature = self.signature_with(function, &params, Some(ty))?;
        let param = self.module.make_param(function, ty);
        // First, so that a recursive call can pass it on.
        params.push(param);
        self.module.set_params(function, &params);

        let outer = core::mem::replace(&mut self.cursor, Cursor::Nowhere);
        let mut pass = |&call: &Value| {
            self.set_position(Position::Before(call))?;
            let passed = argument(self, call)?;
            let caller = self.module.function_around(call);
            self.module
                .check_visible(passed.into(), caller)
                .map(|()| passed)
        };
        let arguments: Result<Vec<Value>> = calls.iter().map(&mut pass).collect();
        self.cursor = outer;
        let arguments = arguments.inspect_err(|_| {
            self.module
                .set_params(function, &params[..params.len() - 1])
        })?;

        self.name(param, name);
        self.set_signature(function, signature);
        for (call, passed) in calls.into_iter().zip(arguments) {
            self.edit_call(call, &|operands| operands.push(passed.into()));
        }
        Ok(param)
    }

    /// Removes a parameter, and what each call passes for it. Its other uses must be gone by the time
    /// the module is finished, encoded or compacted.
    pub fn remove_param(&mut self, param: Value) -> Result<()> {
        self.module.check_value(param)?;
        let function = self.module.function_around(param);
        let mut params = Vec::from_iter(function.into_iter().flat_map(|it| self.module.params(it)));
        let Some((function, index)) = function.zip(params.iter().position(|&it| it == param))
        else {
            bail!(Invalid, "{} is not a parameter", self.module.spell(param));
        };
        let calls = self.calls_of(function)?;
        params.remove(index);
        let signature = self.signature_with(function, &params, None)?;
        self.module.set_params(function, &params);
        self.set_signature(function, signature);
        for call in calls {
            // The callee comes first. In a module that is not valid, a call may lack the argument.
            self.edit_call(call, &|operands| {
                if index + 1 < operands.len() {
                    operands.remove(index + 1);
                }
            });
        }
        Ok(())
    }

    fn calls_of(&self, function: Function) -> Result<Vec<Value>> {
        let module = &*self.module;
        module.check_function(function)?;
        let names_it = |&value: &Value| {
            module.operands(value).words.contains(&function.into())
                && module.holds(value)
                && !module.op(value).is_non_semantic()
        };
        let values = (0..module.value_bound() as u32).map(Value);
        let users: Vec<Value> = values.filter(names_it).collect();
        if let Some(&other) = users.iter().find(|&&user| module.op(user) != Op::Call) {
            bail!(
                Invalid,
                "the parameters of {} cannot change, since a `{}` names it",
                module.describe(function),
                module.op(other)
            );
        }
        Ok(users)
    }

    /// The type that `function` would have with `params`, and then one of the type `last`.
    fn signature_with(
        &mut self,
        function: Function,
        params: &[Value],
        last: Option<Type>,
    ) -> Result<Type> {
        let types = params.iter().filter_map(|&it| self.module.type_of(it));
        let types: Vec<Type> = types.chain(last).collect();
        self.function_type(self.module.result_type(function), &types)
    }

    fn set_signature(&mut self, function: Function, signature: Type) {
        self.module.note_change(function);
        self.module.functions[function.index()].ty = signature;
        self.made.changed.insert(function.into());
    }

    fn edit_call(&mut self, call: Value, edit: &dyn Fn(&mut Vec<Operand>)) {
        let mut operands = self.module.operands(call).collect();
        edit(&mut operands);
        self.module.set_operands(call, operands);
        self.made.changed.insert(call.into());
    }
}
