### Learn: the courses, the problems and the progress page.

learn = Learn
course = Peg course
course-about = From clearing three pegs to solving the classic game by heart.
primer = Checkers primer
primer-about = One move for each rule that is different here.
problems = Checkers problems
problems-about = Win material by force. They grow harder as you solve them.
done-of = { $done } of { $total }
daily-peg = Daily puzzle
daily-checkers = Daily problem
daily-peg-of = Puzzle of { $day }
daily-checkers-of = Problem of { $day }
daily-peg-task = Leave one peg. It can be done, even in the centre, and you may undo as often as you like.
daily-with-help = With help
streak = { $days ->
        [0] Solve the day’s puzzle or problem to begin a streak.
        [one] Your streak: 1 day.
       *[other] Your streak: { $days } days.
    }{ $best ->
        [0] {""}
       *[other] {" "}Best: { $best }.
    }

## On the board

step-count = Step { $number } of { $total }
step-previous = Previous step
step-skip = Skip to the next step
step-next = Continue
step-follow = Follow the arrow: { $move }.
step-clear = Clear the outlined block, and nothing else.
step-clear-numbered = Clear block { $block }, and nothing else.
step-cleared = The block is gone, and the rest is as it was.
step-solved = One peg is left. Well done!
step-blocked = No peg can jump. Undo, or start again.
in-block = in the block
wrong-jump = After { $move } the block cannot be cleared cleanly, so that jump is taken back.
wrong-plan = { $move } leaves the plan, so that jump is taken back.
wrong-move = { $move } is not it.
problem-title = Problem { $number }
problem-grade = Grade { $grade } of { $grades }
problem-task = Red to play, and win material in { $moves } moves. Remember that Black must capture too.
problem-right = That is the move.
problem-solved = Solved! You come out { $count ->
        [one] a piece
       *[other] { $count } pieces
    } ahead.
problem-next = Next problem

## Progress

progress = Your progress
dailies = Every day
learnt = What you have learnt
problems-grade = Your grade
levels = Levels
level-achievement = { $level }: { $achievement ->
        [perfect] perfect
        [solved] done
       *[none] not yet
    }
over-time = Over time
charts-none = Finish a few games, and their results will be charted here.
chart-pegs-left = Pegs left at { $level }: lower is better
chart-strength = Your strength at checkers, from 1 to 20
calendar-day = { $day }{ $solved ->
        [0] {""}
        [1] , one solved
       *[2] , both solved
    }
weekdays = Mo Tu We Th Fr Sa Su
month-previous = Previous month
month-next = Next month
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## The steps

step-three-title = Three in a row
step-three = Do not jump at random: clear blocks. To clear a row of three, the spare peg (★) jumps out over its end, the far peg jumps in, and the spare jumps home.
step-three-across-title = The same, turned
step-three-across = All that a three needs is a spare peg on one side of an end, and a hole on the other. Out, in, home.
step-three-among-title = Find the spare
step-three-among = No star this time: which peg stands beside an end of the row, with a hole opposite? Clear the three, and leave every other peg where it is.
step-two-threes-title = One spare, twice
step-two-threes = The spare always comes home, so it can serve again. Clear the outlined three, and then the other.
step-six-title = A block of six
step-six = The spare (★) waits behind a hole, in line with the block’s edge. Follow the arrows, and note the rhythm: out, in, across; out, across, home.
step-six-turned-title = The six, turned
step-six-turned = Now with no arrows. The far peg in line with the spare jumps out first: out, in, across; out, across, home.
step-six-sideways-title = The sideways six
step-six-sideways = When the spare stands beside the hole instead, it jumps aside and waits there. Out, aside, across, across, out, home.
step-six-below-title = Sideways again
step-six-below = The lone peg is the spare. Jump a peg from a far corner out next to it, and go on as before: out, aside, across, across, out, home.
step-six-and-three-title = Block after block
step-six-and-three = One spare, on c4, clears both. First the six (out, in, across; out, across, home), and then the three.
step-ell-title = The L
step-ell = For an L of six, the spare (★) jumps out across the long side and waits. Then jump from the corner, the short end, the long end and the corner again; the spare jumps home.
step-ell-turned-title = The L, on its side
step-ell-turned = The same jumps, with no arrows: spare out; corner, short end, long end, corner; spare home.
step-plan-title = The plan
step-plan = Six blocks cover the classic game, all but the two pegs of its last jump: two threes, three sixes and the L. Begin with the first three, across the empty centre.
step-second-three-title = The second three
step-second-three = The first three has left the hole that this one needs. Out, in, home.
step-right-arm-title = The right arm
step-right-arm = Now three arms, anticlockwise: right, top, left. This is the first kind of six: out, in, across; out, across, home.
step-top-arm-title = The top arm
step-top-arm = The same kind again, with the hole that the second three left: out, in, across; out, across, home.
step-left-arm-title = The left arm
step-left-arm = The same spare now stands beside the hole, so this is the sideways six: out, aside, across, across, out, home.
step-finish-title = The L, and the last jump
step-finish = Spare out; corner, short end, long end, corner; spare home. Two pegs are left, and one jump ends in the centre.
step-whole-title = The whole game
step-whole = All six blocks in one go, and you find each spare. Three, three; right, top, left; the L; the last jump.
step-by-heart-title = By heart
step-by-heart = The same blocks with no outlines, starting with e2, e3 and e4. A jump that leaves the plan is still taken back.
step-alone-title = On your own
step-alone = The classic game, with no help. Leave one peg, by the plan or in any way that you like.
step-must-capture-title = You must capture
step-must-capture = All 49 cells are in play, and men step diagonally forward. But when you can capture, no other move is allowed. Play the only legal move.
step-must-capture-done = Yes. If there are several captures, you choose freely.
step-double-title = The second jump
step-double = A piece that can jump again must. Take two men in one move.
step-double-done = Yes. Black must jump twice too, which is how traps are laid.
step-no-triples-title = No triples
step-no-triples = Three men stand in a line, but a piece stops after its second jump. Take two, and land where Black cannot take you.
step-no-triples-done = Yes. The other way stops right in front of the third man.
step-crown-title = Crowning
step-crown = A man that reaches the far row becomes a king. Crown one.
step-crown-done = Yes. Its move ends there, even though a king could jump on.
step-king-title = Eight ways
step-king = A king steps one cell, or jumps, in all eight directions: straight as well as diagonally. Take two men.
step-king-done = Yes. Kings make both jumps too, but never a third.
step-block-title = A block ends the game
step-block = When a side cannot move, the game ends, and whoever has more pieces wins. You are ahead: leave Black with no move.
step-block-done = Yes. But take care: a blocked side that is ahead wins.
