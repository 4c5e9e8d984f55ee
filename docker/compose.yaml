# The scheduler and the review app, on one project folder and its history. See docs/scheduling.md.

x-runner: &runner
  image: chat-harness
  init: true
  restart: unless-stopped
  user: ${HARNESS_USER:-1000:1000}
  volumes:
    - ${HARNESS_PROJECT:?set it to the absolute path of the folder with harness.yaml}:${HARNESS_PROJECT}
    - models:/cache
    # SQLite's write-ahead log needs shared memory, which Docker Desktop's bind mounts lack.
    - history:/history
  environment:
    HARNESS_HOME: /history/home
  # The same path as on the host, so that messages name files as the host does.
  working_dir: ${HARNESS_PROJECT}
  env_file: ${HARNESS_PROJECT}/.env

services:
  scheduler:
    <<: *runner
    build:
      context: ..
      dockerfile: docker/runner.Dockerfile
      args:
        BASE_IMAGE: ${BASE_IMAGE:-debian:bookworm-slim}
        TORCH_BACKEND: ${TORCH_BACKEND-cpu}
    command: [schedule]
    shm_size: 1gb
    # Time for a run to end in good order and write its partial report.
    stop_grace_period: 90s
    extra_hosts: ["host.docker.internal:host-gateway"]

  review:
    <<: *runner
    depends_on: [scheduler]
    # Visitors sign in with HARNESS_TOKEN, from the project's .env.
    command: [serve, --host, 0.0.0.0, --port, "8765"]
    ports: ["127.0.0.1:${HARNESS_PORT:-8765}:8765"]

volumes:
  models:
  history:
