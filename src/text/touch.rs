//! What a touch screen says in place of the phrases that speak of the mouse and keys.

use super::phrase::{Phrase, Space};

/// Each wording follows the key of the phrase that it stands in for.
macro_rules! wordings {
    ($($(#[doc = $note:literal])* $usual:literal $space:ident $english:literal;)*) => {
        pub static WORDINGS: &[(&str, &Phrase)] =
            &[$(($usual, &Phrase::new(concat!($usual, " by touch"), Space::$space, $english))),*];

        pub(super) fn notes() -> Vec<&'static str> {
            vec![$(concat!("For a touch screen." $(, $note)*)),*]
        }
    };
}

wordings! {
    "assignment::STATUS" Status "Drag the page to read on.";
    "campaign::MAP_STATUS" Status "Tap any island. Nothing is locked.";
    "campaign::MORE_STARS" Coach "Restart to try for three stars.";
    "campaign::PLAY_TIP" Status "Play the next level, or tap any island.";
    "class::COLUMN_TIP" Status
        "Tap to make this column a part of the name, an ID that comes back with the marks, or unused.";
    "class::CHECK_STATUS" Status
        "Ticked rows are pupils: tap a row to change that. Tap a column's button to say what it holds.";
    "class::SETTLE_IT" Status "Check the names, and tap what is wrong.";
    "class::DOUBTFUL_STATUS" Status
        "A row with a warning sign is unlike the others. Tap it if it is no pupil's.";
    "course::WAITING_FOR_LINE" Status "Your program waits for input. Tap the field, and type a line.";
    "editor::HINTING" Status "Type a hint for the player.";
    "editor::STATUS" Status "Choose what to paint with, then tap or drag on the board.";
    "editor::TITLING" Status "Type the level's title.";
    "gymnasts::editor::STATUS" Status "Choose what to paint with, then tap or drag on the board.";
    "gymnasts::screen::STATUS" Status "Tap a gymnast who can step or jump into the gap.";
    "homework::ALL_SOLVED" Status "All tasks are done! Now tap Hand in.";
    "homework::COVERED_STATUS" Status "Tap Levels to play something else.";
    "homework::FIND_YOUR_NAME" Status "This file has the homework of the whole class. Tap your name.";
    "homework::HOMEWORK_BAN" Status "There is no help while homework is open. You can close it in the list of its tasks.";
    "homework::NO_SUCH_TASK" Status "Your homework has no task of this puzzle, so moves here do not count.";
    "homework::TASKS_STATUS" Status "Tap any task. Is this not your homework? Then close it.";
    "homework::TASK_SOLVED" Status "This task is done.";
    "knight::editor::STATUS" Status "Choose what to paint with, then tap or drag on the board.";
    "knight::screen::PLACE" Status "Tap any turtle to put the knight on it.";
    /// {0} is the number of bad first squares, and {1} that of all squares.
    "knight::screen::PLACE_WISELY" Status
        "Tap a turtle to put the knight on it. Careful: no tour starts from {0} of the {1} squares.";
    "knight::screen::STATUS" Status "Tap a turtle with a yellow dot.";
    "knight::screen::STATUS_CLOSED" Status
        "Tap a turtle with a yellow dot, and end a leap away from number 1.";
    "lab::RENAME_STATUS" Status "Type the new name. The games and stars go with it.";
    "lab::SEVERAL_NAMES" Status "Several names begin like that. Type more, or tap yours.";
    "own_program::AFTER_RUN_KEYS" Status "Your own game is unchanged.";
    "own_program::CHECKS_KEYS" Status "Tap a check to read about it.";
    "own_program::SAMPLE_USED" Status "The open level is not part of the task, so the program got the task's example.";
    "own_program::WAITING_KEYS" Status "Your program is running...";
    "own_program::CHECK_TIP" Status "Run your program on all the assignment's checks.";
    "own_program::CODE_TIP" Status "Read the program, with its flags. Tap again for the checks.";
    "own_program::PAUSED" Status "Paused.";
    "own_program::PLAYBACK_KEYS" Status "The buttons play, pause, or go step by step.";
    /// {0} is a name.
    "packs::SAVED_GAME_TIP" Status "A saved game. Player: {0}. Tap to open it where it was left.";
    "robot::screen::CAN_GRAB" Status "Tap the box that touches the robot to grab it. Or slide on.";
    /// {0} is up, down, left or right.
    "robot::screen::HINT_STOP" Status "Hint: go {0}, and stop at the marked place. Tap the mark.";
    "robot::screen::HOLDING" Status "The robot holds a box. Slide on with it. To drop it, tap it.";
    "robot::screen::NOT_IN_LINE" Status "Tap in the robot's own row or column, or on a box that it touches.";
    "robot::screen::PLAYGROUND" Coach "A playground, with no goal. For puzzles, tap Levels.";
    "robot::screen::STATUS" Status "Tap in the robot's row or column to send it that way.";
    "robot::screen::STEERING" Status "Tap to steer. A tap on the robot stops it.";
    "robot::screen::TO_FLAG" Status "Stop the robot on the flag. Tap in its row or column.";
    "snail::editor::GARDEN_STATUS" Status "Choose what to paint with, then tap or drag on the board.";
    "snail::editor::WALK_STATUS" Status "Type a walk, or draw it on the paper.";
    "snail::program::ERASE_TIP" Status "Erase the symbol before the cursor. Tap in the program to move the cursor.";
    "snail::program::NOT_IN_LINE" Status
        "Tap a square straight across, up or down from where the program ends.";
    "snail::program::RUNNING" Status "Pepe is following the program.";
    "snail::program::STATUS" Status "Lead Pepe to every lettuce with the buttons. Each symbol is one move.";
    "snail::program::WORKS_ALREADY" Status
        "The program works already. To change it, erase symbols or tap between them.";
    "snail::screen::AFTER_RUN" Status "Type another walk, or tap the field to empty it.";
    "snail::screen::DRAW_ANEW" Status "To draw a new walk, tap the field to empty it.";
    "snail::screen::FIND_END" Status "Read the walk above. Where does Pepe end? Tap that point.";
    /// {0} is a point, such as (1,2).
    "snail::screen::FOUND_END" Status
        "Yes, {0}! Now trace a way there without loops: tap or drag along his arrows.";
    /// {0} is a point, such as (1,2).
    "snail::screen::HINT_END" Status "Hint: Pepe ends at {0}. Tap there.";
    "snail::screen::NOT_IN_LINE" Status "Tap a point straight across or straight up or down from Pepe.";
    "snail::screen::SKETCHING" Status "Tap or drag on the paper to add steps.";
    "snail::screen::SKETCH_TIP" Status "Draw a walk with a finger, and see its text appear.";
    "snail::screen::STATUS" Status "Type a walk of L, R, U and D, or draw one on the paper.";
    "snail::screen::TRACE" Status "Lead Pepe to the lettuce without a loop: tap or drag along his arrows.";
    "snail::screen::WALKING" Status "Pepe is on his way. A tap skips to the end.";
    "teacher::TYPE_NAME" Label "Type a name";
    "teacher::HAND_IN_TIP" Status "What is marked. Tap to choose another folder or ZIP.";
    "teacher::HOMEWORK_STATUS" Status "Step 1 of 3: choose the class and the tasks, then make the files.";
    "teacher::JUDGING_STATUS" Status "Choose the puzzle and the folder.";
    /// {0} and {1} are numbers.
    "teacher::RESULTS_STATUS" Status "Programs that pass every check: {0} of {1}. A tap shows a program's checks.";
    "teacher::WORKSHEETS_STATUS" Status "Choose what to print, then save it.";
    "teacher::REPLAY_HINT" Status "A tap replays an attempt.";
    "teacher::WAITING_STATUS" Status "Working.";
    "ui::AFTER_WIN" Status "Tap Next level to go on.";
    "ui::CHOOSE" Status "Tap a button.";
    "ui::CHOOSER_STATUS" Status "Tap a line, or type a name. Two dots go up a folder.";
    "ui::CLOSE_TIP" Status "Close.";
    "ui::HELP_STATUS" Status "Tap to go back to the game.";
    "ui::LEVELS_STATUS" Status "Tap a level. Drag the list to see more.";
    "ui::PLAYERS_STATUS" Status "Tap your name, or type it. You can also just play as the guest.";
    "ui::PLAYING" Status "Playing by itself. A tap stops it; Undo and Redo then go move by move.";
    "ui::UNRATED" Status "Par is not known yet. Tap Think harder for your stars.";
    "watch::KEYS" Status "The buttons play, pause, or go step by step.";
    "levels/knight/1/01-kite.txt hint" Status "Tap a turtle, and follow the yellow dots.";
    "levels/robot/1/01-go.txt hint" Status "Tap the flag.";
    "levels/robot/1/02-zigzag.txt hint" Status
        "The robot slides in straight lines. Tap in its row or column.";
    "levels/robot/1/04-delivery.txt hint" Status
        "Tap the box to grab it. Take it to the yellow pad, and tap it again to drop it.";
    "levels/robot/1/05-grab.txt hint" Status
        "Slide up to the box, then tap it. It sticks to that side, so you can pull it or carry it sideways.";
    "levels/robot/1/06-drop.txt hint" Status
        "The robot holds one box at a time. Tap it to drop it, then fetch the next. Every pad needs a box.";
    "levels/snail/3/02-feather.txt hint" Status
        "Write one part first. Then tap before it, and put brackets round it.";
}

pub(super) fn phrases() -> Vec<&'static Phrase> {
    WORDINGS.iter().map(|&(_, wording)| wording).collect()
}

pub(super) fn wording_for(usual: &Phrase) -> Option<&'static Phrase> {
    WORDINGS.iter().find(|(key, _)| *key == usual.key).map(|&(_, wording)| wording)
}
