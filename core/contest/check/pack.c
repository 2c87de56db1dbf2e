#include "contest/check/pack.h"

void contest_write_pack(Buffer *out, const ContestTester *tester, ContestPackKind kind, uint32_t seed, uint32_t count,
                        uint32_t size) {
  Random random = {seed};
  if (kind == CONTEST_PACK_EDGE) {
    buffer_string(out, tester->edge_cases);
  } else {
    for (uint32_t index = 0; index < count || kind == CONTEST_PACK_TINY; index++) {
      uint32_t grown = index < count ? (uint32_t)((uint64_t)size * (index + 1) / count) : size;
      if (!tester->generate(kind, index, grown, &random)) break;
      tester->problem->write(out);
    }
  }
  buffer_string(out, tester->problem->terminator);
  buffer_char(out, '\n');
}

uint32_t contest_write_smaller(Buffer *out, const ContestTester *tester, uint32_t first) {
  // About as much as one run of a program can be given without slowing it.
  const size_t page_size = 3000;
  const uint32_t count = tester->count_smaller();
  while (first < count && out->size < page_size) tester->write_smaller(first++, out);
  return first < count ? first : 0;
}
