// Follows every pointer of a reflection, as an engine may, and checks what the header says of each.
#undef NDEBUG
#include <assert.h>
#include <nirpack.h>
#include <stdlib.h>
#include <string.h>

#define EACH(item, array, count)                \
    assert(((array) == NULL) == ((count) == 0)); \
    for (__typeof__(*(array)) *item = (array); (count) && item < (array) + (count); item++)

// Hears of each entry point and each of its bindings, with NIRPACK_NONE for numbers that it lacks.
typedef void listener(void *context, const char *name, uint32_t set, uint32_t binding);

// The types met so far. Those from `done` on are still to be read.
static struct { const nirpack_type **items; size_t count, done; } types;

static nirpack_reflection it;

static void check_name(const char *name) {
    assert(name);
    // No UTF-8 has this byte, and `fuzz/run` fills freed memory with it.
    assert(!strchr(name, 0xff));
}

static void check_flags(const bool *flags, size_t count) {
    EACH(flag, flags, count) assert(*(const unsigned char *)flag <= 1);
}

static void meet(const nirpack_type *type) {
    for (size_t i = 0; i < types.count; i++)
        if (types.items[i] == type) return;
    if (!type) return;
    types.items = realloc(types.items, (types.count + 1) * sizeof *types.items);
    types.items[types.count++] = type;
}

// A type's parts come before it in memory, so only a pointer can lead in a circle.
static void meet_part(const nirpack_type *whole, const nirpack_type *part) {
    assert(part && part < whole);
    meet(part);
}

static void check_type(const nirpack_type *type) {
    check_name(type->name);
    assert(type->kind <= NIRPACK_TYPE_SAMPLED_IMAGE);
    assert(type->kind == NIRPACK_TYPE_STRUCT || !type->member_count);
    EACH(member, type->members, type->member_count) {
        check_name(member->name);
        meet_part(type, member->type);
    }
    switch (type->kind) {
    case NIRPACK_TYPE_VECTOR:
    case NIRPACK_TYPE_MATRIX:
    case NIRPACK_TYPE_ARRAY:
    case NIRPACK_TYPE_IMAGE:
    case NIRPACK_TYPE_SAMPLED_IMAGE: meet_part(type, type->element); break;
    case NIRPACK_TYPE_POINTER: meet(type->element); break;
    default: assert(!type->element);
    }
}

static void check_variables(const nirpack_variable *variables, size_t count) {
    EACH(variable, variables, count) {
        check_name(variable->name), check_name(variable->semantic), meet(variable->type);
        assert(nirpack_details_of_variable(&it, variable));
        check_variables(variable->members, variable->member_count);
    }
}

static void check_binding(const nirpack_binding *binding) {
    const nirpack_binding_details *more = nirpack_details_of_binding(&it, binding);
    check_name(binding->name), check_name(more->counter_name), meet(binding->type);
    check_flags(more->used_members, more->used_member_count);
}

static void check_blocks(const nirpack_block *blocks, size_t count) {
    EACH(block, blocks, count) {
        const nirpack_block_details *more = nirpack_details_of_block(&it, block);
        check_name(block->name), meet(block->type);
        check_flags(more->used_members, more->used_member_count);
    }
}

static void check_entry_point(const nirpack_entry_point *entry, listener *hear, void *context) {
    hear(context, entry->name, NIRPACK_NONE, NIRPACK_NONE);
    EACH(binding, entry->bindings, entry->binding_count) {
        hear(context, binding->name, binding->set, binding->binding);
        check_binding(binding);
        const nirpack_binding *found;
        nirpack_status status = nirpack_find_binding(entry, binding->name, &found);
        assert(status == (*binding->name ? NIRPACK_OK : NIRPACK_NOT_FOUND));
        assert(status || (found <= binding && !strcmp(found->name, binding->name)));
    }
    check_blocks(entry->push_constants, entry->push_constant_count);
    check_variables(entry->inputs, entry->input_count);
    check_variables(entry->outputs, entry->output_count);
}

static uint64_t place(const nirpack_layout_binding *at) { return (uint64_t)at->set << 32 | at->binding; }

// Frees the reflection, since the layout borrows nothing from it.
static void check_layout(nirpack_reflection *reflection, bool is_sound) {
    size_t count = reflection->entry_point_count;
    const nirpack_entry_point **stages = calloc(count + 1, sizeof *stages);
    for (size_t i = 0; i < count; i++) stages[i] = &reflection->entry_points[i];
    nirpack_pipeline_layout layout;
    nirpack_status status = nirpack_merge_stages(stages, count, &layout);
    assert(status == NIRPACK_OK || ((status == NIRPACK_ERROR_INVALID || !is_sound) && *nirpack_message()));
    free(stages), nirpack_reflection_free(reflection);
    EACH(binding, layout.bindings, layout.binding_count) {
        check_name(binding->name);
        assert(binding->stages && (binding == layout.bindings || place(binding - 1) < place(binding)));
    }
    nirpack_pipeline_layout_free(&layout);
}

// Gives whether the shader or the record has a reflection. `is_sound` says that Rust read it.
bool walk_reflection(const void *shader, size_t size, bool is_sound, listener *hear, void *context) {
    // A reflection borrows nothing, so it outlives its input.
    void *copy = memcpy(malloc(size + 1), shader, size);
    nirpack_status status = nirpack_reflect(copy, size, &it);
    free(copy);
    if (status != NIRPACK_OK) {
        assert(*nirpack_message() && !it.entry_points && !it.storage);
        return false;
    }
    types.count = types.done = 0;
    EACH(entry, it.entry_points, it.entry_point_count) check_entry_point(entry, hear, context);
    EACH(binding, it.unused_bindings, it.unused_binding_count) check_binding(binding);
    const nirpack_reflection_details *more = nirpack_details_of_reflection(&it);
    check_blocks(more->unused_push_constants, more->unused_push_constant_count);
    EACH(extension, more->extensions, more->extension_count) check_name(*extension);
    EACH(constant, it.spec_constants, it.spec_constant_count) {
        check_name(constant->name), meet(constant->type);
        assert(nirpack_details_of_spec_constant(&it, constant));
    }
    while (types.done < types.count) check_type(types.items[types.done++]);
    check_layout(&it, is_sound);
    return true;
}
