// The engine's own Vulkan code, which knows nothing of nirpack.
#pragma once
#include <vulkan/vulkan.h>

#include <cstdio>
#include <cstdlib>
#include <span>

#define REQUIRE(condition) ((condition) ? void() : fail(#condition))
#define VULKAN(call) REQUIRE((call) == VK_SUCCESS)

inline void fail(const char *why) {
    std::fprintf(stderr, "failed: %s\n", why);
    std::exit(EXIT_FAILURE);
}

constexpr VkFormat FORMAT = VK_FORMAT_R8G8B8A8_UNORM;

struct Gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;

    explicit Gpu(std::span<char *> layers) {
        VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_3};
        VkInstanceCreateInfo wanted{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = uint32_t(layers.size()),
                                    .ppEnabledLayerNames = layers.data()};
        VULKAN(vkCreateInstance(&wanted, nullptr, &instance));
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
        VULKAN(vkCreateDevice(physical, &info, nullptr, &device));
    }

    Gpu(const Gpu &) = delete;

    ~Gpu() {
        vkDestroyDevice(device, nullptr);
        vkDestroyInstance(instance, nullptr);
    }

    VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) const {
        VkPhysicalDeviceMemoryProperties kinds;
        vkGetPhysicalDeviceMemoryProperties(physical, &kinds);
        uint32_t index = 0;
        while (!(needs.memoryTypeBits >> index & 1) ||
               (kinds.memoryTypes[index].propertyFlags & flags) != flags)
            REQUIRE(++index < kinds.memoryTypeCount);
        VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, index};
        VkDeviceMemory memory;
        VULKAN(vkAllocateMemory(device, &info, nullptr, &memory));
        return memory;
    }

    // Runs the commands that `record` adds, and waits for them.
    void run(auto record) const {
        VkCommandPoolCreateInfo pool_info{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
        VkCommandPool pool;
        VULKAN(vkCreateCommandPool(device, &pool_info, nullptr, &pool));
        VkCommandBufferAllocateInfo one{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = pool,
                                        .commandBufferCount = 1};
        VkCommandBuffer commands;
        VULKAN(vkAllocateCommandBuffers(device, &one, &commands));
        VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        VULKAN(vkBeginCommandBuffer(commands, &begin));
        record(commands);
        VULKAN(vkEndCommandBuffer(commands));
        VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &commands};
        VkQueue queue;
        vkGetDeviceQueue(device, 0, 0, &queue);
        VULKAN(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
        VULKAN(vkQueueWaitIdle(queue));
        vkDestroyCommandPool(device, pool, nullptr);
    }
};

// Memory that the program and the device both see.
struct Buffer {
    VkDevice device;
    VkBuffer buffer;
    VkDeviceMemory memory;
    unsigned char *bytes;

    Buffer(const Gpu &gpu, size_t size, VkBufferUsageFlags usage) : device(gpu.device) {
        VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
        VULKAN(vkCreateBuffer(device, &info, nullptr, &buffer));
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(device, buffer, &needs);
        memory = gpu.allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        VULKAN(vkBindBufferMemory(device, buffer, memory, 0));
        VULKAN(vkMapMemory(device, memory, 0, size, 0, reinterpret_cast<void **>(&bytes)));
    }

    Buffer(const Buffer &) = delete;

    ~Buffer() {
        vkDestroyBuffer(device, buffer, nullptr);
        vkFreeMemory(device, memory, nullptr);
    }
};

// An image of one pixel, which stays in the general layout.
struct Pixel {
    static constexpr VkImageSubresourceRange WHOLE{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    VkDevice device;
    VkImage image;
    VkDeviceMemory memory;
    VkImageView view;

    Pixel(const Gpu &gpu, VkImageUsageFlags usage, VkClearColorValue color) : device(gpu.device) {
        VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = FORMAT,
                               .extent = {1, 1, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
        VULKAN(vkCreateImage(device, &info, nullptr, &image));
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(device, image, &needs);
        memory = gpu.allocate(needs, 0);
        VULKAN(vkBindImageMemory(device, image, memory, 0));
        VkImageViewCreateInfo view_info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                        .image = image,
                                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                        .format = FORMAT,
                                        .subresourceRange = WHOLE};
        VULKAN(vkCreateImageView(device, &view_info, nullptr, &view));
        gpu.run([&](VkCommandBuffer commands) {
            wait(commands, VK_IMAGE_LAYOUT_UNDEFINED);
            vkCmdClearColorImage(commands, image, VK_IMAGE_LAYOUT_GENERAL, &color, 1, &WHOLE);
            wait(commands);
        });
    }

    Pixel(const Pixel &) = delete;

    ~Pixel() {
        vkDestroyImageView(device, view, nullptr);
        vkDestroyImage(device, image, nullptr);
        vkFreeMemory(device, memory, nullptr);
    }

    // Later commands see what earlier ones wrote.
    void wait(VkCommandBuffer commands, VkImageLayout from = VK_IMAGE_LAYOUT_GENERAL) const {
        VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                     .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                     .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                     .oldLayout = from,
                                     .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                     .image = image,
                                     .subresourceRange = WHOLE};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                             0, 0, nullptr, 0, nullptr, 1, &barrier);
    }

    void copy_to(VkCommandBuffer commands, const Buffer &to) const {
        wait(commands);
        VkBufferImageCopy all{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, .imageExtent = {1, 1, 1}};
        vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_GENERAL, to.buffer, 1, &all);
        VkMemoryBarrier to_host{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                VK_ACCESS_HOST_READ_BIT};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                             &to_host, 0, nullptr, 0, nullptr);
    }
};
