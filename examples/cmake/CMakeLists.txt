cmake_minimum_required(VERSION 3.21)
project(engine CXX)

# An unpacked SDK on CMAKE_PREFIX_PATH needs no cargo. Without one, this builds nirpack from source.
find_package(nirpack 0.3 QUIET)
if(NOT nirpack_FOUND)
  include(FetchContent)
  # An engine would give GIT_REPOSITORY and GIT_TAG here.
  FetchContent_Declare(nirpack SOURCE_DIR "${PROJECT_SOURCE_DIR}/../..")
  FetchContent_MakeAvailable(nirpack)
endif()

find_package(Vulkan REQUIRED)
find_library(ZSTD libzstd.a REQUIRED)

foreach(shader mesh.vert mesh.frag)
  add_custom_command(OUTPUT ${shader}.spv DEPENDS ${shader} VERBATIM
    COMMAND Vulkan::glslangValidator -V -g "${PROJECT_SOURCE_DIR}/${shader}" -o ${shader}.spv)
endforeach()
nirpack_add_archive(shaders EMBED shader_archive SHADERS mesh.vert.spv mesh.frag.spv
  STRIP KEEP_NAMES REFLECTION)

add_executable(engine main.cpp)
target_compile_features(engine PRIVATE cxx_std_20)
target_link_libraries(engine PRIVATE shaders nirpack::runtime Vulkan::Vulkan "${ZSTD}")

# A driver trusts a pipeline's layout and attributes, so the validation layer is the judge.
enable_testing()
add_test(NAME draw COMMAND engine VK_LAYER_KHRONOS_validation)
set_tests_properties(draw PROPERTIES FAIL_REGULAR_EXPRESSION "Validation Error")
