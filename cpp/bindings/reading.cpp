#include "bindings/expose.hpp"
#include "reading/read_table.hpp"

namespace regression::bindings {

/// A string that JavaScript's encoder writes straight into the module, and that the reader may
/// take.
struct SourceText {
  mutable std::string content;
};

template <>
struct Crossing<SourceText> {
  static SourceText fromJs(const val& value, const char* /*name*/) {
    SourceText text;
    const val encoder = val::global("TextEncoder").new_();
    val rest = value;
    // Most files are nearly all ASCII. What does not fit then takes at most 3 bytes for each unit.
    for (double room = 1.02; rest["length"].as<double>() > 0; room = 3) {
      const std::size_t start = text.content.size();
      const auto more = static_cast<std::size_t>(room * rest["length"].as<double>());
      text.content.resize_and_overwrite(start + more, [&](char* data, std::size_t /*size*/) {
        const auto space =
            emscripten::typed_memory_view(more, reinterpret_cast<unsigned char*>(data) + start);
        const val done = encoder.call<val>("encodeInto", rest, val(space));
        rest = rest.call<val>("slice", done["read"]);
        return start + done["written"].as<std::size_t>();
      });
    }
    return text;
  }
  static std::string typeName(Way /*way*/) { return "string"; }
};

template <>
struct Crossing<ReadProgress> {
  static ReadProgress fromJs(const val& callback, const char* /*name*/) {
    if (isAbsent(callback)) return {};
    return [callback](double done, double total) { callback(done, total); };
  }
  static std::string typeName(Way /*way*/) {
    return "((done: number, total: number) => void) | undefined";
  }
};

namespace {

Reading readText(const SourceText& text, const ReadOptions& options, TextOrigin origin,
                 const ReadProgress& progress) {
  return readTable(std::move(text.content), options, origin, progress);
}

}  // namespace

EMSCRIPTEN_BINDINGS(reading) { expose<readText>("readTable"); }

}  // namespace regression::bindings
