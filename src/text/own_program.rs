//! A pupil's own program in the window.

phrases! {
    RIGHT Status "The answer is right.";
    PLAYING Status "The answer is being played.";
    PAUSED Status "Paused. Space goes on.";
    /// {0} and {1} are numbers of moves.
    MOVE_OF Label "Move {0} of {1}";
    WATCH_AGAIN Button "Watch again";
    /// After a pause.
    GO_ON Button "Go on";
    TO_THE_END Label "To the end (End).";
    /// To the page before.
    BACK Button "Back";
    PLAYBACK_KEYS Status "Space: play or pause. Left, Right: one move. End: to the end. Esc: back.";
    /// A heading, about a check.
    PASSED Label "Passed";
    /// A heading.
    WHAT_IS_WRONG Label "What is wrong";
    /// Plays a program's answer on the board.
    /// A pupil's source code.
    CODE Button "The code";
    CODE_TIP Status "Read the program, with its flags. Click again for the checks.";
    WATCH_IT Button "Watch it";
    WATCH_IT_TIP Status "Play this answer on the board (Enter).";
    CHECKS_KEYS Status "Up, Down: choose a check. Page Up, Page Down or the wheel: scroll. Esc: back.";
    RUN_MINE Label "Run my program";
    CHECK_MINE Label "Check my program";
    CHOOSE_MINE Label "Choose my program";
    MY_PROGRAM Button "My program";
    CHOOSE_TIP Status
        "Choose the file of your program: Python, C, C++, Pascal, C#, Java, Rust or an executable.";
    NO_PROGRAM Status "This is neither a program's source nor an executable.";
    /// About a program. {0} is a puzzle's name.
    WILL_RUN_ON Status "It will run on a level of this puzzle: {0}.";
    /// About a program.
    SANDBOXED Page
        "It runs in a sandbox: it cannot reach your files or the network. After this, F9 runs it again \
         without asking.";
    /// About a program.
    NOT_SANDBOXED Page
        "There is no sandbox here. It runs with your rights: it can read, change and delete your files, \
         and use the network. Run only a program that you trust. After this, F9 runs it again without \
         asking.";
    /// A program.
    RUN_IT Button "Run it";
    DO_NOT_RUN Button "Do not run";
    /// A program.
    RUN_AGAIN Button "Run again";
    CHECK_ALL Button "Run all checks";
    RUN_TIP Status "Run your program, as it is saved now, on the open level (F9).";
    CHECK_TIP Status "Run your program on all the assignment's checks (Shift+F9 or Ctrl+K).";
    /// What a program has printed.
    ITS_OUTPUT Button "Its output";
    OUTPUT_TIP Status "Switch between the board and what the program printed (O).";
    OTHER_FILE Button "Another file";
    /// {0} is a number of seconds.
    RUNNING Coach "Your program is running: {0} s";
    /// {0} is a number of seconds.
    CHECKING Coach "Running all the checks: {0} s";
    STOPPED Coach "You have stopped the program.";
    UNFIT Status "The open level is not part of the programming task.";
    /// About a program.
    SAMPLE_USED Status
        "The open level is not part of the task, so the program got the task's example. F9: run again. \
         Shift+F9: all checks. Esc: back.";
    SEE_ASSIGNMENT Status "The assignment (F7) shows what to print, with an example.";
    RIGHTLY_NONE Status "Right: this level has no solution, and the program claims none.";
    WAITING_KEYS Status
        "The program is compiled if need be, and then run. Esc stops it and goes back to the game.";
    AFTER_RUN_KEYS Status
        "Change and save your program, then press F9; in a browser, drop it again. Shift+F9: all checks. \
         Esc: back to your game.";
}
