#ifndef SOBREMESA_TESTS_CAKE_RUN_H
#define SOBREMESA_TESTS_CAKE_RUN_H

#include "cake/classic/division.h"
#include "cake/market/market.h"
#include "cake/read/read.h"
#include "cake/rounding.h"
#include "check.h"

// Runs a procedure to its end, if it fits the table. Nobody may be envious but a person who plays their own part.
static inline void run_and_check(const CakeTable *table, CakeOptions options) {
  CakeDivision division;
  CakeReport report = {0};
  Error error = {0};
  if (!cake_division_start(&division, table, options, &error)) return;
  while (!division.done) CHECK(cake_division_advance(&division, &error));
  if (!division.abandoned) {
    cake_report_start(&report, table, division.cake.stretches);
    while (!cake_report_advance(&report)) continue;
    CHECK(cake_check_covers(&report.check));
  }
  for (int person = 0; person < table->people; person++) {
    CHECK(report.envied[person] == 0 || person == options.part.person || division.options.part.waiting);
  }
  cake_report_free(&report);
  cake_division_free(&division);
}

// Finds the best division, which must pass every check.
static inline void run_market(const CakeTable *table) {
  CakeMarket market;
  Json json = {0};
  cake_market_start(&market, table);
  while (!cake_market_advance(&market)) continue;
  CHECK(cake_check_covers(&market.report.check) && !market.mispriced);
  CHECK(market.report.intervals < table->slices + table->people);
  for (int person = 0; person < table->people; person++) CHECK(market.report.envied[person] == 0);
  cake_market_write(&market, &json);
  buffer_free(&json.out);
  cake_market_free(&market);
}

// Leaves under a thousandth. Its tolerance lives in the pool.
static inline CakeOptions options_for(CakeProcedure procedure, CakeTies ties) {
  return (CakeOptions){procedure, ties, {BIG_ONE, big_from(1000)}, {.person = CAKE_NOBODY}, CAKE_TRIMMINGS_SHARED};
}

#endif
