"""Usage: unzip.py ZIP FOLDER [whole-class]

Copies the sources of a zip into FOLDER, under numbers, so that no name in the zip is used as a path.
FOLDER/list gets two fields for each file: its path in the zip, and its copy's name or else a word.
The word is "other", "folder" for an empty one, or the reason why a zip is refused. The zip of a
whole class holds others.
"""
import errno, ntpath, os, stat, sys, zipfile

SOURCES = ".cc", ".cpp", ".cxx", ".py"
MOST_FILES, MOST_BYTES = 1000, 50 << 20
copies = 0


def name_of(file):
    """macOS and Linux write a name in UTF-8 without saying so, and Windows may write backslashes."""
    name = file.filename.encode("utf-8" if file.flag_bits & 0x800 else "cp437")
    return name.decode(errors="replace").replace("\\", "/")


def refusal(files, scale):
    if any(ntpath.isabs(path) or path.startswith("/") or ".." in path.split("/") for path in files):
        return "outside"
    if any(stat.S_ISLNK(file.external_attr >> 16) for file in files.values()):
        return "link"
    if any(file.flag_bits & 1 for file in files.values()):
        return "encrypted"
    if (
        len(files) > scale * MOST_FILES
        or sum(f.file_size for f in files.values()) > scale * MOST_BYTES
    ):
        return "large"


def records(archive, is_class):
    global copies
    entries = {name_of(file): file for file in archive.infolist()}
    files = {path: file for path, file in entries.items() if not path.endswith("/")}
    reason = refusal(files, 100 if is_class else 1)
    if reason:
        yield "", reason
        return
    sources = {(os.path.dirname(p), f.CRC) for p, f in files.items() if p.lower().endswith(SOURCES)}
    for path, file in files.items():
        if path.lower().endswith(SOURCES):
            copies += 1
            name = f"{copies}.{path.split('.')[-1]}"
            with open(os.path.join(sys.argv[2], name), "wb") as copy:
                copy.write(archive.open(file).read(MOST_BYTES))
            yield "/" + path, name
        elif is_class and path.lower().endswith(".zip"):
            yield from (("/" + path + inner, word) for inner, word in opened(archive.open(file)))
        elif is_class and "/" not in path or (os.path.dirname(path), file.CRC) not in sources:
            yield "/" + path, "other"
    if is_class:  # a student who has handed in nothing may still have a folder
        empty = (
            entries.keys() - files.keys() - {os.path.dirname(p.rstrip("/")) + "/" for p in entries}
        )
        yield from (("/" + path[:-1], "folder") for path in empty if ".." not in path.split("/"))


def opened(file, is_class=False):
    try:
        return list(records(zipfile.ZipFile(file), is_class)) or [("", "other")]
    except Exception as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            raise
        return [("", "damaged")]


with open(os.path.join(sys.argv[2], "list"), "w", encoding="utf-8", newline="") as listing:
    listing.writelines(
        f"{path}\0{word}\0" for path, word in opened(open(sys.argv[1], "rb"), len(sys.argv) > 3)
    )
