### Aprender: los cursos, los problemas y la página de progreso.

learn = Aprender
course = Curso de solitario
course-about = Desde quitar tres canicas hasta resolver de memoria la partida clásica.
primer = Iniciación a las damas
primer-about = Una jugada por cada regla que aquí es distinta.
problems = Problemas de damas
problems-about = Gana material de manera forzada. Cuantos más resuelves, más difíciles son.
done-of = { $done } de { $total }
daily-peg = Reto del día
daily-checkers = Problema del día
daily-peg-of = Reto del { $day }
daily-checkers-of = Problema del { $day }
daily-peg-task = Deja una sola canica. Es posible, incluso en el centro, y puedes deshacer sin límite.
daily-with-help = Con ayuda
streak = { $days ->
        [0] Resuelve el reto o el problema del día para empezar una racha.
        [one] Tu racha: 1 día.
       *[other] Tu racha: { $days } días.
    }{ $best ->
        [0] {""}
       *[other] {" "}La mejor: { $best }.
    }

## En el tablero

step-count = Paso { $number } de { $total }
step-previous = Paso anterior
step-skip = Ir al paso siguiente
step-next = Continuar
step-follow = Sigue la flecha: { $move }.
step-clear = Quita el bloque marcado, y nada más.
step-clear-numbered = Quita el bloque { $block }, y nada más.
step-cleared = El bloque ha desaparecido y lo demás sigue igual.
step-solved = Queda una sola canica. ¡Muy bien!
step-blocked = Ninguna canica puede saltar. Deshaz o vuelve a empezar.
in-block = en el bloque
wrong-jump = Tras { $move } ya no se puede quitar solo el bloque: el salto se deshace.
wrong-plan = { $move } se sale del plan, así que ese salto se deshace.
wrong-move = No es { $move }.
problem-title = Problema { $number }
problem-grade = Grado { $grade } de { $grades }
problem-task = Juegan las rojas y ganan material en { $moves } jugadas. Recuerda que las negras también están obligadas a capturar.
problem-right = Esa es la jugada.
problem-solved = ¡Resuelto! Sales ganando { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }.
problem-next = Siguiente problema

## El progreso

progress = Tu progreso
dailies = Cada día
learnt = Lo que has aprendido
problems-grade = Tu grado
levels = Niveles
level-achievement = { $level }: { $achievement ->
        [perfect] perfecto
        [solved] superado
       *[none] pendiente
    }
over-time = Tu evolución
charts-none = Cuando termines algunas partidas, aquí verás tus resultados.
chart-pegs-left = Canicas restantes en { $level }: cuantas menos, mejor
chart-strength = Tu fuerza en las damas, de 1 a 20
calendar-day = { $day }{ $solved ->
        [0] {""}
        [1] , uno resuelto
       *[2] , los dos resueltos
    }
weekdays = Lu Ma Mi Ju Vi Sá Do
month-previous = Mes anterior
month-next = Mes siguiente
month = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }

## Los pasos

step-three-title = Tres en fila
step-three = No saltes al azar: quita bloques. Para quitar tres en fila, la canica auxiliar (★) sale saltando sobre un extremo, la más lejana entra y la auxiliar vuelve a su hueco.
step-three-across-title = Lo mismo, girado
step-three-across = Un trío solo necesita una canica auxiliar a un lado de un extremo y un hueco al otro. Sale, entra, vuelve.
step-three-among-title = Busca la auxiliar
step-three-among = Esta vez no hay estrella. ¿Qué canica está junto a un extremo de la fila, con un hueco enfrente? Quita el trío y deja las demás donde están.
step-two-threes-title = Una auxiliar, dos veces
step-two-threes = La auxiliar siempre vuelve a su hueco, así que puede servir otra vez. Quita el trío marcado y luego el otro.
step-six-title = Un bloque de seis
step-six = La auxiliar (★) espera tras un hueco, en línea con el borde del bloque. Sigue las flechas y fíjate en el ritmo: sale, entra, cruza; sale, cruza, vuelve.
step-six-turned-title = El de seis, girado
step-six-turned = Ahora sin flechas. Empieza la canica más lejana de las alineadas con la auxiliar: sale, entra, cruza; sale, cruza, vuelve.
step-six-sideways-title = El de seis, de lado
step-six-sideways = Si la auxiliar está al lado del hueco, se aparta de un salto y espera. Sale, se aparta, cruza, cruza, sale, vuelve.
step-six-below-title = Otra vez de lado
step-six-below = La canica suelta es la auxiliar. Lleva a su lado la de una esquina del fondo y sigue como antes: sale, se aparta, cruza, cruza, sale, vuelve.
step-six-and-three-title = Bloque tras bloque
step-six-and-three = Una sola auxiliar, en c4, quita los dos. Primero el de seis (sale, entra, cruza; sale, cruza, vuelve) y luego el trío.
step-ell-title = La L
step-ell = El último bloque es una L de seis. La auxiliar (★) cruza el lado largo y espera. Luego saltan la esquina, la punta corta, la larga y otra vez la esquina; la auxiliar vuelve a su hueco.
step-ell-turned-title = La L, de lado
step-ell-turned = Los mismos saltos, sin flechas: sale la auxiliar; esquina, punta corta, punta larga, esquina; vuelve la auxiliar.
step-plan-title = El plan
step-plan = Seis bloques cubren la partida clásica, salvo las dos canicas del último salto: dos tríos, tres de seis y la L. Empieza por el primer trío, junto al centro vacío.
step-second-three-title = El segundo trío
step-second-three = El primer trío ha dejado el hueco que este necesita. Sale, entra, vuelve.
step-right-arm-title = El brazo derecho
step-right-arm = Ahora tres brazos: derecha, arriba, izquierda. Este es el bloque de seis del primer tipo: sale, entra, cruza; sale, cruza, vuelve.
step-top-arm-title = El brazo de arriba
step-top-arm = Otra vez el mismo tipo, con el hueco que dejó el segundo trío: sale, entra, cruza; sale, cruza, vuelve.
step-left-arm-title = El brazo izquierdo
step-left-arm = La misma auxiliar queda ahora al lado del hueco, así que el bloque va de lado: sale, se aparta, cruza, cruza, sale, vuelve.
step-finish-title = La L y el último salto
step-finish = Sale la auxiliar; esquina, punta corta, punta larga, esquina; vuelve la auxiliar. Quedan dos canicas, y un salto termina en el centro.
step-whole-title = La partida entera
step-whole = Los seis bloques seguidos, y cada auxiliar la buscas tú. Trío, trío; derecha, arriba, izquierda; la L; el último salto.
step-by-heart-title = De memoria
step-by-heart = Los mismos bloques sin marcar, empezando por e2, e3 y e4. Si un salto se sale del plan, también se deshace.
step-alone-title = Por tu cuenta
step-alone = La partida clásica, sin ayuda. Deja una sola canica, con el plan o como prefieras.
step-must-capture-title = Hay que capturar
step-must-capture = Se usan las 49 casillas, y los peones avanzan en diagonal. Pero si puedes capturar, no vale ninguna otra jugada. Haz la única permitida.
step-must-capture-done = Eso es. Si hay varias capturas, eliges la que quieras.
step-double-title = El segundo salto
step-double = Si una ficha puede volver a saltar, debe hacerlo. Captura dos peones en una sola jugada.
step-double-done = Eso es. Las negras también deben saltar dos veces: así se tienden las trampas.
step-no-triples-title = No hay triples
step-no-triples = Hay tres peones en línea, pero la ficha se detiene tras el segundo salto. Captura dos sin que te capturen después.
step-no-triples-done = Eso es. Por el otro camino habrías quedado justo ante el tercer peón.
step-crown-title = Coronar
step-crown = El peón que llega a la última fila se convierte en dama. Corona uno.
step-crown-done = Eso es. Su jugada termina ahí, aunque una dama podría seguir saltando.
step-king-title = Ocho direcciones
step-king = La dama se mueve una casilla, o salta, en las ocho direcciones: en línea recta y en diagonal. Captura dos peones.
step-king-done = Eso es. La dama también da los dos saltos, pero nunca un tercero.
step-block-title = Final por bloqueo
step-block = Cuando un bando no puede mover, la partida termina y gana quien tenga más fichas. Vas ganando: deja a las negras sin jugada.
step-block-done = Eso es. Pero cuidado: si el bando bloqueado va por delante, gana.
