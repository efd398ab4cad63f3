// Compiled once for each link: see CMakeLists.txt.

namespace regression::bindings {

bool spellsTypes() {
#ifdef SPELLS_TYPES
  return true;
#else
  return false;
#endif
}

}  // namespace regression::bindings
