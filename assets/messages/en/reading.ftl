### Why a file gives no game.

open-at-line = on line { $line }, { $cause }
open-refused = move { $number } ({ $move }) is illegal. { $reason }
open-invalid = { $code ->
        [damaged] the file is damaged.
        [newer-version] it comes from a newer version of the game.
        [too-large] it is past a limit on size.
        [inconsistent] it states a result that its moves do not give.
        [bad-position] its starting position is impossible.
       *[syntax] the text does not read as a game of peg solitaire or of 7 × 7 checkers.
    }
