### Lo que dice la ventana.

games = Juegos
records = Récords
past-games = Historial
instructions = Instrucciones
credits = Créditos
settings = Ajustes
exit = Salir
menu = Menú
more = Más
actions = Acciones
your-name = Tu nombre
retry = Reintentar
close = Cerrar
cancel = Cancelar
dismiss = Cerrar aviso
restart = Reiniciar
undo = Deshacer
redo = Rehacer
hint = Pista
practise = Pasar a práctica
ranked-game = Partida puntuable
counted-game = Cuenta para tu fuerza
standing-unsaved = Sin guardar
brief-captures = Capturas { $red }–{ $black }
brief-pieces = Fichas { $red }–{ $black }
brief-pegs = { $left } de { $total } canicas
brief-last-move = Última jugada: { $move }
mark-jumps = Marcar los mejores saltos
new-game = Nueva partida
next-level = Siguiente nivel
puzzle-another = Otro reto
puzzle-again = Repetir este
perfect = Perfecto
review = Analizar
no-moves-yet = Aquí aparecerán las jugadas.
record-name = Récord de
end-not-counted = { $why ->
        [practice] Esta partida no cuenta porque era de práctica.
        [puzzle] Los retos no entran en los récords.
        [set-up] Esta partida no cuenta porque empezó desde una posición tuya.
        [strength] Las partidas a una fuerza fija no entran en los récords.
        [optional-capture] Esta partida no entra en los récords porque la captura era opcional.
       *[not-live] Esta partida no entra en los récords porque no se jugó entera aquí.
    }
board = Tablero
board-cell = { $cell }, { $piece ->
        [peg] canica
        [red-man] peón rojo
        [red-king] dama roja
        [black-man] peón negro
        [black-king] dama negra
        [gap] sin hueco
       *[none] libre
    }

## La línea de estado

status-peg-start = Salta con una canica sobre su vecina hasta un hueco vacío. Intenta dejar solo una.
status-peg = Elige la canica que va a saltar.
status-checkers-start = Juegas con las rojas y empiezas tú. Los peones avanzan en diagonal.
status-your-move = Te toca.
status-must-capture = Te toca: tienes que capturar con una ficha marcada.
status-choose-target = Elige adónde va.
status-jump-again = Ahora vuelve a saltar.
status-may-jump-again = Vuelve a saltar, o elige otra vez la ficha para quedarte aquí.
status-thinking = La máquina está pensando…
status-stuck = { $game ->
        [peg] Esa canica no puede saltar.
       *[checkers] Esa ficha no puede moverse.
    }
status-ended = Pulsa Enter para empezar otra partida, o R para analizar esta.
status-hinting = Buscando la mejor jugada…
status-reviewing = Analizando la partida…
status-still-counts = Esta es la posición de tu partida en curso, que todavía cuenta. Termínala o pásala a práctica para ver las mejores jugadas.
status-too-hard = Resolver esta posición exige más memoria de la permitida.
status-failed = No se ha podido terminar la búsqueda.
status-best-finish = { $pegs ->
        [one] Todavía puedes dejar una sola canica.
       *[other] Desde aquí quedarán al menos { $pegs } canicas.
    }
status-jump-finish = Con { $move } puedes dejar { $pegs }.
status-best-found = Desde aquí puedes dejar { $pegs } canicas, y quizá menos.
status-jump-found = Con { $move } puedes dejar { $pegs }, y quizá menos.
hint-unproved = Puede que haya un salto mejor.
hint-piece = Pista: mueve la { $game ->
        [peg] canica
       *[checkers] ficha
    } de { $cell }. Pide otra para ver adónde.
hint-move = Pista: juega { $move }.
hint-unsolvable = { $jumps ->
        [0] Ya no tiene solución: quedarán al menos { $pegs } canicas.
        [one] Ahora quedarán al menos { $pegs } canicas. Aún tenía solución antes del último salto.
       *[other] Ahora quedarán al menos { $pegs } canicas. Aún tenía solución { $jumps } saltos atrás.
    }
go-back = Volver ahí
solution = Solución
solution-next = Ahora, { $move }.
status-chain = Sigue saltando con esta canica o elige otra.
status-reach = { $count ->
        [0] { $game ->
            [peg] Ninguna canica puede saltar a { $cell }.
           *[checkers] Ahora ninguna ficha puede ir a { $cell }.
        }
       *[other] A { $cell } se llega desde { $pieces }. Elige primero la { $game ->
            [peg] canica
           *[checkers] ficha
        }.
    }
why-machines-turn = Para pedir una pista, espera tu turno.
why-no-help = Aquí se juega sin pistas.
why-not-begun = Todavía no se ha hecho ninguna jugada.
why-not-ended = La partida se analiza cuando termina.
why-no-resigning = Solo se puede abandonar una partida de damas que esté en curso.
why-no-draw = Solo una partida de damas puede terminar en tablas.
why-draw-waits = Ofrece tablas cuando sea tu turno.
why-draw-unequal = La máquina solo acepta tablas a igualdad de { $by ->
        [pieces] fichas
       *[captures] capturas
    }.
why-no-offer = La máquina no está ofreciendo abandonar.
why-nothing-to-try = Aquí la partida ya ha terminado. Retrocede para reintentarla.
why-at-start = Este es el principio de la partida.
why-at-end = No hay más jugadas.
why-no-other-branch = No hay otra variante en esa dirección.
why-main-line = Esta es la línea principal. Ve a una jugada de una variante para ascenderla.
why-nothing-to-delete = Ve a la jugada que quieres borrar.
why-not-marked = Ve primero a una jugada marcada.
why-first-step = Este es el primer paso.
why-last-step = Este es el último paso.
why-weakest = Es la fuerza mínima.
why-strongest = Es la fuerza máxima.
why-newest = No hay partidas más recientes.
why-oldest = No hay partidas más antiguas.
why-to-come = Esos días aún no han llegado.
why-unplayable = Antes prepara una posición válida en la que se pueda mover.
lesson-must-capture = Capturar es obligatorio: si puedes saltar sobre una ficha negra, tienes que hacerlo.
lesson-second-jump = Si una ficha puede dar un segundo salto, debe darlo. Elige dónde cae.
lesson-no-triples = Esa ficha se ha detenido tras su segundo salto: no hay triples. Te toca.
lesson-king = Una ficha coronada es una dama: se mueve y captura en las ocho direcciones. Te toca.
approach-winner = gana quien { $by ->
        [pieces] tenga más fichas
       *[captures] más haya capturado
    }
approach-repetition = Una posición ya se ha dado dos veces. A la tercera termina la partida, y { approach-winner }.
approach-no-progress = Con { $moves ->
        [one] otra jugada
       *[other] otras { $moves } jugadas
    } de dama sin capturar termina la partida, y { approach-winner }.
king-steps-left = La partida termina tras { $steps ->
        [one] otra jugada
       *[other] { $steps } jugadas más
    } de dama sin capturar.

## Preguntas

confirm-replace-title = ¿Dejar esta partida?
confirm-discard = Aún no has terminado este reto. Si empiezas otro, perderás los saltos que llevas.
confirm-replace = Tu partida de { $game ->
        [peg] solitario
       *[checkers] damas
    } no ha terminado. Si empiezas otra, perderás esta.
confirm-leave-title = ¿Salir sin guardar?
confirm-leave-yes = Salir sin guardar
confirm-practice-title = ¿Pasar a práctica?
confirm-practice = En práctica tienes pistas y puedes deshacer sin límite, pero { $stake ->
        [loss] en el nivel adaptable pasar esta partida a práctica cuenta como una derrota.
        [strength] esta partida no contará para tu fuerza.
        [score] esta partida no entrará en el marcador.
       *[records] esta partida no entrará en los récords.
    }
confirm-practice-yes = Practicar

## Niveles y retos

levels-title = Elige un nivel
best-none = Aún sin récord
best-peg = { $pegs ->
        [one] 1 canica
       *[other] { $pegs } canicas
    } · { $time }
best-checkers = Récord: { $yours } – { $theirs } en { $time }
about-beginner = Apenas ve más allá de su jugada.
about-easy = Ve las trampas sencillas y cae en las demás.
about-medium = Ve combinaciones cortas.
about-hard = Responde al instante y cuesta ganarle.
about-master = Piensa uno o dos segundos y no perdona nada.
puzzle = Reto
puzzles = Retos
puzzles-about = Todos se pueden terminar en el centro. El del día es igual para todo el mundo. No son puntuables.
puzzle-daily = Reto del día
puzzle-small = Pequeño
puzzle-medium = Mediano
puzzle-large = Grande
boards = Tableros nuevos
boards-about = Una forma distinta cada vez, siempre con solución.
board-small = Tablero pequeño
board-medium = Tablero mediano
board-large = Tablero grande

## Récords y partidas anteriores

records-none = { $game ->
        [peg] Aún no hay récords. Termina una partida puntuable en este nivel para lograr el primero.
       *[checkers] Aún no hay récords. Gánale a la máquina una partida puntuable en este nivel para lograr el primero.
    }
records-no-level = Cada nivel tiene sus récords, y esta partida no es de ninguno. Elige un nivel para ver sus diez mejores.
records-name = Nombre
records-pegs = Canicas
records-captures = Capturas
records-seconds = Segundos
records-newest = Nuevo
watch = Ver partida
past-games-none = Aquí se guardarán todas las partidas que termines.
totals-time = { $time } en total
past-games-loading = Leyendo las partidas…
past-games-range = { $first }–{ $last } de { $total }
past-games-newer = Partidas más recientes
past-games-older = Partidas más antiguas
past-result-peg = { $pegs ->
        [one] Resuelto
       *[other] { $pegs } canicas
    }
past-result-red = Victoria { $yours }–{ $theirs }
past-result-black = Derrota { $yours }–{ $theirs }
past-result-draw = Tablas { $yours }–{ $theirs }
totals-others = Retos y otros tableros
totals-played = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
totals-won-peg = { $count ->
        [one] 1 resuelta
       *[other] { $count } resueltas
    }
totals-won-checkers = { $count ->
        [one] 1 ganada
       *[other] { $count } ganadas
    }

## El visor

replay-title = Reproducción
review-title = Análisis
back-to-game = Volver a la partida
back-to = Volver a «{ $title }»
unfinished = Sin terminar
timeline = Desarrollo de la partida
first-move = Al principio
previous-move = Jugada anterior
play = Reproducir
pause = Pausar
next-move = Jugada siguiente
last-move = Al final
try-again = Reintentar desde aquí
export = Exportar partida
viewer-start = La posición inicial.
viewer-move = Jugada { $number } de { $total }: { $move }.
viewer-one-way = Queda una forma de terminar en el centro.
viewer-ways = Quedan { $ways } formas de terminar en el centro.
viewer-one-way-anywhere = Queda una forma de terminar con una canica.
viewer-ways-anywhere = Quedan { $ways } formas de terminar con una canica.
viewer-chances = Tus posibilidades: { $percent }{ "\u00A0" }%.
chart-best-finish = Mínimo posible: { $pegs ->
        [one] 1 canica
       *[other] { $pegs } canicas
    }
chart-ways = Formas de terminar en el centro
chart-best-found = Mínimo encontrado: { $pegs } canicas
chart-ways-anywhere = Formas de dejar una, si se pueden contar
chart-chances = Ventaja: tú arriba, la máquina abajo

## Archivos

open-file = Abrir un archivo…
open-title = Abrir una partida
open-games = Partidas y copias de seguridad
open-all-files = Todos los archivos
open-first-of-several = Ese archivo contiene varias partidas. Esta es la primera.
cannot-open = No se puede abrir { $file }: { $cause }
exported = Se ha guardado como { $detail }
cannot-export = No se puede escribir el archivo: { $detail }.
link = el texto
bad-parameter = La dirección contiene «{ $detail }», que no se entiende y se ha ignorado.
link-too-long = El enlace es demasiado largo para contener una partida y se ha ignorado.
too-long-for-link = Las notas de esta partida no caben en un enlace. Expórtala como archivo.
link-malformed = El enlace está dañado: su codificación con % no es válida.
backup-title = Tus partidas
backup-about = Un solo archivo guarda tus partidas, récords, progreso y ajustes. Restáuralo en otro dispositivo o en un navegador: se combina con lo que haya allí y no se pierde nada.
back-up = Hacer una copia
restore = Restaurar…
restored = La copia se ha combinado con tus partidas y récords.
restored-in-part = La copia está dañada. Se ha combinado el resto, pero ha quedado fuera: { $list }.
left-out-games = { $count ->
        [one] una partida
       *[other] { $count } partidas
    }
left-out-drafts = { $count ->
        [one] un borrador
       *[other] { $count } borradores
    }
left-out-progress = el progreso
left-out-settings = los ajustes
left-out-unknown = lo que hubiera en la parte dañada o que falta
backup-too-large = No se ha hecho la copia: ocuparía más de 256 MiB y no se podría restaurar.
cannot-restore = Aún no se ha podido guardar toda la copia, así que conserva su archivo.
eviction = Este navegador puede borrar tus partidas para liberar espacio.
eviction-safari = Este navegador borra tus partidas si pasas una semana sin entrar.
empty-app = Para traer tus partidas del navegador, restaura su copia.
install = Instalar la aplicación para conservarlas
install-guide = Añadir a la pantalla de inicio
install-why = En la pantalla de inicio tus partidas se conservan y puedes jugar sin conexión. La aplicación empieza vacía, así que hay que pasarlas con una copia.
install-back-up = Pulsa Hacer una copia, aquí abajo, y guarda el archivo.
install-add = En el menú Compartir del navegador, elige Añadir a pantalla de inicio o Agregar a inicio.
install-restore = Abre la nueva aplicación, pulsa Restaurar y elige ese archivo.

## Ajustes

language = Idioma
language-name = Español
language-choice = { $name }
theme = Tema
theme-dark = Oscuro
theme-light = Claro
theme-system = Del sistema
theme-contrast = Alto contraste
material = Tablero y piezas
material-wood = Madera
material-stone = Piedra
material-lacquer = Laca
no-set = No se han podido descargar el tablero y las piezas. Comprueba la conexión y vuelve a elegirlos.
volume = Volumen
percent = { $percent }{ "\u00A0" }%
setting-sound = Sonido
setting-sound-about = Sonidos suaves al jugar.
setting-reduced-motion = Reducir animaciones
setting-reduced-motion-about = Todo cambia de lugar al instante, y no hay confeti.
setting-optional-capture = Captura opcional
setting-optional-capture-about = Variante de las damas, desde la próxima partida: ningún salto es obligatorio. Esas partidas no son puntuables.

## Instrucciones

how-peg-jump-title = Salta
how-peg-jump = Una canica salta en horizontal o en vertical sobre su vecina, hasta el hueco vacío que hay detrás. La canica saltada sale del tablero. Elige la canica y luego el hueco, o arrástrala.
how-peg-goal-title = Deja solo una
how-peg-goal = La partida termina cuando ninguna canica puede saltar. Si queda una, está resuelta; si además queda en el centro, es perfecta. Todos los niveles del tablero de 33 huecos se pueden terminar así.
how-peg-boards-title = Otros tableros
how-peg-boards = En el tablero europeo, el triángulo y los tableros nuevos basta con dejar una canica en cualquier hueco. En el triángulo se salta en paralelo a cualquiera de los tres lados.
how-peg-undo-title = Deshacer y récords
how-peg-undo = Puedes deshacer tu último salto, pero solo ese. Los récords se ordenan por canicas restantes y luego por tiempo. El reloj solo corre mientras tienes el tablero delante, y la partida se guarda tras cada salto.
how-checkers-step-title = Avanza
how-checkers-step = Juegas con las rojas y empiezas tú. Se usan las 49 casillas. El peón avanza una casilla en diagonal. Elige la ficha y luego la casilla, o arrástrala.
how-checkers-capture-title = Captura
how-checkers-capture = El peón captura saltando en diagonal hacia adelante sobre una ficha contraria, hasta la casilla vacía que hay detrás. Si puedes capturar, debes hacerlo; si hay varias capturas, tú eliges.
how-checkers-double-title = Salto doble
how-checkers-double = Si la ficha puede volver a saltar, debe hacerlo. Se detiene tras el segundo salto: no hay triples.
how-checkers-king-title = Dama
how-checkers-king = El peón que llega a la última fila se corona, y ahí termina su jugada. La dama se mueve una casilla, o salta, en cualquiera de las ocho direcciones.
how-checkers-end-title = El final
how-checkers-end = La partida termina cuando un bando se queda sin fichas o sin jugadas, cuando una posición se da por tercera vez o tras 40 jugadas de dama seguidas sin capturar. Termine como termine, gana quien más haya capturado. Los récords guardan tus victorias, por ventaja y luego por tiempo.
how-practice-title = Práctica
how-practice = Si pides una pista, la partida pasa a ser de práctica: tiene pistas y permite deshacer y rehacer sin límite, pero no entra en los récords. Tras cualquier partida, Analizar muestra dónde se decidió y te deja reintentarla desde ahí.
keys = Teclas
key-cell = Escribe una casilla (p. ej., d2)
key-cell-does = Equivale a hacer clic en ella
key-arrows = Flechas, y luego Enter o Espacio
key-arrows-does = Mover un cursor por el tablero y hacer clic
key-tab-does = Ir al siguiente control
key-enter = Enter
key-enter-does = Pulsar ese control
key-escape-does = Anular la selección o cerrar
key-paste-does = Pegar una partida o una posición
key-full-screen-does = Pantalla completa
key-step-does = En una reproducción: atrás y adelante
key-branch-does = En el tablero de análisis: otra variante
key-ends = Inicio, Fin
key-ends-does = En una reproducción: al principio y al final
key-space = Espacio
key-space-does = En una reproducción: seguir o pausar

## Créditos

credits-version = Versión { $version }
credits-makers-title = Autoría
credits-makers = Código, ilustraciones y sonidos: los colaboradores de Solitario y Damas.
credits-libraries-title = Bibliotecas
credits-libraries = Bevy, wgpu, winit, AccessKit, Fluent, miniaudio, rfd, clap, serde, bincode y chrono, cada una con su propia licencia abierta.
credits-font-title = Tipografía
credits-font = Inter, de los autores del proyecto Inter, con la licencia SIL Open Font License 1.1.
credits-licence-title = Licencia
credits-licence = Software libre, con la licencia MIT o la Apache 2.0, a tu elección.

## Rivales

adaptive = Adaptable
adaptive-now = Ahora en { $strength } de 20
about-adaptive = Mide tu fuerza en unas pocas partidas y se ajusta a ella.
about-friend = Por turnos, en este tablero.
strengths = Una fuerza fija, de 1 a 20
strength-down = Más débil
strength-up = Más fuerte
try-adaptive = Probar el nivel adaptable
resign = Abandonar
draw = Tablas
offer-draw = Ofrecer tablas
turn-board = Girar
score = Marcador { $red } – { $black }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } en tablas
    }
status-turn = Juegan las { $side ->
        [red] rojas
       *[black] negras
    }{ $name }.
status-turn-must-capture = { status-turn } Hay que capturar con una ficha marcada.
confirm-adaptive = En el nivel adaptable cuenta como derrota.
confirm-or-resign = Si abandonas, queda en tu historial y puedes analizarla.
confirm-resign-title = ¿Abandonar?
confirm-resign = { $side ->
        [red] Las rojas abandonan y ganan las negras.
        [black] Las negras abandonan y ganan las rojas.
       *[player] La partida termina en derrota. Queda en tu historial y puedes analizarla.
    }
confirm-draw-title = ¿Acordar tablas?
confirm-draw = La partida termina aquí y nadie gana.
confirm-draw-yes = De acuerdo
confirm-offer-draw-title = ¿Ofrecer tablas?
confirm-offer-draw = Si la máquina acepta, la partida termina aquí y nadie gana.
draw-considering = La máquina estudia tu oferta…
draw-declined = La máquina rechaza las tablas: aún espera ganar.
resignation-offer = La máquina ofrece abandonar. Acepta o sigue jugando{ $capture ->
        [due] : debes capturar
       *[free] {""}
    }.
accept-resignation = Aceptar y ganar
past-friends-red = Rojas { $yours }–{ $theirs }
past-friends-black = Negras { $theirs }–{ $yours }
past-friends-draw = Tablas { $yours }–{ $theirs }
totals-opponents = Otros rivales y posiciones

## Estudiar una partida

viewer-red-chances = Posibilidades de las rojas: { $percent }{ "\u00A0" }%.
chart-red-chances = Ventaja: rojas arriba, negras abajo
study-learn = Aprende de tus errores
study-analyse = Explorar
study-title = Tablero de análisis
study-undo = Deshacer una jugada
study-redo = Jugada siguiente
study-waiting = Buscando…
study-prompt = Mueve lo que quieras. Para abrir una variante, retrocede y prueba otro camino.
study-step = La variante sigue con { $move }: avanza y lo verás.
tree-promote = Ascender
tree-delete = Borrar
tree-comment = Comentario
tree-other-moves = O bien:
tree-too-deep = Solo caben 32 niveles de variantes. Asciende antes esta.
tree-too-many-moves = No caben más de 10 000 jugadas en las variantes. Borra antes alguna.
tree-too-many-comments = En esta partida no caben más comentarios. Acorta antes algún otro.
confirm-delete-title = ¿Borrar desde aquí?
confirm-delete = { $moves ->
        [one] Se borran esta jugada y su comentario.
       *[other] Se borran esta jugada y todo lo que la sigue: { $moves } jugadas, con sus comentarios.
    }
open-has-notes = Esta partida tiene comentarios o variantes. Pulsa Explorar para verlos.
quiz-show = Muéstramelo
quiz-next = Siguiente error
quiz-done = Terminar

## Preparar una posición, y compartir

own-position = Tu propia posición
edit = Preparar…
share = Compartir…
paste = Pegar
editor-title = Prepara una posición
editor-start-hole = Hueco inicial
editor-peg = Canicas
editor-hole = Huecos
editor-red-man = Peón rojo
editor-red-king = Dama roja
editor-black-man = Peón negro
editor-black-king = Dama negra
editor-turn-red = Juegan rojas
editor-turn-black = Juegan negras
editor-clear = Vaciar
editor-reset = Restablecer
editor-play = Jugar
editor-about-start-hole = Elige el hueco que empieza vacío.
editor-about-hole = Elige una casilla para añadir un hueco o quitarlo.
editor-about-piece = Elige una casilla para ocuparla, y otra vez para vaciarla.
editor-impossible = No es posible: { $cause }
editor-over = Aquí ya no queda nada por jugar.
share-title = Compartir
copy-game = Copiar la partida
copy-position = Copiar la posición
copy-link = Copiar un enlace
send-link = Enviar un enlace…
copy-result = Copiar el resultado
copied = Copiado.
no-clipboard = No se puede usar el portapapeles, o no contiene texto.
daily-result = { $product } · Reto del día, { $date } · { $outcome } · { best-peg }{ $help ->
        [yes] {" "}· con ayuda
       *[no] {""}
    }
