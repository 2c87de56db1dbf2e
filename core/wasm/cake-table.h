// What the modules that divide a cake share. Each reads the table for itself, so that a page fetches only one.
// Calls come in this order: cake_layout if needed, cake_read, cake_weight for each person if needed, the module's own
// calls to start a division, and cake_step until it is done. cake_read starts afresh.
#ifndef SOBREMESA_WASM_CAKE_TABLE_H
#define SOBREMESA_WASM_CAKE_TABLE_H

#include "cake/read/numeral.h"
#include "cake/report.h"
#include "wasm/exchange.h"

// The table last read, which had no error.
CakeTable *cake_current_table(void);

// Fails with an error that quotes the input.
void cake_refuse_input(const char *code);

// Each module defines these three.

void cake_forget_division(void);

// Does a little of the division. Once it is done, or has failed, this writes the reply and returns true.
bool cake_advance_division(Json *reply);

// Writes the members "phase", "rounds" and "fraction".
void cake_write_progress(Json *reply);

#endif
