#include "base/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/auxv.h>

#include "base/log.h"

extern char **environ;

#define PREFIX "OBJC_"
#define ZOMBIES "NSZombieEnabled="

#define OPTION_DEFAULT(name, initial, help) .name = OPTION_##initial,
options_t options = {OPTIONS(OPTION_DEFAULT)};

// Arrays, not pointers: the table then needs no relocation at start-up.
#define OPTION_TEXT(name, initial, help) {#name, help},
static const struct {
    char name[40];
    char help[72];
} descriptions[] = {OPTIONS(OPTION_TEXT)};

typedef struct {
    char text[sizeof PREFIX + sizeof descriptions->name];
} variable_name_t;

static option_t *option_at(size_t index) { return (option_t *)&options + index; }

static variable_name_t variable_name(size_t index)
{
    variable_name_t name;
    (void)snprintf(name.text, sizeof name.text, PREFIX "%s", descriptions[index].name);
    for (char *letter = name.text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return name;
}

static option_t parse_value(const char *value)
{
    static const char enabling[][5] = {"yes", "y", "true", "on", "warn", "1"};
    for (size_t i = 0; i < COUNT_OF(enabling); i++)
        if (strcasecmp(value, enabling[i]) == 0)
            return OPTION_ON;
    bool fatal = strcasecmp(value, "fatal") == 0 || strcasecmp(value, "halt") == 0;
    return fatal ? OPTION_FATAL : OPTION_OFF;
}

static COLD void parse_assignment(const char *assignment)
{
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        variable_name_t name = variable_name(i);
        size_t length = strlen(name.text);
        if (strncmp(assignment, name.text, length) == 0 && assignment[length] == '=')
            *option_at(i) = parse_value(assignment + length + 1);
    }
}

static COLD void print_options(void)
{
    log_if(help, "Set a variable to YES to turn it on, or to FATAL to make its warning abort.");
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        variable_name_t name = variable_name(i);
        log_if(help, "%s: %s", name.text, descriptions[i].help);
        if (*option_at(i))
            log_if(print_options, "%s is set", name.text);
    }
    log_if(help, "NSZombieEnabled: keep dead objects, and abort at a message to one");
    if (options.keeps_zombies)
        log_if(print_options, "NSZombieEnabled is set");
}

void options_read_environment(void)
{
    if (getauxval(AT_SECURE))
        return;
    for (char **entry = environ; entry && *entry; entry++) {
        if (**entry == 'O' && strncmp(*entry, PREFIX, strlen(PREFIX)) == 0)
            parse_assignment(*entry);
        else if (**entry == 'N' && strncmp(*entry, ZOMBIES, strlen(ZOMBIES)) == 0)
            options.keeps_zombies = parse_value(*entry + strlen(ZOMBIES));
    }
    if (options.help || options.print_options)
        print_options();
}
