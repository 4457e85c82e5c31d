# What the checkers coach says.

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

reason-loses-pieces = It lets { $other } take { $pieces } { $price }.
reason-misses-pieces = It misses the chance to take { $pieces } { $price }.
reason-allows-king = It lets { $other } crown a king.
reason-misses-king = It misses the chance to crown a king.
reason-throws-win = It throws away a won ending.
reason-throws-draw = It loses an ending that was drawn.
reason-weakens = It improves { $other }’s prospects, though the harm comes later.

certain-red = With best play this ending is won for Red.
certain-black = With best play this ending is won for Black.
certain-draw = With best play this ending is drawn.
