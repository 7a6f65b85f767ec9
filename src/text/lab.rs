//! A computer lab's settings, and its players.

phrases! {
    /// Follows a fault in the lab's settings file. In test mode there is no coach.
    TEST_MODE_ASSUMED Status "To be safe, test mode is on.";
    /// {0} is what the file says. The words on and off do not change.
    NOT_A_SWITCH Status "'{0}' is neither on nor off.";
    REPEATED Status "Another line sets this differently, and that one counts.";
    /// {0} is a pupil's name.
    SAME_NAME Status "{0} is there twice. Add something that tells the two apart.";
    /// {0} is what the file says, and {1} a list of codes.
    NO_SUCH_LANGUAGE Status "There is no language '{0}'. Choose from: {1}.";
    /// {0} is what the file says. The names of the settings do not change.
    NO_SUCH_SETTING Status
        "'{0}' is no setting. There are: language, names, class list, data folder, hand-in folder, test \
         mode.";
    /// {0} is a path, such as one for Windows on Linux.
    FOREIGN_PATH Status "'{0}' is a path for another kind of system. Add a line with this computer's path.";
    /// {0} begins with smb:// or the like.
    WEB_ADDRESS Status "'{0}' is an address, not a path. Connect the drive, and give its folder.";
    /// {0} is the folder's path, perhaps with the cause.
    KEPT_HERE Status
        "The lab's folder is out of reach. Your work stays on this computer until it is back. {0}";
    /// About the lab's folder.
    NOT_MOUNTED Status "Its drive seems not to be connected. If it is, make the folder.";
    /// {0} is a sentence that gives the cause.
    NOT_MOVED Status "Some earlier work could not be brought over yet. It is kept. {0}";
    NEEDS_DATA_FOLDER Status "Players cannot be changed while the lab's folder is out of reach.";
    WHO_IS_PLAYING Label "Who is playing?";
    GUEST_TIP Status "Play without a name. The guest's games stay on this computer.";
    NO_SUCH_NAME Label "No name begins like that.";
    SEVERAL_NAMES Status "Several names begin like that. Type more, or click yours.";
    /// {0} is a player's name.
    NEW_NAME_QUESTION Page "{0} is not on the list. Play under this new name?";
    GUEST_GAMES Label "The guest's games";
    KEEP Button "Keep them";
    /// {0} is a player's name.
    KEEP_QUESTION Page "You have played as the guest. Add those games to the games of {0}?";
    /// {0} is how many stars the guest has just earned.
    STARS_COME_ALONG Status "{0} star comes along."
        plural(0) "{0} stars come along.";
    RENAME Button "Rename";
    REMOVE Button "Remove";
    /// Undoes the removal of a player.
    RESTORE Button "Bring back";
    CHOOSE_TO_RENAME Status "Choose whom to rename. The lab's own names are changed in its settings file.";
    CHOOSE_TO_REMOVE Status "Choose whom to remove. No game is deleted.";
    CHOOSE_TO_RESTORE Status "Choose a removed player to bring back, with all games and stars.";
    RENAME_STATUS Status "Type the new name and press Enter. The games and stars go with it.";
    /// {0} is the old name, and {1} the new one.
    JOIN_QUESTION Page
        "There is already a player called {1}. Add the games and stars of {0} to that player? Nothing is \
         lost, but the two cannot be parted again.";
    /// {0} is a player's name.
    REMOVE_QUESTION Page
        "Remove {0} from the list? The games and stars are kept, and the player can be brought back.";
    /// {0} is the old name, and {1} the new one.
    RENAMED Status "{0} is now called {1}.";
    /// {0} is a player's name.
    WAS_REMOVED Status "{0} is off the list. \"Bring back\" undoes this.";
    /// {0} is a player's name.
    IS_BACK Status "{0} is back on the list.";
    /// {0} is the name of the lab's settings file.
    NO_ANSWERS Status "This command gives answers, and {0} has put this computer in test mode.";
    RIGHT_IN_TEST Status "Right. In test mode no more is said.";
    WRONG_IN_TEST Status "Wrong, or unfinished. In test mode no more is said.";
    NO_LAB_FILE Status "This computer has no lab settings. They are looked for here:";
    /// The help of a command.
    HELP_LAB Status "Show the computer lab's settings, and any mistakes in them";
    /// The help of an argument.
    HELP_FILE Status "A settings file to check, in place of those in force";
    NO_OWN_NAME Status "A player needs a name, and it cannot be the guest's.";
}
