//! What the game and its tests need from a Linux system, and how to tell whether it is there.

use std::{
    env, fmt, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::workspace::variable;

/// Something that must be present, and the package that has it for apt, dnf and pacman.
#[derive(Clone, Copy)]
pub struct Need {
    resource: Resource,
    packages: [&'static str; 3],
}

#[derive(Clone, Copy)]
enum Resource {
    Library(&'static str),
    Program(&'static str),
    /// Node.js, no older than [`OLDEST_NODE`].
    Node,
    AnyVulkanDriver,
    /// Mesa's lavapipe, which draws without a graphics card.
    SoftwareVulkanDriver,
}

const fn library(name: &'static str, packages: [&'static str; 3]) -> Need {
    Need { resource: Resource::Library(name), packages }
}

const fn program(name: &'static str, packages: [&'static str; 3]) -> Need {
    Need { resource: Resource::Program(name), packages }
}

/// The first with `--test-concurrency`. Debian 12 has 18.20, so the page's tools must not ask for more.
const OLDEST_NODE: [u32; 2] = [18, 19];

const ARCH_SOFTWARE_DRIVER: &str = "vulkan-swrast";
const MESA: [&str; 3] = ["mesa-vulkan-drivers", "mesa-vulkan-drivers", ARCH_SOFTWARE_DRIVER];
const DRIVER: Need = Need { resource: Resource::AnyVulkanDriver, packages: MESA };
const VULKAN: Need = library("libvulkan.so.1", ["libvulkan1", "vulkan-loader", "vulkan-icd-loader"]);

pub const WAYLAND_WINDOW: &[Need] = &[
    library("libwayland-client.so.0", ["libwayland-client0", "libwayland-client", "wayland"]),
    library("libxkbcommon.so.0", ["libxkbcommon0", "libxkbcommon", "libxkbcommon"]),
    VULKAN,
    DRIVER,
];

pub const X11_WINDOW: &[Need] = &[
    library("libX11-xcb.so.1", ["libx11-xcb1", "libX11-xcb", "libx11"]),
    library("libXcursor.so.1", ["libxcursor1", "libXcursor", "libxcursor"]),
    library("libXi.so.6", ["libxi6", "libXi", "libxi"]),
    library("libxkbcommon-x11.so.0", ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"]),
    VULKAN,
    DRIVER,
];

/// What the tests need besides an X11 window and the browsers, whose Xvfb they share.
pub const TEST_TOOLS: &[Need] = &[
    program("xdotool", ["xdotool", "xdotool", "xdotool"]),
    program("setxkbmap", ["x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"]),
    program("import", ["imagemagick", "ImageMagick", "imagemagick"]),
    program("faketime", ["faketime", "libfaketime", "libfaketime"]),
    Need { resource: Resource::SoftwareVulkanDriver, packages: MESA },
];

/// What the web page's tests need.
pub const BROWSER: &[Need] = &[
    program("chromium", ["chromium", "chromium", "chromium"]),
    program("firefox", ["firefox-esr", "firefox", "firefox"]),
    program("WebKitWebDriver", ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"]),
    program("Xvfb", ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    Need { resource: Resource::Node, packages: ["nodejs", "nodejs", "nodejs"] },
    program("npm", ["npm", "npm", "npm"]),
];

/// Arch packs each of Mesa's drivers apart: by the PCI vendor of the graphics card.
const ARCH_DRIVERS: [(&str, &str); 3] =
    [("0x1002", "vulkan-radeon"), ("0x8086", "vulkan-intel"), ("0x10de", "vulkan-nouveau")];

impl Need {
    /// The packages that meet it, on a machine with these vendors' graphics cards. `manager` is the package manager's
    /// index: 0 for apt, 1 for dnf and 2 for pacman.
    pub fn packages(&self, manager: usize, cards: &[String]) -> Vec<&'static str> {
        let package = self.packages[manager];
        // On Arch the software driver is only for a machine whose cards have none of their own.
        if matches!(self.resource, Resource::AnyVulkanDriver) && package == ARCH_SOFTWARE_DRIVER {
            let fitting = ARCH_DRIVERS.iter().filter(|(vendor, _)| cards.iter().any(|card| card == vendor));
            let drivers: Vec<_> = fitting.map(|&(_, driver)| driver).collect();
            if !drivers.is_empty() {
                return drivers;
            }
        }
        vec![package]
    }

    pub fn is_met(&self) -> bool {
        match self.resource {
            Resource::Library(name) => has_library(name),
            Resource::Program(name) => has_program(name),
            Resource::Node => node_version() >= OLDEST_NODE.to_vec(),
            Resource::AnyVulkanDriver => has_vulkan_driver(""),
            Resource::SoftwareVulkanDriver => has_vulkan_driver("lvp_icd"),
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.resource {
            Resource::Library(name) | Resource::Program(name) => name,
            Resource::Node => return write!(f, "Node.js {}.{} or later", OLDEST_NODE[0], OLDEST_NODE[1]),
            Resource::AnyVulkanDriver => "a Vulkan driver",
            Resource::SoftwareVulkanDriver => "Mesa's software Vulkan driver",
        })
    }
}

pub fn has_program(name: &str) -> bool {
    paths_in("PATH").iter().any(|folder| folder.join(name).is_file())
}

/// Its numbers, or none if there is no Node.js.
fn node_version() -> Vec<u32> {
    let printed = Command::new("node").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&printed).trim().trim_start_matches('v').split('.').flat_map(str::parse).collect()
}

/// The PCI vendor of each graphics card.
pub fn graphics_cards() -> Vec<String> {
    let cards = fs::read_dir("/sys/class/drm").into_iter().flatten().flatten();
    cards
        .flat_map(|card| fs::read_to_string(card.path().join("device/vendor")))
        .map(|it| it.trim().to_owned())
        .collect()
}

fn has_library(name: &str) -> bool {
    let list = |ldconfig| Command::new(ldconfig).arg("-p").output().ok().filter(|output| output.status.success());
    // Where the loader keeps no list there is no telling, and the game itself will say what it lacks.
    let Some(cache) = list("ldconfig").or_else(|| list("/sbin/ldconfig")) else { return true };
    String::from_utf8_lossy(&cache.stdout).split_whitespace().any(|word| word == name)
        || paths_in("LD_LIBRARY_PATH").iter().any(|folder| folder.join(name).exists())
}

fn has_vulkan_driver(prefix: &str) -> bool {
    let data = ["/etc", "/usr/share", "/usr/local/share", "/run/opengl-driver/share"].map(PathBuf::from);
    let folders = data.into_iter().chain(paths_in("XDG_DATA_DIRS")).map(|folder| folder.join("vulkan/icd.d"));
    let installed = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let matches = |manifest: &Path| manifest.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix));
    installed.chain(paths_in("VK_DRIVER_FILES")).chain(paths_in("VK_ICD_FILENAMES")).any(|path| matches(&path))
}

fn paths_in(name: &str) -> Vec<PathBuf> {
    variable(name).iter().flat_map(env::split_paths).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_npm_package_runs_on_the_oldest_node() {
        let lines = include_str!("../../../crates/web/package-lock.json").lines();
        let ranges: Vec<_> = lines.filter_map(|line| line.trim().strip_prefix(r#""node": "#)).collect();
        assert!(!ranges.is_empty());
        for range in ranges {
            // Each range begins with its oldest version.
            let numbers = range.split("||").next().unwrap().split(|sign: char| !sign.is_ascii_digit());
            let oldest: Vec<u32> = numbers.flat_map(str::parse).take(2).collect();
            assert!(oldest <= OLDEST_NODE.to_vec(), "a package in package-lock.json needs Node.js {range}");
        }
    }

    #[test]
    fn arch_gets_the_driver_of_its_card_and_the_software_one_only_without() {
        let apt = 0;
        let pacman = 2;
        let cards = ["0x1002".to_owned()];
        assert_eq!(DRIVER.packages(pacman, &cards), ["vulkan-radeon"]);
        assert_eq!(DRIVER.packages(pacman, &[]), ["vulkan-swrast"]);
        assert_eq!(DRIVER.packages(apt, &cards), ["mesa-vulkan-drivers"]);
    }
}
