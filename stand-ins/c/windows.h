/* What console programs use of Windows, on other systems. Colours and pauses are left out. */
#ifndef QUADRILLE_WINDOWS_H
#define QUADRILLE_WINDOWS_H
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef long LONG;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };
enum { VK_RETURN = 13, VK_ESCAPE = 27, VK_SPACE = 32 };

static BOOL quadrille_done(void) { return TRUE; }
static HANDLE GetStdHandle(DWORD which) { return stdout; }
static DWORD GetTickCount(void) { return (DWORD)(clock() / (CLOCKS_PER_SEC / 1000)); }
static BOOL SetConsoleCursorPosition(HANDLE console, COORD at) {
    return printf("\033[%d;%dH", at.Y + 1, at.X + 1) > 0;
}
static BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    const CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *info = usual;
    return TRUE;
}
/* A key is down only after very many looks, as in conio.h. */
static SHORT GetAsyncKeyState(int key) {
    static unsigned long looks;
    return ++looks % 10000000 ? 0 : -1;
}
#define GetTickCount64 GetTickCount
#define Sleep(...) quadrille_done()
#define Beep(...) quadrille_done()
#define SetConsoleCP(...) quadrille_done()
#define SetConsoleOutputCP(...) quadrille_done()
#define SetConsoleTitle(...) quadrille_done()
#define SetConsoleTitleA(...) quadrille_done()
#define SetConsoleTitleW(...) quadrille_done()
#define SetConsoleTextAttribute(...) quadrille_done()
#define GetConsoleCursorInfo(...) quadrille_done()
#define SetConsoleCursorInfo(...) quadrille_done()
#define GetConsoleMode(...) quadrille_done()
#define SetConsoleMode(...) quadrille_done()
#define FillConsoleOutputCharacter(...) quadrille_done()
#define FillConsoleOutputCharacterA(...) quadrille_done()
#define FillConsoleOutputAttribute(...) quadrille_done()
#endif
