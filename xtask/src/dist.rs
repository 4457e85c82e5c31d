//! `cargo xtask dist`: the download for this system, in the form that its users expect.

use std::{
    env::consts::{ARCH, EXE_EXTENSION, OS},
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use fs_err as fs;

use crate::{
    languages::Languages,
    licences, process,
    workspace::{GAME, Workspace, variable},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const APP: &str = "Solitario y Damas.app";
const ICON: &str = "assets/web/icon-512.png";

/// Files of the checkout, and their places in a prefix.
const ICONS: [(&str, &str); 2] = [
    (ICON, "share/icons/hicolor/512x512/apps/solitaire-game.png"),
    ("assets/svg/app-icon.svg", "share/icons/hicolor/scalable/apps/solitaire-game.svg"),
];

/// These keep their paths, so that the links between them hold.
const DOCUMENTS: [&str; 8] = [
    "README.md",
    "CHANGELOG.md",
    "ARCHITECTURE.md",
    "docs",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "assets/fonts/LICENSE-APACHE.txt",
    "assets/fonts/LICENSE-OFL.txt",
];

/// What the command line writes about itself, and where that goes in a prefix.
const GENERATED: [(&str, &str); 5] = [
    ("man", "share/man/man1/solitaire.1"),
    ("completions bash", "share/bash-completion/completions/solitaire"),
    ("completions fish", "share/fish/vendor_completions.d/solitaire.fish"),
    ("completions powershell", "share/powershell/solitaire.ps1"),
    ("completions zsh", "share/zsh/site-functions/_solitaire"),
];

/// How a download is laid out and packed.
#[derive(Clone, Copy)]
enum Layout {
    /// A zip of one folder, with the programs at its top.
    Windows,
    /// A zip of an application bundle.
    Mac,
    /// A tarball that is laid out as a prefix such as `~/.local`, with a script that copies it there.
    Unix,
}

/// What goes into a download.
struct Contents<'a> {
    checkout: &'a Path,
    /// The command line, then the game.
    programs: [PathBuf; 2],
    notices: String,
}

pub fn archive(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    let layout = match OS {
        "windows" => Layout::Windows,
        "macos" => Layout::Mac,
        _ => Layout::Unix,
    };
    process::run(&mut workspace.cargo("build --locked --profile dist --package solitaire-game"))?;
    let contents = Contents {
        checkout: &workspace.root,
        programs: [workspace.build_cli()?, workspace.target.join("dist").join(GAME).with_extension(EXE_EXTENSION)],
        notices: licences::of_libraries(workspace, "--package solitaire-cli --package solitaire-game")?,
    };
    let name = format!("solitario-y-damas-{VERSION}-{ARCH}-{OS}");
    let downloads = workspace.target.join("downloads");
    if downloads.exists() {
        fs::remove_dir_all(&downloads)?;
    }
    contents.lay_out(layout, &downloads.join(&name))?;
    println!("{}", downloads.join(pack(layout, &downloads, &name)?).display());
    Ok(())
}

/// Packs the folder `name`, and returns the archive's name.
fn pack(layout: Layout, downloads: &Path, name: &str) -> Result<String> {
    let run = |program: &Path, words: &[&str]| process::run(Command::new(program).current_dir(downloads).args(words));
    let file = format!("{name}.{}", if matches!(layout, Layout::Unix) { "tar.gz" } else { "zip" });
    match layout {
        Layout::Windows => {
            // Git's tar, which may come first on the path, writes no zip.
            let windows = PathBuf::from(variable("SystemRoot").context("SystemRoot is not set")?);
            run(&windows.join("System32/tar.exe"), &["-a", "-c", "-f", &file, name])?;
        }
        Layout::Mac => {
            // Without at least an ad-hoc signature, macOS calls a downloaded bundle damaged.
            let app = format!("{name}/{APP}");
            run("codesign".as_ref(), &["--force", "--deep", "--sign", "-", &app])?;
            run("ditto".as_ref(), &["-c", "-k", "--keepParent", &app, &file])?;
        }
        Layout::Unix => run("tar".as_ref(), &["-c", "-z", "-f", &file, name])?,
    }
    Ok(file)
}

impl Contents<'_> {
    fn lay_out(&self, layout: Layout, top: &Path) -> Result<()> {
        let languages = Languages::of(self.checkout)?;
        let template = |path| fs::read_to_string(self.checkout.join(path));
        let (programs, documents) = match layout {
            Layout::Windows => (top.to_owned(), top.join("doc")),
            Layout::Mac => {
                let bundle = top.join(APP).join("Contents");
                let list = languages.fill_property_list(&template("assets/Info.plist")?);
                write(&bundle.join("Info.plist"), list.replace("__VERSION__", VERSION))?;
                write(&bundle.join("Resources/icon.icns"), icns(&fs::read(self.checkout.join(ICON))?))?;
                (bundle.join("MacOS"), bundle.join("Resources/doc"))
            }
            Layout::Unix => {
                let entry = languages.fill_desktop_entry(&template("assets/solitaire-game.desktop")?);
                write(&top.join("share/applications/solitaire-game.desktop"), entry)?;
                copy(&self.checkout.join("assets/install.sh"), &top.join("install.sh"))?;
                for (from, to) in ICONS {
                    copy(&self.checkout.join(from), &top.join(to))?;
                }
                for (arguments, to) in GENERATED {
                    write(&top.join(to), process::read(Command::new(&self.programs[0]).args(arguments.split(' ')))?)?;
                }
                (top.join("bin"), top.join("share/doc/solitario-y-damas"))
            }
        };
        for program in &self.programs {
            copy(program, &programs.join(program.file_name().unwrap_or_default()))?;
        }
        for document in DOCUMENTS {
            copy(&self.checkout.join(document), &documents.join(document))?;
        }
        write(&documents.join("LICENSES-OF-LIBRARIES.txt"), &self.notices)
    }
}

/// Apple's icon file, around one picture of 512 pixels.
fn icns(png: &[u8]) -> Vec<u8> {
    let block = |kind: &[u8], data: &[u8]| [kind, &(data.len() as u32 + 8).to_be_bytes(), data].concat();
    block(b"icns", &block(b"ic09", png))
}

/// Copies a file, or a folder with all that it holds.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else {
        create_parent(to)?;
        fs::copy(from, to)?;
    }
    Ok(())
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    create_parent(path)?;
    Ok(fs::write(path, contents)?)
}

fn create_parent(file: &Path) -> Result<()> {
    if let Some(parent) = file.parent() {
        fs::create_dir_all(parent)?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::workspace::CLI;

    /// A download whose programs are `echo`.
    fn laid_out(layout: Layout) -> tempfile::TempDir {
        let built = tempfile::tempdir().unwrap();
        let checkout = Workspace::find().unwrap().root;
        let programs = [CLI, GAME].map(|name| built.path().join(name));
        for program in &programs {
            std::os::unix::fs::symlink("/bin/echo", program).unwrap();
        }
        let contents = Contents { checkout: &checkout, programs, notices: "notices".to_owned() };
        let top = tempfile::tempdir().unwrap();
        contents.lay_out(layout, top.path()).unwrap();
        top
    }

    #[test]
    fn installing_makes_what_is_missing_and_leaves_the_rest_as_it_is() {
        let download = laid_out(Layout::Unix);
        let home = tempfile::Builder::new().prefix("a home").tempdir().unwrap();
        let install = || process::read(Command::new(download.path().join("install.sh")).env("HOME", home.path()));
        let local = home.path().join(".local");
        install().unwrap();
        assert!(local.join("share/applications/solitaire-game.desktop").is_file());

        let linked = home.path().join("programs");
        fs::rename(local.join("bin"), &linked).unwrap();
        fs::remove_file(linked.join(GAME)).unwrap();
        std::os::unix::fs::symlink(&linked, local.join("bin")).unwrap();
        fs::set_permissions(local.join("share"), PermissionsExt::from_mode(0o700)).unwrap();
        install().unwrap();
        assert!(local.join("bin").is_symlink());
        assert_ne!(fs::metadata(linked.join(GAME)).unwrap().permissions().mode() & 0o100, 0);
        assert_eq!(fs::metadata(local.join("share")).unwrap().permissions().mode() & 0o777, 0o700);
    }

    #[test]
    fn each_layout_has_the_game_where_its_system_looks() {
        let windows = laid_out(Layout::Windows);
        let mac = laid_out(Layout::Mac);
        let unix = laid_out(Layout::Unix);
        let bundle = mac.path().join(APP).join("Contents");
        for (top, programs, documents) in [
            (windows.path(), "", "doc"),
            (&bundle, "MacOS", "Resources/doc"),
            (unix.path(), "bin", "share/doc/solitario-y-damas"),
        ] {
            assert!([CLI, GAME].iter().all(|program| top.join(programs).join(program).is_file()));
            assert_eq!(fs::read(top.join(documents).join("LICENSES-OF-LIBRARIES.txt")).unwrap(), b"notices");
        }
        let list = fs::read_to_string(bundle.join("Info.plist")).unwrap();
        assert!([GAME, VERSION, "icon.icns"].iter().all(|value| list.contains(&format!("<string>{value}</string>"))));
        assert_eq!(fs::read(unix.path().join("share/man/man1/solitaire.1")).unwrap(), b"man\n");
    }

    #[test]
    fn a_program_with_settings_of_its_own_is_stripped_as_its_profile_asks() {
        let manifest: toml_edit::DocumentMut = include_str!("../../Cargo.toml").parse().unwrap();
        let strip = |settings: &toml_edit::Item| settings.get("strip").and_then(toml_edit::Item::as_bool);
        for (name, profile) in manifest["profile"].as_table().unwrap() {
            for program in ["solitaire-cli", "solitaire-game"] {
                if let Some(own) = profile.get("package").and_then(|packages| packages.get(program)) {
                    assert_eq!(strip(own), strip(profile), "{program} in the profile {name}");
                }
            }
        }
    }
}
