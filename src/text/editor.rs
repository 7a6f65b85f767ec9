//! The maze editor.

phrases! {
    STATUS Status
        "Paint with the mouse, or move with the arrows and type x . k o + for wall, floor, box, pad, \
         robot. Tab reaches the buttons.";
    TITLING Status "Type the level's title, then press Enter.";
    WALL Tab "Wall";
    FLOOR Tab "Floor";
    BOX Tab "Box";
    /// The marked place on which a box must end.
    PAD Tab "Pad";
    ROBOT Tab "Robot";
    /// {0} is a tile's name, such as Wall, and {1} a character.
    BRUSH_TIP Status "Paint with: {0}. Its key is {1}";
    WIDTH Tab "Width";
    HEIGHT Tab "Height";
    RESIZE_TIP Status "Add or remove a row or column at the right or the bottom. It can be undone.";
    /// The robot can be steered and stopped on its way.
    FREE Button "Rules: free";
    /// The robot slides until something stops it. It is the robot that glides, not the rules.
    GLIDE Button "Rules: glide";
    RULES_TIP Status
        "Switch the rules. Free: the robot can be steered and stopped. Glide: every slide runs to its end.";
    PLAY Button "Play it";
    PLAY_TIP Status "Play this maze now (Ctrl+P). The editor keeps it.";
    NEW Button "New maze";
    RESUMED Status "Here is the maze that you have not saved yet.";
    DISCARD Status "The maze in the editor is not saved. Go on without saving it?";
    /// {0} is the number of moves.
    SOLVABLE Coach
        "Solvable in {0} move."
        plural(0) "Solvable in {0} moves.";
    /// {0} is the number of moves.
    SOLVABLE_WITHIN Coach
        "Solvable in at most {0} move."
        plural(0) "Solvable in at most {0} moves.";
    UNSOLVABLE Label "Not solvable.";
    /// The place on which the robot must end.
    FLAG Tab "Flag";
    /// Floor that ends a slide.
    SAND Tab "Sand";
    /// One-way floor.
    ARROW Tab "Arrow";
    /// A switch in the floor. A box on it opens the doors.
    PLATE Tab "Plate";
    DOOR Tab "Door";
    /// In the empty title field, which holds 17 characters.
    TITLE Label "Title (optional)";
    /// {0} is the limit in kibibytes.
    KEYS_TOO_LONG Status "The lines above the maze are too long for the editor. The limit is {0} KiB.";
}
