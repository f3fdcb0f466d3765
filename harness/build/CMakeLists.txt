assay_module(build USES core os box problem)
assay_embed(assay_build language_table languages.yaml)
