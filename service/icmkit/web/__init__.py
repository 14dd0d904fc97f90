"""The HTTP service, and the only importer of Flask and gunicorn."""
