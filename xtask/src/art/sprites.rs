//! Renders SVG drawings to WebP sprites.
//!
//! A drawing is one sprite, named after its file, unless it has `<view>` elements: then it is a sheet whose sprites
//! share gradients and shapes, and each view is cut out under its `id`.

use anyhow::{Context, Result, anyhow, bail, ensure};
use resvg::{
    tiny_skia::{IntRect, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree, roxmltree},
};
use webp::{Encoder, WebPConfig};

/// Sides are multiples of this, so that a sprite can be halved four times without a seam.
const GRID: u32 = 16;
/// A sprite so wide is a board or a tray, whose grain hides what compression does.
const WOOD_WIDTH: u32 = 640;

/// The name and pixels of each sprite in a drawing, which is drawn `zoom` times its own size.
pub fn render(name: &str, svg: &str, zoom: f32) -> Result<Vec<(String, Pixmap)>> {
    let document = roxmltree::Document::parse(svg)?;
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers::default())?;
    let size = tree.size().to_int_size().scale_by(zoom).context("the drawing is empty")?;
    let mut sheet = Pixmap::new(size.width(), size.height()).context("the drawing has no size")?;
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut sheet.as_mut());

    let views: Vec<_> = document.descendants().filter(|node| node.has_tag_name("view")).collect();
    if views.is_empty() {
        return Ok(vec![(name.to_owned(), sheet)]);
    }
    let [left, top, sheet_width, _] = view_box(document.root_element())?;
    let scale = size.width() as f32 / sheet_width;
    let cut = |view: roxmltree::Node| {
        let name = view.attribute("id").context("a view has no id")?;
        let [x, y, width, height] = view_box(view)?;
        let [x, y, width, height] = [x - left, y - top, width, height].map(|length| (length * scale).round());
        let sprite = IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32)
            .and_then(|area| sheet.clone_rect(area))
            .with_context(|| format!("the view {name} is off the sheet"))?;
        Ok((name.to_owned(), sprite))
    };
    views.into_iter().map(cut).collect()
}

fn view_box(node: roxmltree::Node) -> Result<[f32; 4]> {
    let text = node.attribute("viewBox").context("a viewBox is missing")?;
    match text.split_whitespace().map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[x, y, width, height]) => Ok([x, y, width, height]),
        _ => bail!("the viewBox \"{text}\" is not four numbers"),
    }
}

/// The sprite as a WebP file: lossy, unless an exact copy costs little more, as it does for icons.
pub fn encode(sprite: &Pixmap) -> Result<Vec<u8>> {
    let (width, height) = (sprite.width(), sprite.height());
    ensure!(width % GRID == 0 && height % GRID == 0, "{width} x {height} pixels is not a multiple of {GRID}");
    if width >= WOOD_WIDTH {
        return lossy(sprite, 75.0, 70);
    }
    let lossy = lossy(sprite, 90.0, 100)?;
    let exact = encode_with(sprite, |defaults| WebPConfig { lossless: 1, ..defaults })?;
    Ok(if exact.len() <= lossy.len() * 5 / 4 { exact } else { lossy })
}

/// The same for the page's first screen, where every byte is waited for.
pub fn encode_small(sprite: &Pixmap) -> Result<Vec<u8>> {
    if sprite.width() >= WOOD_WIDTH { lossy(sprite, 75.0, 70) } else { lossy(sprite, 90.0, 90) }
}

fn lossy(sprite: &Pixmap, quality: f32, alpha_quality: i32) -> Result<Vec<u8>> {
    encode_with(sprite, |defaults| WebPConfig { quality, alpha_quality, use_sharp_yuv: 1, ..defaults })
}

fn encode_with(sprite: &Pixmap, settings: impl FnOnce(WebPConfig) -> WebPConfig) -> Result<Vec<u8>> {
    let straight = sprite.pixels().iter().map(|pixel| pixel.demultiply());
    let rgba: Vec<u8> = straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
    let defaults = WebPConfig::new().map_err(|()| anyhow!("libwebp has no settings"))?;
    let settings = settings(WebPConfig { method: 6, ..defaults });
    match Encoder::from_rgba(&rgba, sprite.width(), sprite.height()).encode_advanced(&settings) {
        Ok(file) => Ok(file.to_vec()),
        Err(error) => Err(anyhow!("libwebp failed: {error:?}")),
    }
}
