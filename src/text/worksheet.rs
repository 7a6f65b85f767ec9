//! Printed worksheets.

phrases! {
    /// Before the line for the pupil's name.
    NAME Label "Name:";
    DATE Label "Date:";
    KEY Label "Answer key";
    /// {0} is the number from which the puzzles were made, and {1} runs from 1 to 5.
    FOOTER Page "Quadrille, seed {0}, difficulty {1}";
    /// {0} is a number.
    FEWEST Label "Fewest moves: {0}";
    /// {0} is a number.
    OPEN_TOUR Label "Squares to visit: {0}";
    /// {0} is the number of squares to visit.
    CLOSED_TOUR Label "Closed tour. Squares: {0}";
    /// The task, at the top of the sheet. The letters H and S do not change.
    GYMNASTS Page
        "Bring all Swedes (S) to the left and all Hungarians (H) to the right, with the gap between them. \
         A gymnast steps into the gap, or jumps into it over one member of the other team, in either \
         direction. Write each move as two field numbers, such as 3-4.";
    /// The task, at the top of the sheet. The letters of the moves do not change.
    ROBOT Page
        "Put a box (thick crossed square) on every pad (ring), and let go. The robot (R) slides until \
         something stops it or the box that is glued to its side. Write U, D, L, R to slide up, down, \
         left, right; u, d, l, r to grab the box on that side; and a full stop to drop it.";
    /// The task, at the top of the sheet.
    KNIGHT Page
        "Number the hexagons in the order in which a knight visits them, each exactly once. A knight leaps \
         two squares one way and one to the side. Where numbers are given, go on from them. A closed tour \
         ends a knight's move from number 1. Other tours than the key's can be right too.";
    /// The task, at the top of the sheet. The letters L, R, U and D do not change.
    SNAIL Page
        "Pepe starts at the dot and follows the letters: L left, R right, U up, D down; U2 means UU. Draw \
         his walk. Write down the point where he ends, and a shorter walk to it: without loops, and made \
         only of steps that he took.";
    /// {0} is a letter.
    GROUP Label "Group {0}";
    /// {0} runs from 1 to 5.
    PUPIL_FOOTER Page "Quadrille, difficulty {0}";
    /// {0} is a number.
    TOO_MANY_PAGES Status "There would be too many pages. The limit is {0}.";
    /// {0} is its number on the sheet, and {1} its title, which may be empty.
    TOO_LARGE Status "Puzzle {0} does not fit on a page, or its answer does not. Leave it out. {1}";
    KEY_APART Page "The pupils' pages are ready, and have no answers. Those are a file of their own.";
    LEAVE_KEY Page "The answers are not saved, and cannot be made later. Leave without them?";
    SAVE_KEY Label "Save the answers";
    /// {0} and {1} are numbers.
    TOO_FEW_LEVELS Status "Each group needs a level of its own. Levels: {0}. Groups: {1}.";
    /// The task, at the top of the sheet. The letters L, R, U and D do not change.
    GARDEN Page
        "Write a program that takes Pepe from the dot over every lettuce (ring), never onto salt (cross) \
         or out of the garden. L is left, R right, U up, D down; U2 means UU, and (RU)2 means RURU. Each \
         letter, digit and bracket counts as a move.";
    /// Follows the robot's task.
    FREE_RULES Page "The robot may also stop on its way: R3 slides three half tiles.";
    /// Follows the robot's task.
    SPECIAL_FLOORS Page
        "The robot must end on a flag. Sand (dots) ends a slide. Nothing moves against an arrow. Doors \
         (bars) are open while a box lies on every plate (black disc).";
}
