### What is shown without the game’s program. Each message is one line of plain text.

## The web page

launch-description = Peg solitaire and checkers on a 7 × 7 grid.
launch-loading = Loading the game…
launch-no-download = The game could not be downloaded. Check your connection.
launch-try-again = Try again
launch-too-old = This browser cannot run the game. It needs a version from 2024 or later, with WebAssembly.
launch-crashed = The game has stopped because of a fault. What was saved is safe.
launch-start-again = Start it again
launch-no-script = This game needs JavaScript.
launch-copy-this = Copy this text:
launch-close = Close

## A Linux desktop’s menu

launch-generic-name = Peg solitaire and checkers
launch-comment = Clear the board of marbles, or beat the machine at checkers
launch-keywords = peg;solitaire;checkers;draughts;marbles;puzzle;
