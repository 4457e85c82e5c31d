//! The pictures in `sprites/`, which `cargo xtask assets` renders from `svg/`.

use solitaire_core::Material;

use crate::Pixels;

macro_rules! sprites {
    (of_each_set { $($own:ident = $own_name:literal,)* } common { $($common:ident = $name:literal,)* }) => {
        /// A picture: a board, a piece, a marker or an icon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite {
            $(#[doc = concat!("`", $own_name, ".webp`, in each set.")] $own,)*
            $(#[doc = concat!("`", $name, ".webp`.")] $common,)*
        }

        impl Sprite {
            /// Every sprite.
            pub const ALL: &[Self] = &[$(Self::$own,)* $(Self::$common),*];

            fn name(self) -> &'static str {
                [$($own_name,)* $($name),*][self as usize]
            }

            /// The set from which its picture comes, if the player has chosen `chosen`. Pictures that all sets share
            /// are in the wooden one.
            pub fn set(self, chosen: Material) -> Material {
                if matches!(self, $(Self::$own)|*) { chosen } else { Material::Wood }
            }

            /// Its WebP file, from the binary. The web page never calls this, and so does not carry the files.
            fn file(self, chosen: Material) -> &'static [u8] {
                static WOOD: &[&[u8]] = &[
                    $(include_bytes!(concat!("../sprites/", $own_name, ".webp")),)*
                    $(include_bytes!(concat!("../sprites/", $name, ".webp"))),*
                ];
                static STONE: &[&[u8]] = &[$(include_bytes!(concat!("../sprites/stone/", $own_name, ".webp"))),*];
                static LACQUER: &[&[u8]] = &[$(include_bytes!(concat!("../sprites/lacquer/", $own_name, ".webp"))),*];
                match self.set(chosen) {
                    Material::Stone => STONE[self as usize],
                    Material::Lacquer => LACQUER[self as usize],
                    _ => WOOD[self as usize],
                }
            }
        }
    };
}

sprites! {
    of_each_set {
        PegBoard = "peg-board",
        EuropeanBoard = "european-board",
        TriangleBoard = "triangle-board",
        SquareBoard = "square-board",
        PegHole = "peg-hole",
        CheckersBoard = "checkers-board",
        Tray = "tray",
        Marble1 = "marble-1",
        Marble2 = "marble-2",
        Marble3 = "marble-3",
        RedMan = "red-man",
        BlackMan = "black-man",
        RedKing = "red-king",
        BlackKing = "black-king",
    }
    common {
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
        Taken = "taken",
        Bar = "bar",
        Tile = "tile",
        Spare = "spare",
        Goal = "goal",
        BendAboveLeft = "bend-above-left",
        BendAboveRight = "bend-above-right",
        BendBelowLeft = "bend-below-left",
        BendBelowRight = "bend-below-right",
        BorderAcross = "border-across",
        BorderDown = "border-down",
        LinkAcross = "link-across",
        LinkDown = "link-down",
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
        IconLearn = "icon-learn",
        IconProgress = "icon-progress",
        AppIcon = "app-icon",
    }
}

impl Sprite {
    /// The width and height on the table, in cells.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::PegBoard | Self::EuropeanBoard | Self::SquareBoard => [10.0, 10.0],
            Self::TriangleBoard => [8.0, 7.5],
            Self::CheckersBoard => [8.4, 8.4],
            Self::Tray => [8.4, 1.05],
            _ => [1.25, 1.25],
        }
    }

    /// Where its file is, in `sprites/`.
    pub fn path(self, chosen: Material) -> String {
        match self.set(chosen) {
            Material::Wood => format!("{}.webp", self.name()),
            other => format!("{}/{}.webp", other.name(), self.name()),
        }
    }

    /// The picture, made no wider than `most_width`.
    pub fn pixels(self, chosen: Material, most_width: u32) -> Pixels {
        Pixels::decode(self.file(chosen)).no_wider_than(most_width)
    }

    /// The wooden set's picture, at any size.
    pub fn pixels_at(self, width: u32, height: u32) -> Pixels {
        Pixels::decode(self.file(Material::Wood)).with_size(width, height)
    }
}
