# Metas, cadenas y desafíos del solitario.

stat-sweeps = Cadenas
stat-goal = Meta
stat-par = Par
stat-best-stars = Tu mejor marca
sweeps-count = { $sweeps ->
        [one] 1 cadena
       *[other] { $sweeps } cadenas
    }
par-value = { $exact ->
        [yes] { $par }
       *[no] { $par } o menos
    }
sweeps-par = par { par-value }
sweeps-fewest = { $exact ->
        [yes] mínimo posible { $par }
       *[no] mínimo encontrado { $par }
    }
sweeps-best-finish = mejor final en { par-value }
par-pending = Calculando el par…
par-unreachable = No se puede llegar a la meta.
par-unknown = No se encontró cómo llegar a la meta, aunque quizá se pueda.
par-sentence = { $exact ->
        [yes] El par es de { sweeps-count }.
       *[no] Se llega a la meta en { sweeps-count }, y quizá en menos.
    }

outcome-goal = ¡Meta alcanzada!
reason-goal = Se logró en { sweeps-count }.
outcome-goal-missed = Meta no alcanzada
reason-goal-missed = No queda ningún salto.
verdict-goal-lost = La meta se perdió en el salto { $number }: con { $better } aún se podía llegar.
tally-goal-clean = No se encontró ningún salto que impidiera llegar a la meta.
why-no-goal-quiz = Una partida con meta no tiene preguntas. Vuelve a intentar el desafío.

challenges = Desafíos del solitario
challenge-stars = Estrellas ganadas
challenges-about = Llega a la meta con el mínimo de cadenas.
challenges-rule = Una cadena es una serie de saltos de una misma canica, y el par es el mínimo para llegar a la meta. El par da tres estrellas; hasta dos cadenas más, dos; y cualquier otro camino, una.
challenge-title = Desafío { $id }
challenge-own = Desafío propio
challenge-count = { sweeps-count } · par { $par }
challenge-of-chapter = { $chapter } · Grado { $grade } de { $grades }
challenge-task = { $pegs ->
        [one] Deja una sola canica, en el hueco marcado.
       *[other] Deja una canica en cada uno de los { $pegs } huecos marcados, y ninguna más.
    }
challenge-sweep-rule = Una cadena es una serie de saltos de una misma canica.
challenge-made-par = ¡Par! Nadie puede lograrlo en menos cadenas.
challenge-matched = No se encontró ninguna solución más corta.
challenge-over-par = Meta alcanzada, { $over ->
        [one] una cadena
       *[other] { $over } cadenas
    } sobre el par.
challenge-helped = Meta alcanzada con ayuda. Inténtalo sin ella para ganar más estrellas.
challenge-missed = Esta no es la meta. Deshaz, o vuelve a intentarlo.
challenge-lost = { $jumps ->
        [0] Desde aquí no se puede llegar a la meta.
        [one] La meta se perdió en el último salto.
       *[other] La meta se perdió hace { $jumps } saltos.
    }
challenge-hint-over-par = Ya no se puede lograr el par.
challenge-hint-cost = Con ayuda, este intento gana como mucho una estrella.
challenge-next = Siguiente
challenge-again = Otro intento
challenge-par-line = Ver el par
challenge-continue = Jugar el desafío { $id }
challenge-name = Desafío { $id }: { stars-count }
stars-count = { $stars ->
        [0] sin estrellas
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
stars-of = { $done } de { $total } estrellas
why-last-challenge = Este es el último desafío.
why-no-par-line = No se conoce ningún camino a la meta.
in-goal = meta
how-peg-sweeps-title = Cadenas y desafíos
how-peg-sweeps = Una cadena es una serie de saltos de una misma canica, y la partida clásica se puede resolver en 18. Los desafíos de Aprender piden dejar ciertas canicas con el mínimo de cadenas.

chapter-marked-hole = El hueco marcado
chapter-marked-hole-about = No basta con dejar una canica: tiene que acabar en su sitio.
chapter-shape = Deja una figura
chapter-shape-about = Algunas canicas deben quedarse, o volver.
chapter-long-sweep = La cadena larga
chapter-long-sweep-about = Prepara el tablero y luego vacíalo con una sola canica.
chapter-triangle = El triángulo
chapter-triangle-about = Tres direcciones para saltar y tres esquinas que vaciar.
chapter-home = Vuelta al inicio
chapter-home-about = Termina en el único hueco que estaba vacío al empezar.
chapter-european = El tablero europeo
chapter-european-about = Cuatro huecos más, y muchos más caminos.
chapter-whole-board = El tablero entero
chapter-whole-board-about = Las 32 canicas, hasta el récord de Bergholt de 1912: la partida clásica en 18 cadenas.

editor-goal = Meta
editor-about-goal = Elige los huecos en los que debe quedar una canica al final.
why-goal-too-large = La meta debe tener menos canicas que la posición inicial.

levels-more = Más niveles y retos

terminal-challenge-help = Convierte el tablero de la izquierda en el de la derecha, con pocas cadenas: series de saltos de una misma canica. Escribe un salto como d2-d4, o deshacer, pista, nueva (otro intento), solución, siguiente, volver o salir.
terminal-challenge-ended = Escribe siguiente, nueva (otro intento), solución, deshacer, volver o salir.
