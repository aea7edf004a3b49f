// Uses the driver as a library, on the frameworks that tests/toolchain/manifests makes up.
// FLAGS: -I%root/tools/driver
#include <assert.h>
#include <string.h>

#include "driver.h"

static bool has_word(const graft_words_t *command, const char *word)
{
    for (const char **each = command->items; *each; each++)
        if (strcmp(*each, word) == 0)
            return true;
    return false;
}

int main(int count, char **arguments)
{
    graft_driver_t *driver = graft_driver_open(arguments[1]);
    const graft_framework_t *kitchen = graft_driver_framework_named(driver, "Galley");
    assert(strcmp(kitchen->name, "Kitchen") == 0 && kitchen->is_installed);
    assert(graft_driver_framework_of_header(driver, "Kitchen/Kitchen.h") == kitchen);
    assert(graft_driver_framework_of_header(driver, "Kitchen/Spice.h") ==
           graft_driver_framework_named(driver, "Pantry"));
    assert(!graft_driver_framework_of_header(driver, "stdio.h"));
    assert(graft_driver_framework_named(driver, "Attic")->is_optional);
    assert(!graft_driver_framework_named(driver, "UIKit") && !graft_driver_error(driver));

    size_t installed = 0;
    for (size_t i = 0; graft_driver_framework_at(driver, i); i++)
        installed += graft_driver_framework_at(driver, i)->is_installed;
    assert(installed == 4);

    // A refusal leaves the driver fit for the next command.
    assert(!graft_driver_command(driver, false, (const char *[]){"-framework", "UIKit", NULL}));
    assert(strstr(graft_driver_error(driver), "UIKit"));
    const graft_words_t *command =
        graft_driver_command(driver, true, (const char *[]){"a.o", "-framework", "Galley", NULL});
    assert(!graft_driver_error(driver) && !graft_driver_has_temporary_files(driver));
    assert(has_word(command, "--driver-mode=g++") && has_word(command, "-lkitchen"));
    graft_driver_close(driver);
}
