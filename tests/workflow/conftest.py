import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def browser(browser):
    """These pages wait for a server to lay cards out."""
    expect.set_options(timeout=20_000)
    return browser
