# The OCR worker. `harness run --ocr docker` builds this by itself, from a context that holds
# requirements.txt (the versions installed beside the harness), models/ and worker/.
ARG BASE_IMAGE=python:3.11-slim
FROM ${BASE_IMAGE}
WORKDIR /app
ENTRYPOINT ["/app/venv/bin/python", "-m", "worker", "/app/models"]

# libGL and GLib are for the OpenCV build that PaddleOCR requires. The closing import compiles the
# few modules that are used, which a read-only root cannot do later.
COPY requirements.txt .
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgl1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv venv \
    && venv/bin/pip install --no-cache-dir --no-compile --requirement requirements.txt \
    && ORT_DISABLE_TELEMETRY=1 venv/bin/python -c "import cv2, onnx, onnxruntime, yaml"

USER 65534:65534
COPY . .
