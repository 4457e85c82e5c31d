//! `solve`, `census`, `hint` and `analyze`.

use clap::Subcommand;

use crate::failure::Result;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _out: &Output) -> Result {
        match self {}
    }
}
