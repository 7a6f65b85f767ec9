//! The robot's screen.

phrases! {
    RULES Page
        "The robot slides until something stops it. It can grab a box that it touches, which stays glued \
         to that side. Each slide, grab and drop is one move. Under free rules you can steer and stop on \
         the way; under glide rules every slide runs to its end.\n\
         Put a box exactly on every yellow pad, let go, and end on a flag if there is one. With no pad or \
         flag, it is a playground. For robot and box alike, sand ends a slide, arrows are one-way, and \
         doors are open while a dropped box is on every round plate.";
    KEYS Page
        "Mouse: click in the robot's row or column to send it that way, on a touching box to grab it, on \
         its box to drop it, on the robot to stop it.\n\
         Keys: an arrow slides, or grabs a box on that side \
         (with Shift, the second of two). Enter drops, Space stops, Ctrl+E opens the editor.";
    STATUS Status "Click in the robot's row or column, or press an arrow key, to send it that way.";
    CAN_GRAB Status
        "Click the box that touches the robot, or press the arrow towards it, to grab it. Or slide on.";
    HOLDING Status "The robot holds a box. Slide on with it. To drop it, click it or press Enter.";
    STEERING Status "Click or press an arrow to steer. Space stops the robot; Enter drops its box.";
    NOT_IN_LINE Status "Click in the robot's own row or column, or on a box that it touches.";
    DELIVERED Status "Every pad has its box!";
    PLAYGROUND Coach "A playground, with no goal. For puzzles, click Levels.";
    /// {0} is up, down, left or right.
    HINT_SLIDE Status "Hint: slide {0}.";
    /// {0} is up, down, left or right.
    HINT_STOP Status "Hint: go {0}, and stop at the marked place. Click the mark, or press Space there.";
    HINT_GRAB Status "Hint: grab the marked box.";
    HINT_DROP Status "Hint: drop the box (Enter).";
    DROP Button "Drop the box";
    DROP_TIP Status "Let go of the box where it is (Enter).";
    HALT Button "Stop the robot";
    HALT_TIP Status "Stop the robot where it is (Space).";
    ARRIVED Status "The robot has reached the flag!";
    TO_FLAG Status "Stop the robot on the flag. Click in its row or column, or press an arrow key.";
}
