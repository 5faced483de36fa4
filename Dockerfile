ARG BASE=python:3.14-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY content content
COPY maid_server maid_server
RUN python3 -m venv /opt/maid \
    && /opt/maid/bin/pip install --constraint constraints.txt . \
    && /opt/maid/bin/pip uninstall --yes pip

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin maid \
    && install --directory --owner maid --group maid --mode 0700 /data
COPY --from=build /opt/maid /opt/maid
ENV PATH=/opt/maid/bin:$PATH \
    MAID_DATA_DIR=/data \
    MAID_TELNET_HOST=0.0.0.0 \
    MAID_WEB_HOST=0.0.0.0 \
    MAID_HTTP_HOST=0.0.0.0 \
    MAID_LOG_FORMAT=json
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 4000 4001 4080
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python3", "-c", "import os, sys, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.getenv('MAID_HTTP_PORT', 4001))); c.request('GET', '/healthz'); r = c.getresponse(); print(r.read().decode()); sys.exit(r.status != 200)"]
ENTRYPOINT ["maid"]
CMD ["serve"]
