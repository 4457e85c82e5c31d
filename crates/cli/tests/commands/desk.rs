//! A scratch folder in which to run the program.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_solitaire");

pub struct Desk(TempDir);

pub struct Run {
    pub status: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `program` in this folder, with the data folder `data`, and nothing of the tester's own settings.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("SOLITAIRE_DATA_DIR", "data").env("USER", "Ana");
        command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs a command line whose arguments are parted by spaces.
    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The program may fail before it reads.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Run { status: output.status.code().unwrap(), bytes: output.stdout, out, err }
    }

    /// The one object that a command prints when it works.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --json"));
        assert_eq!(run.status, 0, "{line}: {}{}", run.out, run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    /// The error of a command that fails with this status and code.
    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, code: &str) -> Value {
        let run = self.run(&format!("{line} --json"));
        let error = serde_json::from_str::<Value>(&run.out).unwrap()["error"].take();
        assert_eq!((run.status, error["code"].as_str()), (status, Some(code)), "{line}: {}", run.out);
        error
    }
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
