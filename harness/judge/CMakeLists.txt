assay_module(judge USES core os box check problem build data)
