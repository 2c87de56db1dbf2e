#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/require.h"

char *buffer_extend(Buffer *buffer, size_t size) {
  // One spare byte, so that even an empty buffer has an address.
  if (size >= buffer->capacity - buffer->size) {
    REQUIRE(size < SIZE_MAX - buffer->size);
    buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
  }
  buffer->size += size;
  return buffer->data + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
  if (size != 0) memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_char(Buffer *buffer, char byte) { *buffer_extend(buffer, 1) = byte; }

void buffer_string(Buffer *buffer, const char *string) { buffer_append(buffer, string, strlen(string)); }

void buffer_int(Buffer *buffer, int64_t value) {
  char digits[20];
  size_t first = sizeof digits;
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  do {
    digits[--first] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (value < 0) buffer_char(buffer, '-');
  buffer_append(buffer, digits + first, sizeof digits - first);
}

void buffer_code_point(Buffer *buffer, uint32_t code_point) {
  static const uint8_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
  REQUIRE(code_point <= 0x10FFFF);
  int tail = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  buffer_char(buffer, (char)(lead[tail] | code_point >> (6 * tail)));
  while (tail-- > 0) buffer_char(buffer, (char)(0x80 | (code_point >> (6 * tail) & 0x3F)));
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}
