// Outside engines as real child processes, each a small shell script.
#pragma once

#include <string>

#include <fmt/core.h>

#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

// The command of a script that runs in the world's folder.
inline std::string script_of(World& world, const std::string& text) {
  const std::string path = world.folder.path("script.sh");
  REQUIRE(world.files.write(path, fmt::format("cd '{}'\n{}\n", world.folder.path(), text)));
  return "sh '" + path + "'";
}

// An engine with these cases for the first word of a command. It greets properly unless they say otherwise.
inline std::string scripted_engine(World& world, const std::string& cases) {
  return script_of(world, "while read -r word rest; do case $word in " + cases +
                              " uci) echo uciok;; isready) echo readyok;; esac; done");
}

}  // namespace hopscope::test
