# What `cmake --install` and `cpack` give.
include(CMakePackageConfigHelpers)

install(TARGETS barquitos)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples ${PROJECT_BINARY_DIR}/submission
        DESTINATION ${CMAKE_INSTALL_DATADIR}/barquitos)
install(FILES ${PROJECT_SOURCE_DIR}/docs/barquitos.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC FILES_MATCHING PATTERN *.md)

# The library has only headers, so its package suits any architecture.
set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/barquitos)
install(TARGETS barquitos_core EXPORT barquitos INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT barquitos NAMESPACE barquitos:: FILE barquitos-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(barquitos-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/barquitos-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
