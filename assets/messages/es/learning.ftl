### Aprender: los cursos, los problemas y la página de progreso.

learn = Aprender
course = Curso de solitario
course-about = Desde el primer salto hasta resolver de memoria la partida clásica.
primer = Iniciación a las damas
primer-about = Una jugada por cada regla que aquí es distinta.
problems = Problemas de damas
problems-about = Gana material, corona antes, bloquea o salva las tablas.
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
step-watch = Muéstramelo
step-my-turn = Me toca
step-follow = Te toca: elige la canica { $from } y luego el hueco { $to }.
step-clear = Te toca: quita el bloque marcado, y nada más.
step-clear-numbered = Te toca: quita el bloque { $block }, y nada más.
step-cleared = El bloque ha desaparecido y lo demás sigue igual.
step-solved = Queda una sola canica. ¡Muy bien!
step-blocked = Ninguna canica puede saltar. Deshaz o vuelve a empezar.
watch-jump = Mira: una canica salta sobre la otra.
watch-spare-leaves = Mira: la auxiliar (★) deja su hueco.
watch-block-peg = Mira: salta una canica del bloque.
watch-spare-returns = Mira: la auxiliar (★) vuelve a su hueco.
watch-spare-replaced = Mira: esta ocupa el sitio de la auxiliar.
watch-cleared = El bloque ya no está y lo demás sigue igual.
watch-one-left = La canica saltada se retira y queda una.
in-block = en el bloque
wrong-jump = Tras { $move } ya no se puede quitar solo el bloque: el salto se deshace.
wrong-plan = { $move } se sale del plan, así que ese salto se deshace.
wrong-stranded = Tras { $move } quedaría más de una canica, así que ese salto se deshace.
wrong-move = No es { $move }.
problem-title = Problema { $number }
problem-grade = Grado { $grade } de { $grades }
problem-task = { $goal ->
        [crown] Juegan las rojas y coronan antes que las negras. La solución tiene { $moves } jugadas.
        [block] Juegan las rojas y dejan a las negras sin jugada. La solución tiene { $moves } jugadas.
        [hold] Juegan las rojas y mantienen las tablas durante { $moves } jugadas. Un solo error y pierden.
       *[material] Juegan las rojas y ganan material. La solución tiene { $moves } jugadas. Las negras también deben capturar.
    }
problem-right = Esa es la jugada.
problem-defended = Las negras tienen defensa.
problem-solved = ¡Resuelto! { $goal ->
        [crown] La primera dama es tuya.
        [block] Las negras no pueden jugar y tú vas por delante.
        [hold] Has salvado las tablas.
       *[material] Sales ganando { $count ->
            [one] una ficha
           *[other] { $count } fichas
        }.
    }
problem-next = Siguiente problema
problem-goals = Otros objetivos
problem-goals-about = Elige el objetivo de tus problemas:
problem-goal = { $goal ->
        [material] Material
        [crown] Coronar
        [block] Bloquear
        [hold] Hacer tablas
       *[any] De todo un poco
    }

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

step-jump-title = Un salto
step-jump = Una canica salta sobre la de al lado y cae en el hueco vacío que hay justo detrás. La canica saltada se retira.
step-leave-one-title = Deja una sola
step-leave-one = Se salta en horizontal o en vertical, nunca en diagonal. Ganas si queda una sola canica. Aquí son tres saltos.
step-three-title = Tres en línea
step-three = El truco es quitar las canicas por grupos, o bloques. Te ayuda otra, la auxiliar (★), que acaba donde empezó.
step-three-across-title = Lo mismo, girado
step-three-across = La auxiliar (★) siempre empieza junto a un extremo de la línea, y salta sobre él hasta un hueco vacío.
step-three-among-title = Busca la auxiliar
step-three-among = Esta vez no hay estrella. ¿Qué canica puede saltar sobre un extremo de la línea? Esa es la auxiliar.
step-two-threes-title = Una auxiliar, dos veces
step-two-threes = La auxiliar acaba donde empezó, así que puede ayudar otra vez. Quita las tres marcadas y luego las otras tres.
step-six-title = Un bloque de seis
step-six = Dos líneas de tres, juntas. La auxiliar (★) se retira por el camino, y otra canica ocupa su sitio.
step-six-turned-title = El de seis, girado
step-six-turned = El mismo bloque, girado y sin flechas. Primero, la canica de una esquina salta hacia la auxiliar (★).
step-six-sideways-title = Seis, de otra forma
step-six-sideways = Aquí la auxiliar (★) toca el centro del bloque. Se aparta pronto, espera y vuelve con el último salto.
step-six-below-title = La otra forma, girada
step-six-below = Sin estrella: la auxiliar es la que está fuera del bloque. Primero, la de una esquina salta hasta su lado.
step-six-and-three-title = Bloque tras bloque
step-six-and-three = La canica de c4 es la auxiliar de los dos bloques: primero el de seis y luego el de tres.
step-ell-title = La L
step-ell = Seis canicas en forma de L. La auxiliar (★) salta sobre el lado largo, espera y vuelve con el último salto.
step-ell-turned-title = La L, girada
step-ell-turned = La misma L, sin flechas. Primero salta la auxiliar (★) y luego la canica de la esquina de la L.
step-ell-among-title = La L en el espejo
step-ell-among = Esta vez no hay estrella. ¿Qué canica puede saltar sobre el lado largo de la L? Esa es la auxiliar.
step-ell-and-three-title = Una L y un trío
step-ell-and-three = La canica de d3 es la auxiliar de los dos bloques: primero la L y luego el de tres.
step-plan-title = El plan
step-plan = La partida entera son seis bloques y un último salto, y ya los conoces todos. El bloque 1 es una línea de tres.
step-second-three-title = El segundo trío
step-second-three = El bloque 2 es otra línea de tres. Su auxiliar (★) salta a un hueco que dejó vacío el bloque 1.
step-right-arm-title = Las seis de la derecha
step-right-arm = El bloque 3 es de seis. Primero, la canica de una esquina salta hacia la auxiliar (★).
step-top-arm-title = Las seis de arriba
step-top-arm = El bloque 4 se quita igual que el 3: primero, la canica de una esquina salta hacia la auxiliar (★).
step-left-arm-title = Las seis de la izquierda
step-left-arm = La auxiliar (★) toca el centro del bloque 5, así que este se quita de la otra forma.
step-finish-title = La L y el último salto
step-finish = El bloque 6 es la L. Después quedan dos canicas, y el último salto termina en el centro.
step-whole-title = La partida entera
step-whole = Los seis bloques seguidos. Están marcados, y cada auxiliar la buscas tú.
step-by-heart-title = De memoria
step-by-heart = Los mismos bloques, sin marcar. El primer salto es de f4 a d4. Si un salto se sale del plan, se deshace.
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
