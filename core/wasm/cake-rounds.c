// The procedures that go in rounds. cake_load's input ends with the tolerance; then comes cake_divide.
#include "base/require.h"
#include "cake/classic/division.h"
#include "wasm/cake-table.h"

static CakeDivision division;
static CakeReport report;

void cake_forget_job(void) {
  cake_report_free(&report);
  cake_division_free(&division);
}

WASM_EXPORT void cake_divide(uint32_t procedure, uint32_t ties) {
  REQUIRE(procedure <= CAKE_BRAMS_TAYLOR && ties <= CAKE_TRIM);
  cake_division_start(&division, cake_loaded_table(), (CakeOptions){procedure, ties, cake_next_fraction()});
}

// The reply has only "abandoned" if the table is left to the market.
bool cake_advance_job(Json *reply) {
  if (!division.done) {
    Error error = {0};
    if (!cake_division_advance(&division, &error)) wasm_fail(&error);
    if (division.done && !error.code) cake_report_start(&report, division.cake.table, division.cake.stretches);
    return error.code != NULL;
  }
  if (division.abandoned) {
    json_string(reply, "abandoned", division.abandoned);
  } else {
    if (!cake_report_advance(&report)) return false;
    cake_report_write(&report, reply);
    cake_write_list(reply, "rounds", &division.trace.json);
  }
  json_bool(reply, "done", true);
  return true;
}

void cake_write_progress(Json *reply) {
  json_string(reply, "phase", division.done ? "checking" : "dividing");
  json_int(reply, "rounds", division.trace.rounds);
  cake_write_estimate(reply, "fraction", division.done ? cake_report_progress(&report) : division.progress);
}
