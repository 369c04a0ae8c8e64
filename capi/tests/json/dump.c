// Prints a line of JSON for each SPIR-V file that standard input names. It is the reflection of the file's
// blob or, after `dump ARCHIVE`, that of the archive's entry of that name.
#include <inttypes.h>
#include <nirpack.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER(owner, field) printf(",\"" #field "\":%" PRIu32, (uint32_t)(owner)->field)
#define LIST(owner, field, count, print)           \
    printf(",\"" #field "\":[");                   \
    for (size_t i = 0; i < (count); i++) {         \
        printf("%s", i ? "," : "");                \
        print(&(owner)->field[i]);                 \
    }                                              \
    printf("]")

// Types can lead in a circle, so a walk follows one pointer at most.
static bool is_behind_pointer;

static nirpack_reflection reflection;

static void text(const char *before, const char *text) {
    printf("%s\"", before);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        printf(*at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
    printf("\"");
}

static void begin(const char *name) { text("{\"name\":", name); }

static void amount(const nirpack_amount *it) {
    printf("[%" PRIu32 ",%" PRIu32 ",%d]", it->value, it->spec_id, it->specialized);
}

static void word(const char *key, nirpack_word it) {
    printf(",\"%s\":[%" PRIu32 ",%d]", key, it.index, it.shared);
}

static void flag(const bool *it) { printf("%s", *it ? "true" : "false"); }
static void number(const uint32_t *it) { printf("%" PRIu32, *it); }
static void string(const char *const *it) { text("", *it); }

static void end_with_type(const nirpack_type *it);

static void member(const nirpack_member *it) {
    begin(it->name);
    NUMBER(it, offset), NUMBER(it, size), NUMBER(it, matrix_stride), NUMBER(it, row_major);
    end_with_type(it->type);
}

static void end_with_type(const nirpack_type *it) {
    bool was_behind_pointer = is_behind_pointer;
    printf(",\"type\":");
    if (!it) {
        printf("null}");
        return;
    }
    begin(it->name);
    NUMBER(it, kind), NUMBER(it, size), NUMBER(it, stride);
    NUMBER(it, format), NUMBER(it, view_type), NUMBER(it, multisampled);
    NUMBER(it, image_format), NUMBER(it, depth), NUMBER(it, padded_size);
    printf(",\"count\":"), amount(&it->count);
    LIST(it, members, it->member_count, member);
    is_behind_pointer |= it->kind == NIRPACK_TYPE_POINTER;
    end_with_type(it->kind == NIRPACK_TYPE_POINTER && was_behind_pointer ? NULL : it->element);
    is_behind_pointer = was_behind_pointer;
    printf("}");
}

static void binding(const nirpack_binding *it) {
    begin(it->name);
    NUMBER(it, set), NUMBER(it, binding), NUMBER(it, descriptor_type);
    NUMBER(it, input_attachment), NUMBER(it, reads), NUMBER(it, writes);
    const nirpack_binding_details *more = nirpack_details_of_binding(&reflection, it);
    word("set_word", more->set_word), word("binding_word", more->binding_word);
    NUMBER(more, readable), NUMBER(more, writable), NUMBER(more, atomics), NUMBER(more, has_counter);
    NUMBER(more, counter_set), NUMBER(more, counter_binding);
    text(",\"counter_name\":", more->counter_name);
    LIST(more, used_members, more->used_member_count, flag);
    printf(",\"count\":"), amount(&it->count);
    end_with_type(it->type);
}

static void block(const nirpack_block *it) {
    begin(it->name);
    NUMBER(it, offset), NUMBER(it, size);
    const nirpack_block_details *more = nirpack_details_of_block(&reflection, it);
    LIST(more, used_members, more->used_member_count, flag);
    end_with_type(it->type);
}

static void variable(const nirpack_variable *it) {
    begin(it->name), text(",\"semantic\":", it->semantic);
    NUMBER(it, location), NUMBER(it, location_count), NUMBER(it, component);
    NUMBER(it, index), NUMBER(it, built_in);
    word("location_word", nirpack_details_of_variable(&reflection, it)->location_word);
    LIST(it, members, it->member_count, variable);
    end_with_type(it->type);
}

static void spec_constant(const nirpack_spec_constant *it) {
    begin(it->name);
    NUMBER(it, id), NUMBER(it, size);
    word("value_word", nirpack_details_of_spec_constant(&reflection, it)->value_word);
    printf(",\"default_bits\":\"0x%" PRIx64 "\"", it->default_bits);
    end_with_type(it->type);
}

static void entry_point(const nirpack_entry_point *it) {
    begin(it->name);
    NUMBER(it, stage);
    LIST(it, workgroup_size, 3, amount);
    LIST(it, bindings, it->binding_count, binding);
    LIST(it, push_constants, it->push_constant_count, block);
    LIST(it, inputs, it->input_count, variable);
    LIST(it, outputs, it->output_count, variable);
    printf("}");
}

static nirpack_status reflect_file(const char *path) {
    static char spirv[1 << 25];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(spirv, 1, sizeof spirv, file) : 0;
    if (file) fclose(file);
    nirpack_bytes blob;
    nirpack_status status = nirpack_spirv_to_blob(spirv, size, 0, &blob);
    if (status == NIRPACK_OK) status = nirpack_reflect(blob.data, blob.size, &reflection);
    nirpack_bytes_free(&blob);
    return status;
}

int main(int argc, char **argv) {
    static char path[4096];
    nirpack_archive *archive = NULL;
    if (argc > 1 && nirpack_archive_open(argv[1], &archive)) return EXIT_FAILURE;
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = 0;
        if (archive ? nirpack_archive_reflect(archive, nirpack_by_name(path), &reflection)
                    : reflect_file(path)) {
            fprintf(stderr, "cannot reflect %s: %s\n", path, nirpack_message());
            return EXIT_FAILURE;
        }
        const nirpack_reflection *it = &reflection;
        const nirpack_reflection_details *more = nirpack_details_of_reflection(it);
        begin(path);
        LIST(it, entry_points, it->entry_point_count, entry_point);
        LIST(it, unused_bindings, it->unused_binding_count, binding);
        LIST(it, spec_constants, it->spec_constant_count, spec_constant);
        NUMBER(more, spirv_version);
        LIST(more, capabilities, more->capability_count, number);
        LIST(more, extensions, more->extension_count, string);
        LIST(more, unused_push_constants, more->unused_push_constant_count, block);
        printf("}\n");
        nirpack_reflection_free(&reflection);
    }
    nirpack_archive_free(archive);
}
