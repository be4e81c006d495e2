"""What the build writes."""

import gzip
import json
import re
import shutil
from collections import Counter

import pytest

import tools.cache
from tools.development.arguments import parse
from tools.development.server import folder_reader
from tools.site.assemble import build_site, write_site


def one(files, prefix):
    [content] = (content for name, content in files.items() if name.startswith(prefix))
    return content


def lab_paths(files):
    listed = files["service-worker.js"].splitlines()[2]
    return set(json.loads(listed.removeprefix(b"self.labFiles=").removesuffix(b";")))


def test_the_lab_is_no_part_of_the_offline_copy_or_of_the_core(site_files):
    lab = lab_paths(site_files)
    precached = site_files["service-worker.js"].splitlines()[0].decode()
    assert [path for path in lab if path in precached] == []
    with_editor = {path for path, content in site_files.items() if b"cm-scroller" in content}
    assert with_editor
    assert with_editor <= lab
    index = gzip.decompress(one(site_files, "python/core-")).partition(b"\n")[0]
    assert not re.search(rb"/lab[/.]", index)


@pytest.mark.exhaustive
def test_a_build_from_scratch_gives_the_same_files(tmp_path, monkeypatch):
    first = build_site()
    shutil.copytree(tools.cache.CACHE / "wheels", tmp_path / "wheels")  # a download
    monkeypatch.setattr(tools.cache, "CACHE", tmp_path)
    second = build_site()
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_whole_first_visit_is_at_most_five_and_a_half_megabytes(site_files):
    """Of the dailies, which are fetched by need, the four largest sets of ten days count."""
    listed = site_files["service-worker.js"].splitlines()[1]
    dates = json.loads(listed.removeprefix(b"self.dailyFiles=").removesuffix(b";"))
    sizes = Counter()
    for path in site_files.keys() - lab_paths(site_files):
        sizes[dates.get(path)] += len(gzip.compress(site_files[path], 6))
    assert sizes.pop(None) + sum(size for _, size in sizes.most_common(4)) <= 5_500_000


def test_the_core_is_bytecode_without_the_command_line_and_the_library(site_files):
    index = gzip.decompress(one(site_files, "python/core-")).partition(b"\n")[0]
    names = [name for name, _ in json.loads(index)]
    assert "davinci_core/api/__init__.pyc" in names
    assert [n for n in names if n.endswith(".py") or "/cli/" in n or "/library/" in n] == []


@pytest.mark.parametrize(
    "words",
    [
        *("preact", "workbox-window", "Open Font License", "Mozilla Public", "PYTHON SOFTWARE"),
        *("HACL* Contributors", "MiniLZ4", "error-stack-parser", "stackframe"),
        *("@codemirror/view", "micropip", "ftfy", "wcwidth", "Version 2.0, January 2004"),
    ],
)
def test_the_licences_of_what_is_bundled_are_shipped(site_files, words):
    assert words in one(site_files, "licences-").decode()


def test_a_shared_link_gets_a_preview_from_the_public_address():
    files = build_site(parse(["--site-url", "https://example.org/a&b"]).site_url, single_file=False)
    image = '<meta property="og:image" content="https://example.org/a&amp;b/preview.png">'
    assert image in files["index.html"].decode()
    assert files["preview.png"].startswith(b"\x89PNG")


@pytest.mark.parametrize("address", ["example.org", "file:///dist/", "https://example.org/#/play"])
def test_a_site_url_that_is_no_public_address_is_refused(address, capsys):
    with pytest.raises(SystemExit):
        parse(["--site-url", address])
    assert "is not a site's address" in capsys.readouterr().err


def test_files_of_an_earlier_build_are_removed(tmp_path):
    write_site({"old/a.js": b"a", "index.html": b"1"}, tmp_path)
    write_site({"index.html": b"2"}, tmp_path)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("index.html", b"2")]


def test_the_local_server_reads_nothing_outside_its_folder(tmp_path):
    write_site({"dist/index.html": b"in", "private.txt": b"out"}, tmp_path)
    read = folder_reader(tmp_path / "dist")
    assert read("index.html") == b"in"
    assert [read(name) for name in ("../private.txt", str(tmp_path / "private.txt"), "\0")] == [
        None
    ] * 3
