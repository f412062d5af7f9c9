use crate::support::{Folder, Run, run};

#[test]
fn a_wrong_argument_exits_2_and_names_the_value_or_the_fix() {
    let eleven = format!("play {}", "hold ".repeat(11));
    let long_name = format!("play human:{}", "x".repeat(101));
    for (line, message) in [
        ("play", "PLAYER"),
        ("play Ann hold", "human:Ann"),
        ("play stratgic", "strategic"),
        ("play hold:0", "hold"),
        (&eleven, "11"),
        (&long_name, "100 characters"),
        ("play hold --goal 0", "goal"),
        ("play hold --goal -5", "-5"),
        ("play hold --sides 1", "sides"),
        ("play hold --rules piglet --sides 6", "piglet"),
        ("play hold --rules clasic", "classic"),
        ("play hold --dice 4,7", "7"),
        ("play hold --dice 0", "--dice"),
        ("play hold --dice 4 --seed 1", "--seed"),
        ("play hold --dice 4 --first random", "--first"),
        ("play hold --program-timeout 0", "above 0"),
        ("play hold --program-timeout -1", "above 0"),
        ("play strategic hold --goal 10000", "1,000"),
        ("advise 0 0 5 --goal 10000", "1,000"),
    ] {
        assert_eq!(run(line, "").exits(2).warns(message).out, "", "{line}");
    }
}

#[test]
fn a_refused_name_brings_no_control_codes() {
    let folder = Folder::new();
    for line in ["play 'A\x1b[2J'", "'A\x1b[2J'", "play '--A\x1b[2J'"] {
        let mut command = folder.command(line);
        command.env("CLICOLOR_FORCE", "1");
        assert!(!Run::of(command, "").exits(2).err.contains("\x1b[2J"));
    }
}

#[test]
fn every_help_has_an_example() {
    for command in ["", "play", "advise", "resume", "review", "completions"] {
        run(&format!("{command} --help"), "")
            .exits(0)
            .says("Example")
            .says(&format!("pig-cli {command}"));
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "")
            .exits(0)
            .says("coach");
    }
}
