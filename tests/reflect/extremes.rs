//! Modules on which recursion would overflow a small stack, and quadratic work would take minutes.

use crate::nested_buffers::*;
use nirpack::reflect::{Binding, Reflection, reflect};
use nirpack::{ErrorKind, Result};

const MANY: usize = 10_000;
fn entry_points(count: usize, stage: &str, interface: &str) -> String {
    repeated(count, |index| {
        format!("entry_point {stage}, @main, \"{index}\"{interface}")
    })
}

fn reflect_on_a_small_stack(text: &str) -> Result<Reflection> {
    let module = nirpack::text::parse(text).unwrap();
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread
        .spawn(move || reflect(&module))
        .unwrap()
        .join()
        .unwrap()
}

fn only_binding(text: &str) -> Binding {
    let mut reflection = reflect_on_a_small_stack(text).unwrap();
    assert_eq!(reflection.entry_points[0].bindings.len(), 1);
    reflection.entry_points[0].bindings.remove(0)
}

fn shared_bindings(entries: usize, bindings: usize, name: &str) -> String {
    let others = repeated(bindings - 1, |index| {
        format!("decl_var ubo u32 @{}", index + 1)
    });
    let loads = repeated(bindings, |index| {
        format!("u32 %{index} = load_deref @{index}")
    });
    entry_points(entries, "GLCompute", "")
        + &format!("decl_var ubo u32 @0 [name=\"{name}\"]\n{others}")
        + &function("main", "", &loads)
}

/// Functions `f0` and on, each of which calls the next twice. The last has `end` for a body.
fn call_chain(params: &str, arguments: &str, end: &str) -> String {
    let callers = repeated(MANY, |index| {
        let call = format!("call @f{}{arguments}", index + 1);
        function(
            &format!("f{index}"),
            params,
            &format!("void %0 = {call}\n void %1 = {call}"),
        )
    });
    callers + &function(&format!("f{MANY}"), params, end)
}

#[test]
fn types_nest_as_deep_as_the_limit() {
    let reflection = reflect_on_a_small_stack(&deep_arrays()).unwrap();
    assert_eq!(reflection.types.len(), 1023);
    let count = reflection.entry_points[0].bindings[0].count.unwrap();
    assert_eq!(count.value, None, "2 to the 1,022 overflows");
}

#[test]
fn a_ring_of_pointers_is_listed_once() {
    let ring = repeated(MANY, |index| {
        let next = (index + 1) % MANY;
        format!(
            "type $p{index} = ptr<physical_ssbo, ${next}> [forward]\n struct ${index} {{ $p{index} }}"
        )
    });
    let reflection = reflect_on_a_small_stack(&format!("{MAIN}{ring}{}", buffer("$0"))).unwrap();
    assert_eq!(reflection.types.len(), 2 * MANY);
}

#[test]
fn a_constant_that_uses_its_parts_twice_is_evaluated_once() {
    let sums = repeated(MANY, |below| {
        format!(
            "spec u32 @o{below} = ior @c{below}, @c{below}\n spec u32 @c{} = iadd @o{below}, 1u",
            below + 1
        )
    });
    let array = buffer(&format!("array<u32, @c{MANY}>"));
    let binding = only_binding(&format!("{MAIN}spec u32 @c0 = const 5\n{sums}{array}"));
    assert_eq!(binding.count.unwrap().value, Some(5 + MANY as u64));
}

#[test]
fn a_write_is_followed_back_through_long_chains_of_derefs_and_calls() {
    let derefs = repeated(MANY, |parent| {
        format!(
            "ptr<ssbo, u32> %{} = deref_ptr_as_array %{parent}, 1u",
            parent + 1
        )
    });
    let end = format!("ptr<ssbo, u32> %0 = mov %p\n{derefs}store_deref %{MANY}, 1u");
    let text = format!(
        "{MAIN}decl_var ssbo u32 @buffer\n{}{}",
        function("main", "", "void %0 = call @f0, @buffer"),
        call_chain("ptr<ssbo, u32> %p", ", %p", &end)
    );
    let access = only_binding(&text).used_access;
    assert_eq!((access.reads, access.writes), (false, true));
}

#[test]
fn entry_points_may_share_any_number_of_functions_that_name_no_variable() {
    let text = entry_points(MANY, "GLCompute", "")
        + "decl_var ubo u32 @buffer\n"
        + &function(
            "main",
            "",
            "void %0 = call @f0\n u32 %1 = load_deref @buffer",
        )
        + &call_chain("", "", "");
    let entries = reflect_on_a_small_stack(&text).unwrap().entry_points;
    let counts: Vec<_> = entries.iter().map(|entry| entry.bindings.len()).collect();
    assert_eq!(counts, [1; MANY]);
}

#[test]
fn a_description_out_of_proportion_is_refused() {
    let main = function("main", "", "");
    let input = |ty: &str, attributes: &str| {
        entry_points(MANY, "Vertex", ", @0")
            + &format!("decl_var shader_in {ty} @0 [{attributes}]\n{main}")
    };
    let cases = [
        ("bindings", shared_bindings(MANY, MANY / 10, "n")),
        ("a name", shared_bindings(MANY, 1, &"n".repeat(100_000))),
        (
            "members",
            input("$0", "flat") + &format!("struct $0 {{ {} }}", "f32\n".repeat(MANY)),
        ),
        ("empty names", input("f32", &["name=\"\""; MANY].join(", "))),
        (
            "decorations",
            input(
                "f32",
                &(repeated(MANY, |kind| format!("decorate({}),", 9000 + kind)) + "flat"),
            ),
        ),
        (
            "member flags",
            entry_points(MANY, "GLCompute", "")
                + &format!("struct $0 {{ {} }}\n", "f32\n".repeat(MANY))
                + &buffer("$0"),
        ),
        (
            "arguments",
            entry_points(MANY, "Kernel", "") + &function("main", &["u32"; MANY].join(", "), ""),
        ),
    ];
    for (shared, text) in cases {
        let kind = reflect_on_a_small_stack(&text)
            .err()
            .map(|error| error.kind());
        assert_eq!(kind, Some(ErrorKind::Limit), "{shared}");
    }
}

#[test]
fn a_large_description_in_proportion_is_given() {
    for (entries, bindings) in [(200, 200), (1, MANY), (MANY, 1)] {
        let found = reflect_on_a_small_stack(&shared_bindings(entries, bindings, "first")).unwrap();
        let counts: Vec<_> = found
            .entry_points
            .iter()
            .map(|entry| entry.bindings.len())
            .collect();
        assert_eq!(counts, vec![bindings; entries]);
    }
    let reflection = reflect_on_a_small_stack(&shared_struct(&"n".repeat(100_000), MANY));
    assert_eq!(reflection.unwrap().types.len(), 3);
}
