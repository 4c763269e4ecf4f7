// The entry point of every test program.
#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a session that cannot start may end the test program
int main(int argc, char** argv) {
  // No test reads or fills the user's own cache of ending tables.
  const hopscope::test::ScratchFolder cache;
  ::setenv("XDG_CACHE_HOME", cache.path().c_str(),
           1);  // NOLINT(concurrency-mt-unsafe): no thread has started
  return Catch::Session().run(argc, argv);
}
