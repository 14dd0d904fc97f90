"""Numbers, names, tables and JSON as people and programs write them."""
