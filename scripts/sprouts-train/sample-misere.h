// A misère sample is `m`, its weight, a sum's lands, whether it has a *1, whether it is lost, the logarithm of the
// number of sums in its proof, and the kind and hash of each of its trees.
#ifndef SPROUTS_TRAIN_SAMPLE_MISERE_H
#define SPROUTS_TRAIN_SAMPLE_MISERE_H

#include <stdio.h>

#include "sketch.h"
#include "sprouts/solve/misere/estimate.h"
#include "sprouts/solve/misere/moves.h"
#include "sprouts/solve/misere/nodes.h"

enum { LEAST_NODE_WORDS = 4 };

// `sketches` has a place for each node.
static const Sketch *sum_proof(SproutsWorker *worker, const Sketch **sketches, MisereId id) {
  MisereEngine *engine = misere_of(worker);
  MisereNode *node = misere_node(engine, id);
  if (id == 0 || sketches[id / LEAST_NODE_WORDS] != NULL) return sketches[id / LEAST_NODE_WORDS];
  Sketch *sketch = sketch_of_one(id);
  MisereId child = 0;
  const bool is_lost = misere_outcome(node) == SPROUTS_LOSS;
  if (!is_lost && misere_wins_at_once(worker, node, &child)) {
    sketch_unite(sketch, sum_proof(worker, sketches, child));
    return sketches[id / LEAST_NODE_WORDS] = sketch;
  }
  for (MisereWalk walk = {0}; misere_next_move(worker, node, &walk);) {
    MisereSum sum;
    misere_play(worker, node, walk.move, &sum);
    if (misere_known_outcome(engine, &sum, &child) != (is_lost ? SPROUTS_WIN : SPROUTS_LOSS)) continue;
    sketch_unite(sketch, sum_proof(worker, sketches, child));
    if (!is_lost) break;
  }
  return sketches[id / LEAST_NODE_WORDS] = sketch;
}

// As for lands.
static float sum_weight(MisereEngine *engine, MisereNode *node) {
  if (misere_outcome(node) == SPROUTS_UNKNOWN) return 0;
  const float emphasis = misere_outcome(node) == SPROUTS_LOSS ? 3.0F : 1.0F;
  return emphasis * sqrtf(sqrtf(sprouts_work_of(&node->effort))) * powf((float)misere_size(engine, node), 1.5F) / 400;
}

static void write_sum_sample(SproutsWorker *worker, const Sketch **sketches, MisereId id, uint32_t weight) {
  MisereEngine *engine = misere_of(worker);
  MisereNode *node = misere_node(engine, id);
  SproutsLand lands[MISERE_MOST_TERMS];
  uint32_t count = 0;
  for (const MisereTerm *term = node->terms; term < node->terms + node->count; term++) {
    if (!misere_is_tree(*term)) lands[count++] = misere_term_land(*term);
  }
  Buffer text = {0};
  sprouts_write_position(&engine->base.store.lands, lands, count, &text);
  printf("m %u %.*s %d %d %.1f", weight, (int)text.size, text.data, node->is_odd, misere_outcome(node) == SPROUTS_LOSS,
         sketch_bits(sum_proof(worker, sketches, id)));
  for (const MisereTerm *term = node->terms; term < node->terms + node->count; term++) {
    if (!misere_is_tree(*term)) continue;
    const SproutsTreePair *pair = sprouts_pair(&engine->forest, misere_term_tree(*term));
    printf(" %u %u", misere_tree_kind(pair), pair->hash);
  }
  printf("\n");
  buffer_free(&text);
}

#endif
