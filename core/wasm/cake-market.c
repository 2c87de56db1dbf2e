// Divisions with no rounds: the best one, by cake_open_market; or one that is given, by cake_judge.
#include "cake/given.h"
#include "cake/market/market.h"
#include "wasm/cake-table.h"

static CakeMarket market;
static CakeGiven given;

void cake_forget_job(void) {
  cake_market_free(&market);
  arena_free(&given.arena);
  given = (CakeGiven){0};
}

WASM_EXPORT void cake_open_market(void) { cake_market_start(&market, cake_loaded_table()); }

// cake_load's input goes on with the owner of each piece and where it starts, as a part of the cake's length. The reply
// has "misplaced" if one is out of order.
WASM_EXPORT void cake_judge(void) {
  for (int piece = 0; cake_has_more_input(); piece++) {
    int owner = cake_next_owner();
    if (!cake_given_add(&given, cake_loaded_table(), cake_next_fraction(), owner)) {
      json_int(wasm_reply(), "misplaced", piece);
      return;
    }
    arena_clear(big_pool());
  }
  cake_report_start(&market.report, cake_loaded_table(), given.first);
}

bool cake_advance_job(Json *reply) {
  if (!(given.first ? cake_report_advance(&market.report) : cake_market_advance(&market))) return false;
  json_bool(reply, "done", true);
  if (given.first) {
    cake_report_write(&market.report, reply);
  } else {
    cake_market_write(&market, reply);
  }
  return true;
}

void cake_write_progress(Json *reply) {
  bool checking = market.report.intervals != 0;
  double sold = market.sales.priced + market.sales.gathered + market.equilibrium.quiet;
  json_string(reply, "phase", checking ? "checking" : "dividing");
  json_int(reply, "rounds", market.equilibrium.steps);
  cake_write_estimate(reply, "fraction",
                      checking ? cake_report_progress(&market.report) : sold / 3 / cake_loaded_table()->slices);
}
