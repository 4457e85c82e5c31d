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
reason-loses-pieces = Eso permite que { $other } capturen { $pieces } { $price }.
reason-misses-pieces = Así se pierde la ocasión de capturar { $pieces } { $price }.
reason-allows-king = Eso permite que { $other } coronen.
reason-misses-king = Así se pierde la ocasión de coronar.
reason-throws-win = Así se echa a perder un final ganado.
reason-throws-draw = Así se pierde un final que era de tablas.
reason-weakens = Eso favorece a { $other }, aunque el daño se verá más adelante.

certain-red = Con juego perfecto, este final lo ganan las rojas.
certain-black = Con juego perfecto, este final lo ganan las negras.
certain-draw = Con juego perfecto, este final es de tablas.

verdict-peg-lost = La partida se perdió en el salto { $number }: con { $better } aún podía quedar una sola canica.
verdict-peg-worse = El salto { $number } fue un error: con { $better } podían quedar { $before } canicas en vez de { $after }.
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
quiz-wrong = { $move } no es mejor. Prueba otra vez.
quiz-right = Sí: { $move } es mejor.
quiz-shown = Era mejor { $move }.
