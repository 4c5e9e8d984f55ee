# Each invoice case at three image sizes and two JPEG qualities.
# The report plots accuracy against both.
name: matrix
target:
  url: ${CHAT_URL}
dataset: ../golden_dataset
tags: [invoice]
matrix:
  image_size: [720p, 1080p, 4K]
  jpeg_quality: [30, 90]
