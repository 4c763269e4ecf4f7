// hopscope: reads the command line, and runs the window or takes its picture.
#include <cstdio>
#include <exception>
#include <random>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/services/thread_workers.hpp"
#include "app/table/table.hpp"
#include "app/version.hpp"
#include "imgui_layer/desktop/desktop_window.hpp"
#include "imgui_layer/desktop/device_speaker.hpp"
#include "imgui_layer/shell/launch.hpp"
#include "posix/disk_files.hpp"
#include "posix/ending_cache.hpp"
#include "posix/processes.hpp"
#include "rules/basics/encoding.hpp"
#include "rules/basics/text.hpp"
#include "rules/position_request.hpp"

namespace hopscope::ui {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

struct Flags {
  std::optional<std::string> file;
  std::optional<std::string> encoding;
  PositionRequest position;
  std::optional<std::string> mode;
  std::optional<std::string> size;
  std::optional<std::string> screenshot;
};

std::optional<ImVec2> read_size(std::string_view written) {
  const auto parts = text::split(written, 'x');
  const int width = text::whole_number(parts.front()).value_or(0);
  const int height = text::whole_number(parts.back()).value_or(0);
  if (parts.size() != 2 || width < 480 || height < 400 || std::max(width, height) > 8192) return std::nullopt;
  return ImVec2{static_cast<float>(width), static_cast<float>(height)};
}

void declare_flags(CLI::App& parser, Flags& flags) {
  parser.set_version_flag("--version", "hopscope " + std::string(app::version()));
  CLI::Option* file = parser.add_option("FILE", flags.file, "A PDN or PGN file, a lesson or a trace to open");
  parser
      .add_option("--encoding", flags.encoding,
                  "The game file's encoding, by iconv's name, if it is not UTF-8")
      ->needs(file)
      ->check([](const std::string& name) {
        return is_known_encoding(name) ? std::string() : text::quoted(name) + " is not an encoding";
      });
  parser.add_option("--game", flags.position.game, "The rule set")->check(CLI::IsMember(game_ids()));
  parser.add_option("--fen", flags.position.fen, "The position to start from");
  parser.add_option("--moves", flags.position.moves, "Moves to play first, in any accepted notation");
  parser.add_option("--mode", flags.mode, "The mode to start in")
      ->check(CLI::IsMember(std::vector<std::string>(app::mode_names.begin(), app::mode_names.end())));
  parser.add_option("--size", flags.size, "The window's size in pixels")
      ->type_name("WxH")
      ->check([](const std::string& written) {
        return read_size(written) ? std::string()
                                  : text::quoted(written) + " is not a size from 480x400 to 8192x8192";
      });
  parser
      .add_option("--screenshot", flags.screenshot,
                  "Write the window to a picture and exit, saving nothing else")
      ->type_name("OUT.png");
}

Result<Launch> launch_from(const Flags& flags, const app::Files& files) {
  std::vector<std::string> notes;
  const Result<History> history = resolve(flags.position, &notes);
  if (!history) return fail(history.error());
  for (const std::string& note : notes) fmt::print(stderr, "hopscope: {}\n", note);
  if (flags.file && !files.stamp(*flags.file)) return fail(*flags.file, "there is no such file");

  Launch request{.file = flags.file, .encoding = flags.encoding, .may_welcome = !flags.screenshot};
  if (flags.mode) request.mode = app::mode_named(*flags.mode);
  if (!flags.position.empty()) request.game = history->game();
  if (flags.position.fen || flags.position.moves) request.position = *history;
  return request;
}

Result<void> take_screenshot(DesktopWindow& window, Shell& shell, const app::Workers& workers,
                             const std::string& path) {
  // One job's result can start another, so the panels are filled only after some frames in a row with none.
  constexpr int calm_frames_needed = 4;
  int calm_frames = 0;
  bool posed = false;
  shell.app().table().hold_computer(true);
  const auto filled = [&] {
    calm_frames = workers.busy() || shell.app().board().is_animating() ? 0 : calm_frames + 1;
    if (calm_frames < calm_frames_needed) return false;
    if (std::exchange(posed, true)) return true;
    pose(shell.app());
    calm_frames = 0;
    return false;
  };
  return window.screenshot(shell, filled, path);
}

Result<void> run_window(const Flags& flags) {
  posix::DiskFiles files;
  const Result<Launch> request = launch_from(flags, files);
  if (!request) return fail(request.error());

  DeviceSpeaker speaker;
  const auto window = DesktopWindow::open(
      {.size = flags.size ? read_size(*flags.size) : std::nullopt, .hidden = flags.screenshot.has_value()});
  if (!window) {
    if (!flags.screenshot) posix::notify_desktop(window.error().cause);
    return fail(window.error());
  }
  app::ThreadWorkers workers([&] { (*window)->wake(); });
  const auto folders = app::Folders::from_environment();
  const auto access = flags.screenshot ? app::Storage::Access::ReadOnly : app::Storage::Access::ReadWrite;
  app::Application application({.workers = workers,
                                .files = files,
                                .speaker = speaker,
                                .folders = folders,
                                .access = access,
                                .seed = std::random_device()(),
                                .launcher = posix::start_engine,
                                .solving = {posix::ending_cache(folders, access),
                                            static_cast<int>(std::thread::hardware_concurrency())}});
  Shell shell(application, **window);
  launch(shell, *request);
  if (flags.screenshot) return take_screenshot(**window, shell, workers, *flags.screenshot);
  (*window)->run(shell);
  application.preferences().save_if_changed();
  return {};
}

int run_program(int argc, char** argv) {
  CLI::App parser("Checkers and chesskers, with the rules and the engine laid open.", "hopscope");
  Flags flags;
  declare_flags(parser, flags);
  try {
    parser.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return parser.exit(error) == 0 ? 0 : bad_usage;
  }
  const Result<void> result = run_window(flags);
  if (!result) fmt::print(stderr, "hopscope: {}\n", result.error().message());
  return result ? 0 : bad_input;
}

}  // namespace
}  // namespace hopscope::ui

int main(int argc, char** argv) {
  try {
    return hopscope::ui::run_program(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "hopscope: %s\n", error.what()));
    return 1;
  }
}
