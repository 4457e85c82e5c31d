### Lo que se muestra sin el programa del juego. Cada mensaje es una línea de texto simple.

## La página web

launch-description = Solitario y damas en un tablero de 7 × 7.
launch-loading = Cargando el juego…
launch-no-download = No se pudo descargar el juego. Comprueba la conexión.
launch-try-again = Reintentar
launch-too-old = Este navegador no puede ejecutar el juego. Hace falta una versión de 2024 o posterior, con WebAssembly.
launch-crashed = El juego se ha detenido por un error. Lo guardado está a salvo.
launch-start-again = Volver a abrirlo
launch-no-script = Este juego necesita JavaScript.
launch-copy-this = Copia este texto:
launch-close = Cerrar

## El menú de un escritorio Linux

launch-generic-name = Solitario y juego de damas
launch-comment = Despeja el tablero de canicas o gana a la máquina a las damas
launch-keywords = solitario;senku;damas;canicas;rompecabezas;
