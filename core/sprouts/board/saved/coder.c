#include "sprouts/board/saved/coder.h"

#include <string.h>

enum { MORE = 32, LONGEST_TEXT = (1 << 25) - 1 };

static const char DIGITS[64] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

static int read_digit(BoardCoder *coder) {
  bool has_more = coder->offset < coder->text.size;
  const char *found = has_more ? memchr(DIGITS, coder->text.data[coder->offset++], sizeof DIGITS) : NULL;
  coder->damaged |= !found;
  return found ? (int)(found - DIGITS) : 0;
}

int board_code_number(BoardCoder *coder, int value, int least, int most) {
  if (coder->out) {
    int rest = value;
    for (; rest >= MORE; rest /= MORE) buffer_char(coder->out, DIGITS[MORE + rest % MORE]);
    buffer_char(coder->out, DIGITS[rest]);
    return value;
  }
  value = 0;
  for (int shift = 0, digit = MORE; digit >= MORE && !coder->damaged; shift += 5) {
    digit = read_digit(coder);
    coder->damaged |= shift >= 25;
    value += digit % MORE << shift;
  }
  coder->damaged |= value < least || value > most;
  return coder->damaged ? least : value;
}

void board_code_text(BoardCoder *coder, Buffer *text) {
  int size = board_code_number(coder, (int)text->size, 0, LONGEST_TEXT);
  uint32_t bits = 0;
  int count = 0;
  for (int index = 0; index < size && !coder->damaged; index++) {
    if (coder->out) {
      bits |= (uint32_t)(uint8_t)text->data[index] << count;
      for (count += 8; count >= (index + 1 < size ? 6 : 1); count -= 6, bits >>= 6)
        buffer_char(coder->out, DIGITS[bits % 64]);
    } else {
      for (; count < 8; count += 6) bits |= (uint32_t)read_digit(coder) << count;
      buffer_char(text, (char)bits);
      bits >>= 8;
      count -= 8;
    }
  }
}
