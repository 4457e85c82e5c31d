### Por qué un archivo no da una partida, y qué se omitió de la que sí da.

open-at-line = en la línea { $line }, { $cause }
open-refused = la jugada { $number } ({ $move }) no es válida. { $reason }
open-assumed = { $game ->
        [peg] No se indica la posición inicial, así que se usa la del nivel clásico. Indica otra antes de las jugadas: una etiqueta como [Level "cross"], o el propio tablero.
       *[checkers] No se indica la posición inicial, así que se usa la habitual de las damas de 7 × 7. Indica otra antes de las jugadas: una etiqueta como [FEN "W:Wc3:Bg7"].
    }
open-invalid = { $code ->
        [newer-version] es de una versión más reciente del juego.
        [too-large] es más grande que cualquier archivo que escribe el juego.
        [inconsistent] la partida guardada se contradice.
        [ambiguous] el texto puede leerse de varias maneras.
        [io] no se ha podido leer el archivo hasta el final.
       *[damaged] el archivo está dañado.
    }
open-too-large = { $limit ->
        [text] el archivo ocupa más de 64 MiB.
        [moves] la partida tiene más de 10 000 jugadas.
        [variations] hay más de 32 niveles de variantes anidadas.
        [words] la partida tiene más de 100 000 palabras que no son jugadas.
       *[value] un nombre o un valor tiene más de 1000 caracteres.
    }
open-inconsistent = se indica «{ $text }» como { $what ->
        [level] nivel
        [puzzle] reto
        [goal] meta
        [strength] fuerza
        [capture-rule] regla de captura
        [end-time] hora de fin
        [final-position] posición final
        [turn] turno
        [number-of-pegs] número de canicas
        [count-of-captures] número de capturas
        [list-of-moves-to-redo] lista de jugadas por rehacer
       *[result] resultado
    }, y eso no concuerda con esta partida.
open-unclosed = { $what ->
        [comment] hay un comentario sin cerrar.
        [variation] hay una variante sin cerrar.
        [list] hay una lista sin cerrar.
       *[tag] hay una etiqueta sin cerrar.
    }
open-syntax = { $fault ->
        [stray] «{ $text }» no es una jugada. Los comentarios van entre llaves.
        [mixed] «{ $text }» no está en la notación de la primera jugada.
        [numbering] «{ $text }» no es un salto válido en ninguna numeración de los huecos. Sin una etiqueta como [Level "triangle"], se parte del nivel clásico.
        [bad-value] «{ $text }» no es un valor válido para { $field }.
        [repeated] la etiqueta { $field } aparece dos veces.
        [draughts] la partida es de damas de 8 × 8 o de 10 × 10, no de 7 × 7.
        [chess] la partida es de ajedrez, no de damas ni de solitario.
        [json] el JSON está mal formado, no es una partida o no está al principio del archivo.
        [drawing] el tablero dibujado no se entiende. Dibuja cada canica como «o» y cada hueco vacío como «.».
        [second-setup] hay una posición a la que la partida no ha llegado. Una partida tiene una sola posición inicial, antes de sus jugadas.
        [several-games] hay varias partidas, y se esperaba una.
        [not-text] el archivo no es texto, o es UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8.
       *[no-moves] no se ha encontrado ninguna jugada. Se escriben así: d2-d4.
    }
open-position = { $fault ->
        [not-fen] la posición no indica el turno y las fichas de cada bando, como en W:Wa1,Kb2:Bg7.
        [off-board] «{ $text }» no es una casilla del tablero.
        [twice] { $text } aparece dos veces en la posición.
        [uncrowned] el peón de { $text } está en su fila de coronación.
        [too-many] un bando tiene más de 14 fichas.
        [empty] el tablero está vacío.
        [row-count] un tablero de solitario tiene siete filas, o cinco si es el triángulo, y este tiene { $found }.
        [row-length] la fila { $row } desde arriba debe tener { $expected } casillas, y tiene { $found }.
        [row-mark] la fila { $row } desde arriba tiene «{ $text }». Escribe «o» para una canica y «.» para un hueco vacío.
       *[not-rows] la posición no está escrita en filas de «o» y «.».
    }

open-passed-over = { $count ->
        [1] Se ha omitido parte de la línea { $lines }.
       *[other] Se ha omitido parte de las líneas { $lines }.
    }
open-shortened = Se ha acortado un nombre a 40 caracteres.

open-ambiguous-jump = Los huecos pueden numerarse de varias maneras, que dan { $moves }.
open-was-assumed = Se ha supuesto que { $clause }.
open-alternative = Si { $clause }, pon { $tags } al principio.

# Oraciones para los dos mensajes anteriores.
assumed-peg-sign = «{ $sign }» es una canica
assumed-red-sign = la partida es de damas y «{ $sign }» es una ficha roja
assumed-blank-hole = un espacio en blanco es un hueco vacío
assumed-red-to-move = juegan las rojas
assumed-board = el dibujo representa { $board }
assumed-level = la partida empieza en { $board }, como el nivel { $level }
assumed-hole = la partida empieza en { $board }, como el nivel { $level } pero con el hueco vacío en { $hole }
assumed-board-name = { $name ->
        [english] el tablero inglés
        [european] el tablero europeo
        [triangle] el triángulo
       *[other] un tablero de solitario de { $holes } huecos
    }
assumed-numbering = { $name ->
        [holes-from-0] los huecos se numeran en orden de lectura desde 0
        [holes-from-1] los huecos se numeran en orden de lectura desde 1
        [rows-from-0] las filas y las columnas se cuentan desde 0
        [rows-from-1] las filas y las columnas se cuentan desde 1
        [digit-pairs] cada número es una columna y una fila
        [letters] los huecos se nombran con letras
        [ranks-from-top] las filas se cuentan desde arriba
       *[cells] las filas se cuentan desde abajo
    }
