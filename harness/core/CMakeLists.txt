find_package(nlohmann_json 3.9 REQUIRED)
assay_module(core LIBRARIES nlohmann_json::nlohmann_json ALONE json.cpp)
