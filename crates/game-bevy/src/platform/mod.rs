//! All that differs between a desktop and a browser. Threads, files, timers, devices and `cfg` appear only here.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
#[cfg(target_family = "wasm")]
pub use web::run;
