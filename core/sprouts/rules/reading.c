#include "sprouts/rules/notation.h"
#include "sprouts/rules/written.h"

// Simplifies what was written, which may fall into several lands.
static uint32_t assemble(SproutsShapes *shapes, const SproutsWrittenLand *land, SproutsAssembly *assembly,
                         SproutsPiece *pieces) {
  uint8_t released[SPROUTS_WRITTEN_CORNERS];
  uint32_t release_count = 0;
  assembly->count = assembly->names_used = 0;
  for (uint32_t region = 0, at = 0; region < land->region_count; region++) {
    SproutsDraft draft = {.has_zeros = land->zeros[region] > 0};
    for (; at < land->count && land->corners[at].region == region; at++) {
      draft.corners[draft.length++] = land->corners[at].corner;
      draft.length += at + 1 == land->count || land->corners[at + 1].boundary != land->corners[at].boundary;
    }
    uint8_t *names = assembly->names + assembly->names_used;
    const SproutsShapeId shape = sprouts_shape_of(shapes, &draft, names);
    if (shape == 0) {
      released[release_count++] = names[0];
    } else {
      assembly->regions[assembly->count++] = sprouts_region(sprouts_shape(shapes, shape), names, land->zeros[region]);
      assembly->names_used += sprouts_shape(shapes, shape)->port_count;
    }
  }
  while (release_count > 0 && sprouts_has_room(shapes))
    sprouts_lose_port(shapes, assembly, 0, released[--release_count], PORT_RELEASED);
  return sprouts_has_room(shapes) ? sprouts_find_pieces(assembly, pieces) : 0;
}

bool sprouts_read_position(SproutsLands *lands, Text text, size_t start, size_t end, SproutsPosition *position,
                           Error *error) {
  position->count = 0;
  for (bool done = false; !done;) {
    const size_t land_start = start;
    SproutsWrittenLand land;
    if (!sprouts_read_written_land(text, &start, end, &land, &done, error)) return false;
    SproutsPiece pieces[SPROUTS_MAX_NAMES];
    SproutsAssembly assembly;
    const uint32_t count = assemble(lands->shapes, &land, &assembly, pieces);
    if (position->count + count > SPROUTS_MAX_LANDS) {
      return error_at(error, "sprouts-too-many-lands", text, land_start, start) ||
             error_add_int(error, "limit", SPROUTS_MAX_LANDS);
    }
    for (uint32_t index = 0; index < count; index++) {
      position->lands[position->count++] = sprouts_intern_piece(lands, pieces[index]);
    }
    if (!sprouts_has_room(lands->shapes)) return error_set(error, "sprouts-memory");
  }
  return true;
}
