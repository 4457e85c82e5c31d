//! Puts the `launch-` messages of every language into the files that are read without the game: the page's HTML, the
//! desktop entry, and macOS's property list.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use fs_err as fs;

const ENGLISH: &str = "en";

/// The keys of a desktop entry that are translated, each with its message.
const DESKTOP_KEYS: [(&str, &str); 3] =
    [("GenericName", "launch-generic-name"), ("Comment", "launch-comment"), ("Keywords", "launch-keywords")];

/// Texts by their keys.
type Messages = BTreeMap<String, String>;

/// Each language's messages, by its code.
pub struct Languages(BTreeMap<String, Messages>);

impl Languages {
    pub fn of(checkout: &Path) -> Result<Self> {
        Self::read(&checkout.join("assets/messages"))
    }

    fn read(folder: &Path) -> Result<Self> {
        let mut languages = BTreeMap::new();
        for language in visible_entries(folder)? {
            let mut messages = Messages::new();
            for file in visible_entries(&language.path())? {
                // The build of `assets` makes sure that each of these is one line of plain text.
                let source = fs::read_to_string(file.path())?;
                let lines = source.lines().filter(|line| line.starts_with("launch-"));
                let pairs = lines.filter_map(|line| line.split_once('='));
                messages.extend(pairs.map(|(key, text)| (key.trim().to_owned(), text.trim().to_owned())));
            }
            messages.retain(|_, text| !text.is_empty());
            languages.insert(language.file_name().to_string_lossy().into_owned(), messages);
        }
        Ok(Self(languages))
    }

    fn codes(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The languages that have this message, each with its text.
    fn translations(&self, key: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(move |(code, messages)| Some((code.as_str(), messages.get(key)?.as_str())))
    }

    /// `{{KEY}}` becomes a span for each language, of which the page shows one. `{{all KEY}}` becomes the message in
    /// every language, one after another.
    #[cfg(any(feature = "web", test))]
    pub fn fill_page(&self, template: &str) -> String {
        let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let others: Vec<_> = self.codes().map(|code| format!(":root[lang={code}] [lang]:not([lang={code}])")).collect();
        let mut page = template.replace("__LANGUAGES__", &Vec::from_iter(self.codes()).join(" "));
        page = page.replace("__OTHER_LANGUAGES__", &others.join(", "));
        for (key, english) in &self.0[ENGLISH] {
            let mut spans = String::new();
            for (code, messages) in &self.0 {
                spans += &format!(r#"<span lang="{code}">{}</span>"#, escape(messages.get(key).unwrap_or(english)));
            }
            let all: Vec<_> = self.translations(key).map(|(_, text)| escape(text)).collect();
            page = page.replace(&["{{", key, "}}"].concat(), &spans);
            page = page.replace(&["{{all ", key, "}}"].concat(), &all.join(" "));
        }
        page
    }

    pub fn fill_desktop_entry(&self, template: &str) -> String {
        let mut lines = Vec::new();
        for (name, key) in DESKTOP_KEYS {
            for (code, text) in self.translations(key) {
                let locale = if code == ENGLISH { String::new() } else { format!("[{}]", code.replace('-', "_")) };
                lines.push(format!("{name}{locale}={}", text.replace('\\', r"\\")));
            }
        }
        template.replace("__TRANSLATED_KEYS__", &lines.join("\n"))
    }

    pub fn fill_property_list(&self, template: &str) -> String {
        let strings: String = self.codes().map(|code| format!("<string>{code}</string>")).collect();
        template.replace("__LANGUAGES__", &strings)
    }
}

fn visible_entries(folder: &Path) -> Result<Vec<fs::DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::Workspace;

    #[test]
    fn a_made_up_language_reaches_the_page_the_desktop_entry_and_the_property_list() {
        let checkout = Workspace::find().unwrap().root;
        let mut languages = Languages::of(&checkout).unwrap();
        languages.0.extend(Languages::read(&checkout.join("assets/tests/messages")).unwrap().0);
        let template = |path| fs::read_to_string(checkout.join(path)).unwrap();

        let page = languages.fill_page(&template("crates/web/index.html"));
        let entry = languages.fill_desktop_entry(&template("assets/solitaire-game.desktop"));
        let list = languages.fill_property_list(&template("assets/Info.plist"));
        for (file, part) in [
            (&page, " qaa qaa-ZZ"),
            (&page, ":root[lang=qaa] [lang]:not([lang=qaa])"),
            (&page, r#"<span lang="qaa">Zum &lt;zum> &amp; &quot;zum&quot;…</span>"#),
            (&page, r#"<span lang="qaa">Try again</span>"#),
            (&page, r#"<span lang="es">Reintentar</span>"#),
            (&entry, "\nComment=Clear the board"),
            (&entry, "\nComment[qaa]=Zum \\\\ zum\nComment[qaa_ZZ]=Zam\n"),
            (&list, "<string>qaa</string>"),
        ] {
            assert!(file.contains(part), "{part} is not in {file}");
        }
        assert!(!page.contains("{{"), "the page names a message that English lacks");
    }
}
