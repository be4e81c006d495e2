"""Stand-ins for what Pyodide imports at each start and the core never uses.

Pyodide gives Python an event loop, a package loader and coloured tracebacks, which bring in
asyncio, ssl, logging, shutil and more. The core only turns text into text. This file is shipped as
`sitecustomize`, which Python runs before Pyodide starts. Each stand-in has just the names that
Pyodide's start asks for. The patches to its JavaScript are in web/src/python/worker/patches.ts.
"""

import sys

_Module = type(sys)


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = module = _Module(name)
    vars(module).update(contents)


class _Folder:
    def __str__(self) -> str:
        return "/python"


_stand_in("asyncio")
_stand_in("traceback", print_exception=sys.__excepthook__)
_stand_in("_pyodide.docstring", get_cmeth_docstring=lambda _: "")
_stand_in("pyodide")
_stand_in("pyodide.code")
_stand_in("pyodide.ffi")
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(),
    DSO_DIR=_Folder(),
    init_loaded_packages=lambda: None,
)
