#!/bin/sh
# Make a base image for the OCR container, for machines that cannot pull one. It needs root,
# debootstrap and Docker. Use it with HARNESS_OCR_BASE_IMAGE=chat-harness-base.
set -eu

image=${1:-chat-harness-base}
if docker image inspect "$image" >/dev/null 2>&1; then
    echo "The image $image is there already."
    exit 0
fi
docker version >/dev/null
if [ "$(id -u)" != 0 ] || ! command -v debootstrap >/dev/null; then
    echo "This needs root and debootstrap. Run: sudo apt-get install debootstrap && sudo $0" >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
root=$scratch/root

echo "Making $image with debootstrap."
if ! debootstrap --variant=minbase --include=python3-venv,ca-certificates bookworm "$root" \
    >"$scratch/log" 2>&1; then
    tail -n 20 "$scratch/log" >&2
    exit 1
fi
rm -rf "$root"/var/cache/apt/archives/*.deb "$root"/usr/share/doc "$root"/usr/share/locale

# A build on this image trusts what this machine trusts, as it must behind a company's proxy.
bundle=/etc/ssl/certs/ca-certificates.crt
cp "${SSL_CERT_FILE:-$bundle}" "$root/etc/ssl/host-certificates.crt"

tar -C "$root" -c . | docker import --change "ENV PIP_CERT=/etc/ssl/host-certificates.crt" \
    --change "ENV SSL_CERT_FILE=/etc/ssl/host-certificates.crt" \
    --change "ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" - "$image"
