### Why a file gives no game, and what was left out of one that it gives.

open-at-line = on line { $line }, { $cause }
open-refused = move { $number } ({ $move }) is illegal. { $reason }
open-assumed = { $game ->
        [peg] No start is named, so the classic level was assumed. Name another above the moves: a tag such as [Level "cross"], or the board itself.
       *[checkers] No start is named, so the standard start of 7 × 7 checkers was assumed. Name another above the moves: a tag such as [FEN "W:Wc3:Bg7"].
    }
open-invalid = { $code ->
        [newer-version] it comes from a newer version of the game.
        [too-large] it is larger than any file that the game writes.
        [inconsistent] the save contradicts itself.
        [ambiguous] the text can be read in several ways.
        [io] the file could not be read to its end.
       *[damaged] the file is damaged.
    }
open-too-large = { $limit ->
        [text] the file is larger than 64 MiB.
        [moves] the game has more than 10,000 moves.
        [variations] variations are nested more than 32 deep.
        [words] the game has more than 100,000 words that are not moves.
       *[value] a name or a value has more than 1,000 characters.
    }
open-inconsistent = { $what ->
        [level] the level
        [puzzle] the puzzle
        [goal] the goal
        [strength] the strength
        [capture-rule] the capture rule
        [end-time] the end time
        [final-position] the final position
        [turn] the turn
        [number-of-pegs] the number of pegs
        [count-of-captures] the count of captures
        [list-of-moves-to-redo] the list of moves to redo
       *[result] the result
    } is given as “{ $text }”, which does not fit this game.
open-unclosed = { $what ->
        [comment] a comment is never closed.
        [variation] a variation is never closed.
        [list] a list is never closed.
       *[tag] a tag is never closed.
    }
open-syntax = { $fault ->
        [stray] “{ $text }” is not a move. A remark goes in braces.
        [mixed] “{ $text }” is not in the notation of the first move.
        [numbering] “{ $text }” is no legal jump in any numbering of the holes. Without a tag such as [Level "triangle"], the start is the classic level.
        [bad-value] “{ $text }” is not a value that { $field } can have.
        [repeated] the tag { $field } is given twice.
        [draughts] the game is 8 × 8 or 10 × 10 draughts, not checkers on 7 × 7 cells.
        [chess] the game is chess, not checkers or peg solitaire.
        [json] the JSON is malformed, is not a game, or does not begin the file.
        [drawing] the drawn board is not understood. Draw a peg as “o” and an empty hole as “.”.
        [second-setup] a position stands that the game has not reached. A game has one start, above its moves.
        [several-games] there are several games, where one was expected.
        [not-text] the file is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.
       *[no-moves] no move was found. Moves are written as in d2-d4.
    }
open-position = { $fault ->
        [not-fen] the position does not give the side to move and each side’s pieces, as W:Wa1,Kb2:Bg7 does.
        [off-board] “{ $text }” is not a cell of the board.
        [twice] the position lists { $text } twice.
        [uncrowned] the man on { $text } stands on its crowning rank.
        [too-many] a side has more than 14 pieces.
        [empty] the board is empty.
        [row-count] a peg board has seven rows, or five if it is the triangle, and this has { $found }.
        [row-length] row { $row } from the top should have { $expected } cells, and has { $found }.
        [row-mark] row { $row } from the top has “{ $text }”. Write “o” for a peg and “.” for an empty hole.
       *[not-rows] the position is not rows of “o” and “.”.
    }

open-passed-over = { $count ->
        [1] Something on line { $lines } was passed over.
       *[other] Something on each of lines { $lines } was passed over.
    }
open-shortened = A name was shortened to 40 characters.

open-ambiguous-jump = The holes can be numbered in several ways, which give { $moves }.
open-was-assumed = It was assumed that { $clause }.
open-alternative = If { $clause }, put { $tags } at the top.

# Clauses for the two messages above.
assumed-peg-sign = “{ $sign }” is a peg
assumed-red-sign = the game is checkers and “{ $sign }” is red
assumed-blank-hole = a blank is an empty hole
assumed-red-to-move = red is to move
assumed-board = the drawing is of { $board }
assumed-level = the game starts on { $board }, as the level { $level } does
assumed-hole = the game starts on { $board }, as the level { $level } does but with { $hole } as the empty hole
assumed-board-name = { $name ->
        [english] the English board
        [european] the European board
        [triangle] the triangle
       *[other] a peg board of { $holes } holes
    }
assumed-numbering = { $name ->
        [holes-from-0] the holes are numbered in reading order from 0
        [holes-from-1] the holes are numbered in reading order from 1
        [rows-from-0] rows and columns are counted from 0
        [rows-from-1] rows and columns are counted from 1
        [digit-pairs] each number is a file and a rank
        [letters] the holes are lettered
        [ranks-from-top] the ranks are counted from the top
       *[cells] the ranks are counted from the bottom
    }
