#pragma once

#include "bindings/expose.hpp"
#include "bindings/matrices.hpp"
#include "models/model.hpp"

namespace regression::bindings {

template <>
inline constexpr const char* handleName<Model> = "ModelHandle";

}  // namespace regression::bindings
