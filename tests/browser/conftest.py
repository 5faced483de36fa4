"""Real Chromium, driven by Playwright. These tests skip where there is no Chromium."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MS = 20_000


@pytest.fixture
async def page():
    """A wide page. A script's error, or a breach of the content security policy, fails the test."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    complaints = []

    def note(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce", has_touch=True)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", complaints.append)
        page.on("console", note)
        yield page
        await browser.close()
    assert not complaints
