// Every module that divides has this, so that a figure of a plain table fetches no other.
#include "cake/read/plain.h"
#include "wasm/exchange.h"

WASM_EXPORT void cake_read_plain(void) { cake_write_plain_table(wasm_reply(), wasm_input()); }
