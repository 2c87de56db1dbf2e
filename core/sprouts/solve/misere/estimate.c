#include "sprouts/solve/misere/estimate.h"

// A loss costs the size of its proof over its chance, and a win likewise. These terms of the logarithm were tuned on
// random openings.
#define LIVES_WEIGHT 0.08F
#define DOUBT_WEIGHT 1.0F
#define WIN_ODDS_WEIGHT 0.5F
#define WIN_OFFSET (-0.5F)
#define LEAST_CHANCE 0.01F
// Lands that are in a lost sum already bring much of their proof with them.
#define PER_NEW_LAND 1.5F
// Most sums play much as a nim heap does, and are lost when that heap is *1. Each lost sum suggests a heap for its
// land.
#define ODDS_IF_ONE 1.0F
#define ODDS_IF_OTHER (-0.5F)

typedef float Term __attribute__((vector_size(NETWORK_TERM_WIDTH * sizeof(float))));
typedef int8_t TermBytes __attribute__((vector_size(NETWORK_TERM_WIDTH), aligned(1), may_alias));

// A land keeps its term in a byte for each value.
typedef union {
  TermBytes bytes;
  uint32_t words[NETWORK_TERM_WIDTH / sizeof(uint32_t)];
} Guesses;

enum { CHARACTER_UNIT = INT8_MAX / NETWORK_MOST_CHARACTER, SIZE_UNIT = 4, LAST_WORD = 3 };

static Guesses guess(SproutsWorker *worker, SproutsLand land) {
  SproutsStore *store = &worker->engine->store;
  float outputs[NETWORK_OUTPUTS];
  const uint32_t flip = sprouts_network_run(worker->engine->network, worker->cache, &store->shapes,
                                            sprouts_land(&store->lands, land), outputs);
  Guesses guesses;
  for (uint32_t at = 0; at < NETWORK_TERM_WIDTH; at++) {
    const float unit = at >= NETWORK_CHARACTERS ? SIZE_UNIT : flip & at ? -CHARACTER_UNIT : CHARACTER_UNIT;
    const float value = sprouts_lesser(sprouts_greater(outputs[at] * unit, -INT8_MAX), INT8_MAX);
    guesses.bytes[at] = (int8_t)((int32_t)(value + 128.5F) - 128);
  }
  guesses.words[LAST_WORD] += guesses.words[LAST_WORD] == 0;
  for (uint32_t at = 0; at <= LAST_WORD; at++)
    SPROUTS_POKE(misere_land(misere_of(worker), land)->guesses[at], guesses.words[at]);
  return guesses;
}

// The characters multiply, and the sizes add.
typedef struct {
  Term products;
  float sizes[2];
} Tally;

static inline void add_term(Tally *tally, const TermBytes *bytes, float character_unit, float size_unit) {
  tally->products *= __builtin_convertvector(*bytes, Term) * (1 / character_unit);
  for (uint32_t at = 0; at < 2; at++) tally->sizes[at] += (float)(*bytes)[NETWORK_CHARACTERS + at] * (1 / size_unit);
}

static void add_land(SproutsWorker *worker, SproutsLand land, Tally *tally) {
  MisereLand *note = misere_land(misere_of(worker), land);
  Guesses guesses;
  for (uint32_t at = 0; at <= LAST_WORD; at++) guesses.words[at] = SPROUTS_PEEK(note->guesses[at]);
  if (guesses.words[LAST_WORD] == 0) guesses = guess(worker, land);
  add_term(tally, &guesses.bytes, CHARACTER_UNIT, SIZE_UNIT);
}

static void add_tree(const SproutsTreePair *pair, Tally *tally) {
  const int8_t *by_kind = sprouts_weights.layers.tree[misere_tree_kind(pair)];
  const int8_t *by_hash = sprouts_weights.layers.tree[NETWORK_TREE_KINDS + pair->hash % NETWORK_TREE_ROWS];
  Guesses sum;
  for (uint32_t at = 0; at < NETWORK_TERM_WIDTH; at++) {
    const int most = at < NETWORK_CHARACTERS ? NETWORK_MOST_CHARACTER * NETWORK_WEIGHT_UNIT : INT8_MAX;
    const int value = by_kind[at] + by_hash[at];
    sum.bytes[at] = (int8_t)(value > most ? most : value < -most ? -most : value);
  }
  add_term(tally, &sum.bytes, NETWORK_WEIGHT_UNIT, NETWORK_WEIGHT_UNIT);
}

static inline float verdict(const Tally *tally, uint32_t which, bool is_odd) {
  typedef float Quarter __attribute__((vector_size(sizeof(Term) / 4)));
  const union {
    Term whole;
    Quarter quarters[4];
  } mixed = {tally->products *
             __builtin_convertvector(*(const TermBytes *)sprouts_weights.layers.verdict[which], Term)};
  const Quarter sums = (mixed.quarters[0] + mixed.quarters[1]) + (mixed.quarters[2] + mixed.quarters[3]);
  return (sums[0] + sums[2] + (is_odd ? -1.0F : 1.0F) * (sums[1] + sums[3])) / NETWORK_WEIGHT_UNIT;
}

SproutsEstimate misere_estimate(SproutsWorker *worker, const MisereSum *sum) {
  MisereEngine *engine = misere_of(worker);
  Tally tally = {(Term){0} + 1, {0, 0}};
  uint32_t lives = 0;
  uint32_t new_lands = 0;
  uint32_t heap = sum->is_odd;
  for (const MisereTerm *term = sum->terms; term < sum->terms + sum->count; term++) {
    if (misere_is_tree(*term)) {
      const SproutsTreePair *pair = sprouts_pair(&engine->forest, misere_term_tree(*term));
      add_tree(pair, &tally);
      lives += pair->height;
      heap ^= pair->nimber;
    } else {
      const SproutsLand land = misere_term_land(*term);
      const uint32_t own_heap = SPROUTS_PEEK(misere_land(engine, land)->heap);
      add_land(worker, land, &tally);
      lives += misere_lives(engine, land);
      new_lands += own_heap == 0;
      heap ^= own_heap - 1;
    }
  }
  // The number of terms is in an odd place, where *1 must not negate it.
  tally.products[NETWORK_CHARACTERS] = 1;
  tally.products[NETWORK_CHARACTERS + 1] = (sum->is_odd ? -1.0F : 1.0F) * (float)sum->count;
  const float odds = verdict(&tally, VERDICT_ODDS, sum->is_odd) + (new_lands > 0 ? 0
                                                                   : heap == 1   ? ODDS_IF_ONE
                                                                                 : ODDS_IF_OTHER);
  const float chance = (1 - 2 * LEAST_CHANCE) / (1 + sprouts_rough_exp2(-odds)) + LEAST_CHANCE;
  const float doubt = -sprouts_rough_log2(chance);
  const float base = LIVES_WEIGHT * (float)lives + PER_NEW_LAND * (float)new_lands;
  const float to_lose = base + tally.sizes[0] + verdict(&tally, VERDICT_LOSS_SIZE, sum->is_odd) + DOUBT_WEIGHT * doubt;
  const float to_win = base + tally.sizes[1] + verdict(&tally, VERDICT_WIN_SIZE, sum->is_odd) -
                       WIN_ODDS_WEIGHT * sprouts_rough_log2(1 - chance) + WIN_OFFSET;
  return sprouts_estimate_of((SproutsCost){sprouts_rough_exp2(to_win), sprouts_rough_exp2(to_lose)}, doubt);
}

void misere_learn(MisereEngine *engine, const MisereNode *node) {
  MisereLand *unguessed = NULL;
  uint32_t heap = node->is_odd;
  for (const MisereTerm *term = node->terms; term < node->terms + node->count; term++) {
    if (misere_is_tree(*term)) {
      heap ^= sprouts_pair(&engine->forest, misere_term_tree(*term))->nimber;
      continue;
    }
    MisereLand *land = misere_land(engine, misere_term_land(*term));
    const uint32_t guess = SPROUTS_PEEK(land->heap);
    if (guess == 0 && unguessed != NULL) return;
    if (guess == 0) unguessed = land;
    if (guess != 0) heap ^= guess - 1;
  }
  if (unguessed != NULL) SPROUTS_POKE(unguessed->heap, (uint8_t)((heap ^ 1) + 1));
}
