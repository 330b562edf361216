### The coach's review of a finished race. A sentence says no more than its code does: see rally/coach/report.py.

## The page

coach-title = Your coach
    .tab = { coach-title } · Robotable
coach-loading = The coach is looking at your game…
    .first = The first review on a new server takes about 15 seconds.
coach-unavailable = The coach cannot show this game
error-not-your-game = Only someone who played in this game may see that.
error-no-such-turn = You chose no program in that turn.
coach-turns = Your turns
    .previous = Previous turn
    .next = Next turn
    .turn = Turn { $turn }: { $grade }
coach-grade =
    { $grade ->
        [best] Best
        [good] Good
        [fair] Could be better
        [miss] A chance missed
       *[none] Not judged
    }

## The whole race

coach-summary =
    { $turns ->
        [one] You played your one turn well
       *[other] You played { $good } of { $turns } turns well
    }
    .modest = There is plenty to discover in this race
    .none = There are no choices of yours to judge
    .unlucky =
        { $turns ->
            [one] You had bad luck in { $turns } turn. That is not counted against you.
           *[other] You had bad luck in { $turns } turns. That is not counted against you.
        }
coach-withheld =
    { $turns ->
        [one] The first turn is left out: someone else had this seat then, or its cards were not stored.
       *[other] The first { $turns } turns are left out: someone else had this seat then, or their cards were not stored.
    }
coach-skipped =
    { $turns ->
        [one] This was a very long race, so { $turns } early turn is left out.
       *[other] This was a very long race, so { $turns } early turns are left out.
    }
coach-biggest-chance = See your biggest chance: turn { $turn }
coach-first-turn = Go through your turns
coach-race = The race
    .plot = Everyone’s distance to the finish, turn by turn
    .turns = After turn
    .cells = Cells to the finish
coach-points = Turning points
coach-point-lead =
    { $who ->
        [you] Turn { $turn }: you took the lead.
       *[other] Turn { $turn }: { $name } took the lead.
    }
coach-point-destroyed =
    { $who ->
        [you] Turn { $turn }: your robot was destroyed.
       *[other] Turn { $turn }: { $name }’s robot was destroyed.
    }
coach-point-finished =
    { $who ->
        [you] Turn { $turn }: you finished.
       *[other] Turn { $turn }: { $name } finished.
    }
coach-method = The coach sees only what you could see. It tries the programs that your hand allowed, and shows where they lead if nobody interferes.
    .title = How the coach judges
    .rivals = Another program counts as better only if it also does better against guesses at your rivals’ cards.
    .limits = It does not judge powering down, coming back after a wreck, or your answers to option cards. It leaves out your rivals’ weapons and armour.
    .rotating = It does not foresee that a board turns.
    .moving = It follows the moving flags only to the end of each turn.
    .cap = It plans for the finish, and not for the turn limit.
    .private = Only you can see this page.

## One turn

coach-turn = Turn { $turn }
coach-decisions = Your choices in this turn
coach-decision =
    { $kind ->
        [program] Program
        [declaration] Declare { $register }
        [trump] Trump { $register }
       *[wait] Wait { $register }
    }
coach-played-timeout = Time ran out, so this program is not counted against you.
coach-played-bot = A bot chose this program for you.
coach-played-down = Your robot was powered down.
coach-played-no-cards = You had no card to place.
coach-played-unknown = The coach cannot judge this program. The game did not store whether you had paired the cards that never ran.
coach-plan-own = Yours
coach-plan-best = Coach’s
coach-plan-trump = Trump, and go first
coach-plan-wait = Wait
coach-program-best = The coach finds no better program in this hand.
coach-declaration =
    { $better ->
        [same] You declared { $card } in register { $register }. The coach finds nothing better.
       *[other] You declared { $card } in register { $register }. The coach picks { $other }.
    }
coach-trump =
    { $better ->
        [same] You trumped { $name } in register { $register }. The coach sees nothing wrong with that.
       *[other] You trumped { $name } in register { $register }. The coach would wait.
    }
coach-wait =
    { $better ->
        [same] You let { $name } go first in register { $register }. The coach sees nothing wrong with that.
       *[other] You let { $name } go first in register { $register }. The coach would trump.
    }
coach-reason-lost =
    { $case ->
        [pit] Your route ends in a pit in register { $register }.
        [edge] Your route goes over the edge in register { $register }.
        [crushed] Your route ends under a crusher in register { $register }.
        [shot] On your route, lasers destroy your robot in register { $register }.
       *[other] On your route, your robot is destroyed in register { $register }.
    }
coach-reason-doomed = With these cards, no route that you could choose was safe.
coach-reason-finish = The coach’s route finishes the race in register { $register }.
coach-reason-sooner =
    { $registers ->
        [one] The coach’s route finishes one register sooner.
       *[other] The coach’s route finishes { $registers } registers sooner.
    }
coach-reason-flag = The coach’s route reaches flag { $flag } in register { $register }, at least a turn sooner.
coach-reason-nearer =
    { $cells ->
        [one] The coach’s route ends one cell nearer flag { $flag }.
       *[other] The coach’s route ends { $cells } cells nearer flag { $flag }.
    }
coach-reason-damage = The coach’s route takes { $points } less damage.
coach-reason-repair = The coach’s route ends where your robot is repaired.
coach-reason-placed = The coach thinks that its route leaves you better placed for the next turn.
coach-reason-rivals = The coach’s route is better if nobody interferes, but yours does as well against your rivals’ likely moves.
coach-trump-reason-lost =
    { $kind ->
        [trump] Going first destroys your robot in this register, and waiting does not.
       *[wait] Waiting destroys your robot in this register, and going first does not.
    }
coach-trump-reason-damage = The coach’s choice takes { $points } less damage in this register.
coach-trump-reason-placed =
    { $kind ->
        [trump] Waiting does better against your rivals’ likely moves.
       *[wait] Going first does better against your rivals’ likely moves.
    }
coach-cost =
    { $registers ->
        [one] The coach puts the difference at about one register of racing.
       *[other] The coach puts the difference at about { $registers } registers of racing.
    }
coach-gear =
    { $whose ->
        [own] Your route supposes that you use { $option } in register { $register }.
       *[best] The coach’s route uses { $option } in register { $register }.
    }
coach-open-registers = Your open registers are shown with their best flop cards. What you declared is judged by itself.
coach-alone = A route shows where the cards lead if nobody interferes.
coach-show-real = What happened
coach-upset-pushed = { $name } pushed you in register { $register }.
coach-upset-blocked = { $name } blocked your way in register { $register }.
coach-upset-scrambled = A Scrambler hit you in register { $register }.
coach-upset-controlled = { $name } took control of your robot in register { $register }.
coach-upset-shot = { $name } shot you in register { $register }.
coach-destroyed = Your robot was destroyed in register { $register }.
coach-luck =
    { $luck ->
        [bad] That was bad luck.
        [good] It turned out well for you!
       *[none] What rivals did is not counted against you.
    }
coach-hand-strong = You had good cards here: better than { $beats } of { $deals } other deals that the coach tried.
coach-hand-unbeaten = None of the { $deals } other deals that the coach tried would have served you better here.
coach-hand-middling = You had ordinary cards here: better than { $beats } of { $deals } other deals that the coach tried, and worse than { $trails }.
coach-hand-weak = You had poor cards here: worse than { $trails } of { $deals } other deals that the coach tried.
coach-left-out = The coach did not allow for these option cards of yours: { $options }.

## Trying a turn again

coach-retry = Try this turn again
coach-retry-title = Turn { $turn } again
    .text = Can you match the coach with the same cards? Your rivals play what they were seen to play.
coach-retry-back = Back to the coach
coach-retry-passed = You found it!
coach-retry-best = The coach finds nothing better.
coach-retry-good = That is close to the best.
coach-retry-unknown = The coach cannot judge that attempt.
