#include "vm/bridge.h"

#include "vm/limits.h"

// Returns the text that it lent to the kernel, if any.
static const char *pass_argument(JSContext *context, uint8_t *slot, int index, JSValueConst value) {
  int32_t kind = CW_VALUE_KIND_OTHER;
  const char *text = NULL;
  int tag = JS_VALUE_GET_NORM_TAG(value);
  if (tag == JS_TAG_INT || tag == JS_TAG_BOOL) {
    kind = tag == JS_TAG_INT ? CW_VALUE_KIND_INTEGER : CW_VALUE_KIND_BOOLEAN;
    cw_value_integer_set(slot, JS_VALUE_GET_INT(value));
  } else if (tag == JS_TAG_FLOAT64) {
    kind = CW_VALUE_KIND_FLOAT;
    cw_value_float_set(slot, JS_VALUE_GET_FLOAT64(value));
  } else if (tag == JS_TAG_UNDEFINED || tag == JS_TAG_NULL) {
    kind = tag == JS_TAG_NULL ? CW_VALUE_KIND_NULL : CW_VALUE_KIND_UNDEFINED;
  } else if (JS_IsString(value)) {
    size_t size;
    text = JS_ToCStringLen(context, &size, value);
    kind = CW_VALUE_KIND_TEXT;
    cw_value_text_set(slot, cw_kernel_lend(CW_BLOCK_TEXT + index, text, size + 1));
  }
  cw_value_kind_set(slot, kind);
  return text;
}

static JSValue throw_error(JSContext *context, const char *text) {
  JSValue error = JS_NewError(context);
  JSValue message = JS_NewString(context, text);
  JS_DefinePropertyValueStr(context, error, "message", message, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
  return JS_Throw(context, error);
}

static JSValue take_result(cw_game *game, uint32_t kind) {
  JSContext *context = game->context;
  const uint8_t *result = game->exchange + CW_EXCHANGE_RESULT_OFFSET;
  switch (kind) {
    case CW_VALUE_KIND_INTEGER: return JS_NewInt32(context, cw_value_integer(result));
    case CW_VALUE_KIND_BOOLEAN: return JS_NewBool(context, cw_value_integer(result) != 0);
    case CW_VALUE_KIND_FLOAT: return JS_NewFloat64(context, cw_value_float(result));
    case CW_VALUE_KIND_NULL: return JS_NULL;
    case CW_VALUE_KIND_TEXT: return JS_NewString(context, cw_kernel_text(cw_value_text(result)));
    case CW_VALUE_KIND_OTHER: {
      uint8_t *bytes = cw_kernel_reach(cw_value_text(result), 1, true);
      return JS_NewArrayBuffer(context, bytes, (size_t)cw_value_integer(result), NULL, NULL, false);
    }
    case CW_VALUE_KIND_ERROR: return throw_error(context, cw_kernel_text(cw_value_text(result)));
    case CW_VALUE_KIND_FATAL: cw_limits_stop(game, cw_kernel_text(cw_value_text(result)));
    default: return JS_UNDEFINED;
  }
}

static bool may_log(cw_game *game, size_t size) {
  if (game->log_lines == CW_ABI_MAX_LOG_LINES || size > CW_ABI_MAX_LOG_BYTES - game->log_bytes) {
    game->dropped_lines++;
    return false;
  }
  game->log_lines++;
  game->log_bytes += (uint32_t)size;
  return true;
}

static JSValue call_kernel(JSContext *context, JSValueConst self, int count, JSValueConst *values, int op) {
  (void)self;
  cw_game *game = JS_GetContextOpaque(context);
  const char *texts[CW_ABI_MAX_ARGUMENTS];
  int given = count > CW_ABI_MAX_ARGUMENTS ? CW_ABI_MAX_ARGUMENTS : count, texts_lent = 0;
  for (int i = 0; i < given; i++) {
    uint8_t *slot = game->exchange + CW_EXCHANGE_ARGUMENTS_OFFSET + i * CW_SIZEOF_VALUE;
    const char *text = pass_argument(context, slot, i, values[i]);
    if (text) texts[texts_lent++] = text;
  }
  cw_exchange_argument_count_set(game->exchange, given);
  uint32_t kind = cw_kernel_call((uint32_t)op);
  JSValue result = kind == CW_VALUE_KIND_UNDEFINED ? JS_UNDEFINED : take_result(game, kind);
  while (texts_lent) JS_FreeCString(context, texts[--texts_lent]);

  uint32_t warning = cw_exchange_warning(game->exchange);
  // Tracing the warning's place would lose an exception, so it then waits for the next call.
  if (warning && !JS_IsException(result)) {
    cw_exchange_warning_set(game->exchange, 0);
    cw_limits_warn(game, cw_kernel_text(warning));
  }
  return result;
}

static int op_of(JSValueConst value) { return JS_VALUE_GET_TAG(value) == JS_TAG_INT ? JS_VALUE_GET_INT(value) : -1; }

static JSValue call_any(JSContext *context, JSValueConst self, int count, JSValueConst *values) {
  return call_kernel(context, self, count > 0 ? count - 1 : 0, values + 1, op_of(values[0]));
}

// The API makes `draw.fillRect` and the like with `$kernel.bind(null, op)`. QuickJS's own bound function would copy the
// arguments and go through the interpreter again.
static JSValue bind_call(JSContext *context, JSValueConst self, int count, JSValueConst *values) {
  (void)self, (void)count;
  int op = op_of(values[1]);
  return JS_NewCFunctionMagic(context, call_kernel, "bound $kernel", 0, JS_CFUNC_generic_magic, op == (int16_t)op ? op : -1);
}

static JSValue call_host(JSContext *context, JSValueConst self, int count, JSValueConst *values) {
  (void)self, (void)count;
  cw_game *game = JS_GetContextOpaque(context);
  int op = op_of(values[0]);
  size_t size;
  if (op == CW_HOST_CALL_READ_SAVE) {
    const char *saved = game->host->read_save(&size);
    return JS_NewStringLen(context, saved, size);
  }
  if (!JS_IsString(values[1])) return JS_UNDEFINED;
  const char *text = JS_ToCStringLen(context, &size, values[1]);
  if (op == CW_HOST_CALL_WRITE_SAVE) {
    if (size > CW_ABI_MAX_SAVE_BYTES) cw_limits_stop(game, cw_kernel_message(CW_MESSAGE_SAVE_TOO_LARGE));
    game->host->write_save(text, size);
  } else if (op == CW_HOST_CALL_LOG && may_log(game, size)) {
    game->host->log(text, size);
  }
  JS_FreeCString(context, text);
  return JS_UNDEFINED;
}

JSValue cw_bridge_global(JSContext *context, const char *name) {
  JSValue global = JS_GetGlobalObject(context);
  JSValue value = JS_GetPropertyStr(context, global, name);
  JS_FreeValue(context, global);
  return value;
}

// Takes `owner`. The names end with NULL.
static void remove_all(JSContext *context, JSValue owner, const char *const *names) {
  for (; *names; names++) {
    JSAtom name = JS_NewAtom(context, *names);
    JS_DeleteProperty(context, owner, name, 0);
    JS_FreeAtom(context, name);
  }
  JS_FreeValue(context, owner);
}

void cw_bridge_define(JSContext *context, const char *name, JSValue value) {
  JSValue global = JS_GetGlobalObject(context);
  JS_SetPropertyStr(context, global, name, value);
  JS_FreeValue(context, global);
}

void cw_bridge_install(cw_game *game) {
  JSContext *context = game->context;
  JS_SetContextOpaque(context, game);
  uint8_t *shared = cw_kernel_reach(cw_exchange_shared(game->exchange), 1, true);
  size_t shared_size = (size_t)cw_exchange_shared_size(game->exchange);
  JSValue memory = JS_NewArrayBuffer(context, shared, shared_size, NULL, NULL, false);
  // These would detach the shared memory, or hand it to the allocator.
  static const char *const transfers[] = {"transfer", "transferToFixedLength", "transferToImmutable", NULL};
  remove_all(context, JS_GetPrototype(context, memory), transfers);
  // These would run a script's code while an abandoned VM is being traced.
  static const char *const trace_hooks[] = {"prepareStackTrace", "stackTraceLimit", NULL};
  remove_all(context, cw_bridge_global(context, "Error"), trace_hooks);
  // This is seeded from the real clock. The API has its own.
  remove_all(context, cw_bridge_global(context, "Math"), (const char *const[]){"random", NULL});
  cw_bridge_define(context, "$memory", memory);
  // QuickJS pads the arguments with undefined up to these lengths.
  JSValue kernel = JS_NewCFunction(context, call_any, "$kernel", 1);
  JS_DefinePropertyValueStr(context, kernel, "bind", JS_NewCFunction(context, bind_call, "bind", 2), 0);
  cw_bridge_define(context, "$kernel", kernel);
  cw_bridge_define(context, "$host", JS_NewCFunction(context, call_host, "$host", 2));
}
