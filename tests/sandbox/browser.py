"""A real Chromium, in which any script error or blocked resource fails the test."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

DESKTOP = {"width": 1440, "height": 860}
PHONE = {"width": 375, "height": 700}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--process-per-site"]


@asynccontextmanager
async def chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("The browser tests need Chromium: apt install chromium-headless-shell")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=FLAGS)


@asynccontextmanager
async def visit(browser, url, **options):
    options = {"viewport": DESKTOP, "reduced_motion": "reduce"} | options
    async with await browser.new_context(**options) as context:
        tab = await context.new_page()
        errors = []
        tab.on("pageerror", lambda error: errors.append(error.message))
        tab.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        await tab.goto(url)
        yield tab
        assert errors == []


def group(tab):
    return tab.get_by_role("region", name="Friday Club")


def private(tab, name):
    return tab.get_by_role("region", name=f"{name}'s private chat")


def button(place, label):
    return place.get_by_role("button", name=label, exact=True)
