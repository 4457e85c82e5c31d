//! The static site: a page, a service worker and icons, and one folder that holds all of this version.

use std::{collections::BTreeMap, io::Write, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use fs_err as fs;
use wasm_bindgen_cli_support::Bindgen;

use super::{BROWSER, SOURCES};
use crate::{
    languages::Languages,
    licences,
    process::run,
    workspace::{Workspace, variable},
};

/// How Cargo builds each module, the file that comes of it, and the name under which the scripts import it.
const MODULES: [(&str, &str, &str); 2] = [
    ("--package solitaire-web", "solitaire_web.wasm", "game"),
    (
        "--package solitaire-worker --config profile.web.package.solitaire-core.opt-level=3",
        "solitaire-worker.wasm",
        "engines",
    ),
];

type Files = BTreeMap<String, Vec<u8>>;

pub fn build(workspace: &Workspace, out: &Path) -> Result<()> {
    let sources = workspace.root.join(SOURCES);
    let assets = workspace.root.join("assets");
    let mut files = modules(workspace)?;
    for folder in [sources.join("scripts"), assets.join("sounds"), assets.join("fonts"), assets.join("web")] {
        files.extend(read_all(&folder)?);
    }
    files.extend(within("sprites", read_all(&assets.join("sprites"))?));
    let text = |name| fs::read_to_string(sources.join(name));
    // Whoever shows a link's picture wants its whole address.
    let address =
        variable("SOLITAIRE_WEB_PAGE").map(|page| format!("{}/", page.to_string_lossy().trim_end_matches('/')));
    let mut page = Languages::of(&workspace.root)?.fill_page(&text("index.html")?);
    page = page.replace("__ADDRESS__", &address.unwrap_or_default());
    let mut service_worker = text("service-worker.js")?;
    let mut top: Files = files.extract_if(.., |name, _| name.starts_with("icon-")).collect();
    top.insert("manifest.json".into(), text("manifest.json")?.into());

    let mut hasher = crc32fast::Hasher::new();
    for bytes in files.values().chain(top.values()) {
        hasher.update(bytes);
    }
    hasher.update(page.as_bytes());
    hasher.update(service_worker.as_bytes());
    let version = format!("v-{:08x}", hasher.finalize());

    let module = files.remove("game_bg.wasm").context("wasm-bindgen made no module")?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&module)?;
    let packed = packer.finish()?;
    page = page.replace("__VERSION__", &version).replace("__MODULE_SIZE__", &module.len().to_string());
    // Not `.gz`, which more hosts would take for an order to unpack it on the way.
    files.extend([("game.wasm.gzip".into(), packed), ("page.html".into(), page.clone().into())]);

    let mut site: Vec<_> = within(&version, files).chain(top).collect();
    // The other sets, in folders within `sprites`, are fetched only when they are chosen.
    let is_for_everyone = |name: &&str| name.matches('/').count() <= 2 || name.contains("/small/");
    let names: Vec<&str> = site.iter().map(|(name, _)| name.as_str()).filter(is_for_everyone).collect();
    service_worker = service_worker.replace("__VERSION__", &version).replace("__FILES__", &names.join(" "));
    let notices = licences::of_libraries(workspace, "--package solitaire-web --target wasm32-unknown-unknown")?;
    // The page comes last, so that it never names files that are not there yet.
    let last = [("LICENSES-OF-LIBRARIES.txt", notices), ("service-worker.js", service_worker), ("index.html", page)];
    site.extend(last.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    for (name, bytes) in site {
        let file = out.join(&name);
        fs::create_dir_all(file.parent().unwrap_or(out))?;
        fs::write(file, bytes)?;
    }
    eprintln!("The page is in {}", out.display());
    Ok(())
}

/// The wasm modules with their scripts. Their types go beside the page's sources, for the type checker.
fn modules(workspace: &Workspace) -> Result<Files> {
    let built = workspace.target.join("wasm/wasm32-unknown-unknown/web");
    let bound = built.join("bound");
    for (package, file, name) in MODULES {
        run(&mut BROWSER.cargo(workspace, &format!("build --profile web --target wasm32-unknown-unknown {package}"))?)?;
        let mut bindgen = Bindgen::new();
        bindgen.input_path(built.join(file)).out_name(name).web(true)?.typescript(true).omit_default_module_path(false);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&bound)?;
    }
    let mut files = read_all(&bound)?;
    let types = workspace.root.join(SOURCES).join("generated");
    fs::create_dir_all(&types)?;
    for (name, text) in files.extract_if(.., |name, _| name.ends_with(".d.ts")) {
        fs::write(types.join(name), text)?;
    }
    Ok(files)
}

/// The files in a folder and in the folders within it, by their paths from there.
fn read_all(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            files.extend(within(&name, read_all(&path)?));
        } else {
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}

fn within(folder: &str, files: Files) -> impl Iterator<Item = (String, Vec<u8>)> {
    files.into_iter().map(move |(name, bytes)| (format!("{folder}/{name}"), bytes))
}
