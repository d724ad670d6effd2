import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitors import PATIENCE, Visitors, launch
from tests.support.server import Server

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens the page on a new device. The test fails if any device's console was not clean."""
    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert visitors.complaints == []
