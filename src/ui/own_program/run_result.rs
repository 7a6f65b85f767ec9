//! What one run on a level has brought, ready to be shown.

use crate::host::{Jobs, Millis, Program};
use crate::judge::{Assignment, Grade, LevelRun, RunOnLevel, Unrun, abridge};
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::render::statement::Block;
use crate::text::{Message, Phrase, judge, own_program};
use crate::ui::answers::{Playback, drawing_blocks};

pub struct RunResult {
    /// None if no answer was found.
    pub playback: Option<Playback>,
    /// The verdict, and all that the program was given and has printed.
    pub account: Vec<Block>,
    /// Whether the account is shown, and not the board. A crash is explained better there.
    pub shows_account: bool,
}

/// Is asked at each moment, and answers once. Dropping it stops the run.
pub type AwaitedRunResult = Box<dyn FnMut(Millis) -> Option<Result<RunResult, Unrun>>>;

/// `note` ends the account.
pub fn start(
    puzzle: PuzzleKind,
    program: Program,
    level: Level,
    note: Option<Message>,
    jobs: Jobs,
) -> AwaitedRunResult {
    with_puzzle!(puzzle, P => {
        let mut job = jobs.start(RunOnLevel::<P>::new(program, level.clone()));
        Box::new(move |now| {
            let run = job.poll()?.unwrap_or_else(|failure| Err(Unrun::Failed(failure.into())));
            Some(run.and_then(|run| Ok(RunResult::new(P::from_level(&level)?, run, note.clone(), now))))
        })
    })
}

fn listing(heading: &'static Phrase, body: String) -> Vec<Block> {
    match body.trim() {
        "" => Vec::new(),
        _ => vec![Block::Heading(heading), Block::Listing(Message::text(body))],
    }
}

fn account<M>(run: &LevelRun<M>, fault: Option<Message>) -> Vec<Block> {
    let mut blocks = match (fault, &run.answer) {
        (_, Err(cause)) if !run.has_started => {
            vec![Block::Heading(own_program::WHAT_IS_WRONG), Block::text(cause.clone())]
        }
        (Some(fault), _) => vec![Block::Heading(own_program::WHAT_IS_WRONG), Block::text(fault)],
        (None, _) => vec![Block::text(own_program::RIGHT)],
    };
    if !run.has_started {
        blocks.extend(listing(judge::COMPILER_OUTPUT, run.errors.clone()));
        return blocks;
    }
    match &run.answer {
        Ok(answer) if run.failure.is_none() => blocks.push(Block::text(answer.form.sentence())),
        Err(_) if run.errors.is_empty() && !run.is_impossible => {
            blocks.push(Block::text(own_program::SEE_ASSIGNMENT))
        }
        _ => {}
    }
    blocks.extend(run.drawing.iter().flat_map(drawing_blocks));
    blocks.extend(listing(judge::ERRORS, run.errors.clone()));
    blocks.extend(match run.output.trim() {
        "" => vec![Block::Heading(judge::OUTPUT), Block::text(judge::NOTHING)],
        _ => listing(judge::OUTPUT, run.output.clone()),
    });
    blocks.extend(listing(judge::INPUT, abridge(&run.input.stdin)));
    blocks
}

impl RunResult {
    fn new<P: Assignment>(start: P, run: LevelRun<P::Move>, note: Option<Message>, now: Millis) -> RunResult {
        let fault = run
            .failure
            .clone()
            .or_else(|| if run.is_impossible { None } else { Grade::of(&run.answer).fault() });
        let account = account(&run, fault).into_iter().chain(note.map(Block::text)).collect();
        let shows_account = run.failure.is_some();
        let playback = match (run.answer, run.failure) {
            (_, None) if run.is_impossible => Some(
                Playback::new(start, Err(own_program::RIGHTLY_NONE.into()), now)
                    .judged(own_program::RIGHTLY_NONE.into(), true),
            ),
            (Err(_), _) => None,
            (answer, Some(failure)) => Some(Playback::new(start, answer, now).judged(failure, false)),
            (answer, None) => Some(Playback::new(start, answer, now)),
        };
        RunResult { shows_account: shows_account || playback.is_none(), playback, account }
    }
}
