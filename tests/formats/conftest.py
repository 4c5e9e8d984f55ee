collect_ignore = ["format_1"]
