// A class with its compiled programs, which all its instances share.
#pragma once

#include "render/specialization.h"

typedef struct {
    const NodeClass *class;
    const Program **programs;
} CompiledClass;

CompiledClass compiled_class_build(const NodeClass *class, Programs *programs, Problems *problems);
// With lean programs, which only a node that has this specialization may run.
CompiledClass compiled_class_build_lean(const NodeClass *class,
                                        const Specialization *specialization, Programs *programs,
                                        Problems *problems);
void compiled_class_free(CompiledClass *compiled);
