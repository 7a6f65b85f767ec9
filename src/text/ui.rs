//! The parts of the window that all puzzles share.

phrases! {
    /// {0} is a puzzle's name, and {1} a key, such as F2.
    TAB_TIP Status "Show this puzzle: {0} ({1}). The others keep their games.";
    MENU_TIP Status "Menu: save, open, replay, copy and paste, pictures (Esc).";
    PLAYERS_TIP Status "Players: each name has its own games and stars.";
    SETTINGS_TIP Status "Settings: language, speed, coach, sound, full screen.";
    HELP_TIP Status "The rules and keys of this puzzle (F5).";
    CLOSE_TIP Status "Close (Esc). Arrow keys or Tab choose; Enter presses.";
    CHOOSE Status "Click a button, or choose with the arrow keys and press Enter. Esc closes.";

    MOVES Button "Moves";
    /// The fewest moves in which the level can be solved.
    PAR Button "Par (fewest)";
    BEST Button "Your best";
    HINTS Button "Hints used";
    GUEST Button "Guest";
    UNDO Button "Undo";
    REDO Button "Redo";
    REDO_TIP Status "Do again what was undone (Ctrl+Y). Hold to repeat.";
    RESTART Button "Restart";
    RESTART_TIP Status "Begin this level again (Ctrl+R). It can be undone.";
    HINT Button "Hint";
    SOLVE Button "Solve";
    STOP Button "Stop";
    PLAYING Status "Playing by itself. Any key or click stops it; Undo and Redo then go move by move.";
    WATCH Button "Watch it think";
    LEVELS Button "Levels";
    LEVELS_TIP Status "Choose a challenge (Ctrl+L). None is locked.";
    NEW_GAME Button "New game";
    NEW_GAME_TIP Status "Set up a game of your own, or get a random one (Ctrl+N).";
    BACK_TO_GAME Button "Back to game";

    /// {0} is the number of moves still needed.
    WINNABLE Coach
        "Can still be finished, in {0} move."
        plural(0) "Can still be finished, in {0} moves.";
    /// {0} is the number of moves still needed.
    WINNABLE_WITHIN Coach
        "Can still be finished, in at most {0} move."
        plural(0) "Can still be finished, in at most {0} moves.";
    LOST Coach "Finishing is no longer possible.";
    /// The coach could not find out whether the puzzle can be finished.
    UNKNOWN Label "Unknown.";
    THINKING Coach "Thinking...";
    /// The coach has only taken a quick look, which has not told whether the puzzle can be finished.
    UNSETTLED Coach "Too hard to tell at a glance.";
    /// Starts a long search.
    THINK_HARDER Button "Think harder";
    THINK_HARDER_TIP Status "Search for longer (Ctrl+F). It may take a while, and you can stop it.";
    PROVE_TIP Status "Search for the fewest moves (Ctrl+F). It may take a while, and you can stop it.";
    THINKING_HARDER Label "Thinking harder...";
    STOP_THINKING_TIP Status "Stop the search (Ctrl+F or Esc).";
    NOT_PROVEN Status "The search has reached its limit, so the fewest moves stay unknown.";
    NO_MORE_TO_FIND Coach "Thinking harder would tell no more here.";
    /// After a win. The key starts a search for the fewest moves.
    UNRATED Status "Par is not known yet. Think harder (Ctrl+F) for your stars, or press Enter.";
    /// {0} is the reason why the game was lost, some moves ago.
    LOST_EARLIER Label "Lost earlier: {0}";
    COACH_OFF Coach "The coach is off. Hints still work.";
    EXERCISE Coach "An exercise: no coach in this level.";
    COACH_FORBIDDEN Status "This level is an exercise: hints, solving and the algorithm view are off.";
    /// Undoes moves until the puzzle can be finished again. It should differ from Undo.
    GO_BACK Button "Go back";
    GO_BACK_TIP Status "Undo to the last position that could be won (Ctrl+B).";
    /// {0} is the number of moves undone.
    WENT_BACK Status
        "Went back {0} move. From here it can be finished."
        plural(0) "Went back {0} moves. From here it can be finished.";
    NO_WAY_BACK Label "Not even from the start.";
    /// {0} is the number of moves.
    SOLVED_IN Coach
        "Solved in {0} move!"
        plural(0) "Solved in {0} moves!";
    NEXT_LEVEL Button "Next level";
    AFTER_WIN Status "Press Enter for the next level.";
    /// A direction of movement, in a hint.
    UP Label "up";
    /// A direction of movement, in a hint.
    RIGHT Label "right";
    /// A direction of movement, in a hint.
    DOWN Label "down";
    /// A direction of movement, in a hint.
    LEFT Label "left";

    MENU Label "Menu";
    SAVE_GAME Label "Save this game to a file";
    OPEN_FILE Label "Open a level or a game";
    OPEN_PACK Label "Open a folder of levels";
    REPLAY Label "Replay this game";
    COPY Label "Copy the puzzle as text";
    PASTE Label "Paste a puzzle";
    SAVE_PNG Label "Save a picture (PNG)";
    SAVE_SVG Label "Save a drawing (SVG)";
    QUIT Label "Quit";
    COPIED Status "The puzzle is on the clipboard, as text.";
    OPENED_GAME Status "The game is open where it was left. Replay, in the menu, shows it move by move.";
    /// {0} is a number.
    FIELD_FULL Status "That is too long. This field holds {0} characters.";
    /// {0} is the system's own explanation, in English.
    NO_SOUND Status "There is no sound: {0}";

    HELP Button "Help";
    HELP_STATUS Status "Click, or press Esc, to go back to the game.";
    /// On each line the first word is the key, and the rest is what it does.
    SHARED_KEYS Page
        "F1-F4 puzzles, or Ctrl+Tab\n\
         Tab reach the buttons\n\
         Esc menu\n\
         F6 map\n\
         F7 the assignment\n\
         F8 homework\n\
         F9 run my program\n\
         F10 teacher's page\n\
         F11 full screen\n\
         Ctrl+Z undo\n\
         Ctrl+Y redo\n\
         Ctrl+R restart\n\
         Ctrl+H hint\n\
         Ctrl+G solve\n\
         Ctrl+F think harder\n\
         Ctrl+B go back if lost\n\
         Ctrl+T watch it think\n\
         Ctrl+L levels\n\
         Ctrl+N new game\n\
         Ctrl+S save to a file\n\
         Ctrl+O open a file";

    SETTINGS Button "Settings";
    LANGUAGE Button "Language";
    SYSTEM_LANGUAGE Label "System language";
    SPEED Button "Speed";
    SPEED_TIP Status "How fast things move: 1 is the slowest, 5 the fastest.";
    COACH Button "Coach";
    SOUND Button "Sound";
    FULL_SCREEN Button "Full screen";
    ON Button "On";
    OFF Button "Off";

    PLAYERS Button "Players";
    /// A verb: play under the name that was typed.
    ADD_PLAYER Button "Play";
    YOUR_NAME Label "Type your name";
    /// {0} is a player's name.
    PLAY_AS Status "Play as {0}, with that player's own games and stars.";
    PLAYERS_STATUS Status
        "Click your name, or type it and press Enter. You can also just play as the guest.";

    START Button "Start";
    RANDOM_LEVEL Coach "A random level, from 1 (easy) to 5 (hard):";
    GENERATING Label "Making a level...";

    LEVELS_STATUS Status
        "Click a level, or use the arrow keys and Enter. The wheel, Page Up and Page Down scroll.";
    /// After a level's title and a colon. {0}, {1} and {2} are numbers, or a dash.
    CARD_TIP Status "par {0}, your best {1}, hints used {2}.";
    /// Marks the first unsolved level.
    NEXT_FLAG Tab "NEXT";
    PREVIOUS_PAGE Label "The previous page.";
    NEXT_PAGE Label "The next page.";
    ASSIGNMENT Button "The assignment";
    ASSIGNMENT_TIP Status "This puzzle as the programming assignment sets it.";
    OWN_LEVELS Button "Own levels";

    OPEN Button "Open";
    SAVE Button "Save";
    THIS_FOLDER Button "This folder";
    FILE_NAME Label "A name or a path";
    PARENT_FOLDER Label "The folder above.";
    HOME_FOLDER Label "Your home folder.";
    CHOOSER_STATUS Status
        "Click a line, choose one with Up and Down, or type a name; then press Enter. Two dots go up a \
         folder.";
    /// {0} is a file's name.
    OVERWRITE Status "{0} exists already. Replace it?";
    ARE_YOU_SURE Label "Are you sure?";
    YES Button "Yes";
    NO Button "No";
    NEXT_UNSOLVED Button "Next unsolved";
    EARLIER_GAME Status "This is the game before. Redo returns to the later one.";
    WAY_OUT Label "Undo, or go back (Ctrl+B).";
    TRY_ANOTHER Label "Try a new game.";
    /// Not the word for English: write your own language's name, as its speakers look for it in a menu.
    OWN_NAME Button "English";
    /// While a large file is being read.
    OPENING Label "Opening...";
    /// {0} is the number of moves undone.
    WENT_BACK_UNKNOWN Status
        "Went back {0} move, past all that is lost. Whether it can be finished from here is unknown." plural(0)
        "Went back {0} moves, past all that is lost. Whether it can be finished from here is unknown.";
    NOTHING_PASTED Status
        "No text came from the clipboard. A long text may not pass through it: save that as a file, and \
         open the file.";
    /// {0} is the limit in mebibytes.
    TOO_LARGE_TO_COPY Status
        "It is too large for the clipboard, whose limit is {0} MiB. Save it as a file instead (Ctrl+S).";
    /// A button of the file chooser, and the heading of the list that it shows.
    DRIVES Label "Drives and USB sticks";
    UNDO_TIP Status "Take back a move or a restart (Ctrl+Z). Hold to repeat.";
    HINT_TIP Status "Show one next move (Ctrl+H). A win with help gets a tick, not stars.";
    SOLVE_TIP Status "Let the coach play the rest (Ctrl+G). A win with help gets a tick, not stars.";
    WATCH_TIP Status "Step through the textbook algorithm on this board (Ctrl+T). It counts as help.";
    TEXT_SIZE Button "Text size";
    /// A text size.
    NORMAL_TEXT Button "Normal";
    /// A text size.
    LARGE_TEXT Button "Large";
    LARGE_TEXT_TIP Status
        "The largest text that fits. If the window is too small for it, the game fills the screen.";
    THEME Button "Colours";
    /// A choice of colours.
    DARK_THEME Button "Dark";
    /// A choice of colours.
    LIGHT_THEME Button "Light";
    LIGHT_THEME_TIP Status "Dark text on a light ground, for a pale projector.";
    DONE Button "Done";
    ASK_COACH Label "Ask the coach";
    ASK_COACH_TIP Status "Hints, the solution and the algorithm. You choose first, since help costs the stars.";
    AUTO Button "Auto move";
    AUTO_TIP Status "Let the coach make the next move. A win with help gets a tick, not stars.";
    /// A group of the menu.
    SAVE_AND_SHARE Label "Save or share...";
    /// A group of the menu.
    OPEN_OR_PASTE Label "Open or paste...";
    /// A group of the menu.
    PROGRAMMING Label "Programming...";
}

/// In the order of `Direction`.
pub const WAYS: [&super::phrase::Phrase; 4] = [UP, RIGHT, DOWN, LEFT];
