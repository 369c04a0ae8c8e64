//! Which members of a block are used.

use crate::nested_buffers::{MAIN, function, repeated};
use crate::{case, members, text};
use nirpack::reflect::EntryPoint;

const BLOCK: &str = "
    struct $B { u32 [offset=0], array<u32, 2> [offset=4], u32 [offset=12] }
    decl_var ssbo $B @a [descriptor_set=0, binding=0]
    decl_var ssbo array<$B, 2> @many [descriptor_set=0, binding=1]\n";

/// A pointer `%m` to the last member of `@a`.
const LAST: &str = "ptr<ssbo, u32> %m = deref_struct @a, 2\n";

/// `x` for a used member, and `-` for another.
fn marks(flags: &[bool]) -> String {
    let marks = flags.iter().map(|&is_used| if is_used { 'x' } else { '-' });
    marks.collect()
}

fn marks_of(entry: &EntryPoint) -> String {
    Vec::from_iter(entry.bindings.iter().map(|it| marks(&it.used_members))).join(" ")
}

fn used(declarations: &str, body: &str) -> String {
    let module = format!(
        "{MAIN}{BLOCK}{declarations}\n{}",
        function("main", "", body)
    );
    marks_of(&text(&module).entry_points[0])
}

#[test]
fn a_compiled_shader_uses_what_its_source_names() {
    let reflection = case("members");
    let entry = &reflection.entry_points[0];
    // The cooperative matrix is larger than the member that it is loaded from.
    assert_eq!(marks_of(entry), "x- -xx xxx -x");
    assert_eq!(marks(&entry.push_constants[0].used_members), "-x");
    assert_eq!(marks(&reflection.unused_bindings[0].used_members), "--");
    assert_eq!(marks_of(&case("mutable").entry_points[0]), "x  ");
}

#[test]
fn an_access_within_a_member_uses_only_that() {
    for access in [
        "u32 %0 = load_deref %m",
        "store_deref %m, 1u",
        "u32 %0 = atomic_i_add %m, 1u, 0u, 1u",
        "ptr<ssbo, u32> %0 = mov %m\n store_deref %0, 1u",
        "ptr<ssbo, u32> %0 = deref_cast %m, 0, 0, 0\n store_deref %0, 1u",
        "ptr<ssbo, $B> %0 = mov @a\n ptr<ssbo, u32> %1 = deref_struct %0, 2\n store_deref %1, 1u",
    ] {
        assert_eq!(used("", &format!("{LAST}{access}")), "--x", "{access}");
    }
    let wildcards = "
        ptr<ssbo, $B> %0 = deref_array_wildcard @many
        ptr<ssbo, u32> %1 = deref_struct %0, 0
        ptr<ssbo, array<u32, 2>> %2 = deref_struct @a, 1
        ptr<ssbo, u32> %3 = deref_array_wildcard %2
        copy_deref %3, %1";
    assert_eq!(used("", wildcards), "-x- x--");
}

#[test]
fn a_pointer_that_is_only_made_compared_or_described_uses_nothing() {
    for idle in [
        "",
        "bool %0 = ptr_equal %m, %m",
        "void %0 = extended \"NonSemantic.Notes\", 1, %m, @a",
    ] {
        assert_eq!(used("", &format!("{LAST}{idle}")), "---", "{idle}");
    }
}

#[test]
fn what_may_reach_any_byte_uses_every_member() {
    let declarations = "decl_var private ptr<ssbo, u32> @kept";
    for access in [
        "$B %0 = load_deref @a",
        "copy_deref @a, @a",
        "copy_memory_sized %m, %m, 64u",
        "store_deref @kept, %m",
        "u64 %0 = convert_ptr_to_u %m",
        "ptr<ssbo, u32> %0 = deref_ptr_as_array %m, -1i\n store_deref %0, 1u",
        "ptr<ssbo, uvec4> %0 = deref_cast %m, 0, 0, 0\n uvec4 %1 = load_deref %0",
        "ptr<ssbo> %0 = untyped_access_chain_khr u32, %m\n u32 %1 = load_deref %0",
    ] {
        let found = used(declarations, &format!("{LAST}{access}"));
        assert_eq!(found, "xxx", "{access}");
    }
    let started = "decl_var private ptr<ssbo, $B> @kept = @a";
    assert_eq!(used(started, "ptr<ssbo, $B> %0 = load_deref @kept"), "xxx");
}

#[test]
fn members_follow_selects_loops_and_calls_for_each_entry_point() {
    let write =
        |member| format!("ptr<ssbo, u32> %0 = deref_struct %p, {member}\n store_deref %0, 1u");
    let module = [
        MAIN,
        "entry_point GLCompute, @other, \"other\"",
        BLOCK,
        &function("first", "ptr<ssbo, $B> %p", &write(0)),
        &function(
            "main",
            "",
            "ptr<ssbo, $B> %0 = deref_array @many, 1u
            ptr<ssbo, $B> %1 = bcsel true, %0, @a
            void %2 = call @first, %1",
        ),
        // The second pointer gets to the store only on the third round.
        "decl_function void @other() {
        block start:
            ptr<ssbo, $B> %element = deref_array @many, 0u
            br round
        block round:
            ptr<ssbo, $B> %now = phi start: @a, round: %next
            ptr<ssbo, $B> %next = phi start: @a, round: %late
            void %0 = call @last, %now
            ptr<ssbo, $B> %late = mov %element
            br round
        }\n",
        &function("last", "ptr<ssbo, $B> %p", &write(2)),
    ];
    let entries = text(&module.concat()).entry_points;
    assert_eq!(
        Vec::from_iter(entries.iter().map(marks_of)),
        ["x-- x--", "--x --x"]
    );
}

#[test]
fn a_member_is_used_if_an_alias_touches_its_bytes() {
    let view = |binding| {
        format!(
            "struct $V {{ u32 [offset=8], u32 [offset=16] }}
            decl_var ssbo $V @view [descriptor_set=0, binding={binding}]"
        )
    };
    let body = format!(
        "{LAST}store_deref %m, 1u\n ptr<ssbo, u32> %0 = deref_struct @view, 0\n store_deref %0, 1u"
    );
    let strided = |module: String| module.replace("array<u32, 2>", "$A");
    let used = |binding| {
        let rest = strided(format!(
            "{BLOCK}{}\n{}",
            view(binding),
            function("main", "", &body)
        ));
        let module = format!("{MAIN}type $A = array<u32, 2> [array_stride=4]{rest}");
        marks_of(&text(&module).entry_points[0])
    };
    assert_eq!([used(0), used(2)], ["-xx x-", "--x x-"]);
}

#[test]
fn an_array_that_specialization_lengthens_may_cover_later_members() {
    let declarations = "
        spec u32 @n = const 1 [spec_id=0]
        type $A = array<u32, @n> [array_stride=4]
        struct $S { u32 [offset=0], $A [offset=4], u32 [offset=8] }
        decl_var ssbo $S @s";
    let body = "ptr<ssbo, $A> %0 = deref_struct @s, 1\n $A %1 = load_deref %0";
    assert_eq!(used(declarations, body), "-xx");
}

#[test]
fn a_block_may_have_hundreds_of_members() {
    let declarations = format!(
        "struct $W {{ {} }}\n decl_var ubo array<$W, 2> @wide\n{}",
        "u32\n".repeat(200),
        function(
            "read",
            "ptr<ubo, $W> %p",
            "ptr<ubo, u32> %0 = deref_struct %p, 150\n u32 %1 = load_deref %0"
        )
    );
    let element = "ptr<ubo, $W> %w = deref_array @wide, 1u\n";
    let read = [0, 62, 63, 64, 199];
    let loads = repeated(read.len(), |index| {
        let member = read[index];
        format!(
            "ptr<ubo, u32> %p{index} = deref_struct %w, {member}\n u32 %v{index} = load_deref %p{index}"
        )
    });
    let idle = "ptr<ubo, u32> %idle = deref_struct %w, 100";
    let found = used(&declarations, &format!("{element}{loads}{idle}"));
    assert_eq!(
        Vec::from_iter(found.match_indices('x').map(|it| it.0)),
        read
    );

    let passed = used(&declarations, &format!("{element}void %0 = call @read, %w"));
    assert_eq!(passed, "-".repeat(63) + &"x".repeat(137));
}

#[test]
fn a_push_constant_block_that_nothing_uses_is_listed_with_its_size() {
    let reflection = case("unused-push-block");
    assert_eq!(reflection.entry_points[0].push_constants, []);
    let [block] = &reflection.unused_push_constants[..] else {
        panic!("not one block");
    };
    assert_eq!((block.offset, block.size), (Some(0), Some(16)));
    assert_eq!(block.used_members, [false]);
    let first = &members(&reflection, block.ty.unwrap())[0];
    assert_eq!(first.name.as_deref(), Some("x"));
    assert_eq!(case("members").unused_push_constants, []);
}
