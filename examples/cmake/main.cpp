// Draws with the two shaders of an embedded archive. The pipeline comes from their stored reflection.
#include "gpu.hpp"

#include <nirpack.h>
#include <shader_archive.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <vector>

#define NIRPACK(call) ((call) == NIRPACK_OK ? void() : fail(nirpack_message()))

// This engine wants textures from binding 16 on, whatever the shaders say.
static uint32_t renumbered(uint32_t descriptor_type, uint32_t binding) {
    return binding + (descriptor_type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER ? 16 : 0);
}

struct Shader {
    VkDevice device;
    VkShaderModule module;
    nirpack_reflection reflection;

    Shader(VkDevice device, nirpack_reader *reader, const nirpack_archive *archive, const char *name)
        : device(device) {
        uint32_t *words;
        size_t count;
        NIRPACK(nirpack_reader_spirv(reader, archive, nirpack_by_name(name), &words, &count));
        NIRPACK(nirpack_archive_reflect(archive, nirpack_by_name(name), &reflection));
        for (auto &binding : std::span(entry()->bindings, entry()->binding_count)) {
            nirpack_word word = nirpack_details_of_binding(&reflection, &binding)->binding_word;
            REQUIRE(word.index < count && !word.shared);
            words[word.index] = renumbered(binding.descriptor_type, binding.binding);
        }
        VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = count * 4,
                                      .pCode = words};
        VULKAN(vkCreateShaderModule(device, &info, nullptr, &module));
    }

    Shader(const Shader &) = delete;

    ~Shader() {
        nirpack_reflection_free(&reflection);
        vkDestroyShaderModule(device, module, nullptr);
    }

    const nirpack_entry_point *entry() const { return &reflection.entry_points[0]; }

    // KEEP_NAMES left the shader's names, so a material can match its own to them.
    const nirpack_binding &binding(const char *name) const {
        const nirpack_binding *found;
        NIRPACK(nirpack_find_binding(entry(), name, &found));
        return *found;
    }

    VkPipelineShaderStageCreateInfo stage() const {
        return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VkShaderStageFlagBits(entry()->stage),
                .module = module,
                .pName = entry()->name};
    }
};

struct Layout {
    VkDevice device;
    std::vector<VkDescriptorSetLayout> sets;
    VkPushConstantRange range;
    VkPipelineLayout whole;

    Layout(VkDevice device, const Shader &vertex, const Shader &fragment) : device(device) {
        const nirpack_entry_point *stages[] = {vertex.entry(), fragment.entry()};
        nirpack_pipeline_layout merged;
        NIRPACK(nirpack_merge_stages(stages, 2, &merged));

        std::vector<std::vector<VkDescriptorSetLayoutBinding>> by_set;
        for (auto &binding : std::span(merged.bindings, merged.binding_count)) {
            by_set.resize(binding.set + 1); // They come in order.
            by_set.back().push_back({renumbered(binding.descriptor_type, binding.binding),
                                     VkDescriptorType(binding.descriptor_type), binding.count,
                                     binding.stages, nullptr});
        }
        for (auto &bindings : by_set) {
            VkDescriptorSetLayoutCreateInfo info{
                .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                .bindingCount = uint32_t(bindings.size()),
                .pBindings = bindings.data()};
            VULKAN(vkCreateDescriptorSetLayout(device, &info, nullptr, &sets.emplace_back()));
        }

        auto [push_stages, offset, size] = merged.push_constants;
        range = {push_stages, offset, size};
        VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                        .setLayoutCount = uint32_t(sets.size()),
                                        .pSetLayouts = sets.data(),
                                        .pushConstantRangeCount = size != 0,
                                        .pPushConstantRanges = &range};
        VULKAN(vkCreatePipelineLayout(device, &info, nullptr, &whole));
        nirpack_pipeline_layout_free(&merged);
    }

    Layout(const Layout &) = delete;

    ~Layout() {
        vkDestroyPipelineLayout(device, whole, nullptr);
        for (auto set : sets)
            vkDestroyDescriptorSetLayout(device, set, nullptr);
    }
};

// What the vertex shader reads at one location. Several inputs may share it, by their components.
struct Attribute {
    const nirpack_type *scalar = nullptr;
    uint32_t count = 0;

    VkFormat format() const {
        // Each further component moves a VkFormat on by this much.
        uint32_t step = scalar->size <= 2 ? VK_FORMAT_R16G16_UINT - VK_FORMAT_R16_UINT
                                          : VK_FORMAT_R32G32_UINT - VK_FORMAT_R32_UINT;
        REQUIRE(scalar->size >= 2 && scalar->format != VK_FORMAT_UNDEFINED && count <= 4);
        return VkFormat(scalar->format + step * (count - 1));
    }
};

// Adds what a value of `type` reads from `location` on, and gives the location after it.
static uint32_t add_attributes(std::map<uint32_t, Attribute> &attributes, const nirpack_type *type,
                               uint32_t location, uint32_t component) {
    if (type->kind == NIRPACK_TYPE_MATRIX || type->kind == NIRPACK_TYPE_ARRAY) {
        for (uint32_t i = 0; i < type->count.value; i++)
            location = add_attributes(attributes, type->element, location, component);
        return location;
    }
    if (type->kind == NIRPACK_TYPE_STRUCT) {
        for (auto &member : std::span(type->members, type->member_count))
            location = add_attributes(attributes, member.type, location, 0);
        return location;
    }
    bool is_vector = type->kind == NIRPACK_TYPE_VECTOR;
    Attribute &attribute = attributes[location];
    attribute.scalar = is_vector ? type->element : type;
    // A 64-bit number takes two components.
    uint32_t first = attribute.scalar->size == 8 ? component / 2 : component;
    attribute.count = std::max(attribute.count, first + (is_vector ? type->count.value : 1));
    return location + (type->size > 16 ? 2 : 1);
}

static std::map<uint32_t, Attribute> attributes_by_location(const nirpack_entry_point *entry) {
    std::map<uint32_t, Attribute> attributes;
    for (auto &input : std::span(entry->inputs, entry->input_count)) {
        if (input.location != NIRPACK_NONE)
            add_attributes(attributes, input.type, input.location,
                           input.component == NIRPACK_NONE ? 0 : input.component);
    }
    return attributes;
}

static VkPipeline make_pipeline(const Layout &layout, const Shader &vertex, const Shader &fragment) {
    // One buffer, with each vertex's attributes side by side.
    VkVertexInputBindingDescription buffer{};
    std::vector<VkVertexInputAttributeDescription> attributes;
    for (auto &[location, attribute] : attributes_by_location(vertex.entry())) {
        uint32_t size = attribute.scalar->size, offset = (buffer.stride + size - 1) / size * size;
        attributes.push_back({location, 0, attribute.format(), offset});
        buffer.stride = offset + size * attribute.count;
    }
    // mesh.vert has two inputs at location 2, and a matrix in the four after it.
    REQUIRE(attributes.size() == 7 && attributes[2].format == VK_FORMAT_R32G32B32A32_SFLOAT);
    VkPipelineVertexInputStateCreateInfo inputs{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = 1,
        .pVertexBindingDescriptions = &buffer,
        .vertexAttributeDescriptionCount = uint32_t(attributes.size()),
        .pVertexAttributeDescriptions = attributes.data()};

    // The rest is the engine's choice: triangles, into one pixel.
    VkViewport viewport{0, 0, 1, 1, 0, 1};
    VkRect2D scissor{{0, 0}, {1, 1}};
    VkPipelineColorBlendAttachmentState opaque{.colorWriteMask = 0xf};
    VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                            .colorAttachmentCount = 1,
                                            .pColorAttachmentFormats = &FORMAT};
    VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    VkPipelineViewportStateCreateInfo view{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
    VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &opaque};

    VkPipelineShaderStageCreateInfo stages[] = {vertex.stage(), fragment.stage()};
    VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                      .pNext = &rendering,
                                      .stageCount = 2,
                                      .pStages = stages,
                                      .pVertexInputState = &inputs,
                                      .pInputAssemblyState = &assembly,
                                      .pViewportState = &view,
                                      .pRasterizationState = &raster,
                                      .pMultisampleState = &samples,
                                      .pColorBlendState = &blend,
                                      .layout = layout.whole};
    VkPipeline pipeline;
    VULKAN(vkCreateGraphicsPipelines(layout.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    return pipeline;
}

#define IDENTITY {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}

// A triangle that covers the image and faces the sun.
static const struct {
    float position[3], normal[3] = {0, 0, 1}, uv[4] = {}, placement[16] = IDENTITY;
} TRIANGLE[] = {{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}};
static const struct { float view_projection[16] = IDENTITY, sun[4] = {0, 0, 1, 0}; } FRAME;
static const struct { float model[16] = IDENTITY, tint[4] = {1, 0.5, 1, 1}; } DRAW;

static VkWriteDescriptorSet write_to(std::span<VkDescriptorSet> sets, const nirpack_binding &binding) {
    return {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = sets[binding.set],
            .dstBinding = renumbered(binding.descriptor_type, binding.binding),
            .descriptorCount = 1,
            .descriptorType = VkDescriptorType(binding.descriptor_type)};
}

static void draw(const Gpu &gpu, const Shader &vertex, const Shader &fragment) {
    Layout layout(gpu.device, vertex, fragment);
    VkPipeline pipeline = make_pipeline(layout, vertex, fragment);
    const nirpack_binding &frame = fragment.binding("frame"), &albedo = fragment.binding("albedo");

    Buffer vertices(gpu, sizeof TRIANGLE, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    Buffer uniforms(gpu, frame.type->padded_size, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
    Buffer result(gpu, 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    REQUIRE(frame.type->padded_size == sizeof FRAME && layout.range.size == sizeof DRAW);
    std::memcpy(vertices.bytes, TRIANGLE, sizeof TRIANGLE);
    std::memcpy(uniforms.bytes, &FRAME, sizeof FRAME);
    Pixel texture(gpu, VK_IMAGE_USAGE_SAMPLED_BIT, {{1, 0.8f, 0.2f, 1}});
    Pixel target(gpu, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT, {});
    VkSamplerCreateInfo nearest{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
    VkSampler sampler;
    VULKAN(vkCreateSampler(gpu.device, &nearest, nullptr, &sampler));

    VkDescriptorPoolSize sizes[] = {{VkDescriptorType(frame.descriptor_type), 1},
                                    {VkDescriptorType(albedo.descriptor_type), 1}};
    uint32_t set_count = uint32_t(layout.sets.size());
    VkDescriptorPoolCreateInfo pool_info{VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0,
                                         set_count, 2, sizes};
    VkDescriptorPool pool;
    VULKAN(vkCreateDescriptorPool(gpu.device, &pool_info, nullptr, &pool));
    VkDescriptorSetAllocateInfo wanted{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool,
                                       set_count, layout.sets.data()};
    std::vector<VkDescriptorSet> sets(set_count);
    VULKAN(vkAllocateDescriptorSets(gpu.device, &wanted, sets.data()));
    VkDescriptorBufferInfo buffer{uniforms.buffer, 0, VK_WHOLE_SIZE};
    VkDescriptorImageInfo image{sampler, texture.view, VK_IMAGE_LAYOUT_GENERAL};
    VkWriteDescriptorSet writes[] = {write_to(sets, frame), write_to(sets, albedo)};
    writes[0].pBufferInfo = &buffer;
    writes[1].pImageInfo = &image;
    vkUpdateDescriptorSets(gpu.device, 2, writes, 0, nullptr);

    gpu.run([&](VkCommandBuffer commands) {
        VkRenderingAttachmentInfo color{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                        .imageView = target.view,
                                        .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
        VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = {{0, 0}, {1, 1}},
                                  .layerCount = 1,
                                  .colorAttachmentCount = 1,
                                  .pColorAttachments = &color};
        VkDeviceSize start = 0;
        vkCmdBeginRendering(commands, &rendering);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout.whole, 0, set_count,
                                sets.data(), 0, nullptr);
        vkCmdPushConstants(commands, layout.whole, layout.range.stageFlags, 0, sizeof DRAW, &DRAW);
        vkCmdBindVertexBuffers(commands, 0, 1, &vertices.buffer, &start);
        vkCmdDraw(commands, 3, 1, 0, 0);
        vkCmdEndRendering(commands);
        target.copy_to(commands, result);
    });
    const unsigned char *pixel = result.bytes;
    std::printf("drew %u %u %u, with albedo moved from binding %u to %u\n", pixel[0], pixel[1], pixel[2],
                albedo.binding, writes[1].dstBinding);
    // The texture times the tint.
    REQUIRE(pixel[0] == 255 && pixel[1] == 102 && pixel[2] == 51);

    vkDestroyDescriptorPool(gpu.device, pool, nullptr);
    vkDestroySampler(gpu.device, sampler, nullptr);
    vkDestroyPipeline(gpu.device, pipeline, nullptr);
}

// Its arguments are the Vulkan layers to turn on.
int main(int argc, char **argv) {
    // The engine's zstd is still its own, though nirpack holds another.
    REQUIRE(ZSTD_versionNumber() == ZSTD_VERSION_NUMBER);

    Gpu gpu({argv + 1, argv + argc});
    nirpack_archive *archive;
    nirpack_reader *reader;
    NIRPACK(nirpack_archive_open_memory(shader_archive, shader_archive_size, 0, &archive));
    NIRPACK(nirpack_reader_new(&reader));
    Shader vertex(gpu.device, reader, archive, "mesh.vert.spv");
    Shader fragment(gpu.device, reader, archive, "mesh.frag.spv");
    nirpack_reader_free(reader);
    nirpack_archive_free(archive);
    draw(gpu, vertex, fragment);
}
