//! The decorations and execution modes that change what arithmetic gives.
//!
//! The others only allow a driver more results (relaxed precision, fast math, no-wrap flags, a
//! greatest error), or ask for what IEEE 754 gives anyway (preserved denormals, signed zeros). Under
//! those, the correctly rounded result is always one that a driver may compute.

use crate::ir::{Capability, Decoration, ExecutionMode, Function, Module, Op, RoundingMode, Value};
use alloc::collections::BTreeSet;
use hashbrown::HashSet;

/// The decorations that say how an instruction computes. A constant cannot have them.
pub(crate) const ARITHMETIC_DECORATIONS: [Decoration; 5] = [
    Decoration::FPRoundingMode,
    Decoration::SaturatedConversion,
    Decoration::SaturatedToLargestFloat8NormalConversionEXT,
    Decoration::FPFastMathMode,
    Decoration::FPMaxErrorDecorationINTEL,
];

/// What one instruction's decorations ask for.
#[derive(Clone, Copy, Default)]
pub(super) struct Decorations {
    pub(super) rounding: Option<RoundingMode>,
    /// A conversion clamps to the range of its result.
    pub(super) saturates: bool,
}

impl Decorations {
    /// `None` if one of them is of a later grammar, or two disagree.
    pub(super) fn of(module: &Module, value: Value) -> Option<Self> {
        let mut found = Self::default();
        for decorated in module.decorations(value) {
            match decorated.kind {
                Decoration::FPRoundingMode => {
                    let number = RoundingMode::info()
                        .item(decorated.arguments.literal(0)?)?
                        .number;
                    let mode = RoundingMode::from_number(number);
                    if *found.rounding.get_or_insert(mode) != mode {
                        return None;
                    }
                }
                Decoration::SaturatedConversion
                | Decoration::SaturatedToLargestFloat8NormalConversionEXT => found.saturates = true,
                other => _ = Decoration::info().item(other.number())?,
            }
        }
        Some(found)
    }
}

/// What the entry points ask of the floats of one width.
#[derive(Clone, Debug, Default)]
pub(super) struct FloatModes {
    /// The rounding modes that are stated.
    pub(super) roundings: BTreeSet<RoundingMode>,
    /// Whether some entry point states no rounding mode, or there is no entry point.
    pub(super) has_default_rounding: bool,
    pub(super) flushes_denormals: bool,
    /// Whether the arithmetic may not be IEEE 754's at all.
    pub(super) is_unknown: bool,
}

impl FloatModes {
    /// All the entry points count, since they share functions and specialization constants.
    pub(super) fn of(module: &Module, bits: u32) -> Self {
        let (mut modes, mut with_rounding) = (Self::default(), HashSet::<Function>::new());
        for operands in module.directives(Op::ExecutionMode) {
            let Some(number) = operands.literal(1) else {
                continue;
            };
            modes.is_unknown |= ExecutionMode::info().item(number).is_none();
            if operands.literal(2) != Some(bits) {
                continue;
            }
            let rounding = match ExecutionMode::from_number(number) {
                ExecutionMode::RoundingModeRTE => RoundingMode::RTE,
                ExecutionMode::RoundingModeRTZ => RoundingMode::RTZ,
                ExecutionMode::RoundingModeRTPINTEL => RoundingMode::RTP,
                ExecutionMode::RoundingModeRTNINTEL => RoundingMode::RTN,
                other => {
                    modes.flushes_denormals |= other == ExecutionMode::DenormFlushToZero;
                    modes.is_unknown |= other == ExecutionMode::FloatingPointModeALTINTEL;
                    continue;
                }
            };
            modes.roundings.insert(rounding);
            with_rounding.extend(operands.handle::<Function>(0));
        }
        let mut starts = (module.directives(Op::EntryPoint)).filter_map(|entry| entry.handle(1));
        modes.has_default_rounding = with_rounding.is_empty()
            || starts.any(|function: Function| !with_rounding.contains(&function));
        // A function's own controls may reach its callees, so no function is safe from them.
        modes.is_unknown |= (module.capabilities())
            .any(|capability| capability == Capability::FunctionFloatControlINTEL);
        modes
    }
}

/// Whether `function` sets its own float controls. A module that is being built may not have
/// declared their capability yet.
pub(super) fn has_own_float_controls(module: &Module, function: Function) -> bool {
    module.decorations(function).any(|decorated| {
        matches!(
            decorated.kind,
            Decoration::FunctionRoundingModeINTEL
                | Decoration::FunctionDenormModeINTEL
                | Decoration::FunctionFloatingPointModeINTEL
        )
    })
}
