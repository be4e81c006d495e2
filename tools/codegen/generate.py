"""Writing web/src/generated: all that the page takes from the core and from the catalogues."""

from tools.cache import write_if_changed
from tools.codegen import api_types, catalogues, constants, lab
from tools.paths import CORE, GENERATED, WEB


def generate() -> dict[str, catalogues.Catalogue]:
    """Check both sets of catalogues, write the modules, and return the page's catalogues."""
    core = catalogues.load(CORE / "locales")
    words = catalogues.load(WEB / "locales")
    for language, catalogue in words.items():
        catalogue.update(constants.bot_words(core.get(language, core[catalogues.ENGLISH])))
    modules = {"catalogues.ts": catalogues.typescript(words), "api.ts": api_types.typescript()}
    modules["constants.ts"] = constants.typescript()
    modules["lab.ts"] = lab.typescript()
    for name, text in modules.items():
        write_if_changed(GENERATED / name, f"// Written by tools/codegen.\n{text}".encode())
    for path in GENERATED.iterdir():
        if path.name not in modules:
            path.unlink()
    return words
