//! Naming what a text is, when it does not even begin as one of our games.

use crate::format::error::{Cause, Syntax};
use crate::format::scan::first_bytes;

/// What else shows in `text`, which begins with the line that has this fault.
pub(super) fn kind(text: &str, fault: &Cause) -> Option<Syntax> {
    let text = first_bytes(text, 200);
    match fault {
        Cause::Syntax(_) if text.contains('\0') => return Some(Syntax::NotText),
        Cause::Syntax(Syntax::NoMoves | Syntax::Stray(_) | Syntax::UnknownNumbering(_)) | Cause::Position(_) => {}
        Cause::Refused(refused) if refused.start_was_assumed => {}
        _ => return None,
    }
    let line = text.lines().next()?;
    let fen = line.split_once("FEN ").map(|(_, fen)| fen);
    let cells = |text: &str| {
        let is_cell = |pair: &&[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
        text.as_bytes().windows(2).filter(is_cell).map(|pair| (pair[0] - b'a' + 1, pair[1] - b'0')).collect::<Vec<_>>()
    };
    let is_dark = |(file, rank): &(u8, u8)| (file + rank) % 2 == 0;
    let words = || text.split(|sign: char| !sign.is_ascii_alphanumeric());
    let is_piece_move = |word: &str| word.starts_with(['N', 'Q']) && word.len() <= 5 && cells(word).len() == 1;
    let numbers = line.split([' ', ',']).find_map(|word| {
        let (from, to) = word.rsplit('.').next()?.split_once(['-', '–', 'x'])?;
        from.parse::<u8>().ok().zip(to.parse::<u8>().ok())
    });
    let is_chess = fen.is_some_and(|fen| fen.split('/').count() == 8 && fen.contains('K'))
        || words().any(is_piece_move)
        || matches!(cells(line)[..], [(_, 4), (_, 5), ..]) && !line.contains(['-', 'x']);
    let is_draughts = if let Some(fen) = fen {
        let cells = cells(fen);
        let mut pieces = fen.split(':').skip(1).filter_map(|side| side.get(1..));
        let is_numbered = |side: &str| side.trim_start_matches('K').starts_with(|first: char| first.is_ascii_digit());
        cells.is_empty() && pieces.any(is_numbered)
            || cells.iter().all(is_dark) && cells.iter().filter(|(file, rank)| *file.max(rank) == 8).count() > 1
    } else {
        // On 8 × 8 the men stand on three ranks, so white opens from the third and black answers from the sixth.
        matches!(numbers, Some((9..=12, 13..=16) | (21..=24, 17..=20) | (31..=35, 26..=30)))
            || matches!(cells(text)[..], [from @ (_, 3), to @ (_, 4), (_, 6), (_, 5), ..] if is_dark(&from) && is_dark(&to))
    };
    if is_chess { Some(Syntax::Chess) } else { is_draughts.then_some(Syntax::OtherDraughts) }
}
