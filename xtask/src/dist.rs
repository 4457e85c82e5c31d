//! `cargo xtask dist`: the release archive, laid out as a prefix such as `~/.local`.

use std::{
    env::consts::{ARCH, OS},
    ffi::OsString,
    fs,
    path::Path,
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    licences, process,
    workspace::{CLI, GAME, Workspace},
};

const DOC: &str = "share/doc/solitario-y-damas";

/// Files of the checkout, and their places in the archive.
const DESKTOP: [(&str, &str); 3] = [
    ("assets/solitaire-game.desktop", "share/applications/solitaire-game.desktop"),
    ("assets/web/icon-512.png", "share/icons/hicolor/512x512/apps/solitaire-game.png"),
    ("assets/svg/app-icon.svg", "share/icons/hicolor/scalable/apps/solitaire-game.svg"),
];

/// These keep their paths under [`DOC`], so that the links between them hold.
const DOCUMENTS: [&str; 7] = [
    "README.md",
    "ARCHITECTURE.md",
    "docs",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "assets/fonts/LICENSE-APACHE.txt",
    "assets/fonts/LICENSE-OFL.txt",
];

/// What the command line writes about itself, and where that goes.
const GENERATED: [(&str, &str); 5] = [
    ("man", "share/man/man1/solitaire.1"),
    ("completions bash", "share/bash-completion/completions/solitaire"),
    ("completions fish", "share/fish/vendor_completions.d/solitaire.fish"),
    ("completions powershell", "share/powershell/solitaire.ps1"),
    ("completions zsh", "share/zsh/site-functions/_solitaire"),
];

pub fn archive(workspace: &Workspace, _: &[OsString]) -> Result<()> {
    workspace.build_release()?;
    let name = format!("solitario-y-damas-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = workspace.target.join("dist");
    let prefix = dist.join(&name);
    if prefix.exists() {
        fs::remove_dir_all(&prefix).with_context(|| format!("cannot clear {}", prefix.display()))?;
    }
    fill(workspace, &prefix)?;

    // Every platform has a tar; Windows' own can write the zip that its users expect.
    let file = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    process::run(Command::new("tar").current_dir(&dist).args(["-a", "-c", "-f", &file, &name]))?;
    println!("{}", dist.join(file).display());
    Ok(())
}

fn fill(workspace: &Workspace, prefix: &Path) -> Result<()> {
    for binary in [CLI, GAME].map(|name| workspace.release_binary(name)) {
        copy(&binary, &prefix.join("bin").join(binary.file_name().unwrap_or_default()))?;
    }
    for (from, to) in DESKTOP {
        copy(&workspace.root.join(from), &prefix.join(to))?;
    }
    for document in DOCUMENTS {
        copy(&workspace.root.join(document), &prefix.join(DOC).join(document))?;
    }
    for (arguments, to) in GENERATED {
        let text = process::read(Command::new(workspace.release_binary(CLI)).args(arguments.split(' ')))?;
        write(&prefix.join(to), &text)?;
    }
    write(
        &prefix.join(DOC).join("LICENSES-OF-LIBRARIES.txt"),
        &licences::of_libraries(workspace, "--package solitaire-cli --package solitaire-game")?,
    )
}

/// Copies a file, or a folder with all that it holds.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))
        });
    }
    make_room(to)?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

fn write(path: &Path, text: &str) -> Result<()> {
    make_room(path)?;
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn make_room(file: &Path) -> Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| format!("cannot create {}", file.display()))
}
