### Lo que solo dice la terminal.
