// The classic procedures: cake_tolerance and cake_move if needed, and then cake_divide.
#include "base/require.h"
#include "cake/classic/division.h"
#include "wasm/cake-table.h"

static CakeOptions options;
static CakeDivision division;
static CakeReport report;

void cake_forget_division(void) {
  cake_report_free(&report);
  cake_division_free(&division);
  options = (CakeOptions){0};
}

WASM_EXPORT void cake_tolerance(void) {
  Rational tolerance;
  if (cake_read_amount(wasm_input(), &tolerance) && rational_compare(tolerance, rational_whole(BIG_ONE)) < 0) {
    options.tolerance = rational_keep(&cake_current_table()->arena, tolerance);
  } else {
    cake_refuse_input("bad-tolerance");
  }
}

WASM_EXPORT void cake_move(double move) {
  if (options.part.move_count < CAKE_MAX_MOVES) options.part.moves[options.part.move_count++] = move;
}

// `player` is the person whose moves were sent, or -1.
WASM_EXPORT void cake_divide(uint32_t procedure, uint32_t ties, uint32_t trimmings, int32_t player) {
  Error error = {0};
  REQUIRE(procedure <= CAKE_BRAMS_TAYLOR && ties <= CAKE_TRIM && trimmings <= CAKE_TRIMMINGS_LEFT);
  options.procedure = procedure;
  options.ties = ties;
  options.trimmings = trimmings;
  options.part.person = player;
  if (!cake_division_start(&division, cake_current_table(), options, &error)) wasm_fail(&error);
}

// The reply has only "abandoned" if the table is left to the market.
bool cake_advance_division(Json *reply) {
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
    json_bool(reply, "waiting", division.options.part.waiting);
    cake_write_list(reply, "rounds", &division.trace.json);
  }
  json_bool(reply, "done", true);
  return true;
}

void cake_write_progress(Json *reply) {
  json_string(reply, "phase", division.done ? "checking" : "dividing");
  json_int(reply, "rounds", division.trace.rounds);
  cake_write_estimate(reply, "fraction",
                      report.intervals != 0 ? cake_report_progress(&report) : cake_division_progress(&division));
}
