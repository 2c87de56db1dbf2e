#include "sprouts/solve/normal/expansion.h"

typedef struct {
  SproutsEngine *engine;
  uint32_t heap;
} Wanted;

// Stops the walk at a child that is lost beside the heap. The sieve only suggests one: the lands themselves decide.
static bool is_not_lost(const SproutsChild *child, void *context) {
  const Wanted *wanted = context;
  uint32_t option[SPROUTS_MAX_PIECES + 1];
  if (!sprouts_find_child(&wanted->engine->store, child, &wanted->engine->sieve, option)) return true;
  normal_simplify(wanted->engine, option);
  return *option != sprouts_option_head(0, wanted->heap);
}

bool normal_wins_at_once(SproutsEngine *engine, SproutsLand land, uint32_t heap) {
  SproutsStore *store = &engine->store;
  const bool has_none = sprouts_each_sifted_child(&store->shapes, sprouts_land(&store->lands, land), &engine->sieve,
                                                  heap % 8, is_not_lost, &(Wanted){engine, heap});
  if (has_none || !sprouts_store_has_room(store)) return false;
  normal_exclude(engine, land, 1U << heap);
  return true;
}

// Stores the options that are still open, simplified, and rules out the values of the others.
static void keep_options(SproutsEngine *engine, SproutsLand land, uint32_t *options) {
  uint32_t *kept = options;
  uint32_t values = 0;
  for (uint32_t *option = options, *next; *option != SPROUTS_NO_MORE; option = next) {
    next = option + sprouts_option_size(option) + 1;
    normal_simplify(engine, option);
    const uint32_t size = sprouts_option_size(option);
    if (size == 0) values |= 1U << sprouts_option_heap(option);
    for (uint32_t at = 0; size > 0 && at <= size; at++) *kept++ = option[at];
  }
  *kept++ = SPROUTS_NO_MORE;
  normal_exclude(engine, land, values);
  const uint32_t place = sprouts_store_list(&engine->store, options, (size_t)(kept - options));
  if (place != 0) SPROUTS_PUBLISH(normal_node(engine, land)->options, place);
}

void normal_expand(SproutsWorker *worker, SproutsLand land) {
  worker->options.count = 0;
  if (sprouts_list_options(&worker->engine->store, land, false, &worker->options)) {
    keep_options(worker->engine, land, worker->options.items);
  }
}

bool normal_offer(SproutsEngine *engine, size_t first, size_t count) {
  SproutsWords *options = &engine->workers->options;
  options->count = 0;
  for (size_t index = first; index < first + count; index++) {
    const uint32_t *root = sprouts_root(&engine->roots, index);
    for (uint32_t at = 0; at <= sprouts_option_size(root); at++) LIST_PUSH(*options, root[at]);
  }
  LIST_PUSH(*options, SPROUTS_NO_MORE);
  *normal_node(engine, 0) = (NormalNode){.estimates = {sprouts_estimate_of((SproutsCost){1, 1}, 0)}};
  keep_options(engine, 0, options->items);
  return sprouts_store_has_room(&engine->store);
}
