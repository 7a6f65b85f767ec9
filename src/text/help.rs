//! What `--help` prints.

phrases! {
    /// A heading.
    USAGE Page "Usage";
    /// A heading.
    COMMANDS Page "Commands";
    /// A heading.
    ARGUMENTS Page "Arguments";
    /// A heading. In capitals, it also stands for the options in a command.
    OPTIONS Page "Options";
    /// A heading.
    EXAMPLES Page "Examples";
    /// A heading.
    NOTATION Page "Notation";
    /// One word in capitals, which stands for a part of a command.
    COMMAND Page "COMMAND";
    /// One word in capitals, which stands for a part of a command.
    PUZZLE Page "PUZZLE";
    /// One word in capitals, which stands for a part of a command. A board, a maze or a walk.
    SETUP Page "SETUP";
    /// One word in capitals, which stands for a part of a command.
    MOVES Page "MOVES";
    /// One word in capitals, which stands for a part of a command.
    FILE Page "FILE";
    /// One word in capitals, which stands for a part of a command.
    FOLDER Page "FOLDER";
    /// One word in capitals, which stands for a part of a command.
    TITLE Page "TITLE";
    /// One word in capitals, which stands for a part of a command.
    LANG Page "LANG";
    /// {0} is the value of an option that is not given.
    DEFAULT Page "[default: {0}]";
    /// {0} is a list of words.
    POSSIBLE_VALUES Page "[possible values: {0}]";
    ABOUT Page "Four classic programming puzzles in one window, with a coach that knows the truth";
    /// Under the table of notation. Do not translate title, rules, par and coach.
    LEVEL_FILES Page
        "SETUP may also be a level file, and MOVES a file. - reads standard input.\n\
         A level file has key: value lines (title, rules, par, coach), then the setup. In a maze,\n\
         x is a wall, + the robot, k a box, . floor, o a pad, * and @ a box and the robot on a pad.\n\
         Also: ! a flag to end on, ~ sand, ^ > v < one-way arrows, = a door, _ a plate that opens it.";
    EXIT_STATUS Page
        "Exit status: 0 solved or right, 1 impossible or wrong, 2 bad input, 3 gave up at a limit.";
    /// Says what an example does.
    EXAMPLE_WINDOW Page "open the window";
    /// Says what an example does.
    EXAMPLE_FILE Page "open it at a maze or a saved game";
    /// Says what an example does.
    EXAMPLE_SOLVE Page "print a knight's tour";
    /// Says what an example does.
    EXAMPLE_HELP Page "explain a command";
    /// Says what the command does.
    PLAY Page "Open the window at a puzzle";
    /// Says what the command does.
    CONSOLE Page "Play the gymnasts in the terminal, in Hungarian unless --lang says otherwise";
    /// Says what the command does.
    SOLVE Page "Solve a puzzle, from the start or from any position";
    /// Says what the command does.
    CHECK Page "Judge an answer, and name its first wrong move";
    /// Says what the command does.
    COUNT Page "Count knight's tours: directed ones, or undirected closed ones";
    /// Says what the command does.
    GENERATE Page "Print a new, solvable level";
    /// Says what the command does.
    DRAW Page "Write a picture of a position or a solution";
    /// Says what the command does.
    WORKSHEET Page "Write an A4 page of puzzles to print, and its answer key";
    /// Says what the command does.
    MARK Page "Replay a class's homework or saved games, and print their results";
    /// Says what the command does.
    HELP Page "Print this message or the help of the given command";
    /// Explains --help.
    ARG_HELP Page "Print help";
    /// Explains --version.
    ARG_VERSION Page "Print version";
    /// Explains FILE.
    ARG_FILE Page "A level, a saved game, a folder of levels or your own program to open the window at";
    /// Explains --lang.
    ARG_LANG Page "The language";
    /// Explains --fresh.
    ARG_FRESH Page "Open the window without resuming or changing anyone's games and records";
    /// Explains PUZZLE.
    ARG_PUZZLE Page "The puzzle";
    /// Explains SETUP.
    ARG_SETUP Page "The setup itself, a level file, or - for standard input";
    /// Explains SETUP of console.
    ARG_CONSOLE_SETUP Page "Team sizes or a position [default: 4]";
    /// Explains --closed.
    ARG_CLOSED Page "The knight must end a knight's move from its start";
    /// Explains --after.
    ARG_AFTER Page "Moves that have been made already";
    /// Explains --seed.
    ARG_SEED Page "The same seed gives the same result [default: a random one, named in the result]";
    /// Explains --difficulty.
    ARG_DIFFICULTY Page "From 1, easy, to 5, hard";
    /// Explains --json. Do not translate the list.
    ARG_SOLVE_JSON Page "Print one JSON object: status, moves, length, optimal";
    ARG_CHECK_JSON Page
        "Print one JSON object: status, length, best, wrong_move, reason, reading, line, printed";
    /// Explains --grid.
    ARG_GRID Page "Print a knight's tour as a grid of move numbers";
    /// Explains --shortest.
    ARG_SHORTEST Page "Give the snail's shortest walk, as well as the shorter one by first arrivals";
    /// Explains --quick.
    ARG_QUICK Page "Take the first solution found, without waiting for a proof that it is the shortest";
    /// Explains MOVES.
    ARG_MOVES Page "The answer itself, a file, or - for standard input";
    /// Explains --solution.
    ARG_SOLUTION Page "Solve the position, and draw the solution";
    /// Explains --count.
    ARG_COUNT Page "How many puzzles";
    /// Explains --title.
    ARG_TITLE Page "A heading for the page";
    /// Explains FOLDER.
    ARG_FOLDER Page "A folder or a ZIP of homework or saved games, which may be in folders of their own";
    /// Explains --csv.
    ARG_CSV Page "Print CSV for a spreadsheet";
    /// Explains --semicolons.
    ARG_SEMICOLONS Page "Separate the CSV's cells with ; as spreadsheets expect where decimals have a comma";
    /// Explains --output.
    ARG_GENERATE_OUTPUT Page "Write the level to a file";
    /// Explains --output.
    ARG_DRAW_OUTPUT Page "A .png or .svg file";
    /// Explains --output.
    ARG_WORKSHEET_OUTPUT Page
        "A .pdf with all pages, the keys last; or a .svg or .png, with the key beside it as NAME-key";
    /// Explains --output.
    ARG_MARK_OUTPUT Page "Write the CSV to a file";
    ARG_PROGRAM Page "Make a garden for the snail to be programmed in, not a walk";
    /// Says what the command does.
    ASSIGN Page "Write a homework file for each pupil of a class, and the key to mark them with";
    /// Stands for a value in the help. A list of pupils.
    CLASS Page "CLASS";
    /// Stands for a value in the help.
    TASK Page "TASK";
    /// Explains CLASS.
    ARG_CLASS Page "A list of names, as text, CSV or a workbook";
    /// Explains --columns.
    ARG_COLUMNS Page "The letters of the class list's columns that hold the name";
    /// Explains --one-file.
    ARG_ONE_FILE Page "Write one file for the whole class, in which each pupil chooses their name";
    /// Explains --add.
    ARG_ADD Page "Give the key's homework to those on the list who are not in the key yet";
    /// Explains --class.
    ARG_JUDGE_CLASS Page "A list of names: each pupil gets a row, with the list's IDs";
    /// Explains --starter.
    ARG_STARTER Page "Code that the pupils were given, which is no sign of copying; may be repeated";
    /// Explains --task.
    ARG_TASK Page
        "A puzzle and a difficulty from 1 to 5, such as robot:2 or garden:2, for a different level for each pupil; \
         or, the same for all, a level file, a step such as snail/end-point, or the folder of your own step";
    /// Explains --seed.
    ARG_ASSIGN_SEED Page "The same seed gives the same files [default: a random one, kept in the key]";
    /// Explains --title.
    ARG_ASSIGN_TITLE Page "What the pupils see above their tasks";
    /// Explains --key.
    ARG_ASSIGN_KEY Page "A new .qkey file, for the teacher's eyes only";
    /// Explains --output.
    ARG_ASSIGN_OUTPUT Page "The folder for the pupils' .qwork files";
    /// Explains --key.
    ARG_MARK_KEY Page "The .qkey file that 'assign' wrote. With it, the result is a gradebook";
    /// Explains --levels.
    ARG_LEVELS Page "Your own level files, or folders of them, in place of generated puzzles";
    /// Explains --groups.
    ARG_GROUPS Page "Sheets for so many groups, no two of which share a puzzle";
    /// Explains --class.
    ARG_WORKSHEET_CLASS Page "A list of names: each pupil gets a sheet of their own, with the name on it";
    JUDGE Page "Run pupils' programs through an assignment's checks";
    /// Stands for a file or a folder.
    PATH Page "PATH";
    ARG_PROGRAMS Page "One program, or a folder or a ZIP with a file or a subfolder for each pupil";
    ARG_SETUPS Page "Check on this setup or level file instead of the built-in cases; may be repeated";
    ARG_RUN Page "The command that runs a program, for a language that is not built in";
    ARG_TIME_LIMIT Page "How many seconds one run may take, in place of 5";
    ARG_JUDGE_JSON Page "Print every check of every program as JSON";
    ARG_FEEDBACK Page "Write a page of feedback for each pupil into this folder";
    ARG_STRICT Page "Take Quadrille's own notation only, and do not search a program's output";
    ARG_DRAW_AFTER Page
        "Moves, or a program's output. A wrong answer is drawn up to its first wrong move, and the exit \
         status is 1";
}
