//! The `Plural-Forms` header: a C expression in `n` that chooses among a message's forms.

/// Several times what the most intricate real rule needs.
const LENGTH_LIMIT: usize = 1000;
const DEPTH_LIMIT: usize = 40;

/// From the loosest binding to the tightest. An operator comes before any that it begins with.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PluralRule<'a> {
    pub forms: usize,
    pub expression: &'a str,
}

impl<'a> PluralRule<'a> {
    pub const ENGLISH: PluralRule<'static> = PluralRule { forms: 2, expression: "n != 1" };

    /// Reads `nplurals=2; plural=(n != 1);`, and tries it on the counts that rules tell apart.
    pub fn parse(header: &'a str) -> Option<PluralRule<'a>> {
        let field = |name: &str| {
            header
                .split(';')
                .find_map(|field| Some(field.trim().strip_prefix(name)?.trim().strip_prefix('=')?.trim()))
        };
        let rule = PluralRule { forms: field("nplurals")?.parse().ok()?, expression: field("plural")? };
        (header.len() <= LENGTH_LIMIT && (0..=200).all(|count| rule.form(count).is_some())).then_some(rule)
    }

    /// `None` if the rule divides by zero for this count, or chooses a form that does not exist.
    pub fn form(self, count: u64) -> Option<usize> {
        let mut evaluator = Evaluator { rest: self.expression, count, depth: 0 };
        let form = usize::try_from(evaluator.conditional().ok()??).ok()?;
        (evaluator.rest.is_empty() && form < self.forms).then_some(form)
    }
}

struct Malformed;

/// `None` after a division by zero, which is harmless in a branch that is not taken.
type Value = Option<u64>;

/// Evaluates while it reads: a rule is so short that compiling it would gain nothing.
struct Evaluator<'a> {
    rest: &'a str,
    count: u64,
    depth: usize,
}

impl Evaluator<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), Malformed> {
        self.take(token).then_some(()).ok_or(Malformed)
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Value, Malformed>) -> Result<Value, Malformed> {
        if self.depth == DEPTH_LIMIT {
            return Err(Malformed);
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn conditional(&mut self) -> Result<Value, Malformed> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let if_true = self.nested(Self::conditional)?;
        self.expect(":")?;
        let if_false = self.nested(Self::conditional)?;
        Ok(condition.and_then(|condition| if condition != 0 { if_true } else { if_false }))
    }

    fn binary(&mut self, level: usize) -> Result<Value, Malformed> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.binary(level + 1)?;
            left = left.and_then(|left| apply(left, operator, right));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Value, Malformed> {
        if self.take("n") {
            Ok(Some(self.count))
        } else if self.take("!") {
            Ok(self.nested(Self::operand)?.map(|value| u64::from(value == 0)))
        } else if self.take("(") {
            let value = self.nested(Self::conditional)?;
            self.expect(")").map(|()| value)
        } else {
            let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
            self.rest = rest;
            digits.parse().map(Some).map_err(|_| Malformed)
        }
    }
}

fn apply(left: u64, operator: &str, right: Value) -> Value {
    Some(match operator {
        "||" => u64::from(left != 0 || right? != 0),
        "&&" => u64::from(left != 0 && right? != 0),
        "==" => u64::from(left == right?),
        "!=" => u64::from(left != right?),
        "<=" => u64::from(left <= right?),
        ">=" => u64::from(left >= right?),
        "<" => u64::from(left < right?),
        ">" => u64::from(left > right?),
        "+" => left.wrapping_add(right?),
        "-" => left.wrapping_sub(right?),
        "*" => left.wrapping_mul(right?),
        "/" => left.checked_div(right?)?,
        _ => left.checked_rem(right?)?,
    })
}
