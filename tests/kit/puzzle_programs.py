"""Playing a RoboRally puzzle's programs on the referee, to check its proof."""

from robotable.rally.engine.actions import Choose, Commit, Declare, Pairing, Trump
from robotable.rally.lessons.lesson import LEARNER
from robotable.rally.puzzles.programs import Programs


def every_program(problem):
    programs = Programs(problem)

    def rest(register, hand):
        if register == 5:
            return [()]
        return [
            (plays[0], *more)
            for plays, left in programs.choices(register, hand)
            for more in rest(register + 1, left)
        ]

    return rest(0, problem.hand)


def key(program):
    return tuple((play.card, play.pair) for play in program)


def passes(problem, program, *, power_down=None, trumps=(False, True)):
    """Whether the referee passes a program, with any answers to the questions that it puts."""
    exercise = problem.exercise()

    def after(race, action):
        race = exercise.answer(race, action, playback=False).state
        if not race.question:
            return problem.met_by(race.robots[LEARNER])
        answers = {
            "declaring": [Declare(card=program[race.register].card)],
            "trumping": [Trump(trump=trump) for trump in trumps],
            "choosing": [
                Choose(choice=index) for index in range(len(race.offer.choices) if race.offer else 0)
            ],
        }
        return any(after(race, answer) for answer in answers[race.question.phase])

    commit = Commit(
        registers=tuple("open" if play.flop else play.card for play in program),
        pairs=tuple(play.pair and Pairing(card=play.pair) for play in program),
        power_down=problem.powers_down if power_down is None else power_down,
    )
    return after(exercise.start().state, commit)
