"""A real browser for the replay page: Chromium or Chrome, with its driver, from the PATH."""

import os
import shutil

import pytest
from selenium import webdriver

_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def start_browser():
    """Skips if there is none, unless SIM_REQUIRE_BROWSER is set."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    program, driver = next(found, None), shutil.which("chromedriver")
    if not (program and driver):
        give_up = pytest.fail if os.environ.get("SIM_REQUIRE_BROWSER") else pytest.skip
        give_up("needs chromium and chromedriver on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in _FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it will not start as root otherwise
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def resize(browser, width, height):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
