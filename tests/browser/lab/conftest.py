"""The lab as a person uses it. Its guest Python is always a real one of the page's own."""

import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect


class Lab:
    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="Your bot’s Python code")
        self.result = page.locator("[data-result]")

    def open(self, site):
        self.page.goto(site + "#/lab")
        self.await_python()
        return self

    def await_python(self):
        expect(self.page.locator("[data-guest]")).to_have_attribute("data-guest", "ready")

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def open_part(self, name):
        """Waits for it, since the part that is left has a file field too."""
        link = self.page.get_by_role("link", name=name, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def start_race(self, games=2, opponent="Sparrow"):
        self.page.get_by_role("combobox", name="Opponent").select_option(label=opponent)
        self.page.get_by_role("combobox", name="Games").select_option(str(games))
        self.click("Race")

    def race(self, outcome="finished", **options):
        self.start_race(**options)
        assert self.result.get_attribute("data-result") == outcome, self.result.inner_text()

    def upload(self, files):
        self.page.locator("input[type=file]").set_input_files(
            [
                {"name": name, "mimeType": "application/octet-stream", "buffer": content}
                for name, content in files.items()
            ]
        )


@pytest.fixture
def lab_on():
    return Lab


@pytest.fixture
def lab(page, site):
    return Lab(page).open(site)


@pytest.fixture(scope="session")
def wheel():
    """`wheel(name, source, *lines of metadata)` is a file, as {name: bytes}."""

    def build(name, source, *metadata, tag="py3-none-any"):
        info, content = f"{name}-1.0.dist-info", BytesIO()
        heads = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1.0", *metadata]
        with zipfile.ZipFile(content, "w") as archive:
            archive.writestr(f"{name}/__init__.py", source)
            archive.writestr(f"{info}/METADATA", "\n".join(heads) + "\n")
            archive.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
            archive.writestr(f"{info}/RECORD", "")
        return {f"{name}-1.0-{tag}.whl": content.getvalue()}

    return build


@pytest.fixture
def default_python():
    """The shared one would stand in for the guest's worker too."""
    return "own"
