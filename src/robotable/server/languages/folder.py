"""The folder of languages. A file is parsed when it is first wanted, and again once it has changed."""

import logging
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import RLock
from typing import Any, TypedDict, TypeVar

from robotable.core.errors import BadInput
from robotable.core.reading import decode
from robotable.server.languages.patterns import entries_of, parse, patterns_of, plain_text, syntax_errors
from robotable.server.languages.translation import English, Translation

ENGLISH = "en"
PAGES = "pages"  # The catalogue of the words that the server itself puts in a page.
_TAG = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", re.IGNORECASE | re.ASCII)
_WISH = re.compile(r"([\w-]{1,35})(?:\s*;\s*q=([01](?:\.\d{0,3})?))?", re.IGNORECASE | re.ASCII)
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class Language(TypedDict):
    code: str
    name: str
    locale: str


def read(file: Path) -> str:
    """Raises `BadInput` if the file is not Unicode text."""
    try:
        return decode(file.read_bytes())
    except BadInput as error:
        raise error.at(file.name) from None


def _read_or_warn(file: Path) -> str:
    """A file that cannot be read counts as empty, so that its pages show in English."""
    try:
        return read(file)
    except (BadInput, OSError) as error:
        _log.warning("%s", error)
        return ""


def language_code(text: str) -> str | None:
    """The usual spelling, such as `pt-BR` for `PT_br`, or None if the text is no language's code."""
    if not _TAG.fullmatch(text):
        return None
    language, *subtags = re.split("[-_]", text.lower())
    cased = (tag.upper() if len(tag) == 2 else tag.title() if len(tag) == 4 else tag for tag in subtags)
    return "-".join([language, *cased])


def _describe(code: str, file: Path) -> Language:
    """Without the parser, since every page lists every language."""
    found = dict(re.findall(r"^language-(name|locale) *= *(\S.*?) *$", _read_or_warn(file), re.MULTILINE))
    return {
        "code": code,
        "name": found.get("name", code),
        "locale": language_code(found.get("locale", code)) or code,
    }


def accepted(header: str) -> list[str]:
    """The languages of an Accept-Language header, best first."""
    weighted = []
    for item in header.split(",")[:30]:
        if match := _WISH.fullmatch(item.strip()):
            weighted.append((match[1], float(match[2] or 1)))
    return [tag for tag, weight in sorted(weighted, key=lambda each: -each[1]) if weight]


def best_match(wanted: Iterable[str], codes: list[str]) -> str:
    """As in `web/shell/language.js`: for each wish, that very language, or else another region's."""
    for tag in map(str.lower, wanted):
        same = (code for code in codes if code.lower() == tag)
        related = (code for code in codes if code.split("-")[0] == tag.split("-")[0])
        if code := next(same, None) or next(related, None):
            return code
    return ENGLISH


class Languages:
    """Its methods read files, and parsing a language takes a good part of a second: call them in a thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: dict[tuple[str, ...], tuple[object, Any]] = {}
        self._parsing = RLock()

    def _cached(self, key: tuple[str, ...], files: list[Path], make: Callable[[], _T]) -> _T:
        version = [(file, (status := file.stat()).st_mtime_ns, status.st_size) for file in files]
        if self._kept.get(key, (None,))[0] != version:
            with self._parsing:
                if self._kept.get(key, (None,))[0] != version:
                    self._kept[key] = version, make()
        value: _T = self._kept[key][1]
        return value

    def _saved_files(self) -> list[Path]:
        """All that may be meant as a language. Editors keep hidden files of their own beside them."""
        return sorted(file for file in self.folder.glob("[!.]*.[fF][tT][lL]") if file.is_file())

    def files(self) -> dict[str, Path]:
        """Each language but English, by its code."""
        named = ((language_code(file.stem), file) for file in self._saved_files())
        return dict(sorted((code, file) for code, file in named if code and code != ENGLISH))

    def english_files(self) -> dict[str, Path]:
        """By name, such as `rally/table`. What the games share comes first."""
        root = self.folder / ENGLISH
        files = sorted(root.rglob("*.ftl"), key=lambda file: (file.stem != PAGES, len(file.parts), file))
        return {file.relative_to(root).with_suffix("").as_posix(): file for file in files}

    def _pages_file(self) -> Path:
        return self.folder / ENGLISH / f"{PAGES}.ftl"

    def listed(self) -> list[Language]:
        def make() -> list[Language]:
            files = {ENGLISH: self._pages_file()} | self.files()
            for file in self._saved_files():
                if file not in files.values():
                    _log.warning(
                        "%s is not used: name it by a new language's code, as pt-BR.ftl is", file.name
                    )
            return [_describe(*each) for each in files.items()]

        return self._cached(("list",), [self._pages_file(), *self._saved_files()], make)

    def english(self) -> English:
        files = self.english_files()
        return self._cached(
            (ENGLISH,),
            [*files.values()],
            lambda: English({name: parse(read(file)) for name, file in files.items()}),
        )

    def translation(self, code: str) -> Translation:
        file = self.files()[code]

        def make() -> Translation:
            resource = parse(_read_or_warn(file))
            translation = Translation(resource, self.english())
            for fault in (*syntax_errors(resource), *translation.faults()):
                _log.warning("%s: %s", file.name, fault)
            return translation

        return self._cached((code,), [file, *self.english_files().values()], make)

    def catalogue(self, code: str, name: str) -> str | None:
        """What a page in this language fetches in place of an English catalogue, if there are both."""
        file, english = self.files().get(code), self.english_files().get(name)
        if not (file and english):
            return None
        return self._cached((code, name), [file, english], lambda: self.translation(code).catalogue(name))

    def page_words(self, code: str) -> dict[str, str]:
        """The texts of the catalogue `PAGES`, by name."""

        def make() -> dict[str, str]:
            english = patterns_of(entries_of(parse(read(self._pages_file()))).values())
            patterns = english if code == ENGLISH else self.translation(code).patterns
            return {name: plain_text(patterns[name], patterns) for name in english}

        own = [] if code == ENGLISH else [self.files()[code]]
        return self._cached((code, PAGES, "words"), [self._pages_file(), *own], make)
