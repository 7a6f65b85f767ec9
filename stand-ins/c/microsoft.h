/* What Microsoft's C library adds to the standard one. Programs often define some of it themselves,
   so it comes only when a program has not compiled without it. */
#ifndef _WIN32
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static char *quadrille_line(char *line) {
    char *end = line;
    int next;
    while ((next = getchar()) != EOF && next != '\n') *end++ = (char)next;
    *end = 0;
    return next == EOF && end == line ? 0 : line;
}
static char *quadrille_converted(char *text, int (*convert)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)convert((unsigned char)*at);
    return text;
}
/* In C++ the buffer's size may be left out, so the text is whatever comes last. */
#define gets_s(line, ...) quadrille_line(line)
#define strcpy_s(to, ...) strcpy(to, (__VA_ARGS__))
#define strcat_s(to, ...) strcat(to, (__VA_ARGS__))
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define strupr(text) quadrille_converted(text, toupper)
#define strlwr(text) quadrille_converted(text, tolower)
#define _strupr strupr
#define _strlwr strlwr
#endif
