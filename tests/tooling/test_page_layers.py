"""The linter refuses an import that goes up a layer, or from one page to another."""

import shutil
import subprocess

from tools.paths import NODE_MODULES, WEB

LAYERS = "generated release words router ui board python core offline store shared pages app"


def refused(folder, imports):
    """Those of `imports`, from a file to a path, that the project's own configuration refuses."""
    shutil.copy(WEB / "biome.json", folder)
    for name, target in imports.items():
        path = folder / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'import "{target}";\n')
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    command = ["node", biome, "lint", "--reporter=github", "--max-diagnostics=none"]
    report = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    lines = [line for line in report.stdout.splitlines() if "noRestrictedImports" in line]
    return {name for name in imports if any(f"src/{name}," in line for line in lines)}


def test_every_folder_is_a_layer():
    folders = {path.name for path in (WEB / "src").iterdir() if path.is_dir()}
    assert folders | {"generated"} == {*LAYERS.split(), "styles"}


def test_a_layer_imports_only_those_below_it(tmp_path):
    layers = LAYERS.split()
    pairs = [(own, other) for own in layers[1:] for other in layers if own != other]
    imports, upward = {}, set()
    for own, other in pairs:
        up = "../" if own != "pages" else "../../"
        inside = own if own != "pages" else "pages/play"
        for name, target in {
            f"{inside}/index-of-{other}.ts": f"{up}{other}",
            f"{inside}/deep/file-of-{other}.ts": f"../{up}{other}/file",
        }.items():
            imports[name] = target
            if layers.index(other) > layers.index(own):
                upward.add(name)
    assert refused(tmp_path, imports) == upward


def test_no_page_imports_another(tmp_path):
    across = {
        "pages/play/a.ts": "../learn/Rules",
        "pages/play/deep/a.ts": "../../brand-new/Page",
        "pages/play/b.ts": "../../pages/learn/Rules",
    }
    within = {"pages/play/c.ts": "./deep/a", "pages/play/deep/b.ts": "../c"}
    assert refused(tmp_path, across | within) == set(across)
