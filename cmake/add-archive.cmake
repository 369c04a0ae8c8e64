# nirpack_add_archive(<target> OUTPUT <file> SHADERS <files>... [BASE_DIR <folder>] [STRIP [KEEP_NAMES]])
#
# An entry's name is its file's name, or its path from BASE_DIR.
function(nirpack_add_archive target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRIP;KEEP_NAMES" "OUTPUT;BASE_DIR" SHADERS)
  if(DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT arg_OUTPUT
      OR NOT arg_SHADERS OR (arg_KEEP_NAMES AND NOT arg_STRIP))
    message(FATAL_ERROR "usage: nirpack_add_archive(<target> OUTPUT <file> SHADERS <files>... "
      "[BASE_DIR <folder>] [STRIP [KEEP_NAMES]])")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH output_folder)

  set(shaders "")
  set(lines "")
  foreach(shader IN LISTS arg_SHADERS)
    # As for a target's sources: in the source tree if it is there, and otherwise generated.
    set(root "${CMAKE_CURRENT_BINARY_DIR}")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${shader}")
      set(root "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    cmake_path(ABSOLUTE_PATH shader BASE_DIRECTORY "${root}" NORMALIZE)
    cmake_path(GET shader FILENAME name)
    if(DEFINED arg_BASE_DIR)
      cmake_path(ABSOLUTE_PATH arg_BASE_DIR BASE_DIRECTORY "${root}" NORMALIZE OUTPUT_VARIABLE base)
      cmake_path(IS_PREFIX base "${shader}" is_inside)
      if(NOT is_inside)
        message(FATAL_ERROR "${shader} is not in BASE_DIR, ${base}")
      endif()
      cmake_path(RELATIVE_PATH shader BASE_DIRECTORY "${base}" OUTPUT_VARIABLE name)
    endif()
    list(APPEND shaders "${shader}")
    string(APPEND lines "${shader}\t${name}\n")
  endforeach()
  # A list file has no limit of length, and is rewritten only when it changes.
  set(list "${CMAKE_CURRENT_BINARY_DIR}/${target}-$<CONFIG>.list")
  file(GENERATE OUTPUT "${list}" CONTENT "${lines}")

  # The command leaves an equal archive untouched. Ninja remembers that it ran; other tools need a
  # new time on the file.
  set(touch "")
  if(NOT CMAKE_GENERATOR MATCHES Ninja)
    set(touch COMMAND "${CMAKE_COMMAND}" -E touch "${arg_OUTPUT}")
  endif()
  add_custom_command(OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
    COMMAND nirpack::command archive create "@${list}" -o "${arg_OUTPUT}" -q
      $<$<BOOL:${arg_STRIP}>:--strip> $<$<BOOL:${arg_KEEP_NAMES}>:--keep-names>
    ${touch}
    DEPENDS ${shaders} "${list}" nirpack::command
    COMMENT "Packing the shaders of ${target}" COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${arg_OUTPUT}")
endfunction()
