#include "sprouts/solve/misere/moves.h"

#include "sprouts/solve/misere/nodes.h"

bool misere_next_move(SproutsWorker *worker, const MisereNode *node, MisereWalk *walk) {
  const MisereEngine *engine = misere_of(worker);
  if (!walk->has_begun) {
    walk->has_begun = true;
    walk->move = (MisereMove){node->count, 0};
    if (node->is_odd) return true;
  }
  for (; walk->term < node->count; walk->term++, walk->next = 0) {
    const MisereTerm term = node->terms[walk->term];
    if (walk->term > 0 && node->terms[walk->term - 1] == term) continue;
    if (misere_is_tree(term)) {
      if (walk->next == sprouts_tree_option_count(&engine->forest, misere_term_tree(term))) continue;
      walk->move = (MisereMove){walk->term, sprouts_tree_option(&engine->forest, misere_term_tree(term), walk->next++)};
      return true;
    }
    if (walk->next == 0) walk->next = misere_options(worker, misere_term_land(term));
    if (walk->next == 0) return false;
    const uint32_t *option = sprouts_list(&engine->base.store, walk->next);
    if (*option == SPROUTS_NO_MORE) continue;
    walk->move = (MisereMove){walk->term, walk->next};
    walk->next += sprouts_option_size(option) + 1;
    return true;
  }
  return false;
}

typedef struct {
  SproutsWorker *worker;
  const MisereNode *node;
  uint32_t term;
  MisereId *reply;
  MisereSum sum;
} Probe;

static bool is_lost(Probe *probe) {
  MisereEngine *engine = misere_of(probe->worker);
  if (!misere_may_be_lost(engine, &probe->sum) && misere_evident(engine, &probe->sum) != SPROUTS_LOSS) return false;
  return misere_known_outcome(engine, &probe->sum, probe->reply) == SPROUTS_LOSS && misere_has_room(engine);
}

static bool is_not_lost(const SproutsChild *child, void *context) {
  Probe *probe = context;
  MisereEngine *engine = misere_of(probe->worker);
  SproutsStore *store = &engine->base.store;
  misere_take_term(probe->node, probe->term, &probe->sum);
  for (uint32_t index = 0; index < child->count; index++) {
    SPROUTS_PACKING(packed);
    probe->sum.is_odd ^= sprouts_reduce(&store->parts, child->pieces[index], packed);
    const bool is_small = packed->lives <= engine->small_lives;
    if (!is_small && !sprouts_sieve_marks(&engine->base.sieve, sprouts_land_outline(&store->shapes, packed)))
      return true;
    const SproutsLand land =
        is_small ? sprouts_land_intern(&store->lands, packed) : sprouts_land_find(&store->lands, packed);
    if (land == 0) return true;
    misere_add_land(probe->worker, &probe->sum, land);
  }
  return !is_lost(probe);
}

static bool wins_in_tree(Probe *probe, SproutsTree tree) {
  MisereEngine *engine = misere_of(probe->worker);
  for (uint32_t index = 0; index < sprouts_tree_option_count(&engine->forest, tree); index++) {
    misere_take_term(probe->node, probe->term, &probe->sum);
    misere_add_tree(engine, &probe->sum, sprouts_tree_option(&engine->forest, tree, index));
    if (is_lost(probe)) return true;
  }
  return false;
}

static bool wins_in_land(Probe *probe, SproutsLand land) {
  MisereEngine *engine = misere_of(probe->worker);
  SproutsStore *store = &engine->base.store;
  const uint32_t place = SPROUTS_ACQUIRE(misere_land(engine, land)->options);
  if (place == 0) {
    const SproutsPackedLand *packed = sprouts_land(&store->lands, land);
    return !sprouts_each_sifted_child(&store->shapes, packed, &engine->base.sieve, 0, is_not_lost, probe) &&
           misere_has_room(engine);
  }
  SPROUTS_EACH_OPTION(option, sprouts_list(store, place)) {
    uint32_t unseen = sprouts_option_size(option);
    while (unseen > 0 && misere_seen_lost(engine, option[unseen])) unseen--;
    if (unseen > 0) continue;
    misere_take_term(probe->node, probe->term, &probe->sum);
    misere_add_option(probe->worker, &probe->sum, option);
    if (is_lost(probe)) return true;
  }
  return false;
}

static bool wins_in_term(Probe *probe) {
  const MisereTerm term = probe->node->terms[probe->term];
  return misere_is_tree(term) ? wins_in_tree(probe, misere_term_tree(term))
                              : wins_in_land(probe, misere_term_land(term));
}

// A child can be known to be lost only if each of its large lands is in some lost sum.
bool misere_wins_at_once(SproutsWorker *worker, const MisereNode *node, MisereId *reply) {
  Probe probe;
  probe.reply = reply;
  probe.worker = worker;
  probe.node = node;
  uint32_t unseen_count = 0;
  for (uint32_t index = 0; index < node->count; index++) {
    if (misere_is_tree(node->terms[index]) || misere_seen_lost(misere_of(worker), misere_term_land(node->terms[index])))
      continue;
    unseen_count++;
    probe.term = index;
  }
  if (unseen_count > 0) return unseen_count == 1 && wins_in_term(&probe);
  misere_take_term(node, node->count, &probe.sum);
  if (node->is_odd && is_lost(&probe)) return true;
  for (probe.term = 0; probe.term < node->count; probe.term++) {
    if ((probe.term == 0 || node->terms[probe.term - 1] != node->terms[probe.term]) && wins_in_term(&probe))
      return true;
  }
  return false;
}
