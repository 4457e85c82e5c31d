## Cuando no se abre la ventana

start-no-display = No hay ninguna pantalla en la que abrir una ventana. Inicia el juego desde un escritorio, o haz que DISPLAY o WAYLAND_DISPLAY apunten a una pantalla activa.
start-no-library = Falta la biblioteca del sistema { $library }. Instálala con tu gestor de paquetes (en Debian y Ubuntu: libxkbcommon-x11-0, libxcursor1 y libxi6).
start-no-adapter = El juego no ha encontrado ningún adaptador gráfico. Instala o actualiza tu controlador gráfico. En Linux necesita Vulkan, como el de mesa-vulkan-drivers con libvulkan1, que también dibuja sin tarjeta gráfica.
start-web-page = El mismo juego funciona en un navegador: { $address }
start-terminal = También puedes jugar en una terminal: solitaire play peg

## Cuando la ventana tiene que cerrarse

stopped-drawing = El adaptador gráfico ha dejado de dibujar y el juego se ha cerrado. Si vuelve a ocurrir, actualiza tu controlador gráfico.
stopped-by-fault = El juego ha tenido un error interno y se ha cerrado.
stopped-saved = Tu partida está guardada: abre el juego de nuevo para continuar.
stopped-unsaved = No se han podido guardar tus últimos cambios.
stopped-detail = Detalles: { $detail }

## Archivos

open-no-chooser = Este escritorio no ofrece ningún diálogo para elegir archivos. Instala zenity, o copia el texto del archivo y pulsa Ctrl+V aquí.
