#include "base/error.h"

#include <string.h>

bool error_set(Error *error, const char *code) {
  *error = (Error){.code = code};
  return false;
}

bool error_at(Error *error, const char *code, Text text, size_t start, size_t end) {
  *error = (Error){.code = code, .place = text_place(text, start)};
  if (end > text.size) end = text.size;
  if (start >= end) return error_add_text(error, "found", text_of(""));
  for (size_t offset = start; offset < end; error->length++) text_next(text, &offset);
  return error_add_text(error, "found", text_slice(text, start, end));
}

bool error_add_int(Error *error, const char *name, int64_t number) {
  if (error->value_count < ERROR_MAX_VALUES) {
    error->values[error->value_count++] = (ErrorValue){.name = name, .number = number};
  }
  return false;
}

bool error_add_text(Error *error, const char *name, Text quote) {
  static const char ellipsis[] = "\xE2\x80\xA6";
  // The last code point may start just before the limit, and take four bytes.
  _Static_assert(ERROR_MAX_QUOTE + 3 + sizeof ellipsis <= sizeof error->values->quote, "a cut quotation fits");
  if (error->value_count == ERROR_MAX_VALUES) return false;
  ErrorValue *value = &error->values[error->value_count++];
  *value = (ErrorValue){.name = name, .is_quote = true};

  size_t size = 0;
  while (size < quote.size && size < ERROR_MAX_QUOTE) text_next(quote, &size);
  if (size != 0) memcpy(value->quote, quote.data, size);
  if (size < quote.size) {
    memcpy(value->quote + size, ellipsis, sizeof ellipsis);
    size += sizeof ellipsis - 1;
  }
  value->quote_size = size;
  return false;
}

void error_write(const Error *error, Json *json, const char *key) {
  const int64_t largest_exact = (int64_t)1 << 53;
  json_object(json, key);
  json_string(json, "code", error->code);
  if (error->place.line != 0) {
    json_int(json, "line", error->place.line);
    json_int(json, "column", error->place.column);
    json_int(json, "length", error->length);
  }
  json_object(json, "values");
  for (int i = 0; i < error->value_count; i++) {
    const ErrorValue *value = &error->values[i];
    if (value->is_quote) {
      json_text(json, value->name, (Text){value->quote, value->quote_size});
    } else if (value->number > largest_exact || value->number < -largest_exact) {
      json_big_int(json, value->name, value->number);
    } else {
      json_int(json, value->name, value->number);
    }
  }
  json_end_object(json);
  json_end_object(json);
}
