# nirpack_add_archive(<target> [OUTPUT <file>] [EMBED <symbol>] SHADERS <files>... [BASE_DIR <folder>]
#                     [STRIP [KEEP_NAMES]] [REFLECTION])
#
# An entry's name is its file's name, or its path from BASE_DIR. With EMBED, <target> is a library.
function(nirpack_add_archive target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRIP;KEEP_NAMES;REFLECTION" "OUTPUT;EMBED;BASE_DIR" SHADERS)
  if(DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT arg_SHADERS
      OR NOT (arg_OUTPUT OR DEFINED arg_EMBED) OR (arg_KEEP_NAMES AND NOT arg_STRIP))
    message(FATAL_ERROR "usage: nirpack_add_archive(<target> [OUTPUT <file>] [EMBED <symbol>] "
      "SHADERS <files>... [BASE_DIR <folder>] [STRIP [KEEP_NAMES]] [REFLECTION]), "
      "with OUTPUT, EMBED or both")
  endif()
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${target}-$<CONFIG>")
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT "${target}.nira")
  endif()
  # A quoted argument may be a list, or an expression that holds one.
  string(REPLACE "\\;" ";" shaders "${arg_SHADERS}")
  if(NOT arg_OUTPUT MATCHES "^\\$<")
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()

  # Generator expressions have no value yet, so this file makes the list later, as a script. What is
  # generated is rewritten only when it changes.
  file(GENERATE OUTPUT "${stem}.cmake" CONTENT "set(shaders [==[${shaders}]==])
set(base_dir [==[${arg_BASE_DIR}]==])
set(source_dir [==[${CMAKE_CURRENT_SOURCE_DIR}]==])
set(binary_dir [==[${CMAKE_CURRENT_BINARY_DIR}]==])
")

  # The command leaves an equal archive untouched. Ninja remembers that it ran; other tools need a
  # new time on the file.
  set(touch "")
  if(NOT CMAKE_GENERATOR MATCHES Ninja)
    set(touch COMMAND "${CMAKE_COMMAND}" -E touch "${arg_OUTPUT}")
  endif()
  add_custom_command(OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" "-Dstem=${stem}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMAND nirpack::command archive create "@${stem}.list" -o "${arg_OUTPUT}" -q
      $<$<BOOL:${arg_STRIP}>:--strip> $<$<BOOL:${arg_KEEP_NAMES}>:--keep-names>
      $<$<BOOL:${arg_REFLECTION}>:--reflection>
    ${touch}
    DEPENDS "${shaders}" "${stem}.cmake" nirpack::command
    COMMENT "Packing the shaders of ${target}" COMMAND_EXPAND_LISTS VERBATIM)
  if(DEFINED arg_EMBED)
    nirpack_embed(${target} "${arg_EMBED}" "${arg_OUTPUT}")
  else()
    add_custom_target(${target} ALL DEPENDS "${arg_OUTPUT}")
  endif()
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")

if(NOT CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  return()
endif()

# The script. It writes a list for the command, since a command line has a limit of length.
cmake_minimum_required(VERSION 3.21)
include("${stem}.cmake")
list(REMOVE_ITEM shaders "")
set(lines "")
foreach(shader IN LISTS shaders)
  # As for a target's sources: in the source tree if it is there, and otherwise generated.
  set(root "${binary_dir}")
  if(EXISTS "${source_dir}/${shader}")
    set(root "${source_dir}")
  endif()
  cmake_path(ABSOLUTE_PATH shader BASE_DIRECTORY "${root}" NORMALIZE)
  cmake_path(GET shader FILENAME name)
  if(NOT base_dir STREQUAL "")
    cmake_path(ABSOLUTE_PATH base_dir BASE_DIRECTORY "${root}" NORMALIZE OUTPUT_VARIABLE base)
    cmake_path(IS_PREFIX base "${shader}" is_inside)
    if(NOT is_inside)
      message(FATAL_ERROR "${shader} is not in BASE_DIR, ${base}")
    endif()
    cmake_path(RELATIVE_PATH shader BASE_DIRECTORY "${base}" OUTPUT_VARIABLE name)
  endif()
  # `made/$<$<CONFIG:Debug>:a.spv>` leaves a folder, whose every shader would ship.
  if(IS_DIRECTORY "${shader}")
    message(FATAL_ERROR "${shader} is a folder, and SHADERS takes files")
  endif()
  string(REPLACE "\"" "\"\"" name "${name}")
  string(APPEND lines "${shader}\t\"${name}\"\n")
endforeach()
file(WRITE "${stem}.list" "${lines}")
