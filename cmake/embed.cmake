# Makes the static library <target>, which has the bytes of `file` as the array <symbol>, and their
# number as <symbol>_size. Whatever links it can include <symbol>.h.
function(nirpack_embed target symbol file)
  if(NOT symbol MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "EMBED takes a C identifier, not \"${symbol}\"")
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-embedded")
  file(CONFIGURE OUTPUT "${folder}/${symbol}.h" CONTENT [[
#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
extern const unsigned char @symbol@[];
extern const size_t @symbol@_size;
#ifdef __cplusplus
}
#endif
]] @ONLY)
  # A project may have only one of the two languages.
  set(source "${folder}/${symbol}.cpp")
  if(CMAKE_C_COMPILER_LOADED)
    set(source "${folder}/${symbol}.c")
  endif()
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-Dfile=${file}" "-Dsymbol=${symbol}" "-Dsource=${source}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${file}" COMMENT "Embedding the archive of ${target}" VERBATIM)
  add_library(${target} STATIC "${source}")
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  return()
endif()

# The script. It writes numbers, since MSVC takes no string of more than 64 KiB.
cmake_minimum_required(VERSION 3.21)
file(SIZE "${file}" size)
file(WRITE "${source}.part" "#include \"${symbol}.h\"\nconst size_t ${symbol}_size = ${size};\n"
  "const unsigned char ${symbol}[] = {\n")
math(EXPR last "${size} - 1")
set(line_bytes 2048)
foreach(offset RANGE 0 ${last} ${line_bytes})
  file(READ "${file}" digits OFFSET ${offset} LIMIT ${line_bytes} HEX)
  string(REGEX REPLACE ".." "0x\\0," numbers "${digits}")
  file(APPEND "${source}.part" "${numbers}\n")
endforeach()
file(APPEND "${source}.part" "};\n")
file(RENAME "${source}.part" "${source}")
