find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp>=2.5)
assay_module(box USES core os LIBRARIES Boost::filesystem PkgConfig::seccomp ALONE launch.cpp)

# A program's peak memory starts from that of the process that spawned it, so the supervisor is
# small and static, links none of our libraries, and is never built with a sanitizer.
file(GLOB supervisor_sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(assay-box ${supervisor_sources} channel.cpp ../os/tree.cpp)
target_include_directories(assay-box PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/include ${CMAKE_CURRENT_BINARY_DIR}/../os/include)
target_link_libraries(assay-box PRIVATE assay_warnings)
target_compile_options(assay-box PRIVATE -O2 -ffunction-sections -fdata-sections)
target_link_options(assay-box PRIVATE -static -Wl,--gc-sections)
add_dependencies(assay_box assay-box)
