// libyaml's errors, reworded for someone who has never read the YAML specification.
#pragma once

#include <yaml.h>

#include "base/file.h"

void syntax_error_explain(const yaml_parser_t *parser, const char *path, FileText text,
                          Problems *problems);
