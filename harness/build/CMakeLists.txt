assay_module(build USES core os box problem)

add_executable(pack_languages table/pack.cpp)
target_link_libraries(pack_languages PRIVATE assay_problem)
set(packed ${CMAKE_CURRENT_BINARY_DIR}/packed_languages.cpp)
add_custom_command(OUTPUT ${packed} DEPENDS pack_languages languages.yaml
  COMMAND pack_languages ${CMAKE_CURRENT_SOURCE_DIR}/languages.yaml ${packed})
target_sources(assay_build PRIVATE ${packed})
set_source_files_properties(${packed} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(ASSAY_TESTS)
  add_dependencies(build_test assay)
endif()
