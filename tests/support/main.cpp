// The entry point of every test program.
#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a session that cannot start may end the test program
int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
