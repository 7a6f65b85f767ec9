/* What Visual Studio puts in this file, for a source that is handed in without its project. */
#include <stdio.h>
#include <tchar.h>
