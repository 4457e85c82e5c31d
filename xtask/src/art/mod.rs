//! Makes the sprites and sounds of the game.

mod sets;
mod sounds;
mod sprites;
mod web;

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use anyhow::{Context, Result, ensure};
use fs_err as fs;

/// Remakes everything under `assets`, or only the drawings and sets named in `only` (and the sounds and fonts, if it
/// names `sounds` or `fonts`).
pub fn make(assets: &Path, only: &[OsString]) -> Result<()> {
    let drawings = read_all(&assets.join("svg"))?;
    let sets = read_all(&assets.join("svg/sets"))?;
    for name in only.iter().map(|name| name.to_string_lossy()) {
        let is_known =
            name == "sounds" || name == "fonts" || drawings.contains_key(&*name) || sets.contains_key(&*name);
        ensure!(is_known, "there is no {name}.svg in {} or its sets", assets.join("svg").display());
    }
    let wanted = |name: &str| only.is_empty() || only.iter().any(|chosen| chosen == name);

    for (name, svg) in drawings.iter().filter(|(name, _)| wanted(name)) {
        draw(assets, name, svg).with_context(|| format!("cannot draw {name}.svg"))?;
    }
    for (name, set) in sets.iter().filter(|(name, _)| wanted(name)) {
        let folder = assets.join("sprites").join(name);
        fs::create_dir_all(&folder)?;
        draw_set(&folder, &drawings, set).with_context(|| format!("cannot draw the set {name}"))?;
    }
    if wanted("fonts") {
        web::subset_fonts(assets)?;
    }
    if wanted("sounds") {
        for sound in sounds::all() {
            write(&assets.join("sounds").join(format!("{}.wav", sound.name)), &sound.wav()?)?;
        }
    }
    Ok(())
}

/// The text of each SVG file in a folder, by its name.
fn read_all(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".svg")) {
            files.insert(name.to_owned(), fs::read_to_string(&path)?);
        }
    }
    Ok(files)
}

fn draw_set(folder: &Path, drawings: &BTreeMap<String, String>, set: &str) -> Result<()> {
    for (name, svg) in sets::apply(drawings, set)? {
        write_sprites(folder, name, &svg)?;
    }
    Ok(())
}

fn write_sprites(folder: &Path, name: &str, svg: &str) -> Result<()> {
    for (name, sprite) in sprites::render(name, svg, 1.0)? {
        write(&folder.join(format!("{name}.webp")), &sprites::encode(&sprite)?)?;
    }
    Ok(())
}

fn draw(assets: &Path, name: &str, svg: &str) -> Result<()> {
    write_sprites(&assets.join("sprites"), name, svg)?;
    if name == "app-icon" {
        for width in web::ICON_WIDTHS {
            for (_, icon) in sprites::render(name, svg, width as f32 / web::DRAWN_ICON_WIDTH)? {
                write(&assets.join("web").join(format!("icon-{width}.png")), &icon.encode_png()?)?;
            }
        }
        for (_, icon) in sprites::render(name, &web::opaque_icon(svg), web::OPAQUE_ICON_ZOOM)? {
            write(&assets.join("web/icon-opaque.png"), &icon.encode_png()?)?;
        }
    }
    for (name, sprite) in sprites::render(name, svg, web::SMALL_ZOOM)? {
        if web::SMALL_SPRITES.contains(&name.as_str()) {
            write(&assets.join(format!("web/sprites/small/{name}.webp")), &sprites::encode_small(&sprite)?)?;
        }
    }
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes)?;
    println!("{:>5} kB  {}", bytes.len().div_ceil(1000), path.display());
    Ok(())
}
