#include "vm/engine_faults.h"

#if CW_QUICKJS_NG && QJS_VERSION_MAJOR == 0 && QJS_VERSION_MINOR == 14 && QJS_VERSION_PATCH == 0

// No public function tells what is needed here, so these follow the beginnings of the engine's private structures.

typedef struct {
  int references;
  uint8_t kind : 4, is_unreached : 1, : 3;
  uint8_t flags; // for a variable, whether it is detached from its frame
  uint16_t class_id;
  void *links[2];
} header;

typedef struct {
  header header;
  JSValue *value;
} variable;

typedef struct {
  header header;
  uint8_t flags[2];
  void *code;
  int code_size;
  JSAtom name;
  void *definitions[2];
  uint16_t counts[5], variable_count;
} bytecode;

typedef struct {
  header header;
  uint32_t hashing[3];
  int capacity, count, deleted;
  void *next, *prototype;
  struct {
    uint32_t next : 26, flags : 6;
    JSAtom name;
  } properties[];
} shape;

typedef union {
  JSValue value;
  variable *variable;
} property;

typedef struct {
  header header;
  shape *shape;
  property *properties; // an array's first is its length
  void *weak_references;
  union {
    struct {
      bytecode *bytecode;
      variable **variables;
    } closure;
    struct {
      JSContext *realm;
      JSCFunctionMagic *call;
    } native;
    struct {
      void *capacity;
      variable **variables; // of an `arguments` object
      uint32_t count;
    } array;
    JSValue alignment;
  };
} object;

typedef struct {
  uint32_t id;
  JSAtom name;
  JSClassFinalizer *finalize;
  JSClassGCMark *mark;
  void *others[2];
} class_entry;

typedef struct {
  JSMallocFunctions allocator;
  size_t totals[3];
  void *allocator_opaque, *info;
  int atom_counts[4];
  void *atom_tables[2];
  int free_atom, next_class_id, class_count;
  class_entry *classes;
} runtime_head;

enum { CLASS_ARRAY = 2, CLASS_ARGUMENTS = 9, CLASS_FUNCTION = 13, FLAG_FAST_ARRAY = 1 << 3 };

typedef struct held {
  struct held *next;
  object *value;
} held;

// One cart runs at a time.
static struct {
  cw_heap *heap;
  JSCFunctionMagic *push;
  JSClassGCMark *mark_closure, *mark_arguments;
  JS_MarkFunc *subtract;
  held *held;
} engine;

// The engine's `push` assumes that an array stores as many elements as its length says, which `new Array(3)` does not.
static JSValue push(JSContext *context, JSValueConst self, int count, JSValueConst *values, int magic) {
  const object *array = JS_VALUE_GET_PTR(self);
  bool has_holes = JS_IsObject(self) && array->header.class_id == CLASS_ARRAY &&
                   JS_VALUE_GET_TAG(array->properties->value) == JS_TAG_INT &&
                   (uint32_t)JS_VALUE_GET_INT(array->properties->value) != array->array.count;
  if (!has_holes) return engine.push(context, self, count, values, magic);
  int64_t length = JS_VALUE_GET_INT(array->properties->value);
  for (int i = 0; i < count; i++) {
    if (JS_SetPropertyInt64(context, self, length++, JS_DupValue(context, values[i])) < 0) return JS_EXCEPTION;
  }
  return JS_SetLength(context, self, length) < 0 ? JS_EXCEPTION : JS_NewInt64(context, length);
}

static object *take_held(void) {
  held *first = engine.held;
  object *value = first->value;
  engine.held = first->next;
  cw_pool_release(&engine.heap->pool, first);
  return value;
}

// The collector does not see a closure's reference to a variable of a suspended generator or async function.
// runtime/vm/open-variables.ts explains the remedy.
static void reach(JSRuntime *runtime, const variable *captured, JS_MarkFunc *mark) {
  if (!captured || captured->header.flags || !JS_IsObject(*captured->value)) return;
  object *value = JS_VALUE_GET_PTR(*captured->value);
  if (value->header.references > 0) return;
  mark(runtime, (JSGCObjectHeader *)value);
  // A cart cannot be stopped during a collection, so this goes past the heap's limit. With no room, the value is kept.
  held *first = cw_pool_allocate(&engine.heap->pool, sizeof *first);
  if (!first) return;
  *first = (held){engine.held, value};
  engine.held = first;
}

// Whether the collector is walking out from the live objects. The step before that gives up what the last one held.
static bool is_walking(JSRuntime *runtime, const object *holder, JS_MarkFunc *mark) {
  if (!engine.subtract) engine.subtract = mark;
  if (mark != engine.subtract) return !holder->header.is_unreached;
  while (engine.held) mark(runtime, (JSGCObjectHeader *)take_held());
  return false;
}

static void mark_closure(JSRuntime *runtime, JSValueConst value, JS_MarkFunc *mark) {
  engine.mark_closure(runtime, value, mark);
  const object *holder = JS_VALUE_GET_PTR(value);
  if (!is_walking(runtime, holder, mark) || !holder->closure.variables) return;
  for (int i = 0; i < holder->closure.bytecode->variable_count; i++) reach(runtime, holder->closure.variables[i], mark);
}

static void mark_arguments(JSRuntime *runtime, JSValueConst value, JS_MarkFunc *mark) {
  engine.mark_arguments(runtime, value, mark);
  const object *holder = JS_VALUE_GET_PTR(value);
  if (!is_walking(runtime, holder, mark)) return;
  if (holder->header.flags & FLAG_FAST_ARRAY) {
    for (uint32_t i = 0; i < holder->array.count; i++) reach(runtime, holder->array.variables[i], mark);
    return;
  }
  for (int i = 0; i < holder->shape->count; i++) {
    bool is_variable = (holder->shape->properties[i].flags & JS_PROP_TMASK) == JS_PROP_VARREF;
    if (is_variable) reach(runtime, holder->properties[i].variable, mark);
  }
}

bool cw_engine_faults_mend(cw_heap *heap, JSContext *context) {
  JSValue array = JS_NewArray(context);
  JSValue function = JS_GetPropertyStr(context, array, "push");
  object *native = JS_VALUE_GET_PTR(function);
  JS_FreeValue(context, function);
  JS_FreeValue(context, array);
  const runtime_head *head = (const runtime_head *)heap->runtime;
  if (native->native.realm != context || head->allocator_opaque != heap) return false;
  class_entry *classes = head->classes;
  if (classes[CLASS_FUNCTION].id != CLASS_FUNCTION) return false;

  engine.heap = heap;
  engine.held = NULL;
  engine.push = native->native.call;
  native->native.call = push;
  engine.mark_arguments = classes[CLASS_ARGUMENTS].mark;
  classes[CLASS_ARGUMENTS].mark = mark_arguments;
  // Generator and async functions have classes of their own, with the same function.
  engine.mark_closure = classes[CLASS_FUNCTION].mark;
  for (int id = 0; id < head->class_count; id++) {
    if (classes[id].id && classes[id].mark == engine.mark_closure) classes[id].mark = mark_closure;
  }
  return true;
}

void cw_engine_faults_end_turn(void) {
  while (engine.held) JS_FreeValueRT(engine.heap->runtime, JS_MKPTR(JS_TAG_OBJECT, take_held()));
}

#else

bool cw_engine_faults_mend(cw_heap *heap, JSContext *context) {
  (void)heap, (void)context;
  return true;
}

void cw_engine_faults_end_turn(void) {}

#endif
