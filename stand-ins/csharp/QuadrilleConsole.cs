// The members of Console that throw where there is no console. Windows' own compiler knows only C# 5.
namespace System
{
    static class QuadrilleConsole
    {
        static int looks, presses;

        public static string Title = "";
        public static bool CursorVisible = true;
        public static int CursorLeft = 0, CursorTop = 0, WindowWidth = 80, WindowHeight = 25;

        // A key comes only after very many looks. So a wait for it ends, and so does emptying the
        // keyboard, but a search that a key would break off goes on.
        public static bool KeyAvailable { get { return ++looks % 10000000 == 0; } }

        // Enter and Esc take turns, so that a loop that waits for either ends.
        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            ConsoleKey key = presses++ % 2 == 0 ? ConsoleKey.Enter : ConsoleKey.Escape;
            return new ConsoleKeyInfo((char)key, key, false, false, false);
        }

        public static void Clear() { Console.Write("\u001b[2J"); }
        public static void SetCursorPosition(int left, int top) { Console.Write("\u001b[{0};{1}H", top + 1, left + 1); }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }
        public static void Beep(int frequency = 0, int duration = 0) { }
    }
}
