//! Worksheets on which a pupil follows an algorithm or a program.

phrases! {
    /// The task, at the top of the sheet.
    PROGRAM Page
        "Be the computer, and follow each Python program line by line. Whenever it comes to a print, fill in \
         the next row: the values that the variables have just then, and what is printed. The first row is done.";
    /// The task, at the top of the sheet.
    GYMNASTS Page
        "Follow breadth-first search. The queue begins with the corridor in the picture. In each row, take out \
         the corridor that has waited longest, and try its moves, the leftmost gymnast's first. Each corridor \
         that is not in the table yet joins the queue. A gymnast steps into the gap (_), or jumps into it over \
         one member of the other team, in either direction. Stop when the table is full.";
    /// The task, at the top of the sheet. The letters of the moves do not change.
    ROBOT Page
        "Follow breadth-first search. The robot slides until a wall stops it. A place is named by the slides \
         that lead there: U up, R right, D down, L left. The queue begins with the robot's own place, *. In each \
         row, take out the place that has waited longest, and slide from there in the order U, R, D, L. If the \
         robot has not stood on that square before, mark it: it joins the queue. Stop when the table is full.";
    /// The task, at the top of the sheet.
    KNIGHT Page
        "Follow Warnsdorff's rule from square 1. List the unvisited squares that are a knight's leap away, each \
         with its ways on: the number of unvisited squares a leap from there. Leap to the one with the fewest, \
         and number it on the board. In a tie take the lowest row, and then the leftmost column. Stop when the \
         table is full.";
    /// The task, at the top of the sheet. The letters L, R, U and D do not change.
    SNAIL Page
        "Pepe starts at the dot and follows the letters: L left, R right, U up, D down; U2 means UU. Draw his \
         walk, and then go back from its end. In each row write a point, the step by which he FIRST came there, \
         and where he came from. Go on from there until (0,0). The steps, read from the bottom, are a walk \
         without loops. The first row is done.";
    /// Heads a column: what a program prints.
    PRINTS Button "It prints";
    /// Heads a column: what is taken out of a queue.
    TAKEN_OUT Button "Taken out";
    /// Heads a column.
    JOINING Label "Joins the queue";
    /// Heads a column: the square or point that is left.
    FROM Tab "From";
    /// Heads a column: the square that is leapt to.
    TO Tab "To";
    /// Heads a column.
    WAYS_ON Label "Squares and their ways on";
    /// Heads a column.
    POINT Tab "Point";
    /// Heads a column: the step by which a point was first reached.
    FIRST_STEP Label "First step to it";
    /// {0} is a kind of level, as a command names it.
    NOTHING_TO_TRACE Status "There is no such worksheet to trace for {0}.";
    /// Heads the choice of what a worksheet asks for.
    TASK Tab "Task";
    /// What a worksheet asks for.
    SOLVE Button "Solve";
    /// What a worksheet asks for.
    TRACE_ALGORITHM Label "Trace the algorithm";
    /// What a worksheet asks for.
    TRACE_PROGRAM Label "Trace a program";
    /// In --help.
    ARG_TRACE Page "Have pupils follow the puzzle's algorithm, or short Python programs, in a table";
}
