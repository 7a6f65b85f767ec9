/* The names in Visual Studio's older template for a console program. */
#define _tmain main
#define _TCHAR char
#define TCHAR char
#define _T(text) text
