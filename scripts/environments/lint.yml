# The C++ linters, in .toolchain/lint: this version cannot share an environment with Emscripten.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
