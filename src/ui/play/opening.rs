//! Opening a play view: on the player's own games, or on a task of the homework.

use super::PuzzleScreen;
use super::game::{Keeping, LiveGame};
use super::view::{AnyPlayView, PlayView};
use crate::game::{CheckedLevel, History, Reopening};
use crate::homework::LevelTask;
use crate::profile::Profile;
use crate::puzzles::PuzzleState;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::store::{Drafts, StoredFile, files, levels};
use crate::text::Message;
use crate::ui::editor::EditorState;
use crate::ui::page::Shared;
use std::path::Path;

fn first_screen<P: PuzzleState>() -> History<P> {
    let first = CheckedLevel::read(levels::default_level(P::KIND), None);
    let (level, start) = first.expect("the built-in levels are tested");
    History::new(level, start)
}

/// The player's saved game, or else the puzzle's first screen.
pub fn open_play_view<S: PuzzleScreen>(shared: &mut Shared) -> Box<dyn AnyPlayView> {
    let Profile { player, saver, host, .. } = &mut shared.profile;
    let initial = first_screen::<S::Puzzle>();
    let file = player.open_games(&initial, saver);
    let saved = file.take_loaded();
    let is_unread = file.is_unread();
    let is_first_visit = saved.is_none() && !is_unread;
    let history = saved.map_or(initial, |saved| saved.history);
    let drafts = S::DRAFT_NAME.map_or_else(Drafts::default, |name| player.open_drafts(name, saver));
    let editor = S::editor()
        .map(|(board, name)| EditorState::new(S::Puzzle::KIND, board, player.open_drafts(name, saver)));
    let found = S::WORKING_FOLDER_LEVEL
        .and_then(|name| files::find_ignoring_case(host.storage(), &host.folders().working, name));
    let mut game = LiveGame::<S>::new(history, Keeping::Own(file), drafts, shared.frame.now);
    if let Some(path) = found
        && let Err(cause) = open_working_folder_level(&path, is_unread, &mut game, shared)
    {
        shared.outbox.alert(files::in_file(Path::new(&files::name_of(&path)), cause));
    }
    Box::new(PlayView::new(game, editor, is_first_visit))
}

/// It goes before the saved game only if it is new or changed, or if nothing was ever played.
fn open_working_folder_level<S: PuzzleScreen>(
    path: &Path,
    is_save_unread: bool,
    game: &mut LiveGame<S>,
    shared: &mut Shared,
) -> Result<(), Message> {
    let text = files::read_plain_file(shared.profile.host.storage(), path, LEVEL_LIMIT)?;
    let has_past = !game.history().is_blank() || is_save_unread;
    if !shared.profile.player.state.has_seen(path, &text) || !has_past {
        let (level, start) = CheckedLevel::read(&text, Some(path.to_owned()))?;
        game.session.open(level, start, Reopening::Restart);
        game.sync(shared);
        shared.profile.player.change_state(|state| state.note_seen(path, &text));
    }
    Ok(())
}

/// A task of the open homework, which must be of this screen's puzzle.
pub fn open_task_view<S: PuzzleScreen>(
    index: usize,
    task: &LevelTask,
    shared: &Shared,
) -> Result<Box<dyn AnyPlayView>, Message> {
    let game = LiveGame::<S>::new(task.history()?, Keeping::Task(index), Drafts::default(), shared.frame.now);
    Ok(Box::new(PlayView::new(game, None, false)))
}

/// What lies under a step of the homework. Nobody sees it, and nothing of it is stored.
pub fn open_blank_view<S: PuzzleScreen>(shared: &Shared) -> Box<dyn AnyPlayView> {
    let keeping = Keeping::Own(StoredFile::nowhere());
    let game = LiveGame::<S>::new(first_screen(), keeping, Drafts::default(), shared.frame.now);
    Box::new(PlayView::new(game, None, false))
}
