### Lo que pasa al guardar.

notice-damaged = { $file } estaba dañado y se ha guardado como { $kept }.
notice-damaged-in-place = { $file } está dañado y se ha dejado como está.
notice-remedy = { $holds ->
        [records] Los récords se han reconstruido a partir de tus partidas terminadas.
        [progress] Tu progreso se guarda en dos archivos: se usará el que esté intacto.
        [kept] Contenía una pantalla abierta, un borrador o un reto del día. No se ha perdido nada más.
        [settings] Lo sustituyen los ajustes que están en uso.
       *[game] Puedes seguir jugando: lo sustituye la partida que está abierta.
    }
notice-newer = { $file } es de una versión más reciente del juego y se deja intacto.
notice-unreadable = No se puede leer { $file }: { $cause }.
notice-displaced = Esta partida también se jugó en otra ventana u otro programa. Esa versión se ha guardado como { $kept }.
notice-adopted = Esta partida ha continuado en otra ventana u otro programa. Así está ahora.
notice-cleared = Se borraron los datos guardados mientras el juego estaba abierto. Todo lo que aún tenía esta ventana se ha vuelto a guardar.
notice-unfiled = No se pueden escribir las partidas terminadas en la carpeta «games»: { $cause }. Están a salvo junto a ella y pasarán allí en cuanto sea posible.
notice-incomplete = Los récords se han reconstruido sin { $games ->
        [0] la carpeta «games», que no se puede leer. Sus partidas contarán en cuanto se pueda.
        [one] una partida terminada que no se puede leer. Contará en cuanto se pueda.
       *[other] { $games } partidas terminadas que no se pueden leer. Contarán en cuanto se pueda.
    }
losses = Aún no se ha podido guardar todo. Si sales ahora, perderás { $list }.
loss-game = tus últimas jugadas en { $game ->
        [peg] el solitario
       *[checkers] las damas
    }
loss-ended = { $games ->
        [one] una partida terminada
       *[other] { $games } partidas terminadas
    }
loss-settings = tus cambios en los ajustes
loss-progress = tus últimos avances
loss-drafts = tus últimos cambios en el editor, en el tablero de análisis o en el reto del día
and = y
cannot-save = No se puede guardar la partida: { $cause }. Puedes seguir jugando; se guardará en cuanto sea posible.
saving-again = Ya se puede guardar de nuevo.
cause-full = el disco está lleno
cause-quota = se ha agotado el espacio asignado
cause-refused = aquí no se permite guardar datos
cause-denied = no hay permiso
cause-read-only = el disco es de solo lectura
cause-missing = el archivo o su carpeta no existen
cause-not-a-folder = hay un archivo donde debería estar su carpeta
cause-is-a-folder = hay una carpeta donde debería estar el archivo
cause-not-a-file = no es un archivo normal
cause-locked = otro programa tiene bloqueada la carpeta
cause-newer-version = el archivo es de una versión más reciente del juego
cause-damaged = el archivo está dañado
cause-other = el sistema indica «{ $detail }»
