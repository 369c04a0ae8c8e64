//! Modules on which recursion would overflow a small stack, and quadratic work would take minutes.

use crate::{LIBRARY, parse, rules};
use nirpack::validate::{Env, Finding, validate};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::thread;

const MANY: usize = 15_000;

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |mut text, index| {
        writeln!(text, "{}", line(index)).unwrap();
        text
    })
}

fn validate_on_a_small_stack(text: &str, env: Env) -> Vec<Finding> {
    let module = parse(text);
    let thread = thread::Builder::new().stack_size(256 << 10);
    thread
        .spawn(move || validate(&module, env))
        .unwrap()
        .join()
        .unwrap()
}

#[test]
fn deep_types_that_share_members_are_compared_at_once() {
    let tower = |name: &str, base: &str| {
        format!("struct ${name}0 {{ {base} }}\n")
            + &repeated(1000, |below| {
                format!(
                    "struct ${name}{} {{ ${name}{below}, ${name}{below} }}",
                    below + 1
                )
            })
    };
    let text = format!(
        "spirv 1.4\n{LIBRARY}{}{}{}decl_function void @f($a1000 %a) {{
            $b1000 %b = copy_logical %a
            $c1000 %c = copy_logical %a
            return
        }}",
        tower("a", "f32"),
        tower("b", "f32"),
        tower("c", "u32")
    );
    let [finding] = &validate_on_a_small_stack(&text, Env::Universal)[..] else {
        panic!("not one finding")
    };
    assert!(
        finding.instruction().unwrap().starts_with("$c1000"),
        "{finding}"
    );
}

#[test]
fn many_entry_points_on_one_long_cycle_give_a_finding_for_each_fault() {
    const COUNT: usize = 3000;
    let text = "capability Shader\nmemory_model Logical, GLSL450\n".to_owned()
        + &repeated(COUNT, |index| {
            format!(
                "entry_point Vertex, @e{index}, \"e{index}\"
                decl_function void @e{index}() {{\n void %a = call @f0\n return\n }}
                decl_function void @f{index}() {{\n f32 %d = ddx 1.0\n void %a = call @f{}\n return\n }}",
                (index + 1) % COUNT
            )
        });
    let findings = validate_on_a_small_stack(&text, Env::Vulkan);
    assert_eq!(
        rules(&findings),
        BTreeSet::from(["derivative-stage", "recursion"])
    );
    assert_eq!(findings.len(), COUNT + 1);
}

#[test]
fn findings_past_the_limit_are_counted() {
    let faulty = |count| {
        let body = repeated(count, |index| format!("f32 %{index} = fneg 1u"));
        let text = format!("{LIBRARY}decl_function void @f() {{\n{body}return\n}}");
        validate_on_a_small_stack(&text, Env::Universal)
    };
    assert_eq!(rules(&faulty(10_000)), BTreeSet::from(["operand-type"]));
    let findings = faulty(10_123);
    assert_eq!(findings.len(), 10_001);
    assert_eq!(
        findings[10_000].to_string(),
        "[too-many-findings] 123 more are not listed; the limit is 10000"
    );
}

#[test]
fn constructs_nest_without_bound() {
    const DEPTH: usize = 5000;
    let text = format!(
        "{LIBRARY}decl_function void @f(bool %c) {{\n br h0\n{}block h{DEPTH}:\n br m{}\n{}block m0:\n return\n }}",
        repeated(DEPTH, |level| format!(
            "block h{level}:\n selection_merge m{level}, None\n br_if %c, h{}, m{level}",
            level + 1
        )),
        DEPTH - 1,
        repeated(DEPTH - 1, |up| format!(
            "block m{}:\n br m{}",
            DEPTH - 1 - up,
            DEPTH - 2 - up
        )),
    );
    assert_eq!(validate_on_a_small_stack(&text, Env::Universal), []);
}

/// Holds that `text` breaks `rule` and no other, `MANY` times.
fn assert_breaks_many_times(text: &str, rule: &str) {
    let findings = validate_on_a_small_stack(text, Env::Universal);
    let (last, listed) = findings.split_last().unwrap();
    assert_eq!(rules(listed), BTreeSet::from([rule]), "{}", listed[0]);
    let left_out = format!("{} more ", MANY - listed.len());
    assert!(last.message().starts_with(&left_out), "{last}");
}

fn function(params: &str, body: &str) -> String {
    format!("decl_function void @f({params}) {{\n{body}return\n}}\n")
}

#[test]
fn a_use_of_a_wide_struct_does_not_visit_its_members() {
    let members = "f32\n".repeat(3 * MANY);
    let body = repeated(MANY, |index| {
        format!("$B %b{index} = copy_logical %a\n $A %a{index} = vec 1.0")
    });
    let text = format!(
        "spirv 1.4\n{LIBRARY}struct $A {{ {members} }}\n struct $B {{ {members} }}\n{}",
        function("$A %a", &body)
    );
    assert_breaks_many_times(&text, "composite-parts");
}

#[test]
fn a_use_of_a_long_signature_does_not_visit_its_parameters() {
    let params = ", f32".repeat(2 * MANY);
    let callee = format!(
        "decl_function void @g(f32{params}) {{\n return\n }}\n type $F = function<void{params}>\n"
    );
    let calls = repeated(MANY, |index| format!("void %{index} = call @g, 1.0"));
    let text = format!("{LIBRARY}{callee}{}", function("", &calls));
    assert_breaks_many_times(&text, "call-arguments");

    let declaration = format!("declare_custom \"x\", side_effects=0, result=0{params}\n");
    let uses = "custom \"x\", 1.0\n".repeat(MANY);
    let text = format!("{LIBRARY}{declaration}{}", function("", &uses));
    assert_breaks_many_times(&text, "custom-op");
}

#[test]
fn a_phi_does_not_visit_the_predecessors_that_it_omits() {
    let cases: String = (0..MANY).map(|case| format!(", {case}: c{case}")).collect();
    let body = format!(
        "selection_merge end, None\n switch %x, end{cases}\n{}block end:\n{}",
        repeated(MANY, |case| format!("block c{case}:\n br end")),
        repeated(MANY, |case| format!("u32 %{case} = phi c{case}: %x")),
    );
    let text = format!("{LIBRARY}{}", function("u32 %x", &body));
    assert_breaks_many_times(&text, "phi-predecessors");
}

#[test]
fn every_case_may_fall_into_the_next() {
    let cases: String = (0..=MANY)
        .map(|case| format!(", {case}: c{case}"))
        .collect();
    let body = format!(
        "selection_merge end, None\n switch %x, end{cases}\n{}block c{MANY}:\n br end\n block end:\n",
        repeated(MANY, |case| format!("block c{case}:\n br c{}", case + 1)),
    );
    let text = format!("{LIBRARY}{}", function("u32 %x", &body));
    assert_eq!(validate_on_a_small_stack(&text, Env::Universal), []);
}

#[test]
fn a_kernel_may_jump_anywhere() {
    let blocks = repeated(MANY, |block| {
        let (next, back) = (block + 1, block * 7919 % (block + 1));
        format!("block b{block}:\n br_if %c, b{next}, b{back}")
    });
    let text = format!(
        "capability Kernel\n capability Addresses\n capability Linkage\n memory_model Physical64, OpenCL\n{}",
        function("bool %c", &format!("br b0\n{blocks}block b{MANY}:\n"))
    );
    assert_eq!(validate_on_a_small_stack(&text, Env::OpenCl), []);
}

#[test]
fn chains_of_derefs_and_constants_have_no_bound() {
    let constants = repeated(MANY, |below| {
        format!("spec u32 @{} = ior @{below}, @{below}", below + 1)
    });
    let derefs = repeated(MANY, |parent| {
        let step = parent + 1;
        format!(
            "ptr<function, u32> %{step} = deref_ptr_as_array %{parent}, @{MANY}\n store_deref %{step}, 1.0"
        )
    });
    let text = format!(
        "{LIBRARY}spec u32 @0 = const 1\n{constants}{}",
        function("ptr<function, u32> %0", &derefs)
    );
    assert_breaks_many_times(&text, "memory-type");
}

#[test]
fn many_decorations_of_one_kind_are_one_fault() {
    let notes = repeated(MANY, |index| format!("decorate(Location, {index}),"));
    let text = format!("{LIBRARY}decl_var private f32 @v [{notes} flat]");
    let findings = validate_on_a_small_stack(&text, Env::Universal);
    assert_eq!(rules(&findings), BTreeSet::from(["decoration-conflict"]));
    assert!(findings.len() == 1 && findings[0].to_string().len() < 600);
}
