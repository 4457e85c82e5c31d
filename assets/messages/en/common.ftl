### What the window and the terminal both say.

game-peg = Peg solitaire
game-checkers = Checkers

level-classic = Classic
level-cross = Cross
level-plus = Plus
level-fireplace = Fireplace
level-pyramid = Pyramid
level-arrow = Arrow
level-diamond = Diamond
level-custom = Custom
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master

## Statistics

stat-player = Player
stat-level = Level
stat-moves = Moves
stat-pieces = Pieces left
stat-pieces-value = { $left } of { $total }
stat-your-captures = Your captures
stat-machine-captures = Machine’s captures
stat-started = Started
stat-ended = Ended
stat-duration = Duration
standing-ranked = Ranked
standing-unranked = Not ranked
standing-practice = Practice
thousands-separator = ,
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }

## Refusals

refusal-game-over = The game is over.
refusal-off-board = That is off the board.
refusal-no-piece = { $game ->
        [peg] There is no peg in that hole.
       *[checkers] There is no piece on that cell.
    }
refusal-not-yours = That piece belongs to the other side.
refusal-occupied = { $game ->
        [peg] A peg can only land in an empty hole.
       *[checkers] A piece can only land on an empty cell.
    }
refusal-backward = A man cannot go backwards: only a king can.
refusal-bad-path = { $game ->
        [peg] A peg jumps over one neighbour: left, right, up or down.
       *[checkers] A man steps one cell diagonally forward, a king one cell in any direction. Captures jump the same ways.
    }
refusal-nothing-to-jump = { $game ->
        [peg] There is no peg in between to jump over.
       *[checkers] There is no piece in between to capture.
    }
refusal-own-piece = A piece cannot jump over one of its own side.
refusal-must-capture = Capturing is compulsory: play a piece that can capture.
refusal-must-continue = That piece can jump again, so it must.
refusal-too-many-jumps = { $game ->
        [peg] Each jump is a move of its own.
       *[checkers] A piece stops after its second jump: there are no triples.
    }
refusal-ambiguous = More than one double jump ends there ({ $moves }). Choose the first landing.

undo-no-move = There is no move to undo.
undo-game-over = An ended game cannot be undone.
undo-already-undone = Only the last move can be undone, and you have already taken it back.
undo-practice-only = That is allowed only in practice.
undo-nothing-to-redo = There is no move to redo.

## The end

outcome-perfect = Perfect!
outcome-solved = Solved!
outcome-blocked = Blocked
outcome-red = You win!
outcome-black = The machine wins
outcome-draw = A draw
reason-perfect = One peg is left, right in the centre.
reason-solved = One peg is left. In the centre, it would be perfect.
reason-blocked = { $pegs } pegs are left, and none can jump.
reason-red-has-none = You have no pieces left.
reason-black-has-none = The machine has no pieces left.
reason-red-blocked = You have no move left, so the captures decide.
reason-black-blocked = The machine has no move left, so the captures decide.
reason-repetition = The same position occurred three times, so the captures decide.
reason-no-progress = Forty king steps went by without a capture, so the captures decide.
record-place = Number { $place } in the records

## Files

notice-damaged = { $file } was damaged, and has been kept as { $kept }.
notice-damaged-in-place = { $file } is damaged, and has been left as it is.
notice-remedy = { $holds ->
        [records] The records have been rebuilt from your ended games.
        [settings] The settings now in use take its place.
       *[game] You can play on: the game that is open now takes its place.
    }
notice-newer = { $file } comes from a newer version of the game, and is left untouched.
notice-unreadable = { $file } cannot be read: { $cause }.
notice-displaced = Another window or program had moved in this game too. Its game has been kept as { $kept }.
notice-adopted = This game went on in another window or program. This is how it stands now.
cannot-save = The game cannot be saved: { $cause }. You can play on; it will be saved as soon as that is possible.
saving-again = The game is being saved again.
cause-full = the disk is full
cause-denied = permission is denied
cause-read-only = the disk is read-only
cause-missing = the file or its folder does not exist
cause-not-a-folder = a file stands where its folder should be
cause-is-a-folder = a folder stands where the file should be
cause-locked = another program keeps the folder locked
cause-newer-version = the file comes from a newer version of the game
cause-damaged = the file is damaged
cause-other = the system reports “{ $detail }”
