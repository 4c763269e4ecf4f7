#include "app/services/ending_tables.hpp"

#include "ai/endings/proof.hpp"
#include "posix/ending_cache.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using Solving = app::EndingTables::State;

app::EndingTables tables_in(World& world, bool cached = false) {
  const auto cache =
      posix::ending_cache({.cache = world.folder.path("cache")}, app::Storage::Access::ReadWrite);
  return {world.workers, world.notices, {cached ? cache : nullptr}};
}

}  // namespace

TEST_CASE("an ending is solved in the background when it is first met", "[endings]") {
  World world;
  app::EndingTables tables = tables_in(world);
  const Position ending = position("W:WK19,K23:BK1");
  world.workers.hold();
  CHECK(tables.meet(ending) == Solving::Solving);
  CHECK(tables.progress());
  // The other side to move is the same ending, and the same work.
  CHECK(tables.state(ending.after_pass()) == Solving::Solving);
  world.workers.release();
  tables.update();
  CHECK(tables.state(ending) == Solving::Solved);
  CHECK(!tables.progress());
  CHECK(prove(*tables.tables(), History(ending)).value().value == ai::endings::Value::Win);
}

TEST_CASE("an ending that was cancelled is solved only on request", "[endings]") {
  World world;
  app::EndingTables tables = tables_in(world);
  const Position ending = position("W:WK19:BK1");
  world.workers.hold();
  tables.meet(ending);
  tables.cancel();
  CHECK(tables.meet(ending) == Solving::Unsolved);
  world.workers.release();
  CHECK(tables.request(ending) == Solving::Solved);
}

TEST_CASE("with no cache, only the quick endings are solved unasked", "[endings]") {
  World world;
  app::EndingTables tables = tables_in(world);
  CHECK(tables.meet(position("W:WK19,K23,K24:BK1,K2")) == Solving::Unsolved);
  CHECK(tables.meet(position("W:WK19,K23,K24:BK1,K2,K3")) == Solving::OutOfReach);
  CHECK(!tables.cache_bytes());
}

TEST_CASE("solving goes on through an ending, and gives way to an unrelated one", "[endings]") {
  World world;
  app::EndingTables tables = tables_in(world, true);
  const Position with_a_man = position("W:W6,K23,K24:BK12,K13");
  world.workers.hold();
  const auto frame = [&](std::initializer_list<Position> in_view) {
    for (const Position& each : in_view) tables.meet(each);
    tables.update();
  };
  const Position unrelated = position("W:WK2,K22,K23,K24:BK12");
  frame({with_a_man});
  frame({position("B:WK2,K23,K24:BK12,K13")});
  CHECK(tables.state(with_a_man) == Solving::Solving);
  frame({with_a_man, unrelated});
  CHECK(tables.state(with_a_man) == Solving::Solving);
  frame({unrelated});
  CHECK(tables.state(with_a_man) == Solving::Unsolved);
}

TEST_CASE("the cache has a size, and stays empty once it is cleared", "[endings]") {
  World world;
  app::EndingTables tables = tables_in(world, true);
  const Position ending = position("W:WK19:BK1");
  REQUIRE(tables.meet(ending) == Solving::Solved);
  CHECK(tables.cache_bytes() > 0U);
  tables.clear();
  CHECK(tables.meet(ending) == Solving::Unsolved);
  CHECK(tables.cache_bytes() == 0U);
}

}  // namespace hopscope::test
