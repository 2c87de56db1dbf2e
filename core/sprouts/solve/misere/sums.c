#include "sprouts/solve/misere/sums.h"

enum { RECENT_OPTIONS = 256 };

// Appends the land's options to the worker's words, and grows the trees of their small lands.
static bool open_land(SproutsWorker *worker, SproutsLand land) {
  MisereEngine *engine = misere_of(worker);
  SproutsWords *words = &worker->options;
  size_t at = words->count;
  if (!sprouts_list_options(&engine->base.store, land, false, words)) return false;
  for (; words->items[at] != SPROUTS_NO_MORE && misere_has_room(engine);
       at += sprouts_option_size(words->items + at) + 1) {
    for (uint32_t index = 1; index <= sprouts_option_size(words->items + at); index++) {
      if (misere_is_small(engine, words->items[at + index])) misere_tree(worker, words->items[at + index]);
    }
  }
  return misere_has_room(engine);
}

SproutsTree misere_grow_tree(SproutsWorker *worker, SproutsLand land) {
  MisereEngine *engine = misere_of(worker);
  const size_t start = worker->options.count;
  SproutsTree tree = 0;
  if (open_land(worker, land)) {
    // Each option's tree overwrites words that have been read.
    uint32_t *const trees = worker->options.items + start;
    size_t count = 0;
    for (const uint32_t *word = trees; *word != SPROUTS_NO_MORE;) {
      SproutsTree sum = sprouts_option_heap(word);
      for (uint32_t left = sprouts_option_size(word++); left > 0; left--) {
        sum = sprouts_tree_sum(&engine->forest, sum, misere_tree(worker, *word++));
      }
      trees[count++] = sum;
    }
    tree = sprouts_tree_of(&engine->forest, trees, count);
  }
  worker->options.count = start;
  if (!misere_has_room(engine)) return 0;
  misere_see_lost(engine, land);
  SPROUTS_PUBLISH(misere_land(engine, land)->tree, tree + 1);
  return tree;
}

SproutsOutcome misere_evident(const MisereEngine *engine, const MisereSum *sum) {
  SproutsTree total = sum->is_odd;
  for (uint32_t index = 0; index < sum->count; index++) {
    const MisereTerm term = sum->terms[index];
    if (!misere_is_tree(term) || (term > SPROUTS_TREE_HEAPS && sum->count > 1)) return SPROUTS_UNKNOWN;
    total ^= misere_term_tree(term);
  }
  // With a heap of two or more, misère Nim is lost exactly when normal Nim is.
  const bool is_lost = sum->count > 1 ? total == 0 : sprouts_pair(&engine->forest, total)->lost[total % 2];
  return is_lost ? SPROUTS_LOSS : SPROUTS_WIN;
}

// Drops most of the options that differ from an earlier one only in small lands with equal trees. Returns the words
// left.
static size_t drop_repeats(SproutsWorker *worker, uint32_t *options) {
  const uint32_t *recent[RECENT_OPTIONS] = {0};
  uint32_t *kept = options;
  for (const uint32_t *option = options, *next; *option != SPROUTS_NO_MORE; option = next) {
    MisereSum sum, earlier;
    next = option + sprouts_option_size(option) + 1;
    misere_clear(&sum);
    misere_clear(&earlier);
    misere_add_option(worker, &sum, option);
    const uint32_t **slot = &recent[misere_hash(sum.terms, sum.count, sum.is_odd) % RECENT_OPTIONS];
    if (*slot != NULL) misere_add_option(worker, &earlier, *slot);
    if (*slot != NULL && misere_is_sum(&sum, earlier.terms, earlier.count, earlier.is_odd)) continue;
    *slot = kept;
    while (option < next) *kept++ = *option++;
  }
  *kept++ = SPROUTS_NO_MORE;
  return (size_t)(kept - options);
}

uint32_t misere_options(SproutsWorker *worker, SproutsLand land) {
  MisereLand *note = misere_land(misere_of(worker), land);
  uint32_t place = SPROUTS_ACQUIRE(note->options);
  if (place != 0) return place;
  const size_t start = worker->options.count;
  if (open_land(worker, land)) {
    uint32_t *options = worker->options.items + start;
    place = sprouts_store_list(&worker->engine->store, options, drop_repeats(worker, options));
  }
  worker->options.count = start;
  if (place != 0) SPROUTS_PUBLISH(note->options, place);
  return place;
}
