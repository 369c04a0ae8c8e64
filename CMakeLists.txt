# The C libraries and the command, built by cargo. docs/c-interface.md has the targets and options.
cmake_minimum_required(VERSION 3.21)
file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(nirpack VERSION ${version} LANGUAGES C)

set(NIRPACK_PARTS "archive;cache;packing;reflection" CACHE STRING
  "What nirpack::static and nirpack::nirpack hold besides the loader")
set(NIRPACK_RUST_TARGET "" CACHE STRING "Rust's name of the target, if that is not the host")
set(NIRPACK_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(NIRPACK_INSTALL "Build every target of nirpack, and install them" ${PROJECT_IS_TOP_LEVEL})
option(NIRPACK_PACKAGE "Have CPack make the SDK from what is installed" OFF)

include(cmake/cargo.cmake)
include(cmake/add-archive.cmake)

nirpack_cargo_command()
nirpack_cargo_object(loader "")
nirpack_cargo_object(runtime "archive;records")
nirpack_cargo_object(parts "${NIRPACK_PARTS}")

# Makes nirpack_<name> and nirpack::<name> from one of those objects.
function(nirpack_library name type object file_name)
  set(target nirpack_${name})
  # Xcode makes no library from objects alone.
  file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nirpack_nothing;\n")
  add_library(${target} ${type} "${PROJECT_BINARY_DIR}/empty.c")
  # On Windows the object is itself a library. MinGW's `ar` would nest it, also on the way to a DLL.
  if(MINGW AND type STREQUAL "SHARED")
    target_link_libraries(${target} PRIVATE "${${object}_object}")
  else()
    target_sources(${target} PRIVATE "${${object}_object}")
  endif()
  if(MINGW AND type STREQUAL "STATIC")
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E copy "${${object}_object}" $<TARGET_FILE:${target}> VERBATIM)
  endif()
  add_library(nirpack::${name} ALIAS ${target})
  add_dependencies(${target} nirpack_cargo_${object})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME ${file_name} EXCLUDE_FROM_ALL $<NOT:$<BOOL:${NIRPACK_INSTALL}>>)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/capi/include>")
  target_link_libraries(${target} PRIVATE ${${object}_system_libraries})
endfunction()

nirpack_library(loader STATIC loader nirpack-loader)
nirpack_library(runtime STATIC runtime nirpack-runtime)
nirpack_library(static STATIC parts nirpack)
nirpack_library(nirpack SHARED parts nirpack)
# The interface only grows, so this never changes.
set_target_properties(nirpack_nirpack PROPERTIES SOVERSION 0)
if(MSVC)
  # The DLL's import library is nirpack.lib.
  set_target_properties(nirpack_static PROPERTIES OUTPUT_NAME nirpack-static)
  target_link_options(nirpack_nirpack PRIVATE "/DEF:${parts_object}.def")
elseif(MINGW)
  target_link_options(nirpack_nirpack PRIVATE "${parts_object}.def" -Wl,--gc-sections -static-libgcc)
endif()

if(NIRPACK_INSTALL)
  include(cmake/install.cmake)
  if(NIRPACK_PACKAGE)
    include(cmake/package.cmake)
  endif()
endif()
