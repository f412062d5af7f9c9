use crate::class::{Class, USUAL_ENTRY};
use crate::{assert_has, to};

/// Each entrant's name, and its strategy or why it has none.
fn entrants(class: &Class, entry: &str) -> Vec<String> {
    let roster = class.submissions(".", entry).unwrap();
    let describe = |entry: &pig_core::external::Entry| {
        let strategy = entry
            .strategy()
            .map_or_else(|error| error.to_string(), |spec| spec.to_string());
        format!("{} = {}", entry.name(), strategy.replace('\\', "/"))
    };
    roster.entries().iter().map(describe).collect()
}

#[test]
fn each_subfolder_has_its_entry_at_any_depth() {
    let class = Class::new(&[
        ("O'Neil, A/hw 5/src/pig/StrategicPlayer.java", "a"),
        ("O'Neil, A/hw 5/bin/pig/StrategicPlayer.java", "old"),
        ("O'Neil, A/__MACOSX/StrategicPlayer.java", "fork"),
        ("O'Neil, A/hw 5/src/pig/StrategicPlayerTest.java", ""),
        ("b/strategic_player.py", ""),
        ("c/STRATEGICPLAYER.CSV", ""),
        ("d/StrategicPlayer (1).java", ""),
        ("e/alone/StrategicPlayer.java", "same"),
        ("e/whole/StrategicPlayer.java", "same"),
        ("e/whole/PigPlayer.java", ""),
        ("__MACOSX/b/StrategicPlayer.java", ""),
        (".git/StrategicPlayer.java", ""),
    ]);
    let expected = [
        "O'Neil, A = java:O'Neil, A/hw 5/src/pig/StrategicPlayer.java",
        "b = python:b/strategic_player.py",
        "c = table:c/STRATEGICPLAYER.CSV",
        "d = java:d/StrategicPlayer (1).java",
        "e = java:e/whole/StrategicPlayer.java",
    ];
    assert_eq!(entrants(&class, USUAL_ENTRY), expected);
    assert_eq!(
        entrants(&class, "PigPlayer.java")[4],
        "e = java:e/whole/PigPlayer.java"
    );
}

#[test]
fn a_subfolder_with_no_entry_or_several_fails_alone() {
    let class = Class::new(&[
        ("a/Mine.java", ""),
        ("b/work.zip", ""),
        ("c/v1/StrategicPlayer.java", "1"),
        ("c/v2/StrategicPlayer.java", "2"),
    ]);
    let entrants = entrants(&class, USUAL_ENTRY);
    assert_has(
        &entrants[0],
        &[
            "no file called StrategicPlayer",
            "Mine.java",
            "another name",
        ],
    );
    assert_has(&entrants[1], &["unpack"]);
    assert_has(&entrants[2], &["several", "v1", "v2"]);
}

#[test]
fn loose_files_are_entrants_unless_they_serve_the_others() {
    let class = Class::new(&[
        (
            "Bold.java",
            "class Bold extends PigPlayer { boolean isRolling(int t, int o) { return true; } }",
        ),
        ("Bolder.java", "class Bolder extends Bold {}"),
        ("BoldTest.java", "import org.junit.Test;"),
        (
            "PigPlayer.java",
            "abstract class PigPlayer { abstract boolean isRolling(int t, int o); void a() {} }",
        ),
        (
            "bold.py",
            "from base import *\ndef is_rolling(a, b, c):\n    return(True)",
        ),
        (
            "meek.py",
            "import bold\ndef is_rolling(a, b, c): return False",
        ),
        (
            "base.py",
            "class Base:\n def is_rolling(self, a, b): pass\n def score(self): return 0",
        ),
        ("grid.csv", "score \\ opponent,0\n0,20"),
        ("roster.csv", "name,strategy\nx,exec:sh tools/x"),
        ("tools/x", ""),
        ("notes.txt", ""),
    ]);
    let expected = [
        "Bold.java = java:Bold.java",
        "Bolder = java:Bolder.java",
        "bold.py = python:bold.py",
        "grid = table:grid.csv",
        "meek = python:meek.py",
    ];
    assert_eq!(entrants(&class, USUAL_ENTRY), expected);
    assert_has(
        &class.notes(),
        &[
            "BoldTest.java is left out",
            "PigPlayer.java is",
            "base.py is",
            "roster.csv is",
            "tools is",
            "notes.txt is",
        ],
    );
}

#[test]
fn what_is_not_there_is_refused_before_any_program_is_needed() {
    let class = Class::new(&[("empty/.keep", ""), ("a.txt", "")]);
    for (folder, part) in [
        ("empty", "no entries"),
        ("none", "cannot be read"),
        ("a.txt", "as a folder"),
    ] {
        let error = class.submissions(folder, USUAL_ENTRY).unwrap_err();
        assert_has(&error.to_string(), &[folder, part]);
    }
    class.assert_fails(
        "java:Mine.java 20",
        &to(9),
        &["Mine.java: there is no such file"],
    );
    class.assert_fails("python:a.txt", &to(9), &["ends in .py"]);
}
