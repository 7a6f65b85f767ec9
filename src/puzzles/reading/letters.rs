//! Moves that are directions, as letters, arrows or words.

use super::output::{Output, Span, Token, TokenKind};
use crate::puzzles::Direction;
use crate::text::accents::without_accent;

/// In the order of [`Direction::ALL`], without accents.
const DIRECTION_WORDS: [&[&str]; 4] = [
    &["up", "north", "fel", "hore", "nahor", "gor"],
    &["right", "east", "jobbra", "vpravo", "doprava", "desno"],
    &["down", "south", "le", "dole", "nadol", "dol"],
    &["left", "west", "balra", "vlavo", "dolava", "levo"],
];
const ARROWS: &str = "↑→↓←";

/// Lower case without accents, which old consoles lose.
pub fn fold(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).map(without_accent).collect()
}

/// The direction that a word such as `left` names.
pub fn named_direction(word: &str) -> Option<Direction> {
    let word = fold(word);
    DIRECTION_WORDS.iter().position(|names| names.contains(&&*word)).map(|index| Direction::ALL[index])
}

/// Finds words such as `LU2R` in one output.
pub struct Speller<'a> {
    output: &'a Output,
    /// The signs that are moves too.
    signs: &'static str,
    /// An arrow to the right is a direction only beside other arrows.
    has_arrows: bool,
}

impl<'a> Speller<'a> {
    pub fn new(output: &'a Output, signs: &'static str) -> Self {
        let has_arrows = output.lines().iter().any(|line| output.text(line.span).contains(['↑', '↓', '←']));
        Speller { output, signs, has_arrows }
    }

    /// How many tokens from `at` on spell moves with no space between them, if they stand apart from
    /// other text.
    pub fn length_at(&self, tokens: &[Token], at: usize) -> Option<usize> {
        let is_letters = |token: &Token| match token.kind {
            TokenKind::Word => {
                self.output.text(token.span).chars().all(|c| Direction::from_letter(c).is_some())
            }
            _ => self.has_arrows && token.is_one_of(ARROWS),
        };
        let is_move = |token: &Token| is_letters(token) || token.is_one_of(self.signs);
        let touching = |index: usize| {
            index > 0 && tokens.get(index).is_some_and(|token| tokens[index - 1].span.touches(token.span))
        };
        if !is_move(&tokens[at]) || touching(at) && !tokens[at - 1].is_one_of("\"'`([{,;:=>-|*") {
            return None;
        }
        let continues = |&index: &usize| {
            let is_count =
                matches!(tokens[index].kind, TokenKind::Number(0..)) && is_letters(&tokens[index - 1]);
            touching(index) && (is_move(&tokens[index]) || is_count)
        };
        let end = at + 1 + (at + 1..tokens.len()).take_while(continues).count();
        let spelled = self.output.text(tokens[at].span.to(tokens[end - 1].span));
        // A row of full stops is an ellipsis, or a maze's floor.
        let signs = spelled.chars().filter(|&c| self.signs.contains(c)).count();
        let is_apart = !touching(end) || tokens[end].is_one_of("\"'`)]},;.!-|*\\");
        (is_apart && (signs < 2 || signs * 2 <= spelled.len())).then_some(end - at)
    }

    /// Each move of a word that [`Speller::length_at`] has found, with its count.
    pub fn moves(&self, word: Span) -> impl Iterator<Item = (char, Option<u32>, Span)> {
        let text = self.output.text(word);
        text.char_indices().filter(|(_, c)| !c.is_ascii_digit()).map(move |(at, c)| {
            let after = &text[at + c.len_utf8()..];
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let letter =
                ARROWS.chars().position(|arrow| arrow == c).map_or(c, |index| Direction::ALL[index].letter());
            let start = word.start + at as u32;
            let span = Span { start, end: start + (c.len_utf8() + digits) as u32 };
            (letter, crate::puzzles::tokens::number(&after[..digits]), span)
        })
    }
}

/// Whether the directions only list the four, as a prompt does: in turn, as in `UDLR udlr`, or each with
/// its name, as in `U up, D down`.
pub fn is_legend(directions: impl Iterator<Item = Direction>) -> bool {
    let listed: Vec<Direction> = directions.take(17).collect();
    let has_all = |four: &[Direction]| Direction::ALL.iter().all(|wanted| four.contains(wanted));
    let repeats = listed.len() / 4;
    let is_grouped =
        || has_all(&listed) && listed.chunks(repeats).all(|same| same.iter().all(|&one| one == same[0]));
    matches!(listed.len(), 4 | 8 | 12 | 16) && (listed.chunks(4).all(has_all) || is_grouped())
}
