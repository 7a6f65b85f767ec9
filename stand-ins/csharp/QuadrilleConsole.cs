// The members of Console that throw where there is no console. Windows' own compiler knows only C# 5.
namespace System
{
    static class QuadrilleConsole
    {
        static int looks, presses;

        public static string Title = "";
        public static Text.Encoding InputEncoding = Text.Encoding.UTF8;
        public static bool CursorVisible = true;
        public static int CursorLeft = 0, CursorTop = 0, WindowWidth = 80, WindowHeight = 25;

        // UTF-16 gives accents on a Windows console, but in a pipe it would have no byte order mark.
        public static Text.Encoding OutputEncoding
        {
            get { return Console.OutputEncoding; }
            set { Console.OutputEncoding = value is Text.UnicodeEncoding ? new Text.UTF8Encoding(false) : value; }
        }

        // A key comes only after very many looks. So a wait for it ends, and so does emptying the
        // keyboard, but a search that a key would break off goes on.
        public static bool KeyAvailable { get { return ++looks % 10000000 == 0; } }

        // Each key that ends a loop comes in turn: Enter, Esc, no and quit.
        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            char key = "\r\u001bnNq"[presses++ % 5];
            return new ConsoleKeyInfo(key, (ConsoleKey)char.ToUpper(key), false, false, false);
        }

        public static void Clear() { Console.Write("\u001b[2J"); }
        public static void SetCursorPosition(int left, int top) { Console.Write("\u001b[{0};{1}H", top + 1, left + 1); }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }
        public static void Beep(int frequency = 0, int duration = 0) { }
    }
}
