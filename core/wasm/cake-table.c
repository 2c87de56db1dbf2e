#include "wasm/cake-table.h"

#include "base/require.h"
#include "cake/read/read.h"

static CakeReading reading;
static Buffer layout;

CakeTable *cake_current_table(void) {
  REQUIRE(!reading.error.code && reading.table.people >= 2);
  return &reading.table;
}

void cake_refuse_input(const char *code) {
  Error error = {.code = code};
  error_add_text(&error, "found", wasm_input());
  wasm_fail(&error);
}

// Gives the roles for the next cake_read.
WASM_EXPORT void cake_layout(void) { buffer_append(&layout, wasm_input().data, wasm_input().size); }

WASM_EXPORT void cake_read(void) {
  cake_forget_division();
  cake_reading_free(&reading);
  arena_clear(big_pool());
  if (cake_read_table(&reading, wasm_input(), (Text){layout.data, layout.size}))
    cake_write_table(wasm_reply(), &reading.table);
  cake_write_reading(wasm_reply(), &reading);
  cake_sheet_free(&reading.sheet);
  layout.size = 0;
}

WASM_EXPORT void cake_weight(int32_t person) {
  CakeTable *table = cake_current_table();
  Rational weight;
  REQUIRE(person >= 0 && person < table->people);
  if (!cake_read_amount(wasm_input(), &weight)) {
    cake_refuse_input("bad-weight");
    return;
  }
  table->weights[person] = rational_keep(&table->arena, weight);
  cake_write_exactly(wasm_reply(), "weight", weight);
}

// The budget is in thousands of products of limbs. A step that does no arithmetic counts as one.
WASM_EXPORT void cake_step(int32_t budget) {
  Json *reply = wasm_reply();
  for (uint64_t end = big_work() + 1000ULL * budget; big_work() < end; end -= 1000) {
    if (cake_advance_division(reply)) return;
  }
  cake_write_progress(reply);
}
