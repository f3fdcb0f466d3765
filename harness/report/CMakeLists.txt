assay_module(report USES core os problem data)
