#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include <unistd.h>

#include "app/table/table.hpp"
#include "imgui_layer/desktop/device_speaker.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/imgui_layer/support/loopback_speaker.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {

TEST_CASE("each sound is heard as itself and as no other", "[sound]") {
  LoopbackSpeaker speaker;
  CHECK(speaker.hear().empty());
  for (const app::Sound sound : all_sounds) {
    speaker.play(sound);
    CHECK(speaker.hear() == std::vector{sound});
  }
}

TEST_CASE("each sound is short, audible, unclipped, and dies away without a click", "[sound]") {
  LoopbackSpeaker speaker;
  speaker.play(GENERATE(from_range(all_sounds)));
  const auto recording = speaker.listen();
  const auto loudest = [](auto first, auto last) {
    return std::abs(*std::max_element(first, last, [](int a, int b) { return std::abs(a) < std::abs(b); }));
  };
  REQUIRE(recording.size() > 2048);
  CHECK(recording.size() < 2 * sample_rate);
  CHECK(loudest(recording.begin(), recording.end()) > 4000);
  CHECK(loudest(recording.begin(), recording.end()) < 30000);
  CHECK(loudest(recording.end() - 1100, recording.end()) < 100);
}

TEST_CASE("sounds that overlap are all heard", "[sound]") {
  using enum app::Sound;
  LoopbackSpeaker speaker;
  for (const app::Sound sound : {Hop, Kinging, GameEnd}) speaker.play(sound);
  CHECK(speaker.hear() == std::vector{Hop, Kinging, GameEnd});
}

TEST_CASE("a missing audio device is found out, and the libraries print nothing", "[sound]") {
  std::FILE* const log = std::tmpfile();
  REQUIRE(log != nullptr);
  const int real_stderr = dup(STDERR_FILENO);
  bool found_out = false;
  dup2(fileno(log), STDERR_FILENO);
  {
    DeviceSpeaker speaker("a device that no machine has");
    for (const app::Sound sound : all_sounds) speaker.play(sound);
    found_out = test::eventually([&] { return speaker.lacks_device(); });
  }
  dup2(real_stderr, STDERR_FILENO);
  close(real_stderr);
  CHECK(found_out);
  CHECK(lseek(fileno(log), 0, SEEK_END) == 0);
  std::fclose(log);
}

TEST_CASE("sound returns after its device is lost", "[sound][real]") {
  const test::Desktop desktop;
  test::World world;
  // The device is OpenAL's file writer, which is lost when it cannot write.
  const std::string recording = world.folder.path("sound.wav");
  const std::string settings = world.folder.path("alsoft.conf");
  std::filesystem::create_symlink("/dev/full", recording);
  REQUIRE(world.files.write(settings, "sample-type=int16\ndither=false\n[wave]\nfile=" + recording + "\n"));
  const test::Process program = desktop.hopscope(world, {"--mode", "study", "--moves", "11-15"},
                                                 {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + settings});
  REQUIRE(test::eventually([&] { return desktop.shows_a_frame(); }));

  std::filesystem::remove(recording);
  constexpr std::size_t header_bytes = 100;
  CHECK(test::eventually([&] {
    desktop.xdotool({"key", "--delay", "200", "Left", "Right"});
    const std::string bytes = world.files.read(recording, 1U << 26U).value_or("");
    return bytes.find_first_not_of('\0', header_bytes) != std::string::npos;
  }));
}

TEST_CASE("the first sound that cannot be played gets a sentence, and no later one does", "[sound]") {
  test::World world;
  DeviceSpeaker speaker("a device that no machine has");
  REQUIRE(test::eventually([&] { return speaker.lacks_device(); }));
  world.speaker = &speaker;
  for (const std::size_t notices : {1, 0}) {
    test::Program program(world, {.position = History(Game::Checkers)});
    program.app.notices().clear_news();
    program.app.table().hold_computer(true);
    program.click_squares({"11", "15"});
    program.window.advance(1);
    CHECK(program.app.notices().all().size() == notices);
    CHECK(program.window.shows("There is no sound device"));
    program.window.advance(10);
    CHECK(program.app.notices().all().empty());
  }
}

}  // namespace hopscope::ui
