/* What beginners use of Windows's own header: pauses, colours and the cursor. Here none of them does anything. */
#pragma once
#include <ctype.h>
#include <time.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define TEXT(text) text

enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };

static inline BOOL windows_succeeds(void) { return TRUE; }
static inline HANDLE GetStdHandle(int which) { return stdout; }
static inline DWORD GetTickCount(void) { return clock() / 1000; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 0, TRUE; }
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *about) {
    return *about = (CONSOLE_SCREEN_BUFFER_INFO){{80, 24}, {0, 0}, 7, {0, 0, 79, 23}}, TRUE;
}
#define Sleep(...) windows_succeeds()
#define Beep(...) windows_succeeds()
#define SetConsoleMode(...) windows_succeeds()
#define SetConsoleTitle(...) windows_succeeds()
#define SetConsoleTitleA(...) windows_succeeds()
#define SetConsoleCP(...) windows_succeeds()
#define SetConsoleOutputCP(...) windows_succeeds()
#define SetConsoleTextAttribute(...) windows_succeeds()
#define SetConsoleCursorPosition(...) windows_succeeds()
#define SetConsoleCursorInfo(...) windows_succeeds()
#define GetConsoleCursorInfo(...) windows_succeeds()
