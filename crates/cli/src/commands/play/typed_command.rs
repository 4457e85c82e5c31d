//! What a typed line asks for. The words of both languages are always understood.

pub enum TypedCommand {
    Moves,
    Undo,
    Redo,
    Hint,
    Resign,
    Draw,
    Review,
    Learn,
    /// After the move of this number, or where the game stands.
    Analyze(Option<usize>),
    Done,
    New,
    Help,
    Quit,
    Nothing,
}

impl TypedCommand {
    pub fn of(line: &str) -> Self {
        let line = line.to_lowercase();
        let (word, more) = line.split_once(' ').unwrap_or((&line, ""));
        let moves = more.trim().parse().ok();
        match word {
            "analyze" | "analyse" | "explorar" if more.is_empty() || moves.is_some() => Self::Analyze(moves),
            _ if !more.is_empty() => Self::Moves,
            "undo" | "deshacer" | "back" | "atrás" | "atras" => Self::Undo,
            "redo" | "rehacer" | "next" | "siguiente" => Self::Redo,
            "review" | "analizar" | "revisar" => Self::Review,
            "learn" | "aprender" => Self::Learn,
            "done" | "volver" => Self::Done,
            "hint" | "pista" => Self::Hint,
            "resign" | "abandonar" => Self::Resign,
            "draw" | "tablas" => Self::Draw,
            "new" | "nueva" | "nuevo" => Self::New,
            "help" | "ayuda" | "?" => Self::Help,
            "quit" | "exit" | "q" | "salir" => Self::Quit,
            "" => Self::Nothing,
            _ => Self::Moves,
        }
    }
}

pub fn is_yes(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "y" | "yes" | "s" | "si" | "sí")
}
