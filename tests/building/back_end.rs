//! What a back end keeps between runs: its own ops, its analyses, and flat control flow.

use crate::common::{all, assert_fails, built, code, exported, samples};
use nirpack::ir::OpProperty::{CanRemove, CanReorder, CanSpeculate, IsConvergent};
use nirpack::ir::TypePattern::{self, AnyFloat, AnyInt, AnyScalarOrVector, Exactly, LikeSource};
use nirpack::ir::{Builder, Copier, Op, Value};
use nirpack::validate::{Env, validate};
use nirpack::{ErrorKind, Module, Result, decode, encode, spirv};

#[cfg(feature = "cache")]
#[allow(dead_code)]
#[path = "../../examples/two_runs.rs"]
mod two_runs;

#[track_caller]
fn assert_is_kept(module: &Module, blob_version: u8, text_version: u8) {
    let (blob, text) = (encode(module).unwrap(), module.to_string());
    assert_eq!(blob[4], blob_version);
    assert!(text.starts_with(&format!("nirpack {text_version}\n")));
    let back = decode(&blob).unwrap();
    assert_eq!(back, *module);
    assert_eq!(encode(&back).unwrap(), blob);
    assert_eq!(text.parse::<Module>().unwrap(), *module);
    assert_eq!(findings(module), [""; 0]);
}

fn findings(module: &Module) -> Vec<String> {
    let findings = validate(module, Env::Universal);
    findings.iter().map(ToString::to_string).collect()
}

/// A library with one function, whose parameters are a `u32` and an `f32`.
fn with_function(
    body: impl FnOnce(&mut Builder<'_>, Value, Value) -> Result<()>,
) -> Result<Module> {
    built(|b| {
        let (void, uint, float) = (b.void_type(), b.uint_type(32)?, b.float_type(32)?);
        let (data, offset) = (Some(AnyScalarOrVector), [Exactly(uint)]);
        b.declare_op("load", data, &offset, &["base", "align_mul"], &[CanRemove])?;
        b.declare_op(
            "mix",
            Some(LikeSource(0)),
            &[AnyFloat, LikeSource(0)],
            &[],
            &[],
        )?;
        b.function("f", void, &[uint, float], |b, params| {
            body(b, params[0], params[1])
        })
        .map(drop)
    })
}

fn load(b: &mut Builder<'_>, offset: Value, indices: &[(&str, u32)]) -> Result<Value> {
    let float = b.float_type(32)?;
    b.custom_with("load", Some(float), &[offset], indices)
}

#[test]
fn one_declaration_serves_every_width_and_count() -> Result<()> {
    let mut module = with_function(|b, offset, _| {
        for scalar in [b.uint_type(8)?, b.float_type(16)?, b.int_type(64)?] {
            for ty in [scalar, b.vector_type(scalar, 3)?] {
                b.custom_with(
                    "load",
                    Some(ty),
                    &[offset],
                    &[("align_mul", 4), ("base", 16)],
                )?;
            }
        }
        Ok(())
    })?;
    assert_is_kept(&module, 3, 3);
    let text = module.to_string();
    for line in [
        r#"declare_op "load", properties=can_remove, result=any_scalar_or_vector, u32, "base", "align_mul""#,
        r#"declare_op "mix", properties=none, result=like_source(0), any_float, like_source(0)"#,
        r#"f16vec3 %5 = custom "load", %0, base=16, align_mul=4"#,
    ] {
        assert!(
            text.lines().any(|found| found.trim() == line),
            "{line} in {text}"
        );
    }

    let call = all(&module, Op::Custom)[0];
    module.set_custom_index(call, "base", u32::MAX)?;
    let indices = ["base", "align_mul", "range"].map(|name| module.custom_index(call, name));
    assert_eq!(indices, [Some(u32::MAX), Some(4), None]);
    assert_fails(
        module.set_custom_index(call, "range", 1),
        "no index \"range\"",
    );
    let declared = module.custom_op(call).unwrap();
    assert!(declared.indices().eq(["base", "align_mul"]));
    assert_eq!(declared.result_pattern(), Some(AnyScalarOrVector));
    assert_is_kept(&module, 3, 3);
    Ok(())
}

#[test]
fn the_builder_checks_each_call_and_declaration() {
    type Body = fn(&mut Builder<'_>, Value, Value) -> Result<Value>;
    const BOTH: &[(&str, u32)] = &[("base", 0), ("align_mul", 4)];
    let calls: [(&str, Body); 9] = [
        ("needs the index \"align_mul\"", |b, u, _| {
            load(b, u, &BOTH[..1])
        }),
        ("has no index \"range\"", |b, u, _| {
            load(b, u, &[("range", 1)])
        }),
        ("given twice", |b, u, _| load(b, u, &[BOTH[0], BOTH[0]])),
        ("argument 0 must be u32, not f32", |b, _, f| {
            load(b, f, BOTH)
        }),
        ("state one with `custom_with`", |b, u, _| {
            b.custom("load", &[u])
        }),
        ("argument 0 must be any_float, not u32", |b, u, _| {
            b.custom("mix", &[u, u])
        }),
        ("argument 1 must be f32, not u32", |b, u, f| {
            b.custom("mix", &[f, u])
        }),
        ("arguments must be 2, not 1", |b, _, f| {
            b.custom("mix", &[f])
        }),
        ("give f32, not u32", |b, u, f| {
            b.custom_with("mix", b.module().type_of(u), &[f, f], &[])
        }),
    ];
    for (cause, call) in calls {
        assert_fails(with_function(|b, u, f| call(b, u, f).map(drop)), cause);
    }
    let many: Vec<String> = (0..33).map(|index| format!("i{index}")).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    let declarations: [(&str, &str, &[TypePattern], &[&str]); 5] = [
        ("already declared in another way", "mix", &[AnyInt], &[]),
        ("no source 1 to be like", "x", &[LikeSource(1)], &[]),
        ("letters, digits", "x", &[], &["two words"]),
        ("name of an earlier one", "x", &[], &["base", "base"]),
        ("the limit is 32", "x", &[], &many),
    ];
    for (cause, name, sources, indices) in declarations {
        let declared = with_function(|b, _, _| b.declare_op(name, None, sources, indices, &[]));
        let error = declared.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn each_property_answers_its_own_question() -> Result<()> {
    let cases: [(&[_], _); 6] = [
        (&[], [true, false, false]),
        (&[CanRemove], [false, false, false]),
        (&[CanReorder], [true, false, false]),
        (&[CanRemove, CanReorder], [false, true, false]),
        (&[CanRemove, CanReorder, IsConvergent], [false, false, true]),
        (&[CanRemove, CanReorder, CanSpeculate], [false, true, false]),
    ];
    for (properties, wanted) in cases {
        let module = with_function(|b, u, _| {
            b.declare_op("x", Some(LikeSource(0)), &[AnyInt], &[], properties)?;
            b.custom("x", &[u]).map(drop)
        })?;
        let module = decode(&encode(&module)?)?;
        let call = all(&module, Op::Custom)[0];
        let answers = [
            Module::has_side_effects,
            Module::can_reorder,
            Module::is_convergent,
        ];
        assert_eq!(
            answers.map(|ask| ask(&module, call)),
            wanted,
            "{properties:?}"
        );
    }
    Ok(())
}

#[test]
fn a_copy_brings_the_declarations_of_what_it_calls() -> Result<()> {
    let library = with_function(|b, u, _| load(b, u, &[("base", 8), ("align_mul", 4)]).map(drop))?;
    let function = library.functions().next().unwrap();
    let mut copy = built(|b| {
        Copier::new(&library)?.function(b, function)?;
        Copier::new(&library)?.function(b, function).map(drop)
    })?;
    assert!(copy.custom_ops().map(|op| op.name).eq(["load"]));
    let call = all(&copy, Op::Custom)[1];
    assert_eq!(copy.custom_index(call, "base"), Some(8));
    copy.remove_custom_op("load");
    assert!(copy.custom_op(call).is_none());
    Ok(())
}

#[test]
fn a_call_takes_at_most_two_bytes_more_than_a_built_in_op() -> Result<()> {
    const CALLS: usize = 1000;
    // How far back each source is: always the last two values, or far and never the same.
    for reach in [1, 50] {
        let bytes = |is_custom: bool, calls: usize| -> Result<usize> {
            let module = with_function(|b, _, f| {
                let mut values = vec![f; 2];
                for index in 0..calls {
                    let back = |step| values[values.len().saturating_sub(1 + index * step % reach)];
                    let sources = [back(7), back(11)];
                    values.push(match is_custom {
                        true => b.custom("mix", &sources)?,
                        false => b.alu(Op::FMul, &sources)?,
                    });
                }
                Ok(())
            })?;
            assert_is_kept(&module, 3, 3);
            Ok(encode(&module)?.len())
        };
        let [built_in, custom] = [false, true].map(|is_custom| bytes(is_custom, CALLS).unwrap());
        assert!(
            custom <= built_in + 2 * CALLS,
            "{custom} against {built_in}"
        );
    }
    Ok(())
}

#[test]
fn calls_past_the_last_form_are_written_in_full() -> Result<()> {
    let indices = ["a", "b", "c", "d", "e", "f", "g", "h"].map(|name| (name, 300));
    let module = with_function(|b, _, _| {
        // Each of those with seven indices takes 128 of the 3,040 headers. Eight are too many.
        for op in (0..40).chain(0..40) {
            let indices = &indices[..7 + op % 5 / 4];
            let names: Vec<&str> = indices.iter().map(|index| index.0).collect();
            b.declare_op(&op.to_string(), None, &[], &names, &[])?;
            b.custom_with(&op.to_string(), None, &[], indices)?;
        }
        Ok(())
    })?;
    assert_is_kept(&module, 3, 3);
    Ok(())
}

#[test]
fn a_byte_of_metadata_on_each_value_takes_at_most_two() -> Result<()> {
    let mut plain = with_function(|b, _, f| {
        (0..2000)
            .try_fold(f, |last, _| b.alu(Op::FAdd, &[last, f]))
            .map(drop)
    })?;
    plain.remove_custom_op("load");
    plain.remove_custom_op("mix");
    let (values, plain_bytes) = (code(&plain), encode(&plain)?.len());
    for (kinds, most_bits) in [(1, 2), (2, 3), (256, 16)] {
        let mut module = plain.clone();
        for (index, &value) in values.iter().enumerate() {
            module.set_metadata(value, "divergent", Some(&[(index * 77 % kinds) as u8]));
        }
        assert_is_kept(&module, 3, 1);
        let added = encode(&module)?.len() - plain_bytes;
        assert!(
            8 * added <= most_bits * values.len(),
            "{added} bytes for {kinds} kinds"
        );
    }
    Ok(())
}

#[test]
fn columns_mix_with_each_other_and_with_other_notes() {
    for (name, mut module) in samples() {
        let values: Vec<Value> = module.variables().chain(code(&module)).collect();
        for (index, &value) in values.iter().enumerate() {
            for (step, key) in [(2, "b"), (3, "a"), (100, "rare")] {
                let text = (index % 5).to_string();
                module.set_metadata(value, key, (index % step == 0).then_some(text.as_bytes()));
            }
        }
        let blob = encode(&module).unwrap();
        let back = decode(&blob).unwrap();
        assert!(back == module && encode(&back).unwrap() == blob, "{name}");
    }
}

#[test]
fn what_version_2_could_hold_is_still_written_in_it() -> Result<()> {
    let mut module = built(|b| {
        let uint = b.uint_type(32)?;
        b.declare_custom("next", Some(uint), &[uint], false)?;
        b.function("f", uint, &[uint], |b, params| {
            let last = (0..9).try_fold(params[0], |last, _| b.custom("next", &[last]))?;
            b.return_value(last)
        })
        .map(drop)
    })?;
    for call in all(&module, Op::Custom).into_iter().take(3) {
        module.set_metadata(call, "note", Some(b"text"));
    }
    assert_is_kept(&module, 2, 1);
    Ok(())
}

const FLAT: &str = "capability Shader
    capability Linkage
    memory_model Logical, GLSL450
    decl_function u32 @count(bool %again) {
      block entry:
        br_if %again, one, other
      block one:
        u32 %only_here = iadd 1u, 2u
        br_if %again, other, done
      block other:
        br_if %again, one, done
      block done:
        return_value 0u
    }";

#[test]
fn an_unstructured_module_is_valid_and_export_refuses_it_by_name() -> Result<()> {
    let mut module: Module = FLAT.parse()?;
    assert!(findings(&module)[0].contains("merge-missing"));
    module.set_unstructured(true);
    assert_is_kept(&module, 3, 3);
    assert!(decode(&encode(&module)?)?.is_unstructured());
    let error = spirv::export(&module).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    assert!(error.to_string().contains("`unstructured`"), "{error}");

    let text = module
        .to_string()
        .replace("return_value 0u", "return_value %0");
    assert!(findings(&text.parse()?)[0].contains("dominance"));
    module.set_unstructured(false);
    assert_eq!(module, FLAT.parse()?);
    Ok(())
}

#[test]
fn finish_takes_flat_flow_only_in_an_unstructured_module() {
    let flat = |is_unstructured| {
        with_function(|b, u, _| {
            b.module_mut().set_unstructured(is_unstructured);
            let (again, done) = (b.block()?, b.block()?);
            let is_equal = b.alu(Op::IEq, &[u, u])?;
            b.br(again)?;
            b.set_position(nirpack::ir::Position::End(again))?;
            b.br_if(is_equal, again, done)?;
            b.set_position(nirpack::ir::Position::End(done))
        })
    };
    assert_fails(flat(false), "loop");
    assert_is_kept(&flat(true).unwrap(), 3, 3);
}

#[cfg(feature = "cache")]
#[test]
fn the_example_lowers_each_sample_and_back() {
    let mut names = std::collections::BTreeSet::new();
    let mut marks = 0;
    for (name, plain) in samples()
        .into_iter()
        .filter(|(_, module)| findings(module).is_empty())
    {
        let mut module = plain.clone();
        two_runs::lower(&mut module).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut module = decode(&encode(&module).unwrap()).unwrap();
        assert_eq!(findings(&module), [""; 0], "{name}");
        names.extend(module.custom_ops().map(|op| op.name.into_owned()));
        let is_marked = |&&value: &&Value| module.metadata(value, "uniform").is_some();
        marks += code(&module).iter().filter(is_marked).count();
        two_runs::lower_back(&mut module).unwrap_or_else(|error| panic!("{name}: {error}"));
        exported(&module);
    }
    assert!(names.iter().eq(["load_ssbo", "load_ubo", "store_ssbo"]));
    assert!(marks > 20, "{marks}");
}

#[cfg(feature = "cache")]
#[test]
fn the_example_merges_loads_of_uniform_buffers_only() {
    let mut module: Module = "capability Shader
        capability Linkage
        memory_model Logical, GLSL450
        type $Scales = array<f32, 4> [array_stride=16]
        struct $Block [block] { f32 bias [offset=0], $Scales scales [offset=16] }
        decl_var ubo $Block @fixed [descriptor_set=0, binding=0]
        decl_var ssbo $Block @shared [descriptor_set=0, binding=1]
        decl_function f32 @f(u32 %i) {
            ptr<ubo, $Scales> %scales = deref_struct @fixed, 1
            ptr<ubo, f32> %scale = deref_array %scales, %i
            ptr<ubo, f32> %bias = deref_struct @fixed, 0
            ptr<ssbo, f32> %cell = deref_struct @shared, 0
            f32 %a = load_deref %scale
            f32 %b = load_deref %bias
            f32 %c = load_deref %cell
            store_deref %cell, %a
            f32 %d = load_deref %cell
            f32 %e = load_deref %scale
            f32 %twice = fadd %b, %b
            f32 %all = ffma %c, %d, %e
            return_value %all
        }"
    .parse()
    .unwrap();
    two_runs::lower(&mut module).unwrap();
    let text = module.to_string();
    let lines = text.lines().skip_while(|line| !line.contains("block b0"));
    let wanted = r#"  block b0:
    u32 %0 = imul %i, 16u
    f32 %1 = custom "load_ubo", @fixed, %0, base=16, align_mul=4
    f32 %2 = custom "load_ubo", @fixed, 0u, base=0, align_mul=4 [metadata("uniform", "\x01")]
    f32 %3 = custom "load_ssbo", @shared, 0u, base=0, align_mul=4
    custom "store_ssbo", @shared, 0u, %1, base=0, align_mul=4
    f32 %4 = custom "load_ssbo", @shared, 0u, base=0, align_mul=4
    f32 %5 = fadd %2, %2 [metadata("uniform", "\x01")]
    f32 %6 = ffma %3, %4, %1
    return_value %6
}"#;
    assert_eq!(lines.collect::<Vec<_>>().join("\n"), wanted);
}
