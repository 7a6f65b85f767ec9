//! Compiling and running other people's programs.

phrases! {
    /// About a folder or a file.
    NO_PROGRAM Status "There is no program in it.";
    /// {0} and {1} are files' names.
    SEVERAL_PROGRAMS Status "There are several programs, such as {0} and {1}. Choose one of the files.";
    ARCHIVE Status "This is a packed archive. Unpack it into a folder first.";
    /// {0} is a file's name.
    DOCUMENT Status "{0} is a document or a picture. A source file is needed, such as a .py or a .c file.";
    /// {0} is a file's name.
    UNKNOWN_LANGUAGE Status "The language of {0} is not known. The option --run says how to run it.";
    /// {0} is Windows, Linux or macOS.
    OTHER_SYSTEM Status "This program was built for {0}, and does not run here. Its source file is needed.";
    /// {0} is a programming language, and {1} lists its compilers' commands.
    NO_COMPILER Status "{0} is not installed on this computer (looked for: {1}).";
    /// {0} is a command's name.
    NO_TOOL Status "The command '{0}' was not found on this computer.";
    BAD_COMMAND Status "The command after --run is empty, or a quotation mark in it is not closed.";
    /// {0} is a sign such as &&.
    NO_SHELL Status "Only a shell understands '{0}'. Put the command after --run into sh -c '...'.";
    COMPILE_ERROR Status "The program does not compile.";
    /// It follows the sentence that a program does not compile. The example in quotes is not translated.
    OLD_CSHARP Page
        "This computer has only an old C# compiler. If the program works in its own editor, it uses newer \
         C#, such as $\"...\" or top-level statements, and the .NET SDK is needed to judge it.";
    COMPILER_STOPPED Status "The compiler crashed, or needed too much time or memory.";
    /// {0} is a sentence that gives the cause.
    CANNOT_START Status "The program could not be started. {0}";
    CANCELLED Status "The run was cancelled.";
    /// Why a program crashed.
    BAD_ADDRESS Status
        "It used memory that is not its own: look for a bad index or pointer, or for endless recursion.";
    /// Why a program crashed.
    ARITHMETIC Status "It divided by zero, or made another error in arithmetic.";
    /// Why a program crashed.
    ABORTED Status "It broke off at an error that it did not handle.";
    /// About a program. {0} is the number of a signal or an exception.
    ENDED_BY_SYSTEM Status "The system ended it (code {0}).";
    /// About a program. {0} is a number.
    DISK_LIMIT Status "It wrote more than {0} MiB of files.";
    /// About a program.
    THREAD_LIMIT Status "It started more threads than a run may have. About 200 are allowed.";
    /// About a program. {0} is a number.
    PROCESS_LIMIT Status "It started too many processes. The limit is {0}.";
}
