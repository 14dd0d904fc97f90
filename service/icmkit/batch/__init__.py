"""Batches as files: NDJSON, CSV and Parquet, on one core or on a Dask cluster."""
