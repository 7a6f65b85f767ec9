//! What differs in the web page.

phrases! {
    WHICH_FILE Status "Choose the file, or drop it on this page. It stays on this device.";
    WHICH_FOLDER Status
        "Choose the folder or all of its files, or drop them on this page. They stay on this device.";
    CHOOSE_FILE Label "Choose a file";
    CHOOSE_FILES Label "Choose files";
    CHOOSE_FOLDER Label "Choose a folder";
    EMPTY_FOLDER Status "This folder is empty.";
    /// {0} is a file's name.
    DOWNLOADED Status "Look among your downloads for {0}. If none came, open this page in a tab of its own.";
    DOWNLOAD_AGAIN Button "Download again";
    /// A link to the level that is shown.
    COPY_LINK Label "Copy a link";
    LINK_COPIED Status "A link to this level is on the clipboard.";
    NOT_COPIED Status "The browser does not let this page copy. Save it as a file instead.";
    TOO_LARGE_FOR_LINK Status "This level is too large for a link. Save it as a file instead.";
    /// The cause follows.
    BAD_LINK Status "The level in the link cannot be opened.";
    STORAGE_BLOCKED Status "This browser does not let the page store anything.";
    STORAGE_FULL Status "The browser's storage is full.";
    HOMEWORK_KEPT Status
        "Your work is kept in this browser, not in the file that you opened. Hand in downloads it for \
         your teacher.";
    ONLY_COPY Status "Only this browser has your latest work, and it may forget it. Press Hand in to download it.";
    NO_DOWNLOAD Page
        "If no download came, press Copy my work. Then open this page in a tab of its own, paste there, and \
         hand in again.";
    COPY_WORK Button "Copy my work";
    WORK_COPIED Status "Your work is on the clipboard. Paste it into this page in another tab, or into a text file.";
    HOMEWORK_NOT_KEPT Status
        "This browser cannot keep your work just now. Press Hand in before you leave, to download it.";
    ALL_DOWNLOADED Coach "Your work so far is downloaded for your teacher.";
    HOMEWORK_CLOSED Status
        "The homework is closed. To go on with it or hand it in, open its file in this browser again.";
    /// A file's name follows.
    HOMEWORK_DOWNLOADED Status
        "Give your teacher this download, or the newest of that name. The file that you opened does not \
         have your work.";
    SET_AS_ARCHIVE Status "Your key will be downloaded first, and then the pupils' files.";
    KEY_DOWNLOADED Status "Your key is among your downloads. Now download the pupils' files, which are without it.";
    DOWNLOAD_FILES Label "Download the pupils' files";
    /// Downloads the homework's key once more.
    KEY_AGAIN Button "The key again";
    HOW_TO_TOUCH Status
        "Tap to choose. Rest a finger on a button to read what it does. Swipe to scroll, or to send the robot.";
    /// Fills the page.
    STOPPED Page "Quadrille has stopped through a fault of its own. Reload the page to go on.";
}
