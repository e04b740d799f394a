# From the project's root: docker build --file deploy/Dockerfile --tag bluffburn .
FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python -m venv --without-pip /opt/bluffburn
COPY requirements.txt ./
RUN pip --python /opt/bluffburn install --requirement requirements.txt
COPY LICENSE README.md pyproject.toml ./
COPY db db
COPY tgbot tgbot
# The build sees no git, so it is told the version.
ARG VERSION
RUN SETUPTOOLS_SCM_PRETEND_VERSION=$VERSION pip --python /opt/bluffburn install --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin bluffburn
COPY --from=build /opt/bluffburn /opt/bluffburn
COPY deploy/entrypoint.sh /opt/entrypoint.sh
ENV PATH=/opt/bluffburn/bin:$PATH PYTHONUNBUFFERED=1 HOST=0.0.0.0 PORT=8080
# A number, so that Kubernetes can tell that it is not root.
USER 10001
EXPOSE 8080
HEALTHCHECK --start-period=30s --timeout=5s CMD ["python", "-c", "import http.client, os; bot = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); bot.request('GET', '/readyz'); raise SystemExit(bot.getresponse().status != 200)"]
ENTRYPOINT ["sh", "/opt/entrypoint.sh"]
CMD ["run"]
