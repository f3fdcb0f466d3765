assay_module(author USES core os box check problem build data judge)

# The files that `assay new` writes are embedded as one text.
file(GLOB_RECURSE templates RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/templates CONFIGURE_DEPENDS templates/*)
set(bundle "")
foreach(name IN LISTS templates)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS templates/${name})
  file(READ templates/${name} text)
  string(APPEND bundle "==> ${name}\n${text}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/templates.txt "${bundle}")
file(RELATIVE_PATH bundle ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/templates.txt)
assay_embed(assay_author problem_templates ${bundle})
