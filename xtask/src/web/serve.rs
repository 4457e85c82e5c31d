//! Serving the site to this computer alone.

use std::{fs::File, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// A browser keeps a site's games by its port too, so the port must not wander.
const ADDRESS: &str = "127.0.0.1:7749";

pub fn forever(site: &Path) -> Result<()> {
    let server = Server::http(ADDRESS).map_err(|error| anyhow!("cannot listen on {ADDRESS}: {error}"))?;
    println!("Open http://{}/ in a browser. Ctrl+C stops the server.", ADDRESS.replace("127.0.0.1", "localhost"));
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let is_inside = !name.contains("..") && !name.contains([':', '\\']);
        let file =
            is_inside.then(|| site.join(name)).filter(|file| file.is_file()).and_then(|file| File::open(file).ok());
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("json") => "application/json",
            Some("png") => "image/png",
            Some("webp") => "image/webp",
            Some("woff2") => "font/woff2",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let response = match file.zip(Header::from_bytes("Content-Type", kind).ok()) {
            Some((file, kind)) => Response::from_file(file).with_header(kind).boxed(),
            None => Response::empty(404).boxed(),
        };
        // A browser may hang up on any request.
        std::thread::spawn(move || request.respond(response));
    }
    Ok(())
}
