#include "cake/market/forest.h"

#include "base/require.h"

enum { NO_PURCHASE = -1 };

// A tree, from its root outwards. Each other person is reached through a slice, by two purchases: their parent's and
// their own.
typedef struct {
  int people[CAKE_MAX_PEOPLE];
  int count;
  CakeGroup group;
  int parents_purchase[CAKE_MAX_PEOPLE], own_purchase[CAKE_MAX_PEOPLE];  // by person
} Tree;

static int find_purchase(const CakeForest *forest, int person, uint32_t slice) {
  int at = forest->purchase_count - 1;
  while (at >= 0 && (forest->purchases[at].person != person || forest->purchases[at].slice != slice)) at--;
  return at;
}

static void walk_tree(const CakeForest *forest, int root, Tree *tree) {
  *tree = (Tree){.people = {root}, .count = 1, .group = cake_only(root)};
  for (int next = 0; next < tree->count; next++) {
    for (int at = 0; at < forest->purchase_count; at++) {
      const CakePurchase *purchase = &forest->purchases[at];
      if (purchase->person != tree->people[next]) continue;
      for (CakeGroup met; (met = forest->buyers[purchase->slice] & ~tree->group) != 0;) {
        int child = tree->people[tree->count++] = cake_first_of(met);
        tree->group |= cake_only(child);
        tree->parents_purchase[child] = at;
        tree->own_purchase[child] = find_purchase(forest, child, purchase->slice);
        REQUIRE(tree->own_purchase[child] != NO_PURCHASE);
      }
    }
  }
}

static Big taste_for(const CakeForest *forest, int purchase) {
  return forest->tastes[forest->purchases[purchase].person][forest->purchases[purchase].slice];
}

static void add_purchase(CakeForest *forest, int person, uint32_t slice, Big money) {
  REQUIRE(forest->purchase_count < CAKE_MAX_PURCHASES);
  forest->purchases[forest->purchase_count++] = (CakePurchase){person, slice, money};
}

// Records what the slice's buyer pays for it, if there is only one.
static void start_sharing(CakeForest *forest, uint32_t slice, Big money) {
  if (cake_group_size(forest->buyers[slice]) != 1) return;
  int owner = cake_first_of(forest->buyers[slice]);
  forest->alone[owner] = big_subtract(forest->alone[owner], forest->tastes[owner][slice]);
  add_purchase(forest, owner, slice, money);
}

void cake_forest_add(CakeForest *forest, int person, uint32_t slice, Big money, Big theirs) {
  if (forest->buyers[slice] == 0) {
    forest->alone[person] = big_add(forest->alone[person], forest->tastes[person][slice]);
  } else {
    start_sharing(forest, slice, theirs);
    add_purchase(forest, person, slice, money);
  }
  forest->buyers[slice] |= cake_only(person);
}

// Forgets the purchases in a tree that have shrunk to nothing, and then those of slices that are no longer shared.
static void prune(CakeForest *forest) {
  for (int at = 0; at < forest->purchase_count; at++) {
    const CakePurchase *purchase = &forest->purchases[at];
    if (big_is_zero(purchase->money)) forest->buyers[purchase->slice] &= ~cake_only(purchase->person);
  }
  for (int at = forest->purchase_count; at-- > 0;) {
    const CakePurchase *purchase = &forest->purchases[at];
    if (forest->buyers[purchase->slice] == cake_only(purchase->person)) {
      forest->alone[purchase->person] = big_add(forest->alone[purchase->person], taste_for(forest, at));
    } else if (!big_is_zero(purchase->money)) {
      continue;
    }
    forest->purchases[at] = forest->purchases[--forest->purchase_count];
  }
}

// The tree's root is to buy a slice of the same tree. Money goes round the cycle that this makes, which changes no
// price, until one of the purchases that it replaces is gone. Returns how much.
static Big go_round(CakeForest *forest, const Tree *tree, uint32_t slice) {
  CakePurchase *path[CAKE_MAX_PURCHASES];  // from the slice to the root: shrinking and growing by turns
  int length = 0;
  int nearest = 0;
  while (!cake_includes(forest->buyers[slice], tree->people[nearest])) nearest++;
  int person = tree->people[nearest];
  path[length++] = &forest->purchases[find_purchase(forest, person, slice)];
  for (; person != tree->people[0]; person = path[length - 1]->person) {
    path[length++] = &forest->purchases[tree->own_purchase[person]];
    path[length++] = &forest->purchases[tree->parents_purchase[person]];
  }
  Big least = path[0]->money;
  for (int at = 2; at < length; at += 2) {
    if (big_compare(path[at]->money, least) < 0) least = path[at]->money;
  }
  for (int at = 0; at < length; at++) path[at]->money = (at % 2 ? big_add : big_subtract)(path[at]->money, least);
  return least;
}

static void scale_money(CakeForest *forest, CakeGroup people, Big factor) {
  for (CakePurchase *purchase = forest->purchases; purchase < forest->purchases + forest->purchase_count; purchase++) {
    if (cake_includes(people, purchase->person)) purchase->money = big_multiply(purchase->money, factor);
  }
}

void cake_forest_enter(CakeForest *forest, int person, uint32_t slice) {
  int owner = cake_first_of(forest->buyers[slice]);
  start_sharing(forest, slice, big_multiply(forest->rates[owner].numerator, forest->tastes[owner][slice]));
  Tree tree;
  walk_tree(forest, person, &tree);
  forest->unsettled = tree.group;
  bool makes_cycle = cake_includes(tree.group, owner);
  Big money = makes_cycle ? go_round(forest, &tree, slice) : BIG_ZERO;
  if (!makes_cycle) {
    walk_tree(forest, owner, &tree);
    scale_money(forest, forest->unsettled, forest->rates[owner].denominator);
    scale_money(forest, tree.group, forest->rates[person].denominator);
    forest->unsettled |= tree.group;
  }
  add_purchase(forest, person, slice, money);
  forest->buyers[slice] |= cake_only(person);
  if (makes_cycle) prune(forest);
}

// Sets the rates at which the tree's slices cost just what its people have.
static void find_rates(CakeForest *forest, const Tree *tree) {
  // Starting from the product of all the divisors keeps every rate whole, with no fraction to reduce.
  Big relative[CAKE_MAX_PEOPLE];
  int root = tree->people[0];
  relative[root] = BIG_ONE;
  for (int at = 1; at < tree->count; at++)
    relative[root] = big_multiply(relative[root], taste_for(forest, tree->own_purchase[tree->people[at]]));
  Big cost = big_multiply(relative[root], forest->alone[root]);
  Big money = forest->purses[root];
  for (int at = 1; at < tree->count; at++) {
    int person = tree->people[at];
    int above = tree->parents_purchase[person];
    Big price = big_multiply(relative[forest->purchases[above].person], taste_for(forest, above));
    relative[person] = big_divide(price, taste_for(forest, tree->own_purchase[person]), NULL);
    // Those reached through one slice are next to each other, and its price counts once.
    if (at == 1 || above != tree->parents_purchase[tree->people[at - 1]]) cost = big_add(cost, price);
    cost = big_add(cost, big_multiply(relative[person], forest->alone[person]));
    money = big_add(money, forest->purses[person]);
  }
  for (int at = 0; at < tree->count; at++)
    forest->rates[tree->people[at]] = (Rational){big_multiply(relative[tree->people[at]], money), cost};
}

// What each purchase of the tree must be at those rates. Some may be negative; those of other trees stay null.
static void find_targets(const CakeForest *forest, const Tree *tree, Big targets[CAKE_MAX_PURCHASES]) {
  for (int at = tree->count; at-- > 1;) {
    int person = tree->people[at];
    Rational rate = forest->rates[person];
    Big left = big_subtract(big_multiply(forest->purses[person], rate.denominator),
                            big_multiply(rate.numerator, forest->alone[person]));
    for (int other = 0; other < forest->purchase_count; other++) {
      if (targets[other] && forest->purchases[other].person == person) left = big_subtract(left, targets[other]);
    }
    int own = tree->own_purchase[person];
    Big *above = &targets[tree->parents_purchase[person]];
    targets[own] = left;
    *above = big_subtract(*above ? *above : big_multiply(rate.numerator, taste_for(forest, own)), left);
  }
}

void cake_forest_settle(CakeForest *forest) {
  Tree tree;
  Big targets[CAKE_MAX_PURCHASES] = {0};
  walk_tree(forest, cake_first_of(forest->unsettled), &tree);
  find_rates(forest, &tree);
  find_targets(forest, &tree, targets);

  // On the straight way to the targets, the first purchase to vanish is the one with the least target / money.
  Rational first = {BIG_ONE, BIG_ONE};
  for (int at = 0; at < forest->purchase_count; at++) {
    if (!targets[at] || big_compare(targets[at], BIG_ZERO) > 0) continue;
    Rational ratio = {targets[at], forest->purchases[at].money};
    REQUIRE(!big_is_zero(ratio.denominator));  // a purchase that has just entered is better value, so it grows
    if (rational_compare(ratio, first) < 0) first = ratio;
  }
  bool arrives = big_is_one(first.numerator);
  for (int at = 0; at < forest->purchase_count; at++) {
    Big *money = &forest->purchases[at].money;
    if (!targets[at]) continue;
    *money = arrives
                 ? targets[at]
                 : big_subtract(big_multiply(first.denominator, targets[at]), big_multiply(first.numerator, *money));
  }
  if (arrives) forest->unsettled &= ~tree.group;
  prune(forest);
}

void cake_forest_keep(CakeForest *forest) {
  Arena fresh = forest->spare;
  arena_clear(&fresh);
  for (int person = 0; person < forest->people; person++) {
    forest->alone[person] = big_keep(&fresh, forest->alone[person]);
    forest->rates[person] = rational_keep(&fresh, forest->rates[person]);
  }
  for (int at = 0; at < forest->purchase_count; at++)
    forest->purchases[at].money = big_keep(&fresh, forest->purchases[at].money);
  forest->spare = forest->numbers;
  forest->numbers = fresh;
}
