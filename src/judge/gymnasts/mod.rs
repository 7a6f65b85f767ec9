//! The gymnasts' assignment: the console dialogue.
//!
//! A `Script` is what a player types in one run. `transcript` splits what the program printed into
//! its parts, and `follow` compares those with the script, blaming each difference on one `Rule`.

mod checks;
mod follow;
mod follower;
mod rule;
mod script;
mod transcript;
mod wandering;

use super::assignment::{Assignment, MakeChecks};
use super::case::Setup;
use super::checks::Checks;
use crate::host::RunInput;
use crate::puzzles::gymnasts::Corridor;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::{Level, PuzzleState};
use crate::text::Message;
use checks::DialogueChecks;
use rule::Rule;
use script::{Script, Turn, route_to};

impl Assignment for Corridor {
    const DIALOGUE_CHECKS: Option<MakeChecks> = Some(|| {
        let mut scripts = script::built_in()?;
        scripts.retain(|script| !script.turns.contains(&Turn::Auto));
        Ok(Box::new(DialogueChecks::new(scripts)))
    });

    fn sample_level() -> String {
        crate::store::levels::default_level(Self::KIND).to_owned()
    }

    /// The moves that lead to this position, and then auto to the end.
    fn input(&self, _: &Level) -> Result<RunInput, Message> {
        Ok(Script::auto(Rule::AutoFromAnywhere, &route_to(self)?).input())
    }

    fn other_layout(stdin: &str) -> Option<String> {
        Some(script::after_enter(stdin))
    }

    /// The moves of auto, or else any list of moves.
    fn answer(&self, output: &str) -> Result<Answer<Self::Move>, Message> {
        match transcript::auto_moves(output)[..] {
            [] => reading::read(self, output),
            ref moves => reading::read_own_notation(self, &Corridor::write_moves(moves)),
        }
    }

    fn own_checks(setups: &[Setup]) -> Option<Result<Box<dyn Checks>, Message>> {
        let route = |Setup { name, level }: &Setup| {
            Corridor::from_level(level)
                .and_then(|to| route_to(&to))
                .map_err(|cause| Message::labelled(name.clone(), cause))
        };
        let scripts = match setups {
            [] => script::built_in(),
            _ => setups
                .iter()
                .map(route)
                .collect::<Result<Vec<_>, _>>()
                .map(|routes| script::for_routes(&routes)),
        };
        Some(scripts.map(|scripts| Box::new(DialogueChecks::new(scripts)) as _))
    }
}
