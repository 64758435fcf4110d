"""Readies a new Python for its snapshot, which holds memory and no files."""

import gc
import importlib
import shutil
import sys
from zipfile import ZipFile


def module_name(file):
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


# With every module of the rules imported, a restored Python has no need of their files.
with ZipFile("/tmp/rules.whl") as wheel:
    sys.path.append(wheel.extract("pyrules.zip", "/tmp"))
with ZipFile(sys.path[-1]) as rules:
    for file in rules.namelist():
        if file.endswith(".pyc"):
            importlib.import_module(module_name(file))
sys.modules["pyrules.page.rehearsal"].rehearse()

# Of the standard library, it needs only the modules that are not imported yet.
library = next(path for path in sys.path if path.endswith(".zip"))
with ZipFile(library) as whole, ZipFile("/tmp/rest.zip", "w") as rest:
    for file in whole.namelist():
        if module_name(file) not in sys.modules:
            rest.writestr(file, whole.read(file))
shutil.copyfile("/tmp/rest.zip", library)
sys.path_importer_cache[library].invalidate_caches()

del wheel, rules, whole, rest
gc.collect()
gc.freeze()
