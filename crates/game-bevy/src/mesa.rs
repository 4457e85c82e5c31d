//! Keeping Mesa's Vulkan drivers quiet outside a login session.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Switches off the layer that orders the graphics cards.
const NO_DEVICE_SELECT: &str = "NODEVICE_SELECT";

/// With no `XDG_RUNTIME_DIR`, as in a container, that layer prints errors that mean nothing to a player. Only the
/// environment can stop it, and changing that in place is unsafe, so the process starts over with it changed.
pub fn hush() {
    let would_complain = ["XDG_RUNTIME_DIR", NO_DEVICE_SELECT].into_iter().all(|name| env::var_os(name).is_none());
    if would_complain && let Ok(program) = env::current_exe() {
        // This returns only on failure, and then the game runs as it is.
        let _ = Command::new(program).args(env::args_os().skip(1)).env(NO_DEVICE_SELECT, "1").exec();
    }
}
