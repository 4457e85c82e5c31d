### What the window says.

games = Games
records = Records
past-games = History
instructions = Instructions
credits = Credits
settings = Settings
exit = Exit
menu = Menu
more = More
actions = Actions
your-name = Your name
retry = Try again
close = Close
cancel = Cancel
dismiss = Dismiss
restart = Restart
undo = Undo
redo = Redo
hint = Hint
practise = Switch to practice
ranked-game = Ranked game
counted-game = Counts for your strength
standing-unsaved = Not saved
brief-captures = Captures { $red }–{ $black }
brief-pieces = Pieces { $red }–{ $black }
brief-pegs = { $left } of { $total } pegs
brief-last-move = Last move: { $move }
mark-jumps = Mark the best jumps
new-game = New game
next-level = Next level
puzzle-another = Another puzzle
puzzle-again = This one again
perfect = Perfect
review = Review
no-moves-yet = The moves will be listed here.
record-name = Record of
end-not-counted = { $why ->
        [practice] This game does not count, because it was practice.
        [puzzle] Puzzles do not enter the records.
        [set-up] This game does not count, because it began from a position of your own.
        [strength] Games at a fixed strength do not enter the records.
        [optional-capture] This game does not enter the records, because capturing was optional.
       *[not-live] This game does not enter the records, because not all of it was played here.
    }
board = Board
board-cell = { $cell }, { $piece ->
        [peg] peg
        [red-man] red man
        [red-king] red king
        [black-man] black man
        [black-king] black king
        [gap] no hole
       *[none] empty
    }

## The status line

status-peg-start = Jump a peg over its neighbour into an empty hole. Try to leave just one.
status-peg = Choose a peg to jump with.
status-checkers-start = You play red, and move first. Men step diagonally forward.
status-your-move = Your move.
status-must-capture = Your move: you must capture with a marked piece.
status-choose-target = Choose where it lands.
status-jump-again = Now jump again.
status-may-jump-again = Jump again, or choose the piece once more to stop here.
status-thinking = The machine is thinking…
status-stuck = { $game ->
        [peg] That peg has no jump.
       *[checkers] That piece has no move.
    }
status-ended = Press Enter for a new game, or R to review this one.
status-hinting = Looking for the best move…
status-reviewing = Reviewing the game…
status-still-counts = This is the position of your game in progress, which still counts. Finish it, or switch it to practice, to see the best moves.
status-too-hard = This position needs more memory than the solver is allowed.
status-failed = The search could not be finished.
status-best-finish = The best finish from here is { $pegs ->
        [one] one peg.
       *[other] { $pegs } pegs.
    }
status-jump-finish = Best finish after { $move }: { $pegs }.
status-best-found = The best finish found from here is { $pegs } pegs, but fewer may be possible.
status-jump-found = Best found after { $move }: { $pegs }.
hint-unproved = It is the best found, but is not proved.
hint-piece = Hint: move the { $game ->
        [peg] peg
       *[checkers] piece
    } on { $cell }. Ask again to see where.
hint-move = Hint: play { $move }.
hint-unsolvable = This can no longer be solved: at best { $pegs } pegs are left.{ $jumps ->
        [0] {""}
        [one] {" "}One jump ago it could.
       *[other] {" "}{ $jumps } jumps ago it could.
    }
go-back = Go back there
solution = Solution
solution-next = Next comes { $move }.
status-chain = Jump on with this peg, or choose another.
status-reach = { $count ->
        [0] { $game ->
            [peg] No peg can jump into { $cell }.
           *[checkers] No piece can move to { $cell } now.
        }
       *[other] { $cell } can be reached from { $pieces }. Choose the { $game ->
            [peg] peg
           *[checkers] piece
        } first.
    }
why-machines-turn = A hint has to wait for your turn.
why-no-help = This one is played without hints.
why-not-begun = No move has been played yet.
why-not-ended = The review comes once the game has ended.
why-no-resigning = Only a game of checkers that is under way can be resigned.
why-no-draw = Only a game of checkers can be drawn.
why-draw-waits = Offer a draw on your own turn.
why-draw-unequal = The machine agrees a draw only while both sides have { $by ->
        [pieces] as many pieces
       *[captures] captured as many
    }.
why-no-offer = The machine is not offering to resign.
why-nothing-to-try = The game is over here. Step back to try again.
why-at-start = This is the start of the game.
why-at-end = There are no more moves.
why-no-other-branch = There is no other branch that way.
why-main-line = This is the main line. Go to a move of a branch to promote it.
why-nothing-to-delete = Go to the move that you want to delete.
why-not-marked = Go to a marked move first.
why-first-step = This is the first step.
why-last-step = This is the last step.
why-weakest = This is the lowest strength.
why-strongest = This is the highest strength.
why-newest = These are the newest games.
why-oldest = These are the oldest games.
why-to-come = Those days are yet to come.
why-unplayable = First set up a possible position that has a move.
lesson-must-capture = Capturing is compulsory: when a black piece can be jumped, you must jump it.
lesson-second-jump = A piece that can jump a second time must. Choose where it lands.
lesson-no-triples = That piece stopped after its second jump: there are no triples. Your move.
lesson-king = A crowned piece is a king: it steps and captures in all eight directions. Your move.
approach-winner = the side with more { $by ->
        [pieces] pieces
       *[captures] captures
    } wins
approach-repetition = A position has occurred twice. A third time ends the game, and { approach-winner }.
approach-no-progress = { $moves ->
        [one] One more king step without a capture ends
       *[other] { $moves } more king steps without a capture end
    } the game, and { approach-winner }.
king-steps-left = The game ends after { $steps ->
        [one] one more king step
       *[other] { $steps } more king steps
    } without a capture.

## Questions

confirm-replace-title = Leave this game?
confirm-discard = Your try at this puzzle is not finished. If you start another, its jumps will be lost.
confirm-replace = Your game of { $game ->
        [peg] peg solitaire
       *[checkers] checkers
    } is not finished. If you start another, this one will be lost.
confirm-leave-title = Leave without saving?
confirm-leave-yes = Leave anyway
confirm-practice-title = Switch to practice?
confirm-practice = Practice gives you hints and unlimited undo, but { $stake ->
        [loss] at the adaptive level leaving this game for practice counts as a loss.
        [strength] this game will not move your adaptive strength.
        [score] this game will not enter your score.
       *[records] this game will not enter the records.
    }
confirm-practice-yes = Practise

## Levels and puzzles

levels-title = Choose a level
best-none = No record yet
best-peg = { $pegs ->
        [one] 1 peg
       *[other] { $pegs } pegs
    } · { $time }
best-checkers = Best: { $yours } – { $theirs } in { $time }
about-beginner = Sees little beyond its own move.
about-easy = Sees simple traps, and falls into the rest.
about-medium = Sees short combinations.
about-hard = Hard to beat, and answers at once.
about-master = Takes a second or two, and forgives nothing.
puzzle = Puzzle
puzzles = Puzzles
puzzles-about = Each can be finished in the centre. The daily one is the same for everyone. They are not ranked.
puzzle-daily = Daily puzzle
puzzle-small = Small
puzzle-medium = Medium
puzzle-large = Large
boards = New boards
boards-about = A new shape of holes each time, which can always be solved.
board-small = Small board
board-medium = Medium board
board-large = Large board

## Records and past games

records-none = { $game ->
        [peg] No records yet. Finish a ranked game on this level to set the first.
       *[checkers] No records yet. Beat the machine in a ranked game on this level to set the first.
    }
records-no-level = Records are kept for each level, and this game is of none. Choose a level to see its ten best.
records-name = Name
records-pegs = Pegs
records-captures = Captures
records-seconds = Seconds
records-newest = Newest
watch = Replay
past-games-none = Every game that you finish will be kept here.
past-games-loading = Reading the games…
past-games-range = { $first }–{ $last } of { $total }
past-games-newer = Newer games
past-games-older = Older games
past-result-peg = { $pegs ->
        [one] Solved
       *[other] { $pegs } pegs
    }
past-result-red = Won { $yours }–{ $theirs }
past-result-black = Lost { $yours }–{ $theirs }
past-result-draw = Drew { $yours }–{ $theirs }
totals-others = Puzzles and other boards
totals-played = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
totals-won-peg = { $count } solved
totals-time = { $time } in all
totals-won-checkers = { $count } won

## The viewer

replay-title = Replay
review-title = Review
back-to-game = Back to the game
back-to = Back to “{ $title }”
unfinished = Unfinished
timeline = Course of the game
first-move = To the start
previous-move = Previous move
play = Play
pause = Pause
next-move = Next move
last-move = To the end
try-again = Try again from here
export = Export game
viewer-start = The starting position.
viewer-move = Move { $number } of { $total }: { $move }.
viewer-one-way = One way is left to finish in the centre.
viewer-ways = { $ways } ways are left to finish in the centre.
viewer-one-way-anywhere = One way is left to finish with one peg.
viewer-ways-anywhere = { $ways } ways are left to finish with one peg.
viewer-chances = Your chances: { $percent }%.
chart-best-finish = Best finish: { $pegs ->
        [one] 1 peg
       *[other] { $pegs } pegs
    }
chart-ways = Ways left to finish in the centre
chart-best-found = Best finish found: { $pegs } pegs
chart-ways-anywhere = Ways to one peg, where few enough to count
chart-chances = Advantage: you above, machine below

## Files

open-file = Open a file…
open-title = Open a game
open-games = Games and backups
open-all-files = All files
open-first-of-several = That file holds several games. This is the first.
cannot-open = { $file } cannot be opened: { $cause }
exported = Saved as { $detail }
cannot-export = The file cannot be written: { $detail }.
link = The text
bad-parameter = The address has “{ $detail }”, which is not understood and has been ignored.
link-too-long = The link is too long to hold a game, and has been ignored.
too-long-for-link = This game’s notes are too long for a link. Export it as a file instead.
link-malformed = The link is damaged: it is not properly percent-encoded.
backup-title = Your games
backup-about = One file holds your games, records, progress and settings. Restore it on another device, or in a browser: it is merged with what is there, and nothing is lost.
back-up = Back up
restore = Restore…
restored = The backup has been merged with your games and records.
restored-in-part = The backup is damaged. The rest of it has been merged, but this was left out: { $list }.
left-out-games = { $count ->
        [one] one game
       *[other] { $count } games
    }
left-out-drafts = { $count ->
        [one] one draft
       *[other] { $count } drafts
    }
left-out-progress = the progress
left-out-settings = the settings
left-out-unknown = anything that the damaged or missing part held
backup-too-large = No backup was made: it would be larger than 256 MiB, and could not be restored.
cannot-restore = Not all of the backup could be stored yet, so keep its file.
eviction = This browser may delete your games to make room.
eviction-safari = This browser deletes your games after a week without a visit.
empty-app = To bring your games over from the browser, restore their backup.
install = Install the app to keep them
install-guide = Add to the Home Screen
install-why = On the Home Screen your games are kept, and you can play offline. The app starts empty, so a backup carries them over.
install-back-up = Press Back up, below, and keep the file.
install-add = In the browser’s Share menu, choose Add to Home Screen.
install-restore = Open the new app, press Restore, and choose that file.

## Settings

language = Language
language-name = English
# One of the choices, which is the language-name of its own folder.
language-choice = { $name }
theme = Theme
theme-dark = Dark
theme-light = Light
theme-system = System
theme-contrast = High contrast
material = Board and pieces
material-wood = Wood
material-stone = Stone
material-lacquer = Lacquer
no-set = The chosen board and pieces could not be downloaded. Check your connection, and choose them again.
volume = Volume
percent = { $percent }%
setting-sound = Sound
setting-sound-about = Soft sounds as the pieces move.
setting-reduced-motion = Reduced motion
setting-reduced-motion-about = Pieces change places at once, and there is no confetti.
setting-optional-capture = Optional capture
setting-optional-capture-about = A house rule for checkers, from the next game on: no jump is compulsory. Such games are not ranked.

## Instructions

how-peg-jump-title = Jump
how-peg-jump = A peg jumps left, right, up or down, over its neighbour and into the empty hole behind it. The peg that was jumped leaves the board. Choose the peg and then the hole, or drag it there.
how-peg-goal-title = Leave one
how-peg-goal = The game ends when no peg can jump. With one peg left it is solved; with that peg in the centre, it is perfect. Every level of the 33-hole board can be finished that way.
how-peg-boards-title = Other boards
how-peg-boards = On the European board, the triangle and the new boards, one peg in any hole solves the game. On the triangle a peg jumps parallel to any of the three sides.
how-peg-undo-title = Undo and records
how-peg-undo = You can take back your last jump, but only that one. The records go by fewest pegs, then by time. The clock runs only while the board is on screen, and the game is saved after every jump.
how-checkers-step-title = Step
how-checkers-step = You play red, and move first. All 49 cells are in play. A man steps one cell diagonally forward. Choose the piece and then the cell, or drag it there.
how-checkers-capture-title = Capture
how-checkers-capture = A man captures by jumping diagonally forward over an enemy piece, onto the empty cell behind it. If you can capture you must, but you choose which capture.
how-checkers-double-title = Double jump
how-checkers-double = A piece that can jump again must. It stops after the second jump: there are no triples.
how-checkers-king-title = King
how-checkers-king = A man that reaches the far row is crowned, and its move ends. A king steps one cell, or jumps, in any of the eight directions.
how-checkers-end-title = The end
how-checkers-end = The game ends when a side has no pieces or no move, when a position occurs for the third time, or after 40 king steps in a row without a capture. However it ends, the side that captured more wins. The records keep your wins, by lead and then by time.
how-practice-title = Practice
how-practice = Ask for a hint, and the game becomes practice: it has hints and unlimited undo and redo, but does not enter the records. After any game, Review shows where it turned, and lets you try again from there.
keys = Keys
key-cell = Type a cell’s name, such as d2
key-cell-does = The same as a click on it
key-arrows = Arrows, then Enter or Space
key-arrows-does = Move a cursor over the board, and click
key-tab-does = Go to the next control
key-enter = Enter
key-enter-does = Press that control
key-escape-does = Drop the selection, or close
key-paste-does = Paste a game or a position
key-full-screen-does = Full screen
key-step-does = In a replay: back, and forward
key-branch-does = On the analysis board: another branch
key-ends = Home, End
key-ends-does = In a replay: to the start, and to the end
key-space = Space
key-space-does = In a replay: play or pause

## Credits

credits-version = Version { $version }
credits-makers-title = Made by
credits-makers = The Solitario y Damas contributors: code, art and sounds.
credits-libraries-title = Libraries
credits-libraries = Bevy, wgpu, winit, AccessKit, Fluent, miniaudio, rfd, clap, serde, bincode and chrono, each under its own open licence.
credits-font-title = Font
credits-font = Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.
credits-licence-title = Licence
credits-licence = Free software, under the MIT licence or the Apache License 2.0, as you choose.

## Opponents

adaptive = Adaptive
adaptive-now = Now at { $strength } of 20
about-adaptive = Finds your strength in a few games, and then follows it.
about-friend = Take turns at this board.
strengths = A fixed strength, from 1 to 20
strength-down = Weaker
strength-up = Stronger
try-adaptive = Try the adaptive level
resign = Resign
draw = Draw
offer-draw = Offer draw
turn-board = Turn board
score = Score { $red } – { $black }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } drawn
    }
status-turn = { $side ->
        [red] Red
       *[black] Black
    }{ $name } to move.
status-turn-must-capture = { status-turn } A marked piece must capture.
confirm-adaptive = At the adaptive level that counts as a loss.
confirm-or-resign = If you resign, it stays in your history, and you can review it.
confirm-resign-title = Resign?
confirm-resign = { $side ->
        [red] Red gives up, and Black wins.
        [black] Black gives up, and Red wins.
       *[player] The game ends as a loss. It stays in your history, and you can review it.
    }
confirm-draw-title = Agree a draw?
confirm-draw = The game ends here, and neither side wins.
confirm-draw-yes = We agree
confirm-offer-draw-title = Offer a draw?
confirm-offer-draw = If the machine accepts, the game ends here, and neither side wins.
draw-considering = The machine is considering your offer…
draw-declined = The machine declines the draw: it still hopes to win.
resignation-offer = The machine offers to resign. Accept, or play on{ $capture ->
        [due] : you must capture
       *[free] {""}
    }.
accept-resignation = Accept the win
past-friends-red = Red { $yours }–{ $theirs }
past-friends-black = Black { $theirs }–{ $yours }
past-friends-draw = Draw { $yours }–{ $theirs }
totals-opponents = Other opponents and positions

## Studying a game

viewer-red-chances = Red’s chances: { $percent }%.
chart-red-chances = Advantage: Red above, Black below
study-learn = Learn from your mistakes
study-analyse = Analyse
study-title = Analysis board
study-undo = Take a move back
study-redo = Play the next move
study-waiting = Looking…
study-prompt = Move any piece. To make a branch, step back and try another way.
study-step = The line goes on with { $move }: step forward to see it.
tree-promote = Promote
tree-delete = Delete
tree-comment = Comment
tree-other-moves = Or:
tree-too-deep = Branches can be nested only 32 deep. Promote this one first.
tree-too-many-moves = The branches are full: they hold 10,000 moves. Delete one first.
tree-too-many-comments = This game has no room for more comments. Shorten another one first.
confirm-delete-title = Delete from here?
confirm-delete = { $moves ->
        [one] This move and its comment are deleted.
       *[other] This move and all that follows from it are deleted: { $moves } moves, with their comments.
    }
open-has-notes = This game has comments or variations. Analyse shows them.
quiz-show = Show me
quiz-next = Next mistake
quiz-done = Done

## Setting up a position, and sharing

own-position = Your own position
edit = Set up…
share = Share…
paste = Paste
editor-title = Set up a position
editor-start-hole = Starting hole
editor-peg = Pegs
editor-hole = Holes
editor-red-man = Red man
editor-red-king = Red king
editor-black-man = Black man
editor-black-king = Black king
editor-turn-red = Red moves
editor-turn-black = Black moves
editor-clear = Clear
editor-reset = Reset
editor-play = Play it
editor-about-start-hole = Choose the hole that starts empty.
editor-about-hole = Choose a cell to add a hole, or to remove one.
editor-about-piece = Choose a cell to put a piece on it, and again to take it off.
editor-impossible = Not possible: { $cause }
editor-over = Nothing is left to play here.
share-title = Share
copy-game = Copy the game
copy-position = Copy the position
copy-link = Copy a link
send-link = Send a link…
copy-result = Copy the result
copied = Copied.
no-clipboard = The clipboard cannot be used, or holds no text.
daily-result = { $product } · Daily puzzle, { $date } · { $outcome } · { best-peg }{ $help ->
        [yes] {" "}· with help
       *[no] {""}
    }
