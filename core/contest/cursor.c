#include "contest/cursor.h"

#include "contest/bytes.h"

void contest_cursor_move(ContestCursor *cursor, Text text, size_t offset) {
  size_t at = cursor->offset;
  uint32_t lines = cursor->lines_above;
  uint32_t fewer_units = (uint32_t)at - cursor->units;
  while (at < offset) {
    for (; at + CONTEST_LANES <= offset; at += CONTEST_LANES) {
      ContestBytes bytes = contest_bytes_at(text.data + at);
      if (contest_top_bits(bytes)) break;
      ContestBytes is_lone_return = (bytes == '\r') & (contest_bytes_at(text.data + at + 1) != '\n');
      lines += (uint32_t)__builtin_popcount(contest_top_bits((bytes == '\n') | is_lone_return));
    }
    if (at == offset) break;
    uint8_t byte = (uint8_t)text.data[at++];
    lines += byte == '\n' || (byte == '\r' && text.data[at] != '\n');
    // Of a character's bytes only the first counts, and twice if there are four.
    fewer_units += ((byte & 0xC0) == 0x80) - (byte >= 0xF0);
  }
  *cursor = (ContestCursor){at, lines, (uint32_t)at - fewer_units};
}
