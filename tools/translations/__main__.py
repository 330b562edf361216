"""Print the English of what a language lacks, ready to translate, and name the faults in what it has."""

import argparse
import subprocess
import sys

from robotable.core.errors import BadInput
from robotable.server.languages.folder import ENGLISH, Languages, language_code, read
from robotable.server.languages.patterns import parse, patterns_of, syntax_errors
from robotable.server.languages.translation import Translation
from robotable.server.pages import WEB
from tools.translations.checks import faults, missing
from tools.translations.listings import changed_since, in_english, in_order


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("code", help="such as de, for web/locales/de.ftl, which need not exist yet")
    parser.add_argument(
        "--only", nargs="+", metavar="CATALOGUE", help="print only these, such as rally/table"
    )
    parser.add_argument("--since", metavar="REVISION", help="print the English that has changed since then")
    parser.add_argument("--order", action="store_true", help="rewrite the file in the order of the English")
    given = parser.parse_args()

    if (code := language_code(given.code)) is None or code == ENGLISH:
        parser.error(f"give the code of a language other than English, such as de or pt-BR, not {given.code}")
    languages = Languages(WEB / "locales")
    english, file = languages.english(), languages.files().get(code, languages.folder / f"{code}.ftl")
    if unknown := set(given.only or ()) - english.catalogues.keys():
        parser.error(f"no catalogue {min(unknown)}: there are {', '.join(english.catalogues)}")
    try:
        resource = parse(read(file) if file.exists() else "")
    except BadInput as error:
        sys.exit(str(error))
    if given.order and file.exists():
        if any(syntax_errors(resource)):
            print("Mend the syntax errors first: the file is unchanged.", file=sys.stderr)
        else:
            file.write_text(in_order(resource, english), "utf-8", newline="\n")
            resource = parse(read(file))

    names = lacking = missing(Translation(resource, english))
    if given.since:
        try:
            names = changed_since(given.since, english, languages.folder / ENGLISH)
        except subprocess.CalledProcessError:
            parser.error(f"git cannot read the revision {given.since}")
    if given.only:
        chosen = patterns_of(entry for name in given.only for entry in english.catalogues[name].values())
        names = [name for name in names if name in chosen]
    sys.stdout.buffer.write(in_english(english, names).encode())
    sys.stdout.flush()

    found = list(faults(resource, english, code))
    summary = f"{file.name}: {len(lacking)} of {len(english.patterns)} missing, {len(found)} faults"
    print(*found, summary, sep="\n", file=sys.stderr)
    sys.exit(1 if found or lacking else 0)


if __name__ == "__main__":
    main()
