//! Reads the messages in `messages/`, so that the compiler can check each use of one.
//!
//! Each folder there is a language. English defines which messages there are, and which variables each takes. Another
//! language may leave messages out, but may add neither messages nor variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each message's key, with the variables that it uses.
type Signatures<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;
type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() {
    println!("cargo::rerun-if-changed=messages");
    println!("cargo::rerun-if-changed=tests/messages");
    let english_folder = Path::new("messages/en");
    let english_source = catalogue(english_folder);
    let english = signatures(&english_source);

    let mut code = format!("const CATALOGUES: &[(&str, &str)] = &[\n(\"en\", {english_source:?}),\n");
    // This crate's own tests also speak a made-up language.
    for (languages, attribute) in [("messages", ""), ("tests/messages", "#[cfg(test)]")] {
        for folder in entries(Path::new(languages)).iter().filter(|&folder| folder != english_folder) {
            let language = folder.file_name().unwrap().to_str().unwrap();
            let source = catalogue(folder);
            compare(language, &signatures(&source), &english);
            writeln!(code, "{attribute} ({language:?}, {source:?}),").unwrap();
        }
    }
    code += "];\n";
    write("catalogues.rs", &code);

    let mut code = String::from("const SIGNATURES: &[(&str, &[&str])] = &[\n");
    for (key, variables) in &english {
        writeln!(code, "({key:?}, &{:?}),", Vec::from_iter(variables)).unwrap();
    }
    code += "];\n";
    write("signatures.rs", &code);
}

fn write(name: &str, code: &str) {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join(name), code).unwrap();
}

fn entries(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.')).collect()
}

/// All of a language's files, as one text.
fn catalogue(folder: &Path) -> String {
    entries(folder).iter().map(|file| fs::read_to_string(file).unwrap() + "\n").collect()
}

fn compare(language: &str, translated: &Signatures, english: &Signatures) {
    for (key, variables) in translated {
        let allowed = english.get(key).unwrap_or_else(|| panic!("messages/{language} has {key}, which English lacks"));
        assert!(variables.is_subset(allowed), "{key} in messages/{language} may use only the variables {allowed:?}");
    }
}

fn signatures(source: &str) -> Signatures<'_> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        panic!("a message does not parse: {:?}", errors[0].slice.clone().map(|range| &source[range]))
    });
    let mut patterns = Patterns::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let key = message.id.name;
            let pattern = message.value.unwrap_or_else(|| panic!("the message {key} is empty"));
            // xtask copies these into the page and the desktop entry, with no Fluent at hand.
            let is_plain = matches!(pattern.elements[..], [PatternElement::TextElement { .. }]);
            assert!(is_plain || !key.starts_with("launch-"), "the message {key} must be one line of plain text");
            assert!(patterns.insert(key, pattern).is_none(), "the message {key} is defined twice");
        }
    }
    patterns.iter().map(|(&key, pattern)| (key, variables_of(pattern, &patterns))).collect()
}

/// The variables that a pattern uses, with those of the messages that it refers to.
fn variables_of<'a>(pattern: &Pattern<&'a str>, all: &Patterns<'a>) -> BTreeSet<&'a str> {
    let mut variables = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variables.extend(variants.iter().flat_map(|variant| variables_of(&variant.value, all)));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => variables.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                let other = all.get(id.name).unwrap_or_else(|| panic!("there is no message {}", id.name));
                variables.extend(variables_of(other, all));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the variables of {other:?} cannot be checked"),
        }
    }
    variables
}
