ARG PYTHON_IMAGE=python:3.11-slim

FROM ${PYTHON_IMAGE} AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/elevator \
    && /opt/elevator/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM ${PYTHON_IMAGE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin elevator \
    && install --directory --owner elevator --group elevator --mode 700 /data /var/cache/elevator
COPY --from=build /opt/elevator /opt/elevator
# The bots are compiled for any processor of this architecture, so that their cache is good on every host.
ENV PATH=/opt/elevator/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/elevator \
    NUMBA_CPU_NAME=generic \
    ELEVATOR_DB=sqlite:////data/elevator.db \
    ELEVATOR_HOST=0.0.0.0 \
    ELEVATOR_PORT=8000
# A number lets an orchestrator see that this is not root.
USER 10001
RUN python -c "from elevator.bots.players import warm_up; warm_up('expert')"
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as web; \
web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['ELEVATOR_PORT'] + '/healthz', timeout=5)"]
# To ask for a password for opening tables, run with --env ELEVATOR_PASSWORD=WORDS. Empty means none.
ENTRYPOINT ["elevator"]
CMD ["serve", "--no-browser"]
