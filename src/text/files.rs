//! Files, saves and folders of levels.

phrases! {
    NOT_FOUND Status "There is no such file or folder.";
    NOT_PERMITTED Status "Access is denied, or the disk is read-only.";
    DISK_FULL Status "The disk is full.";
    IS_FOLDER Status "This is a folder, not a file.";
    /// About a file. {0} is a number.
    TOO_LARGE Status "It is too large. The limit is {0} MiB.";
    /// {0} is a large number.
    CROWDED_FOLDER Status "The folder has more than {0} entries.";
    EMPTY_PACK Status "This folder has no level files (.txt).";
    NOT_A_BITMAP Status "This is not a BMP picture.";
    DAMAGED_BITMAP Status "The picture is damaged or cut short.";
    /// {0} is the width and {1} the height.
    BITMAP_SIZE Status "The picture is {0}x{1} pixels, not 16x16.";
    /// {0} is a picture file's name, and {1} a sentence that says what is wrong with it.
    BUILT_IN_ROBOT Status "{0}: {1} The built-in robot stands in.";
    /// {0} is the format's version number.
    NEWER Status "A newer Quadrille wrote this file (format {0}).";
    /// {0} is a word that does not change, such as save.
    NOT_OURS Status "It does not begin with the line 'quadrille {0}', so it is another kind of file.";
    CUT_SHORT Status "Part of the file is missing.";
    /// {0} is a piece of a damaged file.
    UNEXPECTED Status "'{0}' makes no sense here.";
    /// {0} is a file's name.
    LEFT_NEWER Status
        "{0} is from a newer Quadrille and stays untouched, so this part of your play is not saved.";
    /// {0} is the file's new name, and {1} a sentence that says what is wrong with it.
    SET_ASIDE Status "A damaged file was set aside as {0}. {1}";
    /// {0} is a sentence that gives the cause.
    CANNOT_SAVE Status "Your play cannot be saved, but you can go on. {0}";
    /// {0} is a file's name.
    WRITTEN Status "Saved: {0}";
    /// {0} is an ending, such as .csv.
    WRONG_EXTENSION Status "The name must end in {0}";
    NOT_A_FOLDER Status "There is a file where a folder should be.";
    /// {0} is the name that the file should have, such as r1.bmp.
    ONLY_BMP Status "Only BMP is read. Save the picture as {0}.";
    UNREAD_BITMAP Status "This kind of BMP is not read. Save it as a 24-bit BMP.";
    /// {0} is a picture format, such as PNG.
    RENAMED_PICTURE Status "This is a renamed {0}. Save it as BMP in a drawing program.";
}
