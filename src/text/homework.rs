//! Homework, as a pupil meets it.

phrases! {
    TEST_LINE Coach "Test mode: no coach.";
    /// A button stands beside it, so 40 characters fit.
    HOMEWORK_LINE Coach "No coach while homework is open.";
    /// In the player's own game, while homework is open. A button stands beside it, so 40 characters fit.
    NOT_HOMEWORK_LINE Coach "This is not your homework. No coach.";
    NO_SUCH_TASK Status
        "Your homework has no task of this puzzle, so moves here do not count. F8 shows your tasks.";
    TEST_BAN Status "This computer is in test mode, so there is no help.";
    HOMEWORK_BAN Status
        "There is no help while homework is open. F8 shows its tasks, and there you can close it.";
    /// In place of the board. The reason follows.
    COVERED Status "This is hidden, because it would show an answer.";
    HOMEWORK Button "Homework";
    TASKS Button "Tasks";
    TASKS_TIP Status "The homework's list of tasks (F8).";
    TASKS_STATUS Status
        "Press Enter for the next task, or click any task. Is this not your homework? Then close it.";
    /// {0} and {1} are numbers.
    TASK_OF Label "Task {0} of {1}";
    /// {0} tasks are solved, and there are {1} in all.
    DONE_OF Label "{0} of {1} done";
    /// About a task.
    DONE Tab "Done";
    /// About a task.
    BEGUN Tab "Begun";
    /// About a task.
    TO_DO Tab "To do";
    OPEN_TASK Status "Open this task.";
    BEST_COUNTS Status "You can try again: your best attempt counts.";
    NEXT_TASK Button "Next task";
    TASK_SOLVED Status "This task is done. Press Enter for the next.";
    ALL_SOLVED Status "All tasks are done! To hand in your homework, press Enter or click Hand in.";
    HAND_IN Button "Hand in";
    HAND_IN_TIP Status "Hand the homework in to your teacher, with what you have done so far.";
    /// A file's path follows.
    HANDED_IN Status "Your homework is handed in. Your teacher will find it here:";
    HAND_IN_AGAIN Status "If you do more, hand it in again.";
    NOTHING_HANDED_IN Coach "Your work is not handed in yet.";
    LATEST_NOT_HANDED_IN Coach "Your latest work is not handed in yet.";
    ALL_HANDED_IN Coach "Your work so far is handed in.";
    /// Before closing the homework, or quitting.
    LEAVE_NOT_HANDED_IN Page "Your teacher does not have all of your work yet. Leave without handing it in?";
    /// About the homework. The cause follows.
    NOT_HANDED_IN Status "It could not be put into the hand-in folder.";
    /// About the homework, which could not be put into the hand-in folder.
    HANDED_IN_LATER Status "This computer will try again whenever Quadrille starts or ends.";
    /// A file's path follows.
    GIVE_THIS_FILE Status
        "Give this file to your teacher, by e-mail, on a stick or in the class folder. It holds all of \
         your work:";
    GIVE_A_COPY Status
        "Your latest work is not saved. Save a copy on another disk, and give that to your teacher.";
    SAVE_COPY Button "Save a copy";
    SAVE_COPY_TIP Status "Save a copy of the homework somewhere else, such as on a stick.";
    CLOSE Button "Close homework";
    CLOSE_TIP Status
        "Put the homework away, and have your own games back. Open its file to go on with it.";
    /// {0} is a file's path.
    CLOSED Status "The homework is closed. It is saved in {0}";
    /// {0} is a file's path.
    SAVED_IN Status "Every move is saved in {0}";
    /// {0} is a file's path.
    KEPT_IN Status "Your work is kept in {0}";
    /// The cause follows.
    UNWRITTEN Status "The homework file cannot be written.";
    TEMPORARY Status "The homework file is in a temporary folder.";
    /// {0} is a file's path.
    KEPT_UNWRITTEN Status "The file cannot be written. Your work is kept in {0}";
    /// {0} is a file's path.
    KEPT_TEMPORARY Status "The file is temporary. Your work is also kept in {0}";
    MERGED_BACK Status "The homework file can be written again, and has all of your work.";
    /// About a file.
    REPLACED Status "Another file has taken its place.";
    /// The fault follows.
    DAMAGED Status "This homework file is damaged. Ask your teacher for it again.";
    PASTED Status
        "This is the text of a homework file. Open the file itself, so that your moves can be saved in \
         it.";
    /// The file and the cause follow.
    NOT_RESUMED Status "The homework that was open cannot be read.";
    CHOOSE_FILE Status "No homework is open. Choose the .qwork file that your teacher gave you.";
    SEVERAL_HOMEWORKS Status "These files are not one pupil's homework. To mark them, drop the key with them.";
    WHO_ARE_YOU Label "Who are you?";
    FIND_YOUR_NAME Status "This file has the homework of the whole class. Click your name, or type its beginning.";
    /// {0} is a pupil's name.
    OPEN_HOMEWORK_OF Status "Open the homework of {0}.";
    REGISTER Coach "Open homework files by a double click";
    REGISTER_TIP Status "Tell Windows to open Quadrille's files with this program, for your account only.";
    REGISTERED Status "A double click now opens homework in Quadrille.";
    COVERED_STATUS Status "Click Levels to play something else.";
    /// {0} is the fewest moves that solve the task.
    PAR_EARNS_MORE Coach "A win in par ({0}) earns one more point.";
}
