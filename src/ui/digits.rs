//! Reading a typed digit.

/// What the number row of a Slovak keyboard types without Shift, from 0 to 9.
const SLOVAK_DIGITS: &str = "é+ľščťžýáí";

pub fn typed_digit(c: char) -> Option<u32> {
    c.to_digit(10).or_else(|| SLOVAK_DIGITS.chars().position(|own| own == c).map(|digit| digit as u32))
}
