assay_module(report USES core os box problem build data author judge stress batch strength)
assay_embed(assay_report page_css page.css)
assay_embed(assay_report class_css class.css)
assay_embed(assay_report class_js class.js)
