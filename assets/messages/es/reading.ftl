### Por qué un archivo no da una partida.

open-at-line = en la línea { $line }, { $cause }
open-refused = el movimiento { $number } ({ $move }) no es válido. { $reason }
open-invalid = { $code ->
        [damaged] el archivo está dañado.
        [newer-version] es de una versión más reciente del juego.
        [too-large] supera un límite de tamaño.
        [inconsistent] declara un resultado que sus movimientos no dan.
        [bad-position] su posición inicial es imposible.
       *[syntax] el texto no se entiende como una partida de solitario ni de damas de 7 × 7.
    }
