find_package(SQLite3 REQUIRED)
assay_module(batch USES core os box check problem build data judge stress LIBRARIES SQLite::SQLite3)
