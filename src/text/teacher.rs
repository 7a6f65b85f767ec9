//! The teacher's page.

phrases! {
    RUN_UNCONFINED Label "Run the code all the same";
    /// A step of the programming course.
    STEP Button "Python step";
    STEP_TIP Status "A step of the programming course, or one of your own. All pupils get the same.";
    WHOLE_ASSIGNMENT Label "The whole assignment";
    JUDGE_STEP_TIP Status "Judge the programs on one step of the course, or on the whole assignment.";
    /// In a form: what the programs are judged on.
    TASK Button "Task";
    TEACHERS_PAGE Label "The teacher's page";
    SET_HOMEWORK Label "Set homework";
    SET_HOMEWORK_TIP Status "Choose a class and tasks. Each pupil gets a file, and you get the key.";
    MARK_HOMEWORK Label "Mark homework";
    MARK_HOMEWORK_TIP Status "Open a homework's key, and see everybody's points.";
    JUDGE_PROGRAMS Label "Judge programs";
    JUDGE_PROGRAMS_TIP Status "Run a folder of pupils' programs through a puzzle's checks.";
    WORKSHEETS Label "Print worksheets";
    WORKSHEETS_TIP Status "Puzzles on paper with their answers, as a PDF to print.";
    THREE_STEPS Page
        "Homework takes three steps.\n\n1. Choose a class and its tasks.\n2. Hand out the files, one to \
         each pupil.\n3. Mark them here when they come back.";
    RECENT Label "Recent homework";
    OPEN_TIP Status "Open this homework's gradebook.";
    FORGET_TIP Status "Take this homework off the list. Its key and its files stay.";
    CHOOSE_KEY Label "Choose the homework's key";
    /// A class of pupils.
    CLASS Tab "Class";
    TITLE Tab "Title";
    TITLE_HINT Label "Type a title, if you like";
    /// {0} is their number.
    PUPILS Label "{0} pupil"
        plural(0) "{0} pupils";
    CHOOSE_CLASS Label "Choose the class";
    CLASS_TIP Status "See the names, change them, or take another class.";
    /// A file of names.
    CLASS_LIST Button "Class list";
    CLASS_LIST_TIP Status
        "Take the names from a workbook, a CSV file or a text file.";
    LAB_NAMES Button "Lab's names";
    LAB_NAMES_TIP Status "Take the names that the lab's settings list.";
    PASTE Button "Paste";
    PASTE_TIP Status "Take the names that you have copied, such as a column of a spreadsheet (Ctrl+V).";
    /// Empties the list of names.
    CLEAR Button "Clear";
    TYPE_NAME Label "Type a name, then Enter";
    ADD_NAME_TIP Status "Add the typed name to the class.";
    REMOVE_TIP Status "Take this off the list.";
    /// {0} is their number.
    CLASS_READ Status "Names read: {0}.";
    CLASS_STATUS Status "Choose or drop a class list, paste names, or type them one by one.";
    ADD_TASK Tab "Add a task";
    GENERATED_TIP Status "Add a task in which every pupil gets a different level.";
    /// A file that holds a level.
    LEVEL_FILE Tab "Level file";
    LEVEL_FILE_TIP Status "Add a level file as a task, the same for all.";
    /// The level that is in play behind the page.
    SHOWN_LEVEL Tab "This level";
    SHOWN_LEVEL_TIP Status "Add the level that is in play behind this page, the same for all.";
    DIFFICULTY Tab "Difficulty";
    DIFFICULTY_TIP Status "From 1, easy, to 5, hard.";
    SAME_FOR_ALL Button "Same for all";
    /// A folder follows, where the pupils' files go.
    FILES_IN Tab "Files in";
    FILES_IN_TIP Status
        "The pupils' files go into a new folder here, named after the title. A shared drive or a stick \
         will do.";
    /// A folder follows, where the key goes.
    KEY_IN Tab "Key in";
    KEY_IN_TIP Status "The key is the file that marking needs. Keep it where pupils cannot reach it.";
    HAND_OUT_PLACE Label "Where the pupils' files go";
    KEY_PLACE Label "Where the key goes";
    CREATE Button "Make the files";
    CREATE_TIP Status "Write a file for each pupil, and your key. Nothing is replaced.";
    HOMEWORK_STATUS Status
        "Step 1 of 3: choose the class and the tasks, then press Enter. A class list or a level can be \
         dropped here.";
    WAITING_STATUS Status "Working. Escape stops it.";
    READY Label "The homework is ready";
    /// {0} is the number of pupils.
    HAND_OUT_THIS Status
        "Hand out this folder. It has a file for each pupil ({0}), who opens it in Quadrille and works \
         in it.";
    /// {0} is the number of pupils.
    HAND_OUT_ONE Status "Hand out this one file to all pupils ({0}). Each opens it in Quadrille and chooses their name.";
    /// {0} names the pupils who were added.
    HAND_OUT_LATE Status "Hand out the new files in this folder: {0}";
    /// How homework is handed out.
    FILE_EACH Button "A file each";
    /// How homework is handed out.
    ONE_FILE Button "One for all";
    ONE_FILE_TIP Status "A file for each pupil, or one file for the whole class, as a single attachment.";
    LEAVE_FORM Page "Leave this form, and lose what you have filled in?";
    ADD_PUPILS Button "Add pupils";
    ADD_PUPILS_TIP Status "Give this homework to pupils who have come late.";
    ABOUT_LATE_PUPILS Page
        "Those who are not in the key yet get the same homework, with levels of their own. No other file changes.";
    LATE_STATUS Status "Type the late pupil's name, or choose or drop the new class list.";
    /// {0} names some pupils.
    ADD_THEM Page "Add these to the homework? {0}";
    KEEP_THIS Status "Keep this key to yourself. Without it the homework cannot be marked.";
    SHARED_COMPUTER Status
        "Pupils seem to use this computer, so the key's place is not remembered. Keep the key on a stick \
         or a drive of your own.";
    READY_STATUS Status
        "Step 2 of 3: hand out the files. To mark them, come back to the teacher's page (F10).";
    /// The table of every pupil's points.
    GRADEBOOK Button "Gradebook";
    CHOOSE_FOLDER Label "Choose the folder";
    HAND_IN_FOLDER Label "Where the work comes in";
    HAND_IN_TIP Status "What is marked. Click to choose another folder or ZIP, or drop late files here to add them.";
    WHICH_FOLDER Status "Choose the folder or the ZIP that holds the pupils' files, or drop it here.";
    MARKING Label "Marking...";
    /// {0} of the {1} pupils have made a move.
    BEGUN_OF Label "Begun: {0} of {1}";
    /// About a task.
    NOT_BEGUN Label "not begun";
    /// In a step of the homework. {0} is a number.
    HINTS_TAKEN Status "Hints taken: {0}.";
    /// About a task. {0} is a number.
    UNSOLVED Status "not solved; moves: {0}";
    /// About a task. {0} is a number.
    SOLVED Status "solved; moves: {0}";
    /// About a task. {0} counts the pupil's moves, and {1} is par.
    SOLVED_WITH_PAR Status "solved; moves: {0}, fewest: {1}";
    NOTHING_TO_REPLAY Status "No move has been handed in for this task.";
    /// The cause follows.
    OUT_OF_DATE Label "The table is out of date.";
    EXPORT Button "Export CSV";
    EXPORT_TIP Status "Save the table for a spreadsheet.";
    /// How the CSV file is written.
    COMMAS Button "with commas";
    /// How the CSV file is written.
    SEMICOLONS Button "with semicolons";
    SEPARATOR_TIP Status
        "Commas or semicolons. Change this if your spreadsheet shows everything in one column.";
    /// Puts the homework on the list of recent ones.
    REMEMBER Button "Remember it";
    REMEMBER_TIP Status
        "Remembered homework is listed on the teacher's page, for anybody who uses this account.";
    PUZZLE Tab "Puzzle";
    FOLDER Tab "Folder";
    PROGRAMS_FOLDER Label "The folder of programs";
    /// Runs the programs through the checks.
    JUDGE Button "Judge them";
    ABOUT_JUDGING Page
        "The folder or ZIP holds a file or a folder for each pupil, or is a download from Moodle or Teams. Every program is compiled if it needs to \
         be, and run on the checks of the puzzle's assignment, which F7 shows.";
    WITH_CLASS Button "Use the list";
    WITHOUT_CLASS Button "No list";
    WITH_CLASS_TIP Status "With a class list every pupil has a row, and the table has the list's IDs.";
    /// Code that the pupils were given.
    STARTER Tab "Starter";
    CHOOSE_STARTER Label "Code that you handed out";
    STARTER_TIP Status "Programs that are the same are flagged, but not for code that you handed out.";
    JUDGING_STATUS Status "Choose the puzzle, and choose or drop the folder. Enter goes on.";
    /// {0} is a folder's name.
    RUN_THEM Status "Run the programs in {0}?";
    /// About the programs.
    SANDBOXED Status "They run in a sandbox, which keeps them from your files and from the network.";
    /// {0} is the name of a check.
    CHECK_PASSED Label "{0} (passed)";
    /// {0} and {1} are numbers.
    RESULTS_STATUS Status
        "Programs that pass every check: {0} of {1}. A click or Enter shows a program's checks.";
    /// Pages for the pupils about their programs. It also names their folder.
    FEEDBACK Button "Feedback";
    FEEDBACK_TIP Status "Save a web page for each pupil, with their program's faults.";
    FEEDBACK_PLACE Label "Where the feedback goes";
    /// {0} is a folder.
    FEEDBACK_WRITTEN Status "A page for each pupil is in {0}";
    LEVELS Tab "Levels";
    /// The teacher's own levels.
    OWN Tab "Your own";
    OWN_TIP Status "Print your own levels in place of generated ones.";
    CLEAR_OWN_TIP Status "Leave these out, and go back to generated levels.";
    /// How many puzzles.
    PER_PAGE Tab "On a page";
    /// Who gets which worksheet.
    SHEETS Tab "Sheets";
    GROUPS Tab "Groups";
    /// A worksheet.
    EACH_PUPIL Button "For each pupil";
    WORKSHEETS_STATUS Status
        "Choose what to print, then press Enter. Levels or a class list can be dropped here.";
    /// The homework is on the list of recent ones. A click takes it off.
    REMEMBERED Button "Remembered";
    REPLAY_HINT Status "A click or Enter replays an attempt.";
    /// {0} is a number.
    ABOUT_POINTS Status "Solved earns 1 point, and 2 in the fewest moves. Most points: {0}.";
}
