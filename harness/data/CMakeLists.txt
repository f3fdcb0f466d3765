assay_module(data USES core os box check problem build)
