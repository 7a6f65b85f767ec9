//! The programming course, in the window and on the command line.

phrases! {
    COURSE Label "Programming course";
    /// On the map's sign.
    SIGN Tab "Python";
    /// {0} is a puzzle. {1}, {2}, {3} and {4} are numbers.
    ISLAND_TIP Status "Learn to program: {0}. Steps passed: {1} of {2}. Stars: {3} of {4}.";
    /// {0} is a puzzle.
    LADDER_OF Label "Python: {0}";
    SIGN_TIP Status "Learn to write programs that play the puzzles. No knowledge is needed.";
    /// {0} and {1} are numbers.
    STARS_OF Label "{0}/{1} stars";
    LADDER_STATUS Status "Choose a step. Each teaches one new thing, and none is locked.";
    LADDER_DONE Status "You have passed every step here. Well done!";
    OPEN_STEPS Label "Open a folder of steps";
    CHOOSE_STEP Label "Choose a step";
    GOES_ON_WITH_OWN Status "This step goes on from your own program of an earlier one.";
    BACK_TO_STEPS Status "Back to the steps (Esc). Your code is kept.";
    BACK_TO_TASKS Status "Back to the tasks (Esc). Your code is kept.";
    /// What a screen reader calls the editor.
    CODE Label "Your code";
    TASK Button "Task";
    TASK_TIP Status "Read what to do (F7).";
    BOARD Button "Board";
    BOARD_TIP Status "See what your program does.";
    HINT Button "Hint";
    HINT_TIP Status "Get a hint (Ctrl+H). The first costs no star.";
    /// {0} and {1} are numbers, and {2} is the hint.
    HINT_OF Page "Hint {0} of {1}: {2}";
    NO_HINTS Status "This step has no hints.";
    HINT_COSTS_STAR Page "With more hints, this step earns two stars and not three. Show the next hint?";
    MORE Button "More";
    RUN Button "Run";
    RUN_TIP Status "Run your program, and watch it on the board (F9).";
    CHECK Button "Check";
    CHECK_TIP Status "Try your program on all of the step's checks (Ctrl+K).";
    NEXT Button "Next";
    NEXT_TIP Status "Go on to the next step (Ctrl+N).";
    TO_THE_START Status "Back to the start of the run.";
    LINE_BACK Status "One line back (Ctrl+B).";
    LINE_FORWARD Status "One line forward (Ctrl+F).";
    GO_ON Status "Play the run from here (Ctrl+G).";
    TO_THE_END Status "Skip to the end of the run (Ctrl+E).";
    STEP_KEYS Status "Type your program, and press Run (F9). The arrow buttons go through the run line by line.";
    CARET_LEFT Label "Cursor left";
    CARET_RIGHT Label "Cursor right";
    SAVE_FILE Label "Save as a .py file";
    OPEN_FILE Label "Open a .py file";
    /// {0} is the name of a file.
    LINKED Status "Your code is in {0}. If you change it in another editor, Run reads it again.";
    /// {0} is the name of a file.
    READ_AGAIN Status "{0} has changed, and was read again. Undo brings the code before it back (Ctrl+Z).";
    COPY_ALL Label "Copy all the code";
    PASTE Label "Paste code";
    START_AGAIN Label "Start from the given code";
    START_AGAIN_TIP Status "Undo brings your own code back (Ctrl+Z).";
    MODEL Label "Model answer";
    MODEL_COSTS_STARS Page "Once you have seen the model answer, this step earns one star. Show it?";
    USE_MODEL Label "Put it in the editor";
    USE_MODEL_TIP Status "You can then step through it. Undo brings your own code back (Ctrl+Z).";
    BACK_TO_CODE Label "Back to my code";
    STARTING Status "Python is starting. That takes a few seconds the first time.";
    RUNNING Status "Your program is running...";
    CHECKING Status "Checking your program...";
    ENDED Status "Your program has ended. Press Check when you think that it is right.";
    RIGHT_HERE Status "That is right for this input.";
    PASSED Status "Well done! Your program passes all the checks.";
    OPENS_WINDOW Status "Your program opens a window, but this step asks it to print its answer.";
    /// {0} is the name of a check.
    FIRST_FAILURE Page "Still to pass: {0}.";
    /// On a button. {0} checks are passed, of {1}.
    SCORE Button "{0} of {1}";
    /// After what is wrong with a program's answer. {0} is a number.
    FROM_LINE Status "That came from line {0} of your program.";
    /// {0} and {1} are numbers. The reason follows.
    LOST_AT_LINE Status "Move {0} lost the game, and line {1} of your program printed it.";
    WAITING_FOR_LINE Status "Your program waits for input. Type a line, and press Enter.";
    TYPE_HERE Label "Type here";
    SEND_LINE Status "Give this line to the program (Enter).";
    END_INPUT Status "Tell the program that no more input comes.";
    TYPE_INPUT Status "Run again, and type the input yourself.";
    USE_GIVEN_INPUT Status "Run again with the step's own input.";
    VARIABLES Status "Variables. Choose one to follow it.";
    /// {0} is the name of a function, and {1} a number.
    IN_FUNCTION Status "In {0}, at depth {1}. Choose a variable to follow it.";
    VARIABLE_TIP Status "Follow this variable as the run plays. One with a pink edge is shown on the board.";
    NOT_RECORDED Status "The run is too long to record it all. From here on, only the lines that print are shown.";
    /// After a warning that there is no sandbox.
    RUN_ANYWAY Page "That is safe for code that you have written yourself. Run it?";
    LEAVE_CODE Page "The code that you have written is not kept in this window. Leave all the same?";
    /// The names of programs, files and addresses do not change.
    NO_PYTHON Page
        "This computer has no Python. Ask your teacher to install it from python.org, or with the package \
         python3. Or open quadrille.html in a browser: it is the same game, with Python inside.";
    OLD_BROWSER Page
        "This browser is too old to run Python, or has too little memory. The puzzles still work. For the \
         course, use a newer Chrome, Firefox or Safari.";
    /// {0} is a programming language.
    ONLY_PYTHON Status "Not run: the web page runs only Python. Judge {0} in the installed game.";
    /// In --help.
    HELP_STEPS Page "List the steps of the programming course";
    /// In --help.
    HELP_STEPS_JSON Page "Print them as JSON.";
    /// In --help.
    HELP_STEP Page "A step of the course, as 'quadrille steps' names it, or the folder of your own step.";
    /// In --help.
    HELP_STARTER Page "Print the step's starter code.";
    /// In --help.
    HELP_MODEL Page "Print the step's model answer.";
    /// The name of a file stands before it.
    NOT_REPLACED Page "This file holds other code, and is left as it is. Choose another name.";
}
