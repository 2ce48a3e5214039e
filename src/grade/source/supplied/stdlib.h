/* The system's header, with the RAND_MAX of Windows and of runtime.c. `rand() * 7 / (RAND_MAX + 1)` needs it. */
#include_next <stdlib.h>
#undef RAND_MAX
#define RAND_MAX 32767
