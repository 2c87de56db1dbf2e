#include "sprouts/solve/normal/estimate.h"

// A loss costs the size of its proof over its chance, and a win likewise. These terms of the logarithm were tuned on
// random openings.
#define LIVES_WEIGHT 0.11F
#define WIN_ODDS_WEIGHT 0.5F
#define WIN_OFFSET (-1.3F)
#define LEAST_CHANCE 0.01F
#define LEAST_LARGE_CHANCE 0.003F
#define DOUBT_WEIGHT 1.0F
// Two equal regions have the same moves, and often fall into equal lands, which cancel.
#define SYMMETRY_OFFSET (-1.5F)

static void guess(SproutsWorker *worker, SproutsLand land, uint32_t first, SproutsEstimate *estimates) {
  const SproutsPackedLand *packed = sprouts_land(&worker->engine->store.lands, land);
  float outputs[NETWORK_OUTPUTS];
  const uint32_t flip =
      sprouts_network_run(worker->engine->network, worker->cache, &worker->engine->store.shapes, packed, outputs);
  float odds[NETWORK_HEAPS];
  float total = 0;
  for (uint32_t heap = 0; heap < NETWORK_HEAPS; heap++)
    total += odds[heap] = sprouts_rough_exp2(outputs[NETWORK_ODDS + (heap ^ flip)]);
  const bool is_symmetric = packed->region_count == 2 && packed->regions[0] == packed->regions[1];
  const float base = LIVES_WEIGHT * (float)packed->lives + (is_symmetric ? SYMMETRY_OFFSET : 0);
  for (uint32_t heap = first; heap < first + NORMAL_SMALL_HEAPS; heap++) {
    const float *sizes = outputs + (heap ^ flip);
    const float least = heap < NORMAL_SMALL_HEAPS ? LEAST_CHANCE : LEAST_LARGE_CHANCE;
    const float chance = odds[heap] / total * (1 - 2 * least) + least;
    const float doubt = -sprouts_rough_log2(chance);
    const float to_lose = base + sizes[NETWORK_LOSS_SIZE] + DOUBT_WEIGHT * doubt;
    const float to_win = base + sizes[NETWORK_WIN_SIZE] - WIN_ODDS_WEIGHT * sprouts_rough_log2(1 - chance) + WIN_OFFSET;
    estimates[heap - first] =
        sprouts_estimate_of((SproutsCost){sprouts_rough_exp2(to_win), sprouts_rough_exp2(to_lose)}, doubt);
  }
}

_Atomic SproutsEstimate *normal_make_estimate(SproutsWorker *worker, SproutsLand land, uint32_t heap) {
  SproutsStore *store = &worker->engine->store;
  NormalNode *node = normal_node(worker->engine, land);
  SproutsEstimate estimates[NORMAL_SMALL_HEAPS];
  if (heap < NORMAL_SMALL_HEAPS) {
    guess(worker, land, 0, estimates);
    for (uint32_t at = 0; at < NORMAL_SMALL_HEAPS; at++) SPROUTS_POKE(node->estimates[at], estimates[at]);
    return &node->estimates[heap];
  }
  uint32_t place = SPROUTS_ACQUIRE(node->large_heaps);
  if (place == 0) {
    guess(worker, land, NORMAL_SMALL_HEAPS, estimates);
    // Without room, any word will do until the collection: the unused one at the start of the lists.
    place = sprouts_store_list(store, estimates, NORMAL_SMALL_HEAPS);
    SPROUTS_PUBLISH(node->large_heaps, place);
  }
  return (_Atomic SproutsEstimate *)sprouts_list(store, place) +
         sprouts_smaller(heap - NORMAL_SMALL_HEAPS, NORMAL_SMALL_HEAPS - 1);
}
