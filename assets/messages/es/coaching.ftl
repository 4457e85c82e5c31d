### Lo que dice el entrenador, en la ventana y en la terminal.

coach-red = las rojas
coach-black = las negras
coach-pieces = { $count ->
        [1] una ficha
        [2] dos fichas
        [3] tres fichas
        [4] cuatro fichas
        [5] cinco fichas
       *[other] { $count } fichas
    }
coach-price = { $count ->
        [0] a cambio de nada
        [1] a cambio de una
        [2] a cambio de dos
        [3] a cambio de tres
        [4] a cambio de cuatro
       *[other] a cambio de { $count }
    }

# Sin «eso» o «así», se leerían como órdenes.
reason-loses-pieces = Eso permite que { $other } capturen { $pieces } { $price }{ $when ->
        [later] , unas jugadas después
       *[now] {""}
    }.
reason-loses-more = Así se pierde material: { $pieces } más que con la mejor defensa.
reason-misses-pieces = Así se pierde la ocasión de capturar { $pieces } { $price }.
reason-misses-more = Así se gana menos: { $pieces } menos que con la mejor jugada.
reason-allows-king = Eso permite que { $other } coronen el peón de { $cells }.
reason-misses-king = Así se pierde la ocasión de coronar el peón de { $cells }.
reason-throws-win = Así se echa a perder un final ganado.
reason-throws-draw = Así se pierde un final que era de tablas.
reason-opens-back-rank = Eso deja libre { $cells } en la primera fila, donde { $other } pueden llegar a coronar.
reason-runaway-man = Eso deja que el peón de { $cells } se escape hacia la coronación.
reason-unsupported-piece = Eso deja sin apoyo { $count ->
        [one] al peón
       *[other] a los peones
    } de { $cells }.
reason-endangers-piece = Eso pone en peligro la ficha de { $cells }.
reason-runs-out-of-moves = Así { $side } se van quedando sin jugadas seguras.
reason-bad-exchange = Eso lleva a un cambio de fichas que favorece a { $other }.
reason-misses-exchange = Así se deja pasar un buen cambio de fichas.
reason-moves-to-edge = Eso lleva una ficha al borde, donde tiene menos jugadas.
reason-unexplained = Eso favorece a { $other }, aunque no hay un motivo sencillo.

certain-red = Con juego perfecto, este final lo ganan las rojas.
certain-black = Con juego perfecto, este final lo ganan las negras.
certain-draw = Con juego perfecto, este final es de tablas.

verdict-peg-lost = La partida se perdió en el salto { $number }: con { $better } aún podía quedar una sola canica.
verdict-peg-worse = El salto { $number } fue un error: con { $better } podían quedar { $before } canicas en vez de { $after }.
verdict-peg-worse-unproved = El salto { $number } fue un error: con { $better } podían quedar { $before } canicas, y ahora quedarán más.
verdict-peg-span = La posibilidad de dejar { $pegs ->
        [one] una sola canica
       *[other] { $pegs } canicas
    } se perdió entre los saltos { $first } y { $last }. No se ha podido demostrar en cuál.
verdict-fault = { $mark ->
        [blunder] un error grave
        [mistake] un error
       *[inaccuracy] una imprecisión
    }
verdict-your-move = Tu jugada { $move } fue { verdict-fault }.{ $why } Era mejor { $better }.
verdict-machines-move = La jugada { $move } de la máquina fue { verdict-fault }.{ $why } Era mejor { $better }.
verdict-red-move = La jugada { $move } de las rojas fue { verdict-fault }.{ $why } Era mejor { $better }.
verdict-black-move = La jugada { $move } de las negras fue { verdict-fault }.{ $why } Era mejor { $better }.
turning-point = Un momento decisivo.
turning-points = Se decidió en { $count ->
        [one] la jugada
       *[other] las jugadas
    } { $moves }.

tally = Has cometido { $faults }.
tally-blunder = { $count ->
        [one] 1 error grave
       *[other] { $count } errores graves
    }
tally-mistake = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
tally-inaccuracy = { $count ->
        [one] 1 imprecisión
       *[other] { $count } imprecisiones
    }
tally-peg-clean = Ningún salto empeoró el resultado.
tally-peg-unproved = No se ha encontrado ningún error, aunque algunas posiciones no se han podido resolver.
tally-checkers-clean = El análisis no encuentra errores en tus jugadas.
tally-friends = Entre los dos bandos han cometido { $faults }.

study-better = Mejor jugada
study-punishment = Castigo
study-depth = Las mejores jugadas, a profundidad { $depth }. La ventaja de las rojas se mide en peones.
study-jumps = Cuántas canicas puedes dejar tras cada salto.
study-pegs = { $pegs ->
        [one] 1 canica
       *[other] { $pegs } canicas
    }{ $exact ->
        [no] {" "}o menos
       *[yes] {""}
    }
study-red = Ganan rojas
study-black = Ganan negras
study-draw = Tablas

quiz-count = Error { $number } de { $total }
quiz-prompt = Aquí se jugó { $move }. Busca una jugada mejor.
checking-move = Comprobando la jugada…
quiz-wrong = { $move } no es mejor.
quiz-partly = { $move } mejora lo que se jugó, pero hay algo aún mejor.
quiz-right = Sí: { $move } es mejor.
quiz-as-good = Sí: { $move } vale tanto como { $better }.
quiz-shown = Era mejor { $move }.
