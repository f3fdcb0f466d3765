find_package(Boost 1.74 REQUIRED CONFIG)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats>=3.0)
assay_module(service USES core os box check problem build data judge stress batch report
             LIBRARIES Boost::headers PkgConfig::nats ALONE http_server.cpp)
# Beast takes long to optimise, and a request's time goes to the disk and the judge.
set_source_files_properties(http_server.cpp PROPERTIES COMPILE_OPTIONS -O0)
assay_embed(assay_service service_page web/index.html)
assay_embed(assay_service service_script web/app.js)
assay_embed(assay_service service_style web/app.css)
assay_embed(assay_service service_openapi web/openapi.yaml)
