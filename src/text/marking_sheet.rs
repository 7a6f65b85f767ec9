//! The sheets on which a teacher marks an assignment as it was set.

phrases! {
    TITLE Label "Marking sheet";
    TIP Status "A sheet for marking this puzzle's whole program by hand, with its graphics and its classes.";
    HOW Page
        "Run the program, try each line below, and read the code. Give part of a line's points for part of its \
         work. The puzzle in Quadrille shows how a finished program behaves.";
    /// A heading.
    BEHAVIOUR Label "What the program does";
    /// A heading.
    CODE Label "How it is written";
    READABLE Page "Names and comments make the code easy to follow, and the pupil can explain any part of it.";
    /// Of points.
    TOTAL Label "Total";
    /// In --help.
    ARG Page "Give the sheet for marking the assignment as it was set, with graphics and classes";

    INSTRUCTIONS Page "It begins with short, clear instructions.";
    CORRIDOR Page "It prints the number of moves and the corridor at the start and after each move, as the printed task shows.";
    MOVES Page "Steps, and jumps over one member of the other team, work in both directions. Try 3-4, 5-3, 3-5.";
    REFUSING Page
        "It reads both fields, and then refuses an illegal move without counting it. Try 2-4, 0-4 and 9-4 at the start.";
    ENDING Page "-1 ends it at either question. At SSSS_HHHH it prints the closing line, and ends.";
    AUTO Page "The letter a makes a legal move, and prints it. Such moves alone reach the aim.";
    GAME_CLASSES Page "The corridor and the game are classes, whose methods test a move, make it and show the result.";

    MAZE_FILE Page "It reads the maze from a text file: x is a wall, + the robot, k a box, and a full stop the floor.";
    TILES Page "Walls are grey squares of 16 by 16 pixels. Each box is such a square in a random colour of its own.";
    BITMAPS Page "The robot is drawn from r1.bmp to r4.bmp, as it faces up, right, down or left.";
    STEERING Page
        "A click in its row or column sends it that way, 8 pixels at each tick of a timer. A new click steers it as it moves.";
    STOPPING Page "It stops at a wall, a box or the edge, also when it is halfway between two rows or columns.";
    GRABBING Page
        "A click on a box that it touches grabs the box. That stays on its side, and cannot pass through anything.";
    DROPPING Page "Enter, or a click on the held box, drops it.";
    ROBOT_CLASSES Page
        "The robot and the box are classes. Each has a constructor, draws itself, and tests whether it can move.";

    HEXAGONS Page "On every square of the board sits a turtle in the shape of a grey hexagon.";
    PLACING Page "The first click places the knight on any square.";
    LEAPING Page
        "A later click moves it only by a knight's leap, and only to an unvisited square. Try a neighbour, a visited \
         square and a click off the board.";
    COLOURS Page "The knight's turtle is red, and the visited ones are green.";
    LINE Page "A green line joins each square to the one before.";
    CONSTANTS Page "The 5 rows, the 7 columns and the squares' 50 pixels are named constants, and can be changed.";
    TURTLE_CLASSES Page "There is a general class for a turtle, and one for a herd of turtles.";
    SQUARE_CLASS Page
        "A square is a turtle that knows its place and whether it is visited. The game keeps one herd, and no \
         second table of the board.";

    FIELD Page "It has a text field and a button. A click on the field after a run empties it, and hides the results.";
    END_POINT Page "It reads counts, and gives the end point: (1,1) for LU2LDR3.";
    WRONG_SIGN Page "It refuses any other sign, and says where it is: in RUXD, at place 3.";
    SHORTER Page "It gives a shorter walk: LURR for LU2LDR3, and RU for RULDUR, whose loops overlap.";
    VERDICTS Page "It says so if there is no shorter walk, as for L2U4, and if Pepe need not set out, as for LRUD.";
    GRID Page "It draws the smallest grid that has the whole walk inside it, scaled to fit the window.";
    WALKS Page "The whole walk is black, with ringed points. The shorter one lies on it, thinner and red.";
    ANIMATION Page "Both appear step by step, and are drawn again when the window changes its size.";
    FUNCTIONS Page "Reading the walk, shortening it and drawing it are separate functions.";
}
