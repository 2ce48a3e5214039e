/* Read before each file of a program that compiles only on Windows. */

/* Windows's headers do not take these names, so a student may. */
#define getline posix_getline
#define random posix_random
#define index posix_index
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef getline
#undef random
#undef index

#define __int64 long long
typedef int errno_t;

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define strtok_s strtok_r
#define _strdup strdup
#define _atoi64 atoll
#define _strtoi64 strtoll
#define _countof(array) (sizeof(array) / sizeof *(array))

/* Those of library.c that do not return an int. With no parameters named, a student's own version does not clash. */
char *gets(), *gets_s(), *itoa(), *_itoa(), *strlwr(), *_strlwr(), *strupr(), *_strupr(), *strrev(), *_strrev();
