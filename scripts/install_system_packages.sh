#!/bin/sh
# Installs what is missing of a browser, Chinese fonts and OpenCV's libraries.
# Usage: install_system_packages.sh VENV_BIN
set -eu
bin=$1

has_browser() { "$bin/python" -c 'from harness.targets.browser.executable import find_browser; find_browser()' 2>/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        sh -c "$1"
    elif sudo -n true 2>/dev/null; then
        sudo sh -c "$1"
    else
        printf 'Some system packages are missing. Run this, then make again:\n\n' >&2
        printf "  sudo sh -c '%s'\n\n" "$1" >&2
        exit 2
    fi
}

if ! command -v apt-get >/dev/null; then
    has_browser || "$bin/playwright" install --only-shell chromium
    exit
fi

missing=
need() { missing="$missing $*"; }
fc-list :lang=zh 2>/dev/null | grep -q . || need fontconfig fonts-noto-cjk
fc-list :charset=1f600 2>/dev/null | grep -q . || need fonts-noto-color-emoji
fc-list "Liberation Sans" 2>/dev/null | grep -q . || need fonts-liberation fonts-dejavu-core
"$bin/python" -c 'import cv2' 2>/dev/null || need libgl1 libglib2.0-0
"$bin/playwright" --version >/dev/null 2>&1 || need libatomic1
browser_libraries=
if ! has_browser; then
    if grep -q '^ID=debian' /etc/os-release; then
        need chromium-headless-shell
    else
        "$bin/playwright" install --only-shell chromium
        browser_libraries=" && $PWD/$bin/playwright install-deps chromium"
    fi
fi

if [ -n "$missing$browser_libraries" ]; then
    install="DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends"
    as_root "apt-get update -qq && $install$missing$browser_libraries"
fi
