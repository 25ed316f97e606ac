/* For programs that were written for Turbo C or Windows, where the compiler has no such header. */
#include <stdio.h>
#define getch getchar
#define _getch getchar
#define clrscr() ((void)0)
