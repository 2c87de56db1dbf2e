// A short cut past the guess, for a figure that must be small to fetch. It takes only tables so plain that the guess
// has no choice to make: a name and whole numbers on each line, with commas or spaces between them, perhaps a heading
// that starts with "Name" and a last row of widths, and no label or sum that could mean something else.
#ifndef SOBREMESA_CAKE_PLAIN_H
#define SOBREMESA_CAKE_PLAIN_H

#include "base/json.h"

// Writes the member "table" as cake_write_table() would, or nothing if the text is not that plain.
void cake_write_plain_table(Json *json, Text text);

#endif
