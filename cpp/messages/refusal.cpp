#include "messages/refusal.hpp"

namespace regression {

void refuse(std::string kind, std::string message, std::optional<Span> span,
            std::optional<std::string> suggestion) {
  throw Refusal({std::move(kind), std::move(message), span, std::move(suggestion)});
}

}  // namespace regression
