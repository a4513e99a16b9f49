"""Reading what a page shows."""

from playwright.sync_api import expect


def figure(page, name):
    return page.locator(f'dt:text-is("{name}") + dd')


def is_saved(page):
    expect(page.get_by_text("✓ Saved")).to_be_visible()


def overflow(page):
    """How far the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")
