// Cut-and-choose and Selfridge-Conway: cake_move if needed, and then cake_divide.
#include "base/require.h"
#include "cake/classic/few.h"
#include "wasm/cake-table.h"

static Cake cake;
static CakeTrace trace;
static CakePart part;
static CakeReport report;

void cake_forget_job(void) {
  cake_report_free(&report);
  cake_free(&cake);
  cake_trace_free(&trace);
  part = (CakePart){0};
}

WASM_EXPORT void cake_move(double move) {
  if (part.move_count < CAKE_MAX_MOVES) part.moves[part.move_count++] = move;
}

// `player` is the person whose moves were sent, or -1.
WASM_EXPORT void cake_divide(uint32_t trimmings, int32_t player) {
  const CakeTable *table = cake_loaded_table();
  REQUIRE(table->people <= 3 && trimmings <= CAKE_TRIMMINGS_LEFT);
  part.person = player;
  cake_start(&cake, table);
  if (table->people == 2) {
    cake_cut_and_choose(&cake, &trace, cake_everyone(&cake));
  } else {
    cake_selfridge_conway(&cake, &trace, cake_everyone(&cake), &part, trimmings);
  }
  cake_report_start(&report, table, cake.stretches);
}

bool cake_advance_job(Json *reply) {
  if (!cake_report_advance(&report)) return false;
  json_bool(reply, "done", true);
  cake_report_write(&report, reply);
  json_bool(reply, "waiting", part.waiting);
  cake_write_list(reply, "rounds", &trace.json);
  return true;
}

void cake_write_progress(Json *reply) {
  json_string(reply, "phase", "checking");
  json_int(reply, "rounds", trace.rounds);
  cake_write_estimate(reply, "fraction", cake_report_progress(&report));
}
