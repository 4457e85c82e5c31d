//! What the steps of the courses say.

use solitaire_assets::{Message, msg};
use solitaire_core::coach::Step;

/// The messages of one step.
pub struct Wording {
    pub title: Message,
    pub task: Message,
    /// What it says once it is done, if it has words of its own for that.
    pub praise: Option<Message>,
}

/// Lists the steps by their ids, so that each of their messages is checked when building.
macro_rules! wording {
    ($id:expr; $($plain:literal),*; with praise: $($praised:literal),*) => {
        match $id {
            $($plain => wording!($plain, None),)*
            $($praised => wording!($praised, Some(msg!(concat!("step-", $praised, "-done")))),)*
            other => unreachable!("the step {other} has no messages"),
        }
    };
    ($id:literal, $praise:expr) => {
        Wording { title: msg!(concat!("step-", $id, "-title")), task: msg!(concat!("step-", $id)), praise: $praise }
    };
}

pub fn wording(step: &Step) -> Wording {
    wording!(step.id;
        "jump", "leave-one", "three", "three-across", "three-among", "two-threes", "six", "six-turned", "six-sideways",
        "six-below", "six-and-three", "ell", "ell-turned", "ell-among", "ell-and-three", "plan", "second-three",
        "right-arm", "top-arm", "left-arm", "finish", "whole", "by-heart", "alone";
        with praise: "must-capture", "double", "no-triples", "crown", "king", "block"
    )
}
