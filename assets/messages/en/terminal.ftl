### What only the terminal says.

terminal-puzzle = Puzzle { $seed }
terminal-optional-capture = Optional capture
terminal-turn = { $turn ->
        [red] Red to move: { $moves }
        [black] Black to move: { $moves }
       *[peg] Possible jumps: { $moves }
    }
terminal-nearest = Nearest legal moves: { $moves }

## What a player may type: single words, between commas

command-undo = undo, back
command-redo = redo, next
command-hint = hint
command-solution = solution
command-resign = resign
command-draw = draw
command-accept = accept
command-review = review
command-learn = learn
command-analyze = analyze, analyse
command-promote = promote
command-delete = delete
command-comment = comment
command-tree = tree
command-problem = problem
command-goal-material = material
command-goal-crown = crown
command-goal-block = block
command-goal-hold = hold
command-goal-any = all
command-done = done
command-new = new
command-help = help, ?
command-quit = quit, exit, q
command-yes = y, yes

## Playing

terminal-welcome = { $game ->
        [peg] Type a jump such as d2-d4, or: undo, hint, new, help, quit.
        [friend] Take turns to type a move such as b2-c3, or: undo, resign, draw, new, help, quit.
       *[checkers] You play red (r). Type a move such as b2-c3, or: hint, resign, draw, new, help, quit.
    }
terminal-help =
    { $game ->
        [peg]
            A peg (o) jumps over its neighbour into the empty hole (.) behind it: left, right, up or down.
            The jumped peg is removed. Leave one peg, in the centre if you can.
       *[checkers]
            A man (r, b) steps or jumps diagonally forward. On the far rank it becomes a king (R, B), which goes
            in all eight directions. Capturing is compulsory, and so is a second jump; there is no third.
            Whoever has captured more at the end wins.
    }

    { $game ->
        [peg] d2-d4      move from d2 to d4
       *[checkers] b2-c3      move from b2 to c3; a double jump is c1xa3xc5
    }
    undo       take back the last move (against the machine, only in practice)
    redo       play it again (only in practice)
    hint       show a good move; the game becomes practice
    resign     give up a game of checkers
    draw       offer the machine a draw, or agree one between two people
    accept     win by the machine’s offer to resign
    review     judge every move, after a game or in practice
    learn      find a better move for each of your mistakes
    analyze    try any moves on a board that shows the best ones; analyze 12 begins after move 12
    problem    solve a checkers problem; problem 7 is number 7, and problem crown one with that goal
    new        drop this game and start another
    quit       save and leave
terminal-machine-plays = The machine plays { $move }.
terminal-resignation-offer = The machine offers to resign. Type accept to win now, or play on.
terminal-not-understood = “{ $line }” is neither a move nor a command. Type help to see them.
terminal-drop-game = A game is in progress ({ $old }). Drop it and start another ({ $new })? [y/N]
terminal-leave = Leave all the same? [y/N]
terminal-again = Type new to play again, or quit.
terminal-ended = Type review to see how it went, new to play again, or quit.
terminal-yes-no = [y/N]
terminal-try-adaptive = For an even game, try: solitaire play checkers --level adaptive

## Studying

terminal-still-ranked = This is a ranked game in progress. Finish it first, or type hint, which makes it practice.
terminal-still-counts = This game in progress still counts. Finish it first, or type hint, which makes it practice.
terminal-reviewed = { $faults ->
        [0] Type analyze to try other moves.
       *[other] Type learn to learn from your mistakes, or analyze to try other moves.
    }
terminal-quiz-help = Type a move, hint to see the answer, or done to return to the game.
terminal-learnt = That was the last mistake. You are back in the game.
terminal-no-problem = The problems run from 1 to { $count }.
terminal-problem-help = Type a move, hint, next for another problem, or done to return to the game.
    To choose a goal, type problem and one of: material, crown, block, hold, all.
terminal-analysis = Analysis board · { $moves ->
        [0] at the start
       *[other] after move { $moves }
    }
terminal-in-branch = This is a branch.
terminal-continuations = Tried here: { $moves }
terminal-analysis-help =
    Type any move: a new one makes a branch. Or type back or next to step, promote or delete for the last move,
    comment and some words, tree to see every line, or done to return to the game.
