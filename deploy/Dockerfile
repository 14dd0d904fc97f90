# From the repository's root: docker build -f deploy/Dockerfile -t icmkit .
FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements/run.txt requirements/run.txt
RUN python -m venv /opt/icmkit \
    && /opt/icmkit/bin/pip install --quiet --no-cache-dir --no-compile -r requirements/run.txt
COPY LICENSE README.md pyproject.toml ./
COPY service service
RUN /opt/icmkit/bin/pip install --quiet --no-cache-dir --no-compile --no-deps --no-build-isolation .
# Bytecode that is not tied to files' times stays valid when a tool rewrites them.
RUN /opt/icmkit/bin/python -m compileall -q -f -j 0 --invalidation-mode unchecked-hash /opt/icmkit/lib
# Kernels for each level of processor. A replica loads the best that its own supports.
RUN NUMBA_CACHE_DIR=/tmp/build /opt/icmkit/bin/icmkit prebuild

FROM python:3.11-slim
COPY --from=build /opt/icmkit /opt/icmkit
# Only /tmp is written to.
ENV ICMKIT_HOST=0.0.0.0 NUMBA_CACHE_DIR=/tmp/numba PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --start-period=60s --interval=15s CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/readyz', timeout=5)"]
ENTRYPOINT ["/opt/icmkit/bin/icmkit"]
CMD ["serve"]
