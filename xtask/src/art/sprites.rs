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
/// A sprite this wide is a board or a tray, whose grain hides what compression does.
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
    let width = sprite.width();
    let height = sprite.height();
    ensure!(
        width.is_multiple_of(GRID) && height.is_multiple_of(GRID),
        "{width} x {height} pixels is not a multiple of {GRID}"
    );
    let straight = sprite.pixels().iter().map(|pixel| pixel.demultiply());
    let rgba: Vec<u8> = straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();

    let defaults = WebPConfig::new().map_err(|()| anyhow!("libwebp has no settings"))?;
    let encode = |settings: WebPConfig| match Encoder::from_rgba(&rgba, width, height).encode_advanced(&settings) {
        Ok(file) => Ok(file.to_vec()),
        Err(error) => Err(anyhow!("libwebp failed: {error:?}")),
    };
    let is_wood = width >= WOOD_WIDTH;
    let (quality, alpha_quality) = if is_wood { (75.0, 70) } else { (90.0, 100) };
    let lossy = encode(WebPConfig { quality, alpha_quality, method: 6, use_sharp_yuv: 1, ..defaults })?;
    if is_wood {
        return Ok(lossy);
    }
    let exact = encode(WebPConfig { lossless: 1, method: 6, ..defaults })?;
    Ok(if exact.len() <= lossy.len() * 5 / 4 { exact } else { lossy })
}
