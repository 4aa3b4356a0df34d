# From the project's root: docker build --file cluster/Dockerfile --tag REGISTRY/raygpr:0.1.0 .
FROM python:3.14.8-slim-bookworm

# KubeRay's probes use wget. The cluster launcher's head reaches its workers with ssh and rsync.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-client procps rsync wget \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 raygpr

WORKDIR /app
COPY cluster/constraints.txt pyproject.toml README.md ./
COPY raygpr raygpr
# PyTorch's wheels bring CUDA, so a node needs only NVIDIA's driver. The launcher needs boto3.
RUN pip install --no-cache-dir --constraint constraints.txt ".[train]" boto3 && rm -r raygpr
COPY jobs jobs

ENV RAY_USAGE_STATS_ENABLED=0 \
    RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9/ \
    RAY_AUTH_MODE=token \
    RAY_SERVE_RUN_USER_CODE_IN_SEPARATE_THREAD=0 \
    RAY_SERVE_RUN_ROUTER_IN_SEPARATE_LOOP=0 \
    OPENVINO_TELEMETRY_OPTOUT=1 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 1000
