### Learn: the courses, the problems and the progress page.

learn = Learn
course = Peg course
course-about = From your first jump to solving the classic game by heart.
primer = Checkers primer
primer-about = One move for each rule that is different here.
problems = Checkers problems
problems-about = Win material, crown first, block, or hold a draw.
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
step-watch = Show me
step-my-turn = My turn
step-follow = Your turn: choose the peg on { $from }, then the hole on { $to }.
step-clear = Your turn: clear the outlined block, and nothing else.
step-clear-numbered = Your turn: clear block { $block }, and nothing else.
step-cleared = The block is gone, and the rest is as it was.
step-solved = One peg is left. Well done!
step-blocked = No peg can jump. Undo, or start again.
watch-jump = Watch: one peg jumps over the other.
watch-spare-leaves = Watch: the spare (★) leaves its hole.
watch-block-peg = Watch: a peg of the block jumps.
watch-spare-returns = Watch: the spare (★) returns to its hole.
watch-spare-replaced = Watch: this peg takes the spare’s place.
watch-cleared = The block is gone, and the rest is as it was.
watch-one-left = The jumped peg is gone, and one is left.
in-block = in the block
wrong-jump = After { $move } the block cannot be cleared cleanly, so that jump is taken back.
wrong-plan = { $move } leaves the plan, so that jump is taken back.
wrong-stranded = After { $move } more than one peg would stay, so that jump is taken back.
wrong-move = { $move } is not it.
problem-title = Problem { $number }
problem-grade = Grade { $grade } of { $grades }
problem-task = { $goal ->
        [crown] Red to play, and crown a man before Black does. The solution has { $moves } moves.
        [block] Red to play, and leave Black with no move. The solution has { $moves } moves.
        [hold] Red to play, and hold the draw for { $moves } moves. One slip loses.
       *[material] Red to play, and win material. The solution has { $moves } moves. Remember that Black must capture too.
    }
problem-right = That is the move.
problem-defended = Black has a defence against it.
problem-solved = Solved! { $goal ->
        [crown] You have the first king.
        [block] Black has no move, and you are ahead.
        [hold] You have held the draw.
       *[material] You come out { $count ->
            [one] a piece
           *[other] { $count } pieces
        } ahead.
    }
problem-next = Next problem
problem-goals = Other goals
problem-goals-about = Choose the goal of your problems:
problem-goal = { $goal ->
        [material] Win material
        [crown] Crown first
        [block] Block
        [hold] Hold a draw
       *[any] All goals in turn
    }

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

step-jump-title = One jump
step-jump = A peg jumps over the peg next to it, into the empty hole just behind. The peg that was jumped leaves the board.
step-leave-one-title = Leave one peg
step-leave-one = Pegs jump left, right, up or down, never diagonally. You win when only one is left. Here that takes three jumps.
step-three-title = A line of three
step-three = The trick is to clear pegs in groups, called blocks. One more peg helps: the spare (★). It ends where it began.
step-three-across-title = The same, turned
step-three-across = The spare (★) always starts beside one end of the line, and jumps over that end into an empty hole.
step-three-among-title = Find the spare
step-three-among = No star this time. Which peg can jump over an end of the line? That one is the spare.
step-two-threes-title = One spare, twice
step-two-threes = The spare ends where it began, so it can help again. Clear the outlined three, and then the other three.
step-six-title = A block of six
step-six = Two lines of three, side by side. The spare (★) is jumped on the way, and another peg takes its place.
step-six-turned-title = The six, turned
step-six-turned = The same block, turned, with no arrows. First a corner peg jumps towards the spare (★).
step-six-sideways-title = Six, a second way
step-six-sideways = Here the spare (★) touches the middle of the block. It leaves early, waits, and returns with the last jump.
step-six-below-title = The second way, turned
step-six-below = No star: the spare is the peg outside the block. First a corner peg jumps to a hole beside the spare.
step-six-and-three-title = Block after block
step-six-and-three = The peg on c4 is the spare for both blocks: first the six, and then the three.
step-ell-title = The L
step-ell = Six pegs in the shape of an L. The spare (★) jumps over its long side, waits, and returns with the last jump.
step-ell-turned-title = The L, turned
step-ell-turned = The same L, with no arrows. First the spare (★) jumps, and then the peg in the corner of the L.
step-ell-among-title = The L in a mirror
step-ell-among = No star this time. Which peg can jump over the long side of the L? That one is the spare.
step-ell-and-three-title = An L and a three
step-ell-and-three = The peg on d3 is the spare for both blocks: first the L, and then the three.
step-plan-title = The plan
step-plan = The whole game is six blocks and one last jump, and you know them all. Block 1 is a line of three.
step-second-three-title = The second three
step-second-three = Block 2 is another line of three. Its spare (★) jumps into a hole that block 1 left empty.
step-right-arm-title = The six on the right
step-right-arm = Block 3 is a block of six. First a corner peg jumps towards the spare (★).
step-top-arm-title = The six at the top
step-top-arm = Block 4 is cleared just as block 3 was: first a corner peg jumps towards the spare (★).
step-left-arm-title = The six on the left
step-left-arm = The spare (★) touches the middle of block 5, so this six goes the second way.
step-finish-title = The L, and the last jump
step-finish = Block 6 is the L. After it two pegs are left, and the last jump ends in the centre.
step-whole-title = The whole game
step-whole = All six blocks in one go. They are outlined, and you find each spare.
step-by-heart-title = By heart
step-by-heart = The same blocks, with no outlines. The first jump is from f4 to d4. A jump that leaves the plan is taken back.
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
