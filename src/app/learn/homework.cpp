#include "app/learn/homework.hpp"

#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

constexpr std::size_t most_homework = 8;

// Each is a title and a lesson file.
using HomeworkFiles = std::vector<std::pair<std::string, std::string>>;

StoredFile homework_file() { return {.name = "homework.json", .version = 1}; }

HomeworkFiles stored_homework(Storage& storage) {
  HomeworkFiles files;
  storage.load(homework_file(), [&](const nlohmann::json& content) -> Result<void> {
    files = content.at("courses").get<HomeworkFiles>();
    return {};
  });
  return files;
}

}  // namespace

std::vector<Course> kept_homework(Storage& storage) {
  std::vector<Course> courses;
  for (const auto& [title, file_text] : stored_homework(storage)) {
    if (auto course = read_course(file_text)) courses.push_back(std::move(*course));
  }
  return courses;
}

void keep_homework(Storage& storage, const std::string& title, const std::string& file_text) {
  HomeworkFiles files = stored_homework(storage);
  std::erase_if(files, [&](const auto& file) { return file.first == title; });
  files.emplace(files.begin(), title, file_text);
  files.resize(std::min(files.size(), most_homework));
  storage.save(homework_file(), {{"courses", files}});
}

}  // namespace hopscope::app
