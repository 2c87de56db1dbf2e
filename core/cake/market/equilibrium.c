#include "cake/market/equilibrium.h"

#include <float.h>
#include <math.h>

// The best bid among this many slices is taken. More make for fewer steps, but each costs more to find.
enum { SLICES_COMPARED = 32 };

// A product or a quotient of two of these can neither overflow nor lose digits.
static double roughly(Big above, Big below) {
  double value = rational_estimate((Rational){above, below});
  return big_is_zero(above) || (value > 1e-70 && value < 1e70) ? value : NAN;
}

// Who values the slice most at the rough rates, or CAKE_NOBODY if it is worthless.
static int highest_bidder(const CakeEquilibrium *equilibrium, uint32_t slice, double *price) {
  const CakeForest *forest = &equilibrium->forest;
  int best = CAKE_NOBODY;
  *price = 0;
  for (int person = 0; person < forest->people; person++) {
    double bid = equilibrium->rough_rates[person] * equilibrium->rough_tastes[slice * forest->people + person];
    if (!(bid > *price) && (best != CAKE_NOBODY || big_is_zero(forest->tastes[person][slice]))) continue;
    best = person;
    *price = bid > 0 ? bid : 0;
  }
  return best;
}

// A head start. People raise their rate while they win less than they can pay for and lower it otherwise, by strides
// that shrink when they turn back.
static void haggle(CakeEquilibrium *equilibrium) {
  enum { ROUNDS = 60 };
  int people = equilibrium->forest.people;
  double purses[CAKE_MAX_PEOPLE];
  double strides[CAKE_MAX_PEOPLE];
  for (int person = 0; person < people; person++) {
    purses[person] = roughly(equilibrium->forest.purses[person], equilibrium->money);
    equilibrium->rough_rates[person] = 1;
    strides[person] = 0.1;
  }
  for (int round = 0; round < ROUNDS; round++) {
    double spent[CAKE_MAX_PEOPLE] = {0};
    double all = 0;
    for (uint32_t slice = 0; slice < equilibrium->table->slices; slice++) {
      double price;
      int buyer = highest_bidder(equilibrium, slice, &price);
      if (buyer != CAKE_NOBODY) spent[buyer] += price;
      all += price;
    }
    for (int person = 0; person < people; person++) {
      bool turns = (spent[person] < purses[person] * all) != (strides[person] > 0);
      strides[person] *= turns ? -0.5 : fabs(strides[person]) < 0.3 ? 1.2 : 1;
      equilibrium->rough_rates[person] *= 1 + strides[person];
    }
  }
}

// Each slice goes to one person. Whoever is left with nothing joins in on their favourite, which makes no cycle.
static void deal(CakeEquilibrium *equilibrium) {
  CakeForest *forest = &equilibrium->forest;
  uint32_t slices = equilibrium->table->slices;
  for (uint32_t slice = 0; slice < slices; slice++) {
    double price;
    int buyer = highest_bidder(equilibrium, slice, &price);
    forest->buyers[slice] = 0;
    if (buyer != CAKE_NOBODY) cake_forest_add(forest, buyer, slice, NULL, NULL);
  }
  CakeGroup served = 0;
  for (uint32_t slice = 0; slice < slices; slice++) served |= forest->buyers[slice];
  for (int person = 0; person < forest->people; person++) {
    if (cake_includes(served, person)) continue;
    uint32_t favourite = 0;
    for (uint32_t slice = 1; slice < slices; slice++) {
      if (big_compare(forest->tastes[person][slice], forest->tastes[person][favourite]) > 0) favourite = slice;
    }
    cake_forest_add(forest, person, favourite, BIG_ONE, BIG_ONE);
  }
  // Any spending will do that keeps within the purses, so each is spread evenly over the person's slices.
  uint32_t counts[CAKE_MAX_PEOPLE] = {0};
  for (uint32_t slice = 0; slice < slices; slice++) {
    for (CakeGroup buyers = forest->buyers[slice]; buyers != 0; buyers &= buyers - 1) counts[cake_first_of(buyers)]++;
  }
  Big common = BIG_ONE;
  for (int person = 0; person < forest->people; person++) common = big_lcm(common, big_from(counts[person]));
  for (CakePurchase *purchase = forest->purchases; purchase < forest->purchases + forest->purchase_count; purchase++) {
    purchase->money =
        big_multiply(forest->purses[purchase->person], big_divide(common, big_from(counts[purchase->person]), NULL));
  }
}

static Big keep_sum(Arena *arena, const Big *values, uint32_t count) {
  ArenaMark working = arena_mark(big_pool());
  Big sum = BIG_ZERO;
  for (uint32_t at = 0; at < count; at++) sum = big_add(sum, values[at]);
  sum = big_keep(arena, sum);
  arena_release(big_pool(), working);
  return sum;
}

void cake_equilibrium_start(CakeEquilibrium *equilibrium, const CakeTable *table) {
  *equilibrium = (CakeEquilibrium){.table = table, .forest = {.people = table->people}};
  Arena *arena = &equilibrium->arena;
  CakeForest *forest = &equilibrium->forest;
  forest->purses = cake_whole_numbers(arena, table->weights, table->people);
  forest->buyers = arena_take(arena, table->slices * sizeof(CakeGroup));
  forest->unsettled = cake_only(table->people) - 1;
  equilibrium->money = keep_sum(arena, forest->purses, table->people);
  equilibrium->bidders = arena_take(arena, table->slices * sizeof(CakeGroup));
  equilibrium->rough_tastes = arena_take(arena, (size_t)table->slices * table->people * sizeof(double));
  for (int person = 0; person < table->people; person++) {
    Big *tastes = forest->tastes[person] = cake_whole_numbers(arena, table->worths[person], table->slices);
    equilibrium->totals[person] = keep_sum(arena, tastes, table->slices);
    for (uint32_t slice = 0; slice < table->slices; slice++)
      equilibrium->rough_tastes[slice * table->people + person] = roughly(tastes[slice], equilibrium->totals[person]);
    forest->alone[person] = BIG_ZERO;
    forest->rates[person] = rational_whole(BIG_ZERO);
  }
  haggle(equilibrium);
  deal(equilibrium);
  cake_forest_keep(forest);
}

void cake_equilibrium_free(CakeEquilibrium *equilibrium) {
  arena_free(&equilibrium->forest.numbers);
  arena_free(&equilibrium->forest.spare);
  arena_free(&equilibrium->arena);
  *equilibrium = (CakeEquilibrium){0};
}

// By what part of the slice's price the person would outbid its owner. The sign is exact.
static double outbids_by(const CakeEquilibrium *equilibrium, int person, int owner, uint32_t slice) {
  const CakeForest *forest = &equilibrium->forest;
  const double *tastes = &equilibrium->rough_tastes[slice * forest->people];
  double excess =
      equilibrium->rough_rates[person] * tastes[person] / (equilibrium->rough_rates[owner] * tastes[owner]) - 1;
  if (fabs(excess) > 1e-12) return excess;  // a hundred times the worst error

  ArenaMark working = arena_mark(big_pool());
  Big bid = big_multiply(forest->rates[person].numerator, forest->tastes[person][slice]);
  Big price = big_multiply(forest->rates[owner].numerator, forest->tastes[owner][slice]);
  if (big_compare(forest->rates[person].denominator, forest->rates[owner].denominator) != 0) {
    bid = big_multiply(bid, forest->rates[owner].denominator);
    price = big_multiply(price, forest->rates[person].denominator);
  }
  excess = rational_estimate((Rational){big_subtract(bid, price), price}) + big_compare(bid, price) * DBL_MIN;
  arena_release(big_pool(), working);
  return excess;
}

// Looks over the next few slices, and lets the keenest bidder in.
static void take_bids(CakeEquilibrium *equilibrium) {
  CakeForest *forest = &equilibrium->forest;
  uint32_t slices = equilibrium->table->slices;
  CakePurchase keenest = {.person = CAKE_NOBODY};
  double most = 0;
  for (int seen = 0; seen < SLICES_COMPARED && equilibrium->quiet < slices; seen++, equilibrium->quiet++) {
    uint32_t slice = equilibrium->next;
    CakeGroup buyers = equilibrium->bidders[slice] = forest->buyers[slice];
    equilibrium->next = (slice + 1) % slices;
    for (int person = 0; person < forest->people && buyers != 0; person++) {
      if (cake_includes(buyers, person)) continue;
      double excess = outbids_by(equilibrium, person, cake_first_of(buyers), slice);
      if (excess == 0) equilibrium->bidders[slice] |= cake_only(person);
      if (excess <= most) continue;
      most = excess;
      keenest = (CakePurchase){person, slice, NULL};
    }
  }
  if (keenest.person == CAKE_NOBODY) return;
  cake_forest_enter(forest, keenest.person, keenest.slice);
  equilibrium->quiet = 0;
  equilibrium->steps++;
}

bool cake_equilibrium_advance(CakeEquilibrium *equilibrium) {
  CakeForest *forest = &equilibrium->forest;
  CakeGroup unsettled = forest->unsettled;
  if (unsettled == 0) {
    take_bids(equilibrium);
  } else {
    cake_forest_settle(forest);
  }
  for (CakeGroup settled = unsettled & ~forest->unsettled; settled != 0; settled &= settled - 1) {
    int person = cake_first_of(settled);
    Rational rate = forest->rates[person];
    equilibrium->rough_rates[person] = roughly(big_multiply(rate.numerator, equilibrium->totals[person]),
                                               big_multiply(rate.denominator, equilibrium->money));
  }
  if (unsettled != 0 || forest->unsettled != 0) cake_forest_keep(forest);
  return equilibrium->quiet == equilibrium->table->slices;
}
