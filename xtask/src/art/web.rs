//! What the web page has in forms of its own, so that its first screen is a small download.

use std::{path::Path, process::Command};

use anyhow::{Context, Result};

use crate::process;

/// The widths at which home screens and desktops take the icon, which they want as PNG.
pub const ICON_WIDTHS: [u32; 2] = [192, 512];
pub const DRAWN_ICON_WIDTH: f32 = 256.0;
pub const OPAQUE_ICON_ZOOM: f32 = 512.0 / DRAWN_ICON_WIDTH;

/// The sprites that the page also has at 128 pixels a cell. `crates/web/src/board.rs` lists them too.
pub const SMALL_SPRITES: [&str; 7] = ["peg-board", "marble-1", "marble-2", "marble-3", "selected", "shadow", "target"];
pub const SMALL_ZOOM: f32 = 0.625;

/// All that the messages need. `crates/web/index.html` has the same ranges.
const COMMON_CHARACTERS: &str = "U+0-FF,U+2010-2027,U+2190-2193,U+2605";

/// The icon on the table's colour, since iOS paints transparent corners black. Its margin lets Android cut any shape.
pub fn opaque_icon(svg: &str) -> String {
    let ground = r##"viewBox="-160 -160 320 320"><rect x="-160" y="-160" width="320" height="320" fill="#171c21"/>"##;
    svg.replacen(r#"viewBox="-128 -128 256 256">"#, ground, 1)
}

/// Writes each font's common characters as WOFF2.
pub fn subset_fonts(assets: &Path) -> Result<()> {
    for name in ["Inter-Regular", "Inter-SemiBold"] {
        let mut subset = Command::new("pyftsubset");
        subset.current_dir(assets).arg(format!("fonts/{name}.otf")).arg(format!("--output-file=web/{name}.woff2"));
        subset.arg(format!("--unicodes={COMMON_CHARACTERS}"));
        subset.args(["--flavor=woff2", "--layout-features=calt,kern,tnum", "--desubroutinize", "--no-hinting"]);
        // With the names that hold the copyright and the licence.
        subset.arg("--name-IDs=0,1,2,13,14");
        process::run(&mut subset).context("the fonts need fontTools: `pip install fonttools brotli`")?;
    }
    Ok(())
}
