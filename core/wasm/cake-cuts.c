// Rounds the cuts of a finished division. cake_load's input goes on with the real length and the step, and then the
// owner and the end of each piece. Then comes cake_round_cuts.
#include "cake/rounding.h"
#include "wasm/cake-table.h"

static CakeRounding rounding;
static int weighed;  // people so far

void cake_forget_job(void) {
  cake_rounding_free(&rounding);
  weighed = 0;
}

WASM_EXPORT void cake_round_cuts(void) {
  CakeTable *table = cake_loaded_table();
  Rational length = rational_keep(&table->arena, cake_next_fraction());
  cake_rounding_start(&rounding, table, length, rational_keep(&table->arena, cake_next_fraction()));
}

bool cake_advance_job(Json *reply) {
  arena_clear(big_pool());
  if (cake_has_more_input()) {
    int owner = cake_next_owner();
    cake_round_piece(&rounding, owner, cake_next_fraction());
    return false;
  }
  cake_weigh_rounding(&rounding, weighed++);
  if (weighed < cake_loaded_table()->people) return false;
  json_bool(reply, "done", true);
  cake_write_rounding(reply, &rounding);
  return true;
}

void cake_write_progress(Json *reply) { json_string(reply, "phase", "checking"); }
