/* The console of DOS and Windows. A key is soon there, and takes nothing from the input. */
#ifndef QUADRILLE_CONIO_H
#define QUADRILLE_CONIO_H
#include <stdio.h>

/* Each key that ends a loop comes in turn: Enter, Esc, no and quit. */
static int quadrille_key(void) {
    static int presses;
    return "\r\033nNq"[presses++ % 5];
}
/* A key comes only after very many looks. So a wait for it ends, and so does emptying the keyboard,
   but a search that a key would break off goes on. */
static int quadrille_has_key(void) {
    static unsigned long looks;
    return ++looks % 10000000 == 0;
}
#define getch quadrille_key
#define _getch quadrille_key
#define getche quadrille_key
#define _getche quadrille_key
#define kbhit quadrille_has_key
#define _kbhit quadrille_has_key
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf

/* Only Borland's compilers had these. Programs for the others often define them themselves. */
#ifdef QUADRILLE_TURBO
enum COLORS {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY,
    LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE, BLINK = 128
};
#define clrscr() ((void)printf("\033[2J"))
#define clreol() ((void)0)
#define gotoxy(x, y) ((void)printf("\033[%d;%dH", (int)(y), (int)(x)))
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#define delay(milliseconds) ((void)0)
#endif
#endif
