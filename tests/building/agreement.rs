//! The builder and the validator accept the same things.

use crate::common::*;
use crate::random_calls;
use nirpack::ir::*;
use nirpack::validate::{Env, validate};
use nirpack::{Module, Result};
use std::collections::{BTreeSet, HashMap};

#[test]
fn what_the_builder_accepts_is_valid_and_exports() {
    let (mut accepted, mut ops) = (0, BTreeSet::new());
    for module in (0..400).filter_map(|seed| random_calls::module(seed).ok()) {
        exported(&module);
        accepted += 1;
        ops.extend(code(&module).into_iter().map(|value| module.op(value)));
    }
    assert!(
        accepted > 150 && ops.len() > 130,
        "{accepted} modules, {} ops",
        ops.len()
    );
}

/// Makes every constant, variable and instruction of `module` again, through the builder's checks.
fn remake(module: &mut Module) -> Result<()> {
    let (old, mut b) = (module.clone(), Builder::new(module));
    for value in old.globals() {
        let (op, ty, operands) = (
            old.op(value),
            old.type_of(value),
            Vec::from_iter(old.operands(value)),
        );
        match op.kind() {
            _ if old.global_insts().any(|inst| inst == value) => {}
            OpKind::Constant | OpKind::Undef | OpKind::Deref => _ = b.emit(op, ty, &operands)?,
            _ if old.is_specialized(value) => _ = b.specialized(|b| b.emit(op, ty, &operands))?,
            _ => {}
        }
    }
    for function in old.functions() {
        let mut copies = HashMap::new();
        for value in old.code(function) {
            let position = match old.op(value).kind() {
                OpKind::Jump => b
                    .module_mut()
                    .remove(value)
                    .map(|()| Position::End(old.block_of(value).unwrap()))?,
                _ => Position::After(value),
            };
            b.set_position(position)?;
            let operands: Vec<Operand> = old.operands(value).collect();
            copies.insert(value, b.emit(old.op(value), old.type_of(value), &operands)?);
        }
        assert_eq!(copies.len(), old.code(function).count());
    }
    Ok(())
}

#[test]
fn what_the_validator_accepts_the_builder_can_make() {
    let random =
        (0..60).filter_map(|seed| Some((seed.to_string(), random_calls::module(seed).ok()?)));
    let by_hand = ["beyond-spirv", "exits", "extensions", "twins"].map(|name| {
        let text =
            std::fs::read_to_string(format!("tests/cases/validate/valid-{name}.nir")).unwrap();
        (name.to_owned(), text.parse().unwrap())
    });
    for (name, mut module) in samples().into_iter().chain(by_hand).chain(random) {
        assert_eq!(validate(&module, Env::Universal), [], "{name}");
        remake(&mut module).unwrap_or_else(|error| panic!("{name}: {error}"));
    }
}

#[test]
fn results_that_cannot_be_derived_can_be_stated() -> Result<()> {
    exported(&built(|b| {
        let (void, uint) = (b.void_type(), b.uint_type(32)?);
        let mut image = Image::new(void, Dim::D2);
        (image.sampled, image.access) = (None, Some(ImageAccess::ReadOnly));
        let (image, pair, texel) = (
            b.image_type(image)?,
            b.vector_type(uint, 2)?,
            b.vector_type(uint, 4)?,
        );
        let kernel = b.function("read", void, &[image, pair], |b, params| {
            b.tex_as(
                Op::ImageLoad,
                texel,
                params[0],
                &[(TexSrc::Coord, params[1])],
                &[],
            )
            .map(drop)
        })?;
        b.module_mut()
            .add_entry_point("read", Stage::Kernel, kernel, &[]);
        Ok(())
    })?);
    exported(&shader(Stage::Fragment, |b| {
        let (float, int, level) = (floats(b, 1)?, b.int_type(32)?, b.const_i32(0));
        let (image, size) = (
            b.image_type(Image::new(float, Dim::D2))?,
            b.vector_type(int, 2)?,
        );
        let image = b
            .resource("", Mode::Uniform, image, 0, 0)
            .and_then(|variable| b.load(variable))?;
        let size = b.tex_as(Op::QuerySize, size, image, &[(TexSrc::Lod, level)], &[])?;
        b.shuffle(size, size, &[1, Op::UNDEFINED_LANE]).map(drop)
    })?);
    Ok(())
}
