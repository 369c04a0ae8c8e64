//! A compiler in two runs. The first turns a formula into IR and saves it; the second resumes from
//! the file, lowers the compiler's own op, and writes SPIR-V.
//!
//!     cargo run --example two_runs -- front "x square 0.5 *" formula.nirp
//!     cargo run --example two_runs -- back formula.nirp formula.spv

use nirpack::Module;
use nirpack::ir::{Builder, Op, Position, Stage, Value};
use std::fs;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Compiles a formula in reverse Polish notation to a blob.
fn front(formula: &str) -> Result<Vec<u8>> {
    let mut module = Module::new();
    module.set_module_metadata("formula", Some(formula.as_bytes()));
    let mut b = Builder::new(&mut module);
    let float = b.float_type(32)?;
    b.declare_custom("square", Some(float), &[float], false)?;
    let (x, y) = (b.input("x", float, 0)?, b.output("y", float, 0)?);

    let main = b.entry_point("main", Stage::Fragment, |_| Ok(()))?;
    let entry = b.module().blocks(main).next().ok_or("no entry block")?;
    b.set_position(Position::End(entry))?;
    let mut stack = Vec::new();
    for word in formula.split_whitespace() {
        let mut pop = || stack.pop().ok_or(format!("{word:?} lacks an operand"));
        let value = match word {
            "x" => b.load(x)?,
            "square" => b.custom("square", &[pop()?])?,
            "+" => b.alu(Op::FAdd, &[pop()?, pop()?])?,
            "*" => b.alu(Op::FMul, &[pop()?, pop()?])?,
            _ => b.const_f32(
                word.parse()
                    .map_err(|_| format!("{word:?} is not a number"))?,
            ),
        };
        stack.push(value);
    }
    let [result] = stack[..] else {
        return Err("the formula must leave one value".into());
    };
    b.store(y, result)?;
    b.finish()?;
    Ok(nirpack::encode(&module)?)
}

/// Resumes from a blob, and gives SPIR-V.
fn back(blob: &[u8]) -> Result<Vec<u32>> {
    let mut module = nirpack::decode(blob)?;
    let is_square = |&value: &Value| {
        module
            .custom_op(value)
            .is_some_and(|op| op.name == "square")
    };
    let code = module
        .functions()
        .flat_map(|function| module.code(function));
    let squares: Vec<Value> = code.filter(is_square).collect();

    let mut b = Builder::new(&mut module);
    for square in squares {
        let side = b
            .module()
            .sources(square)
            .next()
            .ok_or("`square` has no source")?;
        b.set_position(Position::Before(square))?;
        let product = b.alu(Op::FMul, &[side, side])?;
        b.module_mut().replace_all_uses(square, product)?;
        b.module_mut().remove(square)?;
    }
    module.clear_metadata();
    Ok(nirpack::spirv::export(&module)?)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [run, formula, out] if run == "front" => fs::write(out, front(formula)?)?,
        [run, blob, out] if run == "back" => {
            fs::write(out, bytemuck::cast_slice(&back(&fs::read(blob)?)?))?
        }
        _ => {
            return Err(
                "usage: two_runs front FORMULA OUT.nirp | two_runs back IN.nirp OUT.spv".into(),
            );
        }
    }
    Ok(())
}

#[test]
fn the_second_run_resumes_from_the_first() -> Result<()> {
    let blob = front("x square square 1 +")?;
    let saved = nirpack::decode(&blob)?;
    assert_eq!(
        saved.module_metadata("formula"),
        Some(&b"x square square 1 +"[..])
    );

    let module = nirpack::spirv::import(bytemuck::cast_slice(&back(&blob)?))?;
    let main = module.functions().next().unwrap();
    let ops: Vec<Op> = module.code(main).map(|value| module.op(value)).collect();
    assert_eq!(
        ops,
        [
            Op::LoadDeref,
            Op::FMul,
            Op::FMul,
            Op::FAdd,
            Op::StoreDeref,
            Op::Return
        ]
    );
    Ok(())
}

#[test]
fn a_bad_formula_is_an_error() {
    assert_eq!(
        front("x +").unwrap_err().to_string(),
        "\"+\" lacks an operand"
    );
}
