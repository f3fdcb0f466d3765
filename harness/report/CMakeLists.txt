assay_module(report USES core os box problem build data judge batch)
assay_embed(assay_report page_css page.css)
