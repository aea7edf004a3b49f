// Findings, one a line. Slices and programs that share code would each give the same ones, so a
// finding is said once, and names its processors only if it does not hold for all.
#include "check/findings.h"
#include "commands/commands.h"
#include "support/map.h"
#include "support/text.h"

typedef struct {
    const char *text;
    strings_t arches;
    map_t *seen_arches;
} finding_t;

int command_check(FILE *out, const images_t *images)
{
    LIST(finding_t *) findings = {0};
    map_t *by_text = map_create(), *arches = map_create();
    size_t arch_count = 0;
    processes_t processes = process_find_all(images);
    FOR_EACH(process, processes) {
        const char *arch = process->items[0].image->arch;
        arch_count += map_claim(arches, arch);
        strings_t texts = findings_in(process);
        FOR_EACH(text, texts) {
            finding_t *finding = map_get(by_text, *text);
            if (!finding) {
                finding = NEW(finding_t);
                *finding = (finding_t){.text = *text, .seen_arches = map_create()};
                map_add(by_text, *text, finding);
                APPEND(findings, finding);
            }
            if (map_claim(finding->seen_arches, arch))
                APPEND(finding->arches, arch);
        }
    }
    FOR_EACH(finding, findings) {
        if ((*finding)->arches.count == arch_count)
            text_line(out, "%s", (*finding)->text);
        else
            text_line(out, "%s [%s]", (*finding)->text, arena_join(&(*finding)->arches, ", "));
    }
    return findings.count > 0 ? STATUS_FINDINGS : STATUS_OK;
}
