//! Input past a limit is refused, and input below them costs in proportion.
#![cfg(all(feature = "archive", feature = "reflect", feature = "validate"))]

mod allocation;
mod archives;
#[path = "../support/checksum.rs"]
mod checksum;
#[path = "../support/shapes.rs"]
mod shapes;

use shapes::{SHAPES, each, run_stages, shader};

fn on_a_small_stack(work: impl FnOnce() + Send) {
    let small = std::thread::Builder::new().stack_size(256 << 10);
    std::thread::scope(|scope| small.spawn_scoped(scope, work).unwrap().join().unwrap());
}

#[test]
fn ten_times_the_module_takes_about_ten_times_the_memory() {
    on_a_small_stack(|| {
        for (shape, source) in SHAPES {
            let [small, large] = [200, 2_000].map(|count| {
                let mut peaks = Vec::new();
                run_stages(&source(count), |stage, work| {
                    peaks.push((stage, allocation_counter::measure(work).bytes_max));
                });
                peaks
            });
            for ((stage, small), (_, large)) in small.into_iter().zip(large) {
                println!(
                    "{:.1} times for {stage} of {shape}",
                    large as f64 / small as f64
                );
                // A table that has just doubled is there twice, and half empty. A square gives 100.
                assert!(
                    large <= 30 * small,
                    "{stage} of {shape}: {small}, then {large}"
                );
            }
        }
    });
}

#[test]
fn the_deepest_types_and_brackets_fit_a_small_stack() {
    let arrays = each(1_022, |n| format!("type ${} = array<${n}, 1>", n + 1));
    let zeros = each(1_022, |n| {
        format!("${0} @{0} = const_composite @{n}", n + 1)
    });
    let types = format!(
        "type $0 = f32 \n f32 @0 = const 0 \n {arrays} {zeros} decl_var private $1022 @v = @1022"
    );
    let nested = format!(
        "decl_var private {}f32{} @w",
        "array<".repeat(32),
        ", 1>".repeat(32)
    );
    let constant = format!("u32 %0 = mov {}1u{}", "$0(1u, ".repeat(32), ")".repeat(32));
    let source = shader(&format!("{types} \n {nested}"), &constant);
    on_a_small_stack(|| run_stages(&source, |_, work| work()));

    for (deeper, limit) in [
        (
            source.replace("<f32", "<array<f32, 1>"),
            "33 levels of brackets",
        ),
        (
            source.replace("$0 = f32", "$0 = vec2"),
            "1025 levels of nested types",
        ),
    ] {
        let error = nirpack::text::parse(&deeper).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }
}

#[test]
fn every_sample_fits_a_small_stack() {
    let files = std::fs::read_dir("samples").unwrap();
    let files = files.map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    let modules: Vec<_> = files
        .flat_map(|bytes| nirpack::spirv::import(&bytes))
        .collect();
    assert!(modules.len() > 30);
    on_a_small_stack(|| {
        for module in modules {
            run_stages(&module.to_string(), |_, work| work());
            let blob = nirpack::compress(&nirpack::encode(&module).unwrap()).unwrap();
            assert!(nirpack::decode(&blob).unwrap() == module);
        }
    });
}

#[test]
fn a_blob_that_would_shrink_past_the_limit_is_padded_to_it() {
    let module = shader("", &"demote\n".repeat(16_000)).parse().unwrap();
    let plain = nirpack::encode(&module).unwrap();
    let compressed = nirpack::compress(&plain).unwrap();
    assert_eq!(plain.len() / compressed.len(), 31);
    assert!(nirpack::decode(&compressed).unwrap() == module);
}
