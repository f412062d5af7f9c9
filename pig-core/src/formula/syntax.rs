//! From a formula's tokens to its tree, by precedence climbing.

use std::cmp::Ordering;
use std::ops::Range;

use super::operand::{Infix, Operand, Value};
use super::tokens::{self, Kind, Token};
use super::tree::{Condition, Integer, Operator, Rational};
use super::{Fraction, SyntaxError, VOCABULARY, truncations};
use crate::limits::FORMULA_NESTING;
use crate::text::nearest;

const VARIABLES: &[&str] = &["turn", "score", "opponent", "rolls", "banked", "goal"];
const FUNCTIONS: &[&str] = &[
    "min", "max", "abs", "round", "floor", "ceil", "trunc", "int",
];

pub(super) fn parse(text: &str) -> Result<Condition, SyntaxError> {
    Parser::new(text, &tokens::split(text)?).formula()
}

/// The characters of each division that dropped its remainder in records of versions 1 and 2: one
/// between whole numbers, outside `round`, `floor` and `ceil`.
#[cfg(feature = "record")]
pub(super) fn truncating_divisions(text: &str) -> Result<Vec<Range<usize>>, SyntaxError> {
    let tokens = tokens::split(text)?;
    let mut parser = Parser::new(text, &tokens);
    parser.truncated = Some(Vec::new());
    parser.formula()?;
    Ok(parser.truncated.unwrap_or_default())
}

/// How tightly an operator holds its sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Loosest,
    Or,
    And,
    Equality,
    Order,
    Sum,
    Product,
}

/// What surrounds a part.
#[derive(Clone, Copy, Default)]
struct Scope {
    /// The brackets around it, with the signs before those.
    depth: usize,
    /// The signs just before it.
    signs: usize,
    /// Whether it is inside a function that rounds.
    is_rounded: bool,
}

impl Scope {
    fn inside(self) -> Self {
        Self {
            depth: self.depth + self.signs + 1,
            signs: 0,
            ..self
        }
    }

    fn signed(self) -> Self {
        let signs = self.signs + 1;
        Self { signs, ..self }
    }
}

struct Parser<'a> {
    /// Never empty, since the end is never passed.
    rest: &'a [Token],
    /// How many characters come up to the end of the last token taken.
    taken: usize,
    nesting_limit: usize,
    /// The divisions that were truncated. `None` unless an old formula is being read.
    truncated: Option<Vec<Range<usize>>>,
}

impl<'a> Parser<'a> {
    fn new(text: &str, tokens: &'a [Token]) -> Self {
        Self {
            rest: tokens,
            taken: 0,
            nesting_limit: FORMULA_NESTING + truncations(text),
            truncated: None,
        }
    }

    fn formula(&mut self) -> Result<Condition, SyntaxError> {
        let whole = self.expression(Precedence::Loosest, Scope::default())?;
        match self.next().kind {
            Kind::End => whole.condition(),
            _ => Err(unexpected(self.next(), "an operator")),
        }
    }

    fn next(&self) -> &'a Token {
        &self.rest[0]
    }

    fn take(&mut self) -> &'a Token {
        let token = self.next();
        if !matches!(token.kind, Kind::End) {
            self.rest = &self.rest[1..];
            self.taken = token.place - 1 + token.text.len();
        }
        token
    }

    fn take_if(&mut self, symbol: &str) -> Option<&'a Token> {
        (self.next().text == symbol).then(|| self.take())
    }

    /// Takes the bracket after a function's name, which may be written as a Rust macro's is.
    fn opens_call(&mut self) -> bool {
        if matches!(self.rest, [bang, bracket, ..] if bang.text == "!" && bracket.text == "(") {
            self.take();
        }
        self.take_if("(").is_some()
    }

    fn close(&mut self) -> Result<(), SyntaxError> {
        let found = self.take_if(")").map(drop);
        found.ok_or_else(|| unexpected(self.next(), "an operator or `)`"))
    }

    /// Reads up to the first operator that binds no tighter than `outer`.
    fn expression(&mut self, outer: Precedence, scope: Scope) -> Result<Operand, SyntaxError> {
        let from = self.next().place;
        let mut left = self.operand(scope)?;
        while let Some((precedence, infix)) = infix(self.next())
            && precedence > outer
        {
            let place = self.take().place;
            let right = self.expression(precedence, scope)?;
            let divides_integers = matches!(
                (infix, &left.value, &right.value),
                (
                    Infix::Calculate(Operator::Divide),
                    Value::Integer(_),
                    Value::Integer(_)
                )
            );
            left = left.join(infix, right, place)?;
            if divides_integers
                && !scope.is_rounded
                && let Some(spans) = &mut self.truncated
            {
                spans.push(from - 1..self.taken);
                let value = left.rounded(Fraction::trunc)?;
                left = Operand { value, place };
            }
        }
        Ok(left)
    }

    fn operand(&mut self, scope: Scope) -> Result<Operand, SyntaxError> {
        let token = self.take();
        let place = token.place;
        if scope.depth + scope.signs > self.nesting_limit {
            return Err(token.error(format!(
                "it nests deeper than the limit of {FORMULA_NESTING} levels; flatten it"
            )));
        }
        let value = match (token.kind, token.text.to_ascii_lowercase().as_str()) {
            (Kind::Integer(number), _) => constant(number, token)?,
            (Kind::Decimal(number), _) => Value::Rational(Rational::Constant(number)),
            (_, "(") => {
                let inner = self.expression(Precedence::Loosest, scope.inside())?;
                return self.close().map(|()| inner);
            }
            (_, "!") => self.operand(scope.signed())?.negation()?,
            // As in Python, `not turn < 20` is about the comparison.
            (_, "not") => self
                .expression(Precedence::And, scope.inside())?
                .negation()?,
            (_, "-") if let Kind::Integer(number) = self.next().kind => {
                constant(-number, self.take())?
            }
            (_, "-") => from_zero(Operator::Subtract, self.operand(scope.signed())?)?,
            (_, "+") => from_zero(Operator::Add, self.operand(scope.signed())?)?,
            (_, "and" | "or") => return Err(unexpected(token, "a value")),
            (Kind::Word, name) if self.opens_call() => {
                self.call(token, name, Scope { signs: 0, ..scope }.inside())?
            }
            (Kind::Word, name) => named(name).ok_or_else(|| unknown(token, VARIABLES))?,
            _ => return Err(unexpected(token, "a value")),
        };
        Ok(Operand { value, place })
    }

    /// Reads what follows the opening bracket of the function `name`.
    fn call(&mut self, token: &Token, name: &str, mut scope: Scope) -> Result<Value, SyntaxError> {
        let function = match name {
            "min" => Function::Fold(Operator::Min),
            "max" => Function::Fold(Operator::Max),
            "abs" => Function::Abs,
            "round" => Function::Round(Fraction::round),
            "floor" => Function::Round(Fraction::floor),
            "ceil" => Function::Round(Fraction::ceil),
            "trunc" | "int" => Function::Round(Fraction::trunc),
            _ if named(name).is_some() => {
                return Err(token.error(format!("{name} is not a function; to multiply, write *")));
            }
            _ => return Err(unknown(token, FUNCTIONS)),
        };
        scope.is_rounded |= matches!(function, Function::Round(_));
        let mut arguments = Vec::new();
        while self.next().text != ")" {
            arguments.push(self.expression(Precedence::Loosest, scope)?);
            if self.take_if(",").is_none() {
                break;
            }
        }
        self.close()?;

        let mut arguments = arguments.into_iter();
        match (function, arguments.next(), arguments.len()) {
            (Function::Fold(operator), Some(first), 1..) => {
                let join = |a: Operand, b| a.join(Infix::Calculate(operator), b, token.place);
                Ok(arguments.try_fold(first, join)?.value)
            }
            (Function::Abs, Some(only), 0) => from_zero(Operator::Distance, only),
            (Function::Round(round), Some(only), 0) => only.rounded(round),
            (Function::Fold(_), ..) => {
                Err(token.error(format!("{name} takes two or more numbers")))
            }
            _ => Err(token.error(format!("{name} takes one number"))),
        }
    }
}

#[derive(Clone, Copy)]
enum Function {
    Fold(Operator),
    Abs,
    Round(fn(Fraction) -> i128),
}

fn infix(token: &Token) -> Option<(Precedence, Infix)> {
    Some(match token.text.to_ascii_lowercase().as_str() {
        "||" | "or" => (Precedence::Or, Infix::Or),
        "&&" | "and" => (Precedence::And, Infix::And),
        "==" => (Precedence::Equality, Infix::Equal),
        "!=" => (Precedence::Equality, Infix::Unequal),
        "<" => (Precedence::Order, Infix::Compare(Ordering::is_lt)),
        "<=" => (Precedence::Order, Infix::Compare(Ordering::is_le)),
        ">" => (Precedence::Order, Infix::Compare(Ordering::is_gt)),
        ">=" => (Precedence::Order, Infix::Compare(Ordering::is_ge)),
        "+" => (Precedence::Sum, Infix::Calculate(Operator::Add)),
        "-" => (Precedence::Sum, Infix::Calculate(Operator::Subtract)),
        "*" => (Precedence::Product, Infix::Calculate(Operator::Multiply)),
        "/" => (Precedence::Product, Infix::Calculate(Operator::Divide)),
        "%" => (Precedence::Product, Infix::Calculate(Operator::Remainder)),
        _ => return None,
    })
}

fn named(name: &str) -> Option<Value> {
    Some(Value::Integer(Integer::Variable(match name {
        "true" | "false" => return Some(Value::Condition(Condition::Constant(name == "true"))),
        "score" => |situation| situation.score(),
        "opponent" => |situation| situation.opponent(),
        "turn" => |situation| situation.turn(),
        "rolls" => |situation| situation.rolls(),
        "banked" => |situation| situation.banked(),
        "goal" => |situation| situation.goal(),
        _ => return None,
    })))
}

fn constant(number: i128, token: &Token) -> Result<Value, SyntaxError> {
    let number = number.try_into().map_err(|_| token.too_large())?;
    Ok(Value::Integer(Integer::Constant(number)))
}

/// `operator` between 0 and `part`, which is what a sign and `abs` are.
fn from_zero(operator: Operator, part: Operand) -> Result<Value, SyntaxError> {
    let (value, place) = (Value::Integer(Integer::Constant(0)), part.place);
    let joined = Operand { value, place }.join(Infix::Calculate(operator), part, place)?;
    Ok(joined.value)
}

/// `names` are those that could stand in the place of `token`.
fn unknown(token: &Token, names: &[&str]) -> SyntaxError {
    let typed = token.text.to_ascii_lowercase();
    let fix = match nearest(&typed, names.iter().copied()) {
        Some((name, edits)) if edits <= typed.len() / 2 => format!("did you mean `{name}`?"),
        _ => VOCABULARY.to_owned(),
    };
    token.error(format!("unknown name `{}`; {fix}", token.text))
}

fn unexpected(token: &Token, needed: &str) -> SyntaxError {
    let found = match token.kind {
        Kind::End => "it ends".to_owned(),
        _ => format!("`{}` stands", token.text),
    };
    let fix = match token.text.as_str() {
        "=" if token.place == 1 => "leave out the = that a spreadsheet starts a formula with",
        "=" => "write == to compare, or turn < 20 to roll until the turn total is 20",
        "," => "write a decimal with a point, as in 20.5, and a large number with digits only",
        "(" => "to multiply, write * before the bracket",
        _ if needed != "a value" && !matches!(token.kind, Kind::Symbol | Kind::End) => {
            "to multiply, write *, and to join comparisons, `and` or `or`"
        }
        "<>" => "write != for unequal",
        "=<" | "=>" => "write <= or >=",
        "&" | "|" => "write `and` or `or`",
        _ => VOCABULARY,
    };
    token.error(format!(
        "syntax error ({found} where {needed} is needed); {fix}"
    ))
}
