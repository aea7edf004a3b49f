// OBJC_HELP describes the variables that the manual does, in the same order.
// FLAGS: -DMANUAL="%root/docs/diagnostics.md"
// ONLY: native

#include "check.h"

// Notes what `format` reads from each line that it matches.
static void note_variables(FILE *text, const char *format)
{
    char line[1000], name[100];
    while (fgets(line, sizeof line, text))
        if (sscanf(line, format, name) == 1)
            note("%s", name);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return 0;

    FILE *help = popen("OBJC_HELP=YES ./program quit 2>&1", "r");
    note_variables(help, "objc[%*d]: OBJC_%99[A-Z_]");
    CHECK_EQUAL(pclose(help), 0);
    char *described = strdup(check_notes);
    CHECK(strstr(described, "HELP PRINT_OPTIONS"));
    check_notes[0] = '\0';

    note_variables(fopen(MANUAL, "r"), "| `OBJC_%99[A-Z_]");
    CHECK_NOTES(described);
}
