#include "vm/limits.h"

#include <stdio.h>

#include "vm/engine_faults.h"
#include "vm/rejections.h"

// The hardware's watchdog is for loops inside built-ins, which never ask whether to go on. It comes second, as it
// cannot name the script's line.
#define WATCHDOG_GRACE_MS 500u
// More than the kernel shows of an error or a warning.
#define LONGEST_REASON 256
// The last part of the scripts' stack, in which the cart is stopped. A single call that needs more leaps over it, and
// gets QuickJS's own error.
#define STACK_MARGIN(size) ((size) / 16)
// Beyond the scripts' stack, for finding where they were.
#define TRACING_STACK(size) ((size) / 6)
// Beyond it too, for the compiler. Tracing from there has less, and may do without a line.
#define COMPILING_STACK(size) ((size) / 8)

// NULL if the conversion, which a script may have supplied, fails.
static const char *text_of(JSContext *context, JSValueConst value) {
  return JS_IsException(value) ? NULL : JS_ToCString(context, value);
}

static const char *report(JSContext *context, const char *text, JSValueConst error, bool is_brief) {
  JSValue stack = JS_IsObject(error) ? JS_GetPropertyStr(context, error, "stack") : JS_UNDEFINED;
  const char *trace = JS_IsString(stack) ? text_of(context, stack) : NULL;
  const char *result = cw_kernel_report(text, trace ? trace : "", is_brief);
  if (trace) JS_FreeCString(context, trace);
  JS_FreeValue(context, stack);
  return result;
}

static const char *report_here(cw_game *game, const char *text, bool is_brief) {
  // The constructor is the one way to a trace that both engines have, wherever the script is.
  JSValue error = JS_CallConstructor(game->context, game->error_constructor, 0, NULL);
  const char *result = report(game->context, text, error, is_brief);
  JS_FreeValue(game->context, error);
  return result;
}

_Noreturn void cw_limits_stop(cw_game *game, const char *reason) {
  // Finding the place takes memory. If that runs out too, this is called again, and the report does without a line.
  if (!game->heap.is_ending) {
    cw_heap_begin_ending(&game->heap);
    game->error = cw_kernel_report(reason, "", false);
    if (JS_IsObject(game->error_constructor)) {
      size_t stack = game->host->memory->script_stack;
      JS_SetMaxStackSize(game->heap.runtime, stack + TRACING_STACK(stack));
      game->error = report_here(game, reason, false);
    }
  }
  longjmp(game->way_out, 1);
}

static _Noreturn void stop_for(cw_game *game, uint32_t message) { cw_limits_stop(game, cw_kernel_message(message)); }

void cw_limits_warn(cw_game *game, const char *text) {
  char warning[LONGEST_REASON];
  snprintf(warning, sizeof warning, "warning: %s", text);
  const char *placed = report_here(game, warning, true);
  game->host->warn(placed, strlen(placed));
}

// Only QuickJS's own interruption knows which loop is running. Should it be swallowed, the next call ends it all.
static int on_interrupt(JSRuntime *runtime, void *opaque) {
  (void)runtime;
  cw_game *game = opaque;
  if (game->interruption) stop_for(game, game->interruption);
  if (++game->work > CW_ABI_MAX_WORK) game->interruption = CW_MESSAGE_TOO_MUCH_WORK;
  else if (game->host->clock->now_us() > game->deadline_us) game->interruption = CW_MESSAGE_TOO_SLOW;
  return game->interruption != 0;
}

// `error` is the interruption, unless the script has swallowed that.
static void stop_if_interrupted(cw_game *game, JSValueConst error) {
  if (!game->interruption) return;
  game->error = report(game->context, cw_kernel_message(game->interruption), error, false);
  longjmp(game->way_out, 1);
}

static void on_rejection(JSContext *context, JSValueConst promise, JSValueConst reason, cw_engine_bool is_handled,
                         void *opaque) {
  cw_game *game = opaque;
  stop_if_interrupted(game, reason);
  cw_rejections_note(context, &game->rejections, promise, reason, is_handled);
}

static void on_exhausted(void *owner) {
  cw_game *game = owner;
  stop_for(game, cw_heap_is_stack_spent(&game->heap) ? CW_MESSAGE_STACK_OVERFLOW : CW_MESSAGE_OUT_OF_MEMORY);
}

void cw_limits_install(cw_game *game) {
  cw_heap_open(&game->heap, game->host->memory, game->host->borrow_scratch, on_exhausted, game);
  JS_SetMaxStackSize(game->heap.runtime, game->host->memory->script_stack);
  JS_SetInterruptHandler(game->heap.runtime, on_interrupt, game);
  JS_SetHostPromiseRejectionTracker(game->heap.runtime, on_rejection, game);
}

uint64_t cw_limits_begin_compiling(cw_game *game) {
  size_t stack = game->host->memory->script_stack;
  JS_SetMaxStackSize(game->heap.runtime, stack + COMPILING_STACK(stack));
  game->heap.stack_floor -= COMPILING_STACK(stack);
  return game->host->clock->now_us();
}

void cw_limits_end_compiling(cw_game *game, uint64_t began_us) {
  const cw_clock *clock = game->host->clock;
  size_t stack = game->host->memory->script_stack;
  JS_SetMaxStackSize(game->heap.runtime, stack);
  game->heap.stack_floor += COMPILING_STACK(stack);
  uint64_t now_us = clock->now_us();
  game->compiling_us += now_us - began_us;
  if (game->compiling_us > CW_ABI_LOADING_MS * 1000u || began_us > game->deadline_us) return;
  game->deadline_us += now_us - began_us;
  clock->watchdog((uint32_t)(game->deadline_us - now_us) / 1000u + WATCHDOG_GRACE_MS);
}

static bool is_stack_overflow(const char *text) {
  return strcmp(text, "InternalError: stack overflow") == 0 || strcmp(text, "SyntaxError: stack overflow") == 0 ||
         strcmp(text, "RangeError: Maximum call stack size exceeded") == 0;
}

// Asks api/core/blame.ts, if the cart has it, for what knows where a value was thrown.
static JSValueConst blame(JSContext *context, JSValueConst thrown) {
  JSValue ask = JS_GetPropertyStr(context, JS_GetGlobalObject(context), "$blame");
  JSValue answer = JS_IsFunction(context, ask) ? JS_Call(context, ask, JS_UNDEFINED, 1, &thrown) : JS_UNDEFINED;
  return JS_IsObject(answer) ? answer : thrown;
}

static const char *explain(JSContext *context, JSValueConst thrown) {
  const char *text = text_of(context, thrown);
  if (!text) text = "";
  if (is_stack_overflow(text)) text = cw_kernel_message(CW_MESSAGE_STACK_OVERFLOW);
  char reason[LONGEST_REASON];
  snprintf(reason, sizeof reason, "%s%s", cw_engine_is_error(context, thrown) ? "" : "uncaught exception: ", text);
  return report(context, reason, blame(context, thrown), false);
}

_Noreturn void cw_limits_stop_for_exception(cw_game *game) {
  game->error = explain(game->context, JS_GetException(game->context));
  longjmp(game->way_out, 1);
}

static void take_turn(cw_game *game, JSValue (*enter)(cw_game *game)) {
  JSValue result = enter(game);
  bool threw = JS_IsException(result);
  JS_FreeValue(game->context, result);
  for (uint32_t jobs = 0; !threw && JS_IsJobPending(game->heap.runtime); jobs++) {
    if (jobs == CW_ABI_MAX_JOBS) stop_for(game, CW_MESSAGE_TOO_MANY_JOBS);
    JSContext *context;
    threw = JS_ExecutePendingJob(game->heap.runtime, &context) < 0;
  }
  cw_engine_faults_end_turn();
  JSValue error = JS_UNDEFINED;
  if (threw) error = JS_GetException(game->context);
  else if (game->rejections) error = cw_rejections_first(game->context, game->rejections);
  stop_if_interrupted(game, error);
  if (!threw && !game->rejections) return;
  game->error = explain(game->context, error);
  // What was thrown may have a toString that never ends.
  stop_if_interrupted(game, JS_UNDEFINED);
}

bool cw_limits_run_turn(cw_game *game, JSValue (*enter)(cw_game *game)) {
  const cw_clock *clock = game->host->clock;
  game->work = game->interruption = 0;
  game->compiling_us = 0;
  game->deadline_us = clock->now_us() + CW_ABI_WATCHDOG_MS * 1000u;
  clock->watchdog(CW_ABI_WATCHDOG_MS + WATCHDOG_GRACE_MS);
  if (game->heap.runtime) {
    size_t stack = game->host->memory->script_stack;
    JS_UpdateStackTop(game->heap.runtime);
    game->heap.stack_floor = (uintptr_t)__builtin_frame_address(0) - stack + STACK_MARGIN(stack);
  }
  if (!setjmp(game->way_out)) take_turn(game, enter);
  game->host->clock->watchdog(0);
  return game->error == NULL;
}
