//! Which function calls which. Every search is iterative, and follows each call once.

use crate::Module;
use crate::ir::{Function, Value};
use alloc::vec::Vec;

pub(super) struct Call {
    caller: Function,
    pub(super) inst: Value,
    pub(super) callee: Function,
}

pub(super) struct CallGraph {
    functions: usize,
    /// Sorted by caller.
    calls: Vec<Call>,
}

impl CallGraph {
    /// A graph with no calls yet.
    pub(super) fn new(module: &Module) -> Self {
        Self {
            functions: module.functions.len(),
            calls: Vec::new(),
        }
    }

    /// Adds a call. Callers must come in order.
    pub(super) fn add(&mut self, caller: Function, inst: Value, callee: Function) {
        self.calls.push(Call {
            caller,
            inst,
            callee,
        });
    }

    pub(super) fn calls(&self) -> &[Call] {
        &self.calls
    }

    fn calls_in(&self, caller: Function) -> impl Iterator<Item = &Call> {
        let start = self.calls.partition_point(|call| call.caller < caller);
        self.calls[start..]
            .iter()
            .take_while(move |call| call.caller == caller)
    }

    /// For each function, the tag of the first of `roots` that reaches it.
    pub(super) fn reached_by<T: Copy>(
        &self,
        roots: impl Iterator<Item = (Function, T)>,
    ) -> Vec<Option<T>> {
        let (mut reached, mut pending) = (alloc::vec![None; self.functions], Vec::new());
        for (root, tag) in roots {
            pending.push(root);
            while let Some(function) = pending.pop() {
                if reached[function.index()].is_none() {
                    reached[function.index()] = Some(tag);
                    pending.extend(self.calls_in(function).map(|call| call.callee));
                }
            }
        }
        reached
    }

    /// Gives each call that closes a cycle which one of `roots` reaches.
    pub(super) fn find_cycles(
        &self,
        roots: impl Iterator<Item = Function>,
        mut found: impl FnMut(Value),
    ) {
        // By function: whether its search is still going on, once it has begun.
        let mut is_open = alloc::vec![None; self.functions];
        let mut stack = Vec::new();
        for root in roots {
            let mut next = Some(root).filter(|root| is_open[root.index()].is_none());
            loop {
                if let Some(function) = next.take() {
                    is_open[function.index()] = Some(true);
                    stack.push((function, self.calls_in(function)));
                }
                let Some((function, calls)) = stack.last_mut() else {
                    break;
                };
                match calls
                    .next()
                    .map(|call| (call, is_open[call.callee.index()]))
                {
                    Some((call, Some(true))) => found(call.inst),
                    Some((call, None)) => next = Some(call.callee),
                    Some(_) => {}
                    None => {
                        is_open[function.index()] = Some(false);
                        stack.pop();
                    }
                }
            }
        }
    }
}
