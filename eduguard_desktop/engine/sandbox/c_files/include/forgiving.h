/* For a second try at a program that uses what it never included. */
#include <conio.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char *gets(char *);
char *strdup(const char *);
char *strlwr(char *);
char *strrev(char *);
char *strupr(char *);
int strcasecmp(const char *, const char *);
int strcmpi(const char *, const char *);
int stricmp(const char *, const char *);
unsigned sleep(unsigned);
void delay(unsigned);
void Sleep(unsigned);
