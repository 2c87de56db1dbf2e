#include "sprouts/board/moves.h"

#include <stdlib.h>

#include "base/random.h"
#include "sprouts/board/map/position.h"
#include "sprouts/board/map/shape.h"

typedef struct {
  int corner;
  float distance;
  uint64_t shape;
} Boundary;

typedef struct {
  Boundary items[BOARD_MAX_PIECES];
  int count;
} Boundaries;

typedef struct {
  const Board *board;
  BoardListing *listing;
  int tries_left;
  BoardShapes shapes;
} Lister;

static float corner_distance(const Board *board, int one, int other) {
  return board_distance(board->places[one / 4], board->places[other / 4]);
}

// The live boundaries among `pieces` in the region of a move, nearest to the move first.
static void find_boundaries(const Board *board, BoardMove move, BoardPieces pieces, Boundaries *found) {
  const BoardMap *map = &board->map;
  found->count = 0;
  BOARD_EACH_CORNER(map, corner) {
    if (!(pieces & board_piece_of(map, corner)) || !board_node_of(map, corner)->lives ||
        board_region_of(map, corner) != board_region_of(map, move.from)) {
      continue;
    }
    pieces &= ~board_piece_of(map, corner);
    float distance = corner_distance(board, corner, move.from) + corner_distance(board, corner, move.to);
    int place = found->count++;
    for (; place > 0 && found->items[place - 1].distance > distance; place--) {
      found->items[place] = found->items[place - 1];
    }
    found->items[place] = (Boundary){corner, distance, 0};
  }
}

static void offer(Lister *lister, BoardMove move, float length) {
  if (--lister->tries_left >= 0) LIST_PUSH(lister->listing->tried, (BoardOption){move, 0, length});
}

// Tries each number of the boundaries of one shape on the left, and recurses on the `undecided` that remain. The
// smaller share of them is always the nearer ones, which the curve can enclose most easily.
static void offer_partitions(Lister *lister, BoardMove move, const Boundaries *others, BoardPieces undecided) {
  if (!undecided) {
    offer(lister, move, corner_distance(lister->board, move.from, move.to));
    return;
  }
  BoardPieces nearest[BOARD_MAX_PIECES + 1] = {0};
  int count = 0;
  uint64_t shape = 0;
  for (const Boundary *other = others->items; other < others->items + others->count; other++) {
    BoardPieces piece = board_piece_of(&lister->board->map, other->corner);
    if ((undecided & piece) && (!count || other->shape == shape)) {
      shape = other->shape;
      nearest[count + 1] = nearest[count] | piece;
      count++;
    }
  }
  for (int left = 0; left <= count && lister->tries_left >= 0; left++) {
    BoardMove decided = move;
    decided.left |= 2 * left <= count ? nearest[left] : nearest[count] & ~nearest[count - left];
    offer_partitions(lister, decided, others, undecided & ~nearest[count]);
  }
}

static void find_shaped(Lister *lister, BoardMove move, BoardPieces pieces, Boundaries *found) {
  find_boundaries(lister->board, move, pieces, found);
  for (int index = 0; index < found->count; index++) {
    found->items[index].shape = board_boundary_shape(&lister->shapes, found->items[index].corner);
  }
}

static void offer_corners(Lister *lister, BoardMove move) {
  const BoardMap *map = &lister->board->map;
  BoardPieces bystanders = board_divides(map, move) ? board_bystanders(map, move) : 0;
  Boundaries others;
  find_shaped(lister, move, bystanders, &others);
  offer_partitions(lister, move, &others, bystanders);
}

// All free arms of a Brussels boundary are alike, so there one of them stands for the rest.
static void offer_boundaries(Lister *lister, int one, int other) {
  const BoardMap *map = &lister->board->map;
  int from = one;
  do {
    int to = one == other ? from : other;
    do {
      if (board_can_join(map, from, to) && lister->tries_left >= 0) offer_corners(lister, (BoardMove){from, to, 0});
      to = board_next_corner(map, to);
    } while (to != other && (!map->brussels || one == other));
    from = board_next_corner(map, from);
  } while (from != one && !map->brussels);
}

// Lower is better. Two boundaries are best joined when they are close, and a boundary is best divided when it lies
// far out, so that what it encloses is all on one hand.
static float awkwardness(const Board *board, const Boundary *one, const Boundary *other) {
  const BoardPoint centre = {BOARD_EXTENT / 2, BOARD_EXTENT / 2};
  return one == other ? -board_distance(board->places[one->corner / 4], centre)
                      : corner_distance(board, one->corner, other->corner);
}

// Offers the moves on one pair of boundaries for each pair of shapes.
static void offer_region(Lister *lister, int corner) {
  Boundaries all;
  find_shaped(lister, (BoardMove){corner, corner, 0}, ~(BoardPieces)0, &all);
  struct {
    uint64_t shapes;
    const Boundary *one, *other;
  } pairs[BOARD_MAX_PIECES * (BOARD_MAX_PIECES + 1) / 2];
  int count = 0;
  // Joins come first: a list that is cut short then still has them.
  for (int gap = all.count - 1; gap >= 0; gap--) {
    for (const Boundary *one = all.items, *other = one + gap; other < all.items + all.count; one++, other++) {
      uint64_t shapes = gap ? board_mix(one->shape) + board_mix(other->shape) : one->shape;
      int index = 0;
      while (index < count && pairs[index].shapes != shapes) index++;
      if (index == count ||
          awkwardness(lister->board, one, other) < awkwardness(lister->board, pairs[index].one, pairs[index].other)) {
        count += index == count;
        pairs[index].shapes = shapes;
        pairs[index].one = one;
        pairs[index].other = other;
      }
    }
  }
  for (int index = 0; index < count; index++) {
    offer_boundaries(lister, pairs[index].one->corner, pairs[index].other->corner);
  }
}

static bool is_on_spot(const BoardMap *map, int corner, int spot) {
  const BoardNode *node = board_node_of(map, corner);
  return node->lives && (spot == BOARD_NONE || node->spot == spot);
}

void board_listing_start(BoardListing *listing, const Board *board, int from_spot, int to_spot, int limit) {
  const BoardMap *map = &board->map;
  board_listing_free(listing);
  board_map_copy(&listing->map, map);
  listing->limit = limit;
  listing->slots = memory_zeroed(2 * limit + 1, sizeof *listing->slots);
  Lister *lister = memory_zeroed(1, sizeof *lister);
  lister->board = board;
  lister->listing = listing;
  lister->tries_left = 8 * limit + 1000;
  board_shapes_start(&lister->shapes, map);
  bool listed[BOARD_MAX_REGIONS] = {0};
  BOARD_EACH_CORNER(map, from) {
    if (!is_on_spot(map, from, from_spot)) continue;
    if (from_spot != BOARD_NONE || to_spot != BOARD_NONE) {
      BOARD_EACH_CORNER(map, to) {
        if (is_on_spot(map, to, to_spot) && board_can_join(map, from, to)) {
          offer_corners(lister, (BoardMove){from, to, 0});
        }
      }
    } else if (!listed[board_region_of(map, from)]) {
      listed[board_region_of(map, from)] = true;
      offer_region(lister, from);
    }
  }
  listing->is_complete = lister->tries_left >= 0;
  free(lister);
}

static uint64_t hash_result(BoardListing *listing, BoardMove move) {
  BoardMap after;
  board_map_copy(&after, &listing->map);
  board_map_play(&after, move);
  listing->text.size = 0;
  board_write_position(&after, &listing->text, NULL);
  uint64_t hash = 0;
  for (size_t index = 0; index < listing->text.size; index++) hash = board_mix(hash + listing->text.data[index]);
  return hash;
}

bool board_listing_step(BoardListing *listing) {
  if (listing->next == listing->tried.count) return false;
  BoardOption option = listing->tried.items[listing->next++];
  option.result = hash_result(listing, option.move);
  uint32_t slot_count = 2 * listing->limit + 1;
  uint32_t slot = option.result % slot_count;
  for (; listing->slots[slot]; slot = (slot + 1) % slot_count) {
    BoardOption *known = &listing->options.items[listing->slots[slot] - 1];
    if (known->result != option.result) continue;
    if (option.length < known->length) *known = option;
    return true;
  }
  if ((int)listing->options.count == listing->limit) {
    listing->next = listing->tried.count;
    return listing->is_complete = false;
  }
  LIST_PUSH(listing->options, option);
  listing->slots[slot] = listing->options.count;
  return true;
}

void board_listing_free(BoardListing *listing) {
  free(listing->options.items);
  free(listing->tried.items);
  free(listing->slots);
  buffer_free(&listing->text);
  *listing = (BoardListing){0};
}

bool board_random_move(const Board *board, uint64_t seed, BoardMove *move) {
  const BoardMap *map = &board->map;
  Random random = {board_mix(seed) + map->move_count};
  float best = 0;
  BOARD_EACH_CORNER(map, from) {
    for (int to = from; board_node_of(map, from)->lives && to != BOARD_NONE; to = board_corner_after(map, to)) {
      if (!board_can_join(map, from, to)) continue;
      bool is_loop = board_node_of(map, from)->spot == board_node_of(map, to)->spot;
      float span = is_loop ? 1.5F : 1 + 0.25F * corner_distance(board, from, to) / board_cell(map);
      float score = (float)(1 + random_below(&random, 1000)) / sqrtf(sqrtf(span));
      if (score > best) {
        best = score;
        *move = (BoardMove){from, to, 0};
      }
    }
  }
  if (best == 0 || !board_divides(map, *move)) return best > 0;
  BoardPieces bystanders = board_bystanders(map, *move);
  Boundaries others = {0};
  find_boundaries(board, *move, bystanders, &others);
  int enclosed = random_between(&random, 0, (others.count + 1) / 2);
  // Four moves in five divide a region in Brussels Sprouts, and if each went round half of it there would be only
  // rings.
  if (map->brussels) enclosed = random_between(&random, 0, random_between(&random, 0, enclosed));
  for (int index = 0; index < enclosed; index++) move->left |= board_piece_of(map, others.items[index].corner);
  if (random_below(&random, 2)) move->left ^= bystanders;
  return true;
}
