// Packs each SPIR-V file that standard input names, and prints the blob's reflection as a line of JSON.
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
    printf(",\"count\":"), amount(&it->count);
    end_with_type(it->type);
}

static void block(const nirpack_block *it) {
    begin(it->name);
    NUMBER(it, offset), NUMBER(it, size);
    end_with_type(it->type);
}

static void variable(const nirpack_variable *it) {
    begin(it->name), text(",\"semantic\":", it->semantic);
    NUMBER(it, location), NUMBER(it, location_count), NUMBER(it, component);
    NUMBER(it, index), NUMBER(it, built_in);
    LIST(it, members, it->member_count, variable);
    end_with_type(it->type);
}

static void spec_constant(const nirpack_spec_constant *it) {
    begin(it->name);
    NUMBER(it, id), NUMBER(it, size);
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

int main(void) {
    static char path[4096], spirv[1 << 25];
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = 0;
        FILE *file = fopen(path, "rb");
        size_t size = file ? fread(spirv, 1, sizeof spirv, file) : 0;
        nirpack_bytes blob;
        nirpack_reflection it;
        if (!file || fclose(file) || nirpack_spirv_to_blob(spirv, size, 0, &blob) ||
            nirpack_reflect(blob.data, blob.size, &it)) {
            fprintf(stderr, "cannot reflect %s: %s\n", path, nirpack_message());
            return EXIT_FAILURE;
        }
        nirpack_bytes_free(&blob);
        begin(path);
        LIST(&it, entry_points, it.entry_point_count, entry_point);
        LIST(&it, unused_bindings, it.unused_binding_count, binding);
        LIST(&it, spec_constants, it.spec_constant_count, spec_constant);
        printf("}\n");
        nirpack_reflection_free(&it);
    }
}
