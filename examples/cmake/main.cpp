// Makes a graphics pipeline from an archive's two shaders, knowing only what reflection says.
#include <nirpack.h>
#include <vulkan/vulkan.h>
#include <zstd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <span>
#include <vector>

#define REQUIRE(condition) ((condition) ? void() : fail(#condition))
#define NIRPACK(call) ((call) == NIRPACK_OK ? void() : fail(nirpack_message()))
#define VULKAN(call) REQUIRE((call) == VK_SUCCESS)

static void fail(const char *why) {
    std::fprintf(stderr, "failed: %s\n", why);
    std::exit(EXIT_FAILURE);
}

static VkInstance make_instance(std::span<char *> layers) {
    VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                  .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                              .pApplicationInfo = &application,
                              .enabledLayerCount = uint32_t(layers.size()),
                              .ppEnabledLayerNames = layers.data()};
    VkInstance instance;
    VULKAN(vkCreateInstance(&info, nullptr, &instance));
    return instance;
}

static VkDevice make_device(VkInstance instance) {
    VkPhysicalDevice physical;
    uint32_t count = 1;
    REQUIRE(vkEnumeratePhysicalDevices(instance, &count, &physical) >= VK_SUCCESS && count == 1);
    float priority = 1;
    VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                  .queueCount = 1,
                                  .pQueuePriorities = &priority};
    VkPhysicalDeviceVulkan13Features features{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .dynamicRendering = true};
    VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                            .pNext = &features,
                            .queueCreateInfoCount = 1,
                            .pQueueCreateInfos = &queue};
    VkDevice device;
    VULKAN(vkCreateDevice(physical, &info, nullptr, &device));
    return device;
}

struct Shader {
    VkDevice device;
    VkShaderModule module;
    nirpack_reflection reflection;

    Shader(VkDevice device, const nirpack_archive *archive, const char *name) : device(device) {
        nirpack_words words;
        NIRPACK(nirpack_archive_get_spirv(archive, nirpack_by_name(name), &words));
        VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = words.count * 4,
                                      .pCode = words.data};
        VULKAN(vkCreateShaderModule(device, &info, nullptr, &module));
        NIRPACK(nirpack_reflect(words.data, words.count * 4, &reflection));
        nirpack_words_free(&words);
    }

    Shader(const Shader &) = delete;

    ~Shader() {
        nirpack_reflection_free(&reflection);
        vkDestroyShaderModule(device, module, nullptr);
    }

    const nirpack_entry_point *entry() const { return &reflection.entry_points[0]; }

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
    VkPipelineLayout whole;

    Layout(VkDevice device, const Shader &vertex, const Shader &fragment) : device(device) {
        const nirpack_entry_point *stages[] = {vertex.entry(), fragment.entry()};
        nirpack_pipeline_layout merged;
        NIRPACK(nirpack_merge_stages(stages, 2, &merged));

        std::vector<std::vector<VkDescriptorSetLayoutBinding>> by_set;
        for (auto &binding : std::span(merged.bindings, merged.binding_count)) {
            by_set.resize(binding.set + 1); // They come in order.
            by_set.back().push_back({binding.binding, VkDescriptorType(binding.descriptor_type),
                                     binding.count, binding.stages, nullptr});
        }
        for (auto &bindings : by_set) {
            VkDescriptorSetLayoutCreateInfo info{
                .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                .bindingCount = uint32_t(bindings.size()),
                .pBindings = bindings.data()};
            VULKAN(vkCreateDescriptorSetLayout(device, &info, nullptr, &sets.emplace_back()));
        }

        auto [push_stages, offset, size] = merged.push_constants;
        VkPushConstantRange range{push_stages, offset, size};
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

    // The rest is the engine's choice: triangles, into one small image.
    VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
    VkViewport viewport{0, 0, 64, 64, 0, 1};
    VkRect2D scissor{{0, 0}, {64, 64}};
    VkPipelineColorBlendAttachmentState opaque{.colorWriteMask = 0xf};
    VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                            .colorAttachmentCount = 1,
                                            .pColorAttachmentFormats = &format};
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

static void use_shaders(VkDevice device, const nirpack_archive *archive) {
    Shader vertex(device, archive, "mesh.vert.spv"), fragment(device, archive, "mesh.frag.spv");
    Layout layout(device, vertex, fragment);
    vkDestroyPipeline(device, make_pipeline(layout, vertex, fragment), nullptr);

    // A material names its textures, and KEEP_NAMES left the shader's names to match.
    const nirpack_binding *albedo;
    NIRPACK(nirpack_find_binding(fragment.entry(), "albedo", &albedo));
    std::printf("made a pipeline; albedo is at set %u, binding %u\n", albedo->set, albedo->binding);
    REQUIRE(albedo->set == 1 && albedo->binding == 3);
}

int main(int argc, char **argv) {
    if (argc < 2)
        fail("usage: engine ARCHIVE [VULKAN_LAYER...]");
    // The engine's zstd is still its own, though nirpack holds another.
    REQUIRE(ZSTD_versionNumber() == ZSTD_VERSION_NUMBER);

    nirpack_archive *archive;
    NIRPACK(nirpack_archive_open(argv[1], &archive));
    VkInstance instance = make_instance({argv + 2, argv + argc});
    VkDevice device = make_device(instance);
    use_shaders(device, archive);
    vkDestroyDevice(device, nullptr);
    vkDestroyInstance(instance, nullptr);
    nirpack_archive_free(archive);
}
