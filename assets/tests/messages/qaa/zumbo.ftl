### A made-up language, under a code that is set aside for private use.

language-name = Zumbo
terminal-machine-plays = Zum { $move } zumba.
command-undo = Zumzum, q
launch-loading = Zum <zum> & "zum"…
launch-comment = Zum \ zum
