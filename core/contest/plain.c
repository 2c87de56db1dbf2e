// Four numbers at a time. The bits of a block's white space say where they end, and the eight bytes before each end are
// turned into its value together with the others'.
#include "contest/bytes.h"
#include "contest/reader.h"

typedef uint16_t Pairs __attribute__((vector_size(CONTEST_LANES)));
typedef uint32_t Fours __attribute__((vector_size(CONTEST_LANES)));
typedef uint64_t Words __attribute__((vector_size(CONTEST_LANES)));

enum { WORD = 8, BLOCK = 3 * CONTEST_LANES, LONGEST = 10 };

// Neighbouring digits are joined into pairs, and then fours. The first digit is in the lowest byte.
static inline Fours join_digits(Words digits) {
  Pairs pairs = (Pairs)digits * (10 << 8 | 1) >> 8;
  return (Fours)pairs * (100 << 16 | 1) >> 16;
}

// The values of the last `length` digits before `end`, or of eight, with zeros ahead of them.
static inline uint64_t digits_before(const char *end, int length) {
  uint64_t word;
  memcpy(&word, end - WORD, WORD);
  return word & UINT64_C(0x0F0F0F0F0F0F0F0F) << (length < WORD ? 8 * (WORD - length) : 0);
}

bool contest_read_four(ContestReader *reader, uint32_t *values) {
  const char *block = reader->text.data + reader->at;
  if (reader->at < WORD || reader->text.size - reader->at < BLOCK) return false;
  uint64_t digits = 0;
  uint64_t spaces = 0;
#pragma GCC unroll 3
  for (int at = 0; at < BLOCK; at += CONTEST_LANES) {
    ContestBytes bytes = contest_bytes_at(block + at);
    digits |= (uint64_t)contest_top_bits((bytes >= '0') & (bytes <= '9')) << at;
    spaces |= (uint64_t)contest_top_bits((bytes == ' ') | (bytes == '\n') | (bytes == '\r') | (bytes == '\t')) << at;
  }
  uint64_t starts = digits & spaces << 1;
  uint64_t ends = spaces & digits << 1;
  uint64_t words[4];
  Fours high = {0};
  int end = 0;
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++, starts &= starts - 1, ends &= ends - 1) {
    if (!starts || !ends) return false;
    end = __builtin_ctzll(ends);
    int length = end - __builtin_ctzll(starts);
    if (length < 1 || length > LONGEST) return false;
    words[i] = digits_before(block + end, length);
    if (length <= WORD) continue;
    high[i] = (uint32_t)(block[end - WORD - 1] - '0' + (length == LONGEST ? 10 * (block[end - LONGEST] - '0') : 0));
    if (high[i] >= UINT32_MAX / 100000000) return false;
  }
  if (~(digits | spaces) << (63 - end)) return false;
  Fours first = join_digits((Words){words[0], words[1]});
  Fours second = join_digits((Words){words[2], words[3]});
  Fours result = high * 100000000 + (Fours){first[0], first[2], second[0], second[2]} * 10000 +
                 (Fours){first[1], first[3], second[1], second[3]};
  memcpy(values, &result, sizeof result);
  reader->at += (size_t)end;
  return true;
}
