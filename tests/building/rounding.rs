//! Folding under the decorations and execution modes that change a result.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};
use proptest::prelude::*;

fn bits(module: &Module, constant: Value) -> u64 {
    match module.constant(constant) {
        Some(Constant::Scalar(bits)) => bits,
        other => panic!("{other:?} is no scalar"),
    }
}

/// The bits of `instruction`, in a module with an entry point for each list of execution modes.
fn folded(entry_points: &[&[&str]], instruction: &str) -> Option<u64> {
    let mut text = String::new();
    for (index, modes) in entry_points.iter().enumerate() {
        text += &format!("entry_point GLCompute, @main{index}, \"{index}\"\n");
        for mode in *modes {
            text += &format!("execution_mode @main{index}, {mode}\n");
        }
        text += &format!("decl_function void @main{index}() {{\nreturn\n}}\n");
    }
    let (ty, operation) = instruction.split_once(" = ").unwrap();
    text += &format!("decl_function void @f() {{\n{ty} %x = {operation}\nreturn\n}}");
    let mut module: Module = text
        .parse()
        .unwrap_or_else(|error| panic!("{error} in {text}"));
    let value = code(&module)[entry_points.len()];
    let constant = Builder::new(&mut module).fold(value).unwrap()?;
    Some(bits(&module, constant))
}

fn rounding(mode: &str) -> String {
    format!("[decorate(FPRoundingMode, FPRoundingMode.{mode})]")
}

#[test]
fn the_stored_values_of_the_cases_are_right() -> Result<()> {
    let cases = [
        ("rounding", &[3, 255, 4294967040f32.to_bits()][..]),
        ("toward_zero", &[65504f32.to_bits(), 0x3f7f_ffff]),
    ];
    for (name, wanted) in cases {
        let mut module = case(name);
        for value in code(&module) {
            if module.op(value).kind() == OpKind::Alu {
                let constant = Builder::new(&mut module).fold(value)?.unwrap();
                module.replace_all_uses(value, constant)?;
            }
        }
        let stores = all(&module, Op::StoreDeref).into_iter();
        let stored =
            stores.map(|store| bits(&module, module.sources(store).nth(1).unwrap()) as u32);
        assert_eq!(Vec::from_iter(stored), wanted, "{name}");
    }
    Ok(())
}

#[test]
fn each_rounding_mode_gives_its_result() {
    const MINUS_THREE: u64 = 0xffff_fffd;
    let cases = [
        ("i32 = f2i 2.5", [2, 2, 3, 2]),
        (
            "i32 = f2i -2.75",
            [MINUS_THREE, MINUS_THREE + 1, MINUS_THREE + 1, MINUS_THREE],
        ),
        ("u32 = f2u 1e-30", [0, 0, 1, 0]),
        ("f16 = f2f 65535.0", [0x7c00, 0x7bff, 0x7c00, 0x7bff]),
        ("f16 = f2f -1e-30", [0x8000, 0x8000, 0x8000, 0x8001]),
        ("f16 = f2f f32(inf)", [0x7c00; 4]),
        (
            "f32 = i2f -16777217i",
            [0xcb80_0000, 0xcb80_0000, 0xcb80_0000, 0xcb80_0001],
        ),
        (
            "f32 = fsub 1.0, 1e-38",
            [0x3f80_0000, 0x3f7f_ffff, 0x3f80_0000, 0x3f7f_ffff],
        ),
        ("f32 = fsub 1.0, 1.0", [0, 0, 0, 0x8000_0000]),
        (
            "f32 = fdiv 1.0, 3.0",
            [0x3eaa_aaab, 0x3eaa_aaaa, 0x3eaa_aaab, 0x3eaa_aaaa],
        ),
        // Through a double, the last 1 would be lost, and the tie would go down.
        (
            "float<16, BFloat16KHR> = u2f u64(0x8080000000000001)",
            [0x5f01, 0x5f00, 0x5f01, 0x5f00],
        ),
    ];
    for (instruction, wanted) in cases {
        let found = ["RTE", "RTZ", "RTP", "RTN"]
            .map(|mode| folded(&[], &format!("{instruction} {}", rounding(mode))));
        assert_eq!(found, wanted.map(Some), "{instruction}");
    }
}

#[test]
fn conversions_saturate() {
    let cases = [
        ("u8 = i2i -300i", Some(0x80)),
        ("u8 = i2i 300i", Some(0x7f)),
        ("u8 = u2u 0xffffff00u", Some(0xff)),
        ("u32 = f2u -2.0", Some(0)),
        ("u32 = f2i f32(inf)", Some(0x7fff_ffff)),
        ("u64 = f2u 1e30", Some(u64::MAX)),
        ("u32 = f2i f32(nan)", Some(0)),
        ("u32 = iadd 0xffffffffu, 1u", None),
    ];
    for (instruction, wanted) in cases {
        let decorated = format!("{instruction} [decorate(SaturatedConversion)]");
        assert_eq!(folded(&[], &decorated), wanted, "{instruction}");
    }
    for (encoding, plain, largest) in [("E5M2", Some(0xfc), 0xfb), ("E4M3", None, 0xfe)] {
        let instruction = format!("float<8, Float8{encoding}EXT> = f2f -1e9");
        let decorated =
            format!("{instruction} [decorate(SaturatedToLargestFloat8NormalConversionEXT)]");
        assert_eq!(
            [folded(&[], &instruction), folded(&[], &decorated)],
            [plain, Some(largest)]
        );
    }
}

#[test]
fn execution_modes_count_where_all_entry_points_agree() {
    const RTZ: &[&str] = &["RoundingModeRTZ, 32"];
    const FLUSH: &[&str] = &["DenormFlushToZero, 32"];
    let (inexact, nearest) = ("f32 = fsub 1.0, 1e-10", Some(0x3f80_0000));
    let overridden = format!("{inexact} {}", rounding("RTE"));
    let cases = [
        (&[RTZ, RTZ][..], inexact, Some(0x3f7f_ffff)),
        (&[RTZ, &[]], inexact, None),
        (&[RTZ, &[]], "f32 = fsub 2.0, 1.0", nearest),
        (&[RTZ], &overridden, nearest),
        (&[RTZ], "f16 = f2f 65535.0", None),
        (&[&["RoundingModeRTZ, 64"]], inexact, nearest),
        (&[&["RoundingModeRTNINTEL, 32"]], inexact, Some(0x3f7f_ffff)),
        (
            &[&["RoundingModeRTPINTEL, 32"]],
            "f32 = fadd 1.0, 1e-10",
            Some(0x3f80_0001),
        ),
        (&[&["RoundingModeRTPINTEL, 32"]], "u32 = f2u 2.5", Some(2)),
        (
            &[&["FloatingPointModeALTINTEL, 32"]],
            "f32 = fmul 1e30, 1e30",
            None,
        ),
        (&[FLUSH], "f32 = fmul 1e-20, 1e-20", None),
        (&[FLUSH], "f32 = fmul 1e-40, 1e30", None),
        (&[FLUSH], "bool = flt 0.0, 1e-40", None),
        (&[FLUSH], "f64 = f2f 1e-40", None),
        (&[FLUSH], inexact, nearest),
        (&[&["DenormPreserve, 32"]], "bool = flt 0.0, 1e-40", Some(1)),
    ];
    for (entry_points, instruction, wanted) in cases {
        assert_eq!(
            folded(entry_points, instruction),
            wanted,
            "{instruction} under {entry_points:?}"
        );
    }
}

#[test]
fn exact_ops_fold_unless_drivers_may_differ() {
    const INFINITY: f32 = f32::INFINITY;
    let cases = [
        ("fmin 2.0, -3.0", Some(-3.0)),
        ("nmax 2.0, f32(inf)", Some(INFINITY)),
        ("fmin -0.0, -0.0", Some(-0.0)),
        ("fmin 0.0, -0.0", None),
        ("nmax -0.0, 0.0", None),
        ("nmin 1.0, f32(nan)", None),
        ("fclamp 5.0, 0.0, 1.0", Some(1.0)),
        ("nclamp -5.0, 0.0, 1.0", Some(0.0)),
        ("fclamp -0.0, 0.0, 1.0", None),
        ("fclamp 0.5, 1.0, 0.0", None),
        ("step 1.0, 0.5", Some(0.0)),
        ("step 0.0, -0.0", Some(1.0)),
        ("fabs -0.0", Some(0.0)),
        ("fsign -1e-40", Some(-1.0)),
        ("fsign 0.0", Some(0.0)),
        ("fsign -0.0", None),
        ("ffloor -0.25", Some(-1.0)),
        ("ffloor f32(inf)", Some(INFINITY)),
        ("fceil -0.25", Some(-0.0)),
        ("ftrunc -8388607.5", Some(-8388607.0)),
        ("fround_even 2.5", Some(2.0)),
        ("fround 2.75", Some(3.0)),
        ("fround 2.5", None),
        ("ffract -1.25", Some(0.75)),
        ("ffract -0.0", Some(0.0)),
        ("ffract -1e-10", None),
        ("ffract f32(inf)", None),
        ("opencl_fmax 2.0, 3.0", Some(3.0)),
        ("opencl_rint 3.5", Some(4.0)),
    ];
    for (operation, wanted) in cases {
        let wanted = wanted.map(|float: f32| float.to_bits().into());
        for modes in [&[][..], &["RoundingModeRTZ, 32"]] {
            let found = folded(&[modes], &format!("f32 = {operation}"));
            assert_eq!(found, wanted, "{operation}");
        }
    }
    let flush: &[&str] = &["DenormFlushToZero, 32"];
    assert_eq!(folded(&[flush], "f32 = fceil 1e-40"), None);
    assert_eq!(folded(&[flush], "f32 = fclamp 1.0, 0.0, 1e-40"), None);
    assert_eq!(folded(&[], "bool = fisinf f32(inf)"), Some(1));
    assert_eq!(folded(&[], "bool = fisnan f32(inf)"), Some(0));
}

#[test]
fn what_is_not_understood_is_left() -> Result<()> {
    assert_eq!(folded(&[], "u32 = iadd 1u, 1u [decorate(999999)]"), None);
    assert_eq!(folded(&[&["999999"]], "f32 = fadd 1.0, 1.0"), None);
    let mut module: Module =
        "decl_function void @f() [decorate(FunctionRoundingModeINTEL, 32, 1)] {
        f32 %x = fsub 1.0, 1e-10
        return
    }"
        .parse()?;
    let value = code(&module)[0];
    assert_eq!(Builder::new(&mut module).fold(value)?, None);
    Ok(())
}

proptest! {
    #[test]
    fn whole_numbers_are_the_processors(steps: i64, shift in 0..70i32) {
        let x = steps as f64 / 2f64.powi(shift);
        for (op, wanted) in [("ffloor", x.floor()), ("fceil", x.ceil()), ("ftrunc", x.trunc()), ("fround_even", x.round_ties_even())] {
            prop_assert_eq!(folded(&[], &format!("f64 = {op} f64({x:e})")), Some(wanted.to_bits()), "{}", op);
        }
    }

    /// The processor rounds to nearest, and the directed modes must give the two floats around that.
    #[test]
    fn doubles_round_as_the_processor_does(left: u64, noise: u64, shift in 0..20u32) {
        // Near exponents make sums cancel.
        let [one, other] = [left, left ^ noise >> shift].map(f64::from_bits);
        prop_assume!(one.is_finite() && other.is_finite() && other != 0.0);
        for (op, wanted) in [("fadd", one + other), ("fsub", one - other), ("fmul", one * other), ("fdiv", one / other)] {
            let [nearest, down, up] = ["RTE", "RTN", "RTP"].map(|mode| {
                let instruction = format!("f64 = {op} f64({one:e}), f64({other:e}) {}", rounding(mode));
                f64::from_bits(folded(&[], &instruction).unwrap())
            });
            prop_assert_eq!(nearest.to_bits(), wanted.to_bits(), "{}", op);
            prop_assert!((down == wanted || up == wanted) && (up == down || up == down.next_up()), "{}", op);
        }
    }
}
