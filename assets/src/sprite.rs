//! The pictures in `sprites/`, which `cargo xtask assets` renders from `svg/`.

use crate::Pixels;

macro_rules! sprites {
    ($($sprite:ident = $name:literal,)*) => {
        /// A picture: a board, a piece, a marker or an icon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite {
            $(#[doc = concat!("`svg/", $name, ".svg`.")] $sprite,)*
        }

        impl Sprite {
            /// Every sprite.
            pub const ALL: &[Self] = &[$(Self::$sprite),*];

            fn png(self) -> &'static [u8] {
                match self {
                    $(Self::$sprite => include_bytes!(concat!("../sprites/", $name, ".png")),)*
                }
            }
        }
    };
}

sprites! {
    PegBoard = "peg-board",
    CheckersBoard = "checkers-board",
    Tray = "tray",
    Marble1 = "marble-1",
    Marble2 = "marble-2",
    Marble3 = "marble-3",
    RedMan = "red-man",
    BlackMan = "black-man",
    RedKing = "red-king",
    BlackKing = "black-king",
    Shadow = "shadow",
    Selected = "selected",
    Target = "target",
    LastFrom = "last-from",
    LastTo = "last-to",
    MustCapture = "must-capture",
    Hint = "hint",
    Cursor = "cursor",
    Keeps = "keeps",
    Loses = "loses",
    Refused = "refused",
    ArrowHead = "arrow-head",
    ArrowShaft = "arrow-shaft",
    IconSettings = "icon-settings",
    IconClose = "icon-close",
    IconDown = "icon-down",
    IconUp = "icon-up",
    IconCheck = "icon-check",
    IconFirst = "icon-first",
    IconPrevious = "icon-previous",
    IconPlay = "icon-play",
    IconPause = "icon-pause",
    IconNext = "icon-next",
    IconLast = "icon-last",
    IconWarning = "icon-warning",
    IconStar = "icon-star",
    IconHistory = "icon-history",
    IconRecords = "icon-records",
    IconHelp = "icon-help",
    IconCredits = "icon-credits",
    IconExit = "icon-exit",
    AppIcon = "app-icon",
}

impl Sprite {
    /// The width and height on the table, in cells.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::PegBoard => [10.0, 10.0],
            Self::CheckersBoard => [8.4, 8.4],
            Self::Tray => [8.4, 1.05],
            _ => [1.25, 1.25],
        }
    }

    /// How often the picture can be halved and still be `width` pixels wide. Drawn from that size it stays sharp,
    /// since a plain filter skips pixels only when it shrinks by more than half.
    pub fn halvings_for(self, width: f32) -> u32 {
        // A PNG's width stands at a fixed place in its header.
        let full = self.png()[16..20].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
        (0..4).take_while(|halvings| (full >> (halvings + 1)) as f32 >= width).count() as u32
    }

    /// The picture, halved so many times.
    pub fn pixels(self, halvings: u32) -> Pixels {
        (0..halvings).fold(Pixels::decode(self.png()), |pixels, _| pixels.halved()).with_bled_edges()
    }
}
