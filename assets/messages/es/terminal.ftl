### Lo que solo dice la terminal.

terminal-puzzle = Reto { $seed }
terminal-optional-capture = Captura opcional
terminal-turn = { $turn ->
        [red] Juegan las rojas: { $moves }
        [black] Juegan las negras: { $moves }
       *[peg] Saltos posibles: { $moves }
    }
terminal-nearest = Jugadas válidas más parecidas: { $moves }

## Lo que se puede escribir: palabras sueltas, entre comas

command-undo = deshacer, atrás, atras
command-redo = rehacer, siguiente
command-hint = pista
command-solution = solución, solucion
command-resign = abandonar
command-draw = tablas
command-accept = aceptar
command-review = analizar, revisar
command-learn = aprender
command-analyze = explorar
command-promote = ascender
command-delete = borrar
command-comment = comentar, comentario
command-tree = árbol, arbol
command-problem = problema
command-goal-material = material
command-goal-crown = coronar
command-goal-block = bloquear
command-goal-hold = tablas
command-goal-any = todos
command-done = volver
command-new = nueva, nuevo
command-help = ayuda
command-quit = salir
command-yes = s, si, sí

## La partida

terminal-welcome = { $game ->
        [peg] Escribe un salto, como d2-d4, o bien: deshacer, pista, nueva, ayuda, salir.
        [friend] Por turnos, cada cual escribe una jugada, como b2-c3, o: deshacer, abandonar, tablas, nueva, ayuda, salir.
       *[checkers] Juegas con las rojas (r). Escribe una jugada, como b2-c3, o bien: pista, abandonar, tablas, nueva, ayuda, salir.
    }
terminal-help =
    { $game ->
        [peg]
            Una canica (o) salta sobre su vecina y cae en el hueco vacío (.) que hay detrás, en horizontal o en vertical.
            La canica saltada se retira. Deja una sola y, si puedes, en el centro.
       *[checkers]
            Un peón (r, b) avanza o salta en diagonal. En la última fila se corona dama (R, B), que se mueve
            en las ocho direcciones. Capturar es obligatorio, y el segundo salto también; no hay un tercero.
            Al final, gana quien más haya capturado.
    }

    { $game ->
        [peg] d2-d4      mueve de d2 a d4
       *[checkers] b2-c3      mueve de b2 a c3; un salto doble es c1xa3xc5
    }
    deshacer   anula la última jugada (contra la máquina, solo en práctica)
    rehacer    vuelve a hacer la jugada (solo en práctica)
    pista      muestra una buena jugada; la partida pasa a ser de práctica
    abandonar  da por perdida una partida de damas
    tablas     ofrece tablas a la máquina, o las acuerda entre dos personas
    aceptar    gana la partida cuando la máquina ofrece abandonar
    analizar   evalúa cada jugada, tras la partida o en práctica
    aprender   busca una jugada mejor para cada uno de tus errores
    explorar   prueba jugadas en un tablero que muestra las mejores; explorar 12 empieza tras la jugada 12
    problema   resuelve un problema de damas; problema 7 es el número 7, y problema coronar uno con ese objetivo
    nueva      descarta esta partida y empieza otra
    salir      guarda y sale
terminal-machine-plays = La máquina juega { $move }.
terminal-resignation-offer = La máquina ofrece abandonar. Escribe aceptar para ganar ya, o sigue jugando.
terminal-not-understood = «{ $line }» no es una jugada ni un comando. Escribe ayuda para ver las opciones.
terminal-drop-game = Hay una partida en curso ({ $old }). ¿Descartarla y empezar otra ({ $new })? [s/N]
terminal-leave = ¿Salir de todos modos? [s/N]
terminal-again = Escribe nueva para jugar otra vez, o salir.
terminal-ended = Escribe analizar para ver cómo fue, nueva para jugar otra vez, o salir.
terminal-yes-no = [s/N]
terminal-try-adaptive = Para una partida igualada, prueba: solitaire play checkers --level adaptive

## El estudio

terminal-still-ranked = Esta partida es puntuable y sigue en curso. Termínala antes o escribe pista para pasarla a práctica.
terminal-still-counts = Esta partida sigue en curso y todavía cuenta. Termínala antes o escribe pista para pasarla a práctica.
terminal-reviewed = { $faults ->
        [0] Escribe explorar para probar otras jugadas.
       *[other] Escribe aprender para repasar tus errores, o explorar para probar otras jugadas.
    }
terminal-quiz-help = Escribe una jugada, pista para ver la respuesta, o volver para regresar a la partida.
terminal-learnt = Ese era el último error. Estás de nuevo en la partida.
terminal-no-problem = Los problemas van del 1 al { $count }.
terminal-problem-help = Escribe una jugada, pista, siguiente para otro problema, o volver para regresar a la partida.
    Para elegir el objetivo, escribe problema y luego: material, coronar, bloquear, tablas o todos.
terminal-analysis = Tablero de análisis · { $moves ->
        [0] al principio
       *[other] tras la jugada { $moves }
    }
terminal-in-branch = Esto es una variante.
terminal-continuations = Ya probado aquí: { $moves }
terminal-analysis-help =
    Escribe cualquier jugada: si es nueva, abre una variante. O escribe atrás o siguiente para recorrerlas, ascender o
    borrar para la última, comentar y un texto, árbol para verlas todas, o volver para regresar a la partida.
