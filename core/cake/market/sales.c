#include "cake/market/sales.h"

#include "base/require.h"

void cake_sales_start(CakeSales *sales, const CakeEquilibrium *equilibrium) {
  uint32_t slices = equilibrium->table->slices;
  *sales = (CakeSales){
      .equilibrium = equilibrium, .people = equilibrium->table->people, .slices = slices, .taker = CAKE_NOBODY};
  sales->prices = arena_take(&sales->arena, slices * sizeof(Rational));
  sales->spent = arena_take(&sales->arena, (size_t)slices * sales->people * sizeof(Rational));
  sales->buyers = arena_take(&sales->arena, slices * sizeof(CakeGroup));
}

void cake_sales_free(CakeSales *sales) {
  arena_free(&sales->arena);
  *sales = (CakeSales){0};
}

static Rational part_of_all(CakeSales *sales, int person, Big money) {
  const CakeEquilibrium *equilibrium = sales->equilibrium;
  Big all = big_multiply(equilibrium->forest.rates[person].denominator, equilibrium->money);
  return rational_keep(&sales->arena, rational_make(money, all));
}

static void price_slice(CakeSales *sales, uint32_t slice) {
  const CakeForest *forest = &sales->equilibrium->forest;
  sales->buyers[slice] = forest->buyers[slice];
  sales->prices[slice] = rational_whole(BIG_ZERO);
  if (forest->buyers[slice] == 0) return;
  int owner = cake_first_of(forest->buyers[slice]);
  *cake_spent(sales, owner, slice) = sales->prices[slice] =
      part_of_all(sales, owner, big_multiply(forest->rates[owner].numerator, forest->tastes[owner][slice]));
  for (const CakePurchase *one = forest->purchases; one < forest->purchases + forest->purchase_count; one++) {
    if (one->slice == slice) *cake_spent(sales, one->person, slice) = part_of_all(sales, one->person, one->money);
  }
}

// A person takes over part of a slice from another.
typedef struct {
  int from, to;
  uint32_t slice;
} Handover;

static void hand_over(CakeSales *sales, Handover handover, Rational money) {
  CakeGroup *buyers = &sales->buyers[handover.slice];
  Rational *from = cake_spent(sales, handover.from, handover.slice);
  Rational *to = cake_spent(sales, handover.to, handover.slice);
  *to = rational_keep(&sales->arena, cake_includes(*buyers, handover.to) ? rational_add(*to, money) : money);
  *from = rational_keep(&sales->arena, rational_subtract(*from, money));
  *buyers |= cake_only(handover.to);
  if (rational_is_zero(*from)) *buyers &= ~cake_only(handover.from);
}

// Gets the taker more of the slice, by a shortest chain of handovers in later slices that ends with one of its other
// buyers. Everyone still spends as much, and on their best value. Returns false if there is no such chain.
static bool take_more(CakeSales *sales, uint32_t slice) {
  CakeGroup others = sales->buyers[slice] & ~sales->served & ~cake_only(sales->taker);
  CakeGroup reached = cake_only(sales->taker);
  Handover links[CAKE_MAX_PEOPLE];  // by which each person was reached
  for (CakeGroup givers = reached; givers != 0 && others != 0 && (reached & others) == 0;) {
    CakeGroup before = reached;
    for (uint32_t later = sales->slices; --later > slice && (reached & others) == 0;) {
      CakeGroup giving = sales->buyers[later] & givers;
      for (CakeGroup met; giving != 0 && (met = sales->equilibrium->bidders[later] & ~reached) != 0;) {
        links[cake_first_of(met)] = (Handover){cake_first_of(giving), cake_first_of(met), later};
        reached |= cake_only(cake_first_of(met));
      }
    }
    givers = reached & ~before;
  }
  if ((reached & others) == 0) return false;

  Handover chain[CAKE_MAX_PEOPLE] = {{cake_first_of(reached & others), sales->taker, slice}};
  int length = 1;
  for (; chain[length - 1].from != sales->taker; length++) chain[length] = links[chain[length - 1].from];
  Rational least = sales->prices[slice];
  for (int at = 0; at < length; at++) {
    Rational money = *cake_spent(sales, chain[at].from, chain[at].slice);
    if (rational_compare(money, least) < 0) least = money;
  }
  for (int at = 0; at < length; at++) hand_over(sales, chain[at], least);
  return true;
}

// Of those who would buy this slice, one who would buy the longest run from here on. Its present buyers come first.
static int longest_bidder(const CakeSales *sales, CakeGroup candidates, uint32_t slice) {
  for (uint32_t later = slice + 1; later < sales->slices && cake_group_size(candidates) > 1; later++) {
    CakeGroup bidders = sales->equilibrium->bidders[later];
    if (bidders != 0 && (bidders & candidates) == 0) break;
    if (bidders != 0) candidates &= bidders;
  }
  return cake_first_of(candidates & sales->buyers[slice] ? candidates & sales->buyers[slice] : candidates);
}

// From left to right, whoever had the last piece takes all that they can of the next slice, and then others do. Making
// one purchase after another as large as it can be ends at a vertex of the possible purchases, which is a forest.
static void gather(CakeSales *sales) {
  uint32_t slice = sales->gathered;
  CakeGroup candidates = sales->equilibrium->bidders[slice] & ~sales->served;
  if ((sales->buyers[slice] & ~sales->served) == 0) {
    sales->gathered++;
    sales->served = 0;
    return;
  }
  if (sales->taker == CAKE_NOBODY || !cake_includes(candidates, sales->taker))
    sales->taker = longest_bidder(sales, candidates, slice);
  if (!take_more(sales, slice)) sales->served |= cake_only(sales->taker);
}

bool cake_sales_advance(CakeSales *sales) {
  if (sales->priced < sales->slices) {
    price_slice(sales, sales->priced++);
  } else if (sales->gathered < sales->slices) {
    gather(sales);
  }
  return sales->gathered == sales->slices;
}

// Those who can come last in each slice without giving up a join so far. Giving one up could gain only one later.
// A worthless slice goes with whoever is before it.
static CakeGroup *find_possible_lasts(CakeSales *sales) {
  CakeGroup *lasts = arena_take(&sales->arena, sales->slices * sizeof *lasts);
  CakeGroup before = 0;
  for (uint32_t slice = 0; slice < sales->slices; slice++) {
    CakeGroup buyers = sales->buyers[slice];
    bool first_is_forced = cake_group_size(buyers & before) == 1 && cake_group_size(buyers) > 1;
    before = lasts[slice] = buyers == 0 ? before : first_is_forced ? buyers & ~before : buyers;
  }
  return lasts;
}

CakeStretch *cake_sales_lay_out(CakeSales *sales) {
  const CakeGroup *lasts = find_possible_lasts(sales);
  CakeStretch *next = NULL;
  for (uint32_t slice = sales->slices; slice-- > 0;) {
    CakeGroup joining = slice > 0 ? lasts[slice - 1] : 0;
    CakeGroup choices = next && cake_includes(lasts[slice], next->owner) ? cake_only(next->owner) : lasts[slice];
    Rational before = sales->prices[slice];
    for (CakeGroup left = sales->buyers[slice]; left != 0; choices = left & ~joining ? left & ~joining : left) {
      int person = cake_first_of(choices);
      left &= ~cake_only(person);
      before = rational_subtract(before, *cake_spent(sales, person, slice));
      Rational start = rational_keep(&sales->arena, rational_divide(before, sales->prices[slice]));
      CakeStretch *stretch = cake_add_stretch(&sales->arena, NULL, slice, person, start);
      stretch->next = next;
      next = stretch;
    }
  }
  REQUIRE(next != NULL);
  next->slice = 0;  // worthless slices at the start go with the first piece
  return next;
}
