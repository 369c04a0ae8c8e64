# Has CPack make the SDK: all that install.cmake installs, and the licences of what is linked into it.

set(package_target "${NIRPACK_RUST_TARGET}")
if(NOT package_target)
  set(package_target ${rust_host})
endif()

function(nirpack_ask_cargo result)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${NIRPACK_RUSTC}" "${NIRPACK_CARGO}" ${ARGN} --locked
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

set(licences "${CMAKE_INSTALL_DATADIR}/licenses/nirpack")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${licences}")

nirpack_ask_cargo(crates tree --package nirpack-capi --package nirpack-cli --target ${package_target}
  --target ${command_target} --edges normal,no-proc-macro --prefix none)
nirpack_ask_cargo(metadata metadata --format-version 1 --filter-platform ${package_target}
  --filter-platform ${command_target})
# `zstd-sys v2.0.16` in the tree has its source in a folder called `zstd-sys-2.0.16`.
string(REGEX MATCHALL "\"manifest_path\":\"[^\"]*\"" manifests "${metadata}")
foreach(manifest IN LISTS manifests)
  string(JSON manifest GET "{${manifest}}" manifest_path)
  file(TO_CMAKE_PATH "${manifest}" manifest)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME crate)
  string(REGEX REPLACE "-([0-9]+\\.[0-9]+\\..*)" " v\\1" line "${crate}")
  string(FIND "${crates}" "\n${line}\n" place)
  if(place GREATER -1)
    file(GLOB texts LIST_DIRECTORIES false "${folder}/[Ll][Ii][Cc][Ee][Nn]*" "${folder}/COPY*" "${folder}/NOTICE*")
    # The manifest names the authors and the licence, even where the crate has no such file.
    install(FILES ${texts} "${manifest}" DESTINATION "${licences}/${crate}")
  endif()
endforeach()

set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_PACKAGE_FILE_NAME nirpack-${PROJECT_VERSION}-${package_target})
include(CPack)
