//! Solitario y Damas, in a window or on a web page.

mod input;
mod model;
mod platform;
mod table;
#[cfg(test)]
mod tests;
mod view;

fn main() -> bevy::app::AppExit {
    platform::run()
}
