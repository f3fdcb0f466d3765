assay_module(stress USES core os box check problem build data judge)
