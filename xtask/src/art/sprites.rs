//! Renders SVG drawings to PNG sprites.
//!
//! A drawing is one sprite, named after its file, unless it has `<view>` elements: then it is a sheet whose sprites
//! share gradients and shapes, and each view is cut out under its `id`.

use anyhow::{Context, Result, bail, ensure};
use resvg::{
    tiny_skia::{IntRect, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree, roxmltree},
};

/// Sides are multiples of this, so that a sprite can be halved four times without a seam.
const GRID: u32 = 16;

/// The name and PNG bytes of each sprite in a drawing.
pub fn render(name: &str, svg: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let document = roxmltree::Document::parse(svg)?;
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers::default())?;
    let size = tree.size().to_int_size();
    let mut sheet = Pixmap::new(size.width(), size.height()).context("the drawing has no size")?;
    resvg::render(&tree, Transform::identity(), &mut sheet.as_mut());

    let views: Vec<_> = document.descendants().filter(|node| node.has_tag_name("view")).collect();
    if views.is_empty() {
        return Ok(vec![(name.to_owned(), encode(&sheet)?)]);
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
        Ok((name.to_owned(), encode(&sprite)?))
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

/// Eight-bit RGBA with straight alpha.
fn encode(sprite: &Pixmap) -> Result<Vec<u8>> {
    let (width, height) = (sprite.width(), sprite.height());
    ensure!(width % GRID == 0 && height % GRID == 0, "{width} x {height} pixels is not a multiple of {GRID}");
    let straight = sprite.pixels().iter().map(|pixel| pixel.demultiply());
    let rgba: Vec<u8> = straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Balanced);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba)?;
    writer.finish()?;
    Ok(bytes)
}
