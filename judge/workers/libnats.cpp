#include "workers/libnats.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include "base/error.h"

namespace judge {
namespace {

[[noreturn]] void refuse_library() {
  throw InputError(fmt::format(
      "a broker needs the library libnats, which cannot be loaded ({}); install it with: sudo "
      "apt-get install libnats{}.{}",
      dlerror(), NATS_VERSION_MAJOR, NATS_VERSION_MINOR));
}

Libnats load_library() {
  // Its structures change between versions, so only the one of our headers will do.
  const std::string name = fmt::format("libnats.so.{}.{}", NATS_VERSION_MAJOR, NATS_VERSION_MINOR);
  void* library = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) refuse_library();
  Libnats functions;
#define JUDGE_FIND(name)                                                       \
  functions.name = reinterpret_cast<decltype(&::name)>(dlsym(library, #name)); \
  if (functions.name == nullptr) refuse_library();
  JUDGE_NATS_FUNCTIONS(JUDGE_FIND)
#undef JUDGE_FIND
  functions.nats_Open(0);  // No spinning on locks, as the cores are for contestants' programs.
  return functions;
}

}  // namespace

const Libnats& libnats() {
  static const Libnats functions = load_library();
  return functions;
}

std::string nats_error(natsStatus status) {
  natsStatus last = NATS_OK;
  const char* said = libnats().nats_GetLastError(&last);
  if (last != status || said == nullptr || std::string_view(said).ends_with("): "))
    return libnats().natsStatus_GetText(status);
  const std::string_view text = said;  // It starts with a place in the library's source.
  const std::size_t end = text.find("): ");
  return std::string(end == std::string_view::npos ? text : text.substr(end + 3));
}

}  // namespace judge
