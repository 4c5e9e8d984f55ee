# The harness with a browser and fonts for Chinese. Build it from the top of the repository:
#   docker build -f docker/runner.Dockerfile -t chat-harness .
# Any Debian from 12 on will do as the base.
ARG BASE_IMAGE=debian:bookworm-slim
FROM ${BASE_IMAGE}

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates chromium-headless-shell fontconfig fonts-liberation fonts-noto-cjk \
        fonts-noto-color-emoji libatomic1 libgl1 libglib2.0-0 python3-venv tzdata \
    && rm -rf /var/lib/apt/lists/*

ENV VIRTUAL_ENV=/opt/harness PATH=/opt/harness/bin:$PATH UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1
RUN python3 -m venv /opt/harness && pip install --no-cache-dir uv

# PyTorch's CPU build is gigabytes smaller. Where its index is out of reach, set this to "".
ARG TORCH_BACKEND=cpu
WORKDIR /opt/source
COPY pyproject.toml constraints.txt ./
RUN uv pip install ${TORCH_BACKEND:+--torch-backend $TORCH_BACKEND} \
        -c constraints.txt -r pyproject.toml --extra cluster
COPY . .
RUN uv pip install --no-deps .

# Models are cached under HOME, which must suit whichever user owns the mounted project.
RUN useradd --uid 1000 --home-dir /cache harness && install -d -m 1777 /cache /history /project
ENV HOME=/cache USER=harness PYTHONUNBUFFERED=1
USER harness
WORKDIR /project
ENTRYPOINT ["harness"]
CMD ["--help"]
