"""Read CSV, NDJSON and Parquet as chunks of rows, and a chunk's rows as requests."""
