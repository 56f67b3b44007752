/* Turbo C's console. There is no screen to clear or colour, so those calls do nothing. */
#pragma once
int getch(void);
int getche(void);
int _getch(void);
int putch(int);
int kbhit(void);
void clrscr(void);
void gotoxy(int, int);
void textcolor(int);
void textbackground(int);
#define cprintf printf
