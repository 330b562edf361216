"""The measured difficulty of the shipped courses, and how far it varies with the seed.

python benchmarks/course_difficulty.py [ID ...] [--seeds N] [--write]
"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from robotable.rally import courses
from robotable.rally.courses.inspection import difficulty
from robotable.rally.courses.lengths import fingerprint
from robotable.rally.courses.measures import FILE
from robotable.rally.design.measuring import measure

DATA = Path(courses.__file__).with_name(FILE)


def main() -> None:
    shipped = courses.shipped_courses() | courses.team_courses()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", nargs="*", default=list(shipped), help="by default all")
    parser.add_argument("--seeds", type=int, default=0, help="how many other seeds to try")
    parser.add_argument("--write", action="store_true", help=f"keep the measures in {FILE}, for the picker")
    arguments = parser.parse_args()
    entries = json.loads(DATA.read_text("utf-8"))
    print("| Course | Flag score | Measured | Lives lost | Turns | With other seeds |\n" + "|---" * 6 + "|")
    for name in arguments.courses:
        course, found = shipped[name], measure(shipped[name])
        others = " ".join(str(measure(course, f"other/{seed}").difficulty) for seed in range(arguments.seeds))
        row = name, f"{difficulty(course):.1f}", found.difficulty, found.lives_lost, found.turns, others
        print("|", " | ".join(map(str, row)), "|", flush=True)
        entries[name] = {"layout": fingerprint(course), "measure": asdict(found)}
    if arguments.write:
        kept = {name: entries[name] for name in shipped if name in entries}
        DATA.write_text(json.dumps(kept, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
