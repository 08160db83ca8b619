#include "nodes/text/font.h"

#include <fontconfig/fontconfig.h>
#include <stdatomic.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

unsigned text_next_letter(const char **text) {
    FcChar32 letter = 0;
    int length = FcUtf8ToUcs4((const FcChar8 *)*text, &letter, (int)strlen(*text));
    *text += length > 0 ? length : 1;
    return letter;
}

static bool is_file_name(const char *name) {
    return strchr(name, '/') || text_ends_with(name, ".ttf") || text_ends_with(name, ".otf") ||
           text_ends_with(name, ".ttc");
}

// A match always succeeds, with whatever is nearest, so this has to be asked first.
static bool is_installed(FcPattern *pattern, const char *family) {
    if (text_same(family, "sans-serif") || text_same(family, "sans") ||
        text_same(family, "serif") || text_same(family, "monospace")) {
        return true;
    }
    FcFontSet *found = FcFontList(NULL, pattern, NULL);
    bool is_there = found && found->nfont > 0;
    FcFontSetDestroy(found);
    return is_there;
}

static bool match(FcPattern *pattern, const char *letters, FontFile *font) {
    FcCharSet *needed = memory_checked(FcCharSetCreate());
    while (*letters) {
        unsigned letter = text_next_letter(&letters);
        FcCharSetAddChar(needed, letter > ' ' ? letter : ' ');
    }
    FcPatternAddCharSet(pattern, FC_CHARSET, needed);
    FcCharSetDestroy(needed);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern *best = FcFontMatch(NULL, pattern, &result);
    FcChar8 *path = NULL;
    if (best && FcPatternGetString(best, FC_FILE, 0, &path) == FcResultMatch) {
        font->path = text_copy((const char *)path);
        FcPatternGetInteger(best, FC_INDEX, 0, &font->index);
    }
    FcPatternDestroy(best);
    return font->path != NULL;
}

// A bundle brings a font, for a machine that has none.
static void add_shipped_fonts(void) {
    static atomic_flag is_done = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&is_done)) {
        char *folder = path_shipped("fonts");
        if (folder_exists(folder)) {
            FcConfigAppFontAddDir(NULL, (const FcChar8 *)folder);
        }
        free(folder);
    }
}

bool font_find(const char *name, const char *named_in, const char *letters, FontFile *font,
               Reason *reason) {
    *font = (FontFile){0};
    if (is_file_name(name)) {
        font->path = path_beside(named_in, name);
        return file_stamp(font->path) != 0 ||
               refuse(reason, "there is no font file %s", font->path);
    }
    add_shipped_fonts();
    // The family is set apart, as fontconfig would read the hyphen in a name as a size.
    const char *style = name + strcspn(name, ":");
    char *family = text_format("%.*s", (int)(style - name), name);
    FcPattern *plain = memory_checked(FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL));
    FcPattern *styled = FcNameParse((const FcChar8 *)style);
    bool ok = styled && is_installed(plain, family);
    if (ok) {
        FcPatternAddString(styled, FC_FAMILY, (const FcChar8 *)family);
        ok = match(styled, letters, font) ||
             refuse(reason, "this system has no fonts; install some, such as fonts-dejavu-core");
    } else {
        refuse(reason,
               "the font '%s' is not installed; 'fc-list : family' lists those that are, "
               "and a style follows a colon, as in 'serif:bold'",
               name);
    }
    FcPatternDestroy(plain);
    FcPatternDestroy(styled);
    free(family);
    return ok;
}
