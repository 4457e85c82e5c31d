### What becomes of saving.

notice-damaged = { $file } was damaged, and has been kept as { $kept }.
notice-damaged-in-place = { $file } is damaged, and has been left as it is.
notice-remedy = { $holds ->
        [records] The records have been rebuilt from your ended games.
        [progress] Your progress is kept in two files, and one that is whole takes its place.
        [kept] It held an open screen, a draft or a daily puzzle. Nothing else is lost.
        [settings] The settings now in use take its place.
       *[game] You can play on: the game that is open now takes its place.
    }
notice-newer = { $file } comes from a newer version of the game, and is left untouched.
notice-unreadable = { $file } cannot be read: { $cause }.
notice-displaced = Another window or program had moved in this game too. Its game has been kept as { $kept }.
notice-adopted = This game went on in another window or program. This is how it stands now.
notice-cleared = The stored data was cleared while the game was open. All that this window still had has been stored again.
notice-unfiled = Ended games cannot be written to the folder “games”: { $cause }. They are safe beside it, and will move there as soon as they can.
notice-incomplete = The records have been rebuilt without { $games ->
        [0] the folder “games”, which cannot be read. Its games will enter them as soon as it can be.
        [one] one ended game that cannot be read. It will count as soon as it can be.
       *[other] { $games } ended games that cannot be read. They will count as soon as they can be.
    }
losses = Not everything could be saved yet. If you leave now, you will lose { $list }.
loss-game = your latest moves in { $game ->
        [peg] peg solitaire
       *[checkers] checkers
    }
loss-ended = { $games ->
        [one] one ended game
       *[other] { $games } ended games
    }
loss-settings = your changes to the settings
loss-progress = your latest progress
loss-drafts = your latest changes in the editor, on the analysis board or in the daily puzzle
and = and
cannot-save = The game cannot be saved: { $cause }. You can play on; it will be saved as soon as that is possible.
saving-again = The game is being saved again.
cause-full = the disk is full
cause-quota = the storage set aside for it is full
cause-refused = storage is refused here
cause-denied = permission is denied
cause-read-only = the disk is read-only
cause-missing = the file or its folder does not exist
cause-not-a-folder = a file stands where its folder should be
cause-is-a-folder = a folder stands where the file should be
cause-not-a-file = it is not an ordinary file
cause-locked = another program keeps the folder locked
cause-newer-version = the file comes from a newer version of the game
cause-damaged = the file is damaged
cause-other = the system reports “{ $detail }”
