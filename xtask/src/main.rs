//! The project's automation.

#[cfg(feature = "art")]
mod art;

fn main() -> anyhow::Result<()> {
    #[cfg(feature = "art")]
    art::make(std::path::Path::new("assets"), &std::env::args().skip(2).collect::<Vec<_>>())?;
    Ok(())
}
