"""A real browser for the replay page: Chromium or Chrome, with its driver, from the PATH."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

NAME = '</script><b>"十四" & <img src=x> <!--'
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


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def open(self, replay, address=""):
        self.browser.get("about:blank")
        self.browser.get(replay.save(self.folder / "replay.html").as_uri() + address)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, value="textContent"):
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => e.{value})"
        return self.browser.execute_script(script, selector)

    def click(self, *buttons):
        for button in buttons:
            self.find(f"#{button}").click()

    def press(self, key):
        ActionChains(self.browser).send_keys(key).perform()

    def wait(self, condition):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: condition())

    @property
    def step(self):
        return int(self.find("#count").text.split()[1])

    @property
    def last(self):
        return int(self.find("#count").text.split()[-1])
