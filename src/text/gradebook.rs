//! Setting homework, and marking it.

phrases! {
    /// After a warning that there is no sandbox. The file's name does not change.
    MARK_IN_PAGE Page "The web page, quadrille.html, runs pupils' Python safely.";
    /// {0} is the most tasks of one homework.
    TOO_MANY_TASKS Status "There are too many tasks. The limit is {0}.";
    NO_TASKS Status "Choose at least one task.";
    /// {0} lists the puzzles' names in commands.
    NOT_A_TASK Page
        "A task is a level file, or PUZZLE:DIFFICULTY with a difficulty from 1 to 5. The puzzles are: \
         {0}.";
    NOT_A_LEVEL Status "This is a saved game, a homework or a key, and not a level.";
    /// {0} is a number.
    LEVEL_TOO_LARGE Status "The level is too large to be set as a task. The limit is {0} KiB.";
    NOTHING_TO_SOLVE Status
        "There is nothing to solve in this level: it is won already, or only shows its answer.";
    /// {0} is a sentence that gives the reason.
    IMPOSSIBLE_LEVEL Status "This level cannot be solved. {0}";
    /// {0} is a task, such as gymnasts:1, and {1} how many levels were found.
    LEVELS_USED_UP Status
        "{0} has run out of different levels, after {1}. Choose another difficulty, or fewer pupils or \
         tasks.";
    ALREADY_THERE Status
        "This file is there already, and is not replaced. Choose a new folder and a new name for the key.";
    KEY_IN_FOLDER Status
        "The key lies in the pupils' folder. Move it before handing out: whoever can change it can \
         change the marks.";
    /// {0} is a pupil's name, {1} the same with a number, and {2} a file's name.
    NAMESAKE Page "{0} is on the list more than once. The later one is called {1}, and gets {2}.";
    /// {0} and {1} are numbers, and {2} is a folder.
    ASSIGNED Page "Pupils: {0}. Tasks for each: {1}. Hand out the files in {2}";
    /// {0} and {1} are numbers, and {2} is a file.
    ASSIGNED_IN_ONE Page "Pupils: {0}. Tasks for each: {1}. Hand out this one file to all: {2}";
    /// {0} names pupils, and {1} is a folder.
    ADDED Page "Added to the key: {0}. Hand out what is new in {1}";
    NOBODY_TO_ADD Status "Everybody on this list is in the key already.";
    /// {0} is a number.
    MOST_POINTS Status "Most points possible: {0}";
    /// {0} is a file's name.
    KEEP_KEY Page "Keep the key, which marking needs: {0}";
    WORK_AS_KEY Status "This is a pupil's homework. The key is the teacher's file, which ends in .qkey.";
    NEEDS_KEY Page "This is homework. Mark it with its key: add --key FILE.qkey";
    IS_KEY Page "This is the key to a homework. Name it after --key";
    /// In the table of marks: the level allowed the coach.
    COACH_ON Page "on";
    /// In the table of marks: the level did not allow the coach.
    COACH_OFF Page "off";
    /// A column's heading in the gradebook.
    COLUMN_PUPIL Button "pupil";
    /// A column's heading in the gradebook. {0} is a puzzle's name, and {1} a number from 1 to 5.
    COLUMN_TASK Status "{0} (difficulty {1})";
    /// A column's heading in the gradebook. The sum of the points.
    COLUMN_TOTAL Button "total";
    /// A column's heading in the gradebook. What the teacher should look at.
    COLUMN_FLAGS Button "flags";
    /// A flag in the gradebook. The pupil has handed in nothing.
    MISSING Label "missing";
    /// A flag in the gradebook. No move has been made in it.
    UNTOUCHED Label "untouched file";
    /// A flag in the gradebook. {0} is a file's name and the cause.
    UNREADABLE Status "file cannot be read ({0})";
    /// A flag in the gradebook. {0} is a file's name.
    WRONG_FILE Status "handed in something else ({0})";
    /// A flag in the gradebook.
    DAMAGED Label "damaged file";
    /// A flag in the gradebook. {0} is that pupil's name.
    TASKS_OF Status "another pupil's tasks ({0})";
    /// A flag in the gradebook.
    EDITED_NAME Label "edited name";
    /// A flag in the gradebook. {0} is the task's number.
    EDITED_LEVEL Status "edited level in task {0}";
    /// A flag in the gradebook. {0} lists the tasks' numbers.
    EDITED_LEVELS Status "edited level in tasks {0}";
    /// A flag in the gradebook: the rules do not allow them in this pupil's level. {0} is the task's number.
    MISFIT Status "moves that do not fit task {0}";
    /// A flag in the gradebook. {0} lists the tasks' numbers.
    MISFITS Status "moves that do not fit tasks {0}";
    /// A flag in the gradebook. {0} is the task's number, and {1} names the other pupils.
    SAME_SOLUTION Status "identical solution in task {0} ({1})";
    /// {0} is their number.
    STRAYS Status "Stray files, which are not homework: {0}";
    /// {0} is their number.
    OTHER_HOMEWORK Status "Files of another homework, which this key does not mark: {0}";
    /// {0} is a file's name and the cause, and {1} counts such files.
    UNREAD Status "Files that cannot be read: {1}. {0}";
    /// {0} names some pupils.
    NOT_IN_KEY Status "This copy of the key lacks pupils who were added later: {0}";
    /// {0} names some files.
    NOBODYS Status "Too damaged to tell whose they are: {0}";
}
