//! Makes the sprites and sounds that the binaries embed.

mod sounds;
mod sprites;
mod web;

use std::{ffi::OsString, fs, path::Path};

use anyhow::{Context, Result, ensure};

/// Remakes everything under `assets`, or only the drawings named in `only` (and the sounds, if it names `sounds`).
pub fn make(assets: &Path, only: &[OsString]) -> Result<()> {
    let drawing = |name: &str| assets.join("svg").join(format!("{name}.svg"));
    for name in only.iter().map(|name| name.to_string_lossy()) {
        ensure!(name == "sounds" || drawing(&name).is_file(), "there is no {}", drawing(&name).display());
    }
    let wanted = |name: &str| only.is_empty() || only.iter().any(|chosen| chosen == name);

    for entry in fs::read_dir(assets.join("svg"))? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".svg"));
        let Some(name) = name.filter(|name| wanted(name)) else { continue };
        draw(assets, name, &fs::read_to_string(&path)?).with_context(|| format!("cannot draw {}", path.display()))?;
    }
    if wanted("sounds") {
        for sound in sounds::all() {
            write(&assets.join("sounds").join(format!("{}.wav", sound.name)), &sound.wav()?)?;
        }
    }
    Ok(())
}

fn draw(assets: &Path, name: &str, svg: &str) -> Result<()> {
    for (name, sprite) in sprites::render(name, svg, 1.0)? {
        write(&assets.join("sprites").join(format!("{name}.webp")), &sprites::encode(&sprite)?)?;
    }
    if name == "app-icon" {
        for width in web::ICON_WIDTHS {
            for (_, icon) in sprites::render(name, svg, width as f32 / web::DRAWN_ICON_WIDTH)? {
                write(&assets.join("web").join(format!("icon-{width}.png")), &icon.encode_png()?)?;
            }
        }
    }
    if name == "marbles" || name == "peg-boards" {
        let [board, marbles] =
            ["peg-boards.svg", "marbles.svg"].map(|file| fs::read_to_string(assets.join("svg").join(file)));
        write(&assets.join("web/board.webp"), &sprites::encode(&web::starting_board(&board?, &marbles?)?)?)?;
    }
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{:>5} kB  {}", bytes.len().div_ceil(1000), path.display());
    Ok(())
}
