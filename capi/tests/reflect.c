#include "check.h"
#include <vulkan/vulkan_core.h>

// The reflection outlives the blob.
static nirpack_reflection reflect(File spirv, nirpack_flags flags) {
    nirpack_bytes blob;
    nirpack_reflection reflection;
    OK(nirpack_spirv_to_blob(spirv.data, spirv.size, flags, &blob));
    OK(nirpack_reflect(blob.data, blob.size, &reflection));
    nirpack_bytes_free(&blob);
    return reflection;
}

static nirpack_reflection reflect_file(const char *path) {
    File spirv = read_file(path);
    nirpack_reflection reflection;
    OK(nirpack_reflect(spirv.data, spirv.size, &reflection));
    free(spirv.data);
    return reflection;
}

static void bindings_are_found_by_names_that_stripping_kept(void) {
    nirpack_reflection named = reflect(lighting, NIRPACK_STRIP | NIRPACK_KEEP_NAMES | NIRPACK_ZSTD);
    const nirpack_binding *found, *by_block;
    OK(nirpack_find_binding(named.entry_points, "normalMap", &found));
    CHECK(found->set == 1 && found->binding == 1 && found->count.value == 1);
    CHECK(found->descriptor_type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
    OK(nirpack_find_binding(named.entry_points, "scene", &found));
    OK(nirpack_find_binding(named.entry_points, "Scene", &by_block));
    const nirpack_member *lights = &found->type->members[4];
    CHECK(found == by_block && strcmp(lights->name, "lights") == 0 && lights->offset == 32);
    CHECK(lights->type->stride == 32 && lights->type->element->members[3].offset == 28);
    nirpack_reflection_free(&named);
    CHECK(!named.entry_points && named.entry_point_count == 0);
    nirpack_reflection_free(&named);

    nirpack_reflection bare = reflect(lighting, NIRPACK_STRIP), empty = reflect(tiny, 0);
    GIVES(nirpack_find_binding(bare.entry_points, "scene", &found), NIRPACK_NOT_FOUND, "\"scene\"");
    GIVES(nirpack_find_binding(bare.entry_points, "", &found), NIRPACK_NOT_FOUND, "\"\"");
    GIVES(nirpack_find_binding(empty.entry_points, "\n", &found), NIRPACK_NOT_FOUND, "\\n");
    CHECK(!found && strcmp(bare.entry_points->bindings->name, "") == 0);
    nirpack_reflection_free(&bare);
    nirpack_reflection_free(&empty);
}

static void stages_merge_or_conflict(void) {
    nirpack_reflection vertex = reflect_file("samples/skinning.spv"), fragment = reflect(lighting, 0);
    nirpack_reflection compute = reflect_file("samples/histogram.spv");
    const nirpack_entry_point *stages[] = {vertex.entry_points, fragment.entry_points,
                                           compute.entry_points, NULL};
    nirpack_pipeline_layout layout;
    GIVES(nirpack_merge_stages(stages, 3, &layout), NIRPACK_ERROR_INVALID, "set 0 binding 0");
    GIVES(nirpack_merge_stages(stages, 4, &layout), NIRPACK_ERROR_NULL, "stages[i]");
    GIVES(nirpack_merge_stages(NULL, 1, &layout), NIRPACK_ERROR_NULL, "stages");
    OK(nirpack_merge_stages(NULL, 0, &layout));
    CHECK(layout.binding_count == 0 && layout.push_constants.size == 0);
    nirpack_pipeline_layout_free(&layout);

    OK(nirpack_merge_stages(stages, 2, &layout));
    nirpack_reflection_free(&vertex);
    nirpack_reflection_free(&fragment);
    nirpack_reflection_free(&compute);
    const nirpack_layout_binding *shared = &layout.bindings[0], *last = &layout.bindings[3];
    CHECK(layout.binding_count == 4 && strcmp(shared->name, "camera") == 0 && shared->count == 1);
    CHECK(shared->stages == (VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT));
    CHECK(shared->descriptor_type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
    CHECK(last->set == 1 && last->binding == 1 && last->stages == VK_SHADER_STAGE_FRAGMENT_BIT);
    nirpack_push_constant_range range = layout.push_constants;
    CHECK(range.stages == VK_SHADER_STAGE_FRAGMENT_BIT && range.offset == 0 && range.size == 24);
    nirpack_pipeline_layout_free(&layout);
}

static void an_archives_entry_is_reflected(void) {
    nirpack_archive_builder *builder;
    nirpack_bytes bytes;
    nirpack_archive *archive;
    nirpack_reflection reflection;
    nirpack_id shader = nirpack_by_name("shader"), text = nirpack_by_name("text");
    OK(nirpack_archive_builder_new(0, &builder));
    GIVES(nirpack_archive_builder_add_spirv(builder, shader, "", 0, NIRPACK_KEEP_NAMES),
          NIRPACK_ERROR_INVALID, "needs NIRPACK_STRIP");
    OK(nirpack_archive_builder_add_spirv(builder, shader, lighting.data, lighting.size,
                                         NIRPACK_STRIP | NIRPACK_KEEP_NAMES));
    OK(nirpack_archive_builder_add(builder, text, "text", 4));
    OK(nirpack_archive_builder_to_bytes(builder, &bytes));
    OK(nirpack_archive_open_memory(bytes.data, bytes.size, 0, &archive));
    GIVES(nirpack_archive_reflect(archive, nirpack_by_name("absent"), &reflection),
          NIRPACK_NOT_FOUND, "absent");
    GIVES(nirpack_archive_reflect(archive, text, &reflection), NIRPACK_ERROR_WRONG_FORMAT, "text");
    OK(nirpack_archive_reflect(archive, shader, &reflection));
    nirpack_archive_free(archive);
    nirpack_bytes_free(&bytes);
    nirpack_archive_builder_free(builder);
    CHECK(reflection.entry_point_count == 1 && reflection.entry_points->binding_count == 3);
    CHECK(strcmp(reflection.entry_points->bindings->type->name, "") != 0);
    nirpack_reflection_free(&reflection);
}

static void stored_reflection_patches_lent_words(void) {
    nirpack_archive_builder *builder;
    nirpack_archive *archive;
    nirpack_reader *reader;
    nirpack_reflection stored, patched;
    nirpack_id id = nirpack_by_name("shader");
    OK(nirpack_archive_builder_new(NIRPACK_REFLECTION, &builder));
    OK(nirpack_archive_builder_add_spirv(builder, id, lighting.data, lighting.size, NIRPACK_STRIP));
    OK(nirpack_archive_builder_save(builder, "stored.nira"));
    nirpack_archive_builder_free(builder);
    File file = read_file("stored.nira");
    CHECK(file.data[4] == 3);
    free(file.data);

    uint32_t *words;
    size_t count;
    OK(nirpack_archive_open("stored.nira", &archive));
    OK(nirpack_archive_reflect(archive, id, &stored));
    OK(nirpack_reader_new(&reader));
    GIVES(nirpack_reader_spirv(reader, archive, nirpack_by_name("absent"), &words, &count),
          NIRPACK_NOT_FOUND, "absent");
    GIVES(nirpack_reader_spirv(NULL, archive, id, &words, &count), NIRPACK_ERROR_NULL, "reader");
    OK(nirpack_reader_spirv(reader, archive, id, &words, &count));
    const nirpack_entry_point *entry = stored.entry_points;
    words[nirpack_details_of_binding(&stored, &entry->bindings[2])->binding_word.index] = 40;
    words[nirpack_details_of_variable(&stored, entry->outputs)->location_word.index] = 5;
    OK(nirpack_reflect(words, count * 4, &patched));
    CHECK(patched.entry_points->bindings[2].binding == 40);
    CHECK(patched.entry_points->outputs->location == 5);

    // Details belong to the items of one reflection, and a copy of an entry point still merges.
    nirpack_binding copy = entry->bindings[0];
    CHECK(!nirpack_details_of_binding(&stored, &copy) && !nirpack_details_of_binding(&stored, NULL));
    CHECK(!nirpack_details_of_binding(&patched, entry->bindings));
    CHECK(!nirpack_details_of_binding(&stored, entry->bindings + entry->binding_count));
    CHECK(nirpack_details_of_block(&stored, entry->push_constants)->used_member_count == 3);
    CHECK(entry->push_constants->size == 24 && entry->push_constants->type->padded_size == 32);
    nirpack_entry_point copied = *entry;
    const nirpack_entry_point *stage = &copied;
    nirpack_pipeline_layout layout;
    OK(nirpack_merge_stages(&stage, 1, &layout));
    CHECK(layout.binding_count == 3);
    nirpack_pipeline_layout_free(&layout);
    nirpack_reflection_free(&patched);
    nirpack_reflection_free(&stored);
    CHECK(!nirpack_details_of_reflection(&stored) && !nirpack_details_of_reflection(NULL));
    nirpack_reader_free(reader);
    nirpack_archive_free(archive);
}

static void a_heap_of_several_types_is_mutable(void) {
    nirpack_reflection reflection = reflect_file("cases/reflect/mutable.spv");
    nirpack_pipeline_layout layout;
    const uint32_t *types;
    size_t count;
    OK(nirpack_merge_stages(&reflection.entry_points, 1, &layout));
    nirpack_reflection_free(&reflection);
    CHECK(layout.bindings[0].descriptor_type == VK_DESCRIPTOR_TYPE_MUTABLE_EXT);
    OK(nirpack_mutable_types(&layout, 0, &types, &count));
    CHECK(count == 2 && types[0] == VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
    CHECK(types[1] == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    OK(nirpack_mutable_types(&layout, 1, &types, &count));
    CHECK(count == 0 && !types);
    GIVES(nirpack_mutable_types(&layout, 2, &types, &count), NIRPACK_ERROR_INVALID, "binding 2");
    nirpack_pipeline_layout_free(&layout);
}

static void constants_are_specialized_as_vulkan_does(void) {
    File spirv = read_file("samples/histogram.spv");
    const uint32_t data[] = {7, 32};
    const VkSpecializationMapEntry map[] = {{0, 4, 4}, {99, 0, 4}, {1, 6, 4}};
    const nirpack_map_entry *entries = (const nirpack_map_entry *)map;
    nirpack_words words;
    nirpack_reflection reflection;
    GIVES(nirpack_specialize(spirv.data, spirv.size, entries, 3, data, sizeof data, 0, &words),
          NIRPACK_ERROR_INVALID, "id 1");
    for (int freezes = 0; freezes < 2; freezes++) {
        OK(nirpack_specialize(spirv.data, spirv.size, entries, 2, data, sizeof data,
                              freezes ? NIRPACK_FREEZE : 0, &words));
        OK(nirpack_reflect(words.data, words.count * 4, &reflection));
        nirpack_amount width = reflection.entry_points->workgroup_size[0];
        CHECK(width.value == 32 && !width.specialized);
        CHECK(reflection.spec_constant_count == (freezes ? 0 : 3));
        if (!freezes) {
            nirpack_word bins =
                nirpack_details_of_spec_constant(&reflection, reflection.spec_constants)->value_word;
            CHECK(words.data[bins.index] == 64);
        }
        nirpack_reflection_free(&reflection);
        nirpack_words_free(&words);
    }
    free(spirv.data);
}

static void bad_arguments_leave_nothing_to_free(void) {
    nirpack_reflection reflection;
    const nirpack_binding *found;
    memset(&reflection, 0xff, sizeof reflection);
    GIVES(nirpack_reflect("#version 450", 12, &reflection), NIRPACK_ERROR_WRONG_FORMAT, "GLSL");
    CHECK(!reflection.entry_points && !reflection.storage);
    GIVES(nirpack_reflect(tiny.data, tiny.size, NULL), NIRPACK_ERROR_NULL, "out_reflection");
    GIVES(nirpack_find_binding(NULL, "a", &found), NIRPACK_ERROR_NULL, "entry_point");
    nirpack_reflection_free(NULL);
    nirpack_pipeline_layout_free(NULL);
}

void test_reflection(void) {
    bindings_are_found_by_names_that_stripping_kept();
    stages_merge_or_conflict();
    an_archives_entry_is_reflected();
    stored_reflection_patches_lent_words();
    a_heap_of_several_types_is_mutable();
    constants_are_specialized_as_vulkan_does();
    bad_arguments_leave_nothing_to_free();
}
