# Installs the libraries, the command, and the files for find_package and pkg-config. Those use
# relative paths, so the installed folder can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/nirpack")

set_target_properties(nirpack_cargo_command PROPERTIES EXCLUDE_FROM_ALL OFF)
install(PROGRAMS $<TARGET_FILE:nirpack::command> TYPE BIN)
install(FILES capi/include/nirpack.h TYPE INCLUDE)
install(TARGETS nirpack_loader nirpack_runtime nirpack_static nirpack_nirpack EXPORT nirpack-targets
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT nirpack-targets NAMESPACE nirpack:: DESTINATION "${package}")

configure_package_config_file(cmake/nirpack-config.cmake.in nirpack-config.cmake
  INSTALL_DESTINATION "${package}" PATH_VARS CMAKE_INSTALL_BINDIR NO_CHECK_REQUIRED_COMPONENTS_MACRO)
# The interface only grows, so this version serves whoever asks for it or an earlier one.
write_basic_package_version_file(nirpack-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/add-archive.cmake cmake/embed.cmake "${PROJECT_BINARY_DIR}/nirpack-config.cmake"
  "${PROJECT_BINARY_DIR}/nirpack-config-version.cmake" DESTINATION "${package}")

file(RELATIVE_PATH to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN parts_system_libraries " " system)

function(nirpack_pkg_config name libraries private_libraries)
  configure_file(cmake/nirpack.pc.in ${name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

nirpack_pkg_config(nirpack -lnirpack "${system}")
nirpack_pkg_config(nirpack-static "\${libdir}/libnirpack.a ${system}" "")
nirpack_pkg_config(nirpack-loader -lnirpack-loader "")
nirpack_pkg_config(nirpack-runtime -lnirpack-runtime "")
