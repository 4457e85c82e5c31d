### What the coach says, in the window and in the terminal.

coach-red = Red
coach-black = Black
coach-pieces = { $count ->
        [1] a piece
        [2] two pieces
        [3] three pieces
        [4] four pieces
        [5] five pieces
       *[other] { $count } pieces
    }
coach-price = { $count ->
        [0] for nothing
        [1] for one
        [2] for two
        [3] for three
        [4] for four
       *[other] for { $count }
    }

reason-loses-pieces = It lets { $other } take { $pieces } { $price }{ $when ->
        [later] , a few moves later
       *[now] {""}
    }.
reason-loses-more = It loses { $pieces } more than the best defence does.
reason-misses-pieces = It misses the chance to take { $pieces } { $price }.
reason-misses-more = It wins { $pieces } fewer than the best move does.
reason-allows-king = It lets { $other } crown the man on { $cells }.
reason-misses-king = It misses the chance to crown the man on { $cells }.
reason-throws-win = It throws away a won ending.
reason-throws-draw = It loses an ending that was drawn.
reason-opens-back-rank = It opens { $cells } on the back rank, where { $other } can hope to crown.
reason-runaway-man = It lets the man on { $cells } break through towards the crown.
reason-unsupported-piece = It leaves the { $count ->
        [one] man
       *[other] men
    } on { $cells } without support.
reason-endangers-piece = It puts the piece on { $cells } in danger.
reason-runs-out-of-moves = It leaves { $side } short of safe moves.
reason-bad-exchange = It leads to an exchange that suits { $other }.
reason-misses-exchange = It misses a good exchange.
reason-moves-to-edge = It puts a piece on the edge, where it has fewer moves.
reason-unexplained = It improves { $other }’s prospects, though in no way that is simple to name.

certain-red = With best play this ending is won for Red.
certain-black = With best play this ending is won for Black.
certain-draw = With best play this ending is drawn.

verdict-peg-lost = Jump { $number } lost it: { $better } would still have left one peg.
verdict-peg-worse = Jump { $number } was a mistake: { $better } would have left { $before } pegs, not { $after }.
verdict-peg-worse-unproved = Jump { $number } was a mistake: { $better } would have left { $before } pegs, and now more must stay.
verdict-peg-span = The chance to leave { $pegs ->
        [one] one peg
       *[other] { $pegs } pegs
    } was lost at one of the jumps { $first } to { $last }. Which one is too hard to prove.
verdict-fault = { $mark ->
        [blunder] a blunder
        [mistake] a mistake
       *[inaccuracy] an inaccuracy
    }
verdict-your-move = Your { $move } was { verdict-fault }.{ $why } { $better } was better.
verdict-machines-move = The machine’s { $move } was { verdict-fault }.{ $why } { $better } was better.
verdict-red-move = Red’s { $move } was { verdict-fault }.{ $why } { $better } was better.
verdict-black-move = Black’s { $move } was { verdict-fault }.{ $why } { $better } was better.
turning-point = A turning point.
turning-points = It turned at { $count ->
        [one] move
       *[other] moves
    } { $moves }.

tally = You made { $faults }.
tally-blunder = { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
tally-mistake = { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
tally-inaccuracy = { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
tally-peg-clean = Every jump kept the best finish.
tally-peg-unproved = No jump is proved to be a fault, but not every position could be settled.
tally-checkers-clean = The review finds no fault with your moves.
tally-friends = Between them, the two sides made { $faults }.

study-better = Better line
study-punishment = Punishment
study-depth = The best moves, { $depth } ahead. Scores are in men, for Red.
study-jumps = The best finish after each jump.
study-pegs = { $pegs ->
        [one] 1 peg
       *[other] { $pegs } pegs
    }{ $exact ->
        [no] {" "}or fewer
       *[yes] {""}
    }
study-red = Red wins
study-black = Black wins
study-draw = Drawn

quiz-count = Mistake { $number } of { $total }
quiz-prompt = Here { $move } was played. Find a better move.
checking-move = Checking that move…
quiz-wrong = { $move } is no better.
quiz-partly = { $move } is better than the game, but there is more.
quiz-right = Yes: { $move } is better.
quiz-as-good = Yes: { $move } is as good as { $better }.
quiz-shown = { $move } was better.
