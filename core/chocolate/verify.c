#include "chocolate/verify.h"

#include <string.h>

typedef struct {
  ChocolatePiece pieces[CHOCOLATE_MAX_FRIENDS];
  uint32_t count;
} Table;

static bool take(Table *table, ChocolatePiece piece) {
  for (uint32_t i = 0; i < table->count; i++) {
    if (memcmp(&table->pieces[i], &piece, sizeof piece) != 0) continue;
    table->pieces[i] = table->pieces[--table->count];
    return true;
  }
  return false;
}

bool chocolate_verify(const ChocolateBar *bar, const ChocolatePiece *start, uint32_t count,
                      const ChocolateSharing *sharing) {
  if (bar->friend_count > CHOCOLATE_MAX_FRIENDS || (uint64_t)count + sharing->break_count != bar->friend_count)
    return false;
  Table table = {.count = count};
  memcpy(table.pieces, start, count * sizeof *start);
  for (uint32_t i = 0; i < sharing->break_count; i++) {
    ChocolatePiece piece = sharing->breaks[i].piece;
    uint32_t at = sharing->breaks[i].at;
    uint32_t across = sharing->breaks[i].is_vertical ? at : 0;
    uint32_t down = at - across;
    if (!take(&table, piece) || at == 0 || across >= piece.width || down >= piece.height) return false;
    table.pieces[table.count++] =
        (ChocolatePiece){piece.x, piece.y, across ? across : piece.width, down ? down : piece.height};
    table.pieces[table.count++] =
        (ChocolatePiece){piece.x + across, piece.y + down, piece.width - across, piece.height - down};
  }
  for (uint32_t i = 0; i < bar->friend_count; i++) {
    ChocolatePiece piece = sharing->pieces[i];
    if (!take(&table, piece) || (uint64_t)piece.width * piece.height != bar->areas[i]) return false;
  }
  return true;
}
