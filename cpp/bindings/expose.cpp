#include "bindings/expose.hpp"

#include <emscripten/heap.h>
#include <malloc.h>

#include <exception>
#include <new>

namespace regression::bindings {
namespace {

val wrapped(const char* key, const val& content) {
  val object = val::object();
  setField(object, key, content);
  return object;
}

struct MemoryUse {
  double heapBytes = 0;       ///< the size of the module's memory, which never shrinks
  double allocatedBytes = 0;  ///< the part of it that is in use
};

MemoryUse memoryUse() {
  return {static_cast<double>(emscripten_get_heap_size()),
          static_cast<double>(mallinfo().uordblks)};
}

}  // namespace

val outcomeOf(val (*compute)(const void*), const void* context) {
  Message reason;
  try {
    return wrapped("value", compute(context));
  } catch (const Refusal& refusal) {
    reason = refusal.reason();
  } catch (const std::bad_alloc&) {
    reason = {"outOfMemory", "There is not enough memory for this. Use fewer rows or columns."};
  } catch (const std::exception& error) {
    reason = {"internal", concat({"The calculation failed: ", error.what()})};
  }
  return wrapped("refusal", toJs(reason));
}

EMSCRIPTEN_BINDINGS(memory) { expose<memoryUse>("memoryUse"); }

}  // namespace regression::bindings
