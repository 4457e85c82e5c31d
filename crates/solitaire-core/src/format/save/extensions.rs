//! What only some games have. Each is a name and its bytes, at the end of a game's payload.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::envelope::NEWEST;
use super::error::Error;
use super::game::MISFIT;
use crate::play::{Game, ResignationOffer};

const RESIGNATION_OFFER: &str = "resignation-offer";

#[derive(Serialize, Deserialize, PartialEq)]
pub(super) struct Extension<'a> {
    name: &'a str,
    #[serde(borrow)]
    bytes: Cow<'a, [u8]>,
}

pub(super) fn pack(game: &Game) -> Vec<Extension<'static>> {
    let mut extensions = Vec::new();
    let offer = game.details.resignation_offer;
    if offer != ResignationOffer::NotMade {
        let is_open = offer == ResignationOffer::Open;
        extensions.push(Extension { name: RESIGNATION_OFFER, bytes: vec![is_open.into()].into() });
    }
    extensions
}

/// Playing on without an extension could give the game other rules, and saving would lose it.
pub(super) fn check_known(extensions: &[Extension]) -> Result<(), Error> {
    let is_known = |extension: &Extension| [RESIGNATION_OFFER].contains(&extension.name);
    if extensions.iter().all(is_known) { Ok(()) } else { Err(Error::NewerVersion(NEWEST + 1)) }
}

/// Gives a game that has all else its extensions, which must then come out unchanged.
pub(super) fn unpack(game: &mut Game, extensions: &[Extension]) -> Result<(), Error> {
    let bytes_of = |name| extensions.iter().find(|extension| extension.name == name).map(|found| &*found.bytes);
    let has_machine = game.line().is_some() && game.second_player().is_none();
    if has_machine && let Some(bytes) = bytes_of(RESIGNATION_OFFER) {
        game.details.resignation_offer = if bytes == [1] { ResignationOffer::Open } else { ResignationOffer::Lapsed };
    }
    if pack(game) == extensions { Ok(()) } else { Err(MISFIT) }
}
