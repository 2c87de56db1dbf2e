// From a text to a table of tastes.
#ifndef SOBREMESA_CAKE_READ_H
#define SOBREMESA_CAKE_READ_H

#include "cake/read/sheet.h"

typedef struct {
  CakeSheet sheet;                    // it borrows the text
  CakeTable table;                    // whole only if there is no error
  TextPlace places[CAKE_MAX_PEOPLE];  // where each person is in the text
  Error error;
  int fault[2];  // by axis: the cell that the error is about, or CAKE_NO_LINE
} CakeReading;

// Unless `layout` is empty, it is a line as in layout.h that overrules the guess. Free the reading even if this fails.
bool cake_read_table(CakeReading *reading, Text text, Text layout);
void cake_reading_free(CakeReading *reading);

// Makes the table from a sheet that has its roles.
bool cake_read_values(CakeReading *reading);

// A copy of a cell's words, on one line, without doubled quotes or the colon after a name.
Text cake_copy_cell(Arena *arena, const CakeSheet *sheet, CakeCell cell);

// Writes the members "sheet", "notes" and "places"; and for an error, "error", "row" and "column".
void cake_write_reading(Json *json, const CakeReading *reading);

#endif
