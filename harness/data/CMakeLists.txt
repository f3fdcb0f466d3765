assay_module(data USES core os box problem build)
