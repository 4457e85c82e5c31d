# Goals, sweeps and challenges in peg solitaire.

stat-sweeps = Sweeps
stat-goal = Goal
stat-par = Par
stat-best-stars = Your best
sweeps-count = { $sweeps ->
        [one] 1 sweep
       *[other] { $sweeps } sweeps
    }
par-value = { $exact ->
        [yes] { $par }
       *[no] { $par } or less
    }
sweeps-par = par { par-value }
sweeps-fewest = { $exact ->
        [yes] fewest possible { $par }
       *[no] fewest found { $par }
    }
sweeps-best-finish = best finish in { par-value }
par-pending = Working out the par…
par-unreachable = The goal cannot be reached.
par-unknown = No way to the goal was found, though there may be one.
par-sentence = { $exact ->
        [yes] Par is { sweeps-count }.
       *[no] The goal can be reached in { sweeps-count }, and perhaps in fewer.
    }

outcome-goal = Goal reached!
reason-goal = It took { sweeps-count }.
outcome-goal-missed = Goal missed
reason-goal-missed = No jump is left.
verdict-goal-lost = Jump { $number } lost the goal; { $better } kept it within reach.
tally-goal-clean = No jump was found to lose the goal.
why-no-goal-quiz = A game with a goal has no quiz. Try the challenge again.

challenges = Peg challenges
challenge-stars = Their stars
challenges-about = Reach a goal in as few sweeps as you can.
challenges-rule = A sweep is a run of jumps by one peg, and par is the fewest that reach the goal. Par earns three stars, up to two sweeps more earn two, and any other way one.
challenge-title = Challenge { $id }
challenge-own = Custom challenge
challenge-count = { sweeps-count } · par { $par }
challenge-of-chapter = { $chapter } · Grade { $grade } of { $grades }
challenge-task = { $pegs ->
        [one] Leave one peg, in the marked hole.
       *[other] Leave a peg in each of the { $pegs } marked holes, and no other.
    }
challenge-sweep-rule = A sweep is a run of jumps by one peg.
challenge-made-par = Par! Nobody can do it in fewer sweeps.
challenge-matched = That is as short as any line that was found.
challenge-over-par = Goal reached, { $over ->
        [one] one sweep
       *[other] { $over } sweeps
    } over par.
challenge-helped = Goal reached with help. Try it alone for more stars.
challenge-missed = This is not the goal. Undo, or try again.
challenge-lost = { $jumps ->
        [0] The goal cannot be reached from here.
        [one] The last jump lost the goal.
       *[other] The goal was lost { $jumps } jumps ago.
    }
challenge-hint-over-par = Par can no longer be made.
challenge-hint-cost = With help, this attempt can earn one star at most.
challenge-next = Next
challenge-again = Try again
challenge-par-line = Par line
challenge-continue = Play challenge { $id }
challenge-name = Challenge { $id }: { stars-count }
stars-count = { $stars ->
        [0] no stars
        [one] 1 star
       *[other] { $stars } stars
    }
stars-of = { $done } of { $total } stars
why-last-challenge = This is the last challenge.
why-no-par-line = No line to the goal is known.
in-goal = goal
how-peg-sweeps-title = Sweeps and challenges
how-peg-sweeps = A sweep is a run of jumps by one peg, and the classic game can be solved in 18. The challenges under Learn ask you to leave certain pegs in as few sweeps as you can.

chapter-marked-hole = The marked hole
chapter-marked-hole-about = One peg is not enough: it has to end in the right place.
chapter-shape = Leave a shape
chapter-shape-about = Some pegs have to stay, or to come back.
chapter-long-sweep = The long sweep
chapter-long-sweep-about = Set the board up, then clear it with one peg.
chapter-triangle = The triangle
chapter-triangle-about = Three directions to jump in, and three corners to empty.
chapter-home = Back home
chapter-home-about = End in the one hole that was empty at the start.
chapter-european = The European board
chapter-european-about = Four more holes, and many more ways round.
chapter-whole-board = The whole board
chapter-whole-board-about = All 32 pegs, up to Bergholt’s record of 1912: the classic game in 18 sweeps.

editor-goal = Goal
editor-about-goal = Choose the holes that should hold a peg at the end.
why-goal-too-large = The goal must have fewer pegs than the start.

levels-more = More levels and puzzles

terminal-challenge-help = Turn the board on the left into the one on the right, in few sweeps: runs of jumps by one peg. Type a jump such as d2-d4, or undo, hint, new (another try), solution, next, done or quit.
terminal-challenge-ended = Type next, new (another try), solution, undo, done or quit.
