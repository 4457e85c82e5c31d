### Lo que dicen tanto la ventana como la terminal.

game-peg = Solitario
game-checkers = Damas

level-classic = Clásico
level-cross = Cruz
level-plus = Más
level-fireplace = Chimenea
level-pyramid = Pirámide
level-arrow = Flecha
level-diamond = Diamante
level-custom = Personalizado
level-beginner = Principiante
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-master = Maestro

## Estadísticas

stat-player = Jugador
stat-level = Nivel
stat-moves = Movimientos
stat-pieces = Piezas restantes
stat-pieces-value = { $left } de { $total }
stat-your-captures = Tus capturas
stat-machine-captures = Capturas de la máquina
stat-started = Inicio
stat-ended = Fin
stat-duration = Duración
standing-ranked = Puntuable
standing-unranked = No puntuable
standing-practice = Práctica
thousands-separator = { "\u00A0" }
date = { $day } { $month ->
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
    } { $year }, { $time }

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
refusal-backward = Un peón no puede retroceder: solo las damas pueden.
refusal-bad-path = { $game ->
        [peg] Una canica salta sobre una sola vecina, en horizontal o en vertical.
       *[checkers] El peón avanza una casilla en diagonal; la dama, una en cualquier dirección. Capturan en esas mismas direcciones.
    }
refusal-nothing-to-jump = { $game ->
        [peg] No hay ninguna canica en medio que saltar.
       *[checkers] No hay ninguna ficha en medio que capturar.
    }
refusal-own-piece = Una ficha no puede saltar sobre otra de su bando.
refusal-must-capture = Capturar es obligatorio: juega una ficha que pueda capturar.
refusal-must-continue = Esa ficha puede volver a saltar, así que debe hacerlo.
refusal-too-many-jumps = { $game ->
        [peg] Cada salto es un movimiento aparte.
       *[checkers] La ficha se detiene tras el segundo salto: no hay triples.
    }
refusal-ambiguous = Ahí termina más de un salto doble ({ $moves }). Elige la primera casilla de caída.

undo-no-move = No hay ningún movimiento que deshacer.
undo-game-over = Una partida terminada no se puede deshacer.
undo-already-undone = Solo se puede deshacer el último movimiento, y ya lo has hecho.
undo-practice-only = Eso solo se permite en modo práctica.
undo-nothing-to-redo = No hay ningún movimiento que rehacer.

## El final

outcome-perfect = ¡Perfecto!
outcome-solved = ¡Resuelto!
outcome-blocked = Sin salida
outcome-red = ¡Has ganado!
outcome-black = Gana la máquina
outcome-draw = Empate
reason-perfect = Queda una sola canica, justo en el centro.
reason-solved = Queda una sola canica. En el centro sería perfecto.
reason-blocked = Quedan { $pegs } canicas y ninguna puede saltar.
reason-red-has-none = Te has quedado sin fichas.
reason-black-has-none = La máquina se ha quedado sin fichas.
reason-red-blocked = No te queda ningún movimiento, así que deciden las capturas.
reason-black-blocked = La máquina no puede mover, así que deciden las capturas.
reason-repetition = La misma posición se ha dado tres veces, así que deciden las capturas.
reason-no-progress = Van cuarenta pasos de dama sin capturar, así que deciden las capturas.
record-place = Puesto { $place } en los récords

## Archivos

notice-damaged = { $file } estaba dañado y se ha guardado como { $kept }.
notice-damaged-in-place = { $file } está dañado y se ha dejado como está.
notice-remedy = { $holds ->
        [records] Los récords se han reconstruido a partir de tus partidas terminadas.
        [settings] Lo sustituyen los ajustes que están en uso.
       *[game] Puedes seguir jugando: lo sustituye la partida que está abierta.
    }
notice-newer = { $file } es de una versión más reciente del juego y se deja intacto.
notice-unreadable = No se puede leer { $file }: { $cause }.
notice-displaced = Otra ventana u otro programa también había movido en esta partida. La suya se ha guardado como { $kept }.
notice-adopted = Esta partida ha continuado en otra ventana u otro programa. Así está ahora.
cannot-save = No se puede guardar la partida: { $cause }. Puedes seguir jugando; se guardará en cuanto sea posible.
saving-again = La partida vuelve a guardarse.
cause-full = el disco está lleno
cause-denied = no hay permiso
cause-read-only = el disco es de solo lectura
cause-missing = el archivo o su carpeta no existe
cause-not-a-folder = hay un archivo donde debería estar su carpeta
cause-is-a-folder = hay una carpeta donde debería estar el archivo
cause-locked = otro programa tiene bloqueada la carpeta
cause-newer-version = el archivo es de una versión más reciente del juego
cause-damaged = el archivo está dañado
cause-other = el sistema indica «{ $detail }»
