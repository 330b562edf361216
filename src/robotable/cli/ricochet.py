"""`robotable ricochet`."""

import json
from typing import Annotated

import typer

from robotable.cli.files import read_file

app = typer.Typer(help="Ricochet Robots.", no_args_is_help=True)


@app.command()
def solve(
    file: str,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> None:
    """Find the shortest route for each puzzle."""
    from robotable.ricochet import solver
    from robotable.ricochet.notation.recognition import read_puzzles

    text, source = read_file(file)
    puzzles = read_puzzles(text, source=source)
    solver.warm_up()
    for puzzle in puzzles:
        solution = solver.solve(puzzle, time_limit=time_limit, memory_limit=memory_limit)
        line: dict[str, object] = {"id": puzzle.id, "status": solution.status}
        if solution.status == "optimal":
            line |= {"length": len(solution.moves), "moves": solution.moves}
        if solution.status == "gave_up":
            line["lower_bound"] = solution.lower_bound
        print(json.dumps(line | {"cpu_ms": round(solution.cpu_ms, 3)}, separators=(",", ":")), flush=True)
