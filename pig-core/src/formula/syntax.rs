//! From a formula's text to its tree.
//!
//! Rhai parses the text but never runs it. Only the constructs named here get into the tree, so the
//! rest of that language is out of reach, and a wrong name or type is found before any game starts.

use std::cmp::Ordering;

use rhai::{Engine, Expr, FnCallExpr, Position, Stmt};

use super::tree::{Condition, Number, Operator};
use crate::limits::{FORMULA_LENGTH, FORMULA_NESTING};
use crate::text::grouped;

const EXAMPLE: &str = "as in turn < 20";
const VOCABULARY: &str = "a formula has score, opponent, turn, banked, goal, whole numbers, \
                          + - * / %, < <= == != >= >, && || !, min(a, b), max(a, b) and abs(a)";

pub(super) fn parse(text: &str) -> Result<Condition, String> {
    // On one line, Rhai's column is the place in the text.
    let line = text.replace(char::is_whitespace, " ");
    check_size(&line)?;
    check_symbols(&line)?;

    let (spaced, places) = separate_signs(&line);
    compile(&spaced).map_err(|Flaw { column, problem }| {
        let place = column.and_then(|column| places.get(column - 1));
        at(place.copied().unwrap_or(line.len()), &problem)
    })
}

/// What is wrong, and at which column of the text that Rhai read, if not at its end.
struct Flaw {
    column: Option<usize>,
    problem: String,
}

/// Rhai reserves `<-`, `--` and `++`, so `a<-1` is given to it as `a< -1`. Also returns the place
/// in `line` that each character came from.
fn separate_signs(line: &str) -> (String, Vec<usize>) {
    let (mut spaced, mut places) = (String::new(), Vec::new());
    for (place, symbol) in (1..).zip(line.chars()) {
        if "+-".contains(symbol) && spaced.ends_with(['<', '+', '-']) {
            spaced.push(' ');
            places.push(place);
        }
        spaced.push(symbol);
        places.push(place);
    }
    (spaced, places)
}

fn compile(line: &str) -> Result<Condition, Flaw> {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(0); // `check_size` has bounded it, in terms that a user can count.
    engine
        .set_allow_if_expression(false)
        .set_allow_switch_expression(false)
        .set_allow_loop_expressions(false);
    let ast = engine.compile_expression(line).map_err(|error| Flaw {
        column: error.position().position(),
        problem: format!("syntax error ({}); {VOCABULARY}", error.err_type()),
    })?;
    match ast.statements() {
        [Stmt::Expr(expression)] => condition(expression),
        _ => Err(near(
            Position::NONE,
            &format!("it must be one condition, {EXAMPLE}"),
        )),
    }
}

fn check_size(line: &str) -> Result<(), String> {
    if line.trim().is_empty() {
        return Err(format!(
            "it is empty; give the condition for rolling, {EXAMPLE}"
        ));
    }
    if line.chars().count() > FORMULA_LENGTH {
        let limit = grouped(FORMULA_LENGTH as u64);
        return Err(format!(
            "it is longer than the limit of {limit} characters; use a table or a program"
        ));
    }
    // How deep each open bracket lies. A sign before it nests as a bracket does.
    let mut open = Vec::new();
    let (mut signs, mut after_value) = (0, false);
    for (place, symbol) in (1..).zip(line.chars()).filter(|&(_, symbol)| symbol != ' ') {
        let mut depth = open.last().copied().unwrap_or(0) + signs;
        signs = if "!+-".contains(symbol) && !after_value {
            signs + 1
        } else {
            0
        };
        after_value = symbol.is_alphanumeric() || symbol == ')';
        if symbol == '(' {
            depth += 1;
            open.push(depth);
        } else if symbol == ')' {
            open.pop();
        }
        if depth > FORMULA_NESTING {
            let problem =
                format!("it nests deeper than the limit of {FORMULA_NESTING} levels; flatten it");
            return Err(at(place, &problem));
        }
    }
    Ok(())
}

/// Refuses what Rhai would take for something else: Python's `a // b` is a comment there.
fn check_symbols(line: &str) -> Result<(), String> {
    for (index, symbol) in line.char_indices() {
        let problem = match symbol {
            '/' if line[index + 1..].starts_with(['/', '*']) => "write one / to divide".to_owned(),
            '.' => "only whole numbers are allowed; for 0.5 * x write x / 2".to_owned(),
            _ if symbol.is_ascii_alphanumeric() || " _+-*/%<>=!&|(),".contains(symbol) => continue,
            _ => format!("`{symbol}` is not allowed; {VOCABULARY}"),
        };
        return Err(at(index + 1, &problem));
    }
    Ok(())
}

/// A part of a formula whose type is not yet known to fit its place.
enum Part {
    Condition(Condition),
    Number(Number),
}

fn condition(expression: &Expr) -> Result<Condition, Flaw> {
    match part(expression)? {
        Part::Condition(condition) => Ok(condition),
        Part::Number(_) => Err(near(
            expression.position(),
            &format!("this gives a number where true or false is needed; compare it, {EXAMPLE}"),
        )),
    }
}

fn number(expression: &Expr) -> Result<Number, Flaw> {
    match part(expression)? {
        Part::Number(number) => Ok(number),
        Part::Condition(_) => Err(near(
            expression.position(),
            "this gives true or false where a number is needed; join comparisons with && or ||",
        )),
    }
}

fn part(expression: &Expr) -> Result<Part, Flaw> {
    let each = |parts: &[Expr]| parts.iter().map(condition).collect::<Result<_, _>>();
    Ok(match expression {
        Expr::BoolConstant(value, _) => Part::Condition(Condition::Constant(*value)),
        Expr::And(parts, _) => Part::Condition(Condition::All(each(parts)?)),
        Expr::Or(parts, _) => Part::Condition(Condition::Any(each(parts)?)),
        Expr::IntegerConstant(value, _) => Part::Number(Number::Constant(*value)),
        Expr::Variable(variable, _, place) => Part::Number(Number::Variable(match &*variable.1 {
            "score" => |situation| situation.score(),
            "opponent" => |situation| situation.opponent(),
            "turn" => |situation| situation.turn(),
            "banked" => |situation| situation.banked(),
            "goal" => |situation| situation.goal(),
            name => {
                return Err(near(
                    *place,
                    &format!("unknown name `{name}`; {VOCABULARY}"),
                ));
            }
        })),
        Expr::FnCall(call, place) => operation(call, *place)?,
        other => {
            return Err(near(
                other.position(),
                &format!("a value is missing; {VOCABULARY}"),
            ));
        }
    })
}

fn operation(call: &FnCallExpr, place: Position) -> Result<Part, Flaw> {
    let unary = |apply, inner| Ok(Part::Number(Number::Unary(apply, Box::new(number(inner)?))));
    let fold = |operator, first, rest: &[Expr]| {
        let join = |left, right| Ok(Number::Binary(operator, Box::new([left, number(right)?])));
        rest.iter().try_fold(number(first)?, join).map(Part::Number)
    };
    let compare = |accepts, left, right| {
        Ok(Part::Condition(Condition::Compare(
            accepts,
            [number(left)?, number(right)?],
        )))
    };
    let not = |inner| Part::Condition(Condition::Not(Box::new(inner)));
    match (call.name.as_str(), &call.args[..]) {
        ("!", [inner]) => condition(inner).map(not),
        ("+", [inner]) => number(inner).map(Part::Number),
        ("-", [inner]) => unary(i64::checked_neg, inner),
        ("abs", [inner]) => unary(i64::checked_abs, inner),
        ("+", [left, rest @ ..]) => fold(Operator::Add, left, rest),
        ("-", [left, rest @ ..]) => fold(Operator::Subtract, left, rest),
        ("*", [left, rest @ ..]) => fold(Operator::Multiply, left, rest),
        ("/", [left, rest @ ..]) => fold(Operator::Divide, left, rest),
        ("%", [left, rest @ ..]) => fold(Operator::Remainder, left, rest),
        ("min", [left, rest @ ..]) if !rest.is_empty() => fold(Operator::Min, left, rest),
        ("max", [left, rest @ ..]) if !rest.is_empty() => fold(Operator::Max, left, rest),
        ("<", [left, right]) => compare(Ordering::is_lt, left, right),
        ("<=", [left, right]) => compare(Ordering::is_le, left, right),
        (">", [left, right]) => compare(Ordering::is_gt, left, right),
        (">=", [left, right]) => compare(Ordering::is_ge, left, right),
        ("==", [left, right]) => equality(left, right).map(Part::Condition),
        ("!=", [left, right]) => equality(left, right).map(not),
        ("abs", _) => Err(near(place, "abs takes one number")),
        (name @ ("min" | "max"), _) => {
            Err(near(place, &format!("{name} takes two or more numbers")))
        }
        (name, _) => Err(near(
            place,
            &format!("unknown name or operator `{name}`; {VOCABULARY}"),
        )),
    }
}

fn equality(left: &Expr, right: &Expr) -> Result<Condition, Flaw> {
    Ok(match part(left)? {
        Part::Number(left) => Condition::Compare(Ordering::is_eq, [left, number(right)?]),
        Part::Condition(left) => Condition::Same(Box::new([left, condition(right)?])),
    })
}

fn near(place: Position, problem: &str) -> Flaw {
    Flaw {
        column: place.position().or(Some(1)),
        problem: problem.to_owned(),
    }
}

fn at(character: usize, problem: &str) -> String {
    format!("at character {character}, {problem}")
}
