/* What the tests share. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lastmove/lastmove.h>

#define CHECK(condition) \
    do { \
        if (!(condition)) { \
            fprintf(stderr, "%s:%d: %s (%s)\n", __FILE__, __LINE__, #condition, lm_last_error()); \
            exit(1); \
        } \
    } while (0)

#define GIVES(status, call) CHECK((call) == (status))
#define OK(call) GIVES(LM_OK, call)
#define SAYS(words) CHECK(strstr(lm_last_error(), words) != NULL)

/* The content of a file, for the caller to free. */
static inline char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    char *bytes;
    CHECK(file != NULL && fseek(file, 0, SEEK_END) == 0);
    *size = (size_t)ftell(file);
    bytes = (char *)malloc(*size);
    rewind(file);
    CHECK(bytes != NULL && fread(bytes, 1, *size, file) == *size && fclose(file) == 0);
    return bytes;
}
