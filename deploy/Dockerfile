# One image for the services and the commands. Build it from the repository's root:
#   docker build -f deploy/Dockerfile -t stockwise .
FROM python:3.13-slim-bookworm AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/stockwise UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Dependencies first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --all-extras --no-install-project
COPY README.md ./
COPY services services
COPY shared shared
RUN uv sync --frozen --no-dev --all-extras --no-editable

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /cache stockwise && install -d -o stockwise /cache /incoming
COPY --from=build /opt/stockwise /opt/stockwise
ENV PATH=/opt/stockwise/bin:$PATH STOCKWISE_HOST=0.0.0.0 STOCKWISE_CACHE_DIR=/cache STOCKWISE_WATCH_FOLDER=/incoming PYTHONUNBUFFERED=1
USER 10001
WORKDIR /cache
EXPOSE 8080
ENTRYPOINT ["stockwise"]
