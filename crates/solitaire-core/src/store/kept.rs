//! The texts that a frontend keeps. Each has a file in `kept/`, so that neither damage nor another program's write
//! reaches the others.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::data_files::DataFiles;
use super::error::Error;
use crate::format::save;

const FOLDER: &str = "kept";

pub(super) fn load(files: &mut DataFiles) -> BTreeMap<String, String> {
    let mut names = files.storage.list(FOLDER.as_ref()).unwrap_or_default();
    names.retain(|name| name.extension().is_some_and(|extension| extension == "dat"));
    let lock = if names.is_empty() { None } else { files.lock_if_possible() };
    let mut texts = BTreeMap::new();
    for name in names {
        if let Ok(Some((key, text))) = files.read(lock.as_deref(), &name, save::decode_kept)
            && file_name(&key) == name
        {
            texts.insert(key, text);
        }
    }
    texts
}

pub(super) fn save(files: &mut DataFiles, key: &str, text: Option<&str>) -> Result<(), Error> {
    let name = file_name(key);
    save::check_key(key).map_err(|cause| Error::Content { path: name.clone(), cause })?;
    let lock = files.lock()?;
    let stored = files.read(Some(&*lock), &name, save::decode_kept)?;
    match text {
        Some(text) if stored.is_some_and(|(_, stored)| stored == text) => {}
        Some(text) => files.write(&*lock, &name, save::encode_kept(key, text))?,
        None => lock.discard(&name),
    }
    Ok(())
}

fn file_name(key: &str) -> PathBuf {
    Path::new(FOLDER).join(key.replace('/', ".") + ".dat")
}
