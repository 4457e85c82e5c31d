//! What a typed line asks for. The words of both languages are always understood.

pub enum Order {
    Moves,
    Undo,
    Redo,
    Hint,
    Resign,
    Draw,
    New,
    Help,
    Quit,
    Nothing,
}

impl Order {
    pub fn of(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "undo" | "deshacer" => Self::Undo,
            "redo" | "rehacer" => Self::Redo,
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
