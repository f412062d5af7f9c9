//! Commands that are printed for a user to paste.

use std::path::Path;

use pig_support::text::printable;

/// The command that goes on with the game recorded at `path`, quoted for this system's shells.
pub fn resume_command(path: &Path, rest: impl IntoIterator<Item = String>) -> String {
    let mut path = path.display().to_string();
    if path.starts_with('-') {
        path.insert_str(0, "./");
    }
    let quote = |word: String| match cfg!(windows) {
        true => quote_for_windows(&word),
        false => shell_words::quote(&word).into_owned(),
    };
    let words: Vec<_> = [path].into_iter().chain(rest).map(quote).collect();
    printable(&format!("pig-cli resume {}", words.join(" ")))
}

/// Double quotes are the only kind that both PowerShell and cmd know. Where the two differ, the
/// word is right for PowerShell, and still one word for cmd.
fn quote_for_windows(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || "_-./:".contains(c))
    {
        return word.to_owned();
    }
    let escape = |c| match c {
        '"' => [Some('"'), Some(c)],
        '$' | '`' | '“' | '”' | '„' => [Some('`'), Some(c)],
        _ => [None, Some(c)],
    };
    let escaped: String = word.chars().flat_map(escape).flatten().collect();
    format!("\"{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes() {
        for (word, quoted) in [
            ("table:grid.csv", "table:grid.csv"),
            (r"C:\Ann's games\a&b", r#""C:\Ann's games\a&b""#),
            ("watch:1,2,3", r#""watch:1,2,3""#),
            (r#"exec:py "my bot.py""#, r#""exec:py ""my bot.py""""#),
            ("table:$(x)", r#""table:`$(x)""#),
        ] {
            assert_eq!(quote_for_windows(word), quoted);
        }
    }

    #[test]
    fn a_file_is_not_taken_for_a_flag() {
        assert_eq!(resume_command(Path::new("-a"), []), "pig-cli resume ./-a");
    }
}
