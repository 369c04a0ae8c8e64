# Every target of nirpack, from an installed package or else from this checkout. It is plain C and
# CMake, so it also runs on Windows, on macOS and in cross builds.
cmake_minimum_required(VERSION 3.21)
project(nirpack_small C)
enable_testing()

cmake_path(SET checkout NORMALIZE "${PROJECT_SOURCE_DIR}/../../../")
set(SAMPLES "${checkout}samples" CACHE PATH "A folder with tiny.spv and lighting.spv")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin") # A DLL goes beside its program.
if(CMAKE_PREFIX_PATH)
  find_package(nirpack REQUIRED)
else()
  add_subdirectory("${checkout}" nirpack)
endif()

set(lighting "${SAMPLES}/lighting.spv")
# The second shader is generated, and named from the build folder.
add_custom_command(OUTPUT made/copy.spv
  COMMAND "${CMAKE_COMMAND}" -E copy "${SAMPLES}/tiny.spv" made/copy.spv VERBATIM)
nirpack_add_archive(shaders OUTPUT packed/shaders.nira SHADERS "${lighting}" made/copy.spv)
nirpack_add_archive(stripped OUTPUT stripped.nira SHADERS "${SAMPLES}/tiny.spv"
  BASE_DIR "${SAMPLES}/.." STRIP)
# Generator expressions give nothing, one file or several.
nirpack_add_archive(chosen OUTPUT chosen.nira SHADERS $<$<CONFIG:Never>:${lighting}>
  "$<$<NOT:$<CONFIG:Never>>:${SAMPLES}/tiny.spv;made/copy.spv>")
add_dependencies(chosen shaders) # Two targets must not make one file at once.
add_custom_target(blob ALL COMMAND nirpack::command pack "${lighting}" -o lighting.nirp
  COMMAND nirpack::command record lighting.nirp VERBATIM)

add_executable(with_loader main.c)
target_compile_definitions(with_loader PRIVATE WITH_LOADER)
target_link_libraries(with_loader nirpack::loader)
add_test(NAME loader COMMAND with_loader "${lighting}" lighting.nirp)

foreach(library static nirpack)
  add_executable(with_${library} main.c)
  target_compile_definitions(with_${library} PRIVATE WITH_ARCHIVE)
  target_link_libraries(with_${library} nirpack::${library})
  add_test(NAME ${library} COMMAND with_${library} "${lighting}" packed/shaders.nira lighting.spv)
endforeach()
add_test(NAME generated COMMAND with_static "${SAMPLES}/tiny.spv" packed/shaders.nira copy.spv)

nirpack_add_archive(embedded EMBED embedded_shaders SHADERS "${lighting}" REFLECTION)
add_executable(with_runtime runtime.c)
target_link_libraries(with_runtime nirpack::runtime embedded)
add_test(NAME runtime COMMAND with_runtime packed/shaders.nira lighting.nirr)
