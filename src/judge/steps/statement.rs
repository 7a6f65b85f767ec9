//! A step's statement: its words, and its example with a picture.

use super::goal::{Goal, is_played};
use crate::course::{AnswerKind, Paragraph, Step};
use crate::judge::run::abridge;
use crate::judge::scene::Scene;
use crate::render::ColourMode;
use crate::render::statement::{Block, Statement};
use crate::text::{Message, assignment};

const FIGURE_SIZE: (i32, i32) = (320, 150);

pub fn example_scene(step: &Step) -> Scene {
    Goal::of_any_input(step, &step.example().input).scene_of_example(&step.example().output)
}

pub fn statement_of(step: &Step) -> Statement {
    let block = |paragraph: &Paragraph| match paragraph {
        Paragraph::Text(words) => Block::Text(words.clone()),
        Paragraph::Code(code) => Block::Listing(Message::text(code.as_str())),
    };
    let mut blocks: Vec<Block> = step.statement.iter().map(block).collect();
    let example = step.example();
    let input = &example.input;
    let scene = example_scene(step);
    let draw = Box::new(move |picture: &mut _, area, mode| match mode {
        ColourMode::Colour => scene.draw_end(picture, area),
        ColourMode::Print => scene.draw_in_print(picture, area),
    });
    // Without input, the output is the answer itself, and the picture is the task.
    let output = Message::text(abridge(&example.output));
    match step.answer {
        _ if is_played(step) => blocks.extend([Block::Heading(assignment::EXAMPLE), Block::Listing(output)]),
        AnswerKind::Drawing if step.takes_input() => {
            blocks.extend([Block::Heading(assignment::INPUT), Block::Listing(Message::text(abridge(input)))])
        }
        _ if step.takes_input() => blocks.push(Block::Example { input: abridge(input), output }),
        _ => {}
    }
    blocks.insert(blocks.len().min(1), Block::Figure { size: FIGURE_SIZE, draw });
    Statement { title: step.title.clone(), blocks }
}
