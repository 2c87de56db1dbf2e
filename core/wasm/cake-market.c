// Divisions with no rounds: the best one, by cake_open_market; or one that is given, by cake_piece for each piece and
// then cake_judge.
#include "cake/given.h"
#include "cake/market/market.h"
#include "wasm/cake-table.h"

static CakeMarket market;
static CakeGiven given;

void cake_forget_division(void) {
  cake_market_free(&market);
  arena_free(&given.arena);
  given = (CakeGiven){0};
}

WASM_EXPORT void cake_open_market(void) { cake_market_start(&market, cake_current_table()); }

// The input is where the piece starts, as a part of the cake's length. The first piece takes none.
WASM_EXPORT void cake_piece(int32_t owner) {
  Rational start = rational_whole(BIG_ZERO);
  if ((given.first && !cake_read_amount(wasm_input(), &start)) ||
      !cake_given_add(&given, cake_current_table(), start, owner))
    cake_refuse_input("bad-cut");
  arena_clear(big_pool());
}

WASM_EXPORT void cake_judge(void) { cake_report_start(&market.report, cake_current_table(), given.first); }

bool cake_advance_division(Json *reply) {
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
                      checking ? cake_report_progress(&market.report) : sold / 3 / cake_current_table()->slices);
}
