### Lo que dicen tanto la ventana como la terminal.

game-peg = Solitario
game-checkers = Damas

level-classic = Clásico
level-cross = Cruz
level-plus = Signo más
level-fireplace = Chimenea
level-pyramid = Pirámide
level-arrow = Flecha
level-diamond = Diamante
level-european = Europeo
level-triangle = Triángulo
level-custom = Personalizado
level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-master = Maestro
level-strength = Fuerza { $strength }
level-adaptive = Adaptable ({ $strength })
level-friend = Dos personas

## Estadísticas

stat-player = Jugador
stat-red = Rojas
stat-black = Negras
stat-level = Nivel
stat-moves = Jugadas
stat-pieces = Canicas restantes
stat-pieces-value = { $left } de { $total }
stat-your-captures = Tus capturas
stat-machine-captures = Capturas de la máquina
stat-red-captures = Capturas de las rojas
stat-black-captures = Capturas de las negras
stat-your-pieces = Tus fichas
stat-machine-pieces = Fichas de la máquina
stat-red-pieces = Fichas rojas
stat-black-pieces = Fichas negras
stat-started = Inicio
stat-ended = Fin
stat-duration = Duración
standing-ranked = Puntuable
standing-unranked = No puntuable
standing-practice = Práctica
thousands-separator = { "\u00A0" }
day = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date = { day }, { $time }

## Jugadas rechazadas

refusal-game-over = La partida ha terminado.
refusal-off-board = Eso queda fuera del tablero.
refusal-no-piece = { $game ->
        [peg] En ese hueco no hay ninguna canica.
       *[checkers] En esa casilla no hay ninguna ficha.
    }
refusal-not-yours = Esa ficha es del otro bando.
refusal-occupied = { $game ->
        [peg] Una canica solo puede caer en un hueco vacío.
       *[checkers] Una ficha solo puede caer en una casilla vacía.
    }
refusal-backward = Un peón no puede retroceder: solo la dama lo hace.
refusal-bad-path = { $game ->
        [peg] Una canica salta sobre una sola vecina, en horizontal o en vertical.
       *[checkers] El peón avanza una casilla en diagonal; la dama, una en cualquier dirección. Capturan en esas mismas direcciones.
    }
refusal-bad-triangle-path = Una canica salta sobre una sola vecina, en paralelo a un lado del triángulo.
refusal-nothing-to-jump = { $game ->
        [peg] En medio no hay ninguna canica que saltar.
       *[checkers] En medio no hay ninguna ficha que capturar.
    }
refusal-own-piece = Una ficha no puede saltar sobre otra de su bando.
refusal-must-capture = Capturar es obligatorio: elige una ficha que pueda hacerlo.
refusal-must-continue = Esa ficha puede volver a saltar, y está obligada a hacerlo.
refusal-too-many-jumps = { $game ->
        [peg] Cada salto es una jugada aparte.
       *[checkers] La ficha se detiene tras el segundo salto: no hay triples.
    }
refusal-ambiguous = Ahí termina más de un salto doble ({ $moves }). Elige dónde cae el primer salto.

undo-no-move = No hay ninguna jugada que deshacer.
undo-game-over = Una partida terminada no se puede deshacer.
undo-already-undone = Solo se puede deshacer la última jugada, y ya la has deshecho.
undo-practice-only = Solo se permite en partidas de práctica.
undo-nothing-to-redo = No hay ninguna jugada que rehacer.

## El final

outcome-perfect = ¡Perfecto!
outcome-solved = ¡Resuelto!
outcome-blocked = Sin más saltos
outcome-red = { $against ->
        [friend] ¡Ganan las rojas!
       *[machine] ¡Has ganado!
    }
outcome-black = { $against ->
        [friend] ¡Ganan las negras!
       *[machine] Gana la máquina
    }
outcome-draw = Tablas
reason-perfect = Queda una sola canica, justo en el centro.
reason-solved = Queda una sola canica. En el centro sería perfecto.
reason-one-peg = Queda una sola canica.
reason-blocked = Quedan { $pegs } canicas y ninguna puede saltar.
reason-red-has-none = { $against ->
        [friend] Las rojas se han quedado sin fichas.
       *[machine] Te has quedado sin fichas.
    }
reason-black-has-none = { $against ->
        [friend] Las negras se han quedado sin fichas.
       *[machine] La máquina se ha quedado sin fichas.
    }
reason-red-blocked = { $against ->
        [friend] Las rojas no pueden mover: gana quien { decider }.
       *[machine] No puedes mover: gana quien { decider }.
    }
reason-black-blocked = { $against ->
        [friend] Las negras no pueden mover: gana quien { decider }.
       *[machine] La máquina no puede mover: gana quien { decider }.
    }
reason-repetition = La misma posición se ha dado tres veces: gana quien { decider }.
reason-no-progress = Se han hecho 40 jugadas de dama sin capturar: gana quien { decider }.
reason-red-resigned = { $against ->
        [friend] Las rojas han abandonado.
       *[machine] Has abandonado.
    }
reason-black-resigned = { $against ->
        [friend] Las negras han abandonado.
       *[machine] La máquina ha abandonado.
    }
reason-agreed = Los dos bandos han acordado tablas.
record-place = Puesto { $place } en los récords
decider = { $by ->
        [pieces] tenga más fichas
       *[captures] más haya capturado
    }
